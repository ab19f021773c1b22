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
const ROLLS: u64 = 3;

/// After this many tactics that the dice made no difference to, only one in this many is checked on other dice.
const SPOT_CHECKS: u32 = 4;

/// What the tactician remembers on one level.
#[derive(Default)]
pub(super) struct Tactician {
    /// What is left of the tactic that it chose in the last round.
    intended: Tactic,
    routine: Option<Routine>,
    /// The least health that each enemy has been seen with.
    least_health: BTreeMap<ActorId, i64>,
    /// How many tactics in a row have been played without a sign that the dice matter to them.
    sound_tactics: u32,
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
    fn of(line: &Line, rounds: usize, world: &World) -> Self {
        let enemies = world.enemies_in_sight().iter().map(|enemy| enemy.id).collect();
        Self { last_turn: world.turn() + rounds as u64, least_health: line.health, enemies }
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
        // Errors in an imagined world are not reported, since they may come from what it leaves out. So the rule is
        // also asked here, where its errors are.
        world.position_worth();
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
        let Found { line, gain, routine_rounds } = search::search(&Future::imagined(world, fighter, 0), intended);
        self.intended = line.tactic.after_a_round();
        self.routine = Some(Routine::of(&line, routine_rounds, world));
        if line.health == 0 && line.rounds <= 2 {
            // Whatever an unknown item does, it can hardly make this worse.
            let mut gambles = fighter.kit.unknown.iter().map(|key| Command::Use(key.clone(), None));
            if let Some(gamble) = gambles.find(|it| world.check(it).is_ok()) {
                return Some(gamble);
            }
        }
        let first = line.tactic.command_at(0)?;
        self.holds_up(world, fighter, &line.tactic, gain).then(|| first.clone())
    }

    /// Whether a tactic gains on other dice too. The search picks the best of many, so its `gain` may be luck.
    fn holds_up(&mut self, world: &World, fighter: &Fighter, tactic: &Tactic, gain: Points) -> bool {
        self.sound_tactics += 1;
        // While the dice make no difference, as in many games, a spot check is enough.
        if self.sound_tactics > SPOT_CHECKS && !self.sound_tactics.is_multiple_of(SPOT_CHECKS) {
            return true;
        }
        let mut gains = (1..=ROLLS).map(|roll| gains_over_habit(world, fighter, std::slice::from_ref(tactic), roll)[0]);
        let second = gains.next().unwrap_or(gain);
        if is_near(gain, second) {
            return true;
        }
        self.sound_tactics = 0;
        second + gains.sum::<Points>() > 0.0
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

fn is_near(gain: Points, other: Points) -> bool {
    (gain - other).abs() <= gain.abs() / 2.0
}

/// Returns the command that gains most over the habit, on average over rolls of the dice, if any gains.
fn best_of(world: &World, fighter: &Fighter, commands: impl Iterator<Item = Command>) -> Option<Command> {
    let tactics: Vec<Tactic> = commands.map(|command| Tactic::default().with(0, vec![command])).collect();
    let mut totals = vec![0.0; tactics.len()];
    for roll in (0..=ROLLS).take_while(|_| !tactics.is_empty()) {
        let gains = gains_over_habit(world, fighter, &tactics, roll);
        let is_settled = roll == 1 && totals.iter().zip(&gains).all(|(&first, &second)| is_near(first, second));
        totals.iter_mut().zip(gains).for_each(|(total, gain)| *total += gain);
        if is_settled {
            break;
        }
    }
    let gaining = totals.into_iter().zip(&tactics).filter(|(gain, _)| *gain > 0.0);
    gaining.reduce(|best, next| if next.0 > best.0 { next } else { best })?.1.command_at(0).cloned()
}

/// How much better each tactic ends than the habits alone, on one roll of the dice.
fn gains_over_habit(world: &World, fighter: &Fighter, tactics: &[Tactic], roll: u64) -> Vec<Points> {
    let start = Future::imagined(world, fighter, roll);
    let of_habit = start.fork().play_out(Tactic::default()).worth;
    tactics.iter().map(|tactic| start.fork().play_out(tactic.clone()).worth - of_habit).collect()
}
