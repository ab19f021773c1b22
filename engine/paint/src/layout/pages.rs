//! Paging. When controls do not all fit, only the page that has the focus is shown.
//!
//! The other pages lie above and below, out of view, so that the focus can move onto them.

use super::{Layout, Part, Piece, Spacing};
use crate::scene::{Control, Element};
use delvers_grid::Rect;

impl<'a> Layout<'a> {
    pub(super) fn list(&mut self, controls: &'a [Control], columns: usize, bounds: Rect, clip: Rect) {
        let Spacing { gap, pager, .. } = self.spacing;
        let (first, fits) = (self.hit_map.hotspots.len(), self.list_height(controls, columns) <= bounds.h);
        let tallest = controls.iter().map(|it| self.ruler.control_height(it)).max().unwrap_or(1) + gap.h;
        let rows =
            if fits { controls.len().div_ceil(columns) } else { ((bounds.h - pager).max(0) / tallest) as usize }.max(1);
        let (per_page, w) = (rows * columns, (bounds.w + gap.w) / columns as i32 - gap.w);
        let page = self.focus.within(first, controls.len()) / per_page;
        let pitch = rows as i32 * tallest;
        for (number, column) in controls.chunks(rows).enumerate() {
            let (own_page, x) = (number / columns, bounds.x + (number % columns) as i32 * (w + gap.w));
            let mut y = bounds.y + (own_page as i32 - page as i32) * pitch;
            for control in column {
                let h = self.ruler.control_height(control);
                self.control(control, Rect::new(x, y, w, h), clip, Some(first), own_page == page);
                y += h + gap.h;
            }
        }
        let starts: Vec<usize> = (first..first + controls.len()).step_by(per_page).collect();
        self.pager(page, &starts, bounds, clip);
    }

    /// Whether a stack's last control would end below its bounds.
    pub(super) fn hides_a_control(&self, elements: &[Element], bounds: Rect) -> bool {
        let last = elements.iter().rposition(|element| !element.controls().is_empty());
        let holders = elements.iter().filter(|element| !element.controls().is_empty()).count();
        holders > 1
            && last
                .is_some_and(|last| self.stack_height(&elements[..=last], bounds.w) > bounds.h + self.spacing.descent)
    }

    pub(super) fn paged_stack(&mut self, elements: &'a [Element], bounds: Rect, clip: Rect) {
        let (first, Spacing { gap, pager, .. }) = (self.hit_map.hotspots.len(), self.spacing);
        // Finds each element's page and offset, and each page's first hotspot. Every page needs a control, since only
        // the focus turns pages.
        let (mut spots, mut starts, mut next, mut y) = (Vec::new(), vec![first], first, 0);
        for element in elements {
            let (height, controls) = (self.height(element, bounds.w), element.controls().len());
            if y + height > bounds.h - pager && controls > 0 && starts.last() != Some(&next) {
                starts.push(next);
                y = 0;
            }
            spots.push((starts.len() - 1, y, height));
            (next, y) = (next + controls, y + height + gap.h);
        }
        let focus = first + self.focus.within(first, next - first);
        let page = starts.iter().rposition(|&start| start <= focus).unwrap_or(0);
        for (element, (own_page, y, h)) in elements.iter().zip(spots) {
            let (pieces, hotspots) = (self.pieces.len(), self.hit_map.hotspots.len());
            self.place(
                element,
                Rect { y: bounds.y + y + (own_page as i32 - page as i32) * bounds.h, h, ..bounds },
                clip,
            );
            for hotspot in &mut self.hit_map.hotspots[hotspots..] {
                (hotspot.list, hotspot.is_shown) = (Some(first), own_page == page);
            }
            if own_page != page {
                self.pieces.truncate(pieces);
            }
        }
        self.pager(page, &starts, bounds, clip);
    }

    /// Adds the page indicator under a list of several pages. `starts` holds the first hotspot of each page.
    fn pager(&mut self, page: usize, starts: &[usize], bounds: Rect, clip: Rect) {
        let (pages, Spacing { pager, descent, .. }) = (starts.len(), self.spacing);
        if pages > 1 {
            let line = Rect { y: bounds.bottom() - pager + descent, h: pager, ..bounds };
            self.pieces.push(Piece { bounds: line, clip, part: Part::Pager { page, pages } });
            for (x, page) in [(line.x, page + pages - 1), (line.centre().x, page + 1)] {
                self.hit_map.pagers.push((Rect { x, w: line.w / 2, ..line }, starts[page % pages]));
            }
        }
    }
}
