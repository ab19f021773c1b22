//! A round with a crowd of scripted enemies, under the base game's rules, beside bare calls of their script.

mod common;

use common::{base_game_with, seconds, side_by_side};
use delvers_content::Location;
use delvers_grid::{Direction, Grid, Pos, Random, Size};
use delvers_host::ModLoader;
use delvers_world::{Command, Event, Start, World};
use rhai::{CallFnOptions, Engine, Scope};

const SIDE: i32 = 256;
/// Six calls to the host on its usual way through.
const BEHAVIOUR: &str = r#"
fn act(me) {
    let target = hero();
    let distance = me.distance(target);
    let health = me.pool("hp");
    let is_hurt = health * 4 < me.stat("hp");
    if is_hurt && distance < 6 {
        me.step_away(target);
        return;
    }
    let is_resting = (turn() + distance) % 50 == 0;
    if distance == 1 {
        me.attack(target);
    } else if is_resting && is_hurt {
        me.heal(1);
    } else {
        me.step_toward(target);
    }
}"#;

/// `g` chases the hero. The others fight each other and the hero, and are too hardy to thin out.
const ACTORS: &str = "factions:
  a: { hates: [b, c, d, base:heroes] }
  b: { hates: [c, d, base:heroes] }
  c: { hates: [d, base:heroes] }
  d: { hates: [base:heroes] }
actors:
  g: { extends: base:goblin, behaviour: act.rhai }
  a: { extends: base:goblin, behaviour: war.rhai, stats: { hp: 1000 }, faction: a }
  b: { extends: a, faction: b }
  c: { extends: a, faction: c }
  d: { extends: a, faction: d }";

/// One hall with pillars, so that the hero discovers everyone at once.
fn crowded_world(enemies: usize, is_war: bool) -> World {
    let (mut random, mut map) = (Random::stream(0, "crowd"), Grid::filled(Size { w: SIDE, h: SIDE }, '.'));
    let centre = Pos::new(SIDE / 2, SIDE / 2);
    let is_pillar = |pos: &Pos| pos.x % 5 == 0 && pos.y % 5 == 0;
    map.positions().filter(is_pillar).for_each(|pos| map.set(pos, '#'));
    map.set(centre, '@');
    let mut vacant: Vec<Pos> = map.positions().filter(|&pos| map.at(pos) == '.' && pos.steps_to(centre) > 3).collect();
    let letters = if is_war { "abcd" } else { "g" };
    for letter in letters.chars().cycle().take(enemies) {
        map.set(vacant.swap_remove(random.index(vacant.len()).expect("there is room")), letter);
    }
    let row = |y| format!("      {}\n", (0..SIDE).map(|x| map.at(Pos::new(x, y))).collect::<String>());
    let definitions = format!(
        "{ACTORS}
patch: {{ actors: {{ base:hero: {{ stats: {{ hp: 1000000 }} }} }} }}
levels:\n  hall:\n    legend: {{ g: g, a: a, b: b, c: c, d: d }}\n    map: |\n{}",
        (0..SIDE).map(row).collect::<String>()
    );
    let warlike = BEHAVIOUR.replace("hero()", "me.target() ?? return");
    let files = [
        ("mod.yaml", "id: m\ndepends: { base: '*' }"),
        ("a.yaml", &definitions),
        ("act.rhai", BEHAVIOUR),
        ("war.rhai", &warlike),
    ];
    let load = ModLoader::new(base_game_with(vec![Location::in_memory("m", files)])).load();
    let rules = load.rules.unwrap_or_else(|| panic!("{:?}", load.diagnostics));
    let level = rules.content().find("hall", "m").ok();
    let world = World::start(rules, &Start { level, ..Start::default() });
    assert_eq!(world.level().actors().filter(|actor| actor.awake).count(), enemies);
    world
}

/// The mean of the first rounds. The hero steps to and fro, so each round needs a new flow map.
fn time_rounds(start: &World) -> f64 {
    const ROUNDS: usize = 10;
    let (mut world, mut actions) = (start.fork(), 0);
    let total = seconds(|| {
        for direction in [Direction::Left, Direction::Right].into_iter().cycle().take(ROUNDS) {
            world.play(&Command::Step(direction)).expect("the hero can step or strike");
            actions += world
                .take_events()
                .iter()
                .filter(|event| matches!(event, Event::Moved { .. } | Event::Attacked { .. }))
                .count();
        }
    });
    assert!(world.take_faults().is_empty() && actions > world.level().actors().count() * ROUNDS * 3 / 4);
    total / ROUNDS as f64
}

