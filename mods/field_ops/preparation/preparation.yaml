systems:
  stores:
    script: preparation/stores.rhai
    params:
      # Each kind of gear, with the agent's level at which it is issued.
      stock:
        primary: [[dart_rifle, 1], [carbine, 1], [shotgun, 1], [smg, 3], [scoped_rifle, 6]]
        secondary: [[pistol, 1], [dart_pistol, 1], [revolver, 4]]
        arm: [[arm_shock, 1], [arm_decoy, 1], [arm_grapple, 2]]
        uniform: [[uniform_jungle, 1], [uniform_desert, 1], [uniform_tundra, 1], [uniform_armour, 1]]
        items: [[ration, 1], [smoke_grenade, 1], [noise_maker, 1], [medkit, 2], [ammo, 3], [charge, 3]]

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
