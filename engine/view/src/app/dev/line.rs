//! The console's input line, with its history and completion.

use delvers_content::defs::Key;
use delvers_grid::Direction;

const LONGEST: usize = 1_000;
const MOST_OFFERED: usize = 30;

#[derive(Default)]
pub(super) struct Line {
    /// The text before the cursor. `after` holds the rest.
    pub before: String,
    pub after: String,
    history: Vec<String>,
    /// How many entries back in the history the line is. 0 means the draft.
    recalled: usize,
    /// The text that was being typed before the history was recalled.
    draft: String,
}

impl Line {
    pub fn is_empty(&self) -> bool {
        self.before.is_empty() && self.after.is_empty()
    }

    pub fn insert(&mut self, character: char) {
        let fits = !character.is_control() && self.before.len() + self.after.len() < LONGEST;
        self.before.extend(fits.then_some(character));
    }

    pub fn edit(&mut self, key: Key) {
        match key {
            Key::Backspace => _ = self.before.pop(),
            Key::Delete => _ = self.next(),
            Key::Arrow(Direction::Left) => self.before.pop().into_iter().for_each(|it| self.after.insert(0, it)),
            Key::Arrow(Direction::Right) => self.next().into_iter().for_each(|it| self.before.push(it)),
            Key::Home => self.after = self.take(),
            Key::End => self.before = self.take(),
            Key::Arrow(Direction::Up) => self.recall((self.recalled + 1).min(self.history.len())),
            Key::Arrow(Direction::Down) => self.recall(self.recalled.saturating_sub(1)),
            _ => {}
        }
    }

    fn next(&mut self) -> Option<char> {
        (!self.after.is_empty()).then(|| self.after.remove(0))
    }

    fn take(&mut self) -> String {
        [&mut self.before, &mut self.after].map(std::mem::take).concat()
    }

    fn recall(&mut self, back: usize) {
        let present = self.take();
        if std::mem::replace(&mut self.recalled, back) == 0 {
            self.draft = present;
        }
        self.before = self.history.get(self.history.len() - back).unwrap_or(&self.draft).clone();
    }

    pub fn submit(&mut self) -> Option<String> {
        let text = Some(self.take()).filter(|text| !text.trim().is_empty())?;
        self.history.retain(|earlier| *earlier != text);
        self.history.push(text.clone());
        self.recalled = 0;
        Some(text)
    }

    /// Splits the text before the cursor into a prefix and the word that ends at the cursor.
    pub fn split(&self) -> (&str, &str) {
        let lead = self.before.trim_end_matches(|it: char| it.is_alphanumeric() || "_:".contains(it));
        self.before.split_at(lead.len())
    }

    /// Completes the word to the common prefix of the matching choices. If several match, returns them as one line.
    pub fn complete(&mut self, mut choices: Vec<String>) -> Option<String> {
        let (lead, word) = self.split();
        // If no choice starts with the word, substrings match too, since an id may be typed without its mod.
        let is_begun = |choice: &String| choice.starts_with(word);
        if choices.iter().any(is_begun) {
            choices.retain(is_begun);
        } else {
            choices.retain(|choice| choice.contains(word));
        }
        choices.sort();
        choices.dedup();
        let (first, last) = (choices.first()?, choices.last()?);
        let shared: String = first.chars().zip(last.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a).collect();
        if shared.contains(word) {
            self.before = format!("{lead}{shared}");
        }
        let more = if choices.len() > MOST_OFFERED { "  …" } else { "" };
        (choices.len() > 1).then(|| choices[..choices.len().min(MOST_OFFERED)].join("  ") + more)
    }
}
