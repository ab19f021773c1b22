//! A round, a painted frame, a level's generation and a load of the base game.

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use delvers_content::{Document, Location, Search};
use delvers_view::{App, Canvas};
use delvers_workbench::{Library, scenario::Scenario};
use delvers_world::{Command, Start, World};
use std::path::Path;

/// A full view, with every enemy of the caves awake and on its way.
const FIGHT: &str = "
level: labyrinth_3
map: |
  #################
  #g.............g#
  #..w.........s..#
  #.....g...g.....#
  #...............#
  #.s.....@.....S.#
  #...............#
  #.....w...g.....#
  #..s.........w..#
  #g.............g#
  #################
legend: { g: goblin, w: goblin_warrior, s: goblin_sorcerer, S: goblin_shaman }
hero: { hp: 1000 }
";

fn library() -> Library {
    Library::new(Search::for_game(
        "base",
        vec![Location::Path(Path::new(env!("CARGO_MANIFEST_DIR")).join("base_game"))],
    ))
}

fn benchmarks(criterion: &mut Criterion) {
    let load = library().load();
    let rules = load.rules.clone().expect("the base game loads");
    let (content, home) = (rules.content(), "base".into());
    let document = Document::parse_all(&home, "fight", FIGHT.as_bytes()).expect("it is YAML").remove(0);
    let fight = Scenario::read(&document, &home, content).expect("it is a scenario").start;

    criterion.bench_function("a round with 14 enemies", |bencher| {
        bencher.iter_batched_ref(
            || World::start(rules.clone(), &fight),
            |world| world.play(&Command::Wait),
            BatchSize::SmallInput,
        );
    });

    let (mut app, mut canvas) = (App::new(0), Canvas::default());
    app.apply(load.into());
    app.start_run(&fight);
    app.play(&Command::Wait).expect("waiting is allowed");
    criterion.bench_function("a painted frame", |bencher| bencher.iter(|| app.paint(&mut canvas)));

    let mut start = Start { level: content.find("labyrinth_3", "base").ok(), ..Start::default() };
    criterion.bench_function("generating and entering labyrinth 3", |bencher| {
        bencher.iter(|| {
            start.seed += 1;
            World::start(rules.clone(), &start)
        });
    });

    criterion.bench_function("a cold load of the base game", |bencher| bencher.iter(|| library().load().rules));
}

criterion_group!(benches, benchmarks);
criterion_main!(benches);
