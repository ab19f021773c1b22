//! `delvers`: the game, and the tools to mod it. This crate only reads arguments and wires the others together.

mod arguments;
mod output;
mod places;
mod verbs;

use arguments::{Arguments, Verb};
use clap::Parser;
use output::Failure;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.verb.unwrap_or(Verb::Play(arguments.play)) {
        Verb::Play(play) => verbs::play(&play),
        Verb::Check(check) => verbs::check(&check),
        Verb::Show(show) => verbs::show(&show),
        Verb::Test(test) => verbs::test(&test),
        Verb::Map(map) => verbs::map(&map),
        Verb::Sim(sim) => verbs::sim(&sim),
        Verb::Sheet(sheet) => verbs::sheet(&sheet),
        Verb::Audio(audio) => verbs::audio(&audio),
        Verb::Translate(translate) => verbs::translate(&translate),
        Verb::Drive(drive) => verbs::drive(&drive),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
