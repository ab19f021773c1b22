//! The widgets that are made of things to press: items, slots, the bag and a prompt's options.

use super::{Composer, items::item_look};
use crate::ui::Device;
use delvers_content::{
    Ref,
    defs::{ItemDef, ItemKey, Key, SlotName, SlotPress, UiAction},
};
use delvers_paint::scene::{Control, Element, Look, Press, Shape, Subject};
use delvers_world::{Data, Depicted, Stack, World};

impl Composer<'_> {
    pub fn item_entry(&self, item: &Ref<ItemDef>, is_compact: bool) -> Option<Control> {
        let (world, def, action) = (self.world()?, &self.content[item], UiAction::Use(item.clone()));
        let (name, is_known) = (self.words().definition_text(item, &def.name), world.is_identified(item));
        // A count would tell which of the unknown items this one is.
        let count = if is_known { world.hero().count(item) } else { 0 };
        let look = if is_known { item_look(&item.clone().into(), world) } else { Look::of_item(def) };
        Some(Control {
            detail: if is_compact { count.to_string() } else { format!("x{count}") },
            is_dim: is_compact && count == 0,
            hint: self.key_for(&action),
            subject: Some(if is_known { Subject::Item(item.clone().into()) } else { Subject::Label(name.clone()) }),
            ..Control::new(if is_compact { Shape::Chip } else { Shape::Entry }, Some(look), name, Press::Action(action))
        })
    }

    fn cell(&self, stack: &Stack, world: &World, press: impl FnOnce(ItemKey) -> Press) -> Control {
        let (item, key) = (&stack.item, world.hero().key_of(stack));
        let charges = item.charges(self.content).filter(|_| world.is_identified(&item.def));
        let (look, press) = (item_look(item, world), press(world.hero().short_key_of(stack)));
        Control {
            detail: charges.or((stack.count > 1).then_some(stack.count)).map(|it| it.to_string()).unwrap_or_default(),
            is_dim: charges == Some(0),
            subject: Some(Subject::Item(key)),
            ..Control::new(Shape::Cell, Some(look), self.item_name(item, world), press)
        }
    }

    pub fn slot(&self, slot: &SlotName, press: SlotPress) -> Option<Control> {
        let (world, use_slot) = (self.world()?, UiAction::UseSlot(slot.clone()));
        let control = match (world.hero().equipped(&slot.0), press) {
            (Some(stack), SlotPress::Unequip) => self.cell(stack, world, Press::Unequip),
            (Some(stack), SlotPress::Use)
                if self.rules.is_usable(&stack.item) || !world.is_identified(&stack.item.def) =>
            {
                self.cell(stack, world, |_| Press::Action(use_slot.clone()))
            }
            (Some(stack), SlotPress::Use) => self.cell(stack, world, |_| Press::Select),
            (None, _) => {
                let def = self.content.game().slots.get(&slot.0)?;
                // A terminal shows the empty slot's name, since it cannot show the icon.
                let name =
                    def.name.as_ref().filter(|_| self.ui.medium.is_terminal()).map(|name| self.words().inline(name));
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
        let world = self.world()?;
        let press =
            |key: ItemKey| if self.content[&key.def].slot.is_some() { Press::Equip(key) } else { Press::Use(key) };
        let mut cells: Vec<Control> =
            world.hero().bag(self.content).map(|stack| self.cell(stack, world, press)).collect();
        let places = cells.len().max(self.content.game().bag.get() as usize);
        cells.resize_with(places, || Control::new(Shape::Cell, None, String::new(), Press::Select));
        let mut cells =
            cells.into_iter().map(Element::Control).chain(std::iter::repeat_with(|| Element::Space(Some(0))));
        Some(Element::Column(
            (0..places.div_ceil(columns)).map(|_| Element::Row(cells.by_ref().take(columns).collect())).collect(),
        ))
    }

    pub fn options(&self, lines: i32) -> Element {
        let options = self.world().and_then(|world| Some(world.options(world.prompt()?))).into_iter().flatten();
        let controls = options.zip(1..).map(|(offer, number): (_, u32)| {
            let of_entry = match offer.entry.and_then(|entry| entry.get("icon")) {
                Some(Data::Text(id)) => Depicted::sprite(id, self.content).ok().and_then(|it| self.look_of(&it)),
                _ => None,
            };
            let icon = of_entry
                .or(offer.affix(self.content).and_then(|id| self.content[id].sprite.as_ref()).map(Look::of_sprite))
                .or(offer.variant(self.content).and_then(|id| self.content[id].sprite.as_ref()).map(Look::of_sprite))
                .or(offer.def.icon.as_ref().map(Look::of_sprite))
                .or(offer.item().zip(self.world()).map(|(item, world)| item_look(item, world)));
            let text = |template| self.prompt_text(template, offer.entry);
            let known = offer.item().filter(|item| self.world().is_some_and(|world| world.is_identified(&item.def)));
            let charges = known.and_then(|item| item.charges(self.content)).map(|left| format!(" ({left})"));
            let label = [text(Some(&offer.def.label)), charges.unwrap_or_default()].concat();
            Control {
                detail: match offer.lock {
                    Some(deed) => self.words().engine_text("option_locked", &[("task", &self.task_of(deed))]),
                    None => text(offer.def.text.as_ref()),
                },
                detail_lines: if offer.def.text.is_some() || offer.lock.is_some() { lines } else { 1 },
                hint: char::from_digit(number, 10)
                    .filter(|_| self.ui.device == Device::Keyboard)
                    .filter(|_| self.ui.room_for_typing(self.content, self.world()).is_none())
                    .map_or_else(String::new, |digit| format!("[{}]", self.key_label(Key::Character(digit)))),
                is_dim: !offer.is_enabled(),
                subject: offer.item().map(|_| Subject::Offer(offer.name.clone())),
                ..Control::new(Shape::Entry, icon, label, Press::Choose(offer.name.clone()))
            }
        });
        let mut controls: Vec<Control> = controls.collect();
        // The cancel option goes under the list, so that it is in view on every page.
        let cancel = self.world().and_then(|world| {
            let def = &self.content[&world.prompt()?.def];
            let only = def.options.keys().next().filter(|_| def.options.len() == 1);
            Some(Press::Choose(def.cancel.as_ref().or(only)?.clone()))
        });
        let has_others = controls.len() > 1;
        // A cancel option that is not last keeps its place and its number, and is repeated under a longer list.
        const ONE_PAGE: usize = 7;
        let is_cancel = |control: &Control| Some(&control.press) == cancel.as_ref();
        let last = controls.pop_if(|last| has_others && is_cancel(last));
        match last.or_else(|| controls.iter().find(|it| is_cancel(it) && controls.len() > ONE_PAGE).cloned()) {
            Some(last) => Element::Column(vec![Element::List(controls, 1), Element::Control(last)]),
            None => Element::List(controls, 1),
        }
    }
}
