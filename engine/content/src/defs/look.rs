//! Pictures, tile sets and the colours of the interface.

use super::{Color, MusicDef, Weight, Within};
use crate::{Id, Ref, expected::check, id::checked_text};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

/// The colours that sprites drawn as text use.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct PaletteDef {
    /// Each character's colour, as "#rrggbb".
    pub colors: IndexMap<char, Color>,
}

/// A picture or an animation, as text or from a file.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct SpriteDef {
    /// Rows of characters from the palette; `.` is transparent. Frames stand side by side, a space apart.
    pub pixels: Option<String>,
    /// By default, the game's.
    pub palette: Option<Ref<PaletteDef>>,
    /// Added to the palette's, or in place of them: with `extends`, a recolouring.
    #[serde(default)]
    pub colors: IndexMap<char, Color>,
    /// Overrules `pixels`.
    pub image: Option<ImagePath>,
    /// Cuts the image into frames of this width and height, counted in reading order.
    pub frame_size: Option<[Within<1, 2_048>; 2]>,
    /// The frames of each, counted from 0. Without any, all the frames are `idle`.
    #[serde(default)]
    pub animations: IndexMap<Pose, Vec<Within<0, 1_000_000>>>,
    /// How long each idle frame shows. By default, as the .piskel file says, or else 400.
    pub frame_ms: Option<Within<30, 10_000>>,
}

/// What a creature is seen doing. Where a sprite has no frames for one, the whole sprite is moved instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, serde::Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pose {
    Idle,
    Walk,
    Attack,
    Death,
}

impl Pose {
    pub const ALL: [Self; 4] = [Self::Idle, Self::Walk, Self::Attack, Self::Death];

    /// As a file spells it.
    pub fn name(self) -> &'static str {
        ["idle", "walk", "attack", "death"][self as usize]
    }
}

/// A PNG or .piskel file, as `mod:folder/name.png`.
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

/// How a level's cells are drawn. A wall with floor to its south shows a face; any other shows its top, with a rim
/// on each open side. Pieces that come in pairs hold the left one in their left half and the right one in the right.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct ThemeDef {
    /// How likely each floor tile is.
    pub floors: IndexMap<Ref<SpriteDef>, Weight>,
    /// How likely each face of a wall is.
    pub faces: IndexMap<Ref<SpriteDef>, Weight>,
    /// A pair, laid over a face that has floor beside it.
    pub face_ends: Option<Ref<SpriteDef>>,
    /// A wall, seen from above.
    pub top: Ref<SpriteDef>,
    /// Laid over a top with floor to its north.
    pub rim_north: Option<Ref<SpriteDef>>,
    /// Laid over a top with floor to its west.
    pub rim_west: Option<Ref<SpriteDef>>,
    /// Laid over a top with floor to its east.
    pub rim_east: Option<Ref<SpriteDef>>,
    /// A pair, laid where two rims meet.
    pub outer_corners: Option<Ref<SpriteDef>>,
    /// A pair, laid where floor touches only a corner.
    pub inner_corners: Option<Ref<SpriteDef>>,
    /// On how many floor cells in a thousand each lies. It has no effect on play.
    #[serde(default)]
    pub decoration: IndexMap<Ref<SpriteDef>, Within<0, 1_000>>,
    /// Stands for a floor in a terminal. By default, `.`.
    pub floor_glyph: Option<char>,
    /// Stands for a wall there. By default, `#`.
    pub wall_glyph: Option<char>,
    /// The colour of the hero's light.
    pub light: Option<Color>,
    /// The colour of what is remembered and out of sight.
    pub fog: Option<Color>,
    /// Played on its levels.
    pub music: Option<Ref<MusicDef>>,
}

/// What a piece of text means, which the skin turns into a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, serde::Serialize, JsonSchema)]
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

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Skin {
    /// Behind everything.
    pub background: Color,
    /// Inside a frame.
    pub panel: Color,
    /// Cards and rows that stand out from a panel.
    pub card: Color,
    /// Of a button's face.
    pub button: Color,
    /// Of lines and plain frames.
    pub border: Color,
    /// Of ordinary text.
    pub normal: Color,
    /// Of text that stands out.
    pub bright: Color,
    /// Of text that hangs back.
    pub muted: Color,
    /// Of headings and keys.
    pub accent: Color,
    /// Of good news.
    pub good: Color,
    /// Of harm.
    pub bad: Color,
    /// Of warnings.
    pub warning: Color,
    /// The pieces of an ornate frame. The corner is the top left one, and is mirrored for the others.
    pub corner: Option<Ref<SpriteDef>>,
    /// Repeated along the top and bottom of an ornate frame.
    pub edge_across: Option<Ref<SpriteDef>>,
    /// Repeated down its sides.
    pub edge_down: Option<Ref<SpriteDef>>,
    /// At the ends of a divider.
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
