# A side labyrinth lies behind a locked way in the floor of one labyrinth, and leads on to the next. Each has a folder in
# sides/, with a system that bears this trait.
traits:
  side_way:
    script: side_ways/side_way.rhai
    params:
      level: # the side labyrinth
      key: # an item, which an enemy of the level `key_in` carries in `chance` percent of runs
      key_in:
      chance: 70
      way_in: # the level that has the way
      locked: # a prop that extends `locked_way`
      open: # a prop that extends `open_way`, and takes its place when the portal opens for a hero with the key
      prompt: side_way # one that extends it can name the risk and the reward
    ids: { level: levels, key: items, key_in: levels, way_in: levels, locked: props, open: props, prompt: prompts }

props:
  locked_way:
    description: Its key works once the portal is open.
    glyph: ">"
    color: "#ffc83d"
    avoid: true
    script: side_ways/way.rhai

  open_way:
    extends: locked_way
    description: A detour, instead of the portal.
    hints: { visit: 1 }

prompts:
  side_way:
    title: A side way
    text: Its champion guards a prize.
    script: side_ways/way.rhai
    cancel: stay
    options:
      enter: { label: Go this way, text: It comes out in the next labyrinth., hints: { last_resort: 1, secret: 1 } }
      stay: { label: Not yet }
