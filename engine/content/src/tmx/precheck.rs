//! Validates each Tiled file before the `tiled` crate reads it. That crate trusts its input: it allocates for any
//! count, decompresses without limit, recurses as deep as the file goes, and keeps no positions.

use crate::{Diagnostic, Place, SourceFile, formats, limits, tiled_json::LINE};
use base64::{Engine, prelude::BASE64_STANDARD};
use delvers_grid::MAX_MAP_SIDE;
use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};
use std::{collections::HashMap, io::Read, sync::Arc};

/// The most tiles in one tile set. Also the limit for a tile's size, margin and spacing.
pub(super) const MOST_TILES: u32 = 65_536;
const MOST_TILE_SETS: usize = 32;
const MOST_LAYERS: usize = 64;

/// Where the root, each object and each layer is written.
#[derive(Default)]
pub(super) struct Places {
    pub root: Option<Place>,
    pub objects: HashMap<u32, Place>,
    pub layers: HashMap<u32, Place>,
}

/// An error message and its help.
type Problem = (String, &'static str);

const RESAVE: &str = "open it in Tiled and save it again";

pub(super) fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    Some(element.try_get_attribute(name).ok()??.unescape_value().ok()?.into())
}

pub(super) fn number(element: &BytesStart<'_>, name: &str) -> u32 {
    attribute(element, name).map_or(0, |text| text.parse().unwrap_or(u32::MAX))
}

#[derive(Default)]
struct Checker {
    is_map: bool,
    tile_sets: usize,
    layers: usize,
    is_infinite: bool,
    /// The element that gives the encoding of the current layer's chunks.
    data: Option<BytesStart<'static>>,
    /// The number of cells in the current layer or chunk.
    cells: usize,
    cells_in_chunks: usize,
}

/// Checks `xml`, which is the text of `file` or was made from it.
pub(super) fn precheck(file: &Arc<SourceFile>, xml: &str, is_map: bool) -> Result<Places, Diagnostic> {
    let (mut reader, mut places) = (Reader::from_str(xml), Places::default());
    let (mut checker, mut depth) = (Checker { is_map, ..Checker::default() }, 0_usize);
    let (mut line, mut counted, is_from_json) = (1, 0, formats::is_json(&file.shown));
    loop {
        let start = reader.buffer_position().min(xml.len());
        line += xml.as_bytes()[counted..start].iter().filter(|&&byte| byte == b'\n').count() as u32;
        counted = start;
        // Leave the width at 0: measuring the word takes time in proportion to the line's length.
        let mut place = Place { file: file.clone(), line, column: 1, width: 0 };
        let event = reader.read_event();
        if let Ok(Event::Start(element)) = &event {
            place.line =
                attribute(element, LINE).filter(|_| is_from_json).and_then(|it| it.parse().ok()).unwrap_or(line);
        }
        let fault = |(message, help): Problem| Diagnostic::error(&place, message).with_help(help);
        let broken = |cause: &dyn std::fmt::Display| fault((format!("the XML is damaged: {cause}"), RESAVE));
        let (element, is_open) = match event.map_err(|error| broken(&error))? {
            Event::Start(element) => (element, true),
            Event::Empty(element) => (element, false),
            Event::End(_) => {
                depth = depth.saturating_sub(1);
                continue;
            }
            Event::Eof if depth > 0 || places.root.is_none() => return Err(broken(&"it ends too soon")),
            Event::Eof => return Ok(places),
            _ => continue,
        };
        checker.check(&element).map_err(fault)?;
        places.root.get_or_insert_with(|| place.clone());
        match element.name().as_ref() {
            b"tileset" | b"object" => {
                let path = attribute(&element, "source").or(attribute(&element, "template")).unwrap_or_default();
                formats::check_supported(&path).map_err(|wrong| wrong.at(&place))?;
                if element.name().as_ref() == b"object" {
                    places.objects.insert(number(&element, "id"), place.clone());
                }
            }
            b"layer" | b"imagelayer" => _ = places.layers.insert(number(&element, "id"), place.clone()),
            // The data of an infinite map is in chunks.
            b"data" if checker.is_infinite => checker.data = Some(element.to_owned()),
            b"data" | b"chunk" => {
                let text =
                    if is_open { reader.read_text(element.name()).map_err(|it| broken(&it))? } else { "".into() };
                checker.check_data(checker.data.as_ref().unwrap_or(&element), &text).map_err(fault)?;
                continue;
            }
            _ => {}
        }
        depth += usize::from(is_open);
        if depth > limits::NESTING {
            return Err(fault((format!("this is nested more than {} deep", limits::NESTING), "use fewer groups")));
        }
    }
}

