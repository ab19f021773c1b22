//! Runs the stages of a load, with caches so that the next load redoes only what changed.

use crate::{
    Content, Diagnostic, Diagnostics, Id, Language, Location, ModEntry, ModId, Name, Options, Place, Ref, ScriptPath,
    Scripts, Search, SourceFile, TranslationFile, Translations,
    cache::{Cache, ParseCache},
    defs::Kind,
    drafts::Drafts,
    expected::check,
    formats,
    link::{self, ImageCache, Linker},
    mods::{self, Candidate, Files, Role},
    reading::read_all,
    resolve::Trees,
    scope::{ModScope, Scope},
    sides::Sides,
    tiled_json, tmx,
    yaml::Node,
};
use indexmap::IndexMap;
use std::{collections::HashMap, sync::Arc};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

/// The bare id under which a manifest's `game:` is defined.
const GAME: &str = "game";

/// The result of a load, whether or not it succeeded.
#[derive(Debug)]
pub struct Loaded {
    /// `None` if there is any error.
    pub content: Option<Arc<Content>>,
    pub scripts: Scripts,
    pub mods: Vec<ModEntry>,
    pub scenarios: Vec<ScenarioFile>,
    pub diagnostics: Diagnostics,
    /// A hash that is equal for any two loads of the same mods and files. Scenario files are not included.
    pub fingerprint: u64,
}

/// A file under a mod's `tests/`.
#[derive(Clone, Debug)]
pub struct ScenarioFile {
    pub owner: ModId,
    pub shown: String,
    pub bytes: Arc<[u8]>,
}

/// Loads mods into [`Content`]. Keep one between loads, so that unchanged files are not parsed again.
#[derive(Default)]
pub struct Loader {
    yaml: ParseCache,
    scripts: Cache<Arc<SourceFile>>,
    images: ImageCache,
    translations: Cache<(Arc<TranslationFile>, Diagnostics)>,
    last_good: Option<Arc<Content>>,
}

impl Loader {
    pub fn load(&mut self, search: &Search) -> Loaded {
        self.yaml.0.begin_load();
        self.scripts.begin_load();
        self.images.begin_load();
        self.translations.begin_load();
        let mut diagnostics = Diagnostics::default();
        let (active, mut mods) = mods::select(search, &mut self.yaml, &mut diagnostics);
        // If a mod is missing or out of order, read no files: every reference into that mod would be an error too.
        let readable = if diagnostics.has_errors() { &[][..] } else { &active };
        let files: IndexMap<&str, Files> =
            readable.iter().map(|it| (it.id().as_str(), it.location.read(Some(it.id()), false))).collect();
        let options = Options::of(readable, search, &mut diagnostics);
        for entry in mods.iter_mut().filter(|entry| entry.state.is_active()) {
            entry.options = options.iter().filter(|it| it.id.owner() == entry.id.as_str()).cloned().collect();
        }
        let (content, scripts) = self.build(search, readable, &files, options, &mut diagnostics);
        diagnostics.tidy();
        let content = content.filter(|_| !diagnostics.has_errors()).map(Arc::new);
        self.last_good = content.clone().or(self.last_good.take());
        Loaded {
            content,
            scripts,
            scenarios: scenarios(&files),
            fingerprint: fingerprint(&files, &mods, &diagnostics),
            mods,
            diagnostics,
        }
    }

    /// How many files the last load had to parse or decode.
    pub fn files_parsed(&self) -> usize {
        self.yaml.0.misses + self.scripts.misses + self.images.misses + self.translations.misses
    }

