//! Rhai as tokens, and the names that they declare.

use crate::text::Span;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Name,
    /// The span leaves out the quotes.
    String,
    Sign,
}

pub(crate) struct Token {
    pub class: Class,
    pub span: Span,
    /// The bracket that the token stands in.
    pub within: Option<usize>,
    /// For an opening bracket, the token at which it is closed.
    pub until: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Declared {
    Function,
    Variable,
    /// By `import "path" as name`.
    Module,
}

pub(crate) struct Declaration {
    pub what: Declared,
    pub token: usize,
    /// The tokens that can see it.
    pub scope: Range<usize>,
}

#[derive(Default)]
pub(crate) struct Script {
    pub tokens: Vec<Token>,
    pub declarations: Vec<Declaration>,
}

pub(crate) const KEYWORDS: [&str; 22] = [
    "let", "const", "if", "else", "switch", "while", "loop", "for", "in", "do", "until", "break", "continue", "return",
    "throw", "fn", "private", "import", "as", "this", "true", "false",
];

/// How many tokens are searched for the end of a statement or a list of parameters.
const FARTHEST: usize = 1_000;

pub(crate) fn scan(text: &str) -> Script {
    let mut script = Script { tokens: tokens(text), declarations: Vec::new() };
    script.declarations = (0..script.tokens.len()).flat_map(|at| script.declared_by(at, text)).collect();
    script
}

fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

/// Returns the end of a string's text. One in quotes that is never closed ends with its line.
fn string_end(text: &[u8], mut at: usize, quote: u8) -> usize {
    loop {
        at += match (&text[at..], quote) {
            ([], _) | ([b'$', b'{', ..], b'`') | ([b'\n' | b'\r', ..], b'"' | b'\'') => return at,
            ([b'\\', b'"' | b'\'' | b'\\', ..], b'"' | b'\'') => 2,
            ([here, ..], _) if *here == quote => return at,
            _ => 1,
        };
    }
}

fn tokens(text: &str) -> Vec<Token> {
    let (bytes, mut tokens, mut open, mut at) = (text.as_bytes(), Vec::<Token>::new(), Vec::<usize>::new(), 0);
    let mut is_in_template = false;
    while at < bytes.len() {
        let (rest, start) = (&bytes[at..], at);
        let quote = if std::mem::take(&mut is_in_template) { Some((b'`', at)) } else { None };
        let quote = quote.or(b"\"'`".contains(&rest[0]).then_some((rest[0], at + 1)));
        if let Some((quote, start)) = quote {
            let end = string_end(bytes, start, quote);
            tokens.push(Token { class: Class::String, span: start..end, within: open.last().copied(), until: 0 });
            at = end + usize::from(bytes.get(end) == Some(&quote));
            continue;
        }
        let (class, length) = match rest {
            [b'/', b'/', ..] => (None, text[at..].find(['\n', '\r']).unwrap_or(rest.len())),
            [b'/', b'*', ..] => (None, text[at..].find("*/").map_or(rest.len(), |end| end + 2)),
            [blank, ..] if blank.is_ascii_whitespace() => (None, 1),
            [first, ..] if is_in_name(*first) => {
                (Some(Class::Name), rest.iter().take_while(|&&it| is_in_name(it)).count())
            }
            [b':', b':', ..] | [b'=' | b'!', b'=', ..] | [b'.', b'.', ..] | [b'$', b'{', ..] => (Some(Class::Sign), 2),
            _ => (Some(Class::Sign), 1),
        };
        at += length;
        let Some(class) = class else { continue };
        let (word, index) = (&text[start..at], tokens.len());
        // Functions do not nest, so a bracket that was left open spoils only its own.
        let closed = if word == "fn" { open.len() } else { usize::from(matches!(word, ")" | "]" | "}")) };
        for bracket in open.drain(open.len().saturating_sub(closed)..) {
            tokens[bracket].until = index;
            is_in_template = word == "}" && &text[tokens[bracket].span.clone()] == "${";
        }
        tokens.push(Token { class, span: start..at, within: open.last().copied(), until: 0 });
        open.extend(matches!(word, "(" | "[" | "{" | "${").then_some(index));
    }
    let count = tokens.len();
    open.into_iter().for_each(|bracket| tokens[bracket].until = count);
    tokens
}

impl Script {
    /// The text of a token, or "" if it is a string or there is none.
    pub fn code<'t>(&self, at: usize, text: &'t str) -> &'t str {
        self.tokens.get(at).filter(|it| it.class != Class::String).map_or("", |it| &text[it.span.clone()])
    }

    /// The tokens after `at`, to the end of the bracket that it stands in.
    fn rest_of_bracket(&self, at: usize) -> Range<usize> {
        at + 1..self.tokens[at].within.map_or(self.tokens.len(), |bracket| self.tokens[bracket].until)
    }

    fn declared_by(&self, at: usize, text: &str) -> Vec<Declaration> {
        let code = |at: usize| self.code(at, text);
        let next = |sign: &str| {
            let mut rest = self.rest_of_bracket(at).take(FARTHEST);
            rest.find(|&it| code(it) == sign && self.tokens[it].within == self.tokens[at].within)
        };
        let declare = |what, names: Range<usize>, scope: Range<usize>| -> Vec<Declaration> {
            let is_name = |&it: &usize| self.tokens.get(it).is_some_and(|token| token.class == Class::Name);
            names.filter(is_name).map(|token| Declaration { what, token, scope: scope.clone() }).collect()
        };
        let (name, everywhere) = (at + 1..at + 2, 0..self.tokens.len());
        let body = || next("{").map_or(0..0, |brace| brace..self.tokens[brace].until);
        match code(at) {
            "fn" => {
                let parameters = if code(at + 2) == "(" { at + 3..self.tokens[at + 2].until } else { 0..0 };
                let mut all = declare(Declared::Function, name, everywhere);
                all.extend(declare(Declared::Variable, parameters, body()));
                all
            }
            // In `let a = a + 1;` the second `a` is still the old one.
            "let" | "const" => declare(Declared::Variable, name, next(";").unwrap_or(at)..self.rest_of_bracket(at).end),
            "for" => declare(Declared::Variable, at + 1..next("in").unwrap_or(at), body()),
            "as" if code(at.wrapping_sub(2)) == "import" => declare(Declared::Module, name, everywhere),
            "|" if matches!(code(at.wrapping_sub(1)), "(" | "," | "=") => {
                let end = next(";").unwrap_or(self.rest_of_bracket(at).end);
                declare(Declared::Variable, at + 1..next("|").unwrap_or(at), at..end)
            }
            _ => Vec::new(),
        }
    }
}
