//! What can only be checked once definitions and scripts are together.

use super::Rules;
use crate::script::{Entry, Function};
use delvers_content::{Diagnostic, Diagnostics};

impl Rules {
    pub(super) fn check(&self, faults: &mut Diagnostics) {
        self.check_entries(faults);
        // A function that is misnamed or does not compile would make others look idle.
        if !faults.has_errors() {
            let uses = self.uses();
            self.check_uses(&uses, faults);
            self.check_parameters(&uses, faults);
        }
    }

    /// A behaviour or a prompt's script is of no use without the function that the engine calls.
    fn check_entries(&self, faults: &mut Diagnostics) {
        let behaviours = self.actors.values().filter_map(|it| Some((it.behaviour.as_ref()?, Entry::Act)));
        let prompts = self.prompts.values().filter_map(|it| Some((it.all().next()?, Entry::Chosen)));
        // Its options may do all their work in YAML, and leave the script to say which are on offer.
        let prompts = prompts.filter(|(attachment, _)| !attachment.has(Entry::Offers.function()));
        for (attachment, entry) in
            behaviours.chain(prompts).filter(|(attachment, entry)| !attachment.has(entry.function()))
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
