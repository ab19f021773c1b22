level: labyrinth_3
seed: 6
hero: { hp: 25, stats: { atk: 2, def: 2 }, equip: [cleaver, spark_wand, blast_bomb], items: { ration: 2, lamp_oil: 1 } }
