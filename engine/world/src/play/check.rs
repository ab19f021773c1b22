//! The one legality check, shared by the interface, the bots and the enemies.

use super::aim::Aiming;
use crate::{
    ActorId, Command, Offer, Refusal, Stack, Usable, World,
    rules::Attachment,
    script::{Facts, Rule, facts},
    state::StackId,
};
use delvers_content::{
    Name, Ref,
    defs::{AbilityDef, ItemKey, Target},
};
use delvers_grid::Pos;

/// A command that has passed the check, with everything in it resolved.
pub(crate) enum Action {
    Wait,
    Move(Pos),
    /// Walking into terrain that opens.
    Open(Pos),
    Attack(ActorId),
    /// Walking into an actor or a prop that responds to it.
    Interact(Pos),
    /// The hero steps onto a cell, and the actor that was there goes to the second one.
    Swap(Pos, ActorId, Pos),
    /// The hero passes a large actor that has nowhere to go, and comes out on this cell.
    SqueezePast(Pos),
    Use(StackId, Aiming),
    Invoke(Ref<AbilityDef>, Aiming),
    Equip(StackId, Name),
    Unequip(Name),
    Drop(StackId),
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
        commands.extend(self.compass().directions().iter().copied().map(Command::Step));
        commands.extend(
            self.prompt().into_iter().flat_map(|prompt| self.options(prompt)).map(|offer| Command::Choose(offer.name)),
        );
        commands.extend(self.rules.signals().iter().cloned().map(Command::Signal));
        commands.extend(self.enemy_cells().into_iter().map(Command::Attack));
        let hero = self.hero();
        let keys: std::collections::BTreeSet<ItemKey> = hero.stacks().map(|stack| hero.short_key_of(stack)).collect();
        let abilities = hero.abilities(self.content()).into_iter().cloned().map(Usable::Ability);
        for usable in keys.into_iter().map(Usable::Item).chain(abilities) {
            if let Usable::Item(key) = &usable {
                commands.extend([Command::Equip, Command::Unequip, Command::Drop].map(|command| command(key.clone())));
            }
            let targets: Vec<Option<Pos>> = match usable.aim(self.content()).target {
                Target::None => vec![None],
                _ => self.cells_in_range(&usable).into_iter().map(Some).collect(),
            };
            commands.extend(targets.into_iter().map(|target| usable.command(target)));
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
        let from = self.actor(id).ok_or(Refusal::CannotAct)?.at;
        match command {
            Command::Wait => Ok(Action::Wait),
            Command::Step(direction) if !self.compass().has(*direction) => Err(Refusal::Blocked),
            Command::Step(direction) => self.check_step(id, from.step(*direction)),
            Command::Attack(at) => self.check_attack(id, *at),
            Command::Choose(option) => self.check_choice(option, ""),
            Command::Answer(option, typed) => self.check_choice(option, typed),
            Command::Signal(name) if self.rules.signals().contains(name) => Ok(Action::Signal(name.clone())),
            Command::Signal(_) => Err(Refusal::NoSuchOption),
            Command::Invoke(ability, at) => {
                self.check_invocation(id, ability, *at).map(|aiming| Action::Invoke(ability.clone(), aiming))
            }
            Command::Use(key, at) => self.check_use(id, key, *at),
            Command::Equip(key) | Command::Unequip(key) | Command::Drop(key) => self.check_handling(id, key, command),
        }
    }

