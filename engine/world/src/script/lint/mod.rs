//! Finds at load time the mistakes that Rhai would report only when the faulty line runs.

mod across;

use super::{
    Callback,
    api::API,
    floats::Operators,
    outline::{Called, Defined, Outline},
    sandbox::with_engine,
};
use across::Across;
use delvers_content::{
    Diagnostic, Diagnostics, Expected, RuleUse, ScriptPath, Scripts, SourceFile, defs::Kind, nearest, suggest,
    suggest_alike,
};
use rustc_hash::FxHashSet;
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, LazyLock},
};

/// Calls that the interpreter handles itself.
const KEYWORDS: [&str; 7] = ["print", "debug", "type_of", "Fn", "call", "is_def_var", "is_def_fn"];

/// The numbers of arguments that each of Rhai's functions and the game's can take.
static NATIVES: LazyLock<BTreeMap<String, Vec<usize>>> = LazyLock::new(|| {
    let all = with_engine(Operators::Fast, |engine| {
        engine.collect_fn_metadata(None, |it| Some((it.metadata.name.to_string(), it.metadata.num_params)), true)
    });
    let mut natives = BTreeMap::<_, Vec<_>>::new();
    all.into_iter().for_each(|(name, arity)| natives.entry(name).or_default().push(arity));
    natives
});

/// The outlines of a script's imports, each with its alias.
pub(super) type Imports = Vec<(String, Arc<Outline>)>;

/// `is_complete` is false if a script failed to compile, and may have raised hooks or rules that are now unknown.
pub(super) fn check(
    scripts: &[(Arc<Outline>, Imports)],
    is_complete: bool,
    sources: &Scripts,
    faults: &mut Diagnostics,
) {
    let calls = || scripts.iter().flat_map(|(outline, _)| &outline.calls);
    let mut callbacks: BTreeMap<String, usize> =
        Callback::all().map(|it| (it.name().to_owned(), it.signature.split(',').count())).collect();
    // A mod declares a custom hook or rule simply by calling `emit` or `rule` with its name.
    callbacks.extend(calls().filter_map(|call| match (call.name.as_str(), call.arguments.get(1)?) {
        ("emit", Some((name, _))) => Some((format!("on_{name}"), 2)),
        ("rule", Some((name, _))) => Some((format!("rule_{name}"), 3)),
        _ => None,
    }));
    callbacks.extend(sources.hooks_raised().iter().map(|name| (format!("on_{name}"), 2)));
    callbacks.extend(sources.meter_names().iter().map(|name| (format!("rule_{name}"), 3)));
    let defined: FxHashSet<&str> =
        scripts.iter().flat_map(|(outline, _)| &outline.functions).map(|it| &*it.name).collect();
    for RuleUse { name, place, .. } in sources.rule_uses() {
        let function = format!("rule_{name}");
        if is_complete && !sources.meter_names().contains(name) && !defined.contains(&*function) {
            let meters = sources.meter_names().iter().map(|name| &**name);
            let rules: BTreeSet<&str> =
                defined.iter().filter_map(|name| name.strip_prefix("rule_")).chain(meters).collect();
            let fault = Diagnostic::error(place, format!("no script has a `fn {function}`"));
            faults.push(fault.with_help(suggest(name, rules.clone())));
            // One typo should give one error, so the intended function is not also reported as unknown.
            callbacks.extend(nearest(name, rules).map(|intended| (format!("rule_{intended}"), 3)));
        }
        callbacks.insert(function, 3);
    }
    let libraries: FxHashSet<_> =
        scripts.iter().flat_map(|(_, imports)| imports).map(|it| Arc::as_ptr(&it.1)).collect();
    let called_through_imports: FxHashSet<&str> =
        calls().filter(|call| call.module.is_some()).map(|call| call.name.as_str()).collect();
    let across = Across::of(scripts.iter().map(|(outline, _)| &outline.findings), sources);
    for (outline, imports) in scripts {
        faults.extend(outline.faults.iter().cloned());
        faults.extend(across.check(&outline.findings, is_complete));
        let is_library = libraries.contains(&Arc::as_ptr(outline));
        let is_called = |function: &Defined| {
            outline.calls.iter().any(|call| call.name == *function.name)
                || (!callbacks.contains_key(&*function.name) || Callback::may_be_a_helper(&function.name))
                    && called_through_imports.contains(&*function.name)
                || function.name.strip_prefix("rule_").is_some_and(|rule| sources.may_be_in_a_faulty_file(rule))
        };
        faults.extend(outline.functions.iter().filter_map(|function| {
            let is_unused = || is_complete && !is_library && !is_called(function);
            check_callback(function, is_called(function), is_complete, &callbacks)
                .or_else(|| is_unused().then(|| check_unused_function(function))?)
        }));
        let mut call_faults = Vec::new();
        for call in &outline.calls {
            call_faults.extend(check_call(call, outline, imports));
            call_faults.extend(check_names(call, outline, sources));
        }
        // A call's wrong name or string may also cause type warnings, so those are dropped on the same line.
        let is_on_another_line = |found: &&Diagnostic| call_faults.iter().all(|it| line_of(it) != line_of(found));
        faults.extend(outline.findings.faults.iter().filter(is_on_another_line).cloned());
        faults.extend(call_faults);
    }
}

