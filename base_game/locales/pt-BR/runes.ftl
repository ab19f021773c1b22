### Brazilian Portuguese, translated by a model.

## runes/bench.rhai

loose = Solta

## runes/fire.yaml

ember-rune = Runa da Brasa
blows-set-foes-alight-1-damage-a-round-b14b = Golpes incendeiam: 1 de dano por turno, por 3 turnos.
cinder-rune = Runa do Tição
who-hits-you-is-set-alight-burning-foes-d3d7 = Quem acerta você pega fogo. Em chamas, causa -2 (mínimo 1).
wildfire-rune = Runa da Queimada
kills-light-foes-within-2-steps-burning-ones-2f8b = Abates incendeiam a até 2 passos. Quem já arde sofre ATQ/3.
bellows-rune = Runa do Fole
foes-you-light-take-atk-3-a-round-c5c2 = Seu fogo causa ATQ/3 por turno. 1 golpe em 3 incendeia.
salamander-rune = Runa da Salamandra
fire-cannot-burn-you-wound-a-foe-then-106a = Fogo não queima você. Fira e dê um passo para deixar fogo.
comet-rune = Runa do Cometa
each-3rd-blow-lights-a-foe-and-drops-05fe = 1 golpe em 3 incendeia o alvo e lança fogo de ATQ/2 atrás dele.
dragon-rune = Runa do Dragão
breathe-a-cone-of-fire-for-atk-3-4f49 = Sopre um cone de fogo de ATQ/3, a cada 25 turnos.
dragon-breath = Bafo de Dragão
deals-atk-3-and-sets-foes-and-floor-620f = Causa ATQ/3 e incendeia inimigos e chão.
rune-fire = Fogo Rúnico
sets-foes-alight = Incendeia inimigos.
bellows-full = Fole Cheio
your-next-blow-sets-its-target-alight = Seu próximo golpe incendeia.
comet-due = Cometa à Vista
your-next-blow-drops-fire = Seu próximo golpe lança fogo.

## runes/fire/dragon_breath.rhai

there-is-no-room-for-that = Não há espaço para isso.

## runes/fire/kindle.rhai

your-runes-light-nothing-while-you-stand-in-32a3 = Suas runas não acendem nada se você está em gás podre ou ponte de corda.
a-burning-foe-lights-grass-gas-and-bridges-57f9 = Inimigo em chamas incendeia grama, gás e pontes. Veja onde pisa.

## runes/frost.yaml

rime-rune = Runa da Geada
blows-chill-1-less-def-for-each-dose-524c = Golpes gelam: -1 DEF por dose. A 3ª congela.
hoarfrost-rune = Runa da Friagem
who-hits-you-is-chilled-1-less-def-a9f9 = Gela quem acerta você: -1 DEF. A 3ª dose congela.
icicle-rune = Runa do Sincelo
a-kill-chills-the-nearest-foe-within-4-059f = Um abate gela o inimigo mais perto, a até 4, e causa ATQ/3.
shatter-rune = Runa do Estilhaço
you-hit-frozen-foes-for-atk-2-more-9199 = Causa +ATQ/2 em congelados. 1 golpe em 5 congela.
ice-shell-rune = Runa da Carapaça
ice-stops-1-hit-and-chills-its-maker-004b = O gelo barra 1 golpe e gela quem o deu. Volta em 30 turnos.
midwinter-rune = Runa do Inverno
step-away-from-foes-to-chill-them-twice-317d = Afaste-se de inimigos para gelá-los 2 vezes e congelar a água sob eles.
glacier-rune = Runa da Geleira
every-40-rounds-4-cells-of-ice-freeze-9b0f = A cada 40 turnos, 4 casas de gelo congelam e causam ATQ/3.
glacier-lane = Pista de Gelo
lays-ice-foes-on-it-take-atk-3-e3bc = Inimigos na pista sofrem ATQ/3, congelam e deslizam.
frost-spent = Frio Gasto
your-chill-stops-at-2-doses = Você só gela até 2 doses.
shell-cracked = Carapaça Rota
it-stops-nothing-until-it-mends = Não barra nada até se refazer.
deep-cold = Frio Intenso
your-next-blow-freezes = Seu próximo golpe congela.

## runes/frost/glacier_lane.rhai

aim-along-a-clear-row-or-column = Mire em linha ou coluna livre.

## runes/runes.yaml

