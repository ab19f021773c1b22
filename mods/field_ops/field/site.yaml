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
  # Every mission extends this, and adds its own plants to the legend.
  # Scenarios with a map of their own are played here.
  training_ground:
    name: Training ground
    theme: jungle
    charted: true
    traits: { site: {} }
    map: |
      #####
      #@..#
      #####
    legend:
      s: sentry
      r: rifleman
      H: heavy
      S: sniper
      O: officer
      d: hound
      c: camera
      K: shrike
      P: prisoner
      "0": { prop: boulder }
      "=": { prop: crate }
      A: { prop: tent }
      o: { prop: barrel }
      L: { prop: locker }
      "n": { prop: sandbags }
      x: { prop: wire_fence }
      "Y": { prop: cactus }
      "&": { prop: wreck }
      "?": { prop: terminal }
      "$": { prop: safe }
      F: { prop: fuel_tank }
      M: { prop: radio_mast }
      G: { prop: generator }
      "|": { prop: gate_closed }
      ">": { prop: extraction }
      "%": { prop: berries }
      "~": { prop: spring }
      "*": { prop: supply_box }
