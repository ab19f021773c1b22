//! The search for the best tactic in a fight. The more the fight would cost, the more rounds it may imagine.
//!
//! It first tries each move in place of the habit's first. With rounds to spare, it then takes the best line so far and
//! tries each move in place of a later command, which finds tactics such as stepping aside and then pushing.

use super::{
    future::{Future, Line, Tactic},
    moves,
    outlook::Points,
};

/// A fight that costs less than this is left to habit.
const TRIFLE: Points = 2.5;

/// The cost of a fight that gets exactly the bot's effort: about a fifth of the hero's health.
const USUAL_STAKES: Points = 10.0;

/// The most that the stakes multiply the effort by.
const MOST_EFFORTS: Points = 12.0;

/// How much worse a line counts for each step that its next branch lies ahead, since later steps are less certain.
const COST_OF_DISTANCE: Points = 1.0;

/// A line, and the next step at which to try other moves.
struct Branch {
    line: Line,
    step: usize,
}

impl From<Line> for Branch {
    fn from(line: Line) -> Self {
        Self { step: line.tactic.end(), line }
    }
}

struct Search<'a> {
    start: &'a Future,
    /// The worth of the position if its enemies were to vanish.
    ideal: Points,
    branches: Vec<Branch>,
    /// The index of the best branch.
    best: usize,
    rounds_imagined: usize,
}

/// The best line that a search found.
pub(super) struct Found {
    pub line: Line,
    /// How much better it ended than the habits alone.
    pub gain: Points,
    /// For how many rounds the fight can be left to habit, if it goes as the line does.
    pub routine_rounds: usize,
}

/// `intended` is what is left of the last round's tactic.
pub(super) fn search(start: &Future, intended: Tactic) -> Found {
    let ideal = start.outlook.worth_at_peace(&mut start.world.fork(), &start.fighter);
    let habit = start.fork().play_out(Tactic::default());
    let mut search = Search { start, ideal, branches: vec![habit.into()], best: 0, rounds_imagined: 0 };
    if intended.end() > 0 {
        search.try_out(start.fork(), intended);
    }
    // The present comes first, whatever the other lines promise.
    let mut next = Some(0);
    while let Some(index) = next.filter(|_| search.may_go_on()) {
        search.branch_from(index);
        next = search.most_promising();
    }
    let of_habit = search.branches[0].line.worth;
    let line = search.branches.swap_remove(search.best).line;
    let routine_rounds = match ideal - of_habit {
        _ if search.best != 0 => 0,
        ..=TRIFLE => line.rounds,
        ..=USUAL_STAKES => 2,
        _ => 0,
    };
    Found { gain: line.worth - of_habit, routine_rounds, line }
}

impl Search<'_> {
    fn may_go_on(&self) -> bool {
        let stakes = self.ideal - self.branches[self.best].line.worth;
        let first_stakes = self.ideal - self.branches[0].line.worth;
        let efforts = (first_stakes / USUAL_STAKES).min(MOST_EFFORTS);
        let effort = Points::from(self.start.fighter.preferences.settings.effort.0);
        stakes > TRIFLE && (self.rounds_imagined as Points) < effort * efforts
    }

    fn try_out(&mut self, future: Future, tactic: Tactic) {
        let from = future.step;
        let line = future.play_to_beat(tactic, self.branches[self.best].line.worth);
        self.rounds_imagined += (line.rounds - from).max(1);
        if line.worth > self.branches[self.best].line.worth {
            self.best = self.branches.len();
        }
        self.branches.extend(line.worth.is_finite().then(|| line.into()));
    }

    fn most_promising(&self) -> Option<usize> {
        let promise = |it: &Branch| it.line.worth - COST_OF_DISTANCE * it.step as Points;
        let open = self.branches.iter().enumerate().filter(|(_, it)| it.step < it.line.rounds);
        open.rev().max_by(|(_, one), (_, other)| promise(one).total_cmp(&promise(other))).map(|(index, _)| index)
    }

    /// Tries each move at a branch's next step.
    fn branch_from(&mut self, index: usize) {
        let (tactic, step) = (self.branches[index].line.tactic.clone(), self.branches[index].step);
        self.branches[index].step += 1;
        let mut future = self.start.fork();
        (0..step).for_each(|_| future.advance(&tactic));
        self.rounds_imagined += step + 1;
        let habit = future.fork().habit();
        for commands in moves::worth_trying(&mut future.world, &future.fighter) {
            if commands != std::slice::from_ref(&habit) && self.may_go_on() {
                self.try_out(future.fork(), tactic.with(step, commands));
            }
        }
    }
}
