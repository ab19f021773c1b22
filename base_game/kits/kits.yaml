# A kit is the gear and supplies that a hero sets out with. To add one, patch an entry into the system's `kits`, and an
# option of the same name into the prompt `kit_rack`.
systems:
  kits:
    script: kits/kits.rhai
    params:
      first: adventurer # the kit that every run starts with
      # What gives a kit its abilities goes in the last quick slot, since new gear displaces the first.
      kits:
        # The hero starts with this one, so it only lists what a swap takes away. A hero keeps whatever else a mod adds.
        adventurer:
          name: Adventurer
          equip: { weapon: adventurer_sword }
          items: { poultice: 2, ether: 1 }
        warden:
          name: Warden
          equip: { weapon: warden_cudgel, quick_3: warden_shield }
          items: { poultice: 2 }
        poacher:
          name: Poacher
          equip: { weapon: poacher_bow, quick_3: poacher_wire }
          items: { poultice: 2, ether: 1 }
        hedge_witch:
          name: Hedge Witch
          equip: { weapon: witch_besom, quick_3: witch_seeds }
          items: { poultice: 1, ether: 3 }
        gooseherd:
          name: Gooseherd
          equip: { weapon: gooseherd_crook, quick_3: goose_basket }
          items: { poultice: 3 }
    types:
      kits: { each string: { name: string, equip: { each slot: item id }, items: { each item id: int } } }

props:
  kit_rack:
    name: Kit Rack
    description: Other ways to make a living. Walk into it to look.
    sprite: kit_rack
    glyph: "&"
    color: "#c8dbe8"
    solid: true
    script: kits/rack.rhai

prompts:
  kit_rack:
    title: Kit Rack
    text: Trade one kit for another.
    screen: kit_choice
    script: kits/rack.rhai
    cancel: leave
    options:
      adventurer:
        label: Adventurer
        text: An honest sword, 2 poultices and an ether. No tricks, and no weakness.
        icon: adventurer_sword
        hints: &not_for_bots { last_resort: 1 }
      warden:
        label: Warden
        text: Bash foes into walls, fires and chasms. Spells cost you double, and you have no ether.
        icon: warden_shield
        unlocked_by: first_descent
        hints: *not_for_bots
      poacher:
        label: Poacher
        text: Snare a foe, and shoot it while it dangles. The bow is feeble up close, where it is too late for snares.
        icon: poacher_wire
        unlocked_by: big_game
        hints: *not_for_bots
      hedge_witch:
        label: Hedge Witch
        text: Sow briars, then Kindle them. Out of mana, you have a broom and 1 poultice.
        icon: witch_seeds
        unlocked_by: home_cooking
        hints: *not_for_bots
      gooseherd:
        label: Gooseherd
        text: Loose a goose that fights for you. If it is beaten, you have only a long stick. No ether.
        icon: goose_basket
        unlocked_by: pecking_order
        hints: *not_for_bots
      # The hints make every bot keep the kit that it came with, even if a mod's kit has none.
      leave: { label: Keep what you have, hints: { last_resort: -1, secret: 1 } }

screens:
  kit_choice:
    extends: choice
    panels:
      choice:
        at: [80, 2, 320, 266]
        terminal_at: [24, 0, 432, 270]
        widgets:
          text: { text: "{prompt.text} Yours: {text.kit_name}." }
          options: { lines: 2 }
