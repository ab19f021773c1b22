//! Finds, at load time, the mistakes that Rhai would only meet on the line that has them.

use super::{Entry, Hook, Rule, api::API, errors::place_in};
use delvers_content::{
    Diagnostic, Diagnostics, Expected, Name, Place, Scripts, SourceFile, defs::Kind, nearest, suggest,
};
use rhai::{AST, ASTFlags, ASTNode, Engine, Expr, FnAccess, FnCallExpr, Position, Stmt};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// What a script defines and calls. It depends on the text alone, so it is cached with it.
#[derive(Default)]
pub(super) struct Outline {
    pub functions: Vec<Defined>,
    pub imports: Vec<Import>,
    pub constants: Vec<String>,
    pub variables: Vec<String>,
    /// Each `this.name` that it reads.
    pub parameters: Vec<(String, Place)>,
    /// The strings that read like words for the player.
    pub prose: Vec<(Name, Place)>,
    calls: Vec<Called>,
    faults: Vec<Diagnostic>,
}

pub(super) struct Defined {
    pub name: Name,
    pub arity: usize,
    pub is_public: bool,
    pub place: Place,
}

pub(super) struct Import {
    pub text: String,
    pub alias: String,
    pub place: Place,
}

struct Called {
    module: Option<String>,
    name: String,
    is_method: bool,
    /// For each argument, a method's receiver first, its text if it is a plain string.
    arguments: Vec<Option<(String, Place)>>,
    place: Place,
}

/// Calls that the interpreter handles itself.
const KEYWORDS: [&str; 7] = ["print", "debug", "type_of", "Fn", "call", "is_def_var", "is_def_fn"];

impl Outline {
    pub fn of(tree: &AST, file: &Arc<SourceFile>) -> Self {
        let mut outline = Self::default();
        for function in tree.iter_fn_def() {
            let (name, arity, is_public) =
                (Name::from(function.name.as_str()), function.params.len(), function.access == FnAccess::Public);
            let place = place_of_name(file, &name, function.body.start_position());
            outline.variables.extend(function.params.iter().map(ToString::to_string));
            outline.functions.push(Defined { name, arity, is_public, place });
        }
        // Rhai's order varies from one process to the next.
        outline.functions.sort_by_key(|function| (function.place.line, function.place.column, function.name.clone()));
        for statement in tree.statements() {
            match statement {
                Stmt::Var(parts, flags, _) if flags.contains(ASTFlags::CONSTANT) => {
                    outline.constants.push(parts.0.name.to_string())
                }
                Stmt::Import(parts, _) => {
                    if let Expr::StringConstant(text, position) = &parts.0 {
                        let (text, alias, place) =
                            (text.to_string(), parts.1.name.to_string(), place_in(file, *position));
                        outline.imports.push(Import { text, alias, place });
                    }
                }
                _ => {}
            }
        }
        tree.walk(&mut |path: &[ASTNode<'_>]| {
            path.last().inspect(|node| outline.visit(node, file));
            outline.prose.extend(prose(path, file));
            true
        });
        outline.prose.sort_by_key(|(_, place)| (place.line, place.column));
        outline
    }

    /// Whether it defines a function of that name, or calls one without naming a module.
    pub fn mentions(&self, name: &str) -> bool {
        self.functions.iter().any(|function| &*function.name == name)
            || self.calls.iter().any(|call| call.module.is_none() && call.name == name)
    }

    fn visit(&mut self, node: &ASTNode<'_>, file: &Arc<SourceFile>) {
        match node {
            ASTNode::Expr(Expr::FnCall(call, position)) | ASTNode::Stmt(Stmt::FnCall(call, position)) => {
                self.note_call(call, false, *position, file)
            }
            ASTNode::Expr(Expr::MethodCall(call, position)) => self.note_call(call, true, *position, file),
            ASTNode::Expr(Expr::Dot(parts, ..)) if matches!(parts.lhs, Expr::ThisPtr(_)) => {
                let first = match &parts.rhs {
                    Expr::Dot(rest, ..) | Expr::Index(rest, ..) => &rest.lhs,
                    last => last,
                };
                if let Expr::Property(names, position) = first {
                    self.parameters.push((names.2.to_string(), place_in(file, *position)));
                }
            }
            ASTNode::Stmt(Stmt::Var(parts, ..)) => self.variables.push(parts.0.name.to_string()),
            ASTNode::Stmt(Stmt::For(parts, _)) => self.variables.push(parts.0.name.to_string()),
            ASTNode::Stmt(Stmt::Import(parts, _)) => {
                let place = place_in(file, parts.0.start_position());
                if !self.imports.iter().any(|import| import.place == place) {
                    let fault = Diagnostic::error(
                        &place,
                        "an import must name its file in quotes, outside any function or block",
                    );
                    self.faults.push(fault.with_help("put `import \"folder/file\" as name;` at the top of the file"));
                }
            }
            ASTNode::Stmt(Stmt::Assignment(parts)) if matches!(parts.1.lhs, Expr::ThisPtr(_)) => self.faults.push(
                Diagnostic::error(&place_in(file, parts.1.lhs.position()), "`this` cannot be assigned to")
                    .with_help("it holds the parameters from YAML; keep state with `remember`"),
            ),
            _ => {}
        }
    }

