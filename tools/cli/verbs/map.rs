//! `delvers map`.

use crate::{
    arguments::Map,
    loading,
    output::{Failure, note_diagnostics, plain_lines, print_line},
    writing::write_result,
};
use delvers_content::defs::Kind;
use delvers_view::App;
use delvers_workbench::map::{sketch_to_text, to_json, to_text};
use delvers_world::{Start, sketch_steps};

pub fn map(arguments: &Map) -> Result<(), Failure> {
    let (rules, load) = loading::load(&arguments.mods)?;
    let level = loading::level_named(&arguments.level, rules.content())?;
    let find_variant = |text: &String| {
        rules.content().resolve_cli_id(Kind::Variants, text).and_then(|id| rules.content().find(id.as_str(), ""))
    };
    let variants: Vec<_> =
        arguments.variant.iter().map(find_variant).collect::<Result<_, _>>().map_err(Failure::Usage)?;
    let (mut app, mut has_failed) = (App::new(0), false);
    app.apply(load.into());
    for seed in arguments.seeds.clone() {
        app.start_run(&Start { seed, level: Some(level.clone()), variants: variants.clone(), ..Start::default() });
        let faults = app.take_report().faults;
        // Print diagnostics for the first failing seed only, since later seeds would repeat them.
        if !has_failed && !faults.is_empty() {
            note_diagnostics(&faults);
            has_failed = true;
        }
        let world = app.world().ok_or(Failure::Reported)?;
        for sketch in if arguments.steps { sketch_steps(&rules, &level, &variants, seed) } else { Vec::new() } {
            print_line(plain_lines(&sketch_to_text(&sketch, rules.content())))?;
        }
        match &arguments.png {
            Some(folder) => {
                let path = folder.join(format!("{}_{seed}.png", level.id().bare()));
                write_result(&path, &app.paint_whole_level().to_png(), rules.content())?;
                print_line(plain_lines(&path.to_string_lossy()))?;
            }
            None if arguments.json => print_line(to_json(world))?,
            None => print_line(to_text(world))?,
        }
    }
    if has_failed { Err(Failure::Reported) } else { Ok(()) }
}
