level: labyrinth_10
hero: { hp: 60, stats: { hp: 60, atk: 6, def: 7 }, equip: [{ id: grave_spade, affixes: [ember_rune, arc_rune, hound_rune] }, ossuary_plate, bone_charm], items: { poultice: 10, ration: 2, lamp_oil: 2 } }
