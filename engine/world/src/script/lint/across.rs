//! The findings in one script that can be judged only beside the other scripts and the definitions.

use super::Imports;
use crate::script::{infer::Findings, outline::Outline};
use delvers_content::{Diagnostic, Expected, Place, Scripts, defs::Kind, suggest};
use std::{collections::BTreeSet, sync::Arc};

type All = [(Arc<Outline>, Imports)];

/// `is_complete` is false if some script could not be read, and may ask or tell what the others do not.
pub(super) fn check(found: &Findings, all: &All, is_complete: bool, sources: &Scripts) -> Vec<Diagnostic> {
    let ids = found.ids.iter().filter_map(|(kind, text, place)| check_id(*kind, text, place, sources));
    let silent =
        found.silent_rules.iter().filter(|(rule, _)| needs_an_answer(rule, all, sources)).map(|it| it.1.clone());
    let fields =
        found.fields_read.iter().filter_map(|(function, field, place)| check_field(function, field, place, all));
    let is_told = |function: &str, field: &String| {
        let mut told = all.iter().flat_map(|(outline, _)| &outline.findings.told);
        told.any(|(raised, fields)| raised == function && fields.as_ref().is_none_or(|fields| fields.contains(field)))
    };
    let unknown =
        found.unknown_fields.iter().filter(|(function, field, _)| !is_told(function, field)).map(|it| it.2.clone());
    ids.chain(unknown).chain(silent.chain(fields).filter(|_| is_complete)).collect()
}

/// Whether a rule of a mod's own making is only ever asked with a value to start from.
fn needs_an_answer(function: &str, all: &All, sources: &Scripts) -> bool {
    let asked = all.iter().flat_map(|(outline, _)| &outline.findings.rules_asked);
    let shown = sources.rule_uses().iter().filter(|it| function.strip_prefix("rule_") == Some(&it.name));
    let has_start = asked.filter(|(rule, _)| rule == function).map(|it| it.1).chain(shown.map(|it| !it.allows_unit));
    has_start.reduce(|one, other| one && other).unwrap_or(false)
}

fn check_field(function: &str, field: &str, place: &Place, all: &All) -> Option<Diagnostic> {
    let tellings = all.iter().flat_map(|(outline, _)| &outline.findings.told).filter(|(told, _)| told == function);
    let tellings: Vec<&Vec<String>> = tellings.map(|(_, fields)| fields.as_ref()).collect::<Option<_>>()?;
    let told: BTreeSet<&str> = tellings.iter().flat_map(|fields| fields.iter().map(String::as_str)).collect();
    (!tellings.is_empty() && !told.contains(field)).then(|| {
        Diagnostic::warning(place, format!("`{function}` is told no `{field}`"))
            .with_help(suggest(field, told.iter().copied()))
    })
}

/// For a string that is compared with an id. Ids are always spelt out in full.
fn check_id(kind: Option<Kind>, text: &str, place: &Place, sources: &Scripts) -> Option<Diagnostic> {
    // A script may look out for a mod that it does not depend on.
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
