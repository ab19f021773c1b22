use delvers_content::{Location, Search};
use delvers_host::{Load, ModLoader, SwitchesFile, disk};
use delvers_view::{App, Choice};
use delvers_world::Rules;
use serde_json::Value;
use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdin, Command, Stdio},
    sync::{
        Arc, LazyLock,
        mpsc::{Receiver, channel},
    },
    time::Duration,
};
use tempfile::TempDir;

/// Long enough for any machine. It only bounds how long a failing test hangs.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn manifest(id: &str) -> String {
    format!("id: {id}\nname: {id}\nversion: 1.0.0\ndepends: {{ base: \"*\" }}\n")
}

pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.into_iter().flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

pub const OTHER_GAMES: [&str; 2] = ["save_christmas", "field_ops"];

pub fn other_games() -> Vec<String> {
    OTHER_GAMES.map(|id| repository().join("mods").join(id).display().to_string()).into()
}

/// Those for the base game.
pub fn example_mods() -> Vec<String> {
    let paths = fs::read_dir(repository().join("mods")).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| path.display().to_string()).filter(|path| !other_games().contains(path)).collect()
}

pub fn base_search(mods: Vec<Location>) -> Search {
    Search { built_in: vec![disk::location(repository().join("base_game"))], ..Search::for_game("base", mods) }
}

/// The base game with one more mod, `m`, loaded in this process.
pub fn load_with(files: &[(&str, &str)]) -> Load {
    let manifest = manifest("m");
    let files = [("mod.yaml", manifest.as_str())].into_iter().chain(files.iter().copied());
    ModLoader::new(base_search(vec![Location::in_memory("m", files)])).load()
}

pub fn base_rules() -> Arc<Rules> {
    static RULES: LazyLock<Arc<Rules>> = LazyLock::new(|| load_with(&[]).rules.unwrap());
    RULES.clone()
}

/// Stores a choice as the Mods screen does, and returns all that the file then puts into a search.
pub fn store_choice(file: &SwitchesFile, choice: Choice) -> Search {
    let (mut app, mut search) = (App::new(0), base_search(Vec::new()));
    file.store(choice, &mut app);
    assert_eq!((app.take_report().warnings, file.read_into(&mut search)), (Vec::new(), Ok(())));
    search
}

pub fn png(width: u32, height: u32, color: [u8; 4]) -> Vec<u8> {
    use image::ImageEncoder;
    let (mut bytes, pixels) = (Vec::new(), color.repeat((width * height) as usize));
    image::codecs::png::PngEncoder::new(&mut bytes)
        .write_image(&pixels, width, height, image::ExtendedColorType::Rgba8)
        .unwrap();
    bytes
}

pub fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A folder to run the binary in, with its own copy of the base game and its own home.
pub struct Sandbox(TempDir);

pub struct Output {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    #[track_caller]
    pub fn must(&self, code: i32, words: &[&str]) {
        let all = [&self.stdout[..], &self.stderr].concat();
        assert!(
            self.code == code && words.iter().all(|it| all.contains(it)),
            "not {code} {words:?}: {} {all}",
            self.code
        );
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("not JSON: {}{}", self.stdout, self.stderr))
    }
}

impl Sandbox {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn new() -> Self {
        let sandbox = Self::empty();
        sandbox.copy_base_game("base_game");
        sandbox
    }

    pub fn copy_base_game(&self, to: &str) {
        let base = repository().join("base_game");
        for file in files_under(&base) {
            self.write(&format!("{to}/{}", file.strip_prefix(&base).unwrap().display()), fs::read(&file).unwrap());
        }
    }

    /// With the game `tests/fixtures/trials` in the folder `t`, and no copy of the base game.
    pub fn with_trials() -> Self {
        let sandbox = Self::empty();
        for file in files_under(&repository().join("tests/fixtures/trials")) {
            sandbox.write(&format!("t/{}", file.file_name().unwrap().display()), fs::read(&file).unwrap());
        }
        sandbox
    }

    /// With a mod in the folder `m`.
    pub fn with_mod(definitions: &str) -> Self {
        let sandbox = Self::new();
        sandbox.add_mod("m", "m", definitions);
        sandbox
    }

    pub fn add_mod(&self, folder: &str, id: &str, definitions: &str) {
        self.write(&format!("{folder}/a.yaml"), definitions);
        self.write(&format!("{folder}/mod.yaml"), manifest(id));
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    pub fn write(&self, relative: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(relative).parent().unwrap()).unwrap();
        fs::write(self.path(relative), bytes).unwrap();
    }

    /// In one step, as careful editors do, so that a watcher never sees half of it.
    pub fn save(&self, relative: &str, bytes: impl AsRef<[u8]>) {
        self.write(&format!("{relative}.tmp"), bytes);
        fs::rename(self.path(&format!("{relative}.tmp")), self.path(relative)).unwrap();
    }

    pub fn replace(&self, relative: &str, old: &str, new: &str) {
        let text = fs::read_to_string(self.path(relative)).unwrap();
        assert!(text.contains(old), "{relative} has no {old}");
        self.save(relative, text.replacen(old, new, 1));
    }

