//! Loads the mods with the values that `--set`, `--sweep` and `tune` give to fields.

use crate::{
    arguments::Mods,
    output::{Failure, note_diagnostics},
    places,
};
use delvers_host::ModLoader;
use delvers_lab::sim::{Assignment, FieldPath};
use delvers_world::Rules;
use std::sync::Arc;

pub struct Patcher {
    mods: Mods,
    /// The rules without any of the values.
    pub unpatched: Arc<Rules>,
    /// The values of `--set`.
    settings: Vec<Assignment>,
}

impl Patcher {
    /// Prints the mods' diagnostics only if they do not load.
    pub fn new(mods: &Mods, settings: &[(String, String)]) -> Result<Self, Failure> {
        let load = ModLoader::new(places::search(mods)).load();
        let unpatched = load.rules.ok_or(Failure::Reported).inspect_err(|_| note_diagnostics(&load.diagnostics))?;
        let mut patcher = Self { mods: mods.clone(), unpatched, settings: Vec::new() };
        for (path, value) in settings {
            patcher.settings.push(Assignment { path: patcher.path_for(path, Some(value))?, value: value.clone() });
        }
        Ok(patcher)
    }

    pub fn path(&self, text: &str) -> Result<FieldPath, Failure> {
        self.path_for(text, None)
    }

    fn path_for(&self, text: &str, value: Option<&str>) -> Result<FieldPath, Failure> {
        FieldPath::parse(text, value, self.unpatched.content())
            .map_err(|fault| Failure::Usage(format!("`{text}`: {fault}")))
    }

    /// The value that a field has once `--set` is applied, as it would be typed.
    pub fn present_value(&self, path: &FieldPath) -> Option<String> {
        let set = self.settings.iter().rfind(|it| it.path.to_string() == path.to_string()).map(|it| it.value.clone());
        set.or_else(|| path.current.as_ref().map(|it| it.as_str().map_or_else(|| it.to_string(), str::to_owned)))
    }

    /// Returns the mods with `--set` and one more value, and their rules. A value that does not load is a usage error.
    pub fn load(&self, last: Option<Assignment>) -> Result<(Mods, Arc<Rules>), Failure> {
        let all: Vec<Assignment> = self.settings.iter().cloned().chain(last).collect();
        if all.is_empty() {
            return Ok((self.mods.clone(), self.unpatched.clone()));
        }
        let mods = Mods { patches: Some(Assignment::as_mod(&all, self.unpatched.content())), ..self.mods.clone() };
        let load = ModLoader::new(places::search(&mods)).load();
        let fault = load.diagnostics.iter().find_map(|fault| Assignment::explain(&all, fault));
        match (fault, load.rules) {
            (None, Some(rules)) => Ok((mods, rules)),
            (fault, _) => Err(Failure::Usage(fault.unwrap_or_default())),
        }
    }
}
