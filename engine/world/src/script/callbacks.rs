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

macro_rules! callbacks {
    ($(#[$about:meta])* $family:ident { $($variant:ident $signature:literal $doc:literal,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $family {
            $($variant,)*
        }

        impl $family {
            /// Each signature, and what it is for.
            pub const ALL: &[(&str, &str)] = &[$(($signature, $doc),)*];
        }

        impl Function for $family {
            fn signature(self) -> &'static str {
                Self::ALL[self as usize].0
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
        Act "act(me)" "In a behaviour: takes the actor's turn. In a trait: called by `use_traits`, and returns `true` if it took the turn.",
        Activate "activate(me, target)" "On an item: `me` uses it. `target` is an actor, a cell or `()`, as the item's `target` says.",
        Refusal "refusal(me, target)" "On an item: returns the reason why it cannot be used, as a string or a `text`, or else `()`. Read-only.",
        Touches "touches(me, target)" "On an item: returns the cells or actors that using it there would touch, for the aim to show. Without it, the `radius` hint gives a square. Read-only.",
        Interact "interact(me, actor)" "On a solid prop, or an actor that is not hostile: the hero walked into it.",
        SteppedOn "stepped_on(me, actor)" "On a prop: an actor arrived on its cell.",
        StoodOn "stood_on(me, actor)" "On a prop: an actor ends a round on its cell. Unlike `on_round_end`, it costs nothing while nobody does.",
        Expire "expire(me)" "On an effect: its time ran out. `me` is the actor or the area that bore it.",
        Chosen "chosen(hero, choice)" "On a prompt: the player picked `choice.option`. `choice.data` is what it was asked with, and `choice.text` what was typed.",
        Migrate "migrate(hero, e)" "In a system: its mod's version changed from `e.from` to `e.to` since the run or profile was last played. It runs on a copy, which is thrown away if it fails.",
        Offers "offers(hero, choice)" "On a prompt: returns whether `choice.option` is on offer. Asked as the prompt opens. Read-only.",
    }
}

callbacks! {
    /// Told of what happened, after the call that caused it has returned.
    Hook {
        RunStart "on_run_start(hero, e)" "A run began.",
        RunEnd "on_run_end(hero, e)" "The run is over. `e.won`. What is remembered in `profile()` now still reaches the next run.",
        Arrive "on_arrive(hero, e)" "The hero came to a level. `e.first`: for the first time.",
        Explore "on_explore(hero, e)" "The hero entered rooms for the first time. `e.actors`: who is in them.",
        Spawn "on_spawn(me, e)" "An actor came into being, with its level or by `spawn`.",
        Wake "on_wake(me, e)" "An actor joined the turn order.",
        Step "on_step(me, e)" "An actor walked or was moved. `e.from`.",
        Attack "on_attack(me, e)" "An actor made an ordinary attack. `e.target`, `e.damage`, `e.distance`.",
        Attacked "on_attacked(me, e)" "An actor suffered one. `e.attacker`, `e.damage`, `e.distance`.",
        Damaged "on_damaged(me, e)" "An actor was dealt damage, perhaps 0. `e.amount`, `e.kind`, `e.source` (an actor or `()`). Healing it here averts its death.",
        Restored "on_restored(me, e)" "A pool was refilled. `e.pool`, `e.amount`.",
        Phase "on_phase(me, e)" "An actor entered a phase. `e.phase`.",
        Death "on_death(me, e)" "An actor died. `e.killer` (an actor or `()`).",
        Kill "on_kill(me, e)" "An actor killed another. `e.victim`.",
        EffectStart "on_effect_start(me, e)" "An effect began on an actor. `e.effect`.",
        EffectEnd "on_effect_end(me, e)" "An effect on an actor ran out or was removed. `e.effect`. The effect's own scripts hear it too.",
        PickUp "on_pick_up(me, e)" "An actor picked up or was given items. `e.item`, `e.count`.",
        Drop "on_drop(me, e)" "An actor dropped a stack. `e.item`.",
        Use "on_use(me, e)" "An actor used an item. `e.item`.",
        Equip "on_equip(me, e)" "An actor equipped an item. `e.item`.",
        Unequip "on_unequip(me, e)" "An item left an actor's slot, however that came about. `e.item`. The item's own scripts hear it too.",
        Choice "on_choice(hero, e)" "The player answered a prompt. `e.prompt`, `e.option`, `e.data`.",
        Signal "on_signal(hero, e)" "The player pressed a key or a button whose action is `signal NAME`. `e.name`.",
        Notice "on_notice(me, e)" "An actor with senses became alert. `e.was`: its alertness before.",
        LoseTrack "on_lose_track(me, e)" "Its patience ran out, and it is unaware again.",
        ObjectiveDone "on_objective_done(hero, e)" "`e.objective`, as `mod:quest.objective`.",
        QuestDone "on_quest_done(hero, e)" "`e.quest`.",
        RoundEnd "on_round_end(me, e)" "Everyone has acted. Heard by the hero, by awake or afflicted actors, by props and by areas; then effects count down; then systems and the level hear it once, for the hero.",
    }
}

callbacks! {
    /// Asked for a value. Each is handed the answer so far, and returns it or another.
    Rule {
        Damage "rule_damage(me, amount, e)" "The damage that `me` deals to `e.target`. Starts at `e.power`. `e.kind` is `\"attack\"` for an ordinary attack.",
        DamageTaken "rule_damage_taken(me, amount, e)" "The damage that reaches `me`. `e.kind`, `e.source` (an actor or `()`).",
        Reaches "rule_reaches(me, reaches, e)" "Whether `me` can attack `e.target`, which it sees `e.distance` steps away. Starts true for a neighbour.",
        MayAct "rule_may_act(me, may, e)" "Whether `me` can do anything but wait. Starts true.",
        MayMove "rule_may_move(me, may, e)" "Whether `me` can walk to `e.to`. Starts true.",
        MayBeMoved "rule_may_be_moved(me, may, e)" "Whether `push` and `teleport` work on `me`. Starts true.",
        Hidden "rule_hidden(me, hidden, e)" "Whether the hero fails to see `me` on a cell that is in sight. Starts false. Walking into it still strikes.",
        Notices "rule_notices(me, notices, e)" "Whether `me` would notice the hero at `e.at`, a cell in range and in clear sight, `e.distance` steps away. Starts true.",
        Sight "rule_sight(hero, reach, e)" "The largest dx² + dy² that the hero sees. Starts at the game's `sight`.",
    }
}
