# How often each affix is found, by kind of gear. The same weights serve the loot tables and items/affixes.rhai.
systems:
  affixes:
    script: items/affixes.rhai
    params:
      blessings:
        weapon: &weapon_blessings
          searing: 3
          wintry: 3
          arcing: 3
          forceful: 3
          pinning: 6
          sly: 2
          long: 2
          piercing: 3
          lunging: 3
          crushing: 3
          brawling: 3
          tidal: 2
          sapping: 2
        armour: &armour_blessings
          barbed: 3
          fireproof: 2
          furred: 3
          rimed: 3
          nimble: 3
          shy: 3
          lucky: 2
          shady: 2
          vengeful: 3
          bracing: 2
        amulet: &amulet_blessings
          fireproof: 1
          earthed: 2
          lucky: 2
          bracing: 2
          kindling: 3
          roving: 3
          dusky: 2
          serene: 3
          haunted: 3
      priced:
        weapon: &weapon_priced { blazing: 3, greedy: 3, vain: 3, howling: 3, brutish: 3, thirsty: 2 }
        armour: &armour_priced { clanking: 3, spiteful: 3, fleet: 2, hooded: 3 }
        amulet: &amulet_priced { martyred: 3, numbing: 3, grim: 3 }
    types: { blessings: &weights { each string: { each affix id: int } }, priced: *weights }

# Only the innermost tables roll, and none above 100%, so that no item gets two affixes.
patch:
  loot:
    cave_weapons: { affix_chance: 20, affixes: &weapon { <<: [*weapon_blessings, *weapon_priced] } }
    cave_armour: { affix_chance: 20, affixes: &armour { <<: [*armour_blessings, *armour_priced] } }
    cave_amulets: { affix_chance: 20, affixes: &amulet { <<: [*amulet_blessings, *amulet_priced] } }
    catacomb_weapons: { affix_chance: 40, affixes: *weapon }
    catacomb_armour: { affix_chance: 40, affixes: *armour }
    catacomb_amulets: { affix_chance: 40, affixes: *amulet }
    frozen_weapons: { affix_chance: 60, affixes: *weapon }
    frozen_armour: { affix_chance: 60, affixes: *armour }
    frozen_amulets: { affix_chance: 60, affixes: *amulet }
