//! Host functions with which a level's step changes its draft.

use super::{Context, Registry, calling_mod, cell_sets::Cells, ground::terrain_named};
use crate::{
    generate::Placed,
    script::{
        Easel, charge,
        lending::{DraftHandle, RhaiResult, borrow_easel},
        optional, type_name,
    },
};
use delvers_content::{Ref, defs::Definition};
use delvers_grid::{Cell, Pos};
use rhai::Dynamic;

impl Easel {
    /// Converts a cell of the script's map to one of the draft. Returns `None` outside the step's box.
    pub(super) fn in_draft(&self, pos: Pos) -> Option<Pos> {
        Some(pos.offset(self.frame.x, self.frame.y)).filter(|&pos| self.frame.contains(pos))
    }

    pub(super) fn is_wall(&self, pos: Pos) -> bool {
        self.in_draft(pos).is_none_or(|pos| self.draft.is_wall(pos))
    }

    pub(super) fn find<T: Definition>(&self, context: &Context<'_>, id: &str) -> Result<Ref<T>, String> {
        self.palette.rules.content().find(id, calling_mod(context))
    }

    /// The draft's cells for a script's `Cells or Pos or [Pos]`.
    fn cells_of(&self, value: &Dynamic) -> Result<Vec<Pos>, String> {
        let wrong =
            || format!("expected a cell, an array of cells or a set of cells, found {}", type_name(value.type_name()));
        let cells = match (value.read_lock::<Pos>(), value.read_lock::<Cells>(), value.as_array_ref()) {
            (Some(pos), ..) => vec![*pos],
            (_, Some(cells), _) => cells.read().cells_set().collect(),
            (.., Ok(array)) => array
                .iter()
                .map(|it| it.read_lock::<Pos>().map(|pos| *pos).ok_or_else(wrong))
                .collect::<Result<_, _>>()?,
            _ => return Err(wrong()),
        };
        charge(cells.len() / 4);
        Ok(cells.into_iter().filter_map(|pos| self.in_draft(pos)).collect())
    }
}

fn set_cells(cells: &Dynamic, cell: impl FnOnce(&mut Easel) -> Cell) -> RhaiResult<()> {
    borrow_easel(|easel| {
        let (cells, cell) = (easel.cells_of(cells)?, cell(easel));
        cells.into_iter().for_each(|pos| easel.draft.set_cell(pos, cell));
        Ok(())
    })
}

/// Adds to what stands on each of the cells.
fn put(cells: &Dynamic, add: impl Fn(&Easel, &mut Placed) -> Result<(), String>) -> RhaiResult<()> {
    borrow_easel(|easel| {
        for pos in easel.cells_of(cells)? {
            charge(100);
            let mut placed =
                easel.draft.mark_at(pos).map(|mark| easel.palette.placed(mark).clone()).unwrap_or_default();
            add(easel, &mut placed)?;
            easel.palette.mark(placed).inspect(|&mark| easel.draft.mark(pos, mark));
        }
        Ok(())
    })
}

pub(super) fn register(api: &mut Registry) {
    api.section = "A level's step: the draft";
    api.add_basics(|_: &DraftHandle| "the draft".into());
    api.add(
        "Draft.width -> int",
        "The width of the level, or of the step's `within`. Cells count from its top left.",
        |_: &mut DraftHandle| borrow_easel(|easel| Ok(i64::from(easel.frame.w))),
    );
    api.add("Draft.height -> int", "Its height.", |_: &mut DraftHandle| {
        borrow_easel(|easel| Ok(i64::from(easel.frame.h)))
    });
    api.add(
        "is_wall(map: Draft, cell: Pos) -> bool",
        "Whether the cell is wall. Everything outside the map is.",
        |_: DraftHandle, pos: Pos| borrow_easel(|easel| Ok(easel.is_wall(pos))),
    );
    api.add(
        "terrain_at(map: Draft, cell: Pos) -> terrain id or ()",
        "The terrain that the cell has so far.",
        |_: DraftHandle, pos: Pos| {
            borrow_easel(|easel| {
                let paint = easel.in_draft(pos).and_then(|pos| easel.draft.paint_at(pos));
                Ok(optional(paint.map(|paint| easel.palette.terrain(paint).to_string())))
            })
        },
    );
    api.add(
        "dig(map: Draft, cells: Cells or Pos or [Pos])",
        "Turns wall into floor. No step changes the level's outermost cells, or a set piece.",
        |_: DraftHandle, cells: Dynamic| {
            borrow_easel(|easel| {
                easel.cells_of(&cells).map(|cells| cells.into_iter().for_each(|pos| easel.draft.dig(pos)))
            })
        },
    );
    api.add(
        "fill(map: Draft, cells: Cells or Pos or [Pos])",
        "Turns cells into wall.",
        |_: DraftHandle, cells: Dynamic| set_cells(&cells, |_| Cell::Wall),
    );
    api.add(
        "paint(map: Draft, cells: Cells or Pos or [Pos], terrain: terrain id or ())",
        "Gives cells a terrain, or with `()` plain ground. A wall is dug first.",
        |context: Context, _: DraftHandle, cells: Dynamic, id: Dynamic| {
            borrow_easel(|easel| {
                let terrain = terrain_named(id)?.map(|id| easel.find(&context, &id)).transpose()?;
                let paint = easel.palette.maybe_paint(&terrain);
                easel.cells_of(&cells).map(|cells| cells.into_iter().for_each(|pos| easel.draft.paint(pos, paint)))
            })
        },
    );
    api.add(
        "dig_room(map: Draft, cells: Cells or Pos or [Pos])",
        "Digs cells as one room, which is not cut into regions and can be locked. Join it up with `dig_doorway`.",
        |_: DraftHandle, cells: Dynamic| set_cells(&cells, |easel| easel.draft.new_room()),
    );
    api.add(
        "dig_doorway(map: Draft, cells: Cells or Pos or [Pos])",
        "Makes cells doorways, where a `doors` step hangs doors.",
        |_: DraftHandle, cells: Dynamic| set_cells(&cells, |_| Cell::Doorway),
    );
    api.add(
        "start_at(map: Draft, cell: Pos)",
        "Has the hero start on the cell, or on the nearest safe one.",
        |_: DraftHandle, pos: Pos| {
            borrow_easel(|easel| {
                easel.in_draft(pos).inspect(|&pos| easel.draft.set_start(pos));
                Ok(())
            })
        },
    );
    api.add(
        "put_actor(map: Draft, cells: Cells or Pos or [Pos], actor: actor id)",
        "Puts an actor on each cell. A hostile one counts toward the level's `enemies`.",
        |context: Context, _: DraftHandle, cells: Dynamic, id: &str| {
            put(&cells, |easel, placed| easel.find(&context, id).map(|id| placed.actor = Some(id)))
        },
    );
    api.add(
        "put_prop(map: Draft, cells: Cells or Pos or [Pos], prop: prop id)",
        "Puts a prop on each cell.",
        |context: Context, _: DraftHandle, cells: Dynamic, id: &str| {
            put(&cells, |easel, placed| easel.find(&context, id).map(|id| placed.prop = Some(id)))
        },
    );
    api.add(
        "put_item(map: Draft, cells: Cells or Pos or [Pos], item: item id)",
        "Puts an item on each cell.",
        |context: Context, _: DraftHandle, cells: Dynamic, id: &str| {
            put(&cells, |easel, placed| easel.find(&context, id).map(|id| placed.item = Some(crate::Item::from(id))))
        },
    );
}
