//! The extensions of the file formats that the engine reads, and advice on what to export in place of other common ones.

use crate::diagnostic::Wrong;

pub(crate) const IMAGES: [&str; 6] = ["png", "piskel", "aseprite", "ase", "jpg", "jpeg"];
pub(crate) const RECORDINGS: [&str; 4] = ["ogg", "wav", "mp3", "flac"];
pub(crate) const FONTS: [&str; 3] = ["ttf", "otf", "ttc"];
pub(crate) const MAPS: [&str; 3] = ["tmx", "tmj", "json"];

/// Returns the path's extension, if it is one of these.
pub(crate) fn among(extensions: &[&'static str], path: &str) -> Option<&'static str> {
    let (_, given) = path.trim().rsplit_once('.')?;
    extensions.iter().copied().find(|it| given.eq_ignore_ascii_case(it))
}

pub(crate) fn is_json(path: &str) -> bool {
    among(&["tmj", "tsj", "tj", "json"], path).is_some()
}

const TO_PNG: &str = "export it as a PNG, and name that";
const TO_OGG: &str = "export it as Ogg Vorbis, WAV, MP3 or FLAC, and name that";

/// Each row has the extensions, a description of the format, and the help.
const UNSUPPORTED: [(&[&str], &str, &str); 6] = [
    (&["ldtk"], "LDtk's format", "have LDtk export the level for Tiled, and name the .tmx file"),
    (&["psd", "xcf", "kra", "ora", "pxo", "pdn"], "an image editor's own format", TO_PNG),
    (&["gif", "bmp", "webp", "tga", "tif", "tiff", "svg", "avif"], "an image format other than PNG and JPEG", TO_PNG),
    (&["m4a", "aac", "opus", "aif", "aiff", "wma"], "a sound format other than Ogg Vorbis, WAV, MP3 and FLAC", TO_OGG),
    (&["mid", "midi", "xm", "s3m"], "a sequencer's format", TO_OGG),
    (
        &["woff", "woff2", "bdf", "pcf", "fnt", "fon"],
        "a web or bitmap font's format",
        "name the font's .ttf or .otf file",
    ),
];

/// Returns an error if the path has the extension of a known but unsupported format.
pub(crate) fn check_supported(path: &str) -> Result<(), Wrong> {
    let extension = path.trim().rsplit_once('.').map_or(String::new(), |(_, it)| it.to_lowercase());
    match UNSUPPORTED.iter().find(|(extensions, ..)| extensions.contains(&&*extension)) {
        Some((_, what, help)) => {
            Err(Wrong { message: format!("`{}` is in {what}, which is not read", path.trim()), help: (*help).into() })
        }
        None => Ok(()),
    }
}
