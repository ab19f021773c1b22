//! What the page asks of the workshop. `page/protocol.ts` has the same requests, each with its reply.

use delvers_analysis::{Effort, Position, Subject};
use delvers_workbench::scaffold::Template;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum Request {
    Order {
        order: Order,
    },
    Ask {
        ask: Ask,
    },
    #[serde(other)]
    OfTheGame,
}

/// A request that has no reply.
#[derive(Deserialize)]
#[serde(tag = "to", rename_all = "camelCase")]
pub(crate) enum Order {
    /// The bytes are the file's.
    Write {
        path: String,
    },
    Delete {
        path: String,
    },
    /// The game that starts next is the draft's.
    Adopt,
    Reload,
    /// Starts a run as soon as the draft loads.
    Play(WantedRun),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct WantedRun {
    /// Without one, the game stays at its title.
    pub level: Option<String>,
    pub seed: u64,
    pub has_dev_tools: bool,
}

/// A reply is `{ "refused": CAUSE }` if the draft or a file does not allow what is asked.
#[derive(Deserialize)]
#[serde(tag = "for", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Ask {
    Check {
        effort: Effort,
    },
    Complete {
        path: String,
        at: Position,
    },
    Hover {
        path: String,
        at: Position,
    },
    Definition {
        path: String,
        at: Position,
    },
    References {
        path: String,
        at: Position,
    },
    Rename {
        path: String,
        at: Position,
        name: String,
    },
    RenameFile {
        path: String,
        new_path: String,
    },
    Catalog,
    Read {
        root: String,
        path: String,
    },
    Thumbnail {
        subject: Subject,
    },
    Patch {
        subject: Subject,
    },
    Drawings,
    Brushes {
        subject: Subject,
    },
    Repaint {
        subject: Subject,
        rows: Vec<String>,
    },
    AddEntry {
        subject: Subject,
        field: String,
        entry: String,
    },

    /// Replies with a size, and the pixels.
    Map {
        level: String,
        seed: u64,
    },
    Test,
    /// Of the worker that plays. Replies with a path and a text: the run as a scenario.
    Capture {
        name: String,
    },
    /// Plays on until the study of this level has so many runs.
    Study {
        level: Option<String>,
        runs: u64,
    },

    Examples,
    /// These three reply with a parcel of files.
    Template {
        template: Template,
        name: String,
    },
    Example {
        root: String,
    },
    Unzip,
    /// Replies with a zip of every file, whatever errors the draft has.
    Zip,
    /// Replies with a file's name, and the zip.
    Pack,
    /// The bytes are `bundle.template`. Replies with a file's name, and the page.
    Bundle,
}
