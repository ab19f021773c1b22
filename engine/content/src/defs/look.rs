//! Pictures, tile sets and the colours of the interface.

use super::{Color, MusicDef, Weight, Within};
use crate::{Id, Ref, expected::check, id::checked_text};
use indexmap::IndexMap;
use serde::{Deserialize, Deserializer};

/// The colours for sprites that are drawn as text.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct PaletteDef {
    /// Each character's colour, as "#rrggbb".
    pub colors: IndexMap<char, Color>,
}

/// A picture or an animation, as text or from a file.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct SpriteDef {
    /// Rows of characters from the palette; `.` is transparent. Frames stand side by side, a space apart.
    pub pixels: Option<String>,
    /// The palette for `pixels`. Defaults to the game's palette.
    pub palette: Option<Ref<PaletteDef>>,
    /// Colours that add to or override the palette. Use this with `extends` to recolour a sprite.
    #[serde(default)]
    pub colors: IndexMap<char, Color>,
    /// The path of a PNG, JPEG, Aseprite or Piskel file. It overrides `pixels`.
    pub image: Option<ImagePath>,
    /// Cuts the image into frames of `[width, height]` pixels, numbered in reading order.
    pub frame_size: Option<[Within<1, 2_048>; 2]>,
    /// With `frame_size`, the pixels between the image's edge and its frames.
    #[serde(default)]
    pub margin: Within<0, 2_048>,
    /// With `frame_size`, the pixels between two frames.
    #[serde(default)]
    pub spacing: Within<0, 2_048>,
    /// The Aseprite tag of each pose, as in `walk: Run Right`. A tag that is named after a pose needs no entry.
    #[serde(default)]
    pub tags: IndexMap<Pose, String>,
    /// The frame numbers of each pose, from 0, as in `idle: [0, 1]`. Without any, all the frames are `idle`.
    #[serde(default)]
    pub animations: IndexMap<Pose, Vec<Within<0, 1_000_000>>>,
    /// How long each idle frame shows, in milliseconds. Defaults to the Aseprite or Piskel file's rate, or else 400.
    pub frame_ms: Option<Within<30, 10_000>>,
}

/// An action that a sprite can have frames for. Without frames for a pose, the whole sprite is moved instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, serde::Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Pose {
    Idle,
    Walk,
    Attack,
    Death,
}

impl Pose {
    pub const ALL: [Self; 4] = [Self::Idle, Self::Walk, Self::Attack, Self::Death];

    /// Returns the pose's name as it is written in YAML.
    pub fn name(self) -> &'static str {
        ["idle", "walk", "attack", "death"][self as usize]
    }
}

/// An image file, as `mod:folder/name.png`.
#[derive(Debug)]
pub struct ImagePath(pub(crate) Id);

impl ImagePath {
    pub fn id(&self) -> &Id {
        &self.0
    }
}

impl<'de> Deserialize<'de> for ImagePath {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        checked_text(from, check::IMAGE).map(|text| Self(Id::from(&*text)))
    }
}

/// A tile set for a level. A wall with floor to its south shows a face. Any other wall shows its top, with a rim on
/// each open side. A "pair" is one sprite with the left piece in its left half and the right piece in its right half.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct ThemeDef {
    /// The sprites for floor cells, each with its weight.
    pub floors: IndexMap<Ref<SpriteDef>, Weight>,
    /// The sprites for the front faces of walls, each with its weight.
    pub faces: IndexMap<Ref<SpriteDef>, Weight>,
    /// A left and right pair, drawn over a wall face that has floor beside it.
    pub face_ends: Option<Ref<SpriteDef>>,
    /// The sprite for a wall seen from above.
    pub top: Ref<SpriteDef>,
    /// Drawn over a wall top that has floor to its north.
    pub rim_north: Option<Ref<SpriteDef>>,
    /// Drawn over a wall top that has floor to its west.
    pub rim_west: Option<Ref<SpriteDef>>,
    /// Drawn over a wall top that has floor to its east.
    pub rim_east: Option<Ref<SpriteDef>>,
    /// A left and right pair, drawn where two rims meet.
    pub outer_corners: Option<Ref<SpriteDef>>,
    /// A left and right pair, drawn where floor touches only the corner of a wall.
    pub inner_corners: Option<Ref<SpriteDef>>,
    /// Sprites scattered on the floor, each with how many cells in 1000 get it. They do not affect play.
    #[serde(default)]
    pub decoration: IndexMap<Ref<SpriteDef>, Within<0, 1_000>>,
    /// The character for a floor cell in a terminal. Defaults to `.`.
    pub floor_glyph: Option<char>,
    /// The character for a wall in a terminal. Defaults to `#`.
    pub wall_glyph: Option<char>,
    /// The colour of the hero's light.
    pub light: Option<Color>,
    /// The colour of cells that are remembered but out of sight.
    pub fog: Option<Color>,
    /// The default track for levels with this theme.
    pub music: Option<Ref<MusicDef>>,
}

/// The role of a piece of text. The skin gives each tone a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, serde::Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    #[default]
    Normal,
    Bright,
    Muted,
    Accent,
    Good,
    Bad,
    Warning,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Skin {
    /// The colour behind everything.
    pub background: Color,
    /// The colour inside a panel's frame.
    pub panel: Color,
    /// The colour of cards and rows that stand out from a panel.
    pub card: Color,
    /// The colour of a button's face.
    pub button: Color,
    /// The colour of lines and plain frames.
    pub border: Color,
    /// The colour of ordinary text.
    pub normal: Color,
    /// The colour of emphasised text.
    pub bright: Color,
    /// The colour of less important text.
    pub muted: Color,
    /// The colour of headings and key names.
    pub accent: Color,
    /// The colour of text about good news.
    pub good: Color,
    /// The colour of text about harm.
    pub bad: Color,
    /// The colour of warnings.
    pub warning: Color,
    /// The top left corner of an ornate frame. It is mirrored for the other corners.
    pub corner: Option<Ref<SpriteDef>>,
    /// The sprite repeated along the top and bottom of an ornate frame.
    pub edge_across: Option<Ref<SpriteDef>>,
    /// The sprite repeated down the sides of an ornate frame.
    pub edge_down: Option<Ref<SpriteDef>>,
    /// The sprite at each end of a divider.
    pub stud: Option<Ref<SpriteDef>>,
}

impl Default for Skin {
    fn default() -> Self {
        Self {
            background: Color::rgb(0x07060d),
            panel: Color::rgb(0x17121f),
            card: Color::rgb(0x292433),
            button: Color::rgb(0x2c3852),
            border: Color::rgb(0x4a5878),
            normal: Color::rgb(0xcfb68e),
            bright: Color::rgb(0xfff4dc),
            muted: Color::rgb(0x8297b5),
            accent: Color::rgb(0xffc83d),
            good: Color::rgb(0xbfe866),
            bad: Color::rgb(0xf0705c),
            warning: Color::rgb(0xf58a2e),
            corner: None,
            edge_across: None,
            edge_down: None,
            stud: None,
        }
    }
}

impl Skin {
    pub fn tone(&self, tone: Tone) -> Color {
        match tone {
            Tone::Normal => self.normal,
            Tone::Bright => self.bright,
            Tone::Muted => self.muted,
            Tone::Accent => self.accent,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
            Tone::Warning => self.warning,
        }
    }
}
