name: Fire brings a timber down
map: "#@.....T#"
legend: { T: { prop: mine_timber } }
fields: { fire: [[7, 0, 100]] }
steps: [wait, expect: { reacted: mine_timber_burns, props: { mine_timber: 0 } }]
---
name: Fire lights firedamp
map: "#@.......#"
fields: { fire: [[8, 0, 100]], mine_firedamp: [[8, 0, 100]] }
steps: [wait, expect: { reacted: mine_firedamp_meets_fire, cell: { at: [8, 0], effects: { mine_flash: 1 } } }]
