# Liquids and their shores: water, oil, mud and lava.
sprites:
  shallow_water:
    colors: { "E": "#24566c", "F": "#285f76", "G": "#32728a", "H": "#5299ac", "I": "#8cc2cc" }
    frame_ms: 375
    pixels: |
      EEEEEFGFEEEEEFGF EEEEEFGGFFFFFFGF EEEEEFGFFFEEEFGF EEEEEFGFEEEEEFGF
      EEEEEEFGGGGGGGFE EEEEEFGFFFFGHHGE EEEEEEGFFGGGGGFE EEEEEEFGFFFFFGFE
      EEEEEEFGFEEFFGFE EEEEEFGFEEEEEGFE EEEEEFGFEEEEEGFE EEEEEEFGFFFFFGFE
      EEEEEFGFEEEEEFGE EEEEEFFEEEEEEFFE EEEEEFFEEEEEEFGE EEEEEFGFEEEEEFGF
      EEEEFGFEEEEEEEGF EEEEEGFEEEEEEFGE EEEEFGFEEEEEEFGF FEEEFGFEEEEEEEFG
      GFFFGGEEEEEEEFGF EEEGHHGEEEEEEFGF FEFHIHGEEEEEEEFG GFFGGFHEEEEEEEFF
      EFFGGFEEEEEFGFFE GGGFGGFFEEEFGGFF GGFFFFFGFEEEFFGG FGGFFFGFEEEEFGGF
      EEFGFFGGFFGGFEEE EFGGFEFGGFGFFEEE FGFEEEEEFGGGFFEF EFFEEEEFGFGGFFEE
      EEGFEEEFFGFEEEEE EFGFEEEEEGFEEEEE FGFEEEEEEFFEEEEE EFFEEEEEEGFEEEEE
      EFGFEEEEEFGEEEEE EFGEEEEEEFFEEEEE EGFEEEEEEGFEEEEE EFFEEEEEEFFEEEEE
      EGFEEEEEEFGFEEEE EGFEEEEEFGGFEEEE EFFEEEEEFGFEEEEE EGFEEEEEEFFEEEEE
      FGFEEEEEFHIHGFEE FGFEEEEFGGFFHFEE EFGFEEEFFGGGFEEE FGFEEEEEFGHHGEEE
      GFEEEEFGFFEEFFGG FGFEEEFGFEEEEFGF FFGFEFFGFEFFGGFF FGFEEFFGGFFFGGFF
      GGGFFGFFEEEEEEFF GGFEFGGFEEEEEEFF GGGFFGFEEEEEEFFG GHHGGGFEEEEEEFFG
      GFFGFFEEEEEEEEEF FGGFGFFEEEEEEEEE FGFFGFEEEEEEEEEF FFEFGFEEEEEEEEFG
      FEEFFGFEEEEEEEFG GFEFGGFEEEEEEEEF FFEEFGFEEEEEEEFG FEEEFGFEEEEEEEFG

  shallow_water_edges:
    colors: { "G": "#32728a", "H": "#5299ac", "I": "#8cc2cc", "J": "#1a1c28", "K": "#1d465c", "_": "#ff00ff" }
    frame_ms: 375
    pixels: |
      _____JJJJ___________JJJJJ________JIG........GHJ__JIG........GHJ_ _____JJJJ___________JJJJJ________JH..........HJ__JH..........HJ_ _____JJJJ___________JJJJJ________JH..........IJ__JH..........IJ_ _____JJJJ___________JJJJJ________JHG........GIJ__JHG........GIJ_
      ____JKKKKJJ_____JJJJKKKKKJJJ__JJ_JIG.........HJ_JKIG.........HKJ ____JKKKKJJ_____JJJJKKKKKJJJ__JJ_JH..........HJ_JKH..........HKJ ____JKKKKJJ_____JJJJKKKKKJJJ__JJ_JH.........GIJ_JKH.........GIKJ ____JKKKKJJ_____JJJJKKKKKJJJ__JJ_JIG........GHJ_JKIG........GHKJ
      ___JKGHHHKKJ____KKKKGGHHHKKKJJKK_JH..........HJ_KKH..........GKK ___JKHHHHKKJ____KKKKHHHHHKKKJJKK_JH..........IJ_KKG..........HKK ___JKHHGGKKJ____KKKKHHHGGKKKJJKK_JHG........GIJ_KKH..........HKK ___JKGGGHKKJ____KKKKHGGGHKKKJJKK_JIG........GHJ_KKH..........GKK
      __JJGH...HKJ____HHGG.....HGGKKHH_JH.........HJ__HH............HH __JJHH...GKJ____GGGH.....GGHKKHH_JH.........IJ__GG............HH __JJHH...HKJ____GHHH.....HHHKKGG_JIG.......GIJ__GH............GG __JJGG...HKJ____HHHH.....HHHKKGH_JIG.......GHJ__HH............GH
      __JH.....GGHJ___............HH.._JH.........HJ__................ __JIG....GHIJ___............HH.._JHG.......GIJ__................ __JIG....HHIJ___............HG.._JIG.......GHJ__................ __JH.....HHHJ___............GG.._JH.........HJ__................
      JH..........IJJ_................JH..........GIJ_................ JHGG.......GIJJ_................JHG.........GHJ_................ JIGG.......GHJJ_................JIG..........HJ_................ JH..........HJJ_................JH...........HJ_................
      JH..........GIJ_................JH..........GIJ_................ JIG.........GHJ_................JIG.........GHJ_................ JIG..........HJ_................JIG..........HJ_................ JH...........IJ_................JH...........IJ_................
      JHG.........GHJ_................JHG.........GHJ_................ JIG..........HJ_................JIG..........HJ_................ JH...........HJ_................JH...........HJ_................ JH..........GIJ_................JH..........GIJ_................
      JIG...........HJ................JIG...........HJ................ JIG...........HJ................JIG...........HJ................ JH...........GIJ................JH...........GIJ................ JH...........GHJ................JH...........GHJ................
      JIGG..........HJ................JIG...........HJ................ JH............IJ................JH............IJ................ JH...........GIJ................JH...........GIJ................ JHGG.........GHJ................JHG..........GHJ................
      _J_H..........HJ................_JH...........HJ................ _J_H.........GIJ................_JH..........GIJ................ _J_IG.......GGHJ................_JHG.........GHJ................ _J_IG.......G.HJ................_JIG..........HJ................
      ____H.G......H__................__JH..........IJ................ ____IGG.....GI__................__JHG........GIJ................ ____IG......GH__..GG............__JIG........GHJ................ ____H........H__..GG............__JH..........HJ................
      _____IG.....H___G.HH.GG......GGG__JH.........GIJG.............GG _____IG....GI___..HIGGG.....GG..__JIG........GHJ................ _____H.....GH___.GIIG.......G...__JIG.........HJ.G.............. _____H......H___GGHH...........G__JH..........HJGG.............G
      _____IIG...H____HH__IIIG....IIIH_JH.........GIJ_HH...........GIH _____HH...GI____HH__IHH...GGIHHH_JIG........GHJ_HHG...........HH _____HH.GGGH____II__HHH.GGGGHHHH_JIG.........HJ_IIG...........HH _____HIGGG.H____IH__HHIGGG..HHII_JH..........HJ_IH............II
      _______HHHH____________HHHHI_____JHG........GIJ__HHG........GIH_ _______HHII____________HHIII_____JIG.........HJ__IIG.........HH_ _______IIIH____________IIIHH_____JH..........HJ__IH..........HH_ _______IHHH____________IHHHH_____JH..........IJ__HH..........II_
      _________________________________JIG........GHJ__JIG........GHJ_ _________________________________JIG.........HJ__JIG.........HJ_ _________________________________JH..........HJ__JH..........HJ_ _________________________________JH.........GIJ__JH.........GIJ_

  deep_water:
    colors: { "E": "#0e1b3a", "F": "#122448", "G": "#1a3560", "H": "#2c5288" }
    frame_ms: 375
    pixels: |
      FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF FFFGGFFFFFFFFFFF FFGHHGFFFFFFFFFF FFFFFFFFFFFFFFFF
      FFFGGFFFFFFFFFFF FGGFFGGFFFFFFFFF GGFEEFGGFFFFFFFF FFGGGGFFFFFFFFFF
      FFEFFEFFFFFFFFFF FFFEEFFFFFFFFFFF FEEFFEEFFFFFFFFF FGFEEFGFFFFFFFFF
      FFFFFFFFFFFGHHGF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFGGFF
      GFFFFFFFFGGFEEFG FFFFFFFFFFFGGGGF FFFFFFFFFFFFGGFF FFFFFFFFFFGGFFGG
      FFFFFFFFFFEEFFEE FFFFFFFFFFGFEEFG FFFFFFFFFFFEFFEF FFFFFFFFFFFFEEFF
      FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF
      FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF
      FFFFFFGGFFFFFFFF FFFFFGHHGFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF
      FFFFGGFFGGFFFFFF FFFGGFEEFGGFFFFF FFFFFGGGGFFFFFFF FFFFFFGGFFFFFFFF
      FFFFFFEEFFFFFFFF FFFFEEFFEEFFFFFF FFFFGFEEFGFFFFFF FFFFFEFFEFFFFFFF
      FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFGG GFFFFFFFFFFFFGHH
      GFFFFFFFFFFFFGGG FFFFFFFFFFFFFFGG GGFFFFFFFFFFGGFF FGGFFFFFFFFGGFEE
      FGFFFFFFFFFFGFEE EFFFFFFFFFFFFEFF FFFFFFFFFFFFFFEE EEFFFFFFFFFFEEFF
      FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF FFFFFFFFFFFFFFFF

  deep_water_edges:
    colors: { "I": "#183a58", "J": "#1e4862", "_": "#ff00ff" }
    pixels: |
      _________J_______________J_J_____JJI.......IIJ___JJI.......IIJ__
      ______J_JJJ_J___J_J_J_J_JJJJJ_J___JII.......IJJ_JJJII.......IJJ_
      ___J_JJJIIIJ____JJJJJJJJIIIIIJJJ_JJI.......IIJ__JJII.........IJJ
      __J_JIIII.IIJ___IIIIIIIII.I.IIII__JII.......IJJ_III.........I.II
      _JJIII.I...IIJ__.I.I.I.I.....I.I_JII.......IIJ__.I.............I
      JJIII.......IJJ_................JJI.........IJJ_................
      _JII.......IIJ__................_JII.......IIJ__................
      JJI.........IJJ_................JJI.........IJJ_................
      _JJI.......IIJ__................_JJI.......IIJ__................
      __JII.......IIJ_................__JII.......IIJ_................
      _JJI.......IIIJJ................_JJI.........IJJ................
      __JII...I.IIIJJ_I.I.....I.I.I.I.__JII.......IIJ_I.............I.
      ___JII.IIIIIJJ__IIII.I.IIIIIIIII_JJI.........IJJII.I.........III
      ____JIIIJJJ_J___JJJIIIIIJJJJJJJJ__JII.......IJJ_JJI.........IIJJ
      ___J_JJJ_J_______J_JJJJJ_J_J_J_J_JJI.......IIJ___JJI.......IIJJJ
      ______J_____________J_J___________JII.......IJJ___JII.......IJJ_

  oil:
    colors: { "E": "#110e18", "F": "#1b1428", "G": "#33204e", "H": "#523482", "I": "#21404e" }
    frame_ms: 500
    pixels: |
      FGGHHGFEEEEEEEEE GHGGFFGFEEEEEEEF FFFFEFGFEEEEEEEE EFFFFGFEEEEEEEEE
      GGFFFFEEEEEEEEEE GFFFGFFEEEEEEEEF GGGGIIFEEEEEEEEF FIIGGFEEEEEEEEEE
      GFFEEEEEEEEEEEEF FEEEEEEEEEEEEEFG FEFFFFEEEEEEEEFG GFFIFFEEEEEEEEFF
      FEEEEEEEFFFEEEFI EEEEEEEEEEEEEEFF EEEEEEEEEEEEFFHF FEEFFEEEEFFFFFGF
      EEEEEEEFGHGGFFGF EEEEEEEEFFFFEFGF EEEEEEEEEFFFFGFE EEEEEEEEFGGHHGFE
      EEEEEEEFGFFFGFFE EEEEEEEFGGGGIIFE EEEEEEEEFIIGGFEE EEEEEEEEGGFFFFEE
      EEEEEEFGFEEEEEEE EEEEEEFGFEFFFFEE EEEEEEFFGFFIFFEE EEEEEEEFGFFEEEEE
      EEEEEEFFEEEEEEEE EEEEFFHFEEEEEEEE EFFFFFGFFEEFFEEE FFFEEEFIFEEEEEEE
      FFFFEFGFEEEEEEEE EFFFFGFEEEEEEEEE FGGHHGFEEEEEEEEE GHGGFFGFEEEEEEEF
      GGGGIIFEEEEEEEEF FIIGGFEEEEEEEEEE GGFFFFEEEEEEEEEE GFFFGFFEEEEEEEEF
      FEFFFFEEEEEEEEFG GFFIFFEEEEEEEEFF GFFEEEEEEEEEEEEF FEEEEEEEEEEEEEFG
      EEEEEEEEEEEEFFHF FEEFFEEEEFFFFFGF FEEEEEEEFFFEEEFI EEEEEEEEEEEEEEFF
      EEEEEEEEEFFFFGFE EEEEEEEEFGGHHGFE EEEEEEEFGHGGFFGF EEEEEEEEFFFFEFGF
      EEEEEEEEFIIGGFEE EEEEEEEEGGFFFFEE EEEEEEEFGFFFGFFE EEEEEEEFGGGGIIFE
      EEEEEEFFGFFIFFEE EEEEEEEFGFFEEEEE EEEEEEFGFEEEEEEE EEEEEEFGFEFFFFEE
      EFFFFFGFFEEFFEEE FFFEEEFIFEEEEEEE EEEEEEFFEEEEEEEE EEEEFFHFEEEEEEEE

  oil_edges:
    colors: { "F": "#1b1428", "G": "#33204e", "H": "#523482", "_": "#ff00ff" }
    pixels: |
      __________________________________0G........G0____0G........G0__
      _________0_______________00000____0G.......G0____00H........H00_
      ______000H0_____00____000HHHHH00_0G........G0___00H..........H00
      ____00HHHHH0____HH0000HHH.....HH_0G........G0___HH............HH
      ___0HH....HH0___..HHHH.........._0G........G0___................
      _00HH......G0___................_0G........G0___................
      __0HH.......G0__................__0G........G0__................
      __0G........G0__................__0G........G0__................
      __0G........G0__................__0G........G0__................
      ___0G......FF0__................___0G.......G0__................
      ___0GF.....FF00_................___0G........G0_................
      ___0FFF..FFF0___.........FFFFF..___0G........G0_................
      ____00FFF000____F....FFFF00000FF___0G........G0_FF............FF
      ____00000_______0FFFF0000_____00__0G.........G0_00F..........F00
      _________________0000_____________0G........G0___00F........F00_
      __________________________________0G........G0____0G........G0__

  mud:
    colors: { "E": "#2a1b16", "F": "#3d2a1e", "G": "#4d3624", "H": "#634730", "I": "#86663f" }
    frame_ms: 625
    pixels: |
      GGGGGGGGGGHHHGGG GGGGGGGGGGHHHGGG GGGGGGGGGGHHHGGG GGGGGGGGGGHHHGGG
      GGHHHGGGGGFFFHGG GGHHHGGGGGFFFHGG GGHHHGGGGGFFFHGG GGHHHGGGGGFFFHGG
      GHFFFHHGGGGGGFGG GHFFFHHGGGGGGFGG GHFFFHHGGGGGGFGG GHFFFHHGGGGGGFGG
      GFFEEFFGGGGGGGGG GFFEEFFGGGGGGGGG GFFEEFFGGGGGGGGG GFFEEFFGGGGGGGGG
      GGHHHHGGGGGGGGGG GGHHHHGGGGGIGGGG GGHHHHGGGGGGGGGG GGHHHHGGGGGGGGGG
      GGGGGGGGGGGGGGGG GGGGGGGGGGFHFGGG GGGGGGGGGGGGGGGG GGGGGGGGGGGGGGGG
      HGGGGGGGGGGGGGHH HGGGGGGGGGGGGGHH HGGGGGGGGGGGGGHH HGGGGGGGGGGGGGHH
      FHGGGGGHHGGGGGFF FHGGGGGHHGGGGGFF FHGGGGGHHGGGGGFF FHGGGGGHHGGGGGFF
      GFGGGGGFFHIHGGGG GFGGGGGFFHIHGGGG GFGGGGGFFHIHGGGG GFGGGGGFFHIHGGGG
      GGGGGGGGGFFFHGGG GGGGGGGGGFFFHGGG GGGGGGGGGFFFHGGG GGGHGHGGGFFFHGGG
      GGGGGGGGGGGGFGGG GGGGGGGGGGGGFGGG GGGHIHGGGGGGFGGG GGHGGGHGGGGGFGGG
      GGGGGGGGGGGGGGGG GGGGIGGGGGGGGGGG GGFHHHFGGGGGGGGG GGGFEFGGGGGGGGGG
      GGGGGGGGGGGHIHGG GGGFHFGGGGGHIHGG GGFGGGFGGGGHIHGG GGFEEEFGGGGHIHGG
      GGGGGGGGGHHFEEFG GGGGFGGGGHHFEEFG GGGEEEGGGHHFEEFG GGGHHHGGGHHFEEFG
      GGGGGGGGGFFHHHGG GGGGGGGGGFFHHHGG GGGGGGGGGFFHHHGG GGGGGGGGGFFHHHGG
      GGGGGGGGGGGGGGGG GGGGGGGGGGGGGGGG GGGGGGGGGGGGGGGG GGGGGGGGGGGGGGGG

  mud_edges:
    colors: { "E": "#2a1b16", "F": "#3d2a1e", "H": "#634730", "_": "#ff00ff" }
    pixels: |
      __________________________________EH........HE____EH........HE__
      _________F_______________FFFFF____EH.......HE____FFH........HFF_
      ______FFFHF_____FF____FFFHHHHHFF_EH........HE___FFH..........HFF
      ____FFHHHHHF____HHFFFFHHH.....HH_EH........HE___HH............HH
      ___FHH....HHF___..HHHH.........._EH........HE___................
      _FFHH......HE___................_EH........HE___................
      __FHH.......HE__................__EH........HE__................
      __EH........HE__................__EH........HE__................
      __EH........HE__................__EH........HE__................
      ___EH......FFE__................___EH.......HE__................
      ___EHF.....FFEE_................___EH........HE_................
      ___EFFF..FFFE___.........FFFFF..___EH........HE_................
      ____EEFFFEEE____F....FFFFEEEEEFF___EH........HE_FF............FF
      ____EEEEE_______EFFFFEEEE_____EE__EH.........HE_EEF..........FEE
      _________________EEEE_____________EH........HE___EEF........FEE_
      __________________________________EH........HE____EH........HE__

  lava:
    colors: { "E": "#a02c1a", "F": "#c43e18", "G": "#dc5a1c", "H": "#f48c28", "I": "#ffcc50" }
    frame_ms: 375
    pixels: |
      FFEFGHGGHHGHGHHG FFFFGGGGIGGIHHHH FFFFGHGGHGGIHHHG FEEFFHHHHGHHGHGG
      EEEFFGHHHGGHGFFF FEFFFHIIGFFGHGGF EEEFFGHHGFGHHGGF EEEFFFGHHGGHGFFF
      EEEFFFGHGFFFHGFF FEEFFGHHFFFFGGFF EEEFFGHHFFFFHGFF FEEFFFGHGFFGHGFF
      FFFFFFGGGFFFFHGG FFFFFFGHFFEFFGGG FFFFFFGHFFEFFHGG FFFFFFGHGFEFFHGG
      GGFFFFGGGFEEFFHH GFFFFFGHGFEEFFGG GGGFFFGHFFEEFFGG GHGFFFGHGFEEFFGH
      HIIGGGGGFFEEEFGH HGGFFGGHFFEEEFGG GHGGFGHHFFFEEFGG GHHGGGHHFFFEEFFG
      IGGHHHGGFFFFFFFG HIIGGHHGFFFFFFGH HHHIGIHGFFFFFFGG GHHHHHHFFFFFFFFG
      GFGGGGFFFFGGGGHI IGGIIHGFFGGGGGHI HHIGGIGGGGGGFFGH HGHHHGGFGGGGFFGG
      FFGHHGFFGHHHHHGG FGHHGHGGGHHHHHHG GHHGFHHHHHHHHHHH GGHGGHGGHHHHHGHH
      FGGGGHGGHHHFFFFF FGHGGGHHHHHGFFFF GHGFFFGGGGGGGGGG FGGGFGHHGHHGGGGF
      FFGGGFGGFGHGFFFE FGHGGFFFFGHGFFFF FGHGFFFFFGGGFFFF FGGGFFFFFGHGFFFF
      FFGGGGFFFFGHGFFE FFGGGFFFFFGHGFFE FFGHGFFEFFGGGFFF FFGHGFFEFFGGGFFE
      FFGGGGFFEFFGHGFF FFGGGGFFEFFGHGFE EFFGHFFEEFGGGFFE EFGHHGFEEFGGGGFE
      FGHHHGFEEFFFGGFF FFGGGGFFFFFGHGFF FFGGGGFFFFGHHFFE FGHHHGFFFFGGGGFF
      GHGGHFFFFFFGHHGF GHHHGFFFFFGGIGFF GHHHHGFFFGHIGFFF HGGGHGFFFGGHHGFF
      GFFFHGFFGGGGHGGH HGFGGFFFFIIIGGFG HGFFHGFFGHGIGGGG GFFFGHGGGGHHHGGH

  lava_edges:
    colors: { "E": "#a02c1a", "G": "#dc5a1c", "H": "#f48c28", "J": "#1c1216", "K": "#4a1a1a", "_": "#ff00ff" }
    pixels: |
      _____JJJJ___________JJJJJ________JKEG......GEKJ__JKEG......GEKJ_
      ____JKKKKJJ_____JJJJKKKKKJJJ__JJ_JKEG......GEKJ_JKKEG......GEKKJ
      ___JKEEEEKKJ____KKKKEEEEEKKKJJKK_JKEG......GEKJ_KKEG........GEKK
      __JJEGGGGEKJ____EEEEGGGGGEEEKKEE_JKEG.....GEKJ__EEG..........GEE
      __JKGG...GEKJ___GGGG.....GGGEEGG_JKEG.....GEKJ__GG............GG
      JKEG......GGKJJ_............GG..JKEG.......GEKJ_................
      JKEG.......GEKJ_................JKEG.......GEKJ_................
      JKEG.......GEKJ_................JKEG.......GEKJ_................
      JKEG........GEKJ................JKEG........GEKJ................
      JKEH........GEKJ................JKEG........GEKJ................
      _JJKHH......HEKJ..HH............_JKEG.......GEKJ................
      ___JKEH....HEKJ_HHEEHHH.....HHHH__JKEG......GEKJHH............HH
      ____JKEHHHHHKJJ_EEKKEEEHHHHHEEEE__JKEG......GEKJEEH..........HEE
      ____JKKEEEEKJ___KKJJKKKEEEEEKKKK_JKEG......GEKJ_KKEH........HEKK
      _____JJKKKKJ____JJ__JJJKKKKKJJJJ_JKEG......GEKJ_JKKEG......GEKKJ
      _______JJJJ____________JJJJJ_____JKEG......GEKJ__JKEG......GEKJ_
