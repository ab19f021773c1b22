//! Drafting a level until a draft can be finished, and saying why if none can.

use super::{
    Blueprint, Palette,
    recipe::{Recipe, Step},
    region_sight,
    scatter::fill,
    steps::{Drafter, Flaw},
};
use crate::{Rules, limits};
use delvers_content::{
    Diagnostic, Name, Ref,
    defs::{Generator, LevelDef, StepDef, TerrainDef, VariantDef},
};
use delvers_grid::{Cell, Grid, Pos, Random, Size};
use delvers_levelgen::{Finish, Unfinished};
use std::{collections::BTreeMap, sync::Arc};

/// A draft as one step left it.
pub struct Sketch {
    pub step: Name,
    pub cells: Grid<Cell>,
    pub terrains: BTreeMap<Pos, Ref<TerrainDef>>,
}

/// Returns the result of each step, for the draft that the level is built from. Empty for a drawn level.
pub fn sketch_steps(rules: &Arc<Rules>, level: &Ref<LevelDef>, variants: &[Ref<VariantDef>], seed: u64) -> Vec<Sketch> {
    let mut sketches = Vec::new();
    if rules.content()[level].map.is_none() {
        generate(&Recipe::new(level, variants, rules), seed, rules, Some(&mut sketches));
    }
    sketches
}

impl Blueprint {
    /// Builds a level's blueprint. Each level has its own random streams, so earlier play does not affect the result.
    pub fn of(id: &Ref<LevelDef>, variants: &[Ref<VariantDef>], seed: u64, rules: &Arc<Rules>) -> Self {
        let (content, def) = (rules.content(), &rules.content()[id]);
        let Some(map) = &def.map else { return generate(&Recipe::new(id, variants, rules), seed, rules, None) };
        let paintings = content.painting_of(id).map(|it| (it.id.clone(), Pos::default())).into_iter().collect();
        Self { paintings, ..Self::drawn(id, map, &def.legend, Random::stream(seed, id.as_str()), rules) }
    }
}

/// The state that lasts from one draft of a level to the next.
struct Job<'a> {
    recipe: &'a Recipe<'a>,
    seed: u64,
    rules: &'a Arc<Rules>,
    /// The level's main stream. The first `rooms` step, the finishing and the scattering draw from it. Every other step
    /// has a stream of its own, so that editing one leaves the rest as they were.
    random: Random,
    fuel: i64,
}

fn generate(recipe: &Recipe<'_>, seed: u64, rules: &Arc<Rules>, mut sketches: Option<&mut Vec<Sketch>>) -> Blueprint {
    let (id, def) = (recipe.id, recipe.level);
    let mut job =
        Job { recipe, seed, rules, random: Random::stream(seed, id.as_str()), fuel: limits::LEVEL_OPERATIONS };
    let (mut crowded, mut flaw) = (None, None);
    for attempt in 0..limits::DRAFTS {
        match job.draft(&recipe.steps, def.draft_size(), attempt, sketches.as_deref_mut()) {
            Ok((blueprint, 0)) => return blueprint,
            Ok(too_small) => crowded = Some(too_small),
            Err(found) => flaw = Some(found),
        }
        // A script's error would only be met again.
        if matches!(flaw, Some(Flaw::Script(_))) || job.fuel <= 0 {
            break;
        }
    }
    if let Some((blueprint, left_out)) = crowded {
        let fault = rules.content().place_of(id, &["enemies"]).map(|place| {
            let help = if def.draft_size().is_some() { "raise `size`" } else { "raise `rooms` or `room_size`" };
            Diagnostic::error(place, format!("{left_out} actors of `{id}` found no room"))
                .with_help(format!("lower `enemies`, or {help}"))
        });
        return Blueprint { fault, ..blueprint };
    }
    // Plain rooms stand in for the level, so that play goes on.
    let (name, def) = (&"rooms".into(), &StepDef { rooms: Some(Generator::default()), ..StepDef::default() });
    let plain = [Step { name, def, script: None, gives_shape: true, place: None }];
    let mut stand_ins = (0..limits::DRAFTS).filter_map(|attempt| job.draft(&plain, None, attempt, None).ok());
    let blueprint = stand_ins.next().map_or_else(one_cell, |(blueprint, _)| blueprint);
    Blueprint { fault: flaw.and_then(|flaw| job.explain(flaw)), ..blueprint }
}

