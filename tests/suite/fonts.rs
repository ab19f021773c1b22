//! Letters: the built-in alphabets, and font files for the other scripts.

use crate::support::*;
use image::RgbImage;

const CHINESE: &str = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc";
const ARABIC: &str = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

fn sign(text: &str, more: &str) -> String {
    let panel =
        format!("{{ at: [120, 20, 240, 60], frame: plain, widgets: {{ sign: {{ type: text, text: \"{text}\" }} }} }}");
    format!("patch: {{ screens: {{ base:hud: {{ panels: {{ sign: {panel} }} }} }} }}\n{more}")
}

/// The columns of the sign from its first ink to its last, each as the sum of its red.
fn ink(sandbox: &Sandbox, text: &str, more: &str) -> Vec<u32> {
    sandbox.write("m/a.yaml", sign(text, more));
    sandbox.drive(&["--mod", "m"]).send("shot a.png");
    let shot: RgbImage = image::open(sandbox.path("a.png")).unwrap().into_rgb8();
    let paper = shot[(350, 70)][0];
    let mut columns: Vec<u32> =
        (122..358).map(|x| (22..78).map(|y| u32::from(shot[(x, y)][0].abs_diff(paper))).sum()).collect();
    columns.truncate(columns.iter().rposition(|&it| it > 0).map_or(0, |last| last + 1));
    columns.into_iter().skip_while(|&it| it == 0).collect()
}

#[test]
fn russian_polish_and_greek_need_no_font_and_chinese_is_told_to_bring_one() {
    let sandbox = Sandbox::with_mod(&sign("Съешь ещё, zażółć gęślą, ξεσκεπάζω, Z\u{307}", ""));
    assert_eq!(sandbox.check(&["m"]), [] as [serde_json::Value; 0]);
    sandbox.write("m/a.yaml", sign("地牢", ""));
    assert_fault(&sandbox.only_fault(&["m"]), "m/a.yaml", 1, &["no glyph for `地牢`", "fonts:"]);
    sandbox.write("m/a.yaml", sign("a", "fonts: { more: { file: a.ttf } }"));
    sandbox.write("m/a.ttf", "not a font");
    assert_fault(&sandbox.only_fault(&["m"]), "m/a.yaml", 2, &["`a.ttf` is not a readable font"]);
}

#[test]
#[ignore = "needs Debian's fonts; tests/run runs it"]
fn a_font_file_draws_chinese_at_its_size_and_leaves_latin_alone() {
    let (sandbox, font) =
        (Sandbox::with_mod(&sign("地牢", "fonts: { han: { file: a.ttc } }")), "fonts: { han: { file: a.ttc } }");
    std::fs::copy(CHINESE, sandbox.path("m/a.ttc")).unwrap();
    assert_eq!(sandbox.check(&["m"]), [] as [serde_json::Value; 0]);
    let (one, other) = (ink(&sandbox, "地牢", font), ink(&sandbox, "牢地", font));
    assert!(one != other && (21..=24).contains(&one.len()), "{one:?}");
    assert!((29..=32).contains(&ink(&sandbox, "地牢", "fonts: { han: { file: a.ttc, size: 16 } }").len()));
    assert_eq!(ink(&sandbox, "Delve", font), ink(&sandbox, "Delve", ""));
}

#[test]
#[ignore = "needs Debian's fonts; tests/run runs it"]
fn arabic_is_joined_and_runs_from_right_to_left() {
    let (sandbox, font) = (Sandbox::with_mod(""), "fonts: { arabic: { file: a.ttf } }");
    std::fs::copy(ARABIC, sandbox.path("m/a.ttf")).unwrap();
    let (word, apart) = (ink(&sandbox, "كهف", font), ink(&sandbox, "ك\u{200c}ه\u{200c}ف", font));
    assert!(!word.contains(&0) && apart.contains(&0), "{word:?}");
    // The font that is written last wins.
    assert_eq!(ink(&sandbox, "كهف", "fonts: { z: { file: a.ttf, size: 16 }, a: { file: a.ttf } }"), word);
    let sentence = ink(&sandbox, "كهف عميق", font);
    assert!(sentence.ends_with(&word) && sentence.len() > word.len());
}
