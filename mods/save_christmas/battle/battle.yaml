# A battle is a prompt that opens again after each answer. There is one for each backdrop, named by a level's `arena`.
prompts:
  battle_snow:
    title: Battle
    screen: battle_snow
    script: battle/turn.rhai
    listing: { label: "{name}", text: "{note}" }
    options:
      continue: { label: Continue, when: { rule: battle_is_decided } }
  battle_cave: { extends: battle_snow, screen: battle_cave }
  battle_ruin: { extends: battle_snow, screen: battle_ruin }
  battle_boss: { extends: battle_snow, screen: battle_boss }

  # How much charge to spend.
  box_snow:
    extends: battle_snow
    screen: box_snow
    cancel: back
    options:
      back: { label: Back }
  box_cave: { extends: box_snow, screen: box_cave }
  box_ruin: { extends: box_snow, screen: box_ruin }
  box_boss: { extends: box_snow, screen: box_boss }

  fainted:
    title: Everything goes white
    text: >-
      You wake in your own bed, under every blanket in the house. Dad found you in a drift. It has cost you half your
      experience bar and any charge, but the night is young. The monsters in burrows make good practice.
    screen: fainted
    cancel: continue
    options:
      continue: { label: Get up }

systems:
  battle_display: { script: battle/display.rhai }
