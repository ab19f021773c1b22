//! Infers the types of a script's values, starting from the arguments that the engine passes to each callback.
//!
//! An unknown type is accepted everywhere. Findings are only warnings, since the faulty line may never run.

mod calls;
mod chains;
mod guards;
mod natives;
mod statements;
mod types;

use super::Hook;
use super::{
    callbacks::{Callback, Entry, Function},
    errors::place_in,
};
use delvers_content::{
    Diagnostic, Place, SourceFile,
    defs::{Kind, Target},
};
use rhai::{AST, ASTNode, Expr, Module, Position, ScriptFuncDef, Stmt};
use std::{
    collections::{HashMap, HashSet},
    rc::Rc,
    sync::Arc,
};
use types::{Detail, Kinds, Type};

/// A helper is checked once for each set of types that it is called with. These bound the work and the stack.
const MAX_CHECKS: usize = 5_000;
const MAX_CALL_DEPTH: usize = 8;

#[derive(Default)]
pub(super) struct Findings {
    pub faults: Vec<Diagnostic>,
    /// Whether `on_damaged` does nothing unless the hero takes the damage or deals it.
    pub ignores_damage_among_others: bool,
    /// The string literals that are compared with an id, and so should be valid ids.
    pub ids: Vec<(Option<Kind>, String, Place)>,
    /// For each `emit` or `rule` call, the function that it triggers and the fields that it passes, if they are known.
    pub fields_passed: Vec<(String, Option<Vec<String>>)>,
    /// Each field that a custom hook or rule reads: the function, the field and the place.
    pub fields_read: Vec<(String, String, Place)>,
    /// The custom rules that can end without a value. That is a fault only if the rule never starts from `()`.
    pub rules_without_return: Vec<(String, Diagnostic)>,
    /// For each `rule` call, the rule's function and whether the starting value is certainly not `()`.
    pub rules_asked: Vec<(String, bool)>,
    /// The fields that a built-in callback reads but the engine does not pass. An `emit` or `rule` call may pass them.
    pub unknown_fields: Vec<(&'static str, String, Diagnostic)>,
    /// Each nested parameter path, such as `this.a.b`, with the place of its last name.
    pub nested_parameters: Vec<(Vec<String>, Place)>,
    /// The kinds of target that `activate` cannot work with.
    pub unsupported_targets: Vec<Target>,
}

struct Body {
    parameters: Vec<String>,
    statements: Vec<Stmt>,
    start: Position,
    /// The variables that are reassigned somewhere, and so are treated as having any type throughout.
    reassigned: HashSet<String>,
    /// The variables that have an element or a property assigned to.
    altered: HashSet<String>,
    /// The variables that are compared with `()`, or whose type is tested.
    tested: HashSet<String>,
    mentioned: HashSet<String>,
}

/// The conditions under which one call of a function is checked.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct CallContext {
    /// The name of the read-only callback that this call runs within, if any.
    read_only: Option<&'static str>,
    lacks_this: bool,
}

struct Frame {
    body: Rc<Body>,
    context: CallContext,
    variables: Vec<(String, Type)>,
    returned: Type,
}

struct Checker<'a> {
    file: &'a Arc<SourceFile>,
    /// The script's functions, keyed by name and number of parameters.
    functions: HashMap<(String, usize), Rc<Body>>,
    results: HashMap<(String, Vec<Type>, CallContext), Type>,
    depth: usize,
    /// The callback that is being checked.
    callback: String,
    found: Findings,
}

