# The deeds, in the order of their list. A deed with `runs` is also credited from a profile's past runs.
# The scripts that earn the others are in watchers.yaml.
deeds:
  # The way down
  first_descent:
    name: A Start
    description: Finish a run, one way or another.
    icon: way_down
    runs: {}
  pecking_order:
    name: Pecking Order
    description: Defeat the Goblin Shaman.
    icon: deed_mask
    runs: { reached: labyrinth_4 }
  and_stay_down:
    name: And Stay Down
    description: Defeat the Necromancer.
    icon: deed_hood
    runs: { reached: labyrinth_7 }
  early_spring:
    name: Early Spring
    description: Defeat the Rime Tyrant.
    icon: deed_snowdrop
    runs: { reached: labyrinth_10 }
  first_victory:
    name: Shut-Eye
    description: Win a run.
    icon: deed_shut_eye
    runs: { won: true }

  # The ground
  home_cooking:
    name: Home Cooking
    description: Have 25 enemies die in flames.
    icon: fire_bowl
    count: 25
  pass_it_on:
    name: Pass It On
    description: Have 3 enemies die in flames within 5 turns.
    icon: pitch_torch
  after_you:
    name: After You
    description: Drop an enemy into a chasm.
    icon: deed_chasm
  bath_time:
    name: Bath Time
    description: Shock 3 enemies through water in one turn.
    icon: storm_flask
  icebreaker:
    name: Icebreaker
    description: Melt or blast the thin ice from under an enemy.
    icon: deed_ice_hole

  # Ways to fight
  big_game:
    name: Big Game
    description: Defeat 15 elites.
    icon: mammoth_tooth
    count: 15
  night_shift:
    name: Night Shift
    description: Slay 5 enemies in one labyrinth, lantern shuttered.
    icon: deed_dark_lantern
  management:
    name: Management
    description: Have your allies slay 10 enemies in one run.
    icon: called_hound
  family_business:
    name: Family Business
    description: Enter a portal with 5 runes of one family.
    icon: deed_runes
  overwrought:
    name: Overwrought
    description: Bring a weapon or armour to +3 at an anvil.
    icon: delvers_anvil

  # Restraint
  not_a_scratch:
    name: Not a Scratch
    description: Clear a labyrinth without taking damage.
    icon: mirror_mail
  walk_it_off:
    name: Walk It Off
    description: Defeat a boss before using any poultice in the run.
    icon: poultice
  home_for_tea:
    name: Home for Tea
    description: Win in 2000 turns or fewer.
    icon: deed_teacup
    runs: { won: true, turns_at_most: 2000 }

  # Off the beaten track
  last_respects:
    name: Last Respects
    description: Lay a fallen hero to rest.
    icon: camp_headstones
  scenic_route:
    name: Scenic Route
    description: Clear a side labyrinth.
    icon: camp_signpost
  grand_tour:
    name: Grand Tour
    description: Clear 3 different side labyrinths.
    icon: deed_map
    count: 3
  heads_or_tails:
    name: Heads or Tails
    description: Clear 3 labyrinths whose omen you left to a coin.
    icon: deed_coin
    count: 3
  day_job:
    name: Day Job
    description: Defeat a boss on your first try of a daily descent.
    icon: deed_calendar

  # After the first win
  word_kept:
    name: Word Kept
    description: Win under an oath.
    icon: oath_of_empty_hands
  small_print:
    name: Small Print
    description: Win under oath 5 or higher.
    icon: oath_of_silence
  mind_your_language:
    name: Mind Your Language
    description: Win under oath 10.
    icon: oath_stone
  odd_jobs:
    name: Odd Jobs
    description: Win with 5 different kits.
    icon: kit_rack
    count: 5
  balanced_diet:
    name: Balanced Diet
    description: See all 3 endings. You are what you eat.
    icon: monster_meat
    count: 3

  # Secrets
  well_done:
    name: Well Done
    description: Die in flames.
    icon: deed_boots
    secret: true
  honk:
    name: Honk
    description: Let the goose finish off a boss.
    icon: flying_goose
    secret: true
