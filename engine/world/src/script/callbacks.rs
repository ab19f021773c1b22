//! The functions that the engine looks for in scripts. One table for each family feeds the calls, the checks at
//! load time and the reference.

/// Something that names a script function.
pub(crate) trait Function: Copy {
    /// As a script would write it after `fn`.
    fn signature(self) -> &'static str;

    fn function(self) -> &'static str;
}

/// Worked out at compile time, since it is asked several times for each actor in a round.
const fn name_in(signature: &str) -> &str {
    let mut length = 0;
    while signature.as_bytes()[length] != b'(' {
        length += 1;
    }
    signature.split_at(length).0
}

/// One such function. Types are written as in the script API.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Callback {
    pub signature: &'static str,
    /// The types of its parameters, up to the one that has `fields`.
    pub takes: &'static [&'static str],
    /// The names and types in the map that it is told, if they are known.
    pub fields: Option<&'static [(&'static str, &'static str)]>,
    /// What it must return, if it is asked for an answer. It may then look but not touch.
    pub returns: Option<&'static str>,
    pub doc: &'static str,
}

impl Callback {
    const MODS_HOOK: Self = Self { signature: "on_(me, e)", takes: &["Actor"], fields: None, returns: None, doc: "" };
    const MODS_RULE: Self =
        Self { signature: "rule_(me, value, e)", takes: &["Actor", "any"], returns: Some("any"), ..Self::MODS_HOOK };

    /// The engine's own.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        Entry::ALL.iter().chain(Hook::ALL).chain(Rule::ALL)
    }

    /// Mods make hooks and rules of their own, which are known by how their names start.
    pub fn describing(function: &str) -> Option<&'static Self> {
        let of_a_mod = || [&Self::MODS_HOOK, &Self::MODS_RULE].into_iter().find(|it| function.starts_with(it.name()));
        Self::all().find(|it| it.name() == function).or_else(of_a_mod)
    }

    pub fn name(&self) -> &'static str {
        name_in(self.signature)
    }

    /// A script may leave out trailing parameters, but not a rule's value.
    pub fn arities(&self) -> std::ops::RangeInclusive<usize> {
        1 + usize::from(self.name().starts_with("rule_"))..=self.signature.split(',').count()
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
    /// Called on the scripts of one thing, to do its work.
    Entry {
        Act "act(me)" ["Actor"]
            "In a behaviour: takes the actor's turn. In a trait: called by `use_traits`, and returns `true` if it took the turn.",
        Activate "activate(me, target)" ["Actor", "Actor or Pos or ()"]
            "On an item: `me` uses it. `target` is an actor, a cell or `()`, as the item's `target` says.",
        Refusal "refusal(me, target)" ["Actor", "Actor or Pos or ()"] -> "string or Text or ()"
            "On an item: returns the reason why it cannot be used, as a string or a `text`, or else `()`. Read-only.",
        Touches "touches(me, target)" ["Actor", "Actor or Pos or ()"] -> "array"
            "On an item: returns the cells or actors that using it there would touch, for the aim to show. Without it, the `radius` hint gives a square. Read-only.",
        Interact "interact(me, actor)" ["Actor or Prop", "Actor"]
            "On a solid prop, or an actor that is not hostile: the hero walked into it.",
        SteppedOn "stepped_on(me, actor)" ["Prop", "Actor"]
            "On a prop: an actor arrived on its cell.",
        StoodOn "stood_on(me, actor)" ["Prop", "Actor"]
            "On a prop: an actor ends a round on its cell. Unlike `on_round_end`, it costs nothing while nobody does.",
        Expire "expire(me)" ["Actor or Area"]
            "On an effect: its time ran out. `me` is the actor or the area that bore it.",
        Chosen "chosen(hero, choice)" ["Actor"] { prompt: "prompt id", option: "string", data: "map", entry: "map or ()", text: "string" }
            "On a prompt: the player picked `choice.option`. `choice.data` is what it was asked with, and `choice.text` what was typed.",
        Migrate "migrate(hero, e)" ["Actor"] { from: "string", to: "string" }
            "In a system: its mod's version changed from `e.from` to `e.to` since the run or profile was last played. It runs on a copy, which is thrown away if it fails.",
        Offers "offers(hero, choice)" ["Actor"] { prompt: "prompt id", option: "string", data: "map", entry: "map or ()", text: "string" } -> "bool"
            "On a prompt: returns whether `choice.option` is on offer. Asked as the prompt opens. Read-only.",
    }
}

