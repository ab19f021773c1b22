# Also a way to try the region with a fitting hero: `delvers drive --scenario` takes this setup.
name: A hero fresh from the Elder God starts in the Sluices
level: sluices
hero:
  stats: { hp: 15, atk: 6, def: 7 }
  equip: [base:icicle_pike, base:horned_cuirass, base:snow_owl_charm]
  items: { base:poultice: 3, base:ration: 4, base:lamp_oil: 4, base:gold: 300 }
steps:
  - expect: { level: sluices, enemies: 14 }
