//! The widgets that are made of things to press: items, slots, the bag and a prompt's options.

use super::Composer;
use delvers_content::{
    Ref,
    defs::{ItemDef, Key, SlotName, SlotPress, UiAction},
};
use delvers_paint::scene::{Control, Element, Look, Press, Shape, Subject};
use delvers_world::{Data, Depicted, Stack};

impl Composer<'_> {
    pub fn item_entry(&self, item: &Ref<ItemDef>, is_compact: bool) -> Option<Control> {
        let (def, action) = (&self.content[item], UiAction::Use(item.clone()));
        let (count, shape) = (self.world()?.hero().count(item), if is_compact { Shape::Chip } else { Shape::Entry });
        Some(Control {
            detail: if is_compact { count.to_string() } else { format!("x{count}") },
            is_dim: is_compact && count == 0,
            hint: self.key_for(&action),
            subject: Some(Subject::Item(item.clone())),
            ..Control::new(
                shape,
                Some(Look::of_item(def)),
                self.words().definition_text(item, &def.name),
                Press::Action(action),
            )
        })
    }

    fn cell(&self, stack: &Stack, press: Press) -> Control {
        let def = &self.content[&stack.item];
        Control {
            detail: if stack.count > 1 { stack.count.to_string() } else { String::new() },
            subject: Some(Subject::Item(stack.item.clone())),
            ..Control::new(
                Shape::Cell,
                Some(Look::of_item(def)),
                self.words().definition_text(&stack.item, &def.name),
                press,
            )
        }
    }

    pub fn slot(&self, slot: &SlotName, press: SlotPress) -> Option<Control> {
        let use_slot = UiAction::UseSlot(slot.clone());
        let control = match (self.world()?.hero().equipped(&slot.0), press) {
            (Some(stack), SlotPress::Unequip) => self.cell(stack, Press::Unequip(stack.item.clone())),
            (Some(stack), SlotPress::Use) if self.rules.is_usable(&stack.item) => {
                self.cell(stack, Press::Action(use_slot.clone()))
            }
            (Some(stack), SlotPress::Use) => self.cell(stack, Press::Select),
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
        let press = |item: &Ref<ItemDef>| match self.content[item].slot {
            Some(_) => Press::Equip(item.clone()),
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
                    .filter(|_| self.ui.room_for_typing(self.content, self.world()).is_none())
                    .map_or_else(String::new, |digit| format!("[{}]", self.key_label(Key::Character(digit)))),
                is_dim: !offer.is_enabled(),
                subject: offer.item().cloned().map(Subject::Item),
                ..Control::new(Shape::Entry, icon, text(Some(&offer.def.label)), Press::Choose(offer.name.clone()))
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
