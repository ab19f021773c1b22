//! Opens the font files that definitions name.

use super::{Assets, Linker};
use crate::{FontFile, defs::Definitions};
use std::sync::Arc;

impl Linker<'_> {
    /// Returns the fonts in the order of their mods, and within a mod as they are written.
    pub(crate) fn link_fonts(&mut self, all: &Definitions, files: &Assets) -> Vec<Arc<FontFile>> {
        let mut fonts = Vec::new();
        let mut written: Vec<_> = all.fonts.iter().collect();
        // Definitions are in the order of their mods, and then of their ids.
        for own in written.chunk_by_mut(|one, next| one.0.id().owner() == next.0.id().owner()) {
            own.sort_by_key(|(id, _)| {
                let place = self.place(*id, &[]);
                (&place.file.shown, place.line, place.column)
            });
        }
        for (id, def, bytes) in written.into_iter().filter_map(|(id, def)| Some((id, def, files.get(&def.file.0)?))) {
            match FontFile::read(bytes.clone(), def.size.get()) {
                Ok(font) => fonts.push(Arc::new(font)),
                Err(cause) => {
                    let message = format!("`{}` {cause}", def.file.0.bare());
                    self.error(self.place(id, &["file"]), message, "use a TrueType or OpenType font");
                }
            }
        }
        fonts
    }
}
