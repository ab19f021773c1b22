//! Parsing a scenario file into its steps and the start of a run.

use super::params::plain_text;
use delvers_content::{
    Content, Diagnostic, Diagnostics, Document, Id, ModId, Placed, Ref, check_map,
    defs::{
        DeedDef, Definition, FieldDef, FixedMap, Goal, ItemDef, Legend, LevelDef, Param, Params, VariantDef, Within,
    },
    suggest,
};
use delvers_grid::Pos;
use delvers_world::{ActorOverride, Data, Dated, Item, ProfileMemory, Start};
use indexmap::IndexMap;
use serde::Deserialize;
use std::{collections::BTreeMap, sync::LazyLock};

/// A setup, some commands, and what must then be true.
#[derive(Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
struct Written {
    /// The scenario's name. The default is the file's path.
    name: Option<String>,
    /// The seed for random rolls, and for the level if it is generated.
    #[serde(default)]
    seed: u64,
    /// With a map, the level whose scripts and theme apply. Without one, the level to play.
    level: Option<Ref<LevelDef>>,
    /// `#` is wall, `.` floor, `+` a doorway and `@` the hero.
    map: Option<FixedMap>,
    /// What each other letter on the map stands for.
    #[serde(default)]
    legend: Legend,
    /// The hero's starting state. Any of: a pool's current value, `stats`, `items`, `gear`, `equip`, `effects` and `remember`.
    #[serde(default)]
    hero: Fields,
    /// The starting state of the actors with each letter. It takes the same fields as `hero`, and `awake`.
    #[serde(default)]
    cast: IndexMap<char, Fields>,
    /// The fields on the map at the start: for each, a list of `[x, y, amount]`.
    #[serde(default)]
    fields: IndexMap<Ref<FieldDef>, Vec<[Within<0, 10_000>; 3]>>,
    /// The starting values of script memory.
    #[serde(default)]
    remember: Memories,
    /// Values for the mods' options, by name.
    #[serde(default)]
    options: IndexMap<String, Verbatim>,
    /// The items with a disguise that the hero knows already.
    #[serde(default)]
    identified: Vec<Ref<ItemDef>>,
    /// The variants of the level.
    #[serde(default)]
    variants: Vec<Ref<VariantDef>>,
    /// The deeds that the profile has earned.
    #[serde(default)]
    earned: Vec<Ref<DeedDef>>,
    /// Makes this a dated run, as in `2031-01-31`. The seed stays the scenario's.
    date: Option<String>,
    /// Quests, and objectives as `quest.objective`, that are `active` or `done` from the start.
    #[serde(default)]
    quests: IndexMap<Goal, Stage>,
    /// The steps, in order. Each is a command, `expect: { ... }`, `refused: COMMAND`, `repeat: N COMMAND`,
    /// `exhaust: COMMAND` or `walk: X Y`.
    #[serde(default)]
    steps: Vec<Placed<Verbatim>>,
}

#[derive(PartialEq, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum Stage {
    Active,
    Done,
}

/// An actor's starting state. Its keys include the game's pools, so it is parsed by hand.
type Fields = IndexMap<String, Param>;

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default)]
struct Memories {
    /// The starting values of `run()`, by key.
    run: Params,
    /// The starting values of `profile()`, by key.
    profile: Params,
}

/// The plain schema of a scenario's file. It is stored, as [`delvers_content::DEFINITIONS_SCHEMA`] is.
pub static SCHEMA: LazyLock<serde_json::Value> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../schemas/scenario.json")).expect("a test writes the stored schemas")
});

#[cfg(feature = "schemars")]
pub fn derive_schema() -> serde_json::Value {
    delvers_content::derive_schema::<Written>()
}

/// A parsed scenario.
pub struct Scenario {
    pub name: Option<String>,
    pub start: Start,
    pub(super) steps: Vec<Placed<Verbatim>>,
}