    fn build(
        &mut self,
        search: &Search,
        active: &[Candidate],
        files: &IndexMap<&str, Files>,
        mut options: Options,
        faults: &mut Diagnostics,
    ) -> (Option<Content>, Scripts) {
        let (mut drafts, mut scripts, mut mod_scopes) = (
            Drafts::with_room_for(self.last_good.as_ref().map_or(0, |it| it.trees.len())),
            Scripts::default(),
            foldhash::HashMap::default(),
        );
        for (candidate, files) in active.iter().zip(files.values()) {
            mod_scopes
                .insert(candidate.id().clone(), self.collect_mod(candidate, files, &mut drafts, &mut scripts, faults));
        }
        let ids = drafts.sort(&files.keys().copied().zip(0..).collect());
        let mut scope = Scope { mods: Arc::new(mod_scopes), ids: Arc::new(ids), ..Scope::default() };
        drafts.patches.retain(|patch| patch.when.as_ref().is_none_or(|when| options.meet(when, &scope, faults)));
        let snapshot = || Search::for_game(search.game.as_str(), files.values().map(Location::snapshot_of).collect());
        options.snapshot = options.affect_patches().then(snapshot);
        let earlier = self.last_good.clone();
        let earlier = earlier.as_deref();
        let mut trees = drafts.resolve(&scope, earlier.map(|it| (&it.scope, &it.trees)), faults);
        let game = Id::within(search.game.as_str(), GAME);
        let paintings = tmx::inline_maps(&mut trees, files, &scope, &game, faults);
        scope.vocabulary =
            Arc::new(trees.get(&(Kind::Games, game.clone())).map(|it| vocabulary(it)).unwrap_or_default());
        scope.objectives = Arc::new(keys_in(&trees, Kind::Quests, "objectives"));
        scope.parameters = Arc::new(keys_in(&trees, Kind::Traits, "params"));

        let (mut definitions, mut notes) = read_all(&trees, &scope, earlier, faults);
        let mut images: Vec<(Id, Place, Arc<[u8]>)> = Vec::new();
        let mut assets = link::Assets::new();
        for (path, place) in notes.iter().flat_map(|it| &it.files) {
            match files.get(path.owner()).and_then(|files| files.get(path.bare())).zip(Role::of(path.bare())) {
                Some((Err(cause), _)) => faults.push(Diagnostic::error(place, format!("`{}`: {cause}", path.bare()))),
                Some((Ok(bytes), Role::Image | Role::Artwork)) => {
                    images.push((path.clone(), place.clone(), bytes.clone()))
                }
                Some((Ok(bytes), Role::Recording | Role::Font)) => _ = assets.insert(path.clone(), bytes.clone()),
                _ => _ = scripts.used.entry(ScriptPath(path.clone())).or_insert_with(|| place.clone()),
            }
        }
        let mut linker = Linker {
            trees: &trees,
            scope: &scope,
            scripts: &scripts.sources,
            faults,
            rule_uses: Vec::new(),
            earlier,
            notes: &mut notes,
            texts: Vec::new(),
            has_param_warnings: false,
        };
        linker.link(&mut definitions, &game);
        let next_level = link::descent(&definitions.levels, &mut linker);
        let pictures = link::draw_sprites(&definitions, &game, &images, &mut self.images, &mut linker);
        let audio = linker.link_audio(&definitions, &assets);
        let fonts = linker.link_fonts(&definitions, &assets);
        let renames = linker.renames(active);
        let translations = self.read_translations(files, linker.faults);
        let versions = active.iter().map(|it| (it.id().clone(), it.manifest.version.0.to_string())).collect();
        let rule_uses = linker.rule_uses;
        (scripts.rule_uses, scripts.scope) = (rule_uses, scope.clone());
        // From the trees, so that a mistake elsewhere in a system does not make its meters and hooks look unknown too.
        for (_, system) in trees.iter().filter(|((kind, _), _)| *kind == Kind::Systems) {
            let counters = |section| system.get(section).into_iter().flat_map(|it| it.entries());
            scripts.meter_names.extend(counters("meters").map(|(name, _)| name.clone()));
            let all = counters("meters").chain(counters("timers"));
            let raised = all.filter_map(|(_, counter)| counter.node.get("raises")?.text());
            // An `on_` that is written out has its own error.
            scripts.hooks_raised.extend(raised.map(|name| name.strip_prefix("on_").unwrap_or(name).into()));
        }
        scripts.has_faulty_definitions = faults.has_errors();

        let title = active.iter().find(|candidate| *candidate.id() == search.game).map(Candidate::name);
        let content = title.zip(definitions.games.get(game.as_str()).cloned()).map(|(title, game_def)| {
            let (game, scripts) = (Ref::new(game), scripts.clone());
            Content {
                sides: Sides::of(&definitions, &game_def),
                options,
                definitions,
                game,
                game_def,
                title,
                versions,
                renames,
                next_level,
                pictures,
                fonts,
                paintings,
                hash: content_hash(files),
                audio,
                translations,
                manifest_texts: manifest_texts(active),
                scope,
                scripts,
                trees,
                notes,
            }
        });
        (content, scripts)
    }

