//! What the word under the pointer is, and the value that the game has for it.

use super::navigation::mention_at;
use crate::{
    index::{Definition, File, Index, Node},
    meaning::Term,
    text::Range,
};
use delvers_content::Content;
use serde::Serialize;
use serde_json::Value;

const MOST_LINES: usize = 24;

/// All of it is plain text.
#[derive(Debug, Serialize)]
pub struct Hover {
    pub range: Range,
    /// A heading and a doc. A function has a pair for each overload.
    pub about: Vec<(String, String)>,
    /// YAML, after `extends` and every patch, from the last load that had no errors.
    pub resolved: Option<String>,
}

fn resolved(definition: Definition<'_>, path: &[&str], content: &Content) -> Option<String> {
    let whole = content.show(definition.kind, &definition.id()).ok()?.value;
    let value = path
        .iter()
        .filter(|key| !key.starts_with('$'))
        .try_fold(&whole, |map: &Value, key| map.get(key).or_else(|| map.get(format!("{}:{key}", definition.owner))))?;
    let text = serde_yaml::to_string(value).ok()?;
    let more = text.lines().nth(MOST_LINES).map(|_| "…");
    Some(text.lines().take(MOST_LINES).chain(more).collect::<Vec<_>>().join("\n"))
}

pub(crate) fn hover<'a>(file: File<'a>, offset: usize, index: &Index<'a>, content: Option<&Content>) -> Option<Hover> {
    let mention = mention_at(file, offset, index)?;
    let first = mention.named.first()?;
    let alike = mention.named.iter().filter(|it| it.sort == first.sort && it.site == first.site);
    let mut about: Vec<(String, String)> = alike
        .map(|it| match it.definition {
            Some(definition) => (format!("{} {}", definition.kind.singular(), definition.id()), it.doc.clone()),
            None if it.detail.contains(&it.label) => (it.detail.clone(), it.doc.clone()),
            None if it.detail.is_empty() => (it.label.clone(), it.doc.clone()),
            None => (format!("{}: {}", it.label, it.detail), it.doc.clone()),
        })
        .collect();
    about.dedup();
    // In a script, `this.name` shows the value where the parameter is declared.
    let declared = || first.site.as_ref().and_then(|site| Term::at(site.file, site.span.start)?.node());
    let key = Term::at(file, offset)?.node().or_else(declared).filter(|node| node.is_key());
    let of_key = |key: Node<'a>| Some((key.definition()?, key.path_in_definition()));
    let subject = first.definition.map(|it| (it, Vec::new())).or_else(|| of_key(key?));
    let resolved = subject.zip(content).and_then(|((definition, path), content)| resolved(definition, &path, content));
    Some(Hover { range: file.source.text.range(&mention.span), about, resolved })
}
