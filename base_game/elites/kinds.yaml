# The kinds of elite. Each has a colour and an icon of its own, and one trick that asks for another answer.
# Keep each description to one line of the examine panel, where it comes before the creature's own trick.
effects:
  elite:
    rounds: 1000000
    sustained: true
    traits: { elite: {} }

  # Fight it from water, or lead it through its friends' grass.
  elite_blazing:
    extends: elite
    name: Blazing
    description: Ignites, trails fire.
    sprite: icon_elite_blazing
    aura: "#f58a2e"
    traits: { elite_blazes: {} }

  # Break off before the third blow, or push it down its own ice.
  elite_rimed:
    extends: elite
    name: Rimed
    description: Chills, trails ice.
    sprite: icon_elite_rimed
    aura: "#94f2f0"
    traits: { elite_rimes: {} }

  # Kill it among its friends, and from dry land.
  elite_charged:
    extends: elite
    name: Charged
    description: Shocks as it dies.
    sprite: icon_elite_charged
    aura: "#ffe84a"
    traits: { elite_discharges: {} }

  # Keep room to step aside, and no edge at your back.
  elite_hulking:
    extends: elite
    name: Hulking
    description: Marks, then shoves.
    sprite: icon_elite_hulking
    aura: "#dcb088"
    abilities: [elite_haymaker]
    traits: { elite: { health_percent: 75 } }

  # Waiting for it gives it the first blow.
  elite_swift:
    extends: elite
    name: Swift
    description: Runs and strikes.
    sprite: icon_elite_swift
    aura: "#ffffff"
    traits: { elite: { health_percent: 25 }, elite_rushes: {} }

  # Trading blows goes badly, so keep it at a distance or set it alight.
  elite_leeching:
    extends: elite
    name: Leeching
    description: Heals unless alight.
    sprite: icon_elite_leeching
    aura: "#e8304c"
    traits: { elite: { health_percent: 25 }, elite_leeches: {} }

  # Spend something cheap on the shield, or use bombs and the ground, which it does not stop.
  elite_shielded:
    extends: elite
    name: Shielded
    description: Blocks some hits.
    sprite: icon_elite_shielded
    aura: "#4a7cf0"
    traits: { elite: { health_percent: 25 }, elite_blocks: {} }

  # It helps from the back of the queue, so go and get it.
  elite_rallying:
    extends: elite
    name: Rallying
    description: Allies hit harder.
    sprite: icon_elite_rallying
    aura: "#ff4fb8"
    traits: { elite_rallies: {} }

  # Use reach, arrows, spells or the ground.
  elite_barbed:
    extends: elite
    name: Barbed
    description: Melee costs you 1.
    sprite: icon_elite_barbed
    aura: "#a050e6"
    traits: { elite: { health_percent: 25 }, thorns: { damage: 1 } }

  # Give ground as you fight, or burn the gas away.
  elite_fuming:
    extends: elite
    name: Fuming
    description: Leaks gas when hit.
    sprite: icon_elite_fuming
    aura: "#7fd840"
    traits: { elite_fumes: {} }
