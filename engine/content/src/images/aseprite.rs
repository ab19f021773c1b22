//! Decoding Aseprite's own format. Its tags become the poses that they are named after.

use super::Image;
use crate::{
    Animation, Picture,
    defs::{Color, Pose},
    limits,
};
use aseprite_loader::{
    binary::{
        blend_mode::BlendMode,
        chunks::{
            layer::{LayerFlags, LayerType},
            tags::AnimationDirection,
        },
        file::{File, parse_file},
    },
    loader::{AsepriteFile, LayerSelection, Tag},
};
use delvers_grid::Size;
use indexmap::IndexMap;
use std::{fmt::Display, panic, sync::Arc, time::Duration};

/// The names of the tags that each of [`Pose::ALL`] takes, the best first.
const TAG_NAMES: [&[&str]; 4] = [&["idle", "stand"], &["walk", "run", "move"], &["attack"], &["death", "die", "dead"]];

fn damaged(cause: impl Display) -> String {
    format!("is not a readable Aseprite file: {cause}")
}

pub(super) fn decode_aseprite(bytes: &[u8]) -> Result<Image, String> {
    // The library indexes by numbers from the file without checking all of them.
    panic::catch_unwind(|| decode(bytes)).unwrap_or_else(|_| Err(damaged("it is damaged")))
}

fn decode(bytes: &[u8]) -> Result<Image, String> {
    let parsed = parse_file(bytes).map_err(|_| damaged("it is damaged or cut short"))?;
    if let Some(layer) = parsed.layers.iter().find(|it| !matches!(it.layer_type, LayerType::Normal | LayerType::Group))
    {
        return Err(format!(
            "has the tilemap layer `{}`, which is not read; in Aseprite, use Layer > Convert To > Layer",
            layer.name
        ));
    }
    if let Some(layer) = parsed.layers.iter().find(|it| matches!(it.blend_mode, BlendMode::Unknown(_))) {
        return Err(damaged(format!("the layer `{}` has an unknown blend mode", layer.name)));
    }
    if let Some(group) = blended_group(&parsed) {
        return Err(format!("has the group `{group}` with an opacity or blend mode of its own, which is not read"));
    }
    let mut file = AsepriteFile::load(bytes).map_err(damaged)?;
    check_size(&file)?;
    let (size, shown) = (Size { w: file.size().0.into(), h: file.size().1.into() }, shown_layers(&parsed));
    let mut timed = Vec::new();
    for (index, frame) in parsed.frames.iter().enumerate() {
        // The library knows neither a cel's opacity nor its place in the order of layers.
        for (layer, cel) in frame.cels.iter().enumerate().filter_map(|(layer, cel)| Some((layer, cel.as_ref()?))) {
            file.layers[layer].opacity = (u16::from(parsed.layers[layer].opacity) * u16::from(cel.opacity) / 255) as u8;
        }
        let lift = |layer: usize| frame.cels[layer].as_ref().map_or(0, |cel| i64::from(cel.z_index));
        file.frames[index]
            .cels
            .sort_by_key(|cel| (cel.layer_index as i64 + lift(cel.layer_index), lift(cel.layer_index)));
        for cel in &file.frames[index].cels {
            let mut trial = vec![0; 4 * usize::from(cel.size.0) * usize::from(cel.size.1)];
            file.load_image(cel.image_index, &mut trial).map_err(damaged)?;
        }
        let mut samples = vec![0; 4 * (size.w * size.h) as usize];
        file.render_frame(index, &mut samples, &shown).map_err(damaged)?;
        let pixels = samples.as_chunks().0.iter().map(|&rgba| Color(rgba)).collect();
        timed.push((Arc::new(Picture { size, pixels }), Duration::from_millis(frame.duration.into())));
    }
    let played = |tag: &Tag| Ok((tag.name.clone(), Animation::timed(&frames_of(tag, &timed)?)));
    let tags = file.tags.iter().take(limits::FRAMES).map(played).collect::<Result<IndexMap<_, _>, String>>()?;
    let tagged = |name: &&str| tags.iter().find(|(tag, _)| tag.trim().eq_ignore_ascii_case(name)).map(|(_, it)| it);
    let poses = TAG_NAMES.map(|names| names.iter().find_map(tagged));
    // A file whose tags name other poses than `idle` must not play those while it stands.
    let mut animation = Animation::timed(if poses.iter().all(Option::is_none) { &timed } else { &timed[..1] });
    Pose::ALL
        .into_iter()
        .zip(poses)
        .for_each(|(pose, tag)| tag.into_iter().for_each(|it| animation.take_pose(pose, it)));
    Ok(Image { animation, frames: timed.into_iter().map(|(frame, _)| frame).collect(), tags })
}

/// The name of a group that is not drawn plainly.
fn blended_group<'a>(file: &File<'a>) -> Option<&'a str> {
    // Without this flag in the header, a group's opacity and blend mode mean nothing.
    const GROUPS_BLEND: u32 = 2;
    let mut groups =
        file.layers.iter().filter(|it| it.layer_type == LayerType::Group && file.header.flags & GROUPS_BLEND != 0);
    groups.find(|it| it.opacity < u8::MAX || !matches!(it.blend_mode, BlendMode::Normal)).map(|it| it.name)
}

fn check_size(file: &AsepriteFile<'_>) -> Result<(), String> {
    let area = |(w, h): (u16, u16)| usize::from(w) * usize::from(h);
    let cels: usize = file.frames.iter().flat_map(|frame| &frame.cels).map(|cel| area(cel.size)).sum();
    let (count, side) = (file.frames.len(), limits::IMAGE_SIDE as usize);
    if count * area(file.size()) == 0 {
        return Err(damaged("it has no frame to show"));
    }
    if count > limits::FRAMES || count * area(file.size()) > side.pow(2) || cels > limits::TOTAL_PIXELS {
        return Err(format!("has over {} frames, or more pixels than {side} by {side}", limits::FRAMES));
    }
    Ok(())
}

/// The layers that Aseprite would export: not a hidden one, one in a hidden group, or a reference.
fn shown_layers(file: &File<'_>) -> LayerSelection {
    // The library's own constant for this flag has other bits set too.
    const REFERENCE: u16 = 64;
    let mut groups: Vec<bool> = Vec::new();
    let shown = file.layers.iter().map(|layer| {
        groups.truncate(layer.child_level.into());
        let is_own_on = layer.flags.contains(LayerFlags::VISIBLE) && layer.flags.bits() & REFERENCE == 0;
        let is_shown = is_own_on && groups.last() != Some(&false);
        groups.push(is_shown);
        is_shown
    });
    LayerSelection::Mask(shown.collect())
}

/// The frames of one lap of a tag.
fn frames_of<T: Clone>(tag: &Tag, all: &[T]) -> Result<Vec<T>, String> {
    use AnimationDirection::{PingPong, PingPongReverse, Reverse};
    let own = all.get(usize::from(*tag.range.start())..=usize::from(*tag.range.end())).filter(|it| !it.is_empty());
    let mut frames =
        own.ok_or_else(|| damaged(format!("the tag `{}` has frames that the file lacks", tag.name)))?.to_vec();
    if matches!(tag.direction, Reverse | PingPongReverse) {
        frames.reverse();
    }
    if matches!(tag.direction, PingPong | PingPongReverse) {
        let back: Vec<T> = frames.iter().skip(1).rev().skip(1).cloned().collect();
        frames.extend(back);
    }
    Ok(frames)
}
