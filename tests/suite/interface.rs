//! Keys and clicks through the real interface code, without a window.

use crate::{player::Player, support::*};
use delvers_content::defs::{Key, UiAction};
use delvers_grid::{Direction, Pos, Random};
use delvers_paint::{Canvas, Viewport};
use delvers_view::{App, Input, Request};
use delvers_world::{Outcome, Usable, World};
use std::time::Duration;

const HALL: &str = "map: |\n  #########\n  #@..t...#\n  #.......#\n  #########\nlegend: { t: { prop: spike_trap } }\n";
const AMBUSH: &str = "map: '#@..+.....g#'\nlegend: { g: goblin }\n";

#[test]
fn arrows_and_wasd_walk() {
    let mut player = Player::in_scenario(HALL);
    player.keys("d right s left a up down w");
    assert_eq!((player.world().hero().at, player.world().turn()), (Pos::new(1, 1), 8));
}

#[test]
fn supplies_are_used_by_key_and_by_click() {
    let mut player = Player::in_scenario(&format!("{HALL}hero: {{ hp: 1, mana: 0, items: {{ ether: 2 }} }}"));
    player.keys("q E");
    assert_eq!((player.count("poultice"), player.count("ether")), (1, 1));
    player.click(50, 157);
    player.click(50, 181);
    assert_eq!((player.count("poultice"), player.count("ether")), (0, 0));
}

#[test]
fn a_click_walks_round_a_trap() {
    let mut player = Player::in_scenario(HALL);
    player.click_cell(6, 1);
    let world = player.world();
    assert_eq!((world.hero().at, world.turn(), world.hero().health(world.content())), (Pos::new(6, 1), 7, 10));
}

#[test]
fn a_route_goes_round_a_resident_who_is_out_of_sight() {
    let mut player = Player::in_scenario("map: |\n  #.m........@#\n  #...#########\nlegend: { m: merchant }");
    player.keys("a a a a a a a a s a a d d w d d d d d d d d");
    assert!(!player.world().is_visible(Pos::new(2, 0)));
    assert!(!player.world().route(|pos| pos == Pos::new(1, 0)).unwrap().contains(&Pos::new(2, 0)));
}

#[test]
fn a_walk_and_a_held_key_stop_when_an_enemy_appears() {
    let mut walker = Player::in_scenario(AMBUSH);
    walker.click_cell(8, 0);
    assert_eq!(walker.world().hero().at.x, 4);

    let mut holder = Player::in_scenario(AMBUSH);
    holder.keys("right");
    (0..20).for_each(|_| holder.0.handle(Input::Repeat(Key::Arrow(Direction::Right))));
    assert_eq!(holder.world().hero().at.x, 4);
    holder.keys("right");
    assert_eq!(holder.world().hero().at.x, 5);
}

#[test]
fn a_click_attacks_and_pointing_examines() {
    let mut player = Player::in_scenario("map: '#c.@g#'\nlegend: { g: goblin, c: { prop: chest } }");
    let (before, chest) = (player.picture(), player.point_of(1, 0));
    player.0.handle(Input::Pointer(Some(chest)));
    let right_panel =
        |canvas: &Canvas| canvas.bytes().chunks(480 * 4).flat_map(|row| &row[368 * 4..]).copied().collect::<Vec<u8>>();
    assert!(right_panel(&player.picture()) != right_panel(&before));
    player.click_cell(4, 0);
    player.click_cell(4, 0);
    assert_eq!(player.world().level().actors().count(), 1);
}

#[test]
fn the_bag_equips_and_drops_by_keyboard_and_by_mouse() {
    let scenario = format!("{HALL}hero: {{ items: {{ cleaver: 1 }} }}");
    let outcome = |player: &Player| {
        (player.world().hero().equipped("weapon").unwrap().item.def.to_string(), player.count("adventurer_sword"))
    };
    let mut typist = Player::in_scenario(&scenario);
    typist.keys("i down down enter x i");
    assert_eq!(outcome(&typist), ("base:cleaver".into(), 0));

    let mut clicker = Player::in_scenario(&scenario);
    [(56, 253), (86, 148), (140, 248), (86, 148), (330, 248)].into_iter().for_each(|(x, y)| clicker.click(x, y));
    assert_eq!(outcome(&clicker), ("base:cleaver".into(), 0));
    clicker.click_cell(2, 1);
    assert_eq!(clicker.world().hero().at.x, 2, "the bag has closed");
}

