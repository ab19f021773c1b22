//! Playing without a window: each line of input is a command, and each answer is a line of JSON.

use crate::{
    check_safe_to_overwrite,
    film::Film,
    input_text::{gamepad, point, touch_screen},
    observe, scenario,
};
use delvers_content::{Diagnostic, Diagnostics, defs::Key};
use delvers_grid::Rect;
use delvers_host::SettingsFile;
use delvers_lab::{Bot, RandomBot, Style};
use delvers_paint::{Canvas, Cells, SMALLEST_TERMINAL};
use delvers_view::{App, English, Input, Reload, Request, Update};
use delvers_world::Command;
use serde_json::{Value, json};
use std::{path::PathBuf, time::Duration};

/// The largest N for `bot N` and `random N`: enough for many runs, but the command still finishes.
const MAX_ACTIONS: u64 = 1_000_000;
/// The most events in the answer to `bot N`.
const MAX_BOT_EVENTS: usize = 10_000;

/// How long each action shows in a film.
const FILMED_ACTION: Duration = Duration::from_millis(240);

/// Runs the commands of `delvers drive` against an [`App`].
pub struct Driver {
    app: App,
    bot: Bot,
    random_bot: RandomBot,
    /// The diagnostics of the last failed load. They are reported until a load succeeds.
    load_errors: Diagnostics,
    settings: Option<SettingsFile>,
    film: Option<Film>,
    /// Where the dev tools write scenarios.
    scenarios: PathBuf,
    /// The console's output for the current command.
    console: Option<Vec<String>>,
}

/// The JSON answer to a command, with the script output and warnings that the command produced.
pub struct Answer {
    pub json: Value,
    pub printed: Vec<String>,
    pub warnings: Vec<String>,
}

impl Driver {
    pub fn new(seed: u64) -> Self {
        Self {
            app: App::new(seed),
            bot: Bot::default(),
            random_bot: RandomBot::new(seed),
            load_errors: Diagnostics::default(),
            settings: None,
            film: None,
            scenarios: PathBuf::new(),
            console: None,
        }
    }

    pub fn app(&mut self) -> &mut App {
        &mut self.app
    }

    /// Loads the settings from `file`, and writes them back whenever they change.
    pub fn keep_settings_in(&mut self, file: SettingsFile) {
        file.load_into(&mut self.app);
        self.settings = Some(file);
    }

    pub fn enable_dev_tools(&mut self, scenarios: PathBuf) {
        self.app.enable_dev_tools();
        self.scenarios = scenarios;
    }

    /// Applies a reload, and returns the JSON that reports it.
    pub fn apply(&mut self, update: Update) -> Value {
        match self.app.apply(update) {
            Reload::Applied { changes, diagnostics } => {
                json!({ "reload": "applied", "changes": changes, "diagnostics": diagnostics })
            }
            Reload::Rejected { diagnostics } => {
                self.load_errors = diagnostics.clone();
                json!({ "reload": "rejected", "diagnostics": diagnostics })
            }
        }
    }

