//! `delvers drive`.

use crate::{
    arguments::Drive,
    calendar::today,
    loading,
    output::{Failure, note, note_diagnostics, note_printed, print_line},
    places,
};
use delvers_content::printable;
use delvers_host::{Load, ModLoader, ReplayFiles, crash, disk::Disk};
use delvers_workbench::{check_safe_to_overwrite, drive::Driver};
use std::{
    io::{self, BufRead},
    sync::mpsc::{Receiver, sync_channel},
    thread,
};

enum Message {
    Line(String),
    EndOfInput,
    Reload(Load),
}

pub fn drive(arguments: &Drive) -> Result<(), Failure> {
    // Bounded, so that a long script piped in is read no faster than it is played.
    let (sender, messages) = sync_channel(64);
    let reloads = sender.clone();
    let search = places::search(&arguments.mods.and(&arguments.scenario.as_deref().and_then(loading::enclosing_mod)));
    let game = search.game.clone();
    let (first, _watch) = ModLoader::new(search).watch(move |load| _ = reloads.send(Message::Reload(load)));
    thread::spawn(move || {
        let lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
        _ = lines
            .map(|line| Message::Line(String::from_utf8_lossy(&line).into()))
            .chain([Message::EndOfInput])
            .try_for_each(|it| sender.send(it).map_err(drop));
    });

    let mut driver = Driver::new(arguments.seed.unwrap_or(0));
    places::saves(&game).into_iter().for_each(|profile_store| driver.app().use_profile_store(profile_store));
    let date = arguments.date;
    driver.app().use_calendar(move || date.unwrap_or_else(today));
    let content = first.rules.as_ref().map(|rules| rules.content());
    arguments.record.iter().try_for_each(|path| check_safe_to_overwrite(path, content)).map_err(Failure::Error)?;
    let default_store = || places::replays(&game).filter(|_| arguments.profile.is_some());
    if let Some(store) =
        arguments.record.as_deref().map(|file| ReplayFiles::starting_with(Disk, file)).or_else(default_store)
    {
        driver.app().use_replay_store(Box::new(store));
    }
    if arguments.dev {
        driver.enable_dev_tools(places::new_scenarios(&arguments.mods));
    }
    note_diagnostics(&first.diagnostics);
    driver.app().prefer_languages([arguments.language.to_string()]);
    apply_load(first, &mut driver, arguments)?;
    places::settings().filter(|_| arguments.settings).into_iter().for_each(|file| driver.keep_settings_in(file));
    let served = crash::catch(|| serve(messages, &mut driver, arguments));
    let served = served.map_err(|panic| Failure::after(&panic, driver.app()))?;
    driver.app().close_profile();
    driver.app().take_report().warnings.iter().for_each(|warning| note(printable(warning)));
    if driver.app().has_unsaved_play() {
        return Err(Failure::unsaved());
    }
    served.and_then(|()| driver.app().rules().map(drop).ok_or(Failure::Reported))
}

fn serve(messages: Receiver<Message>, driver: &mut Driver, arguments: &Drive) -> Result<(), Failure> {
    for message in messages {
        match message {
            Message::Line(line) => {
                let answer = driver.answer(&line);
                note_printed(&answer.printed);
                answer.warnings.iter().for_each(|warning| note(printable(warning)));
                print_line(answer.json)?;
            }
            Message::Reload(load) => print_line(apply_load(load, driver, arguments)?)?,
            Message::EndOfInput => break,
        }
    }
    Ok(())
}

/// Applies a load and returns its JSON report. The first successful load also starts the run.
fn apply_load(load: Load, driver: &mut Driver, arguments: &Drive) -> Result<serde_json::Value, Failure> {
    let Drive { level, scenario, seed, date, .. } = arguments;
    let start = |mods, content| {
        let start = loading::start_at(level.as_deref(), scenario.as_deref(), *seed, mods, content);
        start.map(|start| date.iter().fold(start, |start, &date| start.on_date(date, content)))
    };
    let first_rules = load.rules.as_ref().filter(|_| driver.app().rules().is_none());
    let start = first_rules.map(|rules| start(&load.mods, rules.content())).transpose()?;
    let report = driver.apply(load.into());
    match (start, &arguments.profile) {
        (Some(start), Some(name)) => driver.app().open_profile(name, &start).map_err(Failure::Error)?,
        (Some(start), None) => driver.app().start_run(&start),
        (None, _) => {}
    }
    Ok(report)
}
