//! The play view. What the player may see of the level is decided here, once, for every painter.

use super::{Composer, items::item_look};
use crate::ui::Ui;
use delvers_content::{Content, Name, defs::Tone};
use delvers_grid::{Pos, Rect};
use delvers_paint::scene::{
    Creature, Cue, Element, Ground, Health, Look, MapArea, MapField, MapScene, Sight, Thing, Tile,
};
use delvers_world::{Actor, ActorId, Alertness, Area, Field, World};

impl Composer<'_> {
    /// Builds the play view. `alarm` names the rule that turns on the map's red edge.
    pub fn map(&mut self, alarm: Option<&Name>) -> Element {
        let cells = self.ui.medium.map_cells_in(self.content, self.on_screen(self.panel_size));
        let (ui, Some(world)) = (self.ui, self.world.as_deref_mut()) else { return Element::Map(None) };
        let area = ui.map_focus(world).area(cells).overlap(world.level().layout().bounds());
        let is_shown = |pos| world.is_revealed(pos) || ui.is_revealing && world.level().is_seen(pos);
        let mut map = bare_map(world, ui, area, |pos| tile_at(world, pos), is_shown);

        map.is_edged_in_red = alarm.is_some_and(|rule| world.shown_flag(rule));
        map.watched = ui.watched_cells(world).iter().copied().collect();
        map.areas = world.level().areas().iter().map(|area| map_area(area, &map.ground, world.content())).collect();
        map.fields =
            world.level().fields().iter().map(|field| map_field(field, area, &map.ground, world.content())).collect();
        // A harmful field is drawn last, so that a harmless one never hides it.
        map.fields.sort_by_key(|field| world.content()[&field.def].avoid);
        let glows = world.glows_in(area).into_iter().filter(|glow| map.ground.is_seen(glow.at));
        map.glows = glows.map(|glow| (glow.at, glow.light)).collect();
        let pointed = ui.cell_of_interest(world);
        if let Some((aimed, at)) = ui.activity.aimed().zip(pointed) {
            (map.in_range, map.touched) = (world.cells_in_range(aimed), world.cells_touched(aimed, at));
            map.touched.retain(|&pos| aimed.aim(world.content()).aims_at_walls || !world.looks_like_wall(pos));
            map.touched.sort_unstable();
            map.foreseen = ui.ground_forecast(world, aimed, at).cells.iter().copied().collect();
        }
        let is_of_note = |cell| world.level().is_seen(cell) && cell != world.hero().at;
        map.cursor = pointed.filter(|&cell| ui.activity.steers_cursor() || is_of_note(cell));
        map.cues = ui.motion.cues();
        Element::Map(Some(Box::new(map)))
    }
}

/// Builds a scene of the current level with nothing hidden, for `delvers map`.
pub(crate) fn whole_level(world: &World, ui: &Ui) -> MapScene {
    let layout = world.level().layout();
    let tile_at = |pos| match Rect::around(pos, 1).cells().any(|next| layout.is_open(next)) {
        true => seen_tile(world, pos, Sight::Visible),
        false => Tile::default(),
    };
    bare_map(world, ui, layout.bounds().grown(1), tile_at, |_| true)
}

/// Builds a scene of the ground, things and creatures in `area`, without areas, highlights or a cursor.
fn bare_map(
    world: &World,
    ui: &Ui,
    area: Rect,
    tile_at: impl Fn(Pos) -> Tile,
    shows_creature_at: impl Fn(Pos) -> bool,
) -> MapScene {
    let (level, content, ground) = (world.level(), world.content(), Ground::new(area, tile_at));
    let things = area.cells().filter(|&pos| ground.at(pos).is_open).flat_map(|at| {
        let prop = level.prop_at(at).map(|prop| Look::of_prop(&content[&prop.def]));
        let item = level.items_at(at).last().map(|stack| item_look(&stack.item, world));
        prop.into_iter().chain(item).map(move |look| Thing { at, look })
    });
    let actors = level.actors().filter(|actor| world.body_of(actor).overlap(area).cells().any(&shows_creature_at));
    let hero = creature(world.hero(), ui, world);
    MapScene {
        level: level.id().clone(),
        seed: world.seed(),
        focus: ui.map_focus(world),
        things: things.collect(),
        ground,
        paintings: level.paintings().to_vec(),
        watched: Vec::new(),
        fields: Vec::new(),
        glows: Vec::new(),
        areas: Vec::new(),
        foreseen: Vec::new(),
        in_range: Vec::new(),
        touched: Vec::new(),
        creatures: actors.map(|actor| creature(actor, ui, world)).collect(),
        cursor: None,
        cues: Vec::new(),
        hero_glyph: content[&world.hero().def].glyph.unwrap_or('@'),
        has_hero_fallen: !world.hero().is_alive() && !hero.cues.iter().any(|(cue, _)| matches!(cue, Cue::Death { .. })),
        hero,
        is_edged_in_red: false,
    }
}

