# A pet needs only a `faction` and `follows`. The engine takes it from level to level, and lets the hero swap places with it.
actors:
  stray_dog:
    extends: base:enemy # for the fighter's behaviour, which keeps up with the hero when there is nobody to fight
    name: Stray Dog
    named: "{name} the Stray"
    names: [[Bingo, Bobo, Fido, Pingo, Rex, Tobi, Zuzu]]
    description: Has decided that you are its person.
    sprite: stray_dog
    glyph: d
    faction: base:heroes
    follows: true
    stats: { hp: 8, atk: 1, def: 1, res: 1 }
    traits:
      licks_wounds: {} # it cannot drink a poultice

traits:
  licks_wounds:
    description: Heals between fights.
    script: scripts/licks_wounds.rhai
    params: { every: 5 }

# A system rather than `residents`, which every labyrinth that extends the first would inherit: a new dog on each.
systems:
  pet:
    script: scripts/pet.rhai
    params:
      pet: stray_dog
      met_on: base:labyrinth_1
      hp_a_level: 3
      levels_a_point: 2 # of ATK, DEF and RES. It grows more slowly than its foes, so the hero still does most of the work
    types: { pet: actor id, met_on: level id }
