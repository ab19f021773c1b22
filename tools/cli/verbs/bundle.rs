//! `delvers bundle`.

use crate::{
    arguments, loading,
    output::{Failure, note_diagnostics, plain_lines, print_line},
    places,
    writing::{write_error, write_result},
};
use delvers_content::{Content, ModEntry, Role};
use delvers_host::{Bundle, ModLoader};
use delvers_workbench::{
    DEFAULT_SEEDS,
    bundle::{Contents, MODS, Program, WebTemplate, stranger_in},
    pack, with_level_checks,
};
use std::{
    collections::BTreeMap,
    env, fs, io,
    path::{self, Path, PathBuf},
};

const NOTICES: &str = include_str!("../../../NOTICES.txt");

/// What plays the bundled mods.
enum Shell {
    Program(Program),
    Page(WebTemplate),
}

pub fn bundle(arguments: &arguments::Bundle) -> Result<(), Failure> {
    let (subject, out) = (&arguments.subject, &arguments.out);
    let shell = match arguments.web {
        true => Shell::Page(open_template(arguments.program.clone())?),
        false => Shell::Program(open_program(arguments.program.clone())?),
    };
    let search = places::search(&arguments.mods.and([subject]));
    let load = with_level_checks(ModLoader::new(search).load(), DEFAULT_SEEDS);
    note_diagnostics(&load.diagnostics);
    let own = load.mods.iter().find(|entry| loading::is_inside(subject, entry));
    let (rules, own) = load.rules.as_ref().zip(own).ok_or(Failure::Error("nothing was bundled".into()))?;
    let active: Vec<&ModEntry> = load.mods.iter().filter(|entry| entry.state.is_active()).collect();
    let target = resolved(out).map_err(write_error(out))?;
    check_target(&target, &shell, own, &active)?;

    let mut files = BTreeMap::new();
    let mods =
        active.iter().map(|entry| add_mod(entry, &mut files)).collect::<Result<_, _>>().map_err(Failure::Error)?;
    let options = arguments.mods.options.iter().map(|(id, value)| (id.to_string(), value.clone())).collect();
    let game = rules.content().game_id().to_string();
    let bundle = Bundle { id: own.id.to_string(), game, mods, options, files: BTreeMap::new() };
    let icon = rules.content().icon(Some(&own.id));
    let (made, bytes) = match shell {
        Shell::Program(program) => {
            files.insert("NOTICES.txt".into(), NOTICES.into());
            let contents = Contents::new(bundle.clone(), files, program, icon)
                .map_err(|cause| Failure::Error(format!("the program cannot be given its icon: {cause}")))?;
            install(&contents, &bundle, rules.content(), &target)?;
            (out.join(&contents.program), contents.bytes())
        }
        Shell::Page(template) => {
            let page = (template.fill(&bundle, files, icon))
                .map_err(|cause| Failure::Error(format!("the page cannot be made: {cause}")))?;
            write_result(&target, page.as_bytes(), rules.content())?;
            (out.clone(), page.len())
        }
    };
    let megabytes = bytes.div_ceil(1_000_000);
    print_line(plain_lines(&format!("{}: {} {}, {megabytes} MB, checked", made.display(), own.name, own.version)))
}

fn open_template(given: Option<PathBuf>) -> Result<WebTemplate, Failure> {
    let advice = "run tools/web/build in a checkout, or give a release's web/bundle.template with --program";
    let path = given.or_else(places::web_template);
    let path = path.ok_or_else(|| Failure::Error(format!("there is no browser build here; {advice}")))?;
    let text = path.is_file().then(|| fs::read_to_string(&path).ok()).flatten();
    text.and_then(WebTemplate::new).ok_or_else(|| {
        Failure::Error(format!("{} is not the page of delvers {}; {advice}", path.display(), env!("CARGO_PKG_VERSION")))
    })
}

fn open_program(given: Option<PathBuf>) -> Result<Program, Failure> {
    let path =
        given.map_or_else(env::current_exe, Ok).map_err(|it| Failure::Error(format!("the program is lost: {it}")))?;
    let fault = |cause: String| Failure::Error(format!("{} {cause}", path.display()));
    let bytes = if path.is_file() { fs::read(&path) } else { return Err(fault("is not a file".into())) };
    let version = env!("CARGO_PKG_VERSION");
    Program::new(bytes.map_err(|error| fault(format!("cannot be read: {error}")))?)
        .ok_or_else(|| fault(format!("is not delvers {version}; take the program from that version's archive")))
}

