//! The one legality check, shared by the interface, the bots and the enemies.

use crate::{
    ActorId, Command, Offer, Refusal, World,
    script::{Facts, Rule, Value, facts},
};
use delvers_content::{
    Name, Ref,
    defs::{ItemDef, Target},
};
use delvers_grid::{Direction, Pos};

/// A command that has passed the check, with everything in it resolved.
pub(crate) enum Action {
    Wait,
    Move(Pos),
    /// Walking into terrain that opens.
    Open(Pos),
    Attack(ActorId),
    /// Walking into an actor or a prop that responds to it.
    Interact(Pos),
    Use(Ref<ItemDef>, Option<Pos>),
    Equip(Ref<ItemDef>, Name),
    Unequip(Ref<ItemDef>),
    Drop(Ref<ItemDef>),
    /// The chosen option, and the text that the player typed.
    Choose(Name, String),
    Signal(Name),
}

impl World {
    /// Whether the hero may do this now. Asking changes nothing.
    pub fn check(&mut self, command: &Command) -> Result<(), Refusal> {
        self.query(|world| world.check_hero(command).map(|_| ()))
    }

    /// Every command that would be accepted now.
    pub fn legal_commands(&mut self) -> Vec<Command> {
        let mut commands = vec![Command::Wait];
        commands.extend(Direction::ALL.map(Command::Step));
        commands.extend(
            self.prompt().into_iter().flat_map(|prompt| self.options(prompt)).map(|offer| Command::Choose(offer.name)),
        );
        commands.extend(self.rules.signals().iter().cloned().map(Command::Signal));
        commands.extend(self.enemies_in_sight().into_iter().map(|enemy| Command::Attack(enemy.at)));
        let items: std::collections::BTreeSet<&Ref<ItemDef>> = self.hero().stacks().map(|stack| &stack.item).collect();
        for item in items {
            commands.extend([Command::Equip, Command::Unequip, Command::Drop].map(|command| command(item.clone())));
            let targets: Vec<Option<Pos>> = match self.content()[item].target {
                Target::None => vec![None],
                _ => self.cells_in_range(item).into_iter().map(Some).collect(),
            };
            commands.extend(targets.into_iter().map(|target| Command::Use(item.clone(), target)));
        }
        commands.retain(|command| self.check(command).is_ok());
        commands
    }

