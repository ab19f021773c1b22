//! Text for the tools' output, which is in English whatever the player's language.

use super::{ENGLISH, Phrase, Wording, narrate};
use delvers_content::{Diagnostic, defs::Tone, printable};
use delvers_world::{Difference, Event, Refusal, Rules, Text, World};
use std::fmt::Display;

/// Returns `text` followed by the diagnostic's help, if it has any, on one line.
pub fn with_help_text(text: impl Display, fault: &Diagnostic) -> String {
    fault.help().map_or_else(|| text.to_string(), |help| format!("{text}; {}", printable(help)))
}

/// Renders events and refusals as English text.
#[derive(Clone, Copy)]
pub struct English<'a>(pub &'a Rules);

impl English<'_> {
    fn render(self, phrase: &Phrase) -> String {
        Wording { rules: Some(self.0), language: &ENGLISH }.render(phrase)
    }

    pub fn text(self, text: &Text) -> String {
        self.render(&Phrase::of_text(text, self.0.content()))
    }

    pub fn refusal(self, refusal: &Refusal) -> String {
        self.render(&narrate::refusal(refusal, self.0.content()))
    }

    /// Returns the log lines for one command's events, limited to what the hero could know.
    pub fn log(self, events: &[Event], world: &World) -> Vec<(String, Tone)> {
        let lines = narrate::log(events, world).into_iter().map(|(phrase, tone)| (self.render(&phrase), tone));
        lines.filter(|(text, _)| !text.is_empty()).collect()
    }

    /// Describes how a replay differs from its recording, one line per difference.
    pub fn difference(self, difference: &Difference) -> Vec<String> {
        const MOST_FACTS: usize = 8;
        let Difference { command, refusal, problem, facts, .. } = difference;
        let refused = refusal.iter().map(|refusal| format!("`{command}` is now refused: {}", self.refusal(refusal)));
        let changed = facts.iter().take(MOST_FACTS).map(|(name, recorded, now)| {
            let [recorded, now] = [recorded, now].map(|value| value.as_deref().unwrap_or("none"));
            // A value that starts with `#` is only a hash, so it is not worth printing.
            if [recorded, now].iter().any(|value| value.starts_with('#')) {
                format!("{name} is not as recorded")
            } else {
                format!("{name} was {recorded}, is now {now}")
            }
        });
        let more = (facts.len() > MOST_FACTS).then(|| format!("and {} more", facts.len() - MOST_FACTS));
        let lines: Vec<String> = refused.chain(problem.clone()).chain(changed).chain(more).collect();
        let unseen = "the state's hash differs, in something out of view, since some round among the last 50";
        if lines.is_empty() { vec![unseen.into()] } else { lines }
    }

    /// Returns the hints among one command's events, one per line, or `None` if there are none.
    pub fn hints(self, events: &[Event]) -> Option<String> {
        let hints: Vec<String> =
            narrate::hints(events, self.0.content()).iter().map(|hint| self.render(hint)).collect();
        Some(hints.join("\n")).filter(|hints| !hints.is_empty())
    }
}
