//! Checks those of a script's findings that depend on other scripts or on the definitions.

use super::Imports;
use crate::script::{infer::Findings, outline::Outline};
use delvers_content::{Diagnostic, Expected, Place, Scripts, defs::Kind, suggest};
use std::{collections::BTreeSet, sync::Arc};

type All = [(Arc<Outline>, Imports)];

/// `is_complete` is false if some script failed to compile. That script may evaluate rules or pass fields, so the
/// checks that depend on knowing them all are skipped.
pub(super) fn check(found: &Findings, all: &All, is_complete: bool, sources: &Scripts) -> Vec<Diagnostic> {
    let ids = found.ids.iter().filter_map(|(kind, text, place)| check_id(*kind, text, place, sources));
    let without_return = found
        .rules_without_return
        .iter()
        .filter(|(rule, _)| needs_return_value(rule, all, sources))
        .map(|it| it.1.clone());
    let fields =
        found.fields_read.iter().filter_map(|(function, field, place)| check_field(function, field, place, all));
    let is_passed = |function: &str, field: &String| {
        let mut passed = all.iter().flat_map(|(outline, _)| &outline.findings.fields_passed);
        passed.any(|(raised, fields)| raised == function && fields.as_ref().is_none_or(|fields| fields.contains(field)))
    };
    let unknown =
        found.unknown_fields.iter().filter(|(function, field, _)| !is_passed(function, field)).map(|it| it.2.clone());
    ids.chain(unknown).chain(without_return.chain(fields).filter(|_| is_complete)).collect()
}

/// Whether a custom rule is used, and always with a starting value other than `()`.
fn needs_return_value(function: &str, all: &All, sources: &Scripts) -> bool {
    let asked = all.iter().flat_map(|(outline, _)| &outline.findings.rules_asked);
    let shown = sources.rule_uses().iter().filter(|it| function.strip_prefix("rule_") == Some(&it.name));
    let has_start = asked.filter(|(rule, _)| rule == function).map(|it| it.1).chain(shown.map(|it| !it.allows_unit));
    has_start.reduce(|one, other| one && other).unwrap_or(false)
}

fn check_field(function: &str, field: &str, place: &Place, all: &All) -> Option<Diagnostic> {
    let field_lists =
        all.iter().flat_map(|(outline, _)| &outline.findings.fields_passed).filter(|(raised, _)| raised == function);
    let field_lists: Vec<&Vec<String>> = field_lists.map(|(_, fields)| fields.as_ref()).collect::<Option<_>>()?;
    let passed: BTreeSet<&str> = field_lists.iter().flat_map(|fields| fields.iter().map(String::as_str)).collect();
    (!field_lists.is_empty() && !passed.contains(field)).then(|| {
        Diagnostic::warning(place, format!("`{function}` is told no `{field}`"))
            .with_help(suggest(field, passed.iter().copied()))
    })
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
