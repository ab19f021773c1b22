//! Matches the parameters that definitions give with those that their scripts read.
//!
//! A mismatch is only a warning, since the line that reads a missing parameter may never run.

use super::{Rules, bearer::Bearer, uses::Uses};
use crate::script::{Script, This};
use delvers_content::{
    Diagnostic, Diagnostics, Name, NoEffectWarnings, Place, Ref, ScriptPath,
    defs::{ActorDef, Definition, EffectDef, ItemDef, LevelDef, Param, PromptDef, PropDef, SystemDef, TraitDef},
    nearest, suggest,
};

use std::collections::BTreeSet;

/// A `this.name` that is read where it is not given.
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
    /// Those that are taken for a slip for one that is missing, and that one.
    slips: Vec<(Unread<'a>, &'a Place)>,
    verdicts: NoEffectWarnings<'a>,
}

impl Rules {
    pub(super) fn check_parameters(&self, uses: &Uses<'_>, faults: &mut Diagnostics) {
        let mut matcher =
            Matcher { rules: self, missing: missing(uses), slips: Vec::new(), verdicts: NoEffectWarnings::default() };
        matcher.judge_all();
        for Missing { name, read_at, attached_at, given } in matcher.missing {
            let message = format!("this script is given no parameter `{name}`");
            let slip = matcher.slips.iter().find(|(_, meant_for)| *meant_for == read_at).map(|(slip, _)| slip);
            let is_another_mods = |place: &Place| place.file.owner != read_at.file.owner;
            let add = given.help_for_missing(name);
            faults.push(match (slip, attached_at) {
                (Some(Unread { name: slip, key }), _) if is_another_mods(key) => {
                    Diagnostic::warning(key, format!("nothing reads `{slip}`"))
                        .with_help(format!("did you mean `{name}`?"))
                }
                (Some(Unread { name: slip, key }), _) => Diagnostic::warning(read_at, message)
                    .with_related(key, "given here")
                    .with_help(format!("the nearest under `params:` is `{slip}`")),
                (None, Some(at)) if is_another_mods(at) => {
                    Diagnostic::warning(at, message).with_related(read_at, "read here").with_help(add)
                }
                (None, Some(at)) => {
                    Diagnostic::warning(read_at, message).with_related(at, "attached here").with_help(add)
                }
                (None, None) => Diagnostic::warning(read_at, message).with_help(add),
            });
        }
        matcher.verdicts.report(faults);
        check_nested(uses, faults);
    }
}

/// A map may lack a key on purpose, so only one that nobody gives, and that is close to one that is given, is reported.
fn check_nested(uses: &Uses<'_>, faults: &mut Diagnostics) {
    let mut verdicts = NoEffectWarnings::default();
    for attachments in uses.values() {
        for (path, place) in attachments[0].script.nested_parameters() {
            let Some((last, within)) = path.split_last() else { continue };
            let given: BTreeSet<String> = attachments.iter().flat_map(|it| it.params.keys_at(within)).collect();
            let meant = nearest(last, given.iter().map(String::as_str)).filter(|_| !given.contains(last));
            let warning = |meant| {
                Diagnostic::warning(place, format!("`{}` is given no `{last}`", within.join(".")))
                    .with_help(format!("did you mean `{meant}`?"))
            };
            verdicts.note(place, meant.map(warning));
        }
    }
    verdicts.report(faults);
}

/// Once for each script, name and mod that attaches it.
fn missing<'a>(uses: &Uses<'a>) -> Vec<Missing<'a>> {
    let mut found: Vec<Missing<'a>> = Vec::new();
    for (&(_, bearer), attachments) in uses {
        let script: &'a Script = &attachments[0].script;
        let called = script.callbacks().filter(|(function, _)| bearer.objection_to(function).is_none());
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
    fn judge_all(&mut self) {
        let content = self.rules.content();
        macro_rules! judge_each {
            ($($kind:ident.$script:ident)*) => {$(
                for (id, def) in content.all::<$kind>().iter().filter(|(_, def)| !def.params.is_empty()) {
                    self.judge(id, &["params"], def.$script.as_ref(), |_| false);
                }
            )*};
        }
        judge_each!(ActorDef.behaviour ItemDef.script PropDef.script EffectDef.script LevelDef.script);
        for (id, def) in content.all::<SystemDef>().iter().filter(|(_, def)| !def.params.is_empty()) {
            let rounds = || def.meters.values().map(|it| &it.rounds).chain(def.timers.values().map(|it| &it.rounds));
            self.judge(id, &["params"], def.script.as_ref(), |name| rounds().any(|it| *it == Param::Text(name.into())));
        }
        for (id, def) in content.all::<TraitDef>() {
            let is_shown = |name: &str| def.description.as_ref().is_some_and(|it| it.contains(&format!("{{{name}}}")));
            let is_hinted = |name: &str| def.hints.values().any(|it| *it == Param::Text(name.into()));
            let is_forecast = |name: &str| def.forecast.as_ref().is_some_and(|it| &*it.power == name);
            self.judge(id, &["params"], Some(&def.script), |name| {
                is_shown(name) || is_hinted(name) || is_forecast(name)
            });
        }
        for (id, def) in content.all::<PromptDef>() {
            for option in def.options.iter().filter(|(_, option)| !option.params.is_empty()).map(|it| it.0) {
                self.judge(id, &["options", option, "params"], def.script.as_ref(), |_| false);
            }
            self.judge(id, &["listing", "params"], def.script.as_ref(), |_| false);
        }
    }

    fn judge<T: Definition>(
        &mut self,
        id: &Ref<T>,
        path: &[&str],
        script: Option<&ScriptPath>,
        has_other_use: impl Fn(&str) -> bool,
    ) {
        // One that does not compile has been reported, and what it reads is unknown.
        let script = match script.map(|path| self.rules.scripts.get(path)) {
            Some(None) => return,
            compiled => compiled.flatten(),
        };
        let keys: Vec<(&'a Name, &'a Place)> = self.rules.content().keys_at(id, path);
        for (name, key) in keys {
            let is_read = has_other_use(name) || script.is_some_and(|script| script.may_read_parameter(name));
            let is_meant = |it: &&Missing<'a>| {
                script.is_some_and(|script| {
                    script.path.id().owner() == it.read_at.file.owner.as_str() && script.may_read_parameter(it.name)
                }) && nearest(name, [it.name]).is_some()
            };
            if let Some(meant) = self.missing.iter().filter(|_| !is_read).find(is_meant) {
                self.slips.push((Unread { name, key }, meant.read_at));
                continue;
            }
            let warning = || {
                let help = match script {
                    Some(script) if script.parameter_names().next().is_some() => {
                        let read: BTreeSet<&str> = script.parameter_names().collect();
                        suggest(name, read.iter().copied())
                    }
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
            // Another mod may have replaced the script, and left what the old one read.
            let is_left_over = self.rules.content().changed_since(id, key).is_some();
            self.verdicts.note(key, (!is_read && !is_left_over).then(warning));
        }
    }
}
