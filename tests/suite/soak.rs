//! Random keys and clicks through the real interface, while the game's files are edited, broken and put back.

use crate::{damaged_input::damage, support::*};
use delvers_content::{Search, defs::Key};
use delvers_grid::{Direction, Pos, Random, Size};
use delvers_host::{
    ModLoader, ProfileFiles, ReplayFiles,
    disk::{self, Disk},
};
use delvers_paint::{Canvas, Cells};
use delvers_view::{App, Input, Reload, Request};
use delvers_world::{Profile, Start, World};
use std::{collections::BTreeMap, fs, path::PathBuf, time::Duration};

const KEYS: &str = "enter enter enter space escape escape tab backspace delete home end page_up page_down f2 \
    a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0 . , / ? - é";

/// What holds after every round, whatever the files say.
fn check_invariants(world: &World) {
    let (content, level) = (world.content(), world.level());
    for actor in level.actors() {
        assert_eq!(world.actor_at(actor.at).map(|it| it.id), Some(actor.id), "each has a cell to itself");
        assert!(level.layout().is_open(actor.at), "{} is in a wall", actor.def);
        assert!(actor.health(content) > 0 && actor.effects.iter().all(|it| content.has(&it.effect)));
        for pool in content.game().pools.keys() {
            assert!((0..=actor.stat(pool, content).max(1)).contains(&actor.pool(pool, content)));
        }
        assert!(actor.stacks().all(|stack| stack.count > 0));
        assert!(actor.equipment().all(|(slot, stack)| content.game().slot_takes(slot, &content[&stack.item])));
    }
    let occupied = level.layout().bounds().cells().filter(|&pos| world.actor_at(pos).is_some());
    let filled: usize = level.actors().map(|actor| world.body_of(actor).cells().count()).sum();
    assert_eq!(occupied.count(), filled, "the dead leave their cells");
    assert!(level.props().map(|(pos, _)| pos).all(|pos| level.layout().is_open(pos)));
    assert!(level.piles().all(|(pos, pile)| level.layout().is_open(pos) && !pile.is_empty()));
    assert!(world.hero().is_alive() || world.outcome().is_some());
    assert!(world.prompt().is_none_or(|prompt| world.options(prompt).any(|offer| offer.is_enabled())));
}

fn check_that_it_saves(world: &World) {
    let mut profile = Profile::default();
    profile.record(world);
    assert_eq!(Profile::decode(&profile.encode()), Ok(profile));
}

struct Soak {
    app: App,
    loader: ModLoader,
    random: Random,
    files: Vec<PathBuf>,
    /// What the edited files held.
    originals: BTreeMap<PathBuf, Vec<u8>>,
    /// Whether the present run has known only the game's own files, under which no script may fail.
    is_untouched: bool,
    terminal: Option<Size>,
    canvas: Canvas,
    counts: BTreeMap<&'static str, u64>,
}

impl Soak {
    fn count(&mut self, what: &'static str) {
        *self.counts.entry(what).or_default() += 1;
    }

    fn input(&mut self) -> Input {
        let (random, size) = (&mut self.random, self.terminal.unwrap_or(self.app.canvas_size()));
        let point = Pos::new(random.within(-2..=size.w + 1), random.within(-2..=size.h + 1));
        let direction = *random.pick(&Direction::SIDES).unwrap();
        match random.within(0..=124) {
            0..40 => Input::Key(Key::Arrow(direction)),
            40..48 => Input::Repeat(Key::Arrow(direction)),
            48..72 => Input::Key(random.pick(&KEYS.split(' ').collect::<Vec<_>>()).unwrap().parse().unwrap()),
            72..76 => Input::Text(*random.pick(&['a', 'Z', ' ', 'é', '/', '\u{1b}', '字']).unwrap()),
            76..89 => Input::Click(point),
            89..94 => Input::Pointer(Some(point).filter(|_| random.chance(90))),
            94..98 => Input::RightClick,
            98..100 => Input::Scroll(direction),
            100..110 => Input::Tap(point),
            110..112 => Input::Hold(point),
            112..114 => Input::Lift,
            114..118 => Input::Stick(random.within(-128..=127) as i8, random.within(-128..=127) as i8),
            118..120 => Input::Stick(0, 0),
            _ => Input::Button(
                random.pick(&["a", "a", "b", "x", "y", "lb", "rb", "lt", "select", "start"]).unwrap().parse().unwrap(),
            ),
        }
    }

