# The first five follow each other. Progress counts before a quest starts, so they can be done in any order.
quests:
  search:
    name: A Cry in the Snow
    description: Somebody outside the village is calling for help. The pond is to the west, and the wood to the east.
    objectives:
      pond: { text: Search the pond, optional: true }
      firwood: { text: Search the Firwood }
      villager: { text: Follow the cries south-east, after: firwood }
    then: ice

  ice:
    name: Breaking the Ice
    description: >-
      The path up Ice Mountain froze behind Osk. There is a shovel at the bottom of Glimmer Cave, in the Firwood.
    objectives:
      shovel: { text: Fetch the shovel from the cave }
      mountain: { text: Clear the mountain's ice, count: 3, after: shovel }
      door: { text: Clear the abandoned house's door, after: mountain }
    then: little_room

  little_room:
    name: The Little Room
    description: Somebody is knocking inside the abandoned house, on the High Pass.
    objectives:
      chest: { text: Search the house for a chest }
      door: { text: Use the doorknob on the little room, after: chest }
      osk: { text: Talk to Osk, after: door }
    then: loner

  loner:
    name: The Old Loner
    description: The elf on the summit, above the High Pass, broke the star. Take him his letter.
    objectives:
      victor: { text: Defeat Elf.Victor in his hut }
    then: sleigh

  sleigh:
    name: Midnight
    description: The star is mended. Whatever is on the sleigh when it leaves is all that anyone gets.
    objectives:
      send_off: { text: Tell Pim to send off the sleigh }

  errand:
    name: A Word with the Elf
    description: The factory is the long red building, north-west of the square.
    objectives:
      pim: { text: Ask at the factory }
    then: presents

  presents:
    name: Twelve Presents
    description: Christmas is saved only if every one comes back.
    objectives:
      returned: { text: Bring presents to Pim, count: 12 }

systems:
  story: { script: story/story.rhai }
  presents: { script: story/presents.rhai }
