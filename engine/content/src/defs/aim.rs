//! How an item or an ability is aimed.

use super::Within;
use crate::Name;
use serde::Deserialize;

/// What an item or an ability must be aimed at. A target has to be in sight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Target {
    #[default]
    None,
    Cell,
    Enemy,
    /// The user, or another actor of its faction.
    Ally,
}

pub type Extent = Within<0, 16>;

/// The cells that an item or an ability touches, written as in `square 1`. Walls cut every shape short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum AimShape {
    /// That many cells each way from the target: `square 1` is 3 by 3.
    Square(Extent),
    /// The cells within that many steps of the target.
    Diamond(Extent),
    /// That many cells along the target's row and column.
    Cross(Extent),
    /// That many cells from the user, along the row or column that points most nearly at the target.
    Line(Extent),
    /// Like `line`, and one cell wider on each side with every step.
    Cone(Extent),
}

/// The fields that items and abilities share, so that one check and one cursor serve both.
#[derive(Clone, Copy)]
pub struct Aim<'a> {
    pub target: Target,
    pub range: u32,
    pub aims_at_walls: bool,
    pub shape: Option<AimShape>,
    pub strikes: Option<&'a Name>,
}

impl Aim<'_> {
    /// The short form of `shape: square N` is the hint `radius: N`.
    pub(super) fn shape_or_radius(shape: Option<AimShape>, hints: &super::Hints) -> Option<AimShape> {
        shape.or_else(|| hints.get("radius").map(|radius| AimShape::Square(Extent::nearest(radius.get()))))
    }
}
