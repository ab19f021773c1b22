//! Saving the current state of a run as a scenario.

use super::Scenario;
use crate::portable_file_name;
use delvers_content::{Content, Document, ModId, defs::ItemDef};
use delvers_grid::{Cell, Pos, Rect};
use delvers_view::App;
use delvers_world::{Actor, ActorSetup, Command, Data, Item, World};
use indexmap::IndexMap;
use serde_json::{Map, Value, json};
use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

const PREAMBLE: &str = "\
# Written from a run in progress. Change the steps to what should happen.
# Not carried over: the dice, marked cells, open prompts, what the level and its props remember, memories that hold
# cells, actors or items, all but one item of each pile, a doorway that something stands in, alertness, cooldowns,
# changed factions, the memories of items, the affixes of items on the floor, and objectives that are part done or failed.
";

/// Writes the run as a new scenario file in `folder`, named after `name`. Also shows the outcome in the console.
pub fn write_current_run(app: &mut App, name: &str, folder: &Path) -> Result<Vec<String>, String> {
    let written = write_new_file(app.world().ok_or("no run is in progress")?, name, folder);
    let outcome = written.map(|path| vec![format!("wrote {}", path.display())]);
    let outcome = outcome.map_err(|error| format!("{} cannot be written: {error}", folder.display()));
    app.print_to_console(outcome.clone());
    outcome
}

/// Returns the run as a scenario: a name for its file that is not taken, and its text.
pub fn scenario_of(world: &World, name: &str, is_taken: impl Fn(&str) -> bool) -> (String, String) {
    let default_name = format!("{} on turn {}", world.level().id().id().bare(), world.turn());
    let name = Some(name.trim().trim_end_matches(".yaml")).filter(|name| !name.is_empty()).unwrap_or(&default_name);
    let stem: String = crate::id_from_name(name).map_or("scenario".into(), |id| id.as_str().chars().take(40).collect());
    let mut file_names = (1..).map(|number| {
        let suffix = if number > 1 { format!("_{number}") } else { String::new() };
        portable_file_name(&format!("{stem}{suffix}.yaml"))
    });
    (file_names.find(|it| !is_taken(it)).unwrap_or_default(), capture(world, name))
}

fn write_new_file(world: &World, name: &str, folder: &Path) -> io::Result<PathBuf> {
    let (file_name, text) = scenario_of(world, name, |it| folder.join(it).exists());
    let path = folder.join(file_name);
    fs::create_dir_all(folder)?;
    File::create_new(&path)?.write_all(text.as_bytes()).map(|()| path)
}

/// Converts script data to JSON. Returns `None` if a scenario cannot express it.
fn data_to_json(data: &Data) -> Option<Value> {
    Some(match data {
        Data::Flag(flag) => json!(flag),
        Data::Whole(whole) if whole.unsigned_abs() <= delvers_content::limits::NUMBER as u64 => json!(whole),
        Data::Decimal(bits) if f64::from_bits(*bits).is_finite() => json!(f64::from_bits(*bits)),
        Data::Text(text) => json!(text),
        Data::List(items) => items.iter().map(data_to_json).collect::<Option<_>>()?,
        Data::Map(entries) => {
            entries.iter().map(|(key, it)| Some((key.clone(), data_to_json(it)?))).collect::<Option<_>>()?
        }
        _ => return None,
    })
}

fn copy_to_json(item: &Item, count: i64, content: &Content) -> Value {
    if item.is_plain() {
        return json!(item.def);
    }
    let (affixes, level) = (item.affixes(content).collect::<Vec<_>>(), Some(item.level()).filter(|&it| it != 0));
    let count = Some(count).filter(|&it| it != 1);
    without_empties(
        json!({ "id": item.def, "affixes": affixes, "level": level, "charges": item.charges(content), "count": count }),
    )
    .into()
}

fn memories(memory: &BTreeMap<String, Data>) -> Value {
    memory.iter().filter_map(|(key, data)| Some((key.clone(), data_to_json(data)?))).collect()
}

