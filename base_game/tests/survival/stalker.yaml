# It hunts for 40 rounds and rests on every third. Its touch takes a quarter of the hero's maximum health.
name: After 120 idle rounds dread rises by 1 a round, with two warnings and an omen before the Stalker comes
map: "#@......#"
steps:
  - repeat: 120 wait
  - expect: { meters: { dread: 0 } }
  - repeat: 39 wait
  - expect: { meters: { dread: 39 } }
  - wait
  - expect: { meters: { dread: 40 }, said: You have lingered. Something is watching. }
  - repeat: 34 wait
  - wait
  - expect: { meters: { dread: 75 }, said: "Slow footsteps, coming closer." }
  - repeat: 24 wait
  - expect: { cell: { at: [6, 0], effects: { stalker_omen: 0 } } }
  - wait
  - expect: { meters: { dread: 100 }, said: The dark gathers on the floor!, cell: { at: [6, 0], effects: { stalker_omen: 4 } } }
  - repeat: 2 wait
  - expect: { actors: { stalker: 0 } }
  - wait
  - expect: { turn: 223, actors: { stalker: 1 }, enemies: 0, said: The Stalker rises! }
---
name: In the dark dread rises by 2 a round, without any lingering
map: "#@......#"
remember: { run: { oil_burnt: 499 } }
steps:
  - repeat: 20 wait
  - expect: { meters: { dread: 40 }, said: Something watches from the dark. }
  - repeat: 30 wait
  - expect: { meters: { dread: 100 }, said: The dark gathers }
  - repeat: 3 wait
  - expect: { actors: { stalker: 1 } }
---
name: A kill takes 10 off the dread, and ends the lingering
map: "#@g.....#"
legend: { g: goblin }
hero: { stats: { atk: 9 } }
remember: { run: { dread: 50 } }
steps: [right, expect: { meters: { dread: 40 } }, repeat: 100 wait, expect: { meters: { dread: 40 } }]
---
name: Once the omen is on the floor, fresh oil does not call it off
map: "#@......#"
hero: { items: { lamp_oil: 1 } }
remember: { run: { oil_burnt: 499, dread: 99 } }
steps:
  - wait
  - expect: { said: The dark gathers }
  - use lamp_oil
  - repeat: 2 wait
  - expect: { actors: { stalker: 1 } }
---
name: It takes two steps in three rounds
map: "#@........S#"
legend: { S: stalker }
steps:
  - repeat: 2 wait
  - expect: { S: { at: [8, 0] }, meters: { dread: 100 } }
  - wait
  - expect: { S: { at: [8, 0] } }
  - repeat: 3 wait
  - expect: { S: { at: [6, 0] } }
---
name: Its touch goes through any armour, and then it sinks and rises five steps away
map: "#@S......#"
legend: { S: stalker }
hero: { hp: 20, stats: { hp: 20, def: 99, res: 99 } }
steps: [wait, expect: { hero: { hp: 15 }, S: { at: [6, 0] }, said: "It sinks, and rises further off." }]
---
name: It gives up after 40 rounds, and the dread goes with it
map: "#@.#S#"
legend: { S: stalker }
remember: { run: { dread: 100 } }
steps:
  - repeat: 39 wait
  - expect: { actors: { stalker: 1 } }
  - wait
  - expect: { actors: { stalker: 0 }, meters: { dread: 0 }, said: The Stalker loses your trail. }
---
name: With nowhere to rise again, it leaves after one touch
map: "#@S.#"
legend: { S: stalker }
steps: [wait, expect: { hero: { hp: 8 }, actors: { stalker: 0 }, said: loses your trail }, right]
---
name: It cannot keep the hero in a dead end, even where salt stops it from touching and sinking
map: "#@S......#"
legend: { S: stalker }
hero: { hp: 100, stats: { hp: 100 }, items: { warding_salt: 2 } }
steps:
  - use warding_salt
  - repeat: 18 wait
  - use warding_salt
  - repeat: 19 wait
  - expect: { S: { at: [2, 0] }, hero: { hp: 100 } }
  - wait
  - expect: { actors: { stalker: 0 } }
  - repeat: 7 right
  - expect: { hero: { at: [8, 0] } }
