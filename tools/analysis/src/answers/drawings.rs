//! The maps and sprites that are written as rows of text, for a painter to show and to change.

use super::{
    catalog::{Thumbnail, thumbnail},
    spot::{Edit, Spot, Subject},
};
use crate::{
    index::{Index, Node},
    syntax::yaml::Part,
};
use delvers_content::{
    Content, Ref, Role,
    defs::{Definition, Kind, LevelDef, Mark, RoomDef, SpriteDef},
};
use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct Drawing {
    pub subject: Subject,
    /// From its definition's id to the end of its rows.
    pub spot: Spot,
    pub rows: Vec<String>,
}

/// A character to paint with. In a sprite it has a colour, and on a map it may have a picture.
#[derive(Debug, Serialize)]
pub struct Brush {
    pub sign: char,
    pub label: String,
    pub color: Option<[u8; 4]>,
    pub picture: Option<Thumbnail>,
}

/// The value that holds a definition's rows, and those rows.
fn rows_of(heading: Node<'_>) -> Option<(Node<'_>, Vec<String>)> {
    let field = match heading.heading()?.kind {
        Kind::Levels | Kind::Rooms => "map",
        Kind::Sprites => "pixels",
        _ => return None,
    };
    let value = heading.get(field)?.value()?;
    let rows = match value.word().part {
        Part::Block { indent } => value.text().lines().map(|row| row.get(indent..).unwrap_or("").into()).collect(),
        // A map from Tiled is painted there.
        _ if Role::of(value.text()).is_some() || !value.word().is_quoted => return None,
        _ if value.file.source.text[..value.span().start].ends_with('\'') => vec![value.text().replace("''", "'")],
        _ => serde_json::from_str::<String>(&format!("\"{}\"", value.text())).ok()?.lines().map(Into::into).collect(),
    };
    Some((value, rows))
}

pub(crate) fn drawings(root: &str, index: &Index<'_>) -> Vec<Drawing> {
    let drawing = |heading: Node<'_>| {
        let (value, rows) = rows_of(heading)?;
        let spot = Spot::new(heading.file, &(heading.span().start..value.span().end));
        Some(Drawing { subject: Subject::of(heading.definition()?), spot, rows })
    };
    index.headings_in(root).filter_map(drawing).collect()
}

pub(crate) fn repaint(subject: &Subject, rows: &[String], root: &str, index: &Index<'_>) -> Result<Edit, String> {
    let (value, _) = (subject.headings_in(root, index).find_map(rows_of))
        .ok_or_else(|| format!("`{}` is not drawn as rows of text in this mod", subject.id))?;
    let (file, span) = (value.file, value.span());
    if let Part::Block { indent } = value.word().part {
        let lines: Vec<String> = rows.iter().map(|row| format!("{}{row}", " ".repeat(indent))).collect();
        return Ok(Edit::new(file, &span, lines.join(file.source.text.line_ending())));
    }
    // A block cannot stand in braces, and a quoted text can stand anywhere.
    let closed = span.end + usize::from(file.source.text[span.end..].starts_with(['"', '\'']));
    Ok(Edit::new(file, &(span.start - 1..closed), serde_json::Value::from(rows.join("\n")).to_string()))
}

fn find<'c, T: Definition>(id: &str, content: &'c Content) -> Option<&'c T> {
    content.all::<T>().get(id).map(|it| &**it)
}

fn colors(id: &str, content: &Content) -> Vec<Brush> {
    let sprite = find::<SpriteDef>(id, content);
    let palette = sprite.and_then(|it| it.palette.as_ref()).or(content.game().palette.as_ref());
    let mut colors = palette.map(|palette| content[palette].colors.clone()).unwrap_or_default();
    colors.extend(sprite.into_iter().flat_map(|it| it.colors.clone()));
    let clear = Brush { sign: '.', label: "Clear".into(), color: Some([0; 4]), picture: None };
    let brushes = colors.into_iter().map(|(sign, color)| {
        let [red, green, blue, _] = color.0;
        Brush { sign, label: format!("#{red:02x}{green:02x}{blue:02x}"), color: Some(color.0), picture: None }
    });
    [clear].into_iter().chain(brushes).collect()
}

fn of_mark(sign: char, mark: &Mark, content: &Content) -> Brush {
    fn subject<T: Definition>(id: &Option<Ref<T>>) -> Option<Subject> {
        id.as_ref().map(|id| Subject { kind: T::KIND, id: id.to_string() })
    }
    let parts =
        |it: &Mark| [subject(&it.actor), subject(&it.prop), subject(&it.item), subject(&it.loot), subject(&it.terrain)];
    let subjects: Vec<Subject> = mark.variants().into_iter().flat_map(parts).flatten().collect();
    let label = subjects.iter().map(|it| &*it.id).collect::<Vec<_>>().join(", ");
    Brush { sign, label, color: None, picture: subjects.iter().find_map(|it| thumbnail(it, content)) }
}

/// The brushes of a drawing, as the last load that had no errors has them.
pub(crate) fn brushes(subject: &Subject, content: &Content) -> Vec<Brush> {
    if subject.kind == Kind::Sprites {
        return colors(&subject.id, content);
    }
    let level = find::<LevelDef>(&subject.id, content).filter(|_| subject.kind == Kind::Levels);
    let legend = level.map(|it| &it.legend).or_else(|| Some(&find::<RoomDef>(&subject.id, content)?.legend));
    // A room has no theme, so it is shown in that of the last level, which is the mod's own if it has one.
    let themed = level.into_iter().chain(content.all::<LevelDef>().values().rev().map(|it| &**it));
    let theme = themed.filter_map(|level| level.theme.as_ref()).map(|theme| &content[theme]).next();
    let mut plain = vec![
        ('#', "Wall", theme.and_then(|it| it.faces.keys().next())),
        ('.', "Floor", theme.and_then(|it| it.floors.keys().next())),
    ];
    if subject.kind == Kind::Levels {
        plain.extend([('+', "Doorway", None), ('@', "Hero", content[&content.game().hero].sprite.as_ref())]);
    }
    let plain = plain.into_iter().map(|(sign, label, sprite)| {
        let picture = sprite.and_then(|it| content.picture(it)).map(Thumbnail::from);
        Brush { sign, label: label.into(), color: None, picture }
    });
    plain.chain(legend.into_iter().flatten().map(|(&sign, mark)| of_mark(sign, mark, content))).collect()
}
