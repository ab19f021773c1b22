//! Checks the meters and timers of systems.

use super::Linker;
use crate::{
    Name, Ref, RuleUse,
    defs::{Definitions, Param, Params, SystemDef, rounds_in},
    id::{ID_RULE, is_valid_id},
    suggest,
};
use std::collections::HashMap;

impl Linker<'_> {
    pub(super) fn check_counters(&mut self, all: &Definitions) {
        // Names and keys belong to the system's mod, and each maps here to the first meter or timer that uses it.
        let (mut names, mut keys) = (HashMap::new(), HashMap::new());
        for (id, def) in &all.systems {
            let meters =
                def.meters.iter().map(|(name, it)| ("meters", name, &it.rounds, &it.raises, &it.remembered_as));
            let timers =
                def.timers.iter().map(|(name, it)| ("timers", name, &it.rounds, &it.raises, &it.remembered_as));
            for (section, name, rounds, raises, key) in meters.chain(timers) {
                self.check_rounds(id, &[section, name, "rounds"], rounds, &def.params);
                self.check_bare_name(id, &[section, name], Some(name), None);
                self.check_bare_name(id, &[section, name, "remembered_as"], key.as_ref(), None);
                self.check_bare_name(id, &[section, name, "raises"], raises.as_ref(), Some("on_"));
                let (owner, key, place) =
                    (id.id().owner(), key.as_ref().unwrap_or(name), self.place(id, &[section, name]));
                if let Some(other) = names.insert((owner, name), id) {
                    self.error(place, format!("`{other}` has a meter or timer `{name}` too"), "rename one of them");
                } else if let Some(other) = keys.insert((owner, key), name) {
                    let message = format!("`{name}` and `{other}` would both be remembered as `{key}`");
                    self.error(place, message, "give one of them another `remembered_as`");
                }
            }
            for (name, meter) in &def.meters {
                let path = ["meters", name, "paused_by"];
                if self.check_bare_name(id, &path, meter.paused_by.as_ref(), Some("rule_")) {
                    let place = self.place(id, &path);
                    let asked = |name: &Name| RuleUse { name: name.clone(), place: place.clone(), allows_unit: false };
                    self.rule_uses.extend(meter.paused_by.iter().map(asked));
                }
            }
        }
    }

    fn check_rounds(&mut self, id: &Ref<SystemDef>, path: &[&str], rounds: &Param, params: &Params) {
        const FORMS: &str = "write a whole number from 1, or the name of one of the system's `params`";
        let (message, help): (String, String) = match rounds {
            Param::Whole(..1) => ("`rounds` is less than 1".into(), FORMS.into()),
            _ if rounds_in(rounds, params).is_some() => return,
            Param::Text(name) if params.contains_key(name) => {
                let place = self.place(id, &["params", name]);
                // A value of another type than the parameter's has its warning already, and must not stop the mod.
                if !self.faults.iter().any(|fault| fault.place() == Some(place)) {
                    self.warn_about_param(place, format!("`{name}` is a number of rounds"), "write a whole number");
                }
                return;
            }
            Param::Text(name) if !params.is_empty() => {
                (format!("the system has no parameter `{name}`"), suggest(name, params.keys().map(|key| &**key)))
            }
            _ => ("this is not a number of rounds".into(), FORMS.to_owned()),
        };
        self.error(self.place(id, path), message, help);
    }

    /// Reports a name that no script could use, or that has the `prefix` which the engine adds. Returns whether it is valid.
    fn check_bare_name(
        &mut self,
        id: &Ref<SystemDef>,
        path: &[&str],
        name: Option<&Name>,
        prefix: Option<&str>,
    ) -> bool {
        let Some(name) = name else { return true };
        let (message, help) = match prefix.and_then(|prefix| Some((prefix, name.strip_prefix(prefix)?))) {
            Some((prefix, bare)) => (format!("the engine adds `{prefix}` itself"), format!("write `{bare}`")),
            None if is_valid_id(name) => return true,
            None => (format!("`{name}` is not a valid name"), ID_RULE.into()),
        };
        self.error(self.place(id, path), message, help);
        false
    }
}
