# Summoning wins through allies, who take the blows and surround the foe. They grow with the hero, and there is at most
# one of each kind. The family is weak in corridors and doorways, where they queue up uselessly or stand in the way, and
# against fire and area attacks. The strongest cost mana or health, which leaves less for spells and for mistakes.
#
# Each rune brings one kind of ally. Cat, Scarecrow and Puffball also pay off every other kind.
affixes:
  hound_rune:
    extends: rune
    label: Hound Rune
    description: "Enter a room of foes: 2 mana calls a hound for 15 rounds."
    sprite: hound_rune
    script: runes/summoning/hound.rhai
    params: { cost: 2, rounds: 15 }

  muster_rune:
    extends: rune
    label: Muster Rune
    description: Every third kill rises to serve 12 rounds, if foes are near.
    sprite: muster_rune
    script: runes/summoning/muster.rhai
    params: { every: 3, rounds: 12, range: 6 }

  cat_rune:
    extends: rune
    label: Cat Rune
    description: A cat each level. You deal 1 more to foes beside an ally.
    sprite: cat_rune
    script: runes/summoning/cat.rhai
    params: { bonus: 1 }

  scarecrow_rune:
    extends: rune
    label: Scarecrow Rune
    description: Allies by you take half of a hit. Every 6th calls a decoy.
    sprite: scarecrow_rune
    script: runes/summoning/scarecrow.rhai
    params: { every: 6, rounds: 6 }

  puffball_rune:
    extends: rune
    label: Puffball Rune
    description: Allies end in a burst of half ATK. Every 8th blow sows one.
    sprite: puffball_rune
    script: runes/summoning/puffball.rhai
    params: { every: 8, rounds: 3, percent: 50 }

  totem_rune:
    extends: rune
    label: Totem Rune
    description: "Ability: 3 mana plants a totem that shocks for 6 rounds."
    sprite: totem_rune
    abilities: [plant_totem]

  squire_rune:
    extends: rune
    label: Squire Rune
    description: "Ability: 2 health hires a ghostly squire for 15 rounds."
    sprite: squire_rune
    abilities: [hire_squire]

abilities:
  plant_totem:
    name: Plant Totem
    description: For 6 rounds, it shocks a foe within 3 cells.
    sprite: totem_rune
    target: cell
    range: 3
    cost: { mana: 3 }
    cooldown: 15
    script: runes/summoning/calls_ally.rhai
    params: { ally: called_totem, rounds: 6, least_health: 1, leads: false }
    types: { ally: actor id }
    hints: { boost: 3 }

  hire_squire:
    extends: plant_totem
    name: Hire Squire
    description: For 15 rounds, he fights nearly as well as you.
    sprite: squire_rune
    cost: { $replace: { hp: 2 } }
    cooldown: 30
    params: { ally: called_squire, rounds: 15, least_health: 5, leads: true }

actors:
  # On top of its `stats`, an ally gets the percentages in `shares` of the hero's, as they are when it is called. Its
  # ATK is a share of ATK and MAG together.
  called_ally:
    faction: heroes
    follows: true
    tags: [called]
    stats: { hp: 1, mana: 0, atk: 0, def: 0, mag: 0, res: 0 }
    behaviour: runes/summoning/ally.rhai
    params: { rune: none, fights: true, shares: { hp: 0, atk: 0, def: 0, res: 0 } }
    types: { rune: affix id }
    sounds: { death: smoke }

  called_hound:
    extends: called_ally
    name: Ghost Hound
    description: A good dog, if a late one.
    sprite: called_hound
    glyph: d
    params: { rune: hound_rune, shares: { hp: 40, atk: 60, def: 80, res: 80 } }

  called_recruit:
    extends: called_ally
    name: Bone Recruit
    description: Has seen the error of its ways.
    sprite: called_recruit
    glyph: s
    sounds: { death: bones_death }
    params: { rune: muster_rune, shares: { hp: 15, atk: 50, def: 50, res: 50 } }

  called_cat:
    extends: called_ally
    name: Cat
    description: Here for reasons of its own.
    sprite: called_cat
    glyph: f
    stats: { hp: 9, atk: 1 }
    params: { rune: cat_rune }
    traits: { nine_lives: {} }

  called_squire:
    extends: called_ally
    name: Ghost Squire
    description: Paid in advance.
    sprite: called_squire
    glyph: k
    params: { rune: squire_rune, shares: { hp: 40, atk: 75, def: 80, res: 80 } }

  called_scarecrow:
    extends: called_ally
    name: Scarecrow
    description: The likeness is not flattering.
    sprite: called_scarecrow
    glyph: t
    follows: false
    params: { rune: scarecrow_rune, fights: false, shares: { hp: 15, def: 50, res: 50 } }

  called_puffball:
    extends: called_ally
    name: Puffball
    description: Bursts on foes when it ends.
    sprite: called_puffball
    glyph: o
    follows: false
    params: { rune: puffball_rune, fights: false }

  called_totem:
    extends: called_ally
    name: Storm Totem
    description: Shocks a foe within 3, for its ATK.
    sprite: called_totem
    glyph: i
    follows: false
    stats: { atk: 1 }
    params: { rune: totem_rune, fights: false, shares: { hp: 25, atk: 30, def: 80, res: 80 } }
    traits: { shocks_a_foe: {} }

effects:
  # Start it with `summon` in runes/summoning/allies.rhai.
  called:
    name: Called
    description: On your side while this lasts.
    sprite: icon_called
    aura: "#6fbd43"
    rounds: 1
    script: runes/summoning/called.rhai

  called_for_good:
    extends: called
    description: On your side, it says.
    rounds: 1000000
    sustained: true

traits:
  nine_lives:
    extends: caps_damage
    description: Each hit costs it one life.
    params: { most: 1 }

  shocks_a_foe:
    script: runes/summoning/shocks_a_foe.rhai
    params: { range: 3 }

patch:
  systems:
    runes:
      params:
        families:
          summoning:
            hound_rune: 1
            muster_rune: 1
            cat_rune: 1
            scarecrow_rune: 1
            puffball_rune: 1
            totem_rune: 1
            squire_rune: 1
