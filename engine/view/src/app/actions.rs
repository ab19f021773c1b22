//! What keys and buttons do.

use super::{App, Request, focus::PAGE, preferences::Adjustment};
use crate::{
    ui::{Activity, Layer},
    words::Phrase,
};
use delvers_content::{
    Ref,
    defs::{ItemDef, Key, Target, UiAction},
};
use delvers_grid::{Direction, Pos};
use delvers_paint::{
    layout::Hotspot,
    scene::{Press, Subject},
};
use delvers_world::{Command, Refusal};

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
        match &hotspot.press {
            Press::Adjust(setting) => self.adjust(*setting, Adjustment::Wrap),
            Press::Rebind(key) => self.ui.activity = Activity::Rebinding(*key),
            Press::Action(action) => self.perform(action),
            Press::Choose(option) => self.answer(option),
            Press::SwitchGame(id) => self.report.requests.push(Request::SwitchGame(id.clone())),
            Press::Equip(item) => _ = self.play(&Command::Equip(item.clone())),
            Press::Unequip(item) => _ = self.play(&Command::Unequip(item.clone())),
            Press::SwitchMod(id, on) => self.report.requests.push(Request::SwitchMod(id.clone(), *on)),
            Press::OpenProfile(name, waiting) => self.open_from_menu(name, *waiting),
            Press::Select => {}
        }
    }

    /// Performs an action, as if a key or a button bound to it had been pressed.
    pub fn perform(&mut self, action: &UiAction) {
        let is_playing = self.top_layer() == Layer::Play;
        let is_aiming = self.ui.activity.aimed_item().is_some();
        self.is_stale = true;
        match action {
            UiAction::GiveUp | UiAction::NewRun | UiAction::MainMenu if self.viewer.is_some() => {
                self.report.requests.push(Request::Quit)
            }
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
            UiAction::Use(item) => self.use_item(item),
            UiAction::UseSlot(slot) => match self.world.as_ref().and_then(|world| world.hero().equipped(&slot.0)) {
                Some(stack) => self.use_item(&stack.item.clone()),
                None => self.refuse(Phrase::engine("empty_slot")),
            },
            UiAction::Drop => match self.compose().subject {
                Some(Subject::Item(item)) => _ = self.play(&Command::Drop(item)),
                // No item has the focus, as when the drop button is clicked, so the next press picks the item.
                _ => self.ui.activity = Activity::Dropping,
            },
            UiAction::Open(screen) => {
                (self.ui.last_list_focus, self.ui.activity) = (None, Activity::Idle);
                self.ui.opened.retain(|open| open != screen);
                self.ui.focus_beneath.truncate(self.ui.opened.len());
                self.ui.focus_beneath.push(self.ui.focus);
                self.ui.opened.push(screen.clone());
                if self.world.is_none() {
                    self.ui.typed.clear();
                    self.list_profiles();
                }
                (self.ui.focus, self.ui.scrolled, self.ui.crawl_offset) = (0, 0, 0);
            }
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
        self.leave_run();
        self.adopt_waiting_rules();
        // Adopting rules that have no menu has already started a run.
        if self.world.is_none() {
            self.start_run(&self.next_run.clone());
        }
    }

    fn give_up(&mut self) {
        _ = self.play_and_record(None);
        self.ui.focus = 0;
        self.process_events();
        self.autosave();
    }

    /// Closes every screen that the player has opened.
    pub(super) fn close_screens(&mut self) {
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

    /// Moves the cursor while aiming or picking a goal, and otherwise moves the hero.
    fn steer(&mut self, direction: Direction) {
        let Some(world) = self.world.as_ref().filter(|_| self.ui.activity.steers_cursor()) else {
            _ = self.play(&Command::Step(direction));
            return;
        };
        let next = self.ui.activity.cursor().unwrap_or(world.hero().at).step(direction);
        let is_in_range =
            |item: &Ref<ItemDef>| next.steps_to(world.hero().at) <= world.content()[item].range.get() as u32;
        if self.ui.activity.aimed_item().map_or(world.level().layout().bounds().contains(next), is_in_range) {
            self.ui.activity.move_cursor(next);
        }
    }

    /// Uses an item. An item that needs a target starts aiming instead, and using it again fires.
    fn use_item(&mut self, item: &Ref<ItemDef>) {
        if self.ui.activity.aimed_item() == Some(item) {
            return self.fire_at(self.ui.activity.cursor());
        }
        let Some(world) = &mut self.world else { return };
        let unaimed = Command::Use(item.clone(), None);
        if world.content()[item].target == Target::None || world.check(&unaimed) != Err(Refusal::NeedsTarget) {
            _ = self.play(&unaimed);
            return;
        }
        let in_range = world.cells_in_range(item);
        let nearest = world.enemies_in_sight().into_iter().map(|enemy| enemy.at).find(|at| in_range.contains(at));
        self.ui.activity = Activity::Aiming { item: item.clone(), at: nearest.unwrap_or(world.hero().at) };
        self.explain_cursor("aim");
    }

    pub(super) fn explain_cursor(&mut self, word: &'static str) {
        self.close_screens();
        let [confirm, cancel] =
            [Key::Enter, Key::Escape].map(|key| Phrase::verbatim(self.ui.key_label(self.rules.as_deref(), key)));
        self.log_message(Phrase::engine(word).with("confirm", confirm).with("cancel", cancel));
    }

    pub(super) fn fire_at(&mut self, cell: Option<Pos>) {
        if let Some(item) = self.ui.activity.aimed_item().cloned() {
            _ = self.play(&Command::Use(item, cell));
        }
    }

    /// Attacks the enemy under the cursor if it is in reach, or else the nearest enemy in reach.
    fn attack_nearest(&mut self) {
        let Some(world) = &mut self.world else { return };
        let cells: Vec<Pos> = self
            .ui
            .activity
            .cursor()
            .into_iter()
            .chain(world.enemies_in_sight().iter().map(|enemy| enemy.at))
            .collect();
        match cells.into_iter().map(Command::Attack).find(|attack| world.check(attack).is_ok()) {
            Some(attack) => _ = self.play(&attack),
            None => self.refuse(Phrase::engine("none_in_reach")),
        }
    }

    /// Moves the cursor to the next thing in sight: enemies first, and then, unless aiming, everything else.
    fn look_at_next(&mut self) {
        let Some(world) = &self.world else { return };

        let level = world.level();
        let mut cells: Vec<Pos> = world.enemies_in_sight().iter().map(|enemy| enemy.at).collect();
        if self.ui.activity.aimed_item().is_none() {
            let things = level
                .actors()
                .map(|actor| actor.at)
                .chain(level.piles().map(|(pos, _)| pos))
                .chain(level.props().map(|(pos, _)| pos));
            let mut others: Vec<Pos> = things
                .filter(|&pos| world.is_revealed(pos) && pos != world.hero().at && !cells.contains(&pos))
                .collect();
            others.sort_by_key(|&pos| (pos.steps_to(world.hero().at), pos));
            others.dedup();
            cells.extend(others);
        }
        let next = cells
            .iter()
            .position(|&pos| Some(pos) == self.ui.activity.cursor())
            .map_or(0, |index| (index + 1) % cells.len());
        cells.get(next).inspect(|&&cell| self.ui.activity.move_cursor(cell));
    }
}