/// Stock Rhai with its limits on, and host functions that do nothing.
fn bare_calls(count: usize) -> impl FnMut() -> f64 {
    #[derive(Clone)]
    struct Actor;
    let mut engine = Engine::new();
    engine.set_max_operations(250_000).set_max_call_levels(32).set_max_string_size(20_000);
    engine.set_max_array_size(20_000).set_max_map_size(20_000);
    engine.register_fn("hero", || Actor).register_fn("turn", || 1_i64);
    engine.register_fn("distance", |_: Actor, _: Actor| 20_i64).register_fn("step_toward", |_: Actor, _: Actor| true);
    engine.register_fn("pool", |_: Actor, _: &str| 3_i64).register_fn("stat", |_: Actor, _: &str| 3_i64);
    let script = engine.compile(BEHAVIOUR).expect("it is Rhai");
    move || {
        let call = |_| {
            let options = CallFnOptions::new().eval_ast(false);
            engine.call_fn_with_options::<rhai::Dynamic>(options, &mut Scope::new(), &script, "act", (Actor,))
        };
        seconds(|| (0..count).map(call).for_each(|answer| _ = answer.expect("it runs")))
    }
}

/// Props that each run `body` at the end of every round.
fn restless_world(props: usize, body: &str) -> World {
    let cell = |index: usize| if index.is_multiple_of(2) && index < 2 * props { 'p' } else { '.' };
    let row = |y: usize| format!("      {}\n", (0..150).map(|x| cell(y * 150 + x)).collect::<String>());
    let definitions = format!(
        "props: {{ p: {{ script: p.rhai }}, q: {{}} }}\nlevels:\n  hall:\n    legend: {{ p: {{ prop: p }} }}\n    map: |\n{}      @",
        (0..(2 * props).div_ceil(150) + 1).map(row).collect::<String>()
    );
    let script = format!("fn on_round_end(me) {{ {body} }}");
    let files = [("mod.yaml", "id: m\ndepends: { base: '*' }"), ("a.yaml", &definitions), ("p.rhai", &script)];
    let rules = ModLoader::new(base_game_with(vec![Location::in_memory("m", files)])).load().rules.expect("it loads");
    let level = rules.content().find("hall", "m").ok();
    World::start(rules, &Start { level, ..Start::default() })
}

/// Ten times as many writers should cost about ten times as much, whatever they write, and if they fail.
fn compare_writers() {
    for (what, body) in [
        ("remember on themselves", "me.remember(\"age\", turn());"),
        ("remember on the level", "level().remember(`at_${me.pos.x}_${me.pos.y}`, turn());"),
        ("remember on the profile", "profile().remember(`at_${me.pos.x}_${me.pos.y}`, turn());"),
        ("place a prop", "place_prop(\"q\", me.offset(1, 0));"),
        ("place an item", "place_item(\"base:gold\", me, 1);"),
        ("change the terrain", "set_terrain(me.offset(1, 0), \"doorway\");"),
        ("write and then fail", "me.remember(\"age\", turn()); place_prop(\"q\", me.offset(1, 0)); throw \"no\";"),
    ] {
        let [few, many] = [300, 3_000].map(|props| restless_world(props, body));
        let round = |start: &World| {
            let mut world = start.fork();
            seconds(|| world.play(&Command::Wait).expect("the hero can wait"))
        };
        let [few, many] = side_by_side(11, [&mut || round(&few), &mut || round(&many)]);
        println!("3,000 props that {what}: {:.1} times the round with 300", many / few);
    }
}

fn main() {
    compare_writers();
    let [small, large] = [1_000, 10_000].map(|enemies| crowded_world(enemies, false));
    let [small_war, large_war] = [1_000, 10_000].map(|enemies| crowded_world(enemies, true));
    let rivals: [&mut dyn FnMut() -> f64; 5] = [
        &mut bare_calls(1_000),
        &mut || time_rounds(&small),
        &mut || time_rounds(&large),
        &mut || time_rounds(&small_war),
        &mut || time_rounds(&large_war),
    ];
    let [bare, small, large, small_war, large_war] = side_by_side(21, rivals).map(|seconds| seconds * 1e3);
    println!("1,000 bare calls: {bare:.2} ms");
    println!("a round with 1,000 enemies: {small:.2} ms, {:.2} times the bare calls", small / bare);
    println!("a round with 10,000: {large:.1} ms, {:.1} times the round with 1,000", large / small);
    println!("1,000 in four factions at war: {small_war:.2} ms, {:.2} times the 1,000 enemies", small_war / small);
    println!("10,000 at war: {large_war:.1} ms, {:.1} times the 1,000 at war", large_war / small_war);
}