#[test]
fn a_bomb_is_aimed_by_keyboard_or_mouse_and_the_aim_can_be_called_off() {
    let scenario = "map: '#@..g.#'\nlegend: { g: goblin }\nhero: { equip: [blast_bomb] }";
    let (mut typist, mut clicker) = (Player::in_scenario(scenario), Player::in_scenario(scenario));
    typist.keys("1 left escape");
    assert_eq!((typist.world().turn(), typist.count("blast_bomb")), (0, 1));
    typist.keys("1 left enter");
    clicker.keys("1");
    clicker.click_cell(3, 0);
    for player in [typist, clicker] {
        assert_eq!((player.count("blast_bomb"), player.world().level().actors().count()), (0, 1));
    }
}

#[test]
fn the_aim_shows_the_cells_that_an_item_would_touch() {
    let mut player = Player::in_scenario(
        "map: |\n  #@.g.g#\n  #...g.#\nlegend: { g: goblin }\nhero: { equip: [blast_bomb, wraith_horn, storm_fork] }",
    );
    let world = player.0.world_mut().unwrap();
    let mut touched = |item, x, y| {
        let cells =
            world.cells_touched(&Usable::Item(world.content().find(item, "base").unwrap().into()), Pos::new(x, y));
        cells.into_iter().map(<[i32; 2]>::from).collect::<Vec<_>>()
    };
    assert_eq!(touched("blast_bomb", 1, 1), [[1, 0], [2, 0], [1, 1], [2, 1]]);
    assert_eq!(touched("wraith_horn", 3, 0), [[2, 0], [3, 0], [4, 0], [5, 0]]);
    assert_eq!(touched("storm_fork", 3, 0), [[3, 0], [5, 0], [4, 1]]);
    assert!(touched("wraith_horn", 4, 1).is_empty() && touched("blast_bomb", 5, 1).is_empty());
}

#[test]
fn the_level_up_is_chosen_on_its_screen() {
    let mut player = Player::in_scenario("map: '#@g..#'\nlegend: { g: goblin }");
    player.keys("d d d d d down enter");
    assert_eq!(
        (player.world().level().id().as_str(), player.world().hero().base_stat("def", player.world().content())),
        ("base:labyrinth_2", 2)
    );
}

#[test]
fn one_enter_too_many_sends_nothing_to_the_guild_chest() {
    let mut player = Player::in_scenario("level: labyrinth_3\nmap: '#@..#'");
    player.keys("space d d enter enter enter enter enter");
    assert_eq!((player.world().level().id().as_str(), player.count("adventurer_sword")), ("base:labyrinth_4", 1));
}

#[test]
fn game_over_offers_a_new_hero_or_the_menu() {
    for (keys, is_playing) in [("enter", true), ("right enter", false)] {
        let mut player = Player::in_scenario("map: '#@g#'\nlegend: { g: goblin }\nhero: { hp: 1 }");
        player.keys("space");
        assert_eq!(player.world().outcome(), Some(Outcome::Lost));
        player.keys(keys);
        assert_eq!(player.0.world().map(World::outcome), is_playing.then_some(None));
    }
}

#[test]
fn the_profiles_memory_is_handed_on_to_the_next_run() {
    let script = "fn on_run_start(hero) { profile().remember(\"runs\", profile().recall(\"runs\", 0) + 1); print(profile().recall(\"runs\", 0)); lose(); }";
    let mut player = Player(App::new(0));
    player.0.apply(load_with(&[("a.yaml", "systems: { s: { script: a.rhai } }"), ("a.rhai", script)]).into());
    player.keys("enter enter enter right enter enter enter");
    assert_eq!(player.0.take_report().printed, ["1", "2", "3"]);
}

