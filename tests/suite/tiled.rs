//! Maps drawn in Tiled. The files here are written as its manual gives the format.

use crate::support::*;
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::json;
use std::io::Write;

const LEVEL: &str = "levels:\n  hall: { extends: base:labyrinth_1, map: maps/hall.tmx }";
/// Tiles 1 to 3 are wall, floor and doorway, 4 stands for a chest, and 5 is painted.
const TILES: &str = r#"<tileset name="t" tilewidth="16" tileheight="16" tilecount="5" columns="5">
 <image source="../art/t.png" width="80" height="16"/>
 <tile id="0" type="wall"/><tile id="1" type="floor"/><tile id="2" class="doorway"/>
 <tile id="3"><properties><property name="prop" value="base:chest"/></properties></tile>
</tileset>"#;
const FLIPS: [u32; 3] = [1 << 31, 1 << 30, 1 << 29];
const CELLS: [u32; 21] =
    [1, 1, 1, 1, 1, 1, 1, 1 | FLIPS[0], 2, 2 | FLIPS[1], 3 | FLIPS[2], 2, 4, 0, 0, 2, 2, 1, 2, 1, 1];
const OBJECTS: &str = r#"  <object id="1" type="hero" x="24" y="24"><point/></object>
  <object id="2" name="base:goblin" type="actor" x="64" y="32" width="16" height="16"/>
  <object id="3" name="base:ether" class="item" gid="2147483653" x="32" y="48" width="16" height="16"/>"#;

fn csv(cells: &[u32]) -> String {
    format!("<data encoding=\"csv\">\n{}\n</data>", cells.iter().map(u32::to_string).collect::<Vec<_>>().join(","))
}

fn packed(compression: &str, bytes: &[u8]) -> String {
    let level = flate2::Compression::fast();
    let (mut zlib, mut gzip) =
        (flate2::write::ZlibEncoder::new(Vec::new(), level), flate2::write::GzEncoder::new(Vec::new(), level));
    zlib.write_all(bytes).and(gzip.write_all(bytes)).unwrap();
    let (attribute, bytes) = match compression {
        "" => (String::new(), bytes.to_vec()),
        name => (
            format!(" compression=\"{name}\""),
            match name {
                "zlib" => zlib.finish(),
                "gzip" => gzip.finish(),
                _ => zstd::encode_all(bytes, 1),
            }
            .unwrap(),
        ),
    };
    format!("<data encoding=\"base64\"{attribute}>\n   {}\n  </data>", BASE64_STANDARD.encode(bytes))
}

pub fn tmx(data: &str, objects: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="7" height="3" tilewidth="16" tileheight="16" infinite="0">
 <tileset firstgid="1" source="t.tsx"/>
 <group id="3" name="All"><objectgroup id="2" name="Things">
{objects}
 </objectgroup></group>
 <layer id="1" name="Ground" width="7" height="3">{data}</layer>
</map>"#
    )
}

/// An infinite map with a patch of floor at each of these cells.
fn infinite(corners: &[(i32, i32)], objects: &str) -> String {
    let chunk =
        |(x, y): &(i32, i32)| format!(r#"<chunk x="{x}" y="{y}" width="7" height="3">{}</chunk>"#, ["2"; 21].join(","));
    let data = format!("<data encoding=\"csv\">{}</data>", corners.iter().map(chunk).collect::<String>());
    tmx(&data, objects).replace("infinite=\"0\"", "infinite=\"1\"")
}

/// The painted tile is red in its top left quarter, and otherwise blue.
pub fn files() -> Vec<(&'static str, Vec<u8>)> {
    let image = image::RgbaImage::from_fn(80, 16, |x, y| {
        if x < 72 && y < 8 { [255, 0, 0, 255] } else { [0, 0, 255, 255] }.into()
    });
    let mut png = Vec::new();
    image.write_with_encoder(image::codecs::png::PngEncoder::new(&mut png)).unwrap();
    vec![
        ("maps/hall.tmx", tmx(&csv(&CELLS), OBJECTS).into()),
        ("maps/t.tsx", TILES.into()),
        ("art/t.png", png),
        ("a.yaml", LEVEL.into()),
    ]
}

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::with_mod("");
    files().into_iter().for_each(|(path, bytes)| sandbox.write(&format!("m/{path}"), bytes));
    sandbox
}

