//! The shape `sample`: a level grown from a small drawing, so that each 3 by 3 block of it occurs in the drawing.
//!
//! This is wave function collapse, in reading order and without backtracking. Where no block fits, the constraint is
//! dropped, so the work is bounded and the result has a small seam at worst.

use crate::{Draft, Paint};
use delvers_grid::{Direction, Grid, Pos, Random, Rect};
use std::collections::BTreeMap;

/// Only the commonest blocks of a drawing are used, which bounds the work for each cell.
const MOST_BLOCKS: usize = 256;

/// A set of blocks, one bit each.
type Blocks = [u128; 2];
const NONE: Blocks = [0; 2];

/// Nine cells in reading order. 0 is wall, and any other number is one more than an index of `Sample::floors`.
type Block = [u8; 9];

#[derive(Clone, Debug)]
pub struct Sample {
    pub drawing: Grid<u8>,
    /// The terrain of each kind of floor in the drawing.
    pub floors: Vec<Option<Paint>>,
    /// Whether the drawing's blocks may also be turned and mirrored.
    pub may_turn: bool,
}

impl Sample {
    pub fn dig(&self, draft: &mut Draft, area: Rect, random: &mut Random) {
        let blocks = self.blocks();
        let overlaps = Direction::SIDES.map(|direction| overlaps(&blocks, direction));
        let all = (0..blocks.len()).fold(NONE, |all, index| either(all, only(index)));
        let (mut possible, mut changed) = (Grid::filled(area.size(), all), Vec::new());
        for at in possible.positions() {
            let here = possible.at(at);
            let choices = blocks.iter().enumerate().filter(|&(index, _)| both(here, only(index)) != NONE);
            let Some(chosen) = random.weighted(choices.map(|(index, (_, count))| (index, *count))) else { continue };
            if let Some(&paint) = self.floors.get(usize::from(blocks[chosen].0[4]).wrapping_sub(1)) {
                draft.paint(at.offset(area.x, area.y), paint);
            }
            possible.set(at, only(chosen));
            changed.push(at);
            while let Some(from) = changed.pop() {
                let own = possible.at(from);
                for (direction, overlaps) in Direction::SIDES.into_iter().zip(&overlaps) {
                    // A choice hardly affects what is further off, and following it there would make the work quadratic.
                    let next = from.step(direction);
                    let Some(&before) = possible.get(next).filter(|_| next > at && next.steps_to(at) <= 5) else {
                        continue;
                    };
                    let fitting = overlaps.iter().filter(|(here, _)| both(own, *here) != NONE);
                    let after = both(before, fitting.fold(NONE, |all, (_, there)| either(all, *there)));
                    if after != before && after != NONE {
                        possible.set(next, after);
                        changed.push(next);
                    }
                }
            }
        }
    }

    /// Returns the drawing's blocks, each with how often it occurs. The drawing repeats in both directions.
    fn blocks(&self) -> Vec<(Block, u32)> {
        let (size, mut counts) = (self.drawing.size(), BTreeMap::<Block, u32>::new());
        for corner in self.drawing.positions() {
            for turn in 0..if self.may_turn { 8 } else { 1 } {
                let cell = |index: usize| {
                    let (x, y) = (index as i32 % 3, index as i32 / 3);
                    let (x, y) = (if turn & 1 == 0 { x } else { 2 - x }, if turn & 2 == 0 { y } else { 2 - y });
                    let (x, y) = if turn & 4 == 0 { (x, y) } else { (y, x) };
                    self.drawing.at(Pos::new((corner.x + x) % size.w, (corner.y + y) % size.h))
                };
                *counts.entry(std::array::from_fn(cell)).or_default() += 1;
            }
        }
        let mut blocks: Vec<(Block, u32)> = counts.into_iter().collect();
        blocks.sort_unstable_by_key(|&(block, count)| (std::cmp::Reverse(count), block));
        blocks.truncate(MOST_BLOCKS);
        blocks
    }
}

/// For each strip that a block can share with its neighbour in a direction: the blocks that have it on that side, and
/// the blocks that have it on the other side.
fn overlaps(blocks: &[(Block, u32)], direction: Direction) -> Vec<(Blocks, Blocks)> {
    let strip = |block: &Block, side: Direction| {
        let (dx, dy) = side.delta();
        let cells = Rect::new(0, 0, 3, 3).overlap(Rect::new(dx, dy, 3, 3)).cells();
        cells.fold(0_u64, |strip, pos| strip << 8 | u64::from(block[(pos.y * 3 + pos.x) as usize]))
    };
    let mut by_strip: BTreeMap<u64, (Blocks, Blocks)> = BTreeMap::new();
    for (index, (block, _)) in blocks.iter().enumerate() {
        let here = &mut by_strip.entry(strip(block, direction)).or_default().0;
        *here = either(*here, only(index));
        let there = &mut by_strip.entry(strip(block, direction.opposite())).or_default().1;
        *there = either(*there, only(index));
    }
    by_strip.into_values().collect()
}

#[inline]
fn only(index: usize) -> Blocks {
    let mut set = NONE;
    set[index / 128] = 1 << (index % 128);
    set
}

#[inline]
fn both(a: Blocks, b: Blocks) -> Blocks {
    [a[0] & b[0], a[1] & b[1]]
}

#[inline]
fn either(a: Blocks, b: Blocks) -> Blocks {
    [a[0] | b[0], a[1] | b[1]]
}
