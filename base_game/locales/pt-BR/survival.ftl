### Brazilian Portuguese, translated by a model.

## food/camp.yaml

firewood = Lenha
for-making-camp-between-labyrinths = Para acampar entre os labirintos.
a-fire-between-the-labyrinths = Uma fogueira entre labirintos
sleep-2-firewood = Dormir: 2 de lenha
regain-half-your-health-and-all-your-mana = Recupera metade da vida e toda a mana.
cook-a-stew-1-firewood-1-ration = Fazer ensopado: 1 de lenha, 1 ração
a-full-stomach-and-a-quarter-of-your-e909 = Barriga cheia e um quarto da vida.
render-fat-1-firewood-1-monster-meat = Derreter banha: 1 de lenha, 1 carne
a-flask-of-lamp-oil-and-nothing-eaten = Um frasco de óleo, e nada de jantar.
press-on = Seguir viagem
firewood-keeps-sleep-takes-2-cooking-1 = Lenha não estraga. Dormir gasta 2; cozinhar, 1.

## food/camps.rhai

firewood-wood-rations-rations-meat-meat = Lenha { $wood }    Rações { $rations }    Carne { $meat }

## food/endings.yaml

saved-at-a-price = A salvação tem seu preço
the-eye-below-has-closed-and-after-turn-4c61 = O olho das profundezas se fechou e, após { $turn } { $turn ->
        [one] turno
       *[other] turnos
    }, { $hero_name } volta para casa. Mas os cães não chegam perto, e a aurora arde. Um pouco da treva foi engolido, e ficou.
the-throne-is-not-empty = O trono não está vazio
the-god-is-dead-and-hero-name-is-dd5e = O deus morreu, e { $hero_name } ainda tem fome. Após { $turn } { $turn ->
        [one] turno
       *[other] turnos
    } comendo monstros, subir para quê? O mundo está salvo. Bem lá embaixo, um novo olho se abre.

## food/feeds.rhai

you-are-neither-hungry-nor-hurt = Você não tem fome nem feridas.
you-eat = Você come.

## food/food.rhai

your-stomach-growls = Sua barriga ronca.
you-are-hungry-eat-a-ration-or-monster-581d = Você está com fome. Coma Ração ou Carne de Monstro, abaixo do mapa, antes de definhar.
starving-costs-you-atk-and-mag-and-slowly-46ab = A inanição tira ATQ, MAG e, aos poucos, vida. Coma qualquer coisa.
hunger-gnaws-at-you = A fome rói você.
monster-meat-feeds-and-heals-as-well-as-3171 = Carne de Monstro alimenta e cura como Ração. Mas o quanto você comer decide o fim da sua história.
with-firewood-you-can-make-camp-and-recover-ad95 = Com Lenha, você pode acampar e se recuperar a caminho do próximo labirinto.
hungry = Fome
food = Comida

## food/food.yaml

fills-percent-of-your-stomach-and-heals-health = Enche { $percent }% da barriga e cura { $health }.
ration = Ração
hard-bread-harder-cheese = Pão duro, queijo mais ainda.
monster-meat = Carne de Monstro
as-good-as-bread-you-are-what-you-226e = Vale por um pão. Você é o que você come.
starving = Inanição
weaker-and-slowly-losing-health = Menos força, e a vida se esvai.
eat-before-you-starve-or-your-arm-weakens-17d8 = Coma antes de definhar, ou o braço fraqueja e a vida vai atrás. Poupe lenha, e dá para acampar entre os labirintos. E sim, monstro se come. Enche tanto quanto pão. Conheci uma exploradora que vivia disso. Alguma coisa voltou lá de baixo usando a capa dela.
what-is-there-to-eat = O que tem para comer?

## food/taint.rhai

bread-will-never-taste-of-anything-again = Pão nunca mais terá gosto de nada.
one-more-such-meal-and-little-of-you-0366 = Mais um prato desses, e pouco restará de você.
your-teeth-feel-sharper-that-will-not-wash-3943 = Seus dentes estão mais afiados. Isso não sai com água.
it-tasted-better-this-time-stop-now-and-1c01 = Desta vez o gosto foi melhor. Pare agora, e fica tudo bem.
it-wriggles-going-down = Desce se mexendo.
you-lick-your-claws-fingers = Você lambe as garras. Digo, os dedos.
the-flames-lean-away-from-you-your-shadow-3c4d = As chamas fogem de você. Sua sombra tem chifres e fome.
your-shadow-on-the-wall-is-a-little-085b = Sua sombra na parede está um pouco mais alta que você.
the-fire-is-warm-and-the-shadow-on-7f04 = O fogo aquece, e a sombra na parede é mesmo a sua.

## lantern/lantern.rhai

