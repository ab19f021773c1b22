//! Converts Rhai's errors to diagnostics with a source location and help.

use super::{
    api::API,
    habits::{help_for_line, help_for_word},
    values::type_name,
};
use crate::{Rules, limits, rules::Attachment};
use delvers_content::{Diagnostic, Place, SourceFile, nearest, suggest};
use rhai::{EvalAltResult, ParseError, ParseErrorType, Position};
use std::sync::Arc;

pub(super) fn place_in(file: &Arc<SourceFile>, position: Position) -> Place {
    file.place(position.line().unwrap_or(1) as u32, position.position().unwrap_or(1) as u32)
}

/// Converts a parse error to a diagnostic. `variables` are all the names that the file declares, for suggestions.
pub(super) fn explain_syntax(file: &Arc<SourceFile>, error: &ParseError, variables: &[String]) -> Diagnostic {
    let place = place_in(file, error.position());
    let habit = help_for_line(place.source_line(), place.column as usize);
    // Rhai reports a missing semicolon at the next statement, which may be several lines further down.
    let is_line_start = place.source_line().chars().take(place.column as usize - 1).all(char::is_whitespace);
    let code_above = (1..place.line)
        .rev()
        .find(|&line| !matches!(file.line(line).trim(), it if it.is_empty() || it.starts_with("//")));
    if let (ParseErrorType::MissingToken(token, _), Some(line), None) = (error.err_type(), code_above, habit)
        && token == ";"
        && is_line_start
    {
        let code = file.line(line).split(" //").next().unwrap_or_default().trim_end();
        return Diagnostic::error(&file.place(line, code.chars().count() as u32), "this statement does not end")
            .with_help("put `;` after it");
    }
    let (message, help) = match error.err_type() {
        ParseErrorType::VariableUndefined(name) if variables.contains(name) => (
            format!("`{name}` is not known here"),
            "a function, `|x| ...` too, sees only its own variables and the file's constants: pass it in, use a `for` loop, or make a `let` at the top of the file a `const`; keep a value that changes with `remember`".into(),
        ),
        ParseErrorType::VariableUndefined(name) if let Some(help) = help_for_word(name) => {
            (format!("there is no variable `{name}`"), help.into())
        }
ParseErrorType::VariableUndefined(name) if API.forms_of(name).next().is_some() => {
            (format!("there is no variable `{name}`"), format!("to call the function, write `{name}()`"))
        }
        ParseErrorType::VariableUndefined(name) => {
            let near = nearest(name, variables.iter().map(String::as_str));
            (format!("there is no variable `{name}`"), near.map_or_else(|| format!("a parameter is `this.{name}`, and a stat or an id is \"{name}\" in quotes; or declare it with `let {name} = ...;`"), |right| format!("did you mean `{right}`?")))
        }
        ParseErrorType::ModuleUndefined(name) => {
            (format!("nothing is imported as `{name}`"), format!("put `import \"folder/file\" as {name};` at the top of the file"))
        }
        ParseErrorType::MissingToken(token, _) if token == ";" => {
            let is_at_colon = place.source_line().chars().nth(place.column as usize - 1) == Some(':');
            let help = if is_at_colon { "a map is written `#{ name: value }`" } else { "end the statement before this with `;`" };
            (lower_first(&error.err_type().to_string()), habit.unwrap_or(help).into())
        }
        ParseErrorType::Reserved(word) => {
            let help = help_for_word(word).or(habit).unwrap_or("choose another name");
            (format!("`{word}` is reserved, and means nothing here"), help.into())
        }
        other => (lower_first(&other.to_string()), habit.unwrap_or("check the brackets, quotes and semicolons here and just before").into()),
    };
    Diagnostic::error(&place, message).with_help(help)
}

fn lower_first(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_lowercase).chain(text.chars().skip(1)).collect()
}

/// A script's runtime error, unwrapped to its innermost cause.
pub(super) struct Failure {
    /// The script in which the error happened, if that is not the script that was called.
    pub script: Option<String>,
    pub position: Position,
    pub message: String,
    pub help: String,
    pub is_overrun: bool,
}

impl Failure {
    pub fn plain(message: String, help: &str) -> Self {
        Self { script: None, position: Position::NONE, message, help: help.into(), is_overrun: false }
    }

    /// Describes the failure of a call to `function` in an attached script.
    pub fn in_call(self, rules: &Rules, attachment: &Attachment, function: &str) -> Diagnostic {
        let called = &attachment.script;
        let failed_script = self.script.as_deref().and_then(|path| rules.script(path)).unwrap_or(called);
        // Where the budget happens to run out says little, and differs from call to call.
        let is_placed = !self.position.is_none() && !self.is_overrun;
        let place = if is_placed { place_in(&failed_script.source, self.position) } else { called.place_of(function) };
        let message = format!("{} (in `{function}` of the mod `{}`)", self.message, called.path.id().owner());
        let fault = Diagnostic::error(&place, message).with_help(self.help);
        // When a library's script fails, the mod that attached it is the likelier cause.
        let attached = attachment.origin.iter().filter(|origin| origin.file.owner.as_str() != called.path.id().owner());
        attached.fold(fault, |fault, origin| fault.with_related(origin, "attached here"))
    }

