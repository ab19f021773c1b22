# Chasms, bridges, broken and inlaid stone, and vents.
sprites:
  chasm:
    colors: { "E": "#110e1c" }
    pixels: |
      0000000000000000
      0000000000000000
      000000000000E000
      0000000000000000
      000EE00000000000
      00EE000000000000
      0000000000000000
      0000000000000000
      0000000000000000
      0000000000000000
      0000000000000000
      000000000EEE0000
      00000000000EE000
      0000E00000000000
      0000000000000000
      0000000000000000

  chasm_edges:
    colors: { "E": "#110e1c", "F": "#1f1a28", "G": "#302938", "H": "#483e4c", "I": "#6c6068", "_": "#ff00ff" }
    pixels: |
      _____IIII___I___II___IIII___IIIIHF............FHIF............FI
      ___IIHHHFIIIHI__HHIIIHHHFIIIHGHHHF............FHH..............H
      ___IHHHGFHHHGGI_HHHGHHHGFHHHGFHH_IF...........FIH..............H
      _IIGHGGGEHHHGFI_HGHFHGGGEHHHGFGH_IF..........FH_H..............H
      HHHFHGGFEGHGFFI_GGGFHGGFEGHGFEGGHH...........FI_G..............G
      HFFEFGFF.FGFFEH_GFFEFGFF.FGFFEFGHF...........FH_G..............G
      HFE.FFFE.EFFE.EHFFE.FFFE.EFFE.EFHF............EHF..............F
      IE...E....E...FI.E...E....E.....IE............FI................
      HF............FH................HF............FH................
      _HF...........FI................_HF...........FI................
      _HF..........FH_................_HF..........FH_................
      _IF..........FH_................_IF..........FH_................
      _HF...........FH................_HF...........FH................
      __HI..........H_................_HF...........FI................
      __HHHHI....HHI__...HHHI....HH...HF............FI................
      _______IIIH_____IHH____IIIH__HIIIF............FIIF............FI

  rope_bridge:
    colors: { "E": "#24161a", "F": "#4e3022", "G": "#6e472c", "H": "#8a5e38", "I": "#b09a68", "J": "#75603e" }
    pixels: |
      ..IEEEEEEEEEEI..
      ..JHHHHHGHHHHJH.
      ..IGGGFGGGGGGIG.
      ..JFFFFFFFFFFJF.
      ..IEEEEEEEEEEI..
      .HJHHGHHHHHHHJ..
      .GIGGGGGGGGFGI..
      .FJFFFFFFFFFFJ..
      ..IEEEEEEEEEEI..
      ..JHHHHHHHHGHJH.
      ..IGGGGGFFGGGIG.
      ..JFFFFFFFFFFJF.
      ..IEEEEEEEEEEI..
      ..JHHHGHHHHHHJH.
      ..IGGGGGGGGGFIG.
      ..JFFFFFFFFFFJF.

  rope_bridge_sideways:
    colors: { "E": "#24161a", "F": "#4e3022", "G": "#6e472c", "H": "#8a5e38", "I": "#b09a68", "J": "#75603e" }
    pixels: |
      ................
      .....HGF........
      IJIJIJIJIJIJIJIJ
      EHGFEHGFEHGFEHGF
      EHGFEHGFEHGFEHGF
      EHGFEGGFEHGFEHGF
      EHFFEHGFEHGFEGGF
      EHGFEHGFEHGFEHGF
      EGGFEHGFEHFFEHGF
      EHGFEHGFEHFFEHGF
      EHGFEHGFEHGFEHGF
      EHGFEHFFEGGFEHGF
      EHGFEHGFEHGFEHFF
      IJIJIJIJIJIJIJIJ
      .HGF.....HGF.HGF
      ................

  burning_bridge:
    colors: { "E": "#1a0a0e", "F": "#2a1c1c", "G": "#3c2a26", "H": "#543a2e", "I": "#8e261c", "J": "#70502f", "K": "#d0481e" }
    frame_ms: 250
    pixels: |
      ..JEEEEEEEEEEJ.. ..JEEEEEEEEEEJ..
      ..GHHHHHGHHHHGH. ..GHHHHHGHHHHGH.
      ..JGGGFGGGGGGKG. ..JGGGFGGGGGGKG.
      ..GIKKKIFFFFFGF. ..GIKoKIFFFFFGF.
      ..JEEIEEEEEEEJ.. ..JEEIEEEEEEEJ..
      .HKHHGHHHHHH.G.. .HKHHGHHHHHH.G..
      .GKGGGGGGGG..J.. .GoGGGGGGGG..J..
      .FIFFFFFIKIFFG.. .FIFFFFFIKIFFG..
      ..JEEEEKoyoKEJ.. ..JEEEEKKoKKEJ..
      ..GHHHHHIIIGHGH. ..GHHHHHIIIGHGH.
      ..JGGGGGFFGGGJG. ..JGGGGGFFGGGJG.
      ..GFFIIFFFFFFIF. ..GFFIIFFFFFFIF.
      ..JEKKKKEEEEEo.. ..JEKooKEEEEEK..
      ..GHHHG..HHHHKH. ..GHHHG..HHHHKH.
      ..KGGGG.GGGGFJG. ..KGGGG.GGGGFJG.
      ..GFFFFFFIKoKGF. ..GFFFFFFIKKKGF.

  burning_bridge_sideways:
    colors: { "E": "#1a0a0e", "F": "#2a1c1c", "G": "#3c2a26", "H": "#543a2e", "I": "#8e261c", "J": "#70502f", "K": "#d0481e" }
    frame_ms: 250
    pixels: |
      ................ ................
      .....HGF........ .....HGF........
      JGJGJKKIJGJGJGKG JGJGJKoIJGJGJGKG
      EHGIEHGFEHGFEHGF EHGIEHGFEHGFEHGF
      EHGKEHGFEHGFKHGF EHGKEHGFEHGFKHGF
      EHGKIGGFEHGIKHGF EHGoIGGFEHGIoHGF
      EHFKEHGFEHGIKGGF EHFKEHGFEHGIoGGF
      EHGIEHGFKHGFK..F EHGIEHGFKHGFK..F
      EGGFEHGIoIFFE.GF EGGFEHGIKIFFE.GF
      EHGFEHGKyIFFEHGI EHGFEHGKoIFFEHGI
      EHGFEHGIoIGFEHGK EHGFEHGIKIGFEHGK
      EHGFEH.FKGGFEHGo EHGFEH.FKGGFEHGK
      EHGFE..FEHGFEHFK EHGFE..FEHGFEHFK
      JGKGJGJGJGJIoKJG JGKGJGJGJGJIKKJG
      .HGF.....HGF.HGF .HGF.....HGF.HGF
      ................ ................

  stone_bridge:
    colors: { "E": "#2a272f", "F": "#46434b", "G": "#57545a", "H": "#6b686b" }
    pixels: |
      FHHHHHHHHHHHHHGE
      HGGGGGGGGGGGGGFE
      HGGGGGGGGGGGGGFE
      HGGGGGGGHHGGGGFE
      HGGGGGGGGFFGGGFE
      HGGGGGGGGGGGGGFE
      HGGHHGGGGGGGGGFE
      HGGGFFGGGGGGGFFE
      HGGGGGGGGGGFFHFE
      HGGGGGGGGGFHHGFE
      HGGGGGGHGGFGGGFE
      HGGGGGGGFGGGGGFE
      HGGGGGGGGGGGGGFE
      HGGGGGGGGGGGGFEE
      GFFFFFFFFFFFFFFE
      EEEEEEEEEEEEEEEE

  scree:
    colors: { "E": "#1b1820", "F": "#48424a", "G": "#635b60", "H": "#857b78" }
    pixels: |
      .........HG.....
      ..HHG....FE..G..
      .HGGGF.......E..
      .GGGFFE...HHG...
      ..FFFE.G.HGGGF..
      ...EE..E.GGFFFE.
      ..........EEEE..
      .G...HHHG.......
      .E..HGGGGF...HG.
      ....GGGGFFE..GFE
      .HG.FGFFFFE...E.
      .FFE.EEEEE......
      ..E.......HHG...
      ....HG...HGGFE..
      ....GFE.G.FFFE..
      .....E..E..EE...

  lava_crust:
    colors: { "E": "#120e12", "F": "#201a1f", "G": "#352c31", "H": "#4a181a", "I": "#86291e" }
    pixels: |
      FFFEHEGGFFFFEHEG
      FFEEHEFFFFFEHEGF
      EEHHIHEEFFEEHEFF
      HHEEEEHHEEHIHEEE
      EEGGGFEEHHEEEHHH
      EGFFFFFEHEGGFEEE
      EFFFFFFEHEGFFFFE
      EFFFFFEHEGFFFFFE
      HEFFFEEIEFFFFFEH
      EHEEEHHHEFFFFEHE
      GEHHHEEEHEEEEHEG
      FEHEEGGFEHHHIEGF
      FEHEGFFFFEEEHEFF
      FEIEFFFFFFFEHEFF
      FFEHEFFFFFFEHEFF
      FFFEHEEFFFFFEHEE

  holy_ground:
    colors: { "E": "#38312c", "F": "#5a4f3c", "G": "#6b5e44", "H": "#8f7a46", "I": "#b49a52", "J": "#dcc678", "K": "#fff4dc" }
    frame_ms: 750
    pixels: |
      EEEEEEEEEEEEEEEE EEEEEEEEEEEEEEEE
      EGGGGGGGGGGGGGGG EGGGGGGGGGGGGGGG
      EGGFFFFHFHFFFFGF EGGFFFFHFHFFFFGF
      EGFFFFHFFFHFFFFG EGFFFFHFFFHFFFFG
      EGFFFHFFHFFJFFFF EGFFFHFFHFFHFFFF
      EGFFHFFFIFFFHFFF EGFFHFFFIFFFHFFF
      EGFHFFGFIFGFFHFF EGFHFFGFIFGFFHFF
      EGHFFFFHIHFFFFHF EGHFFFFHJHFFFFHF
      EGFFHIIIJIIIHFFH EGFFHIIJKJIIHFFH
      EGHFFFFHIHFFFFHF EGHFFFFHJHFFFFHF
      EGFHFFGFIFGFFHFF EGFHFFGFIFGFFHFF
      EGFFHFFFIFFFHFFF EGFFJFFFIFFFHFFF
      EGFFFHFFHFFHFFFF EGFFFHFFHFFHFFFF
      EGFFFFHFFFHFFFFG EGFFFFHFFFHFFFFG
      EGGFFFFHFHFFFFGF EGGFFFFHFHFFFFGF
      EGFGFFFFHFFFFGFF EGFGFFFFHFFFFGFF

  defiled_ground:
    colors: { "E": "#1f1a26", "F": "#39313f", "G": "#463c4a", "H": "#5a4c50", "L": "#6a3498" }
    pixels: |
      EEEEEEEEEEEEEEEE
      EGGGGGGGGG0GGGGG
      EGVVFFFHFH0FFFGF
      EVVLVFHFF0LFFFFG
      EVVVVHFFH0FHFFFF
      EGVVHFFF0LFFHFFF
      EGFVFFGF0FGVFHFF
      EGHFFFF0L0VVVFHF
      EGFFH000VV0LVVFH
      EGH00LVVVVV00VHF
      E00LFFV0VVVVL00F
      EGFFHFV0LVVVHFFF
      EGFFFHFV0FVHFFFF
      EGVFFFHF0FVFFFFG
      EGGFFFFHL0FFFFGF
      EGFGFFFFH0FFFGFF

  rot_vent:
    colors: { "E": "#12141a", "F": "#343a3c", "G": "#50585a", "H": "#747c78", "I": "#35501e", "J": "#6a8c28", "K": "#b0cc48" }
    frame_ms: 500
    pixels: |
      ................ ................
      .........J...... ................
      ....HHHHHHHH.... ....HHHHHHHH....
      ...HGGGGGGGGG... ...HGGGGGGGGG...
      ..HGEEGEEGEEGF.. ..HGEEGEEGEEGF..
      ..HGEEGIIGEEGF.. ..HGEEGKIGEEGF..
      ..HGIIGJJGIIGF.. ..HGIIGJJGIIGF..
      ..HGGGGGGGGGGF.. ..HGGGGGGGGGGF..
      ..HGIEGIIGEIGF.. ..HGIEGIIGEIGF..
      ..HGJIGKJGIJGF.. ..HGJIGJJGIKGF..
      ..HGIJGJJGJIGF.. ..HGIJGJJGJIGF..
      ..HGIIGIJGIIGF.. ..HGIIGIJGIIGF..
      ..EGFFFFFFFFFE.. ..EGFFFFFFFFFE..
      ...EFFFFFFFFE... ...EFFFFFFFFE...
      ....EEEEEEEE.... ....EEEEEEEE....
      ................ ................

  hellfire_vent:
    colors: { "E": "#160c12", "F": "#561620", "G": "#a3202a", "H": "#dc3a28" }
    frame_ms: 250
    pixels: |
      ................ ................ ................
      ..E............. ..E............. ..E.............
      .EFEE........... .EFEE........... .EFEE...........
      .EFGFEEE....E... .EFHFEEE....E... .EFGFEEE....E...
      ..EFGGFFE..EFE.. ..EFHHFFE..EFE.. ..EFGGFFE..EFE..
      ...EFHHGFEEFE... ...EFooHFEEFE... ...EFrrGFEEFE...
      ...EFGoHGFFFE... ...EFHyoHFFFE... ...EFGyrGFFFE...
      ....EFHoHHGFE... ....EFoyooHFE... ....EFryrrGFE...
      ....EFGHooHFE... ....EFHoyyoFE... ....EFGryyrFE...
      ...EFFFFGHoGFE.. ...EFFFFHoyHFE.. ...EFFFFGryGFE..
      ..EFEEEEFFHHFEE. ..EFEEEEFFooFEE. ..EFEEEEFFrrFEE.
      ...E....EEFGGFFE ...E....EEFHHFFE ...E....EEFGGFFE
      ..........EFFGFE ..........EFFHFE ..........EFFGFE
      ...........EEFE. ...........EEFE. ...........EEFE.
      .............E.. .............E.. .............E..
      ................ ................ ................
