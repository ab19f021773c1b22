//! The layout that docs/architecture.md describes, checked on the syntax of the sources.

use crate::support::*;
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};
use syn::visit::{self, Visit};

type Path = Vec<String>;

/// What one file names, outside its unit tests.
#[derive(Default)]
struct Source {
    /// Each name that a `use` brings in, with its path.
    imports: Vec<(String, Path)>,
    /// The paths of the imports, and those written out in the code.
    paths: Vec<Path>,
    methods: BTreeSet<String>,
}

impl Source {
    fn parse(text: &str) -> Self {
        let mut source = Self::default();
        source.visit_file(&syn::parse_file(text).unwrap());
        source
    }

    fn import(&mut self, prefix: &[String], tree: &syn::UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        let (name, path) = match tree {
            syn::UseTree::Path(it) => return self.import(&with(&it.ident), &it.tree),
            syn::UseTree::Group(it) => return it.items.iter().for_each(|tree| self.import(prefix, tree)),
            syn::UseTree::Name(it) if it.ident == "self" => (prefix.last().unwrap().clone(), prefix.to_vec()),
            syn::UseTree::Name(it) => (it.ident.to_string(), with(&it.ident)),
            syn::UseTree::Rename(it) => (it.rename.to_string(), with(&it.ident)),
            syn::UseTree::Glob(_) => ("*".into(), prefix.to_vec()),
        };
        self.paths.push(path.clone());
        self.imports.push((name, path));
    }
}

impl Visit<'_> for Source {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.import(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths
            .extend((path.segments.len() > 1).then(|| path.segments.iter().map(|it| it.ident.to_string()).collect()));
        visit::visit_path(self, path);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.methods.insert(call.method.to_string());
        visit::visit_expr_method_call(self, call);
    }
}

/// A crate's sources, by module path.
struct Crate(BTreeMap<Path, Source>);

impl Crate {
    fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let module = |file: &str| {
            let parts = file.trim_end_matches(".rs").split(['/', '\\']);
            parts.filter(|part| !["mod", "lib", "main"].contains(part)).map(String::from).collect()
        };
        Self(files.into_iter().map(|(file, text)| (module(file), Source::parse(text))).collect())
    }

    fn read(folder: &str) -> Self {
        let root = repository().join(folder);
        let files: Vec<(String, String)> = (files_under(&root).iter())
            .filter(|path| path.extension().is_some_and(|it| it == "rs"))
            .map(|path| (path.strip_prefix(&root).unwrap().display().to_string(), fs::read_to_string(path).unwrap()))
            .collect();
        assert!(!files.is_empty(), "{folder}");
        Self::of(files.iter().map(|(file, text)| (&**file, &**text)))
    }

    /// The module that defines what `path` names, through any re-exports. `None` if it is in another crate.
    fn resolve(&self, from: &[String], path: &[String]) -> Option<Path> {
        let mut module = from.to_vec();
        for (index, name) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(name)].concat();
            match &**name {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ => {
                    return match self.0[&module].imports.iter().find(|(known, to)| known == name && to[0] != *name) {
                        Some((_, to)) => self.resolve(&module, &[to, &path[index + 1..]].concat()),
                        None => (index > 0).then_some(module),
                    };
                }
            }
        }
        Some(module)
    }

    /// Each import between two sibling modules that lies on a circle. A module counts with everything inside it.
    fn circles(&self, is_excused: impl Fn(&str) -> bool) -> Vec<String> {
        let mut edges = BTreeSet::new();
        for (from, source) in &self.0 {
            for to in source.paths.iter().filter_map(|path| self.resolve(from, path)) {
                let fork = from.iter().zip(&to).position(|(one, other)| one != other);
                edges.extend(fork.map(|at| (from[..=at].join("::"), to[..=at].join("::"))));
            }
        }
        edges.retain(|(from, _)| !is_excused(from));
        let leads_back = |(start, next): &&(String, String)| {
            let (mut seen, mut waiting) = (BTreeSet::new(), vec![next]);
            while let Some(module) = waiting.pop() {
                waiting.extend(edges.iter().filter(|(from, to)| from == module && seen.insert(to)).map(|(_, to)| to));
            }
            seen.contains(start)
        };
        edges.iter().filter(leads_back).map(|(from, to)| format!("{from} -> {to}")).collect()
    }

    /// Each use of a file, a clock, a thread or another part of the system.
    fn impurities(&self) -> Vec<String> {
        let of_std = ["fs", "thread", "process", "env", "net", "os"];
        let names = ["Instant", "SystemTime", "stdin", "stdout", "stderr", "FilesystemResourceReader"];
        let methods = ["canonicalize", "read_dir", "is_file", "try_exists", "symlink_metadata", "read_link", "elapsed"];
        let is_impure = |path: &&Path| {
            (path[0] == "std" && path.get(1).is_some_and(|it| of_std.contains(&&**it)))
                || path.iter().any(|part| names.contains(&&**part))
        };
        let mut found = Vec::new();
        for (module, source) in &self.0 {
            let calls = source.methods.iter().filter(|it| methods.contains(&it.as_str())).cloned();
            let uses = source.paths.iter().filter(is_impure).map(|path| path.join("::")).chain(calls);
            found.extend(uses.map(|it| format!("{}: {it}", module.join("::"))));
        }
        found
    }

    fn modules_using(&self, other_crate: &str) -> Vec<String> {
        let users = self.0.iter().filter(|(_, source)| source.paths.iter().any(|path| path[0] == other_crate));
        users.map(|(module, _)| module.join("::")).collect()
    }
}

