//! The modder's tools inside the game: a console, an inspector, and rewind. Like diagnostics, they are in English.

mod commands;
mod inspector;
mod line;

use super::{App, Input, Request};
use delvers_content::defs::{Key, Tone};
use delvers_grid::Direction;
use delvers_paint::scene::{ConsoleScene, Overlays};
use delvers_world::{Command, Console, RewindPoint};
use line::Line;
use std::collections::VecDeque;

/// How many commands can be undone.
const MOST_MOMENTS: usize = 500;
const MOST_OUTPUT: usize = 500;
const PAGE: usize = 8;
const KEYS: &str = "F1 console   F2 inspect   F3 reveal   F4 regenerate   F5 rewind   F6 scenario";

#[derive(Default)]
pub(super) struct Dev {
    is_console_open: bool,
    line: Line,
    output: VecDeque<(String, Tone)>,
    /// How many of the newest lines of output have been scrolled past.
    scrolled: usize,
    /// How many rows the inspector is scrolled. `None` while it is closed.
    inspecting: Option<usize>,

    console: Console,
    /// The undo history: the state before each command, with that command.
    moments: VecDeque<(RewindPoint, Command)>,
}

impl Dev {
    pub(super) fn push_undo(&mut self, moment: RewindPoint, command: &Command) {
        self.moments.push_back((moment, command.clone()));
        self.moments.drain(..self.moments.len().saturating_sub(MOST_MOMENTS));
    }

    pub(super) fn forget_run(&mut self) {
        (self.moments, self.console) = Default::default();
    }

    fn print(&mut self, lines: impl IntoIterator<Item = String>, tone: Tone) {
        self.output.extend(lines.into_iter().map(|line| (line, tone)));
        self.output.drain(..self.output.len().saturating_sub(MOST_OUTPUT));
        self.scrolled = 0;
    }
}

impl App {
    /// Adds the open dev tools to the overlays.
    pub(super) fn add_dev_overlays(&self, overlays: &mut Overlays) {
        let Some(dev) = &self.dev else { return };
        overlays.status.get_or_insert_with(|| KEYS.into());
        overlays.inspector = dev.inspecting.map(|scrolled| self.inspection().into_iter().skip(scrolled).collect());
        overlays.console = dev.is_console_open.then(|| ConsoleScene {
            before_cursor: dev.line.before.clone(),
            after_cursor: dev.line.after.clone(),
            output: dev.output.iter().rev().skip(dev.scrolled).cloned().collect(),
        });
    }

    pub(super) fn is_console_open(&self) -> bool {
        self.dev.as_ref().is_some_and(|dev| dev.is_console_open)
    }

    pub fn enable_dev_tools(&mut self) {
        let dev = self.dev.insert(Dev::default());
        dev.print(["Type Rhai or `help`. Tab completes, and the arrows recall.".into()], Tone::Muted);
    }

    /// Runs a line as if it were typed into the console. Returns the lines that it printed.
    pub fn run_in_console(&mut self, text: &str) -> Result<Vec<String>, String> {
        let dev = self.dev.as_mut().ok_or("the console is there only with --dev")?;
        dev.print([format!("> {text}")], Tone::Accent);
        let known = self.report.printed.len();
        let outcome = self.run_console_line(text.trim()).map(|lines| [&self.report.printed[known..], &lines].concat());
        self.print_to_console(outcome.clone());
        outcome
    }

    /// Prints the outcome of a console command or of a [`Request`]. If the console is closed, also shows it as news.
    pub fn print_to_console(&mut self, outcome: Result<Vec<String>, String>) {
        let Some(dev) = &mut self.dev else { return };
        let tone = if outcome.is_ok() { Tone::Bright } else { Tone::Bad };
        let lines = outcome.unwrap_or_else(|cause| vec![cause]);
        if !dev.is_console_open {
            self.ui.notices.announce(lines.clone());
            self.ui.notices.is_bad_news = tone == Tone::Bad;
        }
        dev.print(lines, tone);
        self.is_stale = true;
    }

    /// Handles input for the dev tools. Returns whether the input was consumed.
    pub(super) fn handle_dev_input(&mut self, input: Input) -> bool {
        let is_typing = self.is_typing();
        let Some(dev) = &mut self.dev else { return false };
        match input {
            Input::Key(Key::Function(1)) => dev.is_console_open ^= true,
            Input::Text('`') if !is_typing && (!dev.is_console_open || dev.line.is_empty()) => {
                dev.is_console_open ^= true
            }
            Input::Key(Key::Function(2)) => dev.inspecting = dev.inspecting.xor(Some(0)),
            Input::Key(Key::Function(3)) => _ = self.run_in_console("reveal"),
            Input::Key(Key::Function(4)) => _ = self.run_in_console("regenerate"),
            Input::Key(Key::Function(5)) | Input::Repeat(Key::Function(5)) => _ = self.run_in_console("rewind"),
            Input::Key(Key::Function(6)) => _ = self.run_in_console("scenario"),
            Input::Pointer(_) | Input::Click(_) | Input::RightClick => return false,
            _ if dev.is_console_open => self.type_in_console(input),
            _ => {
                let Some((scrolled, by)) = dev.inspecting.as_mut().zip(scrolling(input)) else { return false };
                *scrolled = scrolled.saturating_add_signed(by);
                let last = self.inspection().len().saturating_sub(PAGE);
                self.dev.iter_mut().flat_map(|dev| &mut dev.inspecting).for_each(|it| *it = last.min(*it));
            }
        }
        true
    }

    fn type_in_console(&mut self, input: Input) {
        let choices = if input == Input::Key(Key::Tab) { self.completions() } else { Default::default() };
        let Some(dev) = &mut self.dev else { return };
        match (input, scrolling(input)) {
            (_, Some(by)) => dev.scrolled = dev.scrolled.saturating_add_signed(-by).min(dev.output.len() - 1),
            (Input::Text(character), _) => dev.line.insert(character),
            (Input::Key(Key::Escape), _) => dev.is_console_open = false,
            (Input::Key(Key::Tab), _) => {
                let others = dev.line.complete(choices);
                dev.print(others, Tone::Muted);
            }
            (Input::Key(Key::Enter), _) => _ = dev.line.submit().map(|text| self.run_in_console(&text)),
            (Input::Key(key) | Input::Repeat(key), _) => dev.line.edit(key),
            _ => {}
        }
    }

    fn ask_for_scenario(&mut self, name: &str) {
        self.report.requests.push(Request::WriteScenario(name.into()));
    }
}

/// Returns how many lines toward the end an input scrolls, or `None` if it does not scroll.
fn scrolling(input: Input) -> Option<isize> {
    match input {
        Input::Scroll(direction) => Some(if direction == Direction::Up { -2 } else { 2 }),
        Input::Key(Key::PageUp) | Input::Repeat(Key::PageUp) => Some(-(PAGE as isize)),
        Input::Key(Key::PageDown) | Input::Repeat(Key::PageDown) => Some(PAGE as isize),
        _ => None,
    }
}
