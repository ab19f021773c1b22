//! The developer console, which runs lines of Rhai during a game.

use super::{
    api::API,
    errors::{Failure, explain_syntax},
    sandbox::lend,
    values::to_data,
};
use crate::World;
use delvers_content::{Diagnostic, SourceFile, nearest};
use rhai::{AST, Dynamic, EvalAltResult, Scope};

/// Keeps variables and functions from one line to the next.
#[derive(Default)]
pub struct Console {
    variables: Scope<'static>,
    functions: AST,
    content_hash: u64,
}

impl Console {
    /// The names of the host functions and properties, and of the console's variables.
    pub fn names(&self) -> Vec<String> {
        API.names().chain(self.variables.iter_raw().map(|(name, ..)| name)).map(String::from).collect()
    }

    /// The signature and doc of each overload of a host function.
    pub fn explain(name: &str) -> Vec<String> {
        API.explain(name).map(|(signature, doc)| format!("{signature}: {doc}")).collect()
    }

    pub(crate) fn run(&mut self, world: &mut World, line: &str) -> Result<Option<String>, Diagnostic> {
        let game = world.content().game_id();
        let source = SourceFile::decode(game.clone(), "console".into(), line.as_bytes());
        self.drop_stale_variables(world.content().hash());
        world.on_budget(|world| {
            lend(world, super::floats::Operators::Registered, |engine| {
                let typed = engine.compile(line).map_err(|error| explain_syntax(&source, &error, &[]))?;
                let mut tree = self.functions.merge(&typed);
                // Bare ids resolve in the game's own mod, as they do in the game's scripts.
                tree.set_source(format!("{game}:console"));
                self.functions = tree.clone_functions_only();
                let value: Dynamic =
                    engine.eval_ast_with_scope(&mut self.variables, &tree).map_err(|it| explain(*it))?;
                // Format the value in Rhai, which has `to_debug` for the engine's types.
                let mut scope = Scope::new();
                let is_nothing = value.is_unit();
                let words = engine.eval_expression_with_scope(scope.push_dynamic("it", value), "to_debug(it)");
                words.map(|words| Some(words).filter(|_| !is_nothing)).map_err(|error| explain(*error))
            })
        })
    }

    /// After a reload, drops the variables that are not plain data, since a prop or a text may refer to a removed
    /// definition. Plain data is checked when it is used.
    fn drop_stale_variables(&mut self, content_hash: u64) {
        if std::mem::replace(&mut self.content_hash, content_hash) != content_hash {
            let plain = self.variables.iter_raw().filter(|(_, _, value)| to_data(value).is_ok());
            let mut kept: Vec<_> =
                plain.map(|(name, is_constant, value)| (name.to_owned(), is_constant, value.clone())).collect();
            // Rhai lists the newest first.
            kept.reverse();
            self.variables = kept.into_iter().collect();
        }
    }
}

fn explain(error: EvalAltResult) -> Diagnostic {
    let unknown = match &error {
        EvalAltResult::ErrorFunctionNotFound(call, _) => call.split(' ').next(),
        EvalAltResult::ErrorVariableNotFound(name, _) => Some(name.as_str()),
        _ => None,
    };
    let near = unknown.and_then(|name| nearest(name, API.names()).filter(|right| *right != name));
    let Failure { message, help, .. } = Failure::of(error);
    let fault = Diagnostic::unplaced(message);
    match near {
        Some(right) => fault.with_help(format!("did you mean `{right}`?")),
        None if help == super::errors::UNDONE => fault,
        None => fault.with_help(help),
    }
}
