# Shove wins by placing foes: into walls, each other, fire and pits. A shove also costs a foe the turn that it takes to
# walk back, and spoils its heavy blow. The family is weak on bare, open ground, where there is nothing to be shoved
# into, and against archers, who like the distance. A large foe does not move, and takes each shove as damage.
#
# Ram, Rebuff, Skittle and the two abilities start shoves. Pestle and Friction pay off every shove, a weapon's too.
affixes:
  ram_rune:
    extends: rune
    label: Ram Rune
    description: Every third blow shoves the foe 2 cells.
    sprite: ram_rune
    traits: { winds_up_a_shove: { rune: ram_rune, every: 3 } }

  rebuff_rune:
    extends: rune
    label: Rebuff Rune
    description: Every second melee hit is halved, and shoves its dealer.
    sprite: rebuff_rune
    script: runes/shove/rebuff.rhai
    params: { every: 2, cells: 1 }

  skittle_rune:
    extends: rune
    label: Skittle Rune
    description: The slain fly 4 cells, and shove a foe for half your ATK.
    sprite: skittle_rune
    script: runes/shove/skittle.rhai
    params: { range: 4, cells: 1, percent: 50 }

  pestle_rune:
    extends: rune
    label: Pestle Rune
    description: Foes shoved or struck into a wall or foe take half your ATK.
    sprite: pestle_rune
    script: runes/shove/pestle.rhai
    params: { percent: 50 }

  friction_rune:
    extends: rune
    label: Friction Rune
    description: What you shove is set alight. Every fourth blow shoves.
    sprite: friction_rune
    script: runes/shove/friction.rhai
    traits: { winds_up_a_shove: { rune: friction_rune, every: 4 } }

  bull_rune:
    extends: rune
    label: Bull Rune
    description: "Ability: rush a foe in line, strike it and shove it 2 cells."
    sprite: bull_rune
    abilities: [bull_rush]

  quake_rune:
    extends: rune
    label: Quake Rune
    description: "Ability: shove all foes within 2 cells, for half your ATK."
    sprite: quake_rune
    abilities: [quake_stamp]

abilities:
  # It has no hints, since a bot that cannot look ahead would rush into crowds.
  bull_rush:
    name: Bull Rush
    description: Rush a foe in line, strike it and shove it 2 cells.
    sprite: bull_rune
    target: enemy
    range: 4
    cooldown: 15
    script: runes/shove/bull_rush.rhai
    params: { cells: 2 }

  quake_stamp:
    name: Quake
    description: Foes within 2 cells take half your ATK, and fly 2 cells.
    sprite: quake_rune
    shape: diamond 2
    cost: { mana: 2 }
    cooldown: 8
    script: runes/shove/quake_stamp.rhai
    params: { cells: 2, percent: 50 }
    hints: { damage: 4 }

effects:
  wound_up:
    name: Wound Up
    description: Your next blow shoves 2 cells.
    sprite: icon_wound_up
    rounds: 1000000
    sustained: true
    script: runes/shove/wound_up.rhai
    params: { cells: 2 }

traits:
  winds_up_a_shove:
    script: runes/shove/winds_up.rhai
    params: { rune: , every: 3 }
    ids: { rune: affixes }

patch:
  systems:
    runes:
      params:
        families:
          shove:
            ram_rune: 1
            rebuff_rune: 1
            skittle_rune: 1
            pestle_rune: 1
            friction_rune: 1
            bull_rune: 1
            quake_rune: 1
