//! Gives each element of a screen its box. Painting and hit-testing both read the result, so they cannot disagree.

use super::{controls, font};
use crate::scene::{Control, Element, Look, Press, Screen, Shape, Subject};
use delvers_content::{
    Content,
    defs::{Frame, Tone},
};
use delvers_grid::{Direction, Pos, Rect, Size};

const GAP: i32 = 2;
const CARD_PADDING: i32 = 3;
/// Left under a list for the sign that it has more pages.
const PAGER: i32 = 10;

pub(crate) struct Hotspot {
    pub bounds: Rect,
    pub press: Press,
    pub subject: Option<Subject>,
    /// The list that it is in, by its first hotspot.
    pub list: Option<usize>,
    /// False while it is on another page of its list.
    pub is_shown: bool,
}

impl Hotspot {
    pub fn is_under(&self, point: Pos) -> bool {
        self.is_shown && self.bounds.contains(point)
    }

    /// Which half of a setting's value a point is on, if either.
    pub fn arrow_under(&self, point: Pos) -> Option<Direction> {
        let from_right = self.bounds.right() - point.x;
        (from_right <= controls::STEPPER).then_some(if from_right > controls::STEPPER / 2 {
            Direction::Left
        } else {
            Direction::Right
        })
    }
}

/// Where a screen takes clicks.
#[derive(Default)]
pub(crate) struct Survey {
    pub hotspots: Vec<Hotspot>,
    /// Each half of the line under a list, and the first hotspot of the page that it turns to.
    pub pagers: Vec<(Rect, usize)>,
    pub map: Option<Rect>,
    pub level_map: Option<Rect>,
}

pub(super) struct Piece<'a> {
    pub bounds: Rect,
    pub clip: Rect,
    pub part: Part<'a>,
}

pub(super) enum Part<'a> {
    Frame(Frame),
    Card(Option<Tone>),
    /// With its place among the hotspots.
    Control(&'a Control, usize),
    Pager {
        page: usize,
        pages: usize,
    },
    Leaf(&'a Element),
}

pub(super) struct Layout<'a> {
    /// In painting order.
    pub pieces: Vec<Piece<'a>>,
    pub survey: Survey,
    content: &'a Content,
    focus: usize,
}

impl<'a> Layout<'a> {
    pub fn of(screen: &'a Screen, content: &'a Content, focus: usize) -> Self {
        let mut layout = Self { pieces: Vec::new(), survey: Survey::default(), content, focus };
        for panel in &screen.panels {
            let padding = match panel.frame {
                Frame::None => 0,
                Frame::Thin => 2,
                Frame::Plain => 5,
                Frame::Ornate => 8,
            };
            let mut bounds = panel.bounds;
            if panel.shrink {
                let height =
                    (layout.stack_height(&panel.elements, bounds.w - 2 * padding) + 2 * padding + 2).min(bounds.h);
                bounds =
                    Rect { y: bounds.y + if panel.top { 0 } else { (bounds.h - height) / 2 }, h: height, ..bounds };
            }
            layout.pieces.push(Piece { bounds, clip: bounds, part: Part::Frame(panel.frame) });
            let inner = bounds.grown(-padding);
            let inner = if padding > 2 { Rect { y: inner.y + 1, h: inner.h - 2, ..inner } } else { inner };
            let is_over_map = layout.survey.map.is_some_and(|map| map.contains(bounds.centre()));
            layout.stack(&panel.elements, inner, bounds);
            // A click on it must not send the hero to whatever lies beneath.
            if is_over_map && panel.frame != Frame::None && !screen.has_focus {
                layout.survey.hotspots.push(Hotspot {
                    bounds,
                    press: Press::Select,
                    subject: None,
                    list: None,
                    is_shown: true,
                });
            }
        }
        layout
    }

    fn picture_size(&self, look: &Look, framed: bool) -> Size {
        let picture = look.sprite.as_ref().and_then(|sprite| self.content.picture(sprite));
        let (Size { w, h }, border) =
            (picture.map_or(Size { w: 16, h: 16 }, |picture| picture.size), if framed { 4 } else { 0 });
        Size { w: w + border, h: h + border }
    }