fn without_empties(fields: Value) -> Map<String, Value> {
    let mut fields = fields.as_object().cloned().unwrap_or_default();
    fields.retain(|_, it| !it.is_null() && *it != json!({}) && *it != json!([]));
    fields
}

/// Returns the scenario fields in which `actor` differs from a newly spawned one.
fn changed_fields(actor: &Actor, content: &Content) -> Map<String, Value> {
    let (game, def) = (content.game(), &content[&actor.def]);
    let spent = game.pools.keys().filter(|pool| actor.pool(pool, content) != actor.stat(pool, content));
    let mut fields: Map<_, _> = spent.map(|pool| (pool.to_string(), actor.pool(pool, content).into())).collect();
    let gained =
        |stat: &str| actor.base_stat(stat, content) - actor.phase_def(content).map_or(0, |it| it.stats.get(stat));
    let changed = game.stat_names().filter(|stat| gained(stat) != def.stats.get(stat));
    fields.extend(without_empties(json!({
        "stats": changed.map(|stat| (stat.to_string(), actor.base_stat(stat, content))).collect::<Value>(),
        "effects": actor.effects.iter().map(|it| (it.effect.to_string(), it.rounds_left)).collect::<Value>(),
        "remember": memories(actor.memory()),
    })));
    fields
}

/// Formats `value` as one line of flow-style YAML, with quotes only where needed.
fn flow_yaml(value: &Value) -> String {
    let list = |parts: Vec<String>| parts.join(", ");
    match value {
        Value::Array(items) => format!("[{}]", list(items.iter().map(flow_yaml).collect())),
        Value::Object(fields) if !fields.is_empty() => {
            format!(
                "{{ {} }}",
                list(fields.iter().map(|(key, it)| format!("{}: {}", flow_yaml(&json!(key)), flow_yaml(it))).collect())
            )
        }
        Value::String(text) if is_plain(text) => text.clone(),
        other => other.to_string(),
    }
}

fn is_plain(text: &str) -> bool {
    let is_word =
        text.starts_with(char::is_alphabetic) && text.chars().all(|it| it.is_alphanumeric() || "_:".contains(it));
    is_word && !text.ends_with(':') && !["true", "false", "null"].contains(&&*text.to_lowercase())
}

fn block(title: &str, fields: &Map<String, Value>) -> String {
    let lines: String =
        fields.iter().map(|(key, value)| format!("  {}: {}\n", flow_yaml(&json!(key)), flow_yaml(value))).collect();
    if fields.is_empty() { String::new() } else { format!("{title}:\n{lines}") }
}

