traits:
  # Makes a level a place to sneak through.
  #   areas: each a `name`, a `box` of [x, y, width, height], and a `message` for the first visit. Small ones win
  #   beats: each a `route` that starts on an enemy's cell; one of a single cell has the ways that it `faces`
  #   barracks: the cell that responders come from
  #   radio: objective, and the `message` for when it is done
  site:
    script: field/site.rhai
    params: { terrain: jungle, areas: {}, beats: [], barracks: [], radio: {} }
    choices: { terrain: [jungle, desert, tundra] }

systems:
  readouts: { script: field/readouts.rhai }

levels:
  # Where scenarios with a map of their own take place.
  training_ground:
    name: Training ground
    theme: jungle
    charted: true
    traits: { site: {} }
    map: |
      #####
      #@..#
      #####
