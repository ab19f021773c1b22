//! Compiles scripts to callable modules, and reuses the modules of unchanged scripts.

use super::{
    Callback, This,
    errors::{Failure, explain_syntax, place_in},
    floats::Operators,
    lending::RhaiResult,
    lint,
    outline::Outline,
    reads::AccessPaths,
    sandbox::{metered, new_engine, with_deep_stack},
};
use crate::limits;
use delvers_content::{Diagnostic, Diagnostics, Name, Place, ScriptPath, Scripts, SourceFile, defs::Target, nearest};
use rhai::{AST, Engine, FuncRegistration, Module, OptimizationLevel, Scope, module_resolvers::StaticModuleResolver};
use rustc_hash::FxHashMap;
use std::{collections::HashMap, sync::Arc};

pub(crate) struct Script {
    pub path: ScriptPath,
    pub(super) source: Arc<SourceFile>,
    /// The script's functions, each bound to the file's imports and constants.
    pub(super) module: Arc<Module>,
    pub(super) outline: Arc<Outline>,
    /// The access paths in this script and in everything that it imports.
    pub(super) access_paths: Arc<AccessPaths>,
    /// The directly imported scripts, each with its alias.
    pub(super) imports: Vec<(String, Arc<Script>)>,
    /// The outlines of all direct and indirect imports.
    imported: Vec<Arc<Outline>>,
    arities: FxHashMap<Name, usize>,
    name_bits: u64,
    /// Whether each function name has one meaning across the script and its imports. Only then can Rhai's function
    /// resolution caches be kept between calls.
    pub(super) is_unambiguous: bool,
    pub(super) operators: Operators,
    /// Whether the script may ask which copy of an item, or which dose of an effect, it runs for.
    pub asks_for_source: bool,
}

/// Hashes a function name to one of 64 bits. If a mask lacks that bit, the function is certainly not defined.
pub(crate) fn name_bit(function: &str) -> u64 {
    1 << (xxhash_rust::xxh3::xxh3_64(function.as_bytes()) % 64)
}

impl Script {
    fn new(
        path: ScriptPath,
        source: Arc<SourceFile>,
        (module, mut access_paths): (Module, AccessPaths),
        outline: Arc<Outline>,
        imports: Vec<(String, Arc<Script>)>,
    ) -> Self {
        imports.iter().for_each(|(_, script)| access_paths.add(&script.access_paths));
        let mut arities = FxHashMap::default();
        for function in outline.functions.iter().filter(|function| function.is_public) {
            let most: &mut usize = arities.entry(function.name.clone()).or_default();
            *most = function.arity.max(*most);
        }
        let mut imported: Vec<Arc<Outline>> = Vec::new();
        for further in imports.iter().flat_map(|(_, script)| script.imported.iter().chain([&script.outline])) {
            if !imported.iter().any(|known| Arc::ptr_eq(known, further)) {
                imported.push(further.clone());
            }
        }
        let outlines: Vec<&Outline> = imported.iter().chain([&outline]).map(|it| &**it).collect();
        let is_unambiguous = outlines.iter().all(|one| {
            let others = || outlines.iter().filter(|other| !std::ptr::eq(**other, *one));
            one.functions.iter().all(|function| !others().any(|other| other.mentions(&function.name)))
        });
        let asks_for_source = outlines.iter().any(|it| it.calls_own("this_item") || it.calls_own("this_strength"));
        let operators = if outlines.iter().any(|it| it.has_powers) { Operators::Registered } else { Operators::Fast };
        let name_bits = arities.keys().fold(0, |bits, name| bits | name_bit(name));
        let (module, access_paths) = (Arc::new(module), Arc::new(access_paths));
        Self {
            path,
            source,
            module,
            outline,
            access_paths,
            imports,
            imported,
            arities,
            name_bits,
            is_unambiguous,
            operators,
            asks_for_source,
        }
    }

    /// How many parameters the function takes, if the script has it.
    pub fn arity(&self, function: &str) -> Option<usize> {
        self.arities.get(function).copied()
    }

