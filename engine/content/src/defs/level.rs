//! Levels, and the things that stand in them.

use super::{
    ActorDef, Color, Hints, ItemDef, MusicDef, ParamTypes, Params, Percent, RoomDef, Span, SpriteDef, Talk, ThemeDef,
    Traits, Weight, Within,
};
use crate::{Name, Ref, ScriptPath};
use delvers_grid::{Pos, TextMap};
use delvers_levelgen::{RoomsAndCorridors, Shape};
use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, de};
use std::fmt;

/// A map, drawn or generated, and what is on it.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct LevelDef {
    /// What the player calls it. By default, made from its id.
    #[serde(default)]
    pub name: String,
    /// For screens that show `{level.description}`.
    pub description: Option<String>,
    /// Its place in the descent. Never inherited.
    pub after: Option<Ref<LevelDef>>,
    /// Its tile set.
    pub theme: Option<Ref<ThemeDef>>,
    /// By default, its theme's.
    pub music: Option<Ref<MusicDef>>,
    /// Drawn as text, or the path of a Tiled map. It holds what is drawn and no more, overruling the generator.
    pub map: Option<FixedMap>,
    /// The whole map is known from the start.
    #[serde(default)]
    pub charted: bool,
    /// What each other letter on the map stands for.
    #[serde(default)]
    pub legend: Legend,
    /// How its rooms are laid out.
    pub generator: Option<Generator>,
    /// How many of `spawns` are scattered over the rooms, the first room aside.
    #[serde(default)]
    pub enemies: Within<0, 100_000>,
    /// How likely each kind of enemy is.
    #[serde(default)]
    pub spawns: IndexMap<Ref<ActorDef>, Weight>,
    /// Stands in the room furthest from the start.
    pub boss: Option<Ref<ActorDef>>,
    /// How many of each are scattered, where they cut nothing off.
    #[serde(default)]
    pub props: IndexMap<Ref<PropDef>, Span<0, 1_000>>,
    /// How many blobs of each prop spread over the rooms' floors, as terrain.
    #[serde(default)]
    pub patches: IndexMap<Ref<PropDef>, Span<0, 100>>,
    /// How many of each stand where they cut nothing off, in the first room if they can. They are not among `enemies`.
    #[serde(default)]
    pub residents: IndexMap<Ref<ActorDef>, Within<0, 100>>,
    /// Rooms that take the place of generated ones, each once at most.
    #[serde(default)]
    pub set_pieces: IndexMap<Ref<RoomDef>, Weight>,
    /// How many set pieces it gets.
    #[serde(default = "one")]
    pub set_piece_count: Span<0, 100>,
    /// A Rhai file with its hooks and rules.
    pub script: Option<ScriptPath>,
    /// Values that its script reads as `this.NAME`.
    #[serde(default)]
    pub params: Params,
    /// What its `params` hold, where their first values do not show it.
    #[serde(default)]
    pub types: ParamTypes,
    /// Ready-made scripts that it takes up, each with its parameters.
    #[serde(default)]
    pub traits: Traits,
}

fn one() -> Span<0, 100> {
    Span { least: 1, most: 1 }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Generator {
    /// How many: a number, or `[least, most]`.
    pub rooms: Span<1, 100>,
    /// The cells of a room's side.
    pub room_size: Span<2, 40>,
    /// How many rooms are joined by a corridor, and not by a doorway alone.
    pub corridor_percent: Percent,
    /// In cells.
    pub corridor_length: Span<1, 20>,
    /// How many more connections to try for, each of which makes a way round.
    pub loops: Within<0, 100>,
    /// How many cells may be bitten from each corner of a `rounded` room.
    pub rounding: Within<0, 20>,
    /// How likely each shape of room is.
    #[schemars(schema_with = "shape_weights_schema")]
    pub shapes: IndexMap<Shape, Weight>,
}

impl Default for Generator {
    fn default() -> Self {
        Self {
            rooms: Span { least: 5, most: 6 },
            room_size: Span { least: 4, most: 10 },
            corridor_percent: Within::of(50),
            corridor_length: Span { least: 2, most: 6 },
            loops: Within::of(0),
            rounding: Within::of(0),
            shapes: IndexMap::new(),
        }
    }
}

impl Generator {
    pub fn settings(&self) -> RoomsAndCorridors {
        RoomsAndCorridors {
            rooms: self.rooms.range(),
            room_size: self.room_size.range(),
            corridor_percent: self.corridor_percent.get(),
            corridor_length: self.corridor_length.range(),
            loops: self.loops.get(),
            rounding: self.rounding.get(),
            shapes: self.shapes.iter().map(|(&shape, weight)| (shape, weight.get() as u32)).collect(),
        }
    }
}

/// A map drawn as text, with one `@` for the hero.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String", inline)]
pub struct FixedMap {
    pub drawing: TextMap,
    pub start: Pos,
}

impl FixedMap {
    const HERO: char = '@';

    /// The marks that a legend must explain.
    pub fn marks(&self) -> impl Iterator<Item = (char, Pos)> {
        self.drawing.marks.iter().copied().filter(|&(mark, _)| mark != Self::HERO)
    }
}

impl TryFrom<String> for FixedMap {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        const HOW: &str =
            "write `map: |`, and under it draw with `#` wall, `.` floor, `+` doorway and one `@` for the hero";
        let drawing = TextMap::parse(&text).map_err(|cause| format!("{cause}\n{HOW}"))?;
        let starts: Vec<Pos> =
            drawing.marks.iter().filter(|(mark, _)| *mark == Self::HERO).map(|&(_, pos)| pos).collect();
        match starts[..] {
            [start] => Ok(Self { drawing, start }),
            _ => Err(format!("the map has {} `@`, and needs one\n{HOW}", starts.len())),
        }
    }
}

