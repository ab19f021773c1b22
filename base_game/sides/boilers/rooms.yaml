# A room is turned at random, so its belts are drawn without a direction: each runs from its `b` along the `=`.
rooms:
  # Both belts end in the coals.
  boiler_stokehold:
    map: |
      .......
      .b===F.
      ...s.FT
      .b===F.
      .......
    legend:
      <<: &machinery
        b: { terrain: boiler_belt_head }
        "=": { terrain: boiler_belt_tail }
        A: { terrain: boiler_anvil }
        F: { terrain: boiler_firebox }
        "*": { terrain: boiler_lamp }
        T: { prop: boiler_tank }
        V: { prop: boiler_valve }
        R: { prop: boiler_reverser }
      s: boiler_shoveller

  # Two rows of hammers for the stamper to follow the hero across, with a toolbox behind them.
  boiler_stamping_shed:
    map: |
      ....AA##
      .*..AA.#
      ..s.AA.C
      .*..AA.#
      ....AA##
    legend: { <<: *machinery, s: boiler_stamper, C: { prop: boiler_toolbox } }

  # Where the cold is made. Steam melts the ice into a pool, which carries lightning.
  boiler_cold_store:
    map: |
      #.....#
      ..iii..
      .ViiiV.
      ..iiik.
      #.T!T.#
    legend:
      <<: *machinery
      i: { terrain: base:ice }
      k: kettle_devil
      "!": { item: base:frost_flask }

  # A rider goes round and round, and an imp that must follow never winds up.
  boiler_carousel:
    map: |
      #.....#
      ..b==..
      .w=T=w.
      ..===..
      #*...R#
    legend: { <<: *machinery, w: windup_imp }

  # The Foreman's lairs. He fills four cells, so nothing solid stands away from the walls.
  boiler_shop_floor:
    map: |
      #T......T#
      .*......*.
      ..b=====..
      ..=....=..
      .A=....=A.
      ..=....=..
      ..======..
      .*......*.
      #T......T#
    legend: *machinery

  boiler_twin_lines:
    map: |
      #T......T#
      .*......*.
      .b=====A..
      ..........
      F........F
      ..........
      ..A=====b.
      .*......*.
      #T......T#
    legend: *machinery
