//! The command line.

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use delvers_content::{Language, defs::Kind, suggest};
use std::{ops::Range, path::PathBuf};

/// On how many seeds each level is tried.
pub const USUAL_SEEDS: u64 = 25;

/// Dungeon Delvers, and the tools to mod it. Without a verb, it plays.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub verb: Option<Verb>,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Subcommand)]
pub enum Verb {
    /// Play in a window or a terminal, reloading the mods as their files change
    Play(Play),
    /// Load and validate the game and the named mods
    Check(Check),
    /// Print a definition as resolved, and where each field came from
    Show(Show),
    /// Run scenario files, or folders of them; by default, those of the active mods
    Test(Test),
    /// Generate a level for each of a range of seeds
    Map(Map),
    /// Play without a window: a command a line in, a line of JSON out
    Drive(Drive),
    /// Let a bot play whole runs, and report how they went
    Sim(Sim),
    /// Watch a recorded run or one of the bot's, or check that it still plays the same
    Replay(Replay),
    /// Write a small working mod, named after the folder
    New(New),
    /// Write a built-in game out as a folder, to edit while it runs
    Export(Export),
    /// Check a mod and zip it
    Pack(Pack),
    /// Write JSON Schemas and Rhai definitions, for an editor to complete and validate with
    Schema(Schema),
    /// Draw a mod's sprites, with all their frames, on one page
    Sheet(Sheet),
    /// Render music or sounds to WAV files; without an id, list them
    Audio(Audio),
    /// Print the texts that a mod has not translated into a language yet, as a Fluent file
    Translate(Translate),
    /// Print the script that makes a shell complete these verbs and flags
    Completions(Completions),
}

#[derive(Args, Clone)]
pub struct Mods {
    /// A mod to use, as a folder or a zip; repeatable
    #[arg(long = "mod", value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// The mod that is the game [default: the one that a --mod is or depends on, or else base]
    #[arg(long, value_name = "ID")]
    pub game: Option<String>,
}

impl Mods {
    pub fn and<'a>(&self, more: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        Self { paths: self.paths.iter().cloned().chain(more.into_iter().cloned()).collect(), game: self.game.clone() }
    }
}

