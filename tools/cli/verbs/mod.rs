//! One module for each verb.

mod audio;
mod bundle;
mod check;
mod drive;
mod export;
mod lsp;
mod map;
mod new;
mod pack;
mod play;
mod replay;
mod schema;
mod sheet;
mod show;
mod sim;
mod test;
mod translate;
mod tune;

pub use {
    audio::audio, bundle::bundle, check::check, drive::drive, export::export, lsp::lsp, map::map, new::new, pack::pack,
    play::play, replay::replay, schema::schema, sheet::sheet, show::show, sim::sim, test::test, translate::translate,
    tune::tune,
};

const WATCHING: &str = "\nWatching for a save. Ctrl-C stops.\n";
