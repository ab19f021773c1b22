//! The workshop, apart from the page in `page/`. It is a second WebAssembly module, so that players need not download it.
//!
//! A [`Workshop`] answers all that the browser's engine does, and requests about a draft. The page runs three: one plays
//! the draft, one answers the editor, and one does slow work, such as a study.
//!
//! ```
//! let mut workshop = delvers_workshop::Workshop::default();
//! workshop.answer(br#"{ "type": "order", "order": { "to": "write", "path": "mod.yaml" } }"#, b"id: bog").unwrap();
//! let zip = workshop.answer(br#"{ "type": "ask", "ask": { "for": "zip" } }"#, b"").unwrap().bytes;
//! assert_eq!(delvers_workshop::unzip(&zip).unwrap(), [("mod.yaml".into(), b"id: bog".into())]);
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
