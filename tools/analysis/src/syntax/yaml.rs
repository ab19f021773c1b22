//! YAML as a flat list of words, each with the key that it stands under. Lists leave no trace: an item stands under the
//! list's key.

use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Key,
    Value,
    /// A word that is a value, unless its colon has yet to be typed.
    Either,
    /// The lines under `|` or `>`, with their indentation.
    Block {
        indent: usize,
    },
}

pub(crate) struct Word {
    pub part: Part,
    /// Without any quotes.
    pub span: Span,
    pub is_quoted: bool,
    pub parent: Option<usize>,
    pub depth: usize,
    /// The same for all keys of one map. The maps in a list share their parent, but not this.
    pub map: usize,
    /// For a key whose value is written in braces, the offset of `{`.
    pub brace: Option<usize>,
}

/// Each word comes before those that stand under it.
pub(crate) fn scan(text: &str) -> Vec<Word> {
    let mut scanner = Scanner { text: text.as_bytes(), at: 0, words: Vec::new(), open_keys: Vec::new() };
    while scanner.at < text.len() {
        scanner.line();
        scanner.at = scanner.line_end(scanner.at) + 1;
    }
    scanner.words
}

struct Scanner<'a> {
    text: &'a [u8],
    at: usize,
    words: Vec<Word>,
    /// The keys that a line may stand under, each with its column.
    open_keys: Vec<(usize, usize)>,
}

/// One pair of braces or brackets.
struct Flow {
    parent: Option<usize>,
    start: usize,
    is_map: bool,
    /// The key whose value comes next.
    key: Option<usize>,
}

const LINE_ENDS: &[u8] = b"\n\r";
const BLANKS: &[u8] = b" \t\n\r";
const FLOW_SIGNS: &[u8] = b",{}[]";

