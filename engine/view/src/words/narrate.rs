//! Turns events and refusals into phrases.

use super::Phrase;
use delvers_content::{
    Content, Ref,
    defs::{AbilityDef, Goal, Tone},
};
use delvers_world::{Event, GoalState, ItemLabel, Refusal, Who, World};

pub(crate) fn refusal(refusal: &Refusal, content: &Content) -> Phrase {
    let (key, item) = match refusal {
        Refusal::Objection { text } => return Phrase::of_text(text, content),
        Refusal::NoSuchAbility { ability } => return about_ability("no_such_ability", ability, content),
        Refusal::NotReady { ability, rounds } => {
            return about_ability("not_ready", ability, content).with("rounds", Phrase::verbatim(rounds));
        }
        Refusal::CannotPay { pool, cost } => {
            let pool = Phrase::inline(content.game().stat_label(pool));
            return Phrase::engine("cannot_pay").with("pool", pool).with("cost", Phrase::verbatim(cost));
        }
        Refusal::NoAlly => ("no_ally", None),
        Refusal::NoCharges { item } => ("no_charges", Some(item)),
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
        Refusal::Locked { item } => ("locked", Some(item)),
        Refusal::NotCarried { item } => ("not_carried", Some(item)),
        Refusal::NotEquipped { item } => ("not_equipped", Some(item)),
        Refusal::AlreadyEquipped { item } => ("already_equipped", Some(item)),
        Refusal::CannotUse { item } => ("cannot_use", Some(item)),
        Refusal::CannotDrop { item } => ("cannot_drop", Some(item)),
        Refusal::CannotEquip { item } => ("cannot_equip", Some(item)),
    };
    Phrase::engine(key).with("item", item.map_or(Phrase::verbatim(""), |item| Phrase::of_item(item, content)))
}

fn about_ability(key: &'static str, ability: &Ref<AbilityDef>, content: &Content) -> Phrase {
    Phrase::engine(key).with("ability", Phrase::of_definition(ability, &content[ability].name))
}

/// Returns the log lines for one command's events, limited to what the hero could know.
pub(crate) fn log(events: &[Event], world: &World) -> Vec<(Phrase, Tone)> {
    // Waking is not logged for an actor that has just spawned, which has not spotted anyone,
    // or for an actor with senses, which gets a `Noticed` event later, or for one that is no threat.
    let is_new = |who: &Who| {
        world.content()[&who.def].senses.is_some()
            || is_peaceful(who, world)
            || events.iter().any(|event| matches!(event, Event::Spawned { who: new } if new.actor == who.actor))
    };
    let woken = events.iter().filter(|event| matches!(event, Event::Woke { who } if !is_new(who))).count();
    let mut is_first_to_wake = true;
    let line = |event: &Event| match event {
        Event::Woke { who } if !is_new(who) => std::mem::take(&mut is_first_to_wake).then(|| {
            let key = if woken == 1 && is_in_sight(who, world) { "woke_one" } else { "woke_many" };
            (Phrase::engine(key).with("who", name(who, world.content())), Tone::Warning)
        }),
        _ => line(event, world),
    };
    events.iter().filter_map(line).collect()
}

/// Whether the hero sees any of the cells that an actor filled at the time of an event.
pub(crate) fn is_in_sight(who: &Who, world: &World) -> bool {
    who.body(world.content()).cells().any(|pos| world.is_revealed(pos))
}

pub(crate) fn is_peaceful(who: &Who, world: &World) -> bool {
    world.actor(who.actor).is_some_and(|actor| world.is_peaceful(actor))
}

/// Returns the hints among one command's events.
pub(crate) fn hints(events: &[Event], content: &Content) -> Vec<Phrase> {
    let hint =
        |event: &Event| if let Event::Hinted { text } = event { Some(Phrase::of_text(text, content)) } else { None };
    events.iter().filter_map(hint).collect()
}

fn name(who: &Who, content: &Content) -> Phrase {
    let def = &content[&who.def];
    Phrase::name(&who.def, &def.name, def.named.as_deref(), who.given_name.as_deref())
}

fn news_of_goal(goal: &Goal, state: GoalState, content: &Content) -> (Phrase, Tone) {
    let key = match (goal, state) {
        (Goal::Quest(_), GoalState::Done) => "quest_done",
        (Goal::Quest(_), GoalState::Failed) => "quest_failed",
        (Goal::Quest(_), _) => "quest_began",
        (_, GoalState::Failed) => "objective_failed",
        _ => "objective_done",
    };
    let (name, words) = match goal {
        Goal::Quest(quest) => ("quest", &content[quest].name),
        Goal::Objective(it) => ("objective", &content[&it.quest].objectives[&it.name].text),
    };
    let tone = match state {
        GoalState::Done => Tone::Good,
        GoalState::Failed => Tone::Bad,
        _ => Tone::Accent,
    };
    (Phrase::engine(key).with(name, Phrase::inline(words)), tone)
}

