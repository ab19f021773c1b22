//! Turns mods, as folders or zips of YAML, Rhai, images, sounds and translations, into one immutable [`Content`].
//!
//! A load runs in stages, and each stage reports every error that it finds, not only the first:
//!
//! 1. `mods` picks the active mods, orders them, and asks each one's [`ModSource`] for its files;
//! 2. `yaml` parses each file to a tree that keeps positions;
//! 3. `resolve` applies `extends` and `patch` on those trees, and `tmx` writes maps drawn in Tiled into them;
//! 4. `reading` has serde read the trees into the types of [`defs`], checking ids and paths on the way;
//! 5. `link` checks what spans several definitions, decodes pictures and times the notes of scores.
//!
//! A [`Loader`] keeps its last successful load, and each stage reuses whatever an edit cannot have affected.
//!
//! ```
//! use delvers_content::{Loader, Location, Search};
//!
//! let manifest = "id: tiny\ngame: { hero: knight, first_level: hall, pools: { life: { vital: true } } }";
//! let definitions = "actors: { knight: { stats: { life: 3 } } }\nlevels: { hall: { map: '#@.#' } }";
//! let tiny = Location::in_memory("tiny", [("mod.yaml", manifest), ("all.yaml", definitions)]);
//!
//! let loaded = Loader::default().load(&Search::for_game("tiny", vec![tiny]));
//! let content = loaded.content.unwrap();
//! assert_eq!(content[&content.game().hero].name, "Knight");
//! ```

mod audio;
mod cache;
mod changes;
mod content;
pub mod defs;
mod diagnostic;
mod document;
mod drafts;
mod expected;
mod file_index;
mod font_file;
mod formats;
mod id;
mod images;
mod inspect;
mod kind;
mod level_merge;
pub mod limits;
mod link;
mod loader;
mod mentions;
mod mods;
mod option;
mod options;
mod picture;
mod plain_schemas;
mod reading;
mod resolve;
mod schema;
mod scope;
mod scripts;
mod sides;
mod source;
mod suggest;
mod tiled_json;
mod tmx;
mod translation;
mod unreached;
mod verdicts;
mod yaml;

pub use audio::{Articulation, Audio, AudioSource, Note, Passage, Player, Score};
pub use changes::Change;
pub use content::Content;
pub use diagnostic::{Diagnostic, Diagnostics, Severity, printable};
pub use document::{Document, Placed};
pub use expected::{Expected, NONE};
pub use font_file::{FontFile, Ink};
pub use id::{ID_RULE, Id, ModId, Name, Ref, ScriptPath, is_valid_id};
pub use inspect::{Origin, ResolvedDefinition};
pub use link::check_map;
pub use loader::{Loaded, Loader, ScenarioFile};
pub use mods::{
    Files, Location, ModEntry, ModSource, ModState, Role, Search, Usage, is_clutter, paths_in_zip, read_limited,
    read_zip, unreadable,
};
pub use option::{ModOption, OptionValue, OptionValues};
pub use options::Options;
pub use picture::{Animation, Picture};
pub use plain_schemas::{DEFINITIONS_SCHEMA, MANIFEST_SCHEMA};
pub use schema::Vocabulary;
#[cfg(feature = "schemars")]
pub use schema::derive::{derive_definitions_schema, derive_manifest_schema, derive_schema};
pub use scripts::{RuleUse, Scripts};
pub use sides::Side;
pub use source::{Place, SourceFile};
pub use suggest::{nearest, suggest, suggest_alike};
pub use tmx::Painting;
pub use translation::{
    InlineText, Language, Message, Phrasebook, TextKey, Topic, TranslationFile, Translations, placeholders,
};
pub use verdicts::NoEffectWarnings;
