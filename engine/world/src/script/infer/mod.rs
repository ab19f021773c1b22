//! Follows the types of values through a script, starting from what the engine hands to each callback.
//!
//! Wherever a type is not known, anything goes. What is found is a warning, since the line may never run.

mod calls;
mod chains;
mod natives;
mod statements;
mod types;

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
const MOST_CHECKS: usize = 5_000;
const DEEPEST_CALL: usize = 8;

#[derive(Default)]
pub(super) struct Findings {
    pub faults: Vec<Diagnostic>,
    /// Strings that are compared with an id, and so should be one.
    pub ids: Vec<(Option<Kind>, String, Place)>,
    /// Each hook or rule of a mod's making that it raises or asks, and the fields that it tells, if they can be seen.
    pub told: Vec<(String, Option<Vec<String>>)>,
    /// Where such a hook or rule reads a field, and which.
    pub fields_read: Vec<(String, String, Place)>,
    /// The rules of mods' own making that can return nothing. Whether that is a fault depends on how they are asked.
    pub silent_rules: Vec<(String, Diagnostic)>,
    /// Each rule that is asked, and whether it surely starts as something other than `()`.
    pub rules_asked: Vec<(String, bool)>,
    /// The fields that one of the engine's callbacks reads and the engine does not tell. A script that raises it may.
    pub unknown_fields: Vec<(&'static str, String, Diagnostic)>,
    /// Each `this.a.b`, however long, and where its last name is.
    pub nested_parameters: Vec<(Vec<String>, Place)>,
    /// The kinds of target that `activate` cannot work with.
    pub unfit_targets: Vec<Target>,
}

struct Body {
    parameters: Vec<String>,
    statements: Vec<Stmt>,
    start: Position,
    /// The variables that are assigned to somewhere, and so may hold anything anywhere.
    reassigned: HashSet<String>,
    /// Those of which a part is assigned to.
    altered: HashSet<String>,
    /// Those that are tested for being `()`, or for their type.
    tested: HashSet<String>,
    mentioned: HashSet<String>,
}

/// What is the same throughout one call of a function.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Setting {
    /// The callback that may look but not touch, if this runs within one.
    read_only: Option<&'static str>,
    lacks_this: bool,
}

struct Frame {
    body: Rc<Body>,
    setting: Setting,
    variables: Vec<(String, Type)>,
    returned: Type,
}

struct Checker<'a> {
    file: &'a Arc<SourceFile>,
    /// By name and number of parameters.
    functions: HashMap<(String, usize), Rc<Body>>,
    results: HashMap<(String, Vec<Type>, Setting), Type>,
    depth: usize,
    /// The callback that is being checked.
    callback: String,
    found: Findings,
}

