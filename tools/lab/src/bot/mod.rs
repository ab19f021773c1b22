//! A player that sees only what a player sees, and plays only legal commands.
//!
//! It knows no game. It judges items and options by their stats and hints, so it can play modded content.

mod fight;
mod judge;
mod roam;
mod survive;

use delvers_content::{
    Name, Ref,
    defs::{ItemDef, LevelDef},
};
use delvers_grid::{Grid, Pos, Rect};
use delvers_world::{Command, World};
use judge::Preferences;
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Holds doorways, heals, equips, casts, throws, shops, eats, camps, refuels, flees and steps off marked cells.
    #[default]
    Careful,
    /// Walks at the nearest enemy.
    Reckless,
}

/// How long something that guards or boosts it is trusted to last.
const PREPARED_FOR: u64 = 6;

#[derive(Default)]
pub struct Bot {
    style: Style,
    preferences: Preferences,
    /// The rules of the meters on screen, read once a level.
    meters: Vec<Name>,
    prepared_until: u64,
    level: Option<Ref<LevelDef>>,
    seed: u64,
    turn: u64,
    /// Where it last saw an enemy, until it has been there.
    lead: Option<Pos>,
    /// How far off the nearest enemy was, and how much health the hero had, when it last chose to wait.
    standoff: Option<(u32, i64)>,
    /// The turn on which each floor cell was last in sight, for searching a level again.
    last_seen: Option<Grid<Option<u64>>>,
    /// Props and residents that it has walked into already.
    visited: BTreeSet<Pos>,
    /// Where it has seen someone worth a visit.
    residents: BTreeSet<Pos>,
    has_seen_exit: bool,
    /// Where it has thrown things away.
    dumps: BTreeSet<Pos>,
}

fn first_legal(world: &mut World, commands: Vec<Command>) -> Option<Command> {
    commands.into_iter().find(|command| world.check(command).is_ok())
}

fn step_along(world: &mut World, is_goal: impl Fn(&World, Pos) -> bool) -> Option<Command> {
    let hero = world.hero().at;
    let next = *world.route(|pos| pos != hero && is_goal(world, pos))?.first()?;
    let [direction, ..] = hero.directions_toward(next);
    first_legal(world, vec![Command::Step(direction), Command::Wait])
}

impl Bot {
    pub fn new(style: Style) -> Self {
        Self { style, ..Self::default() }
    }

    /// It builds its hero on a stat: in gear, and in half of its choices.
    pub fn favouring(self, stat: Option<Name>) -> Self {
        Self { preferences: Preferences::favouring(stat), ..self }
    }

    /// Nothing once the run is over.
    pub fn decide(&mut self, world: &mut World) -> Option<Command> {
        if world.outcome().is_some() {
            return None;
        }
        self.take_stock(world);
        let command = self.preferences.best_choice(world, self.style == Style::Careful).or_else(|| match self.style {
            Style::Careful => (fight::dodge(world))
                .or_else(|| survive::flee(world))
                .or_else(|| fight::recover(world))
                .or_else(|| survive::refill_meters(world, &self.meters))
                .or_else(|| self.prepare(world))
                .or_else(|| fight::hardest_blow(world))
                .or_else(|| self.engage(world))
                .or_else(|| self.sort_gear(world)),
            Style::Reckless => fight::strike(world),
        });
        let command = command.or_else(|| self.roam(world));
        let command = command.filter(|command| self.style == Style::Reckless || !survive::is_rash(world, command));
        Some(command.unwrap_or(Command::Wait))
    }

    fn take_stock(&mut self, world: &World) {
        // A new run, or a rewind, may bring it to the same level again.
        if self.level.as_ref() != Some(world.level().id()) || self.seed != world.seed() || self.turn > world.turn() {
            let (level, meters) = (Some(world.level().id().clone()), world.content().shown_meters());
            *self = Self {
                level,
                meters,
                seed: world.seed(),
                preferences: self.preferences.clone(),
                ..Self::new(self.style)
            };
        }
        self.turn = world.turn();
        let in_sight =
            Rect::around(world.hero().at, 6).cells().filter(|&pos| world.is_revealed(pos) && world.is_walkable(pos));
        let last_seen = self.last_seen.get_or_insert_with(|| Grid::filled(world.level().layout().size(), None));
        in_sight.for_each(|pos| last_seen.set(pos, Some(world.turn())));
        let nearest = world.enemies_in_sight().first().map(|enemy| enemy.at);
        self.lead = nearest.or(self.lead.filter(|&lead| lead.steps_to(world.hero().at) > 1));
    }

    fn prepare(&mut self, world: &mut World) -> Option<Command> {
        let command = (world.turn() >= self.prepared_until).then(|| fight::prepare(world))??;
        self.prepared_until = world.turn() + PREPARED_FOR;
        Some(command)
    }

    /// Lets an enemy come, which wins the first blow, for as long as it does come and does no harm on the way.
    fn engage(&mut self, world: &mut World) -> Option<Command> {
        let before = self.standoff.take();
        let (enemy, is_awake) = world.enemies_in_sight().first().map(|enemy| (enemy.at, enemy.awake))?;
        let now = (enemy.steps_to(world.hero().at), world.hero().health(world.content()));
        let is_worth_waiting = before.is_none_or(|(distance, health)| now.0 < distance && now.1 >= health);
        // After one wait in vain it keeps walking: no enemy is nearer than 0.
        self.standoff = Some(if is_worth_waiting { now } else { (0, now.1) });
        if is_awake && is_worth_waiting { Some(Command::Wait) } else { step_along(world, |_, pos| pos == enemy) }
    }

    /// Equips what is better than what it has, and drops the worst thing when the bag is full.
    fn sort_gear(&mut self, world: &mut World) -> Option<Command> {
        let (content, hero) = (world.content(), world.hero());
        let value = |item: &Ref<ItemDef>| self.preferences.item_worth(&content[item], content);
        let is_upgrade = |item: &&Ref<ItemDef>| {
            let slots = content
                .game()
                .slots
                .iter()
                .filter(|(_, slot)| content[*item].slot.as_ref().is_some_and(|kind| kind.0 == slot.holds));
            let worn: Vec<Option<i64>> =
                slots.map(|(slot, _)| hero.equipped(slot).map(|stack| value(&stack.item))).collect();
            // Equipping fills an empty slot, or else displaces what is in the first.
            worn.contains(&None) || worn.first().is_some_and(|&first| first < Some(value(item)))
        };
        let bag: Vec<&Ref<ItemDef>> = hero.bag(content).map(|stack| &stack.item).collect();
        let carried = || bag.iter().copied();
        let upgrade = carried()
            .filter(|item| content[*item].slot.is_some())
            .filter(is_upgrade)
            .max_by_key(|item| value(item))
            .cloned()
            .map(Command::Equip);
        let is_full = bag.len() >= content.game().bag.get() as usize;
        let junk = carried()
            .filter(|_| is_full && !self.dumps.contains(&hero.at))
            .min_by_key(|item| value(item))
            .cloned()
            .map(Command::Drop);
        let command = first_legal(world, upgrade.into_iter().chain(junk).collect())?;
        self.dumps.extend(matches!(command, Command::Drop(_)).then_some(world.hero().at));
        Some(command)
    }
}
