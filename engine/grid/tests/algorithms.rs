use delvers_grid::{Compass, *};
use std::collections::BTreeSet;

fn mark(map: &TextMap, symbol: char) -> Pos {
    map.marks.iter().find(|(mark, _)| *mark == symbol).unwrap().1
}

fn seen_from(origin: Pos, radius_squared: u32, opaque: impl Fn(Pos) -> bool) -> BTreeSet<Pos> {
    let mut seen = BTreeSet::new();
    field_of_view(origin, radius_squared, opaque, |pos| _ = seen.insert(pos));
    seen
}

/// A 14 by 14 field with a quarter of its cells blocked.
fn rubble(seed: u64) -> Grid<bool> {
    let mut random = Random::stream(seed, "rubble");
    let mut open = Grid::filled(Size { w: 14, h: 14 }, true);
    for pos in open.positions() {
        open.set(pos, random.chance(75));
    }
    open
}

#[test]
fn light_on_open_ground_is_exactly_round() {
    let origin = Pos::new(0, 0);
    let disc = Rect::around(origin, 8).cells().filter(|pos| pos.distance_squared(origin) <= 30).collect();
    assert_eq!(seen_from(origin, 30, |_| false), disc);
}

#[test]
fn a_wall_is_seen_and_hides_what_is_behind_it() {
    let map = TextMap::parse("#######\n#@.#a.#\n#.b...#\n#######").unwrap();
    let seen = seen_from(mark(&map, '@'), 30, |pos| !map.layout.is_open(pos));
    assert!(seen.contains(&Pos::new(3, 1)));
    assert!(seen.contains(&mark(&map, 'b')));
    assert!(!seen.contains(&mark(&map, 'a')));
}

#[test]
fn sight_is_mutual_and_agrees_with_line_of_sight() {
    for seed in 0..3 {
        let open = rubble(seed);
        let opaque = |pos| !open.at(pos);
        let cells: Vec<Pos> = open.positions().filter(|&pos| open.at(pos)).collect();
        for &from in &cells {
            let seen = seen_from(from, 1000, opaque);
            for &to in &cells {
                assert_eq!(seen.contains(&to), line_of_sight(from, to, opaque), "seed {seed}: {from} to {to}");
                assert_eq!(seen.contains(&to), line_of_sight(to, from, opaque), "seed {seed}: {to} to {from}");
            }
        }
    }
}

#[test]
fn a_short_light_shows_what_a_long_one_does_within_its_radius() {
    for (seed, radius_squared) in (0..8).flat_map(|seed| (0..70).map(move |radius| (seed, radius))) {
        let (open, origin) = (rubble(seed), Pos::new(6, 7));
        let mut expected = seen_from(origin, 1000, |pos| !open.at(pos));
        expected.retain(|pos| pos.distance_squared(origin) <= radius_squared);
        assert_eq!(seen_from(origin, radius_squared, |pos| !open.at(pos)), expected, "seed {seed}");
    }
}

#[test]
fn every_search_finds_a_shortest_path() {
    for seed in 0..40 {
        let (open, crowd) = (rubble(seed), rubble(seed + 1000));
        let goal = Pos::new(7, 7);
        let free = |pos| pos == goal || (open.at(pos) && crowd.at(pos));
        let through_crowd = FlowMap::over(Compass::Four, goal.into(), &open);
        let truth = FlowMap::toward(Compass::Four, goal, open.size(), free);
        for from in open.positions().filter(|&pos| pos != goal && free(pos)) {
            let step = first_step_around(&through_crowd, from, |pos| !crowd.at(pos), usize::MAX);
            assert_eq!(step.map(|step| truth.distance(step).unwrap() + 1), truth.distance(from));
            let path = path_to_nearest(Compass::Four, from, open.size(), free, |pos| pos == goal);
            assert_eq!(path.map(|path| path.len() as u32), truth.distance(from));
        }
    }
}

#[test]
fn a_doorway_touches_the_rooms_on_both_sides() {
    let map = TextMap::parse("#######\n#@.+..#\n#######").unwrap();
    assert_eq!(map.layout.rooms(), [Rect::new(1, 1, 2, 1), Rect::new(4, 1, 2, 1)]);
    assert_eq!(map.layout.rooms_touched(Pos::new(3, 1)), [RoomId(0), RoomId(1)]);
    assert_eq!(map.layout.rooms_touched(Pos::new(2, 1)), [RoomId(0)]);
}

#[test]
fn impossible_text_maps_are_refused() {
    assert_eq!(TextMap::parse("###"), Err(TextMapError::NoFloor));
    assert_eq!(TextMap::parse(&".".repeat(MAX_MAP_SIDE + 1)), Err(TextMapError::TooLarge));
}

/// Ranges have changed between releases of `rand`. If this fails, an upgrade has changed what every seed gives.
#[test]
fn random_streams_are_pinned() {
    let mut random = Random::stream(u64::MAX, "play");
    let mut deck = [1, 2, 3, 4, 5];
    random.shuffle(&mut deck);
    let drawn = (deck, random.within(-5..=1000), random.weighted([('a', 30), ('b', 20), ('c', 50)].into_iter()));
    assert_eq!(drawn, ([2, 3, 4, 1, 5], 553, Some('c')));
}
