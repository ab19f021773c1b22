### Brazilian Portuguese, translated by a model.

## sides/mine/creatures.yaml

tin-digger = Cavador de Lata
its-candle-lights-firedamp = Sua vela acende o grisu.
caster-raises-its-pick = { $caster } ergue a picareta!
tin-shunter = Manobrista
has-never-once-looked-ahead = Nunca olhou para a frente.
lodestone-crab = Caranguejo-Ímã
finds-you-oddly-attractive = Acha você atraente.
timber-gnawer = Rói-Escoras
eats-only-what-is-load-bearing = Só come o que é estrutural.
swollen-canary = Canário Inchado
found-the-gas-kept-it = Achou o gás. Guardou.
pick-swing = Picaretada
magnetic-pull = Puxão Magnético
step-onto-the-rails-or-well-away = Vá para os trilhos, ou para longe.
pushes-carts-at-you = Empurra vagonetas em você.
slams-you-onto-nearby-rails = Puxa você para os trilhos.
fells-the-timbers-near-you = Derruba as escoras perto de você.
puffs-firedamp-at-your-lantern = Sopra grisu na sua lanterna.
leaks-when-slain = Vaza ao morrer.

## sides/mine/engine.yaml

old-smokebeard = Barba-de-Fumaça
never-late = Nunca atrasa.
on-the-rails = Nos trilhos
hot-coals-fly-step-aside = Voam brasas! Saia de baixo!
derailed = Descarrilado
it-jumps-the-rails-it-has-legs = Ele sai dos trilhos. E tem pernas!
engine-coming = Lá Vem o Trem
stalled = Enguiçado
loses-two-turns = Perde dois turnos.
hot-coals = Brasas
rams-on-rails-carts-stun-it = Atropela. Vagonetas o atordoam.
whistles-every-cart-into-motion = Seu apito move as vagonetas.

## sides/mine/ground.yaml

rails = Trilhos
carts-have-the-right-of-way = A preferência é das vagonetas.
decking = Tablado
old-boards-they-burn = Tábuas velhas. Pegam fogo.
safety-lamp = Lampião Seguro
the-one-flame-here-that-lights-nothing-else = A única chama aqui que não acende mais nada.
gas-seep = Fenda de Gás
leaks-firedamp-until-it-is-lit = Vaza grisu até ser acesa.
firedamp = Grisu
an-open-lantern-lights-it-so-does-a-d592 = Uma lanterna aberta o acende. Uma vagoneta também.
ore-cart = Vagoneta
push-it-along-the-rails-for-6-damage-4bb0 = Empurre pelos trilhos: 6 de dano a todos no caminho.
pit-timber = Escora
kick-it-and-its-beams-fall-2-cells-148b = Chute, e as vigas caem 2 casas para cada lado.
snapped-timber = Escora Partida
it-has-let-everybody-down = Não aguentou a pressão.
a-timber-snaps-the-beams-sag = Uma escora parte! As vigas cedem!
cart-coming = Lá Vem Vagoneta
get-off-the-rails = Saia dos trilhos.
falling-beams = Vigas Caindo
lit-firedamp = Grisu Aceso
it-will-explode-step-out-of-it = Vai explodir. Saia daí.

## sides/mine/level.yaml

brasswick-mine = Mina do Latão
the-gnomes-left-nobody-told-the-machines = Os gnomos se foram. Ninguém avisou as máquinas.

## sides/mine/scripts

the-cart-needs-an-empty-cell = A vagoneta precisa de uma casa vazia.
it-only-rolls-along-the-rails = Ela só anda pelos trilhos.
the-cart-needs-a-run-up = A vagoneta precisa de embalo.
the-blast-sets-a-cart-rolling = A explosão move uma vagoneta!
step-off-the-rails-you-can-push-carts-9b46 = Saia dos trilhos. Você também pode empurrar vagonetas: ande contra uma.
the-cart-smashes-through = A vagoneta arrebenta tudo!
your-lantern-lit-the-firedamp-step-out-a-45ec = Sua lanterna acendeu o grisu. Saia! Tampada, ela é segura.
the-firedamp-catches = O grisu pega fogo!
name-makes-the-rails-hum = { $name } faz os trilhos zunirem!
name-belches-firedamp = { $name } arrota grisu!
name-gets-up-steam = { $name } ganha pressão!
name-leans-on-a-cart = { $name } empurra uma vagoneta!
it-whistles-and-the-carts-obey = Ele apita, e as vagonetas obedecem!

## sides/mine/way.yaml

gnomish-key = Chave Gnômica
it-winds-up-the-lift-of-a-mine = Dá corda no elevador de uma mina.
locked-mine-lift = Elevador Trancado
mine-lift = Elevador da Mina
runaway-carts-bad-air-and-an-engine-that-53d4 = Vagonetas soltas, ar ruim e um trem que nunca bateu o ponto. Ganhe seu apito, e uma runa.

## sides/mine/whistle.yaml

pit-whistle = Apito da Mina
a-cart-always-comes-best-not-to-ask = Sempre vem uma vagoneta. Não pergunte.
call-cart = Chamar Vagoneta
parks-a-cart-for-6-rounds-push-it-541a = Dura 6 turnos. Empurre-a para causar ATQ em linha.
ghost-cart = Vagoneta Etérea
push-it-to-deal-your-atk-to-all-ac43 = Empurre: seu ATQ de dano a todos em 6 casas.
