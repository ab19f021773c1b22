//! An editor's questions. In a text here, `§` is the cursor.

use crate::support::*;
use delvers_analysis::{Draft, Edit, Effort, Position, Project, Range, Subject};
use delvers_content::{Severity, defs::Kind};
use delvers_host::disk;
use delvers_workbench::scaffold::{Template, new_mod};
use std::collections::{BTreeMap, BTreeSet};

struct Editor {
    project: Project,
    texts: BTreeMap<String, String>,
}

fn position_after(text: &str) -> Position {
    let character = text.rsplit('\n').next().unwrap().encode_utf16().count() as u32;
    Position { line: text.matches('\n').count() as u32, character }
}

fn span(text: &str, range: Range) -> std::ops::Range<usize> {
    let offset = |at: Position| {
        let start: usize = text.split_inclusive('\n').take(at.line as usize).map(str::len).sum();
        let units: Vec<u16> = text[start..].encode_utf16().take(at.character as usize).collect();
        start + String::from_utf16(&units).unwrap().len()
    };
    offset(range.start)..offset(range.end)
}

impl Editor {
    fn with(files: impl IntoIterator<Item = (String, String)>) -> Self {
        let mut editor = Self { project: Project::new(Draft::empty("m"), base_search(vec![])), texts: BTreeMap::new() };
        files.into_iter().for_each(|(path, text)| _ = editor.write(&path, &text));
        assert_eq!(editor.project.check(Effort::Quick), []);
        editor
    }

    /// The mod that `new` writes, as `m`.
    fn new() -> Self {
        Self::with(new_mod(&"m".into(), Template::Mod))
    }

    fn write(&mut self, path: &str, text: &str) -> Position {
        self.texts.insert(path.into(), text.replace('§', ""));
        self.project.write(path, self.texts[path].as_bytes());
        position_after(text.split('§').next().unwrap())
    }

    fn offers(&mut self, path: &str, text: &str) -> Vec<String> {
        let at = self.write(path, text);
        self.project.complete(path, at).items.into_iter().map(|item| item.label).collect()
    }

    /// The position of the last letter of `words`.
    fn at(&self, path: &str, words: &str) -> Position {
        let text = &self.texts[path];
        position_after(&text[..text.find(words).unwrap() + words.len() - 1])
    }

    fn apply(&mut self, mut edits: Vec<Edit>) {
        edits.sort_by_key(|edit| std::cmp::Reverse(edit.range.start));
        for edit in edits {
            let mut text = self.texts[&edit.path].clone();
            text.replace_range(span(&text, edit.range), &edit.text);
            self.write(&edit.path, &text);
        }
    }
}

#[test]
fn yaml_is_completed_however_broken_it_is() {
    let mut editor = Editor::new();
    for (text, first) in [
        ("act§", "actors"),
        ("actors:\n  imp:\n    beh§\n    name: Imp", "behaviour"),
        ("actors:\n  imp: { name: \"Zoë 🐸\", ext§", "extends"),
        ("actors:\r\n  imp:\r\n    extends: toad_§\r\n", "toad_king"),
        ("items: { a: [\nactors:\n  imp:\n    extends: goblin_wa§", "base:goblin_warrior"),
        ("actors:\n  imp:\n    stats: { at§ }", "atk"),
        ("actors:\n  imp:\n    behaviour: scripts/to§", "scripts/toad.rhai"),
        ("actors:\n  imp:\n    hostile: f§", "false"),
        ("actors:\n  imp:\n    traits:\n      base:thor§", "base:thorns"),
        ("actors:\n  imp:\n    traits:\n      base:summons: { mini§ }", "minion"),
        ("actors:\n  imp:\n    traits:\n      base:summons: { minion: toad_k§ }", "toad_king"),
        (
            "actors:\n  imp:\n    phases:\n      a:\n        traits:\n          base:announces:\n            shape: sq§",
            "square",
        ),
        ("actors:\n  imp:\n    extends: toad\n    params: { sw§ }", "swells_for"),
        ("levels:\n  a:\n    spawns: { $replace: { toad_§", "toad_king"),
        ("levels:\n  a:\n    boss_room: §", "furthest"),
        ("levels:\n  a:\n    map: |\n      #@a: #\n    legend: { a: { item: toads§ } }", "toadstone"),
        ("screens:\n  a:\n    keys: { k: open hal§ }", "base:hall"),
        ("patch:\n  actors:\n    base:goblin_lo§", "base:goblin_lobber"),
        ("patch:\n  systems:\n    base:oaths:\n      params:\n        swo§", "sworn"),
    ] {
        assert_eq!(editor.offers("new.yaml", text).first().map(|it| &**it), Some(first), "{text}");
    }
    assert!(!editor.offers("new.yaml", "actors:\n  imp:\n    name: Imp\n    §").contains(&"name".into()));
    for text in ["actors:\n  imp:\n    name: to§", "# act§", "levels:\n  a:\n    map: |\n      #§"] {
        assert_eq!(editor.offers("new.yaml", text), [""; 0], "{text}");
    }
    assert_eq!(editor.offers("tests/new.yaml", "steps:\n  - use toads§"), ["toadstone"]);
    assert_eq!(editor.offers("mod.yaml", "id: m\nopti§")[..2], ["optional", "options"]);
}

