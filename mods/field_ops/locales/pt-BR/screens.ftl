### Brazilian Portuguese, translated by a model.

## screens/campaign.yaml

your-handler-heron-has-a-boathouse-a-radio-5bf0 = Garça, seu contato, tem uma casa de barcos, um rádio e você.
back-to-the-main-menu = Voltar ao menu principal
xp = XP
primary-objectives = Objetivos principais
secondary-objectives = Objetivos secundários
par-rule-par-turns = Meta: { $rule_par } turnos
earlier-completions = Conclusões anteriores
your-uniform-blends-in-here = Sua farda some neste terreno.
your-uniform-stands-out-here = Sua farda chama atenção aqui!
rank-text-rank = Nota { $text_rank }
now-level-rule-agent-level = Agora no nível { $rule_agent_level }

## screens/endings.yaml

mission-failed = Missão fracassada
missions = Missões
main-menu = Menu principal
the-rivers-run = Os rios correm
shrike-wakes-in-the-bottom-of-a-boat-4204 = Picanço acorda no fundo de um barco, preso por um nó que ele mesmo ensinou a você. No julgamento, fala por dezenove dias, e a Concessão não passa do décimo. Na primavera você volta a Orsa com Garça e Teixeira. Já estão plantando lá de novo.
agent-hero-name = Agente { $hero_name }
every-mission-stays-open-can-you-make-them-dd0d = As missões continuam abertas. Você tira S em todas?
thank-you-for-playing = Obrigado por jogar.
still-water = Água parada
shrike-stays-at-cape-vardo-and-what-he-6934 = Picanço fica no Cabo Vardo, e o que sabia fica com ele. As barragens resistem. A Concessão troca de nome e de papel timbrado. Garça nunca pergunta como foi, e você nunca conta. Na primavera você volta a Orsa sem ninguém e passa um tempo à beira da água.

## screens/field.yaml

click-to-walk-there = Clique para ir até lá.
radio-log = Mensagens
older = Antigas
newer = Recentes

## screens/hud.yaml

kit = Kit
map = Mapa
level = Nível
menu = Menu
turn-rule-mission-turns = Turno { $rule_mission_turns }
has-not-seen-you = Não viu você
is-looking-for-you = Procura você
has-seen-you = VIU VOCÊ
your-orders-are-on-the-map-table = Suas ordens estão na mesa de mapas.

## screens/menus.yaml

f-i-e-l-d-o-p-s = F I E L D   O P S
leave-nothing-but-quiet = Não deixe nada além de silêncio.
new-game = Novo jogo
settings = Opções
exit = Sair
register-an-agent = Registrar agente
type-a-name-the-game-saves-itself-under-a119 = Digite um nome. O jogo é salvo com ele.
register = Registrar
load-game = Carregar jogo
type-the-agents-name-or-pick-it-below = Digite o nome ou escolha abaixo.
load = Carregar
games = Jogos
abort-mission = Abortar missão
save-and-leave = Salvar e sair
abort-this-mission = Abortar esta missão?
you-keep-your-level-and-your-records = Você mantém seu nível e seus registros.
resume = Continuar
abort = Abortar
reset-keys = Restaurar teclas
how-to-play = Como jogar
do-the-primary-objectives-then-stand-on-the-cf99 = Cumpra os objetivos principais e vá ao resgate. A linha Alvo mostra o rumo.
enemies-see-the-orange-ground-ahead-of-them-132d = Os inimigos veem o chão laranja à frente. Plantas tiram 3 casas da visão deles, e a farda certa tira 2. Se notarem você (!), resta uma jogada antes do alarme.
walk-into-an-enemy-that-has-not-seen-227f = Ande contra um inimigo que não viu você para nocauteá-lo, e contra terminais, cofres, tanques e prisioneiras para lidar com eles. Eles ouvem tiros e acham corpos.
step-one-turn = Andar (um turno)
arrows-or-w-a-s-d = Setas ou W A S D
walk-to-a-square = Ir até uma casa
g-or-click-it = G, ou clique nela
wait-a-turn = Esperar um turno
space-or-click-yourself = Espaço, ou clique em você
slip-away-use-an-item-fire = Escapulir, usar item, atirar
c-with-enemies-near = C, com inimigos por perto
aim-a-weapon-or-the-arm = Mirar uma arma ou o braço
n1-to-4-then-enter-or-click = 1 a 4, depois Enter ou clique
examine = Examinar
tab-or-point = Tab, ou aponte
keys = Teclas
