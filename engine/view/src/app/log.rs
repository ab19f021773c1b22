//! Adds lines to the message log, and keeps the current hint.

use super::App;
use crate::{
    ui::{Hint, LogLine},
    words::{Phrase, Wording, narrate},
};
use delvers_content::defs::Tone;
use delvers_world::Event;
use std::collections::VecDeque;

const LOG_LINES: usize = 1_000;
const HINT_TURNS: u64 = 8;

fn add_line(log: &mut VecDeque<LogLine>, phrase: Phrase, tone: Tone) {
    let number = log.back().map_or(0, |last| last.number) + 1;
    let earlier = log.pop_back_if(|last| last.phrase == phrase && last.tone == tone).map_or(0, |last| last.count);
    log.push_back(LogLine { phrase, tone, is_fresh: true, count: earlier + 1, number });
}

impl App {
    pub(super) fn narrate(&mut self, events: &[Event]) {
        let Some(world) = &self.world else { return };
        let words = Wording { rules: Some(world.rules()), language: &self.ui.language };
        // A game can silence a message by giving it an empty text.
        let lines = narrate::log(events, world).into_iter().filter(|(phrase, _)| !words.render(phrase).is_empty());
        lines.for_each(|(phrase, tone)| add_line(&mut self.ui.log, phrase, tone));
        self.ui.hint.take_if(|hint| world.turn() >= hint.until_turn);
        if let Some(phrases) = Some(narrate::hints(events, world.content())).filter(|hints| !hints.is_empty()) {
            self.ui.hint = Some(Hint { phrases, until_turn: world.turn() + HINT_TURNS });
        }
        self.trim_log();
    }

    /// Logs a message from the interface, unless the newest line is the same message and still fresh.
    pub(super) fn log_message(&mut self, phrase: Phrase) {
        if self.ui.log.back().is_none_or(|last| last.phrase != phrase || !last.is_fresh) {
            add_line(&mut self.ui.log, phrase, Tone::Bright);
            self.trim_log();
        }
        self.is_stale = true;
    }

    pub(super) fn refuse(&mut self, reason: Phrase) {
        self.sound(|sounds| &sounds.refusal);
        self.log_message(reason);
    }

    /// Marks every line of the log as no longer fresh, which dims it.
    pub(super) fn age_log(&mut self) {
        self.ui.log.iter_mut().rev().take_while(|line| line.is_fresh).for_each(|line| line.is_fresh = false);
    }

    fn trim_log(&mut self) {
        self.ui.log.drain(..self.ui.log.len().saturating_sub(LOG_LINES));
    }
}
