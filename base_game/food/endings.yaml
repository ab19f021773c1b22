# The victory screens that the trait `taint` picks. A hero who ate little monster meat gets the usual `victory`.
screens:
  ending_marked:
    extends: victory
    music: lament
    panels:
      ending:
        widgets:
          emblem: { sprite: scene_marked }
          title: { text: "Saved, at a price" }
          story:
            text: >-
              The eye below has closed, and after {turn} turns {hero.name} climbs home. But the dogs will not come near,
              and the dawn stings. Some of the dark was eaten, and it stayed.

  ending_devourer:
    extends: victory
    music: lament
    panels:
      ending:
        widgets:
          emblem: { sprite: scene_devourer }
          title: { text: The throne is not empty, tone: bad }
          story:
            text: >-
              The god is dead, and {hero.name} is still hungry. After {turn} turns of eating monsters, why climb back?
              The world is saved. Far below it, a new eye opens.
