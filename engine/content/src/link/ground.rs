//! Checks terrains, fields and reactions, and the tags and ways of moving that join them.

use super::Linker;
use crate::{
    Id, Name, Ref,
    defs::{Definition, Definitions, FieldDef, ReactionDef, TerrainDef, WALK},
    limits, nearest, suggest,
};
use indexmap::IndexSet;

type Words<'a> = IndexSet<&'a str, foldhash::fast::RandomState>;

fn words(names: &[Name]) -> impl Iterator<Item = &str> + Clone {
    names.iter().map(|name| &**name)
}

impl Linker<'_> {
    pub(super) fn check_ground(&mut self, all: &Definitions) {
        self.check_ways(all);
        for (id, terrain) in &all.terrains {
            self.check_terrain(id, terrain, all);
        }
        let of_terrains = all.terrains.values().flat_map(|it| words(&it.tags));
        let of_others = all.props.values().map(|it| &it.tags).chain(all.fields.values().map(|it| &it.tags));
        let tags: Words<'_> = of_terrains.chain(of_others.flat_map(|tags| words(tags))).collect();
        // A tag that only a reaction has may itself be the typo, so it does not count as known.
        let wanted = all.reactions.values().flat_map(|it| words(&it.on).chain(words(&it.unless)));
        let wanted: Words<'_> = wanted.filter(|tag| tags.contains(tag)).collect();
        all.terrains
            .iter()
            .for_each(|(id, it)| self.warn_of_typos(id, "tags", &it.tags, &wanted, "no reaction takes the tag"));
        all.fields
            .iter()
            .for_each(|(id, it)| self.warn_of_typos(id, "tags", &it.tags, &wanted, "no reaction takes the tag"));
        for (id, reaction) in all.reactions.iter().filter(|(_, it)| it.enabled) {
            for (field, names) in [("on", &reaction.on), ("unless", &reaction.unless)] {
                for name in names.iter().filter(|name| !tags.contains(&***name)) {
                    self.warn_of_unknown_tag(id, field, name, &tags, all);
                }
            }
            if reaction.field.is_none() && reaction.damage.is_empty() && reaction.step.is_empty() && !reaction.death {
                let message = format!("nothing sets off the reaction `{}`", id.id().bare());
                self.error(self.place(id, &[]), message, "give it a `field`, `damage`, `step` or `death`");
            }
            if let Some(field) = reaction.field.as_ref().filter(|field| feeds_for_ever(field, reaction, all)) {
                let message = format!("this keeps `{field}` alive for ever, since it uses nothing up");
                self.warn(
                    self.place(id, &["adds"]),
                    message,
                    "have it change the ground with `becomes`, or `removes` a field",
                );
            }
        }
    }

    fn check_ways(&mut self, all: &Definitions) {
        let mut let_in: Words<'_> = [WALK].into_iter().collect();
        for (id, terrain) in &all.terrains {
            let_in.extend(terrain.passable.iter().flat_map(|ways| words(ways)));
            if let_in.len() > limits::WAYS_OF_MOVING {
                let message = format!("the terrains name more than {} ways of moving", limits::WAYS_OF_MOVING);
                return self.error(self.place(id, &["passable"]), message, "use one that another terrain names");
            }
        }
        // Each name is compared with those before it, so that a typo is blamed and not the word that it resembles.
        let mut known: Words<'_> = [WALK].into_iter().collect();
        for (id, ways) in all.terrains.iter().filter_map(|(id, it)| Some((id, it.passable.as_ref()?))) {
            self.warn_of_typos(id, "passable", ways, &known, "nothing else has the way of moving");
            known.extend(words(ways));
        }
        for (id, actor) in all.actors.iter().filter(|(_, it)| !words(&it.moves).eq([WALK])) {
            self.warn_of_typos(id, "moves", &actor.moves, &let_in, "no terrain names the way of moving");
            if actor.moves.is_empty() {
                let help = "name at least one, such as `walk`; a behaviour that never steps keeps an actor still";
                self.error(self.place(id, &["moves"]), "this actor has no way of moving", help);
            }
        }
        all.effects.iter().for_each(|(id, it)| {
            self.warn_of_typos(id, "moves", &it.moves, &let_in, "no terrain names the way of moving")
        });
        all.reactions.iter().for_each(|(id, it)| {
            self.warn_of_typos(id, "step", &it.step, &let_in, "no terrain names the way of moving")
        });
    }

    fn check_terrain(&mut self, id: &Ref<TerrainDef>, terrain: &TerrainDef, all: &Definitions) {
        let needs = [
            ("key", terrain.key.is_some() && terrain.opened.is_none(), "opened"),
            ("deadly", terrain.deadly && !terrain.pit, "pit: true"),
            ("fall_damage", terrain.fall_damage.get() > 0 && !terrain.pit, "pit: true"),
            ("pit", terrain.pit && terrain.passable.is_none(), "passable"),
        ];
        for (field, _, needed) in needs.into_iter().filter(|it| it.1) {
            self.warn(
                self.place(id, &[field]),
                format!("`{field}` has no effect without `{needed}`"),
                format!("add `{needed}`"),
            );
        }
        let mut beneath = std::iter::successors(terrain.over.as_ref(), |it| all.terrains.get(*it)?.over.as_ref());
        if beneath.nth(limits::TERRAIN_LAYERS).is_some() {
            let message = format!("more than {} terrains are drawn beneath this one", limits::TERRAIN_LAYERS);
            self.error(self.place(id, &["over"]), message, "look for a terrain that is `over` itself");
        }
    }

    fn warn_of_unknown_tag(
        &mut self,
        id: &Ref<ReactionDef>,
        field: &str,
        name: &Name,
        known: &Words<'_>,
        all: &Definitions,
    ) {
        let place = self.place(id, &[field]);
        let named = Id::within(place.owner().as_str(), name);
        let of_terrain = all.terrains.get(named.as_str()).map(|it| &it.tags);
        let of_prop = || all.props.get(named.as_str()).map(|it| &it.tags);
        match of_terrain.or_else(of_prop).or_else(|| all.fields.get(named.as_str()).map(|it| &it.tags)) {
            Some(tags) => {
                let help =
                    if tags.is_empty() { "give it `tags`, and name one".into() } else { suggest("", words(tags)) };
                self.warn(place, format!("`{field}` takes tags, and `{name}` is an id"), help);
            }
            None => {
                self.warn_of_typos(id, field, std::slice::from_ref(name), known, "nothing on the ground has the tag")
            }
        }
    }

    /// Warns of each name that is not `known` but resembles one. Any other may belong to a mod that is not loaded.
    fn warn_of_typos<T: Definition>(
        &mut self,
        id: &Ref<T>,
        field: &str,
        names: &[Name],
        known: &Words<'_>,
        cause: &str,
    ) {
        for name in words(names).filter(|name| !known.contains(name)) {
            if let Some(meant) = nearest(name, known.iter().copied()) {
                self.warn(self.place(id, &[field]), format!("{cause} `{name}`"), format!("did you mean `{meant}`?"));
            }
        }
    }
}

/// Whether a reaction adds the field that sets it off, and leaves its cell as able to react as before.
fn feeds_for_ever(field: &Ref<FieldDef>, reaction: &ReactionDef, all: &Definitions) -> bool {
    let still_reacts = |terrain: &Ref<TerrainDef>| {
        all.terrains.get(terrain).is_some_and(|it| it.tags.iter().any(|tag| reaction.on.contains(tag)))
    };
    let keeps_ground =
        reaction.on.is_empty() || reaction.becomes.as_ref().is_none_or(|it| it.0.iter().any(still_reacts));
    let outlasts_decay = |decay: i32| reaction.adds.get(field).is_some_and(|added| added.get() >= decay);
    keeps_ground
        && reaction.leaves.is_none()
        && reaction.removes.is_empty()
        && reaction.amount.is_none()
        && all.fields.get(field).is_some_and(|it| outlasts_decay(it.decay.get()))
}
