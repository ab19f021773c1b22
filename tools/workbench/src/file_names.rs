//! Names for the files that the tools write.

use delvers_content::ModId;
use unicode_normalization::UnicodeNormalization;

/// Windows takes some names for devices, whatever their extension. Those get an underscore, on every system.
pub fn portable_file_name(name: &str) -> String {
    let (stem, extensions) = name.split_at(name.find('.').unwrap_or(name.len()));
    let lower = stem.to_ascii_lowercase();
    let port = lower.strip_prefix("com").or(lower.strip_prefix("lpt"));
    let is_port = port.is_some_and(|number| number.chars().count() == 1 && "0123456789¹²³".contains(number));
    let is_device = is_port || ["aux", "con", "nul", "prn"].contains(&&*lower);
    if is_device { format!("{stem}_{extensions}") } else { name.into() }
}

/// `My Spiders!` becomes `my_spiders`. Nothing for a name without a letter or a digit.
pub fn id_for(folder_name: &str) -> Option<ModId> {
    let lower: String = folder_name.to_lowercase().nfc().collect();
    let words: Vec<&str> =
        lower.split(|it: char| !it.is_alphanumeric() && it != '-' && it != '_').filter(|it| !it.is_empty()).collect();
    Some(words.join("_")).filter(|id| id.contains(char::is_alphanumeric)).map(|id| id.as_str().into())
}