    /// Runs one line of input, and returns the answer.
    pub fn answer(&mut self, line: &str) -> Answer {
        let line = line.trim_start_matches('\u{feff}').trim();
        // Click coordinates are in pixels, even after a terminal screenshot.
        self.app.use_pixels();
        let mut outcome = self.run_command(line);
        let is_shot = outcome.is_ok() && line.starts_with("shot");
        let texts = is_shot.then(|| self.app.texts());
        let controls = is_shot.then(|| {
            self.app.use_pixels();
            let as_json = |(label, it): (String, Rect)| json!({ "label": label, "at": [it.x, it.y, it.w, it.h] });
            self.app.controls().into_iter().map(as_json).collect::<Value>()
        });
        let clipped = is_shot.then(|| json!(self.app.clipped_texts()));
        let mut report = self.app.take_report();
        if let Some(file) = self.settings.as_ref().filter(|_| report.have_settings_changed) {
            file.store_from(&mut self.app);
            report.warnings.extend(self.app.take_report().warnings);
        }
        for request in &report.requests {
            if let Request::WriteScenario(name) = request {
                outcome = scenario::write_current_run(&mut self.app, name, &self.scenarios)
                    .map(|said| self.console = Some(said));
            }
        }
        let refusal = report.refusal.zip(self.app.rules()).map(|(refusal, rules)| English(rules).refusal(&refusal));
        let reason = outcome.err().or(refusal);
        let mut fields = serde_json::Map::from_iter([("ok".to_owned(), reason.is_none().into())]);
        fields.extend(reason.map(|reason| ("reason".to_owned(), reason.into())));
        match self.app.world_mut() {
            Some(world) => {
                fields.extend(observe::world(world));
                let meters = observe::meters(world).into_iter().map(|(rule, percent)| (rule.to_string(), percent));
                fields.insert("meters".into(), meters.collect());
            }
            // On a menu there is no run to show, but the shape of the answer stays the same.
            None => {
                fields.extend(["turn", "level", "hash", "hero", "prompt"].map(|name| (name.to_owned(), Value::Null)));
                fields.insert("actors".into(), json!([]));
            }
        }
        let errors: &[Diagnostic] = if self.app.rules().is_some() { &report.faults } else { &self.load_errors };
        fields.extend([("events".to_owned(), json!(report.events)), ("errors".to_owned(), json!(errors))]);
        fields.extend([("sounds".to_owned(), json!(report.sounds)), ("music".to_owned(), json!(self.app.music()))]);
        fields.extend(is_shot.then(|| ("screen".to_owned(), json!(self.app.top_screen_id()))));
        fields.extend(texts.map(|texts| ("texts".to_owned(), json!(texts))));
        fields.extend(clipped.map(|clipped| ("clipped".to_owned(), clipped)));
        fields.extend(controls.map(|controls| ("controls".to_owned(), controls)));
        fields.extend(self.console.take().map(|lines| ("console".to_owned(), json!(lines))));
        fields.extend((!report.warnings.is_empty()).then(|| ("warnings".to_owned(), json!(report.warnings))));
        Answer { json: fields.into(), printed: report.printed, warnings: report.warnings }
    }

    fn run_command(&mut self, line: &str) -> Result<(), String> {
        let (verb, rest) = line.split_once(char::is_whitespace).map_or((line, ""), |(verb, rest)| (verb, rest.trim()));
        match verb {
            "shot" => return self.shot(rest),
            _ if self.app.rules().is_none() => return Err("the mods do not load; mend them and save".into()),
            "state" => {}
            "save" => self.app.save()?,
            "resume" => self.app.resume_waiting_run()?,
            "dev" => self.console = Some(self.app.run_in_console(rest)?),
            "film" => self.film(rest)?,
            "pause" => self.advance_time(Duration::from_millis(
                rest.parse().map_err(|_| "`pause` is written `pause MILLISECONDS`")?,
            ))?,
            "type" => rest.chars().try_for_each(|character| self.input(Input::Text(character)))?,
            "bot" => self.let_bot_play(rest)?,
            "random" => self.play_randomly(rest)?,
            "key" => self.input(Input::Key(rest.parse::<Key>().map_err(|fault| fault.replace('\n', "; "))?))?,
            "click" => self.input(Input::Click(point(rest, self.app.canvas_size())?))?,
            "tap" => self.input(Input::Tap(point(rest, self.app.canvas_size())?))?,
            "hold" => [Input::Hold(point(rest, self.app.canvas_size())?), Input::Lift]
                .into_iter()
                .try_for_each(|input| self.input(input))?,
            "pad" => gamepad(rest)?.into_iter().try_for_each(|input| self.input(input))?,
            "phone" => self.app.set_touch_screen(touch_screen(rest)?),
            "hover" => self.input(Input::Pointer(Some(point(rest, self.app.canvas_size())?)))?,
            _ => {
                let content = self.app.world().ok_or("no run is in progress")?.content();
                let command = Command::parse(line, content, content.game_id().as_str())?;
                // A refusal arrives in the app's report, as it does after a key press.
                _ = self.app.play(&command);
                self.advance_time(FILMED_ACTION)?;
            }
        }
        Ok(())
    }