    /// The height that it asks for. One that stretches may get more, and a list less.
    fn height(&self, element: &Element, width: i32) -> i32 {
        match element {
            Element::Text { one_line: true, .. } | Element::Figures(_) => font::LINE - GAP,
            Element::Text { text, bold, .. } => font::wrap(text, width, *bold).len() as i32 * font::LINE - GAP,
            Element::Value { is_boxed, .. } => 8 + if *is_boxed { 5 } else { 0 },
            Element::Bar { icon, .. } => 11 + if icon.is_some() { 2 } else { 0 },
            Element::Meter { .. } => 17,
            Element::Picture { look, framed } => self.picture_size(look, *framed).h,
            Element::Control(control) => controls::height(control),
            Element::List(controls, columns) => list_height(controls, *columns),
            Element::Row(elements) => elements
                .iter()
                .zip(self.widths(elements, width))
                .map(|(it, width)| self.height(it, width))
                .max()
                .unwrap_or(0),
            Element::Column(elements) => self.stack_height(elements, width),
            Element::Card { height: Some(height), is_brief, elements, .. } => {
                let shown = if *is_brief { self.fitting(elements, width, height * 3 / 2) } else { elements };
                self.card_height(shown, width).max(*height)
            }
            Element::Minimap { height } | Element::Space(Some(height)) => *height,
            Element::Divider => 7,
            Element::Indent(_) => 0,
            Element::Map { .. }
            | Element::LevelMap(_)
            | Element::Log(_)
            | Element::Card { height: None, .. }
            | Element::Space(None) => 0,
        }
    }

    fn card_height(&self, elements: &[Element], width: i32) -> i32 {
        self.stack_height(elements, width - 2 * CARD_PADDING - 2) + 2 * CARD_PADDING + 1
    }

