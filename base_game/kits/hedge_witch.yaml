# The hedge witch wins by fire: she lights what the caves provide, and sows her own fuel where they provide none. She
# wants MAG and mana where others want ATK, and her fire feeds Bellows and Wildfire. It burns her as well as anyone.
items:
  witch_besom:
    name: Witch's Besom
    description: It does not fly. People keep asking.
    sprite: witch_besom
    glyph: '\'
    slot: weapon
    tags: [close]
    stats: { mag: 1 }

  witch_seeds:
    name: Witch's Seeds
    description: Briars spare you. You knew them as seeds.
    sprite: witch_seeds
    glyph: "%"
    slot: quick
    abilities: [witch_sow, witch_kindle]
    script: kits/hedge_witch/seeds.rhai

abilities:
  witch_sow:
    name: Sow
    description: Briars spring up, and hit foes for MAG.
    sprite: witch_sow
    glyph: "%"
    sound: step_grass
    target: cell
    range: 4
    shape: cross 1
    cost: { mana: 2 }
    cooldown: 3
    hints: { damage: 1, adds_mag: 1 }
    traits: { sows_briars: {} }

  witch_kindle:
    name: Kindle
    description: Lights what burns. Foes on it take MAG+1, and catch fire.
    sprite: witch_kindle
    glyph: "^"
    sound: fire
    target: cell
    range: 4
    shape: cross 1
    strikes: flame
    cost: { mana: 2 }
    cooldown: 3
    hints: { damage: 5, adds_mag: 1 }
    traits: { kindles_fuel: {} }

terrains:
  witch_briars:
    name: Briars
    description: Deal 1 to whoever tramples them. They burn well.
    sprite: witch_briars
    glyph: "%"
    color: "#6fbd43"
    sound: step_grass
    tags: [flammable]
    script: kits/hedge_witch/briars.rhai
    params: { damage: 1, leaves: trampled_grass }
    types: { leaves: terrain id }

traits:
  # The `terrain` takes on plain ground, and on the terrains in `over`.
  sows_briars:
    script: kits/hedge_witch/sows.rhai
    forecast: { kind: magic, power: power }
    params:
      power: 0
      terrain: witch_briars
      over: [ash, scree, trampled_grass, trodden_fungus, grave_mud, rime, snowdrift]
    types: { terrain: terrain id, over: [terrain id] }

  # `fuels` are the tags of the ground that it can light.
  kindles_fuel:
    script: kits/hedge_witch/kindles.rhai
    forecast: { kind: magic, power: power }
    params: { power: 1, fuels: [flammable, explosive, volatile] }
