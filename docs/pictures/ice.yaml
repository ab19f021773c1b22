level: labyrinth_8
seed: 5
hero: { hp: 35, stats: { atk: 5, def: 5 }, equip: [grave_spade, ossuary_plate, pyre_orb], items: { ration: 2, lamp_oil: 2 } }
