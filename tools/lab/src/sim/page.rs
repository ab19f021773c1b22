//! A study's report as one self-contained HTML page without scripts. Maud escapes all text.

use super::{
    charts::{self, Curve},
    compare::{Change, Verdict},
    intervals::Risk,
    levels::LevelFigures,
    report::{Experiment, Report, Side},
    run::{NOBODY, Run},
    summary::Summary,
    sweep::Sweep,
    worth::Worth,
};
use delvers_content::defs::{ActorDef, ItemDef, LevelDef};
use indexmap::{IndexMap, IndexSet};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use std::collections::BTreeMap;

const MAX_BARS: usize = 14;

impl Report<'_> {
    /// Returns the baseline, if any, and then the subject, each with its CSS class.
    fn sides(&self) -> impl Iterator<Item = (&'static str, &Side<'_>)> + Clone {
        self.baseline.iter().map(|side| ("before", side)).chain([("after", &self.subject)])
    }

    /// Returns the display name of `id` from either side's content, preferring the subject's.
    fn name_of(&self, id: &str, look_up: fn(&delvers_content::Content, &str) -> Option<String>) -> String {
        let named = self.sides().filter_map(|(_, side)| look_up(side.study.rules.content(), id)).last();
        named.unwrap_or_else(|| if id == NOBODY { "Traps and effects".into() } else { id.into() })
    }

    fn actor(&self, id: &str) -> String {
        self.name_of(id, |content, id| Some(content.all::<ActorDef>().get(id)?.name.clone()))
    }

    fn level(&self, id: &str) -> String {
        self.name_of(id, |content, id| Some(content.all::<LevelDef>().get(id)?.name.clone()))
    }

    fn item(&self, id: &str) -> String {
        self.name_of(id, |content, id| Some(content.all::<ItemDef>().get(id)?.name.clone()))
    }

    pub fn to_html(&self) -> String {
        let (title, comparison) = (self.subject.study.rules.content().title(), self.comparison());
        let summary = &self.subject.study.summary;
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title) ": balance" }
                    style { (PreEscaped(include_str!("report.css"))) }
                }
                body {
                    h1 { (title) ": balance" }
                    p.answer { (self.conclusion()) }
                    ul.findings {
                        @for finding in self.findings() { li { (finding.text) } }
                        @for order in self.unmet_orders() { li { (order) } }
                    }
                    p.note { (self.method) " No figure comes from human play." }
                    @match self.experiment {
                        Some(Experiment::Sweep(sweep)) => (self.sweep(sweep)),
                        Some(Experiment::Worth(worth)) => (worth_section(worth)),
                        None => {}
                    }
                    (self.overview())
                    (self.levels())
                    @if summary.cleared.len() > 1 {
                        (self.heading("Survival by level", "The share of all runs that clear each. Bands are 95% intervals."))
                        (self.survival_by_level())
                        @if let Some(it) = &comparison { (self.changes("Level cleared", &it.cleared, Self::level)) }
                    }
                    (self.heading("Survival by turn", "The share of all runs that have not died by then."))
                    (self.survival_by_turn())
                    (self.chart("Killers", "The share of all runs that each ends.", |it| &it.slain_by, Self::actor, "%"))
                    @if let Some(it) = &comparison { (self.changes("Slain by", &it.slain_by, Self::actor)) }
                    (self.chart("Damage taken", "From each, in an average run.", |it| &it.damage_from, Self::actor, ""))
                    (self.chart("Item use", "Uses of each, in an average run.", |it| &it.item_use, Self::item, ""))
                    details { summary { (summary.never_used.len()) " items and options were never used" } p { (summary.never_used.join(", ")) } }
                    h2 { "Every death" }
                    p.note { "Each command plays that run in the window, from shortly before its end." }
                    @for (_, side) in self.sides() { (self.deaths(side)) }
                }
            }
        };
        page.into_string()
    }

    fn heading(&self, title: &str, note: &str) -> Markup {
        html! {
            h2 { (title) }
            p.note {
                (note)
                @for (class, side) in self.sides().filter(|_| self.baseline.is_some()) {
                    " " span class=(class) { (if class == "before" { "□\u{a0}" } else { "■\u{a0}" }) (side.label) }
                }
            }
        }
    }

    fn overview(&self) -> Markup {
        html! {
            .scroll { table {
                tr { th {} th { "Runs" } th { "Wins" } th { "Deaths" } th { "Stalls" } th { "Script errors" } th { "Turns a run" } }
                @for (class, Side { label, study, .. }) in self.sides() {
                    @let it = &study.summary;
                    tr {
                        td class=(class) { (label) }
                        @for figure in [it.runs, it.wins, it.deaths, it.stalls, it.script_errors, it.turns / it.runs.max(1)] { td { (figure) } }
                    }
                }
            } }
            @for fault in self.subject.study.summary.errors.iter() { p { code { (fault) } } }
        }
    }

    fn sweep(&self, sweep: &Sweep) -> Markup {
        let across = |index: usize| index as f64 / (sweep.points.len().max(2) - 1) as f64;
        let points = sweep.points.iter().enumerate().map(|(index, it)| (across(index), it.win_rate(), it.interval));
        let labelled = sweep.points.iter().enumerate().step_by(sweep.points.len().div_ceil(MAX_BARS).max(1));
        let ticks: Vec<_> = labelled.map(|(index, point)| (across(index), point.label())).collect();
        html! {
            h2 { "Sweep of " (sweep.path) }
            p.note { "The share of runs that are " (self.won) ". The whole band holds 19 times in 20. Points are counted from the game as it is." }
            (charts::curves("Sweep", &[Curve { class: "after", points: points.collect() }], &ticks, charts::Marks::Dots))
            .scroll { table {
                tr { @for title in ["Value", "Runs", "Share", "Interval", "Damage taken", "Points", ""] { th { (title) } } }
                @for (index, point) in sweep.points.iter().enumerate() {
                    tr.clear[point.comparison.is_some_and(|it| it.is_clear())] {
                        td { (point.label()) }
                        @for figure in point.figures() { td { (figure) } }
                        @match point.comparison.filter(|_| sweep.present != Some(index)) {
                            Some(change) => { td { (change.figures()[2]) } td { (change.verdict) } }
                            None => { td {} td { "as it is" } }
                        }
                    }
                }
            } }
        }
    }

    /// The table of each level's figures, and its histogram of hits.
    fn levels(&self) -> Markup {
        let levels = &self.subject.study.summary.levels;
        let all = LevelFigures::sum(levels.values());
        let shares = |level: &LevelFigures| -> Vec<(String, f64)> {
            let hits = level.hits_of(0..=u64::MAX) as f64;
            all.hit_ranges().into_iter().map(|(label, range)| (label, level.hits_of(range) as f64 / hits)).collect()
        };
        html! {
            h2 { "Levels" }
            p.note {
                "Deaths per arrival; rounds with no enemy awake; of the hits that hurt the hero, those that deal 1; "
                "enemies killed by ground, fields or falls; and rounds from a boss's death to leaving."
            }
            .scroll { table {
                tr { th {} @for title in LevelFigures::COLUMNS { th.title { (title) } } }
                @for (id, level) in levels {
                    tr { td title=(id) { (self.level(id)) } @for figure in level.columns() { td { (figure) } } }
                }
                @if levels.len() > 1 { tr.clear { td { "All" } @for figure in all.columns() { td { (figure) } } } }
            } }
            h2 { "Hits on the hero" }
            p.note { "For each level, the share of enemies' hits that deal each amount of damage." }
            .multiples { @for (id, level) in levels.iter().filter(|(_, level)| !level.hits.is_empty()) {
                figure { figcaption { (self.level(id)) } (charts::histogram(&self.level(id), &shares(level))) }
            } }
        }
    }

    fn survival_by_level(&self) -> Markup {
        let mut levels: IndexSet<&String> = self.subject.study.summary.cleared.keys().collect();
        // Insert a level that only the baseline has after the level that precedes it there.
        let mut next = 0;
        for level in self.baseline.iter().flat_map(|side| side.study.summary.cleared.keys()) {
            next = 1 + levels.get_index_of(level).unwrap_or_else(|| levels.insert_before(next, level).0);
        }
        let across = |index: usize| index as f64 / (levels.len() - 1) as f64;
        let curve = |(class, side): (_, &Side<'_>)| {
            let Summary { runs, cleared, .. } = &side.study.summary;
            let point = |(index, level): (usize, &&String)| {
                let interval = side.study.interval(Risk::USUAL, |run| run.has_cleared(level));
                Some((across(index), *cleared.get(*level)? as f64 / *runs as f64, interval))
            };
            Curve { class, points: levels.iter().enumerate().filter_map(point).collect() }
        };
        let ticks: Vec<_> =
            levels.iter().enumerate().map(|(index, level)| (across(index), self.level(level))).collect();
        charts::curves("Survival by level", &self.sides().map(curve).collect::<Vec<_>>(), &ticks, charts::Marks::Named)
    }

    fn survival_by_turn(&self) -> Markup {
        const POINTS: u64 = 120;
        let ended = self.sides().flat_map(|(_, side)| &side.study.runs).filter(|run| run.outcome.is_some());
        let longest = ended.map(|run| run.turns).max().unwrap_or(0).max(1);
        let rounding = 10_u64.pow(longest.div_ceil(6).ilog10());
        let tick = longest.div_ceil(6).next_multiple_of(rounding);
        let last = longest.next_multiple_of(tick);
        let curve = |(class, side): (_, &Side<'_>)| {
            let runs = &side.study.runs;
            let point = |step: u64| {
                let is_alive = |run: &Run| run.killer().is_none() || run.turns * POINTS > last * step;
                let share = runs.iter().filter(|run| is_alive(run)).count() as f64 / runs.len() as f64;
                (step as f64 / POINTS as f64, share, side.study.interval(Risk::USUAL, is_alive))
            };
            Curve { class, points: (0..=POINTS).map(point).collect() }
        };
        let ticks: Vec<_> =
            (0..=last).step_by(tick as usize).map(|it| (it as f64 / last as f64, it.to_string())).collect();
        charts::curves("Survival by turn", &self.sides().map(curve).collect::<Vec<_>>(), &ticks, charts::Marks::None)
    }

    fn chart(
        &self,
        title: &str,
        note: &str,
        counts_of: fn(&Summary) -> &BTreeMap<String, u64>,
        name_of: fn(&Self, &str) -> String,
        unit: &str,
    ) -> Markup {
        let scale = |side: &Side<'_>| if unit == "%" { 100.0 } else { 1.0 } / side.study.summary.runs as f64;
        let counts = || self.sides().map(|(class, side)| (class, counts_of(&side.study.summary), scale(side)));
        let mut ids: IndexSet<&String> = counts().flat_map(|(_, counts, _)| counts.keys()).collect();
        ids.sort_by_cached_key(|id| std::cmp::Reverse(counts().filter_map(|(_, counts, _)| counts.get(*id)).max()));
        let row = |id: &&String| {
            let bars =
                counts().map(|(class, counts, scale)| (class, counts.get(*id).map_or(0.0, |&it| it as f64 * scale)));
            (name_of(self, id), bars.collect())
        };
        let rows: Vec<_> = ids.iter().take(MAX_BARS).map(row).collect();
        let cut =
            if ids.len() > MAX_BARS { format!(" The largest {MAX_BARS} of {}.", ids.len()) } else { String::new() };
        html! { (self.heading(title, &[note, &cut].concat())) (charts::bars(title, &rows, unit)) }
    }

    fn changes(&self, what: &str, changes: &IndexMap<String, Change>, name_of: fn(&Self, &str) -> String) -> Markup {
        let is_shown =
            |(index, (_, it)): &(usize, (&String, &Change))| *index < MAX_BARS || it.verdict == Verdict::Clear;
        html! {
            .scroll { table {
                tr { th { (what) } th { "Before" } th { "After" } th { "Points" } th { "95% interval" } th {} }
                @for (_, (id, change)) in changes.iter().enumerate().filter(is_shown) {
                    tr.clear[change.verdict == Verdict::Clear] {
                        td title=(id) { (name_of(self, id)) }
                        @for figure in change.figures() { td { (figure) } }
                        td { (change.verdict) }
                    }
                }
            } }
        }
    }

    fn deaths(&self, side: &Side<'_>) -> Markup {
        html! {
            details {
                summary { (side.label) ": " (side.study.summary.deaths) " deaths" }
                .scroll { table.words {
                    tr { th { "Level" } th { "Slain by" } th { "Turn" } th { "To watch it" } }
                    @for death in &side.study.summary.fallen {
                        tr {
                            td { (self.level(death.level.as_str())) } td { (self.actor(&death.slain_by)) } td { (death.turn) }
                            td {
                                @match &side.replay_command {
                                    Some(command) => code { (command) " --seed " (death.seed) },
                                    None => { "Seed " (death.seed) ", once the edit is undone" }
                                }
                            }
                        }
                    }
                } }
            }
        }
    }
}

fn worth_section(worth: &Worth) -> Markup {
    let rows: Vec<_> = worth.rows.iter().map(|row| (row.name.as_str(), row.wins)).collect();
    html! {
        h2 { "Worth of " (worth.subjects.name()) }
        p.note {
            "The change in the share of wins, in points, from " (worth.subjects.meaning()) ". "
            "All the intervals hold at once, 19 times in 20. A hollow dot could be noise."
        }
        (charts::intervals("Worth", &rows))
        details { summary { "The figures" } .scroll { table {
            tr { @for title in ["", "Runs", "Before", "After", "Points", "Interval", "Damage taken", ""] { th { (title) } } }
            @for row in &worth.rows { tr.clear[row.wins.is_clear()] {
                td { (row.id) }
                td { (row.runs) }
                @for figure in row.wins.figures() { td { (figure) } }
                td { (row.damage_figure()) }
                td { (row.verdict()) }
            } }
        } } }
    }
}
