# Altars and anvils take turns. A labyrinth inherits the props of the one before it in its region, hence the zeros.
patch:
  levels:
    labyrinth_2: &altar { props: { tithe_altar: 1, delvers_anvil: 0 } }
    labyrinth_3: &anvil { props: { tithe_altar: 0, delvers_anvil: 1 } }
    labyrinth_4: *altar
    labyrinth_5: *anvil
    labyrinth_6: *altar
    labyrinth_7: *anvil
    labyrinth_8: *altar
    labyrinth_9: *anvil
