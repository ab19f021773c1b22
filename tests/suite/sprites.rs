//! The base game's art, sprites from every kind of file, and what moves when.

use crate::{player::Player, support::*};
use base64::{Engine, prelude::BASE64_STANDARD};
use delvers_content::{
    Content, Picture, Ref,
    defs::{ActorDef, ItemDef, Pose, SpriteDef, ThemeDef},
};
use serde_json::json;
use std::{collections::HashSet, time::Duration};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const CLEAR: [u8; 4] = [0; 4];

fn lumas(picture: &Picture) -> Vec<f64> {
    let opaque = picture.pixels.iter().map(|pixel| pixel.0.map(f64::from)).filter(|pixel| pixel[3] == 255.0);
    opaque.map(|[red, green, blue, _]| 0.299 * red + 0.587 * green + 0.114 * blue).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn creature_sprites(content: &Content) -> Vec<&Ref<SpriteDef>> {
    let actors = content.all::<ActorDef>().values();
    actors.flat_map(|actor| actor.sprite.iter().chain(actor.phases.values().flat_map(|phase| &phase.sprite))).collect()
}

#[test]
fn every_creature_and_item_stands_out_from_every_floor_by_brightness() {
    let rules = base_rules();
    let content = rules.content();
    let floors = content.all::<ThemeDef>().values().flat_map(|theme| theme.floors.keys());
    let brightest = floors.map(|floor| mean(&lumas(content.picture(floor).unwrap()))).fold(0.0, f64::max);
    assert!((35.0..=70.0).contains(&brightest));
    let items = content.all::<ItemDef>().values().map(|item| item.sprite.as_ref().unwrap());
    let mut dim = Vec::new();
    for sprite in creature_sprites(content).into_iter().chain(items) {
        for frame in content.animation(sprite).unwrap().frames(Pose::Idle) {
            let mut lumas = lumas(frame);
            lumas.sort_by(f64::total_cmp);
            let (whole, highlights) = (mean(&lumas), mean(&lumas[lumas.len() * 3 / 4..]));
            dim.extend(
                (whole < brightest + 20.0 || highlights < 110.0)
                    .then(|| format!("{sprite}: {whole:.0}, {highlights:.0}")),
            );
        }
    }
    assert_eq!(dim, [""; 0], "the brightest floor is {brightest:.0}");
}

#[test]
fn every_creature_and_item_has_a_sprite_of_its_own_and_the_floors_differ_in_pattern() {
    let rules = base_rules();
    let content = rules.content();
    let actors = content.all::<ActorDef>().values().filter_map(|actor| actor.sprite.as_ref());
    let sprites: Vec<_> =
        actors.chain(content.all::<ItemDef>().values().filter_map(|item| item.sprite.as_ref())).collect();
    let pixels =
        |sprite: &Ref<SpriteDef>| content.picture(sprite).unwrap().pixels.iter().map(|it| it.0).collect::<Vec<_>>();
    assert_eq!(sprites.iter().map(|sprite| pixels(sprite)).collect::<HashSet<_>>().len(), sprites.len());
    assert!(
        creature_sprites(content).iter().all(|sprite| content.animation(sprite).unwrap().frames(Pose::Idle).len() > 1)
    );

    let pattern = |theme: &std::sync::Arc<ThemeDef>| {
        let lumas = lumas(content.picture(theme.floors.keys().next().unwrap()).unwrap());
        lumas.windows(2).map(|pair| pair[0] != pair[1]).collect::<Vec<bool>>()
    };
    let themes = content.all::<ThemeDef>();
    assert_eq!(themes.values().map(pattern).collect::<HashSet<_>>().len(), themes.len());
}

fn image(width: u32, pixels: &[[u8; 4]]) -> Vec<u8> {
    use image::ImageEncoder;
    let mut bytes = Vec::new();
    let encoder = image::codecs::png::PngEncoder::new(&mut bytes);
    encoder
        .write_image(pixels.as_flattened(), width, pixels.len() as u32 / width, image::ExtendedColorType::Rgba8)
        .unwrap();
    bytes
}

/// Three frames of one pixel, the last hidden. The upper layer is half opaque, and is stored in two chunks.
pub fn piskel(ground: [u8; 4]) -> String {
    let chunk = |layout, width, pixels: &[[u8; 4]]| json!({ "layout": layout, "base64PNG": format!("data:image/png;base64,{}", BASE64_STANDARD.encode(image(width, pixels))) });
    let below = json!({ "name": "a", "opacity": 1, "frameCount": 3, "chunks": [chunk(json!([[0], [1], [2]]), 3, &[ground; 3])] });
    let chunks = [chunk(json!([[1, 0]]), 1, &[BLUE, CLEAR]), chunk(json!([[2]]), 1, &[BLUE])];
    let above = json!({ "name": "b", "opacity": 0.5, "frameCount": 3, "chunks": chunks });
    let layers = [below.to_string(), above.to_string()];
    json!({ "modelVersion": 2, "piskel": { "name": "n", "fps": 4, "width": 1, "height": 1, "layers": layers, "hiddenFrames": ["", "2"] } }).to_string()
}

#[test]
fn frames_come_from_text_sheets_and_piskel_files() {
    let definitions = "sprites:
  drawn: { colors: { r: '#ff0000', b: '#0000ff' }, pixels: \"r b .\\nr b .\", animations: { idle: [1, 0], death: 2 } }
  cut: { image: sheet.png, frame_size: [1, 1], animations: { walk: [3, 2] } }
  layered: { image: a.piskel }";
    let (manifest, sheet, layered) = (manifest("m"), image(2, &[RED, RED, CLEAR, BLUE]), piskel(RED));
    let files = [
        ("mod.yaml", manifest.as_bytes()),
        ("a.yaml", definitions.as_bytes()),
        ("sheet.png", &sheet),
        ("a.piskel", layered.as_bytes()),
    ];
    let rules = delvers_host::ModLoader::new(base_search(vec![delvers_content::Location::in_memory("m", files)]))
        .load()
        .rules
        .unwrap();
    let animation = |id| rules.content().animation(&rules.content().find(id, "m").unwrap()).unwrap();
    let colors = |id, pose| animation(id).frames(pose).iter().map(|frame| frame.pixels[0].0).collect::<Vec<_>>();
    assert_eq!([colors("drawn", Pose::Idle), colors("drawn", Pose::Death)], [vec![BLUE, RED], vec![CLEAR]]);
    assert_eq!([colors("cut", Pose::Idle), colors("cut", Pose::Walk)], [vec![RED], vec![BLUE, CLEAR]]);
    assert_eq!(
        (colors("layered", Pose::Idle), animation("layered").frame_time.as_millis()),
        (vec![RED, [128, 0, 128, 255]], 250)
    );
}

#[test]
fn a_faulty_sprite_is_an_error_at_its_definition() {
    let sandbox = Sandbox::with_mod("");
    sandbox.write("m/sheet.png", png(32, 16, RED));
    sandbox.write("m/cut.piskel", &piskel(RED)[..200]);
    assert_eq!(sandbox.check(&["m"]), [] as [serde_json::Value; 0], "a file that nothing names does no harm");
    for (fields, words) in [
        ("image: gone.piskel", "no .piskel file"),
        ("image: cut.piskel", "not a readable .piskel"),
        ("image: sheet.png, frame_size: [12, 16]", "32 by 16"),
        ("image: sheet.png, frame_size: [16, 16], animations: { walk: 2 }", "0 to 1"),
        ("image: sheet.png, frame_size: [1, 1]", "256 frames"),
        ("image: sheet.png, animations: { wlak: 0 }", "`walk`"),
        ("pixels: \".. .\\n.. .\"", "differ in width"),
        ("pixels: \". .\\n...\"", "a frame ends here"),
    ] {
        sandbox.write("m/a.yaml", format!("sprites:\n  s: {{ {fields} }}"));
        assert_fault(&sandbox.only_fault(&["m"]), "m/a.yaml", 2, &[words]);
    }
}

#[test]
fn a_piskel_file_reloads_live_and_sheet_draws_only_the_mods_sprites() {
    let sandbox = Sandbox::with_mod("patch: { actors: { base:hero: { sprite: hero.piskel } } }");
    sandbox.write("m/hero.piskel", piskel([1, 2, 250, 255]));
    let has = |file: &str, color| {
        image::load_from_memory(&std::fs::read(sandbox.path(file)).unwrap())
            .unwrap()
            .into_rgba8()
            .pixels()
            .any(|it| it.0 == color)
    };
    let mut drive = sandbox.drive_scenario(&["m"], "map: '#@.#'");
    sandbox.save("m/hero.piskel", piskel([250, 2, 1, 255]));
    drive.await_reload("applied", "hero.piskel changed");
    drive.send("shot a.png");
    assert!(has("a.png", [250, 2, 1, 255]) && !has("a.png", [1, 2, 250, 255]));
    assert_eq!(sandbox.run(&["sheet", "m", "--out", "out/page.png"]).stdout, "out/page.png: 1 sprites\n");
    assert!(has("out/page.png", [250, 2, 1, 255]) && has("out/page.png", [125, 1, 128, 255]));
}

#[test]
fn things_at_rest_move_only_while_watched_and_not_with_reduced_motion() {
    let pictures = |has_audience, keys: &str| {
        let mut player = Player::in_scenario("level: camp");
        player.keys(keys);
        player.0.set_player_present(has_audience);
        player.0.finish_walk_and_animations();
        let shot = |_| {
            player.0.advance(Duration::from_millis(125));
            player.picture().bytes().to_vec()
        };
        ((0..8).map(shot).collect::<HashSet<_>>().len(), player.0.next_change().is_some())
    };
    assert_eq!(pictures(true, "space"), (8, true));
    assert_eq!(pictures(false, "space"), (1, false));
    assert_eq!(pictures(true, "escape down down enter down down down down down enter escape escape"), (1, false));
}

#[test]
fn no_animation_delays_a_key_and_a_death_is_seen_before_the_last_screen() {
    let mut player = Player::in_scenario("map: '#@.g#'\nlegend: { g: goblin_warrior }\nhero: { hp: 3 }");
    player.0.set_player_present(true);
    player.keys("d d");
    assert!(player.world().turn() == 2 && player.0.next_change().is_some());
    player.keys("d");
    assert!(player.world().outcome().is_some() && !player.reads("Game over"));
    player.keys("space");
    player.must_read(&["Game over"]);
}

#[test]
fn drive_films_an_animated_gif() {
    let sandbox = Sandbox::new();
    let mut drive = sandbox.drive(&[]);
    assert_eq!(drive.send("film end")["ok"], false);
    ["film a.gif", "up", "pause 80", "film end"].into_iter().for_each(|line| assert_eq!(drive.send(line)["ok"], true));
    let mut gif = gif::DecodeOptions::new().read_info(std::fs::File::open(sandbox.path("a.gif")).unwrap()).unwrap();
    let changed: Vec<usize> =
        std::iter::from_fn(|| Some(gif.read_next_frame().unwrap()?.buffer.iter().filter(|&&it| it != 255).count()))
            .collect();
    assert!(changed.len() == 8 && changed[0] == 960 * 540 && (1..changed[0] / 2).contains(&changed[1]), "{changed:?}");
}

#[test]
fn a_miswritten_film_command_leaves_the_film_rolling() {
    let sandbox = Sandbox::new();
    let mut drive = sandbox.drive(&[]);
    assert_eq!(
        ["film a.gif", "up", "film", "film end"].map(|line| drive.send(line)["ok"] == true),
        [true, true, false, true]
    );
}

#[test]
fn a_redrawn_sprite_keeps_the_poses_that_it_has_frames_for_and_a_mods_own_wrong_pose_is_an_error() {
    let frames = |patch: &str| {
        let load = load_with(&[("a.yaml", &format!("patch: {{ sprites: {{ base:hero: {{ {patch} }} }} }}"))]);
        let counts = |rules: std::sync::Arc<delvers_world::Rules>| {
            let hero = rules.content().animation(&rules.content().find("base:hero", "base").unwrap()).unwrap().clone();
            Pose::ALL.map(|pose| hero.frames(pose).len())
        };
        load.rules.map(counts)
    };
    assert_eq!(frames("pixels: '9'"), Some([1, 0, 0, 0]));
    assert_eq!(frames(r#"pixels: "9 9 9 9 9 9 9\n9 9 9 9 9 9 9""#), Some([2, 4, 0, 0]));
    assert_eq!(frames(r#"pixels: "9 9\n9 9", animations: { attack: [1] }"#), Some([2, 0, 1, 0]));
    assert_eq!(frames(r#"pixels: "9 9\n9 9", animations: { attack: [2] }"#), None);
    assert_eq!(frames("animations: { attack: [99] }"), None);
}
