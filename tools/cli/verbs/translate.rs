//! `delvers translate`.

use crate::{
    arguments::Translate,
    loading,
    output::{Failure, note, plain_lines, print_line},
};
use delvers_view::{Untranslated, untranslated};
use std::collections::BTreeMap;

pub fn translate(arguments: &Translate) -> Result<(), Failure> {
    let (rules, load) = loading::load(&arguments.mods.and(&arguments.subject))?;
    let owners = loading::target_mods(arguments.subject.as_ref(), &arguments.mods, &load);
    let mut by_file: BTreeMap<String, Vec<Untranslated>> = BTreeMap::new();
    for text in owners.iter().flat_map(|owner| untranslated(&rules, owner, &arguments.language)) {
        let shown = &text.place.file.shown;
        let within_mod = load.mods.iter().find_map(|entry| shown.strip_prefix(&entry.location)?.strip_prefix('/'));
        by_file.entry(within_mod.unwrap_or(shown).into()).or_default().push(text);
    }
    for (file, texts) in &mut by_file {
        texts.sort_by_key(|text| (text.place.line, text.place.column));
        let lines: Vec<String> = texts.iter().map(|Untranslated { key, text, .. }| format!("{key} = {text}")).collect();
        print_line(plain_lines(&format!("\n## {}\n\n{}", file.replace('\n', " "), lines.join("\n"))))?;
    }
    let (count, language) = (by_file.values().map(Vec::len).sum::<usize>(), &arguments.language);
    note(match count {
        0 => format!(
            "every text of {} has a translation into {language}",
            owners.iter().map(|id| format!("`{id}`")).collect::<Vec<_>>().join(", ")
        ),
        _ => format!(
            "{count} to translate: add them to the mod's locales/{language}.ftl, and change what follows each `=`"
        ),
    });
    Ok(())
}