    fn note_call(&mut self, call: &FnCallExpr, is_method: bool, position: Position, file: &Arc<SourceFile>) {
        if call.op_token.is_some() || !call.name.starts_with(|c: char| c.is_alphabetic() || c == '_') {
            return;
        }
        let literal = |argument: &Expr| match argument {
            Expr::StringConstant(text, position) => {
                Some((text.to_string(), Place { width: text.chars().count() as u32 + 2, ..place_in(file, *position) }))
            }
            _ => None,
        };
        let arguments = is_method.then_some(None).into_iter().chain(call.args.iter().map(literal)).collect();
        let module = (!call.namespace.is_empty()).then(|| call.namespace.root().to_owned());
        self.calls.push(Called {
            module,
            name: call.name.to_string(),
            is_method,
            arguments,
            place: place_in(file, position),
        });
    }
}

/// A string that is a capitalised word or has a space, and is not meant for the modder.
fn prose(path: &[ASTNode<'_>], file: &Arc<SourceFile>) -> Option<(Name, Place)> {
    let ASTNode::Expr(Expr::StringConstant(text, position)) = path.last()? else { return None };
    let is_for_the_modder = |node: &ASTNode<'_>| match node {
        ASTNode::Stmt(Stmt::Return(_, flags, _)) => flags.contains(ASTFlags::BREAK),
        ASTNode::Stmt(Stmt::FnCall(call, _)) | ASTNode::Expr(Expr::FnCall(call, _)) => {
            ["print", "debug"].contains(&&*call.name)
        }
        ASTNode::Stmt(Stmt::Import(..)) => true,
        _ => false,
    };
    let is_word = text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
    let is_prose = (is_word || text.contains(' ')) && !path.iter().any(is_for_the_modder);
    is_prose.then(|| (text.as_str().into(), place_in(file, *position)))
}

/// Rhai keeps only where a function's body starts, so the name is sought on the lines before that.
fn place_of_name(file: &Arc<SourceFile>, name: &str, body: Position) -> Place {
    const LONGEST_HEADER: u32 = 20;
    let last = body.line().unwrap_or(1) as u32;
    let header = format!("fn {name}");
    let found = (last.saturating_sub(LONGEST_HEADER)..=last).rev().find_map(|line| {
        let text = file.line(line);
        text.find(&header).map(|byte| file.place(line, text[..byte].chars().count() as u32 + "fn ".len() as u32 + 1))
    });
    found.unwrap_or_else(|| place_in(file, body))
}

/// The outlines of what a script imports, by the name that it gives each.
pub(super) type Imports = Vec<(String, Arc<Outline>)>;

