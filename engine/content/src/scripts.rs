//! The text of the mods' scripts, and what is needed to check them.

use crate::{
    Diagnostic, Expected, Id, Name, Place, ScriptPath, SourceFile,
    defs::Kind,
    scope::{Resolved, Scope},
};
use std::{collections::BTreeMap, sync::Arc};

/// It exists even when definitions are faulty.
#[derive(Clone, Debug, Default)]
pub struct Scripts {
    pub(crate) sources: BTreeMap<ScriptPath, Arc<SourceFile>>,
    pub(crate) used: BTreeMap<ScriptPath, Place>,
    pub(crate) rules_shown: Vec<ShownRule>,
    pub(crate) meter_names: Vec<Name>,
    pub(crate) hooks_raised: Vec<Name>,
    pub(crate) scope: Scope,
    /// The files that hold definitions.
    pub(crate) definitions: Vec<Arc<SourceFile>>,
    pub(crate) has_faulty_definitions: bool,
}

/// A rule that a screen shows or a condition asks.
#[derive(Clone, Debug)]
pub struct ShownRule {
    pub name: Name,
    pub place: Place,
    /// It starts as `()`, which is then an answer like any other.
    pub may_be_nothing: bool,
}

impl Scripts {
    /// The names of the systems' meters. Each meter answers the rule of its name.
    pub fn meter_names(&self) -> &[Name] {
        &self.meter_names
    }

    /// The hooks that meters and timers raise, without `on_`.
    pub fn hooks_raised(&self) -> &[Name] {
        &self.hooks_raised
    }

    /// Those that a definition names. The others matter only if one of these imports them.
    pub fn used(&self) -> impl Iterator<Item = &ScriptPath> {
        self.used.keys()
    }

    pub fn sources(&self) -> impl Iterator<Item = (&ScriptPath, &Arc<SourceFile>)> {
        self.sources.iter()
    }

    pub fn source(&self, path: &ScriptPath) -> Option<&Arc<SourceFile>> {
        self.sources.get(path)
    }

    /// The rules that screens show and conditions ask, and where.
    pub fn rules_shown(&self) -> &[ShownRule] {
        &self.rules_shown
    }

    /// The script that `import "text"` means at `place`: one of that mod's own, or of a dependency's.
    pub fn import(&self, text: &str, place: &Place) -> Result<ScriptPath, Diagnostic> {
        let with_extension = if text.to_lowercase().ends_with(".rhai") { text.into() } else { format!("{text}.rhai") };
        let found = self.scope.file(&with_extension, place.owner(), "rhai");
        found.map(ScriptPath).map_err(|wrong| wrong.at(place))
    }

    /// What is wrong, if anything, with a name written in a script at `place`.
    pub fn check_name(&self, expected: Expected, text: &str, place: &Place) -> Option<Diagnostic> {
        let check = expected.check();
        // A script can ask whether an optional mod is there before it uses it.
        let is_optional = self.scope.is_absent_option(&Id::within(place.owner().as_str(), text), place.owner());
        match self.scope.resolve(check, text, place.owner()) {
            Resolved::Wrong(wrong) if !is_optional => Some(wrong.at(place)),
            _ => None,
        }
    }

    /// False if some file of definitions is unreadable, and so may name scripts that are not among those used.
    pub fn is_whole(&self) -> bool {
        self.scope.mods.values().all(|scope| scope.broken.is_empty())
    }

    /// Whether a definition that could not be read may be what shows or asks a rule.
    pub fn may_be_in_a_faulty_file(&self, rule: &str) -> bool {
        self.has_faulty_definitions && self.is_in_a_definition(rule)
    }

    pub fn is_in_a_definition(&self, word: &str) -> bool {
        self.definitions.iter().any(|file| file.text.contains(word))
    }

    /// Whether any file has a script's path in it, even where that is overruled, or meant for a mod that is not loaded.
    pub fn is_mentioned(&self, path: &ScriptPath) -> bool {
        let file = path.id().bare();
        let (owner, stem) = (path.id().owner(), file.rsplit_once('.').map_or(file, |(stem, _)| stem));
        let (from_within, from_outside) = ([file.to_owned(), format!("\"{stem}\"")], format!("{owner}:{stem}"));
        self.definitions.iter().chain(self.sources.values()).any(|it| {
            it.text.contains(&from_outside)
                || it.owner.as_str() == owner && from_within.iter().any(|name| it.text.contains(name))
        })
    }

    /// The definition of one of those kinds that a bare id may stand for: that of the last mod to have one.
    pub fn full_id(&self, kinds: &[Kind], bare: &str) -> Option<&Id> {
        kinds.iter().find_map(|kind| self.scope.ids.get(kind)?.iter().rfind(|id| id.bare() == bare))
    }

    pub fn has_mod(&self, id: &str) -> bool {
        self.scope.mods.contains_key(id)
    }
}
