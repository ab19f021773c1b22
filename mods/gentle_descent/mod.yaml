# An example of a balance patch, with no scripts or art. Measure one with:
#   delvers sim --runs 100 --mod mods/gentle_descent
id: gentle_descent
name: A Gentler Descent
version: 1.0.0
description: A hardier hero, a bigger bag, slower hunger and kinder caves.
depends: { base: "*" }
enabled: false # off until the player turns it on under Mods
