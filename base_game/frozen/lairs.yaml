# The Rime Tyrant's lairs. His phases change their terrains, as tyrant.yaml says. He can get beside every cell, and no
# pool of lava is more than two cells wide, so that its crust never leaves anyone on an island.
rooms:
  # An open lake, which freezes, turns black and breaks up. The cauldrons on the shore are the hero's to tip.
  tyrant_mere:
    map: |
      #..........#
      .*..~~~~..*.
      ..C~~v~~~C..
      ..~~~~~~~~..
      .~~~~..~~v~*
      *~v~~..~~~~.
      ..~~~~~~~~..
      ..C~~~v~~C..
      .*..~~~~..*.
      #..........#
    legend:
      "~": { terrain: shallow_water }
      "*": { terrain: witchlight }
      v: { terrain: capped_vent }
      C: { prop: hellfire_cauldron }

  # Two troughs of lava crust over, and open again at the end. A hero with a pillar behind can have him charge into it.
  tyrant_hall:
    map: |
      #..........#
      .*...==...*.
      ..P.=v==.P..
      .....==.....
      ..LL....LL..
      *.LL....LL.*
      ..LL....LL..
      .....==.....
      ..P.==v=.P..
      .*...==...*.
      #..........#
    legend:
      "=": { terrain: ice }
      "*": { terrain: witchlight }
      v: { terrain: capped_vent }
      L: { terrain: lava }
      P: { prop: cracked_ice_pillar }

terrains:
  capped_vent:
    name: Capped Vent
    description: Ice stops it up. For now.
    sprite: capped_vent
    over: ice
    glyph: "^"
    color: "#a8dcf0"
    sound: step_ice
    tags: [capped]

  tyrant_black_ice:
    extends: ice
    name: Black Ice
    description: Feeds shadows, and dims your lantern.
    sprite: tyrant_black_ice
    edges: tyrant_black_ice_edges
    color: "#7a3bb3"
    script: frozen/scripts/black_ice.rhai
    params: { boon: night_fed, bane: shadow_gloom, bane_rounds: 2 }
    types: { boon: effect id, bane: effect id }

props:
  hellfire_cauldron:
    name: Hell Cauldron
    description: Tip it away from you. 8 damage, and stuns.
    sprite: hellfire_cauldron
    glyph: "*"
    color: "#ff8a30"
    solid: true
    script: frozen/scripts/hellfire_cauldron.rhai
    params: { damage: 8, length: 4, fire: 70, effect: tyrant_reeling }
    types: { effect: effect id }

  cracked_ice_pillar:
    name: Cracked Pillar
    description: It would fall on a giant who charged it.
    sprite: cracked_ice_pillar
    glyph: "I"
    color: "#94f2f0"
    tags: [topples]
    solid: true

effects:
  night_fed:
    name: Fed by Night
    description: 1 more ATK, 2 more DEF.
    sprite: frozen_icon_gloom
    aura: "#f7b4f5"
    rounds: 2
    stats: { atk: 1, def: 2 }
