//! An ordinary file just works, however it was saved; a slip in one is pointed at.

use crate::support::*;
use serde_json::json;

const SPIDER: &str = "actors:\n  spider:\n    extends: base:goblin\n    name: Aranha do João\n    behaviour: a.rhai\n    description: |\n      Eight legs.\n";
const SCRIPT: &str = "// Ação\nfn act(me) {\n    say(\"poção\");\n}\n";

fn ways_to_save(text: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |mark: &str, bytes: fn(u16) -> [u8; 2]| format!("{mark}{text}").encode_utf16().flat_map(bytes).collect();
    vec![
        text.into(),
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        text.replace('ã', "a\u{303}").into(),
        text.trim_end().into(),
        format!("---\n{text}").into(),
    ]
}

#[test]
fn any_encoding_or_line_ending_reads_like_the_clean_file() {
    let sandbox = Sandbox::new();
    sandbox.write("m/tests/say.yaml", "map: '#@s#'\nlegend: { s: spider }\nsteps: [wait, expect: { said: poção }]");
    for ((yaml, script), manifest) in
        ways_to_save(SPIDER).into_iter().zip(ways_to_save(SCRIPT)).zip(ways_to_save(&manifest("m")))
    {
        sandbox.write("m/a.yaml", &yaml);
        sandbox.write("m/a.rhai", script);
        sandbox.write("m/mod.yaml", manifest);
        let spider = &sandbox.show(&["m"], "actors", "m:spider")["value"];
        assert_eq!(
            (&spider["name"], &spider["description"]),
            (&json!("Aranha do João"), &json!("Eight legs.\n")),
            "{yaml:?}"
        );
        assert_eq!(sandbox.run(&["test", "m", "--mod", "m"]).code, 0);
    }
}

#[test]
fn folders_and_files_may_have_any_name() {
    let sandbox = Sandbox::new();
    sandbox.write("João/minhas poções/MOD.YML", manifest("m"));
    sandbox.write("João/minhas poções/criaturas/Goblin.YAML", "actors: { imp: { extends: base:goblin } }");
    assert_eq!(sandbox.show(&["João/minhas poções"], "actors", "m:imp")["value"]["stats"]["hp"], 3);
}

#[test]
fn leftovers_of_editors_and_archivers_are_ignored() {
    let sandbox = Sandbox::with_mod("");
    for name in
        [".DS_Store", "._a.yaml", "a.yaml~", ".a.yaml.swp", ".#a.yaml", "#a.yaml#", "__MACOSX/a.yaml", ".git/a.yaml"]
    {
        sandbox.write(&format!("m/{name}"), b"\0\x05: [[[");
    }
    assert_eq!(sandbox.check(&["m"]), [] as [serde_json::Value; 0]);
}

#[test]
fn an_empty_or_comment_only_file_defines_nothing() {
    for text in ["", "\n", "# nothing yet\n", "---\n", "actors:\n  # later\n", "patch:\n"] {
        assert!(Sandbox::with_mod(text).check(&["m"]).is_empty(), "{text:?}");
    }
}

#[test]
fn text_stays_as_typed() {
    let sandbox = Sandbox::with_mod(
        "actors:\n  a: { extends: base:goblin, name: No }\n  b: { extends: base:goblin, name: 1984 }\n  c: { extends: base:goblin, name: 1.10 }",
    );
    sandbox.replace("m/mod.yaml", "1.0.0", "1.10");
    for (id, name) in [("a", "No"), ("b", "1984"), ("c", "1.10")] {
        assert_eq!(sandbox.show(&["m"], "actors", id)["value"]["name"], name);
    }
    assert!(sandbox.run(&["check", "--mod", "m"]).stdout.contains("m 1.10.0"));
}

#[test]
fn yaml_slips_say_what_to_type() {
    for (line, advice) in [
        ("\tname: Imp", "spaces"),
        ("    name: Cave: Part 2", "\"Cave: Part 2\""),
        ("    stats: { hp: 3,5 }", "comma"),
        ("    stats:\n      hp: 3,5", "comma"),
        ("    color: #ff0000", "\"#ff0000\""),
        ("    name: #1 Imp", "\"#1\""),
        ("    name:\u{a0}Imp\n    glyph: i", "no-break space"),
        ("    glyph: #", "\"#\""),
        ("    glyph: >", "\">\""),
        ("    stats: { hp:3 }", "space after the colon"),
    ] {
        let fault =
            Sandbox::with_mod(&format!("actors:\n  imp:\n    extends: base:goblin\n{line}\n")).only_fault(&["m"]);
        assert_fault(&fault, "m/a.yaml", 4 + u64::from(line.contains(":\n")), &[advice]);
    }
}

