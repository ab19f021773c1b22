# What each oath asks. Each is a trait for the system `oaths`, lists itself in `rule_oath_lines`, and acts only while
# the number sworn is at least its `number`. The stone shows its `text` as written, so change that with its numbers.
traits:
  oath_of_empty_hands:
    script: oaths/terms/empty_hands.rhai
    params:
      number:
      name: Oath of Empty Hands
      text: You take nothing from the Guild Chest.
      icon: oath_of_empty_hands
    types: &terms { number: int, icon: sprite id }

  # More fights that need an answer of their own.
  oath_of_valour:
    script: oaths/terms/valour.rhai
    params:
      number:
      name: Oath of Valour
      text: There are twice as many elites, and the extra ones drop no prize.
      icon: oath_of_valour
      times: 2
    types: *terms

  # The anvil or the poultices, not both.
  oath_of_poverty:
    script: oaths/terms/poverty.rhai
    params:
      number:
      name: Oath of Poverty
      text: Merchants, anvils and altars ask 75% more gold.
      icon: oath_of_poverty
      percent: 75
    types: *terms

  # Split a group, or kill the strongest first.
  oath_of_the_feud:
    script: oaths/terms/feud.rhai
    params:
      number:
      name: Oath of the Feud
      text: Foes within 3 steps of a slain foe get +1 ATK and MAG for 3 turns.
      icon: oath_of_the_feud
      steps: 3
      amount: 1
      rounds: 3
    types: *terms

  # Build with what comes.
  oath_of_silence:
    script: oaths/terms/silence.rhai
    params:
      number:
      name: Oath of Silence
      text: You choose from two runes, not three.
      icon: oath_of_silence
      fewer: 1
    types: *terms

  # Spend everything early, and take risks that a patient hero need not.
  oath_of_haste:
    script: oaths/terms/haste.rhai
    params:
      number:
      name: Oath of Haste
      text: A boss gains 2 ATK and MAG every 7 turns of its fight, up to five times.
      icon: oath_of_haste
      amount: 2
      rounds: 7
      times: 5
    types: *terms

  # Heal before the fight, or behind a door, grass or smoke.
  oath_of_grit:
    script: oaths/terms/grit.rhai
    params:
      number:
      name: Oath of Grit
      text: A poultice heals 2 less while a foe is in sight.
      icon: oath_of_grit
      less: 2
    types: *terms

  # No doorway can be held for long.
  oath_of_the_road:
    script: oaths/terms/road.rhai
    params:
      number:
      name: Oath of the Road
      text: After 3 turns on one cell, you lose 2 DEF and RES until you move.
      icon: oath_of_the_road
      rounds: 3
      amount: 2
    types: *terms

  # What a boss fight costs is carried into the next region, so firewood is worth saving.
  oath_of_scars:
    script: oaths/terms/scars.rhai
    params:
      number:
      name: Oath of Scars
      text: Slaying a boss restores no health or mana.
      icon: oath_of_scars
      percent: 0
    types: *terms

  # Open with the ground, a spell or a shuttered lantern.
  oath_of_mercy:
    script: oaths/terms/mercy.rhai
    params:
      number:
      name: Oath of Mercy
      text: Your first blow never kills an unhurt foe of 4+ health, unless unawares.
      icon: oath_of_mercy
      least_health: 4 # or the frail goblins would make labyrinth 1 the deadliest
    types: *terms

# Each oath that starts one of these gives its rounds or its strength.
effects:
  oath_grudge:
    name: Grudge
    description: More ATK and MAG.
    sprite: icon_oath_grudge
    rounds: 1
    stats: { atk: 1, mag: 1 }

  # It is on the hero, where its rounds are always in view.
  oath_hourglass:
    name: Reprieve
    description: The boss grows stronger when this runs out.
    sprite: icon_oath_hourglass
    rounds: 1
    script: oaths/terms/hourglass.rhai

  oath_flat_footed:
    name: Flat-footed
    description: Less DEF and RES until you move.
    sprite: icon_oath_flat_footed
    rounds: 1000000
    sustained: true
    stats: { def: -1, res: -1 }
