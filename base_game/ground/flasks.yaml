# Flasks hurt little by themselves. They are for what they do to the ground.
items:
  fire_flask:
    extends: blast_bomb
    name: Fire Flask
    description: Sets a cell and the four beside it on fire.
    sprite: fire_flask
    color: "#ff8a30"
    range: 4
    strikes: flame
    traits: { $replace: { releases: { field: fire, amount: 100 } } }
  frost_flask:
    extends: fire_flask
    name: Frost Flask
    description: Freezes a bridge across water or lava, and puts out fire.
    sprite: frost_flask
    color: "#b8e8ff"
    strikes:
    traits: { releases: { field: frost, amount: 90 } }
  storm_flask:
    extends: fire_flask
    name: Storm Flask
    description: Its lightning runs through water, to everyone in it.
    sprite: storm_flask
    color: "#c8b8ff"
    strikes: shock
    traits: { $replace: { explodes: { damage: 4, radius: 0, sprite: lightning_arc } } }

loot:
  flasks:
    items: { fire_flask: 3, frost_flask: 2, storm_flask: 2 }
