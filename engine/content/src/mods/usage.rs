//! Works out which of its files a mod uses.
//!
//! This follows the paths that the files mention, without loading the mod. So it works for a broken mod, and includes
//! files that only a patch for an absent mod names.

use super::{Files, Location, Role};
use crate::{
    Diagnostics, SourceFile,
    file_index::FileIndex,
    tiled_json,
    yaml::{self, Node, Value},
};
use quick_xml::{Reader, events::Event};
use std::{collections::BTreeSet, sync::Arc};

/// The files that a mod uses.
pub struct Usage {
    /// The paths of the manifest, definitions, scenarios and translations, and of every file that they refer to.
    pub used: BTreeSet<String>,
    /// The files and folders under the manifest's `include`.
    pub listed: Vec<String>,
}

impl Usage {
    pub fn of(location: &Location) -> Self {
        let files = location.read(None, false);
        let manifest = files.with_role(Role::Manifest).next().and_then(|(_, bytes)| documents(&decode(bytes))?.pop());
        let field =
            |name| manifest.iter().filter_map(move |it| it.get(name)).flat_map(Node::items).filter_map(Node::text);
        let listed: Vec<String> =
            field("include").map(|it| FileIndex::normalise(it).unwrap_or(it.to_string())).collect();
        let own_prefix = field("id").next().map_or(String::new(), |id| format!("{id}:"));

        let index = files.index();
        let is_root = |path: &&str| match Role::of(path) {
            Some(Role::Manifest | Role::Definitions) => true,
            Some(Role::Scenario) if files.get(path).and_then(Result::ok).is_some_and(|it| is_a_scenario(it)) => true,
            Some(Role::Translation) => path.to_lowercase().starts_with("locales/"),
            _ => listed.iter().any(|entry| Self::covers(entry, path)),
        };
        let (mut used, mut waiting) = (BTreeSet::new(), Vec::from_iter(index.paths().filter(is_root)));
        while let Some(path) = waiting.pop() {
            if used.insert(path.to_owned()) {
                let named = names_in(path, &files, &index);
                let paths =
                    named.iter().filter_map(|it| FileIndex::normalise(it.strip_prefix(&own_prefix).unwrap_or(it)));
                waiting.extend(paths.filter_map(|path| index.find(&path)));
            }
        }
        Self { used, listed }
    }

    /// Whether the `include` entry `entry` is the file `path`, or a folder that contains it.
    pub fn covers(entry: &str, path: &str) -> bool {
        let (entry, path) = (entry.to_lowercase(), path.to_lowercase());
        path.strip_prefix(&entry).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    }

    /// Whether a file at `path` would be a source of the mod, for itself or for other mods. Images, recordings and JSON count
    /// only if something names them, since the tools write such files too.
    pub fn reads(&self, path: &str) -> bool {
        let is_source =
            |role| !matches!(role, Role::Image | Role::Recording | Role::Json) && !path.ends_with(".d.rhai");
        self.used.contains(path) || Role::of(path).is_some_and(is_source)
    }
}

/// Whether a YAML file under `tests/` is a scenario. A file that does not parse is assumed to be one.
fn is_a_scenario(bytes: &[u8]) -> bool {
    let has_a_field = |document: &Node| ["steps", "map", "level", "hero"].iter().any(|it| document.get(it).is_some());
    documents(&decode(bytes)).is_none_or(|all| all.iter().any(has_a_field))
}

fn decode(bytes: &[u8]) -> Arc<SourceFile> {
    SourceFile::decode("".into(), String::new(), bytes)
}

fn documents(file: &Arc<SourceFile>) -> Option<Vec<Node>> {
    yaml::parse(file, &mut Diagnostics::default())
}

/// Returns every string in a file that could be the path of another file.
fn names_in(path: &str, files: &Files, index: &FileIndex) -> Vec<String> {
    let source = || files.get(path).and_then(Result::ok).map_or_else(|| decode(&[]), |bytes| decode(bytes));
    match Role::of(path) {
        Some(Role::Manifest | Role::Definitions | Role::Scenario) => {
            let (source, mut names) = (source(), Vec::new());
            match documents(&source) {
                Some(documents) => documents.iter().for_each(|document| gather_texts(document, &mut names)),
                None => names.extend(index.paths().filter(|path| source.text.contains(path)).map(String::from)),
            }
            names
        }
        Some(Role::Script) => {
            source().text.split(['"', '`']).flat_map(|text| [text.into(), format!("{text}.rhai")]).collect()
        }
        Some(Role::Tiled | Role::Json) => {
            let folder = path.rsplit_once('/').map_or(".", |(folder, _)| folder);
            tiled_sources(&tiled_json::as_xml(path, &source()).unwrap_or_default())
                .iter()
                .map(|name| format!("{folder}/{name}"))
                .collect()
        }
        _ => Vec::new(),
    }
}

fn gather_texts(node: &Node, texts: &mut Vec<String>) {
    match &node.value {
        Value::Text { text, .. } => texts.push(text.to_string()),
        Value::List(items) => items.iter().for_each(|item| gather_texts(item, texts)),
        Value::Map(map) => {
            texts.extend(map.keys().map(ToString::to_string));
            map.values().for_each(|entry| gather_texts(&entry.node, texts));
        }
        Value::Empty => {}
    }
}

fn tiled_sources(text: &str) -> Vec<String> {
    let (mut reader, mut sources) = (Reader::from_str(text), Vec::new());
    loop {
        match reader.read_event() {
            Ok(Event::Start(element) | Event::Empty(element)) => {
                let value = |name| Some(element.try_get_attribute(name).ok()??.unescape_value().ok()?.into_owned());
                sources.extend(["source", "template"].into_iter().filter_map(value));
            }
            Ok(Event::Eof) | Err(_) => return sources,
            Ok(_) => {}
        }
    }
}
