//! The widgets that explain things: what is being examined, an item's details, the hero's effects.

use super::{Element, Look, Subject, compose::Composer};
use crate::words::fill;
use delvers_content::{
    Content, Ref,
    defs::{ActorDef, ItemDef, Kind, Param, Tone, Traits},
};
use delvers_grid::Pos;
use delvers_world::{ActorId, Area};

/// What each trait says of itself, with its parameters filled in.
fn abilities(traits: &Traits, content: &Content) -> Vec<Element> {
    let described =
        traits.iter().filter_map(|(id, params)| Some((&content[id], content[id].description.as_ref()?, params)));
    let lines = described.map(|(def, description, params)| {
        fill(description, |name| match (params.get(name)?, def.ids.get(name)) {
            (Param::Text(id), Some(Kind::Actors)) => {
                content.all::<ActorDef>().get(&**id).map(|actor| actor.name.clone())
            }
            (Param::Text(text), _) => Some(text.to_string()),
            (Param::Whole(number), _) => Some(number.to_string()),
            (Param::Decimal(number), _) => Some(number.to_string()),
            _ => None,
        })
    });
    lines.map(|line| Element::line(line, Tone::Accent)).collect()
}

fn titled(name: &str, text: Option<&String>) -> Vec<Element> {
    [Element::heading(name, Tone::Bright)]
        .into_iter()
        .chain(text.map(|text| Element::line(text, Tone::Normal)))
        .collect()
}

