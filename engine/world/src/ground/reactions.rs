//! Reactions: what sets them off, which cells they take, and what they do there.

use crate::{
    ActorId, Event, Field, Prop, World,
    event::DIRECT,
    limits,
    rules::{FieldRule, Reaction, share_a_tag},
    script::{Entry, Value},
};
use delvers_content::{Diagnostic, Name};
use delvers_grid::Pos;
use std::{cell::OnceCell, collections::BTreeSet};

/// Something that has happened on some cells. It is dealt with once the running script is done.
pub(crate) struct Cause {
    pub trigger: Trigger,
    pub cells: Vec<Pos>,
    /// Whether a reaction caused this.
    pub is_chained: bool,
}

pub(crate) enum Trigger {
    Damage {
        kind: Name,
        source: Option<ActorId>,
    },
    Step(ActorId),
    Death(ActorId),
    /// The cell's terrain may not hold what is on it. `is_breach` if a part of the level may have been cut off.
    Footing {
        is_breach: bool,
    },
}

impl Cause {
    pub fn at(pos: Pos, trigger: Trigger) -> Self {
        Self { trigger, cells: vec![pos], is_chained: false }
    }
}

impl World {
    /// Whether the cell's terrain, prop or fields have one of the tags.
    pub(crate) fn ground_has_tag(&self, pos: Pos, tags: &[Name]) -> bool {
        !tags.is_empty()
            && (self.terrain_def(pos).is_some_and(|it| share_a_tag(&it.tags, tags))
                || self.prop_has_tag(pos, tags)
                || self.field_has_tag(pos, tags))
    }

    fn prop_has_tag(&self, pos: Pos, tags: &[Name]) -> bool {
        self.level().prop_at(pos).is_some_and(|prop| share_a_tag(&self.content()[&prop.def].tags, tags))
    }

    fn can_react(&self, reaction: &Reaction, pos: Pos) -> bool {
        let def = &reaction.def;
        let is_fit = match def.on.is_empty() {
            true => self.level().layout().is_open(pos),
            false => {
                reaction.is_on(self.index.cells.terrain.at(pos))
                    || self.prop_has_tag(pos, &def.on)
                    || self.field_has_tag(pos, &def.on)
            }
        };
        is_fit && !self.ground_has_tag(pos, &def.unless)
    }

    fn field_has_tag(&self, pos: Pos, tags: &[Name]) -> bool {
        self.fields_at(pos).any(|(_, field, _)| share_a_tag(&field.tags, tags))
    }

    fn is_set_off_by(&self, reaction: &Reaction, trigger: &Trigger) -> bool {
        let def = &reaction.def;
        let fitting = |id: &ActorId| {
            self.actor(*id).filter(|it| def.by.as_ref().is_none_or(|tag| self.content()[&it.def].tags.contains(tag)))
        };
        match trigger {
            Trigger::Damage { kind, .. } => def.damage.contains(kind),
            Trigger::Step(id) => {
                !def.step.is_empty()
                    && fitting(id).is_some_and(|it| self.moves_of(it).any(|way| def.step.contains(way)))
            }
            Trigger::Death(id) => def.death && fitting(id).is_some(),
            Trigger::Footing { .. } => false,
        }
    }

    /// Queues a cause, unless no reaction would follow from it.
    pub(crate) fn set_off(&mut self, trigger: Trigger, cells: &[Pos]) {
        let is_near = |it: &Reaction| it.def.spreads.get() > 0 || cells.iter().any(|&pos| self.can_react(it, pos));
        // Most steps and blows are on bare floor, where only a reaction that needs no `on` there can happen.
        let is_bare = |&pos: &Pos| {
            self.terrain_at(pos).is_none()
                && self.fields_at(pos).next().is_none()
                && self.level().prop_at(pos).is_none()
        };
        let ground = self.rules.ground();
        let mut reactions = if cells.iter().all(is_bare) { &ground.of_bare_floor } else { &ground.of_events }
            .iter()
            .map(|&number| &ground.reactions[number]);
        if reactions.any(|it| self.is_set_off_by(it, &trigger) && is_near(it)) {
            self.dispatch.causes.push_back(Cause { trigger, cells: cells.to_vec(), is_chained: false });
        }
    }

    /// Whether a cell reacts. The roll takes nothing from the run's dice, so that a forecast shows what will happen.
    fn rolls(&self, reaction: &Reaction, pos: Pos, percent: i32) -> bool {
        let salt = self.seed() ^ self.turn().rotate_left(40) ^ (pos.x as u64) << 20 ^ pos.y as u64;
        percent >= 100
            || percent > 0
                && xxhash_rust::xxh3::xxh3_64_with_seed(reaction.id.as_str().as_bytes(), salt) % 100 < percent as u64
    }

