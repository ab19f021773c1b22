//! The console's own commands. Any other line is Rhai.

use super::super::{App, explore::Explorer};
use crate::{ui::Activity, words::with_help_text};
use delvers_content::{Id, defs::Kind, nearest};
use delvers_world::{Command, Console, World};

/// Each command's usage, the kind of id that it takes, and its help text.
const COMMANDS: [(&str, Option<Kind>, &str); 10] = [
    ("spawn ID [COUNT]", Some(Kind::Actors), "puts actors where you point, or beside the hero"),
    ("give ID [COUNT]", Some(Kind::Items), "gives the hero items"),
    ("go ID", Some(Kind::Levels), "goes to a level"),
    ("reveal", None, "shows the whole level and everyone on it, or hides them again"),
    ("regenerate [SEED]", None, "makes this level anew, by default as the run's seed gives it"),
    ("rewind [ROUNDS]", None, "takes back the last rounds"),
    ("again [ROUNDS]", None, "rewinds, and gives the same commands under the rules as they are now"),
    ("inspect", None, "prints what the inspector shows"),
    ("scenario [NAME]", None, "writes the present situation out as a scenario"),
    ("help [FUNCTION]", None, "lists these, or explains one of the engine's functions"),
];
const MOST_SPAWNED: u64 = 100;

type CommandResult = Result<Vec<String>, String>;

fn verb_of(usage: &str) -> &str {
    usage.split(' ').next().unwrap_or(usage)
}

impl App {
    pub(super) fn run_console_line(&mut self, text: &str) -> CommandResult {
        let words: Vec<&str> = text.split_whitespace().collect();
        let is_code = text.contains(['(', '=', ';']);
        let command = COMMANDS.iter().find(|(usage, ..)| !is_code && words.first() == Some(&verb_of(usage)));
        let Some(&(usage, kind, _)) = command else {
            let verbs = COMMANDS.map(|(usage, ..)| verb_of(usage));
            let meant = words.first().filter(|_| !is_code).and_then(|word| nearest(word, verbs));
            let suggest_command = |fault| {
                meant.map_or(fault, |verb| format!("there is no command `{}`; did you mean `{verb}`?", words[0]))
            };
            return self.evaluate(text).map_err(suggest_command);
        };
        let usage_error = || format!("that is written `{usage}`");
        let (id, rest) = match (kind, &words[1..]) {
            (Some(kind), [id, rest @ ..]) => (Some(self.running_world()?.content().resolve_cli_id(kind, id)?), rest),
            (Some(_), []) => return Err(usage_error()),
            (None, rest) => (None, rest),
        };
        let number = |usual: u64| match rest {
            [] => Ok(usual),
            [only] => only.parse().map_err(|_| usage_error()),
            _ => Err(usage_error()),
        };
        match (verb_of(usage), id) {
            ("spawn", Some(id)) => self.spawn(&id, number(1)?),
            ("give", Some(id)) => {
                let count = number(1)?.min(delvers_content::limits::NUMBER as u64);
                self.evaluate(&format!("hero().give(\"{id}\", {count});")).map(|_| vec![format!("gave {id} x{count}")])
            }
            ("go", Some(id)) => self.evaluate(&format!("travel(\"{id}\");")).map(|_| vec![format!("went to {id}")]),
            ("reveal", _) => self.reveal(),
            ("regenerate", _) => {
                let seed = number(self.running_world()?.seed())?;
                self.running_world()?.regenerate_level(seed);
                self.process_cheat();
                Ok(vec![format!("generated again, from seed {seed}")])
            }
            ("rewind", _) => self.rewind(number(1)?).map(|(turn, _)| vec![format!("back at turn {turn}")]),
            ("again", _) => self.try_again(number(1)?),
            ("inspect", _) => Ok(self
                .inspection()
                .iter()
                .map(|row| format!("{}  {}", row.text, row.origin).trim_end().into())
                .collect()),
            ("scenario", _) => {
                self.running_world()?;
                self.ask_for_scenario(&rest.join(" "));
                Ok(Vec::new())
            }
            _ => help(rest.first().copied()),
        }
    }

    fn running_world(&mut self) -> Result<&mut World, String> {
        match &mut self.world {
            _ if self.viewer.is_some() => Err("a replay cannot be changed".into()),
            Some(world) if world.outcome().is_none() => Ok(world),
            Some(_) => Err("the run is over; `rewind` takes it up again".into()),
            None => Err("no run is in progress".into()),
        }
    }

    fn evaluate(&mut self, line: &str) -> CommandResult {
        self.running_world()?;
        let (world, dev) = self.world.as_mut().zip(self.dev.as_mut()).ok_or("there is no console")?;
        let value = world.evaluate(&mut dev.console, line);
        self.process_cheat();
        value.map(|value| value.into_iter().collect()).map_err(|fault| with_help_text(fault.message(), &fault))
    }

