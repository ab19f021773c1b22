//! The mods' options. A run keeps the values that it began with, and so the patches that those switch on.

use crate::{Compiler, Rules, World};
use delvers_content::{Diagnostic, Diagnostics, Loader, OptionValue, OptionValues};
use std::sync::Arc;

impl Rules {
    /// Returns the rules for these values. They are loaded again from the same files only if a patch depends on that.
    pub fn with_options(self: &Arc<Self>, values: &OptionValues) -> Result<Arc<Self>, Diagnostic> {
        let (rules, faults) = self.load_with(values);
        rules.ok_or_else(|| {
            let first = faults.iter().find(|fault| fault.is_error()).cloned();
            first.unwrap_or_else(|| Diagnostic::unplaced("the mods do not load with these options"))
        })
    }

    /// Loads each patch that the present values switch off, and returns what is wrong with them.
    pub fn check_other_options(self: &Arc<Self>) -> Diagnostics {
        self.content().options().values_for_other_patches().flat_map(|values| self.load_with(&values).1).collect()
    }

    fn load_with(self: &Arc<Self>, values: &OptionValues) -> (Option<Arc<Self>>, Diagnostics) {
        let Some(search) = self.content().options().search_with(values) else {
            return (Some(self.clone()), Diagnostics::default());
        };
        let mut loaded = Loader::default().load(&search);
        (Compiler::default().compile(&mut loaded), loaded.diagnostics)
    }
}

impl World {
    /// The values of the options, as the run began with them.
    pub fn options_in_play(&self) -> &OptionValues {
        &self.state.run.options
    }

    /// The run's value for an option, by the name that the mod `home` uses.
    pub(crate) fn option(&self, name: &str, home: &str) -> Result<OptionValue, String> {
        let option = self.content().options().find(name, home)?;
        Ok(option.kept_value(self.state.run.options.get(&option.id)))
    }

    /// Records the value of each option that the run has none for.
    pub(crate) fn record_new_options(&mut self) {
        for option in self.rules.clone().content().options().iter() {
            self.state.run_mut().options.entry(option.id.clone()).or_insert_with(|| option.value.clone());
        }
    }
}