    /// As many of a card's elements as fit whole, and at least one.
    fn fitting<'e>(&self, elements: &'e [Element], width: i32, height: i32) -> &'e [Element] {
        let mut used = 2 * CARD_PADDING + 1 - GAP;
        let fits = |element: &&Element| {
            used += self.height(element, width - 2 * CARD_PADDING - 2) + GAP;
            used <= height
        };
        &elements[..elements.iter().take_while(fits).count().max(1).min(elements.len())]
    }

    fn stack_height(&self, elements: &[Element], width: i32) -> i32 {
        (elements.iter().map(|element| self.height(element, width) + GAP).sum::<i32>() - GAP).max(0)
    }

    /// Pictures and chips keep their own width, and the rest share what is left.
    fn widths(&self, elements: &[Element], width: i32) -> Vec<i32> {
        let own = |element: &Element| match element {
            Element::Picture { look, framed } => Some(self.picture_size(look, *framed).w + GAP),
            Element::Indent(width) => Some(*width),
            Element::Control(control) if control.shape == Shape::Chip => Some(controls::ICON),
            _ => None,
        };
        let sharers = elements.iter().filter(|element| own(element).is_none()).count().max(1) as i32;
        let left = width - elements.iter().filter_map(own).sum::<i32>() - GAP * (elements.len() as i32 - 1);
        elements.iter().map(|element| own(element).unwrap_or(left / sharers)).collect()
    }

    fn stack(&mut self, elements: &'a [Element], bounds: Rect, clip: Rect) {
        let spare = bounds.h - self.stack_height(elements, bounds.w);
        // Spare height goes to those that stretch, and a shortage comes out of the lists and the cards that have grown.
        let has_grown = |element: &Element| matches!(element, Element::Card { height: Some(least), .. } if self.height(element, bounds.w) > *least);
        let gives_way: Vec<bool> = elements
            .iter()
            .map(|it| if spare >= 0 { stretches(it) } else { holds_list(it) || has_grown(it) })
            .collect();
        let share = spare.div_euclid(gives_way.iter().filter(|&&it| it).count().max(1) as i32);
        let mut y = bounds.y;
        for (element, gives_way) in elements.iter().zip(gives_way) {
            let h = (self.height(element, bounds.w) + if gives_way { share } else { 0 }).max(0);
            self.place(element, Rect { y, h, ..bounds }, clip);
            y += h + GAP;
        }
    }

    fn place(&mut self, element: &'a Element, bounds: Rect, clip: Rect) {
        match element {
            Element::Row(elements) => {
                let mut x = bounds.x;
                for (element, w) in elements.iter().zip(self.widths(elements, bounds.w)) {
                    let h = if stretches(element) || holds_list(element) { bounds.h } else { self.height(element, w) };
                    self.place(
                        element,
                        Rect::new(x, bounds.y + if stretches_any(elements) { 0 } else { (bounds.h - h) / 2 }, w, h),
                        clip,
                    );
                    x += w + GAP;
                }
            }
            Element::Column(elements) => self.stack(elements, bounds, clip),
            Element::Card { tone, is_brief, elements, .. } => {
                let elements = if *is_brief { self.fitting(elements, bounds.w, bounds.h) } else { elements };
                self.pieces.push(Piece { bounds, clip, part: Part::Card(*tone) });
                let inner = bounds.grown(-CARD_PADDING);
                self.stack(elements, Rect { x: inner.x + 1, w: inner.w - 2, ..inner }, clip.overlap(bounds.grown(-1)));
            }
            Element::Control(control) => self.control(control, bounds, clip, None, true),
            Element::List(controls, columns) => self.list(controls, *columns, bounds, clip),
            Element::Picture { look, framed } => {
                let w = self.picture_size(look, *framed).w;
                self.pieces.push(Piece {
                    bounds: Rect { x: bounds.x + (bounds.w - w - 1) / 2, w, ..bounds },
                    clip,
                    part: Part::Leaf(element),
                });
            }
            _ => {
                self.survey.level_map =
                    self.survey.level_map.or(matches!(element, Element::LevelMap(_)).then_some(bounds));
                self.survey.map = self.survey.map.or(matches!(element, Element::Map { .. }).then_some(bounds));
                self.pieces.push(Piece { bounds, clip, part: Part::Leaf(element) });
            }
        }
    }

    fn control(&mut self, control: &'a Control, space: Rect, clip: Rect, list: Option<usize>, is_shown: bool) {
        let bounds = controls::bounds_in(control, space);
        self.pieces.extend(is_shown.then_some(Piece {
            bounds,
            clip,
            part: Part::Control(control, self.survey.hotspots.len()),
        }));
        self.survey.hotspots.push(Hotspot {
            bounds,
            press: control.press.clone(),
            subject: control.subject.clone(),
            list,
            is_shown,
        });
    }

    /// Shows the page that the focus is on.
    fn list(&mut self, controls: &'a [Control], columns: usize, bounds: Rect, clip: Rect) {
        let (first, fits) = (self.survey.hotspots.len(), list_height(controls, columns) <= bounds.h);
        let tallest = controls.iter().map(controls::height).max().unwrap_or(0) + GAP;
        let rows =
            if fits { controls.len().div_ceil(columns) } else { ((bounds.h - PAGER).max(0) / tallest) as usize }.max(1);
        let (per_page, w) = (rows * columns, (bounds.w + GAP) / columns as i32 - GAP);
        let (page, pages) = (
            self.focus.saturating_sub(first).min(controls.len().saturating_sub(1)) / per_page,
            controls.len().div_ceil(per_page),
        );
        // The other pages lie above and below, out of view, so that the focus can move onto them.
        let pitch = rows as i32 * tallest;
        for (number, column) in controls.chunks(rows).enumerate() {
            let (own_page, x) = (number / columns, bounds.x + (number % columns) as i32 * (w + GAP));
            let mut y = bounds.y + (own_page as i32 - page as i32) * pitch;
            for control in column {
                let h = controls::height(control);
                self.control(control, Rect::new(x, y, w, h), clip, Some(first), own_page == page);
                y += h + GAP;
            }
        }
        if pages > 1 {
            let line = Rect { y: bounds.bottom() - PAGER + 1, h: PAGER, ..bounds };
            self.pieces.push(Piece { bounds: line, clip, part: Part::Pager { page, pages } });
            for (x, page) in [(line.x, page + pages - 1), (line.centre().x, page + 1)] {
                self.survey.pagers.push((Rect { x, w: line.w / 2, ..line }, first + page % pages * per_page));
            }
        }
    }
}

fn list_height(controls: &[Control], columns: usize) -> i32 {
    let height = |column: &[Control]| column.iter().map(|control| controls::height(control) + GAP).sum::<i32>() - GAP;
    controls.chunks(controls.len().div_ceil(columns).max(1)).map(height).max().unwrap_or(-GAP)
}

fn stretches(element: &Element) -> bool {
    match element {
        Element::Map { .. }
        | Element::LevelMap(_)
        | Element::Log(_)
        | Element::Card { height: None, .. }
        | Element::Space(None) => true,
        Element::Row(elements) | Element::Column(elements) => stretches_any(elements),
        _ => false,
    }
}

fn stretches_any(elements: &[Element]) -> bool {
    elements.iter().any(stretches)
}

fn holds_list(element: &Element) -> bool {
    match element {
        Element::List(..) => true,
        Element::Row(elements) | Element::Column(elements) => elements.iter().any(holds_list),
        _ => false,
    }
}