---
name: It waits outside salt for 20 rounds
map: "#@..S....#"
legend: { S: stalker }
hero: { items: { warding_salt: 1 } }
steps:
  - use warding_salt
  - expect: { said: You pour salt, hero: { items: { warding_salt: 0 } }, cell: { at: [2, 0], effects: { salt_circle: 19 } } }
  - repeat: 19 wait
  - expect: { S: { at: [3, 0] }, hero: { hp: 10 }, cell: { at: [2, 0], effects: { salt_circle: 0 } } }
  - repeat: 2 wait # it rests in the first
  - expect: { S: { at: [2, 0] } }
---
name: It cannot reach a hero at the edge of the salt
map: "#@..S....#"
legend: { S: stalker }
hero: { items: { warding_salt: 1 } }
steps: [use warding_salt, right, repeat: 5 wait, expect: { S: { at: [3, 0] }, hero: { at: [2, 0], hp: 10 } }]
---
name: It does not enter smoke
map: "#@...S...#"
legend: { S: stalker }
hero: { equip: [smoke_bomb] }
steps:
  - use smoke_bomb 3 0
  - repeat: 2 wait
  - expect: { S: { at: [5, 0] } }
  - wait
  - expect: { S: { at: [4, 0] } }
---
name: A snare holds it for three rounds
map: "#@....^S#"
legend: { S: stalker, ^: { prop: snare_trap } }
steps:
  - repeat: 4 wait
  - expect: { S: { at: [6, 0] } }
  - wait
  - expect: { S: { at: [5, 0] } }
---
name: The flare of fresh oil blinds it for four rounds
map: "#@...S...#"
legend: { S: stalker }
hero: { items: { lamp_oil: 1 } }
remember: { run: { oil_burnt: 250 } }
steps:
  - use lamp_oil
  - expect: { said: The Stalker shrinks from the flare! }
  - repeat: 3 wait
  - expect: { S: { at: [5, 0] } }
  - wait
  - expect: { S: { at: [4, 0] } }
---
name: A full lantern may be flared at it
map: "#@...S...#"
legend: { S: stalker }
hero: { items: { lamp_oil: 1 } }
steps: [use lamp_oil, expect: { said: shrinks from the flare, S: { at: [5, 0] } }]
---
name: A full lantern is not flared at a Stalker that cannot see it
map: "#@.#S#"
legend: { S: stalker }
hero: { items: { lamp_oil: 1 } }
steps: [refused: use lamp_oil, expect: { said: needs no oil }]
---
name: It loses an invisible hero for five rounds
map: "#@...S...#"
legend: { S: stalker }
hero: { equip: [invisibility_elixir] }
steps:
  - use invisibility_elixir
  - repeat: 4 wait
  - expect: { S: { at: [5, 0] } }
  - repeat: 2 wait # it rests in the first
  - expect: { S: { at: [4, 0] } }
---
# Where salt is poured below, it is to keep the Stalker in one place.
name: A blow passes through it, and it cannot be aimed at
map: "#@S......#"
legend: { S: stalker }
hero: { stats: { atk: 999 }, equip: [spark_wand], items: { warding_salt: 1 } }
steps:
  - use warding_salt
  - right
  - expect: { said: Your blow passes through it., S: { hp: 1, at: [2, 0] }, hero: { at: [1, 0] } }
  - refused: attack 2 0
  - refused: use spark_wand 2 0
---
name: A blast bomb does not harm it
map: "#@..S....#"
legend: { S: stalker }
hero: { equip: [blast_bomb], items: { warding_salt: 1 } }
steps: [use warding_salt, use blast_bomb 3 0, expect: { S: { hp: 1, at: [3, 0] } }]
---
name: A powder keg does not harm it
map: "#@..S....#"
legend: { S: stalker }
hero: { equip: [powder_keg], items: { warding_salt: 1 } }
steps: [use warding_salt, use powder_keg 3 0, expect: { S: { hp: 1, at: [3, 0] } }]
---
name: Acid does not harm it
map: "#@..S....#"
legend: { S: stalker }
hero: { equip: [acid_bomb], items: { warding_salt: 1 } }
steps: [use warding_salt, use acid_bomb 3 0, repeat: 3 wait, expect: { S: { hp: 1, at: [3, 0] } }]
---
name: Smoke on top of it does not harm it
map: "#@..S....#"
legend: { S: stalker }
hero: { equip: [smoke_bomb], items: { warding_salt: 1 } }
steps: [use warding_salt, use smoke_bomb 3 0, repeat: 3 wait, expect: { S: { hp: 1, at: [3, 0] } }]
---
name: The orb does not harm it
map: "#@..S....#"
legend: { S: stalker }
hero: { equip: [pyre_orb], items: { warding_salt: 1 } }
steps: [use warding_salt, use pyre_orb 3 0, expect: { S: { hp: 1, at: [3, 0] } }]
---
name: The comet does not harm it
map: "#@..S....#"
legend: { S: stalker }
hero: { equip: [comet_tome], items: { warding_salt: 1 } }
steps: [use warding_salt, use comet_tome 3 0, expect: { S: { hp: 1, at: [3, 0] } }]
---
name: A line of magic and a chain of lightning pass it by
map: "#@Sa.b#"
legend: { S: stalker, a: goblin, b: goblin }
hero: { equip: [wraith_horn, storm_fork], items: { warding_salt: 1 }, stats: { mag: -4 } }
steps:
  - use warding_salt
  - use wraith_horn 3 0
  - expect: { a: { hp: 2 }, S: { hp: 1 } }
  - use storm_fork 3 0
  - expect: { a: dead, b: dead, S: { hp: 1, at: [2, 0] } }
