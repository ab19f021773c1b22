//! Levels, their generators and maps, and props.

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
    /// The name shown to the player. Defaults to the id in title case: `old_oak` becomes "Old Oak".
    #[serde(default)]
    pub name: String,
    /// The text for screens that show `{level.description}`.
    pub description: Option<String>,
    /// The level that comes before this one. `extends` does not inherit this field.
    pub after: Option<Ref<LevelDef>>,
    /// The theme (tile set) that the level is drawn with.
    pub theme: Option<Ref<ThemeDef>>,
    /// The track that plays on this level. Defaults to the theme's music.
    pub music: Option<Ref<MusicDef>>,
    /// A fixed map, drawn as text or the path of a Tiled map. It overrides `generator`, and nothing is spawned on it.
    pub map: Option<FixedMap>,
    /// If true, the whole map is revealed from the start.
    #[serde(default)]
    pub charted: bool,
    /// What each letter on the map stands for: an actor's id, or any of `{ actor, prop, item }`.
    #[serde(default)]
    pub legend: Legend,
    /// Settings for generating a random layout of rooms.
    pub generator: Option<Generator>,
    /// How many enemies are drawn from `spawns` and scattered over all rooms but the first.
    #[serde(default)]
    pub enemies: Within<0, 100_000>,
    /// The actors that `enemies` are drawn from, each with its weight.
    #[serde(default)]
    pub spawns: IndexMap<Ref<ActorDef>, Weight>,
    /// An actor placed in the room furthest from the start.
    pub boss: Option<Ref<ActorDef>>,
    /// Props to scatter, each with a count or `[least, most]`. They never block the way.
    #[serde(default)]
    pub props: IndexMap<Ref<PropDef>, Span<0, 1_000>>,
    /// Props to spread over the floor as patches of terrain, each with a number of patches or `[least, most]`.
    #[serde(default)]
    pub patches: IndexMap<Ref<PropDef>, Span<0, 100>>,
    /// Actors to place in addition to `enemies`, each with a count. They prefer the first room and block no path.
    #[serde(default)]
    pub residents: IndexMap<Ref<ActorDef>, Within<0, 100>>,
    /// Predefined rooms that replace generated ones, each with its weight. Each is used at most once.
    #[serde(default)]
    pub set_pieces: IndexMap<Ref<RoomDef>, Weight>,
    /// How many set pieces the level gets: a number, or `[least, most]`.
    #[serde(default = "one")]
    pub set_piece_count: Span<0, 100>,
    /// The path of a Rhai script with hooks and rules.
    pub script: Option<ScriptPath>,
    /// Parameters that the script reads as `this.NAME`.
    #[serde(default)]
    pub params: Params,
    /// The types of `params`, such as `target: actor id`. Without one, a parameter has the type of its first value.
    #[serde(default)]
    pub types: ParamTypes,
    /// Traits (reusable scripts) to attach, each with its parameters.
    #[serde(default)]
    pub traits: Traits,
}

fn one() -> Span<0, 100> {
    Span { least: 1, most: 1 }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Generator {
    /// How many rooms there are: a number, or `[least, most]`.
    pub rooms: Span<1, 100>,
    /// The length of a room's side, in cells: a number, or `[least, most]`.
    pub room_size: Span<2, 40>,
    /// The percentage of connections that are corridors. The others are a doorway in a shared wall.
    pub corridor_percent: Percent,
    /// The length of a corridor, in cells: a number, or `[least, most]`.
    pub corridor_length: Span<1, 20>,
    /// How many extra connections to attempt. Each one makes a loop in the layout.
    pub loops: Within<0, 100>,
    /// The most cells that can be cut from each corner of a `rounded` room, along each wall.
    pub rounding: Within<0, 20>,
    /// Room shapes, each with its weight. Without any, all rooms are `rounded`.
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

    /// Returns the marks that need a legend entry: all but the hero's `@`.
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

/// Something fixed to a cell, such as furniture, a trap or an exit. A cell holds at most one prop.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct PropDef {
    /// The name shown to the player. Defaults to the id in title case: `old_oak` becomes "Old Oak".
    #[serde(default)]
    pub name: String,
    /// The name shown once a script has named this prop, as in "Statue of {name}". Defaults to "{name}".
    pub named: Option<String>,
    /// The text shown when the player examines it.
    pub description: Option<String>,
    /// A sprite's id, or the path of a PNG or .piskel file.
    pub sprite: Option<Ref<SpriteDef>>,
    /// The character drawn, in `color`, if there is no sprite.
    pub glyph: Option<char>,
    /// The colour of the glyph, as "#rrggbb".
    pub color: Option<Color>,
    /// Labels that scripts can test with `has_tag`.
    #[serde(default)]
    pub tags: Vec<Name>,
    /// If true, nothing can walk on the prop. Walking into it calls its script's `interact`.
    #[serde(default)]
    pub solid: bool,
    /// Marks a solid prop that a script can remove, so that the floor behind it counts as reachable.
    #[serde(default)]
    pub gate: bool,
    /// The level that the hero travels to by stepping on the prop, or by walking into it if it is solid.
    pub leads_to: Option<Ref<LevelDef>>,
    /// The prop on the `leads_to` level that the hero arrives beside. Defaults to the first that leads back.
    pub arrives_at: Option<Ref<PropDef>>,
    /// The prompts that can open when the hero walks into this prop, each with a condition. Needs `solid: true`.
    #[serde(default)]
    #[schemars(schema_with = "super::talk_schema")]
    pub talk: Talk,
    /// If true, the prop blocks sight.
    #[serde(default)]
    pub opaque: bool,
    /// If true, automatic travel and bots go around the prop when they can.
    #[serde(default)]
    pub avoid: bool,
    /// Numbers that tell a bot what this is good for, such as `heal: 3`.
    #[serde(default)]
    pub hints: Hints,
    /// The path of a Rhai script with hooks and rules.
    pub script: Option<ScriptPath>,
    /// Parameters that the script reads as `this.NAME`.
    #[serde(default)]
    pub params: Params,
    /// The types of `params`, such as `target: actor id`. Without one, a parameter has the type of its first value.
    #[serde(default)]
    pub types: ParamTypes,
    /// Traits (reusable scripts) to attach, each with its parameters.
    #[serde(default)]
    pub traits: Traits,
}

/// Builds a schema whose keys are the shape names. The derived schema of a map would accept any key.
fn shape_weights_schema(generator: &mut SchemaGenerator) -> Schema {
    let shapes = delvers_levelgen::Shape::json_schema(generator).to_value();
    let forms = shapes["oneOf"].as_array().into_iter().flatten();
    let names = forms.flat_map(|form| form["enum"].as_array().into_iter().flatten().chain(form.get("const")));
    let weight = generator.subschema_for::<Weight>().to_value();
    let properties: serde_json::Value = names.filter_map(|name| Some((name.as_str()?, weight.clone()))).collect();
    json_schema!({ "type": "object", "properties": properties })
}
