//! The game's user interface, independent of any window or terminal: screens, input, wording and settings.
//!
//! A front end feeds [`Input`] to an [`App`], which turns it into commands. To show the game, the app composes a scene
//! from the screen definitions, the world and the state of the interface, and hands that to `delvers_paint`.
//!
//! ```
//! use delvers_content::{Loader, Location, Search, defs::Key};
//! use delvers_paint::Canvas;
//! use delvers_view::{App, Input, Update};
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
mod buttons;
mod compose;
mod landmarks;
mod motion;
mod settings;
mod ui;
mod words;

pub use app::{
    App, Choice, FileProblem, Input, Narration, ProfileStore, Reload, ReplayStore, Report, Request, TouchScreen,
    Update, us_layout_key,
};
pub use buttons::Button;
pub use settings::Settings;
pub use words::{English, Untranslated, check_translations, check_words, untranslated, with_help_text};
