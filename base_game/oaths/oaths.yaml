# At the camp's stone the hero may swear to a harder run. The Nth oath includes all before it, and a win under it
# unlocks the next. The run remembers the number sworn as `oath`, and the profile how many may be as `oaths_unlocked`.
systems:
  oaths:
    script: oaths/oaths.rhai
    params:
      sworn: 0 # every run starts under this oath, whatever is unlocked
    # These are in terms.yaml. To add an oath, patch in a trait like them with the next `number`.
    traits:
      oath_of_empty_hands: { number: 1 }
      oath_of_valour: { number: 2 }
      oath_of_poverty: { number: 3 }
      oath_of_the_feud: { number: 4 }
      oath_of_silence: { number: 5 }
      oath_of_haste: { number: 6 }
      oath_of_grit: { number: 7 }
      oath_of_the_road: { number: 8 }
      oath_of_scars: { number: 9 }
      oath_of_mercy: { number: 10 }

effects:
  # Its strength is the number sworn, which is shown after its name.
  oathbound:
    name: Oath
    description: Bound by this many oaths.
    sprite: icon_oathbound
    rounds: 1000000
    sustained: true
    script: oaths/oathbound.rhai

props:
  oath_stone:
    name: Oath Stone
    description: Walk into it to swear to a harder descent.
    sprite: oath_stone
    glyph: "Ω"
    color: "#b967e6"
    solid: true
    script: oaths/stone.rhai

prompts:
  oath_stone:
    title: The Oath Stone
    text: "{advice}"
    screen: oath_choice
    script: oaths/stone.rhai
    listing: { label: "{number}. {name} ({state})", text: "{terms}" }
    cancel: leave
    options:
      take_back: { label: Take back your oath, text: You may until you leave the camp., icon: oath_taken_back }
      leave: { label: Leave }

screens:
  oath_choice:
    extends: choice
    panels:
      choice:
        at: [50, 6, 380, 258]
        terminal_at: [0, 0, 480, 270]
