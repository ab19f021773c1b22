//! A round with gas on more and more of a large level, and each shape of level at two sizes.

mod common;

use common::{base_game_with, seconds, side_by_side};
use delvers_content::{Location, Ref, defs::LevelDef};
use delvers_grid::{Pos, Rect};
use delvers_host::ModLoader;
use delvers_world::{Command, Rules, Start, World};
use std::sync::Arc;

const TURNS: usize = 41;
const SHAPES: [&str; 6] = ["rooms", "caves", "maze", "partition", "tunnels", "sample"];

fn rules() -> Arc<Rules> {
    let mut levels = "levels:\n  hall: { size: [256, 256], region_size: 1000000, steps: { a: { caves: { floor_percent: 100 } } } }\n".to_owned();
    for shape in SHAPES {
        for (size, scale) in [("small", 1), ("large", 2)] {
            // `rooms` fills no more of the level than its count asks for.
            let settings = if shape == "rooms" { format!("rooms: {}", 20 * scale * scale) } else { String::new() };
            let (w, h) = (80 * scale, 50 * scale);
            levels +=
                &format!("  {shape}_{size}: {{ size: [{w}, {h}], steps: {{ a: {{ {shape}: {{ {settings} }} }} }} }}\n");
        }
    }
    // The gas is to be measured, and not its harm to the hero.
    levels += "patch: { fields: { base:poison_gas: { traits: { base:hurts_stander: { damage: 0 } } } } }";
    let files = [("mod.yaml", "id: m\ndepends: { base: \"*\" }"), ("levels.yaml", levels.as_str())];
    let load = ModLoader::new(base_game_with(vec![Location::in_memory("m", files)])).load();
    load.rules.clone().unwrap_or_else(|| panic!("{:?}", load.diagnostics))
}

fn level(rules: &Rules, id: &str) -> Option<Ref<LevelDef>> {
    rules.content().find(id, "m").ok()
}

/// Times a round in the hall, with gas on a square of this side.
fn round_with_gas(rules: &Arc<Rules>, side: i32) -> impl FnMut() -> f64 + use<> {
    let gas = rules.content().find("poison_gas", "base").expect("there is a gas");
    let fields = Rect::new(0, 0, side, side).cells().map(|pos: Pos| (pos, gas.clone(), 2_000)).collect();
    let mut world = World::start(rules.clone(), &Start { level: level(rules, "hall"), fields, ..Start::default() });
    move || {
        assert_eq!(world.level().fields().is_empty(), side == 0, "the gas lasts for all the turns");
        seconds(|| world.play(&Command::Wait).expect("the hero lives"))
    }
}

fn main() {
    let rules = rules();
    let [mut none, mut some, mut quarter, mut all] = [0, 16, 128, 256].map(|side| round_with_gas(&rules, side));
    let times = side_by_side(TURNS, [&mut none, &mut some, &mut quarter, &mut all]);
    for (side, time) in [0, 16, 128, 256].into_iter().zip(times) {
        println!("a round on 256 by 256 with gas on {side} by {side}: {:.0} µs", time * 1e6);
    }
    for shape in SHAPES {
        let [mut small, mut large] = ["small", "large"].map(|size| {
            let (rules, mut start) =
                (&rules, Start { level: level(&rules, &format!("{shape}_{size}")), ..Start::default() });
            move || {
                start.seed += 1;
                seconds(|| World::start(rules.clone(), &start))
            }
        });
        let [small, large] = side_by_side(TURNS, [&mut small, &mut large]);
        println!(
            "{shape}: 80 by 50 in {:.2} ms; four times the area takes {:.1} times as long",
            small * 1e3,
            large / small
        );
    }
}
