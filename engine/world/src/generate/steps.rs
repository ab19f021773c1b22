//! Running each kind of step on a draft.

use super::{Palette, Placed, legend::settle, recipe::Step};
use crate::script::{Easel, run_step};
use delvers_content::{
    Diagnostic, Name, Ref,
    defs::{LairDef, LevelDef, LockDef, Mark, SampleDef, StepDef, TerrainDef, VaultDef, Weight},
};
use delvers_grid::{Pos, Random, Rect, Size};
use delvers_levelgen::{
    Draft, Finish, Lake, Patches, River, Sample, Seal, SetPiece, Unfinished, add_doors, add_lair, add_secret_doors,
    add_set_piece, add_vault, lock_a_room,
};
use indexmap::IndexMap;
use std::{
    hash::Hash,
    mem::{replace, take},
};

/// The most cells along a side of a generated level, as for its `size`.
const LONGEST_SIDE: i32 = 512;

fn plain_weights<K: Eq + Hash>(weights: &IndexMap<K, Weight>) -> IndexMap<&K, u32> {
    weights.iter().map(|(key, weight)| (key, weight.get() as u32)).collect()
}

/// Why a draft was discarded.
pub(super) enum Flaw {
    Script(Diagnostic),
    /// The step is the last that ran.
    Unfinished(Name, Unfinished),
    NoSpotForSolution(Name),
    NoSiteForLair(Name),
}

/// One draft, with what its steps share.
pub(super) struct Drafter {
    pub draft: Draft,
    pub palette: Palette,
    pub printed: Vec<String>,
    /// The last step that locked something.
    pub locking_step: Name,
    /// The floor of the boss's lair, if a step has added one.
    pub lair: Vec<Pos>,
    finish: Finish,
    /// The level's set pieces that no shape has taken yet.
    waiting: Vec<SetPiece>,
}

impl Drafter {
    /// Without a `size`, the draft takes that of its `rooms`.
    pub fn new(size: Option<Size>, palette: Palette, finish: Finish, waiting: Vec<SetPiece>) -> Self {
        let draft = size.map(Draft::solid).unwrap_or_default();
        Self { draft, palette, printed: Vec::new(), locking_step: Name::default(), lair: Vec::new(), finish, waiting }
    }

    pub fn run(
        &mut self,
        level: &Ref<LevelDef>,
        &Step { name, def: step, script, .. }: &Step<'_>,
        random: &mut Random,
        fuel: &mut i64,
    ) -> Result<(), Flaw> {
        let area = step.area().map_or(self.draft.interior(), |area| area.overlap(self.draft.interior()));
        self.dig_shape(step, area, random);
        self.dress(step, area, random);
        if let Some(vault) = &step.vault {
            self.locking_step = name.clone();
            self.add_vaults(vault, area, random);
        }
        if let Some(lair) = step.lair.as_ref().filter(|_| self.palette.rules.content()[level].boss.is_some()) {
            self.lair = self.add_lair(lair, area, random).ok_or_else(|| Flaw::NoSiteForLair(name.clone()))?;
        }
        if let Some(lock) = &step.lock {
            self.locking_step = name.clone();
            self.finish.settle(&mut self.draft, random).map_err(|cause| Flaw::Unfinished(name.clone(), cause))?;
            self.lock_rooms(lock, area, random);
        }
        let rules = self.palette.rules.clone();
        let Some(script) = script else { return Ok(()) };
        let mut easel = Easel {
            frame: if step.within.is_some() { area } else { Rect::of_size(self.draft.size()) },
            draft: take(&mut self.draft),
            palette: replace(&mut self.palette, Palette::new(&rules, 0)),
            random: random.clone(),
            printed: take(&mut self.printed),
        };
        let result = run_step(script, &mut easel, fuel);
        (self.draft, self.palette, self.printed) = (easel.draft, easel.palette, easel.printed);
        result.map_err(Flaw::Script)
    }

    fn dig_shape(&mut self, step: &StepDef, area: Rect, random: &mut Random) {
        if let Some(sample) = &step.sample {
            self.sample(sample).dig(&mut self.draft, area, random);
        }
        let draft = &mut self.draft;
        if let Some(rooms) = &step.rooms {
            rooms.settings().dig(
                draft,
                (draft.size() != Size::default()).then_some(area),
                &take(&mut self.waiting),
                random,
            );
        }
        if let Some(partition) = &step.partition {
            partition.settings().dig(draft, area, &self.waiting, random);
            self.waiting.retain(|piece| draft.pieces().iter().all(|&(number, _)| number != piece.number));
        }
        step.caves.iter().for_each(|caves| caves.settings().dig(draft, area, random));
        step.maze.iter().for_each(|maze| maze.settings().dig(draft, area, random));
        step.tunnels.iter().for_each(|tunnels| tunnels.settings().dig(draft, area, random));
    }

