actors:
  hero:
    hostile: false
    glyph: "@"
    stats: { life: 10, might: 2 }
  rat:
    glyph: r
    color: "#c9a27a"
    stats: { life: 4, might: 1 }
    senses: { range: 4 } # it has to notice the hero
    behaviour: rat.rhai
  keeper:
    hostile: false
    glyph: K
    color: "#7fc8f0"
    stats: { life: 1 }
    talk: request # walking into the keeper opens this prompt

items:
  key: { glyph: k, color: "#ffc83d", bound: true }

props:
  stairs_down: { glyph: ">", leads_to: cellar }
  stairs_up: { glyph: "<", leads_to: yard }

levels:
  yard:
    map: |
      #######
      #K@..>#
      #.....#
      #######
    legend: { K: keeper, ">": { prop: stairs_down } }
  cellar:
    map: |
      #########
      #<@...rk#
      #.......#
      #########
    legend: { r: rat, k: { item: key }, "<": { prop: stairs_up } }

quests:
  lost_key:
    name: The Lost Key
    objectives:
      fetch: { text: Bring the key to the keeper }

prompts:
  request:
    title: "{speaker}"
    text: A rat took my key down to the cellar.
    options:
      give: { label: Here it is., take: { key: 1 }, start: lost_key, advance: lost_key.fetch }
      leave: { label: I will find it., start: lost_key }
    cancel: leave

systems:
  rules: { script: rules.rhai } # a system hears every hook and rule
