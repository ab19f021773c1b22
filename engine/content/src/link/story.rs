//! Checks on quests, on dialogue, and on the props that lead from level to level.

use super::Linker;
use crate::{
    Ref,
    defs::{Definition, Definitions, Facts, ObjectiveDef, QuestDef, Talk},
    id::{ID_RULE, is_valid_id},
    suggest,
};

impl Linker<'_> {
    pub(super) fn check_story(&mut self, all: &Definitions) {
        for (id, quest) in &all.quests {
            self.check_quest(id, quest);
        }
        for (id, actor) in &all.actors {
            let objection =
                actor.hostile.then_some(("walking into a hostile actor attacks it", "add `hostile: false`"));
            self.check_talk(id, &actor.talk, objection);
        }
        for (id, prop) in &all.props {
            let objection = (!prop.solid).then_some(("only a solid prop can be walked into", "add `solid: true`"));
            self.check_talk(id, &prop.talk, objection);
            if prop.arrives_at.is_some() && prop.leads_to.is_none() {
                self.error(self.place(id, &["arrives_at"]), "this prop leads nowhere", "add `leads_to:` and a level");
            }
        }
        for (id, prompt) in &all.prompts {
            let options = prompt.options.iter().map(|(name, option)| (vec!["options", name], option));
            for (path, option) in options.chain(prompt.listing.iter().map(|listing| (vec!["listing"], listing))) {
                self.note_rules(id, &path, [&option.when, &option.unless]);
            }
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

    fn check_talk<T: Definition>(&mut self, id: &Ref<T>, talk: &Talk, objection: Option<(&str, &str)>) {
        if let Some((cause, help)) = objection.filter(|_| !talk.is_empty()) {
            self.error(self.place(id, &["talk"]), format!("this `talk` would never be heard: {cause}"), help);
        }
        for (prompt, condition) in talk {
            self.note_rules(id, &["talk", prompt.as_str()], [&condition.when, &condition.unless]);
        }
    }

    fn note_rules<T: Definition>(&mut self, id: &Ref<T>, path: &[&str], when_and_unless: [&Facts; 2]) {
        for (field, facts) in ["when", "unless"].into_iter().zip(when_and_unless) {
            let place = self.place(id, &[path, &[field, "rule"]].concat());
            self.rules_shown.extend(facts.rule.iter().map(|rule| (rule.clone(), place.clone())));
        }
    }
}