#[test]
fn a_misspelt_name_gets_the_nearest_right_one() {
    for (text, line, column, right) in [
        ("actros:\n  imp: {}", 1, 1, "`actors`"),
        ("actors:\n  imp:\n    extends: base:goblin\n    nmae: Imp", 4, 5, "`name`"),
        ("actors:\n  imp:\n    extend: base:goblin", 3, 5, "`extends`"),
        ("actors:\n  imp:\n    extends: base:gobiln", 3, 14, "`base:goblin`"),
        ("actors:\n  imp:\n    extends: goblin", 3, 14, "`base:goblin`"),
        ("actors:\n  imp:\n    extends: base:goblin\n    stats: { hp: 1, akt: 2 }", 4, 21, "`atk`"),
        ("patch:\n  actors:\n    base:gobln: { name: X }", 3, 5, "`base:goblin`"),
        ("patch:\n  actors:\n    base:goblin: { stats: { hp: { $ad: 1 } } }", 3, 35, "`$add`"),
    ] {
        let fault = Sandbox::with_mod(text).only_fault(&["m"]);
        assert_fault(&fault, "m/a.yaml", line, &[right]);
        assert_eq!(fault["column"], column, "{fault}");
    }
    let sandbox = Sandbox::with_mod(SPIDER);
    sandbox.write("m/a.rhai", "fn act(me) {\n    me.step_towards(hero());\n}");
    assert_fault(&sandbox.only_fault(&["m"]), "m/a.rhai", 2, &["`step_toward`"]);
}

#[test]
fn what_is_given_twice_names_both_places() {
    let sandbox = Sandbox::with_mod("actors:\n  imp:\n    extends: base:goblin\n    name: A\n    name: B\n");
    assert_fault(&sandbox.only_fault(&["m"]), "m/a.yaml", 5, &["m/a.yaml:4"]);
    sandbox.replace("m/a.yaml", "    name: B\n", "");
    sandbox.write("m/b.yaml", "\nactors:\n  imp: { extends: base:goblin }");
    assert_fault(&sandbox.only_fault(&["m"]), "m/b.yaml", 3, &["m/a.yaml:2"]);
}

#[test]
fn paths_mean_the_same_on_every_system() {
    let sandbox = Sandbox::with_mod(
        "actors:\n  imp:\n    extends: base:goblin\n    sprite: goblin.png\n    behaviour: scripts\\a.rhai",
    );
    sandbox.write("m/Goblin.png", png(16, 16, [255; 4]));
    sandbox.write("m/scripts/a.rhai", "fn act(me) {}");
    let imp = &sandbox.show(&["m"], "actors", "imp")["value"];
    assert_eq!((&imp["sprite"], &imp["behaviour"]), (&json!("m:Goblin.png"), &json!("m:scripts/a.rhai")));
}

#[test]
fn a_folder_that_is_missing_or_holds_no_mod_fails_and_says_so() {
    let sandbox = Sandbox::new();
    assert_fault(&sandbox.only_fault(&["nowhere"]), "nowhere", 1, &["no such file or folder"]);
    sandbox.write("notes/a.txt", "");
    assert_fault(&sandbox.only_fault(&["notes"]), "notes", 1, &["no mod.yaml"]);
}

#[test]
fn anchors_and_merge_keys_work() {
    let sandbox = Sandbox::with_mod(
        "actors:\n  a: &imp { extends: base:goblin, name: Imp, glyph: i }\n  b: { <<: *imp, name: Other }",
    );
    let b = &sandbox.show(&["m"], "actors", "b")["value"];
    assert_eq!((&b["name"], &b["glyph"]), (&json!("Other"), &json!("i")));
}

#[test]
fn a_zip_loads_like_its_folder_whether_or_not_it_wraps_one() {
    let sandbox = Sandbox::new();
    let (manifest, imp) = (manifest("m"), b"actors: { imp: { extends: base:goblin, stats: { hp: 7 } } }");
    sandbox.write("flat.zip", zip(&[("mod.yaml", manifest.as_bytes()), ("sub\\a.yaml", imp)]));
    sandbox.write(
        "wrapped.zip",
        zip(&[("__MACOSX/m/._mod.yaml", b"\0"), ("m/mod.yaml", manifest.as_bytes()), ("m/a.yaml", imp)]),
    );
    for archive in ["flat.zip", "wrapped.zip"] {
        assert_eq!(sandbox.show(&[archive], "actors", "m:imp")["value"]["stats"]["hp"], 7);
    }
}