    fn touch_files(&mut self) {
        if self.originals.len() > self.random.index(3).unwrap() {
            std::mem::take(&mut self.originals).into_iter().for_each(|(path, bytes)| fs::write(path, bytes).unwrap());
        } else {
            let path = self.random.pick(&self.files).unwrap();
            let mut bytes = self.originals.entry(path.clone()).or_insert_with(|| fs::read(path).unwrap()).clone();
            damage(&mut bytes, &mut self.random);
            fs::write(path, bytes).unwrap();
            self.random.chance(10).then(|| fs::remove_file(path).unwrap());
        }
        let load = self.loader.load();
        assert!(load.rules.is_some() || !self.originals.is_empty(), "{:?}", load.diagnostics);
        let is_applied = matches!(self.app.apply(load.into()), Reload::Applied { .. });
        self.is_untouched &= !is_applied || self.originals.is_empty();
        self.count(if is_applied { "reloads applied" } else { "reloads rejected" });
    }

    /// Random keys alone would seldom get past the first level.
    fn start_somewhere(&mut self) {
        let levels: Vec<_> = self.app.rules().unwrap().content().all().keys().cloned().collect();
        let (level, seed) = (self.random.pick(&levels).cloned(), self.random.within(0..=999_999) as u64);
        self.app.close_profile();
        self.app.start_run(&Start { level, seed, ..Start::default() });
        self.terminal =
            self.random.chance(30).then(|| Size { w: self.random.within(78..=160), h: self.random.within(24..=50) });
        let size = Size { w: self.random.within(0..=2600), h: self.random.within(0..=2600) };
        self.app.set_touch_screen(self.random.chance(50).then_some(delvers_view::TouchScreen { size, ratio: 3.0 }));
        self.app.take_report();
        self.is_untouched = self.originals.is_empty();
    }

    fn paint(&mut self) {
        match self.terminal {
            Some(size) => self.app.paint_cells(&mut Cells::of_size(size)),
            None => self.app.paint(&mut self.canvas),
        }
    }

    fn step(&mut self, number: u64) {
        match number % 500 {
            0 => self.start_somewhere(),
            250 | 400 => self.touch_files(),
            _ => {}
        }
        let (input, turn) = (self.input(), self.app.world().map(World::turn));
        self.app.handle(input);
        self.app.advance(Duration::from_millis(self.random.within(0..=150) as u64));
        if number.is_multiple_of(16) {
            self.paint();
        }
        self.app.world().into_iter().for_each(check_invariants);
        if self.app.world().is_some_and(|world| Some(world.turn()) > turn) {
            self.count("inputs that passed a round");
        }
        self.app.world().filter(|_| number.is_multiple_of(100)).into_iter().for_each(check_that_it_saves);
        let report = self.app.take_report();
        assert!(report.faults.is_empty() || !self.is_untouched, "{:?}", report.faults);
        if report.requests.contains(&Request::Quit) {
            self.app.close_profile();
        }
    }
}

fn soak(game: &str, folder: &str, share: u64) {
    let inputs = std::env::var("DELVERS_SOAK_INPUTS").map_or(10_000, |it| it.parse::<u64>().unwrap()) / share;
    let seed = std::env::var("DELVERS_SOAK_SEED").map_or(0, |it| it.parse().unwrap());
    let (sandbox, source) = (Sandbox::empty(), repository().join(folder));
    for file in files_under(&source).iter().filter(|file| !file.starts_with(source.join("tests"))) {
        sandbox.write(&format!("game/{}", file.strip_prefix(&source).unwrap().display()), fs::read(file).unwrap());
    }
    let mut loader = ModLoader::new(Search::for_game(game, vec![disk::location(sandbox.path("game"))]));
    let mut app = App::new(seed);
    app.apply(loader.load().into());
    app.use_profile_store(Box::new(ProfileFiles::new(Disk, sandbox.path("saves"))));
    app.use_replay_store(Box::new(ReplayFiles::new(Disk, sandbox.path("replays"))));
    let (files, random) = (files_under(&sandbox.path("game")), Random::stream(seed, game));
    let (originals, terminal, canvas, counts) = Default::default();
    let mut soak = Soak { app, loader, random, files, originals, is_untouched: true, terminal, canvas, counts };
    (0..inputs).for_each(|number| soak.step(number));
    println!("{game}, {inputs} inputs: {:?}", soak.counts);
    assert_eq!(soak.counts.len(), 3, "rounds must pass, and edits be both taken and refused");
}

#[test]
fn the_base_game() {
    soak("base", "base_game", 2);
}

#[test]
fn the_other_games() {
    OTHER_GAMES.iter().for_each(|game| soak(game, &format!("mods/{game}"), 4));
}
