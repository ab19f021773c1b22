//! What to generate: a level's definition, with its variants laid over it.

use crate::{Rules, rules::Attachment};
use delvers_content::{
    Name, Place, Ref,
    defs::{LevelDef, StepDef, VariantDef, Weight},
};
use indexmap::IndexMap;
use std::hash::Hash;

pub(super) struct Recipe<'a> {
    pub id: &'a Ref<LevelDef>,
    pub level: &'a LevelDef,
    pub variants: Vec<&'a VariantDef>,
    pub steps: Vec<Step<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub name: &'a Name,
    pub def: &'a StepDef,
    pub script: Option<&'a Attachment>,
    /// Whether the level counts on the step for its floor. A variant's script only dresses the level.
    pub gives_shape: bool,
    pub place: Option<&'a Place>,
}

impl<'a> Recipe<'a> {
    /// Variants that are not defined are left out.
    pub fn new(id: &'a Ref<LevelDef>, variants: &[Ref<VariantDef>], rules: &'a Rules) -> Self {
        let content = rules.content();
        let level = &content[id];
        let own = level.steps.iter().map(|(name, def)| Step {
            name,
            def,
            script: rules.step(id, name),
            gives_shape: def.gives_shape(),
            place: content.place_of(id, &["steps", name]),
        });
        let mut recipe = Self { id, level, variants: Vec::new(), steps: own.collect() };
        for variant in variants.iter().filter(|it| content.has(it)) {
            recipe.variants.push(&content[variant]);
            for (name, def) in &content[variant].steps {
                let (script, place) = (rules.variant_step(variant, name), content.place_of(variant, &["steps", name]));
                recipe.add(Step { name, def, script, gives_shape: false, place });
            }
        }
        recipe
    }

    /// `before` and `after` count only if the level has that step, since a variant is written for any level.
    fn add(&mut self, step: Step<'a>) {
        let index_of = |name: Option<&Name>| self.steps.iter().position(|it| Some(it.name) == name);
        if let Some(index) = index_of(Some(step.name)) {
            self.steps[index] = Step { gives_shape: self.steps[index].gives_shape, ..step };
            return;
        }
        let dug = self.steps.iter().rposition(|it| it.gives_shape).map_or(0, |last| last + 1);
        let seals = |it: &Step<'_>| it.def.vault.is_some() || it.def.lair.is_some() || it.def.lock.is_some();
        let usual = dug + self.steps[dug..].iter().take_while(|it| !seals(it)).count();
        let wished = index_of(step.def.before.as_ref()).or_else(|| Some(index_of(step.def.after.as_ref())? + 1));
        self.steps.insert(wished.unwrap_or(usual), step);
    }

    pub fn enemies(&self) -> usize {
        (self.level.enemies.get() + self.variants.iter().map(|it| it.enemies.get()).sum::<i32>()) as usize
    }

    /// The level's entries of one field, and then each variant's.
    pub fn entries<K, V>(
        &self,
        own: &'a IndexMap<K, V>,
        of_variant: fn(&'a VariantDef) -> &'a IndexMap<K, V>,
    ) -> Vec<(&'a K, &'a V)> {
        own.iter().chain(self.variants.iter().flat_map(|it| of_variant(it))).collect()
    }

    /// The sums of the level's and its variants' weights in one field.
    pub fn weights<K: Eq + Hash>(
        &self,
        own: &'a IndexMap<K, Weight>,
        of_variant: fn(&'a VariantDef) -> &'a IndexMap<K, Weight>,
    ) -> IndexMap<&'a K, u32> {
        let mut sums: IndexMap<&K, u32> = IndexMap::new();
        for (key, weight) in self.entries(own, of_variant) {
            let sum = sums.entry(key).or_default();
            *sum = sum.saturating_add(weight.get() as u32);
        }
        sums
    }
}
