//! Draws frames, text, bars and the log.

use super::{
    Painter,
    canvas::Stamp,
    font::{self, Style},
    ruler::{PAGER, PixelRuler, SMALL_ICON},
};
use crate::{
    color::{ColorExt, INK},
    layout::{Part, Piece},
    scene::{Element, Look},
};
use delvers_content::{
    Ref,
    defs::{Align, Color, Frame, SpriteDef, Tone},
};
use delvers_grid::{Pos, Rect};

impl Painter<'_> {
    pub(super) fn piece(&mut self, piece: &Piece<'_>, highlighted: Option<usize>) {
        let (bounds, clip) = (piece.bounds, self.canvas.clip_to(piece.clip));
        match piece.part {
            Part::Frame(frame) => self.frame(frame, bounds),
            Part::Card(tone) => {
                self.canvas.fill(bounds, self.skin.card);
                self.canvas.outline(bounds, tone.map_or(self.skin.border, |tone| self.skin.tone(tone).toward(INK, 70)));
            }
            Part::Control(control, index) => self.control(control, bounds, highlighted == Some(index)),
            Part::Pager { page, pages } => self.text(
                &format!("←  {}/{pages}  →", page + 1),
                Rect { y: bounds.y + (bounds.h - PAGER) / 2, ..bounds },
                Align::Center,
                Style::plain(self.skin.muted),
                piece.clip,
            ),
            Part::Leaf(element) => self.leaf(element, piece),
        }
        self.canvas.restore_clip(clip);
    }

    fn leaf(&mut self, element: &Element, piece: &Piece<'_>) {
        let (skin, bounds) = (self.skin, piece.bounds);
        match element {
            Element::Text { text, tone, align, bold, one_line } => {
                let shortened = one_line.then(|| self.fitted(text, bounds.w, *bold));
                self.text(
                    shortened.as_ref().unwrap_or(text),
                    bounds,
                    *align,
                    Style { bold: *bold, ..Style::plain(skin.tone(*tone)) },
                    piece.clip,
                );
            }
            Element::Value { icon, label, value, tone, is_boxed } => {
                if *is_boxed {
                    self.canvas.fill(bounds, skin.card);
                }
                let line = if *is_boxed {
                    Rect::new(bounds.x + 2, bounds.y + 3, bounds.w - 4, font::CAP_HEIGHT)
                } else {
                    Rect { y: bounds.y + font::lead(self.font.pitch(label).max(self.font.pitch(value))), ..bounds }
                };
                let (x, value_x) = (
                    self.icon(icon.as_ref(), Rect { h: font::CAP_HEIGHT, ..line }),
                    line.right() - self.font.width(value, true),
                );
                self.font.write(
                    self.canvas,
                    value,
                    Pos::new(value_x, line.y),
                    Style { bold: true, ..Style::plain(skin.tone(*tone)) },
                );
                let style = Style::plain(if *is_boxed { skin.muted } else { skin.normal });
                let label = self.fitted(label, value_x - x - 2, false);
                self.font.write(self.canvas, &label, Pos::new(x, line.y), style);
            }
            Element::Numbers(numbers) => {
                for ((icon, name, value), column) in numbers.iter().zip(0..) {
                    let x = bounds.x + column * bounds.w / numbers.len() as i32;
                    let (x, text) = match icon {
                        Some(_) => {
                            (self.icon(icon.as_ref(), Rect { x, h: font::CAP_HEIGHT, ..bounds }) - 1, value.to_string())
                        }
                        None => (x, format!("{}{value}", name.chars().next().unwrap_or(' '))),
                    };
                    self.font.write(self.canvas, &text, Pos::new(x, bounds.y), Style::plain(skin.bright));
                }
            }
            Element::Bar { icon, value, most, color, .. } => {
                let x = self.icon(icon.as_ref(), bounds);
                self.bar(Rect { x, w: bounds.right() - x, ..bounds }, *value, *most, *color);
            }
            Element::Meter { icon, label, percent, color } => {
                let x = self.icon(icon.as_ref(), Rect { x: bounds.x + 1, h: font::CAP_HEIGHT, ..bounds });
                let label = self.fitted(label, bounds.right() - x, false);
                self.font.write(self.canvas, &label, Pos::new(x, bounds.y), Style::plain(skin.normal));
                self.gauge(Rect { y: bounds.bottom() - 7, h: 7, ..bounds }, *percent, *color);
            }
            Element::Note { icon, text, tone } => {
                let x = self.icon(icon.as_ref(), Rect { h: font::CAP_HEIGHT, ..bounds });
                let style = Style::plain(skin.tone(*tone));
                self.text(text, Rect { x, w: bounds.right() - x, ..bounds }, Align::Left, style, piece.clip);
            }
            Element::Figure { figure, .. } => self.figure(figure, bounds),
            Element::Crawl { text, offset, .. } => self.crawl(text, *offset, bounds),
            Element::Picture { look, framed, scale } => {
                let w = PixelRuler::new(self.content, None, None).picture_size(look, *framed, *scale).w;
                let bounds = Rect { x: bounds.x + (bounds.w - w - 1) / 2, w, ..bounds };
                if *framed {
                    self.canvas.fill(bounds, skin.card);
                    self.canvas.bevel(bounds, skin.accent, skin.accent.toward(INK, 110));
                }
                let picture = self.idle_picture(look, 0);
                self.show_enlarged(look, picture, bounds, *scale, Stamp::default());
            }
            Element::Log(lines) => self.log(lines, bounds),
            Element::Divider => self.divider(Rect { x: piece.clip.x, w: piece.clip.w, ..bounds }),
            Element::Map(Some(map)) => self.map(map, bounds),
            Element::Minimap { map, .. } => self.minimap(map.as_ref(), bounds),
            Element::LevelMap { map: Some(map), legend } => self.level_map(map, legend, bounds),
            _ => {}
        }
    }

    /// Draws wrapped text. Lines that the clip would cut are left out, and the last visible line is shortened instead.
    fn text(&mut self, text: &str, bounds: Rect, align: Align, style: Style, clip: Rect) {
        let lines = self.font.wrap(text, bounds.w, style.bold);
        let pitch = self.font.pitch(text);
        let room = ((clip.bottom() - bounds.y + 1) / pitch).max(0) as usize;
        self.painted.clipped.extend((room < lines.len() || self.font.splits_a_word(text, &lines)).then(|| text.into()));
        for (index, line) in lines.iter().enumerate().take(room) {
            let is_cut = index + 1 == room && room < lines.len();
            let line = if is_cut {
                self.font.shorten(&lines[index..].join(" "), bounds.w, style.bold)
            } else {
                (*line).into()
            };
            let indent = if align == Align::Center { (bounds.w - self.font.width(&line, style.bold)) / 2 } else { 0 };
            self.font.write(
                self.canvas,
                &line,
                Pos::new(bounds.x + indent, bounds.y + index as i32 * pitch + font::lead(pitch)),
                style,
            );
        }
    }

    /// Draws a small icon, if there is one. Returns the x coordinate where the following text starts.
    fn icon(&mut self, icon: Option<&Look>, line: Rect) -> i32 {
        let Some(look) = icon else { return line.x };
        self.look(look, Rect { w: 7, ..line }, Stamp::default());
        line.x + SMALL_ICON
    }

    fn bar(&mut self, bounds: Rect, value: i64, most: i64, color: Color) {
        let inner = bounds.grown(-1);
        self.canvas.outline(bounds, self.skin.border.toward(INK, 40));
        self.canvas.fill(inner, color.toward(INK, 205));
        let reach = |amount: i64| (i64::from(inner.w) * amount.clamp(0, most.max(1)) / most.max(1)) as i32;
        let filled = Rect { w: reach(value).max(i32::from(value > 0)), ..inner };
        self.canvas.fill(filled, color);
        self.canvas.fill(Rect { h: 1, ..filled }, color.toward(self.skin.bright, 110));
        self.canvas.fill(Rect { y: filled.bottom() - 3, h: 3, ..filled }, color.toward(INK, 75));
        // A notch for each point, while they are few enough to count.
        for point in (1..most).take_while(|_| most * 3 <= inner.w.into()) {
            self.canvas.fill(Rect::new(inner.x + reach(point), inner.bottom() - 3, 1, 3), INK.with_alpha(110));
        }
        let text = format!("{value}/{most}");
        let at = Pos::new(
            bounds.x + (bounds.w - self.font.width(&text, true)) / 2,
            bounds.y + (bounds.h - font::CAP_HEIGHT) / 2,
        );
        self.font.write(self.canvas, &text, at, Style { color: self.skin.bright, bold: true, outline: true });
    }

    /// Draws a percentage bar with a notch at each fifth. Any value above 0 fills at least one pixel.
    fn gauge(&mut self, bounds: Rect, percent: i64, color: Color) {
        let inner = bounds.grown(-1);
        let reach = |percent: i64| (i64::from(inner.w) * percent / 100) as i32;
        let filled = Rect { w: reach(percent).max(i32::from(percent > 0)), ..inner };
        self.canvas.outline(bounds, self.skin.border);
        self.canvas.fill(inner, color.toward(INK, 205));
        self.canvas.fill(filled, color);
        self.canvas.fill(Rect { h: 1, ..filled }, color.toward(self.skin.bright, 110));
        for notch in [20, 40, 60, 80] {
            self.canvas.fill(Rect { x: inner.x + reach(notch), w: 1, ..inner }, INK.with_alpha(130));
        }
    }

    /// Draws the log, with the newest line at the bottom.
    fn log(&mut self, entries: &[(String, Tone, bool)], bounds: Rect) {
        let mut bottom = bounds.bottom() + 1;
        for (index, (text, tone, is_fresh)) in entries.iter().rev().enumerate() {
            let (lines, pitch) = (self.font.wrap(text, bounds.w, false), self.font.pitch(text) - 1);
            let top = bottom - lines.len() as i32 * pitch;
            // Part of a message would mislead, so one that does not fit is left out, unless it is the newest.
            if top < bounds.y && index > 0 {
                return;
            }
            self.painted.clipped.extend(self.font.splits_a_word(text, &lines).then(|| text.clone()));
            let color = self.skin.tone(*tone).toward(self.skin.panel, if *is_fresh { 0 } else { 95 });
            for (line, row) in lines.into_iter().zip(0..).take((bounds.h / pitch).max(0) as usize) {
                self.font.write(
                    self.canvas,
                    line,
                    Pos::new(bounds.x, top.max(bounds.y) + row * pitch + font::lead(pitch)),
                    Style::plain(color),
                );
            }
            bottom = top - 1;
        }
    }

    fn sprite(
        &mut self,
        sprite: Option<&Ref<SpriteDef>>,
        bounds: Rect,
        mirror: bool,
        flip: bool,
        repeat: Option<(i32, i32)>,
    ) {
        let Some(picture) = sprite.and_then(|sprite| self.content.picture(sprite)) else { return };
        let (w, h) = (picture.size.w, picture.size.h);
        let mut at = Pos::new(
            if mirror { bounds.right() - w } else { bounds.x },
            if flip { bounds.bottom() - h } else { bounds.y },
        );
        loop {
            self.canvas.stamp(picture, at, Stamp { mirror, flip, ..Stamp::default() });
            match repeat.map(|(dx, dy)| at.offset(dx * w, dy * h)).filter(|&next| bounds.contains(next)) {
                Some(next) => at = next,
                None => return,
            }
        }
    }

    fn frame(&mut self, frame: Frame, bounds: Rect) {
        let skin = self.skin;
        if frame != Frame::None {
            self.canvas.fill(bounds, skin.panel);
            self.canvas.outline(bounds, skin.border);
        }
        if frame == Frame::Ornate {
            for far_side in [false, true] {
                self.sprite(skin.edge_across.as_ref(), bounds, false, far_side, Some((1, 0)));
                self.sprite(skin.edge_down.as_ref(), bounds, far_side, false, Some((0, 1)));
            }
            for (mirror, flip) in [(false, false), (true, false), (false, true), (true, true)] {
                self.sprite(skin.corner.as_ref(), bounds, mirror, flip, None);
            }
        }
    }

    fn divider(&mut self, bounds: Rect) {
        let skin = self.skin;
        for (row, color) in [(2, skin.muted), (3, skin.border), (4, INK)] {
            self.canvas.fill(Rect { y: bounds.y + row, h: 1, ..bounds }, color);
        }
        [false, true].into_iter().for_each(|mirror| self.sprite(skin.stud.as_ref(), bounds, mirror, false, None));
    }
}
