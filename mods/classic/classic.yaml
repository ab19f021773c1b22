# Each system takes its meter, its drops, its wares and its topic with it.
patch:
  systems:
    base:stalker: { enabled: false }
    base:food: { enabled: false }
    base:legacy: { enabled: false }
    base:lantern: { enabled: false }
