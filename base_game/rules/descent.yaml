# How a level ends, and what the player is asked on the way to the next.
traits:
  # For levels: a portal opens once the last enemy is dead.
  portal:
    script: rules/portal.rhai
    params:
      picks: 1 # level-up choices on the way through
      rune: false # one of three runes is offered too
      omens: false # two versions of the next level are offered too
      chest_offer: false # one item may be sent to the Guild Chest
      victory: false # the run is won here; if levels follow, the player may go on or retire
      to: none # the level that the portal leads to, if not the next one of the descent
      needs_a_kill: false # if true, the portal stays shut until an enemy has died on this level
    ids: { to: levels }

  # For levels: once no more than `percent` of the enemies are left, they come for the hero.
  stragglers:
    script: rules/stragglers.rhai
    params: { percent: 30 }

  # For levels: enemies gain ATK, which keeps pace with the armour found so far. Bosses and armed enemies do not.
  hardened_enemies:
    script: rules/hardened_enemies.rhai
    params: { atk: 1 }

  # For a level that ends with its boss, who raises `world_saved`. A draw from `prize` goes to the Guild Chest.
  finale:
    script: rules/finale.rhai
    params: { prize: , victory: true, picks: 0 }
    ids: { prize: loot }

props:
  portal:
    name: Portal
    description: Step in to go deeper.
    sprite: portal
    glyph: ">"
    color: "#7fe8f0"
    avoid: true # so that a walk across the room never ends the level by accident
    hints: { exit: 1 }
    script: rules/portal_prop.rhai

prompts:
  level_up:
    title: You grow stronger
    text: "Choose a gift ({number} of {picks})"
    script: rules/level_up.rhai
    types: { stat: stat, amount: int }
    cancel: stay
    options:
      atk: { label: +1 ATK, text: Strike harder., icon: pick_atk, params: { stat: atk, amount: 1 }, hints: { atk: 1 } }
      def: { label: +1 DEF, text: Shrug off blows., icon: pick_def, params: { stat: def, amount: 1 }, hints: { def: 1 } }
      mag: { label: +1 MAG, text: Cast stronger spells., icon: pick_mag, params: { stat: mag, amount: 1 }, hints: { mag: 1 } }
      hp:
        label: +5 maximum health
        text: And 5 health now.
        icon: pick_hp
        params: { stat: hp, amount: 5 }
        hints: { hp: 5 }
      mana:
        label: +5 maximum mana
        text: And 5 mana now.
        icon: pick_mana
        params: { stat: mana, amount: 5 }
        hints: { mana: 5 }
      stay: { label: Not yet. Stay on this level. }

  crossroads:
    title: Victory is yours
    text: But the way goes on, deeper still.
    script: rules/crossroads.rhai
    options:
      go_on: { label: Go on, text: Risk it all on what lies below., icon: portal }
      retire: { label: Retire, text: End the run as a victor., icon: chest }
