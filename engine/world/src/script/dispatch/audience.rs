//! Finds the scripts to call for a hook, a rule or an entry point.

use crate::{
    ActorId, World,
    rules::{Attachment, Audience},
    script::{Entry, Function, Value, handles::PropHandle},
};
use delvers_grid::Pos;

impl World {
    /// The scripts of the prop on a cell, and the value that they receive as `me`.
    pub(crate) fn prop_scripts(&self, at: Pos) -> Option<(Vec<Attachment>, Value)> {
        let prop = self.level().prop_at(at)?;
        Some((self.rules.prop(&prop.def).to_vec(), Value::from(PropHandle::new(at, prop))))
    }

    /// The scripts whose `interact` runs when the hero walks into the actor, prop or terrain on a cell, each with its `me`.
    pub(crate) fn interactions(&self, at: Pos) -> Vec<(Attachment, Value)> {
        let of_actor = self
            .actor_at(at)
            .map(|actor| (self.rules.scripts_of(actor, Entry::Interact.function()), Value::from(actor.id)));
        let (scripts, me) = of_actor.or_else(|| self.prop_scripts(at)).unwrap_or_default();
        let of_terrain = self.terrain_rule(at).filter(|_| self.actor_at(at).is_none() && self.index.cells.clear.at(at));
        let of_terrain = of_terrain.into_iter().flat_map(|it| &it.scripts).map(|it| (it.clone(), at.into()));
        let all = scripts.into_iter().map(|it| (it, me.clone())).chain(of_terrain);
        all.filter(|(it, _)| it.has(Entry::Interact.function())).collect()
    }

    /// The scripts of a cell's terrain and fields.
    pub(crate) fn ground_scripts(&self, at: Pos) -> Vec<Attachment> {
        let fields =
            self.fields_with_rules().filter(|(field, _)| field.amounts.at(at) > 0).flat_map(|(_, rule)| &rule.scripts);
        self.terrain_rule(at).into_iter().flat_map(|it| &it.scripts).chain(fields).cloned().collect()
    }

    /// The scripts that hear one of the engine's own hooks or rules.
    pub(super) fn audience_of(&self, function: impl Function, subject: ActorId) -> Audience {
        let mut audience = self.audience(function.function(), subject);
        self.rules.remove_namesakes(function.function(), &mut audience);
        audience
    }

    pub(super) fn audience(&self, function: &str, subject: ActorId) -> Audience {
        let level = self.level().id();
        self.rules.audience(function, level, || self.stored_variants(level), || self.actor(subject))
    }
}
