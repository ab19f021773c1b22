//! The functions that the engine calls in scripts. Each family (entry points, hooks, rules) has one table, which is
//! used for the calls, the load-time checks and the reference.

use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// An entry point, hook or rule that names a script function.
pub(crate) trait Function: Copy {
    /// The function's signature, as a script writes it after `fn`.
    fn signature(self) -> &'static str;

    fn function(self) -> &'static str;
}

/// The function name in a signature. It is `const` because names are needed several times per actor in each round.
const fn name_in(signature: &str) -> &str {
    let mut length = 0;
    while signature.as_bytes()[length] != b'(' {
        length += 1;
    }
    signature.split_at(length).0
}

/// Describes a script function that the engine calls. Types are written as in the script API.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Callback {
    pub signature: &'static str,
    /// The types of the parameters that come before the map of `fields`.
    pub takes: &'static [&'static str],
    /// The names and types of the fields in the last parameter, which is a map. `None` if they are not known.
    pub fields: Option<&'static [(&'static str, &'static str)]>,
    /// The required return type, if the engine uses the result. Such a callback is read-only.
    pub returns: Option<&'static str>,
    pub doc: &'static str,
}

impl Callback {
    const CUSTOM_HOOK: Self = Self { signature: "on_(me, e)", takes: &["Actor"], fields: None, returns: None, doc: "" };
    const CUSTOM_RULE: Self =
        Self { signature: "rule_(me, value, e)", takes: &["Actor", "any"], returns: Some("any"), ..Self::CUSTOM_HOOK };

    /// Every built-in entry point, hook and rule.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        Entry::ALL.iter().chain(Hook::ALL).chain(Rule::ALL)
    }

    /// Finds the description of a function by name. Any other `on_` or `rule_` name counts as a mod's custom hook or
    /// rule.
    pub fn for_function(function: &str) -> Option<&'static Self> {
        let custom = || [&Self::CUSTOM_HOOK, &Self::CUSTOM_RULE].into_iter().find(|it| function.starts_with(it.name()));
        static BY_NAME: LazyLock<FxHashMap<&str, &Callback>> =
            LazyLock::new(|| Callback::all().map(|it| (it.name(), it)).collect());
        BY_NAME.get(function).copied().or_else(custom)
    }

    pub fn name(&self) -> &'static str {
        name_in(self.signature)
    }

    /// The allowed numbers of parameters. A script may omit trailing parameters, but not a rule's value.
    pub fn arities(&self) -> std::ops::RangeInclusive<usize> {
        1 + usize::from(self.name().starts_with("rule_"))..=self.signature.split(',').count()
    }

    /// Whether the name is an everyday word, which a script may well use for a helper of its own.
    pub fn may_be_a_helper(function: &str) -> bool {
        [Entry::React, Entry::Generate].iter().any(|entry| entry.function() == function)
    }

    pub fn is_about_the_hero(&self) -> bool {
        self.signature.contains("(hero")
    }
}

macro_rules! if_given {
    () => {
        None
    };
    ($value:expr) => {
        Some($value)
    };
}

macro_rules! callbacks {
    ($(#[$about:meta])* $family:ident {$(
        $variant:ident $signature:literal [$($takes:literal),*] $({ $($field:ident: $kind:literal),* })? $(-> $returns:literal)?
        $doc:literal,
    )*}) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $family {
            $($variant,)*
        }

        impl $family {
            pub const ALL: &[Callback] = &[$(Callback {
                signature: $signature,
                takes: &[$($takes),*],
                fields: if_given!($(&[$((stringify!($field), $kind)),*])?),
                returns: if_given!($($returns)?),
                doc: $doc,
            },)*];
        }

        impl Function for $family {
            fn signature(self) -> &'static str {
                Self::ALL[self as usize].signature
            }

            fn function(self) -> &'static str {
                const NAMES: &[&str] = &[$(name_in($signature),)*];
                NAMES[self as usize]
            }
        }
    };
}

