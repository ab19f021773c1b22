### Brazilian Portuguese, translated by a model.

## mod.yaml

health = vida
mana = mana
atk = ATQ
def = DEF
mag = MAG
res = RES
weapon = Arma
armour = Armadura
amulet = Amuleto
quick-slot-1 = Atalho 1
quick-slot-2 = Atalho 2
quick-slot-3 = Atalho 3

## rules/descent.rhai

you-are-wearing-it = Você está usando isso.

## rules/portal.rhai

a-portal-opens = Um portal se abre!

## rules/descent.yaml

portal = Portal
step-in-to-go-deeper = Entre para descer mais.
you-grow-stronger = Você fica mais forte
choose-a-gift-number-of-picks = Escolha um dom ({ $number } de { $picks })
n1-atk = +1 ATQ
strike-harder = Bata mais forte.
n1-def = +1 DEF
shrug-off-blows = Aguente mais pancada.
n1-mag = +1 MAG
cast-stronger-spells = Lance magias mais fortes.
n5-maximum-health = +5 de vida máxima
and-5-health-now = E 5 de vida agora.
n5-maximum-mana = +5 de mana máxima
and-5-mana-now = E 5 de mana agora.
not-yet-stay-on-this-level = Ainda não. Ficar neste andar.
victory-is-yours = A vitória é sua
but-the-way-goes-on-deeper-still = Mas o caminho segue, ainda mais fundo.
go-on = Continuar
risk-it-all-on-what-lies-below = Arrisque tudo lá embaixo.
retire = Pendurar a espada
end-the-run-as-a-victor = Encerre a jornada com a vitória.

## rules/proving_ground.yaml

proving-ground = Campo de Provas

## screens/bag.yaml

bag = Bolsa
worn = Em uso
quick-slots = Atalhos
carried = Itens
pick-an-item-to-equip-or-stow-it-00df = Escolha um item para equipar ou guardar. Leva um turno.
drop = Largar
close = Fechar

## screens/hud.yaml

explore = Explorar
map = Mapa
turn-turn = Turno { $turn }
enemies-left = Inimigos

## screens/journal.yaml

click-a-place-to-walk-there = Clique para ir até lá.
log = Diário
older = Subir
newer = Descer
bestiary = Bestiário

## screens/menus.yaml

continue = Continuar
low-health = VIDA BAIXA
your-health-is-low = Sua vida está baixa!
new-game = Novo jogo
settings = Opções
mods = Mods
games = Jogos
quit = Sair
resume = Continuar
abandon-run = Abandonar jornada
save-and-leave = Salvar e sair
abandon-this-run = Abandonar a jornada?
it-counts-as-a-death = Conta como uma morte.
keep-playing = Continuar
abandon = Abandonar
how-to-play = Como jogar
walk-into-a-thing-to-strike-it-open-9341 = Esbarre em algo para atacar, abrir ou conversar. Cada botão mostra sua tecla.
with-the-mouse = Com o mouse:
walk-strike-open = Andar, atacar, abrir
click-it = Clique no alvo
wait-a-turn = Esperar um turno
click-yourself = Clique em você
strike-from-afar = Atacar de longe
click-the-enemy = Clique no inimigo
examine = Examinar
point = Aponte
use-a-supply = Usar suprimento
click-its-picture = Clique no ícone
throw-or-cast = Lançar item ou magia
click-its-slot-then-a-target = Clique no atalho e no alvo
equip = Equipar
click-it-in-the-bag = Clique no item na bolsa
back = Voltar
right-click = Botão direito
keys = Teclas
code-words-pictures-and-music-by-the-dungeon-f92e = Código, textos, arte e música da equipe de Dungeon Delvers.
built-with-rust-piston-rhai-kira-fluent-and-aeea = Feito com Rust, Piston, Rhai, kira, Fluent e serde. Nosso obrigado a quem os mantém.
thank-you-for-carrying-the-lantern = Obrigado por carregar a lanterna.

## screens/profiles.yaml

who-takes-up-the-lantern = Quem pega a lanterna?
type-a-name-the-game-saves-itself-under-a119 = Digite um nome. O jogo salva sozinho com esse nome.
begin = Começar
load-game = Carregar jogo

## screens/run.yaml

game-over = Fim de jogo
hero-name-fell-in-level-name-on-turn-2949 = { $hero_name } caiu no turno { $turn }. Local: { $level_name }.
enemies-slain = Abates
gold-found = Ouro achado
damage-dealt = Dano causado
damage-taken = Dano sofrido
last-blow-slain-by = Golpe final: { $slain_by }
seed-seed = Semente { $seed }
will-another-take-up-the-lantern = Alguém mais vai pegar a lanterna?
main-menu = Menu principal
the-world-is-saved = O mundo está salvo!
the-eye-below-has-closed-after-turn-turns-733f = O olho das profundezas se fechou. Após { $turn } { $turn ->
        [one] turno
       *[other] turnos
    }, { $hero_name } sobe para ver uma aurora que quase não veio.
something-legendary-waits-in-the-guild-chest = Algo lendário espera no Baú da Guilda.
new-run = Nova jornada
menu = Menu
credits = Créditos

## screens/settings.yaml

reset-keys = Restaurar teclas

## The Mods screen

dungeon-delvers = Dungeon Delvers
the-camp-the-ten-labyrinths-and-a-library-fbb2 = O acampamento, os dez labirintos e uma biblioteca de traços para outros mods.
classic = Clássico
no-stalker-hunger-returning-dead-runes-kits-omens-6387 = Sem Vulto, fome, mortos que voltam, runas, kits, presságios, desvios, retardatários nem lanterna fraca.
spider-warren = Toca das Aranhas
a-labyrinth-of-spiders-and-their-queen-below-25c4 = Um labirinto de aranhas, com rainha e tudo, abaixo das Tocas dos Goblins.
