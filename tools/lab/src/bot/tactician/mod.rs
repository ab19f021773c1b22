//! Looking ahead. The tactician plays the careful bot's habits forward in an imagined world, tries other moves in their
//! place, and overrules the habit when another move ends better.

mod future;
mod moves;
mod outlook;
mod search;

use super::{fighter::Fighter, judge::hint, kit::hints_of, on_self};
use delvers_content::defs::Target;
use delvers_world::{ActorId, Command, Offer, Usable, World};
use future::{Future, Line, Tactic};
use outlook::Points;
use search::Found;
use std::collections::BTreeMap;

/// How many rounds in a row the tactician thinks about a fight in which it wounds nobody. After that its habits take
/// over, so that it does not run from a lost fight for ever.
const PATIENCE: u32 = 20;

/// How many answers to prompts it overrules on one level. A prompt that can be put off would be put off for ever.
const MOST_OVERRULED_ANSWERS: u32 = 12;

/// How many options of one prompt it tries.
const MOST_OPTIONS: usize = 16;

/// How many rounds pass between two looks at the items that have no hints, while the hero's health stays the same.
const ROUNDS_BETWEEN_LOOKS: u64 = 20;

/// How many rolls of the dice decide between two tactics, if chance plays a part.
const ROLLS: u64 = 4;

/// What the tactician remembers on one level.
#[derive(Default)]
pub(super) struct Tactician {
    /// What is left of the tactic that it chose in the last round.
    intended: Tactic,
    routine: Option<Routine>,
    /// The least health that each enemy has been seen with.
    least_health: BTreeMap<ActorId, i64>,
    fruitless_rounds: u32,
    overruled_answers: u32,
    /// The round of the last look at the items that have no hints, and the hero's health then.
    last_look: Option<(u64, i64)>,
}

/// A fight that was found to need no thought, for as long as it goes as foreseen.
struct Routine {
    last_turn: u64,
    least_health: i64,
    enemies: Vec<ActorId>,
}

impl Routine {
    fn of(line: &Line, world: &World) -> Self {
        let enemies = world.enemies_in_sight().iter().map(|enemy| enemy.id).collect();
        Self { last_turn: world.turn() + line.rounds as u64, least_health: line.health, enemies }
    }

    fn holds(&self, world: &World) -> bool {
        world.turn() < self.last_turn
            && world.hero().health(world.content()) >= self.least_health
            && world.enemies_in_sight().iter().all(|enemy| self.enemies.contains(&enemy.id))
    }
}

impl Tactician {
    /// Returns a command that is better than the careful bot's, if it finds one.
    pub fn improve(&mut self, world: &mut World, fighter: &Fighter) -> Option<Command> {
        let intended = std::mem::take(&mut self.intended);
        let command = if world.prompt().is_some() {
            self.answer(world, fighter)
        } else if world.enemies_in_sight().is_empty() {
            self.use_at_leisure(world, fighter)
        } else {
            self.fight(world, fighter, intended)
        };
        command.filter(|command| world.check(command).is_ok())
    }

    fn fight(&mut self, world: &mut World, fighter: &Fighter, intended: Tactic) -> Option<Command> {
        self.count_fruitless_rounds(world);
        if self.fruitless_rounds > PATIENCE {
            return None;
        }
        if self.routine.as_ref().is_some_and(|routine| routine.holds(world)) {
            return None;
        }
        let Found { line, gain, is_trifle } = search::search(&Future::imagined(world, fighter, 0), intended);
        self.intended = line.tactic.after_a_round();
        self.routine = is_trifle.then(|| Routine::of(&line, world));
        if line.health == 0 && line.rounds <= 2 {
            // Whatever an unknown item does, it can hardly make this worse.
            let mut gambles = fighter.kit.unknown.iter().map(|key| Command::Use(key.clone(), None));
            if let Some(gamble) = gambles.find(|it| world.check(it).is_ok()) {
                return Some(gamble);
            }
        }
        let first = line.tactic.command_at(0)?;
        (gain_over_habit(world, fighter, &line.tactic, Some(gain)) > 0.0).then(|| first.clone())
    }

    fn count_fruitless_rounds(&mut self, world: &World) {
        self.fruitless_rounds += 1;
        for enemy in world.enemies_in_sight() {
            let (health, least) =
                (enemy.health(world.content()), self.least_health.entry(enemy.id).or_insert(i64::MAX));
            if health < *least {
                (*least, self.fruitless_rounds) = (health, 0);
            }
        }
    }

    fn answer(&mut self, world: &World, fighter: &Fighter) -> Option<Command> {
        let offers = fighter.preferences.offers(world);
        // Wares are left to their hints, since a purchase shows its worth only much later.
        let is_left_to_hints = |offer: &Offer<'_>| {
            let favourite = fighter.preferences.settings.favourite.as_deref();
            ["acquire", "secret"].into_iter().chain(favourite).any(|name| hint(&offer.def.hints, name).is_some())
        };
        if self.overruled_answers >= MOST_OVERRULED_ANSWERS || offers.len() < 2 || offers.iter().any(is_left_to_hints) {
            return None;
        }
        let answers = offers.into_iter().take(MOST_OPTIONS).map(|offer| Command::Choose(offer.name));
        best_of(world, fighter, answers).inspect(|_| self.overruled_answers += 1)
    }

    /// With no enemy in sight, uses something without hints if that leaves the hero better off.
    fn use_at_leisure(&mut self, world: &mut World, fighter: &Fighter) -> Option<Command> {
        let (content, health) = (world.content(), world.hero().health(world.content()));
        if self.last_look.is_some_and(|(turn, then)| then == health && world.turn() < turn + ROUNDS_BETWEEN_LOOKS) {
            return None;
        }
        self.last_look = Some((world.turn(), health));
        let is_untold = |usable: &&Usable| {
            hints_of(usable, content).is_empty() && matches!(usable.aim(content).target, Target::None | Target::Ally)
        };
        let mut uses: Vec<Command> =
            fighter.kit.usables.iter().filter(is_untold).map(|it| on_self(it, world)).collect();
        uses.retain(|command| world.check(command).is_ok());
        best_of(world, fighter, uses.into_iter())
    }
}

/// Returns the command that gains most over the habit, if any gains.
fn best_of(world: &World, fighter: &Fighter, commands: impl Iterator<Item = Command>) -> Option<Command> {
    let gain_of = |command: &Command| gain_over_habit(world, fighter, &Tactic::default().with(0, command), None);
    let gains = commands.map(|command| (gain_of(&command), command)).filter(|(gain, _)| *gain > 0.0);
    gains.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, command)| command)
}

/// How much better a tactic ends than the habits alone, on average over rolls of the dice. `found` is its gain in the
/// search, which may be luck, since the search picks the best of many.
fn gain_over_habit(world: &World, fighter: &Fighter, tactic: &Tactic, found: Option<Points>) -> Points {
    let mut gains: Vec<Points> = Vec::new();
    for roll in 1..=ROLLS {
        let start = Future::imagined(world, fighter, roll);
        gains.push(start.fork().play_out(tactic.clone()).worth - start.play_out(Tactic::default()).worth);
        // In most fights the dice hardly matter.
        let known: Vec<Points> = found.into_iter().chain(gains.iter().copied()).collect();
        if matches!(known[..], [first, second] if (first - second).abs() <= first.abs() / 4.0) {
            break;
        }
    }
    gains.iter().sum::<Points>() / gains.len() as Points
}
