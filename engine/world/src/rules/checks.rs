//! The load-time checks that need both the definitions and the compiled scripts.

use super::{CounterKind, Rules, attach::Attachments};
use crate::script::{Entry, Function};
use delvers_content::{
    Diagnostic, Diagnostics, ModId, Place, Ref,
    defs::{AbilityDef, ActorDef, ItemDef, PropDef},
    nearest,
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;

impl Rules {
    pub(super) fn check(&self, faults: &mut Diagnostics) {
        self.check_entries(faults);
        // After an error, such as a misnamed function or a failed compile, other functions would wrongly look unused.
        if !faults.has_errors() {
            let uses = self.uses();
            self.check_uses(&uses, faults);
            self.check_parameters(&uses, faults);
            self.check_tags_and_keys(faults);
            self.check_counter_names(faults);
            self.check_option_names(faults);
        }
    }

    /// Reports each meter or timer that a script names in quotes and no system defines.
    fn check_counter_names(&self, faults: &mut Diagnostics) {
        let of_meters = ["meter", "refill"].map(|function| (function, CounterKind::Meter));
        let of_timers =
            ["start_timer", "stop_timer", "timer_state", "timer_rounds_left"].map(|it| (it, CounterKind::Timer));
        for (function, kind) in of_meters.into_iter().chain(of_timers) {
            let scripts = self.scripts.values().filter(|script| !script.defines(function));
            for (name, place) in scripts.flat_map(|script| script.string_arguments(function, 0)) {
                let found = self.counters.find(kind, name, place.file.owner.as_str());
                self.report_unknown_name(found.err(), name, place, faults);
            }
        }
    }

    /// Reports each option that a script names in quotes and no manifest declares.
    fn check_option_names(&self, faults: &mut Diagnostics) {
        let scripts = self.scripts.values().filter(|script| !script.defines("option"));
        for (name, place) in scripts.flat_map(|script| script.string_arguments("option", 0)) {
            let found = self.content().options().find(name, place.file.owner.as_str());
            self.report_unknown_name(found.err(), name, place, faults);
        }
    }

    /// `fault` has the form `message; help`. It is dropped if the name is of an optional mod that is not loaded.
    fn report_unknown_name(&self, fault: Option<String>, name: &str, place: &Place, faults: &mut Diagnostics) {
        let is_absent = name.split_once(':').is_some_and(|(owner, _)| !self.content().scripts().has_mod(owner));
        if let Some((message, help)) = fault.as_deref().and_then(|fault| fault.rsplit_once("; ")).filter(|_| !is_absent)
        {
            faults.push(Diagnostic::error(place, message).with_help(help));
        }
    }

    /// Warns about tags and memory keys that look like typos. Other unknown ones are allowed, since a tag may belong to
    /// a mod that is not loaded, and a key may be computed.
    fn check_tags_and_keys(&self, faults: &mut Diagnostics) {
        let content = self.content();
        let actors = content.all::<ActorDef>().values().flat_map(|it| &it.tags);
        let items = content.all::<ItemDef>().values().flat_map(|it| &it.tags);
        let props = content.all::<PropDef>().values().flat_map(|it| &it.tags);
        let ground = self.ground.terrains().iter().flat_map(|it| &it.def.tags);
        let ground = ground.chain(self.ground.fields().flat_map(|it| &it.def.tags));
        let tags: FxHashSet<&str> = actors.chain(items).chain(props).chain(ground).map(|tag| &**tag).collect();
        let given_to = |function| self.scripts.values().flat_map(move |script| script.string_arguments(function, 1));
        let mut warn_if_typo = |(word, place): &(String, Place), known: &FxHashSet<&str>, cause: &str| {
            if !known.contains(word.as_str())
                && let Some(intended) = nearest(word, known.iter().copied())
            {
                faults.push(
                    Diagnostic::warning(place, format!("{cause} `{word}`"))
                        .with_help(format!("did you mean `{intended}`?")),
                );
            }
        };
        given_to("has_tag")
            .chain(given_to("ground_has_tag"))
            .for_each(|tag| warn_if_typo(tag, &tags, "nothing has the tag"));
        // Memory keys are per mod. A key that a prompt's option sets appears in the definitions, not in a script.
        let mut keys: FxHashMap<&ModId, FxHashSet<&str>> = FxHashMap::default();
        given_to("remember").for_each(|(key, place)| _ = keys.entry(&place.file.owner).or_default().insert(key));
        let computing = self.scripts.values().filter(|script| script.has_computed_second_argument("remember"));
        computing.for_each(|script| keys.retain(|owner, _| owner.as_str() != script.path.id().owner()));
        for key in given_to("recall") {
            let known = keys.get(&key.1.file.owner).filter(|known| !known.contains(key.0.as_str()));
            known
                .filter(|_| !content.scripts().is_in_a_definition(&key.0))
                .inspect(|known| warn_if_typo(key, known, "nothing remembers"));
        }
    }

    /// Reports a behaviour, or the script of a prompt, step, reaction or ability, that lacks the function that it is there for.
    fn check_entries<'a>(&'a self, faults: &mut Diagnostics) {
        let behaviours = self.actors.values().filter_map(|it| Some((it.behaviour.as_ref()?, Entry::Act)));
        let prompts = self.prompts.values().filter_map(|it| Some((it.all().next()?, Entry::Chosen)));
        // A prompt's options may do all their work in YAML, so a script with only `offers` is valid.
        let prompts = prompts.filter(|(attachment, _)| !attachment.has(Entry::Offers.function()));
        let steps = self.steps.values().flat_map(|it| it.all()).map(|it| (it, Entry::Generate));
        let own_script = |(id, it): (&Ref<AbilityDef>, &'a Arc<Attachments>)| {
            it.listed.first().filter(|_| self.content()[id].script.is_some())
        };
        let abilities = self
            .abilities
            .iter()
            .filter(|(_, it)| it.listed.len() == 1)
            .filter_map(own_script)
            .map(|it| (it, Entry::Activate));
        let reactions = self.ground.reactions.iter().flat_map(|it| &it.scripts).map(|it| (it, Entry::React));
        for (attachment, entry) in behaviours
            .chain(prompts)
            .chain(steps)
            .chain(reactions)
            .chain(abilities)
            .filter(|(attachment, entry)| !attachment.has(entry.function()))
        {
            let Some(place) = &attachment.origin else { continue };
            let script = &attachment.script;
            let message = format!("`{}` has no `fn {}`", script.path.id().bare(), entry.signature());
            faults.push(match script.nearest_function(entry.function()) {
                Some((name, place)) => {
                    Diagnostic::error(place, message).with_help(format!("rename `{name}` to `{}`", entry.function()))
                }
                None => Diagnostic::error(place, message).with_help("add it to the script, even if it is empty"),
            });
        }
    }
}
