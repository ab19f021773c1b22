name: The baited pedestal calls three goblins
map: |
  #########
  #@P.....#
  #.......#
  #.......#
  #########
legend: { P: { prop: bait_pedestal } }
hero: { stats: { hp: 30 } }
steps:
  - right
  - expect: { actors: { goblin: 3 }, props: { bait_pedestal: 0, empty_pedestal: 1 }, hero: { hp: 30 } }
---
name: The unwatched pot calls its cooks
map: |
  #########
  #@P.....#
  #.......#
  #.......#
  #########
legend: { P: { prop: unwatched_pot } }
hero: { stats: { hp: 30 } }
steps:
  - right
  - expect: { actors: { goblin: 2 }, props: { unwatched_pot: 0, stew_pot: 1 }, hero: { hp: 30 } }
---
name: The grave offering opens the marked tombs
map: |
  #########
  #@P....F#
  #.......#
  #......F#
  #########
legend: { P: { prop: grave_offering }, F: { prop: restless_tomb } }
hero: { stats: { hp: 30 } }
steps:
  - right
  - expect: { actors: { ghoul: 2 }, props: { grave_offering: 0, open_tomb: 2 }, hero: { hp: 30 } }
---
name: The gilded casket bursts the urns
map: |
  #########
  #@P....F#
  #.......#
  #......F#
  #########
legend: { P: { prop: gilded_casket }, F: { prop: chattering_urn } }
hero: { stats: { hp: 30 } }
steps:
  - right
  - expect: { actors: { biting_skull: 2 }, props: { gilded_casket: 0, chattering_urn: 0 }, hero: { hp: 30 } }
---
name: The warm pedestal thaws the figures
map: |
  #########
  #@P....F#
  #.......#
  #......F#
  #########
legend: { P: { prop: warm_pedestal }, F: { prop: frozen_figure } }
hero: { stats: { hp: 30 } }
steps:
  - right
  - expect: { actors: { demon: 2 }, props: { warm_pedestal: 0, frozen_figure: 0 }, hero: { hp: 30 } }
---
name: The shadowed cache calls two shadows
map: |
  #########
  #@P.....#
  #.......#
  #.......#
  #########
legend: { P: { prop: shadowed_cache } }
hero: { stats: { hp: 30 } }
steps:
  - right
  - expect: { actors: { shadow: 2 }, props: { shadowed_cache: 0, broken_ice: 1 }, hero: { hp: 30 } }
