//! Diagnostics: errors, warnings and notes, each with a location and help.

use crate::{ModId, Place, SourceFile};
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::{Serialize, Serializer};
use std::{borrow::Cow, collections::HashSet, fmt, sync::Arc};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Error,
    Warning,
    /// Not a mistake, but perhaps not what the author meant.
    Note,
}

#[derive(Clone, Debug, PartialEq)]
enum Site {
    Nowhere,
    /// A whole file or folder, and its mod if that is known.
    File(String, Option<ModId>),
    Text(Place),
}

/// An error, warning or note, with an optional location and help.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic(Box<Parts>);

/// Boxed so that a `Result` which may hold a diagnostic stays small.
#[derive(Clone, Debug, PartialEq)]
struct Parts {
    severity: Severity,
    message: String,
    site: Site,
    help: Option<String>,
    /// The other place involved, and its label.
    related: Option<(Place, &'static str)>,
}

impl Diagnostic {
    fn new(site: Site, message: String) -> Self {
        Self(Box::new(Parts { severity: Severity::Error, message, site, help: None, related: None }))
    }

    pub fn error(place: &Place, message: impl Into<String>) -> Self {
        Self::new(Site::Text(place.clone()), message.into())
    }

    pub fn warning(place: &Place, message: impl Into<String>) -> Self {
        Self::error(place, message).as_warning()
    }

    pub fn about_file(shown: impl Into<String>, owner: Option<&ModId>, message: impl Into<String>) -> Self {
        Self::new(Site::File(shown.into(), owner.cloned()), message.into())
    }

    pub fn unplaced(message: impl Into<String>) -> Self {
        Self::new(Site::Nowhere, message.into())
    }

    pub fn as_warning(mut self) -> Self {
        self.0.severity = Severity::Warning;
        self
    }

    pub(crate) fn into_note(mut self) -> Self {
        self.0.severity = Severity::Note;
        self
    }

    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    pub fn with_related(mut self, place: &Place, label: &'static str) -> Self {
        self.0.related = Some((place.clone(), label));
        self
    }

    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    pub fn is_error(&self) -> bool {
        self.severity() == Severity::Error
    }

    pub fn message(&self) -> &str {
        &self.0.message
    }

    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    pub fn place(&self) -> Option<&Place> {
        match &self.0.site {
            Site::Text(place) => Some(place),
            _ => None,
        }
    }

    pub fn file(&self) -> Option<&str> {
        match &self.0.site {
            Site::Text(place) => Some(&place.file.shown),
            Site::File(shown, _) => Some(shown),
            Site::Nowhere => None,
        }
    }

    /// Returns the mod whose file the diagnostic points at.
    pub fn owner(&self) -> Option<&ModId> {
        match &self.0.site {
            Site::Text(place) => Some(place.owner()),
            Site::File(_, owner) => owner.as_ref(),
            Site::Nowhere => None,
        }
    }

    /// Renders the diagnostic like a compiler's message: the source line, a marker under the problem, and the help.
    pub fn render(&self, colored: bool) -> String {
        let level = match self.severity() {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let mut group = Group::with_title(level.primary_title(printable(self.message())));
        group = match &self.0.site {
            Site::Text(place) => group.element(snippet(place, AnnotationKind::Primary, None)),
            Site::File(shown, _) => group.element(annotate_snippets::Origin::path(printable(shown))),
            Site::Nowhere => group,
        };
        if let Some((place, label)) = &self.0.related {
            group = group.element(snippet(place, AnnotationKind::Context, Some(label)));
        }
        if let Some(help) = self.help() {
            group = group.element(Level::HELP.message(printable(help)));
        }
        let renderer = if colored { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group])
    }
}

fn snippet<'a>(
    place: &'a Place,
    kind: AnnotationKind,
    label: Option<&'a str>,
) -> Snippet<'a, annotate_snippets::Annotation<'a>> {
    let line = printable(place.source_line());
    let byte_of = |column: u32| line.char_indices().nth(column as usize).map_or(line.len(), |(byte, _)| byte);
    let first = place.column.saturating_sub(1);
    let span = byte_of(first)..byte_of(first + place.width.max(1));
    let snippet = Snippet::source(line).line_start(place.line as usize).path(printable(&place.file.shown));
    snippet.annotation(kind.span(span).label(label))
}

/// On one line: `file:line:column: message`.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match &self.0.site {
            Site::Text(place) => format!("{place}: {}", self.message()),
            Site::File(shown, _) => format!("{shown}: {}", self.message()),
            Site::Nowhere => self.message().to_owned(),
        };
        f.write_str(&printable(&text))
    }
}

