//! Examining, exploring, the map, the log, the bestiary and the summary of a run.

use crate::player::Player;
use delvers_grid::{Direction, Pos};
use delvers_view::Input;
use std::time::Duration;

fn health(player: &Player) -> i64 {
    player.world().hero().health(player.world().content())
}

fn explore(player: &mut Player) {
    player.keys("z");
    player.0.finish_walk_and_animations();
}

#[test]
fn the_damage_that_is_shown_each_way_is_the_damage_that_is_dealt() {
    let mut player =
        Player::in_scenario("map: '#@..s#'\nlegend: { s: goblin_sorcerer }\nhero: { equip: [spark_wand] }");
    player.point_at_cell(4, 0);
    player.must_read(&[
        "You deal 1",
        "It deals 1",
        "ATK 1",
        "DEF 1",
        "MAG 2",
        "RES 1",
        "Casts bolts from afar. Deals 2.",
    ]);
    player.keys("1");
    player.must_read(&["You deal 2"]);
    player.keys("enter");
    player.must_read(&["2/4"]);
    assert_eq!(health(&player), 8);
}

#[test]
fn a_mark_says_what_it_would_deal_and_a_boss_has_a_bar() {
    let room = "map: |\n  #.......#\n  #..@..S.#\n  #.......#\nlegend: { S: goblin_shaman }\nhero: { hp: 50 }";
    let mut player = Player::in_scenario(room);
    player.must_read(&["Goblin Shaman: Chanting", "10/10"]);
    player.keys("space");
    let texts = player.0.texts();
    let shown: i64 =
        texts.iter().find_map(|it| it.strip_prefix("You would take ")?.trim_end_matches('.').parse().ok()).unwrap();
    player.0.take_report();
    player.keys("space");
    let is_the_blow = |event: &_| matches!(event, delvers_world::Event::Damaged { amount, kind, .. } if &**kind == "magic" && *amount == shown);
    assert!(shown > 1 && player.0.take_report().events.iter().any(is_the_blow));
}

#[test]
fn an_item_is_compared_with_what_is_worn() {
    let mut player = Player::in_scenario("map: '#@x#'\nlegend: { x: { item: stone_maul } }");
    player.keys("tab");
    player.must_read(&["ATK +1 → +4", "Knocks back"]);
}

#[test]
fn exploring_fetches_items_goes_round_traps_and_stops_at_a_new_enemy() {
    let mut player = Player::in_scenario(
        "map: |\n  #x.@.t......+....g#\n  #...........#######\nlegend: { x: { item: cleaver }, t: { prop: spike_trap }, g: goblin }",
    );
    explore(&mut player);
    assert_eq!((player.count("cleaver"), health(&player), player.world().hero().at), (1, 10, Pos::new(12, 0)));
    let turn = player.world().turn();
    explore(&mut player);
    player.must_read(&["Not with danger in sight."]);
    assert_eq!(player.world().turn(), turn);
}

#[test]
fn neither_exploring_nor_a_click_crosses_a_hazard_unless_it_is_the_goal() {
    let mut player = Player::in_scenario("map: '#@..t.........#'\nlegend: { t: { prop: spike_trap } }");
    explore(&mut player);
    player.click_cell(6, 0);
    player.must_read(&["A hazard is in the way."]);
    assert_eq!((health(&player), player.world().hero().at.x), (10, 3));
    player.click_cell(4, 0);
    assert_eq!(health(&player), 8);
}

#[test]
fn exploring_stops_at_any_key_and_at_damage_and_leaves_what_was_dropped() {
    let hall = format!("map: '#@{}#'\nhero: {{ items: {{ cleaver: 1 }} }}\n", ".".repeat(40));
    let mut player = Player::in_scenario(&hall);
    player.keys("z");
    player.0.advance(Duration::from_millis(100));
    player.keys("left");
    player.0.finish_walk_and_animations();
    assert_eq!(player.world().hero().at.x, 3);
    player.keys("i down down x i");
    explore(&mut player);
    player.must_read(&["Nothing is left to explore."]);
    assert_eq!(player.count("cleaver"), 0);

    let mut starving = Player::in_scenario(&format!("{hall}remember: {{ run: {{ hunger: 700 }} }}"));
    explore(&mut starving);
    explore(&mut starving);
    assert_eq!((health(&starving), starving.world().turn()), (9, 20));
}

