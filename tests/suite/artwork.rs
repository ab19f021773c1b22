//! Art and sound as artists have them: Aseprite files, sheets with gaps, JPEG, MP3 and FLAC.

use crate::support::*;
use delvers_content::{
    Animation, Location, Ref,
    defs::{Pose, SpriteDef},
};
use delvers_host::{Load, ModLoader};
use std::{process::Command, time::Duration};

fn load(yaml: &str, files: &[(&str, &[u8])]) -> Load {
    let manifest = manifest("m");
    let all = [("mod.yaml", manifest.as_bytes()), ("a.yaml", yaml.as_bytes())].into_iter().chain(files.iter().copied());
    ModLoader::new(base_search(vec![Location::in_memory("m", all)])).load()
}

fn sprite(fields: &str, file: &str, bytes: &[u8]) -> Result<Animation, String> {
    let load = load(&format!("sprites: {{ s: {{ image: {file}, {fields} }} }}"), &[(file, bytes)]);
    let rules = load.rules.ok_or_else(|| load.diagnostics[0].render(false))?;
    let id: Ref<SpriteDef> = rules.content().find("s", "m").unwrap();
    Ok(rules.content().animation(&id).unwrap().clone())
}

/// The red of each frame's first pixel.
fn reds(animation: &Animation, pose: Pose) -> Vec<u8> {
    animation.frames(pose).iter().map(|frame| frame.pixels[0].0[0]).collect()
}

fn words(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|it| it.to_le_bytes()).collect()
}

fn chunk(kind: u16, body: &[&[u8]]) -> Vec<u8> {
    [&(body.concat().len() as u32 + 6).to_le_bytes()[..], &kind.to_le_bytes(), &body.concat()].concat()
}

fn named(name: &str) -> Vec<u8> {
    [&words(&[name.len() as u16])[..], name.as_bytes()].concat()
}

fn layer(flags: u16, kind: u16, level: u16) -> Vec<u8> {
    chunk(
        0x2004,
        &[&words(&[flags, kind, level, 0, 0, 0]), &[255, 0, 0, 0], &named("Ink"), &[0; 4][..usize::from(kind / 2) * 4]],
    )
}

fn cel(layer: u16, opacity: u8, color: [u8; 4]) -> Vec<u8> {
    chunk(0x2005, &[&words(&[layer, 0, 0]), &[opacity], &[0; 9], &words(&[1, 1]), &color])
}

fn tags(all: &[(&str, u16, u16, u8)]) -> Vec<u8> {
    let tag = |&(name, from, to, direction): &(&str, _, _, _)| {
        [&words(&[from, to])[..], &[direction], &[0; 12], &named(name)].concat()
    };
    chunk(0x2018, &[&words(&[all.len() as u16]), &[0; 8], &all.iter().flat_map(tag).collect::<Vec<u8>>()])
}

/// A file of one pixel, as Aseprite's specification gives the format. Each frame is its milliseconds and its chunks.
pub fn aseprite(frames: &[(u16, Vec<Vec<u8>>)]) -> Vec<u8> {
    let frame = |(time, chunks): &(u16, Vec<Vec<u8>>)| {
        let (count, body) = (chunks.len() as u16, chunks.concat());
        [&(body.len() as u32 + 16).to_le_bytes()[..], &words(&[0xf1fa, count, *time, 0, count, 0]), &body].concat()
    };
    let body: Vec<u8> = frames.iter().flat_map(frame).collect();
    let mut header =
        [&(body.len() as u32 + 128).to_le_bytes()[..], &words(&[0xa5e0, frames.len() as u16, 1, 1, 32, 1, 0])].concat();
    header.resize(128, 0);
    [header, body].concat()
}

/// Six frames whose red is their number. The second lasts twice as long as the others.
pub fn tagged(all: &[(&str, u16, u16, u8)]) -> Vec<u8> {
    let mut frames: Vec<_> =
        (0..6).map(|red| (if red == 1 { 400 } else { 200 }, vec![cel(0, 255, [red, 0, 0, 255])])).collect();
    frames[0].1.splice(..0, [layer(1, 0, 0), tags(all)]);
    aseprite(&frames)
}

