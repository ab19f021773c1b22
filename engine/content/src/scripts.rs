//! The text of the mods' scripts, and what is needed to check them.

use crate::{
    Diagnostic, Expected, Id, Name, Place, ScriptPath, SourceFile,
    defs::Kind,
    scope::{Resolved, Scope},
};
use std::{collections::BTreeMap, sync::Arc};

/// The sources of all the mods' scripts. They are available even when definitions have errors.
#[derive(Clone, Debug, Default)]
pub struct Scripts {
    pub(crate) sources: BTreeMap<ScriptPath, Arc<SourceFile>>,
    pub(crate) used: BTreeMap<ScriptPath, Place>,
    pub(crate) rule_uses: Vec<RuleUse>,
    pub(crate) meter_names: Vec<Name>,
    pub(crate) hooks_raised: Vec<Name>,
    pub(crate) scope: Scope,
    /// The files that hold definitions.
    pub(crate) definitions: Vec<Arc<SourceFile>>,
    pub(crate) has_faulty_definitions: bool,
}

/// A rule that a screen or a condition uses.
#[derive(Clone, Debug)]
pub struct RuleUse {
    pub name: Name,
    pub place: Place,
    /// Whether the rule's value starts as `()`, which is then a valid result.
    pub allows_unit: bool,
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

    /// Returns the scripts that a definition names. The others matter only if one of these imports them.
    pub fn used(&self) -> impl Iterator<Item = &ScriptPath> {
        self.used.keys()
    }

    pub fn sources(&self) -> impl Iterator<Item = (&ScriptPath, &Arc<SourceFile>)> {
        self.sources.iter()
    }

    pub fn source(&self, path: &ScriptPath) -> Option<&Arc<SourceFile>> {
        self.sources.get(path)
    }

    /// Returns the rules that screens and conditions use, with their places.
    pub fn rule_uses(&self) -> &[RuleUse] {
        &self.rule_uses
    }

    /// Resolves `import "text"` at `place` to a script of that mod or of one of its dependencies.
    pub fn import(&self, text: &str, place: &Place) -> Result<ScriptPath, Diagnostic> {
        let with_extension = if text.to_lowercase().ends_with(".rhai") { text.into() } else { format!("{text}.rhai") };
        let found = self.scope.file(&with_extension, place.owner(), "rhai");
        found.map(ScriptPath).map_err(|wrong| wrong.at(place))
    }

    /// Validates a name written in a script at `place`, and returns the error if there is one.
    pub fn check_name(&self, expected: Expected, text: &str, place: &Place) -> Option<Diagnostic> {
        let check = expected.check();
        // A script can ask whether an optional mod is there before it uses it.
        let is_optional = self.scope.is_absent_option(&Id::within(place.owner().as_str(), text), place.owner());
        match self.scope.resolve(check, text, place.owner()) {
            Resolved::Wrong(wrong) if !is_optional => Some(wrong.at(place)),
            _ => None,
        }
    }

    /// Whether every definition file parsed. If not, `used` may lack scripts that a broken file names.
    pub fn all_definitions_parsed(&self) -> bool {
        self.scope.mods.values().all(|scope| scope.broken.is_empty())
    }

    /// Whether a definition that failed to read may be the one that uses `rule`.
    pub fn may_be_in_a_faulty_file(&self, rule: &str) -> bool {
        self.has_faulty_definitions && self.is_in_a_definition(rule)
    }

    pub fn is_in_a_definition(&self, word: &str) -> bool {
        self.definitions.iter().any(|file| file.text.contains(word))
    }

    /// Whether any file mentions the script's path, even in an overridden field or in a patch for an absent mod.
    pub fn is_mentioned(&self, path: &ScriptPath) -> bool {
        let file = path.id().bare();
        let (owner, stem) = (path.id().owner(), file.rsplit_once('.').map_or(file, |(stem, _)| stem));
        let (from_within, from_outside) = ([file.to_owned(), format!("\"{stem}\"")], format!("{owner}:{stem}"));
        self.definitions.iter().chain(self.sources.values()).any(|it| {
            it.text.contains(&from_outside)
                || it.owner.as_str() == owner && from_within.iter().any(|name| it.text.contains(name))
        })
    }

    /// Returns the full id for a bare id of one of `kinds`. If several mods define it, the last loaded wins.
    pub fn full_id(&self, kinds: &[Kind], bare: &str) -> Option<&Id> {
        kinds.iter().find_map(|kind| self.scope.ids.get(kind)?.iter().rfind(|id| id.bare() == bare))
    }

    /// Whether the mod `id` is the mod `other`, or names it as a dependency.
    pub fn builds_on(&self, id: &str, other: &str) -> bool {
        id == other || self.scope.mods.get(id).is_some_and(|it| it.declared.iter().any(|it| it.as_str() == other))
    }

    pub fn has_mod(&self, id: &str) -> bool {
        self.scope.mods.contains_key(id)
    }
}
