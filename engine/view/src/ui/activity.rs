//! What the player is in the middle of doing.

use delvers_content::defs::Key;
use delvers_grid::Pos;
use delvers_world::Usable;
use std::time::Duration;

/// The player does one of these at a time, and starting one ends the last.
#[derive(Default)]
pub(crate) enum Activity {
    #[default]
    Idle,
    /// Looking at a cell with the keyboard's cursor. The arrows still move the hero.
    Examining(Pos),
    /// Moving the cursor to the target of an item or an ability.
    Aiming {
        usable: Usable,
        at: Pos,
    },
    /// Moving the cursor to where the hero is to walk.
    PickingGoal(Pos),
    Walking(Walk),
    /// Waiting for the item to drop: a drop button was pressed, so the next item that is pressed is dropped.
    Dropping,
    /// Waiting for a key press, which will replace this key.
    Rebinding(Key),
}

/// An automatic walk, which takes steps on a timer.
pub(crate) struct Walk {
    /// The destination. `None` while exploring.
    pub goal: Option<Pos>,
    pub until_next_step: Duration,
    /// A limit that ends the walk even if something keeps moving the hero back.
    pub steps_left: usize,
    pub has_started: bool,
}

impl Activity {
    /// Returns the cell under the keyboard's cursor.
    pub fn cursor(&self) -> Option<Pos> {
        match *self {
            Self::Examining(at) | Self::Aiming { at, .. } | Self::PickingGoal(at) => Some(at),
            Self::Idle | Self::Walking(_) | Self::Dropping | Self::Rebinding(_) => None,
        }
    }

    /// Moves the cursor, or starts examining if there is no cursor yet.
    pub fn move_cursor(&mut self, to: Pos) {
        match self {
            Self::Aiming { at, .. } | Self::PickingGoal(at) => *at = to,
            _ => *self = Self::Examining(to),
        }
    }

    /// Whether the arrows move the cursor instead of the hero.
    pub fn steers_cursor(&self) -> bool {
        matches!(self, Self::Aiming { .. } | Self::PickingGoal(_))
    }

    pub fn aimed(&self) -> Option<&Usable> {
        if let Self::Aiming { usable, .. } = self { Some(usable) } else { None }
    }

    pub fn key_to_rebind(&self) -> Option<Key> {
        if let Self::Rebinding(key) = *self { Some(key) } else { None }
    }

    pub fn is_dropping(&self) -> bool {
        matches!(self, Self::Dropping)
    }

    pub fn is_walking(&self) -> bool {
        matches!(self, Self::Walking(_))
    }

    /// Ends a walk, and returns it.
    pub fn take_walk(&mut self) -> Option<Walk> {
        match std::mem::take(self) {
            Self::Walking(walk) => return Some(walk),
            other => *self = other,
        }
        None
    }

    /// Ends examining, aiming or picking a goal.
    pub fn dismiss_cursor(&mut self) {
        if self.cursor().is_some() {
            *self = Self::Idle;
        }
    }

    /// Ends a drop or a rebinding. Each waits for a second press, which must be on the same screen.
    pub fn cancel_second_press(&mut self) {
        if matches!(self, Self::Dropping | Self::Rebinding(_)) {
            *self = Self::Idle;
        }
    }
}
