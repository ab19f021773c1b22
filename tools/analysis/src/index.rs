//! Finding things in the scanned mods. An index is cheap, so each question builds its own.

use crate::{
    source::{Heading, Mod, Source},
    syntax::yaml::{Part, Word},
    text::Span,
};
use delvers_content::{Role, defs::Kind};
use foldhash::HashMap;

/// How far `extends` is followed. A draft may have a circle.
const MOST_ANCESTORS: usize = 32;

#[derive(Clone, Copy)]
pub(crate) struct File<'a> {
    /// The id of its mod.
    pub owner: &'a str,
    pub root: &'a str,
    pub source: &'a Source,
}

impl<'a> File<'a> {
    pub fn is(self, other: Self) -> bool {
        std::ptr::eq(self.source, other.source)
    }

    pub fn nodes(self) -> impl Iterator<Item = Node<'a>> {
        (0..self.source.words.len()).map(move |index| Node { file: self, index })
    }

    pub fn headings(self) -> impl Iterator<Item = Node<'a>> {
        self.source.headings.iter().map(move |heading| Node { file: self, index: heading.word })
    }

    fn top_key(self, name: &str) -> Option<Node<'a>> {
        self.nodes().find(|node| node.word().depth == 0 && node.text() == name)
    }
}

/// A word of a YAML file, with all that stands under it.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    pub file: File<'a>,
    pub index: usize,
}

impl<'a> Node<'a> {
    pub fn word(self) -> &'a Word {
        &self.file.source.words[self.index]
    }

    pub fn span(self) -> Span {
        self.word().span.clone()
    }

    pub fn text(self) -> &'a str {
        &self.file.source.text[self.span()]
    }

    pub fn is_key(self) -> bool {
        self.word().part == Part::Key
    }

    pub fn parent(self) -> Option<Self> {
        Some(Self { index: self.word().parent?, ..self })
    }

    /// This node, and the keys above it from the innermost.
    pub fn and_ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |node| node.parent())
    }

    pub fn descendants(self) -> impl Iterator<Item = Self> {
        let later = (self.index + 1..self.file.source.words.len()).map(move |index| Self { index, ..self });
        later.take_while(move |node| node.word().depth > self.word().depth)
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.descendants().filter(move |node| node.word().parent == Some(self.index))
    }

    pub fn get(self, key: &str) -> Option<Self> {
        self.children().find(|child| child.is_key() && child.text() == key)
    }

    pub fn value(self) -> Option<Self> {
        self.children().next().filter(|child| !child.is_key())
    }

    pub fn text_of(self, key: &str) -> Option<&'a str> {
        Some(self.get(key)?.value()?.text())
    }

    pub fn heading(self) -> Option<Heading> {
        let headings = &self.file.source.headings;
        headings.binary_search_by_key(&self.index, |it| it.word).ok().map(|found| headings[found])
    }

    /// The definition that this node is the heading of, or stands in.
    pub fn definition(self) -> Option<Definition<'a>> {
        self.and_ancestors().find_map(|node| Some(Definition::named(node.heading()?.kind, node.text(), self.file)))
    }

    /// The keys from below the heading down to this node.
    pub fn path_in_definition(self) -> Vec<&'a str> {
        let mut path: Vec<_> = self.and_ancestors().take_while(|it| it.heading().is_none()).map(Self::text).collect();
        path.reverse();
        path
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Definition<'a> {
    pub kind: Kind,
    pub owner: &'a str,
    pub name: &'a str,
}

impl<'a> Definition<'a> {
    pub fn named(kind: Kind, text: &'a str, written_in: File<'a>) -> Self {
        let (owner, name) = text.split_once(':').unwrap_or((written_in.owner, text));
        Self { kind, owner, name }
    }

    pub fn id(self) -> String {
        format!("{}:{}", self.owner, self.name)
    }
}

/// The shortest way to write a name of the mod `owner` in `file`.
pub(crate) fn as_written(owner: &str, name: &str, file: File<'_>) -> String {
    if owner == file.owner { name.into() } else { [owner, name].join(":") }
}

