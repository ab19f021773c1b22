//! Aiming, which items and abilities share: what is a valid target, and which cells a use touches.

use crate::{
    ActorId, Refusal, Usable, World,
    ground::Trigger,
    rules::Attachment,
    script::{Entry, Failed, Value},
};
use delvers_content::defs::{Aim, AimShape, Target};
use delvers_grid::{Pos, Rect};

/// A use of an item or an ability, with a valid target.
#[derive(Clone, Copy)]
pub(crate) struct Aiming {
    pub user: ActorId,
    /// `None` for something that takes no target.
    pub at: Option<Pos>,
    pub target: Target,
    pub shape: Option<AimShape>,
}

impl World {
    /// The cells in range that the hero sees, without walls unless those can be aimed at.
    pub fn cells_in_range(&self, usable: &Usable) -> Vec<Pos> {
        let (from, Aim { range, aims_at_walls, .. }) = (self.hero().at, usable.aim(self.content()));
        let within = Rect::around(from, range as i32).cells().filter(|&pos| self.steps(pos, from) <= range);
        within.filter(|&pos| self.is_visible(pos) && (aims_at_walls || !self.looks_like_wall(pos))).collect()
    }

    /// The cells that the player can tell a use on `at` would affect. Empty if the use would be refused.
    pub fn cells_touched(&mut self, usable: &Usable, at: Pos) -> Vec<Pos> {
        self.query(|world| {
            let Ok(action) = world.check_hero(&usable.command(Some(at))) else { return Vec::new() };
            match world.scripts_of_action(&action).filter(|_| world.is_understood(usable)) {
                Some((scripts, aiming)) => world.cells_under(&scripts, aiming),
                None => vec![at],
            }
        })
    }

    /// Whether the player knows what using something does.
    pub fn is_understood(&self, usable: &Usable) -> bool {
        !matches!(usable, Usable::Item(key) if !self.is_identified(&key.def))
    }

    pub(super) fn check_aim(&mut self, user: ActorId, aim: Aim<'_>, at: Option<Pos>) -> Result<Aiming, Refusal> {
        let aiming = |at| Aiming { user, at, target: aim.target, shape: aim.shape };
        let from = self.actor(user).map(|actor| self.body_of(actor)).ok_or(Refusal::CannotAct)?;
        let at = match (aim.target, at) {
            (Target::None, _) => return Ok(aiming(None)),
            (_, at) => at.ok_or(Refusal::NeedsTarget)?,
        };
        let aimed = self.actor_at(at).filter(|_| aim.target != Target::Cell).map_or(at.into(), |it| self.body_of(it));
        if self.steps(from, aimed) > aim.range {
            return Err(Refusal::OutOfRange);
        }
        match aim.target {
            Target::Enemy => _ = self.enemy_at(user, at)?,
            // An opaque cell hides what is in it, but can itself be seen.
            _ if !(user == ActorId::HERO && self.is_visible(at) || self.sees(user, aimed)) => {
                return Err(Refusal::OutOfSight);
            }
            Target::Ally if !self.actor_at(at).is_some_and(|it| it.is_alive() && self.are_allies(user, it.id)) => {
                return Err(Refusal::NoAlly);
            }
            Target::Cell if !aim.aims_at_walls && self.looks_like_wall(at) => return Err(Refusal::Blocked),
            _ => {}
        }
        Ok(aiming(Some(at)))
    }

    /// Asks each script's `refusal`.
    pub(super) fn check_objections(&mut self, scripts: &[Attachment], aiming: Aiming) -> Result<(), Refusal> {
        self.while_aiming(aiming, |world, target| {
            scripts.iter().try_for_each(|script| match world.ask_refusal(script, aiming.user, target.clone()) {
                Ok(objection) => objection.map_or(Ok(()), |text| Err(Refusal::Objection { text })),
                Err(Failed) => Err(Refusal::ScriptFailed),
            })
        })
    }

    /// Sets off the reactions to the kind of damage that something `strikes` the ground with.
    pub(super) fn strike_ground(&mut self, scripts: &[Attachment], aim: Aim<'_>, aiming: Aiming) {
        if let Some(kind) = aim.strikes.cloned() {
            let cells = self.cells_under(scripts, aiming);
            self.set_off(Trigger::Damage { kind, source: Some(aiming.user) }, &cells);
        }
    }

    pub(super) fn activate(&mut self, scripts: &[Attachment], aiming: Aiming) -> Result<(), Failed> {
        self.while_aiming(aiming, |world, target| {
            scripts.iter().try_for_each(|it| world.call(it, Entry::Activate, [aiming.user.into(), target.clone()]))
        })
    }

    /// The cells that a script's `touches` names, or else those of the shape.
    pub(super) fn cells_under(&mut self, scripts: &[Attachment], aiming: Aiming) -> Vec<Pos> {
        let asked = self.while_aiming(aiming, |world, target| {
            scripts.iter().find_map(|script| world.ask_touches(script, aiming.user, target.clone()))
        });
        asked.unwrap_or_else(|| self.cells_of_shape(aiming))
    }

    /// Runs `work` with the value that scripts get as their `target`, while `aimed_cells` can be asked.
    fn while_aiming<T>(&mut self, aiming: Aiming, work: impl FnOnce(&mut Self, Value) -> T) -> T {
        let target = match (aiming.target, aiming.at) {
            (Target::Cell, Some(at)) => at.into(),
            (_, at) => at.and_then(|at| self.actor_at(at)).map(|actor| actor.id).into(),
        };
        let outer = self.dispatch.aiming.replace(aiming);
        let result = work(self, target);
        self.dispatch.aiming = outer;
        result
    }

    pub(crate) fn cells_of_shape(&self, Aiming { user, at, shape, .. }: Aiming) -> Vec<Pos> {
        let Some(body) = self.actor(user).map(|user| self.body_of(user)) else { return Vec::new() };
        let centre = at.map_or(body, Rect::from);
        let (from, toward) = body.nearest_cells(centre);
        let around = |centre: Rect, extent: i32, is_in: &dyn Fn(Pos) -> bool| {
            self.square(centre, extent).into_iter().filter(|&pos| is_in(pos)).collect()
        };
        match shape {
            None => self.square(centre, 0),
            Some(AimShape::Square(extent)) => self.square(centre, extent.get()),
            Some(AimShape::Diamond(extent)) => {
                around(centre, extent.get(), &|pos| centre.steps_to(pos.into()) <= extent.get() as u32)
            }
            Some(AimShape::Cross(extent)) => {
                let arms =
                    centre.neighbours().flat_map(|next| self.ray(centre.nearest_to(next), next, extent.get() as usize));
                arms.chain(self.square(centre, 0)).collect()
            }
            Some(AimShape::Line(extent)) => self.ray(from, toward, extent.get() as usize).collect(),
            Some(AimShape::Cone(extent)) => {
                let (dx, dy) = self.compass().toward(from, toward).delta();
                around(from.into(), extent.get(), &|pos| {
                    let (x, y) = (pos.x - from.x, pos.y - from.y);
                    (x * dy - y * dx).abs() < x * dx + y * dy && !body.contains(pos)
                })
            }
        }
    }
}
