# An example to read and copy. Try it with:
#   delvers play --mod mods/the_feud --level the_feud:cistern
#   delvers play --mod mods/the_feud --option the_feud:class=adventurer
id: the_feud
name: The Feud
version: 1.0.0
description: Frogs and mice are at war below the caves. Adds a piper, potions and affixes.
depends: { base: "*" }
enabled: false # off until the player turns it on under Mods; your own mod will not want this line
options:
  # A patch in piper.yaml depends on the first option, and scripts/lure.rhai reads the second.
  class: { label: Class, description: The piper has three tunes and less health., choices: [piper, adventurer] }
  lure_rounds: { label: Lure rounds, description: How long a lured creature fights for you., range: [3, 12], default: 6 }