impl Scanner<'_> {
    fn byte(&self, at: usize) -> u8 {
        self.text.get(at).copied().unwrap_or(b'\n')
    }

    fn first_from(&self, start: usize, is_it: impl Fn(u8) -> bool) -> usize {
        (start..self.text.len()).find(|&at| is_it(self.text[at])).unwrap_or(self.text.len().max(start))
    }

    fn line_end(&self, start: usize) -> usize {
        self.first_from(start, |it| LINE_ENDS.contains(&it))
    }

    fn after_spaces(&self, start: usize) -> usize {
        self.first_from(start, |it| it != b' ' && it != b'\t')
    }

    /// Passes over spaces, anchors and tags. Returns whether anything but a comment is left on the line.
    fn find_word(&mut self) -> bool {
        loop {
            self.at = self.after_spaces(self.at);
            match self.byte(self.at) {
                b'&' | b'!' => self.at = self.first_from(self.at, |it| BLANKS.contains(&it)),
                other => return !b"\n\r#".contains(&other),
            }
        }
    }

    fn line(&mut self) {
        let start = self.at;
        if self.text[start..].starts_with(b"---") {
            return self.open_keys.clear();
        }
        if !self.find_word() {
            return;
        }
        let (indent, mut is_item) = (self.after_spaces(start) - start, false);
        while self.byte(self.at) == b'-' && BLANKS.contains(&self.byte(self.at + 1)) {
            (self.at, is_item) = (self.at + 1, true);
            self.find_word();
        }
        // A list may be as far left as its key.
        let mut map = start;
        while let Some((column, key)) = self.open_keys.pop_if(|it| it.0 > indent || it.0 == indent && !is_item) {
            map = if column == indent { self.words[key].map } else { start };
        }
        let (parent, column) = (self.open_keys.last().map(|it| it.1), self.at - start);
        if self.find_word() && !self.collection_or_block(parent, indent) {
            let word = self.word(parent, map, Part::Either, false);
            if self.words[word].part == Part::Key {
                self.open_keys.push((column, word));
                if self.find_word() && !self.collection_or_block(Some(word), column) {
                    let value = self.word(Some(word), map, Part::Value, false);
                    self.words[value].part = Part::Value;
                }
            }
        }
    }

    fn collection_or_block(&mut self, parent: Option<usize>, indent: usize) -> bool {
        match self.byte(self.at) {
            b'{' | b'[' => self.flow(parent, indent),
            b'|' | b'>' => self.block(parent, indent),
            _ => return false,
        }
        true
    }

    fn push(&mut self, part: Part, span: Span, is_quoted: bool, parent: Option<usize>, map: usize) -> usize {
        let depth = parent.map_or(0, |key| self.words[key].depth + 1);
        self.words.push(Word { part, span, is_quoted, parent, depth, map, brace: None });
        self.words.len() - 1
    }

    /// Reads a word, which is a key if a colon follows it, and otherwise `part`.
    fn word(&mut self, parent: Option<usize>, map: usize, part: Part, is_in_flow: bool) -> usize {
        let is_quoted = b"\"'".contains(&self.byte(self.at));
        let span = if is_quoted { self.quoted() } else { self.plain(is_in_flow) };
        self.at = self.after_spaces(self.at);
        let is_key = self.byte(self.at) == b':';
        self.at += usize::from(is_key);
        self.push(if is_key { Part::Key } else { part }, span, is_quoted, parent, map)
    }

    /// A quote that is never closed ends with its line.
    fn quoted(&mut self) -> Span {
        let (quote, start) = (self.byte(self.at), self.at + 1);
        let mut at = start;
        while !LINE_ENDS.contains(&self.byte(at)) {
            at += match (quote, self.byte(at), self.byte(at + 1)) {
                (b'"', b'\\', b'"' | b'\\') | (b'\'', b'\'', b'\'') => 2,
                (_, here, _) if here == quote => break,
                _ => 1,
            };
        }
        self.at = at + usize::from(self.byte(at) == quote);
        start..at
    }

    fn plain(&mut self, is_in_flow: bool) -> Span {
        let (start, is_sign) = (self.at, |byte: u8| is_in_flow && FLOW_SIGNS.contains(&byte));
        let ends_word = |&at: &usize| match (self.byte(at), self.byte(at + 1)) {
            (b':', next) => BLANKS.contains(&next) || is_sign(next),
            (b' ' | b'\t', b'#') => true,
            (here, _) => LINE_ENDS.contains(&here) || is_sign(here),
        };
        let end = (start..=self.text.len()).find(ends_word).unwrap_or(start);
        self.at = end;
        start..start + self.text[start..end].trim_ascii_end().len()
    }

    /// The next line that is not blank: where it starts, and its indentation.
    fn next_filled_line(&self, from: usize) -> Option<(usize, usize)> {
        let word = self.first_from(self.line_end(from), |it| !BLANKS.contains(&it));
        let start = self.text.get(..word)?.iter().rposition(|it| LINE_ENDS.contains(it))? + 1;
        (word < self.text.len()).then_some((start, word - start))
    }

    fn block(&mut self, parent: Option<usize>, outer: usize) {
        let given = (1..3).map(|ahead| self.byte(self.at + ahead)).take_while(|it| !BLANKS.contains(it));
        let given = given.filter(u8::is_ascii_digit).map(|digit| outer + usize::from(digit - b'0')).last();
        let Some((start, first)) = self.next_filled_line(self.at).filter(|line| line.1 > outer) else { return };
        let indent = given.unwrap_or(first).min(first);
        while let Some((next, _)) = self.next_filled_line(self.at).filter(|line| line.1 >= indent) {
            self.at = self.line_end(next);
        }
        self.push(Part::Block { indent }, start..self.at, false, parent, start);
    }

    /// A bracket that is never closed ends where the indentation does.
    fn flow(&mut self, parent: Option<usize>, indent: usize) {
        let mut open: Vec<Flow> = Vec::new();
        loop {
            if !self.find_word() {
                let goes_on = |&(start, own): &(usize, usize)| own > indent || b"}]#".contains(&self.byte(start + own));
                let Some((start, _)) = self.next_filled_line(self.at).filter(goes_on) else { return };
                self.at = start;
                continue;
            }
            let (sign, start) = (self.byte(self.at), self.at);
            self.at += usize::from(FLOW_SIGNS.contains(&sign));
            match (sign, open.last_mut()) {
                (b'{' | b'[', outer) => {
                    let (key, list) = outer.map_or((parent, None), |it| (it.key, it.parent));
                    if let Some(key) = key.filter(|&key| sign == b'{' && key + 1 == self.words.len()) {
                        self.words[key].brace = Some(start);
                    }
                    open.push(Flow { parent: key.or(list), start, is_map: sign == b'{', key: None });
                }
                (b'}' | b']', _) => _ = open.pop(),
                (b',', Some(flow)) => flow.key = None,
                (_, Some(flow)) => {
                    let part = if flow.is_map && flow.key.is_none() { Part::Either } else { Part::Value };
                    let word = self.word(flow.key.or(flow.parent), flow.start, part, true);
                    flow.key = if self.words[word].part == Part::Key { Some(word) } else { flow.key };
                }
                (_, None) => {}
            }
            if open.is_empty() {
                return;
            }
        }
    }
}
