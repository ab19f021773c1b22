# A game is a mod with a `game:` section. Every file here reloads as you save it.
id: my_mod
name: My Mod
description: Get the key from the rat's nest, and bring it to the keeper.
version: 0.1.0

game:
  hero: hero
  first_level: yard
  pools:
    life: { name: Life, vital: true, color: "#d84a4a" } # damage drains the vital pool
  stats:
    might: { name: Might }
  bag: 4
  screens: { menu: menu, play: play } # prompts and endings have plain screens of the engine's until you add yours
