systems:
  stores:
    script: preparation/stores.rhai
    params:
      # Each kind of gear, with the agent's level at which it is issued.
      stock:
        primary:
          - { id: dart_rifle, level: 1 }
          - { id: carbine, level: 1 }
          - { id: shotgun, level: 1 }
          - { id: smg, level: 3 }
          - { id: scoped_rifle, level: 6 }
        secondary:
          - { id: pistol, level: 1 }
          - { id: dart_pistol, level: 1 }
          - { id: revolver, level: 4 }
        arm:
          - { id: arm_shock, level: 1 }
          - { id: arm_decoy, level: 1 }
          - { id: arm_grapple, level: 2 }
        uniform:
          - { id: uniform_jungle, level: 1 }
          - { id: uniform_desert, level: 1 }
          - { id: uniform_tundra, level: 1 }
          - { id: uniform_armour, level: 1 }
        items:
          - { id: ration, level: 1 }
          - { id: smoke_grenade, level: 1 }
          - { id: noise_maker, level: 1 }
          - { id: medkit, level: 2 }
          - { id: ammo, level: 3 }
          - { id: charge, level: 3 }

prompts:
  preparation:
    title: "Preparation: {mission}"
    screen: preparation
    script: preparation/choices.rhai
    listing: { label: "{name}", text: "{held}{packed}" }
    cancel: back
    focus: deploy
    options:
      deploy: { label: Deploy }
      back: { label: Back }

  pick_gear:
    title: "{name}"
    screen: stores
    script: preparation/choices.rhai
    listing: { label: "{item}", text: "{note} {level}" }
    cancel: done
    options:
      done: { label: Back }

  pack_items:
    title: "Items: {packed} of {room}"
    screen: stores
    script: preparation/choices.rhai
    listing: { label: "{item} x{count}", text: "{note} {level}" }
    cancel: done
    options:
      unpack: { label: Empty the pack }
      done: { label: Back }
