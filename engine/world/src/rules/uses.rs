//! Warns of scripts and functions that are attached where the engine never calls them.

use super::{
    Attachment, Rules, Ways,
    bearer::{Bearer, Turn},
};
use crate::script::{Entry, Function, Script};
use delvers_content::{
    Diagnostic, Diagnostics, NoEffectWarnings,
    defs::{AbilityDef, ActorDef, ItemDef, Target},
};
use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use std::{collections::HashSet, sync::Arc};

const USE_TRAITS: &str = "use_traits";

/// Attachments grouped by script and bearer. Thousands of definitions may use a script in the same way, and each group
/// is checked once.
pub(super) type Uses<'a> = IndexMap<(*const Script, Bearer), Vec<&'a Attachment>, rustc_hash::FxBuildHasher>;

impl Rules {
    pub(super) fn uses(&self) -> Uses<'_> {
        let content = self.content();
        let mut uses = Uses::default();
        let mut note = |attachment, bearer| {
            let attachment: &Attachment = attachment;
            uses.entry((Arc::as_ptr(&attachment.script), bearer)).or_default().push(attachment)
        };
        let mut known = FxHashMap::default();
        let mut passes_turns_on =
            |it: &Attachment| *known.entry(Arc::as_ptr(&it.script)).or_insert_with(|| it.script.may_call(USE_TRAITS));
        let is_any_turn_passed_on = self.systems.iter().chain(self.level_attachments()).any(&mut passes_turns_on);
        for (id, def) in content.all() {
            let (own, is_hero) = (&self.actors[id], *id == content.game().hero);
            let def: &ActorDef = def;
            let bearer = |turn| Bearer::Actor { is_hero, is_hostile: content.is_hostile_kind(def) && !is_hero, turn };
            let turn = match own.behaviour {
                _ if is_any_turn_passed_on || own.all().any(&mut passes_turns_on) => Turn::Reaches,
                Some(_) => Turn::NotPassedOn,
                None => Turn::NoBehaviour,
            };
            own.behaviour.iter().for_each(|it| note(it, bearer(Turn::Reaches)));
            own.listed.iter().chain(own.named.values().flatten()).for_each(|it| note(it, bearer(turn)));
        }
        for (id, def) in content.all::<ItemDef>() {
            self.item(id).iter().for_each(|it| note(it, Bearer::Item { has_slot: def.slot.is_some() }));
        }
        for id in content.all().keys() {
            self.prop(id).iter().for_each(|it| note(it, Bearer::Prop { is_solid: content[id].solid }));
        }
        for terrain in self.ground.terrains() {
            terrain.scripts.iter().for_each(|it| note(it, Bearer::Terrain { is_barrier: terrain.passes != Ways::ALL }));
        }
        self.ground.fields().flat_map(|it| &it.scripts).for_each(|it| note(it, Bearer::Field));
        self.ground.reactions.iter().flat_map(|it| &it.scripts).for_each(|it| note(it, Bearer::Reaction));
        self.steps.values().flat_map(|it| it.all()).for_each(|it| note(it, Bearer::Step));
        self.affixes.values().flat_map(|it| it.all()).for_each(|it| note(it, Bearer::Affix));
        self.abilities.values().flat_map(|it| it.all()).for_each(|it| note(it, Bearer::Ability));
        self.effects.values().flat_map(|it| it.all()).for_each(|it| note(it, Bearer::Effect));
        self.prompts.values().flat_map(|it| it.all()).for_each(|it| note(it, Bearer::Prompt));
        self.level_attachments().for_each(|it| note(it, Bearer::Level));
        self.systems.iter().for_each(|it| note(it, Bearer::System));
        uses
    }

    pub(super) fn check_uses(&self, uses: &Uses<'_>, faults: &mut Diagnostics) {
        let (mut warnings, mut on_functions) = (NoEffectWarnings::default(), NoEffectWarnings::default());
        for (&(_, bearer), attachments) in uses {
            let script = &attachments[0].script;
            let callbacks: Vec<_> =
                script.callbacks().map(|(name, place)| (name, place, bearer.why_never_called(name))).collect();
            // If a trait's `act` is never called, the whole trait is useless, even if its supporting hooks do run.
            let is_main = |name: &str| name == Entry::Act.function() && matches!(bearer, Bearer::Actor { .. });
            let mut uncalled = callbacks.iter().filter_map(|(name, _, reason)| Some((*name, (*reason)?)));
            let whole = match uncalled.clone().count() == callbacks.len() {
                true => uncalled.next(),
                false => uncalled.find(|(name, _)| is_main(name)),
            };
            for (origin, culprit) in attachments.iter().filter_map(|it| it.origin.as_ref().zip(it.culprit())) {
                let warning = |(name, (cause, help))| {
                    let path = script.path.id().bare();
                    let message = format!("`{name}` in {path} is never called here: {cause}");
                    Diagnostic::warning(culprit, message)
                        .with_help(help)
                        .with_related(&script.place_of(name), "defined here")
                };
                warnings.note(origin, whole.map(warning));
            }
            // A library's script may have functions for other bearers, so report only on a mod's own scripts.
            let is_own =
                |it: &&Attachment| it.culprit().is_some_and(|it| it.file.owner.as_str() == script.path.id().owner());
            let is_reported = whole.is_none() && attachments.iter().any(is_own);
            for (name, place, reason) in callbacks {
                let warning = |(cause, help)| {
                    Diagnostic::warning(place, format!("`{name}` is never called: {cause}")).with_help(help)
                };
                if reason.is_none() || is_reported {
                    on_functions.note(place, reason.map(warning));
                }
            }
        }
        warnings.report(faults);
        // Report each piece of help once per file, since one fix covers all the functions that share it.
        let (mut uncalled, mut said) = (Diagnostics::default(), HashSet::new());
        on_functions.report(&mut uncalled);
        faults.extend(uncalled.iter().filter(|it| said.insert((it.file(), it.help()))).cloned());
        self.check_items(faults);
        self.check_abilities(faults);
    }

    fn check_abilities(&self, faults: &mut Diagnostics) {
        let (content, mut warnings) = (self.content(), NoEffectWarnings::default());
        for (id, def) in content.all::<AbilityDef>() {
            for it in self.ability(id).iter().filter(|it| it.has(Entry::Activate.function())) {
                let Some((origin, culprit)) = it.origin.as_ref().zip(it.culprit()) else { continue };
                let warning = || {
                    Diagnostic::warning(culprit, "this cannot work with the kind of `target` that the ability has")
                        .with_help("give the ability `target: enemy`, `target: ally` or `target: cell`, and a `range`")
                };
                warnings.note(origin, (!it.script.can_be_aimed_at(def.target)).then(warning));
            }
        }
        warnings.report(faults);
    }

    fn check_items(&self, faults: &mut Diagnostics) {
        let mut warnings = NoEffectWarnings::default();
        let content = self.content();
        for (id, def) in content.all::<ItemDef>() {
            let scripts = self.item(id);
            let aimed = scripts.iter().filter(|it| it.has(Entry::Activate.function()));
            for (script, origin, culprit) in
                aimed.filter_map(|it| Some((&it.script, it.origin.as_ref()?, it.culprit()?)))
            {
                let fitting = [(Target::Cell, "`target: cell`"), (Target::Enemy, "`target: enemy`")].into_iter();
                let fitting: Vec<&str> = fitting.filter(|it| script.can_be_aimed_at(it.0)).map(|it| it.1).collect();
                let warning = || {
                    let message = match def.target {
                        Target::None => "this needs a target, and the item is not aimed at anything",
                        _ => "this cannot work with the kind of `target` that the item has",
                    };
                    Diagnostic::warning(culprit, message)
                        .with_help(format!("give the item {}, and a `range`", fitting.join(" or ")))
                };
                warnings.note(origin, (!script.can_be_aimed_at(def.target) && !fitting.is_empty()).then(warning));
            }
            if def.range.get() > 1
                && scripts.iter().all(|it| it.script.can_be_aimed_at(def.target))
                && let Some(place) = content.place_of(id, &["range"])
            {
                let warning = || {
                    Diagnostic::warning(place, "`range` has no effect: the item is not aimed at anything")
                        .with_help("add `target: enemy` or `target: cell`")
                };
                warnings.note(
                    place,
                    (def.target == Target::None && content.changed_since(id, place).is_none()).then(warning),
                );
            }
            // If the item has any script, the warning belongs to that script instead.
            let is_inert = scripts.is_empty();
            let for_use =
                [("consumed", def.consumed), ("target", def.target != Target::None)].into_iter().find(|it| it.1);
            if let Some((field, place)) = for_use.and_then(|(field, _)| Some((field, content.place_of(id, &[field])?)))
            {
                let warning = || {
                    Diagnostic::warning(
                        place,
                        format!("`{field}` has no effect: nothing happens when the item is used"),
                    )
                    .with_help("give it a trait or a `script` that has `fn activate`")
                };
                warnings.note(place, (is_inert && content.changed_since(id, place).is_none()).then(warning));
            }
        }
        warnings.report(faults);
    }
}
