//! The definitions to browse, their pictures, and patches of them.

use super::spot::{Spot, Subject};
use crate::index::Index;
use delvers_content::{Content, Picture, defs::Kind};
use serde::Serialize;
use serde_json::json;

#[derive(Debug, Serialize)]
pub struct CatalogEntry {
    pub subject: Subject,
    pub name: Option<String>,
    pub spot: Spot,
}

/// RGBA bytes, row by row.
#[derive(Debug, Serialize)]
pub struct Thumbnail {
    pub width: i32,
    pub height: i32,
    pub pixels: Vec<u8>,
}

impl From<&Picture> for Thumbnail {
    fn from(picture: &Picture) -> Self {
        let picture = if picture.size.w.max(picture.size.h) > 64 { &picture.as_icon() } else { picture };
        Self { width: picture.size.w, height: picture.size.h, pixels: picture.bytes() }
    }
}

pub(crate) fn catalog(index: &Index<'_>) -> Vec<CatalogEntry> {
    let mut all: Vec<CatalogEntry> = (index.definitions())
        .map(|(definition, heading)| CatalogEntry {
            subject: Subject::of(definition),
            name: heading.text_of("name").map(String::from),
            spot: Spot::new(heading.file, &heading.span()),
        })
        .collect();
    all.sort_by(|one, other| (one.subject.kind, &one.subject.id).cmp(&(other.subject.kind, &other.subject.id)));
    all
}

pub(crate) fn thumbnail(subject: &Subject, content: &Content) -> Option<Thumbnail> {
    let value = content.show(subject.kind, &subject.id).ok()?.value;
    let sprite = if subject.kind == Kind::Sprites { &subject.id } else { value["sprite"].as_str()? };
    content.animations().find(|(id, _)| id.as_str() == sprite).map(|(_, animation)| animation.still().into())
}

/// A file that patches the definition with the values that it has, and so changes nothing until it is edited.
pub(crate) fn patch_of(subject: &Subject, content: &Content) -> Result<String, String> {
    let mut value = content.show(subject.kind, &subject.id)?.value;
    // A bare id in a parameter is looked up in the mod that declares its type, and that must stay the same mod.
    value.as_object_mut().map(|fields| fields.shift_remove("types"));
    let patch = json!({ "patch": { subject.kind.name(): { &subject.id: value } } });
    let text = serde_yaml::to_string(&patch).map_err(|error| error.to_string())?;
    Ok(format!("# Change what you like, and delete the other lines: they would undo other mods' changes.\n{text}"))
}
