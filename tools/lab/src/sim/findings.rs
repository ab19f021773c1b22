//! What stands out in a study, in plain words. Each claim allows for the number of things that could have been claimed.

use super::{
    intervals::{Risk, wilson},
    levels::LevelFigures,
    study::Study,
    subjects::Subjects,
    worth::{Worth, WorthRow},
};
use delvers_content::{
    Ref,
    defs::{ActorDef, LevelDef},
};
use serde::Serialize;

/// The chance of a false finding about levels. It is small, since the findings about worth have a risk of their own.
const LEVEL_RISK: Risk = Risk(0.02);

/// The least difference in a share of runs that is worth a designer's attention.
const NOTABLE: f64 = 0.05;

/// An enemy is harmless if it deals this many times less than the average enemy.
const HARMLESS: f64 = 25.0;

/// An enemy is judged only once it has woken this often, and the average enemy would have dealt this much by then.
const ENOUGH_MEETINGS: u64 = 50;
const ENOUGH_DAMAGE: f64 = 100.0;

/// The most things that are called far ahead.
const MOST_AHEAD: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FindingKind {
    Spike,
    Lull,
    FarAhead,
    NeverWorthTaking,
    NeverMatters,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Finding {
    pub kind: FindingKind,
    pub id: String,
    pub text: String,
}

fn death_rate(level: &LevelFigures) -> f64 {
    level.died as f64 / level.arrived as f64
}

/// Whether a level is surely and notably deadlier than another, by Newcombe's interval for a difference of shares.
fn is_deadlier(level: &LevelFigures, other: &LevelFigures, risk: Risk) -> bool {
    let (high, low) = (death_rate(level), death_rate(other));
    let ([least, _], [_, most]) = (wilson(high, level.arrived as f64, risk), wilson(low, other.arrived as f64, risk));
    high - low > (high - least).hypot(most - low) && high - low >= NOTABLE && high >= 1.5 * low
}

/// Returns the index of each level whose deaths per arrival stand out from its neighbours', and in which way.
fn outliers(levels: &[&LevelFigures]) -> Vec<(usize, FindingKind)> {
    let risk = LEVEL_RISK.shared_by(levels.len());
    let kind_of = |index: usize| {
        let neighbours = [index.checked_sub(1), Some(index + 1)].map(|it| levels.get(it?));
        let mut known = neighbours.into_iter().flatten().peekable();
        let is_spike = known.peek().is_some() && known.all(|other| is_deadlier(levels[index], other, risk));
        let is_lull = neighbours.into_iter().all(|other| other.is_some_and(|it| is_deadlier(it, levels[index], risk)));
        (is_spike.then_some(FindingKind::Spike)).or(is_lull.then_some(FindingKind::Lull))
    };
    (0..levels.len()).filter_map(|index| Some((index, kind_of(index)?))).collect()
}

impl Study {
    /// What stands out among the levels and the enemies.
    pub fn findings(&self) -> Vec<Finding> {
        [about_levels(self), about_enemies(self)].concat()
    }
}

fn about_levels(study: &Study) -> Vec<Finding> {
    let content = study.rules.content();
    // A level without a fight, such as a town, is no measure for its neighbours.
    let is_fought_in =
        |level: &&LevelFigures| level.arrived > 0 && (level.died > 0 || level.quiet_rounds < level.rounds);
    let figures_of = |id| study.summary.levels.get(Ref::<LevelDef>::as_str(id)).filter(is_fought_in).map(|it| (id, it));
    let (ids, levels): (Vec<&Ref<LevelDef>>, Vec<&LevelFigures>) =
        content.levels_in_order().filter_map(figures_of).unzip();
    let percent = |level: &&LevelFigures| format!("{:.0}%", death_rate(level) * 100.0);
    let describe = |(index, kind): (usize, FindingKind)| {
        let (id, what) = (ids[index], if kind == FindingKind::Spike { "a spike" } else { "a lull" });
        let before = index.checked_sub(1).map(|before| format!("{} on the level before", percent(&levels[before])));
        let after = levels.get(index + 1).map(|after| format!("{} on the level after", percent(after)));
        let others: Vec<String> = before.into_iter().chain(after).collect();
        let (name, own, others) = (&content[id].name, percent(&levels[index]), others.join(" and "));
        let text = format!(
            "{name} ({id}) is {what} in difficulty: {own} of the heroes who arrive die there, against {others}."
        );
        Finding { kind, id: id.to_string(), text }
    };
    outliers(&levels).into_iter().map(describe).collect()
}

/// Finds the enemies that wake often and hardly ever hurt the hero.
fn about_enemies(study: &Study) -> Vec<Finding> {
    let content = study.rules.content();
    let enemies = content.all::<ActorDef>().iter().filter(|(_, def)| content.is_hostile_kind(def));
    let damage_of = |id: &str| study.summary.damage_from.get(id).copied().unwrap_or(0) as f64;
    let met: Vec<_> = enemies
        .filter_map(|(id, def)| Some((id, def, *study.tally.woken.get(id.id())?, damage_of(id.as_str()))))
        .collect();
    let usual = met.iter().map(|it| it.3).sum::<f64>() / met.iter().map(|it| it.2).sum::<u64>() as f64;
    let findings = met.into_iter().filter_map(|(id, def, meetings, damage)| {
        let expected = usual * meetings as f64;
        let is_harmless = meetings >= ENOUGH_MEETINGS && expected >= ENOUGH_DAMAGE && damage * HARMLESS < expected;
        let text = format!(
            "{} ({id}) never matters by its own blows: {meetings} of them dealt {damage} damage in all, where average enemies deal {expected:.0}.",
            def.name
        );
        is_harmless.then(|| Finding { kind: FindingKind::NeverMatters, id: id.to_string(), text })
    });
    findings.collect()
}

pub(super) fn about_worth(worth: &Worth) -> Vec<Finding> {
    let (rows, is_of_enemies) = (&worth.rows, worth.subjects == Subjects::Actors);
    let typical = rows.get(rows.len() / 2).filter(|_| rows.len() > 1).map_or([0.0; 2], |row| row.wins.interval);
    let any_helps = rows.iter().any(|row| row.wins.interval[0] > 0.0);
    let finding = |(place, row): (usize, &WorthRow)| {
        let ([low, high], [.., points, interval]) = (row.wins.interval, row.wins.figures());
        let is_ahead = place < MOST_AHEAD && low > typical[1].max(0.0) && row.wins.change >= 2.0 * NOTABLE;
        let (kind, claim) = match is_of_enemies {
            true if is_ahead => (FindingKind::FarAhead, "is far ahead of the other enemies: taking it away"),
            true if any_helps && low >= -NOTABLE && high <= NOTABLE => {
                (FindingKind::NeverMatters, "never matters: taking it away")
            }
            false if is_ahead => (FindingKind::FarAhead, "is far ahead of the rest: it"),
            false if high < 0.0 || high < typical[0].min(NOTABLE) => {
                (FindingKind::NeverWorthTaking, "is never worth taking: it")
            }
            _ => return None,
        };
        let text =
            format!("{} ({}) {claim} changes the share of wins by {points} points ({interval}).", row.name, row.id);
        Some(Finding { kind, id: row.id.clone(), text })
    };
    rows.iter().enumerate().filter_map(finding).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use delvers_grid::Random;

    /// Plays made-up runs through levels, each with its chance of death in percent.
    fn outliers_among(chances: &[i32], runs: u64, random: &mut Random) -> Vec<(usize, FindingKind)> {
        let mut alive = runs;
        let mut level = |&chance: &i32| {
            let (arrived, died) = (alive, (0..alive).filter(|_| random.chance(chance)).count() as u64);
            alive -= died;
            LevelFigures { arrived, died, ..LevelFigures::default() }
        };
        let levels: Vec<LevelFigures> = chances.iter().map(&mut level).filter(|it| it.arrived > 0).collect();
        outliers(&levels.iter().collect::<Vec<_>>())
    }

    #[test]
    fn equal_levels_seldom_stand_out_and_a_spike_nearly_always_does() {
        let mut random = Random::stream(1, "levels");
        for (chances, runs) in
            [(&[15; 10][..], 100), (&[15; 10], 1_000), (&[40; 2], 100), (&[3; 3], 30), (&[50; 6], 100)]
        {
            let alarms = (0..1_000).filter(|_| !outliers_among(chances, runs, &mut random).is_empty()).count();
            assert!(alarms <= 25, "{alarms} in 1,000 for {chances:?}");
        }
        let is_named = |_: &i32| outliers_among(&[5, 5, 45, 5, 5], 100, &mut random) == [(2, FindingKind::Spike)];
        assert!((0..200).filter(is_named).count() >= 190);
    }
}