/// `is_helper` says whether the script calls a function itself, and so with whatever it likes.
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
    signatures.sort();
    for (name, arity) in &signatures {
        match Callback::describing(name).filter(|it| !is_helper(name) && it.arities().contains(arity)) {
            Some(callback) => checker.check_callback(name, *arity, callback),
            None => _ = checker.run(name, vec![Type::ANY; *arity], Setting::default()),
        }
    }
    let unfit = [Target::None, Target::Cell, Target::Enemy].into_iter().filter(|&target| !checker.takes(target));
    checker.found.unfit_targets = unfit.collect();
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
        // Rhai shows a function's statements only to a walk.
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

    /// A line that is reached with several types is reported for the first that fails.
    fn warn(&mut self, position: Position, message: impl Into<String>, help: impl Into<String>) {
        let place = self.place(position);
        if self.found.faults.iter().all(|fault| fault.place() != Some(&place)) {
            self.found.faults.push(Diagnostic::warning(&place, message).with_help(help));
        }
    }

    /// Checks a function of the script for these arguments, and gives the type of its result.
    fn run(&mut self, name: &str, arguments: Vec<Type>, setting: Setting) -> Type {
        let key = (name.to_owned(), arguments, setting);
        let body = self.functions.get(&(key.0.clone(), key.1.len())).cloned();
        let is_affordable = self.depth < DEEPEST_CALL && self.results.len() < MOST_CHECKS;
        let Some(body) = body.filter(|_| is_affordable && !self.results.contains_key(&key)) else {
            return self.results.get(&key).copied().unwrap_or(Type::ANY);
        };
        // What a function that calls itself is told meanwhile.
        self.results.insert(key.clone(), Type::ANY);
        let mut frame = Frame { body: body.clone(), setting, variables: Vec::new(), returned: Type::NEVER };
        for (parameter, &value) in body.parameters.iter().zip(&key.1) {
            // A function that asks what it was given does something else for each answer.
            let is_open = self.depth > 0 && body.tested.contains(parameter);
            frame.bind(parameter, if is_open { Type::ANY } else { value });
        }
        self.depth += 1;
        let result = self.block(&body.statements, &mut frame).or(frame.returned);
        self.depth -= 1;
        self.results.insert(key, result);
        result
    }

    fn check_callback(&mut self, name: &str, arity: usize, callback: &'static Callback) {
        // A helper that several callbacks share is told something else by each.
        if callback.fields.is_none() {
            self.results.retain(|(_, given, _), _| given.iter().all(|it| !matches!(it.detail, Detail::Facts(_))));
        }
        self.callback = name.into();
        let given = callback.takes.iter().map(|it| Type::written(it)).chain([Type::facts_of(callback)]);
        let arguments = given.chain(std::iter::repeat(Type::ANY)).take(arity).collect();
        let setting = Setting { read_only: callback.returns.map(|_| callback.name()), lacks_this: false };
        let result = self.run(name, arguments, setting);
        let Some(wanted) = callback.returns else { return };
        let body = self.functions[&(name.to_owned(), arity)].clone();
        let place = super::errors::place_of_name(self.file, name, body.start);
        let accepted = Type::written(wanted).kinds;
        let silence = || {
            let unchanged = body.parameters.get(1).filter(|_| name.starts_with("rule_")).map_or("true", |it| it);
            Diagnostic::warning(&place, format!("`{name}` can end without returning anything")).with_help(format!(
                "its last expression is its answer: end it with `{unchanged}`, or add `else {{ {unchanged} }}`"
            ))
        };
        let is_silent = result.kinds.overlaps(Kinds::NOTHING);
        let stray = result.kinds.without(accepted.and(Kinds::ABSENT));
        if is_silent && !accepted.overlaps(Kinds::UNIT) {
            self.found.faults.push(silence());
        } else if is_silent && accepted == Kinds::ANY {
            self.found.silent_rules.push((name.into(), silence()));
        } else if !result.is_unknown() && stray != Kinds::NONE {
            let help = match stray == Kinds::FLOAT {
                true => "use whole numbers, as in `amount * 3 / 2`, or end with `.to_int()`",
                false => "its last expression is what it returns",
            };
            let message = format!("`{name}` can return {stray}, and must return {accepted}");
            self.found.faults.push(Diagnostic::warning(&place, message).with_help(help));
        }
    }

    /// Whether `activate` can work with such a target.
    fn takes(&mut self, target: Target) -> bool {
        let name = Entry::Activate.function();
        let Some(body) = self.functions.get(&(name.to_owned(), 2)).cloned() else { return true };
        let given = match target {
            _ if body.tested.contains(&body.parameters[1]) => return true,
            Target::None => return !body.mentioned.contains(&body.parameters[1]),
            Target::Cell => Kinds::POS,
            Target::Enemy => Kinds::ACTOR,
        };
        let known = self.found.faults.len();
        self.run(name, vec![Type::of(Kinds::ACTOR), Type::of(given)], Setting::default());
        self.found.faults.split_off(known).is_empty()
    }
}
