//! The command line.

mod balance;

pub use balance::{Batch, BotOptions, Sim, Tune};

use clap::{Args, Parser, Subcommand, value_parser};
use delvers_content::{Id, Language, Location, defs::Kind, suggest};
use delvers_workbench::DEFAULT_SEEDS;
use std::{ops::Range, path::PathBuf};

/// Dungeon Delvers, and the tools to mod it. Without a verb, it starts the game.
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
    /// Print a resolved definition, and where each field came from
    Show(Show),
    /// Run scenario files, or folders of them; by default, the scenarios of the active mods
    Test(Test),
    /// Generate a level for each of a range of seeds
    Map(Map),
    /// Play without a window: read one command per line, and answer each with a line of JSON
    Drive(Drive),
    /// Let a bot play whole runs, and report how they went
    Sim(Sim),
    /// Find the value of a field at which a bot wins a given share of runs
    Tune(Tune),
    /// Watch a recorded run or a bot's run, or check that it still plays the same
    Replay(Replay),
    /// Create a small working mod, named after its folder
    New(New),
    /// Copy a built-in game into a folder, where it can be edited while it runs
    Export(Export),
    /// Check a mod and zip it
    Pack(Pack),
    /// Make a folder with a program that plays a mod or a game on its own
    Bundle(Bundle),
    /// Write JSON Schemas and Rhai definitions, for completion and validation in an editor
    Schema(Schema),
    /// Serve an editor by the Language Server Protocol, over standard input and output
    Lsp(Lsp),
    /// Draw a mod's sprites, with all their frames, on one page
    Sheet(Sheet),
    /// Render music or sounds to WAV files; without an id, list them
    Audio(Audio),
    /// Print the texts that a mod has not translated into a language yet, as a Fluent file
    Translate(Translate),
    /// Print a shell completion script
    Completions(Completions),
}

#[derive(Args, Clone)]
pub struct Mods {
    /// A mod to use, as a folder or a zip; repeatable
    #[arg(long = "mod", value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// The game to use [default: the game that a --mod is or depends on, or else base]
    #[arg(long, value_name = "ID")]
    pub game: Option<String>,
    /// Set one of a mod's options; repeatable
    #[arg(long = "option", value_name = "MOD:NAME=VALUE", value_parser = option_setting)]
    pub options: Vec<(Id, String)>,
    /// The mod that `--set` and its kin are turned into.
    #[arg(skip)]
    pub patches: Option<Location>,
}

fn option_setting(text: &str) -> Result<(Id, String), String> {
    let parts = text.split_once('=').filter(|(name, _)| name.contains(':'));
    let (name, value) = parts.ok_or("write MOD:NAME=VALUE, as in my_mod:hard=true")?;
    Ok((name.trim().into(), value.into()))
}

