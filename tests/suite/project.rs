//! Promises about the project itself.

use crate::support::*;
use delvers_content::defs::{ActorDef, ItemDef, Kind, LevelDef, PropDef};
use std::{collections::HashSet, fs};

#[test]
fn the_engine_has_no_word_of_the_base_game() {
    let rules = base_rules();
    let content = rules.content();
    let ids = (content.all::<ActorDef>().keys().map(|id| id.id()))
        .chain(content.all::<ItemDef>().keys().map(|id| id.id()))
        .chain(content.all::<LevelDef>().keys().map(|id| id.id()));
    let mut words: Vec<&str> = ids.map(|id| id.bare()).filter(|id| !["hero", "enemy"].contains(id)).collect();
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
        let text = fs::read_to_string(&path).unwrap().to_lowercase();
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
fn the_base_game_has_all_its_parts_and_a_scenario_for_each() {
    let rules = base_rules();
    let (content, tests) = (rules.content(), files_under(&repository().join("base_game/tests")));
    let scenarios: String = tests.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    let named: HashSet<&str> = scenarios.split(|c: char| !c.is_alphanumeric() && c != '_').collect();

    let items = content.all::<ItemDef>();
    let traps: Vec<_> = content
        .all::<PropDef>()
        .iter()
        .filter(|(_, prop)| prop.avoid && prop.hints.is_empty())
        .map(|(id, _)| id.id())
        .collect();
    let enemies = content.all::<ActorDef>().iter().filter(|(_, actor)| actor.hostile && actor.sprite.is_some());
    let bosses: Vec<&ActorDef> =
        enemies.clone().map(|(_, actor)| &**actor).filter(|actor| actor.traits.contains_key("base:boss")).collect();
    assert!(items.len() >= 60 && traps.len() >= 8 && content.levels_in_order().count() == 11);
    assert_eq!(bosses.iter().map(|boss| boss.phases.len()).collect::<Vec<_>>(), [3; 4]);
    assert_eq!(bosses.iter().map(|boss| &boss.behaviour).collect::<HashSet<_>>().len(), 4);

    let ids = items.keys().map(|id| id.id()).chain(traps).chain(enemies.map(|(id, _)| id.id())).map(|id| id.bare());
    let phases = bosses.iter().flat_map(|boss| boss.phases.keys()).map(|phase| &**phase);
    assert_eq!(ids.chain(phases).filter(|name| !named.contains(name)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_script_reference_is_current() {
    let (path, reference) = (repository().join("docs/reference/script-api.md"), delvers_world::api_reference());
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&path, &reference).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap().replace("\r\n", "\n") == reference,
        "run `UPDATE_DOCS=1 cargo test script_reference`"
    );
}

/// `cargo install --git` looks at every manifest, and asks which is meant if two have a program.
#[test]
fn only_the_root_package_has_a_program() {
    let listed = std::process::Command::new("git").args(["ls-files", "*Cargo.toml"]).current_dir(repository()).output();
    let Some(listed) = listed.ok().filter(|it| !it.stdout.is_empty()) else { return };
    let has_program = |manifest: &&str| {
        let path = repository().join(manifest);
        std::fs::read_to_string(&path).unwrap().contains("[[bin]]") || path.with_file_name("src/main.rs").exists()
    };
    let listed = String::from_utf8(listed.stdout).unwrap();
    assert_eq!(listed.lines().filter(has_program).collect::<Vec<_>>(), ["Cargo.toml"]);
}
