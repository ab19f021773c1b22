id: save_christmas
name: Save Christmas
version: 1.0.0
description: A small role-playing game. Twelve presents are lost in the snow, and the sleigh leaves at midnight.

game:
  hero: hero
  first_level: village
  scenario_level: snowfield

  pools:
    hp: { name: Health, vital: true, icon: icon_heart, color: "#58c460" }
    stars: { name: Stars, icon: icon_star, color: "#e0a830" }
    lens: { name: Lens uses, icon: icon_glass, color: "#58b4dc" }
  stats:
    level: { name: Level }
    atk: { name: Attack, icon: icon_atk }
    def: { name: Defence, icon: icon_def }
    luck: { name: Luck, icon: icon_luck }

  bag: 8 # more than there are kinds of item, so that nothing is ever left behind
  sight: 250

  palette: main
  screens: { menu: main_menu, play: hud, prompt: dialogue, won: christmas_saved, lost: given_up }
  skin: { corner: frame_corner, edge_across: frame_edge_h, edge_down: frame_edge_v, stud: frame_stud }
  sounds:
    step: step
    pick_up: pick_up
    hit_dealt: hit
    hit_taken: hurt
    arrive: door
    refusal: refusal
    focus: focus
    press: press

  words:
    arrived: "You arrive: {level}."
    quest_began: "New quest: {quest}"
    quest_done: "Quest complete: {quest}"
    objective_done: "Done: {objective}"
    cannot_use: "{item}: just carry it to where it is needed."
    history_lost: "Gave up in {level}."
    # Battles and new levels are told in the scripts' own words.
    hero_hits: ""
    hero_is_hit: ""
    other_is_hurt: ""
    restored: ""
    raised: ""
