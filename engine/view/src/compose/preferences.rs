//! The widgets that show and change the settings and the keys.

use super::Composer;
use delvers_content::defs::{AbilityDef, Key, Part, PromptDef, ScreenDef, Template, Tone, UiAction, Widget};
use delvers_grid::{Compass, Direction};
use delvers_paint::scene::{Adjustable, Control, Element, Press, Setting, Shape};
use indexmap::IndexMap;

impl Composer<'_> {
    pub fn settings(&self) -> Element {
        let (settings, words) = (&self.ui.settings, self.words());
        let flag = |is_on| words.engine_text(if is_on { "setting_on" } else { "setting_off" }, &[]);
        let control = |setting| {
            let (key, hint) = match setting {
                Setting::Language => ("setting_language", words.language_name()),
                Setting::Music => ("setting_music", format!("{}%", settings.music.get())),
                Setting::Sounds => ("setting_sounds", format!("{}%", settings.sounds.get())),
                Setting::Fullscreen => ("setting_fullscreen", flag(settings.fullscreen)),
                Setting::Scale if settings.scale.get() == 0 => {
                    ("setting_scale", words.engine_text("setting_automatic", &[]))
                }
                Setting::Scale => ("setting_scale", format!("{}×", settings.scale.get())),
                Setting::ReducedMotion => ("setting_reduced_motion", flag(settings.reduced_motion)),
            };
            Control {
                hint,
                ..Control::new(
                    Shape::Stepper,
                    None,
                    words.engine_text(key, &[]),
                    Press::Adjust(Adjustable::Setting(setting)),
                )
            }
        };
        let applies = |setting: &Setting| match setting {
            Setting::Fullscreen | Setting::Scale => !self.ui.medium.is_terminal() && !self.ui.is_in_browser,
            Setting::ReducedMotion => !self.ui.is_motion_reduced_by_system,
            _ => true,
        };
        Element::List(Setting::ALL.into_iter().filter(applies).map(control).collect(), 1)
    }

    /// Lists each rebindable key once. A key is named after its action on the play screen, if it has one there.
    pub fn keys(&self, columns: usize) -> Element {
        let (content, words) = (self.content, self.words());
        let bound = |screen: &ScreenDef| screen.keys.clone().into_iter();
        let arrows = [Direction::Up, Direction::Left, Direction::Down, Direction::Right]
            .map(|way| (Key::Arrow(way), UiAction::Move(way)));
        let pad = [7, 9, 1, 3, 5].into_iter().filter(|_| content.game().directions == Compass::Eight);
        let pad = pad.map(|digit| (Key::Pad(digit), UiAction::of_pad(digit)));
        let everywhere = [(Key::Enter, UiAction::Confirm), (Key::Escape, UiAction::Close)];
        let of_play = content.game().screens.play.iter().flat_map(|screen| bound(&content[screen]));
        let mut keys = IndexMap::new();
        for (key, action) in arrows
            .into_iter()
            .chain(pad)
            .chain(of_play)
            .chain(everywhere)
            .chain(content.all::<ScreenDef>().values().flat_map(|it| bound(it)))
        {
            // A game may keep keys ready for the abilities of mods.
            if !matches!(action, UiAction::UseAbility(_)) || !content.all::<AbilityDef>().is_empty() {
                keys.entry(key).or_insert_with(|| self.action_name(&action));
            }
        }
        let advice = match self.ui.activity.key_to_rebind().and_then(|key| keys.get(&key)) {
            Some(action) => Element::centred(words.engine_text("rebind_now", &[("action", action)]), Tone::Warning),
            None => Element::centred(words.engine_text("rebind_how", &[]), Tone::Muted),
        };
        let controls = keys.into_iter().map(|(key, action)| Control {
            hint: if self.ui.activity.key_to_rebind() == Some(key) {
                "[?]".into()
            } else {
                format!("[{}]", self.key_label(key))
            },
            ..Control::new(Shape::Entry, None, action, Press::Rebind(key))
        });
        Element::Column(vec![Element::List(controls.collect(), columns), Element::Space(None), advice])
    }

    /// Returns the label of a button or a prompt option that performs the action. Skips labels that have placeholders.
    fn label_of(&self, wanted: &UiAction) -> Option<String> {
        let widgets = self.content.all::<ScreenDef>().values().flat_map(|screen| screen.widgets());
        let of_buttons = widgets.filter_map(|widget| match widget {
            Widget::Button { label: Template(parts), action, .. } if action == wanted => match &parts[..] {
                [Part::Literal(label)] => Some(label),
                _ => None,
            },
            _ => None,
        });
        let of_options = self.content.all::<PromptDef>().values().filter_map(|prompt| match wanted {
            UiAction::Choose(name) => prompt.options.get(name).map(|option| &option.label),
            _ => None,
        });
        of_buttons.chain(of_options).find(|label| !label.contains('{')).map(|label| self.words().inline(label))
    }

    pub(super) fn action_name(&self, action: &UiAction) -> String {
        let (content, words) = (self.content, self.words());
        let key = match action {
            UiAction::Use(item) => return words.definition_text(item, &content[item].name),
            UiAction::Invoke(ability) => return words.definition_text(ability, &content[ability].name),
            UiAction::UseAbility(number) => return words.engine_text("action_ability", &[("number", &number.get())]),
            UiAction::Open(screen) => return words.definition_text(screen, &content[screen].name),
            UiAction::UseSlot(slot) => {
                return words
                    .inline(content.game().slots.get(&slot.0).and_then(|def| def.name.as_deref()).unwrap_or(&slot.0));
            }
            UiAction::Move(direction) => return words.engine_text(&format!("action_{}", direction.name()), &[]),
            UiAction::Signal(name) | UiAction::Choose(name) => {
                return self.label_of(action).unwrap_or(name.to_string());
            }
            UiAction::WalkTo => "action_walk_to",
            UiAction::LoadProfile | UiAction::Continue => "action_load_profile",
            UiAction::Wait => "action_wait",
            UiAction::Confirm => "action_confirm",
            UiAction::Attack => "action_attack",
            UiAction::Look => "action_look",
            UiAction::Explore => "action_explore",
            UiAction::Scroll(Direction::Up) => "action_older",
            UiAction::Scroll(_) => "action_newer",
            UiAction::ResetKeys => "action_reset_keys",
            UiAction::Drop => "action_drop",
            UiAction::Close => "action_close",
            UiAction::NewProfile | UiAction::NewRun => "new_run",
            UiAction::GiveUp => "action_give_up",
            UiAction::MainMenu => "action_main_menu",
            UiAction::Quit => "action_quit",
        };
        words.engine_text(key, &[])
    }
}
