//! The pixel painter: lays a scene out on the canvas and draws it, all on the CPU.

mod canvas;
mod chart;
mod controls;
mod creatures;
mod cues;
mod font;
mod light;
mod map;
mod notices;
mod ruler;
mod sheet;
mod stage;
mod terrain;
mod tools;
mod widgets;

pub use canvas::{CANVAS, Canvas, Viewport};
pub(crate) use chart::charted_cell;
pub(crate) use font::has_glyph;
pub(crate) use map::cell_under;
pub(crate) use ruler::Pixels;
pub use sheet::paint_sheet;

use crate::{
    App,
    layout::Layout,
    scene::{Look, Scene},
};
use canvas::Stamp;
use delvers_content::{
    Content, Picture,
    defs::{Color, Pose, Skin},
};
use delvers_grid::{Pos, Rect};
use font::Style;

pub(crate) const INK: Color = Color::rgb(0x07060d);

/// What was learnt by painting a picture.
#[derive(Default)]
pub(crate) struct Painted {
    /// Where the map went, if it is showing.
    pub map: Option<Rect>,
    /// Whether it would change as time passes with nothing happening.
    pub has_idle_motion: bool,
    /// The texts that did not fit.
    pub clipped: Vec<String>,
}

pub(crate) fn paint(app: &App, scene: &Scene, canvas: &mut Canvas) -> Painted {
    let (everything, mut painted) = (Rect::of_size(CANVAS), Painted::default());
    canvas.fill(everything, app.rules.as_ref().map_or(INK, |rules| rules.content().game().skin.background));
    if let Some(content) = app.rules.as_ref().map(|rules| rules.content()) {
        let mut painter = Painter { canvas, app, content, skin: &content.game().skin, painted: &mut painted };
        let first = scene.screens.iter().rposition(|screen| screen.backdrop.is_some()).unwrap_or(0);
        for (index, screen) in scene.screens.iter().enumerate().skip(first) {
            match screen.backdrop.as_ref().and_then(|sprite| painter.idle_picture(&Look::of_sprite(sprite), 0)) {
                Some(picture) => painter.canvas.cover_with(picture),
                None if index > 0 => painter.canvas.fill(everything, painter.skin.background.with_alpha(165)),
                None => {}
            }
            // Under another screen, its buttons would only peep out round the edges.
            if screen.backdrop.is_some() && index + 1 < scene.screens.len() {
                continue;
            }
            let ruler = Pixels(content);
            let layout = Layout::of(screen, &ruler, app.focus);
            let lit = layout.lit(screen, app.pointer);
            layout
                .pieces
                .iter()
                .for_each(|piece| painter.piece(piece, lit.filter(|_| index + 1 == scene.screens.len())));
            painter.painted.map = layout.survey.map.or(painter.painted.map);
        }
    }
    tools::paint(app, canvas);
    app.banners().iter().for_each(|banner| notices::paint(banner, canvas));
    painted
}

pub(crate) fn whole_level(app: &App) -> Canvas {
    let Some(world) = &app.world else { return Canvas::default() };
    let (content, cells) = (world.content(), world.level().layout().size());
    let bounds = Rect::new(0, 0, cells.w * map::TILE, cells.h * map::TILE);
    let mut canvas = Canvas::of_size(bounds.size());
    Painter { canvas: &mut canvas, app, content, skin: &content.game().skin, painted: &mut Painted::default() }
        .whole_level(world, bounds);
    canvas
}

struct Painter<'a> {
    canvas: &'a mut Canvas,
    app: &'a App,
    content: &'a Content,
    skin: &'a Skin,
    painted: &'a mut Painted,
}

impl<'a> Painter<'a> {
    /// The frame that a sprite at rest shows now. `offset` keeps neighbours from moving as one.
    fn idle_picture(&mut self, look: &Look, offset: usize) -> Option<&'a Picture> {
        let animation = self.content.animation(look.sprite.as_ref()?)?;
        let frames = animation.frames(Pose::Idle);
        self.painted.has_idle_motion |= frames.len() > 1;
        Some(&frames[self.app.motion.idle_frame(frames.len(), animation.frame_time, offset)])
    }

    /// The frame that is `progress` of the way through a pose, if the sprite has any for it.
    fn posed_picture(&self, look: &Look, pose: Pose, progress: f32) -> Option<&'a Picture> {
        let frames = self.content.animation(look.sprite.as_ref()?)?.frames(pose);
        frames.get((progress * frames.len() as f32) as usize).or(frames.last()).map(|frame| &**frame)
    }

    /// The text as it is if it fits, and otherwise cut short, which is noted.
    fn fitted(&mut self, text: &str, room: i32, bold: bool) -> String {
        let fitted = font::shorten(text, room, bold);
        self.painted.clipped.extend((fitted != text).then(|| text.into()));
        fitted
    }

    /// Centred in `bounds`.
    fn look(&mut self, look: &Look, bounds: Rect, stamp: Stamp) {
        let picture = self.idle_picture(look, 0);
        self.show(look, picture, bounds, stamp);
    }

    /// The same with one frame of it; or with none, its letter.
    fn show(&mut self, look: &Look, picture: Option<&Picture>, bounds: Rect, stamp: Stamp) {
        let centred = |w: i32, h: i32| Pos::new(bounds.x + (bounds.w - w) / 2, bounds.y + (bounds.h - h) / 2);
        match picture {
            Some(picture) => self.canvas.stamp(picture, centred(picture.size.w, picture.size.h), stamp),
            None => {
                let (text, color) =
                    (look.glyph.unwrap_or('?').to_string(), stamp.apply(look.color.unwrap_or(self.skin.bright)));
                let style = Style { bold: true, outline: true, ..Style::plain(color) };
                font::write(self.canvas, &text, centred(font::width(&text, true), font::CAPITAL), style);
            }
        }
    }
}

pub(crate) trait Shades {
    fn with_alpha(self, alpha: u8) -> Self;
    /// `amount` 255ths of the way to `other`, keeping its own opacity.
    fn toward(self, other: Self, amount: u8) -> Self;
}

impl Shades for Color {
    fn with_alpha(self, alpha: u8) -> Self {
        Self([self.0[0], self.0[1], self.0[2], alpha])
    }

    #[inline]
    fn toward(self, other: Self, amount: u8) -> Self {
        let (keep, take) = (u16::from(u8::MAX - amount), u16::from(amount));
        let mix =
            |channel: usize| ((u16::from(self.0[channel]) * keep + u16::from(other.0[channel]) * take) / 255) as u8;
        Self([mix(0), mix(1), mix(2), self.0[3]])
    }
}
