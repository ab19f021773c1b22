//! The inspector: a creature's state and memory, or a cell's ground, and where each field of its definition is set.

use super::super::App;
use delvers_content::{
    Content,
    defs::{Kind, Tone},
};
use delvers_grid::Pos;
use delvers_paint::scene::InspectorRow;
use delvers_world::{Data, World};
use serde_json::Value;

fn format_data(data: &Data) -> String {
    let joined = |parts: Vec<String>| parts.join(", ");
    match data {
        Data::Nothing => "()".into(),
        Data::Flag(flag) => flag.to_string(),
        Data::Whole(whole) => whole.to_string(),
        Data::Decimal(bits) => f64::from_bits(*bits).to_string(),
        Data::Text(text) => format!("{text:?}"),
        Data::Pos(pos) => pos.to_string(),
        Data::Actor(id) => format!("actor {id}"),
        Data::Item(item) if item.is_plain() => item.def.to_string(),
        Data::Item(item) => serde_json::json!(item).to_string().replace('"', ""),
        Data::List(items) => format!("[{}]", joined(items.iter().map(format_data).collect())),
        Data::Map(entries) => {
            format!(
                "#{{ {} }}",
                joined(entries.iter().map(|(key, it)| format!("{key}: {}", format_data(it))).collect())
            )
        }
    }
}

fn leaves<'a>(value: &'a Value, path: &str, found: &mut Vec<(String, &'a Value)>) {
    match value.as_object().filter(|fields| !fields.is_empty()) {
        Some(fields) => {
            fields.iter().for_each(|(key, it)| leaves(it, format!("{path}.{key}").trim_matches('.'), found))
        }
        None => found.push((path.into(), value)),
    }
}

impl App {
    /// Returns the inspector's rows for the creature or ground pointed at, or else the nearest enemy, or else the hero.
    pub(super) fn inspection(&self) -> Vec<InspectorRow> {
        let Some(world) = &self.world else { return Vec::new() };
        let pointed = self.cell_of_interest().and_then(|cell| world.actor_at(cell));
        let ground = self.cell_of_interest().filter(|_| pointed.is_none()).map(|cell| ground_rows(world, cell));
        if let Some(rows) = ground.filter(|rows| !rows.is_empty()) {
            return rows;
        }
        let actor = pointed.or(world.enemies_in_sight().first().copied()).unwrap_or(world.hero());
        let content = world.content();
        let state = if actor.awake { ", awake" } else { "" };
        let mut rows = vec![row(format!("{} {} at {}{state}", actor.def, actor.id, actor.at), Tone::Accent)];

        let game = content.game();
        let pools = game.pools.keys().map(|it| format!("{it} {}/{}", actor.pool(it, content), actor.stat(it, content)));
        let stats = game.stats.keys().map(|stat| format!("{stat} {}", actor.stat(stat, content)));
        rows.extend([pools.collect::<Vec<_>>(), stats.collect()].map(|it| row(it.join("  "), Tone::Bright)));
        rows.extend(actor.phase.iter().map(|phase| row(format!("phase {phase}"), Tone::Bright)));
        rows.extend(actor.effects.iter().map(|it| {
            row(format!("{} x{} for {}", it.effect, it.strength, it.rounds_left).replace(" x1 ", " "), Tone::Bright)
        }));
        let faction = content.faction_of(actor.side(content)).map(|id| format!("faction {id}  ")).unwrap_or_default();
        rows.push(row(format!("{faction}speed {}", actor.speed(content).percent()), Tone::Bright));
        let readiness = |id| row(format!("{id} ready in {}", world.rounds_until_ready(actor, id)), Tone::Bright);
        rows.extend(actor.abilities(content).into_iter().map(readiness));
        let copies = actor.stacks().filter(|stack| !stack.item.is_plain());
        rows.extend(copies.map(|it| row(format_data(&Data::Item(it.item.clone())), Tone::Bright)));

        rows.push(row(if actor.memory().is_empty() { "Remembers nothing" } else { "Remembers" }.into(), Tone::Accent));
        rows.extend(
            actor.memory().iter().map(|(key, data)| row(format!("{key}: {}", format_data(data)), Tone::Bright)),
        );

        rows.extend(definition_rows(content, Kind::Actors, actor.def.as_str()));
        rows
    }
}

fn row(text: String, tone: Tone) -> InspectorRow {
    InspectorRow { text, origin: String::new(), tone }
}

/// Returns the rows for the fields and the terrain on a cell.
fn ground_rows(world: &World, cell: Pos) -> Vec<InspectorRow> {
    let fields =
        world.fields_at(cell).map(|(id, _, amount)| (Kind::Fields, id.as_str(), format!("{id} {amount} at {cell}")));
    let terrain = world.terrain_at(cell).map(|id| (Kind::Terrains, id.as_str(), format!("{id} at {cell}")));
    let rows =
        |(kind, id, title)| [row(title, Tone::Accent)].into_iter().chain(definition_rows(world.content(), kind, id));
    fields.chain(terrain).flat_map(rows).collect()
}

/// Returns each field of a definition, with the places that set it.
fn definition_rows(content: &Content, kind: Kind, id: &str) -> Vec<InspectorRow> {
    let Ok(shown) = content.show(kind, id) else { return Vec::new() };
    let mut fields = Vec::new();
    leaves(&shown.value, "", &mut fields);
    let mut rows = vec![row("Definition".into(), Tone::Accent)];
    rows.extend(fields.into_iter().map(|(path, value)| {
        let places = shown.origins.get(&path).into_iter().flatten();
        let places = places.map(|it| format!("{}:{}", it.file.rsplit(['/', '\\']).next().unwrap_or(""), it.line));
        let value = value.as_str().map_or_else(|| value.to_string().replace('"', ""), String::from);
        InspectorRow {
            text: format!("{path}: {value}"),
            origin: places.collect::<Vec<_>>().join(" → "),
            tone: Tone::Normal,
        }
    }));
    rows
}