your-lantern-goes-out = Sua lanterna se apaga.
in-the-dark-enemies-strike-harder-and-the-5799 = No escuro, os inimigos batem mais forte e o Vulto é atraído até você. Ache óleo.
your-lantern-gutters = Sua lanterna vacila.
your-lantern-dims = Sua lanterna enfraquece.
your-light-shrinks-as-the-oil-runs-low-ecc6 = A luz encolhe conforme o óleo acaba. Use Óleo, abaixo do mapa, para encher a lanterna.
your-lantern-flares = Sua lanterna se aviva.
unlit = Sem luz
dim = Fraca
lantern = Luz

## lantern/lantern.yaml

fills-percent-of-the-lantern = Enche { $percent }% da lanterna.
lamp-oil = Óleo
smells-of-fish-burns-like-hope = Cheira a peixe. Arde como a esperança.
in-the-dark = No Escuro
enemies-strike-harder = Os inimigos batem mais forte.
my-lantern = E a minha lanterna?

## lantern/refuels.rhai

your-lantern-needs-no-oil-yet = Sua lanterna ainda não precisa de óleo.

## legacy/fallen.rhai

rest-now-name = Descanse, { $name }.

## legacy/feeding.rhai

who-looks-up-from-its-meal = { $who } ergue os olhos do jantar.

## legacy/legacy.rhai

name-fell-somewhere-here = { $name } caiu por aqui.
an-earlier-hero-fell-in-this-labyrinth-find-7662 = Alguém caiu neste labirinto antes de você. Ache o que restou, e o equipamento é seu.
here-fell-name = Aqui jaz { $name }

## legacy/legacy.yaml

half-remembers-its-weapon = Mal se lembra da própria arma.
fallen-delver = Restos Mortais
remains-of-name = Restos de { $name }
step-here-to-take-up-their-gear = Pise aqui para pegar o equipamento.
something-got-here-first-the-gear-is-still-e488 = Algo chegou antes. O equipamento ainda presta.
feeding = Comendo
it-will-not-look-up-until-it-is-cb7c = Só larga o prato se sofrer dano ou você chegar perto.
feral-delver = Alma Feroz
feral-name = { $name } Feroz
it-carries-what-it-died-with = Leva o que tinha ao morrer.
risen-delver = Alma Errante
risen-name = { $name } Zumbi
rimed-delver = Alma Glacial
rimed-name = { $name } Glacial
warped-delver = Alma Disforme
warped-name = { $name } Disforme
they-stay-where-they-fell-with-all-that-be81 = Ficam onde caíram, com tudo o que usavam. Com sorte, você acha um corpo. Com menos sorte, algo está comendo o corpo. E alguns se levantam, e o portal só abre quando caírem de novo. Dê descanso a eles, e o equipamento é seu.
where-are-those-who-went-before = E os que foram antes de mim?

## stalker/dread.rhai

something-watches-from-the-dark = Algo espia do escuro.
you-have-lingered-something-is-watching = Você demorou. Algo está de olho.
dread-rises-while-you-linger-or-lack-light-1cf2 = O pavor cresce com a demora e a falta de luz. Ache uma sala nova ou abata algo, senão o Vulto vem.
slow-footsteps-coming-closer = Passos lentos, cada vez mais perto.
the-dark-gathers-on-the-floor = A treva se junta no chão!
hunted = Caçada
watched = Na mira
dread = Pavor

## stalker/hunt.rhai

the-stalker-rises = O Vulto se ergue!
nothing-can-hurt-the-stalker-but-it-is-1af5 = Nada fere o Vulto, mas ele é lento e acaba desistindo. Não pare, ou jogue Sal Grosso.
it-sinks-and-rises-further-off = Ele afunda e ressurge mais longe.
the-stalker-loses-your-trail = O Vulto perde seu rastro.
the-stalker-shrinks-from-the-flare = O Vulto recua do clarão!
your-blow-passes-through-it-run = Seu golpe passa direto. Corra!

## stalker/pours.rhai

you-pour-salt-around-you = Você joga sal ao seu redor.

## stalker/stalker.yaml

the-stalker = O Vulto
nothing-can-harm-it-but-it-is-slow-7688 = Nada o fere, mas é lento. Corra, ou use sal, fumaça, laço ou óleo novo.
the-stalker-cannot-enter-it-or-reach-in = O Vulto não cruza o sal, nem com o braço.
warding-salt = Sal Grosso
covers-the-floor-around-you-for-20-turns = Cobre o chão ao seu redor por 20 turnos.
salt = Sal
gathering-dark = Treva Crescente
the-stalker-is-about-to-rise-here = O Vulto vai surgir aqui.
linger-or-let-your-lantern-die-and-the-ac63 = Demore, ou deixe a lanterna apagar, e o Vulto acha você. Primeiro você sente, depois ouve. Lâmina e magia não o ferem, então nem tente. Ele é lento: afaste-se, e ele acaba desistindo. Não cruza sal nem fumaça, um laço o prende, e o clarão de óleo novo o cega.
what-is-the-stalker = O que é o Vulto?
