//! Putting events and refusals into words. A game can replace any of them under `words:` in its manifest.

use delvers_content::{
    Content, Diagnostic, Name,
    defs::{ItemDef, Tone},
    suggest,
};
use delvers_world::{Event, Named, Refusal, Text, Who, World};
use std::fmt::Display;

const DEFAULTS: &[(&str, &str)] = &[
    ("arrived", "You enter {level}."),
    ("woke_one", "{who} spots you!"),
    ("woke_many", "You are spotted!"),
    ("hero_hits", "You hit for {amount}."),
    ("hero_is_hit", "{who} hits for {amount}."),
    ("hero_is_hurt", "You take {amount} damage."),
    ("hero_is_unhurt", "You are unharmed."),
    ("other_is_hurt", "{who} takes {amount}."),
    ("hero_dies", "You die."),
    ("other_dies", "{who} dies."),
    ("restored", "You regain {amount} {stat}."),
    ("raised", "{stat} {amount}."),
    ("effect_began", "{effect}!"),
    ("effect_ended", "{effect} wears off."),
    ("picked_up_one", "Found: {item}."),
    ("picked_up_many", "Found: {item} x{count}."),
    ("no_room", "No room for {item}."),
    ("dropped", "You drop {item}."),
    ("equipped", "You equip {item}."),
    ("unequipped", "You stow {item}."),
    ("run_over", "The run is over."),
    ("prompt_open", "Make your choice first."),
    ("no_prompt", "There is nothing to choose."),
    ("no_such_option", "That is not on offer."),
    ("option_disabled", "You cannot choose that now."),
    ("blocked", "The way is blocked."),
    ("cannot_move", "You cannot move."),
    ("cannot_act", "You can only wait."),
    ("no_enemy", "No enemy is there."),
    ("none_in_reach", "No enemy in reach."),
    ("needs_target", "That needs a target."),
    ("out_of_range", "That is out of range."),
    ("out_of_sight", "That is out of sight."),
    ("not_carried", "You have no {item}."),
    ("not_equipped", "{item} is not equipped."),
    ("already_equipped", "{item} is equipped already."),
    ("cannot_use", "{item} cannot be used."),
    ("cannot_equip", "{item} cannot be equipped."),
    ("bag_full", "Your bag is full."),
    ("script_failed", "A script failed, so nothing happened."),
    ("empty_slot", "That slot is empty."),
    ("aim", "Aim, then press Enter or click. Esc cancels."),
    ("examine_nothing", "Point at anything to examine it."),
    ("you_deal", "You deal {amount}"),
    ("it_deals", "It deals {amount}"),
    ("lands_now", "Lands after your next action."),
    ("lands_later", "Lands in {rounds} turns."),
    ("details_nothing", "Point at an item to read about it."),
    ("pick_to_drop", "Drop which item?"),
    ("won", "You have won."),
    ("lost", "You have lost."),
    ("new_run", "New game"),
    ("resumed", "You take up where you left off."),
    ("name_taken", "There is a profile called {name} already. Load it, or type another name."),
    ("no_profiles", "No game has been saved yet."),
    ("run_in_progress", "{level}, turn {turns}"),
    ("between_runs", "Ready for a new run"),
    ("profile_unreadable", "Cannot be opened"),
    ("history", "Runs: {runs}   Wins: {wins}"),
    ("history_won", "Won in {turns} turns."),
    ("history_slain", "Slain by {who} in {level}."),
    ("history_lost", "Fell in {level}."),
    ("mod_required", "In use"),
    ("mod_on", "On"),
    ("mod_needed", "Needed"),
    ("mod_off", "Off"),
    ("mod_shadowed", "Replaced"),
    ("mod_broken", "Broken"),
    ("how_to_add_mods", "To add a mod, put its folder or its zip in the mods folder."),
];

