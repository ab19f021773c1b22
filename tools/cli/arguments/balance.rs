//! The flags of the verbs that let bots play.

use super::Mods;
use clap::{
    Args,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
    value_parser,
};
use delvers_lab::{
    Effort, Style,
    sim::{Subjects, Values},
};
use std::path::PathBuf;

/// The most values that one sweep plays.
const MOST_SWEPT: u64 = 100;

#[derive(Args)]
pub struct Sim {
    /// The number of runs; for each side, value or thing, if there are several
    #[arg(long, value_name = "N", default_value = "100", value_parser = value_parser!(u64).range(1..))]
    pub runs: u64,
    #[command(flatten)]
    pub batch: Batch,
    #[command(flatten)]
    pub bot_options: BotOptions,
    /// Play the same seeds for each value of a field, or of `bot` or `effort`: 3..7, 10..50:10 or 1,2,4
    #[arg(long, value_name = "PATH=VALUES", value_parser = sweep, conflicts_with_all = ["against", "watch", "worth"])]
    pub sweep: Option<(String, Values)>,
    /// Measure what each of these does to the share of wins
    #[arg(long, value_name = "KIND", value_parser = subjects(), conflicts_with_all = ["against", "watch"])]
    pub worth: Option<Subjects>,
    /// Also write an HTML report with charts
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Run again on every save, until Ctrl-C. Without --against, each result is compared with the previous one
    #[arg(long)]
    pub watch: bool,
    /// Print the report as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
#[command(mut_arg("against", |flag| flag.hide(true).conflicts_with("range")))]
pub struct Tune {
    /// The field and the values to choose from, as in actors.base:goblin_warrior.stats.hp=2..12
    #[arg(value_name = "PATH=VALUES", value_parser = path_and_values)]
    pub range: (String, Values),
    /// The share of runs that should be won, in percent
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    pub win: f64,
    /// The most runs for one value
    #[arg(long, value_name = "N", default_value = "200", value_parser = value_parser!(u64).range(1..))]
    pub runs: u64,
    #[command(flatten)]
    pub batch: Batch,
    #[command(flatten)]
    pub bot_options: BotOptions,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub mods: Mods,
}

#[derive(Args)]
pub struct Batch {
    /// The seed of the first run; each later run adds 1
    #[arg(long, value_name = "N", default_value = "0")]
    pub seed: u64,
    /// The number of threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
}

/// The flags that determine a bot's run, apart from its seed and the mods.
#[derive(Args)]
pub struct BotOptions {
    /// Compare the same seeds without and with this mod, which may be an edited copy of an active one
    #[arg(long, value_name = "PATH")]
    pub against: Option<PathBuf>,
    /// Play only this level, with heroes typical of its depth
    #[arg(long, value_name = "ID")]
    pub level: Option<String>,
    #[arg(long, value_name = "NAME", default_value = "careful", value_parser = style())]
    pub bot: Style,
    /// How many rounds the tactician imagines for a move in a serious fight [default: 20]
    #[arg(long, value_name = "N")]
    pub effort: Option<Effort>,
    /// Make the bot favour this stat when it chooses gifts and gear
    #[arg(long, value_name = "STAT")]
    pub favour: Option<String>,
    /// Change a field without a mod, as in actors.base:goblin_warrior.stats.hp=5; repeatable
    #[arg(long, value_name = "PATH=VALUE", value_parser = path_and_value)]
    pub set: Vec<(String, String)>,
    /// Start the hero with this item; repeatable
    #[arg(long, value_name = "ITEM")]
    pub give: Vec<String>,
    /// Have the bot do without this item; repeatable
    #[arg(long, value_name = "ITEM")]
    pub ban: Vec<String>,
    /// Have the bot take this option whenever it is offered; repeatable
    #[arg(long, value_name = "PROMPT=OPTION", value_parser = choice)]
    pub choose: Vec<(String, String)>,
}

fn style() -> impl TypedValueParser<Value = Style> {
    let names = Style::ALL.map(|style| PossibleValue::new(style.name()).help(style.description()));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Style>())
}

fn subjects() -> impl TypedValueParser<Value = Subjects> {
    let names = Subjects::ALL.map(|it| PossibleValue::new(it.name()).help(format!("The change from {}", it.meaning())));
    PossibleValuesParser::new(names).try_map(|name| Subjects::ALL.into_iter().find(|it| it.name() == name).ok_or(name))
}

fn two_sides(text: &str, form: &str) -> Result<(String, String), String> {
    let sides = text.split_once('=').map(|(left, right)| (left.trim().to_owned(), right.trim().to_owned()));
    let is_whole =
        |(left, right): &(String, String)| !left.is_empty() && !right.is_empty() && !text.contains(['\n', '\r']);
    sides.filter(is_whole).ok_or_else(|| format!("write {form}"))
}

fn choice(text: &str) -> Result<(String, String), String> {
    two_sides(text, "PROMPT=OPTION, as in level_up=atk")
}

fn path_and_value(text: &str) -> Result<(String, String), String> {
    let (path, value) = two_sides(text, "PATH=VALUE, as in actors.base:goblin_warrior.stats.hp=5")?;
    match value.parse() {
        Ok(Values::Range { .. }) => Err(format!("--set takes one value; did you mean `--sweep {path}={value}`?")),
        _ => Ok((path, value)),
    }
}

fn path_and_values(text: &str) -> Result<(String, Values), String> {
    let (path, values) = two_sides(text, "PATH=VALUES, as in actors.base:goblin_warrior.stats.hp=3..7")?;
    Ok((path, values.parse()?))
}

fn sweep(text: &str) -> Result<(String, Values), String> {
    let (path, values) = path_and_values(text)?;
    Ok((path, values.at_most(MOST_SWEPT)?))
}

/// Returns a share from 0 to 1.
fn percent(text: &str) -> Result<f64, String> {
    match text.trim().trim_end_matches('%').parse::<f64>() {
        Ok(share) if share > 0.0 && share < 1.0 && !text.ends_with('%') => {
            Err(format!("write a percentage; did you mean `{:.0}`, or `{text}%`?", share * 100.0))
        }
        Ok(percent @ 0.0..=100.0) => Ok(percent / 100.0),
        _ => Err("write a percentage from 0 to 100, as in 75".into()),
    }
}
