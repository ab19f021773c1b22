# An altar takes gold for one favour. Prices are before the level's `markup`.
props:
  tithe_altar:
    name: Tithe Altar
    description: Walk into it to buy one favour.
    sprite: tithe_altar
    glyph: "A"
    color: "#ffc83d"
    solid: true
    traits: { grants_favours: { leaves: dark_tithe_altar } }

  dark_tithe_altar:
    name: Dark Altar
    description: Paid in full.
    sprite: dark_tithe_altar
    glyph: "A"
    color: "#77738a"
    solid: true

traits:
  # For a solid prop: opens the prompt `altar`, and becomes the prop `leaves` after one favour.
  grants_favours:
    script: smithy/grants_favours.rhai
    params:
      leaves:
      bless: 35
      recharge: 20
      heal: 15
      wounded_percent: 65 # at this share of health or less, `heal_wounds` is offered instead of `heal`
    ids: { leaves: props }
    hints: { visit: 1 }

prompts:
  altar:
    title: Tithe Altar
    text: >-
      One favour only. Blessing plain gear costs {bless_price}, filling wands {recharge_price}, and healing
      {heal_price}. You have {gold} gold.
    screen: service_choice
    script: smithy/altar.rhai
    types: { favour: bless | recharge | heal, slot?: slot }
    cancel: leave
    focus: leave
    options:
      bless_weapon:
        label: "Bless {weapon}"
        text: "{bless_weapon} gold. A gift with no catch."
        icon: pick_bless
        params: { favour: bless, slot: weapon }
        hints: { boost: 8 }
      bless_armour:
        label: "Bless {armour}"
        text: "{bless_armour} gold. A gift with no catch."
        icon: pick_bless
        params: { favour: bless, slot: armour }
        hints: { guard: 7 }
      bless_amulet:
        label: "Bless {amulet}"
        text: "{bless_amulet} gold. A gift with no catch."
        icon: pick_bless
        params: { favour: bless, slot: amulet }
        hints: { guard: 6 }
      recharge:
        label: Recharge your wands
        text: "{recharge} gold. Every wand that you carry."
        icon: pick_mana
        params: { favour: recharge }
        hints: { damage: 2 }
      # One of these two is on offer at a time. They differ so that a bot does not spend the altar on a scratch.
      heal:
        label: Heal your scratches
        text: "{heal} gold. All your health."
        icon: pick_hp
        params: { favour: heal }
        hints: { last_resort: 1 }
      heal_wounds:
        label: Heal your wounds
        text: "{heal_wounds} gold. All your health."
        icon: pick_hp
        params: { favour: heal }
        hints: { heal: 5 }
      leave: { label: Leave }