#[test]
fn every_encoding_gives_the_same_level_flipped_tiles_and_objects_included() {
    let (sandbox, bytes) = (sandbox(), CELLS.map(u32::to_le_bytes).concat());
    let embedded = tmx(&csv(&CELLS), OBJECTS).replace(
        "<tileset firstgid=\"1\" source=\"t.tsx\"/>",
        &TILES.replace("name=\"t\"", "firstgid=\"1\" name=\"t\""),
    );
    let windows = format!("\u{feff}{}", tmx(&csv(&CELLS), OBJECTS).replace('\n', "\r\n"));
    let compressed = ["", "zlib", "gzip", "zstd"].map(|compression| tmx(&packed(compression, &bytes), OBJECTS));
    for text in compressed.into_iter().chain([embedded, windows]) {
        sandbox.write("m/maps/hall.tmx", text);
        let map = sandbox.call("map hall --mod m --json").json();
        assert_eq!((&map["rows"], &map["start"]), (&json!(["#######", "#..+.##", "#..#.##"]), &json!([1, 1])));
        assert_eq!(map["actors"], json!([{ "id": "base:goblin", "at": [4, 2], "hostile": true }]));
        assert_eq!(map["props"], json!([{ "id": "base:chest", "at": [5, 1] }]));
    }
    let piles = sandbox.drive(&["--mod", "m", "--level", "hall"]).send("state")["piles"].clone();
    assert_eq!(piles, json!([{ "items": { "base:ether": 1 }, "at": [2, 2] }]));
}

/// Whether each quarter of a cell is red, in reading order, if the cell is painted at all.
fn red_quarters(sandbox: &Sandbox, seed: u64, (x, y): (u32, u32)) -> Option<[bool; 4]> {
    sandbox.call(&format!("map hall --mod m --png out --seeds {seed}..{}", seed + 1)).must(0, &[]);
    let image = image::open(sandbox.path(&format!("out/hall_{seed}.png"))).unwrap().into_rgb8();
    let pixels = [(3, 3), (12, 3), (3, 12), (12, 12)].map(|(dx, dy)| image.get_pixel(x * 16 + dx, y * 16 + dy).0);
    pixels.iter().all(|it| *it == [255, 0, 0] || *it == [0, 0, 255]).then(|| pixels.map(|it| it[0] == 255))
}

#[test]
fn painted_tiles_show_as_in_tiled_in_levels_and_in_set_pieces() {
    let (sandbox, [across, down, diagonal]) = (sandbox(), FLIPS);
    // The last is a quarter turn clockwise.
    for (flips, red) in
        [(0, 0), (across, 1), (down, 2), (across | down, 3), (diagonal | across, 1), (diagonal | down, 2)]
    {
        let mut cells = CELLS;
        cells[9] = 5 | flips;
        sandbox.write("m/maps/hall.tmx", tmx(&csv(&cells), OBJECTS));
        assert_eq!(red_quarters(&sandbox, 0, (2, 1)), Some([0, 1, 2, 3].map(|quarter| quarter == red)));
    }
    let room = [1, 2, 2, 2, 2, 2, 1, 1, 2, 2, 5, 4, 2, 1, 1, 2, 2, 2, 2, 2, 1];
    sandbox.write("m/maps/hall.tmx", tmx(&csv(&room), ""));
    let level = "levels: { hall: { generator: { rooms: 3 }, set_pieces: { vault: 1 } } }";
    sandbox.write("m/a.yaml", format!("rooms: {{ vault: {{ map: maps/hall.tmx }} }}\n{level}"));
    for seed in 0..3 {
        let chest =
            sandbox.call(&format!("map hall --mod m --json --seeds {seed}..{}", seed + 1)).json()["props"][0]["at"]
                .clone();
        let [x, y] = [0, 1].map(|axis| chest[axis].as_u64().unwrap() as u32);
        assert_eq!(red_quarters(&sandbox, seed, (x - 1, y)), Some([true, false, false, false]));
    }
}

