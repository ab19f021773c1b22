### Brazilian Portuguese, translated by a model.

## sides/boilers/devils.yaml

wind-up-imp = Diabo de Corda
make-it-move-and-it-unwinds = Se ele anda, perde a corda.
kettle-devil = Diabo-Chaleira
boils-even-when-watched = Ferve até se vigiado.
belt-fitter = Esteirista
moves-you-along = Faz a fila andar.
stamper = Carimbador
approves-of-nobody = Não aprova ninguém.
shoveller = Carvoeiro
takes-you-for-coal = Acha que você é carvão.
each-blow-is-harder = Cada golpe é pior.
spouts-a-lane-of-steam = Lança vapor em linha.
lays-a-belt-under-you = Põe esteira sob você.
stamps-all-round-on-the-beat = Bate em volta, no ritmo.
flings-you-into-the-works = Joga você nas máquinas.
tight-spring = Mola Tensa
n2-more-atk-for-each-blow = +2 ATQ por golpe dado.
spout = Jato
leaves-scalding-steam-step-aside = Deixa vapor fervente. Desvie.
stamp = Carimbo
scoop = Pazada
flings-you-even-onto-coals-step-off = Arremessa você, até em brasas. Saia.

## sides/boilers/foreman.yaml

the-foreman = O Capataz
lure-him-under-a-hammer = Atraia-o a um martelo.
day-shift = Expediente
overtime = Hora extra
overtime-the-hammers-double-their-pace = Hora extra! Martelos em ritmo dobrado!
foremans-watch = Relógio de Ponto
mind-the-beat = Siga o ritmo.
builds-hammers = Instala martelos.
after-blows-blows-step-from-a-foe-a-f27e = Após { $blows } golpes, recue: um martelo dá { $damage } onde você estava.
new-hammer = Martelo Novo
it-stays-and-joins-the-beat-step-off = Ele fica, e entra no ritmo. Saia.
dented = Amassado
n5-less-def = -5 DEF.
watch-wound = Corda Dada
step-from-a-foe-to-drop-the-hammer = Recue de um inimigo e o martelo cai.

## sides/boilers/level.yaml

boiler-rooms = As Caldeiras
somebody-has-to-keep-hell-frozen = Alguém tem de manter o inferno gelado.

## sides/boilers/machinery.yaml

belt = Esteira
carries-whoever-takes-no-step-this-turn = Leva quem não der um passo no turno.
hammer-plate = Bigorna
in-a-fight-a-hammer-falls-on-the-30ee = Em combate, um martelo cai no ritmo.
firebox = Fornalha
n2-damage-to-whoever-ends-a-round-on-0ccd = 2 de dano em quem terminar o turno nela.
floor-lamp = Luz de Piso
safety-first-says-the-sign = Segurança primeiro, diz a placa.
catwalk = Passarela
no-cat-would = Nada de desfiles.
scalding-steam = Vapor Fervente
n2-damage-a-round-frost-turns-it-to-6444 = 2 de dano por turno. Friagem o torna gelo.
steam-valve = Válvula
walk-into-it-to-vent-steam-away-from-1fc0 = Esbarre para soltar vapor do outro lado.
spent-valve = Válvula Gasta
belt-lever = Reversor
walk-into-it-to-reverse-every-belt = Esbarre para inverter todas as esteiras.
boiler = Caldeira
heat-goes-in-winter-comes-out = Entra calor. Sai inverno.
toolbox = Caixa de Peças
empty-toolbox = Caixa Vazia
hammer-rising = Martelo Subindo
safe-for-one-more-turn = Seguro por mais um turno.
steam-hammer = Martelo a Vapor
clockwork-takes-more-step-off = Autômatos sofrem mais. Saia.

## sides/boilers/scripts/belt.rhai

a-belt-carries-whoever-takes-no-step-even-cb79 = A esteira leva quem não dá um passo, mesmo lutando.

## sides/boilers/scripts/belts.rhai

every-belt-grinds-into-reverse = Todas as esteiras se invertem.

## sides/boilers/scripts/builds_hammers.rhai

name-orders-another-hammer = { $name } pede mais um martelo!

## sides/boilers/scripts/cracks.rhai

the-hammer-dents-name = O martelo amassa { $name }!

## sides/boilers/scripts/fits_belts.rhai

name-unrolls-a-belt = { $name } desenrola uma esteira!

## sides/boilers/scripts/shovels.rhai

name-digs-in-its-shovel = { $name } enfia a pá!

## sides/boilers/scripts/spouts.rhai

name-comes-to-the-boil = { $name } começa a ferver!

## sides/boilers/scripts/stamps.rhai

name-rises-on-its-piston = { $name } sobe no pistão!

## sides/boilers/way.yaml

hatch-wheel = Volante
fits-a-hatch-in-the-halls-of-rime = Abre uma escotilha nos Salões da Geada.
staff-hatch = Escotilha
open-hatch = Escotilha Aberta
the-boiler-rooms = As Caldeiras
belts-hammers-and-steam-keep-hell-frozen-beat-93f7 = Esteiras, martelos e vapor mantêm o inferno gelado. Vença o Capataz por seu relógio e uma runa.
