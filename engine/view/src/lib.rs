//! The game as the player meets it: screens, input and pictures, with no window.
//!
//! A front end feeds [`Input`] to an [`App`] and asks it to paint a [`Canvas`] or [`Cells`]. On the way, the game's
//! screen definitions and the world are composed into a tree of plain elements (`scene`), which is laid out (`layout`)
//! and painted, in pixels (`paint`) or in characters (`cells`).
//!
//! ```
//! use delvers_content::{Loader, Location, Search, defs::Key};
//! use delvers_view::{App, Canvas, Input, Update};
//! use delvers_world::Compiler;
//!
//! let manifest = "id: tiny\ngame: { hero: knight, first_level: hall, pools: { life: { vital: true } } }";
//! let definitions = "actors: { knight: { stats: { life: 3 } } }\nlevels: { hall: { map: '#@.#' } }";
//! let tiny = Location::in_memory("tiny", [("mod.yaml", manifest), ("all.yaml", definitions)]);
//! let mut loaded = Loader::default().load(&Search::for_game("tiny", vec![tiny]));
//! let rules = Compiler::default().compile(&mut loaded);
//!
//! let mut app = App::new(7);
//! app.apply(Update { rules, diagnostics: loaded.diagnostics, mods: loaded.mods });
//! app.handle(Input::Key("right".parse::<Key>().unwrap()));
//! assert_eq!(app.world().unwrap().turn(), 1);
//! app.paint(&mut Canvas::default());
//! ```

mod app;
mod cells;
mod color;
mod layout;
mod motion;
mod paint;
mod scene;
mod settings;
mod words;

pub use app::{App, Input, Mishap, Reel, Reload, Report, Request, Shelf, Update};
pub use cells::{Cell, Cells, SMALLEST_TERMINAL};
pub use paint::{CANVAS, Canvas, Viewport, paint_sheet};
pub use settings::Settings;
pub use words::{English, Untranslated, check_translations, check_words, followed_by_help, untranslated};
