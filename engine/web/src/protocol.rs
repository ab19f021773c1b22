//! What the worker and the engine say to each other. `page/protocol.ts` has the same types.

use crate::memory::Change;
use delvers_content::{Diagnostic, Id, ModId};
use delvers_view::{Button, Narration};
use delvers_world::Date;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Request {
    /// The bytes are the zip of the mods that come with the page.
    Shipped,
    /// The bytes are one of the player's stored files. The oldest is sent first.
    File {
        path: String,
    },
    Start(Start),
    /// Loads mods without starting their game, for a worker that only renders music.
    Load {
        game: ModId,
        mods: Vec<ModId>,
    },
    Surroundings(Surroundings),
    Advance {
        milliseconds: f64,
        today: Date,
    },
    Input {
        input: PageInput,
    },
    /// The bytes are a file that the player has dropped or picked.
    Open {
        name: String,
    },
    /// Replies with the pixels and their [`Frame`], or with `null` if they have not changed.
    Frame,
    /// Saves, and replies with a [`Report`] and the bytes of its changes.
    Report,
    /// Replies with a [`Samples`], and all of the left side followed by all of the right; or with `null`.
    Render {
        id: Id,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Start {
    pub game: Option<String>,
    /// As a link wrote it.
    pub seed: Option<String>,
    pub is_dated: bool,
    /// The profile whose run is to go on.
    pub profile: Option<String>,
    pub random: u32,
    pub today: Date,
    pub surroundings: Surroundings,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Surroundings {
    /// In physical pixels.
    pub width: u16,
    pub height: u16,
    pub ratio: f64,
    pub is_phone: bool,
    pub is_player_present: bool,
    pub is_motion_reduced: bool,
    pub languages: Vec<String>,
}

/// Points are in physical pixels of the page.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum PageInput {
    Key { key: String, code: String, is_repeat: bool },
    Paste { text: String },
    Pointer { at: Option<[f64; 2]> },
    Click { at: [f64; 2] },
    RightClick,
    Scroll { is_up: bool },
    Tap { at: [f64; 2] },
    Hold { at: [f64; 2] },
    Lift,
    Button { button: Button },
    Stick { x: i8, y: i8 },
}

/// The canvas's size, and its place on the page in physical pixels.
#[derive(Serialize)]
pub(crate) struct Frame {
    pub width: i32,
    pub height: i32,
    pub x: f64,
    pub y: f64,
    pub scale: f64,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Report {
    /// How many milliseconds the worker may sleep if no input comes.
    pub wait: Option<f64>,
    pub changes: Vec<Change>,
    pub sounds: Vec<Id>,
    pub copy: Option<String>,
    pub news: Vec<News>,
    /// The notices that the game has drawn.
    pub warnings: Vec<String>,
    /// The scripts' errors, and what they have printed.
    pub faults: Vec<Diagnostic>,
    pub printed: Vec<String>,
    /// The names under which the dev tools want the run written as a scenario.
    pub scenarios: Vec<String>,
    /// `None` if only time has passed.
    pub status: Option<Status>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Status {
    pub title: String,
    pub language: String,
    pub game: ModId,
    pub mods: Vec<ModId>,
    /// Changes whenever the mods' files do.
    pub edition: String,
    pub profile: Option<String>,
    pub hash: Option<String>,
    pub turn: Option<u64>,
    pub music: Option<Id>,
    /// Those of the music and the sounds, from 0 to 1.
    pub volumes: [f32; 2],
    pub narration: Narration,
    pub controls: Vec<Target>,
}

/// A control, in canvas pixels.
#[derive(Serialize)]
pub(crate) struct Target {
    pub label: String,
    pub at: [i32; 4],
}

/// Something for the page to tell the player, in its own words.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum News {
    Refused { name: String, cause: String },
    BadLink { cause: String },
    ModAdded { name: String },
    SaveAdded { name: String, earlier_name: Option<String> },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Samples {
    pub rate: u32,
    pub loop_start: Option<usize>,
    pub vary: f32,
    pub ducks: bool,
}

#[derive(Default)]
pub struct Reply {
    pub json: String,
    pub bytes: Vec<u8>,
}

impl Reply {
    pub fn new(value: &impl Serialize, bytes: Vec<u8>) -> Self {
        Self { json: serde_json::to_string(value).expect("a reply is plain data"), bytes }
    }

    pub(crate) fn failure(cause: &str) -> Self {
        Self::new(&serde_json::json!({ "failure": cause }), Vec::new())
    }
}
