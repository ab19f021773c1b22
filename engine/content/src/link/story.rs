//! Checks on quests, on dialogue, and on the props that lead from level to level.

use super::{Linker, newly_read};
use crate::{
    Id, Name, Ref, RuleUse,
    defs::{Definition, Definitions, Facts, Flag, LevelDef, ObjectiveDef, PropDef, QuestDef, Talk},
    id::{ID_RULE, is_valid_id},
    nearest, suggest,
};

impl Linker<'_> {
    pub(super) fn link_story(&mut self, all: &mut Definitions) {
        // Move unconditional prompts last, so that a conditional one that a patch appends can still open.
        let talks = newly_read(&mut all.actors).map(|(_, it)| &mut it.talk);
        let talks = talks.chain(newly_read(&mut all.props).map(|(_, it)| &mut it.talk));
        talks.for_each(|talk| talk.sort_by_key(|_, condition| condition.always_holds()));
        self.check_story(all);
    }

    pub(super) fn check_prompts(&mut self, all: &Definitions) {
        for (id, prompt) in &all.prompts {
            if prompt.options.is_empty() {
                self.error(
                    self.place(id, &["options"]),
                    "a prompt needs an option",
                    "add one, as in `ok: { label: OK }`",
                );
            }
            for (field, option) in [("cancel", &prompt.cancel), ("focus", &prompt.focus)] {
                if let Some(option) = option.as_ref().filter(|option| !prompt.options.contains_key(*option)) {
                    let help = suggest(option, prompt.options.keys().map(|name| &**name));
                    self.error(self.place(id, &[field]), format!("the prompt has no option `{option}`"), help);
                }
            }
            for name in prompt.options.keys().filter(|name| !is_valid_id(name)) {
                self.error(self.place(id, &["options", name]), format!("`{name}` cannot name an option"), ID_RULE);
            }
        }
    }

    fn check_story(&mut self, all: &Definitions) {
        let options = all.prompts.values().flat_map(|prompt| prompt.options.values().chain(&prompt.listing));
        let flags: Vec<&Id> = options.flat_map(|option| &option.set).map(|flag| &flag.0).collect();
        for (id, quest) in &all.quests {
            self.check_quest(id, quest);
        }
        for (id, actor) in all.actors.iter().filter(|(_, actor)| !actor.talk.is_empty()) {
            let is_hostile = actor.hostile && actor.faction.is_none();
            let problem = is_hostile.then_some(("walking into a hostile actor attacks it", "add `hostile: false`"));
            self.check_talk(id, &actor.talk, problem, &flags);
        }
        for (id, prop) in &all.props {
            let problem = (!prop.solid).then_some(("only a solid prop can be walked into", "add `solid: true`"));
            self.check_talk(id, &prop.talk, problem, &flags);
            self.check_arrival(id, prop, all);
        }
        for (id, prompt) in &all.prompts {
            let options = prompt.options.iter().map(|(name, option)| (vec!["options", name], option));
            for (path, option) in options.chain(prompt.listing.iter().map(|listing| (vec!["listing"], listing))) {
                self.check_facts(id, &path, [&option.when, &option.unless], &flags);
            }
        }
    }

    fn check_arrival(&mut self, id: &Ref<PropDef>, prop: &PropDef, all: &Definitions) {
        let Some(landmark) = &prop.arrives_at else { return };
        let place = self.place(id, &["arrives_at"]);
        let Some(level) = &prop.leads_to else {
            return self.error(place, "this prop leads nowhere", "add `leads_to:` and a level");
        };
        let lacks =
            |def: &LevelDef| def.map.is_some() && def.legend.values().all(|it| it.prop.as_ref() != Some(landmark));
        if all.levels.get(level).is_some_and(|def| lacks(def)) && !self.is_in_a_script(landmark.id().bare()) {
            self.warn(place, format!("`{level}` has no `{landmark}` to arrive beside"), "draw one on its map");
        }
    }

    fn check_quest(&mut self, id: &Ref<QuestDef>, quest: &QuestDef) {
        if quest.objectives.values().all(|objective| objective.optional) {
            let help = "add one, as in `find: { text: Find the key }`";
            self.error(self.place(id, &["objectives"]), "a quest needs an objective that is not optional", help);
        }
        for (name, objective) in &quest.objectives {
            if !is_valid_id(name) {
                self.error(
                    self.place(id, &["objectives", name]),
                    format!("`{name}` cannot name an objective"),
                    ID_RULE,
                );
            }
            let Some(after) = &objective.after else { continue };
            let place = self.place(id, &["objectives", name, "after"]);
            let earlier = |it: &&ObjectiveDef| quest.objectives.get(it.after.as_ref()?);
            if !quest.objectives.contains_key(after) {
                let help = suggest(after, quest.objectives.keys().map(|name| &**name));
                self.error(place, format!("the quest has no objective `{after}`"), help);
            } else if std::iter::successors(Some(objective), earlier).nth(quest.objectives.len()).is_some() {
                self.error(place, "these objectives wait for each other in a cycle", "remove one `after`");
            }
        }
    }

    fn check_talk<T: Definition>(&mut self, id: &Ref<T>, talk: &Talk, problem: Option<(&str, &str)>, flags: &[&Id]) {
        if let Some((cause, help)) = problem.filter(|_| !talk.is_empty()) {
            self.error(
                self.culprit(id, &[&["talk"], &["hostile"], &["solid"]]),
                format!("this `talk` would never be heard: {cause}"),
                help,
            );
        }
        for (prompt, condition) in talk {
            self.check_facts(id, &["talk", prompt.as_str()], [&condition.when, &condition.unless], flags);
        }
    }

    /// Collects a condition's rules, and warns about misspelt flags. `flags` lists every flag that an option sets.
    fn check_facts<T: Definition>(&mut self, id: &Ref<T>, path: &[&str], when_and_unless: [&Facts; 2], flags: &[&Id]) {
        for (field, facts) in ["when", "unless"].into_iter().zip(when_and_unless) {
            let place = self.place(id, &[path, &[field, "rule"]].concat());
            let asked = |name: &Name| RuleUse { name: name.clone(), place: place.clone(), allows_unit: false };
            self.rule_uses.extend(facts.rule.iter().map(asked));
            for Flag(flag) in facts.flag.iter().filter(|flag| !flags.contains(&&flag.0)) {
                // A script may build a flag's name at run time, so report only one that looks like a typo.
                let meant = nearest(flag.bare(), flags.iter().map(|it| it.bare())).filter(|it| *it != flag.bare());
                if let Some(meant) = meant.filter(|_| !self.is_in_a_script(flag.bare())) {
                    let place = self.place(id, &[path, &[field, "flag"]].concat());
                    self.warn(
                        place,
                        format!("nothing sets the flag `{}`", flag.bare()),
                        format!("did you mean `{meant}`?"),
                    );
                }
            }
        }
    }
}
