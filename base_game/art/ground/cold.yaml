# Ice, snow and frost.
sprites:
  ice:
    colors: { "E": "#426c94", "F": "#4a769e", "G": "#5a88ae", "H": "#80aeca", "I": "#b4d8ea" }
    pixels: |
      FFFFFFFFGGGFFFFF
      FFFFFFFGGGFFGFFF
      FFFFFFGHGFFGFFFF
      FFFFFGHGFFGFFFFF
      FFFFGIGFFFFFFFFF
      FFFGHGFFFFFFFFFE
      FFGGGFFFFFFFFFEE
      FGGGFFFFFFFFFEEF
      FGGFFFFFFFFFEEFF
      FFFFFFFFFFFEEFFF
      FFFFFFFFFFFFFFGF
      FFFFFEFFFFFFFHFF
      FFFFEEFFFFFFHFFF
      FFFEEFFFFFFGFFGF
      FFFEFFFFFFGFFFFF
      FFFFFFFFFGGFFFFF

  ice_edges:
    colors: { "G": "#5a88ae", "H": "#80aeca", "J": "#2e4c74", "_": "#ff00ff" }
    pixels: |
      __________________________________G..........G____G..........G__
      ________HHH_____________HHHHH_____G..........G___HH..........HH_
      _____HHH...H____HHHHHHHH.....HHH__G..........G__HH............HH
      ____H.......H___................__G..........G__................
      __H..........___................_G...........G__................
      _H...........H__................_G...........G__................
      _G...........G__................_G...........G__................
      _G...........G__................_G...........G__................
      __G..........G__................__G..........G__................
      __G...........G_................__G...........G_................
      __J.........GGJ_................__G...........G_................
      ___GG......GGJ__................__G...........G_................
      ___JGG..GGGGJ___GGG.....GGGGGGGG__G...........G_GG............GG
      ____JGGGJJJ_____JJJGGGGGJJJJJJJJ__G..........G__JJG..........GJJ
      _____JJJ___________JJJJJ__________G..........G___JJG........GJJ_
      __________________________________G..........G____G..........G__

  thin_ice:
    colors: { "E": "#1f3c5e", "F": "#294a6e", "G": "#3a6288", "H": "#6e9cbe" }
    pixels: |
      FFFFFFFFFGFFFFFF
      FFEEEFFFGFFFFFFF
      FEEEEEFGFFFFFGFF
      EEEEEFHFFFFFGEGF
      EEEEFHFFGFFFFGFE
      FEEFGFFGFFFFFFFF
      FFFGFFFFFFEEFFFF
      FFFFFFFFEEEEEEFF
      FFFFFFFEEEEEEEEF
      FFFFFFEEEEEEEEFF
      FFHFFFFEEEEEEFFG
      FFFFFFFFEEEFFFHF
      FFFFGFFFFFFFFGFF
      FFFFFFFFFFFFGFFF
      FFFFFEEEFFFFFFFF
      FFFFFFEFFFFFFFFF

  thin_ice_edges:
    colors: { "G": "#3a6288", "H": "#6e9cbe", "K": "#9cc6dc", "_": "#ff00ff" }
    pixels: |
      __________________________________HG.......GGH____HG.......GGH__
      ________KKK_____________KKKKK_____HGG.......GH___KHGG.......GKK_
      _____KKKGGGK____KKHHKKKKGGGGGHKK__HG.......GGH__KKGG.........GKK
      ____KGGGG.GGH___GGGGGGGGG.G.GGGG__HGG.......GH__GGG.........G.GG
      __KGGG.G...GG___.G.G.G.G.....G.G_HGG.......GGH__.G.............G
      _KGGG.......GK__................_HG.........GH__................
      _HGG.......GGH__................_HGG.......GGH__................
      _HG.........GH__................_HG.........GH__................
      __HG.......GGH__................__HG.......GGH__................
      __HGG.......GGH_................__HGG.......GGH_................
      __HG.......GGGH_................__HG.........GH_................
      ___GG...G.GGGH__G.G.....G.G.G.G.__HGG.......GGH_G.............G.
      ___HGG.GGGGGH___GGGG.G.GGGGGGGGG__HG.........GH_GG.G.........GGG
      ____HGGGHHH_____HHHGGGGGHHHHHHHH__HGG.......GH__HHG.........GGHH
      _____HHH___________HHHHH__________HG.......GGH___HHG.......GGHH_
      __________________________________HGG.......GH____HGG.......GH__

  cracked_ice:
    colors: { "E": "#1f3c5e", "F": "#294a6e", "G": "#3a6288", "H": "#6e9cbe", "I": "#e0f2fa", "K": "#9cc6dc" }
    pixels: |
      FFFFFKFFFGFFFFFF
      FFEEEKFFGFFFFFFF
      FEEEEEKGFFFFFGKK
      KKEEEFIFFFFFKKGF
      EEKEFHIKGFFKFGFE
      FEEKIIFGIIIKFFFF
      FFFGFIFFFFEEKFFF
      FFFFFKFFEEEEKEFF
      FFFFKFFEEEEEEIEF
      FFFFKFEEEEEEKIKF
      HFHKIFFEEEKKEFFK
      FKKFFKKFEKEFFFHF
      FFFFGFFIIKFFFGFF
      FFFFFFFIFFFFGFFF
      FFFFFEKEFFFFFFFF
      FFFFFFKFFFFFFFFF

  snow:
    colors: { "E": "#6c7a9a", "F": "#7a89a6", "G": "#8695b0", "H": "#9caac2", "I": "#bcc8da" }
    pixels: |
      GGGGGGGGGGGGGGGG
      GGGHHHHGGGGGGGGG
      GHHHGGHHHGGGGIGG
      HGGFFFFGGHGGGGGG
      GFFEEFFFFGGGGGGG
      GGGFFFGGGGGGGGGG
      GGGGGGGGGGGGGGGG
      GGGGGGGGGGHHHGGG
      GGGIGGGGHHHGHHHG
      GGGGGGGHGGFFFGGH
      FGGGGGGGFFFEEFFF
      GGGGGGGGGGFFFFGG
      GGGGHHGGGGGGGGGG
      GGHHGGHGGGGGGGGG
      GGGFFFFGGGGHGGGG
      GGGGGGGGGGGGGGGG

  snow_edges:
    colors: { "E": "#6c7a9a", "F": "#7a89a6", "H": "#9caac2", "J": "#4c5a7c", "_": "#ff00ff" }
    pixels: |
      __________________________________EF........FE____EF........FE__
      _________H__E____________HHHHH____EF.......FE____HHH........HHH_
      ______HHHHH_____HH____HHHHHHHHHHEEF........FE___HHH..........HHH
      __E_HHHHHHHH____HHHHHHHHH.....HH_EF........FE___HH............HH
      ___HHH....HHHE__..HHHH.........._EF........FEE__................
      EHHHH......FE___................EEF........FE___................
      __HHH.......FE__................__EF........FE__................
      __EF........FE__................__EF........FE__................
      E_EF.......FFE__................E_EF........FE__................
      ___EFF....FEEJ__................___EF.......FE__................
      ___EFEF..FFEEJJ_.........FFFFF..___EF........FE_................
      ___JEEEFFEEEJ___F....FFFFEEEEEFF___EF........FE_FF............FF
      ____JJEEEJJJ____EFFFFEEEEJJJJJEE___EF........FE_EEFF........FFEE
      ____JJJJJ___E___JEEEEJJJJ___E_JJ__EF.........FE_JJEF........FEJJ
      ___EE___E________JJJJ___E_________EF........FE___JJEF......FEJJ_
      __________________________________EF........FE____EF........FE__

  hoarfrost:
    colors: { "E": "#3c587c", "F": "#527ca0", "G": "#7eacc8", "H": "#c0e0ee" }
    pixels: |
      ................
      ...G........F...
      .F.G.F.....FGF..
      ..FHF.......F...
      GGH.FFE.........
      ..FFE....F..G...
      .F.E.E....FG....
      ...E....EFFHGG..
      ..........GF....
      .........F..F...
      ...G..F.........
      ....GF..........
      ..FFHGFE.....G..
      ....FG......F.F.
      ...F..F..F...E..
      ................