const NONE: [&str; 0] = [];

#[test]
fn no_crate_has_an_import_circle_but_through_the_worlds_scripts() {
    let crates = ["engine", "tools"].into_iter().flat_map(|parent| {
        let names = fs::read_dir(repository().join(parent)).unwrap().map(|entry| entry.unwrap().file_name());
        names.map(move |name| format!("{parent}/{}/src", name.display()))
    });
    for folder in crates.filter(|folder| repository().join(folder).is_dir()).chain(["tools/cli".into()]) {
        // The world calls scripts, and scripts call the world.
        let is_excused = |module: &str| folder == "engine/world/src" && module == "script";
        assert_eq!(Crate::read(&folder).circles(is_excused), NONE, "{folder}");
    }
}

#[test]
fn the_core_uses_no_file_clock_or_thread() {
    for name in ["grid", "levelgen", "content", "world", "view", "paint"] {
        assert_eq!(Crate::read(&format!("engine/{name}/src")).impurities(), NONE, "{name}");
    }
}

#[test]
fn the_analysis_does_no_io() {
    assert_eq!(Crate::read("tools/analysis/src").impurities(), NONE);
}

#[test]
fn the_painters_see_neither_the_app_nor_the_world() {
    let paint = Crate::read("engine/paint/src");
    assert_eq!([paint.modules_using("delvers_world"), paint.modules_using("delvers_view")].concat(), NONE);
}

#[test]
fn rhais_types_stay_in_the_script_module() {
    let (inside, outside): (Vec<_>, Vec<_>) =
        Crate::read("engine/world/src").modules_using("rhai").into_iter().partition(|it| it.starts_with("script"));
    assert!(!inside.is_empty() && outside.is_empty(), "{outside:?}");
}

#[test]
fn these_checks_find_what_they_look_for() {
    let faulty = Crate::of([
        ("lib.rs", "mod a; mod b; mod c; pub use a::inner::Thing;"),
        ("a/mod.rs", "pub mod inner;"),
        ("a/inner.rs", "use std::{fs, time::Instant}; fn f() { crate::b::g() }"),
        ("b.rs", "use crate::Thing; fn g(path: &Path) { path.is_file(); }"),
        ("c.rs", "use super::b; mod tests { use std::thread; }"),
    ]);
    assert_eq!(faulty.circles(|_| false), ["a -> b", "b -> a"]);
    assert_eq!(faulty.impurities(), ["a::inner: std::fs", "a::inner: std::time::Instant", "b: is_file"]);
}