callbacks! {
    /// Told of what happened, after the call that caused it has returned.
    Hook {
        RunStart "on_run_start(hero, e)" ["Actor"] {}
            "A run began.",
        RunEnd "on_run_end(hero, e)" ["Actor"] { won: "bool" }
            "The run is over. What is remembered in `profile()` now still reaches the next run.",
        Arrive "on_arrive(hero, e)" ["Actor"] { first: "bool" }
            "The hero came to a level. `e.first`: for the first time.",
        Explore "on_explore(hero, e)" ["Actor"] { actors: "[Actor]" }
            "The hero entered rooms for the first time. `e.actors`: who is in them.",
        Spawn "on_spawn(me, e)" ["Actor"] {}
            "An actor came into being, with its level or by `spawn`.",
        Wake "on_wake(me, e)" ["Actor"] {}
            "An actor joined the turn order.",
        Step "on_step(me, e)" ["Actor"] { from: "Pos" }
            "An actor walked or was moved.",
        Attack "on_attack(me, e)" ["Actor"] { target: "Actor", damage: "int", distance: "int" }
            "An actor made an ordinary attack.",
        Attacked "on_attacked(me, e)" ["Actor"] { attacker: "Actor", damage: "int", distance: "int" }
            "An actor suffered one.",
        Damaged "on_damaged(me, e)" ["Actor"] { amount: "int", kind: "string", source: "Actor or ()" }
            "An actor was dealt damage, perhaps 0. Healing it here averts its death.",
        Restored "on_restored(me, e)" ["Actor"] { pool: "pool", amount: "int" }
            "A pool was refilled.",
        Phase "on_phase(me, e)" ["Actor"] { phase: "string" }
            "An actor entered a phase.",
        Death "on_death(me, e)" ["Actor"] { killer: "Actor or ()" }
            "An actor died.",
        Kill "on_kill(me, e)" ["Actor"] { victim: "Actor" }
            "An actor killed another.",
        EffectStart "on_effect_start(me, e)" ["Actor"] { effect: "effect id" }
            "An effect began on an actor.",
        EffectEnd "on_effect_end(me, e)" ["Actor"] { effect: "effect id" }
            "An effect on an actor ran out or was removed. The effect's own scripts hear it too.",
        PickUp "on_pick_up(me, e)" ["Actor"] { item: "item id", count: "int" }
            "An actor picked up or was given items.",
        Drop "on_drop(me, e)" ["Actor"] { item: "item id" }
            "An actor dropped a stack.",
        Use "on_use(me, e)" ["Actor"] { item: "item id" }
            "An actor used an item.",
        Equip "on_equip(me, e)" ["Actor"] { item: "item id" }
            "An actor equipped an item.",
        Unequip "on_unequip(me, e)" ["Actor"] { item: "item id" }
            "An item left an actor's slot, however that came about. The item's own scripts hear it too.",
        Choice "on_choice(hero, e)" ["Actor"] { prompt: "prompt id", option: "string", data: "map", entry: "map or ()", text: "string" }
            "The player answered a prompt.",
        Signal "on_signal(hero, e)" ["Actor"] { name: "string" }
            "The player pressed a key or a button whose action is `signal NAME`.",
        Notice "on_notice(me, e)" ["Actor"] { was: "string" }
            "An actor with senses became alert. `e.was`: its alertness before.",
        LoseTrack "on_lose_track(me, e)" ["Actor"] {}
            "Its patience ran out, and it is unaware again.",
        ObjectiveDone "on_objective_done(hero, e)" ["Actor"] { objective: "objective" }
            "An objective was met. It is named as `mod:quest.objective`.",
        QuestDone "on_quest_done(hero, e)" ["Actor"] { quest: "quest id" }
            "A quest was completed.",
        RoundEnd "on_round_end(me, e)" ["Actor or Prop or Area"] {}
            "Everyone has acted. Heard by the hero, by awake or afflicted actors, by props and by areas; then effects count down; then systems and the level hear it once, for the hero.",
    }
}

callbacks! {
    /// Asked for a value. Each is handed the answer so far, and returns it or another.
    Rule {
        Damage "rule_damage(me, amount, e)" ["Actor", "int"] { target: "Actor", kind: "string", power: "int" } -> "int"
            "The damage that `me` deals to `e.target`. Starts at `e.power`. `e.kind` is `\"attack\"` for an ordinary attack.",
        DamageTaken "rule_damage_taken(me, amount, e)" ["Actor", "int"] { kind: "string", source: "Actor or ()" } -> "int"
            "The damage that reaches `me`.",
        Reaches "rule_reaches(me, reaches, e)" ["Actor", "bool"] { target: "Actor", distance: "int" } -> "bool"
            "Whether `me` can attack `e.target`, which it sees `e.distance` steps away. Starts true for a neighbour.",
        MayAct "rule_may_act(me, may, e)" ["Actor", "bool"] {} -> "bool"
            "Whether `me` can do anything but wait. Starts true.",
        MayMove "rule_may_move(me, may, e)" ["Actor", "bool"] { to: "Pos" } -> "bool"
            "Whether `me` can walk to `e.to`. Starts true.",
        MayBeMoved "rule_may_be_moved(me, may, e)" ["Actor", "bool"] {} -> "bool"
            "Whether `push` and `teleport` work on `me`. Starts true.",
        Hidden "rule_hidden(me, hidden, e)" ["Actor", "bool"] {} -> "bool"
            "Whether the hero fails to see `me` on a cell that is in sight. Starts false. Walking into it still strikes.",
        Notices "rule_notices(me, notices, e)" ["Actor", "bool"] { at: "Pos", distance: "int" } -> "bool"
            "Whether `me` would notice the hero at `e.at`, a cell in range and in clear sight, `e.distance` steps away. Starts true.",
        Sight "rule_sight(hero, reach, e)" ["Actor", "int"] {} -> "int"
            "The largest dx² + dy² that the hero sees. Starts at the game's `sight`.",
    }
}
