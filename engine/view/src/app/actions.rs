//! What keys and buttons do.

use super::{App, Choice, Input, Request, focus::PAGE, preferences::Adjustment};
use crate::ui::{Activity, Aid, Layer};
use delvers_content::defs::{Key, UiAction, Widget};
use delvers_paint::{
    layout::Hotspot,
    scene::{Press, Subject},
};
use delvers_world::{Command, Usable};

impl App {
    pub(super) fn press(&mut self, hotspot: &Hotspot) {
        if self.ui.activity.is_dropping() {
            self.ui.activity = Activity::Idle;
            if let Some(Subject::Item(item)) = &hotspot.subject {
                _ = self.play(&Command::Drop(item.clone()));
                return;
            }
        }
        if self.top_layer() != Layer::Play && hotspot.press != Press::Select {
            self.sound(|sounds| &sounds.press);
        }
        // What is picked in the list of actions is done on the screen beneath.
        if self.top_layer() == Layer::Aid(Aid::Actions) && hotspot.press != Press::Key(Key::Escape) {
            self.close_aid();
        }
        match &hotspot.press {
            Press::Adjust(value) => self.adjust(value, Adjustment::Wrap),
            Press::Rebind(key) => self.ui.activity = Activity::Rebinding(*key),
            Press::Action(action) => self.perform(action),
            Press::Choose(option) => self.answer(option),
            Press::SwitchGame(id) => self.report.requests.push(Request::SwitchGame(id.clone())),
            Press::Use(item) => self.use_or_aim(Usable::Item(item.clone())),
            Press::Equip(item) => _ = self.play(&Command::Equip(item.clone())),
            Press::Unequip(item) => _ = self.play(&Command::Unequip(item.clone())),
            Press::SwitchMod(id, on) => self.report.requests.push(Request::Choose(Choice::Switch(id.clone(), *on))),
            Press::OpenProfile(name, waiting) => self.open_from_menu(name, *waiting),
            Press::WatchRun(index) => self.watch_past_run(*index),
            Press::Copy(text) => self.report.requests.push(Request::Copy(text.clone())),
            Press::Key(key) => self.press_usual_key(*key, false),
            Press::ListActions => self.open_aid(Aid::Actions),
            Press::ShowKeyboard(set) => self.open_aid(Aid::Keyboard(*set)),
            Press::Type(character) => _ = self.handle_typing_input(Input::Text(*character)),
            Press::Select => {}
        }
    }

    /// Performs an action, as if a key or a button bound to it had been pressed.
    pub fn perform(&mut self, action: &UiAction) {
        let is_playing = self.top_layer() == Layer::Play;
        let is_aiming = self.ui.activity.aimed().is_some();
        self.is_stale = true;
        match action {
            UiAction::GiveUp | UiAction::NewRun | UiAction::MainMenu if self.viewer.is_some() => self.leave_replay(),
            UiAction::Move(direction) if is_playing => self.steer(*direction),
            UiAction::Move(direction) => self.navigate(*direction),
            UiAction::Scroll(direction) if self.turn_page(*direction) => {}
            UiAction::Scroll(direction) => self.scroll(*direction, PAGE),
            UiAction::ResetKeys => self.reset_keys(),
            UiAction::Explore if self.world.as_ref().is_some_and(|world| world.prompt().is_none()) => {
                self.close_screens();
                self.explore();
            }
            UiAction::Explore => {}
            UiAction::Confirm | UiAction::Attack | UiAction::Wait if is_aiming => {
                self.fire_at(self.ui.activity.cursor())
            }
            UiAction::Confirm | UiAction::WalkTo | UiAction::Wait if self.ui.activity.steers_cursor() => {
                self.accept_goal()
            }
            UiAction::WalkTo => self.pick_goal(),
            UiAction::Signal(name) => _ = self.play(&Command::Signal(name.clone())),
            UiAction::Choose(option) => self.answer(option),
            UiAction::LoadProfile => self.load_typed_profile(),
            UiAction::Continue => {
                self.ui.resumable.clone().into_iter().for_each(|name| self.open_from_menu(&name, None))
            }
            UiAction::Confirm if is_playing => {}
            UiAction::Confirm => _ = self.hotspots().get(self.ui.focus).inspect(|hotspot| self.press(hotspot)),
            UiAction::Wait => _ = self.play(&Command::Wait),
            UiAction::Attack => self.attack_nearest(),
            UiAction::Look => self.look_at_next(),
            UiAction::Use(item) => self.use_by_name(item),
            UiAction::UseSlot(slot) => self.use_slot(&slot.0),
            UiAction::Invoke(ability) => self.use_or_aim(Usable::Ability(ability.clone())),
            UiAction::UseAbility(number) => self.use_nth_ability(number.get() as usize - 1),
            UiAction::Drop => match self.compose().subject {
                Some(Subject::Item(item)) => _ = self.play(&Command::Drop(item)),
                // No item has the focus, as when the drop button is clicked, so the next press picks the item.
                _ => self.ui.activity = Activity::Dropping,
            },
            UiAction::Open(screen) => {
                self.close_aid();
                (self.ui.last_list_focus, self.ui.activity) = (None, Activity::Idle);
                self.ui.opened.retain(|open| open != screen);
                self.ui.focus_beneath.truncate(self.ui.opened.len());
                self.ui.focus_beneath.push(self.ui.focus);
                self.ui.opened.push(screen.clone());
                self.read_calendar();
                if self.world.is_none() {
                    self.ui.typed.clear();
                }
                if self.world.is_none() || self.shows(|widget| matches!(widget, Widget::PastRuns)) {
                    self.list_profiles();
                }
                (self.ui.focus, self.ui.scrolled, self.ui.crawl_offset) = (0, 0, 0);
            }
            UiAction::Close if self.ui.aid.is_some() => self.close_aid(),
            UiAction::Close => self.close(),
            UiAction::NewProfile => self.create_profile(),
            UiAction::GiveUp => self.give_up(),
            UiAction::MainMenu if self.content().is_some_and(|it| it.game().screens.menu.is_some()) => {
                self.go_to_menu()
            }
            UiAction::NewRun | UiAction::MainMenu => self.start_over(),
            UiAction::Quit => {
                if self.prepare_to_leave() {
                    self.report.requests.push(Request::Quit);
                }
            }
        }
    }

    fn go_to_menu(&mut self) {
        if self.prepare_to_leave() {
            self.close_profile();
            self.adopt_waiting_rules();
            self.list_profiles();
        }
    }

    fn start_over(&mut self) {
        self.give_up();
        self.start_next_run();
    }

    fn give_up(&mut self) {
        _ = self.play_and_record(None);
        self.ui.focus = 0;
        self.process_events();
        self.autosave();
    }

    /// Closes every screen that the player has opened.
    pub(super) fn close_screens(&mut self) {
        self.ui.aid = None;
        self.ui.opened.clear();
        self.ui.focus_beneath.clear();
        self.ui.activity.cancel_second_press();
    }

    fn close(&mut self) {
        self.ui.activity = Activity::Idle;
        if self.is_typing() {
            self.ui.notices.news.clear();
        }
        if self.ui.opened.pop().is_some() {
            self.ui.last_list_focus = None;
            self.ui.focus = self.ui.focus_beneath.get(self.ui.opened.len()).copied().unwrap_or(0);
        } else if let Some(cancel) = self.world.as_ref().and_then(|world| {
            let prompt = world.prompt()?;
            world
                .options(prompt)
                .map(|offer| offer.name)
                .find(|name| world.content()[&prompt.def].cancel.as_ref() == Some(name))
        }) {
            self.answer(&cancel);
        }
    }
}
