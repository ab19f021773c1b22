//! A level's terrain and fields.

use delvers_content::{
    Ref,
    defs::{FieldDef, TerrainDef},
};
use delvers_grid::{Amounts, Pos};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

pub(crate) type TerrainMap = BTreeMap<Pos, Ref<TerrainDef>>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Terrains {
    /// Every cell that is not plain ground.
    #[serde(with = "by_terrain")]
    pub cells: TerrainMap,
    /// Set while the level waits to be checked for parts that have been cut off.
    pub breach: Option<Breach>,
}

impl Terrains {
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.breach.is_none()
    }
}

/// Cells that have lately become impassable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Breach {
    pub cells: Vec<Pos>,
    pub rounds_left: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fields {
    /// In the order in which they appeared.
    pub all: Vec<Field>,
    /// In how many rounds reactions have fed the fields since anything else last did.
    pub rounds_self_fed: u32,
}

impl Fields {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }
}

/// One field's amount on each cell of a level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub def: Ref<FieldDef>,
    pub amounts: Arc<Amounts>,
}

/// Stores each terrain's id once, with all its cells.
mod by_terrain {
    use super::*;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(map: &TerrainMap, to: S) -> Result<S::Ok, S::Error> {
        let mut grouped: BTreeMap<&Ref<TerrainDef>, Vec<Pos>> = BTreeMap::new();
        map.iter().for_each(|(&pos, terrain)| grouped.entry(terrain).or_default().push(pos));
        to.collect_seq(grouped)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<TerrainMap, D::Error> {
        let grouped = Vec::<(Ref<TerrainDef>, Vec<Pos>)>::deserialize(from)?;
        Ok(grouped.iter().flat_map(|(terrain, cells)| cells.iter().map(|&pos| (pos, terrain.clone()))).collect())
    }
}
