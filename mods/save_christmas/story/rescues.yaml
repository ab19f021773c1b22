# Tilda and Osk: each where they are found, and again at home once story.rhai has brought them back.
actors:
  villager:
    name: Tilda
    description: Holding off a wolf with a lantern and strong language.
    sprite: villager
    glyph: V
    color: "#ffd8a0"
    hostile: false
    stats: { hp: 1 }
    tags: [rescued]
    hints: { visit: 1 }
    talk:
      tilda_late: { when: { flag: osk_is_free } }
      tilda_thanks: {}

  tilda_at_home:
    extends: villager
    description: Safe, and telling everyone about the wolf.
    talk:
      $replace:
        tilda_glad: { when: { flag: osk_is_free } }
        tilda_hurries: { when: { carries: { shovel: 1 } } }
        tilda_worries: {}

  lost_villager:
    extends: villager
    name: Osk
    description: The postman. He has been in there for some time.
    sprite: lost_villager
    glyph: K
    talk: { $replace: { osk_thanks: {} } }

  osk_at_home:
    extends: lost_villager
    description: Standing well clear of any doors.
    talk:
      $replace:
        osk_glad: { when: { flag: victor_is_beaten } }
        osk_urges: {}

prompts:
  tilda_thanks:
    extends: remark
    text: >-
      Oh, bless you! I thought I was to be Christmas dinner. I came out looking for my brother Osk. He took a letter
      up Ice Mountain this morning, and the path has frozen behind him.
    options:
      continue: { label: I will bring him home., then: tilda_directions }
  tilda_directions:
    extends: remark
    text: >-
      He will have sheltered in the abandoned house. You need a shovel to get there, and Barnaby left his at the
      bottom of Glimmer Cave, just north of here.
    options:
      continue: { then: tilda_leaves }
  tilda_late:
    extends: remark
    text: You found Osk FIRST? Up a mountain? I have been shouting since teatime! Well. Thank you for both of us.
    options:
      continue: { then: tilda_leaves }
  tilda_leaves:
    extends: remark
    text: Take this glass. I was going to throw it at the wolf. I shall wait by the tree in the square.
    options:
      continue: { label: Mind how you go., give: { glass_shard: 3 }, set: tilda_is_found, advance: search.villager }
  tilda_worries:
    extends: remark
    text: The shovel is in the cave, and the mountain is north of the square. He did not even take a scarf.
  tilda_hurries:
    extends: remark
    text: That is the shovel! Now north, up the mountain, and dig. He will be apologising to a snowdrift by now.
  tilda_glad:
    extends: remark
    text: I have hugged him, and I have shouted at him, and now I am going to hug him again.

  osk_thanks:
    extends: remark
    text: >-
      Fresh air! I came in out of the wind, and the knob came off the door. Then an old elf stamped through with a
      torn sack, tidied the knob into a chest, and left. Deaf as a post.
    options:
      continue: { label: "Who was he?", then: osk_explains }
  osk_explains:
    extends: remark
    text: >-
      Victor. He made the star, sixty years ago, and he has lived alone on the summit since he retired. The letter is
      for him. It is the first that he has ever had.
    options:
      continue: { then: osk_leaves }
  osk_leaves:
    extends: remark
    text: You take it. I have had enough of doors. Take this glass too, and rest first. He is stronger than he looks.
    options:
      continue: { label: I will deliver it., give: { glass_shard: 6 }, set: osk_is_free, advance: little_room.osk }
  osk_urges:
    extends: remark
    text: Victor's hut is on the summit, above the High Pass. He is always ten levels ahead of anybody. It is a gift.
  osk_glad:
    extends: remark
    text: Delivered, and on the right day! You could have a future in the post.