impl Checker {
    fn check(&mut self, element: &BytesStart<'_>) -> Result<(), Problem> {
        let [width, height] = ["width", "height"].map(|side| number(element, side) as usize);
        let orientation = attribute(element, "orientation").filter(|it| it != "orthogonal");
        let is_huge = |name: &&str| number(element, name) > MOST_TILES;
        match (element.name().as_ref(), orientation) {
            (b"map", Some(orientation)) => Err((
                format!("this map is {orientation}, and only orthogonal maps can be played"),
                "in Tiled, set Map > Map Properties > Orientation to Orthogonal",
            )),
            (b"map", _) if attribute(element, "infinite").is_some_and(|it| it == "1") => {
                self.is_infinite = true;
                Ok(())
            }
            (b"chunk", _) => self.check_chunk(element, width.saturating_mul(height)),
            (b"map" | b"layer", _)
                if !self.is_infinite && (width.max(height) > MAX_MAP_SIDE || width.min(height) == 0) =>
            {
                Err((format!("a map is from 1 to {MAX_MAP_SIDE} cells each way"), "in Tiled, use Map > Resize Map"))
            }
            (b"layer", _) => {
                (self.layers, self.cells) = (self.layers + 1, width.saturating_mul(height));
                let too_many = || (format!("a map has up to {MOST_LAYERS} tile layers"), "merge some");
                if self.layers > MOST_LAYERS { Err(too_many()) } else { Ok(()) }
            }
            (b"tileset", _) => {
                self.tile_sets += 1;
                match ["tilecount", "tilewidth", "tileheight", "margin", "spacing"].into_iter().find(is_huge) {
                    Some(name) => {
                        Err((format!("`{name}` is not a number up to {MOST_TILES}"), "use a smaller tile set"))
                    }
                    None if self.tile_sets > MOST_TILE_SETS => Err((
                        format!("a map has up to {MOST_TILE_SETS} tile sets"),
                        "remove those that it does not use",
                    )),
                    None => Ok(()),
                }
            }
            // A template outside a map could refer back to its own file.
            (b"object", _) if !self.is_map && attribute(element, "template").is_some() => {
                Err(("only a map's own objects can use a template".into(), "in Tiled, detach this one"))
            }
            _ => Ok(()),
        }
    }

    fn check_chunk(&mut self, element: &BytesStart<'_>, cells: usize) -> Result<(), Problem> {
        const FARTHEST: u32 = 100_000;
        let is_near = |name| {
            attribute(element, name)
                .and_then(|it| it.parse::<i32>().ok())
                .is_some_and(|it| it.unsigned_abs() <= FARTHEST)
        };
        // The library keeps a whole block of cells for even the smallest chunk.
        (self.cells, self.cells_in_chunks) = (cells, self.cells_in_chunks.saturating_add(cells.max(256)));
        match () {
            () if !["x", "y", "width", "height"].into_iter().all(is_near) => Err((
                format!("this chunk is more than {FARTHEST} cells from the origin"),
                "erase the tiles that lie far out",
            )),
            () if self.cells_in_chunks > MOST_LAYERS * MAX_MAP_SIDE.pow(2) => Err((
                format!("a map has up to {MOST_LAYERS} layers of {MAX_MAP_SIDE} cells each way"),
                "erase some tiles",
            )),
            () => Ok(()),
        }
    }

    fn check_data(&self, element: &BytesStart<'_>, text: &str) -> Result<(), Problem> {
        let text = text.trim().trim_start_matches("<![CDATA[").trim_end_matches("]]>").trim();
        let found = match attribute(element, "encoding").as_deref() {
            Some("csv") => text.split(',').count(),
            Some("base64") => {
                let compression = attribute(element, "compression").unwrap_or_default();
                let bytes = unpack(text, &compression, 4 * self.cells + 4).map(|bytes| bytes.len());
                bytes.map_err(|error| (format!("this layer cannot be unpacked: {error}"), RESAVE))? / 4
            }
            None => text.matches("<tile").count(),
            Some(other) => return Err((format!("this layer's encoding, `{other}`, is not CSV or Base64"), RESAVE)),
        };
        let comparison = if found < self.cells { "fewer" } else { "more" };
        let miscount = || (format!("this layer has {comparison} tiles than its {} cells", self.cells), RESAVE);
        if found == self.cells { Ok(()) } else { Err(miscount()) }
    }
}

/// Returns at most `most` bytes of a layer that is written in Base64.
pub(super) fn unpack(text: &str, compression: &str, most: usize) -> std::io::Result<Vec<u8>> {
    let packed = &BASE64_STANDARD.decode(text).map_err(std::io::Error::other)?[..];
    let unpacker: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(packed)),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(packed).map_err(std::io::Error::other)?),
        other => return Err(std::io::Error::other(format!("`{other}` is not zlib, gzip or zstd"))),
    };
    let mut bytes = Vec::new();
    unpacker.take(most as u64).read_to_end(&mut bytes).map(|_| bytes)
}
