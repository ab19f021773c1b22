//! The workshop, apart from the page in `page/`. It is a second WebAssembly module, so that players need not download it.
//!
//! A [`Workshop`] answers all that the browser's engine does, and requests about a draft. The page runs three: one plays
//! the draft, one answers the editor, and one does slow work, such as a study.
//!
//! ```
//! let mut workshop = delvers_workshop::Workshop::default();
//! let request = br#"{ "type": "ask", "ask": { "for": "template", "template": "mod", "name": "My Bog" } }"#;
//! let reply = workshop.answer(request, b"").unwrap();
//! assert!(String::from_utf8_lossy(&reply.bytes).contains("id: my_bog"));
//! ```

#[allow(unsafe_code)]
mod exports;
mod parcel;
mod protocol;
mod shipping;
mod trials;
mod workshop;

pub use parcel::unzip;
pub use workshop::Workshop;
