//! What can only be checked once definitions and scripts are together.

use super::{Attachment, Rules};
use crate::script::{Entry, Function};
use delvers_content::{Diagnostic, Diagnostics};

impl Rules {
    pub(super) fn check(&self, faults: &mut Diagnostics) {
        self.check_entries(faults);
        self.check_rules_shown(faults);
        self.check_parameters(faults);
    }

    /// All but those of props and prompts.
    fn asked_about_actors(&self) -> impl Iterator<Item = &Attachment> {
        self.systems.iter().chain(self.borne_attachments()).chain(self.level_attachments())
    }

    fn of_props(&self) -> impl Iterator<Item = &Attachment> {
        self.props.values().flat_map(|it| it.all())
    }

    /// Only a warning, since the line that reads a missing parameter may never run.
    fn check_parameters(&self, faults: &mut Diagnostics) {
        for attachment in self.asked_about_actors().chain(self.of_props()).filter(|it| it.lacks_parameters) {
            for (name, place) in attachment.script.parameters() {
                if let Some(help) = attachment.params.help_for_missing(name) {
                    let fault = Diagnostic::warning(place, format!("this script is given no parameter `{name}`"))
                        .with_help(help);
                    faults.push(
                        attachment
                            .origin
                            .iter()
                            .fold(fault, |fault, origin| fault.with_related(origin, "attached here")),
                    );
                }
            }
        }
    }

    /// A rule is asked about the hero, and the scripts of props and prompts have no say in that.
    fn check_rules_shown(&self, faults: &mut Diagnostics) {
        for (name, place) in self.content.scripts().rules_shown() {
            let function = format!("rule_{name}");
            let is_heard = self.listeners(&function).is_some();
            let mut elsewhere = self.of_props().chain(self.prompts.values().flat_map(|it| it.all()));
            if !is_heard && elsewhere.any(|it| it.has(&function)) {
                let message =
                    format!("`{function}` is only in the script of a prompt or a prop, where it is never asked");
                faults.push(Diagnostic::warning(place, message).with_help("name that script under `systems:` too"));
            }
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
