# From this folder: delvers play --mod . --level my_mod:lair
# Leave the game open as you edit: saving a file reloads it. `delvers check .` explains any mistake.
id: my_mod
name: My Mod
version: 0.1.0
description: A lair of toads, and their king.
depends: { base: "*" } # lets you use the base game's things, whose ids start with `base:`
