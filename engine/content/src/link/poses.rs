//! Groups a sprite's frames into poses. With `frame_size`, the frames are first cut from the sheet.

use super::Linker;
use crate::{
    Animation, Diagnostic, Picture, Ref,
    defs::{Pose, SpriteDef, Within},
    images::Image,
    limits, suggest,
};
use delvers_grid::{Pos, Size};
use std::{sync::Arc, time::Duration};

/// The rows and columns of frames in an image.
struct Sheet<'a> {
    picture: &'a Picture,
    frame: Size,
    margin: i32,
    spacing: i32,
    columns: i32,
    count: i32,
}

impl<'a> Sheet<'a> {
    /// Returns `None` if more is left over than a margin and a spacing explain.
    fn of(picture: &'a Picture, frame: Size, sprite: &SpriteDef) -> Option<Self> {
        let (margin, spacing) = (sprite.margin.get(), sprite.spacing.get());
        let along = |room: i32, length: i32| {
            let count = (room - margin + spacing) / (length + spacing);
            let left_over = room - margin + spacing - count * (length + spacing);
            (count > 0 && left_over <= margin + spacing).then_some(count)
        };
        let (columns, rows) = along(picture.size.w, frame.w).zip(along(picture.size.h, frame.h))?;
        Some(Self { picture, frame, margin, spacing, columns, count: columns * rows })
    }

    fn frame(&self, number: i32) -> Option<Arc<Picture>> {
        let along = |index: i32, length: i32| self.margin + index * (length + self.spacing);
        let corner =
            || Pos::new(along(number % self.columns, self.frame.w), along(number / self.columns, self.frame.h));
        self.picture.cut((number < self.count).then(corner)?, self.frame).map(Arc::new)
    }
}

pub(super) fn arrange(
    id: &Ref<SpriteDef>,
    sprite: &SpriteDef,
    drawn: &Image,
    total_pixels: &mut usize,
    linker: &Linker<'_>,
) -> Result<Animation, Diagnostic> {
    let fault =
        |path: &[&str], message: String, help: &str| Diagnostic::error(linker.place(id, path), message).with_help(help);
    let (whole, size) = (&drawn.frames[0], sprite.frame_size.map(|[w, h]| Size { w: w.get(), h: h.get() }));
    let uncut = || {
        let message =
            format!("an image of {} by {} cannot be cut into frames of this size", whole.size.w, whole.size.h);
        fault(
            &["frame_size"],
            message,
            "write `[width, height]`, and give the sheet's `margin` and `spacing` if it has any",
        )
    };
    let sheet = size.map(|size| Sheet::of(whole, size, sprite).ok_or_else(uncut)).transpose()?;
    let count = sheet.as_ref().map_or(drawn.frames.len() as i32, |sheet| sheet.count);
    let help = match count {
        1 => "there is only frame 0; a PNG is cut up by `frame_size: [16, 16]`, and an Aseprite or Piskel file needs none".into(),
        _ => format!("the frames are 0 to {}", count - 1),
    };
    // A mod that redraws another's sprite need not draw every pose that the other has, now or in a later version.
    let artist = linker.place(id, &[if sprite.image.is_some() { "image" } else { "pixels" }]).owner();
    let is_inherited = |field: &str, pose: Pose| {
        let author = linker.place(id, &[field, pose.name()]).owner();
        linker.scope.mods.get(artist).is_some_and(|it| it.declared.contains(author))
    };
    let is_left_behind = |pose: Pose, numbers: &[Within<0, 1_000_000>]| {
        (!drawn.tags.is_empty() || numbers.iter().any(|number| number.get() >= count))
            && is_inherited("animations", pose)
    };
    let poses: Vec<_> = sprite.animations.iter().filter(|(pose, numbers)| !is_left_behind(**pose, numbers)).collect();
    let keeps_own_poses = sheet.is_none() && (poses.is_empty() || !drawn.tags.is_empty());
    let mut animation = if keeps_own_poses {
        drawn.animation.clone()
    } else {
        Animation::idling(Vec::new(), drawn.animation.frame_time)
    };
    for pose in Pose::ALL {
        let numbers: Vec<i32> = match poses.iter().find(|(given, numbers)| **given == pose && !numbers.is_empty()) {
            Some((_, numbers)) => numbers.iter().map(|number| number.get()).collect(),
            None if pose != Pose::Idle || keeps_own_poses => continue,
            None => (0..if poses.is_empty() { count } else { 1 }).collect(),
        };
        let path = ["animations", pose.name()];
        *total_pixels += size.map_or(0, |size| numbers.len() * (size.w * size.h) as usize);
        if numbers.len() > limits::FRAMES || size.is_some() && *total_pixels > limits::TOTAL_PIXELS {
            return Err(fault(&path, too_many_frames(), PICK_A_FEW));
        }
        let frame = |number: i32| {
            let found =
                sheet.as_ref().map_or_else(|| drawn.frames.get(number as usize).cloned(), |it| it.frame(number));
            found.ok_or_else(|| fault(&path, format!("there is no frame {number}"), &help))
        };
        animation.poses[pose as usize] = numbers.into_iter().map(frame).collect::<Result<_, _>>()?;
    }
    if keeps_own_poses && poses.is_empty() && drawn.frames.len() > limits::FRAMES {
        return Err(fault(&["animations"], too_many_frames(), PICK_A_FEW));
    }
    for (&pose, name) in &sprite.tags {
        match drawn.tags.get(name).filter(|_| sheet.is_none()) {
            Some(tagged) => animation.take_pose(pose, tagged),
            None if is_inherited("tags", pose) => {}
            None => {
                let help = match drawn.tags.is_empty() || sheet.is_some() {
                    true => {
                        "only an Aseprite file without `frame_size` has tags; list frames under `animations`".into()
                    }
                    false => suggest(name, drawn.tags.keys().map(String::as_str)),
                };
                return Err(fault(&["tags", pose.name()], format!("the image has no tag `{name}`"), &help));
            }
        }
    }
    animation.frame_time =
        sprite.frame_ms.map_or(animation.frame_time, |time| Duration::from_millis(time.get() as u64));
    Ok(animation)
}

const PICK_A_FEW: &str = "pick a few, as in `animations: { idle: [0, 1] }`";

fn too_many_frames() -> String {
    format!("an animation has up to {} frames, and all sprites {} pixels", limits::FRAMES, limits::TOTAL_PIXELS)
}
