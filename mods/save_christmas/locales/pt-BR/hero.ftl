### Brazilian Portuguese, translated by a model.

## hero/hero.yaml

robin = Robin
level-level-c248 = Nível { $level }!

## hero/items.yaml

present = Presente
somebody-is-hoping-for-this-take-it-to-23e4 = Alguém espera por ele. Leve ao Pim, na fábrica.
shovel = Pá
walk-into-a-heap-of-ice-and-it-933a = Ande até um monte de gelo, e ela faz o resto.
doorknob = Maçaneta
brass-with-a-square-peg-somewhere-a-door-8757 = De latão, com pino quadrado. Alguma porta não serve para nada sem ela.
a-shard-of-the-factorys-star-the-lens-043d = Um caco da estrela da fábrica. Com dois se faz a Lente.
heap-of-glass = Pilha de cacos
four-good-shards-if-you-mind-your-fingers = Quatro bons cacos. Cuidado com os dedos.
gingerbread = Biscoito
gives-back-half-your-health-there-is-no-9b0b = Devolve metade da vida. Não dá tempo de comer em batalha.
cocoa = Chocolate
gives-back-all-your-stars-too-hot-to-abf4 = Devolve todas as estrelas. Quente demais para uma batalha.

## hero/levels.rhai

spend-a-star-to-win-back-half-your-3cae = Gaste uma estrela para recuperar metade da vida.
spend-2-glass-to-reflect-attacks-for-three-679d = Gaste 2 cacos para refletir ataques por três turnos do inimigo.
fighting-fills-its-blue-bar-more-charge-bigger-cd57 = Lutar enche a barra azul. Quanto mais carga, maior a fera.
you-reach-level-level = Você chega ao nível { $level }!

## hero/rest.rhai

you-feel-warm-right-down-to-your-socks = O calor chega até as meias.

## hero/snack.rhai

it-would-be-wasted-now-save-it-for-c7c9 = Seria um desperdício. Guarde para depois.
that-is-much-better = Bem melhor.

## hero/status.rhai

learnt = Pronto
level-level-33e4 = Nível { $level }
new-power-power = Novo poder: { $power }
