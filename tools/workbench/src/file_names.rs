//! Names for the files that the tools write.

/// Windows takes some names for devices, whatever their extension. Those get an underscore, on every system.
pub fn portable_file_name(name: &str) -> String {
    let (stem, extensions) = name.split_at(name.find('.').unwrap_or(name.len()));
    let lower = stem.to_ascii_lowercase();
    let port = lower.strip_prefix("com").or(lower.strip_prefix("lpt"));
    let is_port = port.is_some_and(|number| number.chars().count() == 1 && "0123456789¹²³".contains(number));
    let is_device = is_port || ["aux", "con", "nul", "prn"].contains(&&*lower);
    if is_device { format!("{stem}_{extensions}") } else { name.into() }
}
