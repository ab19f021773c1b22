//! The types of calls and operators.

use super::{
    CallContext, Checker, Frame,
    natives::{NATIVES, Native},
    types::{Detail, Kinds, Type},
};
use crate::script::{api::API, tone_named};
use delvers_content::{nearest, placeholders, suggest};
use rhai::{Expr, FnCallExpr, FnPtr, Position};

/// Rhai's functions that hand each element of an array to a function.
const VISITORS: [&str; 9] = ["filter", "map", "some", "all", "find", "index_of", "retain", "drain", "sort"];

impl Checker<'_> {
    pub(super) fn call(&mut self, call: &FnCallExpr, receiver: Option<Type>, at: Position, frame: &mut Frame) -> Type {
        let name = call.name.as_str();
        if let ("!", [only]) = (name, &call.args[..]) {
            self.condition(only, frame);
            return Type::of(Kinds::BOOL);
        }
        let written: Vec<Type> = call.args.iter().map(|it| self.expression(it, frame).stored()).collect();
        if !name.starts_with(|c: char| c.is_alphabetic() || c == '_') {
            return self.operator(call, &written, at);
        }
        if !call.namespace.is_empty() {
            return Type::ANY;
        }
        if self.functions.contains_key(&(name.to_owned(), written.len())) {
            return self.run(name, written, CallContext { lacks_this: receiver.is_none(), ..frame.context });
        }
        let given: Vec<Type> = receiver.into_iter().chain(written).collect();
        // A missing function, or a wrong number of arguments, is reported with the script's other calls.
        let forms = NATIVES.functions.get(name).into_iter().flatten().filter(|it| it.parameters.len() == given.len());
        let fits = |native: &&Native| given.iter().zip(&native.parameters).all(|(given, wanted)| given.fits(*wanted));
        let fitting: Vec<&Native> = forms.clone().filter(fits).collect();
        if fitting.is_empty() {
            if forms.count() > 0 && !given[0].kinds.is_within(Kinds::MAP) {
                self.report_type_mismatch(name, &given, at);
            }
            return Type::ANY;
        }
        if let Some(callback) =
            frame.context.read_only.filter(|_| fitting.iter().all(|it| it.form.is_some_and(|it| it.1)))
        {
            let within = if callback.starts_with("rule_") { "a rule".into() } else { format!("`{callback}`") };
            let message = format!("`{name}` changes the game or rolls dice, and {within} may only look");
            self.warn(at, message, "do it in a hook, and let the rule `recall` what the hook has decided");
        }
        self.check_string_arguments(call, &given);
        self.visit_elements(call, &given, frame);
        match name {
            "filter" if given[0].kinds == Kinds::ARRAY => given[0],
            "pick" if given[0].kinds == Kinds::ARRAY => Type::of(given[0].elements.union(Kinds::UNIT)),
            "print" | "debug" => Type::NO_VALUE,
            _ => fitting.iter().fold(Type::NEVER, |all, native| all.or(native.result)),
        }
    }

    fn report_type_mismatch(&mut self, name: &str, given: &[Type], at: Position) {
        let types: Vec<String> = given.iter().map(|it| it.kinds.to_string()).collect();
        let forms: Vec<String> = API.forms_of(name).map(|form| format!("`{}`", form.signature)).collect();
        let help = match () {
            () if forms.is_empty() => "check the types of what it is given".into(),
            () if given.iter().any(|it| it.kinds == Kinds::FLOAT) => {
                format!("it takes {}, with whole numbers only", forms.join(" or "))
            }
            () => format!("it takes {}", forms.join(" or ")),
        };
        self.warn(at, format!("`{name}` cannot be called with ({})", types.join(", ")), help);
    }

    /// Checks string literals that are tones, terrains or templates, and records those that name a hook or a rule.
    fn check_string_arguments(&mut self, call: &FnCallExpr, given: &[Type]) {
        let Some(form) = API.forms_of(&call.name).find(|form| form.expects.len() == given.len()) else { return };
        for ((parameter, _), argument) in form.parameters().skip(given.len() - call.args.len()).zip(&call.args) {
            let Expr::StringConstant(word, at) = argument else { continue };
            match (form.name, parameter) {
                (_, "tone") if let Err(wrong) = tone_named(word) => {
                    let (message, help) = wrong.split_once("; ").unwrap_or((&wrong, ""));
                    self.warn(*at, message, help);
                }
                ("set_terrain", "terrain") if !crate::play::TERRAINS.contains(&word.as_str()) => {
                    let help = match nearest(word, crate::play::TERRAINS) {
                        Some(right) => format!("did you mean `{right}`?"),
                        None => {
                            "it makes a `wall`, `floor` or `doorway`; lay any of the `terrains` with `set_terrain_at`"
                                .into()
                        }
                    };
                    self.warn(*at, format!("`set_terrain` cannot make `{word}`"), help)
                }
                ("say" | "show_hint" | "show_words", "words") | ("text", "template") => {
                    let given = if form.name == "text" { keys_passed(call, given) } else { Some(Vec::new()) };
                    let is_name = |name: &&str| {
                        !name.is_empty() && name.chars().all(|it| it.is_alphanumeric() || "_.".contains(it))
                    };
                    let lacks = |name: &&str| given.as_ref().is_some_and(|given| given.iter().all(|it| it != name));
                    if let Some(name) = placeholders(word).filter(is_name).find(lacks).filter(|_| !word.contains("${"))
                    {
                        let help = format!("write `text(\"… {{{name}}} …\", #{{ {name}: VALUE }})`");
                        self.warn(*at, format!("nothing fills in `{{{name}}}`"), help);
                    }
                }
                ("rule", "name") => {
                    self.found.rules_asked.push((format!("rule_{word}"), !given[2].kinds.overlaps(Kinds::UNIT)));
                    let fields = if given.len() == 3 { Some(Vec::new()) } else { keys_passed(call, given) };
                    self.found.fields_passed.push((format!("rule_{word}"), fields));
                }
                ("emit", "name") => self.found.fields_passed.push((format!("on_{word}"), keys_passed(call, given))),
                _ => {}
            }
        }
    }

    fn visit_elements(&mut self, call: &FnCallExpr, given: &[Type], frame: &Frame) {
        let Some(Expr::DynamicConstant(value, _)) = call.args.last() else { return };
        if let Some(function) = value.read_lock::<FnPtr>().filter(|_| VISITORS.contains(&call.name.as_str())) {
            let arguments = vec![Type::of(given[0].elements); if call.name == "sort" { 2 } else { 1 }];
            self.run(function.fn_name(), arguments, CallContext { lacks_this: false, ..frame.context });
        }
    }

    fn operator(&mut self, call: &FnCallExpr, sides: &[Type], at: Position) -> Type {
        let sign = call.name.as_str();
        let &[left, right] = sides else { return sides.first().copied().unwrap_or(Type::ANY) };
        let both = left.kinds.union(right.kinds);
        match sign {
            "==" | "!=" | "<" | "<=" | ">" | ">=" => {
                self.compare(call, [left, right], at);
                Type::of(Kinds::BOOL)
            }
            ".." | "..=" => Type { elements: Kinds::INT, ..Type::of(Kinds::OTHER) },
            "+" if [left, right].iter().any(|side| side.kinds == Kinds::STRING) => Type::of(Kinds::STRING),
            _ if both == Kinds::INT => Type::of(Kinds::INT),
            _ if both.is_within(Kinds::NUMBER) && [left, right].iter().any(|side| side.kinds == Kinds::FLOAT) => {
                Type::of(Kinds::FLOAT)
            }
            _ if !both.overlaps(Kinds::STRING)
                && [left, right].iter().any(|side| side.kinds.is_within(Kinds::HANDLE)) =>
            {
                let help = "do sums on numbers, such as `.pos.x` or `.stat(\"name\")`; `offset` moves a cell";
                self.warn(at, format!("`{sign}` cannot be used on {} and {}", left.kinds, right.kinds), help);
                Type::ANY
            }
            _ => Type::ANY,
        }
    }

    fn compare(&mut self, call: &FnCallExpr, [left, right]: [Type; 2], at: Position) {
        let comparable = |kinds: Kinds| {
            let alike = [Kinds::NUMBER, Kinds::STRING_OR_CHAR].into_iter().filter(|alike| kinds.overlaps(*alike));
            alike.fold(kinds, Kinds::union).without(Kinds::ABSENT)
        };
        let (one, other) = (comparable(left.kinds), comparable(right.kinds));
        if one != Kinds::NONE && other != Kinds::NONE && !one.overlaps(other) {
            let both = one.union(other);
            let help = match both.overlaps(Kinds::STRING) && both.overlaps(Kinds::HANDLE) {
                true => "compare its `.id`, which is `mod:id`",
                false => "compare two values of one type",
            };
            return self.warn(
                at,
                format!("{} is compared with {}, which it can never match", left.kinds, right.kinds),
                help,
            );
        }
        for (side, opposite) in [(left, &call.args[1]), (right, &call.args[0])] {
            let Expr::StringConstant(text, position) = opposite else { continue };
            match side.detail {
                Detail::Id(kind) => self.found.ids.push((kind, text.to_string(), self.place(*position))),
                Detail::OneOf(words) if !words.contains(&text.as_str()) => {
                    self.warn(*position, format!("this is never \"{text}\""), suggest(text, words.iter().copied()))
                }
                _ => {}
            }
        }
    }
}

/// The keys of a call's last argument, if that is a map literal or a built-in callback's map of fields.
fn keys_passed(call: &FnCallExpr, given: &[Type]) -> Option<Vec<String>> {
    if let Detail::Facts(callback) = given.last()?.detail {
        return Some(callback.fields?.iter().map(|(name, _)| name.to_string()).collect());
    }
    let Expr::Map(entries, _) = call.args.last()? else { return None };
    Some(entries.0.iter().map(|(key, _)| key.name.to_string()).collect())
}