pub(crate) struct Index<'a> {
    pub files: Vec<File<'a>>,
    /// The headings of each definition and of its patches.
    headings: HashMap<Definition<'a>, Vec<Node<'a>>>,
}

impl<'a> Index<'a> {
    /// `stand_in` takes the place of the last mod's file of the same path.
    pub fn new(mods: &[&'a Mod], stand_in: Option<&'a Source>) -> Self {
        let (mut files, mut headings) = (Vec::new(), HashMap::<_, Vec<_>>::default());
        for (place, it) in mods.iter().enumerate() {
            let stand_in = stand_in.filter(|_| place + 1 == mods.len());
            let sources = it.sources.values().map(|own| stand_in.filter(|new| new.path == own.path).unwrap_or(own));
            let unowned = sources.map(|source| File { owner: "", root: &it.root, source });
            let manifest = unowned.clone().find(|file| file.source.role == Role::Manifest);
            let owner = manifest.and_then(|file| file.top_key("id")?.value()).map_or("", Node::text);
            files.extend(unowned.map(|file| File { owner, ..file }));
        }
        for &file in &files {
            for heading in &file.source.headings {
                let node = Node { file, index: heading.word };
                headings.entry(Definition::named(heading.kind, node.text(), file)).or_default().push(node);
            }
        }
        Self { files, headings }
    }

    pub fn file_of(&self, source: &Source) -> Option<File<'a>> {
        self.files.iter().copied().find(|file| std::ptr::eq(file.source, source))
    }

    /// The headings of all definitions and patches in the mod at `root`.
    pub fn headings_in(&self, root: &str) -> impl Iterator<Item = Node<'a>> {
        self.files.iter().filter(move |file| file.root == root).flat_map(|file| file.headings())
    }

    pub fn manifests(&self) -> impl Iterator<Item = File<'a>> {
        self.files.iter().copied().filter(|file| file.source.role == Role::Manifest)
    }

    /// The mods whose names `file` can use: its own, and those that it depends on.
    pub fn mods_seen_from(&self, file: File<'a>) -> Vec<&'a str> {
        let manifests = self.manifests().filter(|it| it.root == file.root);
        let lists = manifests.flat_map(|it| [it.top_key("depends"), it.top_key("optional")]).flatten();
        lists.flat_map(Node::children).map(Node::text).chain([file.owner]).collect()
    }

    /// Paths match in any case, as they do for the loader.
    pub fn file_named(&self, text: &str, written_in: File<'a>) -> Option<File<'a>> {
        let (owner, path) = text.split_once(':').unwrap_or((written_in.owner, text));
        let path = path.trim_start_matches("./");
        self.files.iter().copied().find(|it| it.owner == owner && it.source.path.eq_ignore_ascii_case(path))
    }

    /// Every definition, in no particular order.
    pub fn definitions(&self) -> impl Iterator<Item = (Definition<'a>, Node<'a>)> {
        self.headings.iter().filter_map(|(&definition, nodes)| Some((definition, original_among(nodes)?)))
    }

    /// The heading under which a definition is made.
    pub fn original(&self, definition: Definition<'a>) -> Option<Node<'a>> {
        original_among(self.headings.get(&definition)?)
    }

    /// All the headings that give a definition its fields, from the one that has the last word to its oldest ancestor.
    pub fn layers(&self, definition: Definition<'a>) -> Vec<Node<'a>> {
        let parent = |&child: &Definition<'a>| {
            let heading = self.original(child)?;
            Some(Definition::named(child.kind, heading.text_of("extends")?, heading.file))
        };
        let line = std::iter::successors(Some(definition), parent).take(MOST_ANCESTORS);
        line.filter_map(|it| self.headings.get(&it)).flat_map(|nodes| nodes.iter().rev().copied()).collect()
    }
}

fn original_among<'a>(nodes: &[Node<'a>]) -> Option<Node<'a>> {
    nodes.iter().copied().find(|node| node.heading().is_some_and(|it| !it.is_patch))
}