#[test]
fn the_mods_screen_asks_for_a_switch() {
    let sandbox = Sandbox::empty();
    (0..30).for_each(|number| sandbox.add_mod(&format!("mods/{number}"), &format!("mod_{number:02}"), ""));
    let search = delvers_content::Search {
        folders: vec![delvers_host::disk::location(sandbox.path("mods"))],
        switches: Some(Default::default()),
        ..base_search(Vec::new())
    };
    let mut player = Player(App::new(0));
    player.0.apply(delvers_host::ModLoader::new(search).load().into());
    player.keys(&format!("up up up up enter {}enter", "down ".repeat(30)));
    assert_eq!(
        player.0.take_report().requests,
        [Request::Choose(delvers_view::Choice::Switch("mod_29".into(), false))]
    );
}

#[test]
fn nothing_is_redrawn_while_nothing_changes() {
    let mut player = Player::in_scenario(HALL);
    player.keys("right");
    assert!(player.0.needs_painting() && player.0.next_change().is_some());
    player.0.advance(Duration::from_secs(10));
    player.0.handle(Input::Pointer(Some(Pos::new(241, 135))));
    player.picture();
    player.0.advance(Duration::from_secs(10));
    player.0.handle(Input::Pointer(Some(Pos::new(242, 136))));
    assert!(!player.0.needs_painting() && player.0.next_change().is_none());
}

#[test]
fn the_canvas_is_centred_at_a_whole_number_scale() {
    let canvas = delvers_grid::Size { w: 480, h: 270 };
    assert_eq!(Viewport::fitting(canvas, 1920, 1080), Viewport { x: 0.0, y: 0.0, scale: 4.0, canvas });
    let viewport = Viewport::fitting(canvas, 1366, 768);
    assert_eq!(viewport, Viewport { x: 203.0, y: 114.0, scale: 2.0, canvas });
    assert_eq!([viewport.to_canvas(202.9, 200.0), viewport.to_canvas(1162.9, 114.0)], [None, Some(Pos::new(479, 0))]);
}

#[test]
fn random_input_never_fails() {
    let keys: Vec<&str> =
        "up down left right up down left right enter enter escape space tab i x f q e 1 2 3 z v h b k"
            .split(' ')
            .collect();
    let (mut player, mut random, mut turns) = (Player::at_the_menu(), Random::stream(0, "monkey"), 0);
    for step in 0..6000 {
        let point = Pos::new(random.within(0..=479), random.within(0..=269));
        match random.index(6).unwrap() {
            0 => player.click(point.x, point.y),
            1 => player.0.handle(Input::Pointer(Some(point))),
            _ => player.keys(random.pick(&keys).unwrap()),
        }
        player.0.advance(Duration::from_millis(30));
        if step % 10 == 0 {
            player.picture();
        }
        assert_eq!(player.0.take_report().faults, []);
        turns = turns.max(player.0.world().map_or(0, World::turn));
    }
    assert!(turns > 50, "it hardly played");
}

#[test]
fn a_drop_is_called_off_when_its_screen_goes() {
    let mut player = Player::in_scenario("map: '#@..#'\nhero: { hp: 1 }");
    player.click(56, 253);
    player.click(160, 219);
    player.0.perform(&UiAction::Explore);
    player.click(50, 157);
    let world = player.world();
    assert_eq!((player.count("poultice"), world.level().piles().count()), (1, 0));
    assert!(world.hero().health(world.content()) > 1);
}

#[test]
fn the_log_and_the_news_keep_only_so_much() {
    let mut player = Player::in_scenario("map: '#@..#'");
    (0..600).for_each(|_| player.keys("left f"));
    player.keys("h");
    player.must_read(&["Line 1000 of 1000"]);

    let mut player = Player::at_the_menu();
    for (warnings, hidden) in [(7, "And 2 more"), (7, "And 2 more"), (300, "And 95 more")] {
        (0..warnings).for_each(|number| player.0.announce(format!("Warning {number}")));
        assert!(player.cells().to_string().contains(hidden), "{hidden}");
    }
}
