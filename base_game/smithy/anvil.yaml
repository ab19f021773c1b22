# An anvil takes gold to upgrade or reforge what the hero wears. Prices are before the level's `markup`.
props:
  delvers_anvil:
    name: Old Anvil
    description: Walk into it to better your gear, for gold.
    sprite: delvers_anvil
    glyph: "&"
    color: "#ffc83d"
    solid: true
    traits: { forges: { leaves: cracked_anvil } }

  cracked_anvil:
    name: Cracked Anvil
    description: It has rung its last.
    sprite: cracked_anvil
    glyph: "&"
    color: "#77738a"
    solid: true

traits:
  # For a solid prop: opens the prompt `anvil`, and becomes the prop `leaves` after `uses` jobs.
  forges:
    script: smithy/forges.rhai
    params:
      leaves:
      uses: 2
      # An upgrade costs `price`, and `per_level` more for each level that the item has already.
      # A point of DEF counts against every blow of every enemy, so it costs nearly twice as much.
      weapon: { price: 30, per_level: 15 }
      armour: { price: 55, per_level: 30 }
      reforge: 20
    ids: { leaves: props }
    types: { weapon: &upgrade { price: int, per_level: int }, armour: *upgrade }
    hints: { visit: 1 }

prompts:
  anvil:
    title: Old Anvil
    # What cannot be paid for is not offered, so the text says what is worth coming back with.
    text: >-
      Honing costs {weapon_price}, plating {armour_price}, and reforging a gift {reforge_price}. You have {gold} gold.
      Jobs before it cracks: {left}.
    screen: service_choice
    script: smithy/anvil.rhai
    types: { work: upgrade | reforge, slot: slot }
    cancel: leave
    focus: leave
    options:
      upgrade_weapon:
        label: "Hone {weapon}"
        text: "{upgrade_weapon} gold. +1 ATK."
        icon: pick_atk
        params: { work: upgrade, slot: weapon }
        hints: { atk: 1 }
      upgrade_armour:
        label: "Plate {armour}"
        text: "{upgrade_armour} gold. +1 DEF."
        icon: pick_def
        params: { work: upgrade, slot: armour }
        hints: { def: 1 }
      # A bot cannot tell a poor affix from a good one, so it does not gamble.
      reforge_weapon:
        label: "Reforge {weapon}"
        text: "{reforge_weapon} gold. Another gift, by chance."
        icon: pick_reforge
        params: { work: reforge, slot: weapon }
        hints: { last_resort: 1 }
      reforge_armour:
        label: "Reforge {armour}"
        text: "{reforge_armour} gold. Another gift, by chance."
        icon: pick_reforge
        params: { work: reforge, slot: armour }
        hints: { last_resort: 1 }
      reforge_amulet:
        label: "Reforge {amulet}"
        text: "{reforge_amulet} gold. Another gift, by chance."
        icon: pick_reforge
        params: { work: reforge, slot: amulet }
        hints: { last_resort: 1 }
      leave: { label: Leave }
