//! `delvers`: the game, and the tools to mod it. This crate only reads arguments and wires the others together.

mod arguments;
mod bot_options;
mod calendar;
mod desktop;
mod front_end;
mod loading;
mod output;
mod patching;
mod places;
mod progress;
mod session;
mod signals;
mod verbs;
mod writing;

use arguments::{Arguments, Verb};
use clap::{CommandFactory, Parser};
use output::Failure;
use std::process::ExitCode;

use delvers_allocator as _;

fn main() -> ExitCode {
    desktop::attach_console();
    run(Arguments::parse()).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(arguments: Arguments) -> Result<(), Failure> {
    places::check_bundle().map_err(Failure::Error)?;
    match arguments.verb.unwrap_or(Verb::Play(arguments.play)) {
        Verb::Play(play) => verbs::play(&play),
        Verb::Check(check) => verbs::check(&check),
        Verb::Show(show) => verbs::show(&show),
        Verb::Test(test) => verbs::test(&test),
        Verb::Map(map) => verbs::map(&map),
        Verb::Sim(sim) => verbs::sim(&sim),
        Verb::Tune(tune) => verbs::tune(&tune),
        Verb::Sheet(sheet) => verbs::sheet(&sheet),
        Verb::Audio(audio) => verbs::audio(&audio),
        Verb::Translate(translate) => verbs::translate(&translate),
        Verb::Drive(drive) => verbs::drive(&drive),
        Verb::Replay(replay) => verbs::replay(&replay),
        Verb::New(new) => verbs::new(&new),
        Verb::Export(export) => verbs::export(&export),
        Verb::Pack(pack) => verbs::pack(&pack),
        Verb::Bundle(bundle) => verbs::bundle(&bundle),
        Verb::Schema(schema) => verbs::schema(&schema),
        Verb::Lsp(lsp) => verbs::lsp(&lsp),
        Verb::Completions(completions) => {
            let mut script = Vec::new();
            clap_complete::generate(completions.shell, &mut Arguments::command(), "delvers", &mut script);
            output::print_line(String::from_utf8_lossy(&script))
        }
    }
}
