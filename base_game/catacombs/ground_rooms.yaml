# Set pieces of the catacombs in which the ground decides the fight.
rooms:
  # To reach a hero in the middle, the undead must stand on holy ground.
  crypt_sanctum:
    map: |
      ##.....##
      #u.....u#
      ...hhh...
      .z.hhh.z.
      ...hhh...
      #p.....p#
      ##.....##
    legend:
      h: { terrain: holy_ground }
      p: { prop: crypt_pillar }
      u: { one_of: [{ prop: burial_urn }, { prop: crypt_brazier }], pick: once }
      z: { one_of: [zombie, skeleton] }

  # The dead stand in water, and the dry walk round it is the place to throw lightning from.
  crypt_cistern:
    map: |
      .........
      .~~~~~~~.
      .~p~z~p~.
      .~~~w~~~.
      .~p~z~p~.
      .~~~~~~~.
      ....f....
    legend:
      "~": { terrain: shallow_water }
      w: { terrain: deep_water }
      p: { prop: crypt_pillar }
      z: zombie
      f: { one_of: [{ item: storm_flask }, { prop: bone_pile }] }

  # The undead heal on one side of the hall and burn on the other, so the player should draw them across.
  crypt_schism:
    map: |
      ..........
      .;;;.p.hh.
      .;g;...hh.
      .;;g...hh.
      .;;;.p.hh.
      ..........
    legend:
      ";": { terrain: defiled_ground }
      h: { terrain: holy_ground }
      p: { prop: crypt_pillar }
      g: { terrain: defiled_ground, one_of: [ghoul, skeleton], pick: once }

  # The embalmers spilt their oil, and left a bowl of coals at each end of it.
  crypt_embalmery:
    map: |
      #.......#
      ..u.o.u..
      ...ozo...
      .BoooooB.
      ...ozo...
      ..u.o.u..
      #.......#
    legend:
      o: { terrain: oil }
      z: { terrain: oil, actor: zombie }
      B: { prop: fire_bowl }
      u: { one_of: [{ prop: burial_urn }, { prop: bone_pile }] }

  # The archer shoots across the pit, and the bridge is a fine place to push a skeleton from.
  crypt_charnel_pit:
    map: |
      .........
      ..:::::..
      ..:::::.a
      ..==s==..
      ..:::::..
      .p:::::p.
      .........
    legend:
      ":": { one_of: [{ terrain: chasm }, { terrain: deep_water }], pick: once }
      "=": { terrain: stone_bridge }
      s: { terrain: stone_bridge, actor: skeleton }
      p: { prop: crypt_pillar }
      a: skeleton_archer