/// A warning for each of the game's `words` that the engine never says.
pub fn check_words(content: &Content) -> Vec<Diagnostic> {
    let known = DEFAULTS.iter().map(|&(key, _)| key);
    let unknown = content.game().words.keys().filter(|key| !known.clone().any(|known| known == &***key));
    let warn = |key: &Name| {
        let fault =
            Diagnostic::warning(content.place_in_game(&["words", key])?, format!("the engine never says `{key}`"));
        Some(fault.with_help(suggest(key, known.clone())))
    };
    unknown.filter_map(warn).collect()
}

/// Replaces each `{name}` that `value_of` knows. What it puts in is never searched again.
pub(crate) fn fill(template: &str, value_of: impl Fn(&str) -> Option<String>) -> String {
    let mut pieces = template.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(name, rest)| Some(value_of(name)? + rest)) {
            Some(text) => filled += &text,
            None => filled.extend(["{", piece]),
        }
    }
    filled
}

#[derive(Clone, Copy)]
pub struct Words<'a>(pub &'a Content);

impl Words<'_> {
    pub(crate) fn say(self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let default = || DEFAULTS.iter().find(|(known, _)| *known == key).map(|&(_, words)| words);
        debug_assert!(default().is_some(), "`{key}` has no default wording");
        let template = self.0.game().words.get(key).map(String::as_str).or_else(default).unwrap_or(key);
        fill(template, |name| values.iter().find(|(known, _)| *known == name).map(|(_, value)| value.to_string()))
    }

    pub fn text(self, text: &Text) -> String {
        fill(&text.template, |name| {
            Some(match text.args.get(name)? {
                Named::Actor(id) => self.0[id].name.clone(),
                Named::Item(id) => self.0[id].name.clone(),
                Named::Prop(id) => self.0[id].name.clone(),
                Named::Literal(words) => words.clone(),
            })
        })
    }

    pub fn refusal(self, refusal: &Refusal) -> String {
        let (key, item) = match refusal {
            Refusal::Objection { text } => return self.text(text),
            Refusal::RunOver => ("run_over", None),
            Refusal::PromptOpen => ("prompt_open", None),
            Refusal::NoPrompt => ("no_prompt", None),
            Refusal::NoSuchOption => ("no_such_option", None),
            Refusal::OptionDisabled => ("option_disabled", None),
            Refusal::Blocked => ("blocked", None),
            Refusal::CannotMove => ("cannot_move", None),
            Refusal::CannotAct => ("cannot_act", None),
            Refusal::NoEnemy => ("no_enemy", None),
            Refusal::NeedsTarget => ("needs_target", None),
            Refusal::OutOfRange => ("out_of_range", None),
            Refusal::OutOfSight => ("out_of_sight", None),
            Refusal::BagFull => ("bag_full", None),
            Refusal::ScriptFailed => ("script_failed", None),
            Refusal::NotCarried { item } => ("not_carried", Some(item)),
            Refusal::NotEquipped { item } => ("not_equipped", Some(item)),
            Refusal::AlreadyEquipped { item } => ("already_equipped", Some(item)),
            Refusal::CannotUse { item } => ("cannot_use", Some(item)),
            Refusal::CannotEquip { item } => ("cannot_equip", Some(item)),
        };
        self.say(key, &[("item", &item.map_or("", |item| &self.0[item].name))])
    }

    /// The lines that one command's events put in the log: only what the hero could know.
    pub fn log(self, events: &[Event], world: &World) -> Vec<(String, Tone)> {
        // One that has just been summoned has not spotted anyone.
        let is_new = |who: &Who| {
            events.iter().any(|event| matches!(event, Event::Spawned { who: new } if new.actor == who.actor))
        };
        let woken = events.iter().filter(|event| matches!(event, Event::Woke { who } if !is_new(who))).count();
        let mut is_first_to_wake = true;
        let line = |event: &Event| match event {
            Event::Woke { who } if !is_new(who) => std::mem::take(&mut is_first_to_wake).then(|| {
                let key = if woken == 1 && world.is_revealed(who.at) { "woke_one" } else { "woke_many" };
                (self.say(key, &[("who", &who.name(self.0))]), Tone::Warning)
            }),
            _ => self.line(event, world),
        };
        events.iter().filter_map(line).filter(|(text, _)| !text.is_empty()).collect()
    }

    /// All the advice among one command's events, if there is any.
    pub fn hints(self, events: &[Event]) -> Option<String> {
        let hints = events.iter().filter_map(|event| match event {
            Event::Hinted { text } => Some(self.text(text)),
            _ => None,
        });
        Some(hints.collect::<Vec<_>>().join("\n")).filter(|hints| !hints.is_empty())
    }

    fn line(self, event: &Event, world: &World) -> Option<(String, Tone)> {
        let content = self.0;
        let about = |key, who: &Who, amount: &i64, tone| {
            Some((self.say(key, &[("who", &who.name(content)), ("amount", amount)]), tone))
        };
        let of_item = |key, item, count: &i64, tone| {
            let def: &ItemDef = &content[item];
            Some((self.say(key, &[("item", &def.name), ("count", count)]), tone))
        };
        let of_stat = |key, stat: &str, amount: &dyn Display| {
            Some((self.say(key, &[("stat", &content.game().stat_label(stat)), ("amount", amount)]), Tone::Good))
        };
        match event {
            Event::Arrived { level } => Some((self.say("arrived", &[("level", &content[level].name)]), Tone::Accent)),
            Event::Said { text, tone } => Some((self.text(text), *tone)),
            Event::PhaseBegan { who, phase } => {
                Some((content[&who.def].phases.get(phase)?.message.clone()?, Tone::Warning))
            }
            Event::Damaged { who, amount, source, .. } => {
                match source.as_ref().filter(|source| source.actor != who.actor) {
                    _ if who.is_hero() && *amount == 0 => about("hero_is_unhurt", who, amount, Tone::Good),
                    Some(source) if who.is_hero() => about("hero_is_hit", source, amount, Tone::Bad),
                    None if who.is_hero() => about("hero_is_hurt", who, amount, Tone::Bad),
                    Some(source) if source.is_hero() => about("hero_hits", who, amount, Tone::Normal),
                    _ => about("other_is_hurt", who, amount, Tone::Normal)
                        .filter(|_| *amount > 0 && world.is_revealed(who.at)),
                }
            }
            Event::Died { who } if who.is_hero() => about("hero_dies", who, &0, Tone::Bad),
            Event::Died { who } => about("other_dies", who, &0, Tone::Bright).filter(|_| world.is_revealed(who.at)),
            Event::Restored { who, pool, amount } if who.is_hero() => of_stat("restored", pool, amount),
            Event::Raised { who, stat, amount } if who.is_hero() => of_stat("raised", stat, &format!("{amount:+}")),
            Event::EffectBegan { who, effect } if who.is_hero() => {
                Some((self.say("effect_began", &[("effect", &content[effect].name)]), Tone::Warning))
            }
            Event::EffectEnded { who, effect } if who.is_hero() && !content[effect].sustained => {
                Some((self.say("effect_ended", &[("effect", &content[effect].name)]), Tone::Muted))
            }
            Event::PickedUp { who, item, count } if who.is_hero() => {
                of_item(if *count == 1 { "picked_up_one" } else { "picked_up_many" }, item, count, Tone::Good)
            }
            Event::NoRoom { who, item } if who.is_hero() => of_item("no_room", item, &1, Tone::Warning),
            Event::Dropped { who, item, count } if who.is_hero() => of_item("dropped", item, count, Tone::Normal),
            Event::Equipped { who, item } if who.is_hero() => of_item("equipped", item, &1, Tone::Normal),
            Event::Unequipped { who, item } if who.is_hero() => of_item("unequipped", item, &1, Tone::Normal),
            _ => None,
        }
    }
}
