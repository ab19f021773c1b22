//! A full-screen terminal front end for an [`App`]: draws its cells through ratatui, and sends it keys and clicks.
//!
//! This crate has no game logic or layout. It restores the terminal on every kind of exit, provided that the program
//! catches the signals that would kill it.
//!
//! ```no_run
//! use delvers_terminal::Terminal;
//! use delvers_view::App;
//! use std::ops::ControlFlow;
//!
//! let mut app = App::new(0);
//! Terminal::open().unwrap().run(&mut app, &mut |_app| ControlFlow::Continue(())).unwrap();
//! ```

mod colors;
mod guard;
mod input;

pub use colors::Palette;

use delvers_grid::Size;
use delvers_paint::Cells;
use delvers_view::App;
use guard::TerminalGuard;
use input::{Action, Keyboard};
use ratatui::{
    backend::CrosstermBackend,
    crossterm::{
        event, execute, queue,
        terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate},
    },
};
use std::{
    io::{self, BufWriter, IsTerminal, Stdout},
    mem::ManuallyDrop,
    ops::ControlFlow,
    sync::mpsc::{Receiver, Sender, channel},
    thread,
    time::Instant,
};

/// The largest size that is drawn, in cells. A larger terminal is only partly used.
const MAX_SIZE: Size = Size { w: 500, h: 200 };

enum Message {
    /// An event and its arrival time. Timing is the only way to distinguish a held key from a pressed one.
    Event(event::Event, Instant),
    Wake,
    /// The terminal has closed.
    Stop,
}

/// The terminal, in raw mode and on the alternate screen until this value is dropped.
pub struct Terminal {
    /// Never dropped: ratatui's `drop` panics if the terminal has closed, which would prevent the last save.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    messages: Receiver<Message>,
    sender: Sender<Message>,
    _guard: TerminalGuard,
}

/// Wakes the terminal's loop from another thread.
pub struct Waker(Sender<Message>);

impl Waker {
    pub fn wake(&self) {
        _ = self.0.send(Message::Wake);
    }
}

impl Terminal {
    /// Returns whether standard input and output are both a terminal that can show the game.
    pub fn is_present() -> bool {
        io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && std::env::var_os("TERM").is_none_or(|it| it != "dumb")
    }

    pub fn open() -> io::Result<Self> {
        if !Self::is_present() {
            return Err(io::Error::other("its input and output must both be a terminal that can move its cursor"));
        }
        let (sender, messages) = channel();
        let guard = TerminalGuard::begin()?;
        let events = sender.clone();
        thread::Builder::new().spawn(move || {
            while event::read().is_ok_and(|event| events.send(Message::Event(event, Instant::now())).is_ok()) {}
            _ = events.send(Message::Stop);
        })?;
        // Buffer a whole frame into one write, for terminals without synchronised updates.
        let screen = ratatui::Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 18, io::stdout())))?;
        Ok(Self { screen: ManuallyDrop::new(screen), messages, sender, _guard: guard })
    }

    pub fn waker(&self) -> Waker {
        Waker(self.sender.clone())
    }

    /// Runs `app` until Ctrl-C, the terminal closes, or `on_wake` breaks. Calls `on_wake` each time the loop wakes.
    pub fn run(mut self, app: &mut App, on_wake: &mut dyn FnMut(&mut App) -> ControlFlow<()>) -> io::Result<()> {
        let (palette, mut keyboard, mut clock) = (Palette::detect(), Keyboard::default(), Instant::now());
        while on_wake(app).is_continue() {
            let size = self.screen.size()?;
            let size =
                Size { w: MAX_SIZE.w.min(size.width.into()).max(1), h: MAX_SIZE.h.min(size.height.into()).max(1) };
            app.set_medium(delvers_paint::Medium::Terminal(size));
            app.set_player_present(keyboard.has_focus());
            if app.needs_painting() {
                let mut cells = Cells::of_size(size);
                app.paint_cells(&mut cells);
                queue!(self.screen.backend_mut(), BeginSynchronizedUpdate)?;
                self.screen.draw(|frame| palette.copy(&cells, frame.buffer_mut()))?;
                execute!(self.screen.backend_mut(), EndSynchronizedUpdate)?;
            }
            let message = match app.next_change() {
                Some(wait) => self.messages.recv_timeout(wait.saturating_sub(clock.elapsed())).ok(),
                None => self.messages.recv().ok(),
            };
            app.advance(std::mem::replace(&mut clock, Instant::now()).elapsed());
            // Handle one message per pass, since a key may switch games and so change what the next key means.
            match message {
                Some(Message::Stop) => break,
                Some(Message::Event(event, when)) => match keyboard.read(&event, when) {
                    Action::Quit => break,
                    Action::Redraw => {
                        let area = self.screen.size()?.into();
                        self.screen.resize(area)?;
                        app.set_medium(delvers_paint::Medium::Pixels);
                    }
                    Action::Inputs(inputs) => inputs.into_iter().for_each(|input| app.handle(input)),
                },
                Some(Message::Wake) | None => {}
            }
        }
        Ok(())
    }
}
