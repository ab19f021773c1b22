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

pub enum Failure {
    /// The content or a test is at fault, and that has been said.
    Reported,
    /// Something could not be done, for this reason.
    Error(String),
    WrongCall(String),
    /// Whoever was reading has stopped, as `head` does.
    ClosedOutput,
}

impl Failure {
    pub fn after(panic: &Panic, app: &mut App) -> Self {
        Self::Error(panic.report(app, &crate::places::crashes()))
    }

    pub fn unsaved() -> Self {
        Self::Error("the last of the run could not be saved; the profile is as it was at the last good save".into())
    }

    pub fn report(self) -> ExitCode {
        let (code, message) = match self {
            Self::ClosedOutput => (0, None),
            Self::Reported => (1, None),
            Self::Error(message) => (1, Some(message)),
            Self::WrongCall(message) => (2, Some(message)),
        };
        message.inspect(|message| note(format!("error: {}", plain_lines(message))));
        ExitCode::from(code)
    }
}

/// Several lines of text, none of which can steer a terminal.
pub fn plain_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// `println!` would panic on a closed pipe.
pub fn result(line: impl Display) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    out.write_all(format!("{line}\n").as_bytes()).and_then(|()| out.flush()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedOutput,
        _ => Failure::Error(format!("the output cannot be written: {error}")),
    })
}

/// The notes that wait while a game has the screen.
static HELD_NOTES: Mutex<Option<VecDeque<String>>> = Mutex::new(None);

pub fn note(line: impl Display) {
    const MOST_HELD: usize = 200;
    match &mut *HELD_NOTES.lock().unwrap_or_else(PoisonError::into_inner) {
        Some(held) => {
            held.push_back(line.to_string());
            held.drain(..held.len().saturating_sub(MOST_HELD));
        }
        None => _ = writeln!(io::stderr(), "{line}"),
    }
}

/// The newest notes are printed once `work` is done, unless they go to a file and so cannot spoil the screen.
pub fn holding_notes<T>(work: impl FnOnce() -> T) -> T {
    fn swap(notes: Option<VecDeque<String>>) -> Option<VecDeque<String>> {
        std::mem::replace(&mut *HELD_NOTES.lock().unwrap_or_else(PoisonError::into_inner), notes)
    }
    /// So that they are let go after a panic too.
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

pub fn result_diagnostics(diagnostics: &[Diagnostic]) -> Result<(), Failure> {
    diagnostics.iter().try_for_each(|diagnostic| result(format!("{}\n", diagnostic.render(wants_color(&io::stdout())))))
}

pub fn note_diagnostics(diagnostics: &[Diagnostic]) {
    diagnostics.iter().for_each(|diagnostic| note(format!("{}\n", diagnostic.render(wants_color(&io::stderr())))));
}

/// What scripts have printed.
pub fn note_printed(lines: &[String]) {
    lines.iter().for_each(|line| note(format!("print: {}", printable(line))));
}

/// As one word of a command that the reader can paste into a shell.
pub fn quoted(word: impl AsRef<std::ffi::OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let is_safe = |it: char| it.is_alphanumeric() || "_-./:".contains(it) || cfg!(windows) && it == '\\';
    match () {
        () if word.chars().all(is_safe) => word.into(),
        () if cfg!(windows) => format!("\"{word}\""),
        () => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
