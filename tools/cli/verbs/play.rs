//! `delvers play`.

use crate::{arguments::Play, calendar::today, loading, output::Failure, places, session};
use delvers_content::ModId;
use delvers_host::{SwitchesFile, disk::Disk};
use delvers_view::App;
use std::time::{SystemTime, UNIX_EPOCH};

pub fn play(arguments: &Play) -> Result<(), Failure> {
    // Keep the seed short enough to read off the screen and type back in.
    let from_clock =
        || SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_micros() as u64 % 1_000_000_000);
    let seed = arguments.seed.unwrap_or_else(from_clock);
    let new_app = &|game: &ModId| {
        let mut app = App::new(seed);
        app.use_calendar(today);
        places::saves(game).into_iter().for_each(|profile_store| app.use_profile_store(profile_store));
        places::replays(game).into_iter().for_each(|store| app.use_replay_store(Box::new(store)));
        if arguments.dev {
            app.enable_dev_tools();
        }
        app
    };
    // Without a home folder the path is empty: the manifests decide which mods are on, and switches are not stored.
    let switches = places::home().map_or_else(|| SwitchesFile::new(Disk, "".into()), |home| home.switches());
    let mods = &arguments.mods.and(&arguments.scenario.as_deref().and_then(loading::enclosing_mod));
    let plan = session::Plan { mods, switches: Some(switches), wants_terminal: arguments.terminal, new_app };
    session::run(plan, |app| {
        let Play { level, scenario, .. } = arguments;
        if let Some(rules) = app.rules().filter(|_| level.is_some() || scenario.is_some()) {
            let seed = if scenario.is_some() { arguments.seed } else { Some(seed) };
            let start = loading::start_at(level.as_deref(), scenario.as_deref(), seed, app.mods(), rules.content())?;
            app.start_run(&start);
        }
        Ok(())
    })
}
