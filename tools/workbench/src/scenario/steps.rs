//! The steps of a scenario.

use super::{Runner, expect};
use delvers_content::{defs::Param, suggest};
use delvers_grid::{Pos, path_to_nearest};
use delvers_view::English;
use delvers_world::{ActorId, Command};

/// The most commands that one step may play.
const MAX_COMMANDS: u32 = 10_000;
const STEPS: [&str; 5] = ["expect", "refused", "repeat", "exhaust", "walk"];

impl Runner<'_> {
    pub(super) fn step(&mut self, step: &Param) -> Result<(), Vec<String>> {
        let (kind, argument) = match step {
            Param::Map(entries) if entries.len() == 1 => (&**entries.keys().next().expect("there is one"), &entries[0]),
            command => ("", command),
        };
        if kind == "expect" {
            return expect::check(argument, self);
        }
        (self.said, self.animated, self.reacted) = Default::default();
        let outcome = match (kind, argument) {
            ("", Param::Text(command)) => self.expect_accepted(command),
            ("refused", Param::Text(command)) => self.expect_refused(command),
            ("repeat", Param::Text(text)) => self.repeat(text),
            ("exhaust", Param::Text(command)) => self.exhaust(command),
            ("walk", Param::Text(cell)) => self.walk(cell),
            _ if !kind.is_empty() && !STEPS.contains(&kind) => {
                Err(format!("there is no step `{kind}`; {}", suggest(kind, STEPS)))
            }
            _ => Err("a step is a command, `expect: { ... }`, `refused: COMMAND`, `repeat: 10 COMMAND`, \
                      `exhaust: COMMAND` or `walk: X Y`, each after a dash of its own"
                .into()),
        };
        outcome.map_err(|message| vec![message])
    }

    fn parse(&self, text: &str) -> Result<Command, String> {
        Command::parse(text, self.world.content(), self.home.as_str())
    }

    /// Plays a command, and returns the reason if it was refused. Text that is not a command is an error.
    fn play(&mut self, text: &str) -> Result<Option<String>, String> {
        let command = self.parse(text)?;
        let refusal = self.world.play(&command).err().map(|it| English(self.world.rules()).refusal(&it));
        self.commands.extend(refusal.is_none().then_some(command));
        self.collect_events();
        self.said.extend(refusal.clone());
        Ok(refusal)
    }

    fn expect_accepted(&mut self, command: &str) -> Result<(), String> {
        self.play(command)?.map_or(Ok(()), |reason| Err(format!("`{command}` was refused: {reason}")))
    }

    fn expect_refused(&mut self, text: &str) -> Result<(), String> {
        let before = self.world.state().clone();
        match self.play(text)? {
            None => Err(format!("`{text}` should have been refused, and was not")),
            Some(_) if *self.world.state() != before => Err(format!("`{text}` was refused, but it changed the run")),
            Some(_) => Ok(()),
        }
    }

    fn repeat(&mut self, text: &str) -> Result<(), String> {
        let parsed = text.split_once(' ').and_then(|(times, command)| Some((times.parse::<u32>().ok()?, command)));
        let (times, command) = parsed.filter(|(times, _)| (1..=MAX_COMMANDS).contains(times)).ok_or_else(|| {
            format!("`repeat` takes a count from 1 to {MAX_COMMANDS} and a command, as in `repeat: 10 wait`")
        })?;
        (0..times).try_for_each(|_| self.expect_accepted(command))
    }

    /// Plays a command at least once, and repeats it until it would be refused.
    fn exhaust(&mut self, text: &str) -> Result<(), String> {
        let command = self.parse(text)?;
        for _ in 0..MAX_COMMANDS {
            self.expect_accepted(text)?;
            if self.world.check(&command).is_err() {
                return Ok(());
            }
        }
        Err(format!("`{text}` was still accepted after {MAX_COMMANDS} times"))
    }

    fn walk(&mut self, cell: &str) -> Result<(), String> {
        let goal = match cell.split_whitespace().map(str::parse).collect::<Vec<_>>()[..] {
            [Ok(x), Ok(y)] => Pos::new(x, y),
            _ => return Err(format!("`{cell}` is not a position; write two whole numbers, as in `walk: 3 1`")),
        };
        let level = self.world.level().id().clone();
        for _ in 0..MAX_COMMANDS {
            let from = self.world.hero().at;
            if from == goal {
                return Ok(());
            }
            let next = self.step_toward(goal).ok_or(format!("no way leads from {from} to {goal} on `{level}`"))?;
            let is_shut = self.world.hero_can_cross(next) && !self.world.is_walkable(next);
            let is_plain_step = !is_shut && self.world.step_ends_on(ActorId::HERO, from, next) == next;
            let direction = self.world.compass().toward(from, next);
            self.expect_accepted(direction.name()).map_err(|refusal| format!("at {from}, {refusal}"))?;
            let world = &self.world;
            // A step that only opens a door, or that slides past the goal, does not end the walk.
            if next == goal && is_plain_step
                || *world.level().id() != level
                || world.prompt().is_some()
                || world.outcome().is_some()
            {
                return Ok(());
            }
        }
        Err(format!("the hero had not got to {goal} after {MAX_COMMANDS} steps"))
    }

    /// Returns the next cell toward `goal`, even through unseen cells. Avoids hazards and creatures where possible.
    fn step_toward(&self, goal: Pos) -> Option<Pos> {
        let world = &self.world;
        let search = |is_clear: &dyn Fn(Pos) -> bool| {
            let is_open = |pos| pos == goal || is_clear(pos) && !world.leads_away(pos);
            path_to_nearest(world.compass(), world.hero().at, world.level().layout().size(), is_open, |pos| pos == goal)
        };
        let is_free = |pos| world.hero_can_cross(pos) && world.actor_at(pos).is_none_or(|it| world.makes_way(it));
        let way = search(&|pos| is_free(pos) && !world.is_hazard(pos))
            .or_else(|| search(&is_free))
            .or_else(|| search(&|pos| world.hero_can_cross(pos)));
        way?.first().copied()
    }
}