/// Type-checks a script. `is_helper` returns whether the script itself calls a function. Such a function may get any
/// arguments, so it is not checked as a callback.
pub(super) fn check(tree: &AST, file: &Arc<SourceFile>, is_helper: impl Fn(&str) -> bool) -> Findings {
    let functions = tree.iter_fn_def().map(|it| ((it.name.to_string(), it.params.len()), Rc::new(Body::of(it))));
    let mut checker = Checker {
        file,
        functions: functions.collect(),
        results: HashMap::new(),
        depth: 0,
        callback: String::new(),
        found: Findings::default(),
    };
    let mut signatures: Vec<(String, usize)> = checker.functions.keys().cloned().collect();
    signatures.sort_unstable();
    for (name, arity) in &signatures {
        match Callback::for_function(name).filter(|it| !is_helper(name) && it.arities().contains(arity)) {
            Some(callback) => checker.check_callback(name, *arity, callback),
            None => _ = checker.run(name, vec![Type::ANY; *arity], CallContext::default()),
        }
    }
    let unsupported =
        [Target::None, Target::Cell, Target::Enemy].into_iter().filter(|&target| !checker.accepts_target(target));
    checker.found.unsupported_targets = unsupported.collect();
    let named = |wanted: &'static str| checker.functions.iter().filter(move |((name, _), _)| name == wanted);
    checker.found.ignores_damage_among_others =
        named(Hook::Damaged.function()).all(|(_, body)| body.concerns_only_the_hero()) && named("hero").count() == 0;
    checker.found
}

impl Body {
    fn of(function: &Arc<ScriptFuncDef>) -> Self {
        let mut body = Self {
            parameters: function.params.iter().map(ToString::to_string).collect(),
            statements: Vec::new(),
            start: function.body.start_position(),
            reassigned: HashSet::new(),
            altered: HashSet::new(),
            tested: HashSet::new(),
            mentioned: HashSet::new(),
        };
        // Rhai exposes a function's statements only through `AST::walk`.
        let mut alone = Module::new();
        alone.set_script_fn(function.clone());
        AST::new([], alone).walk(&mut |path: &[ASTNode<'_>]| {
            if let [ASTNode::Stmt(outermost)] = path {
                body.statements.push((*outermost).clone());
            }
            path.last().inspect(|node| body.note(node));
            true
        });
        body
    }

    fn note(&mut self, node: &ASTNode<'_>) {
        match node {
            ASTNode::Stmt(Stmt::Assignment(parts)) => match &parts.1.lhs {
                Expr::Dot(chain, ..) | Expr::Index(chain, ..) => self.altered.extend(variable(&chain.lhs)),
                whole => self.reassigned.extend(variable(whole)),
            },
            ASTNode::Expr(Expr::FnCall(call, _)) | ASTNode::Stmt(Stmt::FnCall(call, _))
                if call.name == "type_of" || call.args.iter().any(|it| matches!(it, Expr::Unit(_))) =>
            {
                self.tested.extend(call.args.iter().filter_map(variable))
            }
            ASTNode::Expr(Expr::Dot(chain, ..)) if matches!(&chain.rhs, Expr::MethodCall(it, _) if it.name == "type_of") => {
                self.tested.extend(variable(&chain.lhs))
            }
            ASTNode::Expr(Expr::Coalesce(choices, _)) => self.tested.extend(choices.iter().filter_map(variable)),
            ASTNode::Expr(other) => self.mentioned.extend(variable(other)),
            _ => {}
        }
    }
}

fn variable(expression: &Expr) -> Option<String> {
    if let Expr::Variable(parts, ..) = expression { Some(parts.1.to_string()) } else { None }
}

impl Frame {
    fn bind(&mut self, name: &str, value: Type) {
        let value = match () {
            () if self.body.reassigned.contains(name) => Type::ANY,
            () if self.body.altered.contains(name) => Type::of(value.stored().kinds),
            () => value.stored(),
        };
        self.variables.push((name.into(), value));
    }
}