callbacks! {
    /// An entry point: a function that is called only in the scripts of the actor, item or other thing concerned.
    Entry {
        Act "act(me)" ["Actor"]
            "In a behaviour: takes the actor's turn. In a trait: called by `use_traits`, and returns `true` if it took the turn.",
        Activate "activate(me, target)" ["Actor", "Actor or Pos or ()"]
            "On an item, an affix or an ability: `me` uses it. `target` is an actor, a cell or `()`, depending on its `target`.",
        Refusal "refusal(me, target)" ["Actor", "Actor or Pos or ()"] -> "string or Text or ()"
            "On an item or an ability: returns why `me` cannot use it, as a string or a `Text`, or `()` to allow it. An unidentified item is not asked. Read-only.",
        Touches "touches(me, target)" ["Actor", "Actor or Pos or ()"] -> "array"
            "On an item or an ability: returns the cells or actors that using it on `target` would affect, to show while aiming. Without this function, its `shape` gives them. Read-only.",
        Interact "interact(me, actor)" ["Actor or Prop or Pos", "Actor"]
            "On a solid prop, an impassable terrain, or an actor that is not hostile: the hero walked into it. For a terrain, `me` is the cell.",
        SteppedOn "stepped_on(me, actor)" ["Prop or Pos", "Actor"]
            "On a prop or a terrain: an actor arrived on its cell.",
        StoodOn "stood_on(me, actor)" ["Prop or Pos", "Actor"]
            "On a prop, a terrain or a field: an actor ended a round on its cell. Unlike `on_round_end`, this costs nothing while the cell is empty.",
        React "react(cell, actor)" ["any", "any"]
            "On a reaction: it happened on `cell`, a `Pos`. `actor` set it off, or is `()`.",
        Generate "generate(map)" ["any"]
            "On a level's step: shapes `map`, a `Draft`. The level and its actors do not exist yet.",
        Expire "expire(me)" ["Actor or Area"]
            "On an effect: its time ran out. `me` is the actor or the area that had the effect.",
        Chosen "chosen(hero, choice)" ["Actor"] { prompt: "prompt id", option: "string", data: "map", entry: "map or ()", text: "string" }
            "On a prompt: the player picked `choice.option`. `choice.data` is the data passed to `ask`, and `choice.text` is what the player typed.",
        Migrate "migrate(hero, e)" ["Actor"] { from: "string", to: "string" }
            "In a system: its mod's version changed from `e.from` to `e.to` since the run or profile was last played. The function runs on a copy, which is discarded if it fails.",
        Offers "offers(hero, choice)" ["Actor"] { prompt: "prompt id", option: "string", data: "map", entry: "map or ()", text: "string" } -> "bool"
            "On a prompt: returns whether to offer `choice.option`. Called when the prompt opens. Read-only.",
    }
}

callbacks! {
    /// A hook reports an event. It runs after the call that caused the event has returned.
    Hook {
        RunStart "on_run_start(hero, e)" ["Actor"] {}
            "A run began.",
        RunEnd "on_run_end(hero, e)" ["Actor"] { won: "bool" }
            "The run ended. What this hook stores in `profile()` still reaches the next run.",
        Arrive "on_arrive(hero, e)" ["Actor"] { first: "bool" }
            "The hero arrived on a level. `e.first` is true on the first visit.",
        Explore "on_explore(hero, e)" ["Actor"] { actors: "[Actor]" }
            "The hero entered rooms for the first time. `e.actors` are the other actors in those rooms.",
        Spawn "on_spawn(me, e)" ["Actor"] {}
            "An actor was created, with its level or by `spawn`.",
        Wake "on_wake(me, e)" ["Actor"] {}
            "An actor woke, and joined the turn order.",
        Step "on_step(me, e)" ["Actor"] { from: "Pos" }
            "An actor walked or was moved.",
        Attack "on_attack(me, e)" ["Actor"] { target: "Actor", damage: "int", distance: "int" }
            "An actor made an ordinary attack.",
        Attacked "on_attacked(me, e)" ["Actor"] { attacker: "Actor", damage: "int", distance: "int" }
            "An actor was the target of an ordinary attack.",
        Damaged "on_damaged(me, e)" ["Actor"] { amount: "int", kind: "string", source: "Actor or ()" }
            "An actor took damage, which may be 0. Healing the actor in this hook prevents its death.",
        Restored "on_restored(me, e)" ["Actor"] { pool: "pool", amount: "int" }
            "One of an actor's pools was refilled by `e.amount`.",
        Phase "on_phase(me, e)" ["Actor"] { phase: "string" }
            "An actor entered a phase.",
        Death "on_death(me, e)" ["Actor"] { killer: "Actor or ()" }
            "An actor died.",
        Kill "on_kill(me, e)" ["Actor"] { victim: "Actor" }
            "An actor killed another.",
        EffectStart "on_effect_start(me, e)" ["Actor"] { effect: "effect id" }
            "An effect began on an actor.",
        EffectEnd "on_effect_end(me, e)" ["Actor"] { effect: "effect id" }
            "An effect on an actor ran out or was removed. The effect's own scripts also get this hook.",
        PickUp "on_pick_up(me, e)" ["Actor"] { item: "item id", copy: "Item", count: "int" }
            "An actor picked up or was given items.",
        Drop "on_drop(me, e)" ["Actor"] { item: "item id", copy: "Item" }
            "An actor dropped a stack.",
        Use "on_use(me, e)" ["Actor"] { item: "item id", copy: "Item" }
            "An actor used an item.",
        Invoke "on_invoke(me, e)" ["Actor"] { ability: "ability id" }
            "An actor used an ability.",
        Equip "on_equip(me, e)" ["Actor"] { item: "item id", copy: "Item" }
            "An actor equipped an item.",
        Unequip "on_unequip(me, e)" ["Actor"] { item: "item id", copy: "Item" }
            "An item left an actor's slot, for any reason. The item's own scripts also get this hook.",
        Choice "on_choice(hero, e)" ["Actor"] { prompt: "prompt id", option: "string", data: "map", entry: "map or ()", text: "string" }
            "The player answered a prompt.",
        Signal "on_signal(hero, e)" ["Actor"] { name: "string" }
            "The player pressed a key or a button whose action is `signal NAME`.",
        Notice "on_notice(me, e)" ["Actor"] { was: "string" }
            "An actor with `senses` became alert. `e.was` is its previous alertness.",
        LoseTrack "on_lose_track(me, e)" ["Actor"] {}
            "A searching actor ran out of patience, and is unaware again.",
        ObjectiveDone "on_objective_done(hero, e)" ["Actor"] { objective: "objective" }
            "An objective was met. `e.objective` has the form `mod:quest.objective`.",
        QuestDone "on_quest_done(hero, e)" ["Actor"] { quest: "quest id" }
            "A quest was completed.",
        RoundEnd "on_round_end(me, e)" ["Actor or Prop or Area"] {}
            "Every actor has acted. Runs for the hero, actors that are awake or have an effect, props and areas. Then effects count down. Then it runs once in the systems and the level, with the hero as `me`.",
    }
}

