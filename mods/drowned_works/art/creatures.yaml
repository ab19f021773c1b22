# A `.piskel` whose frames are all idle needs no entry here: the enemies name their files directly.
# The king needs one, to say which frames are the attack.
sprites:
  boiler_king:
    image: art/boiler.piskel
    animations: { idle: [0, 1, 2], attack: [3, 4] }
  boiler_king_leaking: { extends: boiler_king, image: art/boiler_leaking.piskel }
  boiler_king_bursting: { extends: boiler_king, image: art/boiler_bursting.piskel }