fn capture(world: &World, name: &str) -> String {
    let (level, content, hero) = (world.level(), world.content(), world.hero());
    let mut spare = ('a'..='z').chain('A'..='Z').chain('α'..='ω').chain('\u{4e00}'..);
    let (mut letters, mut legend, mut cast) = (IndexMap::new(), Map::new(), Map::new());
    let mut symbol = |pos: Pos| {
        let (actor, prop, item) =
            (world.actor_at(pos).filter(|it| it.at == pos), level.prop_at(pos), level.items_at(pos).last());
        let mark = json!({ "actor": actor.map(|it| &it.def), "prop": prop.map(|it| &it.def), "item": item.map(|it| &it.item.def) });
        let mut mark = without_empties(mark);
        let terrain = world.terrain_at(pos).map(|terrain| json!(terrain));
        mark.extend(terrain.clone().map(|terrain| ("terrain".to_owned(), terrain)));
        if !mark.is_empty() && level.layout().cell(pos) == Cell::Doorway {
            mark.insert("doorway".into(), true.into());
        }
        let mut state = actor.map(|actor| changed_fields(actor, content)).unwrap_or_default();
        // Record `awake` for actors in the hero's room too, since the hero's arrival would wake them.
        let is_near =
            level.layout().room_at(pos).is_some_and(|room| level.layout().rooms_touched(hero.at).contains(&room));
        state.extend(actor.filter(|it| it.awake || is_near).map(|it| ("awake".to_owned(), it.awake.into())));
        match level.layout().cell(pos) {
            _ if pos == hero.at => {
                legend.extend(terrain.map(|terrain| ("@".to_owned(), json!({ "terrain": terrain }))));
                '@'
            }
            Cell::Wall => '#',
            _ if !mark.is_empty() => *letters.entry(json!([mark, state]).to_string()).or_insert_with(|| {
                let letter = spare.next().unwrap_or_default();
                let short = mark.get("actor").filter(|_| mark.len() == 1).cloned();
                legend.insert(letter.into(), short.unwrap_or(mark.into()));
                cast.extend((!state.is_empty()).then(|| (letter.into(), state.into())));
                letter
            }),
            Cell::Doorway => '+',
            _ => '.',
        }
    };
    let bounds = Rect::bounding(level.layout().open_cells()).unwrap_or_default().grown(1);
    let row = |y| (bounds.x..bounds.right()).map(|x| symbol(Pos::new(x, y))).collect::<String>();
    let map: String = (bounds.y..bounds.bottom()).map(row).map(|row| format!("  {row}\n")).collect();

    let (kit, mut own) = (ActorSetup::like(hero, content), changed_fields(hero, content));
    own.insert("items".into(), kit.items.iter().map(|(item, count)| (item.to_string(), *count)).collect());
    own.insert("equip".into(), kit.equip.iter().map(|item| copy_to_json(item, 1, content)).collect());
    own.extend(without_empties(json!({ "gear": kit.copies.iter().map(|(item, count)| copy_to_json(item, *count, content)).collect::<Value>() })));
    let disguised =
        content.all::<ItemDef>().iter().filter(|(id, def)| def.unidentified.is_some() && world.is_identified(id));
    let identified: Vec<_> = disguised.map(|(id, _)| id).collect();
    let mut options = without_empties(json!(world.options_in_play()));
    options.retain(|id, _| content.options().find(id, "").is_ok());
    let mut goals = without_empties(crate::observe::quests(world));
    goals.retain(|_, state| state == "active" || state == "done");
    let dose = |(pos, amount): (Pos, u16)| json!([pos.x - bounds.x, pos.y - bounds.y, amount]);
    let fields = level.fields().iter().map(|it| (it.def.to_string(), it.amounts.iter().map(dose).collect()));
    let setup = [
        format!("{PREAMBLE}name: {}\nseed: {}\nlevel: {}\nmap: |\n{map}", json!(name), world.seed(), level.id()),
        block("legend", &legend),
        block("fields", &fields.collect()),
        block("cast", &cast),
        block("hero", &own),
        block("quests", &goals),
        block("options", &options),
        if identified.is_empty() { String::new() } else { format!("identified: {}\n", flow_yaml(&json!(identified))) },
        block("remember", &without_empties(json!({ "run": memories(world.run_memory()) }))),
    ];
    let setup = setup.concat();
    let expected = after_a_wait(&setup, world).unwrap_or_else(|| json!({ "hero": "alive" }));
    format!("{setup}steps:\n  - wait\n  - expect: {}\n", flow_yaml(&expected))
}

/// Plays `setup` for one `wait`, and returns the hero's position and health as an expectation.
fn after_a_wait(setup: &str, world: &World) -> Option<Value> {
    let (content, home): (_, ModId) = (world.content(), world.content().game_id());
    let documents = Document::parse_all(&home, "", setup.as_bytes()).ok()?;
    let mut played =
        World::start(world.rules().clone(), &Scenario::read(documents.first()?, &home, content).ok()?.start);
    played.play(&Command::Wait).ok()?;
    let (hero, vital) = (played.hero(), content.game().vital_pool().to_string());
    Some(json!({ "hero": { "at": hero.at, vital: hero.health(content) } }))
}