callbacks! {
    /// A rule computes a value. Each script receives the value so far, and returns it or a new one.
    Rule {
        Damage "rule_damage(me, amount, e)" ["Actor", "int"] { target: "Actor", kind: "string", power: "int" } -> "int"
            "The damage that `me` deals to `e.target`. Starts at `e.power`. `e.kind` is `\"attack\"` for an ordinary attack.",
        DamageTaken "rule_damage_taken(me, amount, e)" ["Actor", "int"] { kind: "string", source: "Actor or ()" } -> "int"
            "The damage that `me` takes. Starts at the damage that was dealt.",
        Reaches "rule_reaches(me, reaches, e)" ["Actor", "bool"] { target: "Actor", distance: "int" } -> "bool"
            "Whether `me` can attack `e.target`, which it sees `e.distance` steps away. Starts true for a neighbour.",
        MayAct "rule_may_act(me, may, e)" ["Actor", "bool"] {} -> "bool"
            "Whether `me` can do anything but wait. Starts true.",
        MayMove "rule_may_move(me, may, e)" ["Actor", "bool"] { to: "Pos" } -> "bool"
            "Whether `me` can walk to `e.to`. Starts true.",
        MayBeMoved "rule_may_be_moved(me, may, e)" ["Actor", "bool"] {} -> "bool"
            "Whether `push` and `teleport` work on `me`. Starts true.",
        MayPickUp "rule_may_pick_up(me, may, e)" ["Actor", "bool"] { item: "item id", copy: "Item", count: "int" } -> "bool"
            "Whether the hero takes a stack from the floor by walking onto it. Starts true.",
        Hidden "rule_hidden(me, hidden, e)" ["Actor", "bool"] {} -> "bool"
            "Whether `me` is hidden from the hero, even on a cell in sight. Starts false. Walking into a hidden enemy still attacks it.",
        Notices "rule_notices(me, notices, e)" ["Actor", "bool"] { at: "Pos", distance: "int" } -> "bool"
            "Whether `me` would notice the hero at `e.at`, a cell in range and in clear sight, `e.distance` steps away. Starts true.",
        Sight "rule_sight(hero, reach, e)" ["Actor", "int"] {} -> "int"
            "The hero's sight range, as the largest visible dx² + dy². Starts at the game's `sight`.",
        PositionWorth "rule_position_worth(hero, worth, e)" ["Actor", "int"] {} -> "int"
            "What the `tactician` bot adds to its judgement of a position that it has imagined. Starts at 0. The hero's whole health counts as 100.",
    }
}