the-stone-speaks = A pedra fala
take-one-rune-it-works-while-you-wear-e96d = Pegue uma runa. Ela age enquanto você usar o item que a leva.
move-your-runes-first = Mover suas runas antes
take-none = Não pegar nenhuma
your-runes = Suas runas
pick-one-to-move-it = Escolha uma para mover.
done = Pronto
where-to = Para onde?
a-weapon-holds-weapon-runes-armour-armour-and-d0f9 = Cabem { $weapon } runas na arma, { $armour } na armadura e { $amulet } no amuleto.
free-sockets-free = Encaixes livres: { $free }
carry-it-loose = Levar solta

## runes/shadow.yaml

prowl-rune = Runa da Espreita
enter-a-room-of-foes-vanish-4-rounds-2668 = Entre em sala com inimigos: suma por 4 turnos ou até atacar.
fade-rune = Runa do Sumiço
kill-with-foes-near-vanish-4-rounds-or-56fe = Abata com inimigos perto: suma por 4 turnos ou até atacar.
slip-rune = Runa da Esquiva
once-in-40-rounds-a-hit-misses-you-d2c6 = A cada 40 turnos, um golpe erra e você some.
knife-rune = Runa da Faca
blows-deal-2-more-to-the-unhurt-and-d96b = Golpes causam +2 em ilesos, e o dobro às escondidas.
midnight-rune = Runa da Meia-Noite
blows-chill-the-unhurt-any-hit-from-hiding-a000 = Golpes gelam ilesos. Todo acerto às escondidas congela.
pounce-rune = Runa do Bote
ability-blink-behind-a-foe-and-strike-it-b976 = Habilidade: surja atrás do inimigo e golpeie às escondidas.
ink-rune = Runa da Tinta
ability-3-rounds-of-smoke-foes-in-it-ba95 = Habilidade: 3 turnos de fumaça. Nela, pega inimigos desprevenidos.
pounce = Bote
blink-behind-a-foe-and-strike-it-from-a36e = Surja atrás do inimigo e golpeie às escondidas.
ink-cloud = Nuvem de Tinta
n3-rounds-of-smoke-foes-in-it-but-b411 = 3 turnos de fumaça. Nela, só chefes não ficam desprevenidos.
vanished = Sumiço
ignored-until-you-strike-with-2-more-atk-d980 = Ignoram você até atacar, com +2 ATQ e MAG.
sought = Na Mira
no-vanishing-for-3-rounds-dread-rises = 3 turnos sem sumir. O pavor cresce.

## runes/shadow/hiding.rhai

foes-ignore-you-until-you-strike-with-2-b735 = Inimigos ignoram você até seu ataque, com +2 ATQ. Mas sumir aumenta o pavor.

## runes/shadow/pounce.rhai

you-cannot-move = Você não pode se mover.
there-is-nowhere-safe-to-land = Não há onde pousar a salvo.

## runes/shadow/slip.rhai

missed = Errou

## runes/shove.yaml

ram-rune = Runa do Aríete
every-third-blow-shoves-the-foe-2-cells = 1 golpe em 3 empurra o inimigo 2 casas.
rebuff-rune = Runa da Repulsa
every-second-melee-hit-is-halved-and-shoves-43f5 = De perto, 1 golpe sofrido em 2 cai à metade e empurra quem o deu.
skittle-rune = Runa do Boliche
the-slain-fly-4-cells-and-shove-a-16c8 = Abatidos voam 4 casas e empurram um inimigo, causando ATQ/2.
pestle-rune = Runa do Pilão
foes-shoved-or-struck-into-a-wall-or-b995 = Empurrar ou golpear contra parede ou inimigo causa ATQ/2.
friction-rune = Runa do Atrito
what-you-shove-is-set-alight-every-fourth-26e8 = Quem você empurra pega fogo. 1 golpe em 4 empurra.
bull-rune = Runa do Touro
ability-rush-a-foe-in-line-strike-it-4a5f = Habilidade: avance em linha, golpeie e empurre 2 casas.
quake-rune = Runa do Tremor
ability-shove-all-foes-within-2-cells-for-3091 = Habilidade: empurre os inimigos a até 2 casas, causando ATQ/2.
bull-rush = Marrada
rush-a-foe-in-line-strike-it-and-7c73 = Avance em linha, golpeie e empurre 2 casas.
quake = Tremor
foes-within-2-cells-take-half-your-atk-c827 = Inimigos a até 2 casas sofrem ATQ/2 e voam 2 casas.
wound-up = Embalo
your-next-blow-shoves-2-cells = Seu próximo golpe empurra 2 casas.

## runes/shove/bull_rush.rhai

you-need-a-clear-straight-run = Precisa de uma reta livre.

## runes/shove/force.rhai


## runes/storm.yaml