    /// Whether a cause on the cell, or next to it, takes hold there.
    fn catches(&self, reaction: &Reaction, pos: Pos, has_cause: impl Fn(Pos) -> bool) -> bool {
        let (on_it, beside_it) = (reaction.def.chance.get(), reaction.def.spreads.get());
        let is_beside = beside_it > 0 && pos.neighbours().into_iter().any(&has_cause);
        self.rolls(reaction, pos, (on_it * i32::from(has_cause(pos))).max(beside_it * i32::from(is_beside)))
    }

    pub(crate) fn resolve_cause(&mut self, Cause { trigger, mut cells, is_chained }: Cause) {
        let actor = match trigger {
            Trigger::Footing { is_breach } => {
                cells.iter().for_each(|&pos| self.check_footing(pos));
                return cells.into_iter().filter(|_| is_breach).for_each(|pos| self.note_breach(pos));
            }
            Trigger::Damage { source, .. } => source,
            Trigger::Step(id) | Trigger::Death(id) => Some(id),
        };
        cells.sort_unstable();
        let rules = self.rules.clone();
        // Every reaction picks its cells first, so that one cause takes a cell through only one stage.
        let pick = |reaction| {
            let near = cells.iter().flat_map(|&pos| pos.neighbours().into_iter().chain([pos]));
            let caught = near.filter(|&pos| self.catches(reaction, pos, |pos| cells.binary_search(&pos).is_ok()));
            (reaction, self.run_through(reaction, caught.filter(|&pos| self.can_react(reaction, pos)).collect()))
        };
        let picked: Vec<_> =
            rules.ground().reactions.iter().filter(|it| self.is_set_off_by(it, &trigger)).map(pick).collect();
        for (reaction, mut cells) in picked {
            let mut most = 0;
            cells.retain(|&pos| {
                let count = self.dispatch.reacted.entry((reaction.number, pos)).or_default();
                // A blast that hurts someone and strikes the ground too is one cause, not two.
                let is_new = is_chained || *count == 0;
                *count = count.saturating_add(is_new.into());
                most = most.max(*count);
                is_new
            });
            if most > limits::REACTIONS_ON_A_CELL || self.dispatch.is_out_of_fuel() {
                self.dispatch.causes.retain(|cause| matches!(cause.trigger, Trigger::Footing { .. }));
                return self.report_reaction(reaction, "strikes", "keeps setting itself off");
            }
            self.react(reaction, cells, actor);
        }
    }

    /// Adds the cells that the reaction's `through` reaches from these.
    fn run_through(&self, reaction: &Reaction, mut cells: BTreeSet<Pos>) -> Vec<Pos> {
        let mut edge: Vec<Pos> = cells.iter().copied().collect();
        for _ in 0..reaction.def.through.get() {
            let beyond = edge.into_iter().flat_map(Pos::neighbours);
            edge = beyond.filter(|&pos| self.can_react(reaction, pos) && cells.insert(pos)).collect();
        }
        cells.into_iter().collect()
    }

    /// The cells with a terrain, a prop or another field that a field is on or beside. No other cell has a tag of its own.
    fn cells_in_contact(&self, field: &Field) -> Vec<Pos> {
        let (level, amounts, area) = (self.level(), &field.amounts, field.amounts.area().grown(1));
        let rows = Pos::new(area.x, area.y)..Pos::new(area.x, area.bottom());
        let placed = level
            .terrains
            .cells
            .range(rows.clone())
            .map(|it| *it.0)
            .chain(level.things.props.range(rows).map(|it| *it.0));
        let others = level.fields().iter().filter(|other| other.def != field.def);
        let of_fields =
            others.flat_map(|it| it.amounts.area().overlap(area).cells().filter(|&pos| it.amounts.at(pos) > 0));
        let is_reached =
            |pos: Pos| amounts.at(pos) > 0 || pos.neighbours().into_iter().any(|next| amounts.at(next) > 0);
        placed.chain(of_fields).filter(|&pos| area.contains(pos) && is_reached(pos)).collect()
    }

    /// The cells on which a field sets a reaction off.
    fn cells_caught(
        &self,
        reaction: &Reaction,
        (field, rule): (&Field, &FieldRule),
        in_contact: &[Pos],
    ) -> BTreeSet<Pos> {
        let (on, range) = (&reaction.def.on, reaction.def.amount.map_or(1..=i32::MAX, |it| it.range()));
        let is_caught = |&pos: &Pos| {
            self.catches(reaction, pos, |pos| range.contains(&field.amounts.at(pos).into()))
                && self.can_react(reaction, pos)
        };
        if on.is_empty() || share_a_tag(&rule.def.tags, on) {
            return field.amounts.area().grown(1).cells().filter(is_caught).collect();
        }
        let has_tagged_field = self.index.fields.iter().any(|it| share_a_tag(&it.def.tags, on));
        let may_react = |&pos: &Pos| has_tagged_field || reaction.is_on(self.index.cells.terrain.at(pos));
        let of_props = in_contact.iter().copied().filter(|&pos| self.level().prop_at(pos).is_some());
        in_contact.iter().copied().filter(may_react).chain(of_props).filter(is_caught).collect()
    }

