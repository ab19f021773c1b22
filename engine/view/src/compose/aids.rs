//! The screens that stand in for a keyboard: the list of actions, and the keys for typing.

use super::Composer;
use crate::ui::{Aid, Layer};
use delvers_content::defs::{Frame, Key, ScreenDef, Tone, UiAction, Widget};
use delvers_grid::Rect;
use delvers_paint::scene::{Anchor, Control, Element, Panel, Press, Shape};

/// The sets of characters, with a space between two rows.
const CHARACTERS: [&str; 3] = [
    "1234567890 QWERTYUIOP ASDFGHJKL' ZXCVBNM,.-",
    "1234567890 qwertyuiop asdfghjkl' zxcvbnm,.-",
    "áàâãäåæçéè êëíìîïñóòô õöøúùûüß!? ÁÂÃÇÉÊÍÓÚ_",
];
const DIGITS: &str = "123 456 789 0";

fn key(label: String, press: Press) -> Element {
    Element::Control(Control::new(Shape::Button, None, label, press))
}

impl<'a> Composer<'a> {
    pub(super) fn aid(&mut self, aid: Aid) -> Panel {
        let canvas = self.content.game().canvas();
        let width = canvas.w.min(380);
        let elements = match aid {
            Aid::Keyboard(set) => self.keyboard(set),
            Aid::Actions => {
                let title = Element::centred(self.words().engine_text("button_actions", &[]), Tone::Accent);
                let columns = if self.ui.medium.phone().is_some_and(|it| it.squeezes(width)) { 2 } else { 3 };
                let back = key(self.words().engine_text("button_back", &[]), Press::Key(Key::Escape));
                let back = self.ui.medium.phone().is_none().then_some(back);
                [title, Element::List(self.actions(), columns)].into_iter().chain(back).collect()
            }
        };
        let bounds = Rect::new((canvas.w - width) / 2, 0, width, canvas.h);
        Panel { bounds, frame: Frame::Plain, shrinks_to: Some(Anchor::Middle), elements }
    }

    fn screen_under_aid(&self) -> Option<&'a ScreenDef> {
        self.ui.layer_under_aid(self.world()).screen(self.content, self.world())
    }

    /// Lists the actions of a screen's keys. For the play screen it also lists the controls, which take no focus there.
    pub(super) fn actions(&mut self) -> Vec<Control> {
        let Some(def) = self.screen_under_aid() else { return Vec::new() };
        let mut controls: Vec<Control> = Vec::new();
        if self.ui.layer_under_aid(self.world()) == Layer::Play {
            let topic = Layer::Play.screen_id(self.content, self.world()).map(|id| (&id).into());
            let world = self.world.as_deref_mut();
            let screen = Composer { world, def: Some(def), topic, subject: None, is_in_play: true, ..*self }
                .screen(&Layer::Play);
            let own = screen.panels.iter().flat_map(|panel| &panel.elements).flat_map(Element::controls);
            let own = own.filter(|it| it.press != Press::Select && !it.label.is_empty());
            controls.extend(own.map(|it| Control { shape: Shape::Entry, ..it.clone() }));
        }
        for action in def.keys.values() {
            let hero = self.world().map(|world| world.hero());
            let ability = |number: i32| Some((*hero?.abilities(self.content).get(number as usize - 1)?).clone());
            let action = match action {
                UiAction::Move(_) | UiAction::Confirm | UiAction::Close => continue,
                UiAction::Quit if self.ui.is_in_browser => continue,
                UiAction::UseSlot(slot) if hero.is_none_or(|it| it.equipped(&slot.0).is_none()) => continue,
                UiAction::UseAbility(number) => match ability(number.get()) {
                    Some(id) => UiAction::Invoke(id),
                    None => continue,
                },
                other => other.clone(),
            };
            controls.push(Control::new(Shape::Entry, None, self.action_name(&action), Press::Action(action)));
        }
        let is_first = |index: usize| controls[..index].iter().all(|other| other.press != controls[index].press);
        (0..controls.len()).filter(|&index| is_first(index)).map(|index| controls[index].clone()).collect()
    }

    fn keyboard(&self, set: usize) -> Vec<Element> {
        let widgets = self.screen_under_aid().map(ScreenDef::widgets).unwrap_or_default();
        let is_for_seed = widgets.iter().any(|widget| matches!(widget, Widget::SeedEntry));
        let row = |row: &str| Element::Row(row.chars().map(|it| key(it.into(), Press::Type(it))).collect());
        let word = |name: &str, press: Press| key(self.words().engine_text(name, &[]), press);
        let next = (set + 1) % CHARACTERS.len();
        let for_words =
            [key(["ABC", "abc", "áçé"][next].into(), Press::ShowKeyboard(next)), word("key_space", Press::Type(' '))];
        let last_row = (for_words.into_iter().filter(|_| !is_for_seed))
            .chain([word("button_erase", Press::Key(Key::Backspace)), word("button_done", Press::Key(Key::Escape))]);
        let rows = if is_for_seed { DIGITS } else { CHARACTERS[set] }.split(' ').map(row);
        [self.typed_text("_".into())].into_iter().chain(rows).chain([Element::Row(last_row.collect())]).collect()
    }
}
