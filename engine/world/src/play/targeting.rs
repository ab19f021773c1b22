//! Choosing whom an actor fights: the foe that is nearest on foot.
//!
//! In a small fight each actor searches for itself. In a crowd it does so only nearby, and otherwise each side shares one
//! search for the whole round.

use crate::{ActorId, World, rules::Ways, script::charge};
use delvers_content::Side;
use delvers_grid::{NearbySearch, NearestMap, Pos, Rect, cheapest_path};
use smallvec::SmallVec;
use std::sync::Arc;

/// With more awake actors than this, searches are shared or cut short.
const CROWD_SIZE: usize = 64;
/// How many cells an actor in a crowd searches by itself.
const NEARBY_CELLS: usize = 2_000;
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
    search: Option<NearbySearch>,
    /// What the last search from one actor found, for the step that usually follows.
    last_way: Option<Way>,
}

#[derive(Clone, Copy)]
struct Way {
    from: Pos,
    foe: ActorId,
    step: Pos,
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
    pub(crate) fn is_crowded(&self) -> bool {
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
            let is_in_reach = || world.steps(it.body, world.hero().at) <= LEASH || world.steps(it.body, body) == 1;
            it.id != id
                && world.content().are_foes(side, it.side)
                && (!is_follower || is_in_reach())
                && (id != ActorId::HERO || world.actor(it.id).is_some_and(|foe| world.shows(foe)))
        });
        foes.sort_by_cached_key(|foe| self.steps(foe.body, body));
        match foes[..] {
            [] => None,
            [only] => Some(only.id),
            _ => self.weakest(foes.iter().filter(|foe| self.steps(foe.body, body) == 1).map(|foe| foe.id)).or_else(
                || {
                    self.charge_for_search();
                    let costs = self.costs_for(self.ways_of(id).into());
                    let foe_at = |pos| self.index.occupants.at(pos).filter(|id| foes.iter().any(|foe| foe.id == *id));
                    let cost_of = |pos| if foe_at(pos).is_some() { 1 } else { costs.at(pos) };
                    let path = cheapest_path(self.compass(), body.corner(), costs.size(), cost_of, |pos| {
                        foe_at(pos).is_some()
                    });
                    path.and_then(|path| foe_at(*path.last()?)).or(Some(foes[0].id))
                },
            ),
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

    fn is_fair_game(&self, id: ActorId, side: Side, other: ActorId) -> bool {
        let active = self.actor(other).filter(|it| it.is_alive() && (it.awake || other == ActorId::HERO));
        other != id && active.is_some_and(|it| self.content().are_foes(side, it.side(self.content())))
    }

    fn target_in_crowd(&mut self, id: ActorId, side: Side, body: Rect) -> Option<ActorId> {
        let is_foe = |world: &mut Self, other| world.is_fair_game(id, side, other) && world.is_noticed(other);
        let occupant = |pos| self.index.occupants.at(pos);
        let mut beside: SmallVec<[ActorId; 4]> = match body.w {
            1 => self.compass().neighbours(body.corner()).filter_map(occupant).collect(),
            _ => self.compass().around(body).filter_map(occupant).collect(),
        };
        beside.retain(|other| is_foe(self, *other));
        match beside[..] {
            [] => {}
            [only] => return Some(only),
            _ => return self.weakest(beside.into_iter()),
        }
        if let Some(foe) = (body.w == 1).then(|| self.foe_nearby(id, side, body.corner())).flatten() {
            return Some(foe);
        }
        let front = self.front_of(side, self.ways_of(id));
        let Some(map) = &front.map else { return front.foes.iter().copied().find(|&foe| is_foe(self, foe)) };
        let nearest = map.goal_from(body.corner()).map(|number| front.foes[number]);
        nearest.into_iter().chain([ActorId::HERO]).find(|&foe| is_foe(self, foe))
    }

    /// Searches from one actor. In a melee that is far cheaper than a search of the whole level. Once such searches have
    /// cost as much as that would, or the side has its shared search, they stop for the round.
    fn foe_nearby(&mut self, id: ActorId, side: Side, from: Pos) -> Option<ActorId> {
        if self.dispatch.crowd.fronts.iter().any(|front| front.side == side) {
            return None;
        }
        let costs = self.costs_for(self.ways_of(id).into());
        let mut search =
            self.dispatch.crowd.search.take().unwrap_or_else(|| NearbySearch::new(self.compass(), costs.size()));
        let patience = (2 * costs.size().w * costs.size().h) as usize;
        let is_goal = |pos| self.index.occupants.at(pos).is_some_and(|other| self.is_fair_game(id, side, other));
        let cost_of = |pos| if self.index.occupants.at(pos).is_some() { 0 } else { costs.at(pos) };
        let found = search.find(from, patience.saturating_sub(search.effort).min(NEARBY_CELLS), cost_of, is_goal);
        self.dispatch.crowd.search = Some(search);
        let (goal, step) = found?;
        let foe = self.index.occupants.at(goal).filter(|&foe| self.is_noticed(foe))?;
        self.dispatch.crowd.last_way = Some(Way { from, foe, step });
        Some(foe)
    }

    fn front_of(&mut self, side: Side, ways: Ways) -> Arc<Front> {
        if let Some(front) = self.dispatch.crowd.fronts.iter().find(|it| (it.side, it.ways) == (side, ways)) {
            return front.clone();
        }
        let all = self.dispatch.crowd.candidates.take().unwrap_or_else(|| self.candidates(|_, _| true));
        let foes: Vec<&Candidate> = all.iter().filter(|it| self.content().are_foes(side, it.side)).collect();
        let map = (foes.len() > 1)
            .then(|| NearestMap::of(self.compass(), foes.iter().map(|it| it.body), &self.costs_for(ways.into())));
        let front = Arc::new(Front { side, ways, foes: foes.into_iter().map(|it| it.id).collect(), map });
        self.dispatch.crowd.candidates = Some(all);
        self.dispatch.crowd.fronts.push(front.clone());
        front
    }

    /// If a crowd's search leads from `from` to the actor on `goal`, returns the free step along it, if any.
    pub(super) fn step_with_crowd(&self, id: ActorId, from: Pos, goal: Pos) -> Option<Option<Pos>> {
        let leads_there = |way: &Way| way.from == from && self.index.occupants.at(goal) == Some(way.foe);
        if let Some(way) =
            self.dispatch.crowd.last_way.filter(leads_there).filter(|it| self.index.occupants.at(it.step).is_none())
        {
            return Some(Some(way.step));
        }
        let mut fronts = self.dispatch.crowd.fronts.iter().filter(|front| front.map.is_some()).peekable();
        fronts.peek()?;
        let (own, goal) = ((self.actor(id)?.side(self.content()), self.ways_of(id)), self.index.occupants.at(goal)?);
        let front = fronts.find(|front| (front.side, front.ways) == own)?;
        let map =
            front.map.as_ref().filter(|map| map.goal_from(from).is_some_and(|number| front.foes[number] == goal))?;
        Some(map.steps_from(from).find(|&pos| self.index.occupants.at(pos).is_none()))
    }
}