/// `is_complete` is false if a script failed to compile, and may have raised hooks or rules that are now unknown.
pub(super) fn check(
    scripts: &[(Arc<Outline>, Imports)],
    is_complete: bool,
    engine: &Engine,
    sources: &Scripts,
    faults: &mut Diagnostics,
) {
    let mut natives: BTreeMap<String, BTreeSet<usize>> = BTreeMap::new();
    for (name, arity) in
        engine.collect_fn_metadata(None, |it| Some((it.metadata.name.to_string(), it.metadata.num_params)), true)
    {
        natives.entry(name).or_default().insert(arity);
    }
    let calls = || scripts.iter().flat_map(|(outline, _)| &outline.calls);
    let mut callbacks: BTreeMap<String, usize> = (Entry::ALL.iter().chain(Hook::ALL).chain(Rule::ALL))
        .filter_map(|(signature, _)| Some((signature.split_once('(')?.0.to_owned(), signature.split(',').count())))
        .collect();
    // Mods make hooks and rules of their own simply by raising or asking them.
    callbacks.extend(calls().filter_map(|call| match (call.name.as_str(), call.arguments.get(1)?) {
        ("emit", Some((name, _))) => Some((format!("on_{name}"), 2)),
        ("rule", Some((name, _))) => Some((format!("rule_{name}"), 3)),
        _ => None,
    }));
    for (name, place) in sources.rules_shown() {
        let function = format!("rule_{name}");
        let defined = scripts.iter().flat_map(|(outline, _)| &outline.functions).map(|function| &*function.name);
        if is_complete && !defined.clone().any(|name| name == function) {
            let rules: BTreeSet<&str> = defined.filter_map(|name| name.strip_prefix("rule_")).collect();
            let fault = Diagnostic::error(place, format!("no script has a `fn {function}`"));
            faults.push(fault.with_help(suggest(name, rules.clone())));
            // It is one slip, so the function that was meant is not reported as well.
            callbacks.extend(nearest(name, rules).map(|meant| (format!("rule_{meant}"), 3)));
        }
        callbacks.insert(function, 3);
    }
    for (outline, imports) in scripts {
        faults.extend(outline.faults.iter().cloned());
        let is_called = |function: &Defined| {
            outline.calls.iter().any(|call| call.name == *function.name)
                || function.name.strip_prefix("rule_").is_some_and(|rule| sources.may_be_in_a_faulty_file(rule))
        };
        faults.extend(
            outline
                .functions
                .iter()
                .filter_map(|function| check_callback(function, is_called(function), is_complete, &callbacks)),
        );
        for call in &outline.calls {
            faults.extend(check_call(call, outline, imports, &natives));
            faults.extend(check_names(call, outline, sources));
        }
    }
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
            let form = Entry::ALL
                .iter()
                .chain(Hook::ALL)
                .chain(Rule::ALL)
                .map(|(form, _)| *form)
                .find(|form| form.starts_with(&format!("{name}(")));
            let form = form.map_or_else(
                || format!("{name}{}", if least == 2 { "(me, value, e)" } else { "(me, e)" }),
                str::to_owned,
            );
            let fault =
                || Diagnostic::error(place, format!("`{name}` has the wrong number of parameters: {}", function.arity));
            (!is_called && !(least..=most).contains(&function.arity))
                .then(|| fault().with_help(format!("write `fn {form}`")))
        }
        (None, _) if is_called => None,
        (None, Some((prefix, family))) => {
            let candidates = known().filter(|known| known.starts_with(prefix));
            let fault = Diagnostic::error(place, format!("there is no {family} `{name}`"))
                .with_help(suggest(name, candidates.clone()));
            // One that is nothing like any other may be meant for a mod that is not loaded.
            if nearest(name, candidates).is_some() { Some(fault) } else { is_complete.then(|| fault.as_warning()) }
        }
        (None, None) => nearest(name, known()).filter(|_| name.len() > 4).map(|right| {
            Diagnostic::warning(place, format!("nothing calls `{name}`")).with_help(format!("did you mean `{right}`?"))
        }),
    }
}

fn check_call(
    call: &Called,
    outline: &Outline,
    imports: &Imports,
    natives: &BTreeMap<String, BTreeSet<usize>>,
) -> Option<Diagnostic> {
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
    let arities: BTreeSet<usize> =
        natives.get(name).filter(|_| has_natives).into_iter().flatten().chain(&own_arities).copied().collect();
    if arities.contains(&given) {
        return None;
    }
    if arities.is_empty() {
        let natives = natives.keys().map(String::as_str).filter(|name| has_natives && !name.contains('$'));
        let near = nearest(name, own().map(|function| &*function.name).chain(natives));
        let help = match near {
            _ if API.is_property(name) => format!("it is a property: write `.{name}`, without brackets"),
            Some(right) => format!("did you mean `{right}`?"),
            None => "docs/script-api.md lists what scripts can call".into(),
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

/// Ids and stats written as plain strings are checked like those in YAML.
fn check_names(call: &Called, outline: &Outline, sources: &Scripts) -> Vec<Diagnostic> {
    let is_own = call.module.is_some() || outline.functions.iter().any(|function| *function.name == call.name);
    if let ("sound", false, [Some((name, place))]) = (call.name.as_str(), is_own, &call.arguments[..]) {
        // Only a warning, since the event is of use to whoever reads it even if nothing is heard.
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
        .filter_map(|((text, place), expected)| sources.check_name(expected, text, place))
        .collect()
}
