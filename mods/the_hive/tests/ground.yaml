name: Honey holds the first walker
map: "#@~..#"
legend: { "~": { terrain: honey } }
steps:
  - right
  - expect: { reacted: honey_clings, cell: { at: [2, 0], terrain: none } }
  - refused: right
---
name: A bee flies over honey
map: "#@~~b#"
legend: { "~": { terrain: honey }, b: bee }
steps:
  - wait
  - expect: { reacted: none, b: { at: [3, 0] }, cell: { at: [3, 0], terrain: honey } }
---
name: Burning honey smokes, and smoke makes a bee drowsy
map: "#@..b#"
legend: { b: { actor: bee, terrain: honey } }
cast: { b: { awake: false } }
fields: { base:fire: [[3, 0, 30]] }
steps:
  - wait
  - expect: { reacted: honey_smokes, cell: { at: [4, 0], terrain: base:ash } }
  - wait
  - expect: { b: { effects: { base:drowsy: 3 } } }
---
name: A flame runs through pollen
map: "#@.....b#"
legend: { b: bee }
hero: { equip: [fire_flask] }
fields: { pollen: [[4, 0, 50], [5, 0, 50], [6, 0, 50], [7, 0, 50]] }
steps:
  - use fire_flask 4 0
  - expect: { reacted: pollen_explodes, b: { hp: 2 }, cell: { at: [6, 0], fields: { pollen: 0 } } }
---
name: The royal seal takes the amber key
map: "#k@S.#"
legend: { k: { item: amber_key }, S: { terrain: royal_seal, doorway: true } }
steps:
  - refused: right
  - left
  - repeat: 2 right
  - expect: { hero: { at: [2, 0], items: { amber_key: 0 } }, cell: { at: [3, 0], terrain: none } }
