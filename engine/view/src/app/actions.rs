//! What keys and buttons do.

use super::{App, Layer, Request, focus::PAGE, preferences::Nudge};
use crate::{
    layout::Hotspot,
    scene::{self, Press, Subject},
    words::Phrase,
};
use delvers_content::{
    Ref,
    defs::{ItemDef, Key, Target, UiAction},
};
use delvers_grid::{Direction, Pos};
use delvers_world::{Command, Refusal};

impl App {
    pub(super) fn press(&mut self, hotspot: &Hotspot) {
        if std::mem::take(&mut self.is_dropping)
            && let Some(Subject::Item(item)) = &hotspot.subject
        {
            _ = self.play(&Command::Drop(item.clone()));
            return;
        }
        if self.top_layer() != Layer::Play && hotspot.press != Press::Select {
            self.sound(|sounds| &sounds.press);
        }
        match &hotspot.press {
            Press::Adjust(setting) => self.adjust(*setting, Nudge::Wrap),
            Press::Rebind(key) => self.rebinding = Some(*key),
            Press::Action(action) => self.perform(action),
            Press::Command(Command::Choose(option)) => self.answer(option),
            Press::SwitchGame(id) => self.report.requests.push(Request::SwitchGame(id.clone())),
            Press::Command(command) => _ = self.play(command),
            Press::SwitchMod(id, on) => self.report.requests.push(Request::SwitchMod(id.clone(), *on)),
            Press::OpenProfile(name, waiting) => self.open_from_menu(name, *waiting),
            Press::Select => {}
        }
    }

