//! Promises about the project itself.

use crate::support::*;
use delvers_content::defs::{ActorDef, ItemDef, Kind, LevelDef, PropDef};
use delvers_workbench::scenario;
use delvers_world::World;
use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

#[test]
fn the_engine_has_no_word_of_the_base_game() {
    let rules = base_rules();
    let content = rules.content();
    let ids = (content.all::<ActorDef>().keys().map(|id| id.id()))
        .chain(content.all::<ItemDef>().keys().map(|id| id.id()))
        .chain(content.all::<LevelDef>().keys().map(|id| id.id()));
    // The engine has these words in their ordinary senses, as in a zip archive.
    let ordinary = ["hero", "enemy", "archive", "mine"];
    let mut words: Vec<&str> = ids.map(|id| id.bare()).filter(|id| !ordinary.contains(id)).collect();
    words.extend(content.game().stat_names().map(|stat| &**stat).filter(|stat| *stat != "def"));
    words.extend([
        "portal",
        "shaman",
        "labyrinth",
        "chest",
        "lantern",
        "weapon",
        "armour",
        "amulet",
        "delver",
        "dungeon",
    ]);
    assert_no_engine_source_has(&words);
}

#[test]
fn the_engine_has_no_word_of_the_other_games() {
    // These games also name things by words that any engine or any English has.
    let common = "hero def child present cave high_pass search level camera handler hound charge documents sight";
    for game in OTHER_GAMES {
        let rules = crate::other_games::load(game).rules.unwrap();
        let content = rules.content();
        let kinds = [Kind::Actors, Kind::Items, Kind::Levels, Kind::Quests];
        let ids = kinds.into_iter().flat_map(|kind| content.ids(kind)).map(|id| id.bare());
        let own = [game, "christmas", "mission", "missions", "stealth", "battle", "uniform", "presents", "victor"];
        let words = ids.chain(content.game().stat_names().map(|stat| &**stat)).chain(own);
        assert_no_engine_source_has(&words.filter(|word| common.split(' ').all(|it| it != *word)).collect::<Vec<_>>());
    }
}

fn assert_no_engine_source_has(words: &[&str]) {
    let sources = files_under(&repository().join("engine"))
        .into_iter()
        .filter(|path| path.extension().is_some_and(|it| it == "rs") && !path.iter().any(|part| part == "tests"));
    let mut checked = 0;
    for path in sources {
        // The manual's guide is not the base game's.
        let text = fs::read_to_string(&path).unwrap().to_lowercase().replace("docs/guide/", "");
        let found = text
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .flat_map(|word| word.split('_').chain([word]))
            .find(|word| words.contains(word));
        assert_eq!(found, None, "{}", path.display());
        checked += 1;
    }
    assert!(checked > 50);
}

#[test]
fn the_base_games_scenarios_put_each_item_trap_enemy_and_phase_into_play() {
    let load = load_with(&[]);
    let (rules, mut in_play) = (load.rules.unwrap(), HashSet::new());
    let mut look = |world: &World| {
        let level = world.level();
        for actor in level.actors() {
            in_play.insert(actor.def.to_string());
            in_play.extend(actor.phase.iter().map(|phase| format!("{} {phase}", actor.def)));
            in_play.extend(actor.stacks().map(|stack| stack.item.def.to_string()));
        }
        in_play.extend(level.props().map(|(_, prop)| prop.def.to_string()));
        in_play.extend(level.piles().flat_map(|(_, pile)| pile).map(|stack| stack.item.def.to_string()));
    };
    load.scenarios.iter().for_each(|file| _ = scenario::run_file_with_observer(file, &rules, &mut look));

    let content = rules.content();
    let traps = content.all::<PropDef>().iter().filter(|(_, prop)| prop.avoid && prop.hints.is_empty());
    let enemies = content.all::<ActorDef>().iter().filter(|(_, actor)| actor.hostile && actor.sprite.is_some());
    let phases = enemies.clone().flat_map(|(id, actor)| actor.phases.keys().map(move |phase| format!("{id} {phase}")));
    let wanted = (content.all::<ItemDef>().keys().map(ToString::to_string))
        .chain(traps.map(|(id, _)| id.to_string()))
        .chain(enemies.map(|(id, _)| id.to_string()))
        .chain(phases);
    assert_eq!(wanted.filter(|it| !in_play.contains(it)).collect::<Vec<_>>(), [""; 0]);
}