fn line(event: &Event, world: &World) -> Option<(Phrase, Tone)> {
    let content = world.content();
    let about = |key, who: &Who, amount: &i64, tone| {
        Some((Phrase::engine(key).with("who", name(who, content)).with("amount", Phrase::verbatim(amount)), tone))
    };
    let of_item = |key, item: &ItemLabel, count: &i64, tone| {
        Some((
            Phrase::engine(key).with("item", Phrase::of_item(item, content)).with("count", Phrase::verbatim(count)),
            tone,
        ))
    };
    let of_stat = |key, stat: &str, amount: String| {
        let stat = Phrase::inline(content.game().stat_label(stat));
        Some((Phrase::engine(key).with("stat", stat).with("amount", Phrase::verbatim(amount)), Tone::Good))
    };
    let of_effect = |key, name: &str, tone| Some((Phrase::engine(key).with("effect", Phrase::inline(name)), tone));
    match event {
        Event::Arrived { level } => Some((
            Phrase::engine("arrived").with("level", Phrase::of_definition(level, &content[level].name)),
            Tone::Accent,
        )),
        Event::Said { text, tone } => Some((Phrase::of_text(text, content), *tone)),
        Event::Earned { deed } => Some((
            Phrase::engine("deed_earned").with("deed", Phrase::of_definition(deed, &content[deed].name)),
            Tone::Good,
        )),
        Event::GoalChanged { goal, state } => Some(news_of_goal(goal, *state, content)),
        Event::Noticed { who } | Event::LostTrack { who } if is_peaceful(who, world) => None,
        Event::Noticed { who } => {
            about(if is_in_sight(who, world) { "woke_one" } else { "woke_many" }, who, &0, Tone::Warning)
        }
        Event::LostTrack { who } => about("lost_track", who, &0, Tone::Muted).filter(|_| is_in_sight(who, world)),
        Event::PhaseBegan { who, phase } => {
            Some((Phrase::inline(content[&who.def].phases.get(phase)?.message.as_ref()?), Tone::Warning))
        }
        Event::Damaged { who, amount, source, .. } => {
            match source.as_ref().filter(|source| source.actor != who.actor) {
                _ if who.is_hero() && *amount == 0 => about("hero_is_unhurt", who, amount, Tone::Good),
                Some(source) if who.is_hero() => about("hero_is_hit", source, amount, Tone::Bad),
                None if who.is_hero() => about("hero_is_hurt", who, amount, Tone::Bad),
                Some(source) if source.is_hero() => about("hero_hits", who, amount, Tone::Normal),
                _ => {
                    about("other_is_hurt", who, amount, Tone::Normal).filter(|_| *amount > 0 && is_in_sight(who, world))
                }
            }
        }
        Event::Died { who } if who.is_hero() => about("hero_dies", who, &0, Tone::Bad),
        Event::Died { who } => about("other_dies", who, &0, Tone::Bright).filter(|_| is_in_sight(who, world)),
        Event::Restored { who, pool, amount } if who.is_hero() => of_stat("restored", pool, amount.to_string()),
        Event::Raised { who, stat, amount } if who.is_hero() => of_stat("raised", stat, format!("{amount:+}")),
        Event::EffectBegan { who, effect } if who.is_hero() => {
            of_effect("effect_began", &content[effect].name, Tone::Warning)
        }
        Event::EffectEnded { who, effect } if who.is_hero() && !content[effect].sustained => {
            of_effect("effect_ended", &content[effect].name, Tone::Muted)
        }
        Event::PickedUp { who, item, count } if who.is_hero() => {
            of_item(if *count == 1 { "picked_up_one" } else { "picked_up_many" }, item, count, Tone::Good)
        }
        Event::Opened { who, terrain, .. } if who.is_hero() => match &content[terrain] {
            def if def.looks_like_wall => Some((Phrase::engine("secret_found"), Tone::Accent)),
            def => of_item("unlocked", &world.label_of(&def.key.clone()?.into()), &1, Tone::Good),
        },
        Event::Fell { who, terrain } if who.is_hero() || world.is_visible(who.at) => {
            let (line, tone) = about(if who.is_hero() { "hero_falls" } else { "other_falls" }, who, &0, Tone::Warning)?;
            Some((line.with("terrain", Phrase::of_definition(terrain, &content[terrain].name)), tone))
        }
        Event::Reacted { reaction, cells } if cells.iter().any(|&pos| world.is_visible(pos)) => {
            Some((Phrase::inline(content[reaction].message.as_ref()?), Tone::Warning))
        }
        Event::Bridged { cells } if cells.iter().any(|&pos| world.level().is_seen(pos)) => {
            Some((Phrase::engine("bridged"), Tone::Accent))
        }
        Event::Identified { item, was } => of_item("identified", item, &1, Tone::Accent)
            .map(|(line, tone)| (line.with("was", Phrase::of_item(was, content)), tone)),
        Event::Invoked { who, ability } if who.is_hero() => {
            Some((about_ability("hero_invokes", ability, content), Tone::Normal))
        }
        Event::Invoked { who, ability } if is_in_sight(who, world) => {
            Some((about_ability("other_invokes", ability, content).with("who", name(who, content)), Tone::Warning))
        }
        Event::Turned { who, is_hostile: true } if is_in_sight(who, world) => {
            about("turned_hostile", who, &0, Tone::Warning)
        }
        Event::Turned { who, .. } if is_in_sight(who, world) => about("turned_peaceful", who, &0, Tone::Good),
        Event::LeftLying { item } => of_item("left_lying", item, &1, Tone::Muted),
        Event::NoRoom { who, item } if who.is_hero() => of_item("no_room", item, &1, Tone::Warning),
        Event::Dropped { who, item, count } if who.is_hero() => of_item("dropped", item, count, Tone::Normal),
        Event::Equipped { who, item } if who.is_hero() => of_item("equipped", item, &1, Tone::Normal),
        Event::Unequipped { who, item } if who.is_hero() => of_item("unequipped", item, &1, Tone::Normal),
        _ => None,
    }
}
