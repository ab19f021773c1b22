use delvers_grid::{Compass, *};
use delvers_levelgen::*;

#[test]
fn any_settings_give_a_connected_level_whose_rooms_join_only_by_doorways() {
    for seed in 0..300 {
        let mut random = Random::stream(seed, "settings");
        let smallest = random.within(2..=8);
        let settings = RoomsAndCorridors {
            rooms: 1..=random.within(1..=20),
            room_size: smallest..=smallest + random.within(0..=6),
            corridor_percent: random.within(0..=4) * 25,
            corridor_length: 1..=random.within(1..=9),
            loops: random.within(0..=4),
            rounding: random.within(0..=5),
            shapes: [Shape::Plain, Shape::Rounded, Shape::Cross, Shape::Pillared, Shape::Ragged]
                .map(|shape| (shape, 1))
                .into(),
        };
        let mut draft = Draft::default();
        settings.dig(&mut draft, None, &[], &mut random);
        let finish = Finish { joins: false, causeway: None, region_size: 100, region_sight: 30 };
        let Finished { layout, regions, .. } = finish.apply(&mut draft, &mut random).unwrap();
        assert!(regions.is_empty(), "seed {seed}");
        let flow = FlowMap::toward(Compass::Four, layout.open_cells().next().unwrap(), layout.size(), |pos| {
            layout.is_open(pos)
        });
        for pos in layout.open_cells() {
            assert!(flow.distance(pos).is_some(), "seed {seed}: {pos} is cut off");
            let leaks = |next| layout.is_open(next) && ![layout.cell(pos), Cell::Doorway].contains(&layout.cell(next));
            assert!(layout.room_at(pos).is_none() || !pos.neighbours().into_iter().any(leaks), "seed {seed}: {pos}");
        }
        for (room, id) in layout.rooms().iter().zip(0..) {
            assert_eq!(Rect::bounding(layout.room_cells(RoomId(id))), Some(*room));
            assert!(settings.room_size.contains(&room.w) && settings.room_size.contains(&room.h));
        }
    }
}
