//! Rewrites Tiled's JSON as its XML, which is all that the `tiled` crate reads. Nearly every field has the same name.

use crate::{Diagnostic, Place, SourceFile, formats, limits};
use indexmap::IndexMap;
use quick_xml::escape::escape;
use serde_json::value::RawValue;
use std::{borrow::Cow, fmt::Write, sync::Arc};

/// The attribute that tells on which line of the JSON an element was.
pub(crate) const LINE: &str = "json-line";

/// A JSON object whose values are not parsed yet. Each is a slice of the file, and so knows its place.
struct Object<'a> {
    text: &'a str,
    fields: IndexMap<String, &'a RawValue>,
}

impl<'a> Object<'a> {
    fn of(value: &'a RawValue) -> Option<Self> {
        Some(Self { text: value.get(), fields: serde_json::from_str(value.get()).ok()? })
    }

    fn object(&self, field: &str) -> Option<Self> {
        Self::of(self.fields.get(field)?)
    }

    fn list(&self, field: &str) -> Vec<Self> {
        let items = self.fields.get(field).and_then(|it| serde_json::from_str::<Vec<&RawValue>>(it.get()).ok());
        items.into_iter().flatten().filter_map(Self::of).collect()
    }

    /// A text, number or flag, as XML writes it.
    fn scalar(&self, field: &str) -> Option<String> {
        match self.fields.get(field)?.get() {
            "true" => Some("1".into()),
            "false" => Some("0".into()),
            text if text.starts_with('"') => serde_json::from_str(text).ok(),
            number => number.parse::<f64>().ok().map(|it| it.to_string()),
        }
    }
}

struct Converter<'a> {
    file: &'a Arc<SourceFile>,
    line_ends: Vec<usize>,
    xml: String,
}

/// Whether JSON could be one of Tiled's maps, tile sets or templates.
pub(crate) fn may_be_from_tiled(json: &[u8]) -> bool {
    ["\"tilewidth\"", "\"template\""].iter().any(|word| memchr::memmem::find(json, word.as_bytes()).is_some())
}

/// Returns one of Tiled's files as XML, whichever format it is in.
pub(crate) fn as_xml<'a>(path: &str, file: &'a Arc<SourceFile>) -> Result<Cow<'a, str>, Diagnostic> {
    file.check_encoding()?;
    if formats::is_json(path) { to_xml(file).map(Cow::from) } else { Ok(Cow::from(&*file.text)) }
}

fn to_xml(file: &Arc<SourceFile>) -> Result<String, Diagnostic> {
    let mut converter =
        Converter { file, line_ends: memchr::memchr_iter(b'\n', file.text.as_bytes()).collect(), xml: String::new() };
    let root: &RawValue = serde_json::from_str(&file.text).map_err(|error| {
        Diagnostic::error(&converter.place(error.line() as u32), format!("the JSON is damaged: {error}"))
            .with_help("open it in Tiled and save it again")
    })?;
    match Object::of(root) {
        Some(map) if map.fields.contains_key("layers") && map.fields.contains_key("tilewidth") => {
            converter.map(&map)?
        }
        Some(set) if set.fields.contains_key("tilewidth") => converter.tile_set(&set),
        Some(template) if template.fields.contains_key("object") => {
            converter.within("template", &template, &[], |it| {
                template.object("tileset").iter().for_each(|set| it.tile_set(set));
                template.object("object").iter().for_each(|object| it.object(object));
            })
        }
        _ => {
            let fault =
                Diagnostic::error(&converter.place(1), "this JSON is not one of Tiled's maps, tile sets or templates");
            return Err(fault.with_help("save or export the map from Tiled, as .tmx or .tmj"));
        }
    }
    Ok(converter.xml)
}