    fn input(&mut self, input: Input) -> Result<(), String> {
        self.app.handle(input);
        self.advance_time(FILMED_ACTION)
    }

    /// Films for `time` if a film is being recorded. Otherwise finishes every walk and animation at once.
    fn advance_time(&mut self, time: Duration) -> Result<(), String> {
        match &mut self.film {
            Some(film) => return film.record(&mut self.app, time),
            None => self.app.finish_walk_and_animations(),
        }
        Ok(())
    }

    fn film(&mut self, argument: &str) -> Result<(), String> {
        if argument.is_empty() {
            return Err("`film` is written `film FILE.gif`, and then `film end`".into());
        }
        self.app.set_player_present(false);
        let finished = self.film.take().map(Film::finish).transpose()?;
        if argument == "end" {
            return finished.ok_or("nothing is being filmed".into());
        }
        self.check_may_write(argument)?;
        self.film = Some(Film::create(argument, self.app.canvas_size())?);
        self.app.set_player_present(true);
        Ok(())
    }

    fn check_may_write(&self, path: &str) -> Result<(), String> {
        check_safe_to_overwrite(path.as_ref(), self.app.rules().map(|rules| rules.content()))
    }

    fn shot(&mut self, path: &str) -> Result<(), String> {
        if path.is_empty() {
            return Err("`shot` is written `shot FILE.png`, or `shot FILE.txt` for a terminal's screen".into());
        }
        self.check_may_write(path)?;
        self.app.finish_walk_and_animations();
        let bytes = if path.to_lowercase().ends_with(".txt") {
            let mut cells = Cells::of_size(SMALLEST_TERMINAL);
            self.app.paint_cells(&mut cells);
            cells.to_string().into_bytes()
        } else {
            let mut canvas = Canvas::default();
            self.app.paint(&mut canvas);
            canvas.to_png()
        };
        std::fs::write(path, bytes).map_err(|error| format!("{path} cannot be written: {error}"))
    }

    /// Plays `count` random commands. It also lays out the screen periodically, since that runs scripts too.
    fn play_randomly(&mut self, count: &str) -> Result<(), String> {
        const COMMANDS_BETWEEN_LAYOUTS: u64 = 25;
        for number in 0..count_for("random", count)? {
            if self.app.world().is_none_or(|world| world.outcome().is_some()) {
                self.app.start_next_run();
            }
            let command = self.app.world_mut().and_then(|world| self.random_bot.decide(world));
            _ = self.app.play(&command.ok_or("no command is legal")?);
            self.advance_time(FILMED_ACTION)?;
            if number % COMMANDS_BETWEEN_LAYOUTS == 0 {
                self.app.texts();
            }
            self.app.forget_events();
        }
        Ok(())
    }

    fn let_bot_play(&mut self, arguments: &str) -> Result<(), String> {
        // Trim in batches, since dropping the oldest events shifts all the others.
        const ACTIONS_BETWEEN_TRIMS: u64 = 1_000;
        let (count, style) = match arguments.split_once(char::is_whitespace) {
            Some((count, name)) => (count_for("bot", count)?, name.trim().parse()?),
            None => (count_for("bot", arguments)?, Style::default()),
        };
        if style != self.bot.style() {
            self.bot = Bot::new(style);
        }
        for number in 1..=count {
            let Some(command) = self.app.world_mut().and_then(|world| self.bot.decide(world)) else { break };
            if self.app.play(&command).is_err() {
                break;
            }
            self.advance_time(FILMED_ACTION)?;
            if number % ACTIONS_BETWEEN_TRIMS == 0 {
                self.app.forget_all_events_but(MAX_BOT_EVENTS);
            }
        }
        self.app.forget_all_events_but(MAX_BOT_EVENTS);
        Ok(())
    }
}

fn count_for(verb: &str, text: &str) -> Result<u64, String> {
    let count = text.parse().ok().filter(|&count| count <= MAX_ACTIONS);
    let or_named = if verb == "bot" { " or `bot N NAME`" } else { "" };
    count.ok_or(format!("`{verb}` is written `{verb} N`{or_named}, with N up to {MAX_ACTIONS}"))
}
