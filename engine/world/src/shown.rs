//! The rules that screens put on show. Each is asked about the hero.

use crate::{ActorId, Named, Text, World};
use rhai::{Dynamic, Map};

impl World {
    fn ask_for_screen(&mut self, rule: &str, start: Dynamic) -> Dynamic {
        self.ask(|world| world.rule_named(rule, ActorId::HERO, start, Map::new))
    }

    /// What the scripts' `rule_NAME` functions make of 0.
    pub fn shown_rule(&mut self, rule: &str) -> String {
        self.ask_for_screen(rule, 0_i64.into()).to_string()
    }

    /// What they make of `()`: words, or anything that can be printed.
    pub fn shown_text(&mut self, rule: &str) -> Option<Text> {
        let answer = Some(self.ask_for_screen(rule, Dynamic::UNIT)).filter(|answer| !answer.is_unit())?;
        Some(answer.try_cast_result().unwrap_or_else(|other| match other.as_immutable_string_ref() {
            Ok(words) => Text { template: words.to_string(), args: Default::default() },
            Err(_) => Text { template: "{it}".into(), args: [("it".into(), Named::Literal(other.to_string()))].into() },
        }))
    }

    /// What they make of an empty map: each key that has a whole number.
    pub fn shown_counts(&mut self, rule: &str) -> Vec<(String, i64)> {
        let counts: Map = self.ask_for_screen(rule, Map::new().into()).try_cast().unwrap_or_default();
        counts.into_iter().filter_map(|(key, count)| Some((key.into(), count.as_int().ok()?))).collect()
    }

    /// What they make of `false`.
    pub fn shown_flag(&mut self, rule: &str) -> bool {
        self.ask_for_screen(rule, false.into()).as_bool() == Ok(true)
    }

    /// What they make of -1, as a percentage. Nothing while it stays below 0.
    pub fn shown_meter(&mut self, rule: &str) -> Option<i64> {
        let percent = self.ask_for_screen(rule, (-1_i64).into()).as_int().ok()?;
        (percent >= 0).then_some(percent.min(100))
    }
}
