//! Evaluates the rules that widgets display. Each rule is evaluated for the hero.

use super::{expect, handles::ItemHandle, tone_named, type_name};
use crate::{ActorId, Item, Named, Text, World, limits};
use delvers_content::{
    Content, Diagnostic, Ref,
    defs::{Kind, SpriteDef, Tone},
    limits::NUMBER,
    suggest,
};
use rhai::{Array, Dynamic, Map};

/// One line of a `list` widget.
pub struct ShownLine {
    pub label: Text,
    pub value: Option<Text>,
    /// A second line of text, below the label.
    pub text: Option<Text>,
    pub icon: Option<Depicted>,
    pub tone: Option<Tone>,
}

/// Something that a script wants drawn.
pub enum Depicted {
    Actor(ActorId),
    Item(Item),
    Sprite(Ref<SpriteDef>),
}

impl Depicted {
    /// Looks up a sprite id. A rule's result belongs to no single mod, so a bare id is looked up in the game, and then
    /// in every mod.
    pub fn sprite(id: &str, content: &Content) -> Result<Self, String> {
        content.resolve_cli_id(Kind::Sprites, id).and_then(|id| content.find(id.as_str(), "")).map(Self::Sprite)
    }
}

fn words(answer: Dynamic) -> Text {
    answer.try_cast_result().unwrap_or_else(|other| match other.as_immutable_string_ref() {
        Ok(words) => Text { template: words.to_string(), args: Default::default() },
        Err(_) => Text { template: "{it}".into(), args: [("it".into(), Named::Literal(other.to_string()))].into() },
    })
}

fn depicted(answer: Dynamic, content: &Content) -> Result<Depicted, String> {
    if let Ok(id) = answer.as_immutable_string_ref() {
        return Depicted::sprite(&id, content);
    }
    let item = answer
        .read_lock::<ItemHandle>()
        .filter(|item| content.has(&item.item.def))
        .map(|it| Depicted::Item(it.item.clone()));
    let found = item.or_else(|| answer.read_lock::<ActorId>().map(|id| Depicted::Actor(*id)));
    found.ok_or_else(|| format!("a {} has no picture", type_name(answer.type_name())))
}

fn line(answer: Dynamic, content: &Content) -> Result<ShownLine, String> {
    const KEYS: [&str; 5] = ["label", "value", "text", "icon", "tone"];
    let mut fields = answer.try_cast_result::<Map>().unwrap_or_else(|label| [("label".into(), label)].into());
    let [label, value, text, icon, tone] = KEYS.map(|key| fields.remove(key).filter(|it| !it.is_unit()));
    if let Some(stray) = fields.keys().next() {
        return Err(format!("a line has no `{stray}`; {}", suggest(stray, KEYS)));
    }
    Ok(ShownLine {
        label: words(label.ok_or("a line has no `label`")?),
        value: value.map(words),
        text: text.map(words),
        icon: icon.map(|icon| depicted(icon, content)).transpose()?,
        tone: tone.map(|tone| tone_named(&tone.to_string())).transpose()?,
    })
}

impl World {
    fn ask_for_screen(&mut self, rule: &str, start: Dynamic) -> Dynamic {
        self.query(|world| world.ask_named_rule(rule, ActorId::HERO, start, Map::new))
    }

    /// Evaluates `rule_NAME` starting from 0, and formats the result.
    pub fn shown_rule(&mut self, rule: &str) -> String {
        self.ask_for_screen(rule, 0_i64.into()).to_string()
    }

    /// Evaluates `rule_NAME` starting from 0. `None` if the result is not a whole number.
    pub(crate) fn shown_number(&mut self, rule: &str) -> Option<i64> {
        self.ask_for_screen(rule, 0_i64.into()).as_int().ok()
    }

    /// Evaluates `rule_NAME` starting from `()`, and converts any result to text. `None` if the result is `()`.
    pub fn shown_text(&mut self, rule: &str) -> Option<Text> {
        Some(self.ask_for_screen(rule, Dynamic::UNIT)).filter(|answer| !answer.is_unit()).map(words)
    }

    /// Evaluates `rule_NAME` starting from `()`, and converts the result to the lines of a list.
    pub fn shown_lines(&mut self, rule: &str) -> Option<Vec<ShownLine>> {
        const FORM: &str =
            "return an array of words, or of maps with `label` and any of `value`, `text`, `icon` and `tone`";
        self.shown(rule, FORM, |answer, content| {
            expect::<Array>(answer)?.into_iter().take(limits::SHOWN_LINES).map(|it| line(it, content)).collect()
        })
    }

    /// Evaluates `rule_NAME` starting from `()`, and converts the result to a gauge's value and maximum.
    pub fn shown_gauge(&mut self, rule: &str) -> Option<(i64, i64)> {
        self.shown(rule, "return two whole numbers, as in `[3, 10]`", |answer, _| {
            let numbers = expect::<Array>(answer)?.into_iter().map(expect::<i64>).collect::<Result<Vec<_>, _>>()?;
            let [value, most] = numbers[..] else { return Err(format!("expected 2 numbers, found {}", numbers.len())) };
            Ok([value, most].map(|number| number.clamp(0, NUMBER.into())).into())
        })
    }

    /// Evaluates `rule_NAME` starting from `()`, and converts the result to an actor, item or sprite to draw.
    pub fn shown_figure(&mut self, rule: &str) -> Option<Depicted> {
        self.shown(rule, "return an actor, an item or a sprite's id", depicted)
    }

    /// Evaluates `rule_NAME` starting from `()`, and converts the result with `accept`. Returns `None` if the result is
    /// `()` or invalid. An invalid result is reported at the widget that uses the rule.
    fn shown<T>(
        &mut self,
        rule: &str,
        help: &str,
        accept: impl FnOnce(Dynamic, &Content) -> Result<T, String>,
    ) -> Option<T> {
        let answer = Some(self.ask_for_screen(rule, Dynamic::UNIT)).filter(|answer| !answer.is_unit())?;
        let content = self.rules.content();
        let report = |cause: &String| {
            let places = content.scripts().rule_uses().iter().filter(|it| &*it.name == rule).take(1);
            let message = format!("`rule_{rule}` returned something that cannot be shown: {cause}");
            self.dispatch.report_all(places.map(|it| Diagnostic::error(&it.place, &message).with_help(help)));
        };
        accept(answer, content).inspect_err(report).ok()
    }

    /// Evaluates `rule_NAME` starting from an empty map, and returns the entries whose values are integers.
    pub fn shown_counts(&mut self, rule: &str) -> Vec<(String, i64)> {
        let counts: Map = self.ask_for_screen(rule, Map::new().into()).try_cast().unwrap_or_default();
        counts.into_iter().filter_map(|(key, count)| Some((key.into(), count.as_int().ok()?))).collect()
    }

    /// Evaluates `rule_NAME` starting from `false`.
    pub fn shown_flag(&mut self, rule: &str) -> bool {
        self.ask_for_screen(rule, false.into()).as_bool() == Ok(true)
    }

    /// Evaluates `rule_NAME` starting from -1, and returns the result as a percentage. `None` if the result is
    /// negative.
    pub fn shown_meter(&mut self, rule: &str) -> Option<i64> {
        let percent = self.ask_for_screen(rule, (-1_i64).into()).as_int().ok()?;
        (percent >= 0).then_some(percent.min(100))
    }
}
