//! Maps that Tiled itself has written, in each of its forms, beside what its `tmxrasterizer` draws.

use crate::support::*;
use base64::{Engine, prelude::BASE64_STANDARD};
use image::{RgbImage, RgbaImage};
use std::{io::Write, process::Command};

const SIDE: usize = 16;

fn tool(sandbox: &Sandbox, words: &str) {
    let (program, arguments) = words.split_once(' ').unwrap();
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).current_dir(sandbox.path("m")).env("QT_QPA_PLATFORM", "offscreen");
    let output = command.env("HOME", sandbox.path("")).output().expect("Tiled is needed");
    assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
}

fn noise(x: u32, y: u32) -> [u8; 4] {
    [(x * 37 + y * 11) as u8, (x * 5 + y * 53) as u8, (x * y) as u8, 255]
}

/// Tiles 1 to 4 are on a sheet with a margin, 5 and 6 on a JPEG, and 7 and 8 are larger and smaller than a cell.
fn write_tile_sets(sandbox: &Sandbox) {
    RgbaImage::from_fn(39, 39, |x, y| noise(x, y).into()).save(sandbox.path("m/sheet.png")).unwrap();
    RgbImage::from_fn(32, 16, |x, y| [60 + 4 * x as u8, 90 + 5 * y as u8, 140].into())
        .save(sandbox.path("m/photo.jpg"))
        .unwrap();
    let holed = |x, y| if (x + y) % 5 == 0 { [0; 4] } else { noise(y, x) }.into();
    RgbaImage::from_fn(40, 26, holed).save(sandbox.path("m/tree.png")).unwrap();
    RgbaImage::from_fn(6, 10, holed).save(sandbox.path("m/stone.png")).unwrap();
    sandbox.write(
        "m/sheet.tsx",
        r#"<tileset name="sheet" tilewidth="16" tileheight="16" margin="2" spacing="3" tilecount="4" columns="2">
 <image source="sheet.png" width="39" height="39"/>
 <tile id="3"><animation><frame tileid="1" duration="250"/><frame tileid="2" duration="500"/></animation></tile></tileset>"#,
    );
}

fn layer(
    name: &str,
    attributes: &str,
    encoding: &str,
    is_infinite: bool,
    tile_at: impl Fn(usize, usize) -> u32,
) -> String {
    let cells: Vec<u32> = (0..SIDE * SIDE).map(|at| tile_at(at % SIDE, at / SIDE)).collect();
    let bytes: Vec<u8> = cells.iter().flat_map(|it| it.to_le_bytes()).collect();
    let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), Default::default());
    zlib.write_all(&bytes).unwrap();
    let (how, data) = match encoding {
        "csv" => (r#"encoding="csv""#, cells.iter().map(u32::to_string).collect::<Vec<_>>().join(",")),
        "base64" => (r#"encoding="base64""#, BASE64_STANDARD.encode(bytes)),
        "zlib" => (r#"encoding="base64" compression="zlib""#, BASE64_STANDARD.encode(zlib.finish().unwrap())),
        _ => ("", cells.iter().map(|gid| format!(r#"<tile gid="{gid}"/>"#)).collect()),
    };
    let data =
        if is_infinite { format!(r#"<chunk x="-16" y="-16" width="16" height="16">{data}</chunk>"#) } else { data };
    format!(r#"<layer name="{name}" width="16" height="16" {attributes}><data {how}>{data}</data></layer>"#)
}

fn source(encoding: &str, is_infinite: bool, tile_set: &str) -> String {
    let ground = layer("Ground", "", encoding, is_infinite, |x, y| (1 + (x + y * 2) as u32 % 6) | (x as u32 % 8) << 29);
    let is_tree = |x, y| (2..12).contains(&x) && (4..14).contains(&y) && (x + y * 3) % 4 == 0;
    let trees = layer("Trees", "", encoding, is_infinite, |x, y| {
        u32::from(is_tree(x, y)) * ((7 + y as u32 % 2) | (x as u32 % 8) << 29)
    });
    let shifted = layer("Mist", "", encoding, is_infinite, |x, y| u32::from(x == 13 && (2..9).contains(&y)) * 2);
    let shifted = shifted.replacen("<layer ", r#"<layer offsetx="5" offsety="3" "#, 1);
    let start = if is_infinite { -248 } else { 8 };
    format!(
        r#"<map version="1.8" orientation="orthogonal" renderorder="right-down" width="16" height="16" tilewidth="16" tileheight="16" infinite="{}">
 <tileset firstgid="1" source="{tile_set}"/>
 <tileset firstgid="5" name="photo" tilewidth="16" tileheight="16" tilecount="2" columns="2"><image source="photo.jpg" width="32" height="16"/></tileset>
 <tileset firstgid="7" name="things" tilewidth="40" tileheight="26" tilecount="2" columns="0"><tileoffset x="-3" y="2"/>
  <tile id="0"><image source="tree.png" width="40" height="26"/></tile><tile id="1"><image source="stone.png" width="6" height="10"/></tile></tileset>
 {ground}<group name="Above">{trees}{shifted}</group>
 <objectgroup name="Things"><object id="1" type="hero" x="{start}" y="{start}" visible="0"><point/></object></objectgroup></map>"#,
        u8::from(is_infinite)
    )
}

#[test]
#[ignore = "needs Tiled; tests/run runs it"]
fn each_form_looks_as_tmxrasterizer_draws_it() {
    let sandbox = Sandbox::with_mod("");
    write_tile_sets(&sandbox);
    tool(&sandbox, "tiled --export-tileset json sheet.tsx sheet.tsj");
    let forms = ["csv", "base64", "zlib", "xml"].into_iter().flat_map(|it| [(it, false), (it, true)]);
    for ((encoding, is_infinite), (format, file, tile_set)) in
        forms.flat_map(|it| [(it, ("tmx", "map.tmx", "sheet.tsx")), (it, ("json", "map.tmj", "sheet.tsj"))])
    {
        sandbox.write("m/source.tmx", source(encoding, is_infinite, tile_set));
        tool(&sandbox, &format!("tiled --export-map {format} source.tmx {file}"));
        tool(&sandbox, &format!("tmxrasterizer --no-smoothing --advance-animations 1 {file} ../theirs.png"));
        sandbox.write("m/a.yaml", format!("levels: {{ hall: {{ map: {file} }} }}"));
        sandbox.call("map hall --mod m --png out").must(0, &[]);
        let [ours, theirs] =
            ["out/hall_0.png", "theirs.png"].map(|path| image::open(sandbox.path(path)).unwrap().into_rgb8());
        assert_eq!(ours.dimensions(), (256, 256));
        // The hero stands in the top left cell. Two JPEG decoders may round differently.
        let differs = |x, y| (0..3).any(|part| ours[(x, y)][part].abs_diff(theirs[(x, y)][part]) > 4);
        let wrong: Vec<_> =
            ours.enumerate_pixels().map(|(x, y, _)| (x, y)).filter(|&(x, y)| x.max(y) > 17 && differs(x, y)).collect();
        assert!(
            wrong.is_empty(),
            "{file}, {encoding}, infinite: {is_infinite}: {} pixels differ, first {:?}",
            wrong.len(),
            wrong[0]
        );
    }
}
