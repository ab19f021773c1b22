//! The widgets that list finished runs, and show what each hero came to.

use super::Composer;
use crate::words::Phrase;
use delvers_content::defs::Tone;
use delvers_paint::scene::{Control, Element, Look, Press, Shape, Subject};
use delvers_world::{Item, ItemLabel, Outcome, RunRecord};

impl Composer<'_> {
    pub fn past_runs(&self) -> Element {
        if self.ui.past_runs.is_empty() {
            return Element::Column(vec![
                Element::centred(self.words().engine_text("no_past_runs", &[]), Tone::Muted),
                Element::Space(None),
            ]);
        }
        let entry = |index| {
            let (name, run) = self.ui.past_run(index)?;
            let is_won = run.outcome == Outcome::Won;
            Some(Control {
                detail: if is_won { self.words().engine_text("past_won", &[]) } else { self.level_name(&run.level) },
                hint: run.score.map(|score| score.to_string()).unwrap_or_default(),
                hint_tone: if is_won { Tone::Good } else { Tone::Accent },
                subject: Some(Subject::PastRun(index)),
                ..Control::new(Shape::Entry, None, name.into(), Press::WatchRun(index))
            })
        };
        Element::List((0..self.ui.past_runs.len()).filter_map(entry).collect(), 1)
    }

    pub fn past_run_details(&self) -> Element {
        let elements = match self.subject {
            Some(Subject::PastRun(index)) => self.ui.past_run(index).map(|(_, run)| self.lines_about(run)),
            _ => None,
        };
        Element::Card { height: None, is_brief: true, tone: None, elements: elements.unwrap_or_default() }
    }

    fn lines_about(&self, run: &RunRecord) -> Vec<Element> {
        let (words, game) = (self.words(), self.content.game());
        let title = run.title.as_ref().map(|it| Element::centred(words.render(&Phrase::of_stored(it)), Tone::Bright));
        let origin = match run.dated {
            Some(dated) => {
                let key = if dated.is_retry { "past_retry" } else { "past_dated" };
                words.engine_text(key, &[("date", &dated.date.to_string())])
            }
            None => words.engine_text("past_seed", &[("seed", &run.seed.to_string())]),
        };
        let number = |stat: &delvers_content::Name| {
            let icon = game.stats.get(stat).map_or_else(|| game.pools.get(stat)?.icon.as_ref(), |it| it.icon.as_ref());
            Some((icon.map(Look::of_sprite), words.inline(game.stat_label(stat)), *run.stats.get(stat)?))
        };
        let numbers = [game.pools.keys().collect::<Vec<_>>(), game.stats.keys().collect()]
            .map(|names| names.into_iter().filter_map(number).collect::<Vec<_>>());
        (title.into_iter())
            .chain([Element::centred(origin, Tone::Muted), self.history_line(run)])
            .chain(numbers.into_iter().filter(|row| !row.is_empty()).map(Element::Numbers))
            .chain(run.gear.iter().flat_map(|item| self.lines_about_gear(item)))
            .collect()
    }

    fn lines_about_gear(&self, item: &Item) -> Vec<Element> {
        let (content, words) = (self.content, self.words());
        if !content.has(&item.def) {
            return vec![Element::line(words.engine_text("missing_item", &[("id", &item.def)]), Tone::Muted)];
        }
        let affixes: Vec<_> = item.affixes(content).cloned().collect();
        let labels = affixes.iter().filter_map(|id| Some(words.definition_text(id, content[id].label.as_ref()?)));
        let labels = Some(labels.collect::<Vec<_>>().join(", ")).filter(|it| !it.is_empty());
        let label = ItemLabel { def: item.def.clone(), is_identified: true, look: None, affixes, level: item.level() };
        let name = Element::line(words.render(&Phrase::of_item(&label, content)), Tone::Bright);
        [name].into_iter().chain(labels.map(|it| Element::line(it, Tone::Good))).collect()
    }
}
