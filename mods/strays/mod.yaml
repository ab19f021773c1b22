# An example of adding to the base game without a level of your own. Start reading at patches.yaml. Try it with:
#   delvers play --mod mods/strays --level base:labyrinth_2
id: strays
name: Strays and Curios
version: 1.0.0
description: A dog to keep, six creatures and eight odd finds, from the caves to the ice.
depends: { base: "*" }
enabled: false # off until the player turns it on under Mods
