# The boss, before and after his battle.
actors:
  victor:
    name: Elf.Victor
    description: The old loner. Always ten levels above you.
    sprite: victor
    glyph: E
    color: "#c890ff"
    hostile: false
    stats: { hp: 120, level: 1, atk: 5, def: 4, luck: 14 }
    behaviour: story/victor.rhai
    tags: [boss]
    params:
      experience: 20
      moves: [strike, strike, wind_up, smash]
      desperate_moves: [flurry, strike, wind_up, smash]
    talk:
      victor_again: { when: { flag: victor_has_the_letter } }
      victor_letter: { when: { flag: osk_is_free } }
      victor_grumbles: {}

  victor_at_peace:
    name: Elf.Victor
    description: Looking for his good hat.
    sprite: victor
    glyph: E
    color: "#c890ff"
    hostile: false
    stats: { hp: 1 }
    talk: victor_content

prompts:
  victor:
    extends: remark
    title: Elf.Victor
    portrait: victor

  victor_grumbles:
    extends: victor
    text: >-
      No visitors, unless you are the post, and it is never the post. If you want to be useful, go and see what is
      knocking in that abandoned house. It shakes my teacups.

  victor_letter:
    extends: victor
    text: >-
      A letter? It will be a bill. Sixty years my star has lit that sleigh home, and has it ever once stopped here?
      So I broke it. If I get no Christmas, nobody does.
    options:
      continue: { label: Just read it., set: victor_has_the_letter, then: victor_again }

  victor_again:
    title: Elf.Victor
    portrait: victor
    text: >-
      I will read nothing, and I will mend nothing, unless you can make me. And I was wrestling reindeer before your
      gran was born.
    script: story/challenge.rhai
    cancel: leave
    options:
      fight: { label: Then I will make you! }
      leave: { label: I am not ready yet. }

  victor_wins:
    extends: fainted
    text: >-
      You wake by the fire outside the hut, under a very old coat. It has cost you your charge and half your
      experience bar. Next time, raise the Lens when he winds up, and save the Box until it is full.

  victor_beaten:
    extends: victor
    text: >-
      Enough! Enough. My back. Give me the wretched letter, and pass me my spectacles. They are on my head? So they
      are.
    options:
      continue: { set: victor_is_beaten, advance: loner.victor, then: victor_reads }

  victor_reads:
    extends: victor
    text: >-
      "Dear Victor, we have just found sixty years of your presents behind a rack. The label said Summit, and we
      thought that it said Submit. Please come to dinner. Signed, everybody."
    options:
      continue: { then: victor_relents }

  victor_relents:
    extends: victor
    text: >-
      This last parcel in the sack has my name on it. I never looked. Take it down: I want it delivered properly. And
      there is a spare star under the bed. Of course there is. I am a professional.
    options:
      continue: { label: "Merry Christmas, Victor.", give: { present: 1 }, then: victor_content }

  victor_content:
    extends: victor
    text: >-
      I shall see to the star. You take my sledge, just outside, and tell young Pim. Count your presents before you
      go!