#[derive(Args)]
pub struct Play {
    /// Skip the menus and start a throw-away run on this level
    #[arg(long, value_name = "ID")]
    pub level: Option<String>,
    /// Skip the menus and start a throw-away run from this scenario's map and hero
    #[arg(long, value_name = "FILE", conflicts_with = "level")]
    pub scenario: Option<PathBuf>,
    /// The seed of the first run [default: the scenario's, or from the clock]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Add a console, an inspector and rewind
    #[arg(long)]
    pub dev: bool,
    /// Play in this terminal, which needs 80 columns and 24 rows
    #[arg(long)]
    pub terminal: bool,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Check {
    /// Mods to check, as with --mod
    #[arg(value_name = "MOD")]
    pub more_mods: Vec<PathBuf>,
    /// How many seeds each level is generated on
    #[arg(long, value_name = "N", default_value_t = USUAL_SEEDS, value_parser = value_parser!(u64).range(..=1_000_000))]
    pub seeds: u64,
    /// Check again on every save, until Ctrl-C
    #[arg(long)]
    pub watch: bool,
    /// Print the diagnostics as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Show {
    /// Such as `actors`, `items` or `levels`
    #[arg(value_parser = kind)]
    pub kind: Kind,
    pub id: String,
    /// Print the value and its origins as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Test {
    /// Scenario files, folders of them, or mods. The mod that a scenario is in is used as with --mod
    #[arg(value_name = "PATH")]
    pub scenarios: Vec<PathBuf>,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Map {
    pub level: String,
    /// From A up to but not including B
    #[arg(long, value_name = "A..B", value_parser = seeds, default_value = "0..1")]
    pub seeds: Range<u64>,
    /// Print a line of JSON for each seed
    #[arg(long)]
    pub json: bool,
    /// Write a picture for each seed into this folder
    #[arg(long, value_name = "DIR", conflicts_with = "json")]
    pub png: Option<PathBuf>,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Drive {
    /// Start on this level
    #[arg(long, value_name = "ID")]
    pub level: Option<String>,
    /// Start from this scenario's map and hero; its steps are not played
    #[arg(long, value_name = "FILE", conflicts_with = "level")]
    pub scenario: Option<PathBuf>,
    /// Resume this profile's run if it has one, and save as the game does
    #[arg(long, value_name = "NAME", value_parser = name, allow_hyphen_values = true)]
    pub profile: Option<String>,
    /// Write the run to this replay. With --profile, runs are recorded anyway, as in the game
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Take `dev LINE`, which types into the console, and the dev tools' keys
    #[arg(long)]
    pub dev: bool,
    /// Use and save the player's settings, in place of the defaults
    #[arg(long)]
    pub settings: bool,
    /// The language of the screens, unless the settings name one
    #[arg(long, value_name = "TAG", value_parser = language, default_value = "en")]
    pub language: Language,
    /// [default: the scenario's, or 0]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Sim {
    #[arg(long, value_name = "N", default_value = "100", value_parser = value_parser!(u64).range(1..))]
    pub runs: u64,
    /// The seed of the first run; each of the others has the next
    #[arg(long, value_name = "N", default_value = "0")]
    pub seed: u64,
    #[command(flatten)]
    pub botting: Botting,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// Also write a page with charts
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Run again on every save, until Ctrl-C. Without --against, each is compared with the one before
    #[arg(long)]
    pub watch: bool,
    /// Print the report as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub mods: Mods,
}

/// What a bot's run depends on, beside its seed and the mods.
#[derive(Args)]
pub struct Botting {
    /// Play the same seeds without and with this mod, or with this edited copy of one
    #[arg(long, value_name = "PATH")]
    pub against: Option<PathBuf>,
    /// Play this level alone, with heroes who are typical of its depth
    #[arg(long, value_name = "ID")]
    pub level: Option<String>,
    #[arg(long, value_name = "NAME", default_value = "careful")]
    pub bot: BotName,
    /// Build the hero on this stat, in gifts and in gear
    #[arg(long, value_name = "STAT")]
    pub favour: Option<String>,
}

#[derive(Args)]
pub struct Replay {
    /// [default: the run last played]
    #[arg(conflicts_with_all = ["seed", "Botting"])]
    pub file: Option<PathBuf>,
    /// Play it without a window, and say whether it goes as recorded
    #[arg(long)]
    pub check: bool,
    /// The same, as JSON
    #[arg(long)]
    pub json: bool,
    /// Watch it in this terminal
    #[arg(long)]
    pub terminal: bool,
    /// Start at this turn; or, if it is negative, so many turns before the end
    #[arg(long, value_name = "TURN", allow_negative_numbers = true, default_value = "0")]
    pub from: i64,
    /// In place of a file, the run that `sim` plays on this seed, given the same flags
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Write that run to a file, and open no window
    #[arg(long, value_name = "FILE", requires = "seed")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub botting: Botting,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct New {
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// Write a whole game of its own, which needs no other
    #[arg(long)]
    pub standalone: bool,
    /// Overwrite files that are there already
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Export {
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// Overwrite files that are there already
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Pack {
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// [default: ID-VERSION.zip, here]
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Overwrite the file if it is there already
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Schema {
    /// The mod whose own ids are to be bare [default: the first --mod, or this folder if it is a mod]
    #[arg(value_name = "MOD")]
    pub subject: Option<PathBuf>,
    /// [default: .schema, in that mod's folder or else here]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Completions {
    pub shell: clap_complete::Shell,
    // Never read. Every verb takes these, so that a script or an alias can always add them.
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Sheet {
    /// The mod's folder or zip [default: the --mods, or else the game]
    #[arg(value_name = "MOD")]
    pub subject: Option<PathBuf>,
    #[arg(long, value_name = "FILE", default_value = "sheet.png")]
    pub out: PathBuf,
    /// Only the sprites whose id holds this text; repeatable
    #[arg(long, value_name = "TEXT")]
    pub only: Vec<String>,
    /// How many times each pixel is enlarged
    #[arg(long, value_name = "N", default_value = "2", value_parser = value_parser!(u8).range(1..=8))]
    pub scale: u8,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Audio {
    /// Tracks or sounds
    #[arg(value_name = "ID")]
    pub ids: Vec<String>,
    /// Render every track and sound
    #[arg(long, conflicts_with = "ids")]
    pub all: bool,
    /// A folder, or for one id a .wav file [default: ID.wav, here]
    #[arg(long, value_name = "PATH")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Translate {
    /// Such as `pt-BR` or `de`
    #[arg(value_parser = language)]
    pub language: Language,
    /// The mod's folder or zip [default: the --mods, or else the game]
    #[arg(value_name = "MOD")]
    pub subject: Option<PathBuf>,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum BotName {
    /// Holds doorways, heals, equips, casts, throws, shops, eats, camps, refuels, flees and steps off marked cells
    Careful,
    /// Walks at the nearest enemy
    Reckless,
}

fn name(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() { Err("a name needs at least one character") } else { Ok(text.trim().into()) }
}

fn language(text: &str) -> Result<Language, &'static str> {
    Language::parse(text).ok_or("write a language's tag, such as `de` or `pt-BR`")
}

fn kind(text: &str) -> Result<Kind, String> {
    let singular = || Kind::ALL.iter().copied().find(|kind| kind.singular() == text);
    Kind::named(text).or_else(singular).ok_or_else(|| suggest(text, Kind::ALL.iter().map(|kind| kind.name())))
}

fn seeds(text: &str) -> Result<Range<u64>, String> {
    let range =
        text.split_once("..").and_then(|(first, end)| Some(first.trim().parse().ok()?..end.trim().parse().ok()?));
    range
        .filter(|range| !range.is_empty())
        .ok_or_else(|| "write two numbers, the second larger: `0..10` is the seeds 0 to 9".into())
}