fn one_cell() -> Blueprint {
    let layout = delvers_grid::Layout::new(Grid::filled(Size { w: 1, h: 1 }, Cell::Corridor), Vec::new());
    Blueprint { layout, ..Blueprint::default() }
}

impl Job<'_> {
    /// Runs the steps and fills the result. Also returns how many actors found no room.
    fn draft(
        &mut self,
        steps: &[Step<'_>],
        size: Option<Size>,
        attempt: usize,
        mut sketches: Option<&mut Vec<Sketch>>,
    ) -> Result<(Blueprint, usize), Flaw> {
        let (id, content, random) = (self.recipe.id, self.rules.content(), &mut self.random);
        let (def, seed, mut palette) = (&content[id], self.seed, Palette::new(self.rules, content.depth_of(id)));
        let stream = |name: &str| Random::stream(seed, &format!("{id} {name} {attempt}"));
        let (count, mut letters) = (random.within(def.set_piece_count.range()), stream("set pieces"));
        let pieces = palette.pick_rooms(self.recipe.weights(&def.set_pieces, |it| &it.set_pieces), count, random);
        let pieces =
            pieces.into_iter().map(|room| palette.set_piece(room, random.within(0..=7) as u8, &mut letters)).collect();
        let finish = Finish {
            joins: def.is_kept_joined(),
            causeway: palette.maybe_paint(&def.causeway),
            region_size: def.region_size.get() as usize,
            region_sight: region_sight(content),
        };
        let mut drafter = Drafter::new(size, palette, finish, pieces);
        let (mut last, mut has_rooms) = (Name::default(), false);
        let last_shape = steps.iter().rposition(|step| step.gives_shape);
        sketches.iter_mut().for_each(|all| all.clear());
        for (index, planned @ &Step { name, def: step, .. }) in steps.iter().enumerate() {
            let mut own = stream(name);
            if step.chance.is_none_or(|chance| own.chance(chance.get())) {
                let is_first_rooms = step.rooms.is_some() && !std::mem::replace(&mut has_rooms, true);
                drafter.run(id, planned, if is_first_rooms { random } else { &mut own }, &mut self.fuel)?;
                last = name.clone();
            }
            if Some(index) == last_shape {
                drafter.add_waiting_pieces(&mut letters);
            }
            if let Some(all) = &mut sketches {
                let (draft, palette) = (&drafter.draft, &drafter.palette);
                let cells = Grid::from_fn(draft.size(), |pos| draft.cell(pos));
                all.push(Sketch { step: name.clone(), cells, terrains: palette.terrains_of(draft) });
            }
        }
        let finished = finish.apply(&mut drafter.draft, random).map_err(|cause| Flaw::Unfinished(last, cause))?;
        fill(self.recipe, drafter, finished, random)
    }

    fn explain(&self, flaw: Flaw) -> Option<Diagnostic> {
        let (id, seed) = (self.recipe.id, self.seed);
        let (step, cause, help) = match flaw {
            Flaw::Script(fault) => {
                let message = format!("on seed {seed} of `{id}`, {}", fault.message());
                return Some(Diagnostic::error(fault.place()?, message).with_help(fault.help()?));
            }
            Flaw::Unfinished(step, Unfinished::NoFloor) => {
                (step, "there is no safe floor to start on".into(), "dig more, or cover less with impassable terrain")
            }
            Flaw::Unfinished(step, Unfinished::CutOff(pos)) => (
                step,
                format!("no way can be made to {pos}"),
                "leave a gap in the solid props round it, or set `joined: false`",
            ),
            Flaw::NoSiteForLair(step) => (
                step,
                "there is no plain floor for the lair to open onto".into(),
                "put the step after the shapes, or use fewer set pieces",
            ),
            Flaw::NoSpotForSolution(step) => (
                step,
                "there is no room for a lock's solution before the lock".into(),
                "make the level larger, or lock less",
            ),
        };
        let message =
            format!("on seed {seed} of `{id}`, the level cannot be finished after its step `{step}`: {cause}");
        let place = self.recipe.steps.iter().find(|it| *it.name == step).and_then(|it| it.place);
        let place = place.or_else(|| self.rules.content().place_of(id, &["steps"]))?;
        Some(Diagnostic::error(place, message).with_help(format!("{help}; plain rooms stand in for the level")))
    }
}
