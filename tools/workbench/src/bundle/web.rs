//! A bundle as one HTML file: the page that `tools/web/build` makes, with the mods inside it.

use super::icon::png_of;
use crate::pack::write_zip;
use base64::{Engine, prelude::BASE64_STANDARD};
use delvers_content::Picture;
use delvers_host::Bundle;
use std::{collections::BTreeMap, error::Error, io::Cursor};

/// A page of this version that has yet to be given its mods.
pub struct WebTemplate(String);

impl WebTemplate {
    pub fn new(text: String) -> Option<Self> {
        (text.contains(Bundle::SIGNATURE) && text.contains("{{games}}")).then_some(Self(text))
    }

    /// Whether `page` is an earlier bundle of the mod `id`.
    pub fn is_bundle_of(id: &str, page: &[u8]) -> bool {
        memchr::memmem::find(page, format!("data-store=\"delvers-{id}\"").as_bytes()).is_some()
    }

    /// Nothing that a mod wrote goes into the page as text, but for its id, which has no characters that HTML reads.
    pub fn fill(
        &self,
        bundle: &Bundle,
        mut files: BTreeMap<String, Vec<u8>>,
        icon: Option<&Picture>,
    ) -> Result<String, Box<dyn Error>> {
        files.insert(Bundle::FILE.into(), serde_json::to_vec(bundle)?);
        let mut zip = Cursor::new(Vec::new());
        write_zip(files.iter().map(|(path, bytes)| (path, Ok(&bytes[..]))), &mut zip)?;
        let icon = icon.map(|picture| png_of(&picture.as_icon())).transpose()?.unwrap_or_default();
        let as_url = |kind: &str, bytes: &[u8]| format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes));
        Ok((self.0.replace("{{title}}", &bundle.id).replace("{{store}}", &format!("delvers-{}", bundle.id)))
            .replace("{{icon}}", &as_url("image/png", &icon))
            .replace("{{games}}", &as_url("application/zip", zip.get_ref())))
    }
}
