//! The widgets that are made of things to press: items, slots, the bag, a prompt's options and the mods.

use super::{Control, Element, Look, Press, Shape, Subject, compose::Composer};
use delvers_content::{
    ModEntry, ModState, Ref,
    defs::{ItemDef, Key, SlotName, SlotPress, Tone, UiAction},
};
use delvers_world::{Command, Data, Depicted, Stack};

impl Composer<'_> {
    pub fn item_entry(&self, item: &Ref<ItemDef>, is_compact: bool) -> Option<Control> {
        let (def, action) = (&self.content[item], UiAction::Use(item.clone()));
        let (count, shape) = (self.world()?.hero().count(item), if is_compact { Shape::Chip } else { Shape::Entry });
        Some(Control {
            detail: if is_compact { count.to_string() } else { format!("x{count}") },
            is_dim: is_compact && count == 0,
            hint: self.key_for(&action),
            subject: Some(Subject::Item(item.clone())),
            ..Control::new(shape, Some(Look::of_item(def)), self.words().inline(&def.name), Press::Action(action))
        })
    }

    fn cell(&self, stack: &Stack, press: Press) -> Control {
        let def = &self.content[&stack.item];
        Control {
            detail: if stack.count > 1 { stack.count.to_string() } else { String::new() },
            subject: Some(Subject::Item(stack.item.clone())),
            ..Control::new(Shape::Cell, Some(Look::of_item(def)), self.words().inline(&def.name), press)
        }
    }

    pub fn slot(&self, slot: &SlotName, press: SlotPress) -> Option<Control> {
        let use_slot = UiAction::UseSlot(slot.clone());
        let control = match (self.world()?.hero().equipped(&slot.0), press) {
            (Some(stack), SlotPress::Unequip) => self.cell(stack, Press::Command(Command::Unequip(stack.item.clone()))),
            (Some(stack), SlotPress::Use) if self.app.rules.as_ref()?.is_usable(&stack.item) => {
                self.cell(stack, Press::Action(use_slot.clone()))
            }
            (Some(stack), SlotPress::Use) => self.cell(stack, Press::Select),
            (None, _) => {
                let def = self.content.game().slots.get(&slot.0)?;
                // A terminal has no icon to say what goes there.
                let name =
                    def.name.as_ref().filter(|_| self.app.is_in_terminal()).map(|name| self.words().inline(name));
                Control::new(
                    Shape::Cell,
                    def.icon.as_ref().map(Look::of_sprite),
                    name.unwrap_or_default(),
                    Press::Select,
                )
            }
        };
        Some(Control { hint: self.key_for(&use_slot), ..control })
    }

    pub fn bag(&self, columns: usize) -> Option<Element> {
        let press = |item: &Ref<ItemDef>| match self.content[item].slot {
            Some(_) => Press::Command(Command::Equip(item.clone())),
            None => Press::Action(UiAction::Use(item.clone())),
        };
        let mut cells: Vec<Control> =
            self.world()?.hero().bag(self.content).map(|stack| self.cell(stack, press(&stack.item))).collect();
        let places = cells.len().max(self.content.game().bag.get() as usize);
        cells.resize_with(places, || Control::new(Shape::Cell, None, String::new(), Press::Select));
        let mut cells =
            cells.into_iter().map(Element::Control).chain(std::iter::repeat_with(|| Element::Space(Some(0))));
        Some(Element::Column(
            (0..places.div_ceil(columns)).map(|_| Element::Row(cells.by_ref().take(columns).collect())).collect(),
        ))
    }

    pub fn options(&self) -> Element {
        let options = self.world().and_then(|world| Some(world.options(world.prompt()?))).into_iter().flatten();
        let controls = options.zip(1..).map(|(offer, number): (_, u32)| {
            let of_entry = match offer.entry.and_then(|entry| entry.get("icon")) {
                Some(Data::Text(id)) => Depicted::sprite(id, self.content).ok().and_then(|it| self.look_of(&it)),
                _ => None,
            };
            let icon = of_entry
                .or(offer.def.icon.as_ref().map(Look::of_sprite))
                .or(offer.item().map(|item| Look::of_item(&self.content[item])));
            let text = |template| self.prompt_text(template, offer.entry);
            Control {
                detail: text(offer.def.text.as_ref()),
                hint: char::from_digit(number, 10)
                    .filter(|_| !self.app.is_typing())
                    .map_or_else(String::new, |digit| format!("[{}]", self.app.key_label(Key::Character(digit)))),
                is_dim: !offer.is_enabled(),
                subject: offer.item().cloned().map(Subject::Item),
                ..Control::new(
                    Shape::Entry,
                    icon,
                    text(Some(&offer.def.label)),
                    Press::Command(Command::Choose(offer.name.clone())),
                )
            }
        });
        Element::List(controls.collect(), 1)
    }

    fn mod_state(&self, entry: &ModEntry) -> (String, Tone) {
        let is_at_fault = self.app.notices.load_errors.iter().any(|fault| fault.owner() == Some(&entry.id));
        let (key, tone) = match entry.state {
            ModState::Shadowed => ("mod_shadowed", Tone::Muted),
            state if state == ModState::Broken || is_at_fault => ("mod_broken", Tone::Bad),
            ModState::Required => ("mod_required", Tone::Normal),
            ModState::On => ("mod_on", Tone::Good),
            ModState::Needed => ("mod_needed", Tone::Good),
            _ => ("mod_off", Tone::Muted),
        };
        (self.words().say(key, &[]), tone)
    }

    pub fn mods(&self) -> Element {
        let controls = self.app.mods.iter().enumerate().filter(|(_, entry)| !entry.is_foreign).map(|(index, entry)| {
            let press = match entry.state {
                ModState::Off | ModState::Needed => Press::SwitchMod(entry.id.clone(), true),
                ModState::On | ModState::Broken => Press::SwitchMod(entry.id.clone(), false),
                ModState::Required | ModState::Shadowed => Press::Select,
            };
            let (hint, hint_tone) = self.mod_state(entry);
            Control {
                hint,
                hint_tone,
                subject: Some(Subject::Mod(index)),
                ..Control::new(Shape::Entry, None, self.words().inline(&entry.name), press)
            }
        });
        Element::Column(vec![
            Element::List(controls.collect(), 1),
            Element::Space(None),
            Element::line(self.words().say("how_to_add_mods", &[]), Tone::Muted),
        ])
    }

    pub fn games(&self) -> Element {
        let games = self.app.mods.iter().enumerate().filter(|(_, it)| it.is_game && it.state != ModState::Shadowed);
        let controls = games.map(|(index, entry)| {
            let is_played = entry.id == self.content.game_id();
            let press = if is_played { Press::Action(UiAction::Close) } else { Press::SwitchGame(entry.id.clone()) };
            Control {
                hint: if is_played { self.words().say("game_playing", &[]) } else { String::new() },
                subject: Some(Subject::Mod(index)),
                ..Control::new(Shape::Entry, None, self.words().inline(&entry.name), press)
            }
        });
        Element::Column(vec![Element::List(controls.collect(), 1), Element::Space(None)])
    }

    pub fn mod_details(&self) -> Element {
        let mut elements = Vec::new();
        if let Some(Subject::Mod(index)) = self.subject
            && let Some(entry) = self.app.mods.get(index)
        {
            elements.push(Element::heading(
                format!("{} {}", self.words().inline(&entry.name), entry.version),
                Tone::Bright,
            ));
            elements.extend(
                (!entry.description.is_empty())
                    .then(|| Element::line(self.words().inline(&entry.description), Tone::Normal)),
            );
            let own_errors = self.app.notices.load_errors.iter().filter(|fault| fault.owner() == Some(&entry.id));
            for fault in entry.problems.iter().chain(own_errors) {
                let text = fault.to_string();
                let within_mod =
                    text.strip_prefix(&entry.location).map_or(&*text, |rest| rest.trim_start_matches(['/', ':', ' ']));
                elements.push(Element::line(within_mod, Tone::Bad));
                elements.extend(fault.help().map(|help| Element::line(help, Tone::Good)));
            }
            elements.extend((!entry.is_game).then(|| Element::line(&entry.location, Tone::Muted)));
        }
        Element::details(elements)
    }
}