    /// The shared copy of a public function's name, and its arity, if the script has that function.
    pub fn function_named(&self, function: &str) -> Option<(&Name, usize)> {
        self.arities.get_key_value(function).map(|(name, &arity)| (name, arity))
    }

    /// Bit mask of the script's public function names. See [`name_bit`].
    pub fn name_bits(&self) -> u64 {
        self.name_bits
    }

    /// Whether the script defines a function of that name, public or not.
    pub fn defines(&self, function: &str) -> bool {
        self.function_names().any(|name| &**name == function)
    }

    pub fn public_functions(&self) -> impl Iterator<Item = &Name> {
        self.arities.keys()
    }

    fn function_names(&self) -> impl Iterator<Item = &Name> {
        self.outline.functions.iter().map(|function| &function.name)
    }

    pub fn ignores_damage_among_others(&self) -> bool {
        self.outline.findings.ignores_damage_among_others
    }

    pub fn prose(&self) -> &[(Name, Place)] {
        &self.outline.prose
    }

    /// The callbacks that the script defines and does not call itself, each with its place.
    pub fn callbacks(&self) -> impl Iterator<Item = (&str, &Place)> {
        let public = self.outline.functions.iter().filter(|it| it.is_public && !self.outline.calls_own(&it.name));
        public.filter(|it| Callback::for_function(&it.name).is_some()).map(|it| (&*it.name, &it.place))
    }

    /// Each `this.name` that `function` reads, with its place.
    pub fn parameters_in<'a>(&'a self, function: &'a str) -> impl Iterator<Item = &'a (String, Place)> {
        let named = || self.outline.functions.iter().filter(|it| !it.name.contains('$'));
        let start = |place: &Place| (place.line, place.column);
        let is_within =
            move |at: &Place| named().rfind(|it| start(&it.place) <= start(at)).is_some_and(|it| &*it.name == function);
        self.outline.parameters.iter().filter(move |(_, place)| is_within(place))
    }

    /// Each nested parameter path, such as `this.a.b`, with the place of its last name.
    pub fn nested_parameters(&self) -> &[(Vec<String>, Place)] {
        &self.outline.findings.nested_parameters
    }

    pub fn parameter_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.outline.parameters.iter().map(|(name, _)| name.as_str())
    }

    pub fn may_read_parameter(&self, name: &str) -> bool {
        self.outline.may_read_any_parameter() || self.parameter_names().any(|read| read == name)
    }

    /// The string literals that the script passes to `function` as the argument at `index`, each with its place.
    pub fn string_arguments<'a>(
        &'a self,
        function: &'a str,
        index: usize,
    ) -> impl Iterator<Item = &'a (String, Place)> {
        let calls = self.outline.calls.iter().filter(move |call| call.module.is_none() && call.name == function);
        calls.filter_map(move |call| call.arguments.get(index)?.as_ref())
    }

    /// Whether some call to `function` has a second argument that is not a string literal.
    pub fn has_computed_second_argument(&self, function: &str) -> bool {
        self.outline
            .calls
            .iter()
            .any(|call| call.name == function && call.arguments.get(1).is_some_and(Option::is_none))
    }

    pub fn can_be_aimed_at(&self, target: Target) -> bool {
        !self.outline.findings.unsupported_targets.contains(&if target == Target::Ally {
            Target::Enemy
        } else {
            target
        })
    }

    /// Whether the script, or anything that it imports, calls a function of that name.
    pub fn may_call(&self, function: &str) -> bool {
        self.imported.iter().chain([&self.outline]).any(|outline| outline.calls_own(function))
    }

    /// The place of a function's name, or the start of the file if the script lacks the function.
    pub fn place_of(&self, function: &str) -> Place {
        let found = self.outline.functions.iter().find(|it| &*it.name == function);
        found.map_or_else(|| self.source.place(1, 1), |it| it.place.clone())
    }

    pub fn nearest_function(&self, wanted: &str) -> Option<(&Name, &Place)> {
        let name = nearest(wanted, self.function_names().map(|name| &**name))?;
        self.outline.functions.iter().find(|it| &*it.name == name).map(|it| (&it.name, &it.place))
    }
}

