# Two presents are traded for snacks. Mum and Dad hand those out whenever the hero has none, so neither can be lost.
actors:
  mother:
    name: Mum
    description: Bakes when she is worried. The kitchen is full.
    sprite: mother
    glyph: M
    color: "#ffd8a0"
    hostile: false
    stats: { hp: 1 }
    talk:
      mum_bakes: { unless: { carries: { gingerbread: 1 } } }
      mum_proud: { when: { flag: osk_is_free } }
      mum_fusses: {}

  father:
    extends: mother
    name: Dad
    description: In charge of the cocoa.
    sprite: father
    glyph: D
    talk:
      $replace:
        dad_pours: { unless: { carries: { cocoa: 1 } } }
        dad_advises: {}

  child:
    extends: mother
    name: Nell
    description: Lives next door. Six and three quarters.
    sprite: child
    glyph: N
    talk:
      $replace:
        nell_bargains: { unless: { flag: nell_has_traded } }
        nell_munches: {}

  pauper:
    extends: mother
    name: Old Barnaby
    description: Grows mushrooms, when they let him.
    sprite: pauper
    glyph: B
    talk:
      $replace:
        barnaby_shivers: { unless: { flag: barnaby_is_warm } }
        barnaby_on_shovel: { unless: { carries: { shovel: 1 } } }
        barnaby_content: {}

prompts:
  mum_bakes:
    extends: remark
    text: Saving Christmas? Not on an empty stomach. Take this, and come back for another when it is gone.
    options:
      continue: { label: "Thanks, Mum.", give: { gingerbread: 1 } }
  mum_fusses:
    extends: remark
    text: Bruises do not mend by walking about on them. Your bed is in the corner, whenever you need it.
  mum_proud:
    extends: remark
    text: Osk says that you dug through half a mountain. And yet the front path is beyond you.

  dad_pours:
    extends: remark
    text: Cocoa. It puts the stars back in you. There is always more in the pan.
    options:
      continue: { label: "Thanks, Dad.", give: { cocoa: 1 } }
  dad_advises:
    extends: remark
    text: >-
      There is no shame in running away. I have done it from geese. But three times in a row and you will have no puff
      left for a fourth.

  nell_bargains:
    title: "{speaker}"
    text: >-
      A present came down our chimney EARLY. It is not my name on it, but I am looking after it. I might stop looking
      after it for a gingerbread. Your mum makes them.
    cancel: leave
    options:
      trade:
        label: Give her a gingerbread.
        take: { gingerbread: 1 }
        give: { present: 1 }
        set: nell_has_traded
        then: nell_munches
      leave: { label: I will be back. }
  nell_munches:
    extends: remark
    text: I only shook it a bit. It was already making that noise.

  barnaby_shivers:
    title: "{speaker}"
    text: >-
      A parcel came through my roof, and I have stuffed it in the hole. You can have it, only I would want something
      hot inside me first. Your father makes a fine cocoa.
    cancel: leave
    options:
      trade:
        label: Give him a cocoa.
        take: { cocoa: 1 }
        give: { present: 1 }
        set: barnaby_is_warm
        then: barnaby_thaws
      leave: { label: I will be back. }
  barnaby_thaws:
    extends: remark
    text: Ah, there are my toes. And now I can see the stars from my bed, which is more than the mayor can.
  barnaby_on_shovel:
    extends: remark
    text: >-
      If you need a shovel, mine is in my garden, down the stairs in Glimmer Cave, beyond the Firwood. I left in a
      hurry when the crop stood up.
  barnaby_content:
    extends: remark
    text: Keep the shovel till spring. Nobody has borrowed anything from me in years. It makes a man feel rich.