    fn process_cheat(&mut self) {
        self.ui.activity = self.ui.activity.cursor().map_or(Activity::Idle, Activity::Examining);
        self.cut_recording();
        self.process_events();
        self.autosave();
    }

    fn spawn(&mut self, id: &Id, count: u64) -> CommandResult {
        let near = self.cell_of_interest().map_or("hero()".into(), |at| format!("pos({}, {})", at.x, at.y));
        let (count, before) = (count.min(MOST_SPAWNED), self.running_world()?.level().actors().count());
        self.evaluate(&format!("for number in 0..{count} {{ spawn(\"{id}\", {near}); }}"))?;
        let after = self.world.as_ref().map_or(0, |world| world.level().actors().count());
        Ok(vec![format!("spawned {id} x{}", after.saturating_sub(before))])
    }

    fn reveal(&mut self) -> CommandResult {
        self.running_world()?.reveal_level();
        self.process_cheat();
        self.ui.is_revealing ^= true;
        Ok(vec![if self.ui.is_revealing { "revealed" } else { "creatures out of sight are hidden again" }.into()])
    }

    /// Undoes rounds. Returns the turn that the run is now at, and the commands that were undone.
    fn rewind(&mut self, rounds: u64) -> Result<(u64, Vec<Command>), String> {
        let (world, dev) = self.world.as_mut().zip(self.dev.as_mut()).ok_or("no run is in progress")?;
        let wanted = world.turn().saturating_sub(rounds.max(1));
        let index = dev.moments.iter().rposition(|(moment, _)| moment.turn() <= wanted).unwrap_or(0);
        let (moment, _) = dev.moments.get(index).ok_or("there is nothing to take back")?;
        let is_in_history = self.is_end_recorded && !world.has_cheated();
        world.rewind_to(moment).map_err(|error| error.to_string())?;
        let taken_back = (world.turn(), dev.moments.drain(index..).map(|(_, command)| command).collect());
        self.profile.iter_mut().filter(|_| is_in_history).for_each(|profile| _ = profile.history.pop());
        (self.is_end_recorded, self.explorer) = (false, Explorer::default());
        self.ui.motion.reset();
        self.age_log();
        self.process_cheat();
        self.ui.focus = self.first_focus();
        Ok(taken_back)
    }

    fn try_again(&mut self, rounds: u64) -> CommandResult {
        let (turn, commands) = self.rewind(rounds)?;
        let mut played = 0;
        for command in &commands {
            let content = self.running_world().map(|world| world.content());
            // The command is parsed again from text, since a reload may have removed the item that it names.
            let command = content.and_then(|content| Command::parse(&command.to_string(), content, ""));
            if !command.is_ok_and(|command| self.play(&command).is_ok()) {
                break;
            }
            played += 1;
        }
        Ok(vec![format!("gave {played} of {} commands again, from turn {turn}", commands.len())])
    }

    /// Returns the candidates for completing the word at the cursor.
    pub(super) fn completions(&self) -> Vec<String> {
        let Some((dev, content)) = self.dev.as_ref().zip(self.content()) else { return Vec::new() };
        let (lead, home) = (dev.line.split().0.trim(), content.game_id());
        let ids = |kind: &Kind| content.ids(*kind).map(|id| id.seen_from(home.as_str()).to_owned()).collect::<Vec<_>>();
        match COMMANDS.iter().find(|(usage, ..)| verb_of(usage) == lead) {
            Some((_, Some(kind), _)) => ids(kind),
            _ if lead.matches('"').count() % 2 == 1 => {
                let kinds = [
                    Kind::Actors,
                    Kind::Items,
                    Kind::Props,
                    Kind::Effects,
                    Kind::Levels,
                    Kind::Prompts,
                    Kind::Affixes,
                    Kind::Abilities,
                    Kind::Factions,
                ];
                kinds.iter().flat_map(ids).chain(content.game().stat_names().map(ToString::to_string)).collect()
            }
            _ => {
                let verbs = COMMANDS.iter().filter(|_| lead.is_empty()).map(|(usage, ..)| verb_of(usage).to_owned());
                verbs.chain(dev.console.names()).collect()
            }
        }
    }
}

fn help(function: Option<&str>) -> CommandResult {
    match function.map(|name| (name, Console::explain(name))) {
        None => Ok(COMMANDS.iter().map(|(usage, _, does)| format!("{usage}: {does}")).collect()),
        Some((name, forms)) if forms.is_empty() => Err(format!("the engine has no function `{name}`")),
        Some((_, forms)) => Ok(forms),
    }
}