    /// Reads each mod's `locales/LANGUAGE.ftl`, and the files in its `locales/LANGUAGE/`.
    fn read_translations(&mut self, mods: &IndexMap<&str, Files>, faults: &mut Diagnostics) -> Translations {
        let mut translations = Translations::default();
        for (&id, files) in mods {
            for (path, bytes) in files.with_role(Role::Translation) {
                let (owner, shown) = (ModId::from(id), files.shown(path));
                let named = path.split_once('/').filter(|(folder, _)| folder.eq_ignore_ascii_case("locales"));
                let Some(language) = named.and_then(|(_, rest)| Language::parse(rest.split('/').next()?)) else {
                    let fault =
                        Diagnostic::about_file(shown, Some(&owner), "it is not read, since its path names no language");
                    faults
                        .push(fault.as_warning().with_help("call it as in locales/pt-BR.ftl, or locales/de/items.ftl"));
                    continue;
                };
                let (file, own_faults) = self.translations.get_or(&format!("{id}:{shown}"), bytes, || {
                    let (file, faults) = TranslationFile::parse(language, SourceFile::decode(owner, shown, bytes));
                    (Arc::new(file), faults)
                });
                faults.extend(own_faults);
                translations.add(file);
            }
        }
        translations
    }

    /// Adds one mod's definitions to `drafts` and its scripts to `scripts`, and returns its scope.
    fn collect_mod(
        &mut self,
        candidate: &Candidate,
        files: &Files,
        drafts: &mut Drafts,
        scripts: &mut Scripts,
        faults: &mut Diagnostics,
    ) -> ModScope {
        let (id, manifest) = (candidate.id(), &candidate.manifest);
        faults.extend(files.faults.clone());
        if let Some(game) = candidate.tree.map().and_then(|fields| fields.get(GAME)) {
            faults.keep(drafts.define(Kind::Games, GAME, game));
        }
        let mut broken = Vec::new();
        for (path, bytes) in files.with_role(Role::Definitions) {
            let parsed = self.yaml.parse(id, &files.shown(path), bytes);
            faults.extend(parsed.faults.clone());
            scripts.definitions.push(parsed.source.clone());
            let known = faults.len();
            parsed.documents.iter().flatten().for_each(|document| drafts.add_document(document, faults));
            if parsed.documents.is_none() || parsed.faults.has_errors() || faults.len() > known {
                broken.push(parsed.source.clone());
            }
        }
        for (path, bytes) in files.with_role(Role::Script) {
            let shown = files.shown(path);
            let source = self
                .scripts
                .get_or(&format!("{id}:{shown}"), bytes, || SourceFile::decode(id.clone(), shown.clone(), bytes));
            scripts.sources.insert(ScriptPath(Id::from(&*format!("{id}:{path}"))), source);
        }
        let declared = manifest.depends.keys().chain(manifest.optional.keys()).cloned().collect();
        ModScope { declared, files: files.index(), broken }
    }
}