    /// Of the stacks that a key may mean, the first that is preferred, or else the first of all.
    fn stack_for<'a>(
        &'a self,
        id: ActorId,
        key: &'a ItemKey,
        is_preferred: impl Fn(&Stack, bool) -> bool,
    ) -> Result<&'a Stack, Refusal> {
        let inventory = &self.actor(id).ok_or(Refusal::CannotAct)?.inventory;
        let stacks = inventory.named_by(key).min_by_key(|it| !is_preferred(it, inventory.slot_of(it.id).is_some()));
        stacks.ok_or_else(|| Refusal::NotCarried { item: self.label_of(&key.def.clone().into()) })
    }

    /// Checks equipping, unequipping or dropping.
    fn check_handling(&self, id: ActorId, key: &ItemKey, command: &Command) -> Result<Action, Refusal> {
        let stack = self.stack_for(id, key, |_, is_worn| is_worn == matches!(command, Command::Unequip(_)))?;
        let (content, inventory) = (self.content(), &self.actor(id).ok_or(Refusal::CannotAct)?.inventory);
        let (item, worn_in) = (self.label_of(&stack.item), inventory.slot_of(stack.id));
        match (command, worn_in) {
            (Command::Equip(_), _) => match inventory.slot_for(&stack.item, content) {
                None => Err(Refusal::CannotEquip { item }),
                Some(_) if worn_in.is_some() => Err(Refusal::AlreadyEquipped { item }),
                Some(slot) => Ok(Action::Equip(stack.id, slot.clone())),
            },
            (Command::Unequip(_), None) => Err(Refusal::NotEquipped { item }),
            (Command::Unequip(_), _) if !inventory.can_stow(&stack.item, content) => Err(Refusal::BagFull),
            (Command::Unequip(_), Some(slot)) => Ok(Action::Unequip(slot.clone())),
            _ if content[&stack.item].bound => Err(Refusal::CannotDrop { item }),
            _ => Ok(Action::Drop(stack.id)),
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
            offer
                .item()
                .is_some_and(|item| item.def.id().bare() == option || offer.name.split(':').nth(1) == Some(option))
        };
        let offer = self.options(prompt).find(matches_name).or_else(|| self.options(prompt).find(matches_item));
        let offer = offer.ok_or(Refusal::NoSuchOption)?;
        if offer.is_enabled() { Ok(Action::Choose(offer.name, typed.into())) } else { Err(Refusal::OptionDisabled) }
    }

    pub(crate) fn may_act(&mut self, id: ActorId) -> bool {
        self.actor(id).is_some_and(|actor| actor.is_alive()) && self.rule(Rule::MayAct, id, true, Facts::none)
    }

    fn check_step(&mut self, id: ActorId, to: Pos) -> Result<Action, Refusal> {
        match self.actor_at(to) {
            Some(other) if self.are_foes(id, other.id) => self.check_attack(id, to),
            Some(other) if id == ActorId::HERO && self.makes_way(other) => self.check_swap(other.id, to),
            _ => match self.check_move(id, to) {
                Err(refusal @ (Refusal::Blocked | Refusal::Locked { .. })) if id == ActorId::HERO => {
                    self.check_interaction(to).map_err(|_| refusal)
                }
                checked => checked,
            },
        }
    }

    fn check_swap(&mut self, other: ActorId, to: Pos) -> Result<Action, Refusal> {
        let is_possible = self.admits(to, self.ways_of(ActorId::HERO)) && self.may_be_moved(other);
        let (to, action) = match self.place_after_swap(other, to).filter(|_| is_possible) {
            Some(place) => (to, Action::Swap(to, other, place)),
            None => self
                .cell_beyond(other, to)
                .map(|beyond| (beyond, Action::SqueezePast(beyond)))
                .ok_or(Refusal::Blocked)?,
        };
        self.check_may_move(ActorId::HERO, to).map(|()| action)
    }

    fn check_may_move(&mut self, id: ActorId, to: Pos) -> Result<(), Refusal> {
        self.rule(Rule::MayMove, id, true, || facts([("to", to.into())])).then_some(()).ok_or(Refusal::CannotMove)
    }

    fn check_interaction(&mut self, at: Pos) -> Result<Action, Refusal> {
        let is_way_out = self.actor_at(at).is_none() && self.leads_away(at);
        let responds = is_way_out || !self.interactions(at).is_empty() || self.talk_at(at).is_some();
        if responds { Ok(Action::Interact(at)) } else { Err(Refusal::Blocked) }
    }

    pub(crate) fn check_move(&mut self, id: ActorId, to: Pos) -> Result<Action, Refusal> {
        if !self.can_enter(id, to) {
            return self.check_opening(id, to).map(Action::Open);
        }
        self.check_may_move(id, to).map(|()| Action::Move(to))
    }

    /// The living enemy of `id` on a cell. An enemy that `id` cannot see does not count, unless it is adjacent.
    pub(super) fn enemy_at(&mut self, id: ActorId, at: Pos) -> Result<ActorId, Refusal> {
        let from = self.actor(id).map(|actor| self.body_of(actor)).ok_or(Refusal::CannotAct)?;
        let place = self.actor_at(at).map_or(at.into(), |other| self.body_of(other));
        let is_distant = self.steps(from, place) > 1;
        if is_distant && !self.sees(id, place) {
            return Err(Refusal::OutOfSight);
        }
        let enemy = self.actor_at(at).filter(|other| other.is_alive() && self.are_foes(id, other.id));
        let is_from_afar = id == ActorId::HERO && is_distant;
        enemy.map(|enemy| enemy.id).filter(|&enemy| !is_from_afar || !self.is_hidden(enemy)).ok_or(Refusal::NoEnemy)
    }

    fn check_attack(&mut self, id: ActorId, at: Pos) -> Result<Action, Refusal> {
        let target = self.enemy_at(id, at)?;
        let distance = self.steps_between(id, target);
        let e = || facts([("target", target.into()), ("distance", i64::from(distance).into())]);
        self.rule(Rule::Reaches, id, distance == 1, e).then_some(Action::Attack(target)).ok_or(Refusal::OutOfRange)
    }

    /// The steps between the nearest cells of two actors.
    pub fn steps_between(&self, one: ActorId, other: ActorId) -> u32 {
        self.actor(one)
            .zip(self.actor(other))
            .map_or(0, |(one, other)| self.steps(self.body_of(one), self.body_of(other)))
    }

    fn check_use(&mut self, id: ActorId, key: &ItemKey, at: Option<Pos>) -> Result<Action, Refusal> {
        let rules = self.rules.clone();
        let (content, def) = (rules.content(), &rules.content()[&key.def]);
        let is_ready = |it: &Stack, is_worn| is_worn == def.slot.is_some() && it.item.charges(content) != Some(0);
        let stack = self.stack_for(id, key, is_ready)?;
        let is_worn = self.actor(id).is_some_and(|actor| actor.inventory.slot_of(stack.id).is_some());
        let (item, is_identified) =
            (|| self.label_of(&stack.item), id != ActorId::HERO || self.is_identified(&key.def));
        // An unknown item can always be tried, since a refusal would give it away.
        match () {
            () if is_identified && !rules.is_usable(&stack.item) => return Err(Refusal::CannotUse { item: item() }),
            () if def.slot.is_some() && !is_worn => return Err(Refusal::NotEquipped { item: item() }),
            () if stack.item.charges(content) == Some(0) => return Err(Refusal::NoCharges { item: item() }),
            () => {}
        }
        let (stack, scripts) = (stack.id, rules.scripts_of_stack(id, stack));
        let aiming = self.check_aim(id, def.aim(), at)?;
        if is_identified {
            self.check_objections(&scripts, aiming)?;
        }
        Ok(Action::Use(stack, aiming))
    }

    /// The scripts that using an item or an ability would run, and its aim.
    pub(super) fn scripts_of_action(&self, action: &Action) -> Option<(Vec<Attachment>, Aiming)> {
        match action {
            Action::Invoke(ability, aiming) => Some((self.rules.ability(ability).to_vec(), *aiming)),
            Action::Use(stack, aiming) => {
                let stack = self.actor(aiming.user)?.inventory.stack(*stack)?;
                Some((self.rules.scripts_of_stack(aiming.user, stack), *aiming))
            }
            _ => None,
        }
    }
}
