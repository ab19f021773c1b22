//! Names for the files that the tools write.

use delvers_content::ModId;
use unicode_normalization::UnicodeNormalization;

/// Appends `_` to a stem that Windows reserves for a device, whatever the extension. It does so on every system.
pub fn portable_file_name(name: &str) -> String {
    let (stem, extensions) = name.split_at(name.find('.').unwrap_or(name.len()));
    let lower = stem.to_ascii_lowercase();
    let port = lower.strip_prefix("com").or(lower.strip_prefix("lpt"));
    let is_port = port.is_some_and(|number| number.chars().count() == 1 && "0123456789¹²³".contains(number));
    let is_device = is_port || ["aux", "con", "nul", "prn"].contains(&&*lower);
    if is_device { format!("{stem}_{extensions}") } else { name.into() }
}

/// Derives an id from a name: `My Spiders!` becomes `my_spiders`. Returns `None` if it has no letter or digit.
pub fn id_from_name(folder_name: &str) -> Option<ModId> {
    let lower: String = folder_name.to_lowercase().nfc().collect();
    let words: Vec<&str> =
        lower.split(|it: char| !it.is_alphanumeric() && it != '-' && it != '_').filter(|it| !it.is_empty()).collect();
    Some(words.join("_")).filter(|id| id.contains(char::is_alphanumeric)).map(|id| id.as_str().into())
}