#[test]
fn rhai_is_completed_however_broken_it_is() {
    let mut editor = Editor::new();
    editor.write("scripts/help.rhai", "fn croak(me) {}");
    for (text, first) in [
        ("fn on_dam§", "on_damaged"),
        ("fn act(me) { if ( me.step_tow§", "step_toward"),
        ("fn act(me) { say(\"🐸\"); this.§", "swells_for"),
        ("fn on_damaged(me, hit) { hit.§ }", "amount"),
        ("fn act(me) { let victim = 1; vic§ }", "victim"),
        ("fn act(me) { say(`${ spawn(\"toad_§", "toad_king"),
        ("fn on_use(me, e) { if e.item == \"toads§\" {} }", "toadstone"),
        ("import \"scripts/he§", "scripts/help.rhai"),
        ("import \"scripts/help\" as help;\nfn act(me) { help::§ }", "croak"),
    ] {
        assert_eq!(editor.offers("scripts/toad.rhai", text).first().map(|it| &**it), Some(first), "{text}");
    }
    assert_eq!(editor.offers("scripts/toad.rhai", "fn a() { let victim = 1; \nfn b() { victi§ }"), [""; 0]);
}

#[test]
fn a_problem_covers_its_word_as_the_editor_counts() {
    let mut editor = Editor::new();
    let text = "actors:\r\n  imp: { name: \"Zoe\u{308} 🐸\", extends: taod }\r\n";
    editor.write("new.yaml", text);
    let [problem] = &editor.project.check(Effort::Quick)[..] else { panic!() };
    assert_eq!((&*problem.path, &text[span(text, problem.range)]), ("new.yaml", "taod"));
    assert_eq!((problem.severity, problem.help.as_deref()), (Severity::Error, Some("did you mean `toad`?")));

    editor.write("dig.rhai", "fn generate(map) { throw 1; }");
    editor.write("new.yaml", "levels: { cell: { steps: { dig: { script: dig.rhai } } } }");
    assert_eq!(editor.project.check(Effort::Quick), []);
    assert!(editor.project.check(Effort::Thorough)[0].message.contains("of `m:cell`"));
    editor.project.forget("dig.rhai");
    editor.project.forget("new.yaml");
    editor.write("tests/lair.yaml", "legend: { t: taod }\nmap: '@t'");
    assert_eq!(editor.project.check(Effort::Thorough)[0].path, "tests/lair.yaml");
}

