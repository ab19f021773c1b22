### Brazilian Portuguese, translated by a model.

## lantern/lantern.yaml

shuttered = Tampada
burns-no-oil-and-takes-enemies-unawares-dread-086b = Não gasta óleo e pega inimigos desprevenidos. O pavor sobe.
unawares = Desprevenido
does-nothing-until-it-is-hurt-or-the-68c2 = Não age até ser ferido ou a lanterna se abrir.
it-burns-oil-with-every-turn-you-take-24b7 = Ela gasta óleo a cada turno seu, e o círculo de luz encolhe quando ele baixa. Se apagar, você vê dois passos, e tudo lá embaixo bate mais forte. As criaturas levam frascos. Siga andando e achará o bastante. Tampe-a para poupar óleo e pegá-las desprevenidas, se aguentar o pavor.
shutter = Tampar

## lantern/shutter.rhai

you-open-the-lantern = Você destampa a lanterna.
you-shutter-the-lantern = Você tampa a lanterna.
shut = Tampada

## lessons/teacher.rhai

whatever-is-pushed-into-a-chasm-stays-there-24fe = O que é empurrado no abismo fica por lá. Isso vale para você também, então cuidado com a beira.
tall-grass-and-oil-burn-fast-tip-a-4f38 = Capim alto e óleo queimam rápido. Vire um tacho ou jogue um frasco quando só eles estiverem ali.
water-puts-out-fire-and-carries-lightning-to-ec72 = A água apaga o fogo, e leva os raios a todos que estão nela.
walk-into-a-keg-to-light-its-fuse-f3f0 = Esbarre num barril para acender o pavio e saia das marcas. A explosão é para quem vem atrás.
a-glowing-outline-marks-an-elite-examine-it-752f = Um contorno brilhante indica um elite. Examine-o para saber seu truque. Ele leva tesouro.
you-are-alight-water-puts-it-out-keep-802b = Você está em chamas! A água apaga. Evite capim, óleo e pontes de corda, ou pegam fogo também.
a-doorway-is-no-shelter-from-a-marked-95f6 = Porta não protege de ataque marcado. Saia das marcas vermelhas, mesmo que perca terreno.
your-rune-works-while-you-wear-the-gear-3206 = Sua runa funciona enquanto você usa a peça em que ela está. Dá para mover runas a cada portal.
runes-do-nothing-in-gear-that-is-off-cc69 = Runas não agem em peça guardada. No próximo portal, elas passam para o que você usa.
shutter-your-lantern-o-to-save-oil-and-3ab3 = Tampe a lanterna [O] para poupar óleo e pegar inimigos desprevenidos. Com ela tampada, o pavor sobe.

## library/elements.yaml

alight = Em Chamas
n1-damage-a-round-water-puts-it-out = 1 de dano por turno. A água apaga.
chilled = Gelado
n1-less-def-for-each-dose-the-third-fb84 = -1 DEF por dose. A terceira congela.
heavy-blow = Golpe Pesado

## rules/lair_threshold.rhai

the-gate-falls-behind-you = O portão cai atrás de você!

## rules/lairs.rhai

the-gate-of-the-lair-grinds-open = O portão do covil se abre, rangendo!
the-lair-is-open-its-gate-falls-behind-5ac9 = O covil está aberto. O portão cai atrás de você, então pegue antes o que precisar.

## rules/lairs.yaml

sealed-gate = Portão Selado
it-opens-when-all-else-in-this-labyrinth-e560 = Abre quando todo o resto do labirinto morrer.
fallen-gate = Portão Caído
the-only-way-on-is-the-portal = A única saída é o portal.
the-lair = O Covil
the-gate-falls-behind-you-finish-here-first = O portão cai atrás de você. Termine aqui antes.

## rules/stragglers.rhai

word-has-spread-the-rest-are-coming = A notícia correu. Os outros vêm aí.

## screens/menus.yaml

slay-every-enemy-to-open-the-portal-fire-89fd = Derrote todos os inimigos para abrir o portal. Fogo, água e abismos ferem a eles e a você, então escolha o terreno. Saia das marcas vermelhas antes do golpe.
