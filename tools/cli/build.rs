//! Takes a snapshot of the two other games, for `places.rs` to embed.

fn main() -> std::io::Result<()> {
    ["save_christmas", "field_ops"]
        .iter()
        .try_for_each(|id| delvers_snapshot::take(&format!("mods/{id}"), id, "engine"))
}