impl Mods {
    /// Returns a copy with more mod paths appended.
    pub fn and<'a>(&self, more: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        Self { paths: self.paths.iter().cloned().chain(more.into_iter().cloned()).collect(), ..self.clone() }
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
    /// The number of seeds to generate each level on
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEEDS)]
    #[arg(value_parser = value_parser!(u64).range(..=1_000_000))]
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
    /// The kind of definition, such as `actors`, `items` or `levels`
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
    /// Scenario files, folders of them, or mods. The mod that contains a scenario is loaded as with --mod
    #[arg(value_name = "PATH")]
    pub scenarios: Vec<PathBuf>,
    /// Also write each scenario as a replay, numbered in the order that they are listed
    #[arg(long, value_name = "DIR")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Map {
    pub level: String,
    /// The seeds to generate, from A up to but not including B
    #[arg(long, value_name = "A..B", value_parser = seeds, default_value = "0..1")]
    pub seeds: Range<u64>,
    /// Give the level this variant. Repeatable
    #[arg(long, value_name = "ID")]
    pub variant: Vec<String>,
    /// Print a line of JSON for each seed
    #[arg(long)]
    pub json: bool,
    /// Also draw the level as each of its steps leaves it
    #[arg(long, conflicts_with_all = ["json", "png"])]
    pub steps: bool,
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
    /// Accept `dev LINE`, which runs a line in the console, and the dev tools' keys
    #[arg(long)]
    pub dev: bool,
    /// Use and save the player's settings, in place of the defaults
    #[arg(long)]
    pub settings: bool,
    /// The language of the screens, unless the settings name one
    #[arg(long, value_name = "TAG", value_parser = language, default_value = "en")]
    pub language: Language,
    /// Play this date's run, and take the date for today
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["level", "scenario", "seed"])]
    pub date: Option<delvers_world::Date>,
    /// The seed of the run [default: the scenario's, or 0]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Replay {
    /// The replay file [default: the run last played]
    #[arg(conflicts_with_all = ["seed", "BotOptions"])]
    pub file: Option<PathBuf>,
    /// Play the run without a window, and report whether it matches the recording
    #[arg(long)]
    pub check: bool,
    /// Like --check, but print the result as JSON
    #[arg(long)]
    pub json: bool,
    /// Watch the run in this terminal
    #[arg(long)]
    pub terminal: bool,
    /// Start at this turn; a negative number counts back from the end
    #[arg(long, value_name = "TURN", allow_negative_numbers = true, default_value = "0")]
    pub from: i64,
    /// Instead of a file, use the run that `sim` plays on this seed with the same flags
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Write the run of --seed to a file, and open no window
    #[arg(long, value_name = "FILE", requires = "seed")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub bot_options: BotOptions,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct New {
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// Create a complete game that depends on no other mod
    #[arg(long)]
    pub standalone: bool,
    /// With --standalone, start from a game with diagonal steps and 32-pixel tiles
    #[arg(long, requires = "standalone")]
    pub eight_way: bool,
    /// Overwrite existing files
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Export {
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// Overwrite existing files
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Pack {
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// The zip to write [default: ID-VERSION.zip, in the current folder]
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Overwrite an existing file
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Bundle {
    /// The mod's folder or zip
    #[arg(value_name = "DIR")]
    pub subject: PathBuf,
    /// The folder to make, or with --web the file. It must be new, empty, or a bundle of the same mod
    #[arg(long, value_name = "PATH")]
    pub out: PathBuf,
    /// Make one HTML file that plays in a browser, with no server
    #[arg(long)]
    pub web: bool,
    /// The delvers to copy, such as the delvers.exe for Windows, or with --web a bundle.template [default: this one's]
    #[arg(long, value_name = "FILE")]
    pub program: Option<PathBuf>,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Lsp {
    /// Accepted because some editors pass it; there is no other way to connect
    #[arg(long)]
    pub stdio: bool,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Schema {
    /// The mod whose ids need no prefix [default: the first --mod, or this folder if it is a mod]
    #[arg(value_name = "MOD")]
    pub subject: Option<PathBuf>,
    /// The folder to write to [default: .schema, in the mod's folder or else the current one]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Completions {
    pub shell: clap_complete::Shell,
    // Unused. Every verb accepts these flags, so that a script or an alias can always add them.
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
    /// Draw only the sprites whose id contains this text; repeatable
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
    /// The ids of the tracks or sounds to render
    #[arg(value_name = "ID")]
    pub ids: Vec<String>,
    /// Render every track and sound
    #[arg(long, conflicts_with = "ids")]
    pub all: bool,
    /// A folder, or a .wav file for a single id [default: ID.wav, in the current folder]
    #[arg(long, value_name = "PATH")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Translate {
    /// A language tag, such as `pt-BR` or `de`
    #[arg(value_parser = language)]
    pub language: Language,
    /// The mod's folder or zip [default: the --mods, or else the game]
    #[arg(value_name = "MOD")]
    pub subject: Option<PathBuf>,
    #[command(flatten)]
    pub mods: Mods,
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
