//! Converts the page's events to the app's input.

use super::Session;
use crate::protocol::PageInput;
use delvers_content::defs::Key;
use delvers_grid::Direction;
use delvers_paint::Viewport;
use delvers_view::{Input, us_layout_key};

impl Session {
    pub(super) fn viewport(&self) -> Viewport {
        let screen = &self.page.surroundings;
        Viewport::fitting(self.game.app.canvas_size(), screen.width.into(), screen.height.into())
    }

    pub fn handle(&mut self, input: PageInput) {
        let viewport = self.viewport();
        let on_canvas = |[x, y]: [f64; 2]| viewport.to_canvas(x, y);
        self.has_changed |= !matches!(input, PageInput::Pointer { .. });
        let input = match input {
            PageInput::Key { key, code, is_repeat } => return self.press(&key, &code, is_repeat),
            PageInput::Paste { text } => return text.chars().for_each(|it| self.game.app.handle(Input::Text(it))),
            PageInput::Pointer { at } => Some(Input::Pointer(at.and_then(on_canvas))),
            PageInput::Click { at } => on_canvas(at).map(Input::Click),
            PageInput::RightClick => Some(Input::RightClick),
            PageInput::Scroll { is_up } => Some(Input::Scroll(if is_up { Direction::Up } else { Direction::Down })),
            PageInput::Tap { at } => on_canvas(at).map(Input::Tap),
            PageInput::Hold { at } => on_canvas(at).map(Input::Hold),
            PageInput::Lift => Some(Input::Lift),
            PageInput::Button { button } => Some(Input::Button(button)),
            PageInput::Stick { x, y } => Some(Input::Stick(x, y)),
        };
        input.into_iter().for_each(|input| self.game.app.handle(input));
    }

    /// `name` and `code` are those of a `KeyboardEvent`.
    fn press(&mut self, name: &str, code: &str, is_repeat: bool) {
        let (app, typed) = (&mut self.game.app, if name == " " { Some(Key::Space) } else { name.parse().ok() });
        let in_its_place = us_layout_key(code, typed);
        if let Some(key) = typed.or(in_its_place).map(|key| app.resolve_key(key, in_its_place)) {
            app.handle(if is_repeat { Input::Repeat(key) } else { Input::Key(key) });
        }
        name.parse().into_iter().for_each(|character| app.handle(Input::Text(character)));
    }
}
