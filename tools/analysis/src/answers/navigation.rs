//! Going to a definition, finding its uses, and renaming it.

use super::spot::{Edit, Spot};
use crate::{
    index::{Definition, File, Index},
    meaning::{Choice, Mention, Site, Sort, Term},
    syntax::rhai::KEYWORDS,
};
use delvers_content::{ID_RULE, defs::Kind, is_valid_id};

pub(super) fn mention_at<'a>(file: File<'a>, offset: usize, index: &Index<'a>) -> Option<Mention<'a>> {
    Term::at(file, offset)?.mentions(index).into_iter().find(|it| it.span.start <= offset && offset <= it.span.end)
}

fn named_at<'a>(file: File<'a>, offset: usize, index: &Index<'a>) -> Option<Choice<'a>> {
    mention_at(file, offset, index)?.named.into_iter().next()
}

pub(crate) fn definition<'a>(file: File<'a>, offset: usize, index: &Index<'a>) -> Option<Spot> {
    named_at(file, offset, index)?.site.map(|site| Spot::new(site.file, &site.span))
}

/// Every mention of what is declared at `site`, the declaration too.
fn uses<'a>(site: &Site<'a>, index: &Index<'a>) -> Vec<Site<'a>> {
    let source = site.file.source;
    let file_name = source.path.rsplit('/').next().unwrap_or("").trim_end_matches(".rhai");
    let name = if site.span.is_empty() { file_name } else { &source.text[site.span.clone()] };
    let files = index.files.iter().copied().filter(|file| file.source.text.contains(name));
    let terms = files.flat_map(Term::all_in).filter(|term| term.text().contains(name));
    let in_term = |term: Term<'a>| {
        let is_it = |mention: &Mention<'a>| mention.named[0].site.as_ref() == Some(site);
        term.mentions(index).into_iter().filter(is_it).map(move |mention| Site { file: term.file, span: mention.span })
    };
    terms.flat_map(in_term).collect()
}

pub(crate) fn references<'a>(file: File<'a>, offset: usize, with_declaration: bool, index: &Index<'a>) -> Vec<Spot> {
    let Some(site) = named_at(file, offset, index).and_then(|it| it.site) else { return Vec::new() };
    let wanted = uses(&site, index).into_iter().filter(|it| with_declaration || *it != site);
    wanted.map(|it| Spot::new(it.file, &it.span)).collect()
}

fn check_id<'a>(old: Definition<'a>, name: &'a str, index: &Index<'a>) -> Result<(), String> {
    match index.original(Definition { name, ..old }) {
        _ if old.kind == Kind::Games => Err("a game's settings are always called `game`".into()),
        _ if !is_valid_id(name) => Err(format!("`{name}` cannot be an id: {ID_RULE}")),
        _ if name.eq_ignore_ascii_case("null") => Err(format!("`{name}` cannot be an id: to YAML it means nothing")),
        Some(_) => Err(format!("the {} `{name}` is there already", old.kind.singular())),
        None => Ok(()),
    }
}

fn check_script_name(old: &Choice<'_>, name: &str, uses: &[Site<'_>]) -> Result<(), String> {
    let is_name = name.starts_with(|it: char| it.is_ascii_alphabetic())
        && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
        && !KEYWORDS.contains(&name);
    let is_hook = |name: &str| old.sort == Sort::Function && (name.starts_with("on_") || name.starts_with("rule_"));
    let has_name = |site: &Site<'_>| Term::all_in(site.file).any(|term| term.text() == name);
    match () {
        () if is_hook(&old.label) || is_hook(name) => Err("hooks and rules are called by their names".into()),
        () if !is_name => Err(format!("`{name}` cannot be a name in a script: use letters, digits and `_`")),
        () if uses.iter().any(has_name) => Err(format!("the script uses `{name}` for something else")),
        () => Ok(()),
    }
}

pub(crate) fn rename<'a>(file: File<'a>, offset: usize, name: &'a str, index: &Index<'a>) -> Result<Vec<Edit>, String> {
    let can_be_renamed = |it: &Choice<'a>| matches!(it.sort, Sort::Definition | Sort::Function | Sort::Variable);
    let old = named_at(file, offset, index).filter(can_be_renamed);
    let (old, site) = (old.as_ref().and_then(|old| Some((old, old.site.as_ref()?))))
        .ok_or("only a definition's id, and a script's own functions and variables, can be renamed")?;
    let uses = uses(site, index);
    if let Some(other) = uses.iter().find(|it| it.file.root != file.root) {
        return Err(format!("`{}` belongs to the mod `{}`, or is used there", old.label, other.file.owner));
    }
    // An editor offers the old name to be changed, with any `mod:` before it.
    let name = name.strip_prefix(file.owner).and_then(|rest| rest.strip_prefix(':')).unwrap_or(name);
    old.definition.map_or_else(|| check_script_name(old, name, &uses), |it| check_id(it, name, index))?;
    Ok(uses.iter().map(|it| replace_name(it, name)).collect())
}

pub(crate) fn rename_file<'a>(file: File<'a>, new_path: &str, index: &Index<'a>) -> Vec<Edit> {
    let edit = |site: &Site<'a>| {
        // `import` may leave out the extension.
        let is_whole = site.file.source.text[site.span.clone()].to_lowercase().ends_with(".rhai");
        replace_name(site, new_path.strip_suffix(".rhai").filter(|_| !is_whole).unwrap_or(new_path))
    };
    uses(&Site { file, span: 0..0 }, index).iter().filter(|it| it.file.root == file.root).map(edit).collect()
}

/// Keeps any `mod:` before the name.
fn replace_name(Site { file, span }: &Site<'_>, name: &str) -> Edit {
    let prefix = file.source.text[span.clone()].find(':').map_or(0, |colon| colon + 1);
    Edit::new(*file, &(span.start + prefix..span.end), name.into())
}
