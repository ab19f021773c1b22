//! What a script defines and calls.

use super::{
    errors::{place_in, place_of_name},
    infer::{self, Findings},
};
use delvers_content::{Diagnostic, Name, Place, SourceFile};
use rhai::{AST, ASTFlags, ASTNode, Expr, FnAccess, FnCallExpr, Position, Stmt, Token};
use std::sync::Arc;

/// A summary of one script's syntax tree. It depends only on the source text, so it is cached until the text changes.
#[derive(Default)]
pub(super) struct Outline {
    pub functions: Vec<Defined>,
    pub imports: Vec<Import>,
    pub constants: Vec<String>,
    pub variables: Vec<String>,
    /// Each `this.name` that the script reads.
    pub parameters: Vec<(String, Place)>,
    /// The string literals that look like text for the player.
    pub prose: Vec<(Name, Place)>,
    pub calls: Vec<Called>,
    pub faults: Vec<Diagnostic>,
    pub findings: Findings,
    /// Whether the script has `**` or `**=`.
    pub has_powers: bool,
    /// How often the script mentions `this`.
    uses_of_this: usize,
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

pub(super) struct Called {
    pub module: Option<String>,
    pub name: String,
    pub is_method: bool,
    /// For each argument, its text and place if it is a string literal. A method's receiver comes first.
    pub arguments: Vec<Option<(String, Place)>>,
    pub place: Place,
}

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
        outline.findings = infer::check(tree, file, |name| outline.calls_own(name));
        outline
    }

    /// Whether the script calls a function of that name without a module prefix.
    pub fn calls_own(&self, name: &str) -> bool {
        self.calls.iter().any(|call| call.module.is_none() && call.name == name)
    }

    /// Whether the script indexes `this` or passes it on, and so may read any parameter.
    pub fn may_read_any_parameter(&self) -> bool {
        self.uses_of_this > self.parameters.len()
    }

    /// Whether the script defines a function of that name, or calls one without a module prefix.
    pub fn mentions(&self, name: &str) -> bool {
        self.functions.iter().any(|function| &*function.name == name) || self.calls_own(name)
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
            ASTNode::Expr(Expr::ThisPtr(_)) => self.uses_of_this += 1,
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
            ASTNode::Stmt(Stmt::Assignment(parts)) => {
                self.has_powers |= parts.0.get_op_assignment_info().is_some_and(|info| *info.4 == Token::PowerOf)
            }
            _ => {}
        }
    }

    fn note_call(&mut self, call: &FnCallExpr, is_method: bool, position: Position, file: &Arc<SourceFile>) {
        self.has_powers |= call.op_token == Some(Token::PowerOf);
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

/// Returns the string literal at `path` if it looks like text for the player: it is capitalised or has a space, and is
/// not part of a `throw`, `print`, `debug` or `import`.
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
