# The animals that the goblins keep, or think they do.
actors:
  reek_toad:
    extends: enemy
    name: Reek Toad
    description: Best met outdoors.
    sprite: reek_toad
    glyph: t
    sounds: { wake: toad_croak }
    tags: [beast]
    stats: { hp: 4, mana: 2, atk: 1, def: 0, mag: 0, res: 0 } # its mana counts its breaths
    traits:
      drops: { table: cave_drops }
      gasses_passages: { mark: welling_gas }
      lumbers: {}
      poison_proof: {}

  cave_boar:
    extends: enemy
    name: Cave Boar
    description: Good at starting. Poor at stopping.
    sprite: cave_boar
    glyph: b
    sounds: { wake: boar_snort }
    tags: [beast]
    stats: { hp: 6, mana: 0, atk: 2, def: 0, mag: 0, res: 0 }
    traits:
      drops: { table: cave_drops }
      stampedes: { mark: boar_run }

effects:
  welling_gas:
    name: Welling Gas
    description: Poison gas is coming. Leave the passage.
    sprite: mark_reek
    rounds: 2
    warning: true
    traits: { leaves_field: { field: poison_gas, amount: 28 } }

  boar_run:
    name: Boar's Run
    description: It will not stop. Step aside.
    sprite: mark_tusks
    rounds: 2
    warning: true

traits:
  # Marks up to `length` cells of the passage each way. The `mark` should leave a field, and deal no damage itself.
  gasses_passages:
    description: Gasses doorways and corridors.
    script: caves/scripts/gasses_passages.rhai
    needs: { mana: cost }
    params: { mark: , range: 5, length: 3, cost: 1, cooldown: 5, sprite: reek_gob }
    ids: { mark: effects, sprite: sprites }

  poison_proof:
    script: caves/scripts/shrugs_off.rhai
    params: { kind: poison }

  stampedes:
    description: Charges, shoves, and falls in pits.
    script: caves/scripts/stampedes.rhai
    forecast: { kind: attack, power: power }
    params: { mark: , power: 3, cells: 2, range: 6, cooldown: 2 }
    ids: { mark: effects }

sounds:
  toad_croak:
    step: 30
    vary: 150
    volume: 60
    layers:
      croak: { notes: "(C2 .)*3 . (F2 .)*4", synth: { wave: pulse, drive: 30, decay: 60, sustain: 30, low_pass: 1300 } }

  boar_snort:
    step: 60
    vary: 120
    volume: 60
    layers:
      grunt: { notes: "E2 . D2:3", synth: { wave: saw, slide: 5, noise: 45, drive: 40, sustain: 20, low_pass: 1100 } }