#[test]
fn an_edit_reaches_the_level_being_played_and_keeps_what_has_happened() {
    let sandbox = sandbox();
    let mut drive = sandbox.drive(&["--mod", "m", "--level", "hall"]);
    assert_eq!(["right", "down"].map(|command| drive.send(command))[1]["hero"]["items"]["base:ether"], 2);
    // The hero's cell becomes wall, the ether moves out of it, and the goblin becomes a zombie.
    let mut cells = CELLS;
    cells[16] = 1;
    let objects = OBJECTS.replace("base:goblin", "base:zombie").replace("x=\"32\"", "x=\"16\"");
    sandbox.save("m/maps/hall.tmx", tmx(&csv(&cells), &objects));
    drive.await_reload("applied", "hall: map changed");
    let state = drive.send("state");
    assert_eq!(
        (&state["turn"], &state["hero"]["at"], &state["hero"]["items"]["base:ether"]),
        (&json!(2), &json!([2, 1]), &json!(2))
    );
    assert!(state["actors"].as_array().unwrap().len() == 1 && state["actors"][0]["id"] == "base:zombie");
    assert_eq!(drive.send("down")["ok"], false);

    sandbox.replace("m/maps/t.tsx", "base:chest", "base:spike_trap");
    drive.await_reload("applied", "hall");
    assert_eq!(drive.send("state")["props"], json!([{ "id": "base:spike_trap", "at": [5, 1] }]));
}

#[test]
fn a_map_that_cannot_be_played_names_its_line_and_the_cause() {
    let (sandbox, whole) = (sandbox(), tmx(&csv(&CELLS), OBJECTS));
    let deep = format!("{}<layer", "<group>".repeat(100_000));
    for (text, line, words) in [
        (whole.replace("orthogonal", "isometric"), 2, "isometric"),
        (infinite(&[(0, 0), (600, 0)], ""), 2, "span 607 by 3 cells"),
        (infinite(&[(2_147_483_647, 0)], ""), 7, "from the origin"),
        (whole.replacen("width=\"7\"", "width=\"4000000000\"", 1), 2, "1 to 512"),
        (whole.replace("base:goblin", "base:gobblin"), 6, "did you mean `base:goblin`"),
        (whole.replace("x=\"64\"", "x=\"48\""), 6, "[3, 2] is not on floor"),
        (whole.replace("x=\"64\"", "x=\"-1e30\""), 6, "off the map"),
        (whole.replace("type=\"actor\"", "type=\"acter\""), 6, "did you mean `actor`"),
        (whole.replace("type=\"actor\"", "type=\"hero\""), 6, "more than one"),
        (whole.replace("t.tsx", "../../t.tsx"), 1, "outside the mod"),
        (whole.replace("t.tsx", "u.tsx"), 1, "no file `maps/u.tsx`"),
        (tmx(&csv(&CELLS[1..]), OBJECTS), 9, "fewer tiles"),
        (tmx(&csv(&[9; 21]), ""), 7, "has no tile 8"),
        (tmx(&packed("zstd", &vec![0; 50 << 20]), OBJECTS), 9, "more tiles"),
        (tmx("<data><tile gid=\"1\"/></data>", OBJECTS), 9, "fewer tiles"),
        (whole.replace("<layer", &deep), 9, "nested"),
        (whole[..whole.len() - 8].into(), 12, "ends too soon"),
    ] {
        sandbox.write("m/maps/hall.tmx", text);
        let faults = sandbox.check(&["m"]);
        assert_fault(
            faults.iter().find(|it| it.to_string().contains(words)).expect(words),
            "m/maps/hall.tmx",
            line,
            &[words],
        );
    }
    sandbox.write("m/maps/hall.tmx", whole);
    sandbox.write("m/maps/t.tsx", TILES.replace("tilecount=\"5\"", "tilecount=\"4000000000\""));
    assert_fault(&sandbox.only_fault(&["m"]), "m/maps/t.tsx", 1, &["tilecount"]);
    sandbox.write("m/a.yaml", LEVEL.replace("hall.tmx", "hal.tmx"));
    assert_fault(&sandbox.only_fault(&["m"]), "m/a.yaml", 2, &["did you mean `maps/hall.tmx`"]);
}