impl Composer<'_> {
    pub fn examine(&mut self, height: i32) -> Option<Element> {
        let world = self.world()?;
        let (hero, nearest) = (world.hero().at, world.enemies_in_sight().first().map(|enemy| enemy.at));
        let hovered = self.app.hovered_item().map(|item| (None, self.item_summary(&item)));
        let is_marked =
            world.level().areas().iter().any(|area| area.covers(hero) && self.content[&area.effect].warning);
        let cells =
            [self.app.cell_of_interest().filter(|&cell| cell != hero), is_marked.then_some(hero), nearest, Some(hero)];
        let found = hovered.or_else(|| cells.into_iter().flatten().find_map(|cell| self.examine_cell(cell)));
        let (tone, elements) = found.unwrap_or_else(|| {
            (
                None,
                vec![
                    Element::Space(None),
                    Element::heading(self.words().say("examine_nothing", &[]), Tone::Muted),
                    Element::Space(None),
                ],
            )
        });
        Some(Element::Card { height: Some(height), tone, elements })
    }

    fn examine_cell(&mut self, cell: Pos) -> Option<(Option<Tone>, Vec<Element>)> {
        let (world, content) = (self.world()?, self.content);
        let level = world.level();
        if let Some(actor) = world.actor_at(cell).filter(|actor| world.is_revealed(cell) && actor.id != ActorId::HERO) {
            return Some((actor.is_hostile(content).then_some(Tone::Bad), self.creature(actor.id)?));
        }
        let areas = level.areas().iter().filter(|area| world.is_visible(cell) && area.covers(cell));
        let area =
            areas.max_by_key(|area| content[&area.effect].warning).map(|area| (Some(Tone::Warning), self.area(area)));
        let item = || level.items_at(cell).last().map(|stack| (None, self.item_summary(&stack.item)));
        let prop = || {
            level.prop_at(cell).map(|prop| (None, titled(&prop.name(content), content[&prop.def].description.as_ref())))
        };
        area.or_else(item).or_else(prop).filter(|_| level.is_seen(cell))
    }

    fn area(&self, area: &Area) -> Vec<Element> {
        let def = &self.content[&area.effect];
        let key = if area.rounds_left == 1 { "lands_now" } else { "lands_later" };
        let timing =
            def.warning.then(|| Element::line(self.words().say(key, &[("rounds", &area.rounds_left)]), Tone::Warning));
        titled(&def.name, def.description.as_ref()).into_iter().chain(timing).collect()
    }

    fn creature(&mut self, id: ActorId) -> Option<Vec<Element>> {
        let (content, words) = (self.content, self.words());
        let world = self.app.world.as_mut()?;
        let (dealt, taken) = (world.forecast(ActorId::HERO, id), world.forecast(id, ActorId::HERO));
        let actor = self.world()?.actor(id)?;
        let def = &content[&actor.def];
        if !actor.is_hostile(content) {
            return Some(titled(&actor.name(content), def.description.as_ref()));
        }
        let odds = [("you_deal", dealt, Tone::Good), ("it_deals", taken, Tone::Bad)];
        let odds =
            odds.into_iter().map(|(key, amount, tone)| Element::line(words.say(key, &[("amount", &amount)]), tone));
        let picture = Element::Picture { look: Look::of_actor(actor, content), framed: false };
        let mut elements = vec![
            Element::heading(actor.name(content), Tone::Bright),
            self.bar(id, content.game().vital_pool(), false)?,
        ];
        elements.push(Element::Row(vec![picture, Element::Column(odds.collect())]));
        elements.extend(actor.effects.iter().map(|it| Element::line(&content[&it.effect].name, Tone::Warning)));
        elements.extend(
            actor
                .phase_def(content)
                .and_then(|phase| phase.name.as_ref())
                .map(|name| Element::line(name, Tone::Warning)),
        );
        elements.extend(actor.phase_def(content).into_iter().flat_map(|phase| abilities(&phase.traits, content)));
        elements.extend(abilities(&def.traits, content));
        elements.extend(def.description.as_ref().map(|text| Element::line(text, Tone::Muted)));
        Some(elements)
    }

    /// Its name, its stats beside those of what it would replace, and its abilities.
    fn item_summary(&self, item: &Ref<ItemDef>) -> Vec<Element> {
        let (content, def) = (self.content, &self.content[item]);
        let worn = self.world().into_iter().flat_map(|world| world.hero().equipment()).map(|(_, stack)| &stack.item);
        let rival =
            worn.filter(|&other| other != item).map(|other| &content[other]).find(|other| other.slot == def.slot);
        let mut elements = vec![Element::heading(&def.name, Tone::Bright)];
        for stat in content.game().stat_names() {
            let (own, other) = (def.stats.get(stat), rival.map(|rival| rival.stats.get(stat)));
            let (value, tone) = match other {
                None | Some(0) if own == 0 => continue,
                Some(other) if other != own => {
                    (format!("{other:+} → {own:+}"), if own > other { Tone::Good } else { Tone::Bad })
                }
                _ => (format!("{own:+}"), Tone::Bright),
            };
            let icon = content.game().stats.get(stat).and_then(|stat| stat.icon.as_ref()).map(Look::of_sprite);
            elements.push(Element::Value {
                icon,
                label: content.game().stat_label(stat).into(),
                value,
                tone,
                is_boxed: false,
            });
        }
        elements.extend(abilities(&def.traits, content));
        elements
    }

    pub fn item_details(&self) -> Element {
        let mut elements = match &self.subject {
            Some(Subject::Item(item)) => {
                let def = &self.content[item];
                let picture = Element::Picture { look: Look::of_item(def), framed: false };
                let description = def.description.as_ref().map(|text| Element::line(text, Tone::Muted));
                [picture].into_iter().chain(self.item_summary(item)).chain(description).collect()
            }
            _ if self.app.is_dropping => Vec::new(),
            _ => vec![
                Element::Space(None),
                Element::heading(self.words().say("details_nothing", &[]), Tone::Muted),
                Element::Space(None),
            ],
        };
        if self.app.is_dropping {
            elements.insert(0, Element::heading(self.words().say("pick_to_drop", &[]), Tone::Warning));
        }
        Element::Card { height: None, tone: self.app.is_dropping.then_some(Tone::Warning), elements }
    }

    pub fn effects(&self) -> Option<Element> {
        let effects = self.world()?.hero().effects.iter().map(|it| {
            let def = &self.content[&it.effect];
            let icon = def.sprite.as_ref().map(Look::of_sprite);
            let value = if def.sustained { String::new() } else { it.rounds_left.to_string() };
            Element::Value { icon, label: def.name.clone(), value, tone: Tone::Warning, is_boxed: false }
        });
        Some(effects.collect::<Vec<_>>()).filter(|effects| !effects.is_empty()).map(Element::Column)
    }
}
