# Tables of one item, so that an omen can name its reward.
loot:
  omen_storm_flask: { items: { storm_flask: 1 } }
  omen_poultice: { items: { poultice: 1 } }
  omen_ether: { items: { ether: 1 } }
  omen_ration: { items: { ration: 1 } }
  omen_firewood: { items: { firewood: 1 } }
  omen_gust_wand: { items: { gust_wand: 1 } }