/// Collects the game's stat, pool and slot names from raw YAML, so that they are known even if the game has errors.
fn vocabulary(game: &Node) -> foldhash::HashMap<&'static str, Vec<Name>> {
    let entries = |field: &str| game.get(field).into_iter().flat_map(Node::entries);
    let names = |field: &str| entries(field).map(|(name, _)| name.clone()).collect::<Vec<Name>>();
    let mut slot_kinds: Vec<Name> =
        entries("slots").filter_map(|(_, slot)| slot.node.get("holds")?.text().cloned()).collect();
    slot_kinds.dedup();
    HashMap::from_iter([
        (check::STAT, [names("pools"), names("stats")].concat()),
        (check::POOL, names("pools")),
        (check::SLOT, names("slots")),
        (check::SLOT_KIND, slot_kinds),
    ])
}

/// For each definition of a kind, the keys under one of its fields.
fn keys_in(trees: &Trees, kind: Kind, field: &str) -> HashMap<Id, Vec<Name>> {
    let keys = |tree: &Node| tree.get(field).into_iter().flat_map(Node::entries).map(|it| it.0.clone()).collect();
    trees.iter().filter(|(key, _)| key.0 == kind).map(|((_, id), tree)| (id.clone(), keys(tree))).collect()
}

fn manifest_texts(active: &[Candidate]) -> Vec<(Name, Place)> {
    let about = active.iter().flat_map(|it| ["name", "description"].map(|field| it.tree.get(field))).flatten();
    let options = active.iter().filter_map(|it| it.tree.get("options")).flat_map(Node::entries);
    let fields = options.flat_map(|(_, it)| ["label", "description", "choices"].map(|field| it.node.get(field)));
    let nodes = about.chain(fields.flatten().flat_map(Node::items));
    nodes.filter_map(|node| Some((node.text()?.clone(), node.place.clone()))).collect()
}

fn scenarios(mods: &IndexMap<&str, Files>) -> Vec<ScenarioFile> {
    let all = mods.iter().flat_map(|(&id, files)| files.with_role(Role::Scenario).map(move |file| (id, files, file)));
    all.map(|(id, files, (path, bytes))| ScenarioFile {
        owner: id.into(),
        shown: files.shown(path),
        bytes: bytes.clone(),
    })
    .collect()
}

fn hash_files(active: &IndexMap<&str, Files>, roles: &[Role], hash: fn(&[u8]) -> u64, mut hasher: Xxh3) -> u64 {
    let all = active.values().flat_map(|files| roles.iter().flat_map(|&role| files.with_role(role)));
    // Other JSON, such as a report that a tool has written into the mod, is nothing to the game.
    for (path, bytes) in all.filter(|(path, bytes)| !formats::is_json(path) || tiled_json::may_be_from_tiled(bytes)) {
        hasher.update(path.as_bytes());
        hasher.update(&hash(bytes).to_le_bytes());
    }
    hasher.digest()
}

/// Hashes the files that can affect a run. Ignores carriage returns, since a checkout may change line endings.
fn content_hash(active: &IndexMap<&str, Files>) -> u64 {
    let hash = |bytes: &[u8]| match bytes.contains(&b'\r') {
        true => xxh3_64(&bytes.iter().copied().filter(|&byte| byte != b'\r').collect::<Vec<u8>>()),
        false => xxh3_64(bytes),
    };
    hash_files(active, &[Role::Manifest, Role::Definitions, Role::Script, Role::Tiled, Role::Json], hash, Xxh3::new())
}

fn fingerprint(active: &IndexMap<&str, Files>, found: &[ModEntry], diagnostics: &Diagnostics) -> u64 {
    use Role::{Artwork, Definitions, Font, Image, Json, Manifest, Recording, Script, Tiled, Translation};
    let mut hasher = Xxh3::new();
    hasher.update(format!("{found:?}{diagnostics:?}").as_bytes());
    let roles = [Manifest, Definitions, Script, Image, Artwork, Tiled, Json, Recording, Font, Translation];
    hash_files(active, &roles, xxh3_64, hasher)
}
