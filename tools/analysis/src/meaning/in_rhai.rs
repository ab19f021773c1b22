//! What may stand at a name or a string in a script: judged by the few tokens around it.

use super::{
    choice::{Choice, Site, Sort, Want},
    parameters,
};
use crate::{
    index::{File, Index, Node},
    syntax::rhai::{Class, Declaration, Declared, KEYWORDS, Script},
};
use delvers_content::{Role, Vocabulary};
use delvers_world::{ApiEntry, ApiSort, api_entries};
use std::sync::LazyLock;

static API: LazyLock<Vec<ApiEntry>> = LazyLock::new(api_entries);

#[derive(Clone, Copy)]
struct Code<'a>(File<'a>);

fn of_engine<'a>(is_wanted: impl Fn(&ApiEntry) -> bool) -> Vec<Want<'a>> {
    let want = |entry: &ApiEntry| {
        let fields: Vec<String> = entry.fields.iter().map(|(name, kind)| format!("`{name}: {kind}`")).collect();
        let (sort, doc) = match entry.sort {
            ApiSort::Callback if fields.is_empty() => (Sort::Hook, entry.doc.into()),
            ApiSort::Callback => (Sort::Hook, format!("{} The last parameter holds {}.", entry.doc, fields.join(", "))),
            ApiSort::Function => (Sort::Function, entry.doc.into()),
            ApiSort::Property => (Sort::Field, entry.doc.into()),
        };
        Want::One(Choice::new(entry.name, sort).described(entry.signature, doc))
    };
    API.iter().filter(|entry| is_wanted(entry)).map(want).collect()
}

