//! Checking an `expect` step against the world. An unknown name is an error, so a typo cannot make a check pass.

use super::{
    Runner,
    params::{plain_text, to_json},
    setup::find,
};
use crate::observe;
use delvers_content::{
    ModId,
    defs::{
        AbilityDef, ActorDef, AffixDef, DeedDef, EffectDef, FactionDef, FieldDef, ItemDef, LevelDef, Param, PromptDef,
        PropDef, ReactionDef, ScreenDef, TerrainDef, VariantDef,
    },
    suggest,
};
use delvers_grid::Pos;
use delvers_paint::{Cells, SMALLEST_TERMINAL};
use delvers_view::{App, with_help_text};
use delvers_world::{ActorId, Start, World};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// The actors that each letter of the map stood for at the start.
pub(super) struct Cast(BTreeMap<String, Vec<ActorId>>);

impl Cast {
    pub fn of(start: &Start, world: &World) -> Self {
        let mut cast: BTreeMap<String, Vec<ActorId>> = BTreeMap::new();
        for (letter, at) in start.map.iter().flat_map(|(map, _)| map.marks()) {
            world.actor_at(at).inspect(|actor| cast.entry(letter.into()).or_default().push(actor.id));
        }
        Self(cast)
    }
}

const FACTS: [&str; 20] = [
    "hero", "turn", "level", "prompt", "outcome", "ending", "meters", "enemies", "actors", "props", "cell", "said",
    "quests", "options", "shown", "terminal", "animated", "reacted", "deeds", "variants",
];

/// Checks an `expect` step. The error has a message for each expectation that failed.
pub(super) fn check(expected: &Param, runner: &mut Runner<'_>) -> Result<(), Vec<String>> {
    let meters = observe::meters(&mut runner.world).into_iter().map(|(rule, percent)| (rule.to_string(), percent));
    let mut checker = Checker { meters: meters.collect(), runner, failures: Vec::new() };
    match expected {
        Param::Map(facts) if !facts.is_empty() => {
            facts.iter().for_each(|(name, expected)| checker.fact(name, expected))
        }
        _ => checker.failures.push("`expect` takes a map of what must be true, as in `{ turn: 1 }`".into()),
    }
    if checker.failures.is_empty() { Ok(()) } else { Err(checker.failures) }
}

struct Checker<'a> {
    runner: &'a Runner<'a>,
    meters: Value,
    failures: Vec<String>,
}

