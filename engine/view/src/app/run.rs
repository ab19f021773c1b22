//! Starting, playing and leaving a run.

use super::{App, Dev, explore::Explorer, profiles, sounds, travel};
use crate::{
    ui::Activity,
    words::{Wording, narrate},
};
use delvers_content::defs::Tone;
use delvers_grid::Random;
use delvers_world::{Command, Event, Refusal, Start, World};

impl App {
    /// Starts a run. Does nothing until a load has succeeded.
    pub fn start_run(&mut self, start: &Start) {
        let Some(rules) = self.rules.clone() else { return };
        self.enter_run(World::start(rules, start));
        self.begin_recording(self.profile.as_ref().map(|profile| profile.name.clone()).as_deref(), false);
        self.autosave();
    }

    /// Starts a run with the next seed, and with the data that the last run passed on.
    pub fn start_next_run(&mut self) {
        self.leave_run();
        self.adopt_waiting_rules();
        // Adopting rules that have no menu has already started a run.
        if self.world.is_none() {
            self.start_run(&self.next_run.clone());
        }
    }

    /// Leaves the run if it keeps the loaded rules waiting, as when they lack its level, and switches to those.
    pub fn leave_outdated_run(&mut self) {
        if self.waiting_rules.is_some() {
            self.leave_run();
            self.adopt_waiting_rules();
        }
    }

    /// Creates an app that shows a run in progress, without recording or saving it.
    pub fn from_world(world: World) -> Self {
        let mut app = Self { rules: Some(world.rules().clone()), ..Self::new(world.seed()) };
        app.enter_run(world);
        app
    }

    pub(super) fn enter_run(&mut self, world: World) {
        self.leave_run();
        // Everyone has the same dated run, and must not get the same run after it.
        if world.dated().is_none() {
            self.next_run.seed = Random::stream(world.seed(), "next run").within(0..=999_999_999) as u64;
        }
        (self.world, self.is_end_recorded) = (Some(world), false);
        self.follow_rules_of_run();
        self.process_events();
        self.ui.focus = self.first_focus();
    }

    pub(super) fn leave_run(&mut self) {
        if std::mem::take(&mut self.is_run_provisional) {
            // Drops the provisional run's output, which would otherwise be attributed to the run that replaces it.
            self.forget_events();
            (self.report.faults, self.report.printed, self.ui.notices.script_faults) = Default::default();
        }
        self.world.iter().for_each(|world| self.next_run.profile = world.profile());
        (self.world, self.ui.activity, self.ui.focus, self.ui.is_revealing) = (None, Activity::Idle, 0, false);
        self.ui.motion.reset();
        self.explorer = Explorer::default();
        self.is_warned_of_loss = false;
        self.close_screens();
        self.ui.log.clear();
        self.last_narrated = 0;
        self.ui.typed.clear();
        self.delayed_sounds.clear();
        self.ui.hint = None;
        self.dev.iter_mut().for_each(Dev::forget_run);
        self.is_stale = true;
    }

    /// Plays a command, and shows its results.
    pub fn play(&mut self, command: &Command) -> Result<(), Refusal> {
        let before = self.top_prompt_or_layer();
        let world = self.world.as_ref().filter(|_| self.viewer.is_none()).ok_or(Refusal::RunOver)?;
        let known = travel::dangers(world);
        let (level, turn) = (world.level().id().clone(), world.turn());
        let moment = self.dev.as_ref().map(|_| world.rewind_point());
        let result = self.play_and_record(Some(command));
        let world = self.world.as_ref().ok_or(Refusal::RunOver)?;
        let is_time = world.turn() != turn && world.turn() % profiles::ROUNDS_BETWEEN_SAVES == 0;
        let is_milestone = *world.level().id() != level || world.outcome().is_some() || command.is_answer();
        self.is_interrupted |= travel::dangers(world).iter().any(|id| !known.contains(id));
        if let Err(refusal) = &result {
            let reason = narrate::refusal(refusal, world.content());
            self.report.refusal = Some(refusal.clone());
            self.refuse(reason);
        } else {
            self.ui.activity.dismiss_cursor();
            self.is_warned_of_loss = false;
            self.dev.iter_mut().zip(moment).for_each(|(dev, moment)| dev.push_undo(moment, command));
            self.until_save = self.profile.as_ref().map(|_| profiles::PAUSE_BEFORE_SAVE);
            self.age_log();
            self.ui.typed.clear();
            self.delayed_sounds.clear();
        }
        self.process_events();
        if result.is_ok() && (is_time || is_milestone) {
            self.autosave();
        }
        if before != self.top_prompt_or_layer() {
            (self.ui.focus, self.ui.crawl_offset, self.is_interrupted) = (self.first_focus(), 0, true);
        }
        result
    }

    /// Takes the world's pending events, and turns them into animations, sounds, log lines and the report.
    pub(super) fn process_events(&mut self) {
        let Some(world) = &mut self.world else { return };
        let events = world.take_events();
        if !events.is_empty() {
            self.ui.motion.start_cues(
                &events,
                world,
                Wording { rules: Some(world.rules()), language: &self.ui.language },
            );
        }
        for (wait, sound) in sounds::of_events(&events, world) {
            if wait.is_zero() { self.report.sounds.push(sound) } else { self.delayed_sounds.push((wait, sound)) }
        }
        self.ui.watched_cells.take();
        self.ui.ground_forecast.take();
        for event in &events {
            match event {
                Event::Arrived { .. } => {
                    self.explorer = Explorer::default();
                    self.ui.is_revealing = false;
                }
                Event::Dropped { who, .. } if who.is_hero() => self.explorer.ignore_cell(who.at),
                _ => {}
            }
        }
        self.is_interrupted |= events.iter().any(|event| match event {
            Event::Damaged { who, .. } => who.is_hero(),
            // A sustained effect shows a state, such as wading, which may begin at every other step.
            Event::EffectBegan { who, effect, .. } => who.is_hero() && !world.content()[effect].sustained,
            Event::Woke { who } | Event::Noticed { who } => !narrate::is_peaceful(who, world),
            Event::Covered { cells, .. } => cells.iter().any(|&cell| world.is_visible(cell)),
            Event::Turned { .. } | Event::Arrived { .. } | Event::Hinted { .. } => true,
            Event::Said { tone, .. } => *tone == Tone::Warning,
            _ => false,
        });
        if world.prompt().is_some() || world.outcome().is_some() {
            self.close_screens();
        }
        self.narrate(&events);
        self.report.events.extend(events);
        self.collect_faults();
        self.is_stale = true;
    }
}
