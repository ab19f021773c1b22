//! Looks up and lists the names that the mods define: ids, files, stats and their kin.

use super::choice::{Choice, Site, Sort, Want};
use crate::index::{Definition, File, Index, Node, as_written};
use delvers_content::{
    Expected, Vocabulary,
    defs::{Key, Kind},
};

fn of_definition<'a>(label: String, definition: Definition<'a>, heading: Node<'a>) -> Choice<'a> {
    let detail = heading.text_of("name").unwrap_or(definition.kind.singular());
    let choice = Choice::new(label, Sort::Definition).described(detail, heading.text_of("description").unwrap_or(""));
    Choice { definition: Some(definition), ..choice.declared_at(heading) }
}

fn of_file<'a>(file: File<'a>, from: File<'a>) -> Choice<'a> {
    Choice::new(as_written(file.owner, &file.source.path, from), Sort::File).declared_at(Site { file, span: 0..0 })
}

/// The entries under some fields of the games' settings.
fn of_the_game<'a>(fields: &[&str], index: &Index<'a>) -> Vec<Choice<'a>> {
    let games = index.manifests().flat_map(|file| index.layers(Definition::named(Kind::Games, "game", file)));
    let entries =
        games.flat_map(|game| fields.iter().filter_map(move |field| game.get(field))).flat_map(Node::children);
    let choice = |entry: Node<'a>| {
        let [name, doc] = ["name", "description"].map(|field| entry.text_of(field).unwrap_or(""));
        Choice::new(entry.text(), Sort::Parameter).described(name, doc).declared_at(entry)
    };
    entries.map(choice).collect()
}

/// Lists the names that `is_wanted` accepts.
fn list<'a>(
    vocabulary: Vocabulary,
    is_wanted: &dyn Fn(&str) -> bool,
    from: File<'a>,
    index: &Index<'a>,
) -> Vec<Choice<'a>> {
    let seen = index.mods_seen_from(from);
    let definitions = |kind: Kind| {
        let visible =
            index.definitions().filter(|(it, _)| seen.contains(&it.owner)).filter(move |(it, _)| it.kind == kind);
        visible.map(|(it, heading)| (as_written(it.owner, it.name, from), it, heading))
    };
    let mut all: Vec<Choice<'a>> = match vocabulary {
        Vocabulary::Name(Expected::Id(kind)) => (definitions(kind).filter(|(label, ..)| is_wanted(label)))
            .map(|(label, it, heading)| of_definition(label, it, heading))
            .collect(),
        Vocabulary::Name(expected @ (Expected::Goal | Expected::Objective)) => (definitions(Kind::Quests))
            .flat_map(|(quest, it, heading)| {
                let objectives = heading.get("objectives").into_iter().flat_map(Node::children);
                let mut labels: Vec<String> = objectives.map(|key| format!("{quest}.{}", key.text())).collect();
                labels.extend((expected == Expected::Goal).then_some(quest));
                labels.into_iter().map(move |label| of_definition(label, it, heading))
            })
            .collect(),
        Vocabulary::Name(Expected::Stat) => of_the_game(&["pools", "stats"], index),
        Vocabulary::Name(Expected::Pool) => of_the_game(&["pools"], index),
        Vocabulary::Name(Expected::Slot) => of_the_game(&["slots"], index),
        Vocabulary::File(extensions) => {
            let is_one = |file: &&File<'a>| {
                let extension = file.source.path.rsplit('.').next().unwrap_or("");
                seen.contains(&file.owner) && extensions.iter().any(|it| it.eq_ignore_ascii_case(extension))
            };
            index.files.iter().filter(is_one).map(|&file| of_file(file, from)).collect()
        }
        Vocabulary::Key => Key::names().map(|name| Choice::new(name, Sort::Word)).collect(),
        Vocabulary::Mod => (index.manifests().filter(|file| file.owner != from.owner))
            .map(|file| Choice::new(file.owner, Sort::File).declared_at(Site { file, span: 0..0 }))
            .collect(),
    };
    all.retain(|choice| is_wanted(&choice.label));
    all
}

/// Everything that could stand here and has `typed` in its name.
pub(crate) fn choices_like<'a>(
    typed: &str,
    wants: Vec<Want<'a>>,
    from: File<'a>,
    index: &Index<'a>,
) -> Vec<Choice<'a>> {
    let typed = typed.to_lowercase();
    let is_wanted = |label: &str| label.to_lowercase().contains(&typed);
    let choices = |want| match want {
        Want::One(choice) => Vec::from_iter(is_wanted(&choice.label).then_some(choice)),
        Want::Names(vocabulary) => list(vocabulary, &is_wanted, from, index),
    };
    wants.into_iter().flat_map(choices).collect()
}

/// What `text` can mean here, from the likeliest.
pub(super) fn choices_named<'a>(
    text: &'a str,
    wants: &[Want<'a>],
    from: File<'a>,
    index: &Index<'a>,
) -> Vec<Choice<'a>> {
    let definition = |kind, text: &'a str| {
        let definition = Definition::named(kind, text, from);
        Vec::from_iter(index.original(definition).map(|heading| of_definition(text.into(), definition, heading)))
    };
    let choices = |want: &Want<'a>| match *want {
        Want::One(ref choice) => Vec::from_iter((choice.label == text).then(|| choice.clone())),
        Want::Names(Vocabulary::Name(Expected::Id(kind))) => definition(kind, text),
        Want::Names(Vocabulary::Name(Expected::Goal | Expected::Objective)) => {
            definition(Kind::Quests, text.split('.').next().unwrap_or(text))
        }
        // `import` may leave out the extension.
        Want::Names(Vocabulary::File(_)) => {
            let file = index.file_named(text, from).or_else(|| index.file_named(&format!("{text}.rhai"), from));
            Vec::from_iter(file.map(|file| of_file(file, from)))
        }
        Want::Names(vocabulary) => list(vocabulary, &|label| label == text, from, index),
    };
    wants.iter().flat_map(choices).collect()
}