    pub(super) fn react_to_fields(&mut self) {
        let rules = self.rules.clone();
        let in_contact: Vec<OnceCell<Vec<Pos>>> = vec![OnceCell::new(); self.level().fields().len()];
        let pick = |reaction| {
            let reaction: &Reaction = reaction;
            let cause = reaction.def.field.as_ref()?;
            let (field, in_contact) =
                self.fields_with_rules().zip(&in_contact).find(|((it, _), _)| it.def == *cause)?;
            let caught = self.cells_caught(reaction, field, in_contact.get_or_init(|| self.cells_in_contact(field.0)));
            Some((reaction, self.run_through(reaction, caught)))
        };
        let picked: Vec<_> = rules.ground().reactions.iter().filter_map(pick).collect();
        let mut feeder = None;
        for (reaction, cells) in picked {
            if self.react(reaction, cells, None) && !reaction.def.adds.is_empty() {
                feeder = Some(reaction);
            }
        }
        self.settle();
        if let Some(reaction) = feeder {
            // No fire that uses up its fuel lasts longer than one that winds through the whole level.
            let (size, fields) = (self.level().layout().size(), &mut self.state.level.fields);
            fields.rounds_self_fed = fields.rounds_self_fed.saturating_add(1);
            if fields.rounds_self_fed > 100 + (size.w * size.h / 2) as u32 {
                *fields = Default::default();
                self.index_fields();
                self.report_reaction(reaction, "adds", "keeps a field from ever dying down");
            }
        }
    }

    fn report_reaction(&mut self, reaction: &Reaction, field: &str, fault: &str) {
        let (id, level) = (&reaction.id, self.level().id());
        let message = format!("on seed {} of `{level}`, the reaction `{id}` {fault}", self.seed());
        let help = "it was stopped; have it use something up, with `becomes`, `leaves` or `removes`";
        let fault =
            self.content().place_of(id, &[field]).map(|place| Diagnostic::error(place, message).with_help(help));
        self.dispatch.report_all(fault);
    }

    /// Carries a reaction out on those of the cells that can still react. Returns whether there were any.
    fn react(&mut self, reaction: &Reaction, mut cells: Vec<Pos>, actor: Option<ActorId>) -> bool {
        cells.retain(|&pos| self.can_react(reaction, pos));
        if cells.is_empty() {
            return false;
        }
        let (def, actor) = (&*reaction.def, actor.filter(|&id| self.actor(id).is_some()));
        cells.iter().for_each(|&pos| self.transform(reaction, pos));
        let mut reached = Vec::new();
        for &pos in &cells {
            let around = if def.radius.get() == 0 { vec![pos] } else { self.square(pos, def.radius.get()) };
            self.dispatch.spend_fuel(around.len());
            reached.extend(around);
        }
        reached.sort_unstable();
        reached.dedup();
        self.events.push(Event::Reacted { reaction: reaction.id.clone(), cells: reached.clone() });
        let mut victims = BTreeSet::new();
        for &pos in &reached {
            def.adds.iter().for_each(|(field, amount)| _ = self.change_field(pos, field, amount.get().into()));
            if let Some(victim) = self.actor_at(pos).filter(|it| it.is_alive() && victims.insert(it.id)).map(|it| it.id)
            {
                def.effect
                    .iter()
                    .for_each(|effect| self.afflict(victim, effect, self.content()[effect].rounds.get() as u32, 1));
                if def.hurts.get() > 0 {
                    let source = actor.filter(|&id| id != victim);
                    self.harm(victim, def.hurts.get().into(), def.kind.as_deref().unwrap_or(DIRECT), source);
                }
            }
        }
        if let Some(effect) = &def.covers
            && let Err(full) = self.cover(effect, reached.clone(), None)
        {
            self.report_reaction(reaction, "covers", &format!("found that {full}"));
        }
        if let Some(kind) = def.strikes.clone() {
            self.dispatch.causes.push_back(Cause {
                trigger: Trigger::Damage { kind, source: actor },
                cells: reached,
                is_chained: true,
            });
        }
        for pos in cells.into_iter().filter(|_| !reaction.scripts.is_empty()) {
            self.enqueue(&reaction.scripts, Entry::React, [pos.into(), actor.map_or(Value::NOTHING, Value::from)]);
        }
        true
    }

    /// Changes the cell's own terrain, prop and fields.
    fn transform(&mut self, reaction: &Reaction, pos: Pos) {
        let def = &*reaction.def;
        if (def.leaves.is_some() || def.becomes.is_some()) && self.prop_has_tag(pos, &def.on) {
            let left = def.leaves.as_ref().and_then(|it| it.0.clone()).map(|prop| Prop::new(prop, self.state.new_id()));
            self.set_prop(pos, left);
        }
        if let Some(becomes) =
            def.becomes.as_ref().filter(|_| def.on.is_empty() || reaction.is_on(self.index.cells.terrain.at(pos)))
        {
            self.set_terrain_at(pos, becomes.0.clone());
        }
        def.removes.iter().for_each(|field| _ = self.change_field(pos, field, i64::MIN));
    }
}
