levels:
  camp:
    name: Delvers' Camp
    theme: camp
    charted: true
    # The earth is bare between the hero, the guide, the chest and the stairs, and on the cell east of the chest.
    map: |
      ###############
      ####T,;,,T#####
      ###TN...N,,12##
      ##n,..>..`,34T#
      #T,r.O........#
      #Ws......,,56,#
      #A....F..b_`,'#
      #BK.g....d,"~~#
      ##n,..@.CR,~u~#
      #T`*,,...,,~~~#
      #'a,,tl..,"~,T#
      #T,,%,.....=.H#
      ##K,P...`,~~;##
      ####B78..S~T###
      #######[]######
      ###############
    legend:
      ">": { prop: way_down }
      O: { prop: oath_stone }
      C: { prop: guild_chest }
      R: { prop: kit_rack }
      g: guide
      s: camp_smith
      a: { actor: camp_archer, terrain: camp_grass }
      b: camp_bard
      ",": { terrain: camp_grass }
      "'": { terrain: camp_long_grass }
      "*": { terrain: camp_flowers }
      "`": { terrain: camp_clover }
      "%": { terrain: camp_worn_grass }
      ";": { terrain: camp_bluebells }
      '"': { prop: camp_reeds, terrain: camp_grass }
      "~": { terrain: camp_brook }
      "=": { terrain: camp_ford }
      F: { prop: campfire, terrain: camp_firelight }
      P: { prop: camp_stew_pot, terrain: camp_firelight }
      l: { prop: camp_lamp_post, terrain: camp_lamplight }
      A: { prop: camp_anvil }
      B: { prop: camp_barrel, terrain: camp_grass }
      H: { prop: camp_headstones, terrain: camp_grass }
      K: { prop: camp_crates, terrain: camp_grass }
      N: { prop: guild_banner, terrain: camp_grass }
      S: { prop: camp_signpost, terrain: camp_grass }
      T: { prop: pine_tree, terrain: camp_grass }
      W: { prop: camp_woodpile, terrain: camp_grass }
      _: { prop: camp_log, terrain: camp_grass }
      d: { prop: camp_dog }
      n: { prop: tent, terrain: camp_grass }
      r: { prop: camp_bedroll, terrain: camp_grass }
      t: { prop: camp_target, terrain: camp_grass }
      u: { prop: camp_duck, terrain: camp_brook }
      "1": { prop: camp_pavilion_nw, terrain: camp_grass }
      "2": { prop: camp_pavilion_ne, terrain: camp_grass }
      "3": { prop: camp_pavilion_sw, terrain: camp_grass }
      "4": { prop: camp_pavilion_se, terrain: camp_grass }
      "5": { prop: camp_washing_west, terrain: camp_grass }
      "6": { prop: camp_washing_east, terrain: camp_grass }
      "7": { prop: camp_cart_back, terrain: camp_grass }
      "8": { prop: camp_cart_front }
      "[": { prop: camp_gate_west }
      "]": { prop: camp_gate_east }
    script: camp/welcome.rhai
    traits: { haven: {} }

props:
  way_down:
    name: The Way Down
    description: Always open. Few come back up.
    sprite: way_down
    glyph: ">"
    color: "#7fe8f0"
    avoid: true
    hints: { exit: 1 }
    script: camp/way_down.rhai

actors:
  camp_smith:
    extends: townsperson
    name: Smith
    description: Too busy to talk.
    sprite: bystander_smith
    glyph: s

  camp_archer:
    extends: townsperson
    name: Archer
    description: Counts her arrows, again.
    sprite: bystander_archer
    glyph: a

  camp_bard:
    extends: townsperson
    name: Bard
    description: Is leaving room for your verse.
    sprite: bystander_bard
    glyph: b