    pub(crate) fn check_hero(&mut self, command: &Command) -> Result<Action, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::RunOver);
        }
        if self.prompt().is_some() && !command.is_answer() {
            return Err(Refusal::PromptOpen);
        }
        self.check_for(ActorId::HERO, command)
    }

    pub(crate) fn check_for(&mut self, id: ActorId, command: &Command) -> Result<Action, Refusal> {
        let is_always_allowed = matches!(command, Command::Wait | Command::Signal(_)) || command.is_answer();
        if !is_always_allowed && !self.may_act(id) {
            return Err(Refusal::CannotAct);
        }
        let rules = self.rules.clone();
        let (content, actor) = (rules.content(), self.actor(id).ok_or(Refusal::CannotAct)?);
        let inventory = &actor.inventory;
        match command {
            Command::Wait => Ok(Action::Wait),
            Command::Step(direction) => self.check_step(id, actor.at.step(*direction)),
            Command::Attack(at) => self.check_attack(id, *at),
            Command::Choose(option) => self.check_choice(option, ""),
            Command::Answer(option, typed) => self.check_choice(option, typed),
            Command::Signal(name) if rules.signals().contains(name) => Ok(Action::Signal(name.clone())),
            Command::Signal(_) => Err(Refusal::NoSuchOption),
            Command::Use(item, _) | Command::Equip(item) | Command::Unequip(item) | Command::Drop(item)
                if actor.count(item) == 0 =>
            {
                Err(Refusal::NotCarried { item: item.clone() })
            }
            Command::Use(item, at) => self.check_use(id, item, *at),
            Command::Equip(item) => match inventory.slot_for(item, content) {
                None => Err(Refusal::CannotEquip { item: item.clone() }),
                Some(_) if !inventory.carries(item) => Err(Refusal::AlreadyEquipped { item: item.clone() }),
                Some(slot) => Ok(Action::Equip(item.clone(), slot.clone())),
            },
            Command::Unequip(item) if inventory.slot_of(item).is_none() => {
                Err(Refusal::NotEquipped { item: item.clone() })
            }
            Command::Unequip(item) if !inventory.can_stow(item, content) => Err(Refusal::BagFull),
            Command::Unequip(item) => Ok(Action::Unequip(item.clone())),
            Command::Drop(item) if content[item].bound => Err(Refusal::CannotDrop { item: item.clone() }),
            Command::Drop(item) => Ok(Action::Drop(item.clone())),
        }
    }

    pub(crate) fn check_attack_on(&mut self, id: ActorId, target: ActorId) -> Option<Action> {
        let at = self.actor(target).filter(|target| target.is_alive())?.at;
        self.check_for(id, &Command::Attack(at)).ok()
    }

    fn check_choice(&self, option: &str, typed: &str) -> Result<Action, Refusal> {
        let prompt = self.prompt().ok_or(Refusal::NoPrompt)?;
        let matches_name = |offer: &Offer<'_>| &*offer.name == option;
        let matches_item = |offer: &Offer<'_>| {
            offer.item().is_some_and(|item| item.id().bare() == option || offer.name.split(':').nth(1) == Some(option))
        };
        let offer = self.options(prompt).find(matches_name).or_else(|| self.options(prompt).find(matches_item));
        let offer = offer.ok_or(Refusal::NoSuchOption)?;
        if offer.is_enabled() { Ok(Action::Choose(offer.name, typed.into())) } else { Err(Refusal::OptionDisabled) }
    }

    pub(crate) fn may_act(&mut self, id: ActorId) -> bool {
        self.actor(id).is_some_and(|actor| actor.is_alive()) && self.rule(Rule::MayAct, id, true, Facts::none)
    }

    fn are_opposed(&self, one: ActorId, other: ActorId) -> bool {
        let side = |id| self.actor(id).map(|actor| actor.is_hostile(self.content()));
        side(one) != side(other)
    }

    fn check_step(&mut self, id: ActorId, to: Pos) -> Result<Action, Refusal> {
        match self.actor_at(to) {
            Some(other) if self.are_opposed(id, other.id) => self.check_attack(id, to),
            _ => match self.check_move(id, to) {
                Err(refusal @ (Refusal::Blocked | Refusal::Locked { .. })) if id == ActorId::HERO => {
                    self.check_interaction(to).map_err(|_| refusal)
                }
                checked => checked,
            },
        }
    }

    fn check_interaction(&mut self, at: Pos) -> Result<Action, Refusal> {
        let is_way_out = self.actor_at(at).is_none() && self.leads_away(at);
        let responds = is_way_out || !self.interactions(at).is_empty() || self.talk_at(at).is_some();
        if responds { Ok(Action::Interact(at)) } else { Err(Refusal::Blocked) }
    }

    pub(crate) fn check_move(&mut self, id: ActorId, to: Pos) -> Result<Action, Refusal> {
        if !self.can_enter(id, to) {
            return self.check_opening(id, to).map(|()| Action::Open(to));
        }
        let may_move = self.rule(Rule::MayMove, id, true, || facts([("to", to.into())]));
        if may_move { Ok(Action::Move(to)) } else { Err(Refusal::CannotMove) }
    }

    /// The living enemy of `id` on a cell. An enemy that `id` cannot see does not count, unless it is adjacent.
    fn enemy_at(&mut self, id: ActorId, at: Pos) -> Result<ActorId, Refusal> {
        let from = self.actor(id).ok_or(Refusal::CannotAct)?.at;
        if from.steps_to(at) > 1 && !self.sees(id, at) {
            return Err(Refusal::OutOfSight);
        }
        let enemy = self.actor_at(at).filter(|other| other.is_alive() && self.are_opposed(id, other.id));
        let is_from_afar = id == ActorId::HERO && from.steps_to(at) > 1;
        enemy.map(|enemy| enemy.id).filter(|&enemy| !is_from_afar || !self.is_hidden(enemy)).ok_or(Refusal::NoEnemy)
    }

    fn check_attack(&mut self, id: ActorId, at: Pos) -> Result<Action, Refusal> {
        let target = self.enemy_at(id, at)?;
        let distance = self.actor(id).map_or(0, |actor| actor.at.steps_to(at));
        let e = || facts([("target", target.into()), ("distance", i64::from(distance).into())]);
        if self.rule(Rule::Reaches, id, distance == 1, e) {
            Ok(Action::Attack(target))
        } else {
            Err(Refusal::OutOfRange)
        }
    }

    fn check_use(&mut self, id: ActorId, item: &Ref<ItemDef>, at: Option<Pos>) -> Result<Action, Refusal> {
        let rules = self.rules.clone();
        let (def, actor) = (&rules.content()[item], self.actor(id).ok_or(Refusal::CannotAct)?);
        if !rules.is_usable(item) {
            return Err(Refusal::CannotUse { item: item.clone() });
        }
        if def.slot.is_some() && actor.inventory.slot_of(item).is_none() {
            return Err(Refusal::NotEquipped { item: item.clone() });
        }
        let at = match (def.target, at) {
            (Target::None, _) => None,
            (_, None) => return Err(Refusal::NeedsTarget),
            (_, Some(at)) if actor.at.steps_to(at) > def.range.get() as u32 => return Err(Refusal::OutOfRange),
            (Target::Enemy, Some(at)) => self.enemy_at(id, at).map(|_| Some(at))?,
            // An opaque cell hides what is in it, but can itself be seen.
            (Target::Cell, Some(at)) if !(id == ActorId::HERO && self.is_visible(at) || self.sees(id, at)) => {
                return Err(Refusal::OutOfSight);
            }
            (Target::Cell, Some(at)) if !def.aims_at_walls && self.looks_like_wall(at) => {
                return Err(Refusal::Blocked);
            }
            (Target::Cell, Some(at)) => Some(at),
        };
        for attachment in rules.item(item) {
            let objection = self.ask_refusal(attachment, id, self.target_of(def, at));
            if let Some(text) = objection.map_err(|_| Refusal::ScriptFailed)? {
                return Err(Refusal::Objection { text });
            }
        }
        Ok(Action::Use(item.clone(), at))
    }

    /// The target that is passed to an item's script: `()`, a cell or an actor.
    pub(crate) fn target_of(&self, def: &ItemDef, at: Option<Pos>) -> Value {
        match (def.target, at) {
            (Target::Enemy, Some(at)) => self.actor_at(at).map_or(Value::NOTHING, |enemy| enemy.id.into()),
            (Target::Cell, Some(at)) => at.into(),
            _ => Value::NOTHING,
        }
    }
}
