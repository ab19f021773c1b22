# What earns the deeds. These scripts only watch: they roll no dice, and listen to no hook that comes every round.
# A number here is also in its deed's description.
systems:
  deeds_of_battle:
    script: deeds/battle.rhai
    params:
      bosses: { base:goblin_shaman: pecking_order, base:necromancer: and_stay_down, base:rime_tyrant: early_spring }
      shuttered_kills: 5
      allies_kills: 10
    types: { bosses: { each actor id: deed id } }

  deeds_of_the_ground:
    script: deeds/ground.rhai
    params: { burnt: 3, within_turns: 5 }

  deeds_of_the_road:
    script: deeds/road.rhai
    params: { runes_of_a_family: 5, forged_level: 3 }

  deeds_of_victory:
    script: deeds/victory.rhai
    params:
      oaths: { word_kept: 1, small_print: 5, mind_your_language: 10 }
    types: { oaths: { each deed id: int } }

patch:
  reactions:
    lightning_runs_through_water: { script: deeds/lightning.rhai, params: { shocked: 3 } }
    floes_give_way: { script: deeds/thin_ice.rhai }