#[derive(Default)]
pub(crate) struct ScriptCache {
    last_load: HashMap<ScriptPath, Arc<Script>>,
    pub compiled: usize,
}

impl ScriptCache {
    /// Compiles and lints every script that is used or imported. Returns those that compiled.
    pub fn compile_all(&mut self, sources: &Scripts, faults: &mut Diagnostics) -> HashMap<ScriptPath, Arc<Script>> {
        let (done, import_stack, outlines) = Default::default();
        let mut engine = new_engine(Operators::Fast);
        // Trees are optimised only after they are checked, so that unreachable code is checked too.
        engine.set_optimization_level(OptimizationLevel::None);
        // `AccessPaths` needs each mention of a variable to have its own string.
        engine.set_max_strings_interned(0);
        let mut build =
            Build { engine, sources, cached: &self.last_load, done, import_stack, outlines, compiled: 0, faults };
        with_deep_stack(|| sources.used().for_each(|path| _ = build.script(path)));
        let Build { done, outlines, compiled, .. } = build;
        let is_complete = done.values().all(Option::is_some) && sources.all_definitions_parsed();
        lint::check(&outlines, is_complete, sources, faults);
        if !faults.has_errors() {
            let unused = sources.sources().filter(|(path, _)| !done.contains_key(*path) && !sources.is_mentioned(path));
            faults.extend(unused.map(|(path, file)| lint::unused_file(path, file)));
        }
        self.last_load = done.into_iter().filter_map(|(path, script)| Some((path, script?))).collect();
        self.compiled = compiled;
        self.last_load.clone()
    }
}

struct Build<'a> {
    engine: Engine,
    sources: &'a Scripts,
    cached: &'a HashMap<ScriptPath, Arc<Script>>,
    done: HashMap<ScriptPath, Option<Arc<Script>>>,
    /// The scripts that are waiting for their imports.
    import_stack: Vec<ScriptPath>,
    /// The outline of every script that parses, even if it fails later, with the outlines of its imports.
    outlines: Vec<(Arc<Outline>, lint::Imports)>,
    compiled: usize,
    faults: &'a mut Diagnostics,
}