pub type Legend = IndexMap<char, Mark>;

/// What a letter on a map stands for: an actor's id, or any of `{ actor, prop, item }`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(remote = "Self")]
pub struct Mark {
    pub actor: Option<Ref<ActorDef>>,
    pub prop: Option<Ref<PropDef>>,
    pub item: Option<Ref<ItemDef>>,
}

impl<'de> Deserialize<'de> for Mark {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct Shorthand;
        impl<'de> de::Visitor<'de> for Shorthand {
            type Value = Mark;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an actor's id")
            }

            fn visit_newtype_struct<D: Deserializer<'de>>(self, long_form: D) -> Result<Mark, D::Error> {
                Mark::deserialize(long_form)
            }

            fn visit_some<D: Deserializer<'de>>(self, short_form: D) -> Result<Mark, D::Error> {
                Ok(Mark { actor: Some(Ref::deserialize(short_form)?), ..Mark::default() })
            }
        }
        from.deserialize_newtype_struct(crate::yaml::SHORT_OR_LONG, Shorthand)
    }
}

/// Something fixed to a cell: furniture, a trap, a way out. A cell holds one at most.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct PropDef {
    /// What the player calls it. By default, made from its id.
    #[serde(default)]
    pub name: String,
    /// As for an actor.
    pub named: Option<String>,
    /// Shown when it is examined.
    pub description: Option<String>,
    /// A sprite's id, or the path of a PNG or .piskel file.
    pub sprite: Option<Ref<SpriteDef>>,
    /// Drawn, in `color`, where there is no sprite.
    pub glyph: Option<char>,
    /// Of its glyph, as "#rrggbb".
    pub color: Option<Color>,
    /// Words for scripts to test with `has_tag`.
    #[serde(default)]
    pub tags: Vec<Name>,
    /// It cannot be walked on. Walking into it calls its `interact`.
    #[serde(default)]
    pub solid: bool,
    /// It is solid until a script clears it away, so the floor behind it counts as reachable.
    #[serde(default)]
    pub gate: bool,
    /// The hero goes there by stepping on it, or by walking into it if it is solid.
    pub leads_to: Option<Ref<LevelDef>>,
    /// The prop there to arrive beside. By default, the first that leads back.
    pub arrives_at: Option<Ref<PropDef>>,
    /// If it is solid: the prompts that walking into it may open, each with its condition.
    #[serde(default)]
    #[schemars(schema_with = "super::talk_schema")]
    pub talk: Talk,
    /// It blocks sight.
    #[serde(default)]
    pub opaque: bool,
    /// Travel and bots go round it if they can.
    #[serde(default)]
    pub avoid: bool,
    /// What it is good for, in numbers that a bot can weigh.
    #[serde(default)]
    pub hints: Hints,
    /// A Rhai file with its hooks and rules.
    pub script: Option<ScriptPath>,
    /// Values that its script reads as `this.NAME`.
    #[serde(default)]
    pub params: Params,
    /// What its `params` hold, where their first values do not show it.
    #[serde(default)]
    pub types: ParamTypes,
    /// Ready-made scripts that it takes up, each with its parameters.
    #[serde(default)]
    pub traits: Traits,
}

/// The derived schema of a map would accept any key.
fn shape_weights_schema(generator: &mut SchemaGenerator) -> Schema {
    let shapes = delvers_levelgen::Shape::json_schema(generator).to_value();
    let forms = shapes["oneOf"].as_array().into_iter().flatten();
    let names = forms.flat_map(|form| form["enum"].as_array().into_iter().flatten().chain(form.get("const")));
    let weight = generator.subschema_for::<Weight>().to_value();
    let properties: serde_json::Value = names.filter_map(|name| Some((name.as_str()?, weight.clone()))).collect();
    json_schema!({ "type": "object", "properties": properties })
}