impl<'a> Code<'a> {
    fn script(self) -> &'a Script {
        &self.0.source.script
    }

    fn code(self, at: usize) -> &'a str {
        self.script().code(at, &self.0.source.text)
    }

    fn before(self, at: usize, count: usize) -> &'a str {
        self.code(at.wrapping_sub(count))
    }

    fn declarations(self, what: Declared) -> impl DoubleEndedIterator<Item = &'a Declaration> {
        self.script().declarations.iter().filter(move |it| it.what == what)
    }

    fn declared(self, declaration: &Declaration, sort: Sort) -> Choice<'a> {
        let span = self.script().tokens[declaration.token].span.clone();
        Choice::new(self.code(declaration.token), sort).declared_at(Site { file: self.0, span })
    }

    /// The script's own functions, each with the comment above it.
    fn functions(self) -> impl Iterator<Item = Choice<'a>> {
        self.declarations(Declared::Function).map(move |function| {
            let (text, start) = (&self.0.source.text, self.script().tokens[function.token].span.start);
            let line = text.line_of(start);
            let signature = text[start..text.line(line).end].split('{').next().unwrap_or("").trim_end();
            let above = (0..line).rev().map_while(|line| text[text.line(line)].trim_start().strip_prefix("//"));
            let mut comment: Vec<&str> = above.map(|it| it.trim_start_matches('/').trim()).collect();
            comment.reverse();
            self.declared(function, Sort::Function).described(signature, comment.join(" "))
        })
    }

    /// The variables that the token `at` can see, from the innermost.
    fn variables(self, at: usize) -> impl Iterator<Item = &'a Declaration> {
        self.declarations(Declared::Variable).rev().filter(move |it| it.token == at || it.scope.contains(&at))
    }

    /// If `name` is the last parameter of a hook or its kin, the fields that it holds.
    fn fields_of(self, name: &str, at: usize) -> Option<&'static [(&'static str, &'static str)]> {
        let parameter = self.variables(at).find(|it| self.code(it.token) == name)?.token;
        let bracket = self.script().tokens[parameter].within.filter(|&it| self.before(it, 2) == "fn")?;
        let entry = API.iter().find(|it| it.sort == ApiSort::Callback && it.name == self.before(bracket, 1))?;
        let is_last = (parameter - bracket).div_ceil(2) == entry.signature.split(',').count();
        Some(entry.fields).filter(|fields| is_last && !fields.is_empty())
    }

    /// The parameters of the definitions that use this script.
    fn parameters(self, index: &Index<'a>) -> Vec<Want<'a>> {
        let file_name = self.0.source.path.rsplit('/').next().unwrap_or("");
        let names_it = |node: &Node<'a>| {
            node.text().ends_with(file_name) && index.file_named(node.text(), node.file).is_some_and(|it| it.is(self.0))
        };
        let files = index.files.iter().filter(|file| file.source.role == Role::Definitions);
        let holders = files.flat_map(|file| file.nodes()).filter(names_it).filter_map(|path| path.parent()?.parent());
        holders.flat_map(|holder| parameters::names(&parameters::declarers(holder, index))).collect()
    }

    fn imported(self, name: &str, index: &Index<'a>) -> Option<Self> {
        let alias = self.declarations(Declared::Module).find(|it| self.code(it.token) == name)?.token;
        let path = &self.0.source.text[self.script().tokens[alias - 2].span.clone()];
        index.file_named(&format!("{}.rhai", path.trim_end_matches(".rhai")), self.0).map(Self)
    }

    fn in_string(self, at: usize) -> Vec<Want<'a>> {
        if self.before(at, 1) == "import" {
            return vec![Want::Names(Vocabulary::File(&["rhai"]))];
        }
        if matches!(self.before(at, 1), "==" | "!=") && self.before(at, 3) == "." {
            let (holder, name) = (self.before(at, 4), self.before(at, 2));
            let field = self.fields_of(holder, at).into_iter().flatten().filter(|it| it.0 == name).map(|it| it.1);
            let properties = API.iter().filter(|it| it.sort == ApiSort::Property && it.name == name);
            return field.chain(properties.filter_map(|it| it.result)).flat_map(Want::of_type).collect();
        }
        let tokens = &self.script().tokens;
        let Some(bracket) = tokens[at].within.filter(|&it| self.code(it) == "(") else { return Vec::new() };
        let commas = (bracket..at).filter(|&it| tokens[it].within == Some(bracket) && self.code(it) == ",").count();
        let (function, place) = (self.before(bracket, 1), commas + usize::from(self.before(bracket, 2) == "."));
        if function == "Fn" {
            return self.functions().map(Want::One).collect();
        }
        let overloads = API.iter().filter(|it| it.sort == ApiSort::Function && it.name == function);
        overloads.filter_map(|it| it.parameter_types.get(place)).flat_map(|kind| Want::of_type(kind)).collect()
    }

    fn after_dot(self, at: usize, index: &Index<'a>) -> Vec<Want<'a>> {
        let holder = self.before(at, 2);
        if holder == "this" {
            return self.parameters(index);
        }
        if let Some(fields) = self.fields_of(holder, at).filter(|_| self.before(at, 3) != ".") {
            return fields
                .iter()
                .map(|&(name, kind)| Want::One(Choice::new(name, Sort::Field).described(kind, "")))
                .collect();
        }
        let is_call = self.code(at + 1) == "(";
        of_engine(|it| it.sort == ApiSort::Property && !is_call || !it.parameter_types.is_empty())
    }

    fn in_expression(self, at: usize) -> Vec<Want<'a>> {
        let (next, mut own) = (self.code(at + 1), Vec::new());
        if next != "(" {
            let variables = self.variables(at).filter(|_| next != "::").chain(self.declarations(Declared::Module));
            own.extend(variables.map(|it| self.declared(it, Sort::Variable)));
        }
        (own.into_iter().chain(self.functions()).map(Want::One))
            .chain(of_engine(|it| it.sort == ApiSort::Function))
            .chain(KEYWORDS.map(Want::word))
            .collect()
    }
}

pub(super) fn wants<'a>(file: File<'a>, at: usize, index: &Index<'a>) -> Vec<Want<'a>> {
    let code = Code(file);
    match code.before(at, 1) {
        _ if code.script().tokens[at].class == Class::String => code.in_string(at),
        // The key of a map.
        _ if code.code(at + 1) == ":" => Vec::new(),
        "." => code.after_dot(at, index),
        "::" if code.before(at, 2) == "global" => code.in_expression(at),
        "::" => code.imported(code.before(at, 2), index).into_iter().flat_map(Code::functions).map(Want::One).collect(),
        "fn" => {
            // Any script may answer the hooks and rules that another has made up.
            let others = index.files.iter().filter(|other| !other.is(file)).flat_map(|&other| Code(other).functions());
            let made_up = others.filter(|it| it.label.starts_with("on_") || it.label.starts_with("rule_"));
            let made_up = made_up.filter(|it| API.iter().all(|entry| entry.name != it.label));
            let made_up = made_up.map(|it| Choice { sort: Sort::Hook, doc: String::new(), site: None, ..it });
            let mut all = of_engine(|it| it.sort == ApiSort::Callback);
            all.extend(made_up.chain(code.functions()).map(Want::One));
            all
        }
        _ => code.in_expression(at),
    }
}