charged--effect-static_charge = Carga
arc-rune = Runa do Arco
blows-arc-to-another-foe-within-3-steps-8557 = Golpes dão choque de ATQ/4 em outro inimigo a até 3 passos.
static-rune = Runa da Estática
each-step-adds-1-shock-to-your-next-363a = Cada passo soma 1 de choque ao próximo golpe, até ATQ/3.
fork-rune = Runa da Forquilha
your-shocks-leap-to-1-more-foe-each-e022 = Choques saltam para +1 inimigo. 1 golpe em 3 dá um de ATQ/3.
thunder-rune = Runa do Trovão
a-kill-or-spell-shocks-for-atk-4-189d = Abate ou magia dá choque de ATQ/4 a até 2 de você ou aliados.
rain-rune = Runa da Chuva
kills-leave-puddles-cast-from-one-for-free-b4a1 = Abates deixam poças. Lançar magia de uma é grátis, e ela seca.
corona-rune = Runa do Halo
when-hit-3-mana-stop-1-damage-and-73d3 = Se acertam você, 3 de mana barram 1 de dano e dão choque de ATQ/3.
flash-rune = Runa do Lampejo
for-3-mana-dash-4-cells-foes-take-1421 = Por 3 de mana, corra 4 casas: causa MAG+ATQ/2 e tontura.
flash = Lampejo
shocks-for-mag-atk-2-and-dazes-in-d8f4 = Choque de MAG+ATQ/2 e tontura. Na água, o choque pega você.
your-next-blow-shocks-keep-moving-or-it-aa0c = Seu próximo golpe dá choque. Ande, ou passa.
fork-humming = Zumbido
your-next-blow-shocks = Seu próximo golpe dá choque.

## runes/storm/flash_dash.rhai

that-needs-a-straight-way-and-room-to-d55a = Precisa de uma reta e de onde parar.

## runes/summoning.yaml

hound-rune = Runa do Cão
enter-a-room-of-foes-2-mana-calls-b971 = Em sala nova com inimigos, 2 de mana chamam um cão por 15 turnos.
muster-rune = Runa do Recruta
every-third-kill-rises-to-serve-12-rounds-cc67 = 1 abatido em 3 serve você por 12 turnos, se há inimigos perto.
cat-rune = Runa do Gato
a-cat-each-level-you-deal-1-more-d394 = Um gato por andar. Você causa +1 em quem está junto a um aliado.
scarecrow-rune = Runa do Espantalho
allies-by-you-take-half-of-a-hit-2bdc = Aliados ao lado levam metade do golpe. 1 em 6 chama uma isca.
puffball-rune = Runa do Cogumelo
allies-end-in-a-burst-of-half-atk-5e19 = Aliados estouram ao acabar, causando ATQ/2. 1 golpe em 8 semeia um.
totem-rune = Runa do Totem
ability-3-mana-plants-a-totem-that-shocks-8d00 = Habilidade: por 3 de mana, um totem dá choques por 6 turnos.
squire-rune = Runa do Escudeiro
ability-2-health-hires-a-ghostly-squire-for-d852 = Habilidade: 2 de vida pagam um escudeiro por 15 turnos.
plant-totem = Fincar Totem
for-6-rounds-it-shocks-a-foe-within-892f = Por 6 turnos, dá choque num inimigo a até 3 casas.
hire-squire = Pagar Escudeiro
for-15-rounds-he-fights-nearly-as-well-6a40 = Por 15 turnos, ele luta quase tão bem quanto você.
ghost-hound = Cão Fantasma
a-good-dog-if-a-late-one = Bom menino, ainda que finado.
bone-recruit = Recruta de Osso
has-seen-the-error-of-its-ways = Arrependeu-se a tempo. Quase.
cat = Gato
here-for-reasons-of-its-own = Tem lá os seus motivos.
ghost-squire = Finado Escudeiro
paid-in-advance = Pago adiantado.
scarecrow = Espantalho
the-likeness-is-not-flattering = A semelhança não lisonjeia.
bursts-on-foes-when-it-ends = No fim, estoura nos inimigos.
storm-totem = Totem de Raios
shocks-a-foe-within-3-for-its-atk = Choque de seu ATQ num alvo a até 3.
called = Invocação
on-your-side-while-this-lasts = Do seu lado, enquanto durar.
on-your-side-it-says = Do seu lado, diz ele.
each-hit-costs-it-one-life = Cada golpe lhe custa uma vida.

## runes/summoning/allies.rhai

allies-are-outlined-in-green-walk-into-one-b1dd = Aliados têm contorno verde. Esbarre em um para trocar de lugar.

## runes/summoning/calls_ally.rhai

that-needs-health-health = Precisa de { $health } de vida.
you-already-have-one = Você já tem um.
there-is-no-room-for-it-there = Não há espaço ali.
