//! What may stand at a word, and so what the word that stands there means.

mod choice;
mod in_rhai;
mod in_yaml;
mod names;
mod parameters;

pub use choice::Sort;
pub(crate) use choice::{Choice, Site, Want};
pub(crate) use names::choices_like;

use crate::{
    index::{File, Index, Node},
    syntax::{rhai::Class, yaml::Part},
    text::Span,
};
use delvers_content::{Expected, Role, Vocabulary};

/// A word of a YAML file, or a name or string of a script.
#[derive(Clone, Copy)]
pub(crate) struct Term<'a> {
    pub file: File<'a>,
    index: usize,
}

/// A name in a file, and what it names. An overloaded function is several things.
pub(crate) struct Mention<'a> {
    pub span: Span,
    pub named: Vec<Choice<'a>>,
}

impl<'a> Term<'a> {
    pub fn all_in(file: File<'a>) -> impl Iterator<Item = Self> {
        let words = file.source.words.iter().map(|word| !matches!(word.part, Part::Block { .. }));
        let tokens = file.source.script.tokens.iter().map(|token| token.class != Class::Sign);
        words.chain(tokens).enumerate().filter(|(_, is_term)| *is_term).map(move |(index, _)| Self { file, index })
    }

    pub fn at(file: File<'a>, offset: usize) -> Option<Self> {
        Self::all_in(file).find(|term| term.span().start <= offset && offset <= term.span().end)
    }

    /// `None` in a script.
    pub fn node(self) -> Option<Node<'a>> {
        (self.file.source.role != Role::Script).then_some(Node { file: self.file, index: self.index })
    }

    pub fn span(self) -> Span {
        self.node().map_or_else(|| self.file.source.script.tokens[self.index].span.clone(), Node::span)
    }

    pub fn text(self) -> &'a str {
        &self.file.source.text[self.span()]
    }

    pub fn wants(self, index: &Index<'a>) -> Vec<Want<'a>> {
        self.node().map_or_else(|| in_rhai::wants(self.file, self.index, index), |node| in_yaml::wants(node, index))
    }

    /// There can be several, since a command such as `use sword` is one term.
    pub fn mentions(self, index: &Index<'a>) -> Vec<Mention<'a>> {
        let wants = match self.node().and_then(Node::heading) {
            Some(heading) => vec![Want::Names(Vocabulary::Name(Expected::Id(heading.kind)))],
            None => self.wants(index),
        };
        let words = self
            .text()
            .split(' ')
            .scan(self.span().start, |next, word| Some((std::mem::replace(next, *next + word.len() + 1), word)));
        let mention = |(start, part): (usize, &'a str)| {
            let named = names::choices_named(part, &wants, self.file, index);
            // Of `quest.objective`, only the quest is a definition.
            let is_definition = named.first()?.definition.is_some();
            let length = part.find('.').filter(|_| is_definition).unwrap_or(part.len());
            Some(Mention { span: start..start + length, named })
        };
        let whole = mention((self.span().start, self.text()));
        whole.map_or_else(|| words.skip(1).filter_map(mention).collect(), |it| vec![it])
    }
}
