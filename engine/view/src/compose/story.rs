//! The story widgets: quests, the speaker's portrait, and the lists, gauges and figures that scripts supply.

use super::{Composer, items::item_look, map::actor_look};
use crate::words::Phrase;
use delvers_content::{
    Ref,
    defs::{Color, Goal, Objective, QuestDef, SpriteDef, Tone},
};
use delvers_paint::scene::{Control, Element, Figure, Look, Press, Shape};
use delvers_world::{Depicted, GoalState, ShownLine, Text, World};

/// The height available to the icon of a list line, in pixels.
const SMALL_ICON: i32 = 9;

impl Composer<'_> {
    pub fn look_of(&self, depicted: &Depicted) -> Option<Look> {
        Some(match depicted {
            Depicted::Actor(id) => actor_look(self.world()?.actor(*id)?, self.content),
            Depicted::Item(item) => item_look(item, self.world()?),
            Depicted::Sprite(sprite) => Look::of_sprite(sprite),
        })
    }

    fn render_text(&self, text: Option<&Text>) -> String {
        text.map(|text| self.words().render(&Phrase::of_text(text, self.content))).unwrap_or_default()
    }

    pub fn scripted_list(&mut self, rule: &str, is_paged: bool) -> Option<Element> {
        let lines = self.world.as_deref_mut()?.shown_lines(rule).filter(|lines| !lines.is_empty())?;
        Some(match is_paged {
            true => Element::List(lines.iter().map(|line| self.list_entry(line)).collect(), 1),
            false => Element::Column(lines.iter().map(|line| self.list_line(line)).collect()),
        })
    }

    fn list_entry(&self, line: &ShownLine) -> Control {
        let look = line.icon.as_ref().and_then(|icon| self.look_of(icon));
        Control {
            detail: self.render_text(line.text.as_ref()),
            hint: self.render_text(line.value.as_ref()),
            hint_tone: line.tone.unwrap_or(Tone::Accent),
            ..Control::new(Shape::Entry, look, self.render_text(Some(&line.label)), Press::Select)
        }
    }

    fn list_line(&self, line: &ShownLine) -> Element {
        let label = self.render_text(Some(&line.label));
        self.with_icon(line.icon.as_ref().and_then(|icon| self.look_of(icon)), |icon| match &line.value {
            None => Element::Note { icon, text: label, tone: line.tone.unwrap_or_default() },
            Some(value) => {
                let (value, tone) = (self.render_text(Some(value)), line.tone.unwrap_or(Tone::Bright));
                Element::Value { icon, label, value, tone, is_boxed: false }
            }
        })
    }

    /// Gives a line its icon, or puts the picture beside the line if it is too large for that.
    pub fn with_icon(&self, look: Option<Look>, line: impl FnOnce(Option<Look>) -> Element) -> Element {
        let picture = look.as_ref().and_then(|look| self.content.picture(look.sprite.as_ref()?));
        match look {
            Some(look) if picture.is_some_and(|it| it.size.h > SMALL_ICON) && !self.ui.medium.is_terminal() => {
                Element::Row(vec![Element::picture(look, false), line(None)])
            }
            icon => line(icon),
        }
    }

    pub fn gauge(
        &mut self,
        rule: &str,
        colors: &[Color],
        icon: Option<&Ref<SpriteDef>>,
        name: String,
    ) -> Option<Element> {
        let (value, most) = self.world.as_deref_mut()?.shown_gauge(rule)?;
        // A value exactly on the boundary between two colours gets the lower colour.
        let reached = (value.min(most) * colors.len() as i64 - 1).max(0) / most.max(1);
        Some(Element::Bar { icon: icon.map(Look::of_sprite), name, value, most, color: *colors.get(reached as usize)? })
    }

    pub fn figure(&mut self, rule: &str, height: i32, scale: i32, mirror: bool) -> Option<Element> {
        let depicted = self.world.as_deref_mut()?.shown_figure(rule)?;
        let actor = if let Depicted::Actor(id) = depicted { Some(id) } else { None };
        let cues = actor.map(|actor| self.ui.motion.cues_of(actor)).unwrap_or_default();
        let has_fallen = actor.is_some_and(|actor| self.ui.motion.has_fallen(actor));
        // A figure whose actor is gone keeps its space, so that the rest of the screen does not jump.
        Some(match self.look_of(&depicted) {
            Some(look) => Element::Figure { figure: Figure { look, cues, has_fallen, scale, mirror }, height },
            None => Element::Space(Some(height)),
        })
    }

    pub fn portrait(&self, scale: i32) -> Option<Element> {
        let (world, content) = (self.world()?, self.content);
        let of_speaker = || {
            let at = world.speaker()?;
            let of_prop = || world.level().prop_at(at).map(|prop| Look::of_prop(&content[&prop.def]));
            world.actor_at(at).map(|actor| actor_look(actor, content)).or_else(of_prop)
        };
        let look = content[&world.prompt()?.def].portrait.as_ref().map(Look::of_sprite).or_else(of_speaker)?;
        Some(Element::Picture { look, framed: true, scale })
    }

    pub fn quests(&self, is_brief: bool) -> Option<Element> {
        let (world, words) = (self.world()?, self.words());
        let (active, over): (Vec<_>, Vec<_>) = world.quests().partition(|(_, state)| *state == GoalState::Active);
        let mut elements = Vec::new();
        for (id, _) in active {
            let def = &self.content[id];
            let name = Element::line(words.definition_text(id, &def.name), Tone::Accent);
            let description =
                def.description.as_ref().map(|text| Element::line(words.definition_text(id, text), Tone::Muted));
            elements.extend([name].into_iter().chain(description).filter(|_| !is_brief));
            elements.extend(self.objectives(world, id));
            elements.extend((!is_brief).then_some(Element::Space(Some(4))));
        }
        if is_brief {
            return (!elements.is_empty()).then_some(Element::Column(elements));
        }
        elements.extend(
            over.into_iter()
                .map(|(id, state)| goal_line(state, words.definition_text(id, &self.content[id].name), Tone::Muted)),
        );
        elements
            .extend(elements.is_empty().then(|| Element::centred(words.engine_text("no_quests", &[]), Tone::Muted)));
        Some(Element::Column(elements))
    }

    fn objectives(&self, world: &World, quest: &Ref<QuestDef>) -> Vec<Element> {
        let words = self.words();
        let lines = self.content[quest].objectives.iter().filter_map(|(name, def)| {
            let objective = Objective { quest: quest.clone(), name: name.clone() };
            let mut text = words.inline(&def.text);
            if def.count.get() > 1 {
                text = format!("{text} {}/{}", world.progress(&objective), def.count.get());
            }
            if def.optional {
                text = words.engine_text("optional", &[("objective", &text)]);
            }
            let state = Some(world.state_of(&Goal::Objective(objective))).filter(|&it| it != GoalState::Unstarted)?;
            Some(goal_line(state, text, if def.optional { Tone::Normal } else { Tone::Bright }))
        });
        lines.collect()
    }
}

/// Returns a goal's line with a sign for its state, so that the state does not rely on colour alone.
fn goal_line(state: GoalState, text: String, usual: Tone) -> Element {
    let (glyph, tone) = match state {
        GoalState::Done => ('+', Tone::Good),
        GoalState::Failed => ('×', Tone::Bad),
        _ => ('-', usual),
    };
    Element::Note { icon: Some(Look { sprite: None, glyph: Some(glyph), color: None }), text, tone }
}
