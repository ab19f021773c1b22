//! Results go to standard output, and everything else to standard error.

use delvers_content::{Diagnostic, printable};
use delvers_host::crash::Panic;
use delvers_view::App;
use std::{
    collections::VecDeque,
    fmt::Display,
    io::{self, IsTerminal, Write},
    process::ExitCode,
    sync::{Mutex, PoisonError},
};

/// Why a verb stopped. It determines the exit code.
pub enum Failure {
    /// The content or a test has errors, which have already been printed.
    Reported,
    /// An operation failed, with this message.
    Error(String),
    /// The arguments are invalid.
    Usage(String),
    /// The reader closed standard output, as `head` does.
    ClosedOutput,
    /// Ctrl-C cut the work short. What was known by then has been printed.
    Interrupted,
}

/// The lab's only input and output is starting threads.
pub fn thread_error(error: io::Error) -> Failure {
    Failure::Error(format!("no thread could be started: {error}"))
}

impl Failure {
    /// Writes a crash report for `panic`, and returns the error that points to it.
    pub fn after(panic: &Panic, app: &mut App) -> Self {
        Self::Error(panic.report(app, &crate::places::crashes()))
    }

    pub fn unsaved() -> Self {
        Self::Error("the last of the run could not be saved; the profile is as it was at the last good save".into())
    }

    /// Prints the message, if there is one, and returns the exit code.
    pub fn report(self) -> ExitCode {
        let (code, message) = match self {
            Self::ClosedOutput => (0, None),
            Self::Reported => (1, None),
            Self::Interrupted => (130, None),
            Self::Error(message) => (1, Some(message)),
            Self::Usage(message) => (2, Some(message)),
        };
        if let Some(message) = message.as_deref().map(plain_lines) {
            note(format!("error: {message}"));
            crate::desktop::show_error(&message);
        }
        ExitCode::from(code)
    }
}

/// Makes each line of `text` printable, so that it cannot send control sequences to a terminal.
pub fn plain_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// Prints a line to standard output. Unlike `println!`, it does not panic on a closed pipe.
pub fn print_line(line: impl Display) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    out.write_all(format!("{line}\n").as_bytes()).and_then(|()| out.flush()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedOutput,
        _ => Failure::Error(format!("the output cannot be written: {error}")),
    })
}

/// Notes held back while the game is using the terminal's screen.
static HELD_NOTES: Mutex<Option<VecDeque<String>>> = Mutex::new(None);

/// Prints a line to standard error, or queues it during [`holding_notes`].
pub fn note(line: impl Display) {
    const MAX_HELD: usize = 200;
    match &mut *HELD_NOTES.lock().unwrap_or_else(PoisonError::into_inner) {
        Some(held) => {
            held.push_back(line.to_string());
            held.drain(..held.len().saturating_sub(MAX_HELD));
        }
        None => _ = writeln!(io::stderr(), "{line}"),
    }
}

/// Runs `work`, and prints its newest notes afterwards. Notes are not held if standard error is not a terminal.
pub fn holding_notes<T>(work: impl FnOnce() -> T) -> T {
    fn swap(notes: Option<VecDeque<String>>) -> Option<VecDeque<String>> {
        std::mem::replace(&mut *HELD_NOTES.lock().unwrap_or_else(PoisonError::into_inner), notes)
    }
    /// A guard that prints the held notes when dropped, even after a panic.
    struct Holding;
    impl Drop for Holding {
        fn drop(&mut self) {
            swap(None).into_iter().flatten().for_each(note);
        }
    }
    swap(io::stderr().is_terminal().then(VecDeque::new));
    let _holding = Holding;
    work()
}

fn wants_color(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

pub fn print_diagnostics(diagnostics: &[Diagnostic]) -> Result<(), Failure> {
    diagnostics
        .iter()
        .try_for_each(|diagnostic| print_line(format!("{}\n", diagnostic.render(wants_color(&io::stdout())))))
}

pub fn note_diagnostics(diagnostics: &[Diagnostic]) {
    diagnostics.iter().for_each(|diagnostic| note(format!("{}\n", diagnostic.render(wants_color(&io::stderr())))));
}

/// Writes the output of scripts' `print` calls to standard error.
pub fn note_printed(lines: &[String]) {
    lines.iter().for_each(|line| note(format!("print: {}", printable(line))));
}

/// Quotes `word` if needed, so that it can be pasted into a shell as one argument.
pub fn quoted(word: impl AsRef<std::ffi::OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let is_safe = |it: char| it.is_alphanumeric() || "_-./:=".contains(it) || cfg!(windows) && it == '\\';
    match () {
        () if word.chars().all(is_safe) => word.into(),
        () if cfg!(windows) => format!("\"{word}\""),
        () => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

/// Lays out rows under their headings. The first column, and any without a heading, is aligned left, and the others right.
pub fn table(headings: &[&str], rows: impl Iterator<Item = Vec<String>>) -> Vec<String> {
    let rows: Vec<Vec<String>> = [headings.iter().map(|&it| it.into()).collect()].into_iter().chain(rows).collect();
    let width_of = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..headings.len()).map(width_of).collect();
    let cell = |(column, text): (usize, &String)| match (column == 0 || headings[column].is_empty(), widths[column]) {
        (true, width) => format!("{text:<width$}"),
        (false, width) => format!("{text:>width$}"),
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ").trim_end().into()).collect()
}
