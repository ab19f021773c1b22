### Brazilian Portuguese, translated by a model.

## campaign/briefings.rhai

new-orders-at-level-level = Novas ordens no nível { $level }.
every-mission-is-open = Todas as missões estão abertas.
terrain-terrain = Terreno: { $terrain }
number-rank-rank-objectives-done-all = #{ $number }  Nota { $rank }, objetivos { $done }/{ $all }
turns-turns-alerts-alerts-kills-kills = Turnos { $turns }, alertas { $alerts }, mortes { $kills }
not-completed-yet = Ainda não concluída.
turns-par-par = Turnos (meta { $par })
alerts = Alertas
kills = Mortes
knockouts = Nocautes
objectives = Objetivos
score = Pontos
experience = Experiência
you-call-it-off-your-level-and-records-de6b = Você cancela a missão. Seu nível e seus registros ficam.
they-get-you-out-barely-your-level-and-ab0d = Tiram você de lá por pouco. Seu nível e seus registros ficam.
a-uniform-that-suits-the-terrain-lets-you-f801 = Com a farda certa para o terreno, você chega mais perto.
under-fire-a-smoke-grenade-buys-time-to-6405 = Sob fogo, uma granada de fumaça dá tempo de fugir.
wait-in-the-plants-until-a-patrol-has-8b35 = Espere nas plantas até a patrulha dar as costas.

## campaign/campaign.yaml

you-are-registered = Registro concluído
three-years-ago-the-orsa-dam-opened-by-7435 = Há três anos, a barragem de Orsa se abriu sozinha no meio da noite. Levou um vale, seu mestre Picanço e seu braço esquerdo. Agora um exército particular, a Concessão, anda comprando margens de rio, e alguém telefona às barragens perguntando quanto pagariam para continuar fechadas.
on-to-the-missions = Seguir para as missões
walk-around-the-hideout = Andar pelo esconderijo
start = Começar
name-complete = { $name }: concluída
continue = Continuar

## campaign/desk.rhai

new-orders = Novas ordens
best-rank = Melhor nota

## campaign/missions.rhai

jungle = Selva
desert = Deserto
tundra = Tundra

## hideout/heron.yaml

the-kettle-is-on-and-the-boat-is-6252 = A água está no fogo e o barco, abastecido. O que você quer saber?
how-do-i-stay-hidden = Como eu me escondo?
and-if-they-see-me = E se me virem?
how-am-i-ranked = Como ganho minha nota?
nothing-for-now = Nada, por enquanto.
dress-for-the-ground-and-keep-to-the-d4c7 = Vista-se para o terreno e fique nas plantas. Fazendo as duas coisas, um vigia precisa pisar em você. Cães são outra história: fique a mais de três casas, vista o que vestir.
understood = Entendido.
you-get-one-move-before-they-shout-step-e5bd = Você tem uma jogada antes do grito. Saia de vista, escape ou derrube o guarda. Se o alarme soar, corra. Ele para doze turnos depois da última vez que virem você.
you-start-at-a-hundred-an-alert-costs-eb6a = Você começa com cem. Um alerta custa quinze; um objetivo perdido, dez; uma morte, seis; e cada cinco turnos além da meta, um. Noventa e cinco é S. Quem dorme sai de graça.

## hideout/hideout.rhai

herons-chair-is-empty = A cadeira de Garça está vazia.

## hideout/hideout.yaml

the-boathouse = A Casa de Barcos
map-table = Mesa de mapas
walk-into-it-for-the-list-of-missions = Ande contra ela para ver as missões.
heron = Garça
your-handler-walk-into-her-to-talk = Seu contato. Ande contra ela para conversar.

## preparation/bench.rhai

items = Itens
issued-at-level = Liberado no nível
chosen = Em uso
on-the-other-shoulder = No outro ombro
suits-the-terrain = Combina com o terreno
available = Disponível
pack-one = Levar mais um
put-back = Devolver
the-pack-is-full = A mochila está cheia

## preparation/preparation.yaml

preparation-mission = Preparação: { $mission }
deploy = Partir
items-packed-of-room = Itens: { $packed } de { $room }
empty-the-pack = Esvaziar a mochila