    /// As if a key or a button with this action had been pressed.
    pub fn perform(&mut self, action: &UiAction) {
        let is_playing = self.top_layer() == Layer::Play;
        self.is_stale = true;
        match action {
            UiAction::GiveUp | UiAction::NewRun | UiAction::MainMenu if self.screening.is_some() => {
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
            UiAction::Confirm | UiAction::Attack | UiAction::Wait if self.aiming.is_some() => self.fire_at(self.cursor),
            UiAction::Confirm | UiAction::WalkTo | UiAction::Wait if self.is_steering_cursor() => self.accept_goal(),
            UiAction::WalkTo => self.pick_goal(),
            UiAction::Signal(name) => _ = self.play(&Command::Signal(name.clone())),
            UiAction::Choose(option) => self.answer(option),
            UiAction::LoadProfile => self.load_typed_profile(),
            UiAction::Continue => self.resumable.clone().into_iter().for_each(|name| self.open_from_menu(&name, None)),
            UiAction::Confirm if is_playing => {}
            UiAction::Confirm => _ = self.hotspots().get(self.focus).inspect(|hotspot| self.press(hotspot)),
            UiAction::Wait => _ = self.play(&Command::Wait),
            UiAction::Attack => self.attack_nearest(),
            UiAction::Look => self.look_at_next(),
            UiAction::Use(item) => self.use_item(item),
            UiAction::UseSlot(slot) => match self.world.as_ref().and_then(|world| world.hero().equipped(&slot.0)) {
                Some(stack) => self.use_item(&stack.item.clone()),
                None => self.refuse(Phrase::word("empty_slot")),
            },
            UiAction::Drop => match scene::compose(self).subject {
                Some(Subject::Item(item)) => _ = self.play(&Command::Drop(item)),
                // The focus is on the button itself, as it always is with a mouse.
                _ => self.is_dropping = true,
            },
            UiAction::Open(screen) => {
                self.left_list_at = None;
                self.call_off_presses();
                self.opened.retain(|open| open != screen);
                self.focus_beneath.truncate(self.opened.len());
                self.focus_beneath.push(self.focus);
                self.opened.push(screen.clone());
                if self.world.is_none() {
                    self.typed.clear();
                    self.list_profiles();
                }
                (self.focus, self.scrolled, self.crawled, self.aiming, self.cursor) = (0, 0, 0, None, None);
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
        // Rules that have no menu start one as they are adopted.
        if self.world.is_none() {
            self.start_run(&self.next_run.clone());
        }
    }

    fn give_up(&mut self) {
        _ = self.play_on_record(None);
        self.focus = 0;
        self.absorb();
        self.autosave();
    }

    /// A drop or a rebinding waits for a second press, which must be on the same screen.
    pub(super) fn call_off_presses(&mut self) {
        (self.is_dropping, self.rebinding) = (false, None);
    }

    /// All that the player has opened.
    pub(super) fn close_screens(&mut self) {
        self.opened.clear();
        self.focus_beneath.clear();
        self.call_off_presses();
    }

    fn close(&mut self) {
        (self.aiming, self.cursor) = (None, None);
        self.call_off_presses();
        if self.is_typing() {
            self.notices.news.clear();
        }
        if self.opened.pop().is_some() {
            self.left_list_at = None;
            self.focus = self.focus_beneath.get(self.opened.len()).copied().unwrap_or(0);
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

    /// Moves the cursor if something waits on it, and otherwise the hero.
    fn steer(&mut self, direction: Direction) {
        let Some(world) = self.world.as_ref().filter(|_| self.is_steering_cursor()) else {
            _ = self.play(&Command::Step(direction));
            return;
        };
        let next = self.cursor.unwrap_or(world.hero().at).step(direction);
        let is_in_range =
            |item: &Ref<ItemDef>| next.steps_to(world.hero().at) <= world.content()[item].range.get() as u32;
        if self.aiming.as_ref().map_or(world.level().layout().bounds().contains(next), is_in_range) {
            self.cursor = Some(next);
        }
    }

    /// An item that needs a target starts the aim; using it again accepts that.
    fn use_item(&mut self, item: &Ref<ItemDef>) {
        if self.aiming.as_ref() == Some(item) {
            return self.fire_at(self.cursor);
        }
        let Some(world) = &mut self.world else { return };
        let unaimed = Command::Use(item.clone(), None);
        if world.content()[item].target == Target::None || world.check(&unaimed) != Err(Refusal::NeedsTarget) {
            _ = self.play(&unaimed);
            return;
        }
        let in_range = world.cells_in_range(item);
        let nearest = world.enemies_in_sight().into_iter().map(|enemy| enemy.at).find(|at| in_range.contains(at));
        (self.aiming, self.cursor) = (Some(item.clone()), Some(nearest.unwrap_or(world.hero().at)));
        self.is_picking_goal = false;
        self.explain_cursor("aim");
    }

    pub(super) fn explain_cursor(&mut self, word: &'static str) {
        self.close_screens();
        let [confirm, cancel] = [Key::Enter, Key::Escape].map(|key| Phrase::verbatim(self.key_label(key)));
        self.tell(Phrase::word(word).with("confirm", confirm).with("cancel", cancel));
    }

    pub(super) fn fire_at(&mut self, cell: Option<Pos>) {
        if let Some(item) = self.aiming.clone() {
            _ = self.play(&Command::Use(item, cell));
        }
    }

    /// The enemy under the cursor if it is in reach, or else the nearest that is.
    fn attack_nearest(&mut self) {
        let Some(world) = &mut self.world else { return };
        let cells: Vec<Pos> =
            self.cursor.into_iter().chain(world.enemies_in_sight().iter().map(|enemy| enemy.at)).collect();
        match cells.into_iter().map(Command::Attack).find(|attack| world.check(attack).is_ok()) {
            Some(attack) => _ = self.play(&attack),
            None => self.refuse(Phrase::word("none_in_reach")),
        }
    }

    /// Enemies first, and then, unless aiming, whatever else is in sight.
    fn look_at_next(&mut self) {
        let Some(world) = &self.world else { return };
        self.is_picking_goal &= self.cursor.is_some();
        let level = world.level();
        let mut cells: Vec<Pos> = world.enemies_in_sight().iter().map(|enemy| enemy.at).collect();
        if self.aiming.is_none() {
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
        let next = cells.iter().position(|&pos| Some(pos) == self.cursor).map_or(0, |index| (index + 1) % cells.len());
        self.cursor = cells.get(next).copied().or(self.cursor);
    }
}
