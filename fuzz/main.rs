//! One libFuzzer program for every kind of input. `DELVERS_FUZZ_KIND` says which.
#![no_main]

#[path = "../tests/suite/feed.rs"]
mod feed;

use std::sync::LazyLock;

static FEED: LazyLock<feed::Feed> = LazyLock::new(|| {
    let kind = std::env::var("DELVERS_FUZZ_KIND").unwrap_or_default();
    feed::KINDS.iter().find(|(name, _)| *name == kind).expect("DELVERS_FUZZ_KIND names a kind of input").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    FEED(bytes);
});