/// The absolute path without links, though its last parts may not exist yet.
fn resolved(path: &Path) -> io::Result<PathBuf> {
    let path = path::absolute(path)?;
    let existing = path.ancestors().find(|it| it.exists()).unwrap_or(&path);
    let rest = path.strip_prefix(existing).map_err(io::Error::other)?;
    if rest.components().any(|part| part == path::Component::ParentDir) {
        return Err(io::Error::other("it leads back out of a folder that does not exist"));
    }
    Ok(existing.canonicalize()?.components().chain(rest.components()).collect())
}

fn check_target(target: &Path, shell: &Shell, own: &ModEntry, active: &[&ModEntry]) -> Result<(), Failure> {
    let refuse = |cause: String| Err(Failure::Error(format!("{cause}, so nothing was written; choose another --out")));
    let holds_target =
        |entry: &&&ModEntry| Path::new(&entry.location).canonicalize().is_ok_and(|it| target.starts_with(it));
    if let Some(entry) = active.iter().find(holds_target) {
        return refuse(format!(
            "{} is inside the mod `{}`, which would read its files as its own",
            target.display(),
            entry.id
        ));
    }
    let is_replaceable = || {
        let page = target.is_file().then(|| fs::read(target).ok()).flatten();
        page.is_some_and(|page| page.is_empty() || WebTemplate::is_bundle_of(own.id.as_str(), &page))
    };
    let stranger = match shell {
        _ if !target.exists() => None,
        Shell::Program(_) => stranger_in(target, own.id.as_str()).map_err(write_error(target))?,
        Shell::Page(_) => (!is_replaceable()).then(|| target.into()),
    };
    match stranger {
        Some(path) => refuse(format!("{} is not an unchanged part of a bundle of `{}`", path.display(), own.id)),
        None => Ok(()),
    }
}

/// Adds the files that a mod uses, without its scenarios, and returns the mod's path in the bundle.
fn add_mod(entry: &ModEntry, files: &mut BTreeMap<String, Vec<u8>>) -> Result<String, String> {
    let (from, to) = (Path::new(&entry.location), format!("{MODS}/{}", entry.id));
    let read = |path: &Path| fs::read(path).map_err(|error| format!("{} cannot be read: {error}", path.display()));
    let own: Vec<(String, Vec<u8>)> = match places::embedded_files(entry) {
        Some(embedded) => embedded.iter().map(|&(name, bytes)| (name.into(), bytes.into())).collect(),
        None if from.is_dir() => {
            let packed = pack::select_files(from, Path::new(""))?.packed.into_iter();
            packed.map(|(name, path)| Ok((name, read(&path)?))).collect::<Result<_, String>>()?
        }
        None => {
            files.insert(format!("{to}.zip"), read(from)?);
            return Ok(format!("{to}.zip"));
        }
    };
    let played = own.into_iter().filter(|(name, _)| Role::of(name) != Some(Role::Scenario));
    files.extend(played.map(|(name, bytes)| (format!("{to}/{name}"), bytes)));
    Ok(to)
}

/// Writes the bundle beside `target`, and moves it there once it has been seen to load as `original` does.
fn install(contents: &Contents, bundle: &Bundle, original: &Content, target: &Path) -> Result<(), Failure> {
    let beside = target.parent().unwrap_or(target);
    let work = fs::create_dir_all(beside).and_then(|()| tempfile::tempdir_in(beside)).map_err(write_error(target))?;
    let (draft, earlier) = (work.path().join("new"), work.path().join("earlier"));
    contents.write_into(&draft).map_err(write_error(target))?;
    let copy = ModLoader::new(places::search_in(&draft, bundle)).load();
    if copy.rules.is_none_or(|it| !it.content().changes_since(original).is_empty()) {
        note_diagnostics(&copy.diagnostics);
        return Err(Failure::Error("the bundle does not load as the mod does, so it was not kept".into()));
    }
    if target.exists() {
        fs::rename(target, &earlier).map_err(write_error(target))?;
    }
    fs::rename(&draft, target).inspect_err(|_| _ = fs::rename(&earlier, target)).map_err(write_error(target))
}