#[test]
fn a_hover_has_the_docs_and_the_value_after_patches() {
    let mut editor = Editor::new();
    editor.write("new.yaml", "patch: { actors: { base:goblin: { stats: { hp: { $add: 40 } } } } }");
    assert_eq!(editor.project.check(Effort::Quick), []);
    let hp = base_rules().content().show(Kind::Actors, "goblin").unwrap().value["stats"]["hp"].as_i64().unwrap() + 40;
    let hover = |path, words| editor.project.hover(path, editor.at(path, words)).unwrap();
    assert_eq!(hover("new.yaml", "hp").resolved, Some(hp.to_string()));
    assert!(hover("levels.yaml", "base:goblin").resolved.unwrap().contains(&format!("hp: {hp}")));
    assert!(hover("levels.yaml", "boss").about[0].1.contains("boss_room"));
    assert!(hover("scripts/toad.rhai", "step_toward").about[0].0.starts_with("step_toward("));
    assert_eq!(hover("scripts/toad.rhai", "this.swells_for").resolved.as_deref(), Some("1"));
}

#[test]
fn definitions_and_references_tell_namesakes_apart() {
    let editor = Editor::new();
    let goes_to = |path, words| editor.project.definition(path, editor.at(path, words)).unwrap().path;
    assert_eq!(goes_to("actors.yaml", "minion: toad"), "actors.yaml");
    assert_eq!(goes_to("actors.yaml", "sprite: toad"), "sprites.yaml");
    assert_eq!(goes_to("actors.yaml", "toad.rhai"), "scripts/toad.rhai");
    assert_eq!(goes_to("levels.yaml", "base:goblin"), "caves/goblins.yaml");
    assert_eq!(goes_to("scripts/toad.rhai", "this.swells_for"), "actors.yaml");
    let uses = editor.project.references("actors.yaml", editor.at("actors.yaml", "  toad"), false);
    let paths: Vec<&str> = uses.iter().map(|spot| &*spot.path).collect();
    assert_eq!(paths, ["actors.yaml", "levels.yaml", "tests/lair.yaml", "tests/lair.yaml"]);
}

#[test]
fn a_rename_keeps_to_its_scope_and_refuses_what_would_break() {
    let mut editor = Editor::new();
    editor.write("a.rhai", "fn f(n) { let n = n + 1; #{ n: n.n, m: `${n}` } }\nfn g(n) { f(n) }");
    editor.apply(editor.project.rename("a.rhai", editor.at("a.rhai", "let n"), "k").unwrap());
    editor.apply(editor.project.rename("a.rhai", editor.at("a.rhai", "{ f"), "h").unwrap());
    assert_eq!(editor.texts["a.rhai"], "fn h(n) { let k = n + 1; #{ n: k.n, m: `${k}` } }\nfn g(n) { h(n) }");
    for (path, words, name, cause) in [
        ("levels.yaml", "base:goblin", "imp", "belongs to the mod `base`"),
        ("levels.yaml", "boss: toad_king", "toad", "there already"),
        ("levels.yaml", "boss: toad_king", "a b", "cannot be an id"),
        ("levels.yaml", "boss: toad_king", "null", "cannot be an id"),
        ("levels.yaml", "boss", "chief", "can be renamed"),
        ("scripts/toad.rhai", "fn act", "go", "can be renamed"),
        ("scripts/toad.rhai", "let foe", "swollen", "something else"),
    ] {
        let refusal = editor.project.rename(path, editor.at(path, words), name).unwrap_err();
        assert!(refusal.contains(cause), "{words}: {refusal}");
    }
}

#[test]
fn a_renamed_file_is_named_anew_in_definitions_and_imports() {
    let mut editor = Editor::new();
    editor.write("a.rhai", "import \"scripts/toad\" as a;\nimport \"m:scripts/toad.rhai\" as b;\nconst C = \"toad\";");
    editor.apply(editor.project.rename_file("scripts/toad.rhai", "pond/frog.rhai"));
    let expected = "import \"pond/frog\" as a;\nimport \"m:pond/frog.rhai\" as b;\nconst C = \"toad\";";
    assert_eq!(editor.texts["a.rhai"], expected);
    assert!(editor.texts["actors.yaml"].contains("sprite: toad # drawn in sprites.yaml"));
    assert!(editor.texts["actors.yaml"].contains("behaviour: pond/frog.rhai #"));
}

