id: field_ops
name: Field Ops
version: 1.0.0
description: Six stealth missions through jungle, desert and tundra, to stop the man who would sell the rivers.

game:
  hero: agent
  first_level: hideout
  scenario_level: training_ground

  pools:
    hp: { name: Health, vital: true, icon: icon_heart, color: "#d8503c" }
  stats:
    sight: { name: EYE, icon: icon_eye }
    armour: { name: DEF, icon: icon_armour }
    firepower: { name: DMG, icon: icon_aim }

  bag: 12
  slots:
    first: { name: First primary, holds: primary }
    second: { name: Second primary, holds: primary }
    sidearm: { name: Secondary, holds: secondary }
    arm: { name: Prosthetic arm, holds: arm }
    uniform: { name: Uniform, holds: uniform }

  sight: 81 # further than any enemy, so that nobody watches from the dark

  palette: main
  screens: { menu: main_menu, play: hud, prompt: conversation, won: ending_trial, lost: mission_failed }
  skin:
    corner: frame_corner
    edge_across: frame_edge_h
    edge_down: frame_edge_v
    stud: frame_stud
    background: "#080c0a"
    panel: "#131c17"
    card: "#0c130f"
    button: "#24352a"
    border: "#3f5a47"
    normal: "#b9c9b4"
    bright: "#f0f5e6"
    muted: "#7d917f"
    accent: "#f0c05a"
    good: "#86d673"
    bad: "#f2685a"
    warning: "#f59a48"
  sounds:
    step: step
    pick_up: pick_up
    equip: equip
    hit_dealt: hit
    hit_taken: hurt
    hero_death: mission_failed
    refusal: refusal
    focus: focus
    press: press
  words:
    arrived: "— {level} —"
    hero_dies: You go down.
    picked_up_one: "Packed: {item}."
    picked_up_many: "Packed: {item} x{count}."
    equipped: ""
    you_deal: "You deal {amount}"
    it_deals: "You take {amount}"
    restored: "{stat} +{amount}."
    raised: "Maximum health {amount}."
    lands_now: Blows after your next move.
    lands_later: "Blows in {rounds} turns."
    map_find: Target
    map_exit: Pickup
    quest_began: ""
    quest_done: ""
    quest_failed: ""
    objective_done: "Done: {objective}"
    objective_failed: "Failed: {objective}"
    deed_earned: "Commendation: {deed}."
    deed_done: Awarded
    deed_secret: Classified.
    deeds_tally: "{earned} of {all} awarded"
    deeds_of_run: "Awarded: {deeds}."