impl Checker<'_> {
    fn place(&self, position: Position) -> Place {
        place_in(self.file, position)
    }

    /// Records at most one warning for each place, even if the place is checked with several types.
    fn warn(&mut self, position: Position, message: impl Into<String>, help: impl Into<String>) {
        let place = self.place(position);
        if self.found.faults.iter().all(|fault| fault.place() != Some(&place)) {
            self.found.faults.push(Diagnostic::warning(&place, message).with_help(help));
        }
    }

    /// Checks a function of the script for these arguments, and gives the type of its result.
    fn run(&mut self, name: &str, arguments: Vec<Type>, context: CallContext) -> Type {
        let key = (name.to_owned(), arguments, context);
        let body = self.functions.get(&(key.0.clone(), key.1.len())).cloned();
        let is_affordable = self.depth < MAX_CALL_DEPTH && self.results.len() < MAX_CHECKS;
        let Some(body) = body.filter(|_| is_affordable && !self.results.contains_key(&key)) else {
            return self.results.get(&key).copied().unwrap_or(Type::ANY);
        };
        // A placeholder, which a recursive call gets as its result.
        self.results.insert(key.clone(), Type::ANY);
        let mut frame = Frame { body: body.clone(), context, variables: Vec::new(), returned: Type::NEVER };
        for (parameter, &value) in body.parameters.iter().zip(&key.1) {
            // A helper that tests a parameter's type handles each type separately, so accept any type.
            let accepts_any_type = self.depth > 0 && body.tested.contains(parameter);
            frame.bind(parameter, if accepts_any_type { Type::ANY } else { value });
        }
        self.depth += 1;
        let result = self.block(&body.statements, &mut frame).or(frame.returned);
        self.depth -= 1;
        self.results.insert(key, result);
        result
    }

    fn check_callback(&mut self, name: &str, arity: usize, callback: &'static Callback) {
        // Custom callbacks get different fields, so a helper that they share must be checked again for each.
        if callback.fields.is_none() {
            self.results.retain(|(_, given, _), _| given.iter().all(|it| !matches!(it.detail, Detail::Facts(_))));
        }
        self.callback = name.into();
        let given = callback.takes.iter().map(|it| Type::parse(it)).chain([Type::facts_of(callback)]);
        let arguments = given.chain(std::iter::repeat(Type::ANY)).take(arity).collect();
        let context = CallContext { read_only: callback.returns.map(|_| callback.name()), lacks_this: false };
        let result = self.run(name, arguments, context);
        let Some(wanted) = callback.returns else { return };
        let body = self.functions[&(name.to_owned(), arity)].clone();
        let place = super::errors::place_of_name(self.file, name, body.start);
        let accepted = Type::parse(wanted).kinds;
        let no_return_warning = || {
            let unchanged = body.parameters.get(1).filter(|_| name.starts_with("rule_")).map_or("true", |it| it);
            Diagnostic::warning(&place, format!("`{name}` can end without returning anything")).with_help(format!(
                "its last expression is its answer: end it with `{unchanged}`, or add `else {{ {unchanged} }}`"
            ))
        };
        let may_lack_value = result.kinds.overlaps(Kinds::NO_VALUE);
        let stray = result.kinds.without(accepted.union(Kinds::ABSENT));
        if may_lack_value && !accepted.overlaps(Kinds::UNIT) {
            self.found.faults.push(no_return_warning());
        } else if may_lack_value && accepted == Kinds::ANY {
            self.found.rules_without_return.push((name.into(), no_return_warning()));
        } else if !result.is_unknown() && stray != Kinds::NONE {
            let help = match stray == Kinds::FLOAT {
                true => "use whole numbers, as in `amount * 3 / 2`, or end with `.to_int()`",
                false => "its last expression is what it returns",
            };
            let message = format!("`{name}` can return {stray}, and must return {accepted}");
            self.found.faults.push(Diagnostic::warning(&place, message).with_help(help));
        }
    }

    /// Whether `activate` type-checks with this kind of target.
    fn accepts_target(&mut self, target: Target) -> bool {
        let name = Entry::Activate.function();
        let Some(body) = self.functions.get(&(name.to_owned(), 2)).cloned() else { return true };
        let given = match target {
            _ if body.tested.contains(&body.parameters[1]) => return true,
            Target::None => return !body.mentioned.contains(&body.parameters[1]),
            Target::Cell => Kinds::POS,
            Target::Enemy | Target::Ally => Kinds::ACTOR,
        };
        let known = self.found.faults.len();
        self.run(name, vec![Type::of(Kinds::ACTOR), Type::of(given)], CallContext::default());
        self.found.faults.split_off(known).is_empty()
    }
}