fn assert_current(path: &str, text: &str, test: &str) {
    let file = repository().join(path);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&file, text).unwrap();
    }
    let stored = fs::read_to_string(file).unwrap().replace("\r\n", "\n");
    assert!(stored == text, "{path} is out of date: run `UPDATE_DOCS=1 cargo test {test}`");
}

#[test]
fn the_script_reference_is_current() {
    assert_current("docs/reference/script-api.md", &delvers_world::api_reference(), "script_reference");
}

#[test]
fn the_stored_schemas_are_current() {
    for (path, schema) in [
        ("engine/content/schemas/definitions.json", delvers_content::derive_definitions_schema()),
        ("engine/content/schemas/manifest.json", delvers_content::derive_manifest_schema()),
        ("tools/workbench/schemas/scenario.json", delvers_workbench::scenario::derive_schema()),
    ] {
        assert_current(path, &format!("{schema:#}\n"), "stored_schemas");
    }
}

/// `cargo install --git` looks at every manifest, and asks which is meant if two have a program.
#[test]
fn only_the_root_package_has_a_program() {
    let has_program = |manifest: &&PathBuf| {
        fs::read_to_string(manifest).unwrap().contains("[[bin]]") || manifest.with_file_name("src/main.rs").exists()
    };
    let files = sources_under(repository());
    let programs: Vec<_> = files.iter().filter(|path| path.ends_with("Cargo.toml")).filter(has_program).collect();
    assert_eq!(programs, [&repository().join("Cargo.toml")]);
}

/// Leaves out hidden folders, build output, and the frozen files of past releases.
fn sources_under(folder: &Path) -> Vec<PathBuf> {
    let is_source = |path: &PathBuf| {
        let name = path.file_name().unwrap().to_string_lossy();
        !(name.starts_with('.')
            || ["target", "released", "node_modules"].contains(&&*name)
            || path.join("CACHEDIR.TAG").exists())
    };
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(is_source);
    paths.flat_map(|path| if path.is_dir() { sources_under(&path) } else { vec![path] }).collect()
}

#[test]
fn each_link_in_the_docs_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let kept = heading.trim_start_matches('#').trim().chars().filter(|c| c.is_alphanumeric() || " -_".contains(*c));
        kept.collect::<String>().to_lowercase().replace(' ', "-")
    };
    let prose = |page: &Path| fs::read_to_string(page).unwrap().split("```").step_by(2).collect::<String>();
    let (mut followed, mut broken) = (0, Vec::new());
    for page in sources_under(repository()).iter().filter(|path| path.extension().is_some_and(|it| it == "md")) {
        let text = prose(page);
        for link in text.split("](").skip(1).filter_map(|rest| rest.split(')').next()).filter(|it| !it.contains("://"))
        {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || prose(&target).lines().any(|line| line.starts_with('#') && anchor(line) == heading);
            followed += 1;
            if !target.exists() || !(heading.is_empty() || has_heading()) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(followed > 0 && broken.is_empty(), "{broken:#?}");
}

#[test]
fn each_of_the_base_games_reactions_is_expected_by_a_scenario() {
    let rules = base_rules();
    let files = files_under(&repository().join("base_game/tests"));
    let text: String = files.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect();
    // `delvers test` checks that each reaction that is named after `reacted:` does happen.
    let lists = text.lines().filter_map(|line| line.split(" #").next()?.split_once("reacted:")).map(|(_, rest)| rest);
    let expected: HashSet<&str> =
        lists.flat_map(|list| list.split(|it: char| !it.is_alphanumeric() && it != '_')).collect();
    let reactions = rules.content().all::<delvers_content::defs::ReactionDef>().keys().map(|id| id.id().bare());
    assert_eq!(reactions.filter(|id| !expected.contains(id)).collect::<Vec<_>>(), [""; 0]);
}
