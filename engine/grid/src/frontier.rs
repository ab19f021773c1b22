//! The queue of a search whose steps have small whole costs.

use std::{cmp::Reverse, collections::BinaryHeap};

/// Hands out cells in order of their total cost. Nearly all steps cost 1, and those go through a plain queue.
pub(crate) struct Frontier<T> {
    /// The total cost of the cell that was handed out last.
    now: u32,
    queue: Vec<(u32, T)>,
    head: usize,
    dearer: BinaryHeap<Reverse<(u32, T)>>,
}

impl<T: Copy + Ord> Frontier<T> {
    pub fn starting_at(starts: impl IntoIterator<Item = T>) -> Self {
        let mut queue = Vec::with_capacity(128);
        queue.extend(starts.into_iter().map(|start| (0, start)));
        Self { now: 0, queue, head: 0, dearer: BinaryHeap::new() }
    }

    /// Adds a cell that is one step of this cost from the cell that was handed out last.
    #[inline]
    pub fn push(&mut self, cell: T, cost: u8) {
        let entry = (self.now + u32::from(cost), cell);
        if cost == 1 { self.queue.push(entry) } else { self.dearer.push(Reverse(entry)) }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        let queued = self.queue.get(self.head).copied();
        let (total, cell) = match queued.filter(|it| self.dearer.peek().is_none_or(|dear| it.0 <= dear.0.0)) {
            Some(queued) => {
                self.head += 1;
                queued
            }
            None => self.dearer.pop()?.0,
        };
        self.now = total;
        Some(cell)
    }
}
