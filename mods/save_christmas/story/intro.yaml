prompts:
  # One thing said, and one way on. Whatever is said with no choice to make extends this.
  remark:
    title: "{speaker}"
    cancel: continue
    options:
      continue: { label: Continue }

  intro:
    extends: remark
    title: Christmas Eve
    screen: intro
    text: >-
      Every year the sleigh finds its way home to Firlight by the glass star on the factory roof. Tonight you are out
      in the square, in your slippers, to watch it being lit.
    options:
      continue: { then: intro_crash }

  intro_crash:
    extends: intro
    text: >-
      CRACK! The star flies to pieces. Somebody small and bent runs off with a sack far too big for him, and a gust
      of wind tears it open. Presents tumble away over the trees. A growling jack-in-the-box lands in your pocket.
    options:
      continue: { then: intro_shard }

  intro_shard:
    extends: remark
    title: Christmas Eve
    screen: intro
    text: >-
      One bright shard is still falling, straight toward your feet. And far off in the dark, somebody is calling for
      help. It seems that you will be needing your boots.
    options:
      continue: { start: [search, errand] }
