### Brazilian Portuguese, translated by a model.

## gear/arms.yaml

knocks-out-anything-within-range-steps-recharges-in-0438 = Derruba qualquer um a até { $range } passos. Recarrega em { $recharge } turnos.
draws-enemies-within-noise-steps-to-a-spot-b0f0 = Atrai a um ponto os inimigos a até { $noise } passos dele. Recarrega em { $recharge } turnos.
pulls-you-to-a-spot-in-sight-even-c13a = Puxa você a um ponto à vista, até por cima de cercas. Recarrega em { $recharge } turnos.
shock-arm = Mão-choque
works-on-heavies-on-cameras-and-on-those-85d3 = Funciona em blindados, em câmeras e em quem já viu você.
decoy-arm = Mão-isca
throws-a-cough-up-to-8-steps = Lança uma tosse a até 8 passos.
grapple-arm = Mão-gancho
the-line-is-5-steps-long = O cabo tem 5 passos.

## gear/grapple_arm.rhai

there-is-no-room-to-land-there = Não há espaço para pousar ali.

## gear/recharge.rhai

the-arm-is-recharging = O braço está em recarga.

## gear/supplies.rhai

you-are-not-hurt = Vida já cheia.
every-gun-is-full = As armas estão cheias.
too-close-to-throw = Perto demais.
you-reload-everything = Você recarrega tudo.
someone-goes-to-look = Alguém vai olhar.
nobody-hears-it = Ninguém ouve.

## gear/supplies.yaml

ration = Ração
restores-4-health-and-your-breath-for-slipping-8257 = Recupera 4 de vida e o fôlego para escapulir.
medkit = Kit médico
restores-all-health = Recupera toda a vida.
restores-3-health = Recupera 3 de vida.
ammunition = Munição
refills-every-gun-darts-included = Recarrega todas as armas, até as de dardos.
smoke-grenade = Granada de fumaça
hides-all-within-2-cells-of-you-for-428e = Oculta tudo a até 2 casas de você por 7 turnos.
noisemaker = Chamariz
thrown-draws-enemies-within-7-steps-to-where-b8bc = De arremesso. Atrai os inimigos a até 7 passos de onde cair.
charge = Explosivo
thrown-a-loud-blast-of-8-damage-that-01f2 = De arremesso. Um estrondo de 8 de dano que destrói portões, tanques e torres.
keycard = Cartão
opens-every-gate-on-this-site = Abre todos os portões deste lugar.
documents = Documentos
heron-will-want-to-read-these = Garça vai querer ler isto.
smoke = Fumaça
nobody-sees-into-it-or-through-it = Ninguém vê dentro dela nem através dela.

## gear/uniforms.yaml

leaf-pattern = Farda de selva
in-the-jungle-enemies-must-come-2-cells-fca0 = Na selva, os inimigos precisam chegar 2 casas mais perto para ver você.
sand-pattern = Farda de areia
in-the-desert-enemies-must-come-2-cells-8a21 = No deserto, os inimigos precisam chegar 2 casas mais perto para ver você.
snow-pattern = Farda de neve
on-the-tundra-enemies-must-come-2-cells-e628 = Na tundra, os inimigos precisam chegar 2 casas mais perto para ver você.
plate-armour = Colete de placas
takes-2-off-every-hit-but-enemies-see-2e20 = Tira 2 de cada golpe, mas os inimigos veem você 1 casa mais longe.

## gear/weapons.yaml

damage-damage-range-range-noise-noise-shots-shots = Dano { $damage }, alcance { $range }, ruído { $noise }, tiros { $shots }.
puts-to-sleep-in-silence-range-range-darts-a89c = Faz dormir em silêncio. Alcance { $range }, dardos { $shots }.
dart-rifle = Rifle-dardo
carbine = Carabina
wins-a-firefight-and-invites-the-next-one = Vence um tiroteio e convida o próximo.
shotgun = Escopeta
also-hits-every-enemy-next-to-the-target = Atinge também os inimigos ao lado do alvo.
quiet-smg = Submetr.
weak-against-anyone-who-is-ready-for-it = Silenciada. Fraca contra quem está de sobreaviso.
long-rifle = Rifle longo
the-answer-to-a-sniper = A resposta a um atirador.
pistol = Pistola
suppressed-enough-for-a-camera-or-a-sentry-7920 = Com silenciador. Basta para uma câmera ou um vigia desprevenido.
dart-pistol = Lança-dardo
useless-against-padding-and-machines = Inútil contra blindados e máquinas.
revolver = Revólver
lets-you-fill-both-shoulders-with-quiet-things = Deixa os dois ombros livres para armas discretas.