#[test]
fn aseprite_tags_become_poses_with_their_direction_and_timing() {
    let file = tagged(&[("Idle", 0, 1, 0), ("Run", 2, 5, 2), ("Slash", 3, 5, 1)]);
    let plain = sprite("", "a.aseprite", &file).unwrap();
    assert_eq!(Pose::ALL.map(|pose| reds(&plain, pose)), [vec![0, 1, 1], vec![2, 3, 4, 5, 4, 3], vec![], vec![]]);
    assert_eq!(plain.frame_time, Duration::from_millis(200));
    let chosen = sprite("tags: { attack: Slash }, animations: { death: [5, 2] }", "a.ase", &file).unwrap();
    assert_eq!(
        Pose::ALL.map(|pose| reds(&chosen, pose)),
        [vec![0, 1, 1], vec![2, 3, 4, 5, 4, 3], vec![5, 4, 3], vec![5, 2]]
    );
    assert!(sprite("tags: { attack: Slsh }", "a.ase", &file).unwrap_err().contains("did you mean `Slash`"));
    assert_eq!(reds(&sprite("", "a.ase", &tagged(&[("walk", 2, 3, 0)])).unwrap(), Pose::Idle), [0]);
    assert_eq!(reds(&sprite("", "a.ase", &tagged(&[])).unwrap(), Pose::Idle), [0, 1, 1, 2, 3, 4, 5]);
}

#[test]
fn aseprite_layers_show_as_they_are_exported() {
    let (black, white) = ([0, 0, 0, 255], [255; 4]);
    let layers = [layer(1, 0, 0), layer(1, 0, 0), layer(0, 1, 0), layer(1, 0, 1), layer(65, 0, 0), layer(0, 0, 0)];
    // Above a half-transparent cel: one in a hidden group, a reference and a hidden one.
    let cels = [cel(0, 255, black), cel(1, 128, white), cel(3, 255, white), cel(4, 255, white), cel(5, 255, white)];
    let red = reds(&sprite("", "a.ase", &aseprite(&[(100, [&layers[..], &cels].concat())])).unwrap(), Pose::Idle)[0];
    assert!((127..=129).contains(&red), "{red}");
    assert!(
        sprite("", "a.ase", &aseprite(&[(100, vec![layer(1, 2, 0)])])).unwrap_err().contains("tilemap layer `Ink`")
    );
}

#[test]
fn an_aseprite_group_with_its_own_opacity_is_named() {
    let (mut group, opacity, header_flags) = (layer(1, 1, 0), 18, 14);
    group[opacity] = 128;
    let mut file = aseprite(&[(100, vec![group, layer(1, 0, 1), cel(1, 255, [9, 0, 0, 255])])]);
    assert_eq!(reds(&sprite("", "a.ase", &file).unwrap(), Pose::Idle), [9]);
    file[header_flags] |= 2;
    assert!(sprite("", "a.ase", &file).unwrap_err().contains("the group `Ink`"));
}

#[test]
fn a_damaged_aseprite_file_or_jpeg_is_an_error_at_its_sprite() {
    let file = tagged(&[("idle", 0, 1, 0)]);
    let beyond = aseprite(&[(100, vec![layer(1, 0, 0), cel(1, 255, [0; 4])])]);
    for (name, bytes) in
        [("a.ase", &file[..150]), ("a.ase", &beyond), ("a.ase", &tagged(&[("idle", 4, 9, 0)])), ("a.jpg", &file)]
    {
        let fault = sprite("", name, bytes).unwrap_err();
        assert!(fault.contains("is not a readable") && fault.contains("m/a.yaml:1"), "{fault}");
    }
}

#[test]
fn an_edited_aseprite_file_reloads() {
    let sandbox = Sandbox::with_mod("patch: { actors: { base:hero: { sprite: a.aseprite } } }");
    let with = |color| aseprite(&[(100, vec![layer(1, 0, 0), cel(0, 255, color)])]);
    sandbox.write("m/a.aseprite", with([1, 2, 250, 255]));
    let mut drive = sandbox.drive(&["--mod", "m"]);
    drive.send("state");
    sandbox.save("m/a.aseprite", with([250, 2, 1, 255]));
    drive.await_reload("applied", "");
    drive.send("shot a.png");
    assert!(image::open(sandbox.path("a.png")).unwrap().into_rgb8().pixels().any(|it| it.0 == [250, 2, 1]));
}

