//! `delvers replay`.

use crate::{
    arguments::{self, Mods},
    bot_options::cores,
    loading,
    output::{Failure, note, plain_lines, print_line},
    patching::Patcher,
    places, session,
    writing::write_result,
};
use delvers_content::{ModEntry, ModState, printable};
use delvers_host::{ModLoader, disk};
use delvers_lab::sim;
use delvers_view::{App, English};
use delvers_workbench::{ReplayCheck, check_replay};
use delvers_world::{Outcome, Replay, ReplayError};
use serde_json::json;
use std::{path::PathBuf, sync::Arc};

pub fn replay(arguments: &arguments::Replay) -> Result<(), Failure> {
    let mut mods = arguments.bot_options.changed_mods(&arguments.mods).unwrap_or_else(|| arguments.mods.clone());
    if !arguments.bot_options.set.is_empty() {
        mods = Patcher::new(&mods, &arguments.bot_options.set)?.load(None)?.0;
    }
    let (name, bytes) = match arguments.seed {
        Some(seed) => (format!("the run of seed {seed}"), play_bot(arguments, &mods, seed)?),
        None => open(arguments)?,
    };
    if let Some(path) = &arguments.out {
        return write_result(path, &bytes, loading::load(&mods)?.0.content())
            .and_then(|()| print_line(plain_lines(&path.to_string_lossy())));
    }
    let (replay, damage) = Replay::decode(&bytes).map_err(|fault| Failure::Error(format!("{name}: {fault}")))?;
    let (mods, replay) = (with_recorded_mods(mods, &replay), Arc::new(replay));
    if arguments.check || arguments.json {
        return check(&name, replay, damage, &mods, arguments.json);
    }
    let cut = damage.map(|fault| format!("{name}: {fault}. It plays up to there."));
    let from =
        u64::try_from(arguments.from).unwrap_or_else(|_| replay.last_round().saturating_add_signed(arguments.from));
    let plan =
        session::Plan { mods: &mods, switches: None, wants_terminal: arguments.terminal, new_app: &|_| App::new(0) };
    let shown = session::run(plan, |app| {
        app.watch_replay(replay, from).map_err(|cause| Failure::Error(format!("{name}: {cause}")))?;
        cut.clone().into_iter().for_each(|notice| app.announce(notice));
        Ok(())
    });
    shown.inspect_err(|_| note(printable(cut.as_deref().unwrap_or("note: `delvers replay --check` needs no window"))))
}

fn open(arguments: &arguments::Replay) -> Result<(String, Vec<u8>), Failure> {
    let path = arguments
        .file
        .clone()
        .or_else(|| places::replays(&places::game(&arguments.mods.and(&places::own_mod(&arguments.mods))))?.latest());
    let path = path.ok_or_else(|| Failure::Error("no run has been recorded yet; name a file, or a --seed".into()))?;
    let bytes = delvers_host::read_replay(&disk::Disk, &path)
        .map_err(|it| Failure::Error(format!("{} cannot be read: {it}", path.display())))?;
    Ok((path.display().to_string(), bytes))
}

fn play_bot(arguments: &arguments::Replay, mods: &Mods, seed: u64) -> Result<Vec<u8>, Failure> {
    let (bot_options, (rules, _)) = (&arguments.bot_options, loading::load(mods)?);
    bot_options.check_effort()?;
    let is_changed = bot_options.against.is_some() || !bot_options.set.is_empty();
    let original = if is_changed { loading::load(&arguments.mods)?.0 } else { rules.clone() };
    let (setup, scope) = (bot_options.setup(rules.content())?, bot_options.scope(&original, &rules, cores())?);
    Ok(sim::record(&rules, seed, &setup, &scope).into_bytes())
}

/// Adds the mods that the replay was recorded with. Looks in the current folder, and wherever `play` looks.
fn with_recorded_mods(mods: Mods, replay: &Replay) -> Mods {
    let mods = Mods { game: Some(replay.game().into()), ..mods };
    let recorded = replay.mods();
    let is_recorded =
        |here: &PathBuf| disk::location(here.clone()).mod_id().is_some_and(|id| recorded.contains_key(&id));
    let mods = mods.and(&places::own_mod(&mods).filter(is_recorded));
    let found = ModLoader::new(places::search(&mods)).load().mods;
    let usable = || found.iter().filter(|entry| entry.state.is_active() || entry.state == ModState::Off);
    for (id, version) in recorded.iter().filter(|(id, _)| usable().all(|entry| entry.id != ***id)) {
        note(printable(&format!(
            "note: it was recorded with the mod `{id}` {version}, which is missing; add it with --mod"
        )));
    }
    let is_wanted = |entry: &&ModEntry| entry.state == ModState::Off && recorded.contains_key(&entry.id);
    let paths = found.iter().filter(is_wanted).map(|entry| PathBuf::from(&entry.location));
    mods.and(&paths.collect::<Vec<_>>())
}

fn check(
    name: &str,
    replay: Arc<Replay>,
    damage: Option<ReplayError>,
    mods: &Mods,
    as_json: bool,
) -> Result<(), Failure> {
    let (rules, _) = loading::load(mods)?;
    let is_same_content = replay.was_recorded_under(rules.content().hash());
    let ReplayCheck { world, difference, log } =
        check_replay(replay, rules).map_err(|error| Failure::Error(format!("{name} cannot start: {error}")))?;
    let (hash, turn, level) = (format!("{:016x}", world.state().hash()), world.turn(), world.level().id());
    let how = difference.as_ref().map(|it| English(world.rules()).difference(it)).unwrap_or_default();
    let is_ok = difference.is_none() && damage.is_none();
    let printed = match &difference {
        _ if as_json => print_line(json!({
            "ok": is_ok, "turn": turn, "level": level, "outcome": world.outcome(), "hash": hash,
            "same_content": is_same_content,
            "difference": difference.as_ref().map(|it| json!({ "round": it.round, "command": it.command, "how": how, "log": log })),
            "damage": damage.as_ref().map(ToString::to_string),
        })),
        Some(difference) => {
            let cause = match is_same_content {
                true => {
                    "The mods are as they were, so the file has been altered, or another version of the engine made it."
                }
                false => "The mods have changed since it was recorded.",
            };
            let indented =
                |lines: &[String]| lines.iter().map(|it| format!("\n  {}", printable(it))).collect::<String>();
            let log = if log.is_empty() { String::new() } else { format!("\nThat round now reads:{}", indented(&log)) };
            let (round, command) = (difference.round, &difference.command);
            print_line(plain_lines(&format!(
                "Round {round} is the first to differ, after `{command}`:{}{log}\n{cause}",
                indented(&how)
            )))
        }
        None => {
            let end = world.outcome().map_or("unfinished", |it| if it == Outcome::Won { "won" } else { "lost" });
            print_line(plain_lines(&format!(
                "It plays as recorded: {end} on turn {turn}, in {level}, with the hash {hash}."
            )))
        }
    };
    match damage {
        Some(fault) => Err(Failure::Error(format!("{name}: {fault}"))),
        None if is_ok => printed,
        None => Err(Failure::Reported),
    }
}
