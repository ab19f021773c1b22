//! Painting: a [`Scene`] of plain values in, pixels or terminal cells out.
//!
//! The view builds the scene. [`layout`] gives each of its elements a box, and one of two painters draws them:
//! [`paint_pixels`] on a [`Canvas`], or [`paint_cells`] on [`Cells`]. The painters look sprites up in the content. They
//! know nothing of the run, or of what the player is doing.
//!
//! ```
//! use delvers_grid::Size;
//! use delvers_paint::{Cells, paint_cells, scene::Scene};
//!
//! let mut scene = Scene::default();
//! scene.overlays.status = Some("Paused".into());
//! let mut cells = Cells::of_size(Size { w: 80, h: 24 });
//! paint_cells(&scene, None, &mut cells);
//! assert!(cells.to_string().starts_with(" Paused"));
//! ```

mod cells;
mod color;
mod indexed;
pub mod layout;
mod medium;
mod phone;
mod pixels;
mod report;
pub mod scene;

pub use cells::{Cell, Cells, SMALLEST_TERMINAL, paint_cells, paint_message};
pub use color::DANGER;
pub use indexed::IndexedFrame;
pub use medium::Medium;
pub use phone::Phone;
pub use pixels::{Canvas, Viewport, has_glyph, paint_pixels, paint_sheet, paint_whole_level};
pub use report::PaintReport;
#[cfg(doc)]
use scene::Scene;
