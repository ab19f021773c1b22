//! Replays: a run as snapshots and commands, with what each command changed, so that a difference can be named.
//!
//! The file is append-only, with one JSON value on each line. `docs/reference/replays.md` has the format.

mod playback;
mod recorder;
mod summary;

pub use playback::{Difference, Playback};
pub use recorder::Recorder;

use crate::State;
use delvers_content::ModId;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use summary::Changes;

/// The format's version. Raise it whenever the last release would drop or misread what is written. [`Replay::decode`]
/// must still read older versions.
const FORMAT: u64 = 2;
/// Recorded in place of a command when the player gives up.
const GIVE_UP: &str = "give up";

#[derive(Serialize, Deserialize)]
struct Header {
    replay: u64,
    #[serde(default)]
    game: String,
}

#[derive(Serialize, Deserialize)]
struct Snapshot {
    content: String,
    /// The active mods' versions.
    mods: BTreeMap<ModId, String>,
    player: Option<String>,
    hash: String,
    state: State,
}

#[derive(Serialize, Deserialize)]
struct Step {
    command: String,
    changes: Changes,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hash: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    Start(Box<Snapshot>),
    Step(Step),
}

fn hexadecimal(hash: u64) -> String {
    format!("{hash:016x}")
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ReplayError {
    #[error("it is not a replay: its first line does not say that it is")]
    NotAReplay,
    #[error("it was recorded by a newer version of the game (format {0}; this one reads up to {FORMAT})")]
    Newer(u64),
    #[error("line {0} is damaged: {1}")]
    Damaged(usize, String),
}

/// A decoded replay. Its first line is always a snapshot.
pub struct Replay {
    game: String,
    lines: Vec<Line>,
}

impl Replay {
    /// Decodes a replay up to its first damaged line. Also returns that line's error, if there is one.
    pub fn decode(bytes: &[u8]) -> Result<(Self, Option<ReplayError>), ReplayError> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let numbered = bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).zip(1..);
        let mut numbered = numbered.filter(|(line, _)| !line.is_empty());
        let header = numbered.next().and_then(|(line, _)| serde_json::from_slice::<Header>(line).ok());
        let Header { replay: format, game } = header.ok_or(ReplayError::NotAReplay)?;
        if format > FORMAT {
            return Err(ReplayError::Newer(format));
        }
        let mut lines = Vec::new();
        let read = numbered.try_for_each(|(text, number)| {
            read_line(text).map(|line| lines.push(line)).map_err(|cause| ReplayError::Damaged(number, cause))
        });
        match lines.first() {
            Some(Line::Start(_)) => Ok((Self { game, lines }, read.err())),
            _ => Err(read.err().unwrap_or(ReplayError::Damaged(2, "there is no snapshot to start from".into()))),
        }
    }

    pub fn game(&self) -> &str {
        &self.game
    }

    /// The mods that were ever active, each with its last version.
    pub fn mods(&self) -> BTreeMap<&ModId, &String> {
        self.snapshots().flat_map(|snapshot| &snapshot.mods).collect()
    }

    /// Whether the whole replay was recorded with the files that have this [`delvers_content::Content::hash`].
    pub fn was_recorded_under(&self, content_hash: u64) -> bool {
        self.snapshots().all(|snapshot| snapshot.content == hexadecimal(content_hash))
    }

    fn snapshots(&self) -> impl Iterator<Item = &Snapshot> {
        self.lines.iter().filter_map(|line| if let Line::Start(snapshot) = line { Some(&**snapshot) } else { None })
    }

    /// The round that the replay ends on.
    pub fn last_round(&self) -> u64 {
        let round = |line: &Line| match line {
            Line::Start(snapshot) => Some(snapshot.state.turn),
            Line::Step(step) => step.changes.get(summary::ROUND)?.as_ref()?.parse().ok(),
        };
        self.lines.iter().rev().find_map(round).unwrap_or(0)
    }
}

fn read_line(text: &[u8]) -> Result<Line, String> {
    let explain = |error: serde_json::Error| match error.is_eof() {
        true => "it is cut short".into(),
        false => error.to_string().replace(" at line 1 column", " at column"),
    };
    match serde_json::from_slice(text).map_err(explain)? {
        Line::Start(it) if it.hash != hexadecimal(it.state.hash()) => {
            Err("the snapshot does not match its hash".into())
        }
        Line::Start(it) => it.state.check_soundness().map(|()| Line::Start(it)).map_err(String::from),
        line => Ok(line),
    }
}