impl Build<'_> {
    fn script(&mut self, path: &ScriptPath) -> Option<Arc<Script>> {
        if let Some(done) = self.done.get(path) {
            return done.clone();
        }
        self.import_stack.push(path.clone());
        let script = self.build(path);
        self.import_stack.pop();
        self.done.insert(path.clone(), script.clone());
        script
    }

    fn build(&mut self, path: &ScriptPath) -> Option<Arc<Script>> {
        let source = self.sources.source(path)?;
        let cached = self.cached.get(path).filter(|cached| Arc::ptr_eq(&cached.source, source));
        let (outline, tree) = match cached {
            Some(cached) => (cached.outline.clone(), None),
            None => self.outline(source)?,
        };
        let found: Vec<_> = outline
            .imports
            .iter()
            .map(|import| Some((import.alias.clone(), self.import(&import.text, &import.place)?)))
            .collect();
        let imports: Vec<(String, Arc<Script>)> = found.iter().flatten().cloned().collect();
        self.outlines
            .push((outline.clone(), imports.iter().map(|(alias, it)| (alias.clone(), it.outline.clone())).collect()));
        if imports.len() < found.len() {
            return None;
        }
        if let Some(cached) =
            cached.filter(|cached| cached.imports.iter().zip(&imports).all(|(old, new)| Arc::ptr_eq(&old.1, &new.1)))
        {
            return Some(cached.clone());
        }
        let module = self.module(path, source, &outline, tree, &imports);
        let module = self.faults.keep(module)?;
        Some(Arc::new(Script::new(path.clone(), source.clone(), module, outline, imports)))
    }

    /// Returns the script's outline. Also returns its tree, unless it must be parsed again now that its constants are known.
    fn outline(&mut self, source: &Arc<SourceFile>) -> Option<(Arc<Outline>, Option<AST>)> {
        self.faults.keep(source.check_encoding())?;
        if let Ok(tree) = self.engine.set_strict_variables(true).compile(code(source)) {
            let outline = Arc::new(Outline::of(&tree, source));
            let tree = outline.constants.is_empty().then_some(tree);
            return Some((outline, tree));
        }
        let tree = self.engine.set_strict_variables(false).compile(code(source));
        let tree = self.faults.keep(tree.map_err(|error| explain_syntax(source, &error, &[])))?;
        Some((Arc::new(Outline::of(&tree, source)), None))
    }

    fn import(&mut self, text: &str, place: &Place) -> Option<Arc<Script>> {
        let path = self.faults.keep(self.sources.import(text, place))?;
        let fault = if let Some(start) = self.import_stack.iter().position(|waiting| *waiting == path) {
            let cycle: Vec<&str> =
                self.import_stack[start..].iter().chain([&path]).map(|path| path.id().bare()).collect();
            format!("imports go round in a cycle: {}", cycle.join(" -> "))
        } else if self.import_stack.len() > limits::IMPORT_DEPTH {
            format!("imports are nested more than {} deep", limits::IMPORT_DEPTH)
        } else {
            return self.script(&path);
        };
        self.faults.push(Diagnostic::error(place, fault).with_help("move what they share into a file of its own"));
        None
    }

    fn module(
        &mut self,
        path: &ScriptPath,
        source: &Arc<SourceFile>,
        outline: &Outline,
        tree: Option<AST>,
        imports: &[(String, Arc<Script>)],
    ) -> Result<(Module, AccessPaths), Diagnostic> {
        self.compiled += 1;
        // The resolver holds this script's imports and nothing else, so `import` never touches a file.
        let mut resolver = StaticModuleResolver::new();
        for (import, (_, script)) in outline.imports.iter().zip(imports) {
            resolver.insert(import.text.as_str(), (*script.module).clone());
        }
        // Strict mode would reject the file's constants inside functions, where the sandbox supplies them.
        let mut constants = Scope::new();
        outline.constants.iter().for_each(|name| _ = constants.push(name.as_str(), ()));
        let is_fast = !outline.has_powers && imports.iter().all(|(_, script)| script.operators == Operators::Fast);
        self.engine.set_strict_variables(true).set_module_resolver(resolver).set_fast_operators(is_fast);
        let tree = tree.map_or_else(|| self.engine.compile_with_scope(&constants, code(source)), Ok);
        let tree = tree.map_err(|error| explain_syntax(source, &error, &outline.variables))?;
        let mut tree = self.engine.optimize_ast(&constants, tree, OptimizationLevel::Simple);
        tree.set_source(path.id().as_str());
        let (module, _) =
            metered(limits::CALL_OPERATIONS, || Module::eval_ast_as_new(Scope::new(), &tree, &self.engine));
        module.map(|module| (with_getters(module, outline), AccessPaths::in_tree(&tree))).map_err(|error| {
            let failure = Failure::of(*error);
            let is_here = failure.script.is_none_or(|script| script == path.id().as_str());
            let place = if is_here { place_in(source, failure.position) } else { source.place(1, 1) };
            Diagnostic::error(&place, failure.message)
                .with_help("outside its functions a script runs once, as it loads: keep that to imports and constants")
        })
    }
}

/// Adds a getter for each parameter. `this.name` would also work through the indexer, but Rhai formats a whole error
/// message before it falls back on that.
fn with_getters(mut module: Module, outline: &Outline) -> Module {
    for name in outline.parameters.iter().map(|(name, _)| name.clone()) {
        let getter = FuncRegistration::new_getter(&name).in_internal_namespace();
        getter.set_into_module(&mut module, move |this: &mut This| -> RhaiResult<_> { Ok(this.get(&name)?) });
    }
    module.build_index();
    module
}

/// The source text without a first line of `---`, a habit from YAML. The newline stays, so line numbers are unchanged.
fn code(source: &SourceFile) -> &str {
    source.text.strip_prefix("---").filter(|rest| rest.starts_with('\n')).unwrap_or(&source.text)
}
