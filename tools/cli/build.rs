//! Takes a snapshot of the two other games and the example mods, for `places.rs` to embed.

fn main() -> std::io::Result<()> {
    [
        "save_christmas",
        "field_ops",
        "classic",
        "drowned_works",
        "gentle_descent",
        "spider_warren",
        "strays",
        "the_feud",
        "the_hive",
    ]
    .iter()
    .try_for_each(|id| delvers_snapshot::take(&format!("mods/{id}"), id, "engine"))
}
