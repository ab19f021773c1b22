### Brazilian Portuguese, translated by a model.

## arena/abilities.yaml

blinks-behind-you = Surge atrás de você.
hooks-you-along-a-line-then-bites = Fisga você em linha reta e morde.
guards-now-and-then = Às vezes se defende.
caster-stands-guard = { $caster } ergue a guarda!
shields-its-allies = Protege os aliados.
returns-percent-of-a-blow-up-to-most = Devolve { $percent }% do golpe, até { $most }.
takes-percent-less-damage = Sofre { $percent }% menos dano.

## arena/corrupted.yaml

warped-goblin = Goblin Disforme
no-doorway-keeps-it-out = Porta nenhuma o segura.
star-swollen-husk = Casca Estelar
fell-it-among-its-friends = Abata-a no meio dos amigos dela.
the-husk-swells-get-clear = A casca incha! Afaste-se!
mirror-skeleton = Esqueleto Espelho
strike-while-the-glass-is-down = Ataque quando o espelho baixar.
its-raised-mirror-returns-blows = O espelho erguido devolve golpes.
caster-lifts-its-mirror = { $caster } ergue o espelho!
void-angler = Fisgador do Vazio
keep-out-of-its-row-and-column = Evite a linha e a coluna dele.
hollow-sorcerer = Bruxo Oco
silence-it-first = Cale-o primeiro.
starburst = Supernova
n5-damage-to-friend-and-foe-get-clear = 5 de dano em amigo e inimigo. Afaste-se.
mirror-raised = Espelho Erguido
void-shell = Couraça do Vazio

## arena/elder_god.yaml

the-elder-god = O Deus Ancião
stirring = Despertando
its-arms-rise-step-between-them = Os braços se erguem! Fique entre eles!
watching = Observando
tentacles-break-the-floor = Tentáculos rompem o chão!
its-gaze-ripples-out-leave-the-rings = O olhar vem em ondas! Saia dos anéis!
unmaking = Desfazendo
the-sky-falls-find-the-gap = O céu desaba! Ache a brecha!
tentacle = Tentáculo
rooted-to-the-spot = Não sai do lugar.
caster-calls-for-help = { $caster } pede ajuda!
lashing-arms = Braços-Açoite
withering-gaze = Olhar Fulminante
falling-stars = Céu em Queda

## arena/level.yaml

the-starless-eye = O Olho Sem Estrelas
the-stone-ends-here-and-something-looks-back = A pedra acaba aqui, e algo olha de volta.
wave-1-of-3-the-runes-split-open = Onda 1 de 3: as runas se abrem!
wave-2-of-3-the-stars-go-out = Onda 2 de 3: as estrelas se apagam!
wave-3-of-3-the-void-howls = Onda 3 de 3: o vazio uiva!
the-elder-god-wakes = O Deus Ancião desperta!

## arena/props.yaml

rift-rune = Runa da Fenda
enemies-come-through-it-but-never-close-to-3625 = Dela saem inimigos, mas nunca perto de você.
graven-eye = Olho Entalhado
something-sleeps-beneath-it = Algo dorme ali embaixo.
leaning-obelisk = Obelisco Torto
it-blocks-the-way-and-the-view = Bloqueia o caminho e a visão.
fallen-star = Estrela Caída
cold-and-still-shining = Fria, e ainda brilha.

## arena/scripts/elder_god.rhai

it-sinks-and-rises-nearer = Ele afunda e ressurge mais perto!

## arena/scripts/reels_in.rhai

caster-reels-you-in = { $caster } fisga você!

## arena/scripts/shields_allies.rhai

ally-is-shielded = { $ally } ganha um escudo!

## arena/waves.yaml

opening-rift = Fenda se Abrindo
an-enemy-is-about-to-come-through = Um inimigo está prestes a sair.