impl Scenario {
    /// Parses a scenario. Its bare ids belong to the mod `home`.
    pub fn read(document: &Document, home: &ModId, content: &Content) -> Result<Self, Diagnostics> {
        let Written {
            name,
            seed,
            level,
            map,
            legend,
            hero,
            cast,
            fields,
            remember,
            options,
            identified,
            variants,
            earned,
            date,
            quests,
            steps,
        } = document.read(Some(content))?;
        let mut faults: Diagnostics =
            map.iter().flat_map(|map| check_map(map, &legend, document.place_of(&["map"]))).collect();
        let cells_of = |letter: char| map.iter().flat_map(FixedMap::marks).filter(move |&(mark, _)| mark == letter);
        for &letter in cast
            .keys()
            .filter(|it| cells_of(**it).next().is_none() || legend.get(*it).is_none_or(|it| it.actor.is_none()))
        {
            let place = document.place_of(&["cast", &letter.to_string()]);
            faults.push(Diagnostic::error(place, format!("no actor on the map has the letter `{letter}`")));
        }
        let mut read_member = |path: &[&str], fields: &Fields| {
            let mut member = ActorOverride::default();
            for (field, value) in fields {
                let set = set_up(&mut member, field, value, home, content);
                faults.keep(
                    set.map_err(|message| Diagnostic::error(document.place_of(&[path, &[field]].concat()), message)),
                );
            }
            member
        };
        let mut own = read_member(&["hero"], &hero);
        let hero = std::mem::take(&mut own.setup);
        let mut members = Vec::new();
        for (&letter, fields) in &cast {
            let member = read_member(&["cast", &letter.to_string()], fields);
            members.extend(cells_of(letter).map(|(_, at)| ActorOverride { at: Some(at), ..member.clone() }));
        }
        members.extend((!own.effects.is_empty() || !own.memory.is_empty()).then_some(own));

        let read_option = |(name, Verbatim(value)): (&String, &Verbatim)| {
            let option = content.options().find(name, home.as_str());
            let read = option.and_then(|it| Ok((it.id.clone(), it.parse(&plain_text(value))?)));
            faults.keep(read.map_err(|message| Diagnostic::error(document.place_of(&["options", name]), message)))
        };
        let options = options.iter().filter_map(read_option).collect();
        let not_a_date = |_| {
            Diagnostic::error(document.place_of(&["date"]), "this is no date").with_help("write it as `2031-01-31`")
        };
        let date = date.and_then(|text| faults.keep(text.parse().map_err(not_a_date)));
        let level = level.or_else(|| content.game().scenario_level.clone().filter(|_| map.is_some()));
        let (run_memory, mut profile) = (to_memory(&remember.run, home), ProfileMemory::default());
        to_memory(&remember.profile, home).into_iter().for_each(|(key, value)| profile.remember(key, value));
        let map = map.map(|map| (map, legend));
        let [active_goals, done_goals] = [Stage::Active, Stage::Done]
            .map(|wanted| quests.iter().filter(|(_, stage)| **stage == wanted).map(|(goal, _)| goal.clone()).collect());
        let doses =
            fields.iter().flat_map(|(field, doses)| doses.iter().map(move |dose| (field, dose.map(Within::get))));
        let start = Start {
            fields: doses.map(|(field, [x, y, amount])| (Pos::new(x, y), field.clone(), amount as u16)).collect(),
            active_goals,
            done_goals,
            seed,
            level,
            map,
            hero,
            cast: members,
            run_memory,
            profile,
            player: None,
            variants,
            deeds: earned.into_iter().map(|deed| (deed, i64::MAX)).collect(),
            dated: date.map(Dated::first_try),
            options,
            identified,
        };
        if faults.has_errors() { Err(faults) } else { Ok(Self { name, start, steps }) }
    }
}

fn to_memory(memories: &Params, home: &ModId) -> BTreeMap<String, Data> {
    memories.iter().map(|(key, value)| (Id::within(home.as_str(), key).to_string(), Data::from(value))).collect()
}

