# An example to read and copy. Try it with:
#   delvers play --mod mods/spider_warren --level spider_warren:warren
id: spider_warren
name: Spider Warren
version: 1.0.0
description: A labyrinth of spiders and their queen, below the Goblin Warrens.
depends: { base: "*" }
enabled: false # off until the player turns it on under Mods; your own mod will not want this line