impl Converter<'_> {
    fn place(&self, line: u32) -> Place {
        Place { file: self.file.clone(), line: line.clamp(1, self.line_ends.len() as u32 + 1), column: 1, width: 0 }
    }

    fn line_of(&self, object: &Object<'_>) -> u32 {
        let at = object.text.as_ptr().addr() - self.file.text.as_ptr().addr();
        self.line_ends.partition_point(|&end| end < at) as u32 + 1
    }

    fn start<'n>(&mut self, name: &str, attributes: impl IntoIterator<Item = (&'n str, Option<String>)>) {
        _ = write!(self.xml, "<{name}");
        for (attribute, value) in attributes.into_iter().filter_map(|(name, value)| Some((name, value?))) {
            _ = write!(self.xml, " {attribute}=\"{}\"", escape(&value));
        }
        self.xml.push('>');
    }

    fn leaf<'n>(&mut self, name: &str, attributes: impl IntoIterator<Item = (&'n str, Option<String>)>) {
        self.start(name, attributes);
        _ = write!(self.xml, "</{name}>");
    }

    /// Writes an element with the object's properties, and its plain fields but for `except` as attributes.
    fn within<T>(&mut self, name: &str, object: &Object<'_>, except: &[&str], inner: impl FnOnce(&mut Self) -> T) -> T {
        let is_attribute = |field: &&str| {
            !except.contains(field) && !field.is_empty() && field.bytes().all(|it| it.is_ascii_lowercase())
        };
        let fields =
            object.fields.keys().map(String::as_str).filter(is_attribute).map(|field| (field, object.scalar(field)));
        self.start(name, fields.chain([(LINE, Some(self.line_of(object).to_string()))]));
        self.properties(object, object.object("properties"));
        let result = inner(self);
        _ = write!(self.xml, "</{name}>");
        result
    }

    /// Only texts and flags mean anything to the engine. Before Tiled 1.2 they were a map, which is `old`.
    fn properties(&mut self, owner: &Object<'_>, old: Option<Object<'_>>) {
        let listed =
            owner.list("properties").into_iter().filter_map(|it| Some((it.scalar("name")?, *it.fields.get("value")?)));
        let all: Vec<_> = listed.chain(old.into_iter().flat_map(|it| it.fields)).collect();
        if all.is_empty() {
            return;
        }
        self.xml.push_str("<properties>");
        for (name, value) in all {
            let (kind, value) = match value.get() {
                flag @ ("true" | "false") => ("bool", Some(flag.into())),
                text => ("string", serde_json::from_str(text).ok()),
            };
            self.leaf(
                "property",
                [("name", Some(name)), ("type", Some(kind.into())), ("value", value.or(Some(String::new())))],
            );
        }
        self.xml.push_str("</properties>");
    }

    fn map(&mut self, map: &Object<'_>) -> Result<(), Diagnostic> {
        self.within("map", map, &["type"], |it| {
            map.list("tilesets").iter().for_each(|set| it.tile_set(set));
            map.list("layers").iter().try_for_each(|layer| it.layer(layer, 0))
        })
    }

    fn image_of(&mut self, owner: &Object<'_>) {
        let fields =
            [("source", "image"), ("width", "imagewidth"), ("height", "imageheight"), ("trans", "transparentcolor")];
        if owner.scalar("image").is_some_and(|path| !path.is_empty()) {
            self.leaf("image", fields.map(|(attribute, field)| (attribute, owner.scalar(field))));
        }
    }

    fn tile_set(&mut self, set: &Object<'_>) {
        self.within("tileset", set, &["type"], |it| {
            set.object("tileoffset").iter().for_each(|offset| it.within("tileoffset", offset, &[], |_| {}));
            it.image_of(set);
            for tile in set.list("tiles") {
                it.within("tile", &tile, &[], |it| it.inside_tile(&tile));
            }
            // Before Tiled 1.2, the tiles and their properties were two maps by id.
            let (tiles, properties) = (set.object("tiles"), set.object("tileproperties"));
            let ids: indexmap::IndexSet<&String> =
                tiles.iter().chain(&properties).flat_map(|it| it.fields.keys()).collect();
            for id in ids {
                let tile = tiles.as_ref().and_then(|it| it.object(id));
                it.start("tile", [("id", Some(id.clone())), ("type", tile.as_ref().and_then(|it| it.scalar("type")))]);
                properties.iter().for_each(|all| it.properties(all, all.object(id)));
                tile.iter().for_each(|tile| it.inside_tile(tile));
                it.xml.push_str("</tile>");
            }
        });
    }

    fn inside_tile(&mut self, tile: &Object<'_>) {
        self.image_of(tile);
        tile.object("objectgroup").iter().for_each(|shapes| self.objects(shapes));
        if tile.fields.contains_key("animation") {
            self.xml.push_str("<animation>");
            tile.list("animation").iter().for_each(|frame| self.within("frame", frame, &[], |_| {}));
            self.xml.push_str("</animation>");
        }
    }

    fn layer(&mut self, layer: &Object<'_>, depth: usize) -> Result<(), Diagnostic> {
        let place = self.place(self.line_of(layer));
        match layer.scalar("type").unwrap_or_default().as_str() {
            "tilelayer" => self.within("layer", layer, &["type", "data"], |it| it.data(layer)),
            "objectgroup" => self.objects(layer),
            "imagelayer" => self.within("imagelayer", layer, &["type"], |it| it.image_of(layer)),
            "group" if depth > limits::NESTING => {
                let fault = Diagnostic::error(&place, format!("this is nested more than {} deep", limits::NESTING));
                return Err(fault.with_help("use fewer groups"));
            }
            "group" => self.within("group", layer, &["type"], |it| {
                layer.list("layers").iter().try_for_each(|inner| it.layer(inner, depth + 1))
            })?,
            other => {
                let fault = Diagnostic::error(&place, format!("a layer of the type `{other}` is not read"));
                return Err(fault.with_help("use tile layers, object layers and groups"));
            }
        }
        Ok(())
    }

    fn data(&mut self, layer: &Object<'_>) {
        let compression = layer.scalar("compression").filter(|it| !it.is_empty());
        let (encoding, line) = (layer.scalar("encoding").unwrap_or("csv".into()), self.line_of(layer).to_string());
        self.start("data", [("encoding", Some(encoding)), ("compression", compression), (LINE, Some(line))]);
        self.cells_of(layer);
        layer.list("chunks").iter().for_each(|chunk| self.within("chunk", chunk, &["data"], |it| it.cells_of(chunk)));
        self.xml.push_str("</data>");
    }

    fn cells_of(&mut self, owner: &Object<'_>) {
        let listed = || Some(owner.fields.get("data")?.get().trim_matches(['[', ']']).split_whitespace().collect());
        self.xml.push_str(&escape(&owner.scalar("data").or_else(listed).unwrap_or_default()));
    }

    fn objects(&mut self, layer: &Object<'_>) {
        self.within("objectgroup", layer, &["type"], |it| {
            layer.list("objects").iter().for_each(|object| it.object(object))
        });
    }

    fn object(&mut self, object: &Object<'_>) {
        self.within("object", object, &[], |it| {
            let flags = ["point", "ellipse", "capsule"]
                .into_iter()
                .filter(|shape| object.scalar(shape).as_deref() == Some("1"));
            flags.chain(object.fields.contains_key("text").then_some("text")).for_each(|shape| it.leaf(shape, []));
            for shape in ["polygon", "polyline"].into_iter().filter(|&shape| object.fields.contains_key(shape)) {
                let points = object
                    .list(shape)
                    .into_iter()
                    .filter_map(|it| Some(format!("{},{}", it.scalar("x")?, it.scalar("y")?)));
                it.leaf(shape, [("points", Some(points.collect::<Vec<_>>().join(" ")))]);
            }
        });
    }
}
