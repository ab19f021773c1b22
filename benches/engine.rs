//! A round, a painted frame, a level's generation, a fork, a save, the synthesiser, and a load of the base game.

mod common;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use delvers_content::{Document, Search};
use delvers_grid::{Rect, Size};
use delvers_host::{
    ModLoader, ProfileFiles,
    disk::{self, Disk},
};
use delvers_lab::Bot;
use delvers_paint::{Canvas, Cells, SMALLEST_TERMINAL};
use delvers_terminal::Palette;
use delvers_view::{App, ProfileStore};
use delvers_workbench::scenario::Scenario;
use delvers_world::{Command, Rules, Start, World};
use ratatui::{
    backend::{Backend, CrosstermBackend},
    buffer::Buffer,
};
use std::{path::Path, sync::Arc, time::Duration};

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
hero: { hp: 1000, equip: [blast_bomb] }
";

fn mod_loader() -> ModLoader {
    ModLoader::new(Search::for_game(
        "base",
        vec![disk::location(Path::new(env!("CARGO_MANIFEST_DIR")).join("base_game"))],
    ))
}

/// A run on its last level, with all the others behind it.
fn at_the_bottom(rules: &Arc<Rules>) -> World {
    let last = rules.content().levels_in_order().last();
    let play = |seed| {
        let (mut world, mut bot) = (World::start(rules.clone(), &Start { seed, ..Start::default() }), Bot::default());
        while Some(world.level().id()) != last {
            let command = bot.decide(&mut world)?;
            world.play(&command).ok()?;
        }
        Some(world)
    };
    (0..100).find_map(play).expect("the bot gets there on some seed")
}

fn benchmarks(criterion: &mut Criterion) {
    let load = mod_loader().load();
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

    // Blows, deaths, sparks, missiles and numbers, all in mid-flight, with every text looked up in Portuguese.
    app.start_run(&fight);
    app.prefer_languages(["pt-BR"]);
    let bomb = Command::Use(content.find("blast_bomb", "base").expect("there is a bomb").into(), Some([8, 3].into()));
    [Command::Wait, Command::Wait, bomb.clone()].iter().for_each(|command| app.play(command).expect("it is allowed"));
    app.advance(Duration::from_millis(40));
    criterion.bench_function("the busiest frame", |bencher| bencher.iter(|| app.paint(&mut canvas)));

    // The same fight on ground that is all in motion, with fire lighting the room and steam over half of it.
    let legend = "legend: { t: { terrain: trampled_grass }, o: { terrain: deep_water }, l: { terrain: lava }, ";
    let ground = FIGHT.replace("#...............#", "#ooootttttttllll#").replace("legend: { ", legend);
    let document = Document::parse_all(&home, "fire", ground.as_bytes()).expect("it is YAML").remove(0);
    let mut fire = Scenario::read(&document, &home, content).expect("it is a scenario").start;
    for (field, area, amount) in [("fire", Rect::new(5, 2, 7, 2), 200), ("steam", Rect::new(1, 6, 15, 4), 30)] {
        let field = content.find(field, "base").expect("there is such a field");
        fire.fields.extend(area.cells().map(|pos| (pos, field.clone(), amount)));
    }
    let mut burning = App::from_world(World::start(rules.clone(), &fire));
    burning.prefer_languages(["pt-BR"]);
    [Command::Wait, Command::Wait, bomb].iter().for_each(|command| burning.play(command).expect("it is allowed"));
    burning.advance(Duration::from_millis(40));
    criterion.bench_function("the busiest frame, with fire and steam", |bencher| {
        bencher.iter(|| burning.paint(&mut canvas))
    });

    // All that a frame takes but the terminal's own work: composing, painting, and writing every cell as escape codes.
    for size in [SMALLEST_TERMINAL, Size { w: 200, h: 50 }] {
        let area = ratatui::layout::Rect::new(0, 0, size.w as u16, size.h as u16);
        criterion.bench_function(&format!("a terminal frame of {} by {}", size.w, size.h), |bencher| {
            bencher.iter(|| {
                let (mut cells, mut buffer, mut bytes) = (Cells::of_size(size), Buffer::empty(area), Vec::new());
                app.paint_cells(&mut cells);
                Palette::Full.copy(&cells, &mut buffer);
                let drawn = CrosstermBackend::new(&mut bytes).draw(Buffer::empty(area).diff(&buffer).into_iter());
                drawn.map(|()| bytes)
            });
        });
    }

    let mut synthesiser = criterion.benchmark_group("the synthesiser, in seconds of music a second");
    for (id, track) in content.all_audio().filter(|(_, audio)| audio.is_music) {
        let seconds = delvers_audio::render(track).expect("it is a score").seconds();
        synthesiser
            .sample_size(10)
            .warm_up_time(Duration::from_millis(1))
            .throughput(Throughput::Elements(seconds as u64));
        synthesiser.bench_function(id.bare(), |bencher| bencher.iter(|| delvers_audio::render(track)));
    }
    synthesiser.finish();

    for level in ["labyrinth_3", "labyrinth_6", "labyrinth_9"] {
        let mut start = Start { level: content.find(level, "base").ok(), ..Start::default() };
        criterion.bench_function(&format!("generating and entering {level}"), |bencher| {
            bencher.iter(|| {
                start.seed += 1;
                World::start(rules.clone(), &start)
            });
        });
    }

    let (folder, world) = (tempfile::tempdir().expect("a folder to save in"), at_the_bottom(&rules));
    criterion.bench_function("a fork of the world", |bencher| bencher.iter(|| world.fork()));
    criterion.bench_function("a fork, and a round in it", |bencher| bencher.iter(|| world.fork().play(&Command::Wait)));

    let mut saves = ProfileFiles::new(Disk, folder.path().into());
    let (mut profile, _) = saves.open("Wren").expect("a new profile opens");
    criterion.bench_function("a save, synced", |bencher| {
        bencher.iter(|| {
            // An unchanged profile would not be written again.
            profile.name = if profile.name == "Wren" { "Wren ".into() } else { "Wren".into() };
            profile.record(&world);
            saves.save(&profile).expect("it is written");
        });
    });
    profile.name = "Wren".into();
    saves.save(&profile).expect("it is written");
    criterion.bench_function("opening a save", |bencher| {
        bencher.iter(|| {
            let (mut profile, _) = saves.open("Wren").expect("it opens");
            profile.open(&rules, &Start::default(), delvers_world::Wanted::Usual).expect("it fits")
        });
    });

    criterion.bench_function("a cold load of the base game", |bencher| bencher.iter(|| mod_loader().load().rules));
}

criterion_group!(benches, benchmarks);
criterion_main!(benches);
