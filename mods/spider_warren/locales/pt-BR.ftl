### Brazilian Portuguese, translated by a model.

## scripts/spider.rhai

spider-pounces = { $spider } dá o bote!

## spiders.yaml

cave-spider = Aranha da Gruta
pounces-from-3-cells-away-keep-out-of-96f5 = Dá o bote a 3 casas. Não fique em linha com ela.
spider-queen = Aranha Rainha
everything-down-here-is-her-child-or-her-a67c = Aqui, quem não é filho dela é jantar.
weaving = Tecendo
caster-draws-a-thread-tight = { $caster } estica um fio!
frenzied = Em frenesi
the-queen-shrieks-and-her-eggs-split = A rainha guincha, e os ovos se abrem!
her-brood-spills-out = A ninhada se espalha!
silk-lash = Açoite de Seda
step-off-the-marks = Saia das marcas.
queens-fang = Presa da Rainha
poisons-whatever-it-cuts = Envenena tudo o que corta.

## warren.yaml

spider-warren = Toca das Aranhas
web = Teia
the-web-clings = A teia gruda!