    pub fn of(error: EvalAltResult) -> Self {
        let (mut error, mut script, mut position) = (error, None, Position::NONE);
        // The innermost position that is known, with the script that it is in.
        let mut entered = None;
        loop {
            if !error.position().is_none() {
                (position, script) = (error.position(), entered.clone());
            }
            match error {
                EvalAltResult::ErrorInFunctionCall(_, source, inner, _) => {
                    entered = Some(source).filter(|source| !source.is_empty()).or(entered);
                    error = *inner;
                }
                EvalAltResult::ErrorInModule(_, inner, _) => error = *inner,
                _ => break,
            }
        }
        error.clear_position();
        let is_overrun = matches!(error, EvalAltResult::ErrorTerminated(..));
        let (message, help) = describe(&error);
        Self { script, position, message, help, is_overrun }
    }
}

pub(super) const UNDONE: &str = "the call was undone; mend the script and save, and it is tried again";

/// The message and the help for a use of `this` in a helper function.
pub(super) const UNBOUND_THIS: (&str, &str) = (
    "`this` is known only in the function that the engine called",
    "hand the helper what it needs, as in `helper(me, this.range)`",
);

pub(super) fn help_for_property(owner: &str, name: &str) -> String {
    let own = API.properties_of(owner);
    match owner {
        "()" => "`()` is what a search gives when it finds nothing: test for it with `== ()` first".into(),
        _ if let Some(form) = API.forms_of(name).next() => format!("it is a function: `{}`", form.signature),
        _ if ["x", "y"].contains(&name) && own.clone().any(|it| it == "pos") => format!("write `.pos.{name}`"),
        _ if let Some(right) =
            own.clone().find(|it| name.len() > 2 && (name.starts_with(it) || name.ends_with(it))) =>
        {
            format!("did you mean `{right}`?")
        }
        "Actor" if nearest(name, own.clone()).is_none() => format!(
            "an actor has `.pos`, `.id` and the like; a stat is read with `.stat(\"{name}\")`, what is left of a pool with `.pool(\"{name}\")`, and a parameter with `this.{name}`"
        ),
        "array" | "string" => "its length is `.len()`".into(),
        _ if own.clone().next().is_none() => format!("{owner} has no properties"),
        _ => suggest(name, own),
    }
}

fn describe(error: &EvalAltResult) -> (String, String) {
    match error {
        EvalAltResult::ErrorTerminated(..) => (
            format!("the script ran past its budget of {} operations", limits::CALL_OPERATIONS),
            "look for a loop that never ends".into(),
        ),
        EvalAltResult::ErrorStackOverflow(_) => (
            format!("calls are nested more than {} deep", limits::CALL_DEPTH),
            "look for a function that calls itself for ever".into(),
        ),
        EvalAltResult::ErrorRuntime(thrown, _) => {
            let text = thrown.to_string();
            text.split_once("; ")
                .map_or_else(|| (text.clone(), UNDONE.into()), |(message, help)| (message.into(), help.into()))
        }
        EvalAltResult::ErrorFunctionNotFound(call, _) => {
            let (name, types) = call.split_once(" (").unwrap_or((call, ""));
            let types: Vec<&str> = types
                .trim_end_matches(')')
                .split(", ")
                .map(|kind| type_name(kind.rsplit(" | ").next().unwrap_or(kind)))
                .collect();
            let types = types.join(", ") + if types.last() == Some(&"(") { ")" } else { "" };
            let forms: Vec<String> = API.forms_of(name).map(|form| format!("`{}`", form.signature)).collect();
            let help = if forms.is_empty() {
                "check the types; `()` is what a search gives when it finds nothing".into()
            } else {
                format!("it takes {}", forms.join(" or "))
            };
            (format!("`{name}` cannot be called with ({types})"), help)
        }
        EvalAltResult::ErrorDotExpr(text, _) if text.contains("property") => {
            let (name, owner) =
                (text.split('\'').nth(1).unwrap_or(""), type_name(text.split('\'').nth(3).unwrap_or("")));
            (format!("{owner} has no property `{name}` to read or set"), help_for_property(owner, name))
        }
        EvalAltResult::ErrorUnboundThis(_) => (UNBOUND_THIS.0.into(), UNBOUND_THIS.1.into()),
        other => (lower_first(&other.to_string()), UNDONE.into()),
    }
}

/// Locates a function's name. Rhai records only where the body starts, so this searches the lines before the body.
pub(super) fn place_of_name(file: &Arc<SourceFile>, name: &str, body: Position) -> Place {
    const MAX_HEADER_LINES: u32 = 20;
    let last = body.line().unwrap_or(1) as u32;
    let header = format!("fn {name}");
    let found = (last.saturating_sub(MAX_HEADER_LINES)..=last).rev().find_map(|line| {
        let text = file.line(line);
        text.find(&header).map(|byte| file.place(line, text[..byte].chars().count() as u32 + "fn ".len() as u32 + 1))
    });
    found.unwrap_or_else(|| place_in(file, body))
}