    fn sample(&mut self, def: &SampleDef) -> Sample {
        let kind_of = |letter: &char| match (letter, def.legend.get_index_of(letter)) {
            ('#', _) => 0,
            (_, Some(index)) => (index + 2).min(u8::MAX.into()) as u8,
            (_, None) => 1,
        };
        let floors =
            [None].into_iter().chain(def.legend.values().map(|terrain| Some(self.palette.paint(terrain)))).collect();
        Sample { drawing: def.drawing.0.map(kind_of), floors, may_turn: def.turned }
    }

    /// Fits in the set pieces that no shape had a place for.
    pub fn add_waiting_pieces(&mut self, random: &mut Random) {
        let area = self.draft.interior();
        take(&mut self.waiting).iter().for_each(|piece| _ = add_set_piece(&mut self.draft, area, piece, random));
    }

    fn dress(&mut self, step: &StepDef, area: Rect, random: &mut Random) {
        let Self { draft, palette, .. } = self;
        if let Some(def) = &step.river {
            let (paint, bank, bridge) =
                (palette.paint(&def.terrain), palette.maybe_paint(&def.bank), palette.maybe_paint(&def.bridge));
            let river =
                River { paint, bank, bridge, width: def.width.range(), bridges: def.bridges.range(), digs: def.digs };
            (0..random.within(def.count.range())).for_each(|_| river.flow(draft, area, random));
        }
        if let Some(def) = &step.lake {
            let (paint, shore) = (palette.paint(&def.terrain), palette.maybe_paint(&def.shore));
            let lake = Lake { paint, shore, size: def.size.range(), digs: def.digs };
            (0..random.within(def.count.range())).for_each(|_| lake.fill(draft, area, random));
        }
        if let Some(def) = &step.patches {
            let (paint, edge, on) =
                (palette.paint(&def.terrain), palette.maybe_paint(&def.edge), palette.maybe_paint(&def.on));
            Patches { paint, edge, on, percent: def.percent.get(), size: def.size.get() }.scatter(draft, area, random);
        }
        if let Some(def) = &step.doors {
            add_doors(draft, area, palette.paint(&def.terrain), def.percent.get(), random);
        }
        if let Some(def) = &step.secret_doors {
            add_secret_doors(draft, area, palette.paint(&def.terrain), random.within(def.count.range()), random);
        }
    }

    fn seal(&mut self, door: &Ref<TerrainDef>, solution: Option<&Mark>, is_guarded: bool, random: &mut Random) -> Seal {
        let content = self.palette.rules.content();
        let key = || Placed { item: content[door].key.clone().map(Into::into), ..Placed::default() };
        let solution = solution.map_or_else(key, |mark| settle(mark, self.palette.depth, content, random).placed);
        Seal { door: self.palette.paint(door), solution: self.palette.mark(solution), is_guarded }
    }

    fn add_vaults(&mut self, def: &VaultDef, area: Rect, random: &mut Random) {
        for room in self.palette.pick_rooms(plain_weights(&def.rooms), random.within(def.count.range()), random) {
            let piece = self.palette.set_piece(room, random.within(0..=7) as u8, random);
            let seal = def.door.as_ref().map(|door| self.seal(door, def.solution.as_ref(), false, random));
            add_vault(&mut self.draft, area, &piece, seal, random);
        }
    }

    /// Returns the lair's floor, which is empty if no room has any weight.
    fn add_lair(&mut self, def: &LairDef, area: Rect, random: &mut Random) -> Option<Vec<Pos>> {
        let Some(room) = self.palette.pick_rooms(plain_weights(&def.rooms), 1, random).pop() else {
            return Some(Vec::new());
        };
        let piece = self.palette.set_piece(room, random.within(0..=7) as u8, random);
        let seal = def.door.as_ref().map(|door| self.seal(door, None, false, random));
        add_lair(&mut self.draft, area, &piece, seal, LONGEST_SIDE, random)
    }

    fn lock_rooms(&mut self, def: &LockDef, area: Rect, random: &mut Random) {
        for _ in 0..random.within(def.count.range()) {
            let seal = self.seal(&def.door, def.solution.as_ref(), def.guarded, random);
            let prize = def
                .prize
                .as_ref()
                .map(|mark| settle(mark, self.palette.depth, self.palette.rules.content(), random).placed);
            lock_a_room(&mut self.draft, area, seal, prize.and_then(|prize| self.palette.mark(prize)), random);
        }
    }
}
