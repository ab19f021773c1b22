//! The widgets that list profiles and show their history.

use super::Composer;
use delvers_content::{
    Id,
    defs::{ActorDef, LevelDef, Tone},
};
use delvers_paint::scene::{Control, Element, Press, Shape, Subject};
use delvers_world::{Outcome, Profile, RunRecord};

impl Composer<'_> {
    /// Returns a level's name, or its id if its mod is missing.
    pub fn level_name(&self, id: &Id) -> String {
        let level = self.content.all::<LevelDef>().get_key_value(self.content.renamed(id.as_str()));
        level.map_or_else(|| id.bare().into(), |(id, level)| self.words().definition_text(id, &level.name))
    }

    fn progress_summary(&self, profile: &Result<Profile, String>) -> String {
        match profile.as_ref().map(|profile| profile.run.as_ref().map(|run| run.progress())) {
            Ok(Some((level, turn))) => {
                self.words().engine_text("run_in_progress", &[("level", &self.level_name(level)), ("turns", &turn)])
            }
            Ok(None) => self.words().engine_text("between_runs", &[]),
            Err(_) => self.words().engine_text("profile_unreadable", &[]),
        }
    }

    pub fn profiles(&self, only_near: bool) -> Element {
        let listed = self.ui.profiles.iter().enumerate();
        let controls = listed.filter(|(_, (name, _))| !only_near || self.ui.resembles_typed_name(name)).flat_map(
            |(index, (name, profile))| {
                let entry = |detail, waiting| Control {
                    detail,
                    subject: Some(Subject::Profile(index)),
                    ..Control::new(Shape::Entry, None, name.clone(), Press::OpenProfile(name.clone(), waiting))
                };
                let waiting = profile.iter().flat_map(|profile| &profile.waiting).enumerate().map(|(number, it)| {
                    let ((level, turns), is_playable) = (it.run.progress(), it.run.is_playable_with(self.content));
                    let detail = self
                        .words()
                        .engine_text("run_in_progress", &[("level", &self.level_name(level)), ("turns", &turns)]);
                    Control {
                        hint: self.words().engine_text("put_aside", &[]),
                        is_dim: !is_playable,
                        ..entry(detail, Some(number))
                    }
                });
                [entry(self.progress_summary(profile), None)].into_iter().chain(waiting).collect::<Vec<_>>()
            },
        );
        let none = self
            .ui
            .profiles
            .is_empty()
            .then(|| Element::centred(self.words().engine_text("no_profiles", &[]), Tone::Muted));
        Element::Column(none.into_iter().chain([Element::List(controls.collect(), 1), Element::Space(None)]).collect())
    }

    pub fn history_line(&self, run: &RunRecord) -> Element {
        let killer = run.slain_by.as_ref().map(|id| {
            let actor = self.content.all::<ActorDef>().get_key_value(self.content.renamed(id.as_str()));
            actor.map_or_else(|| id.bare().into(), |(id, actor)| self.words().definition_text(id, &actor.name))
        });
        let (key, tone) = match (run.outcome, &killer) {
            (Outcome::Won, _) => ("history_won", Tone::Good),
            (Outcome::Lost, Some(_)) => ("history_slain", Tone::Normal),
            (Outcome::Lost, None) => ("history_lost", Tone::Normal),
        };
        Element::line(
            self.words().engine_text(
                key,
                &[("level", &self.level_name(&run.level)), ("turns", &run.turns), ("who", &killer.unwrap_or_default())],
            ),
            tone,
        )
    }

    pub fn profile_details(&self) -> Element {
        // More runs than fit on the card.
        const LATEST_RUNS: usize = 20;
        let mut elements = Vec::new();
        if let Some(Subject::Profile(index)) = self.subject
            && let Some((name, profile)) = self.ui.profiles.get(index)
        {
            elements.push(Element::centred(name, Tone::Bright));
            match profile {
                Err(cause) => elements.push(Element::line(cause, Tone::Bad)),
                Ok(Profile { history, .. }) => {
                    let wins = history.iter().filter(|run| run.outcome == Outcome::Won).count();
                    elements.push(Element::centred(
                        self.words().engine_text("history", &[("runs", &history.len()), ("wins", &wins)]),
                        Tone::Muted,
                    ));
                    elements.extend(history.iter().rev().take(LATEST_RUNS).map(|run| self.history_line(run)));
                }
            }
        }
        Element::Card { height: None, is_brief: elements.len() > 2, tone: None, elements }
    }
}
