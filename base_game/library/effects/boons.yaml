# The effects that elixirs and protective magic put on their user.
effects:
  invisible:
    name: Invisible
    description: Enemies ignore you.
    sprite: icon_invisible
    rounds: 5 # enemies act after the drink, so the round of the drink is the first of the five
    traits: { unnoticed: {} }

  furious:
    name: Furious
    description: Your weapon's ATK counts 50% more in melee.
    sprite: icon_furious
    rounds: 1 # and then for as long as it has charges
    traits: { weapon_fury: { effect: furious, percent: 50 } }

  attuned:
    name: Attuned
    description: Spells cost half.
    sprite: icon_attuned
    rounds: 4 # the round of the drink, and three actions more
    traits: { halves_spell_cost: {} }

  knitting:
    name: Knitting
    description: Heals 1 a round.
    sprite: icon_knitting
    rounds: 8
    traits: { heals_bearer: { amount: 1 } }

  bone_walled:
    name: Bone Wall
    description: Stops whole blows and spells.
    sprite: icon_bone_wall
    rounds: 1 # and then for as long as it has charges
    traits: { stops_hits: { effect: bone_walled } }

  half_ghost:
    name: Half Ghost
    description: All damage is halved.
    sprite: icon_half_ghost
    rounds: 3
    traits: { halves_damage: {} }

  mirrored:
    name: Mirrored
    description: Absorbs spells, and hurts their caster.
    sprite: icon_mirrored
    rounds: 3
    traits: { absorbs_magic: {}, spell_thorns: { damage: 3 } }

traits:
  unnoticed:
    script: library/effects/unnoticed.rhai

  # In the next two traits, `effect` names the effect that has the trait. The trait spends that effect's charges.
  weapon_fury:
    script: library/effects/weapon_fury.rhai
    params: { effect: , percent: 50 }
    ids: { effect: effects }

  stops_hits:
    script: library/effects/stops_hits.rhai
    params: { effect: }
    ids: { effect: effects }

  halves_spell_cost:
    script: library/effects/halves_spell_cost.rhai

  heals_bearer:
    script: library/effects/heals_bearer.rhai
    params: { amount: 1 }

  halves_damage:
    script: library/effects/halves_damage.rhai

  absorbs_magic:
    script: library/effects/absorbs_magic.rhai
