# The way into Brasswick Mine: a key in the first labyrinth, and a lift in the second.
systems:
  mine_way:
    traits:
      base:side_way:
        level: mine
        key: mine_key
        key_in: base:labyrinth_1
        way_in: base:labyrinth_2
        locked: mine_lift_locked
        open: mine_lift
        prompt: mine_way

items:
  mine_key:
    name: Gnomish Key
    description: It winds up the lift of a mine.
    sprite: mine_key
    glyph: "-"
    color: "#ffc83d"
    pocket: true
    bound: true

props:
  mine_lift_locked:
    extends: base:locked_way
    name: Locked Mine Lift
    sprite: mine_lift_locked

  mine_lift:
    extends: base:open_way
    name: Mine Lift
    sprite: mine_lift

prompts:
  mine_way:
    extends: base:side_way
    title: Brasswick Mine
    text: Runaway carts, bad air and an engine that never clocked off. Win its whistle, and a rune.
