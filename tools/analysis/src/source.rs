//! The scanned files of a mod.

use crate::{
    syntax::{rhai, yaml},
    text::Text,
};
use delvers_content::{Files, Role, defs::Kind};
use std::{collections::BTreeMap, sync::Arc};

pub(crate) struct Source {
    pub path: String,
    pub role: Role,
    pub bytes: Arc<[u8]>,
    /// Empty for a picture or a recording. Likewise `words` are only YAML's, and `script` only Rhai's.
    pub text: Text,
    pub words: Vec<yaml::Word>,
    pub script: rhai::Script,
    /// In the order of their keys.
    pub headings: Vec<Heading>,
}

/// The key under which a definition or a patch is written.
#[derive(Clone, Copy)]
pub(crate) struct Heading {
    pub kind: Kind,
    pub word: usize,
    pub is_patch: bool,
}

impl Source {
    pub fn new(path: &str, role: Role, bytes: Arc<[u8]>) -> Self {
        let is_yaml = matches!(role, Role::Manifest | Role::Definitions | Role::Scenario);
        let is_text = is_yaml || matches!(role, Role::Script | Role::Tiled | Role::Json | Role::Translation);
        let text = encoding_rs::UTF_8.decode(if is_text { &bytes } else { &[] }).0.into_owned();
        let words = if is_yaml { yaml::scan(&text) } else { Vec::new() };
        let script = if role == Role::Script { rhai::scan(&text) } else { rhai::Script::default() };
        let heading = |(word, key): (usize, &yaml::Word)| {
            let name = |key: &yaml::Word| &text[key.span.clone()];
            let parent = key.parent.map(|it| &words[it]);
            let is_patch = parent.and_then(|it| it.parent).is_some_and(|it| name(&words[it]) == "patch");
            let kind = match role {
                Role::Manifest if key.depth == 0 && name(key) == "game" => Kind::Games,
                Role::Definitions if key.depth == 1 + usize::from(is_patch) => Kind::named(name(parent?))?,
                _ => return None,
            };
            (key.part == yaml::Part::Key).then_some(Heading { kind, word, is_patch })
        };
        let headings = words.iter().enumerate().filter_map(heading).collect();
        Self { path: path.into(), role, bytes, text: Text::new(text), words, script, headings }
    }
}

#[derive(Default)]
pub(crate) struct Mod {
    /// Its folder or zip, as messages show it.
    pub root: String,
    pub sources: BTreeMap<String, Source>,
}

impl Mod {
    /// Scans only the files that differ from those of `earlier`.
    pub fn scan(files: &Files, mut earlier: Self) -> Self {
        let scan = |(path, bytes): (String, Arc<[u8]>)| {
            let (role, kept) = (Role::of(&path)?, earlier.sources.remove(&path).filter(|it| it.bytes == bytes));
            let source = kept.unwrap_or_else(|| Source::new(&path, role, bytes));
            Some((path, source))
        };
        Self { root: files.root.clone(), sources: files.contents().filter_map(scan).collect() }
    }
}
