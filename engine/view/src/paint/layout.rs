//! Gives each element of a screen its box. Painting and hit-testing both read the result, so they cannot disagree.

use super::{controls, font};
use crate::scene::{Control, Element, Look, Press, Screen, Shape, Subject};
use delvers_content::{
    Content,
    defs::{Frame, Tone},
};
use delvers_grid::{Pos, Rect, Size};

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
    pub hotspots: Vec<Hotspot>,
    pub map: Option<Rect>,
    content: &'a Content,
    focus: usize,
}

impl<'a> Layout<'a> {
    pub fn of(screen: &'a Screen, content: &'a Content, focus: usize) -> Self {
        let mut layout = Self { pieces: Vec::new(), hotspots: Vec::new(), map: None, content, focus };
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
                bounds = Rect { y: bounds.y + (bounds.h - height) / 2, h: height, ..bounds };
            }
            layout.pieces.push(Piece { bounds, clip: bounds, part: Part::Frame(panel.frame) });
            let inner = bounds.grown(-padding);
            let inner = if padding > 2 { Rect { y: inner.y + 1, h: inner.h - 2, ..inner } } else { inner };
            let is_over_map = layout.map.is_some_and(|map| map.contains(bounds.centre()));
            layout.stack(&panel.elements, inner, bounds);
            // A click on it must not send the hero to whatever lies beneath.
            if is_over_map && panel.frame != Frame::None && !screen.has_focus {
                layout.hotspots.push(Hotspot {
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
            Element::Text { text, bold, .. } => font::wrap(text, width, *bold).len() as i32 * font::LINE - GAP,
            Element::Value { is_boxed, .. } => 8 + if *is_boxed { 5 } else { 0 },
            Element::Bar { icon, .. } => 11 + if icon.is_some() { 2 } else { 0 },
            Element::Meter { .. } => 17,
            Element::Picture { look, framed } => self.picture_size(look, *framed).h,
            Element::Control(control) => controls::height(control),
            Element::List(controls) => {
                controls.iter().map(|control| controls::height(control) + GAP).sum::<i32>() - GAP
            }
            Element::Row(elements) => elements
                .iter()
                .zip(self.widths(elements, width))
                .map(|(it, width)| self.height(it, width))
                .max()
                .unwrap_or(0),
            Element::Column(elements) => self.stack_height(elements, width),
            Element::Card { height: Some(height), elements, .. } => {
                let needed = self.stack_height(elements, width - 2 * CARD_PADDING - 2) + 2 * CARD_PADDING + 1;
                needed.clamp(*height, height * 3 / 2)
            }
            Element::Minimap { height } | Element::Space(Some(height)) => *height,
            Element::Divider => 7,
            Element::Map { .. } | Element::Log(_) | Element::Card { height: None, .. } | Element::Space(None) => 0,
        }
    }

    fn stack_height(&self, elements: &[Element], width: i32) -> i32 {
        (elements.iter().map(|element| self.height(element, width) + GAP).sum::<i32>() - GAP).max(0)
    }

    /// Pictures and chips keep their own width, and the rest share what is left.
    fn widths(&self, elements: &[Element], width: i32) -> Vec<i32> {
        let own = |element: &Element| match element {
            Element::Picture { look, framed } => Some(self.picture_size(look, *framed).w + GAP),
            Element::Control(control) if control.shape == Shape::Chip => Some(controls::ICON),
            _ => None,
        };
        let sharers = elements.iter().filter(|element| own(element).is_none()).count().max(1) as i32;
        let left = width - elements.iter().filter_map(own).sum::<i32>() - GAP * (elements.len() as i32 - 1);
        elements.iter().map(|element| own(element).unwrap_or(left / sharers)).collect()
    }

    fn stack(&mut self, elements: &'a [Element], bounds: Rect, clip: Rect) {
        let spare = bounds.h - self.stack_height(elements, bounds.w);
        // Spare height goes to those that stretch, and a shortage comes out of the lists.
        let gives_way = |element: &Element| if spare >= 0 { stretches(element) } else { holds_list(element) };
        let share = spare.div_euclid(elements.iter().filter(|element| gives_way(element)).count().max(1) as i32);
        let mut y = bounds.y;
        for element in elements {
            let h = (self.height(element, bounds.w) + if gives_way(element) { share } else { 0 }).max(0);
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
            Element::Card { tone, elements, .. } => {
                self.pieces.push(Piece { bounds, clip, part: Part::Card(*tone) });
                let inner = bounds.grown(-CARD_PADDING);
                self.stack(elements, Rect { x: inner.x + 1, w: inner.w - 2, ..inner }, clip.overlap(bounds.grown(-1)));
            }
            Element::Control(control) => self.control(control, bounds, clip, None, true),
            Element::List(controls) => self.list(controls, bounds, clip),
            Element::Picture { look, framed } => {
                let w = self.picture_size(look, *framed).w;
                self.pieces.push(Piece {
                    bounds: Rect { x: bounds.x + (bounds.w - w - 1) / 2, w, ..bounds },
                    clip,
                    part: Part::Leaf(element),
                });
            }
            _ => {
                self.map = self.map.or(matches!(element, Element::Map { .. }).then_some(bounds));
                self.pieces.push(Piece { bounds, clip, part: Part::Leaf(element) });
            }
        }
    }

    fn control(&mut self, control: &'a Control, space: Rect, clip: Rect, list: Option<usize>, is_shown: bool) {
        let bounds = controls::bounds_in(control, space);
        self.pieces.extend(is_shown.then_some(Piece {
            bounds,
            clip,
            part: Part::Control(control, self.hotspots.len()),
        }));
        self.hotspots.push(Hotspot {
            bounds,
            press: control.press.clone(),
            subject: control.subject.clone(),
            list,
            is_shown,
        });
    }

    /// Shows the page that the focus is on.
    fn list(&mut self, controls: &'a [Control], bounds: Rect, clip: Rect) {
        let first = self.hotspots.len();
        let fits = controls.iter().map(|control| controls::height(control) + GAP).sum::<i32>() - GAP <= bounds.h;
        let tallest = controls.iter().map(controls::height).max().unwrap_or(0) + GAP;
        let per_page =
            if fits { controls.len() } else { ((bounds.h - PAGER) / tallest) as usize }.clamp(1, controls.len().max(1));
        let page = self.focus.saturating_sub(first).min(controls.len().saturating_sub(1)) / per_page;
        let mut y =
            bounds.y - controls[..page * per_page].iter().map(|control| controls::height(control) + GAP).sum::<i32>();
        for (index, control) in controls.iter().enumerate() {
            let h = controls::height(control);
            self.control(control, Rect { y, h, ..bounds }, clip, Some(first), index / per_page == page);
            y += h + GAP;
        }
        let part = Part::Pager { page, pages: controls.len().div_ceil(per_page) };
        self.pieces.extend((!fits).then_some(Piece {
            bounds: Rect { y: bounds.bottom() - PAGER + 1, h: PAGER, ..bounds },
            clip,
            part,
        }));
    }
}

fn stretches(element: &Element) -> bool {
    match element {
        Element::Map { .. } | Element::Log(_) | Element::Card { height: None, .. } | Element::Space(None) => true,
        Element::Row(elements) | Element::Column(elements) => stretches_any(elements),
        _ => false,
    }
}

fn stretches_any(elements: &[Element]) -> bool {
    elements.iter().any(stretches)
}

fn holds_list(element: &Element) -> bool {
    match element {
        Element::List(_) => true,
        Element::Row(elements) | Element::Column(elements) => elements.iter().any(holds_list),
        _ => false,
    }
}
