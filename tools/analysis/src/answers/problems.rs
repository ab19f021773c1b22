//! The loader's diagnostics, placed in the editor's text.

use crate::{source::Mod, text::Range};
use delvers_content::{Diagnostic, Role, Severity};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Problem {
    pub path: String,
    pub range: Range,
    pub severity: Severity,
    pub message: String,
    /// The remedy.
    pub help: Option<String>,
}

impl Problem {
    /// An error elsewhere keeps the mod from loading too, so it is shown at the manifest. A warning elsewhere is not.
    pub(crate) fn of(fault: &Diagnostic, own: &Mod) -> Option<Self> {
        let path = fault.file().and_then(|file| file.strip_prefix(&own.root)?.strip_prefix('/'));
        let (severity, help) = (fault.severity(), fault.help().map(String::from));
        let Some(path) = path else {
            let manifest = own.sources.values().find(|it| it.role == Role::Manifest).map_or("mod.yaml", |it| &it.path);
            let (path, range, message) = (manifest.into(), Range::default(), fault.to_string());
            return fault.is_error().then_some(Self { path, range, severity, message, help });
        };
        let placed = own.sources.get(path).zip(fault.place());
        let range = placed.map(|(source, place)| source.text.range(&source.text.span_of(place))).unwrap_or_default();
        Some(Self { path: path.into(), range, severity, message: fault.message().into(), help })
    }
}