#[test]
fn exploring_and_striking_alone_clear_generated_labyrinths_and_end_beside_the_portal() {
    for seed in 0..6 {
        let level = ["labyrinth_2", "labyrinth_4", "labyrinth_7"][seed % 3];
        let mut player =
            Player::in_scenario(&format!("level: {level}\nseed: {seed}\nhero: {{ hp: 9999, stats: {{ atk: 99 }} }}"));
        let is_done = |player: &Player| {
            let world = player.world();
            world
                .level()
                .props()
                .any(|(at, prop)| prop.def.as_str() == "base:portal" && at.steps_to(world.hero().at) == 1)
        };
        let has_finished = (0..1_000).any(|_| {
            let turn = player.world().turn();
            match player.world().enemies_in_sight().first().map(|enemy| enemy.at) {
                Some(at) => player.click_cell(at.x, at.y),
                None => explore(&mut player),
            }
            // A click walks into a hazard only if it is on that very cell, as for an enemy behind a web.
            let enemy = player
                .world()
                .enemies_in_sight()
                .first()
                .map(|enemy| enemy.at)
                .filter(|_| player.world().turn() == turn);
            if let Some(route) = enemy.and_then(|at| player.world().route(|pos| pos == at)) {
                player.click_cell(route[0].x, route[0].y);
            }
            if player.world().turn() == turn && !is_done(&player) {
                player.keys("space");
            }
            is_done(&player)
        });
        assert!(has_finished, "{level}, seed {seed}: {:#?}", player.0.texts());
    }
}

#[test]
fn a_click_on_the_map_screen_walks_there() {
    let mut player = Player::in_scenario("map: '#@....#'");
    player.click(357, 40);
    player.must_read(&["Click a place"]);
    player.click(290, 125);
    assert_eq!(player.world().hero().at, Pos::new(5, 0));
}

#[test]
fn the_log_scrolls_back_to_its_first_line_by_key_wheel_and_button() {
    let script = "fn on_round_end(hero) { say(`line ${turn()}.`); }";
    let mut player = Player::with_mod(&[("a.yaml", "systems: { s: { script: a.rhai } }"), ("a.rhai", script)]);
    player.enter("map: '#@.#'");
    (0..59).for_each(|_| player.keys("space"));
    player.keys("h");
    assert!(player.reads("line 58.") && !player.reads("You enter"));
    player.keys("up page_up");
    player.0.handle(Input::Scroll(Direction::Up));
    player.click(140, 247);
    player.must_read(&["Line 38 of 60", "line 36."]);
    player.keys("page_up page_up page_up page_up");
    player.must_read(&["You enter", "Line 10 of 60"]);
}

#[test]
fn the_bestiary_and_the_summary_tell_what_happened_and_the_bestiary_outlives_the_hero() {
    let mut player = Player::in_scenario(
        "seed: 77\nmap: '#@g.w+z#'\nlegend: { g: goblin, w: goblin_warrior, z: zombie }\nhero: { hp: 3 }",
    );
    player.keys("d d space space");
    player.must_read(&["Enemies slain 1", "Damage dealt 4", "Damage taken 3", "Last blow: Goblin Warrior", "seed 77"]);
    player.keys("enter b");
    player.must_read(&["Goblin Warrior", "Slain: 1", "health 3"]);
    assert!(!player.reads("Zombie"));
}

#[test]
fn a_long_list_is_paged_by_mouse() {
    let met = "goblin goblin_warrior goblin_sorcerer goblin_slinger goblin_mender zombie skeleton ghoul shadow demon elder_god";
    let met: Vec<String> = met.split(' ').map(|id| format!("base:{id}: 0")).collect();
    let mut player =
        Player::in_scenario(&format!("map: '#@.#'\nremember: {{ profile: {{ bestiary: {{ {} }} }} }}", met.join(", ")));
    player.click(357, 84);
    player.click(160, 233);
    player.0.handle(Input::Pointer(Some(Pos::new(100, 88))));
    player.must_read(&["health 130"]);
}
