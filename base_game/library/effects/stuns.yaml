# Stuns: effects that cost the bearer turns.
# Start them with the module library/effects/stun, which leaves a pause between one stun and the next.
effects:
  dazed:
    name: Dazed
    description: Loses a turn.
    sprite: icon_dazed
    sound: stun
    rounds: 1
    traits: { stuns: {} }

  icelocked:
    name: Icelocked
    description: Loses its turns.
    sprite: icon_icelocked
    sound: frost
    rounds: 2
    traits: { stuns: {} }

  steadied:
    name: Steadied
    description: Cannot be stunned.
    sprite: icon_steadied
    rounds: 2
    traits: { stunproof: {} }

traits:
  stuns:
    script: library/effects/stuns.rhai

  stunproof:
    description: Cannot be stunned.
    script: library/effects/stunproof.rhai
