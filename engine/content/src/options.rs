//! The options of the active mods, and the patches that depend on them.

use crate::{
    Diagnostic, Diagnostics, Id, ModOption, OptionValue, OptionValues, Search, mods::Candidate, option::located,
    scope::Scope, suggest, yaml::Node,
};
use indexmap::IndexMap;

/// The `when` of a patch: each option must have one of its values.
type Condition = Vec<(Id, Vec<OptionValue>)>;

/// The options of the active mods.
#[derive(Debug, Default)]
pub struct Options {
    all: IndexMap<Id, ModOption>,
    conditions: Vec<Condition>,
    /// The active mods' files as they were read, if another value of an option would give other definitions.
    pub(crate) snapshot: Option<Search>,
}

impl Options {
    /// Gives each option its default, or else the value that `search` has for it.
    pub(crate) fn of(active: &[Candidate], search: &Search, faults: &mut Diagnostics) -> Self {
        let written = active.iter().flat_map(|owner| owner.manifest.options.iter().map(move |it| (owner, it)));
        let declared = written
            .filter_map(|(owner, (name, it))| faults.keep(ModOption::declare(owner.id(), &owner.tree, name, it)));
        let mut options = Self { all: declared.map(|it| (it.id.clone(), it)).collect(), ..Self::default() };
        options.all.values_mut().for_each(|it| it.value = it.kept_value(search.chosen_options.get(&it.id)));
        // After an error, the option may well be declared in a mod that was not read.
        for (id, text) in search.given_options.iter().filter(|_| !faults.has_errors()).collect::<Vec<_>>() {
            match options.find(id.as_str(), "").and_then(|option| option.parse(text)) {
                Ok(value) => options.all[id].value = value,
                Err(fault) => faults.push(Diagnostic::unplaced(format!("--option {id}={text}: {fault}"))),
            }
        }
        options
    }

    pub fn iter(&self) -> impl Iterator<Item = &ModOption> + Clone {
        self.all.values()
    }

    /// Looks up an option by the name that the mod `home` uses. An error has the form `message; help`.
    pub fn find(&self, name: &str, home: &str) -> Result<&ModOption, String> {
        self.all.get(&*Id::qualified(home, name)).ok_or_else(|| {
            let help = match self.all.keys().find(|id| id.bare() == name) {
                Some(of_another_mod) => format!("did you mean `{of_another_mod}`?"),
                None if self.all.is_empty() => "declare it under `options:` in mod.yaml".into(),
                None => suggest(name, self.all.keys().map(|id| id.seen_from(home))),
            };
            format!("there is no option `{name}`; {help}")
        })
    }

    /// Whether the `when` of a patch holds. One that names an option of an absent optional mod never does.
    pub(crate) fn meet(&mut self, when: &Node, scope: &Scope, faults: &mut Diagnostics) -> bool {
        faults.keep(when.expect_map("options, each with its value"));
        let (home, mut condition) = (when.place.owner(), Condition::new());
        for (name, entry) in when.entries() {
            if scope.is_absent_option(&Id::within(home.as_str(), name), home) {
                return false;
            }
            let found = self.find(name, home.as_str()).map_err(|fault| located(&entry.key_place, &fault));
            let Some(option) = faults.keep(found) else { return false };
            let given = if entry.node.is_empty() { std::slice::from_ref(&entry.node) } else { entry.node.items() };
            condition.push((option.id.clone(), given.iter().filter_map(|it| faults.keep(option.read(it))).collect()));
        }
        let holds = self.holds(&condition, &OptionValues::new());
        self.conditions.extend((!self.conditions.contains(&condition)).then_some(condition));
        holds
    }

    fn holds(&self, condition: &Condition, values: &OptionValues) -> bool {
        condition.iter().all(|(id, wanted)| wanted.contains(&self.all[id].kept_value(values.get(id))))
    }

    pub(crate) fn affect_patches(&self) -> bool {
        !self.conditions.is_empty()
    }

    /// For each patch that is off in this load, values that switch it on.
    pub fn values_for_other_patches(&self) -> impl Iterator<Item = OptionValues> {
        let unmet = self.conditions.iter().filter(|it| !self.holds(it, &OptionValues::new()));
        unmet.map(|it| it.iter().filter_map(|(id, values)| Some((id.clone(), values.first()?.clone()))).collect())
    }

    /// If these values switch any patch on or off, returns what to load for them: the very same files.
    pub fn search_with(&self, values: &OptionValues) -> Option<Search> {
        let differs = |it: &Condition| self.holds(it, values) != self.holds(it, &OptionValues::new());
        let snapshot = self.snapshot.as_ref().filter(|_| self.conditions.iter().any(differs))?;
        let chosen_options = self.iter().map(|it| (it.id.clone(), it.kept_value(values.get(&it.id)))).collect();
        Some(Search { chosen_options, ..snapshot.clone() })
    }
}
