//! The screens as characters, without a terminal.

use crate::{player::Player, story};
use delvers_grid::{Pos, Random, Size};
use delvers_paint::Cells;
use delvers_view::Input;

/// Of its first character.
pub fn find(screen: &str, words: &str) -> Option<Pos> {
    let column = |line: &str| Some(line[..line.find(words)?].chars().count() as i32);
    screen.lines().zip(0..).find_map(|(line, y)| Some(Pos::new(column(line)?, y)))
}

fn click_on(player: &mut Player, words: &str, further: i32) {
    let screen = player.cells().to_string();
    let at = find(&screen, words).unwrap_or_else(|| panic!("`{words}` is not in:\n{screen}"));
    player.click(at.x + further, at.y);
}

#[test]
fn clicks_land_on_buttons_map_cells_and_the_arrows_of_a_setting() {
    let mut player = Player::at_the_menu();
    click_on(&mut player, "Settings", 0);
    click_on(&mut player, "80%", -4);
    assert_eq!(player.0.settings().music.get(), 70);
    assert!(!player.reads("Fullscreen"));
    player.enter("map: '#@....#'");
    click_on(&mut player, "@ . . . .", 7);
    assert_eq!(player.world().hero().at, Pos::new(4, 0));
}

#[test]
fn closing_a_screen_gives_the_focus_back_to_the_button_that_opened_it() {
    let mut player = Player::at_the_menu();
    player.keys("down down down enter escape");
    assert!(player.cells().to_string().lines().any(|line| line.contains('>') && line.contains("Settings")));
}

#[test]
fn alertness_and_watched_cells_show_without_colour_and_a_panel_can_be_for_cells_alone() {
    let mut player = story::playing("map: '#@....w#'\nlegend: { w: watcher }");
    assert!(player.cells().to_string().contains("##@ . .:.:.:W:##") && player.reads("In cells"));
    player.keys("right right");
    assert!(player.cells().to_string().contains("W!"));
    player.picture();
    assert!(!player.reads("In cells"));
}

#[test]
fn no_text_puts_a_control_character_in_a_cell_or_pushes_a_column_aside() {
    let name = r#""\e[2J\a勇者e\u0301\u202e\u009b\u200bx""#;
    let mut player = Player::with_mod(&[(
        "a.yaml",
        &format!("patch: {{ actors: {{ base:hero: {{ name: {name}, glyph: \"\\e\" }} }} }}"),
    )]);
    player.enter("map: '#@.#'");
    let cells = player.cells();
    assert!(cells.to_string().contains("\u{fffd}[2J\u{fffd}勇者é\u{fffd}\u{fffd}x"), "{cells}");
    assert!(cells.rows().flatten().filter_map(|cell| cell.character).all(|character| !character.is_control()));
    assert_eq!(cells.rows().flatten().filter(|cell| cell.character.is_none()).count(), 2);
}

#[test]
fn a_terminal_that_is_too_small_says_what_it_needs_and_takes_no_key() {
    let mut player = Player::in_scenario("map: '#@.#'");
    let mut cells = Cells::of_size(Size { w: 79, h: 24 });
    player.0.paint_cells(&mut cells);
    player.keys("right");
    assert!(cells.to_string().contains("79 by 24. The game needs 80 by 24") && player.world().turn() == 0);
}

#[test]
fn any_size_and_any_input_can_be_painted() {
    let keys =
        ["up", "down", "left", "right", "enter", "escape", "tab", "f1", "f2", "i", "v", "m", "g", "q", "1", "2", "k"];
    for game in ["base", "save_christmas", "field_ops"] {
        let (mut player, mut random) = (Player::at_the_menu(), Random::stream(0, game));
        if game != "base" {
            player = Player(delvers_view::App::new(0));
            player.0.apply(crate::other_games::load(game).into());
        }
        player.0.enable_dev_tools();
        let mut runs = 0;
        for number in 0..3_000 {
            let size = Size { w: random.within(60..=200), h: random.within(20..=60) };
            let size = if number % 100 == 0 { Size { w: random.within(0..=3), h: random.within(0..=3) } } else { size };
            player.0.paint_cells(&mut Cells::of_size(size));
            let at = Pos::new(random.within(0..=size.w), random.within(0..=size.h));
            let key = Input::Key(random.pick(&keys).unwrap().parse().unwrap());
            player.0.handle(
                *random.pick(&[key, key, key, Input::Click(at), Input::Pointer(Some(at)), Input::Text('勇')]).unwrap(),
            );
            player.0.advance(std::time::Duration::from_millis(40));
            if number % 500 == 499 {
                player.0.start_next_run();
            }
            runs += usize::from(player.0.world().is_some());
        }
        assert!(runs > 1_000 && player.0.take_report().faults.is_empty());
    }
}
