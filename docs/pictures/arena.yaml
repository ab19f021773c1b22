level: labyrinth_10
hero: { hp: 40, stats: { atk: 7, def: 6 }, equip: [brimstone_axe, mirror_mail, ember_heart, storm_fork], items: { poultice: 8, ration: 2, lamp_oil: 2 } }
