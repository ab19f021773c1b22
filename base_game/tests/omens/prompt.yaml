# The run remembers the omens that it has had, which lets a scenario decide the offer.
name: A portal offers two omens last of all, and the chosen one lies on the next labyrinth
level: labyrinth_1
map: |
  ####
  #@.#
  ####
remember:
  run:
    omens_had: [base:flooded, base:overgrown, base:lightless, base:champion, base:pitfalls, base:cold_snap,
      base:short_fuses, base:red_moon, base:flint_hides, base:stampede, base:lost_souls]
steps:
  - wait
  - right
  - choose atk
  - choose pass
  - expect: { prompt: omen, options: [base:black_market, base:hoard, either], shown: [Hoard, Black Market, "Risk:"] }
  - refused: choose base:flooded
  - choose base:hoard
  - expect: { level: labyrinth_2, variants: { hoard: 1, black_market: 0 }, props: { omen_hoard: 3 }, shown: Hoard }
---
name: The coin picks one of the two on offer
level: labyrinth_1
map: |
  ####
  #@.#
  ####
remember:
  run:
    omens_had: [base:flooded, base:overgrown, base:lightless, base:champion, base:pitfalls, base:cold_snap,
      base:short_fuses, base:red_moon, base:flint_hides, base:stampede, base:lost_souls]
steps:
  - wait
  - right
  - choose atk
  - choose pass
  - choose either
  - expect: { level: labyrinth_2, variants: { hoard: 1, black_market: 0 } }
---
name: The seed decides which two are offered
level: labyrinth_1
seed: 3
map: |
  ####
  #@.#
  ####
steps:
  - wait
  - right
  - choose atk
  - choose pass
  - expect: { options: [base:short_fuses, base:flint_hides, either] }
---
name: Stepping out of the portal and in again offers the same two
level: labyrinth_1
seed: 3
map: |
  ####
  #@.#
  ####
steps:
  - wait
  - right
  - choose stay
  - left
  - right
  - choose atk
  - choose pass
  - expect: { options: [base:short_fuses, base:flint_hides, either] }
---
name: The arena is offered only omens that need no generating, and one comes again only for want of another
level: labyrinth_9
map: |
  ####
  #@.#
  ####
remember: { run: { omens_had: [base:lightless, base:short_fuses, base:flint_hides, base:lost_souls] } }
steps:
  - wait
  - right
  - choose atk
  - choose atk
  - choose keep
  - choose pass
  - expect: { prompt: omen, options: [base:red_moon, base:flint_hides, either] }
  - choose base:red_moon
  - expect: { level: labyrinth_10, variants: { red_moon: 1 } }
---
name: An omen reaches the arena's waves
level: labyrinth_10
variants: [flint_hides]
steps:
  - walk: 8 13
  - repeat: 2 wait
  - expect: { enemies: 3, shown: Flinty }
---
name: The way down from the camp offers no omen
level: camp
map: |
  ####
  #@>#
  ####
legend: { ">": { prop: way_down } }
steps:
  - right
  - expect: { level: labyrinth_1, prompt: none }