#[test]
fn with_every_id_renamed_the_example_mods_load_as_before() {
    for id in ["spider_warren", "the_hive", "strays", "the_feud"] {
        let files = disk::location(repository().join("mods").join(id)).files();
        let is_source = |path: &str| path.ends_with(".yaml") || path.ends_with(".rhai");
        let mut editor =
            Editor { project: Project::new(Draft::empty("m"), base_search(vec![])), texts: BTreeMap::new() };
        for (path, bytes) in files.contents().filter(|(path, _)| !path.ends_with(".ftl")) {
            editor.project.write(&path, &bytes);
            editor.texts.extend(is_source(&path).then(|| (path, String::from_utf8(bytes.to_vec()).unwrap())));
        }
        editor.project.load();
        let is_due = |it: &delvers_analysis::CatalogEntry| it.spot.root == "m" && !it.subject.id.ends_with("_2");
        while let Some(entry) = editor.project.catalog().into_iter().find(is_due) {
            let name = format!("{}_2", entry.subject.id);
            editor.apply(editor.project.rename(&entry.spot.path, entry.spot.range.start, &name).unwrap());
        }
        assert_eq!(editor.project.check(Effort::Quick), [], "{id}");
    }
}

#[test]
fn a_patch_of_any_definition_changes_nothing_until_it_is_edited() {
    let mut editor = Editor::with([("mod.yaml".into(), manifest("m"))]);
    let (before, catalog) = (editor.project.rules().unwrap().clone(), editor.project.catalog());
    assert!(catalog.iter().map(|it| it.subject.kind).collect::<BTreeSet<_>>().len() > 20);
    for (number, entry) in catalog.iter().enumerate() {
        editor.write(&format!("{number}.yaml"), &editor.project.patch_of(&entry.subject).unwrap());
    }
    let mut problems = editor.project.check(Effort::Quick);
    // An inherited legend may have a letter that the map lacks, and the patch rightly hears of it.
    problems.retain(|it| !it.message.ends_with("has no effect: it is not on the map"));
    assert_eq!(problems, []);
    let changes = editor.project.rules().unwrap().content().changes_since(before.content());
    assert_eq!(changes.iter().map(ToString::to_string).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn painting_leaves_the_rest_of_the_file_as_it_was() {
    let (mut editor, room) = (Editor::new(), Subject { kind: Kind::Rooms, id: "m:pond".into() });
    for (before, after) in [
        (
            "rooms: # é\r\n    pond:\r\n        map: |  # mine\r\n          ###\r\n          #.#\r\n\r\n# the end",
            "rooms: # é\r\n    pond:\r\n        legend: { t: toad }\r\n        map: |  # mine\r\n          ####\r\n          #.t#\r\n\r\n# the end",
        ),
        (
            "rooms: { pond: { map: \"###\\n#.#\", legend: {} } }",
            "rooms: { pond: { map: \"####\\n#.t#\", legend: { t: toad } } }",
        ),
        (
            "rooms:\n  pond:\n    legend:\n       k: toad_king\n    map: |\n      ###\n      #.#\n",
            "rooms:\n  pond:\n    legend:\n       t: toad\n       k: toad_king\n    map: |\n      ####\n      #.t#\n",
        ),
    ] {
        editor.write("new.yaml", before);
        assert_eq!(editor.project.drawings().iter().find(|it| it.subject == room).unwrap().rows, ["###", "#.#"]);
        editor.apply(vec![editor.project.repaint(&room, &["####".into(), "#.t#".into()]).unwrap()]);
        editor.apply(vec![editor.project.add_entry(&room, "legend", "t: toad").unwrap()]);
        assert_eq!(editor.texts["new.yaml"], after);
    }
    editor.project.load();
    let brushes = editor.project.brushes(&room);
    assert_eq!(brushes.iter().filter(|it| it.picture.is_some()).map(|it| it.sign).collect::<String>(), "#.tk");
}
