# The poacher wins before the foe arrives. A snared foe is unawares, so the first hit on it is from hiding, which Knife
# and Midnight pay off. The snare is no use against a foe that is already close, or that flies or stands and shoots.
items:
  poacher_bow:
    name: Poacher's Bow
    description: Rabbits speak of it with respect.
    sprite: poacher_bow
    glyph: "}"
    sound: bow
    slot: weapon
    tags: [ranged]
    stats: { atk: 1 }
    traits: { shoots: { range: 3, close_penalty: 1 } }

  poacher_wire:
    name: Poacher's Wire
    description: It is for tying up beans, officer.
    sprite: poacher_wire
    glyph: "&"
    slot: quick
    abilities: [poacher_snare]

abilities:
  poacher_snare:
    name: Snare
    description: Lays a snare on a cell, or in a foe's path.
    sprite: poacher_wire
    glyph: "&"
    sound: throw
    target: cell
    range: 5
    cooldown: 16
    script: kits/poacher/lays_snare.rhai
    params: { snare: poacher_noose }
    types: { snare: prop id }
    hints: { damage: 2, adds_atk: 1 }

props:
  poacher_noose:
    name: Your Snare
    description: Hoists a foe on foot for 3 turns. You step over it.
    sprite: poacher_noose
    glyph: "^"
    color: "#bfe866"
    script: kits/poacher/noose.rhai
    params: { effect: poacher_dangling }
    types: { effect: effect id }

effects:
  poacher_dangling:
    name: Dangling
    description: Cannot walk. Blows deal 50% more.
    sprite: icon_snare
    aura: "#cfb68e"
    rounds: 4 # the round of the step, and three more
    script: kits/poacher/dangling.rhai
    params: { percent: 50 }
    traits: { holds: {} }
