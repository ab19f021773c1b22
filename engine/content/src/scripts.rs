//! The text of the mods' scripts, and what is needed to check them.

use crate::{
    Diagnostic, Id, Name, Place, ScriptPath, SourceFile,
    defs::Kind,
    scope::{Resolved, Scope, check},
};
use std::{collections::BTreeMap, sync::Arc};

/// It exists even when definitions are faulty.
#[derive(Clone, Debug, Default)]
pub struct Scripts {
    pub(crate) sources: BTreeMap<ScriptPath, Arc<SourceFile>>,
    pub(crate) used: BTreeMap<ScriptPath, Place>,
    pub(crate) rules_shown: Vec<(Name, Place)>,
    pub(crate) scope: Scope,
    /// The files of definitions that have an error.
    pub(crate) faulty: Vec<Arc<SourceFile>>,
}

impl Scripts {
    /// Those that a definition names. The others matter only if one of these imports them.
    pub fn used(&self) -> impl Iterator<Item = &ScriptPath> {
        self.used.keys()
    }

    pub fn source(&self, path: &ScriptPath) -> Option<&Arc<SourceFile>> {
        self.sources.get(path)
    }

    /// The rules that screens show and conditions ask, and where.
    pub fn rules_shown(&self) -> &[(Name, Place)] {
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
        let check = match expected {
            Expected::Id(kind) => kind.name(),
            Expected::Stat => check::STAT,
            Expected::Pool => check::POOL,
            Expected::Slot => check::SLOT,
            Expected::Goal => check::GOAL,
            Expected::Objective => check::OBJECTIVE,
        };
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
        self.faulty.iter().any(|file| file.text.contains(rule))
    }

    pub fn has_mod(&self, id: &str) -> bool {
        self.scope.mods.contains_key(id)
    }
}

/// What a name in a script stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Id(Kind),
    Stat,
    Pool,
    Slot,
    Goal,
    Objective,
}
