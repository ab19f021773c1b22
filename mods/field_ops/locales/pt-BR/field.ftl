### Brazilian Portuguese, translated by a model.

## agent.yaml

plover = Batuíra

## combat/blast.rhai

a-blast-shakes-the-ground = Uma explosão sacode o chão.

## combat/combat.yaml

combat = Combate
back = Voltar
use-an-item = Usar um item
choose-a-weapon = Escolha uma arma
choose-a-target = Escolha um alvo
lit-fuse = Pavio aceso
stand-clear = Afaste-se.

## combat/menu.rhai

no-enemy-is-in-the-area = Não há inimigos na área.
your-pack-is-empty = Sua mochila está vazia.
slip-away = Escapulir
dash-to-a-hiding-place = Corra e se esconda.
heal-hide-or-distract = Cure, oculte, distraia.
fire-a-weapon = Disparar uma arma
surprise-doubles-damage = Surpresa dobra o dano.
at-the-nearest-enemy = No inimigo mais perto.
past-the-nearest-enemy = Para além do inimigo.
takes-a-turn = Leva um turno.
no-target-in-reach = Sem alvo ao alcance.
silent-not-lethal = Silenciosa, não letal.
quiet-lethal = Discreta, letal.
lethal-raises-alarm = Letal, causa alarme.
will-shout-then-sleep = Vai gritar e dormir.
goes-down-quietly = Cai em silêncio.
one-shot-will-do = Um tiro basta.
one-shot-will-not-do = Um tiro não basta.

## combat/shooting.rhai

out-of-ammunition = Sem munição.
a-dart-would-bounce-off = O dardo não penetraria.
who-shouts-before-the-dart-takes-hold = { $who } grita antes de o dardo fazer efeito.

## combat/slip.rhai

you-are-out-of-breath = Você está sem fôlego.
there-is-nowhere-to-hide = Sem onde se esconder.
you-slip-away-unseen = Você escapole sem que vejam.

## enemies/enemies.yaml

sentry = Vigia
bored-but-not-blind = Entediado, mas não cego.
rifleman = Fuzileiro
sees-further-and-hits-harder-than-a-sentry = Vê mais longe e fere mais que um vigia.
heavy = Blindado
too-well-padded-for-a-chokehold-or-a-4ae8 = Acolchoado demais para gravata ou dardo.
sniper = Atirador
sees-far-never-moves-and-aims-for-a-ae83 = Vê longe, nunca anda e mira por um turno.
officer = Oficial
carries-the-keycard-to-the-gates = Leva o cartão dos portões.
hound = Cão
smells-all-round-through-any-camouflage = Fareja em volta, com ou sem camuflagem.
camera = Câmera
no-uniform-fools-it-it-dies-with-the-13e6 = Farda não a engana. Apaga com o gerador.
shrike = Picanço
proof-against-chokeholds-and-darts-not-against-a-e707 = Imune a gravatas e dardos. Não a um choque.

## enemies/guard.rhai

you-have-one-move-before-the-alarm = Resta uma jogada antes do alarme.
who-takes-aim = { $who } faz pontaria.

## field/area.rhai

open-ground = Campo aberto

## field/demolition.rhai

the-fuse-is-burning-get-clear = O pavio está queimando. Afaste-se!
the-fuse-is-lit-five-turns-to-get-81c1 = Pavio aceso. Cinco turnos para se afastar.

## field/extraction.rhai

pilot-not-yet-finish-the-primary-objectives = Piloto: Ainda não. Cumpra os objetivos principais.
pilot-no-pickup-under-an-alarm-lose-them-5fca = Piloto: Sem resgate durante o alarme. Despiste-os antes.

## field/fixtures.yaml

terminal = Terminal
walk-into-it-three-times-to-break-in = Ande contra ele três vezes para invadir.
opened-terminal = Terminal invadido
safe = Cofre
walk-into-it-three-times-to-crack-it = Ande contra ele três vezes para arrombar.
cracked-safe = Cofre arrombado
it-has-nothing-more-to-tell = Não tem mais nada a contar.
fuel-tank = Tanque de diesel
walk-into-it-to-light-a-fuse-then-8fea = Ande contra o alvo para acender o pavio e afaste-se.
radio-mast = Torre de rádio
generator = Gerador
walk-into-it-to-kill-the-cameras-and-95eb = Ande contra ele para apagar câmeras e abrir portões.
dead-generator = Gerador parado
it-ticks-as-it-cools = Estala enquanto esfria.
locked-gate = Portão trancado
yields-to-a-keycard-a-charge-or-a-9cc5 = Cede a um cartão, um explosivo ou um apagão.
open-gate = Portão aberto
the-way-is-clear = O caminho está livre.
pickup-point = Ponto de resgate
stand-here-with-the-job-done-and-no-74ec = Fique aqui com o serviço feito e sem alarme.
body = Corpo
raises-the-alarm-if-it-is-found-step-72bf = Se for achado, soa o alarme. Pise nele para esconder.
sleeper = Desacordado
will-be-woken-if-found-step-on-it-4bb4 = Se for achado, acorda. Pise nele para esconder.
prisoner = Prisioneira
walk-into-her-to-cut-her-loose = Ande contra ela para soltá-la.

