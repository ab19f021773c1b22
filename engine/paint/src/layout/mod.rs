//! Gives each element of a screen its box. Painting and hit-testing both read the result, so they cannot disagree.

mod pages;

use crate::scene::{Anchor, Control, Element, Focus, Press, Screen, Subject};
use delvers_content::defs::{Frame, Tone};
use delvers_grid::{Direction, Pos, Rect, Size};

/// How large things are, in one painter's units: pixels, or the cells of a terminal.
pub trait Ruler {
    fn spacing(&self) -> Spacing;

    /// Where a box of the canvas goes.
    fn place(&self, pixels: Rect) -> Rect;

    /// What a frame takes from each side of a panel of that width.
    fn inset(&self, frame: Frame, width: i32) -> Size;

    /// Of an element that holds no others.
    fn height(&self, element: &Element, width: i32) -> i32;

    /// For an element that keeps its own width in a row.
    fn own_width(&self, element: &Element) -> Option<i32>;

    fn control_height(&self, control: &Control) -> i32;

    /// The part of `space` that a control takes.
    fn control_bounds(&self, control: &Control, space: Rect) -> Rect;
}

#[derive(Clone, Copy)]
pub struct Spacing {
    /// Between neighbours in a row, and in a column.
    pub gap: Size,
    /// Inside each edge of a card.
    pub card: Size,
    /// Left under the last line of a card or of a bare panel, for letters that hang below it.
    pub descent: i32,
    /// Left under a list for the sign that it has more pages.
    pub pager: i32,
    /// The width of a setting's value, with its arrows.
    pub stepper: i32,
}

pub struct Hotspot {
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
    pub fn arrow_under(&self, point: Pos, spacing: Spacing) -> Option<Direction> {
        let from_right = self.bounds.right() - point.x;
        (from_right <= spacing.stepper).then_some(if from_right > spacing.stepper / 2 {
            Direction::Left
        } else {
            Direction::Right
        })
    }
}

/// Where a screen takes clicks.
#[derive(Default)]
pub struct Survey {
    pub hotspots: Vec<Hotspot>,
    /// Each half of the line under a list, and the first hotspot of the page that it turns to.
    pub pagers: Vec<(Rect, usize)>,
    pub map: Option<Rect>,
    pub level_map: Option<Rect>,
}

pub(crate) struct Piece<'a> {
    pub bounds: Rect,
    pub clip: Rect,
    pub part: Part<'a>,
}

pub(crate) enum Part<'a> {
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

impl Focus {
    /// Counted from the first of a list's hotspots.
    fn within(self, first: usize, count: usize) -> usize {
        [Some(self.at), self.left_at]
            .into_iter()
            .flatten()
            .find_map(|it| it.checked_sub(first).filter(|&it| it < count))
            .unwrap_or(0)
    }
}

pub struct Layout<'a> {
    /// In painting order.
    pub(crate) pieces: Vec<Piece<'a>>,
    pub survey: Survey,
    ruler: &'a dyn Ruler,
    spacing: Spacing,
    focus: Focus,
    /// Whether stacks that are too tall are split into pages.
    has_focus: bool,
}

impl<'a> Layout<'a> {
    pub fn of(screen: &'a Screen, ruler: &'a dyn Ruler, focus: Focus) -> Self {
        let (pieces, survey, spacing) = (Vec::new(), Survey::default(), ruler.spacing());
        let mut layout = Self { pieces, survey, ruler, spacing, focus, has_focus: screen.has_focus };
        for panel in &screen.panels {
            let mut bounds = ruler.place(panel.bounds);
            let inset = ruler.inset(panel.frame, bounds.w);
            if let Some(anchor) = panel.shrinks_to {
                let is_bare = matches!(panel.frame, Frame::None | Frame::Thin);
                let margin = inset.h + if is_bare { layout.spacing.descent } else { 0 };
                let height = (layout.stack_height(&panel.elements, bounds.w - 2 * inset.w) + 2 * margin).min(bounds.h);
                let above = match anchor {
                    Anchor::Top => 0,
                    Anchor::Middle => (bounds.h - height) / 2,
                    Anchor::Bottom => bounds.h - height,
                };
                bounds = Rect { y: bounds.y + above, h: height, ..bounds };
            }
            layout.pieces.push(Piece { bounds, clip: bounds, part: Part::Frame(panel.frame) });
            let inner = inside(bounds, inset);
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

    /// The control to light up: the one with the focus, or on the play screen the one under the pointer.
    pub(crate) fn lit(&self, screen: &Screen, pointer: Option<Pos>) -> Option<usize> {
        let pointed = || self.survey.hotspots.iter().position(|it| pointer.is_some_and(|at| it.is_under(at)));
        if screen.has_focus { Some(self.focus.at) } else { pointed() }
    }

    /// The height that it asks for. One that stretches may get more, and a list less.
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

    /// As many of a card's elements as fit whole, and at least one.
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

    /// Pictures and chips keep their own width, and the rest share what is left.
    fn widths(&self, elements: &[Element], width: i32) -> Vec<i32> {
        let own = |element: &Element| self.ruler.own_width(element);
        let sharers = elements.iter().filter(|element| own(element).is_none()).count().max(1) as i32;
        let gaps = self.spacing.gap.w * (elements.len() as i32 - 1);
        let left = width - elements.iter().filter_map(own).sum::<i32>() - gaps;
        elements.iter().map(|element| own(element).unwrap_or(left / sharers)).collect()
    }

    fn stack(&mut self, elements: &'a [Element], bounds: Rect, clip: Rect) {
        let spare = bounds.h - self.stack_height(elements, bounds.w);
        // Spare height goes to those that stretch, and a shortage comes out of the lists and the cards that have grown.
        let has_grown = |element: &Element| match element {
            Element::Card { height: Some(least), .. } => self.height(element, bounds.w) > self.down(*least),
            _ => false,
        };
        let mut gives_way: Vec<bool> = elements
            .iter()
            .map(|it| if spare >= 0 { stretches(it) } else { holds_list(it) || has_grown(it) })
            .collect();
        // Failing those, buttons go onto pages: those of the tallest column, or else all of them.
        if spare < 0 && self.has_focus && !gives_way.contains(&true) {
            let heights = elements.iter().map(|it| self.height(it, bounds.w)).zip(0..);
            let least = 2 * self.spacing.pager;
            match heights
                .filter(|&(height, index)| has_column_of_controls(&elements[index]) && height + spare > least)
                .max()
            {
                Some((_, index)) => gives_way[index] = true,
                None if self.hides_a_control(elements, bounds) => return self.paged_stack(elements, bounds, clip),
                None => {}
            }
        }
        let share = spare.div_euclid(gives_way.iter().filter(|&&it| it).count().max(1) as i32);
        let mut y = bounds.y;
        for (element, gives_way) in elements.iter().zip(gives_way) {
            let h = (self.height(element, bounds.w) + if gives_way { share } else { 0 }).max(0);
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
                self.survey.level_map =
                    self.survey.level_map.or(matches!(element, Element::LevelMap { .. }).then_some(bounds));
                self.survey.map = self.survey.map.or(matches!(element, Element::Map(_)).then_some(bounds));
                self.pieces.push(Piece { bounds, clip, part: Part::Leaf(element) });
            }
        }
    }

    fn control(&mut self, control: &'a Control, space: Rect, clip: Rect, list: Option<usize>, is_shown: bool) {
        let bounds = self.ruler.control_bounds(control, space);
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
