//! Opens the font files that definitions name.

use super::{Assets, Linker};
use crate::{FontFile, defs::Definitions};
use std::sync::Arc;

impl Linker<'_> {
    /// Returns the fonts in load order.
    pub(crate) fn link_fonts(&mut self, all: &Definitions, files: &Assets) -> Vec<Arc<FontFile>> {
        let mut fonts = Vec::new();
        for (id, def, bytes) in all.fonts.iter().filter_map(|(id, def)| Some((id, def, files.get(&def.file.0)?))) {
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