fn line_of(fault: &Diagnostic) -> Option<u32> {
    fault.place().map(|place| place.line)
}

pub(super) fn unused_file(path: &ScriptPath, file: &Arc<SourceFile>) -> Diagnostic {
    let path = path.id().bare();
    Diagnostic::warning(&file.place(1, 1), "this script never runs: no definition names it, and no script imports it")
        .with_help(format!(
            "name it in a system, trait, item or prop as `script: {path}`, or in an actor as `behaviour:`"
        ))
}

/// Warns about a function that is never called and whose name is not a callback's.
fn check_unused_function(function: &Defined) -> Option<Diagnostic> {
    let name = &*function.name;
    // Count mentions in the text, since the function may be passed to `map` or `sort` by name.
    let words = function.place.file.text.split(|c: char| !c.is_alphanumeric() && c != '_');
    let is_unused =
        !name.contains('$') && Callback::for_function(name).is_none() && words.filter(|it| *it == name).count() < 2;
    let help = "the engine calls `act`, `activate`, `on_…`, `rule_…` and the others in docs/reference/script-api.md: \
                give it one of those names, or call it from one";
    is_unused.then(|| Diagnostic::warning(&function.place, format!("nothing calls `{name}`")).with_help(help))
}

fn check_callback(
    function: &Defined,
    is_called: bool,
    is_complete: bool,
    callbacks: &BTreeMap<String, usize>,
) -> Option<Diagnostic> {
    let (name, place) = (&*function.name, &function.place);
    let known = || callbacks.keys().map(String::as_str);
    match (
        callbacks.get(name),
        [("on_", "hook"), ("rule_", "rule")].into_iter().find(|(prefix, _)| name.starts_with(prefix)),
    ) {
        (Some(&most), family) => {
            let least = if family.is_some_and(|(_, family)| family == "rule") { 2 } else { 1 };
            let form = Callback::for_function(name).map_or("(me, e)", |it| it.signature.trim_start_matches(it.name()));
            let fault =
                || Diagnostic::error(place, format!("`{name}` has the wrong number of parameters: {}", function.arity));
            (!is_called && !(least..=most).contains(&function.arity))
                .then(|| fault().with_help(format!("write `fn {name}{form}`")))
        }
        // Rhai names a closure `anon$…`.
        (None, _) if is_called || name.contains('$') => None,
        (None, Some((prefix, family))) => {
            let candidates = known().filter(|known| known.starts_with(prefix));
            let fault = Diagnostic::error(place, format!("there is no {family} `{name}`")).with_help(
                suggest_alike(name, candidates.clone()).unwrap_or_else(|| suggest(name, candidates.clone())),
            );
            // A name unlike any known one may belong to a mod that is not loaded, so it is only a warning.
            if nearest(name, candidates).is_some() { Some(fault) } else { is_complete.then(|| fault.as_warning()) }
        }
        (None, None) => nearest(name, known()).filter(|_| name.len() > 4).map(|right| {
            Diagnostic::warning(place, format!("nothing calls `{name}`")).with_help(format!("did you mean `{right}`?"))
        }),
    }
}

