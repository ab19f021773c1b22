//! A bundle's copy of the program.

use super::icon::encode;
use delvers_content::Picture;
use delvers_host::Bundle;
use editpe::{Image, constants::IMAGE_SUBSYSTEM_WINDOWS_GUI};
use image::codecs::ico::IcoEncoder;
use std::error::Error;

/// The bytes of a `delvers` of this version, for any system.
pub struct Program(Vec<u8>);

impl Program {
    pub fn new(bytes: Vec<u8>) -> Option<Self> {
        memchr::memmem::find(&bytes, Bundle::SIGNATURE.as_bytes()).map(|_| Self(bytes))
    }

    fn is_for_windows(&self) -> bool {
        self.0.starts_with(b"MZ")
    }

    pub(super) fn file_name(&self, id: &str) -> String {
        format!("{id}{}", if self.is_for_windows() { ".exe" } else { "" })
    }

    /// A program for Windows gets the icon, and opens no console window. Other systems keep neither in the file.
    pub(super) fn dressed(self, icon: Option<&Picture>) -> Result<Vec<u8>, Box<dyn Error>> {
        if !self.is_for_windows() {
            return Ok(self.0);
        }
        let mut image = Image::parse(self.0)?;
        image.set_subsystem(IMAGE_SUBSYSTEM_WINDOWS_GUI);
        if let Some(icon) = icon {
            let (mut resources, mut ico) = (editpe::ResourceDirectory::default(), Vec::new());
            encode(icon, IcoEncoder::new(&mut ico))?;
            if let Some(own) = image.resource_directory() {
                resources.clone_from(own);
                resources.remove_main_icon()?;
            }
            resources.set_main_icon(ico)?;
            image.set_resource_directory(resources)?;
        }
        Ok(image.data().to_vec())
    }
}
