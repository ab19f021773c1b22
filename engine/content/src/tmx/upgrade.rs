//! Rewrites XML that current or old versions of Tiled write but the `tiled` crate rejects.

use super::precheck::{MOST_TILES, attribute, number, unpack};
use base64::{Engine, prelude::BASE64_STANDARD};
use delvers_grid::Size;
use quick_xml::{
    Reader, Writer,
    events::{BytesStart, BytesText, Event},
};

/// Rewrites a file that has passed `precheck`. `size_of` measures the image that a `source` attribute names.
pub(super) fn upgrade(text: &str, size_of: impl Fn(&str) -> Option<Size>) -> quick_xml::Result<Vec<u8>> {
    let (mut reader, mut events) = (Reader::from_str(text), Vec::new());
    // The event index of a tile set without a `tilecount`. The count is worked out from its image.
    let mut uncounted: Option<usize> = None;
    // Whether the current layer has an element for each cell, as the oldest format does, and whether one was read.
    let mut spelled_out: Option<bool> = None;
    // The crate's own Zstandard is written in C, which the browser build cannot have.
    let mut is_in_zstd = false;
    loop {
        let mut event = reader.read_event()?;
        match &mut event {
            Event::Eof => break,
            Event::Start(element) if is_zstd_layer(element) => {
                element.clear_attributes().push_attribute(("encoding", "base64"));
                is_in_zstd = true;
            }
            Event::Text(packed) if is_in_zstd => event = without_zstd(packed)?,
            Event::CData(packed) if is_in_zstd => event = without_zstd(packed)?,
            Event::End(element) if is_in_zstd => is_in_zstd = element.name().as_ref() != b"data",
            Event::Start(element) if element.name().as_ref() == b"data" && attribute(element, "encoding").is_none() => {
                element.push_attribute(("encoding", "csv"));
                spelled_out = Some(false);
            }
            Event::Start(element) | Event::Empty(element)
                if spelled_out.is_some() && element.name().as_ref() == b"tile" =>
            {
                let comma = if spelled_out.replace(true) == Some(true) { "," } else { "" };
                event = Event::Text(BytesText::new(&format!("{comma}{}", number(element, "gid"))).into_owned());
            }
            Event::End(element) if spelled_out.is_some() => match element.name().as_ref() {
                b"tile" => continue,
                name => spelled_out = (name == b"chunk").then_some(false),
            },
            Event::Start(element) | Event::Empty(element) => match element.name().as_ref() {
                b"tileset" if ["tilecount", "source"].iter().all(|name| attribute(element, name).is_none()) => {
                    uncounted = Some(events.len());
                }
                // A collection of images has no sheet to count.
                b"tile" => set_count(&mut events, uncounted.take(), Size::default()),
                b"image" => {
                    let is_measured = ["width", "height"].iter().all(|side| attribute(element, side).is_some());
                    let written = Size { w: number(element, "width") as i32, h: number(element, "height") as i32 };
                    let measure = || size_of(&attribute(element, "source")?);
                    let size = if is_measured { written } else { measure().unwrap_or_default() };
                    for (side, length) in [("width", size.w), ("height", size.h)] {
                        if attribute(element, side).is_none() {
                            element.push_attribute((side, &*length.to_string()));
                        }
                    }
                    set_count(&mut events, uncounted.take(), size);
                }
                // An unset colour, number or file has an empty value that does not parse as its type, so drop the type.
                b"property" if attribute(element, "value").is_some_and(|value| value.is_empty()) => {
                    let name = attribute(element, "name").unwrap_or_default();
                    element.clear_attributes().extend_attributes([("name", &*name), ("value", "")]);
                }
                _ => {}
            },
            // The crate takes the end tag of `<tileset source="a"></tileset>` for the end of the map.
            Event::End(_) if close_if_empty(&mut events) => continue,
            _ => {}
        }
        events.push(event);
    }
    let mut writer = Writer::new(Vec::new());
    events.into_iter().try_for_each(|event| writer.write_event(event))?;
    Ok(writer.into_inner())
}

fn is_zstd_layer(element: &BytesStart<'_>) -> bool {
    let has = |name, value| attribute(element, name).is_some_and(|it| it == value);
    element.name().as_ref() == b"data" && has("encoding", "base64") && has("compression", "zstd")
}

fn without_zstd(text: &[u8]) -> std::io::Result<Event<'static>> {
    let bytes = match String::from_utf8_lossy(text).trim() {
        "" => Vec::new(),
        packed => unpack(packed, "zstd", crate::limits::FILE_BYTES as usize)?,
    };
    Ok(Event::Text(BytesText::new(&BASE64_STANDARD.encode(bytes)).into_owned()))
}

/// If the last event starts an element, makes that an empty element.
fn close_if_empty(events: &mut Vec<Event<'_>>) -> bool {
    let Some(Event::Start(element)) = events.pop_if(|last| matches!(last, Event::Start(_))) else { return false };
    events.push(Event::Empty(element));
    true
}

fn set_count(events: &mut [Event<'_>], tile_set: Option<usize>, sheet: Size) {
    let Some(Event::Start(set)) = tile_set.and_then(|index| events.get_mut(index)) else { return };
    let [margin, spacing] = ["margin", "spacing"].map(|name| u64::from(number(set, name)));
    let along = |pixels: i32, side| {
        (pixels.max(0) as u64 + spacing).saturating_sub(margin) / (u64::from(number(set, side)) + spacing).max(1)
    };
    let (columns, rows) = (along(sheet.w, "tilewidth"), along(sheet.h, "tileheight"));
    set.push_attribute(("tilecount", &*(columns * rows).min(MOST_TILES.into()).to_string()));
    if attribute(set, "columns").is_none() {
        set.push_attribute(("columns", &*columns.to_string()));
    }
}
