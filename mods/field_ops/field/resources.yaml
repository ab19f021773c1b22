# What can be gathered in the field, once each, by stepping on it.
props:
  berries:
    name: Bitterleaf
    description: Step on it to pick a healing herb.
    sprite: berries
    glyph: "*"
    color: "#e070a0"
    tags: [resource]
    script: field/resource.rhai
    params: { gives: [herb], heals: 0 }
    types: { gives: [item id] }

  spring:
    name: Spring
    description: "Step in while hurt, to restore all health once."
    sprite: spring
    glyph: "*"
    color: "#60b0ff"
    tags: [resource]
    script: field/resource.rhai
    params: { gives: [], heals: 99 }

  supply_box:
    name: Supplies
    description: Step on it for ammunition and a smoke grenade.
    sprite: supply_box
    glyph: "*"
    color: "#f0c05a"
    tags: [resource]
    script: field/resource.rhai
    params: { gives: [ammo, smoke_grenade], heals: 0 }
