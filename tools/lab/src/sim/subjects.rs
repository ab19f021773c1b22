//! What a study of worth can weigh, and how a run with each thing differs from a run without it.

use super::{setup::Setup, study::Study};
use delvers_content::{
    Content, Id, Ref,
    defs::{AbilityDef, ActorDef, AffixDef, Definition, ItemDef, Kind},
};
use indexmap::IndexSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subjects {
    Items,
    Affixes,
    Abilities,
    Actors,
    Options,
}

/// One thing to weigh.
pub(super) struct Trial {
    pub id: String,
    /// The name that players see.
    pub name: String,
    pub before: Setup,
    pub after: Setup,
}

fn changed(setup: &Setup, change: impl FnOnce(&mut Setup)) -> Setup {
    let mut setup = setup.clone();
    change(&mut setup);
    setup
}

/// The definitions of one kind that are among `keys`, in load order.
fn among<'a, T: Definition + 'a>(
    keys: &'a IndexSet<(Kind, Id)>,
    content: &'a Content,
) -> impl Iterator<Item = (&'a Ref<T>, &'a T)> {
    let all = content.all::<T>().iter().map(|(id, def)| (id, &**def));
    all.filter(|(id, _)| keys.contains(&(T::KIND, id.id().clone())))
}

/// What the runs met, and what the YAML of the levels that they reached can bring into play.
fn findable(study: &Study) -> IndexSet<(Kind, Id)> {
    let (content, levels) = (study.rules.content(), study.summary.levels.iter().filter(|it| it.1.arrived > 0));
    let levels = levels.map(|(id, _)| (Kind::Levels, Id::from(id.as_str())));
    // What the hero starts with is not found.
    let met = study.tally.met.iter().filter(|(kind, id)| *kind != Kind::Actors || id != content.game().hero.id());
    content.mentioned_from(levels.chain(met.cloned()))
}

/// Whether the ability belongs to creatures only, so that its script may not suit the hero.
fn is_for_creatures(id: &Ref<AbilityDef>, content: &Content) -> bool {
    let has_it =
        |actor: &ActorDef| actor.abilities.contains(id) || actor.phases.values().any(|it| it.abilities.contains(id));
    content.all::<ActorDef>().values().any(|actor| has_it(actor))
        && !has_it(&content[&content.game().hero])
        && !content.all::<ItemDef>().values().any(|item| item.abilities.contains(id))
        && !content.all::<AffixDef>().values().any(|affix| affix.abilities.contains(id))
}

impl Subjects {
    pub const ALL: [Self; 5] = [Self::Items, Self::Affixes, Self::Abilities, Self::Actors, Self::Options];

    pub fn name(self) -> &'static str {
        ["items", "affixes", "abilities", "actors", "options"][self as usize]
    }

    /// What the change in wins is the change of.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Items => "starting with each item that these levels can hold",
            Self::Affixes => "starting with each affix that these levels can hold",
            Self::Abilities => "having each ability",
            Self::Actors => "taking each enemy away",
            Self::Options => "always taking each option, against never taking it",
        }
    }

    /// Lists the things to weigh, going by a study of the game as it is.
    pub(super) fn trials(self, study: &Study) -> Vec<Trial> {
        let (content, usual, found) = (study.rules.content(), &study.setup, findable(study));
        let hero = &content[&content.game().hero];
        let trial = |id: &dyn ToString, name: &str, before, after| Trial {
            id: id.to_string(),
            name: name.into(),
            before,
            after,
        };
        match self {
            Self::Items => (among::<ItemDef>(&found, content).filter(|(id, _)| !usual.bot.banned_items.contains(id)))
                .map(|(id, def)| trial(id, &def.name, usual.clone(), changed(usual, |it| it.gifts.push(id.clone()))))
                .collect(),
            Self::Affixes => among::<AffixDef>(&found, content)
                .filter_map(|(id, def)| {
                    // A hero with nothing that the affix fits gets such an item on both sides.
                    let mut own = hero.equip.iter().chain(&usual.gifts);
                    let mut others =
                        among::<ItemDef>(&found, content).map(|it| it.0).chain(content.all::<ItemDef>().keys());
                    let fits = |item: &&Ref<ItemDef>| def.fits(&content[*item]);
                    let carrier = if own.any(|it| fits(&it)) { None } else { Some(others.find(fits)?.clone()) };
                    let before = changed(usual, |it| it.gifts.extend(carrier));
                    let after = changed(&before, |it| it.affix = Some(id.clone()));
                    Some(trial(id, &def.title(), before, after))
                })
                .collect(),
            Self::Abilities => (content.all::<AbilityDef>().iter().filter(|(id, _)| !is_for_creatures(id, content)))
                .map(|(id, def)| {
                    let before = changed(usual, |it| it.bot.banned_abilities.push(id.clone()));
                    trial(id, &def.name, before, changed(usual, |it| it.ability = Some(id.clone())))
                })
                .collect(),
            Self::Actors => (content.all::<ActorDef>().iter())
                .filter(|(id, def)| content.is_hostile_kind(def) && **id != content.game().hero)
                .filter(|(id, _)| study.tally.met.contains(&(Kind::Actors, id.id().clone())))
                .map(|(id, def)| trial(id, &def.name, usual.clone(), changed(usual, |it| it.absent = Some(id.clone()))))
                .collect(),
            Self::Options => (study.tally.offered.iter())
                .filter(|choice| content[&choice.prompt].cancel.as_ref() != Some(&choice.option))
                .filter(|choice| study.tally.offered.iter().filter(|other| other.prompt == choice.prompt).count() > 1)
                .map(|choice| {
                    let before = changed(usual, |it| it.bot.never.push(choice.clone()));
                    let after = changed(usual, |it| it.bot.always.insert(0, choice.clone()));
                    trial(choice, &content[&choice.prompt].options[&choice.option].label, before, after)
                })
                .collect(),
        }
    }
}
