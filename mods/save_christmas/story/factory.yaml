# Pim, who takes the presents in and ends the game.
actors:
  elf:
    name: Pim
    description: The factory's last elf on duty. Bring him presents.
    sprite: elf
    glyph: P
    color: "#58e070"
    hostile: false
    stats: { hp: 1 }
    hints: { visit: 1 }
    talk:
      pim_hello_late: { when: { flag: victor_is_beaten }, unless: { flag: met_pim } }
      pim_hello: { unless: { flag: met_pim } }
      pim_delivery: { when: { carries: { present: 1 } } }
      pim_ready: { when: { active: sleigh, done: presents } }
      pim_short: { when: { active: sleigh } }
      pim_waits_for_tilda: { when: { flag: victor_is_beaten } }
      pim_on_victor: { when: { flag: osk_is_free } }
      pim_advice: {}

prompts:
  pim:
    extends: remark
    title: Pim
    portrait: elf

  pim_hello:
    extends: pim
    text: >-
      Twelve! Twelve presents gone, the star in bits, and the sleigh due at midnight! I have counted four times, and
      it is twelve every time.
    options:
      continue: { label: I will find them., then: pim_list }

  pim_hello_late:
    extends: pim
    text: >-
      Somebody has mended the star, and nobody has told me a thing! I have been here all night, counting twelve gaps
      on the shelf. You might have looked in.
    options:
      continue: { label: I have been busy., set: met_pim, advance: errand.pim }

  pim_list:
    extends: pim
    text: >-
      You will? I saw where they fell, and my list is with your quests. Bring back every one. If a single
      stocking is empty, it is not Christmas, it is only Thursday.
    options:
      continue: { label: Every one., set: met_pim, advance: errand.pim, then: pim_box }

  pim_box:
    extends: pim
    text: >-
      Is your pocket growling? That is the Mutant Box. It came off the belt wrong. Keep it: it opens for anyone of
      level 6 or more. Point it away from your face.

  pim_advice:
    extends: pim
    text: Keep any glass that you find. It is starlight, mostly, and two shards make a Lens that no claw can get past.

  pim_on_victor:
    extends: pim
    text: Victor? He taught me to tie a bow. He retired up the mountain, and we always meant to visit. Oh dear.

  pim_waits_for_tilda:
    extends: pim
    text: >-
      The star is mended, but no sleigh leaves while somebody is out in the cold. Tilda never came back from the
      Firwood!

  pim_delivery:
    title: Pim
    portrait: elf
    text: Is that ribbon I see? Oh, do say that it is ribbon.
    script: story/pim.rhai
    cancel: leave
    options:
      deliver: { label: Hand over the presents. }
      leave: { label: Not now. }

  pim_thanks:
    extends: pim
    text: "Hardly dented! That makes {returned} of 12. Here, I made you something for the road."

  pim_ready:
    title: Pim
    portrait: elf
    text: Twelve! I have counted four times! The star is lit, and I can hear bells over the pond. Shall we?
    script: story/pim.rhai
    cancel: leave
    options:
      send_off: { label: Send off the sleigh!, advance: sleigh.send_off }
      leave: { label: Not now. }

  # Waiting comes first, so that neither Enter nor 1, pressed once too often, ends the game.
  pim_short:
    title: Pim
    portrait: elf
    text: >-
      The star is lit and the sleigh is here, but there are still gaps in the sack. My list says where to look. I can
      keep the reindeer talking for as long as you need.
    script: story/pim.rhai
    cancel: leave
    options:
      leave: { label: I will keep looking. }
      send_off: { label: End the night without them., advance: sleigh.send_off }
