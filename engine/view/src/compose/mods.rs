//! The widgets that list the mods and the games.

use super::Composer;
use delvers_content::{
    ModEntry, ModOption, ModState, OptionValue,
    defs::{Tone, UiAction},
};
use delvers_paint::scene::{Adjustable, Control, Element, Press, Shape, Subject};

impl Composer<'_> {
    fn mod_state(&self, entry: &ModEntry) -> (String, Tone) {
        let is_at_fault = self.ui.notices.load_errors.iter().any(|fault| fault.owner() == Some(&entry.id));
        let (key, tone) = match entry.state {
            ModState::Shadowed => ("mod_shadowed", Tone::Muted),
            state if state == ModState::Broken || is_at_fault => ("mod_broken", Tone::Bad),
            ModState::Required => ("mod_required", Tone::Normal),
            ModState::On => ("mod_on", Tone::Good),
            ModState::Needed => ("mod_needed", Tone::Good),
            _ => ("mod_off", Tone::Muted),
        };
        (self.words().engine_text(key, &[]), tone)
    }

    fn option_stepper(&self, option: &ModOption) -> Control {
        let words = self.words();
        let hint = match &option.value {
            OptionValue::Flag(is_on) => words.engine_text(if *is_on { "setting_on" } else { "setting_off" }, &[]),
            OptionValue::Whole(whole) => whole.to_string(),
            OptionValue::Word(word) => words.inline(word),
        };
        let (label, press) =
            (format!("- {}", words.inline(&option.label)), Press::Adjust(Adjustable::ModOption(option.id.clone())));
        Control {
            hint,
            subject: Some(Subject::ModOption(option.id.clone())),
            ..Control::new(Shape::Stepper, None, label, press)
        }
    }

    pub fn mods(&self) -> Element {
        let controls =
            self.ui.mods.iter().enumerate().filter(|(_, entry)| !entry.is_foreign).flat_map(|(index, entry)| {
                let press = match entry.state {
                    ModState::Off | ModState::Needed => Press::SwitchMod(entry.id.clone(), true),
                    ModState::On | ModState::Broken => Press::SwitchMod(entry.id.clone(), false),
                    ModState::Required | ModState::Shadowed => Press::Select,
                };
                let (hint, hint_tone) = self.mod_state(entry);
                let own = Control {
                    hint,
                    hint_tone,
                    subject: Some(Subject::Mod(index)),
                    ..Control::new(Shape::Entry, None, self.words().inline(&entry.name), press)
                };
                [own].into_iter().chain(entry.options.iter().map(|option| self.option_stepper(option)))
            });
        Element::Column(vec![
            Element::List(controls.collect(), 1),
            Element::Space(None),
            Element::line(self.words().engine_text("how_to_add_mods", &[]), Tone::Muted),
        ])
    }

    pub fn games(&self) -> Element {
        let games = self.ui.mods.iter().enumerate().filter(|(_, it)| it.is_game && it.state != ModState::Shadowed);
        let controls = games.map(|(index, entry)| {
            let is_played = entry.id == self.content.game_id();
            let press = if is_played { Press::Action(UiAction::Close) } else { Press::SwitchGame(entry.id.clone()) };
            Control {
                hint: if is_played { self.words().engine_text("game_playing", &[]) } else { String::new() },
                subject: Some(Subject::Mod(index)),
                ..Control::new(Shape::Entry, None, self.words().inline(&entry.name), press)
            }
        });
        Element::Column(vec![Element::List(controls.collect(), 1), Element::Space(None)])
    }

    pub fn mod_details(&self) -> Element {
        let mut elements = Vec::new();
        if let Some(Subject::Mod(index)) = self.subject
            && let Some(entry) = self.ui.mods.get(index)
        {
            elements.push(Element::centred(
                format!("{} {}", self.words().inline(&entry.name), entry.version),
                Tone::Bright,
            ));
            elements.extend(
                (!entry.description.is_empty())
                    .then(|| Element::line(self.words().inline(&entry.description), Tone::Normal)),
            );
            let own_errors = self.ui.notices.load_errors.iter().filter(|fault| fault.owner() == Some(&entry.id));
            for fault in entry.problems.iter().chain(own_errors) {
                let text = fault.to_string();
                let within_mod =
                    text.strip_prefix(&entry.location).map_or(&*text, |rest| rest.trim_start_matches(['/', ':', ' ']));
                elements.push(Element::line(within_mod, Tone::Bad));
                elements.extend(fault.help().map(|help| Element::line(help, Tone::Good)));
            }
            elements.extend((!entry.is_game).then(|| Element::line(&entry.location, Tone::Muted)));
        }
        let mut options = self.ui.mods.iter().flat_map(|entry| entry.options.iter().map(move |option| (entry, option)));
        if let Some((entry, option)) = options.find(|(_, it)| self.subject == Some(Subject::ModOption(it.id.clone()))) {
            let words = self.words();
            elements.push(Element::centred(
                format!("{}: {}", words.inline(&entry.name), words.inline(&option.label)),
                Tone::Bright,
            ));
            elements.extend(
                (!option.description.is_empty())
                    .then(|| Element::line(words.inline(&option.description), Tone::Normal)),
            );
            elements.push(Element::line(words.engine_text("option_lasts", &[]), Tone::Muted));
        }
        Element::details(elements)
    }
}
