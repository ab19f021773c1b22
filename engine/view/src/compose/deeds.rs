//! The widgets that list deeds.

use super::Composer;
use delvers_content::{
    Ref,
    defs::{DeedDef, PromptDef, Tone},
};
use delvers_paint::scene::{Control, Element, Look, Press, Shape};
use delvers_world::DeedState;

impl Composer<'_> {
    /// What the player has to do for a deed that is not yet earned.
    pub fn task_of(&self, id: &Ref<DeedDef>) -> String {
        match &self.content[id] {
            DeedDef { secret: true, .. } => self.words().engine_text("deed_secret", &[]),
            def => self.words().definition_text(id, &def.description),
        }
    }

    pub fn deeds(&self) -> Option<Element> {
        let (world, words, all) = (self.world()?, self.words(), self.content.all::<DeedDef>());
        let entry = |(id, def): (&Ref<DeedDef>, &std::sync::Arc<DeedDef>)| {
            let (look, name) = (def.icon.as_ref().map(Look::of_sprite), words.definition_text(id, &def.name));
            let control = Control::new(Shape::Entry, look, name, Press::Select);
            match (world.deed_state(id), def.count.get()) {
                (DeedState::Earned, _) => Control {
                    detail: words.definition_text(id, &def.description),
                    hint: words.engine_text("deed_done", &[]),
                    hint_tone: Tone::Good,
                    ..control
                },
                (DeedState::Progress(progress), count) => Control {
                    detail: self.task_of(id),
                    hint: if count > 1 { format!("{progress}/{count}") } else { String::new() },
                    is_dim: true,
                    ..control
                },
            }
        };
        let earned = all.keys().filter(|id| world.is_earned(id)).count();
        let tally = words.engine_text("deeds_tally", &[("earned", &earned), ("all", &all.len())]);
        let list = Element::List(in_written_order(all.iter(), self).into_iter().map(entry).collect(), 1);
        Some(Element::Column(vec![Element::centred(tally, Tone::Muted), list]))
    }

    pub fn deeds_of_run(&self) -> Option<Element> {
        // More names than this would push the rest of a last screen off the canvas.
        const MOST_NAMED: usize = 3;
        let (earned, words) = (self.world()?.deeds_of_run().collect::<Vec<_>>(), self.words());
        let names = earned.iter().rev().take(MOST_NAMED).map(|id| words.definition_text(*id, &self.content[*id].name));
        let (names, more) = (names.collect::<Vec<_>>().join(", "), earned.len().saturating_sub(MOST_NAMED));
        let line = words.engine_text("deeds_of_run", &[("deeds", &names), ("more", &more)]);
        let unlocked = earned.iter().flat_map(|deed| self.unlocks_of(deed)).collect::<Vec<_>>().join(", ");
        let line = match unlocked.is_empty() {
            true => line,
            false => format!("{line} {}", words.engine_text("options_unlocked", &[("options", &unlocked)])),
        };
        (!earned.is_empty()).then(|| Element::centred(line, Tone::Good))
    }

    /// The labels of the options that a deed unlocks.
    fn unlocks_of(&self, deed: &Ref<DeedDef>) -> Vec<String> {
        let options =
            self.content.all::<PromptDef>().iter().flat_map(|(id, it)| it.options.values().map(move |it| (id, it)));
        let unlocked = options.filter(|(_, option)| option.unlocked_by.as_ref() == Some(deed));
        unlocked.map(|(prompt, option)| self.words().definition_text(prompt, &option.label)).collect()
    }
}

/// A catalog is sorted by id, but a list of deeds reads best as its mods wrote it.
fn in_written_order<'a, T>(
    deeds: impl Iterator<Item = (&'a Ref<DeedDef>, T)>,
    composer: &Composer<'_>,
) -> Vec<(&'a Ref<DeedDef>, T)> {
    let mut deeds: Vec<_> = deeds.collect();
    for of_one_mod in deeds.chunk_by_mut(|(one, _), (other, _)| one.id().owner() == other.id().owner()) {
        of_one_mod.sort_by_key(|(id, _)| composer.content.place_of(*id, &[]).map(|it| (&it.file.shown, it.line)));
    }
    deeds
}
