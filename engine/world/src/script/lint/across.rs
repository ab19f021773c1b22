//! Checks those of a script's findings that depend on other scripts or on the definitions.

use crate::script::infer::Findings;
use delvers_content::{Diagnostic, Expected, Place, Scripts, defs::Kind, suggest};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

/// What all the scripts together pass to hooks and rules.
pub(super) struct Across<'a> {
    sources: &'a Scripts,
    /// The fields that each call passes to a function. `None` if they are not written out.
    fields_passed: FxHashMap<&'a str, Vec<Option<&'a Vec<String>>>>,
    /// For each rule that scripts ask, whether they always give a starting value other than `()`.
    has_start: FxHashMap<&'a str, bool>,
}

impl<'a> Across<'a> {
    pub fn of(all: impl Iterator<Item = &'a Findings>, sources: &'a Scripts) -> Self {
        let mut across = Self { sources, fields_passed: FxHashMap::default(), has_start: FxHashMap::default() };
        for found in all {
            for (function, fields) in &found.fields_passed {
                across.fields_passed.entry(function).or_default().push(fields.as_ref());
            }
            for (function, has_start) in &found.rules_asked {
                *across.has_start.entry(function).or_insert(true) &= has_start;
            }
        }
        across
    }

    /// `is_complete` is false if some script failed to compile. That script may evaluate rules or pass fields, so the
    /// checks that depend on knowing them all are skipped.
    pub fn check(&self, found: &Findings, is_complete: bool) -> Vec<Diagnostic> {
        let ids = found.ids.iter().filter_map(|(kind, text, place)| check_id(*kind, text, place, self.sources));
        let without_return =
            found.rules_without_return.iter().filter(|(rule, _)| self.needs_return_value(rule)).map(|it| it.1.clone());
        let fields =
            found.fields_read.iter().filter_map(|(function, field, place)| self.check_field(function, field, place));
        let is_passed = |function: &str, field: &String| {
            let mut passed = self.fields_passed.get(function).into_iter().flatten();
            passed.any(|fields| fields.is_none_or(|fields| fields.contains(field)))
        };
        let unknown = found
            .unknown_fields
            .iter()
            .filter(|(function, field, _)| !is_passed(function, field))
            .map(|it| it.2.clone());
        ids.chain(unknown).chain(without_return.chain(fields).filter(|_| is_complete)).collect()
    }

    /// Whether a custom rule is used, and always with a starting value other than `()`.
    fn needs_return_value(&self, function: &str) -> bool {
        let shown = self.sources.rule_uses().iter().filter(|it| function.strip_prefix("rule_") == Some(&it.name));
        let has_start = self.has_start.get(function).copied().into_iter().chain(shown.map(|it| !it.allows_unit));
        has_start.reduce(|one, other| one && other).unwrap_or(false)
    }

    fn check_field(&self, function: &str, field: &str, place: &Place) -> Option<Diagnostic> {
        let field_lists: Vec<&Vec<String>> =
            self.fields_passed.get(function)?.iter().copied().collect::<Option<_>>()?;
        let passed = field_lists.iter().flat_map(|fields| fields.iter().map(String::as_str));
        (!passed.clone().any(|it| it == field)).then(|| {
            Diagnostic::warning(place, format!("`{function}` is told no `{field}`"))
                .with_help(suggest(field, passed.collect::<BTreeSet<_>>()))
        })
    }
}

/// Checks a string literal that is compared with an id. Ids from the engine are always `mod:id`.
fn check_id(kind: Option<Kind>, text: &str, place: &Place, sources: &Scripts) -> Option<Diagnostic> {
    // A script may test for an id from an optional mod that is not loaded.
    if text.is_empty() || text.split_once(':').is_some_and(|(owner, _)| !sources.has_mod(owner)) {
        return None;
    }
    let kinds = kind.map_or(vec![Kind::Actors, Kind::Items, Kind::Props], |kind| vec![kind]);
    match sources.full_id(&kinds, text) {
        Some(full) => Some(
            Diagnostic::warning(place, format!("an id is always `mod:id` here, so it is never `{text}`"))
                .with_help(format!("write \"{full}\"")),
        ),
        None => sources.check_name(Expected::Id(kind?), text, place).map(Diagnostic::as_warning),
    }
}