---
name: Spikes, spores and their poison, a rune and blades do not harm it
map: "#@......brpsS#"
legend: { S: stalker, s: { prop: spike_trap }, p: { prop: spore_trap }, r: { prop: frost_rune }, b: { prop: blade_plate } }
steps:
  - repeat: 2 wait
  - expect: { S: { hp: 1, at: [10, 0], effects: { poisoned: 1 } } }
  - repeat: 9 wait
  - expect: { S: { hp: 1 }, props: { spike_trap: 0, spore_trap: 0, frost_rune: 0, blade_plate: 0 } }
---
name: A rift does not fling it
map: "#@.....rS.......#"
legend: { S: stalker, r: { prop: shadow_rift } }
steps: [wait, expect: { S: { at: [7, 0] }, props: { shadow_rift: 0 } }]
---
name: The drum throws a goblin, and not the Stalker
map: "#..w@S...#"
legend: { S: stalker, w: goblin_warrior }
hero: { equip: [thunder_drum], items: { warding_salt: 1 }, stats: { mag: 0 } }
steps: [use warding_salt, use thunder_drum, expect: { w: { hp: 1, at: [2, 0] }, S: { hp: 1, at: [5, 0] } }]
---
name: The maul does not knock it back
map: "#..S@w...#"
legend: { S: stalker, w: goblin_warrior }
hero: { equip: [stone_maul], items: { warding_salt: 1 } }
steps: [use warding_salt, left, expect: { S: { hp: 1, at: [3, 0] } }]
---
name: A goblin knocked against it stops there
map: "#@wS...#"
legend: { S: stalker, w: goblin_warrior }
hero: { equip: [stone_maul] }
steps: [right, expect: { w: { hp: 1, at: [2, 0] }, S: { hp: 1, at: [3, 0] } }]
---
name: Thorns do not prick it
map: "#@S......#"
legend: { S: stalker }
hero: { equip: [spiked_mail] }
steps: [wait, expect: { hero: { hp: 8 }, S: { hp: 1, at: [6, 0] } }]
---
name: The scythe does not reap it
map: "#@S......#"
legend: { S: stalker }
hero: { equip: [reaper_scythe], items: { warding_salt: 1 } }
steps: [use warding_salt, right, expect: { S: { hp: 1, at: [2, 0] } }]
---
name: A cleave does not catch it
map: "#S@g.#"
legend: { S: stalker, g: goblin }
hero: { equip: [plague_censer], items: { warding_salt: 1 } }
steps: [use warding_salt, right, expect: { g: dead, S: { hp: 1, at: [1, 0] } }]
---
name: Neither a skewer nor the fire of a kill catches it
map: "#@gS....#"
legend: { S: stalker, g: goblin }
hero: { equip: [icicle_pike, ember_heart] }
steps: [right, expect: { g: dead, S: { hp: 1 } }]
---
name: The portal opens while it lives, and the next labyrinth leaves it behind
map: "#g@#S#"
legend: { S: stalker, g: goblin }
hero: { stats: { atk: 9 } }
remember: { run: { dread: 100 } }
steps:
  - left
  - expect: { S: alive, enemies: 0, said: A portal opens!, cell: { at: [1, 0], prop: portal } }
  - left
  - choose atk
  - expect: { level: labyrinth_2, actors: { stalker: 0 }, meters: { dread: 0 } }
---
name: It never comes to the camp
level: camp
steps: [repeat: 300 wait, expect: { actors: { stalker: 0 }, meters: { dread: 0 } }]
