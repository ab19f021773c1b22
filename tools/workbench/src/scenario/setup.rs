//! Reading a scenario's file, and the start of a run that it describes.

use delvers_content::{
    Content, Diagnostic, Diagnostics, Document, Id, ModId, Name, Placed, Ref, check_map,
    defs::{Definition, FixedMap, ItemDef, Legend, LevelDef, Param, Params},
    suggest,
};
use delvers_world::{Data, HeroSetup, ProfileMemory, Start};
use indexmap::IndexMap;
use serde::Deserialize;

#[derive(Deserialize)]
struct Written {
    name: Option<String>,
    #[serde(default)]
    seed: u64,
    level: Option<Ref<LevelDef>>,
    map: Option<FixedMap>,
    #[serde(default)]
    legend: Legend,
    /// Its keys include the game's pools, so it is read by hand.
    #[serde(default)]
    hero: IndexMap<String, Param>,
    #[serde(default)]
    remember: Memories,
    #[serde(default)]
    steps: Vec<Placed<Param>>,
}

/// What scripts are to find in `run()` and `profile()`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Memories {
    run: Params,
    profile: Params,
}

pub struct Scenario {
    pub name: Option<String>,
    pub start: Start,
    pub(super) steps: Vec<Placed<Param>>,
}

impl Scenario {
    /// Bare ids in it belong to the mod `home`.
    pub fn read(document: &Document, home: &ModId, content: &Content) -> Result<Self, Diagnostics> {
        let Written { name, seed, level, map, legend, hero: fields, remember, steps } = document.read(Some(content))?;
        let mut faults: Diagnostics =
            map.iter().flat_map(|map| check_map(map, &legend, document.place_of(&["map"]))).collect();
        let mut hero = HeroSetup::default();
        for (field, value) in &fields {
            let set = set_up(&mut hero, field, value, home, content);
            faults.keep(set.map_err(|wrong| Diagnostic::error(document.place_of(&["hero", field]), wrong)));
        }
        let level = level.or_else(|| content.game().scenario_level.clone().filter(|_| map.is_some()));
        let kept = |(key, value): (&Name, &Param)| (Id::within(home.as_str(), key).to_string(), Data::from(value));
        let (run_memory, mut profile) = (remember.run.iter().map(kept).collect(), ProfileMemory::default());
        remember.profile.iter().map(kept).for_each(|(key, value)| profile.remember(key, value));
        if faults.has_errors() {
            Err(faults)
        } else {
            Ok(Self {
                name,
                start: Start {
                    seed,
                    level,
                    map: map.map(|map| (map, legend)),
                    hero,
                    run_memory,
                    profile,
                    player: None,
                },
                steps,
            })
        }
    }
}

/// A bare id is sought in the scenario's own mod, and then in the game.
pub(super) fn find<T: Definition>(text: &str, home: &ModId, content: &Content) -> Result<Ref<T>, String> {
    content.find(text, home.as_str()).or_else(|wrong| content.find(text, content.game_id().as_str()).map_err(|_| wrong))
}

fn set_up(hero: &mut HeroSetup, field: &str, value: &Param, home: &ModId, content: &Content) -> Result<(), String> {
    let game = content.game();
    let number = |value: &Param, least: i64| match value {
        Param::Whole(number) if *number >= least => Ok(*number),
        Param::Whole(number) => Err(format!("{number} is too low for `{field}`; the least is {least}")),
        _ => Err(format!("`{field}` takes whole numbers, without quotes")),
    };
    match (field, value) {
        (_, Param::Nothing) => {}
        ("stats", Param::Map(stats)) => {
            for (stat, value) in stats {
                if !game.stat_names().any(|known| known == stat) {
                    return Err(format!(
                        "the game has no stat `{stat}`; {}",
                        suggest(stat, game.stat_names().map(|name| &**name))
                    ));
                }
                hero.stats.push((stat.clone(), number(value, i64::MIN)?));
            }
        }
        ("items", Param::Map(items)) => {
            for (item, count) in items {
                hero.items.push((find(item, home, content)?, number(count, 0)?));
            }
        }
        ("equip", Param::List(items)) => items.iter().try_for_each(|item| set_up(hero, field, item, home, content))?,
        ("equip", Param::Text(text)) => {
            let item: Ref<ItemDef> = find(text, home, content)?;
            content[&item]
                .slot
                .as_ref()
                .ok_or(format!("`{item}` has no slot, so it cannot be equipped; list it under `items`"))?;
            hero.equip.push(item);
        }
        ("stats" | "items", _) => return Err(format!("`{field}` takes a map, as in `{{ name: 2 }}`")),
        ("equip", _) => return Err("`equip` takes a list of items".into()),
        _ => {
            let known = game.pools.keys().map(|pool| &**pool).chain(["stats", "items", "equip"]);
            let (pool, def) = game
                .pools
                .get_key_value(field)
                .ok_or_else(|| format!("the hero has no `{field}`; {}", suggest(field, known)))?;
            hero.pools.push((pool.clone(), number(value, def.vital.into())?));
        }
    }
    Ok(())
}
