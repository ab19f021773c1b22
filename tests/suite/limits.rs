//! Past a limit there is a clear refusal, and nothing reaches outside its mod.

use crate::support::*;

fn first_error(files: &[(&str, &str)]) -> String {
    load_with(files).diagnostics.first().expect("it loaded").to_string()
}

#[test]
fn oversized_yaml_is_refused() {
    let bomb: String =
        (1..12).map(|level| format!("k{level}: &a{level} [{}]\n", format!("*a{},", level - 1).repeat(9))).collect();
    let deepened: String = (1..60).map(|level| format!("k{level}: &a{level} [*a{}]\n", level - 1)).collect();
    let chain: String = (1..5000).map(|link| format!("  a{link}: {{ extends: a{} }}\n", link + 1)).collect();
    for (text, words) in [
        (format!("k0: &a0 x\n{bomb}"), "aliases add more than"),
        (format!("k0: &a0 x\n{deepened}"), "nested more than"),
        ("[".repeat(100_000), "m/a.yaml:1"),
        (format!("a: {}1{}", "{ a: ".repeat(60), " }".repeat(60)), "nested more than"),
        ("#".repeat(9 << 20), "larger than 8 MB"),
        (format!("actors:\n{chain}  a5000: {{ extends: base:goblin }}"), "chain of `extends`"),
        (format!("levels: {{ a: {{ map: '@{}' }} }}", ".".repeat(600)), "larger than 512 by 512"),
    ] {
        let error = first_error(&[("a.yaml", &text)]);
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn an_oversized_image_is_refused() {
    let sandbox = Sandbox::with_mod("sprites:\n  wide: { image: wide.png }");
    sandbox.write("m/wide.png", png(3000, 1, [0; 4]));
    assert_fault(&sandbox.only_fault(&["m"]), "m/a.yaml", 2, &["larger than 2048"]);
}

#[test]
fn a_zip_that_unpacks_to_too_much_is_refused() {
    let sandbox = Sandbox::new();
    let (manifest, padding) = (manifest("m"), vec![b' '; 7 << 20]);
    let mut single = zip::ZipArchive::new(std::io::Cursor::new(zip(&[("a.yaml", &padding)]))).unwrap();
    let mut bomb = zip::ZipWriter::new_append(std::io::Cursor::new(zip(&[("mod.yaml", manifest.as_bytes())]))).unwrap();
    (0..40).for_each(|copy| bomb.raw_copy_file_rename(single.by_index_raw(0).unwrap(), format!("{copy}.png")).unwrap());
    sandbox.write("m.zip", bomb.finish().unwrap().into_inner());
    assert_fault(&sandbox.only_fault(&["m.zip"]), "m.zip", 1, &["more than 256 MB"]);
}

#[test]
fn no_path_or_zip_entry_leaves_its_mod() {
    let sandbox = Sandbox::new();
    sandbox.write("secret.rhai", "fn act(me) {}");
    for path in [
        "../secret.rhai",
        "a/../../secret.rhai",
        "..\\secret.rhai",
        &sandbox.path("secret.rhai").display().to_string(),
        "C:\\secret.rhai",
    ] {
        sandbox.add_mod("m", "m", &format!("actors:\n  imp: {{ extends: base:goblin, behaviour: '{path}' }}"));
        assert_fault(&sandbox.only_fault(&["m"]), "m/a.yaml", 2, &["outside the mod"]);
    }
    for entry in ["../a.yaml", "/a.yaml", "C:\\a.yaml"] {
        sandbox.write("m.zip", zip(&[("mod.yaml", manifest("m").as_bytes()), (entry, b"")]));
        assert_fault(&sandbox.only_fault(&["m.zip"]), "m.zip", 1, &["outside the mod"]);
    }
}

#[cfg(unix)]
#[test]
fn a_link_may_lead_anywhere_inside_its_mod_and_nowhere_else() {
    use std::os::unix::fs::symlink;
    let sandbox = Sandbox::with_mod("");
    symlink(sandbox.path("m"), sandbox.path("m/itself")).unwrap();
    symlink(sandbox.path("m"), sandbox.path("linked_mod")).unwrap();
    assert!(sandbox.check(&["linked_mod"]).is_empty());
    sandbox.write("outside/secret.yaml", "password: hunter2");
    for (link, target) in [("m/b.yaml", "outside/secret.yaml"), ("m/folder", "outside")] {
        symlink(sandbox.path(target), sandbox.path(link)).unwrap();
        assert_fault(&sandbox.only_fault(&["m"]), link, 1, &["outside the mod"]);
        std::fs::remove_file(sandbox.path(link)).unwrap();
    }
}

#[test]
fn one_line_each_cannot_multiply_a_large_sprite_or_section_without_end() {
    let rows = format!("      {}\n", ".".repeat(1_000)).repeat(1_000);
    let copies: String = (0..40).map(|n| format!("  s{n}: {{ extends: s }}\n")).collect();
    let likes: String = (0..40).map(|n| format!("      s{n}: {{ like: s }}\n")).collect();
    for (text, words) in [
        (format!("sprites:\n  s:\n    pixels: |\n{rows}{copies}"), "pixels"),
        (
            format!(
                "music:\n  t:\n    parts: {{ a: {{ instrument: base:kick }} }}\n    sections:
      s: {{ notes: {{ a: '((xxxxxxxxxxxxxxxx)*50)*50' }} }}\n{likes}"
            ),
            "sections come to more than",
        ),
    ] {
        let diagnostics = load_with(&[("a.yaml", &text)]).diagnostics;
        assert!(diagnostics.iter().any(|it| it.is_error() && it.message().contains(words)), "{diagnostics:?}");
    }
}

#[test]
fn a_translation_cannot_hide_its_depth_behind_lines_that_look_like_entries() {
    let text = format!("a = {{ $x ->\n{}", " *[b]\n = { $x ->\n".repeat(50_000));
    assert!(
        load_with(&[("locales/de.ftl", &text)]).diagnostics.iter().any(|it| it.message().contains("too many brackets"))
    );
}
