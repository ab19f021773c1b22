//! The parameters that mods declare for their scripts, under `params`, `types`, `ids` and `choices`.

use super::choice::{Choice, Sort, Want};
use crate::index::{Index, Node};
use delvers_content::{Expected, Vocabulary, defs::Kind};

/// The maps that may declare the parameters of `holder`, which is a definition or a part of one, such as a phase.
pub(super) fn declarers<'a>(holder: Node<'a>, index: &Index<'a>) -> Vec<Node<'a>> {
    let (layers, path) = (holder.definition().map_or(Vec::new(), |it| index.layers(it)), holder.path_in_definition());
    let same_part = layers.iter().filter_map(|&layer| path.iter().try_fold(layer, |node, key| node.get(key)));
    same_part.chain(layers.iter().copied().filter(|_| !path.is_empty())).collect()
}

/// Each parameter, where it is first declared.
pub(super) fn names<'a>(declarers: &[Node<'a>]) -> Vec<Want<'a>> {
    let keys =
        declarers.iter().rev().filter_map(|it| it.get("params")).flat_map(Node::children).filter(|it| it.is_key());
    let choice = |key: Node<'a>| {
        let written_type = declarers.iter().find_map(|it| it.get("types")?.text_of(key.text()));
        let default = key.value().map(|value| format!("The default is `{}`.", value.text()));
        let choice = Choice::new(key.text(), Sort::Parameter).declared_at(key);
        Want::One(choice.described(written_type.unwrap_or("parameter"), default.unwrap_or_default()))
    };
    keys.map(choice).collect()
}

/// What is known of a parameter's value, or of a part of it.
#[derive(Clone, Copy)]
pub(super) enum Type<'a> {
    /// A key under `types`.
    Written(Node<'a>),
    /// An id, or a map that is keyed by ids.
    Ids(Kind),
    /// A key under `choices`.
    Choices(Node<'a>),
    Flag,
}

impl<'a> Type<'a> {
    pub fn of_parameter(name: &str, declarers: &[Node<'a>]) -> Option<Self> {
        let under = |field: &str| declarers.iter().find_map(|it| it.get(field)?.get(name));
        (declarers.iter().find_map(|it| Self::Written(it.get("types")?).under(name)))
            .or_else(|| Kind::named(under("ids")?.value()?.text()).map(Self::Ids))
            .or_else(|| under("choices").map(Self::Choices))
            .or_else(|| matches!(under("params")?.value()?.text(), "true" | "false").then_some(Self::Flag))
    }

    pub fn keys(self) -> Vec<Want<'a>> {
        let of_key = |key: Node<'a>| match key.text().strip_prefix("each ") {
            Some(written) => Want::of_type(written),
            None => vec![Want::One(Choice::new(key.text().trim_end_matches('?'), Sort::Parameter).declared_at(key))],
        };
        match self {
            Self::Written(node) => node.children().filter(|it| it.is_key()).flat_map(of_key).collect(),
            Self::Ids(_) => self.values(),
            Self::Choices(_) | Self::Flag => Vec::new(),
        }
    }

    pub fn values(self) -> Vec<Want<'a>> {
        match self {
            Self::Written(node) => node.value().map_or(Vec::new(), |written| Want::of_type(written.text())),
            Self::Ids(kind) => vec![Want::Names(Vocabulary::Name(Expected::Id(kind)))],
            Self::Choices(node) => node.children().map(|word| Want::word(word.text())).collect(),
            Self::Flag => Want::of_type("bool"),
        }
    }

    pub fn under(self, key: &str) -> Option<Self> {
        let Self::Written(node) = self else { return None };
        let fits =
            |it: &Node<'a>| it.is_key() && (it.text().starts_with("each ") || it.text().trim_end_matches('?') == key);
        node.children().find(fits).map(Self::Written)
    }
}
