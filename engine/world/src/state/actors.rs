//! The actors of a level, by id.

use super::{Actor, ActorId};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Deserializer, Serialize};

/// A map that stays in the order of its ids, as a `BTreeMap` would. Nearly every step of play looks an actor up, and
/// hashing is several times as fast at that.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(transparent)]
pub(crate) struct Actors(IndexMap<ActorId, Actor, FxBuildHasher>);

impl Actors {
    fn sorted(mut map: IndexMap<ActorId, Actor, FxBuildHasher>) -> Self {
        map.sort_keys();
        Self(map)
    }

    #[inline]
    pub fn get(&self, id: &ActorId) -> Option<&Actor> {
        self.0.get(id)
    }

    #[inline]
    pub fn get_mut(&mut self, id: &ActorId) -> Option<&mut Actor> {
        self.0.get_mut(id)
    }

    pub fn insert(&mut self, actor: Actor) -> Option<Actor> {
        self.0.insert_sorted(actor.id, actor).1
    }

    pub fn remove(&mut self, id: &ActorId) -> Option<Actor> {
        self.0.shift_remove(id)
    }

    pub fn retain(&mut self, is_kept: impl Fn(&Actor) -> bool) {
        self.0.retain(|_, actor| is_kept(actor));
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn values(&self) -> impl Iterator<Item = &Actor> + Clone {
        self.0.values()
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Actor> {
        self.0.values_mut()
    }

    pub fn into_values(self) -> impl Iterator<Item = Actor> {
        self.0.into_values()
    }

    /// Whether each actor is filed under its own id. Only actors that were read from a file can fail this.
    pub fn is_valid(&self) -> bool {
        self.0.iter().all(|(id, actor)| *id == actor.id)
    }
}

impl FromIterator<Actor> for Actors {
    fn from_iter<T: IntoIterator<Item = Actor>>(actors: T) -> Self {
        Self::sorted(actors.into_iter().map(|actor| (actor.id, actor)).collect())
    }
}

impl<'de> Deserialize<'de> for Actors {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        IndexMap::deserialize(from).map(Self::sorted)
    }
}
