# A whole region to read and copy, with Piskel sprites, Tiled maps, scripts and music. Try it with:
#   delvers play --mod mods/drowned_works --level drowned_works:sluices
# A new hero will not last long there: tests/veteran.yaml has one that `delvers drive` can play.
id: drowned_works
name: The Drowned Works
version: 1.0.0
description: A flooded brass foundry, below the Elder God's arena.
depends: { base: "*" }
enabled: false # off until the player turns it on under Mods; your own mod will not want this line
