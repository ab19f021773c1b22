//! Common file formats that the engine does not support, each with advice on what to export instead.

use crate::diagnostic::Wrong;

const TO_PNG: &str = "export it as a PNG, and name that";
const TO_OGG: &str = "export it as Ogg Vorbis or WAV, and name that";

/// Each row has the extensions, a description of the format, and the help.
const UNSUPPORTED: [(&[&str], &str, &str); 10] = [
    (&["tmj"], "Tiled's JSON format for maps", "in Tiled, use File > Save As and pick the .tmx format"),
    (
        &["tsj"],
        "Tiled's JSON format for tile sets",
        "in Tiled, save the tile set as a .tsx file, and use that in the map",
    ),
    (&["tj"], "Tiled's JSON format for templates", "in Tiled, save the template as a .tx file, or detach the object"),
    (&["json"], "JSON", "export a map from Tiled as .tmx, a tile set as .tsx, and a picture as a PNG"),
    (&["ldtk"], "LDtk's format", "have LDtk export the level for Tiled, and name the .tmx file"),
    (
        &["aseprite", "ase"],
        "Aseprite's format",
        "in Aseprite, use File > Export Sprite Sheet to make a PNG, and name that",
    ),
    (&["psd", "xcf", "kra", "ora", "pxo", "pdn"], "an image editor's own format", TO_PNG),
    (
        &["jpg", "jpeg", "gif", "bmp", "webp", "tga", "tif", "tiff", "svg", "avif"],
        "an image format other than PNG",
        TO_PNG,
    ),
    (
        &["mp3", "flac", "m4a", "aac", "opus", "aif", "aiff", "wma"],
        "a sound format other than Ogg Vorbis and WAV",
        TO_OGG,
    ),
    (&["mid", "midi", "xm", "s3m"], "a sequencer's format", TO_OGG),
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