#[test]
fn text_in_a_legacy_code_page_is_refused_at_its_line() {
    // Polish in Windows-1250, and Russian in Windows-1251.
    for name in [&b"\xaf\xf3\xb3w"[..], b"\xca\xf0\xfb\xf1\xe0"] {
        let sandbox = Sandbox::with_mod("");
        sandbox.write("m/a.yaml", [b"items:\n  a:\n    name: ", name].concat());
        assert_fault(&sandbox.only_fault(&["m"]), "m/a.yaml", 3, &["save the file as UTF-8"]);
    }
}

#[test]
fn tags_and_nulls_are_as_in_yaml_1_2() {
    assert_fault(
        &Sandbox::with_mod("items:\n  a:\n    glyph: !\n").only_fault(&["m"]),
        "m/a.yaml",
        3,
        &["put it in quotes"],
    );
    let sandbox = Sandbox::with_mod("items: { a: { name: !!str null, description: Null, sound: NULL, script: ~ } }");
    let item = &sandbox.show(&["m"], "items", "m:a")["value"];
    assert_eq!(*item, json!({ "name": "null", "description": null, "sound": null, "script": null }));
}

#[test]
fn a_format_that_is_not_read_is_named_with_what_to_export() {
    for (yaml, file, words) in [
        ("actors: { a: { extends: base:goblin, sprite: a.psd } }", "a.psd", "PNG"),
        ("levels: { a: { map: a.ldtk } }", "a.ldtk", ".tmx"),
        ("music: { a: { file: a.m4a } }", "a.m4a", "Ogg"),
        ("fonts: { a: { file: a.woff2 } }", "a.woff2", ".ttf"),
    ] {
        let sandbox = Sandbox::with_mod(yaml);
        sandbox.write(&format!("m/{file}"), "x");
        assert_fault(&sandbox.only_fault(&["m"]), "m/a.yaml", 1, &["is not read", words]);
    }
}

#[cfg(unix)]
#[test]
fn the_marks_that_windows_leaves_on_downloads_are_ignored() {
    let (sandbox, manifest) = (Sandbox::with_mod(""), manifest("m"));
    sandbox.write("m/a.yaml:Zone.Identifier", "[ZoneTransfer]");
    sandbox.write("m.zip", zip(&[("mod.yaml", manifest.as_bytes()), ("notes.txt:Zone.Identifier", b"[ZoneTransfer]")]));
    assert!(sandbox.check(&["m"]).is_empty() && sandbox.check(&["m.zip"]).is_empty());
}

#[test]
fn a_floor_tile_of_another_size_is_scaled_to_the_cell() {
    let sandbox = Sandbox::with_mod(
        "themes: { t: { extends: base:caves, floors: { $replace: { big: 1 } }, decoration: { $replace: {} } } }
sprites: { big: { image: big.png } }
levels: { hall: { theme: t, map: \"#####\\n#@..#\\n#...#\\n#####\" } }",
    );
    let quartered =
        image::RgbImage::from_fn(32, 32, |x, y| [255 * u8::from(x >= 16), 255 * u8::from(y >= 16), 0].into());
    quartered.save(sandbox.path("m/big.png")).unwrap();
    sandbox.call("map hall --mod m --png out --seeds 0..1").must(0, &[]);
    let image = image::open(sandbox.path("out/hall_0.png")).unwrap().into_rgb8();
    let corners = [(3, 3), (12, 3), (3, 12), (12, 12)].map(|(x, y)| image.get_pixel(32 + x, 32 + y).0);
    assert_eq!(corners, [[0, 0, 0], [255, 0, 0], [0, 255, 0], [255, 255, 0]]);
}

#[test]
fn a_number_in_quotes_and_a_flag_in_words_are_shown_and_expected_as_they_are_read() {
    let sandbox = Sandbox::with_mod("actors: { a: { hostile: no, stats: { hp: '12' } } }");
    assert_eq!(sandbox.show(&["m"], "actors", "m:a")["value"], json!({ "hostile": false, "stats": { "hp": 12 } }));
    sandbox.write("t.yaml", "map: '#@#'\nsteps: [wait, expect: { turn: '1' }]");
    sandbox.call("test t.yaml").must(0, &["1 passed"]);
}