impl Serialize for Diagnostic {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        // A diagnostic about a whole file points at its start, so that every `file` comes with a `line`.
        let start = self.file().map(|_| 1);
        serde_json::json!({
            "severity": self.severity(),
            "message": self.message(),
            "file": self.file(),
            "line": self.place().map(|place| place.line).or(start),
            "column": self.place().map(|place| place.column).or(start),
            "help": self.help(),
        })
        .serialize(to)
    }
}

/// A list of diagnostics, collected so that a load can report them all.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Diagnostics(Vec<Diagnostic>);

impl Diagnostics {
    pub fn push(&mut self, diagnostic: Diagnostic) {
        self.0.push(diagnostic);
    }

    /// Returns the `Ok` value, or records the error and returns `None`.
    pub fn keep<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|fault| self.push(fault)).ok()
    }

    pub fn has_errors(&self) -> bool {
        self.0.iter().any(Diagnostic::is_error)
    }

    /// Sorts by severity and position, and removes duplicates: a parent's error is found again in every child.
    pub fn tidy(&mut self) {
        fn order(diagnostic: &Diagnostic) -> impl Ord {
            let position = diagnostic.place().map(|place| (place.line, place.column));
            (diagnostic.severity(), diagnostic.file(), position, diagnostic.message())
        }
        self.0.sort_by(|a, b| order(a).cmp(&order(b)));
        let is_duplicate = |one: &mut Diagnostic, other: &mut Diagnostic| {
            one == other
                || one.help().is_some()
                    && one.place().is_some()
                    && (one.place(), one.help()) == (other.place(), other.help())
        };
        self.0.dedup_by(is_duplicate);
        let mut reported = HashSet::new();
        self.0.retain(|it| {
            let help = it.help().filter(|help| help.ends_with(UNDER_DEPENDS));
            help.is_none_or(|help| reported.insert((it.owner().cloned(), help.to_owned())))
        });
    }
}

impl std::ops::Deref for Diagnostics {
    type Target = [Diagnostic];

    fn deref(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl Extend<Diagnostic> for Diagnostics {
    fn extend<I: IntoIterator<Item = Diagnostic>>(&mut self, more: I) {
        self.0.extend(more);
    }
}

impl FromIterator<Diagnostic> for Diagnostics {
    fn from_iter<I: IntoIterator<Item = Diagnostic>>(all: I) -> Self {
        Self(all.into_iter().collect())
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(only: Diagnostic) -> Self {
        Self(vec![only])
    }
}

impl IntoIterator for Diagnostics {
    type Item = Diagnostic;
    type IntoIter = std::vec::IntoIter<Diagnostic>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

/// Replaces the control characters that could manipulate a terminal. The length in characters stays the same.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let harmless = |c: char| match c {
        '\t' | '\n' => ' ',
        _ if is_unsafe(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(harmless).collect()
}

/// The end of the help for a missing dependency. `tidy` uses it to report that once, however many ids need it.
pub(crate) const UNDER_DEPENDS: &str = "under `depends:` in mod.yaml";

/// An error message and its help, not yet tied to a place.
pub(crate) struct Wrong {
    pub message: String,
    pub help: String,
}

impl Wrong {
    pub fn at(self, place: &Place) -> Diagnostic {
        Diagnostic::error(place, self.message).with_help(self.help)
    }

    pub fn in_one_line(self) -> String {
        format!("{}; {}", self.message, self.help)
    }
}

impl SourceFile {
    /// Returns an error that points at the first bytes that are not valid text, if there are any.
    pub fn check_encoding(self: &Arc<Self>) -> Result<(), Diagnostic> {
        self.check_encoding_of(|line| line)
    }

    /// Like `check_encoding`, but checks only the slice of each line that `part` returns.
    pub(crate) fn check_encoding_of(self: &Arc<Self>, part: fn(&str) -> &str) -> Result<(), Diagnostic> {
        // Real text has no NUL, but UTF-16 without a byte-order mark is full of them.
        let is_wrong = |c: char| c == '\0' || self.is_malformed && c == char::REPLACEMENT_CHARACTER;
        let lines = self.text.lines().zip(1..).take_while(|_| self.is_malformed);
        let first_line = self.text.lines().zip(1..).take(1);
        match first_line.chain(lines).find_map(|(text, line)| Some((line, part(text).chars().position(is_wrong)?))) {
            Some((line, column)) => {
                Err(Diagnostic::error(&self.place(line, column as u32 + 1), "this text is not UTF-8")
                    .with_help("save the file as UTF-8; most editors offer that under Save As, or in the status bar"))
            }
            None => Ok(()),
        }
    }
}
