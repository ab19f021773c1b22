//! Matches the parameters that definitions give with those that their scripts read.
//!
//! A mismatch is only a warning, since the line that reads a missing parameter may never run.

use super::{Rules, bearer::Bearer, uses::Uses};
use crate::script::{Script, This};
use delvers_content::{
    Diagnostic, Diagnostics, Name, NoEffectWarnings, Place, Ref, ScriptPath,
    defs::{
        AbilityDef, ActorDef, AffixDef, Definition, EffectDef, FieldDef, ItemDef, LevelDef, Param, PromptDef, PropDef,
        ReactionDef, SystemDef, TerrainDef, TraitDef, VariantDef,
    },
    nearest, suggest,
};

use std::collections::BTreeSet;

/// A parameter that a script reads as `this.name`, but that a definition does not give.
struct Missing<'a> {
    name: &'a str,
    read_at: &'a Place,
    attached_at: Option<&'a Place>,
    given: &'a This,
}

/// A key under `params:` that its script does not read.
struct Unread<'a> {
    name: &'a str,
    key: &'a Place,
}

struct Matcher<'a> {
    rules: &'a Rules,
    missing: Vec<Missing<'a>>,
    /// The unread keys that look like typos for a missing parameter, each with the place where that parameter is read.
    typos: Vec<(Unread<'a>, &'a Place)>,
    warnings: NoEffectWarnings<'a>,
}

impl Rules {
    pub(super) fn check_parameters(&self, uses: &Uses<'_>, faults: &mut Diagnostics) {
        let mut matcher =
            Matcher { rules: self, missing: missing(uses), typos: Vec::new(), warnings: NoEffectWarnings::default() };
        matcher.check_all_keys();
        for Missing { name, read_at, attached_at, given } in matcher.missing {
            let message = format!("this script is given no parameter `{name}`");
            let typo = matcher.typos.iter().find(|(_, intended_read)| *intended_read == read_at).map(|(typo, _)| typo);
            let is_another_mods = |place: &Place| place.file.owner != read_at.file.owner;
            let add = given.help_for_missing(name);
            faults.push(match (typo, attached_at) {
                (Some(Unread { name: typo, key }), _) if is_another_mods(key) => {
                    Diagnostic::warning(key, format!("nothing reads `{typo}`"))
                        .with_help(format!("did you mean `{name}`?"))
                }
                (Some(Unread { name: typo, key }), _) => Diagnostic::warning(read_at, message)
                    .with_related(key, "given here")
                    .with_help(format!("the nearest under `params:` is `{typo}`")),
                (None, Some(at)) if is_another_mods(at) => {
                    Diagnostic::warning(at, message).with_related(read_at, "read here").with_help(add)
                }
                (None, Some(at)) => {
                    Diagnostic::warning(read_at, message).with_related(at, "attached here").with_help(add)
                }
                (None, None) => Diagnostic::warning(read_at, message).with_help(add),
            });
        }
        matcher.warnings.report(faults);
        check_nested(uses, faults);
    }
}

/// Checks nested parameters, such as `this.a.b`. A map may lack a key on purpose, so a key is reported only if no
/// definition gives it and it resembles a key that is given.
fn check_nested(uses: &Uses<'_>, faults: &mut Diagnostics) {
    let mut warnings = NoEffectWarnings::default();
    for attachments in uses.values() {
        for (path, place) in attachments[0].script.nested_parameters() {
            let Some((last, within)) = path.split_last() else { continue };
            let given: BTreeSet<String> = attachments.iter().flat_map(|it| it.params.keys_at(within)).collect();
            let intended = nearest(last, given.iter().map(String::as_str)).filter(|_| !given.contains(last));
            let warning = |intended| {
                Diagnostic::warning(place, format!("`{}` is given no `{last}`", within.join(".")))
                    .with_help(format!("did you mean `{intended}`?"))
            };
            warnings.note(place, intended.map(warning));
        }
    }
    warnings.report(faults);
}

/// Finds the missing parameters. Each is listed once per script, name and attaching mod.
fn missing<'a>(uses: &Uses<'a>) -> Vec<Missing<'a>> {
    let mut found: Vec<Missing<'a>> = Vec::new();
    for (&(_, bearer), attachments) in uses {
        let script: &'a Script = &attachments[0].script;
        let called = script.callbacks().filter(|(function, _)| bearer.why_never_called(function).is_none());
        for (name, read_at) in called.flat_map(|(function, _)| script.parameters_in(function)) {
            // A prompt's script may read a parameter for some of its options only.
            if bearer == Bearer::Prompt && attachments.iter().any(|it| it.params.has(name)) {
                continue;
            }
            for (attached_at, given) in
                attachments.iter().filter(|it| !it.params.has(name)).map(|it| (it.culprit(), &it.params))
            {
                let owner = |place: Option<&'a Place>| place.map(|place| &place.file.owner);
                let is_known = |it: &Missing<'a>| {
                    it.name == name
                        && it.read_at.file.shown == read_at.file.shown
                        && owner(it.attached_at) == owner(attached_at)
                };
                if !found.iter().any(is_known) {
                    found.push(Missing { name, read_at, attached_at, given });
                }
            }
        }
    }
    found
}

