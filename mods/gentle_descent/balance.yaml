# `$add` and `$mul` start from whatever is there, so they still make sense after another mod's changes.
# To see a result, and the lines that made it: delvers show actors base:hero --mod mods/gentle_descent
patch:
  actors:
    base:hero:
      stats: { hp: { $add: 3 } } # most runs end in the caves, where 3 health is a lot
      equip: { $append: [base:bone_charm] } # a plain list would take the sword away
    # A parent: every fiend of the frozen hell inherits this.
    base:frozen_fiend:
      traits: { base:purse: { most: { $mul: 1.5 } } }

  levels:
    # Labyrinth 3 extends this one, but names slingers itself, so they only come later.
    base:labyrinth_2:
      enemies: { $add: -1 }
      spawns: { $remove: [base:goblin_slinger] }

  systems:
    base:food:
      params: { rounds: { $mul: 1.5 } }
    base:stalker:
      params: { patience: { $add: 60 } }

  games:
    base:game: { bag: 12 } # a plain value replaces the old one
