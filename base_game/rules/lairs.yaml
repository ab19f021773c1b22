# A boss waits behind a gate until the rest of its labyrinth is dead. A level's `lair` step places the room and the gate.
systems:
  lairs:
    script: rules/lairs.rhai

terrains:
  lair_gate:
    name: Sealed Gate
    description: It opens when all else in this labyrinth is dead.
    sprite: lair_gate
    glyph: "&"
    color: "#e84c40"
    light: { color: "#e84c40" }
    passable: []
    opaque: true
    airtight: true
  fallen_gate:
    name: Fallen Gate
    description: The only way on is the portal.
    sprite: fallen_gate
    glyph: "#"
    color: "#77738a"
    passable: []
    opaque: true
    airtight: true

props:
  lair_threshold:
    name: The Lair
    description: The gate falls behind you. Finish here first.
    sprite: lair_threshold
    glyph: ">"
    color: "#e84c40"
    opaque: true
    avoid: true
    hints: { exit: 1 }
    script: rules/lair_threshold.rhai

sprites:
  lair_gate:
    frame_ms: 600
    pixels: |
      1666666666666661 1666666666666661
      6555555555555556 6555555555555556
      651ssssssssss156 651ssssssssss156
      65sss888888sss56 65sss888888sss56
      65ss89999998ss56 65ss89999998ss56
      65ts99999999st56 65ts99999999st56
      65ss9rr99rr9ss56 65ss9oo99oo9ss56
      65ss9qr99rq9ss56 65ss9ro99or9ss56
      65ss89911998ss56 65ss89911998ss56
      65tss899998sst56 65tss899998sst56
      65sss919919sss56 65sss919919sss56
      65sss818818sss56 65sss818818sss56
      65ssssNqqNssss56 65ssssNrrNssss56
      65tsssNqqNssst56 65tsssNrrNssst56
      65NNNNNqqNNNNN56 65NNNNNrrNNNNN56
      1111111111111111 1111111111111111

  lair_threshold:
    frame_ms: 400
    pixels: |
      1666666666666661 1666666666666661
      6555588998855556 6555588998855556
      655109r99r901556 655109o99o901556
      6510008998000156 6510008998000156
      6500000880000056 6500000880000056
      6500000000000056 6500000000000056
      65000000000p0056 6500p00000000056
      6500p00000000056 6500000000p00056
      650000p00p000056 65000p00p0000056
      650p0000000p0056 6500000p0000p056
      65p0p0pp0p0p0p56 650p0pp0p0p0p056
      65ppqpppqppppp56 65pppppqpppqpp56
      65pqqpqqpqqpqp56 65qpqqpqqpqqpq56
      65qqrqqqrqqrqq56 65qrqqrqqqrqqq56
      65qrrrorrrorrq56 65rrorrrorrrrq56
      11qqqqqqqqqqqq11 11qqqqqqqqqqqq11

  fallen_gate:
    pixels: |
      1666666666666661
      6555555555555556
      6511177611776156
      6517666517666556
      6516655116655156
      6511551771551156
      6577611766511756
      6566651665517656
      6565511155116556
      6511177761111156
      6571766665177656
      6561666555166556
      6551155511155156
      1776111177611771
      6665517666551665
      1551111555111151
