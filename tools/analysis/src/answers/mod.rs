//! The answers, one module for each kind of question.

pub(crate) mod catalog;
pub(crate) mod completion;
pub(crate) mod drawings;
pub(crate) mod entries;
pub(crate) mod hover;
pub(crate) mod navigation;
pub(crate) mod problems;
mod spot;

pub use catalog::{CatalogEntry, Thumbnail};
pub use completion::{Completion, Completions};
pub use drawings::{Brush, Drawing};
pub use hover::Hover;
pub use problems::Problem;
pub use spot::{Edit, Spot, Subject};