    pub fn command_for(&self, binary: &Path, arguments: &[&str]) -> Command {
        let mut command = Command::new(binary);
        command.args(arguments).current_dir(self.0.path()).env("DELVERS_HOME", self.path("home"));
        command.env("LANGUAGE", "en").env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command
            .env_remove("RUST_MIN_STACK")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET");
        command
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        self.command_for(Path::new(env!("CARGO_BIN_EXE_delvers")), arguments)
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        finish(self.command(arguments))
    }

    /// A call whose words have no spaces in them.
    pub fn call(&self, words: &str) -> Output {
        self.run(&words.split(' ').collect::<Vec<_>>())
    }

    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).unwrap()
    }

    /// The diagnostics of a load by `check`, having made sure that its exit status agrees with them.
    pub fn check(&self, mods: &[&str]) -> Vec<Value> {
        let output = self.run(&[&["check", "--json", "--seeds", "0"][..], &flags(mods)].concat());
        let diagnostics = output.json()["diagnostics"].as_array().unwrap().clone();
        assert_eq!(output.code, i32::from(diagnostics.iter().any(|it| it["severity"] == "error")), "{}", output.stdout);
        diagnostics
    }

    pub fn only_fault(&self, mods: &[&str]) -> Value {
        let diagnostics = self.check(mods);
        assert_eq!(diagnostics.len(), 1, "{diagnostics:#?}");
        diagnostics[0].clone()
    }

    pub fn show(&self, mods: &[&str], kind: &str, id: &str) -> Value {
        self.run(&[&["show", kind, id, "--json"][..], &flags(mods)].concat()).json()
    }

    pub fn drive(&self, arguments: &[&str]) -> Drive {
        self.converse(&[&["drive"], arguments].concat())
    }

    /// Any verb that goes on printing lines of JSON.
    pub fn converse(&self, arguments: &[&str]) -> Drive {
        let mut child =
            self.command(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let (input, output, (sender, lines)) = (child.stdin.take().unwrap(), child.stdout.take().unwrap(), channel());
        std::thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap()))
        });
        Drive { child, input, lines, reloads: Vec::new() }
    }

    /// Drives a scenario, once it has started and is watching.
    pub fn drive_scenario(&self, mods: &[&str], scenario: &str) -> Drive {
        self.write("scenario.yaml", scenario);
        let mut drive = self.drive(&[&["--scenario", "scenario.yaml"][..], &flags(mods)].concat());
        drive.send("state");
        drive
    }
}

fn flags<'a>(mods: &[&'a str]) -> Vec<&'a str> {
    mods.iter().flat_map(|path| ["--mod", path]).collect()
}

pub fn finish(mut command: Command) -> Output {
    let output = command.stdin(Stdio::null()).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!stderr.contains("panicked"), "{stderr}");
    Output { code: output.status.code().unwrap(), stdout, stderr }
}

pub struct Drive {
    pub child: Child,
    input: ChildStdin,
    lines: Receiver<Value>,
    reloads: Vec<Value>,
}

impl Drive {
    pub fn send_without_waiting(&mut self, commands: &str) {
        writeln!(self.input, "{commands}").unwrap();
    }

    pub fn send(&mut self, command: &str) -> Value {
        self.send_without_waiting(command);
        self.next_answer()
    }

    pub fn next_answer(&mut self) -> Value {
        loop {
            match self.lines.recv_timeout(PATIENCE).expect("no answer") {
                line if line.get("reload").is_some() => self.reloads.push(line),
                line => return line,
            }
        }
    }

    /// Waits for a reload that is `applied` or `rejected`, and that mentions `words`.
    pub fn await_reload(&mut self, verdict: &str, words: &str) -> Value {
        let mut earlier = std::mem::take(&mut self.reloads).into_iter();
        let mut passed_over = Vec::new();
        loop {
            let line = earlier.next().or_else(|| self.lines.recv_timeout(PATIENCE).ok());
            match line.unwrap_or_else(|| panic!("no reload was {verdict} with `{words}`, only {passed_over:#?}")) {
                line if line["reload"] == verdict && line.to_string().contains(words) => return line,
                line => passed_over.push(line),
            }
        }
    }
}

impl Drop for Drive {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Asserts where a diagnostic points, and that its message or help has each of `words`.
#[track_caller]
pub fn assert_fault(fault: &Value, file: &str, line: u64, words: &[&str]) {
    assert_eq!((fault["file"].as_str(), fault["line"].as_u64()), (Some(file), Some(line)), "{fault:#}");
    let text = format!("{} {}", fault["message"].as_str().unwrap(), fault["help"].as_str().unwrap_or(""));
    words.iter().for_each(|word| assert!(text.contains(word), "`{word}` is not in: {text}"));
}

/// Shows where two states differ, as both are too long to print.
#[track_caller]
pub fn assert_same_state(one: &delvers_world::State, other: &delvers_world::State, when: &str) {
    if one != other {
        let [one, other] = [one, other].map(|state| format!("{state:#?}"));
        let first = one.lines().zip(other.lines()).position(|(a, b)| a != b).unwrap_or(0);
        let around = |text: &str| text.lines().skip(first.saturating_sub(4)).take(8).collect::<String>();
        panic!("{when}:\n{}\n{}", around(&one), around(&other));
    }
}
