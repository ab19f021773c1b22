//! Choosing whom an actor fights: the foe that is nearest on foot.
//!
//! In a small fight each actor searches for itself. In a crowd, each side shares one search for the whole round.

use crate::{ActorId, World, rules::Ways, script::charge};
use delvers_content::Side;
use delvers_grid::{NearestMap, Pos, Rect, cheapest_path};
use std::sync::Arc;

/// With more awake actors than this, searches are shared or cut short.
const CROWD_SIZE: usize = 64;
/// A follower fights only foes within this many steps of the hero, and those beside it.
const LEASH: u32 = 6;

/// An actor that can be targeted, as it was when it was listed.
#[derive(Clone, Copy)]
struct Candidate {
    id: ActorId,
    side: Side,
    body: Rect,
}

/// What a crowd has worked out in this round.
#[derive(Default)]
pub(crate) struct Crowd {
    candidates: Option<Vec<Candidate>>,
    fronts: Vec<Arc<Front>>,
}

/// The foes of one side, and the way to the nearest for one set of ways of moving.
struct Front {
    side: Side,
    ways: Ways,
    foes: Vec<ActorId>,
    /// `None` if there are too few foes to choose from.
    map: Option<NearestMap>,
}

impl World {
    pub(super) fn is_crowded(&self) -> bool {
        self.level().order.len() > CROWD_SIZE
    }

    /// The foe that an actor goes for: of those beside it the weakest, and otherwise the nearest.
    pub(crate) fn target_of(&mut self, id: ActorId) -> Option<ActorId> {
        let actor = self.actor(id)?;
        let (side, body, is_follower) = (actor.side(self.content()), self.body_of(actor), self.is_follower(actor));
        if self.is_crowded() && !is_follower && id != ActorId::HERO {
            return self.target_in_crowd(id, side, body);
        }
        let mut foes = self.candidates(|world, it| {
            let is_in_reach = || it.body.steps_to(world.hero().at.into()) <= LEASH || it.body.steps_to(body) == 1;
            it.id != id
                && world.content().are_foes(side, it.side)
                && (!is_follower || is_in_reach())
                && (id != ActorId::HERO || world.actor(it.id).is_some_and(|foe| world.shows(foe)))
        });
        foes.sort_by_key(|foe| foe.body.steps_to(body));
        match foes[..] {
            [] => None,
            [only] => Some(only.id),
            _ => self.weakest(foes.iter().filter(|foe| foe.body.steps_to(body) == 1).map(|foe| foe.id)).or_else(|| {
                self.charge_for_search();
                let costs = self.costs_for(self.ways_of(id).into());
                let foe_at = |pos| self.index.occupants.at(pos).filter(|id| foes.iter().any(|foe| foe.id == *id));
                let cost_of = |pos| if foe_at(pos).is_some() { 1 } else { costs.at(pos) };
                let path = cheapest_path(body.corner(), costs.size(), cost_of, |pos| foe_at(pos).is_some());
                path.and_then(|path| foe_at(*path.last()?)).or(Some(foes[0].id))
            }),
        }
    }

    /// The hero and the awake actors that are wanted, without those that the game's `target_rule` hides.
    fn candidates(&mut self, is_wanted: impl Fn(&Self, &Candidate) -> bool) -> Vec<Candidate> {
        let awake = self.level().order.iter().filter_map(|&id| self.actor(id)).filter(|actor| actor.awake);
        let all = self.actor(ActorId::HERO).into_iter().chain(awake).filter(|actor| actor.is_alive());
        let all = all.map(|it| Candidate { id: it.id, side: it.side(self.content()), body: self.body_of(it) });
        let mut wanted: Vec<Candidate> = all.filter(|it| is_wanted(self, it)).collect();
        charge(wanted.len().min(CROWD_SIZE));
        wanted.retain(|it| self.is_noticed(it.id));
        wanted
    }

    fn is_noticed(&mut self, id: ActorId) -> bool {
        self.content().game().target_rule.clone().is_none_or(|rule| self.named_rule(&rule, id, true))
    }

    fn weakest(&self, ids: impl Iterator<Item = ActorId>) -> Option<ActorId> {
        ids.min_by_key(|&id| (self.actor(id).map(|actor| actor.health(self.content())), id))
    }

    fn target_in_crowd(&mut self, id: ActorId, side: Side, body: Rect) -> Option<ActorId> {
        let front = self.front_of(side, self.ways_of(id));
        let is_foe = |world: &mut Self, other: ActorId| {
            let is_active = |it: &&crate::Actor| it.is_alive() && (it.awake || other == ActorId::HERO);
            let theirs = world.actor(other).filter(is_active).map(|it| it.side(world.content()));
            other != id && theirs.is_some_and(|it| world.content().are_foes(side, it)) && world.is_noticed(other)
        };
        let Some(map) = &front.map else { return front.foes.iter().copied().find(|&foe| is_foe(self, foe)) };
        // The shared search is as old as the round, so whoever has come up since then is looked for directly.
        let mut beside: Vec<ActorId> = body.neighbours().filter_map(|pos| self.index.occupants.at(pos)).collect();
        beside.retain(|&other| is_foe(self, other));
        if !beside.is_empty() {
            return self.weakest(beside.into_iter());
        }
        let nearest = map.goal_from(body.corner()).map(|number| front.foes[number]);
        nearest.into_iter().chain([ActorId::HERO]).find(|&foe| is_foe(self, foe))
    }

    fn front_of(&mut self, side: Side, ways: Ways) -> Arc<Front> {
        if let Some(front) = self.dispatch.crowd.fronts.iter().find(|it| (it.side, it.ways) == (side, ways)) {
            return front.clone();
        }
        let all = self.dispatch.crowd.candidates.take().unwrap_or_else(|| self.candidates(|_, _| true));
        let foes: Vec<&Candidate> = all.iter().filter(|it| self.content().are_foes(side, it.side)).collect();
        let map = (foes.len() > 1).then(|| NearestMap::of(foes.iter().map(|it| it.body), &self.costs_for(ways.into())));
        let front = Arc::new(Front { side, ways, foes: foes.into_iter().map(|it| it.id).collect(), map });
        self.dispatch.crowd.candidates = Some(all);
        self.dispatch.crowd.fronts.push(front.clone());
        front
    }

    /// If a crowd's shared search leads from `from` to the actor on `goal`, returns the free step along it, if any.
    pub(super) fn step_with_crowd(&self, id: ActorId, from: Pos, goal: Pos) -> Option<Option<Pos>> {
        let mut fronts = self.dispatch.crowd.fronts.iter().filter(|front| front.map.is_some()).peekable();
        fronts.peek()?;
        let (own, goal) = ((self.actor(id)?.side(self.content()), self.ways_of(id)), self.index.occupants.at(goal)?);
        let front = fronts.find(|front| (front.side, front.ways) == own)?;
        let map =
            front.map.as_ref().filter(|map| map.goal_from(from).is_some_and(|number| front.foes[number] == goal))?;
        Some(map.steps_from(from).find(|&pos| self.index.occupants.at(pos).is_none()))
    }
}
