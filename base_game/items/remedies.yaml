# Consumables for a bad spot.
items:
  flash_powder:
    <<: &consumable { slot: quick, stack: 99, consumed: true }
    name: Flash Powder
    description: Stuns foes within 2 steps for 3 turns. Do not look.
    sprite: flash_powder
    glyph: "("
    sound: stun
    hints: { guard: 3 }
    traits: { touches_foes_near: { element: stun, amount: 3, steps: 2 } }

  straw_double:
    <<: *consumable
    name: Straw Double
    description: Takes 4 blows meant for you, and never complains.
    sprite: straw_double
    glyph: "("
    sound: throw
    target: cell
    range: 3
    hints: { guard: 2 }
    traits: { sets_decoy: { actor: straw_decoy } }

  cobweb_ball:
    <<: *consumable
    name: Cobweb Ball
    description: Spreads webs, and holds those in them for 4 turns.
    sprite: cobweb_ball
    glyph: "("
    sound: throw
    target: cell
    range: 4
    shape: diamond 1
    traits:
      lays_ground: { terrain: web }
      touches_shape: { element: hold, amount: 4, sprite: dust_puff }

  font_water:
    <<: *consumable
    name: Font Water
    description: Its mist deals 3 a round to the undead. They had it coming.
    sprite: font_water
    glyph: "("
    sound: throw
    target: cell
    range: 4
    hints: { damage: 3 }
    traits: { releases: { field: holy_mist, amount: 25 } }

  dragon_pepper:
    <<: *consumable
    name: Dragon Pepper
    description: You breathe a cone of fire. Mild, says the grower.
    sprite: dragon_pepper
    glyph: "%"
    color: "#e84c40"
    sound: fire
    target: cell
    range: 3
    shape: cone 3
    strikes: flame
    hints: { damage: 3 }
    traits:
      fills_shape: { field: fire, amount: 70 }
      touches_shape: { element: fire }

  smelling_salts:
    <<: *consumable
    name: Smelling Salts
    description: Ends poison, burning, chill, curses and snares. Rudely.
    sprite: smelling_salts
    glyph: "!"
    sound: salt
    hints: { guard: 1 }
    traits:
      cures_ailments:
        effects: [poisoned, alight, chilled, grave_curse, snared, mired, entangled, drowsy, shadow_gloom]

  hare_cordial:
    <<: *consumable
    name: Hare Cordial
    description: You act twice a round for 3 rounds. Do not nap.
    sprite: hare_cordial
    glyph: "!"
    sound: drink
    hints: { boost: 3 }
    traits: { grants_once: { effect: harefoot } }

  fey_whetstone:
    name: Fey Whetstone
    description: Gives your weapon a fresh gift. It may come at a price.
    sprite: fey_whetstone
    glyph: "*"
    sound: level_up
    stack: 99
    consumed: true
    traits: { reforges_gear: { slot: weapon, is_risky: true } }
    hints: { gain: 1 }

  saints_polish:
    name: Saint's Polish
    description: Gives your armour a fresh gift, with no catch.
    sprite: saints_polish
    glyph: "*"
    sound: holy_chime
    stack: 99
    consumed: true
    hints: { gain: 1 }
    traits: { reforges_gear: { slot: armour } }

effects:
  harefoot:
    name: Harefoot
    description: Acts twice a round.
    sprite: icon_harefoot
    rounds: 3
    speed: 200

  entangled:
    name: Entangled
    description: Cannot walk.
    sprite: icon_snare
    rounds: 3
    traits: { holds: {} }
