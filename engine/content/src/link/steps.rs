//! Checks a level's steps, puts them in order, and turns a `generator` into one.

use super::{Linker, newly_read};
use crate::{
    Name, Ref,
    defs::{Definition, Definitions, LevelDef, StepDef},
    suggest,
};
use delvers_grid::{Rect, Size};

/// The name of the step that a level's `generator` stands for.
pub(super) const GENERATOR: &str = "generator";

impl Linker<'_> {
    pub(super) fn link_steps(&mut self, all: &mut Definitions) {
        for (id, level) in newly_read(&mut all.levels) {
            level.steps.iter().for_each(|(name, step)| self.check_step(id, level.draft_size(), name, step));
            self.order_steps(id, level);
            if !level.steps.values().any(StepDef::gives_shape) && level.generator.is_some() {
                let rooms = StepDef { rooms: level.generator.clone(), ..StepDef::default() };
                level.steps.shift_insert(0, GENERATOR.into(), rooms);
            }
            self.drop_steps_without_floor(id, level);
        }
        for (id, variant) in newly_read(&mut all.variants) {
            variant.steps.iter().for_each(|(name, step)| self.check_step(id, None, name, step));
        }
        for (id, level) in &all.levels {
            for (name, lock) in level.steps.iter().filter_map(|(name, step)| Some((name, step.lock.as_ref()?))) {
                if lock.solution.is_none()
                    && all.terrains.get(&lock.door).is_some_and(|door| door.key.is_none())
                    && lock.guarded
                {
                    let message = "enemies may stand behind this lock, and nothing opens it";
                    self.error(
                        self.place(id, &["steps", name, "lock"]),
                        message,
                        "give it a `solution`, or its door a `key`",
                    );
                }
            }
        }
    }

    fn check_step<T: Definition>(&mut self, id: &Ref<T>, size: Option<Size>, name: &Name, step: &StepDef) {
        let Some(written) = self.tree(id).at(&["steps", name]) else { return };
        let kinds: Vec<&str> =
            StepDef::KINDS.into_iter().filter(|it| written.get(it).is_some_and(|it| !it.is_empty())).collect();
        match kinds[..] {
            [_] => {}
            [] => {
                let help =
                    format!("give it one of `{}`, as in `{name}: {{ caves: {{}} }}`", StepDef::KINDS.join("`, `"));
                self.error(&written.place, format!("the step `{name}` does nothing"), help);
            }
            [first, second, ..] => {
                let message = format!("the step `{name}` has both `{first}` and `{second}`");
                self.error(written.place_of(&[second]), message, "make two steps of it, each with a name");
            }
        }
        let inside = Rect::of_size(size.unwrap_or(Rect::new(0, 0, 512, 512).size())).grown(-1);
        if step.area().map(|area| area.overlap(inside)).is_some_and(|area| area.w.min(area.h) < 3) {
            let help = format!("write `[x, y, width, height]`, in a level of {} by {}", inside.w + 2, inside.h + 2);
            self.error(written.place_of(&["within"]), "less than 3 by 3 cells of this box are inside the level", help);
        }
        if let Some(sample) = &step.sample
            && let Some(letter) =
                sample.drawing.0.values().find(|it| !"#.".contains(**it) && !sample.legend.contains_key(*it))
        {
            let help = format!("say which terrain it is, as in `legend: {{ {letter}: some_terrain }}`");
            self.error(written.place_of(&["sample", "drawing"]), format!("`{letter}` is not in the legend"), help);
        }
    }

    /// Drops the steps before the first shape, which have only rock to work on. So a level that gives itself a new
    /// shape starts afresh, without the dressing that it inherits.
    fn drop_steps_without_floor(&mut self, id: &Ref<LevelDef>, level: &mut LevelDef) {
        let Some(first) = level.steps.values().position(StepDef::gives_shape) else { return };
        let dropped: Vec<Name> = level.steps.drain(..first).map(|(name, _)| name).collect();
        let shape = level.steps.keys().next().cloned().unwrap_or_default();
        let written = |name: &str| self.place(id, &["steps", name]);
        let is_own = |name: &&Name| written(name).file.shown == written(&shape).file.shown;
        if let Some(name) = dropped.iter().find(is_own) {
            let message = format!("the step `{name}` has no effect: it comes before `{shape}` has dug any floor");
            self.warn(
                self.place(id, &["steps", name]),
                message,
                format!("put it after `{shape}`, or give `{shape}` a `before:`"),
            );
        }
    }

    /// Moves each step that has `before` or `after` to its place.
    fn order_steps(&mut self, id: &Ref<LevelDef>, level: &mut LevelDef) {
        let wish = |(name, step): (&Name, &StepDef)| {
            let before = step.before.clone().map(|other| ("before", other));
            Some((name.clone(), before.or_else(|| Some(("after", step.after.clone()?)))?))
        };
        for (name, (side, other)) in level.steps.iter().filter_map(wish).collect::<Vec<_>>() {
            match (level.steps.get_index_of(&name), level.steps.get_index_of(&other)) {
                (Some(from), Some(to)) if from != to => {
                    level.steps.move_index(from, to + usize::from(side == "after") - usize::from(from < to))
                }
                _ if &*other == GENERATOR && level.generator.is_some() => {
                    level.steps.get_index_of(&name).inspect(|&from| level.steps.move_index(from, 0));
                }
                _ => {
                    let help = suggest(&other, level.steps.keys().filter(|it| **it != name).map(|it| &**it));
                    self.error(
                        self.place(id, &["steps", &name, side]),
                        format!("there is no other step `{other}`"),
                        help,
                    );
                }
            }
        }
    }
}
