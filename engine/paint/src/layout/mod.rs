//! Gives each element of a screen its box. Painting and hit-testing both read the result, so they cannot disagree.

mod pages;
mod reflow;
mod thumb_keys;

use crate::{
    phone::Phone,
    scene::{Anchor, Control, Element, Focus, Panel, Press, Screen, Subject},
};
use delvers_content::defs::{Frame, Tone};
use delvers_grid::{Direction, Pos, Rect, Size};

/// Measures elements in one painter's units: pixels, or terminal cells.
pub trait Ruler {
    fn spacing(&self) -> Spacing;

    /// The phone that panels are rearranged for, and the size of the canvas that they were designed for.
    fn phone(&self) -> Option<(Phone, Size)> {
        None
    }

    /// Converts a box in canvas pixels to the painter's units.
    fn place(&self, pixels: Rect) -> Rect;

    /// Returns the space that a frame takes from each side of a panel of this width.
    fn inset(&self, frame: Frame, width: i32) -> Size;

    /// Returns the height of a leaf element, which is one that contains no others.
    fn height(&self, element: &Element, width: i32) -> i32;

    /// Returns an element's fixed width in a row, or `None` if it shares the remaining width.
    fn own_width(&self, element: &Element) -> Option<i32>;

    fn control_height(&self, control: &Control) -> i32;

    /// Returns the part of `space` that a control takes.
    fn control_bounds(&self, control: &Control, space: Rect) -> Rect;
}

/// A painter's gaps and fixed sizes, in its own units.
#[derive(Clone, Copy)]
pub struct Spacing {
    /// The gap between neighbours: `w` in a row, and `h` in a column.
    pub gap: Size,
    /// The padding inside each edge of a card.
    pub card: Size,
    /// Space for descenders under the last line of a card, or of a panel with a thin frame or none.
    pub descent: i32,
    /// The height of the page indicator under a list.
    pub pager: i32,
    /// The width of a setting's value, with its arrows.
    pub stepper: i32,
}

/// A clickable box, and what pressing it does.
pub struct Hotspot {
    pub bounds: Rect,
    pub press: Press,
    pub subject: Option<Subject>,
    /// The list that the control is in, identified by the index of the list's first hotspot.
    pub list: Option<usize>,
    /// False while the control is on another page of its list.
    pub is_shown: bool,
    /// Whether this is no control, but a panel that keeps clicks from the map beneath.
    pub is_panel: bool,
}

impl Hotspot {
    pub fn is_under(&self, point: Pos) -> bool {
        self.is_shown && self.bounds.contains(point)
    }

    /// Returns the arrow of a stepper that a point is on. Each arrow takes half of the value's width.
    pub fn arrow_under(&self, point: Pos, spacing: Spacing) -> Option<Direction> {
        let from_right = self.bounds.right() - point.x;
        (from_right <= spacing.stepper).then_some(if from_right > spacing.stepper / 2 {
            Direction::Left
        } else {
            Direction::Right
        })
    }
}

/// The clickable areas of a screen.
#[derive(Default)]
pub struct HitMap {
    pub hotspots: Vec<Hotspot>,
    /// The "previous" and "next" halves of each page indicator, each with the first hotspot of the page it turns to.
    pub pagers: Vec<(Rect, usize)>,
    /// A phone's keys. They never take the focus.
    pub thumb_keys: Vec<Hotspot>,
    pub map: Option<Rect>,
    pub level_map: Option<Rect>,
}

/// One thing to draw, with its box and its clip.
pub(crate) struct Piece<'a> {
    pub bounds: Rect,
    pub clip: Rect,
    pub part: Part<'a>,
}

