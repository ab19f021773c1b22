# An example to read and copy. Try it with:
#   delvers play --mod mods/the_hive --level the_hive:hive
#   delvers map hive --mod mods/the_hive --steps
id: the_hive
name: The Hive
version: 1.0.0
description: A honeycomb of wax, honey and bees, below the Bone Halls.
depends: { base: "*" }
enabled: false # off until the player turns it on under Mods; your own mod will not want this line
