//! Parses the note notation of one part, such as `E2m E2m G2:2 . (B2+E3:4)*2 | x.x. |`.

use super::Articulation;
use crate::limits;

/// The parsed notes of one part, timed in steps.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Phrase {
    pub steps: u32,
    pub strokes: Vec<Stroke>,
}

/// One note or hit, timed in steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stroke {
    pub start: u32,
    pub steps: u32,
    pub key: Option<i32>,
    pub articulation: Articulation,
}

#[derive(Debug, PartialEq)]
pub(crate) struct NotationError {
    /// The byte offset of the invalid word.
    pub at: usize,
    pub message: String,
    pub help: &'static str,
}

const NOTE_HELP: &str = "write a note as `E2`, `F#3:4` (four steps) or `E2m` (muted), a hit as `x` and a rest as `.`";

struct Reader {
    phrase: Phrase,
    bar: Option<u32>,
    last_bar_line: u32,
    /// For each open bracket, the step and the stroke index at which it began.
    groups: Vec<(u32, usize)>,
}

/// The error is a message and its help.
type ParseResult = Result<(), (String, &'static str)>;

impl Phrase {
    /// Parses one part. If `bar` (steps per bar) is given, each `|` and the end must fall on a whole number of bars.
    pub fn parse(text: &str, bar: Option<u32>) -> Result<Self, NotationError> {
        let mut reader = Reader { phrase: Self::default(), bar, last_bar_line: 0, groups: Vec::new() };
        let mut rest = text.trim_start();
        let mut at = 0;
        while let Some(first) = rest.chars().next() {
            at = text.len() - rest.len();
            let ends_word = |c: char| c.is_whitespace() || "()|".contains(c);
            let after = &rest[first.len_utf8()..];
            let length = if "(|".contains(first) { 0 } else { after.find(ends_word).unwrap_or(after.len()) };
            let (word, after) = rest.split_at(first.len_utf8() + length);
            reader.take(word).map_err(|(message, help)| NotationError { at, message, help })?;
            rest = after.trim_start();
        }
        let ended = match reader.groups.is_empty() {
            true => reader.bar_line(),
            false => Err(("a `(` is never closed".into(), "close it with `)*2`, to play it twice")),
        };
        ended.map(|()| reader.phrase).map_err(|(message, help)| NotationError { at, message, help })
    }
}

impl Reader {
    fn take(&mut self, word: &str) -> ParseResult {
        match word.split_at_checked(1) {
            Some(("|", _)) => return self.bar_line(),
            Some(("(", _)) => self.groups.push((self.phrase.steps, self.phrase.strokes.len())),
            Some((")", times)) => self.repeat(times)?,
            _ => self.sound(word).ok_or_else(|| (format!("`{word}` is not a note"), NOTE_HELP))?,
        }
        self.check_limits(1)
    }

    fn check_limits(&self, times: u32) -> ParseResult {
        let (steps, strokes) = self.groups.last().filter(|_| times > 1).copied().unwrap_or_default();
        let size = u64::from(self.phrase.steps - steps).max((self.phrase.strokes.len() - strokes) as u64);
        if size * u64::from(times) > limits::SCORE_NOTES as u64 {
            return Err((format!("a part has up to {} steps or notes", limits::SCORE_NOTES), "repeat less"));
        }
        Ok(())
    }

    fn bar_line(&mut self) -> ParseResult {
        let steps = self.phrase.steps - std::mem::replace(&mut self.last_bar_line, self.phrase.steps);
        match self.bar {
            Some(bar) if !steps.is_multiple_of(bar) => Err((
                format!("the bar that ends here has {steps} steps, and should have {bar}"),
                "count its steps, or set `bar`",
            )),
            _ => Ok(()),
        }
    }

    fn repeat(&mut self, times: &str) -> ParseResult {
        let times = times.strip_prefix('*').and_then(|times| times.parse().ok()).filter(|&times: &u32| times > 0);
        let times = times.ok_or(("a `)` needs a count".into(), "write `)*2` to play it twice"))?;
        self.check_limits(times)?;
        let (start, first) = self.groups.pop().ok_or(("this `)` closes nothing".into(), "delete it, or add a `(`"))?;
        let (steps, strokes) = (self.phrase.steps - start, self.phrase.strokes[first..].to_vec());
        for round in (1..times).take_while(|_| steps > 0) {
            self.phrase.strokes.extend(strokes.iter().map(|it| Stroke { start: it.start + round * steps, ..*it }));
            self.phrase.steps += steps;
        }
        // If the group ends on a bar line, so does each repeat of it.
        if self.last_bar_line == start + steps {
            self.last_bar_line = self.phrase.steps;
        }
        Ok(())
    }

    fn sound(&mut self, word: &str) -> Option<()> {
        let (body, steps) = match word.split_once(':') {
            Some((body, steps)) => (body, steps.parse().ok().filter(|steps| (1..=1024).contains(steps))?),
            None => (word, 1),
        };
        if !body.is_empty() && body.chars().all(|c| "xXo.-".contains(c)) {
            body.chars().for_each(|sign| self.beat(sign, steps));
            return Some(());
        }
        let (chord, articulation) = match (body.strip_suffix('m'), body.strip_suffix('!')) {
            (Some(chord), _) => (chord, Articulation::Muted),
            (_, Some(chord)) => (chord, Articulation::Accented),
            _ => (body, Articulation::Plain),
        };
        for name in chord.split('+') {
            self.phrase.strokes.push(Stroke { start: self.phrase.steps, steps, key: Some(key(name)?), articulation });
        }
        self.phrase.steps += steps;
        Some(())
    }

    fn beat(&mut self, sign: char, steps: u32) {
        let start = self.phrase.steps;
        let hit = |articulation| Stroke { start, steps, key: None, articulation };
        match sign {
            'x' => self.phrase.strokes.push(hit(Articulation::Plain)),
            'X' => self.phrase.strokes.push(hit(Articulation::Accented)),
            'o' => self.phrase.strokes.push(hit(Articulation::Muted)),
            '-' => {
                let sounding = self.phrase.strokes.iter_mut().rev().take_while(|it| it.start + it.steps == start);
                sounding.for_each(|stroke| stroke.steps += steps);
            }
            _ => {}
        }
        self.phrase.steps = start.saturating_add(steps);
    }
}

/// Returns the MIDI number of a note name. `C4`, middle C, is 60.
fn key(name: &str) -> Option<i32> {
    let mut signs = name.chars();
    let letter = "C.D.EF.G.A.B".find(signs.next().filter(char::is_ascii_alphabetic)?.to_ascii_uppercase())? as i32;
    let octave = signs.next_back()?.to_digit(10).filter(|&octave| octave <= 8)? as i32;
    let accidental = match signs.as_str() {
        "" => 0,
        "#" | "♯" => 1,
        "b" | "♭" => -1,
        _ => return None,
    };
    Some(12 * (octave + 1) + letter + accidental)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notes(text: &str) -> Vec<(u32, u32, Option<i32>)> {
        Phrase::parse(text, None).unwrap().strokes.iter().map(|it| (it.start, it.steps, it.key)).collect()
    }

    #[test]
    fn notes_rests_holds_chords_and_repeats_fall_on_their_steps() {
        assert_eq!(
            notes("C4 . bb3:2 - A4+C#5"),
            [(0, 1, Some(60)), (2, 3, Some(58)), (5, 1, Some(69)), (5, 1, Some(73))]
        );
        assert_eq!(notes("((x.)*2 .:3)*2"), [(0, 1, None), (2, 1, None), (7, 1, None), (9, 1, None)]);
    }

    #[test]
    fn an_error_points_at_its_word() {
        let at = |text| Phrase::parse(text, Some(4)).map(|phrase| phrase.steps).map_err(|error| error.at);
        assert_eq!(at("C4:4 | (x... |)*3 C4:8"), Ok(24));
        let invalid = ["C4:4 | C4:3 | C4", "C4 H2", "é", "C4:0", "(C4:4", "C4:4)*2", "(C4:4)", "((x...)*9999)*9999"];
        assert_eq!(invalid.map(at), [12, 3, 0, 0, 1, 4, 5, 12].map(Err));
    }
}