pub(crate) enum Part<'a> {
    Frame(Frame),
    Card(Option<Tone>),
    /// A control, and the index of its hotspot.
    Control(&'a Control, usize),
    Pager {
        page: usize,
        pages: usize,
    },
    Leaf(&'a Element),
}

impl Focus {
    /// Returns the focus as an index into the `count` hotspots from `first`. Falls back on `last_in_list`, then on 0.
    fn within(self, first: usize, count: usize) -> usize {
        [Some(self.at), self.last_in_list]
            .into_iter()
            .flatten()
            .find_map(|it| it.checked_sub(first).filter(|&it| it < count))
            .unwrap_or(0)
    }
}

/// A screen that has been laid out: what to draw where, and what can be clicked.
pub struct Layout<'a> {
    /// The pieces to draw, in painting order.
    pub(crate) pieces: Vec<Piece<'a>>,
    pub hit_map: HitMap,
    ruler: &'a dyn Ruler,
    spacing: Spacing,
    focus: Focus,
    /// Whether the screen has a keyboard focus. Only then are stacks that are too tall split into pages.
    has_focus: bool,
}

impl<'a> Layout<'a> {
    pub fn of(screen: &'a Screen, ruler: &'a dyn Ruler, focus: Focus) -> Self {
        let (pieces, hit_map, spacing) = (Vec::new(), HitMap::default(), ruler.spacing());
        let mut layout = Self { pieces, hit_map, ruler, spacing, focus, has_focus: screen.has_focus };
        let boxes = match ruler.phone() {
            Some((phone, design)) => layout.reflow(screen, phone, design),
            None => screen.panels.iter().map(|panel| ruler.place(panel.bounds)).collect(),
        };
        for (panel, mut bounds) in screen.panels.iter().zip(boxes) {
            let inset = ruler.inset(panel.frame, bounds.w);
            if let Some(anchor) = panel.shrinks_to {
                let height = layout.panel_height(panel, bounds.w).min(bounds.h);
                let above = match anchor {
                    Anchor::Top => 0,
                    Anchor::Middle => (bounds.h - height) / 2,
                    Anchor::Bottom => bounds.h - height,
                };
                bounds = Rect { y: bounds.y + above, h: height, ..bounds };
            }
            layout.pieces.push(Piece { bounds, clip: bounds, part: Part::Frame(panel.frame) });
            let inner = inside(bounds, inset);
            let is_over_map = layout.hit_map.map.is_some_and(|map| map.contains(bounds.centre()));
            layout.stack(&panel.elements, inner, bounds);
            // A panel over the map absorbs clicks, so that they do not send the hero to the cell beneath.
            if is_over_map && panel.frame != Frame::None && !screen.has_focus {
                layout.hit_map.hotspots.push(Hotspot {
                    bounds,
                    press: Press::Select,
                    subject: None,
                    list: None,
                    is_shown: true,
                    is_panel: true,
                });
            }
        }
        ruler.phone().inspect(|&(phone, _)| layout.add_thumb_keys(screen, phone));
        layout
    }

    /// Returns the height that a panel's elements and frame need.
    fn panel_height(&self, panel: &Panel, width: i32) -> i32 {
        let (inset, is_bare) = (self.ruler.inset(panel.frame, width), matches!(panel.frame, Frame::None | Frame::Thin));
        let margin = inset.h + if is_bare { self.spacing.descent } else { 0 };
        self.stack_height(&panel.elements, width - 2 * inset.w) + 2 * margin
    }

    /// Returns the hotspot to highlight: the focused one, or on the play screen the one under the pointer.
    pub(crate) fn highlighted(&self, screen: &Screen, pointer: Option<Pos>) -> Option<usize> {
        let pointed = || self.hit_map.hotspots.iter().position(|it| pointer.is_some_and(|at| it.is_under(at)));
        if screen.has_focus { Some(self.focus.at) } else { pointed() }
    }

