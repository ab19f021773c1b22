# Hatred is returned, so each pair is named only once.
factions:
  mice: { name: The Mice, hates: [base:heroes, frogs] }
  frogs: { name: The Frogs, hates: [base:heroes] }
  crabs: { hates: [base:heroes, mice, frogs] }

levels:
  cistern:
    name: The Disputed Cistern
    after: base:labyrinth_3
    theme: cistern
    # A room wakes when the hero enters it, and everyone fights the nearest foe. The two sides start nearer to each
    # other than to the door, so a hero who waits there meets only the survivors.
    # The crab cannot leave its hall. The pillars leave it room to pass, and the hero can wade to every cell.
    map: |
      ###########################
      #.....###..,.p.m.##..p.s.C#
      #.@.!.####..,m...##.,.m.m.#
      #.....+.+.~~~~~~.++.~~~~~.#
      #.._..####..,f.f.##.,f..f.#
      #########!.,..c..##/..c.c.#
      ######################+####
      ####,..........,######.####
      ###.....~~~~.....#####+####
      ###..#.~~~~~~.#..###.....##
      ###...~~~K~~~~...+.+.....##
      ###C..~~~~~~~~...###.!.?.##
      ###..#.~~~~~~.#..##########
      ###.....~~~~.....##########
      ####,..........,###########
      ###########################
    legend:
      m: mouse_runner
      p: mouse_pikeman
      s: { one_of: [mouse_runner, mouse_pikeman] }
      f: frog_bruiser
      c: frog_caller
      K: { actor: old_pincer, terrain: base:shallow_water }
      ",": { terrain: base:glow_moss }
      "~": { terrain: base:shallow_water }
      _: { item: base:ration }
      "!": { loot: potions }
      /: { item: mud_wand }
      "?": { item: honing_scroll }
      C: { prop: base:chest }
    traits:
      base:portal: { picks: 1 }

themes:
  cistern: { extends: base:catacombs, light: "#94f2f0", music: base:caves }

actors:
  mouse_runner:
    extends: base:enemy
    name: Mouse Runner
    sprite: mouse_runner
    glyph: m
    faction: mice
    speed: 200
    stats: { hp: 5, atk: 3 }
  mouse_pikeman:
    extends: base:enemy
    name: Mouse Pikeman
    sprite: mouse_pikeman
    glyph: p
    faction: mice
    stats: { hp: 8, atk: 5, def: 1 }
    traits: { base:reach: {}, base:drops: { table: spoils } }
  frog_bruiser:
    extends: base:enemy
    name: Frog Bruiser
    sprite: frog_bruiser
    glyph: f
    faction: frogs
    stats: { hp: 10, atk: 5 }
    traits: { base:knocks_back: {}, base:drops: { table: spoils } }
  frog_caller:
    extends: base:enemy
    name: Frog Caller
    sprite: frog_caller
    glyph: c
    faction: frogs
    stats: { hp: 6, mana: 6, atk: 2, mag: 2, res: 1 }
    abilities: [surge]
    traits: { base:drops: { table: spoils } }
  old_pincer:
    extends: base:enemy
    name: Old Pincer
    description: Too wide for a doorway.
    sprite: old_pincer
    glyph: K
    tags: [boss]
    faction: crabs
    size: 2
    stats: { hp: 30, atk: 7, mag: 2, res: 1 }
    traits:
      base:boss: {}
      base:leaves: { item: honing_scroll }
      # Its answer to a hero who shoots from where it cannot follow.
      base:announces: { effect: breaker, shape: square, range: 9, cooldown: 3, message: "{caster} slaps up a wave!" }
    phases: # only one counts at a time, so cracking the shell ends both its armour and its slowness
      shelled: { at_percent: 100, name: Shelled, speed: 50, stats: { def: 2 } }
      cracked:
        at_percent: 50
        name: Cracked
        message: The shell cracks, and Old Pincer quickens!
        sprite: old_pincer_cracked
        abilities: [crab_surge]

abilities:
  surge:
    name: Surge
    description: Marks a line of 5 cells. A wave hits it a turn later.
    target: enemy
    range: 5
    shape: line 5
    cost: { mana: 2 }
    cooldown: 3
    script: scripts/surge.rhai
  crab_surge: { extends: surge, cost: $unset, cooldown: 4 }

effects:
  breaker:
    name: Wave
    description: A wave is about to break here.
    rounds: 2
    warning: true
    traits: { base:lands: { power: 4, sprite: splash } }
