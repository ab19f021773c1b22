//! Host functions for the variants of levels.

use super::{Context, Registry, act, look};
use crate::{limits, script::expect};
use delvers_content::{Ref, defs::VariantDef};
use rhai::{Array, ImmutableString};

fn ids<'a>(variants: impl Iterator<Item = &'a Ref<VariantDef>>) -> Array {
    variants.map(|id| id.to_string().into()).collect()
}

pub(super) fn register(api: &mut Registry) {
    api.section = "Variants of levels";
    api.add(
        "variants_for(level: level id, tag: string) -> [string]",
        "The ids of the variants that have the tag and suit the level.",
        |context: Context, level: &str, tag: &str| {
            look(|world| {
                let level = world.find(&context, level)?;
                let tagged =
                    world.content().variants_for(&level).filter(|(_, it)| it.tags.iter().any(|it| &**it == tag));
                Ok(ids(tagged.map(|(id, _)| id)))
            })
        },
    );
    api.add(
        "variants_of(level: level id) -> [string]",
        "The ids of the variants that the level has in this run.",
        |context: Context, level: &str| look(|world| Ok(ids(world.variants_of(&world.find(&context, level)?)))),
    );
    api.add_action(
        "set_variants(level: level id, variants: [string])",
        "Replaces a level's variants, by their ids. A level that is already built gets only their scripts.",
        |context: Context, level: &str, variants: Array| {
            act(|world| {
                let (level, mut found) = (world.find(&context, level)?, Vec::new());
                if variants.len() > limits::VARIANTS {
                    return Err(format!("a level can have at most {} variants", limits::VARIANTS));
                }
                for id in variants {
                    let variant = world.find(&context, &expect::<ImmutableString>(id)?)?;
                    found.extend(Some(variant).filter(|it| !found.contains(it)));
                }
                let all = &mut world.run_mut().variants;
                _ = if found.is_empty() { all.remove(&level) } else { all.insert(level, found) };
                Ok(())
            })
        },
    );
}
