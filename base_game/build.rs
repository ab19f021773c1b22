//! Takes a snapshot of the mod's files for `lib.rs` to embed.

fn main() -> std::io::Result<()> {
    delvers_snapshot::take(".", "base", "../engine")
}
