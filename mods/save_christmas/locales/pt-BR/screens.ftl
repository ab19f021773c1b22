### Brazilian Portuguese, translated by a model.

## mod.yaml

save-christmas = Salve o Natal
a-small-role-playing-game-twelve-presents-are-9cea = Um pequeno RPG. Doze presentes se perderam na neve, e o trenó parte à meia-noite.
health = Vida
you-arrive-level = Você chega: { $level }.
new-quest-quest = Nova missão: { $quest }
quest-complete-quest = Missão cumprida: { $quest }
done-objective = Feito: { $objective }
item-just-carry-it-to-where-it-is-cc92 = { $item }: basta levar ao lugar certo.
gave-up-in-level = Desistiu: { $level }.

## screens/battle.yaml

glass = Cacos
lv-rule-foe-level = Nv { $rule_foe_level }
lens-turns-left = Turnos de Lente
running-away = Fugindo!

## screens/hud.yaml

presents = Presentes
map = Mapa
quests = Missões
menu = Menu

## screens/journal.yaml

bag = Bolsa
lv-stat-level = Nv { $stat_level }
exp = Exp.
charge = Carga
stars = Estrelas
lens-uses = Usos da Lente
attack = Ataque
defence = Defesa
luck = Sorte
powers = Poderes
close = Fechar
pims-list = Lista do Pim
one-present-fell-in-each-place = Caiu um em cada lugar.
returned = Devolvidos
click-a-place-to-walk-there = Clique num lugar para ir até lá.
messages = Mensagens
older = Antigas
newer = Novas

## screens/menus.yaml

s-a-v-e-c-h-r-i-0366 = {"*"}  S A L V E   O   N A T A L  *
new-game = Novo jogo
settings = Opções
mods = Mods
credits = Créditos
quit = Sair
resume = Continuar
save-and-leave = Salvar e sair
give-up-on-christmas = Desistir do Natal?
the-story-will-start-again-from-the-beginning = A história vai recomeçar do início.
keep-playing = Continuar
give-up = Desistir
how-to-play = Como jogar
getting-about = Andando por aí
walk-with-the-arrows-or-click-where-to-72e3 = Ande com as setas, ou clique no destino. Vá até pessoas, placas e portas. Siga as missões e leve os doze presentes à fábrica.
battles = Batalhas
monsters-pounce-when-you-come-close-click-an-05d2 = Monstros atacam quem chega perto. Clique numa ação ou tecle o número. A bolsa fica fechada. Aperte Fugir quatro vezes para escapar; após três fugas seguidas, é preciso lutar.
heal-spends-a-star-the-lens-spends-2-3843 = A Cura gasta uma estrela. A Lente gasta 2 cacos e reflete três turnos do inimigo. A Caixa Mutante gasta a carga que você junta lutando.
resting = Descanso
wounds-last-your-bed-and-campfires-give-back-0ff5 = Feridas não saram sozinhas. Sua cama e as fogueiras devolvem vida, estrelas e usos da Lente. Quem desmaia acorda em casa.
keys = Teclas
games = Jogos
load-game = Carregar jogo
who-is-still-awake = Quem ainda não dormiu?
type-a-name-the-game-saves-itself-under-a119 = Digite um nome. O jogo se salva sozinho com ele.
begin = Começar
reset-keys = Restaurar teclas

## screens/story.yaml

z-z-z = z  z  Z
christmas-is-saved = O Natal está salvo!
the-sleigh-goes-up-with-every-present-aboard-c437 = O trenó sobe com todos os presentes e, desta vez, a primeira parada é o Pico. Victor vem para a ceia e reclama das uvas-passas até as duas da manhã. { $hero_name } dorme o tempo todo.
presents-returned = Presentes devolvidos
battles-won = Batalhas vencidas
level = Nível
save-christmas-with-pim-who-counted-tilda-who-4e3e =
    SALVE O NATAL

    Com
    Pim, que contou
    Tilda, que gritou
    Osk, que bateu
    Nell, que só chacoalhou
    Seu Barnabé, que emprestou
    Mamãe e Papai, no bufê

    E
    Elf.Victor
    como ele mesmo

    História, imagens e música
    A equipe de Dungeon Delvers

    Nenhum nevisco se feriu.
    Vários foram remontados.

    Obrigado por jogar!
main-menu = Menu principal
play-again = Jogar de novo
christmas-is-not-saved = O Natal não foi salvo
the-star-shines-and-the-sleigh-goes-up-62c6 = A estrela brilha e o trenó sobe, um pouco leve demais. De manhã, alguém tateia até o fundo da meia, duas vezes. Lá fora, sob a neve, um laço espera a primavera.
an-early-night = Cedo para a cama
hero-name-goes-home-to-bed-perhaps-somebody-d8ae = { $hero_name } volta para a cama. Talvez outra pessoa cuide do Natal.