fn check_call(call: &Called, outline: &Outline, imports: &Imports) -> Option<Diagnostic> {
    let name = call.name.as_str();
    let (scripted, has_natives) = match &call.module {
        Some(module) => (&*imports.iter().find(|(alias, _)| alias == module)?.1, false),
        None if KEYWORDS.contains(&name) => return None,
        None => (outline, true),
    };
    let given = call.arguments.len();
    let receiver = usize::from(call.is_method);
    let own = || scripted.functions.iter().filter(|function| has_natives || function.is_public);
    // In a method call, a script's function gets the receiver as `this`, not as an argument.
    let own_arities: Vec<usize> =
        own().filter(|function| &*function.name == name).map(|function| function.arity + receiver).collect();
    let arities = NATIVES.get(name).filter(|_| has_natives).into_iter().flatten().chain(&own_arities).copied();
    if arities.clone().any(|arity| arity == given) {
        return None;
    }
    let arities: BTreeSet<usize> = arities.collect();
    if arities.is_empty() {
        let natives = NATIVES.keys().map(String::as_str).filter(|name| has_natives && !name.contains('$'));
        let near = suggest_alike(name, own().map(|function| &*function.name).chain(natives));
        let help = match near {
            _ if API.is_property(name) => format!("it is a property: write `.{name}`, without brackets"),
            Some(help) => help,
            None => "docs/reference/script-api.md lists what scripts can call".into(),
        };
        return Some(Diagnostic::error(&call.place, format!("there is no function `{name}`")).with_help(help));
    }
    let forms: Vec<String> = API.forms_of(name).map(|form| format!("`{}`", form.signature)).collect();
    let counts: Vec<String> =
        arities.iter().filter_map(|arity| arity.checked_sub(receiver)).map(|count| count.to_string()).collect();
    let help = match () {
        () if call.is_method && own_arities.contains(&(given + 1)) => {
            format!("call a script's own function as `{name}(a, b)`, not as `a.{name}(b)`")
        }
        () if call.is_method && API.is_property(name) => format!("it is a property: write `.{name}`, without brackets"),
        () if forms.is_empty() => format!("it takes {}", counts.join(" or ")),
        () => format!("it takes {}", forms.join(" or ")),
    };
    Some(
        Diagnostic::error(
            &call.place,
            format!("`{name}` is given the wrong number of arguments: {}", given - receiver),
        )
        .with_help(help),
    )
}

/// Checks the ids and stat names that a call passes as string literals, in the same way as those in YAML.
fn check_names(call: &Called, outline: &Outline, sources: &Scripts) -> Vec<Diagnostic> {
    let is_own = call.module.is_some() || outline.functions.iter().any(|function| *function.name == call.name);
    if let ("sound", false, [Some((name, place))]) = (call.name.as_str(), is_own, &call.arguments[..]) {
        // Only a warning, since the `sounded` event is useful even if no sound plays.
        return sources
            .check_name(Expected::Id(Kind::Sounds), name, place)
            .map(Diagnostic::as_warning)
            .into_iter()
            .collect();
    }
    let form = API.forms_of(&call.name).find(|form| !is_own && form.expects.len() == call.arguments.len());
    let pairs = form.into_iter().flat_map(|form| form.expects.iter().zip(&call.arguments));
    pairs
        .filter_map(|(expected, literal)| literal.as_ref().zip(*expected))
        .filter(|((text, _), expected)| text != delvers_content::NONE || *expected != Expected::Id(Kind::Terrains))
        .filter_map(|((text, place), expected)| sources.check_name(expected, text, place))
        .collect()
}
