//! Draws frames, text, bars and the log.

use super::{Painter, grid::Ink, text};
use crate::{
    color::{ColorExt, INK},
    layout::{Part, Piece},
    scene::{Element, Look},
};
use delvers_content::defs::{Align, Color, Frame, Tone};
use delvers_grid::{Pos, Rect};

pub(super) const SINGLE_LINES: [char; 6] = ['┌', '┐', '└', '┘', '─', '│'];
const DOUBLE_LINES: [char; 6] = ['╔', '╗', '╚', '╝', '═', '║'];
/// How many pixels of a crawl's scrolling make one row.
const CRAWL_ROW: i32 = 10;

impl Painter<'_> {
    pub(super) fn piece(&mut self, piece: &Piece<'_>, highlighted: Option<usize>) {
        let (skin, bounds, clip) = (self.skin, piece.bounds, self.cells.clip_to(piece.clip));
        match piece.part {
            Part::Frame(Frame::None) => self.inside = bounds,
            Part::Frame(Frame::Thin) => {
                self.cells.fill(bounds, skin.panel);
                self.inside = bounds;
            }
            Part::Frame(frame) => {
                let lines = if frame == Frame::Ornate { DOUBLE_LINES } else { SINGLE_LINES };
                self.cells.fill(bounds, skin.panel);
                self.cells.outline(bounds, lines, Ink::plain(skin.border));
                self.inside = bounds.grown(-1);
            }
            Part::Card(tone) => {
                self.cells.clip_to(self.inside);
                self.cells.fill(bounds, skin.card);
                for (at, tone) in (Rect { w: 1, ..bounds }).cells().zip(tone.into_iter().cycle()) {
                    self.cells.put('▌', at, Ink::plain(skin.tone(tone)));
                }
            }
            Part::Control(control, index) => {
                self.cells.clip_to(self.inside);
                self.painted.clipped.extend((!self.cells.shows_all_of(bounds)).then(|| control.label.clone()));
                self.control(control, bounds, highlighted == Some(index));
            }
            Part::Pager { page, pages } => {
                self.centred(&format!("←  {}/{pages}  →", page + 1), bounds, Ink::plain(skin.muted))
            }
            Part::Leaf(element) => {
                self.cells.clip_to(self.inside);
                if bounds.h > 0 && !self.cells.shows_all_of(bounds) && !matches!(element, Element::Log(_)) {
                    self.painted.clipped.extend(element.texts());
                }
                self.leaf(element, bounds);
            }
        }
        self.cells.restore_clip(clip);
    }

    fn leaf(&mut self, element: &Element, bounds: Rect) {
        let skin = self.skin;
        match element {
            Element::Text { text, tone, align, bold, one_line } => {
                let shortened = one_line.then(|| self.fitted(text, bounds.w));
                self.text(
                    shortened.as_ref().unwrap_or(text),
                    bounds,
                    *align,
                    Ink { color: skin.tone(*tone), is_bold: *bold },
                );
            }
            Element::Note { icon, text, tone } => {
                let x = self.icon(icon.as_ref(), bounds.corner());
                self.text(text, Rect { x, w: bounds.right() - x, ..bounds }, Align::Left, Ink::plain(skin.tone(*tone)));
            }
            Element::Value { icon, label, value, tone, is_boxed } => {
                let (x, value_x) = (self.icon(icon.as_ref(), bounds.corner()), bounds.right() - text::width(value));
                let label = self.fitted(label, value_x - x - 1);
                self.cells.write(
                    &label,
                    Pos::new(x, bounds.y),
                    Ink::plain(if *is_boxed { skin.muted } else { skin.normal }),
                );
                self.cells.write(value, Pos::new(value_x, bounds.y), Ink::bold(skin.tone(*tone)));
            }
            Element::Numbers(numbers) => self.numbers(numbers, bounds),
            Element::Bar { name, value, most, color, .. } => {
                let numbers = format!("{value}/{most}");
                let room = bounds.w - text::width(&numbers);
                self.bar(bounds, *value, *most, *color);
                if name.is_empty() || text::width(name) >= room {
                    return self.centred(&numbers, bounds, Ink::bold(skin.bright));
                }
                self.cells.write(name, bounds.corner(), Ink::plain(skin.bright));
                self.cells.write(&numbers, bounds.corner().offset(room, 0), Ink::bold(skin.bright));
            }
            Element::Meter { label, percent, color, .. } => {
                let share = format!("{percent}%");
                let label = self.fitted(label, bounds.w - text::width(&share) - 1);
                self.bar(bounds, *percent, 100, *color);
                self.cells.write(&label, bounds.corner(), Ink::plain(skin.bright));
                self.cells.write(
                    &share,
                    Pos::new(bounds.right() - text::width(&share), bounds.y),
                    Ink::bold(skin.bright),
                );
            }
            Element::Picture { look, scale, .. } => self.picture(look, *scale, bounds),
            Element::Figure { figure, .. } => self.figure(figure, bounds),
            Element::Crawl { text, offset, .. } => self.crawl(text, *offset, bounds),
            Element::Log(lines) => self.log(lines, bounds),
            Element::Divider => bounds.cells().for_each(|at| _ = self.cells.put('─', at, Ink::plain(skin.border))),
            Element::Map(Some(map)) => self.map(map, bounds),
            Element::Minimap { map, .. } => self.minimap(map.as_ref(), bounds),
            Element::LevelMap { map: Some(map), legend } => self.level_map(map, legend, bounds),
            _ => {}
        }
    }

    fn text(&mut self, words: &str, bounds: Rect, align: Align, ink: Ink) {
        for (line, y) in text::wrap(words, bounds.w).iter().zip(bounds.y..) {
            match align {
                Align::Center => self.centred(line, Rect { y, ..bounds }, ink),
                Align::Left => _ = self.cells.write(line, Pos::new(bounds.x, y), ink),
            }
        }
    }

    /// Draws a look's glyph as an icon, if it has a glyph. Returns the column where the following text starts.
    pub(super) fn icon(&mut self, icon: Option<&Look>, at: Pos) -> i32 {
        let Some((look, glyph)) = icon.and_then(|look| Some((look, look.glyph?))) else { return at.x };
        let ink = Ink::bold(self.color_of(look));
        self.cells.put(glyph, at, ink) + 1
    }

    /// Draws named numbers on one row, cutting the names to as many letters as fit.
    fn numbers(&mut self, numbers: &[(Option<Look>, String, i64)], bounds: Rect) {
        let digits: i32 = numbers.iter().map(|(_, _, value)| text::width(&value.to_string()) + 1).sum();
        let letters = ((bounds.w + 1 - digits) / numbers.len().max(1) as i32).max(1) as usize;
        let mut at = bounds.corner();
        for (_, name, value) in numbers {
            let name: String = name.chars().chain([' ']).take(letters).collect();
            at.x = self.cells.write(&name, at, Ink::plain(self.skin.muted));
            at.x = self.cells.write(&value.to_string(), at, Ink::plain(self.skin.bright)) + 1;
        }
    }

    /// Draws a bar, darkened so that pale text can be read on it. Any value above 0 fills at least one column.
    fn bar(&mut self, bounds: Rect, value: i64, most: i64, color: Color) {
        let filled = (i64::from(bounds.w) * value.clamp(0, most.max(1)) / most.max(1)) as i32;
        self.cells.fill(bounds, color.toward(INK, 210));
        self.cells.fill(Rect { w: filled.max(i32::from(value > 0)), ..bounds }, color.toward(INK, 85));
    }

    /// Draws the log, with the newest line at the bottom.
    fn log(&mut self, entries: &[(String, Tone, bool)], bounds: Rect) {
        let mut bottom = bounds.bottom();
        for (index, (words, tone, is_fresh)) in entries.iter().rev().enumerate() {
            let lines = text::wrap(words, bounds.w);
            let top = bottom - lines.len() as i32;
            // Part of a message would mislead, so one that does not fit is left out, unless it is the newest.
            if top < bounds.y && index > 0 {
                return;
            }
            let ink = Ink::plain(self.skin.tone(*tone).toward(self.skin.panel, if *is_fresh { 0 } else { 95 }));
            for (line, y) in lines.iter().zip(top.max(bounds.y)..bounds.bottom()) {
                self.cells.write(line, Pos::new(bounds.x, y), ink);
            }
            bottom = top;
        }
    }

    /// Draws scrolling text, which starts with its first line at the top and loops round from below.
    fn crawl(&mut self, words: &str, offset: i32, bounds: Rect) {
        let lines = text::wrap(words, bounds.w);
        let lap = lines.len() as i32 + bounds.h.max(1);
        for (line, row) in lines.iter().zip(0..) {
            let y = bounds.y + (row - offset / CRAWL_ROW).rem_euclid(lap);
            if y < bounds.bottom() {
                self.centred(line, Rect { y, ..bounds }, Ink::plain(self.skin.bright));
            }
        }
        self.painted.has_idle_motion = true;
    }
}