/// Returns what the player knows of a cell.
pub(super) fn tile_at(world: &World, pos: Pos) -> Tile {
    match (world.level().is_seen(pos), world.is_visible(pos)) {
        (false, _) => Tile::default(),
        (true, false) => seen_tile(world, pos, Sight::Remembered),
        (true, true) => seen_tile(world, pos, Sight::Visible),
    }
}

fn seen_tile(world: &World, pos: Pos, sight: Sight) -> Tile {
    let (level, layout) = (world.level(), world.level().layout());
    let terrain = world.terrain_def(pos).filter(|it| !it.looks_like_wall);
    let is_open = !world.looks_like_wall(pos);
    let is_bare_floor = terrain.is_none() && layout.room_at(pos).is_some() && level.prop_at(pos).is_none();
    let of_field = world.fields_at(pos).find_map(|(_, field, _)| field.color.filter(|_| field.avoid && is_open));
    let color = of_field.or_else(|| terrain?.color);
    Tile {
        sight,
        is_open,
        is_walkable: world.is_walkable(pos),
        is_bare_floor,
        terrain: world.terrain_number(pos),
        color,
    }
}

/// As with an area, a field that hides or harms is known on every cell that has been seen.
fn map_field(field: &Field, area: Rect, ground: &Ground, content: &Content) -> MapField {
    let def = &content[&field.def];
    let is_known =
        |&pos: &Pos| ground.at(pos).is_open && (ground.is_visible(pos) || def.avoid || def.opaque_at.is_some());
    let cells = field.amounts.area().overlap(area).cells().filter(is_known).map(|pos| (pos, field.amounts.at(pos)));
    MapField { def: field.def.clone(), cells: cells.filter(|&(_, amount)| amount > 0).collect() }
}

fn map_area(area: &Area, ground: &Ground, content: &Content) -> MapArea {
    let def = &content[&area.effect];
    // An opaque cloud hides its own far side, but the player who saw it spread still knows that it is there.
    let is_known = |&pos: &Pos| ground.is_visible(pos) || (def.opaque || def.warning) && ground.is_seen(pos);
    MapArea {
        known_cells: area.cells.iter().copied().filter(is_known).collect(),
        cells: area.cells.clone(),
        sprite: def.sprite.clone(),
        is_warning: def.warning,
    }
}

fn creature(actor: &Actor, ui: &Ui, world: &World) -> Creature {
    let (content, is_hostile) = (world.content(), world.is_hostile(actor));
    let health = (is_hostile || world.is_peaceful(actor)).then(|| Health {
        is_hostile,
        left: actor.health(content),
        most: actor.stat(content.game().vital_pool(), content).max(1),
        effect_icons: actor.effects.iter().filter_map(|it| content[&it.effect].sprite.clone()).collect(),
    });
    Creature {
        body: actor.body(content),
        look: actor_look(actor, content),
        is_hero: actor.id == ActorId::HERO,
        faces_left: ui.motion.faces_left(actor.id),
        cues: ui.motion.cues_of(actor.id),
        health,
        alert_sign: alertness_sign(actor, content).filter(|_| !world.is_peaceful(actor)),
        aura: actor.effects.iter().find_map(|it| content[&it.effect].aura),
    }
}

pub(super) fn actor_look(actor: &Actor, content: &Content) -> Look {
    Look::of_actor(&content[&actor.def], actor.phase_def(content))
}

/// Returns the sign for an actor that is searching for the hero or has spotted the hero.
pub(super) fn alertness_sign(actor: &Actor, content: &Content) -> Option<(char, Tone)> {
    match actor.alertness(content)? {
        Alertness::Unaware => None,
        Alertness::Searching => Some(('?', Tone::Accent)),
        Alertness::Alert => Some(('!', Tone::Bad)),
    }
}