impl Checker<'_> {
    fn fact(&mut self, name: &str, expected: &Param) {
        let (world, cast) = (&self.runner.world, &self.runner.cast.0);
        let level = world.level();
        let others = || level.actors().filter(|actor| actor.id != ActorId::HERO);
        let actual = match (name, cast.get(name).map(Vec::as_slice)) {
            ("hero", _) => return self.actor(name, ActorId::HERO, expected),
            (_, Some(&[only])) => return self.actor(name, only, expected),
            (_, Some(_)) => {
                return self
                    .failures
                    .push(format!("`{name}` is on the map more than once; give each a letter of its own"));
            }
            ("cell", _) => return self.cells(expected),
            ("said", _) => return self.said(expected),
            ("shown" | "terminal", _) => return self.shown(expected, name == "terminal"),
            ("animated", _) => return self.animated(expected),
            ("reacted", _) => return self.reacted(expected),
            ("quests", _) => return self.goals(expected),
            ("options", _) => return self.options(expected),
            ("deeds", _) => observe::deeds(world),
            ("variants", _) => observe::tally(world.variants_of(level.id()).map(|id| (id.as_str(), 1))),
            ("turn", _) => world.turn().into(),
            ("level", _) => json!(level.id()),
            ("prompt", _) => json!(world.prompt().map(|prompt| &prompt.def)),
            ("outcome", _) => json!(world.outcome()),
            ("ending", _) => json!(world.ending()),
            ("meters", _) => self.meters.clone(),
            ("enemies", _) => others().filter(|actor| world.is_hostile(actor)).count().into(),
            ("actors", _) => observe::tally(others().map(|actor| (actor.def.as_str(), 1))),
            ("props", _) => observe::tally(level.props().map(|(_, prop)| (prop.def.as_str(), 1))),
            _ => {
                let known = cast.keys().map(String::as_str).chain(FACTS);
                let help = if name.chars().count() == 1 {
                    "no actor on the map has that letter".into()
                } else {
                    suggest(name, known)
                };
                return self.failures.push(format!("there is no `{name}` to expect anything of; {help}"));
            }
        };
        self.compare(&[name], expected, &actual);
    }

    fn actor(&mut self, name: &str, id: ActorId, expected: &Param) {
        let world = &self.runner.world;
        let (actor, is_alive) = (world.actor(id), world.actor(id).is_some_and(|actor| actor.is_alive()));
        match (expected, actor) {
            (Param::Text(_), _) => self.compare(&[name], expected, &json!(if is_alive { "alive" } else { "dead" })),
            (_, Some(actor)) => self.compare(&[name], expected, &observe::actor(actor, world)),
            (_, None) => self.failures.push(format!("`{name}` is dead")),
        }
    }

    fn cells(&mut self, expected: &Param) {
        let at = match expected {
            Param::List(cells) if !cells.is_empty() => return cells.iter().for_each(|cell| self.cells(cell)),
            Param::Map(fields) if fields.len() > 1 => fields.get("at"),
            _ => None,
        };
        match at.map(|at| serde_json::from_value::<Pos>(to_json(at))) {
            Some(Ok(at)) => self.compare(&[&format!("cell {at}")], expected, &observe::cell(&self.runner.world, at)),
            _ => self
                .failures
                .push("`cell` takes `{ at: [X, Y] }` and what must be true there, or a list of those".into()),
        }
    }

    fn said(&mut self, expected: &Param) {
        let said = &self.runner.said;
        if !matches!(expected, Param::Text(words) if !words.is_empty() && said.iter().any(|line| line.contains(&**words)))
        {
            self.failures.push(format!("expected the log to say {}, but it said {said:?}", to_json(expected)));
        }
    }

    /// Checks the text on the screen. It paints a copy of the world, so that painting cannot change the run.
    fn shown(&mut self, expected: &Param, is_in_terminal: bool) {
        let mut app = App::from_world(self.runner.world.fork());
        let lines = if is_in_terminal {
            let mut cells = Cells::of_size(SMALLEST_TERMINAL);
            app.paint_cells(&mut cells);
            cells.to_string().lines().map(String::from).collect()
        } else {
            app.texts()
        };
        self.failures.extend(app.take_report().faults.iter().map(|fault| with_help_text(fault, fault)));
        for wanted in one_or_more(expected) {
            let words = plain_text(wanted);
            if words.is_empty() || !lines.iter().any(|line| line.contains(&words)) {
                self.failures.push(format!("expected the screen to show {}, but it shows {lines:?}", to_json(wanted)));
            }
        }
    }

    fn animated(&mut self, expected: &Param) {
        let shown = &self.runner.animated;
        let missing =
            one_or_more(expected).iter().map(plain_text).filter(|it| !shown.iter().any(|name| matches_id(name, it)));
        self.failures
            .extend(missing.map(|it| format!("expected `{it}` to be animated, but the step showed {shown:?}")));
    }

    fn reacted(&mut self, expected: &Param) {
        let (happened, content) = (&self.runner.reacted, self.runner.world.content());
        let names: Vec<&str> = happened.iter().map(|id| id.as_str()).collect();
        for wanted in one_or_more(expected).iter().map(plain_text) {
            self.failures.extend(match find::<ReactionDef>(&wanted, self.runner.home, content) {
                _ if wanted == "none" => {
                    (!happened.is_empty()).then(|| format!("expected no reaction, but the step had {names:?}"))
                }
                Ok(id) => (!happened.contains(&id))
                    .then(|| format!("expected `{wanted}` to happen, but the step had {names:?}")),
                Err(message) => Some(message),
            });
        }
    }

    fn goals(&mut self, expected: &Param) {
        let (world, home) = (&self.runner.world, self.runner.home);
        let goals = match expected {
            Param::Map(goals) if !goals.is_empty() => goals,
            _ => return self.failures.push("`quests` takes a map, as in `{ my_quest: done }`".into()),
        };
        for (name, state) in goals {
            let find = |home: &ModId| world.content().find_goal(name, home.as_str());
            match find(home).or_else(|message| find(&world.content().game_id()).map_err(|_| message)) {
                Ok(goal) => self.compare(&["quests", name], state, &world.state_of(&goal).name().into()),
                Err(message) => self.failures.push(message),
            }
        }
    }

    /// Checks the enabled options of the open prompt. An item may be named by its bare id.
    fn options(&mut self, expected: &Param) {
        let world = &self.runner.world;
        let offers = world.prompt().into_iter().flat_map(|prompt| world.options(prompt)).filter(|it| it.is_enabled());
        let (actual, wanted): (Vec<_>, Vec<_>) =
            (offers.map(|offer| offer.name).collect(), one_or_more(expected).iter().map(plain_text).collect());
        if actual.len() != wanted.len() || !actual.iter().zip(&wanted).all(|(name, wanted)| matches_id(name, wanted)) {
            let (wanted, actual) = (wanted.join(", "), actual.join(", "));
            self.failures.push(format!("expected `options` to be [{wanted}], but they are [{actual}]"));
        }
    }

    /// Resolves `text` to a full id. Returns `None` unless the field at `path` holds or counts ids.
    fn id(&self, path: &[&str], text: &str) -> Option<Result<String, String>> {
        let (home, content) = (self.runner.home, self.runner.world.content());
        Some(match path {
            [.., "affixes"] => find::<AffixDef>(text, home, content).map(|id| id.to_string()),
            [_, "cooldowns"] => find::<AbilityDef>(text, home, content).map(|id| id.to_string()),
            [_, "faction"] => find::<FactionDef>(text, home, content).map(|id| id.to_string()),
            [.., "items"] | [.., "equipped", _] | [_, "gear", "id"] => {
                find::<ItemDef>(text, home, content).map(|id| id.to_string())
            }
            [.., "effects" | "strengths"] => find::<EffectDef>(text, home, content).map(|id| id.to_string()),
            ["props"] | [_, "prop"] => find::<PropDef>(text, home, content).map(|id| id.to_string()),
            [_, "terrain"] => find::<TerrainDef>(text, home, content).map(|id| id.to_string()),
            [_, "fields"] => find::<FieldDef>(text, home, content).map(|id| id.to_string()),
            ["actors"] | [_, "id"] => find::<ActorDef>(text, home, content).map(|id| id.to_string()),
            ["deeds"] => find::<DeedDef>(text, home, content).map(|id| id.to_string()),
            ["variants"] => find::<VariantDef>(text, home, content).map(|id| id.to_string()),
            ["level"] => find::<LevelDef>(text, home, content).map(|id| id.to_string()),
            ["ending"] => find::<ScreenDef>(text, home, content).map(|id| id.to_string()),
            ["prompt"] => find::<PromptDef>(text, home, content).map(|id| id.to_string()),
            _ => return None,
        })
    }

    /// Checks that each expected copy is among the stacks, and is not the same stack as another.
    fn gear(&mut self, path: &[&str], expected: &Param, stacks: &[Value]) {
        let mut unmatched = stacks.to_vec();
        for wanted in one_or_more(expected) {
            let before = std::mem::take(&mut self.failures);
            let mut differences = |stack: &Value| {
                self.compare(path, wanted, stack);
                std::mem::take(&mut self.failures)
            };
            // The nearest miss makes the most useful message. A stack of another item is never near.
            let distance = |it: &Vec<String>| (it.iter().any(|failure| failure.contains("gear.id`")), it.len());
            let nearest = unmatched.iter().map(&mut differences).enumerate().min_by_key(|(_, it)| distance(it));
            self.failures = before;
            match nearest {
                Some((index, failures)) if failures.is_empty() => _ = unmatched.remove(index),
                Some((_, failures)) => self.failures.extend(failures),
                None => self.failures.push(format!("`{}` has no stack left for {}", path.join("."), to_json(wanted))),
            }
        }
    }

    fn compare(&mut self, path: &[&str], expected: &Param, actual: &Value) {
        let field = path.join(".");
        let expected = match (expected, actual) {
            (Param::Map(fields), Value::Object(known)) if !fields.is_empty() => {
                for (name, expected) in fields {
                    let inner = [path, &[name]].concat();
                    // In a map of counts by id, a missing id counts as 0.
                    match (self.id(path, name), known.get(&**name)) {
                        (Some(Ok(id)), _) => self.compare(&inner, expected, known.get(&id).unwrap_or(&json!(0))),
                        (Some(Err(message)), _) => self.failures.push(message),
                        (None, Some(actual)) => self.compare(&inner, expected, actual),
                        (None, None) => self.failures.push(format!(
                            "`{field}` has no `{name}`; {}",
                            suggest(name, known.keys().map(String::as_str))
                        )),
                    }
                }
                return;
            }
            (_, Value::Array(stacks)) if path.last() == Some(&"gear") => return self.gear(path, expected, stacks),
            (_, Value::Array(_)) if path.last() == Some(&"affixes") => {
                let wanted = if let Param::List(ids) = expected { ids } else { std::slice::from_ref(expected) };
                match wanted.iter().filter_map(|id| self.id(path, &plain_text(id))).collect::<Result<Vec<_>, _>>() {
                    Ok(ids) => ids.into(),
                    Err(message) => return self.failures.push(message),
                }
            }
            (Param::Text(text), _) if &**text == "none" => Value::Null,
            // A quoted number is accepted, as in any numeric field.
            (Param::Text(text), Value::Number(_)) if let Ok(number) = text.parse::<i64>() => number.into(),
            (Param::Text(text), _) => match self.id(path, text) {
                Some(Err(message)) => return self.failures.push(message),
                id => id.and_then(Result::ok).unwrap_or_else(|| text.to_string()).into(),
            },
            (other, _) => to_json(other),
        };
        if expected != *actual {
            let show = |value: &Value| {
                if value.is_null() { "none".into() } else { value.to_string().replace('"', "").replace(',', ", ") }
            };
            self.failures.push(format!("expected `{field}` to be {}, but it is {}", show(&expected), show(actual)));
        }
    }
}

/// Returns whether `wanted` is the id `name`, with or without its mod prefix.
fn matches_id(name: &str, wanted: &str) -> bool {
    name == wanted || name.split_once(':').is_some_and(|(_, bare)| bare == wanted)
}

fn one_or_more(param: &Param) -> &[Param] {
    match param {
        Param::List(items) if !items.is_empty() => items,
        only => std::slice::from_ref(only),
    }
}