fn encoded(image: impl Into<image::DynamicImage>, format: image::ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn a_sheet_may_have_a_margin_and_spacing() {
    // With the margin on both sides, and on the top and left alone.
    for (width, height) in [(18, 13), (16, 11)] {
        let sheet = encoded(
            image::RgbImage::from_fn(width, height, |x, y| [(x + 20 * y) as u8, 0, 0].into()),
            image::ImageFormat::Png,
        );
        let cut = sprite("frame_size: [4, 4], margin: 2, spacing: 1", "a.png", &sheet).unwrap();
        assert_eq!(reds(&cut, Pose::Idle), [42, 47, 52, 142, 147, 152]);
        assert!(sprite("frame_size: [4, 4]", "a.png", &sheet).unwrap_err().contains("`margin` and `spacing`"));
    }
}

#[test]
fn a_jpeg_in_colour_or_grey_is_a_picture() {
    let color = encoded(image::RgbImage::from_pixel(9, 9, [200, 40, 40].into()), image::ImageFormat::Jpeg);
    let grey = encoded(image::GrayImage::from_pixel(9, 9, [200].into()), image::ImageFormat::Jpeg);
    for bytes in [color, grey] {
        assert!(reds(&sprite("", "a.JPG", &bytes).unwrap(), Pose::Idle)[0].abs_diff(200) <= 2);
    }
}

#[test]
#[ignore = "needs lame and flac; tests/run runs it"]
fn mp3_and_flac_play_as_the_wav_that_they_were_made_from() {
    let sandbox =
        Sandbox::with_mod("sounds: { tone: { step: 500, layers: { a: { synth: { wave: sine }, notes: A4 E5 } } } }");
    sandbox.call("audio tone --mod m --out m/a.wav").must(0, &[]);
    for line in ["lame --quiet --add-id3v2 --tt Tone a.wav a.mp3", "flac --silent a.wav"] {
        let words: Vec<&str> = line.split(' ').collect();
        assert!(Command::new(words[0]).args(&words[1..]).current_dir(sandbox.path("m")).status().unwrap().success());
    }
    let [wav, mp3, flac] = ["wav", "mp3", "flac"].map(|format| {
        sandbox.write("m/a.yaml", format!("sounds: {{ tone: {{ file: a.{format} }} }}"));
        sandbox.call("audio tone --mod m --out played.wav").must(0, &[]);
        let bytes = std::fs::read(sandbox.path("played.wav")).unwrap();
        bytes[44..].as_chunks().0.iter().map(|&it| f64::from(i16::from_le_bytes(it))).collect::<Vec<_>>()
    });
    assert!(flac == wav);
    // An MP3 starts with silence that its header says to skip, or else a looping track would have a gap.
    assert_eq!(mp3.len(), wav.len());
    let error: f64 = mp3.iter().zip(&wav).map(|(one, other)| (one - other).powi(2)).sum();
    assert!(error < wav.iter().map(|it| it * it).sum::<f64>() / 100.0);
    let mut holed = std::fs::read(sandbox.path("m/a.flac")).unwrap();
    let late = holed.len() * 3 / 4;
    holed[late..late + 4].iter_mut().for_each(|byte| *byte ^= 0x55);
    sandbox.write("m/a.flac", holed);
    assert_fault(&sandbox.only_fault(&["m"]), "m/a.yaml", 1, &["damaged"]);
    for format in ["mp3", "flac"] {
        sandbox.write(&format!("m/a.{format}"), "not a sound");
        sandbox.write("m/a.yaml", format!("sounds: {{ tone: {{ file: a.{format} }} }}"));
        assert_fault(&sandbox.only_fault(&["m"]), "m/a.yaml", 1, &["cannot be played"]);
    }
}