## field/gate.rhai

locked-take-the-officers-keycard-or-cut-the-bd7c = Trancado. Pegue o cartão do oficial ou desligue o gerador.
the-keycard-opens-the-gate = O cartão abre o portão.

## field/generator.rhai

the-power-dies-cameras-go-dark-and-gates-16c8 = A energia cai. As câmeras apagam e os portões se abrem.

## field/lock.rhai

working-on-the-lock-done-of-turns = Forçando a trava: { $done } de { $turns }.
you-are-in = Acesso liberado.

## field/prisoner.rhai

you-cut-the-ties-the-prisoner-crawls-off-e4cf = Você corta as amarras. Ela se esgueira rumo ao resgate.

## field/readouts.rhai

camouflage = Camuflagem
alarm-ends-in = ALARME por
empty = Vazio
ready-in-turns = Pronto em { $turns }
plants-none = Plantas: nenhuma
cover-plant = Abrigo: { $plant }
plants-plant = Plantas: { $plant }
resources-none = Recursos: nenhum
resources-things = Recursos: { $things }
enemy-none = Inimigo: nenhum
enemy-who-way = Inimigo: { $who }{ $way }
count-enemies-who-way = { $count } inimigos: { $who }{ $way }

## field/remains.rhai

you-drag-them-out-of-sight = Você o arrasta para longe da vista.

## field/resource.rhai

clean-water-come-back-if-you-are-hurt = Água limpa. Volte se tiver ferimentos.

## field/resources.yaml

bitterleaf = Boldo
step-on-it-to-pick-a-healing-herb = Pise para colher uma erva que cura.
spring = Nascente
step-in-while-hurt-to-restore-all-health-2d68 = Entre com ferimentos para curar tudo, uma vez.
supplies = Provisões
step-on-it-for-ammunition-and-a-smoke-e4cc = Pise para pegar munição e uma granada de fumaça.

## field/scenery.yaml

ferns = Samambaias
tall-grass = Capim alto
reeds = Juncos
scrub = Arbustos
dune-grass = Capim seco
dwarf-willow = Salgueiro
snowdrift = Neve funda
hides-you-and-anyone-who-falls-in-it = Esconde você e quem cair ali.
palm = Palmeira
pine = Pinheiro
boulder = Rocha
blocks-the-way-and-the-view = Bloqueia a passagem e a visão.
crates = Caixotes
tent = Barraca
locker = Armário
cactus = Cacto
barrel = Barril
blocks-the-way-but-not-the-view = Bloqueia a passagem, mas não a visão.
sandbags = Sacos de areia
wire-fence = Cerca de arame
wreck = Destroços

## field/site.yaml

training-ground = Campo de treino

## mod.yaml

field-ops = Field Ops
six-stealth-missions-through-jungle-desert-and-tundra-4ba1 = Seis missões furtivas por selva, deserto e tundra, para deter o homem que quer vender os rios.
health = Vida
eye = VIS
def = DEF
dmg = DAN
first-primary = Primeira arma
second-primary = Segunda arma
secondary = Arma de apoio
prosthetic-arm = Braço protético
uniform = Farda
you-go-down = Você cai.
packed-item = Na mochila: { $item }.
packed-item-x-count = Na mochila: { $item } x{ $count }.
you-deal-amount = Você causa { $amount }
you-take-amount = Você sofre { $amount }
maximum-health-amount = Vida máxima { $amount }.
blows-after-your-next-move = Explode após sua jogada.
blows-in-rounds-turns = Explode em { $rounds } turnos.
target = Alvo
pickup = Resgate
done-objective = Feito: { $objective }
failed-objective = Falhou: { $objective }

## stealth/alarm.rhai

alarm-break-their-line-of-sight-and-hide = ALARME! Saia da vista deles e se esconda.

## stealth/alarm_clock.rhai

the-alarm-dies-down = O alarme se cala.

## stealth/fallen.rhai

a-keycard-drops-to-the-ground = Um cartão cai no chão.
who-goes-dark = { $who } se apaga.
who-is-out-cold = { $who } desmaia.
they-have-found-a-body = Acharam um corpo.
who-has-been-shaken-awake = { $who } foi acordado.

## stealth/stealth.yaml

responder = Reforço
called-out-by-the-alarm-and-gone-when-43ed = Vem com o alarme e vai embora com ele.
