//! Promises about the project itself.

use crate::support::*;
use delvers_content::defs::{ActorDef, ItemDef, LevelDef};
use std::fs;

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
fn the_script_reference_is_current() {
    let (path, reference) = (repository().join("docs/script-api.md"), delvers_world::api_reference());
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&path, &reference).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap().replace("\r\n", "\n") == reference,
        "run `UPDATE_DOCS=1 cargo test script_reference`"
    );
}
