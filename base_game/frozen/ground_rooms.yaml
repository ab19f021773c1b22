# Set pieces of the frozen hell in which the ground decides the fight.
rooms:
  # Whatever is pushed on the ice slides into the hole in the middle.
  frozen_rink:
    map: |
      ##.....##
      #.=====.#
      ..==w==..
      .d=www=d.
      ..==w==..
      #.=====.#
      ##.....##
    legend:
      "=": { terrain: ice }
      w: { terrain: deep_water }
      d: { one_of: [demon, glazier], pick: deal }

  # The short way over the pond is thin ice, and the bowls melt it under whoever takes it.
  frozen_millpond:
    map: |
      ..........
      ...ww-w...
      .B.----.d.
      ...w--w...
      ...----.B.
      ...w-ww...
      ..........
    legend: { w: { terrain: deep_water }, "-": { terrain: thin_ice }, B: { prop: fire_bowl }, d: demon }

  # One flask freezes a bridge for the demons, and the other melts it under them.
  frozen_ford:
    map: |
      ...www...
      .f.www.d.
      ...www...
      .F.www.d.
      ...www...
      .........
    legend: { w: { terrain: deep_water }, f: { item: frost_flask }, F: { item: fire_flask }, d: demon }

  # The vents turn the pools to steam, which hides the hero from whatever shoots.
  frozen_springs:
    map: |
      #.......#
      ..~~.*~..
      .~v~..~~.
      ..~.a.v~.
      .*..~.~..
      ...~v~...
      #.......#
    legend:
      "~": { terrain: shallow_water }
      v: { one_of: [{ terrain: hellfire_vent }, { terrain: hellfire_vent }, { prop: ice_crystal }], pick: deal }
      "*": { terrain: snowdrift }
      a: abomination

  # The stone bridge is one cell wide. The crust is a second way over, until a blast breaks it.
  frozen_crucible:
    map: |
      ..........
      ...LLLL...
      .I.====.j.
      ...LLLL...
      .*.cccc.i.
      ...LLLL...
      ..........
    legend:
      L: { terrain: lava }
      "=": { terrain: stone_bridge }
      c: { terrain: lava_crust }
      "*": { terrain: snowdrift }
      I: { prop: horned_idol }
      j: chain_demon
      i: { one_of: [sleet_imp, cold_eye] }

  # A hero in the snow has more DEF, and whoever comes to the gaps in the wall has less ATK.
  frozen_redoubt:
    map: |
      .........
      ..x~~~x..
      .x*****x.
      .~**b**~.
      .x*****x.
      ..xx~xx..
      .........
    legend:
      x: { one_of: [{ prop: ice_crystal }, { prop: horned_idol }], pick: once }
      "*": { terrain: snowdrift }
      "~": { terrain: rime }
      b: { prop: cold_brazier }
