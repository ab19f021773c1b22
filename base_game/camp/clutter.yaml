# What shows that people live in the camp. A thing wider than a cell is a prop for each of its cells.
props:
  camp_pavilion_nw:
    name: Guild Tent
    description: Where you signed without reading.
    sprite: camp_pavilion_nw
    glyph: "▲"
    solid: true
  camp_pavilion_ne: { extends: camp_pavilion_nw, sprite: camp_pavilion_ne }
  camp_pavilion_sw: { extends: camp_pavilion_nw, sprite: camp_pavilion_sw }
  camp_pavilion_se: { extends: camp_pavilion_nw, sprite: camp_pavilion_se }

  camp_washing_west:
    name: Washing
    description: No two socks have come back together.
    sprite: camp_washing_west
    glyph: "-"
    solid: true
  camp_washing_east: { extends: camp_washing_west, sprite: camp_washing_east }

  camp_cart_back:
    name: Supply Cart
    description: It brings ten delvers and takes back boots.
    sprite: camp_cart_back
    glyph: "="
    solid: true
  camp_cart_front: { extends: camp_cart_back, sprite: camp_cart_front }

  camp_crates:
    name: Crates
    description: Marked THIS WAY DOWN.
    sprite: camp_crates
    glyph: "&"
    solid: true

  camp_dog:
    name: Sleeping Dog
    description: Has been told about the end of the world.
    sprite: camp_dog
    glyph: "d"
    solid: true

  camp_stew_pot:
    name: Stew Pot
    description: Older than the camp. It gets topped up.
    sprite: camp_stew_pot
    glyph: "*"
    solid: true

  camp_target:
    name: Straw Target
    description: It has never once hit back.
    sprite: camp_target
    glyph: "0"
    solid: true

  camp_woodpile:
    name: Woodpile
    description: The smith has counted every log.
    sprite: camp_woodpile
    glyph: "&"
    solid: true

  camp_log:
    name: Log Seat
    description: Always free while the bard is singing.
    sprite: camp_log
    glyph: "_"
    solid: true

  camp_headstones:
    name: Spare Headstones
    description: Blank. The Guild buys in bulk.
    sprite: camp_headstones
    glyph: "∩"
    solid: true

  camp_signpost:
    name: Signpost
    description: Home, 40 leagues. Doom, 13 paces.
    sprite: camp_signpost
    glyph: "|"
    solid: true

  camp_lamp_post:
    name: Lamp Post
    description: Left lit, in case anyone is late.
    sprite: camp_lamp_post
    glyph: "|"
    solid: true

  camp_duck:
    name: Duck
    description: The only one here who dives and comes back.
    sprite: camp_duck
    glyph: "u"
    solid: true

  camp_reeds:
    name: Reeds
    description: Something in there says "ribbit".
    sprite: camp_reeds
    glyph: '"'

  camp_bedroll:
    name: Bedroll
    description: Still warm. The rent is by the hour.
    sprite: camp_bedroll
    glyph: "_"

  camp_gate_west:
    name: Camp Gate
    description: Barred, to save you from second thoughts.
    sprite: camp_gate_west
    glyph: "="
    solid: true
  camp_gate_east: { extends: camp_gate_west, sprite: camp_gate_east }
