# The shaman's lairs. His war cry breaks the jars, and his rage lights what they spill. The totems stay dry.
rooms:
  # Open floor, most of which will burn. The bowls let the hero light the oil first, while fire still hurts him.
  shaman_oil_cellar:
    map: |
      ##.....##
      #T.....~#
      ....B.J..
      ..J......
      .........
      ......J..
      ..J.B....
      #~.....T#
      ##.....##
    legend:
      T: { prop: spirit_totem }
      J: { prop: oil_jar }
      B: { prop: fire_bowl }
      "~": { terrain: shallow_water }

  # A causeway between two pools. The water is safe from fire and carries lightning, and the oil runs to the kegs.
  shaman_black_mere:
    map: |
      #k.J....##
      #........#
      ..~~..~~..
      T.~w..w~..
      ..~w..w~.T
      ..~~..~~..
      #........#
      ##....J.k#
    legend:
      T: { prop: spirit_totem }
      J: { prop: oil_jar }
      k: { prop: keg }
      "~": { terrain: shallow_water }
      w: { terrain: deep_water }

props:
  spirit_totem:
    name: Spirit Totem
    description: He leaps here, and loses at most 3 a hit. Push it over.
    sprite: spirit_totem
    glyph: "|"
    color: "#94f2f0"
    solid: true
    script: caves/scripts/topples.rhai
    params: { leaves: toppled_totem }
    types: { leaves: prop id }

  toppled_totem:
    name: Toppled Totem
    description: Nobody is home.
    sprite: toppled_totem
    glyph: ","
    color: "#77738a"

  oil_jar:
    name: Oil Jar
    description: A kick would break it. So would a howl.
    sprite: oil_jar
    glyph: "0"
    color: "#8a6a9a"
    solid: true
    script: caves/scripts/oil_jar.rhai
