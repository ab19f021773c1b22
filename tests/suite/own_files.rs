//! The tools neither overwrite nor give away what a modder or a player has made.

use crate::support::*;
use std::fs;

#[test]
fn no_verb_writes_over_a_file_that_a_mod_reads() {
    let sandbox = Sandbox::with_mod("actors: { rat: { extends: base:goblin, sprite: sheet.png } }");
    sandbox.write("m/sheet.png", png(16, 16, [255, 0, 0, 255]));
    sandbox.write("m/tests/a.yaml", "map: '#@.#'\nsteps: [wait]");
    sandbox.drive(&["--record", "a.replay"]).send("wait");
    let contents = || files_under(&sandbox.path("m")).iter().map(|it| fs::read(it).unwrap()).collect::<Vec<_>>();
    let before = contents();
    for target in ["m/sheet.png", "m/a.yaml", "m/mod.yaml", "m/tests/a.yaml", "./m/../m/sheet.png", "link.png"] {
        if target == "link.png"
            && (!cfg!(unix) || fs::hard_link(sandbox.path("m/sheet.png"), sandbox.path(target)).is_err())
        {
            continue;
        }
        for verb in [
            "sheet m --out",
            "audio base:title --mod m --out",
            "sim --runs 1 --level camp --mod m --html",
            "replay a.replay --mod m --out",
            "drive --mod m --record",
            "pack m --force --out",
        ] {
            let output = sandbox.call(&format!("{verb} {target}"));
            assert!(output.code == 1 && contents() == before, "{verb} {target}: {}", output.stderr);
        }
        let mut drive = sandbox.drive(&["--mod", "m"]);
        assert!(["shot", "film"].iter().all(|verb| drive.send(&format!("{verb} {target}"))["ok"] == false));
    }
    _ = fs::remove_file(sandbox.path("link.png"));
    sandbox.call("sheet m --out m/new.yaml").must(1, &["a file that the mod `m` reads"]);
    let mut by_default = sandbox.command(&["sheet", "."]);
    by_default.current_dir(sandbox.path("m"));
    finish(by_default).must(1, &["sheet.png is a file that the mod `m` reads"]);
    assert!(contents() == before);
}

#[test]
fn no_recording_or_picture_replaces_a_save() {
    let sandbox = Sandbox::new();
    sandbox.drive(&["--profile", "Wren"]).send("save");
    let save = crate::saves::save_file(&sandbox);
    sandbox.run(&["drive", "--record", save.to_str().unwrap()]).must(1, &["a saved profile"]);
}

#[test]
fn forcing_a_new_mod_over_an_old_one_keeps_what_was_there() {
    let sandbox = Sandbox::empty();
    sandbox.write("m/items.yaml", "# mine");
    sandbox.call("new m --force").must(0, &["kept as m/items.yaml.1.bak"]);
    assert_eq!(sandbox.read("m/items.yaml.1.bak"), "# mine");
}

#[test]
fn a_pack_holds_what_the_mod_uses_and_names_the_rest() {
    let sandbox =
        Sandbox::with_mod("actors: { rat: { extends: base:goblin, sprite: art/rat.png, behaviour: rat.rhai } }");
    sandbox.write("m/mod.yaml", format!("{}\ninclude: [notes/design.txt]", manifest("m")));
    sandbox.write("m/rat.rhai", "import \"lib\" as lib; fn act(me) { lib::walk(); }");
    sandbox.write("m/lib.rhai", "fn walk() {}");
    sandbox.write("m/tests/a.yaml", "map: '#@#'\nsteps: [wait]");
    ["art/rat.png", "art/render.png"].iter().for_each(|it| sandbox.write(&format!("m/{it}"), png(16, 16, [9; 4])));
    let texts = [
        "README.md",
        "LICENSE",
        "notes/design.txt",
        "notes/passwords.txt",
        "id_rsa",
        "secrets.env",
        "license_key.txt",
        "LICENSES/MIT.txt",
    ];
    sandbox.write("m/tests/secrets.yml", "token: abc");
    texts.iter().for_each(|it| sandbox.write(&format!("m/{it}"), "x"));
    sandbox
        .call("pack m --out m.zip")
        .must(0, &["left out", "id_rsa", "secrets.env", "art/render.png", "notes/passwords.txt"]);
    let archive = zip::ZipArchive::new(fs::File::open(sandbox.path("m.zip")).unwrap()).unwrap();
    let mut names: Vec<&str> = archive.file_names().collect();
    names.sort();
    assert_eq!(
        names.join(" "),
        "LICENSE LICENSES/MIT.txt README.md a.yaml art/rat.png lib.rhai mod.yaml notes/design.txt rat.rhai tests/a.yaml"
    );
}

#[cfg(unix)]
#[test]
fn linked_settings_stay_linked_and_keep_their_comments() {
    let sandbox = Sandbox::new();
    sandbox.write("dotfiles/mine.yaml", "# quiet, please\nmusic: 50 # at night\n");
    fs::create_dir_all(sandbox.path("home")).unwrap();
    std::os::unix::fs::symlink("../dotfiles/mine.yaml", sandbox.path("home/settings.yaml")).unwrap();
    let mut drive = sandbox.drive(&["--settings"]);
    "escape down down enter down left".split(' ').for_each(|key| _ = drive.send(&format!("key {key}")));
    assert!(sandbox.path("home/settings.yaml").is_symlink());
    assert_eq!(sandbox.read("dotfiles/mine.yaml"), "# quiet, please\nmusic: 40 # at night\n");
}

#[cfg(target_os = "linux")]
#[test]
fn drive_fails_if_its_last_save_did() {
    let sandbox = Sandbox::new();
    let line =
        format!("trap '' XFSZ; ulimit -f 1; echo wait | '{}' drive --profile Wren", env!("CARGO_BIN_EXE_delvers"));
    finish(sandbox.command_for("sh".as_ref(), &["-c", &line])).must(1, &["could not be saved"]);
}

#[test]
fn every_way_of_starting_a_mod_leads_an_editor_to_the_schemas() {
    let sandbox = Sandbox::empty();
    sandbox.call("new .hidden/m").must(0, &[]);
    sandbox.call("export mine").must(0, &[]);
    for folder in [".hidden/m", "mine"] {
        let settings: serde_json::Value =
            serde_json::from_str(&sandbox.read(&format!("{folder}/.vscode/settings.json"))).unwrap();
        for (schema, globs) in settings["yaml.schemas"].as_object().unwrap() {
            assert!(sandbox.path(&format!("{folder}/{schema}")).is_file(), "{folder}: {schema}");
            assert!(globs.to_string().contains(".yml") && globs.to_string().contains(".*/"), "{globs}");
        }
    }
}

#[test]
fn an_installed_binary_has_every_example_mod() {
    for name in example_mods() {
        let name = name.rsplit('/').next().unwrap();
        Sandbox::empty().call(&format!("check --mod mods/{name} --seeds 0")).must(0, &[&format!("checked   {name}")]);
    }
    Sandbox::empty().call("test mods/spider_warren").must(0, &["passed, 0 failed"]);
    Sandbox::empty().call("translate de mods/strays").must(0, &["to translate"]);
}
