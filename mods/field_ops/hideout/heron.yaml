prompts:
  heron:
    title: Heron
    text: The kettle is on and the boat is fuelled. What do you want to know?
    portrait: portrait_handler
    cancel: leave
    options:
      hiding: { label: "How do I stay hidden?", then: heron_hiding }
      trouble: { label: "And if they see me?", then: heron_trouble }
      ranks: { label: "How am I ranked?", then: heron_ranks }
      leave: { label: Nothing for now. }

  heron_hiding:
    title: Heron
    text: >-
      Dress for the ground and keep to the plants. Do both, and a sentry has to tread on you. Dogs are another matter:
      give them three cells, whatever you wear.
    portrait: portrait_handler
    cancel: back
    options:
      back: { label: Understood., then: heron }
  heron_trouble:
    extends: heron_hiding
    text: >-
      You get one move before they shout. Step out of sight, slip away, or drop them. If the alarm goes, run. It dies
      twelve turns after they last saw you.
  heron_ranks:
    extends: heron_hiding
    text: >-
      You start at a hundred. An alert costs fifteen, a missed objective ten, a death six, and every five turns over par
      one. Ninety-five is an S. Sleepers are free.
    options:
      story: { label: "Who was the last to get an S?", unlocked_by: by_the_book, then: heron_story }
  heron_story:
    extends: heron_hiding
    text: >-
      I was. Eleven days in a lighthouse, and the keeper never knew that he had a lodger. I did his crossword. Shrike
      got an A for the same job, and did not speak to me until spring.
