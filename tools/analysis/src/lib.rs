//! Answers an editor's questions about a mod, while the mod is broken and unsaved. It does no I/O.
//!
//! Problems and resolved values come from the engine's own loader. That stops at a syntax error, and a file that is being
//! typed nearly always has one. So everything else comes from forgiving scanners:
//!
//! 1. `syntax` cuts any text into words, and notes how they nest;
//! 2. `index` finds the definitions among those words;
//! 3. `meaning` works out what may stand at a word, from the schemas, the `types` of parameters and the script API;
//! 4. `answers` turns that into completions, hovers, references and edits.
//!
//! ```
//! use delvers_analysis::{Draft, Position, Project};
//! use delvers_content::Search;
//!
//! let mut project = Project::new(Draft::empty("tiny"), Search::for_game("tiny", Vec::new()));
//! project.write("mod.yaml", b"id: tiny");
//! project.write("all.yaml", b"actors: { knight: {} }\nlevels: { hall: { boss: kn");
//! let completions = project.complete("all.yaml", Position { line: 1, character: 26 });
//! assert_eq!(completions.items[0].label, "knight");
//! ```

mod answers;
mod draft;
mod index;
mod meaning;
mod project;
mod source;
mod syntax;
mod text;

pub use answers::{
    Brush, CatalogEntry, Completion, Completions, Drawing, Edit, Hover, Problem, Spot, Subject, Thumbnail,
};
pub use draft::Draft;
pub use meaning::Sort;
pub use project::{Effort, Project};
pub use text::{Position, Range};
