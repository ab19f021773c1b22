systems:
  damage: { script: combat/damage.rhai }
  combat_menu: { script: combat/menu.rhai }

prompts:
  combat:
    title: Combat
    screen: combat
    script: combat/menu.rhai
    listing: { label: "{name}", text: "{note}" }
    cancel: back
    options:
      back: { label: Back }
  combat_item:
    extends: combat
    title: Use an item
    listing: { label: "{item} x{count}" }
  combat_weapon:
    extends: combat
    title: Choose a weapon
    listing: { label: "{item} {shots}" }
  combat_target:
    extends: combat
    title: Choose a target
    listing: { label: "{who}{mark} {steps}{way}" }

effects:
  fuse:
    name: Lit fuse
    description: Stand clear.
    rounds: 6
    warning: true
    script: combat/fuse.rhai
