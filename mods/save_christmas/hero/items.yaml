# Whatever the story needs is `bound`, so that it cannot be left somewhere and forgotten.
items:
  present:
    name: Present
    description: Somebody is hoping for this. Take it to Pim at the factory.
    sprite: present
    glyph: "$"
    color: "#ff5a6e"
    stack: 99
    bound: true
    pick_up_sound: present

  shovel:
    name: Shovel
    description: Walk into a heap of ice, and it does the rest.
    sprite: shovel
    glyph: "/"
    color: "#e0b070"
    bound: true

  doorknob:
    name: Doorknob
    description: Brass, with a square peg. Somewhere a door is no use without it.
    sprite: doorknob
    glyph: "o"
    color: "#ffd040"
    bound: true

  glass_shard:
    name: Glass
    description: A shard of the factory's star. The Lens is made from two of them.
    sprite: glass_shard
    glyph: "'"
    color: "#8ce8ff"
    stack: 999
    bound: true

  glass_heap:
    name: Heap of glass
    description: Four good shards, if you mind your fingers.
    sprite: glass_heap
    glyph: "%"
    color: "#8ce8ff"

  gingerbread:
    name: Gingerbread
    description: Gives back half your health. There is no time to eat it in a battle.
    sprite: gingerbread
    glyph: ":"
    color: "#d8904c"
    stack: 99
    consumed: true
    sound: heal
    script: hero/snack.rhai
    params: { pool: hp, percent: 50 }

  cocoa:
    name: Cocoa
    description: Gives back all your stars. Too hot to gulp in a battle.
    sprite: cocoa
    glyph: "!"
    color: "#e8c8a0"
    stack: 99
    consumed: true
    sound: heal
    script: hero/snack.rhai
    params: { pool: stars, percent: 100 }

systems:
  glass_heaps: { script: hero/glass_heaps.rhai, params: { shards: 4 } }
