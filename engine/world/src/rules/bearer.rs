//! Decides which callbacks the engine calls in a script, given its bearer: the thing that it is attached to.

use crate::script::{Callback, Entry, Function, Hook};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Bearer {
    Actor { is_hero: bool, is_hostile: bool, turn: Turn },
    Item { has_slot: bool },
    Affix,
    Ability,
    Prop { is_solid: bool },
    Terrain { is_barrier: bool },
    Field,
    Reaction,
    Step,
    Effect,
    Level,
    System,
    Prompt,
}

/// Whether an actor's turn reaches the `act` of one of its scripts, and if not, why.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Turn {
    Reaches,
    NoBehaviour,
    NotPassedOn,
}

/// Why a function is never called, and what to do about it.
pub(super) type NeverCalled = (&'static str, &'static str);

impl Bearer {
    /// Explains why the engine never calls `function` on this bearer. Returns `None` if it can be called.
    pub fn why_never_called(self, function: &str) -> Option<NeverCalled> {
        let is = |entries: &[Entry]| entries.iter().any(|entry| entry.function() == function);
        let unless = |is_called: bool, reason| (!is_called).then_some(reason);
        let is_item = matches!(self, Self::Item { .. } | Self::Affix);
        match self {
            Self::Step => unless(
                is(&[Entry::Generate]),
                ("a step hears only `generate`", "name the script as the level's `script` too"),
            ),
            Self::Ability => unless(
                is(&[Entry::Activate, Entry::Refusal, Entry::Touches]),
                (
                    "an ability hears only `activate`, `refusal` and `touches`",
                    "put it on an effect that the ability starts",
                ),
            ),
            Self::Reaction => {
                unless(is(&[Entry::React]), ("a reaction hears only `react`", "name the script under `systems:` too"))
            }
            Self::Field => unless(
                is(&[Entry::StoodOn]),
                ("a field hears only `stood_on`", "use that, or a reaction with a `script`"),
            ),
            Self::Terrain { is_barrier } if is(&[Entry::Interact]) => unless(
                is_barrier,
                ("only impassable terrain is walked into", "add `passable: []`, or use `stepped_on`"),
            ),
            Self::Terrain { .. } => unless(
                is(&[Entry::SteppedOn, Entry::StoodOn]),
                (
                    "a terrain hears only `interact`, `stepped_on` and `stood_on`",
                    "use one of those, or a reaction with a `script`",
                ),
            ),
            _ if is(&[Entry::Generate]) => Some(("only a level's step generates", "make it the `script` of a step")),
            _ if is(&[Entry::React]) => Some(("only a reaction reacts", "make it the `script` of a reaction")),
            _ if is(&[Entry::Activate, Entry::Refusal, Entry::Touches]) => {
                unless(is_item, ("only an item or an ability is used", "put it on an item"))
            }
            _ if is(&[Entry::Chosen, Entry::Offers]) => {
                unless(self == Self::Prompt, ("only a prompt has options", "make it the `script` of a prompt"))
            }
            _ if is(&[Entry::Expire]) => {
                unless(self == Self::Effect, ("only an effect runs out", "put it on an effect"))
            }
            _ if is(&[Entry::Migrate]) => {
                unless(self == Self::System, ("only systems migrate", "name it under `systems:`"))
            }
            Self::Prop { is_solid } if is(&[Entry::SteppedOn, Entry::StoodOn]) => {
                unless(!is_solid, ("nobody can step on a solid prop", "remove `solid`, or use `interact`"))
            }
            _ if is(&[Entry::SteppedOn, Entry::StoodOn]) => {
                Some(("only a prop or a terrain is stepped on", "put it on a prop"))
            }
            Self::Prop { is_solid } if is(&[Entry::Interact]) => {
                unless(is_solid, ("only a solid prop is walked into", "add `solid: true`, or use `stepped_on`"))
            }
            Self::Prop { .. } => unless(
                function == Hook::RoundEnd.function(),
                (
                    "a prop hears only `interact`, `stepped_on`, `stood_on` and `on_round_end`",
                    "use one of those, as in `fn stepped_on(me, actor)`, or put the script on an actor or in a system",
                ),
            ),
            Self::Prompt => Some(("a prompt hears only `chosen` and `offers`", "name the script under `systems:` too")),
            Self::Level | Self::System => unless(
                !is(&[Entry::Act, Entry::Interact]),
                ("systems and levels hear only hooks and rules", "put it on an actor, or use `on_round_end`"),
            ),
            Self::Item { has_slot } => unless(
                has_slot,
                (
                    "an item hears hooks and rules only while it is equipped",
                    "give it a `slot`; what using it does goes in `activate`",
                ),
            ),
            Self::Actor { turn: Turn::NoBehaviour, .. } if is(&[Entry::Act]) => Some((
                "the actor has no `behaviour` to use its traits",
                "give it one that calls `use_traits`, or `extends:` an actor that has one",
            )),
            Self::Actor { turn: Turn::NotPassedOn, .. } if is(&[Entry::Act]) => Some((
                "the actor's behaviour never calls `use_traits`",
                "start the behaviour's `act` with `if me.use_traits() { return; }`",
            )),
            Self::Actor { is_hostile, .. } if is(&[Entry::Interact]) => {
                unless(!is_hostile, ("walking into a hostile actor attacks it", "add `hostile: false`"))
            }
            Self::Actor { is_hero, .. } => unless(
                is_hero || !Callback::for_function(function).is_some_and(Callback::is_about_the_hero),
                ("it is about the hero, and an actor hears only of itself", "name the script under `systems:`"),
            ),
            Self::Effect | Self::Affix => None,
        }
    }
}
