//! The browser's front end, apart from the page in `page/`. `tools/web/build` compiles this crate to WebAssembly.
//!
//! A worker sends the [`Engine`] requests, and gets replies. Each is JSON and some bytes. The engine keeps the player's
//! files in memory and reports each change, and the page stores them.
//!
//! ```
//! let mut engine = delvers_web::Engine::default();
//! assert!(engine.answer(br#"{ "type": "file", "path": "settings.yaml" }"#, b"music: 0").is_ok());
//! assert!(engine.answer(br#"{ "type": "report" }"#, b"").is_err(), "no game has been started");
//! ```

mod engine;
#[allow(unsafe_code)]
mod exports;
mod library;
mod memory;
mod protocol;
mod session;

pub use engine::Engine;
pub use exports::{Places, serve};
pub use protocol::Reply;