/// Resolves an id. A bare id is looked up in the scenario's own mod, and then in the game.
pub(super) fn find<T: Definition>(text: &str, home: &ModId, content: &Content) -> Result<Ref<T>, String> {
    content
        .find(text, home.as_str())
        .or_else(|message| content.find(text, content.game_id().as_str()).map_err(|_| message))
}

/// Reads an item's id, or a copy as in `{ id: wand, affixes: [keen], level: 1, charges: 2, count: 1 }`.
fn read_copy(written: &Param, home: &ModId, content: &Content) -> Result<(Item, i64), String> {
    const FIELDS: [&str; 5] = ["id", "affixes", "level", "charges", "count"];
    let Param::Map(fields) = written else { return Ok((find(&plain_text(written), home, content)?.into(), 1)) };
    let id = fields.get("id").ok_or("a copy needs an `id`, as in `{ id: wand, charges: 2 }`")?;
    let (mut item, mut count) = read_copy(&Param::Text(plain_text(id).into()), home, content)?;
    for (field, value) in fields {
        match (&**field, value) {
            ("id", _) => {}
            ("affixes", Param::List(affixes)) => {
                affixes.iter().try_for_each(|id| item.add_affix(&find(&plain_text(id), home, content)?, content))?
            }
            ("affixes", _) => item.add_affix(&find(&plain_text(value), home, content)?, content)?,
            ("charges", _) if item.charges(content).is_none() => {
                return Err(format!("`{}` has no `charges`", item.def));
            }
            ("charges", &Param::Whole(charges)) => item.set_charges(charges, content),
            ("level", &Param::Whole(level)) => item.set_level(level),
            ("count", &Param::Whole(number @ 1..)) => count = number,
            ("charges" | "level" | "count", _) => return Err(format!("`{field}` takes a whole number")),
            _ => return Err(format!("a copy has no `{field}`; {}", suggest(field, FIELDS))),
        }
    }
    Ok((item, count))
}

fn set_up(
    member: &mut ActorOverride,
    field: &str,
    value: &Param,
    home: &ModId,
    content: &Content,
) -> Result<(), String> {
    let (game, hero) = (content.game(), &mut member.setup);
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
        ("equip", Param::List(items)) => {
            items.iter().try_for_each(|item| set_up(member, field, item, home, content))?
        }
        ("gear", Param::List(copies)) => {
            copies.iter().try_for_each(|copy| read_copy(copy, home, content).map(|copy| hero.copies.push(copy)))?
        }
        ("equip", Param::Text(_) | Param::Map(_)) => {
            let (item, _) = read_copy(value, home, content)?;
            content[&item]
                .slot
                .as_ref()
                .ok_or(format!("`{}` has no slot, so it cannot be equipped; list it under `items`", item.def))?;
            hero.equip.push(item);
        }
        ("effects", Param::Map(effects)) => {
            for (effect, rounds) in effects {
                member.effects.push((find(effect, home, content)?, number(rounds, 1)? as u32));
            }
        }
        ("remember", Param::Map(memories)) => member.memory = to_memory(memories, home),
        ("awake", Param::Flag(is_awake)) => member.awake = Some(*is_awake),
        ("stats" | "items" | "effects" | "remember", _) => {
            return Err(format!("`{field}` takes a map, as in `{{ name: 2 }}`"));
        }
        ("awake", _) => return Err("`awake` takes `true` or `false`".into()),
        ("equip" | "gear", _) => return Err(format!("`{field}` takes a list of items")),
        _ => {
            let known = game
                .pools
                .keys()
                .map(|pool| &**pool)
                .chain(["stats", "items", "gear", "equip", "effects", "remember", "awake"]);
            let (pool, def) = game
                .pools
                .get_key_value(field)
                .ok_or_else(|| format!("an actor has no `{field}`; {}", suggest(field, known)))?;
            hero.pools.push((pool.clone(), number(value, def.vital.into())?));
        }
    }
    Ok(())
}

/// A step. This type's name makes the YAML reader keep `yes` and `no` as text, since they may be a prompt's options.
#[derive(Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(inline))]
pub(super) struct Verbatim(pub Param);
