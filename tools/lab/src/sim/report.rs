//! What a report is made of, and its answers in words. The page and the terminal both show these.

use super::{
    compare::Comparison,
    findings::{self, Finding},
    intervals::Risk,
    run::Run,
    study::Study,
    summary::Summary,
    sweep::Sweep,
    worth::Worth,
};

/// If one run in this many stalls, the report says so first.
const MANY_STALLS: u64 = 5;

/// One study in a report, with its label.
pub struct Side<'a> {
    pub label: String,
    pub study: &'a Study,
    /// The command that replays a run once ` --seed N` is appended. `None` if the mods have changed since the study.
    pub replay_command: Option<String>,
}

/// Studies that were played beside the game as it is.
pub enum Experiment {
    Sweep(Sweep),
    Worth(Worth),
}

impl Experiment {
    pub fn studies(&self) -> &[Study] {
        match self {
            Self::Sweep(sweep) => &sweep.studies,
            Self::Worth(worth) => &worth.studies,
        }
    }
}

/// A report on one study, which may be compared with a baseline or be the reference of an experiment.
pub struct Report<'a> {
    /// A sentence that describes how the runs were made.
    pub method: String,
    /// The word for a win, such as "won" or "cleared".
    pub won: &'a str,
    pub baseline: Option<Side<'a>>,
    pub subject: Side<'a>,
    pub experiment: Option<&'a Experiment>,
    pub is_interrupted: bool,
}

impl Report<'_> {
    /// The answer in words, after whatever limits it.
    pub fn conclusion(&self) -> String {
        let Summary { runs, stalls, .. } = self.subject.study.summary;
        let interruption = self.is_interrupted.then(|| "Interrupted, so this is what is known so far.".into());
        let stalling = (stalls * MANY_STALLS >= runs).then(|| {
            format!("The bot stalled in {stalls} of {runs} runs, so these figures say little about difficulty. It explores and fights, but follows no quests.")
        });
        interruption.into_iter().chain(stalling).chain([self.answer()]).collect::<Vec<String>>().join(" ")
    }

    fn answer(&self) -> String {
        let study = self.subject.study;
        let [low, high] = study.interval(Risk::USUAL, Run::is_won).map(|share| share * 100.0);
        let (share, won) = (study.summary.win_rate() * 100.0, self.won);
        let alone = format!("{share:.1}% of runs are {won} (95% interval: {low:.1}% to {high:.1}%).");
        match (self.comparison(), self.experiment) {
            (Some(comparison), _) => comparison.conclusion(won),
            (_, Some(Experiment::Sweep(sweep))) => sweep.conclusion(won),
            (_, Some(Experiment::Worth(worth))) => format!("{alone} {}", worth.conclusion(study)),
            (None, None) => alone,
        }
    }

    pub fn comparison(&self) -> Option<Comparison> {
        self.baseline.as_ref().map(|baseline| Comparison::between(baseline.study, self.subject.study))
    }

    pub fn findings(&self) -> Vec<Finding> {
        let of_worth = match self.experiment {
            Some(Experiment::Worth(worth)) => findings::about_worth(worth),
            _ => Vec::new(),
        };
        let mut others = self.subject.study.findings();
        others.retain(|it| of_worth.iter().all(|other| (&other.id, other.kind) != (&it.id, it.kind)));
        [of_worth, others].concat()
    }

    /// A sentence for each option that the bot was told to take and never could, and each gift that it never used.
    pub fn unmet_orders(&self) -> impl Iterator<Item = String> {
        let study @ Study { setup, tally, .. } = self.subject.study;
        let unmet = setup.bot.always.iter().filter(|choice| !tally.chosen.contains(choice));
        let unmet = unmet.map(|choice| format!("The bot was told to choose {choice}, but no run was offered that."));
        unmet.chain(study.unused_gifts().map(|id| format!("The bot never used {id}{}.", setup.advice_on_unused())))
    }
}
