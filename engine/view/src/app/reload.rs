//! Applies the result of loading the mods, either completely or not at all.

use super::App;
use crate::words::Wording;
use delvers_content::{Change, Diagnostic, Diagnostics, Id, ModEntry, ModState, defs::Widget};
use delvers_world::{Reconciled, Rules, World};
use std::{collections::BTreeSet, sync::Arc};

/// The result of loading the mods, the first time or again.
pub struct Update {
    /// `None` if there was any error.
    pub rules: Option<Arc<Rules>>,
    pub diagnostics: Diagnostics,
    pub mods: Vec<ModEntry>,
}

/// The outcome of [`App::apply`].
#[derive(Debug, PartialEq)]
pub enum Reload {
    /// The new rules are in use. `changes` has one line per change, and `diagnostics` has any warnings.
    Applied { changes: Vec<String>, diagnostics: Diagnostics },
    /// Play goes on with the last good content.
    Rejected { diagnostics: Diagnostics },
}

impl App {
    /// Switches to newly loaded rules. If they have errors or do not fit the current run, keeps the old rules.
    pub fn apply(&mut self, update: Update) -> Reload {
        let Update { rules, mut diagnostics, mods } = update;
        let mut changes = describe_mods(&self.ui.mods, &mods, self.rules.is_some(), self.wording());
        let has_bad_news = newly_broken(&self.ui.mods, &mods).next().is_some();
        (self.ui.mods, self.is_stale) = (mods, true);
        let fitted = rules
            .as_ref()
            .map(|rules| self.world.as_mut().map_or(Ok(Reconciled::default()), |world| world.reload(rules.clone())));
        if let Some(Err(error)) = &fitted {
            diagnostics.push(
                Diagnostic::unplaced(error.to_string()).with_help("mend that, or leave this run; it waits untouched"),
            );
        }
        let (Some(rules), Some(Ok(reconciled))) = (rules.clone(), fitted) else {
            self.ui.notices.load_errors = diagnostics.iter().filter(|fault| fault.is_error()).cloned().collect();
            self.waiting_rules = rules;
            return Reload::Rejected { diagnostics };
        };
        if let Some(old) = self.rules.as_ref().map(|old| old.content()) {
            let rules = self.world.as_ref().map_or(&rules, World::rules);
            // A mod that was switched on or off gets one line, without a list of everything that it defines.
            let stays = |id: &Id| [old, rules.content()].iter().all(|content| content.scripts().has_mod(id.owner()));
            let is_news =
                |change: &Change| !matches!(change, Change::Added(_, id) | Change::Removed(_, id) if !stays(id));
            changes.extend(
                rules.content().changes_since(old).into_iter().filter(is_news).map(|change| change.to_string()),
            );
        }
        changes.extend(describe_reconciled(reconciled, self.wording()));
        let was_broken = !std::mem::take(&mut self.ui.notices.load_errors).is_empty();
        let news = if changes.is_empty() && was_broken {
            vec![self.wording().engine_text("mods_mended", &[])]
        } else {
            changes.clone()
        };
        let mut warnings = self.ui.notices.note_load_warnings(&diagnostics);
        // Those of the first load are for the mod's author, and would greet every player.
        warnings.retain(|_| self.rules.is_some());
        self.ui.notices.is_bad_news = has_bad_news || !warnings.is_empty();
        self.ui.notices.announce([warnings, news].concat());
        self.adopt(rules);
        Reload::Applied { changes, diagnostics }
    }

    /// Switches to the rules that the last run could not use, if there are any. Call it after leaving that run.
    pub(super) fn adopt_waiting_rules(&mut self) {
        if let Some(rules) = self.waiting_rules.take() {
            self.adopt(rules);
        }
    }

    /// A run that began with other options has rules of its own. The loaded rules then wait for the next run.
    pub(super) fn follow_rules_of_run(&mut self) {
        let of_run = self.world.as_ref().map(World::rules);
        if let Some(of_run) = of_run.filter(|of_run| self.rules.as_ref().is_some_and(|it| !Arc::ptr_eq(it, of_run))) {
            let loaded = self.rules.replace(of_run.clone());
            self.waiting_rules = self.waiting_rules.take().or(loaded);
        }
    }

    /// Switches to new rules, and drops every reference to a definition that they may lack.
    fn adopt(&mut self, rules: Arc<Rules>) {
        let in_use = self.world.as_ref().map_or(&rules, World::rules).clone();
        let content = in_use.content();
        if self.ui.opened.last().is_some_and(|top| !content.has(top)) {
            self.ui.activity.cancel_second_press();
        }
        self.ui.opened.retain(|screen| content.has(screen));
        if self.ui.activity.aimed().is_some_and(|usable| !usable.is_defined_in(content)) {
            self.ui.activity.dismiss_cursor();
        }
        self.ui.motion.stop();
        self.delayed_sounds.clear();
        self.ui.notices.script_faults.clear();
        self.ui.notices.load_errors.clear();
        let has_menu = content.game().screens.menu.is_some();
        (self.rules, self.waiting_rules) = (Some(rules), None);
        self.follow_rules_of_run();
        self.apply_settings();
        match self.world {
            None if !has_menu => {
                self.start_run(&self.next_run.clone());
                self.is_run_provisional = true;
            }
            None if self.shows(|widget| matches!(widget, Widget::Profiles { .. } | Widget::NameEntry)) => {
                self.list_profiles()
            }
            _ => {}
        }
        self.cut_recording();
        self.rerun_replay();
        self.process_events();
    }
}

pub(super) fn describe_reconciled(reconciled: Reconciled, words: Wording<'_>) -> Vec<String> {
    let lists = [("set_aside", reconciled.set_aside), ("returned", reconciled.returned)];
    let named = |ids: &BTreeSet<Id>| ids.iter().map(Id::bare).collect::<Vec<_>>().join(", ");
    lists
        .into_iter()
        .filter(|(_, ids)| !ids.is_empty())
        .map(|(key, ids)| words.engine_text(key, &[("ids", &named(&ids))]))
        .collect()
}

/// Returns a line for each mod that was switched on, was switched off or has become broken.
fn describe_mods(before: &[ModEntry], after: &[ModEntry], is_reload: bool, words: Wording<'_>) -> Vec<String> {
    let is_active_in =
        |mods: &[ModEntry], entry: &ModEntry| mods.iter().any(|it| it.id == entry.id && it.state.is_active());
    let newly = |these: &[ModEntry], those: &[ModEntry], key: &str| -> Vec<String> {
        let changed = these.iter().filter(|entry| is_reload && entry.state.is_active() && !is_active_in(those, entry));
        changed.map(|entry| words.engine_text(key, &[("name", &entry.name)])).collect()
    };
    let broken = newly_broken(before, after);
    let left_out = broken.filter_map(|entry| {
        Some(words.engine_text("mod_left_out", &[("name", &entry.name), ("cause", entry.problems.first()?)]))
    });
    left_out.chain(newly(after, before, "mod_came_on")).chain(newly(before, after, "mod_went_off")).collect()
}

fn newly_broken<'a>(before: &[ModEntry], after: &'a [ModEntry]) -> impl Iterator<Item = &'a ModEntry> {
    after.iter().filter(|entry| entry.state == ModState::Broken && !before.contains(entry))
}
