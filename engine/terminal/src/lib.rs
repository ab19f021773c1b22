//! A full-screen terminal for an [`App`]: its cells go out through ratatui, and keys and clicks come in.
//!
//! It holds no game logic and lays nothing out. However it ends, the terminal is left as it was found,
//! provided that the program catches the signals that would end it at once.
//!
//! ```no_run
//! use delvers_terminal::Terminal;
//! use delvers_view::App;
//! use std::ops::ControlFlow;
//!
//! let mut app = App::new(0);
//! Terminal::open().unwrap().run(&mut app, |_app| ControlFlow::Continue(())).unwrap();
//! ```

mod colors;
mod input;
mod takeover;

pub use colors::Palette;

use delvers_grid::Size;
use delvers_paint::Cells;
use delvers_view::App;
use input::{Keyboard, Meaning};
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
use takeover::Takeover;

/// A terminal that claims more than this is used only so far.
const LARGEST: Size = Size { w: 500, h: 200 };

enum Message {
    /// With when it came, which is all that tells a held key from a pressed one.
    Event(event::Event, Instant),
    Wake,
    /// The terminal has gone.
    Stop,
}

pub struct Terminal {
    /// Its own `drop` panics once the terminal has been closed, which would lose the save that is still to come.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    messages: Receiver<Message>,
    sender: Sender<Message>,
    _takeover: Takeover,
}

/// Wakes the terminal's loop from another thread.
pub struct Waker(Sender<Message>);

impl Waker {
    pub fn wake(&self) {
        _ = self.0.send(Message::Wake);
    }
}

impl Terminal {
    /// Whether someone is at a terminal that can show a game.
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
        let takeover = Takeover::begin()?;
        let events = sender.clone();
        thread::Builder::new().spawn(move || {
            while event::read().is_ok_and(|event| events.send(Message::Event(event, Instant::now())).is_ok()) {}
            _ = events.send(Message::Stop);
        })?;
        // One write for a whole frame, for terminals that do not wait for the end of an update.
        let screen = ratatui::Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 18, io::stdout())))?;
        Ok(Self { screen: ManuallyDrop::new(screen), messages, sender, _takeover: takeover })
    }

    pub fn waker(&self) -> Waker {
        Waker(self.sender.clone())
    }

    /// Until Ctrl-C, the terminal closes, or `tend` says to stop. That is called whenever the loop wakes.
    pub fn run(mut self, app: &mut App, mut tend: impl FnMut(&mut App) -> ControlFlow<()>) -> io::Result<()> {
        let (palette, mut keyboard, mut clock) = (Palette::of_this_terminal(), Keyboard::default(), Instant::now());
        while tend(app).is_continue() {
            let size = self.screen.size()?;
            let size = Size { w: LARGEST.w.min(size.width.into()).max(1), h: LARGEST.h.min(size.height.into()).max(1) };
            app.set_medium(delvers_paint::Medium::Terminal(size));
            app.set_has_audience(keyboard.has_focus());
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
            // One at a time, since what a key asks for, such as another game, may change what the next one means.
            match message {
                Some(Message::Stop) => break,
                Some(Message::Event(event, when)) => match keyboard.read(&event, when) {
                    Meaning::Quit => break,
                    Meaning::Redraw => {
                        let area = self.screen.size()?.into();
                        self.screen.resize(area)?;
                        app.set_medium(delvers_paint::Medium::Pixels);
                    }
                    Meaning::Inputs(inputs) => inputs.into_iter().for_each(|input| app.handle(input)),
                },
                Some(Message::Wake) | None => {}
            }
        }
        Ok(())
    }
}