impl<'a> Matcher<'a> {
    fn check_all_keys(&mut self) {
        let content = self.rules.content();
        macro_rules! check_each {
            ($($kind:ident.$script:ident)*) => {$(
                for (id, def) in content.all::<$kind>().iter().filter(|(_, def)| !def.params.is_empty()) {
                    self.check_keys(id, &["params"], def.$script.as_ref(), |_| false);
                }
            )*};
        }
        check_each!(ActorDef.behaviour ItemDef.script PropDef.script EffectDef.script LevelDef.script);
        check_each!(VariantDef.script AffixDef.script AbilityDef.script TerrainDef.script FieldDef.script ReactionDef.script);
        for (id, def) in content.all::<LevelDef>() {
            for (name, step) in def.steps.iter().filter(|(_, step)| !step.params.is_empty()) {
                self.check_keys(id, &["steps", name, "params"], step.script.as_ref(), |_| false);
            }
        }
        for (id, def) in content.all::<VariantDef>() {
            for (name, step) in def.steps.iter().filter(|(_, step)| !step.params.is_empty()) {
                self.check_keys(id, &["steps", name, "params"], step.script.as_ref(), |_| false);
            }
        }
        for (id, def) in content.all::<SystemDef>().iter().filter(|(_, def)| !def.params.is_empty()) {
            let rounds = || def.meters.values().map(|it| &it.rounds).chain(def.timers.values().map(|it| &it.rounds));
            self.check_keys(id, &["params"], def.script.as_ref(), |name| {
                rounds().any(|it| *it == Param::Text(name.into()))
            });
        }
        for (id, def) in content.all::<TraitDef>() {
            let is_shown = |name: &str| def.description.as_ref().is_some_and(|it| it.contains(&format!("{{{name}}}")));
            let is_hinted = |name: &str| def.hints.values().any(|it| *it == Param::Text(name.into()));
            let is_forecast = |name: &str| def.forecast.as_ref().is_some_and(|it| &*it.power == name);
            self.check_keys(id, &["params"], def.script.as_ref(), |name| {
                is_shown(name) || is_hinted(name) || is_forecast(name)
            });
        }
        for (id, def) in content.all::<PromptDef>() {
            for option in def.options.iter().filter(|(_, option)| !option.params.is_empty()).map(|it| it.0) {
                self.check_keys(id, &["options", option, "params"], def.script.as_ref(), |_| false);
            }
            self.check_keys(id, &["listing", "params"], def.script.as_ref(), |_| false);
        }
    }

    fn check_keys<T: Definition>(
        &mut self,
        id: &Ref<T>,
        path: &[&str],
        script: Option<&ScriptPath>,
        has_other_use: impl Fn(&str) -> bool,
    ) {
        let content = self.rules.content();
        self.match_keys(&content.keys_at(id, path), script, &has_other_use, &|key| {
            content.changed_since(id, key).is_some()
        });
    }

    /// The part of [`Matcher::check_keys`] that is not generic, so that it is compiled once.
    fn match_keys(
        &mut self,
        keys: &[(&'a Name, &'a Place)],
        script: Option<&ScriptPath>,
        has_other_use: &dyn Fn(&str) -> bool,
        is_changed_since: &dyn Fn(&Place) -> bool,
    ) {
        // A script that failed to compile has already been reported, and what it reads is unknown.
        let script = match script.map(|path| self.rules.scripts.get(path)) {
            Some(None) => return,
            compiled => compiled.flatten(),
        };
        for &(name, key) in keys {
            let is_read = has_other_use(name) || script.is_some_and(|script| script.may_read_parameter(name));
            let is_intended = |it: &&Missing<'a>| {
                script.is_some_and(|script| {
                    script.path.id().owner() == it.read_at.file.owner.as_str() && script.may_read_parameter(it.name)
                }) && nearest(name, [it.name]).is_some()
            };
            if let Some(intended) = self.missing.iter().filter(|_| !is_read).find(is_intended) {
                self.typos.push((Unread { name, key }, intended.read_at));
                continue;
            }
            let warning = || {
                let of_script = script.into_iter().flat_map(|script| script.parameter_names());
                let others = keys.iter().map(|(name, _)| &***name).filter(|name| has_other_use(name));
                let read: BTreeSet<&str> = of_script.chain(others).collect();
                let help = match script {
                    _ if !read.is_empty() => suggest(name, read.iter().copied()),
                    Some(script) => format!(
                        "read it as `this.{name}` in {}, or put it under the trait that takes it",
                        script.path.id().bare()
                    ),
                    None => {
                        "`params` are for a definition's own script, and it has none; a trait's go under that trait"
                            .into()
                    }
                };
                Diagnostic::warning(key, format!("nothing reads `{name}`")).with_help(help)
            };
            // Another mod may have replaced the script, and left the parameters that the old script read.
            self.warnings.note(key, (!is_read && !is_changed_since(key)).then(warning));
        }
    }
}