    /// Returns an element's preferred height. A stretching element may be given more, and a list less.
    fn height(&self, element: &Element, width: i32) -> i32 {
        match element {
            Element::Control(control) => self.ruler.control_height(control),
            Element::List(controls, columns) => self.list_height(controls, *columns),
            Element::Row(elements) => {
                let heights =
                    elements.iter().zip(self.widths(elements, width)).map(|(it, width)| self.height(it, width));
                heights.max().unwrap_or(0)
            }
            Element::Column(elements) => self.stack_height(elements, width),
            Element::Card { height: Some(height), is_brief, elements, .. } => {
                let least = self.down(*height);
                let shown = if *is_brief { self.fitting(elements, width, least * 3 / 2) } else { elements };
                self.card_height(shown, width).max(least)
            }
            Element::Indent(_) => 0,
            _ if stretches(element) => 0,
            _ => self.ruler.height(element, width),
        }
    }

    fn down(&self, pixels: i32) -> i32 {
        self.ruler.place(Rect::new(0, 0, 0, pixels)).h
    }

    fn card_height(&self, elements: &[Element], width: i32) -> i32 {
        let Spacing { card, descent, .. } = self.spacing;
        self.stack_height(elements, width - 2 * card.w) + 2 * card.h + descent
    }

    /// Returns as many of a card's first elements as fit whole, and at least one.
    fn fitting<'e>(&self, elements: &'e [Element], width: i32, height: i32) -> &'e [Element] {
        let Spacing { card, descent, gap, .. } = self.spacing;
        let mut used = 2 * card.h + descent - gap.h;
        let fits = |element: &&Element| {
            used += self.height(element, width - 2 * card.w) + gap.h;
            used <= height
        };
        &elements[..elements.iter().take_while(fits).count().max(1).min(elements.len())]
    }

    fn stack_height(&self, elements: &[Element], width: i32) -> i32 {
        let gap = self.spacing.gap.h;
        (elements.iter().map(|element| self.height(element, width) + gap).sum::<i32>() - gap).max(0)
    }

    fn list_height(&self, controls: &[Control], columns: usize) -> i32 {
        let gap = self.spacing.gap.h;
        let height =
            |column: &[Control]| column.iter().map(|it| self.ruler.control_height(it) + gap).sum::<i32>() - gap;
        controls.chunks(controls.len().div_ceil(columns).max(1)).map(height).max().unwrap_or(-gap)
    }

    /// Returns the widths of a row's elements. Pictures, chips and indents have a fixed width; the rest share equally.
    fn widths(&self, elements: &[Element], width: i32) -> Vec<i32> {
        let own = |element: &Element| self.ruler.own_width(element);
        let sharers = elements.iter().filter(|element| own(element).is_none()).count().max(1) as i32;
        let gaps = self.spacing.gap.w * (elements.len() as i32 - 1);
        let left = width - elements.iter().filter_map(own).sum::<i32>() - gaps;
        elements.iter().map(|element| own(element).unwrap_or(left / sharers)).collect()
    }

    fn stack(&mut self, elements: &'a [Element], bounds: Rect, clip: Rect) {
        let spare = bounds.h - self.stack_height(elements, bounds.w);
        // Spare height goes to stretching elements. A shortage comes out of lists and of cards that have grown.
        let has_grown = |element: &Element| match element {
            Element::Card { height: Some(least), .. } => self.height(element, bounds.w) > self.down(*least),
            _ => false,
        };
        let mut is_flexible: Vec<bool> = elements
            .iter()
            .map(|it| if spare >= 0 { stretches(it) } else { holds_list(it) || has_grown(it) })
            .collect();
        // If nothing can shrink, controls are split into pages: those of the tallest column, or else the whole stack.
        if spare < 0 && self.has_focus && !is_flexible.contains(&true) {
            let heights = elements.iter().map(|it| self.height(it, bounds.w)).zip(0..);
            let least = 2 * self.spacing.pager;
            match heights
                .filter(|&(height, index)| has_column_of_controls(&elements[index]) && height + spare > least)
                .max()
            {
                Some((_, index)) => is_flexible[index] = true,
                None if self.hides_a_control(elements, bounds) => return self.paged_stack(elements, bounds, clip),
                None => {}
            }
        }
        let share = spare.div_euclid(is_flexible.iter().filter(|&&it| it).count().max(1) as i32);
        let mut y = bounds.y;
        for (element, is_flexible) in elements.iter().zip(is_flexible) {
            let h = (self.height(element, bounds.w) + if is_flexible { share } else { 0 }).max(0);
            self.place(element, Rect { y, h, ..bounds }, clip);
            y += h + self.spacing.gap.h;
        }
    }

    fn place(&mut self, element: &'a Element, bounds: Rect, clip: Rect) {
        match element {
            Element::Row(elements) => {
                let mut x = bounds.x;
                for (element, w) in elements.iter().zip(self.widths(elements, bounds.w)) {
                    let h = if stretches(element) || holds_list(element) {
                        bounds.h
                    } else {
                        self.height(element, w).min(bounds.h)
                    };
                    self.place(
                        element,
                        Rect::new(x, bounds.y + if stretches_any(elements) { 0 } else { (bounds.h - h) / 2 }, w, h),
                        clip,
                    );
                    x += w + self.spacing.gap.w;
                }
            }
            Element::Column(elements) => self.stack(elements, bounds, clip),
            Element::Card { tone, is_brief, elements, .. } => {
                let elements = if *is_brief { self.fitting(elements, bounds.w, bounds.h) } else { elements };
                self.pieces.push(Piece { bounds, clip, part: Part::Card(*tone) });
                let card = self.spacing.card;
                let within_border = inside(bounds, Size { w: card.w.min(1), h: card.h.min(1) });
                self.stack(elements, inside(bounds, card), clip.overlap(within_border));
            }
            Element::Control(control) => self.control(control, bounds, clip, None, true),
            Element::List(controls, columns) => self.list(controls, *columns, bounds, clip),
            _ => {
                self.hit_map.level_map =
                    self.hit_map.level_map.or(matches!(element, Element::LevelMap { .. }).then_some(bounds));
                self.hit_map.map = self.hit_map.map.or(matches!(element, Element::Map(_)).then_some(bounds));
                self.pieces.push(Piece { bounds, clip, part: Part::Leaf(element) });
            }
        }
    }

    fn control(&mut self, control: &'a Control, space: Rect, clip: Rect, list: Option<usize>, is_shown: bool) {
        let bounds = self.ruler.control_bounds(control, space);
        self.pieces.extend(is_shown.then_some(Piece {
            bounds,
            clip,
            part: Part::Control(control, self.hit_map.hotspots.len()),
        }));
        self.hit_map.hotspots.push(Hotspot {
            bounds,
            press: control.press.clone(),
            subject: control.subject.clone(),
            list,
            is_shown,
            is_panel: false,
        });
    }
}

fn inside(bounds: Rect, inset: Size) -> Rect {
    Rect::new(bounds.x + inset.w, bounds.y + inset.h, bounds.w - 2 * inset.w, bounds.h - 2 * inset.h)
}

fn stretches(element: &Element) -> bool {
    match element {
        Element::Map(_)
        | Element::LevelMap { .. }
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

fn has_column_of_controls(element: &Element) -> bool {
    match element {
        Element::Column(elements) => {
            elements.len() > 1 && element.controls().len() > 1 || elements.iter().any(has_column_of_controls)
        }
        Element::Row(elements) => elements.iter().any(has_column_of_controls),
        _ => false,
    }
}

fn holds_list(element: &Element) -> bool {
    match element {
        Element::List(..) => true,
        Element::Row(elements) | Element::Column(elements) => elements.iter().any(holds_list),
        _ => false,
    }
}

/// Joins the wrapped lines from the `count`th on, so that the painter shortens and reports what does not fit.
pub(crate) fn at_most(count: i32, lines: &[impl std::borrow::Borrow<str>]) -> Vec<String> {
    let (whole, rest) = lines.split_at(lines.len().min(count as usize - 1));
    whole.iter().map(|line| line.borrow().into()).chain([rest.join(" ")]).collect()
}