const OPEN: [u32; 21] = [2; 21];
const HERO: &str = r#"<object id="1" type="hero" x="8" y="8"><point/></object>"#;

#[test]
fn an_object_stands_on_the_cell_where_tiled_draws_it() {
    let sandbox = sandbox();
    let tile = |x, y| format!(r#"gid="5" x="{x}" y="{y}" width="16" height="16">"#);
    for (of_set, in_set, object) in [
        ("", "", tile(48, 48)),
        (r#"objectalignment="topleft""#, "", tile(48, 32)),
        (r#"objectalignment="center""#, "", tile(56, 40)),
        (r#"objectalignment="bottomright""#, "", tile(64, 48)),
        (r#"objectalignment="top""#, "", tile(56, 32)),
        ("", r#"<tileoffset x="32" y="-16"/>"#, tile(16, 64)),
        ("", "", r#"gid="5" x="48" y="32" width="16" height="16" rotation="90">"#.into()),
        ("", "", r#"x="64" y="48"><polygon points="0,0 -16,0 -16,-16 0,-16"/>"#.into()),
        ("", "", r#"x="20" y="20"><polyline points="30,14 42,26"/>"#.into()),
        ("", "", r#"x="40" y="24" width="32" height="32"><ellipse/>"#.into()),
    ] {
        sandbox.write("m/maps/t.tsx", TILES.replacen("columns=\"5\">", &format!("columns=\"5\" {of_set}>{in_set}"), 1));
        let goblin = format!(r#"{HERO}<object id="2" name="base:goblin" type="actor" {object}</object>"#);
        sandbox.write("m/maps/hall.tmx", tmx(&csv(&OPEN), &goblin));
        assert_eq!(
            sandbox.call("map hall --mod m --json").json()["actors"][0]["at"],
            json!([3, 2]),
            "{of_set}{in_set}{object}"
        );
    }
}

#[test]
fn a_tile_that_is_part_of_an_image_shows_only_that_part() {
    let sandbox = sandbox();
    let collection = r#"<tileset name="t" tilewidth="16" tileheight="16" tilecount="1" columns="0">
 <tile id="1" x="64" y="0" width="16" height="16"><image source="../art/t.png" width="80" height="16"/></tile></tileset>"#;
    sandbox.write("m/maps/t.tsx", collection);
    sandbox.write("m/maps/hall.tmx", tmx(&csv(&OPEN), HERO));
    assert_eq!(red_quarters(&sandbox, 0, (3, 1)), Some([true, false, false, false]));
}

#[test]
fn old_tile_sets_and_unset_properties_load() {
    let sandbox = sandbox();
    sandbox.write("m/maps/t.tsx", TILES.replace(r#" tilecount="5" columns="5""#, ""));
    let unset = r#"<properties><property name="tint" type="color" value=""/></properties><point/>"#;
    sandbox.write("m/maps/hall.tmx", tmx(&csv(&OPEN), &HERO.replace("<point/>", unset)));
    assert_eq!(sandbox.check(&["m"]), [] as [serde_json::Value; 0]);
}

#[test]
fn a_part_that_is_cut_off_is_explained_in_tiles() {
    let sandbox = sandbox();
    sandbox.write("m/maps/hall.tmx", tmx(&csv(&[2, 2, 2, 1, 2, 2, 2].repeat(3)), HERO));
    let fault = sandbox.only_fault(&["m"]);
    assert!(fault["file"] == "m/maps/hall.tmx" && fault["help"].as_str().unwrap().contains("wall tiles"), "{fault}");
}

#[test]
fn terrain_lies_under_the_hero_an_actor_and_a_doorway() {
    let object = |(id, x, y)| {
        format!(r#"<object name="base:{id}" type="terrain" x="{}" y="{}"><point/></object>"#, 16 * x + 8, 16 * y + 8)
    };
    let objects = [("ash", 1, 1), ("door", 3, 1), ("oil", 4, 2)].map(object).concat();
    let sandbox = sandbox();
    sandbox.write("m/maps/hall.tmx", tmx(&csv(&CELLS), &format!("{OBJECTS}{objects}")));
    let map = sandbox.call("map hall --mod m --json").json();
    assert_eq!(map["terrain"], json!({ "base:ash": [[1, 1]], "base:door": [[3, 1]], "base:oil": [[4, 2]] }));
    assert_eq!(
        (map["rooms"].as_array().unwrap().len(), &map["start"], &map["actors"][0]["at"]),
        (2, &json!([1, 1]), &json!([4, 2]))
    );
}

#[test]
fn an_infinite_map_starts_at_its_top_left_tile() {
    let sandbox = sandbox();
    sandbox.write("m/maps/hall.tmx", infinite(&[(-3, -2), (4, -2)], HERO));
    let map = sandbox.call("map hall --mod m --json").json();
    assert_eq!((&map["rows"], &map["start"]), (&json!(vec![".".repeat(14); 3]), &json!([3, 2])));
}

#[test]
fn a_tile_that_is_marked_as_colliding_is_wall() {
    let sandbox = sandbox();
    let shape = |object| format!("<objectgroup><object {object}</objectgroup>");
    let flag =
        |name, value| format!(r#"<properties><property name="{name}" type="bool" value="{value}"/></properties>"#);
    for (marking, row) in [
        (flag("collides", true), "...#..."),
        (flag("Solid", true), "...#..."),
        (flag("slippery", true), "......."),
        (shape(r#"x="0" y="0" width="16" height="2"/>"#), "...#..."),
        (shape(r#"x="1" y="1"><polygon points="0,0 9,0 9,9"/></object>"#), "...#..."),
        (shape(r#"x="1" y="1"><point/></object>"#), "......."),
        ([flag("collides", false), shape(r#"x="0" y="0" width="16" height="16"/>"#)].concat(), "......."),
    ] {
        sandbox
            .write("m/maps/t.tsx", TILES.replace("</tileset>", &format!(r#"<tile id="4">{marking}</tile></tileset>"#)));
        let mut cells = OPEN;
        cells[10] = 5;
        sandbox.write("m/maps/hall.tmx", tmx(&csv(&cells), HERO));
        assert_eq!(sandbox.call("map hall --mod m --json").json()["rows"][1], row, "{marking}");
    }
    // Of a tile that is five cells wide, only the part under its shape blocks, also when the tile is mirrored.
    let wide = format!(
        r#"<tileset name="t" tilewidth="80" tileheight="16" tilecount="2" columns="0"><tile id="1" type="floor"/>
 <tile id="4"><image source="../art/t.png" width="80" height="16"/>{}</tile></tileset>"#,
        shape(r#"x="0" y="0" width="32" height="16"/>"#)
    );
    sandbox.write("m/maps/t.tsx", wide);
    for (flip, row) in [(0, ".##...."), (FLIPS[0], "....##.")] {
        let floor = tmx(&csv(&OPEN), HERO);
        let mut cells = [0; 21];
        cells[8] = 5 | flip;
        let above = format!(r#"<layer id="4" name="Trees" width="7" height="3">{}</layer></map>"#, csv(&cells));
        sandbox.write("m/maps/hall.tmx", floor.replace("</map>", &above));
        assert_eq!(sandbox.call("map hall --mod m --json").json()["rows"][1], row);
    }
}

const JSON_MAP: &str = r#"{ "orientation": "orthogonal", "width": 3, "height": 1, "tilewidth": 16, "tileheight": 16, "version": 1,
 "tilesets": [{ "firstgid": 1, "source": "t.json" }],
 "layers": [
  { "type": "tilelayer", "id": 1, "name": "a<b", "width": 3, "height": 1, "data": [5, 5,
    4] },
  { "type": "objectgroup", "id": 2, "objects": [
   { "id": 1, "type": "hero", "x": 8, "y": 8, "point": true },
   { "id": 2, "type": "actor", "name": "base:goblin", "x": 24.5, "y": 8, "point": true }] }] }"#;
/// In the form from before Tiled 1.2.
const JSON_TILES: &str = r#"{ "name": "t", "tilewidth": 16, "tileheight": 16, "image": "..\/art\/t.png",
 "tileproperties": { "3": { "prop": "base:chest" } } }"#;

#[test]
fn a_json_map_plays_reloads_is_packed_and_names_the_line_of_a_mistake() {
    let sandbox = sandbox();
    sandbox.write("m/a.yaml", LEVEL.replace("tmx", "tmj"));
    sandbox.write("m/maps/hall.tmj", format!("\u{feff}{}", JSON_MAP.replace('\n', "\r\n")));
    sandbox.write("m/maps/t.json", JSON_TILES);
    sandbox.write("m/notes.json", "{}");
    sandbox.call("pack m --out m.zip").must(0, &["notes.json", "5 files"]);
    let mut drive = sandbox.drive(&["--mod", "m", "--level", "hall"]);
    assert_eq!(drive.send("state")["props"], json!([{ "id": "base:chest", "at": [2, 0] }]));
    sandbox.replace("m/maps/t.json", "base:chest", "base:spike_trap");
    drive.await_reload("applied", "hall");
    assert_eq!(drive.send("state")["props"][0]["id"], "base:spike_trap");

    let deep = format!("{}{}", r#"{ "type": "group", "layers": ["#.repeat(1_000), "]}".repeat(1_000));
    for (text, line, words) in [
        (JSON_MAP.replace("base:goblin", "base:gobblin"), 8, "did you mean `base:goblin`"),
        (JSON_MAP.replace("[5, 5,", "[5,"), 4, "fewer tiles"),
        (JSON_MAP.replace("orthogonal", "hexagonal"), 1, "hexagonal"),
        (JSON_MAP.replace("\"id\": 1, \"type\"", "\"id\": 1 \"type\""), 7, "the JSON is damaged"),
        (JSON_MAP.replace("\"layers\": [", &format!("\"layers\": [{deep},")), 3, "nested"),
        ("[1, 2]".into(), 1, "not one of Tiled's"),
    ] {
        sandbox.write("m/maps/hall.tmj", text);
        assert_fault(&sandbox.only_fault(&["m"]), "m/maps/hall.tmj", line, &[words]);
    }
}

#[test]
fn what_colliding_tiles_fence_in_is_scenery_unless_something_stands_there() {
    let sandbox = sandbox();
    let fence = r#"<tile id="2"><properties><property name="collides" type="bool" value="true"/></properties></tile>"#;
    sandbox.write("m/maps/t.tsx", TILES.replace(r#"<tile id="2" class="doorway"/>"#, fence));
    let cells = csv(&[5, 5, 5, 3, 5, 5, 5].repeat(3));
    sandbox.write("m/maps/hall.tmx", tmx(&cells, HERO));
    assert_eq!(sandbox.call("map hall --mod m --json").json()["rows"][1], "...####");
    sandbox.write(
        "m/maps/hall.tmx",
        tmx(&cells, &format!(r#"{HERO}<object name="base:goblin" type="actor" x="88" y="24"/>"#)),
    );
    assert!(sandbox.only_fault(&["m"])["message"].as_str().unwrap().contains("cannot reach the cell at [5, 1]"));
}
