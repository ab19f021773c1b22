//! The keys that a phone shows beside the top screen.

use super::Composer;
use crate::{Button, ui::Layer};
use delvers_content::defs::{Key, UiAction};
use delvers_paint::scene::{Control, Press, Shape, ThumbKeys};

impl Composer<'_> {
    pub(super) fn thumb_keys(&mut self, layer: &Layer) -> ThumbKeys {
        let words = self.words();
        let button = |name: &str, press: Press| Control::new(Shape::Button, None, words.engine_text(name, &[]), press);
        let (back, actions) =
            (button("button_back", Press::Key(Key::Escape)), button("button_actions", Press::ListActions));
        if *layer != Layer::Play {
            let has_actions = self.ui.aid.is_none() && !self.actions().is_empty();
            let buttons = has_actions.then_some(actions).into_iter().chain((*layer != Layer::Menu).then_some(back));
            return ThumbKeys { pad: Vec::new(), buttons: buttons.collect() };
        }
        let arrow = |way| Control::new(Shape::Arrow(way), None, String::new(), Press::Key(Key::toward(way)));
        let arrows = self.content.game().directions.directions().iter().map(|&way| (way.delta(), arrow(way)));
        let wait = Control::new(Shape::Button, None, "…".into(), Press::Action(UiAction::Wait));
        let (next, is_steering) =
            (button("button_next", Press::Action(UiAction::Look)), self.ui.activity.steers_cursor());
        let leave = if self.ui.activity.cursor().is_some() { back } else { button("button_menu", back.press) };
        let explore = Button::Rb.action_in_play(self.def).filter(|_| !is_steering);
        let main = match is_steering {
            true => button("button_ok", Press::Key(Key::Enter)),
            false => button("button_attack", Press::Action(UiAction::Attack)),
        };
        let explore = explore.map(|action| button("button_explore", Press::Action(action)));
        ThumbKeys {
            pad: arrows.chain([((0, 0), wait)]).collect(),
            buttons: [leave, next, actions].into_iter().chain(explore).chain([main]).collect(),
        }
    }
}
