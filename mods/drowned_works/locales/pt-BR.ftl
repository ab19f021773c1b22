### Brazilian Portuguese, translated by a model.

## enemies.yaml

wind-up-soldier = Soldado de Corda
wait-for-the-key-to-stop = Espere a chave parar.
arc-eel = Enguia Voltaica
keep-your-feet-dry = Mantenha os pés secos.
drowned-diver = Escafandrista
still-on-the-bottom-still-at-work = Ainda no fundo, ainda em serviço.
tinker-crab = Siri Funileiro
catch-it-before-it-mends-the-rest = Pegue-o antes que conserte os outros.
runs-down-after-turns-turns = Fica sem corda após { $turns } turnos.
soaks-the-floor-then-electrifies-it = Alaga o chão e o eletrifica.
live-water-does-no-harm = Água eletrificada não fere.
run-down = Sem Corda
helpless-and-takes-double-damage = Indefeso, sofre dano em dobro.
live-water = Água Elétrica
anchor-line = Linha da Âncora
step-out-of-line = Saia da linha.

## items.yaml

piston-hammer = Martelo de Pistão
best-used-near-a-wall = Melhor perto de uma parede.
diving-suit = Escafandro
one-careful-owner = Único dono, bem cuidado.
storm-jar = Jarro de Raios
n12-damage-to-a-foe-and-to-all-2762 = 12 de dano a um inimigo e a todos na mesma poça.

## king.yaml

the-boiler-king = O Rei Caldeira
crowned-by-those-who-built-him = Coroado por quem o construiu.
stoked = Atiçado
pistons-rise-step-between-them = Os pistões sobem! Fique entre eles!
leaking = Vazando
his-seams-burst-and-the-sea-pours-out = As juntas estouram, e o mar jorra!
his-tinkers-scuttle-to-the-leak = Os funileiros correm para o vazamento!
bursting = Estourando
he-glows-red-and-every-valve-screams = Ele fica em brasa, e as válvulas gritam!
steam-builds-find-the-gap = O vapor se acumula! Ache a brecha!
pistons = Pistões
scalding-steam = Vapor Escaldante

## levels.yaml

the-sluices = As Comportas
somewhere-below-the-pumps-still-run = Lá embaixo, as bombas ainda trabalham.
the-casting-floor = A Fundição
nobody-told-the-shift-to-stop = Ninguém mandou o turno parar.
the-great-boiler = A Grande Caldeira
every-pipe-leads-here = Todos os canos dão aqui.
floodwater = Alagamento
harmless-until-something-sparks = Inofensivo, até surgir uma faísca.
steam-vent = Saída de Vapor
n3-damage-and-a-cloud-that-blocks-sight = 3 de dano e uma nuvem que tapa a visão.
the-vent-blows = O vapor irrompe!
bilge-pump = Bomba d'Água
it-has-been-losing-for-centuries = Perde a luta há séculos.
strongbox = Caixa-Forte
still-watertight = Ainda estanque.
empty-strongbox = Caixa-Forte Vazia
steam = Vapor
the-works-fall-silent = A Usina se cala!
a-god-lies-dead-and-the-last-boiler-12c9 = Um deus jaz morto, e a última caldeira esfriou. Após { $turn } turnos, { $hero_name } sobe para se secar ao sol.

## mod.yaml

the-drowned-works = A Usina Submersa
a-flooded-brass-foundry-below-the-elder-gods-3c69 = Uma fundição de latão alagada, sob a arena do Deus Ancião.

## scripts/electrifies.rhai

caster-charges-the-water = { $caster } eletrifica a água!

## scripts/winds_down.rhai

who-runs-down-strike-now = { $who } fica sem corda. Ataque agora!
