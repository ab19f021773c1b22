//! Numbers the terrains, marks and set pieces of one draft, since the generator knows no definitions.

use super::{Placed, legend::Dealer};
use crate::{Rules, state::TerrainMap};
use delvers_content::{
    Ref,
    defs::{RoomDef, TerrainDef},
};
use delvers_grid::Random;
use delvers_levelgen::{Draft, Footing, Mark, Paint, SetPiece};
use indexmap::{IndexMap, IndexSet};
use std::sync::Arc;

pub(crate) struct Palette {
    pub rules: Arc<Rules>,
    /// The depth of the level, for its loot.
    pub depth: i32,
    terrains: IndexSet<Ref<TerrainDef>>,
    marks: Vec<Placed>,
    pieces: Vec<Ref<RoomDef>>,
}

impl Palette {
    pub fn new(rules: &Arc<Rules>, depth: i32) -> Self {
        Self { rules: rules.clone(), depth, terrains: IndexSet::new(), marks: Vec::new(), pieces: Vec::new() }
    }

    pub fn paint(&mut self, id: &Ref<TerrainDef>) -> Paint {
        let (ground, def) = (self.rules.ground(), &self.rules.content()[id]);
        let is_passable = ground.terrain(ground.slot(Some(id))).is_some_and(|it| it.passes.overlaps(ground.usual_ways));
        let footing = match (is_passable, &def.opened, &def.key) {
            (true, ..) if def.avoid || def.fragile => Footing::Unsafe,
            (true, ..) | (false, Some(_), None) => Footing::Firm,
            (false, Some(_), Some(_)) => Footing::Locked,
            (false, None, _) => Footing::Barrier,
        };
        Paint { number: self.terrains.insert_full(id.clone()).0 as u16, footing }
    }

    pub fn maybe_paint(&mut self, id: &Option<Ref<TerrainDef>>) -> Option<Paint> {
        id.as_ref().map(|id| self.paint(id))
    }

    pub fn terrain(&self, paint: Paint) -> &Ref<TerrainDef> {
        &self.terrains[usize::from(paint.number)]
    }

    /// Returns `None` if nothing is placed.
    pub fn mark(&mut self, placed: Placed) -> Option<Mark> {
        if placed == Placed::default() {
            return None;
        }
        let content = self.rules.content();
        let is_solid = placed.prop.as_ref().is_some_and(|prop| content[prop].solid && !content[prop].gate);
        let must_be_reached = placed.actor.as_ref().is_some_and(|actor| content.is_hostile_kind(&content[actor]));
        self.marks.push(placed);
        Some(Mark { number: self.marks.len() - 1, is_solid, must_be_reached })
    }

    pub fn placed(&self, mark: Mark) -> &Placed {
        &self.marks[mark.number]
    }

    /// Turns a room one of eight ways, and settles its letters.
    pub(super) fn set_piece(&mut self, id: &Ref<RoomDef>, orientation: u8, random: &mut Random) -> SetPiece {
        let rules = self.rules.clone();
        let (content, def) = (rules.content(), &rules.content()[id]);
        // Painted tiles have a fixed orientation, so a room with them is never rotated or mirrored.
        let (mut footprint, letters) = def.map.turned(if content.painting_of(id).is_some() { 0 } else { orientation });
        let (mut dealer, mut paints, mut marks) =
            (Dealer::new(&def.legend, self.depth, content, random), Vec::new(), Vec::new());
        for (letter, pos) in letters {
            let dealt = dealer.deal(letter);
            let (paint, mark) = (self.maybe_paint(&dealt.terrain), self.mark(dealt.placed));
            // A doorway may open onto a cell that has only harmless terrain.
            if mark.is_none() && paint.is_some_and(|it| it.footing == Footing::Firm) {
                footprint.barred.retain(|&barred| barred != pos);
            }
            paints.extend(paint.map(|paint| (pos, paint)));
            marks.extend(mark.map(|mark| (pos, mark)));
        }
        self.pieces.push(id.clone());
        SetPiece { number: self.pieces.len() - 1, footprint, paints, marks }
    }

    /// Draws rooms by their weights, so that a level has each at most once.
    pub(super) fn pick_rooms<'a>(
        &self,
        rooms: IndexMap<&'a Ref<RoomDef>, u32>,
        count: i32,
        random: &mut Random,
    ) -> Vec<&'a Ref<RoomDef>> {
        let mut picked = Vec::new();
        for _ in 0..count {
            let unused = rooms.iter().filter(|(room, _)| !picked.contains(*room) && !self.pieces.contains(room));
            let room = random.weighted(unused.map(|(&room, &weight)| (room, weight)));
            picked.extend(room);
        }
        picked
    }

    pub(super) fn terrains_of(&self, draft: &Draft) -> TerrainMap {
        draft.open_cells().filter_map(|pos| Some((pos, self.terrain(draft.paint_at(pos)?).clone()))).collect()
    }

    pub(super) fn piece(&self, number: usize) -> &Ref<RoomDef> {
        &self.pieces[number]
    }
}
