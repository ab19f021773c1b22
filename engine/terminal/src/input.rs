//! From a terminal's events to the app's input.

use delvers_content::defs::Key;
use delvers_grid::{Direction, Pos};
use delvers_view::Input;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use std::{
    ops::RangeInclusive,
    time::{Duration, Instant},
};

/// A terminal does not say that a key is held. But a held one comes again after a delay, and then in quick beats.
const DELAY: RangeInclusive<Duration> = Duration::from_millis(150)..=Duration::from_millis(750);
const BEAT: RangeInclusive<Duration> = Duration::from_millis(5)..=Duration::from_millis(70);

pub(crate) enum Meaning {
    Inputs(Vec<Input>),
    Redraw,
    Quit,
}

#[derive(Default)]
pub(crate) struct Keyboard {
    /// The last key, when it came, and whether it came as a held one would.
    last: Option<(Key, Instant, bool)>,
    has_lost_focus: bool,
}

impl Keyboard {
    pub fn has_focus(&self) -> bool {
        !self.has_lost_focus
    }

    pub fn read(&mut self, event: &Event, when: Instant) -> Meaning {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => return self.read_key(key, when),
            Event::Mouse(mouse) => return Meaning::Inputs(of_mouse(mouse).into_iter().collect()),
            Event::Resize(..) => return Meaning::Redraw,
            Event::FocusGained | Event::FocusLost => self.has_lost_focus = *event == Event::FocusLost,
            _ => {}
        }
        Meaning::Inputs(Vec::new())
    }

    fn read_key(&mut self, event: &KeyEvent, when: Instant) -> Meaning {
        self.has_lost_focus = false;
        // Both together are AltGr, which types.
        let is_control =
            event.modifiers.contains(KeyModifiers::CONTROL) && !event.modifiers.contains(KeyModifiers::ALT);
        let key = match event.code {
            KeyCode::Char('c') if is_control => return Meaning::Quit,
            KeyCode::Char('l') if is_control => return Meaning::Redraw,
            // As some terminals send Backspace and Enter.
            KeyCode::Char('h') if is_control => Some(Key::Backspace),
            KeyCode::Char('j') if is_control => Some(Key::Enter),
            code => key_for(code).filter(|_| !is_control),
        };
        let typed = if let KeyCode::Char(character) = event.code { Some(Input::Text(character)) } else { None };
        let pressed = key.map(|key| if self.is_held(key, when) { Input::Repeat(key) } else { Input::Key(key) });
        // Escape and a key, sent together, read as Alt and that key.
        let escape = (event.modifiers == KeyModifiers::ALT).then_some(Input::Key(Key::Escape));
        Meaning::Inputs(escape.into_iter().chain(pressed).chain(typed.filter(|_| !is_control)).collect())
    }

    fn is_held(&mut self, key: Key, when: Instant) -> bool {
        let before =
            self.last.filter(|(last, ..)| *last == key).map(|(_, then, may_be_held)| (when - then, may_be_held));
        let is_held = before.is_some_and(|(gap, may_be_held)| may_be_held && BEAT.contains(&gap));
        self.last = Some((key, when, is_held || before.is_some_and(|(gap, _)| DELAY.contains(&gap))));
        is_held
    }
}

fn key_for(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(' ') => Key::Space,
        KeyCode::Char(character) => Key::Character(character.to_lowercase().next()?),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F(number @ 1..=12) => Key::Function(number),
        _ => return None,
    })
}

fn of_mouse(mouse: &MouseEvent) -> Option<Input> {
    let at = Pos::new(mouse.column.into(), mouse.row.into());
    Some(match mouse.kind {
        MouseEventKind::Moved | MouseEventKind::Drag(_) => Input::Pointer(Some(at)),
        MouseEventKind::Down(MouseButton::Left) => Input::Click(at),
        MouseEventKind::Down(MouseButton::Right) => Input::RightClick,
        MouseEventKind::ScrollUp => Input::Scroll(Direction::Up),
        MouseEventKind::ScrollDown => Input::Scroll(Direction::Down),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn held_after(gaps: &[u64]) -> Vec<bool> {
        let (mut keyboard, mut now) = (Keyboard::default(), Instant::now());
        let press = |&gap| {
            now += Duration::from_millis(gap);
            keyboard.is_held(Key::Space, now)
        };
        gaps.iter().map(press).collect()
    }

    #[test]
    fn a_key_is_held_only_if_it_comes_as_a_keyboard_repeats_it() {
        assert_eq!(held_after(&[0, 400, 33, 33, 300]), [false, false, true, true, false]);
        for tapped_or_pasted in [[0, 200, 200, 200], [0, 40, 40, 40], [0, 400, 0, 0]] {
            assert_eq!(held_after(&tapped_or_pasted), [false; 4]);
        }
    }
}
