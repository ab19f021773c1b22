id: base
name: Dungeon Delvers
version: 0.1.0
description: The camp, the ten labyrinths, and a library of traits for other mods to use.

# Other mods change any of this with `patch: { games: { base:game: ... } }`.
game:
  hero: hero
  first_level: camp
  scenario_level: proving_ground

  factions: { friendly: heroes, hostile: monsters }
  target_rule: noticed
  score_rule: run_score
  title_rule: run_title

  pools:
    hp: { name: health, vital: true, icon: icon_heart, color: "#e84c40" }
    mana: { name: mana, icon: icon_drop, color: "#45a2ec", cost_rule: spell_cost }
  stats:
    atk: { name: ATK, icon: icon_atk }
    def: { name: DEF, icon: icon_def }
    mag: { name: MAG, icon: icon_mag }
    res: { name: RES, icon: icon_res }

  bag: 9
  slots:
    weapon: { name: Weapon, holds: weapon, icon: slot_weapon, per_level: { atk: 1 } }
    armour: { name: Armour, holds: armour, icon: slot_armour, per_level: { def: 1 } }
    amulet: { name: Amulet, holds: amulet, icon: slot_amulet, per_level: { res: 1 } }
    quick_1: { name: Quick slot 1, holds: quick }
    quick_2: { name: Quick slot 2, holds: quick }
    quick_3: { name: Quick slot 3, holds: quick }

  sight: 30 # the lantern reaches dx² + dy² ≤ 30, a round radius of 5

  palette: main
  screens: { menu: main_menu, play: hud, prompt: choice, won: victory, lost: game_over }
  skin: { corner: frame_corner, edge_across: frame_edge_h, edge_down: frame_edge_v, stud: frame_stud }
  sounds:
    step: step
    pick_up: pick_up
    drop: drop
    equip: equip
    hit_dealt: hit_dealt
    hit_taken: hit_taken
    hit_blocked: hit_blocked
    wake: spotted
    death: creature_death
    hero_death: hero_death
    phase: boss_phase
    warning: warning
    raise: level_up
    hint: hint
    deed: level_up
    arrive: arrive
    victory: final_victory
    refusal: refusal
    focus: menu_focus
    press: menu_press

  # What one point of each stat or hint is worth to a bot that is choosing gear, wares or a level-up.
  bot: { atk: 10, def: 12, res: 5, mag: 3, hp: 7, heal: 10, damage: 2, guard: 1, boost: 1, food: 1, oil: 1, ward: 1, last_resort: -1 }
