//! `delvers bundle`, and the folders that it makes.

use crate::support::*;
use std::{fs, io::Write, path::Path, process::Stdio};

/// Starts a bundle's program as a friend would: from another folder, with an empty home.
fn as_a_friend(friend: &Sandbox, program: &Path, arguments: &str, commands: &str) -> String {
    let mut command = friend.command_for(program, &arguments.split(' ').collect::<Vec<_>>());
    command.env_remove("DELVERS_HOME").env_remove("XDG_DATA_HOME").env("HOME", friend.path("empty"));
    // Another test may have forked while the program was open for writing.
    let mut tries =
        std::iter::repeat_with(|| command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn());
    let mut child = tries
        .find(|it| !it.as_ref().is_err_and(|it| it.kind() == std::io::ErrorKind::ExecutableFileBusy))
        .unwrap()
        .unwrap();
    _ = child.stdin.take().unwrap().write_all(commands.as_bytes());
    let output = child.wait_with_output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn program(id: &str) -> String {
    format!("{id}{}", std::env::consts::EXE_SUFFIX)
}

#[test]
fn a_bundle_that_was_moved_plays_its_own_game_and_keeps_its_own_saves() {
    let (modder, friend) = (Sandbox::new(), Sandbox::empty());
    modder.call("new moon --standalone --eight-way").must(0, &[]);
    modder.write("moon/secret.txt", "x");
    modder.call("bundle moon --out out").must(0, &["Moon 0.1.0", "checked"]);
    let folder = friend.path("Meus Jogos é");
    fs::rename(modder.path("out"), &folder).unwrap();
    drop(modder);
    let files = files_under(&folder);
    assert!(files.iter().all(|it| !it.ends_with("secret.txt") && !it.ends_with("tests/garden.yaml")));
    assert_eq!(image::open(folder.join("icon.png")).unwrap().width(), 128);
    assert!(fs::read_to_string(folder.join("NOTICES.txt")).unwrap().contains("Permission is hereby granted"));

    let start = |arguments, commands| as_a_friend(&friend, &folder.join(program("moon")), arguments, commands);
    assert!(start("drive --profile Ana", "up_left\n").contains("moon:garden"));
    let resumed: serde_json::Value =
        serde_json::from_str(start("drive --profile Ana", "state\n").lines().last().unwrap()).unwrap();
    assert_eq!((&resumed["turn"], &resumed["hero"]["at"]), (&1.into(), &serde_json::json!([9, 3])));
    assert!(files_under(&friend.path("empty")).iter().all(|it| it.to_string_lossy().contains("delvers-moon")));
    assert!(start("check --game base", "").contains("error"));
    fs::write(folder.join("delvers-bundle.json"), "{").unwrap();
    assert!(start("drive", "state\n").starts_with("error: "));
}

#[test]
fn a_bundle_of_a_mod_holds_the_mods_that_it_needs_and_no_others() {
    let sandbox = Sandbox::with_mod("patch: { actors: { base:hero: { stats: { hp: 77 } } } }");
    sandbox.write("m/mod.yaml", "id: m\ndepends: { base: '*', helper: '*' }");
    sandbox.write("mods/helper.zip", zip(&[("mod.yaml", manifest("helper").as_bytes())]));
    sandbox.add_mod("mods/other", "other", "");
    sandbox.call("bundle m --out out").must(0, &[]);
    let mut held: Vec<_> =
        fs::read_dir(sandbox.path("out/Game Files")).unwrap().map(|it| it.unwrap().file_name()).collect();
    held.sort();
    assert_eq!(held, ["base", "helper.zip", "m"]);
    assert!(
        as_a_friend(&Sandbox::empty(), &sandbox.path("out").join(program("m")), "drive", "state\n")
            .contains("\"hp\":77")
    );
}

#[test]
fn a_broken_mod_is_refused_and_nothing_else_is_ever_replaced() {
    let sandbox = Sandbox::new();
    sandbox.call("new g --standalone").must(0, &[]);
    sandbox.call("new other --standalone").must(0, &[]);
    sandbox.write("taken/letter.txt", "dear");
    sandbox.call("bundle g --out taken").must(1, &["letter.txt", "nothing was written"]);
    sandbox.call("bundle g --out taken/letter.txt").must(1, &["letter.txt"]);
    sandbox.call("bundle g --out g/out").must(1, &["inside the mod"]);
    sandbox.call("bundle g --out out --program taken/letter.txt").must(1, &["is not delvers"]);
    sandbox.call("bundle g --out out").must(0, &[]);
    sandbox.call("bundle other --out out").must(1, &["bundle of `other`"]);
    sandbox.replace("g/world.yaml", "life: 10", "life: 12");
    sandbox.call("bundle g --out out").must(0, &[]);
    sandbox.replace("out/Game Files/g/world.yaml", "life: 12", "life: 13");
    sandbox.call("bundle g --out out").must(1, &["world.yaml is not an unchanged part"]);
    assert!(
        sandbox.read("out/Game Files/g/world.yaml").contains("life: 13") && sandbox.read("taken/letter.txt") == "dear"
    );
    sandbox.replace("g/world.yaml", "life: 12", "lfie: 12");
    sandbox.call("bundle g --out fresh").must(1, &["nothing was bundled"]);
    assert!(!sandbox.path("fresh").exists());
}

#[test]
fn a_web_bundle_replaces_only_its_own_kind_and_says_what_it_lacks() {
    let sandbox = Sandbox::empty();
    sandbox.call("new moon --standalone").must(0, &[]);
    let bundle = |out: &str| sandbox.call(&format!("bundle moon --web --program page --out {out}"));
    sandbox.write("page", "<html>");
    bundle("moon.html").must(1, &["page is not the page of delvers", "tools/web/build"]);
    sandbox.write("page", format!("{} data-store=\"{{{{store}}}}\" {{{{games}}}}", delvers_host::Bundle::SIGNATURE));
    (0..2).for_each(|_| bundle("moon.html").must(0, &["moon.html"]));
    sandbox.write("diary.html", "mine");
    bundle("diary.html").must(1, &["diary.html", "nothing was written"]);
    bundle("moon/play.html").must(1, &["inside the mod"]);
    assert_eq!(sandbox.read("diary.html"), "mine");
}

#[test]
fn the_notices_name_every_library_that_is_linked_in() {
    let mut tree = std::process::Command::new(env!("CARGO"));
    tree.args("tree --offline --package delvers --edges normal,no-proc-macro --prefix none --format {p}".split(' '));
    let linked = String::from_utf8(tree.current_dir(repository()).output().unwrap().stdout).unwrap();
    let notices = fs::read_to_string(repository().join("NOTICES.txt")).unwrap();
    let crates = linked.lines().filter(|it| !it.starts_with("delvers")).map(|it| it.trim_end_matches(" (*)"));
    let missing: Vec<&str> = crates.filter(|it| !notices.contains(&format!("\n{it} "))).collect();
    assert!(linked.contains("rhai") && missing.is_empty(), "run tools/notices, for {missing:?}");
}
