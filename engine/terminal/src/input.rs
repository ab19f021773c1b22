//! Converts terminal events to the app's input.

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

/// Terminals do not report held keys. A key counts as held if it recurs after this delay, then at short intervals.
const REPEAT_DELAY: RangeInclusive<Duration> = Duration::from_millis(150)..=Duration::from_millis(750);
const REPEAT_INTERVAL: RangeInclusive<Duration> = Duration::from_millis(5)..=Duration::from_millis(70);

/// What the main loop should do about a terminal event.
pub(crate) enum Action {
    Inputs(Vec<Input>),
    Redraw,
    Quit,
}

#[derive(Default)]
pub(crate) struct Keyboard {
    /// The last key, when it arrived, and whether its timing matched auto-repeat.
    last: Option<(Key, Instant, bool)>,
    has_lost_focus: bool,
}

impl Keyboard {
    pub fn has_focus(&self) -> bool {
        !self.has_lost_focus
    }

    pub fn read(&mut self, event: &Event, when: Instant) -> Action {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => return self.read_key(key, when),
            Event::Mouse(mouse) => return Action::Inputs(mouse_input(mouse).into_iter().collect()),
            Event::Resize(..) => return Action::Redraw,
            Event::FocusGained | Event::FocusLost => self.has_lost_focus = *event == Event::FocusLost,
            _ => {}
        }
        Action::Inputs(Vec::new())
    }

    fn read_key(&mut self, event: &KeyEvent, when: Instant) -> Action {
        self.has_lost_focus = false;
        // Ctrl with Alt is AltGr, which types a character.
        let is_control =
            event.modifiers.contains(KeyModifiers::CONTROL) && !event.modifiers.contains(KeyModifiers::ALT);
        let key = match event.code {
            KeyCode::Char('c') if is_control => return Action::Quit,
            KeyCode::Char('l') if is_control => return Action::Redraw,
            // Some terminals send Backspace as Ctrl-H and Enter as Ctrl-J.
            KeyCode::Char('h') if is_control => Some(Key::Backspace),
            KeyCode::Char('j') if is_control => Some(Key::Enter),
            code => key_for(code).filter(|_| !is_control),
        };
        let typed = if let KeyCode::Char(character) = event.code { Some(Input::Text(character)) } else { None };
        let pressed = key.map(|key| if self.is_held(key, when) { Input::Repeat(key) } else { Input::Key(key) });
        // Escape followed at once by a key is reported as Alt with that key.
        let escape = (event.modifiers == KeyModifiers::ALT).then_some(Input::Key(Key::Escape));
        Action::Inputs(escape.into_iter().chain(pressed).chain(typed.filter(|_| !is_control)).collect())
    }

    fn is_held(&mut self, key: Key, when: Instant) -> bool {
        let before =
            self.last.filter(|(last, ..)| *last == key).map(|(_, then, may_be_held)| (when - then, may_be_held));
        let is_held = before.is_some_and(|(gap, may_be_held)| may_be_held && REPEAT_INTERVAL.contains(&gap));
        self.last = Some((key, when, is_held || before.is_some_and(|(gap, _)| REPEAT_DELAY.contains(&gap))));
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

fn mouse_input(mouse: &MouseEvent) -> Option<Input> {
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
