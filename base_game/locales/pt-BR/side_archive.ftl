### Brazilian Portuguese, translated by a model.

## sides/archive/ground.yaml

bookshelf = Estante
walk-into-it-to-topple-it-and-the-6e7c = Esbarre para tombá-la, e a próxima, em quem estiver atrás.
loose-paper = Papel Solto
a-step-on-it-makes-a-noise-it-8030 = Pisar nele faz barulho. Queima bem.
fallen-books = Livros Caídos
out-of-order-but-you-can-walk-on-6fec = Fora de ordem, mas dá para pisar. Pegam fogo.
thick-rug = Tapete Grosso
a-blow-struck-from-here-makes-no-noise = Um golpe dado daqui não faz barulho.
spilt-ink = Poça de Tinta
stops-fire-inky-feet-leave-tracks-and-hush-826a = Barra o fogo. Pés sujos deixam rastro e calam o papel.
inky-tracks = Rastro de Tinta
a-blot-can-well-up-from-them = Um Borrão pode brotar dele.
green-lamp = Abajur Verde
walk-into-it-to-spill-burning-oil-ahead = Esbarre para derramar óleo em chamas à frente.
great-inkwell = Grande Tinteiro
walk-into-it-to-blind-those-ahead-with-747b = Esbarre para cegar com tinta quem está à frente.
inky-feet = Pés de Tinta
leaves-tracks-paper-stays-quiet = Deixa rastro. O papel não faz barulho.
ink-blind = Vista Borrada
sees-2-cells-3-less-atk = Vê 2 casas. -3 ATQ.

## sides/archive/level.yaml

hushed-archive = Arquivo Calado
silence-is-requested-and-then-enforced = O silêncio é pedido, e depois imposto.

## sides/archive/owl.yaml

head-librarian = Arquivista-Mor
drop-a-shelf-on-her = Tombe uma estante nela.
keeping-order = Mantendo a ordem
her-wings-rock-a-shelf = As asas dela abalam uma estante!
closing-time = Hora de fechar
we-are-closed = "Estamos FECHADOS."
a-storm-of-pages-move = Um vendaval de páginas! Saia!
pop-up-book = Livro de Armar
ability-raise-shelves-to-hide-behind-or-topple = Habilidade: erga estantes, para se esconder ou tombar.
pop-up = Armar
three-shelves-stand-beside-you-for-4-rounds = Três estantes ficam ao seu lado por 4 turnos.
pop-up-shelf = Estante de Papel
walk-into-it-to-topple-the-row-on-7f3e = Esbarre para tombar a fileira em quem estiver atrás.

## sides/archive/rooms.yaml

card-catalogue = Fichário
walk-into-it-try-under-t-for-treasure = Esbarre nele. Procure em T, de tesouro.
empty-drawers = Gavetas Vazias

## sides/archive/scripts/acoustics.rhai

noise-or-a-long-stare-disturbs-a-reader-3716 = Barulho ou olhar fixo incomoda um leitor. Esbarre numa estante para tombá-la.

## sides/archive/scripts/engrossed.rhai

tsk = Tsc!

## sides/archive/scripts/pop_up.rhai

there-is-no-room-for-a-shelf = Não há espaço para uma estante.

## sides/archive/scripts/reshelves.rhai

the-books-fly-back-to-their-shelves = Os livros voam de volta às estantes.

## sides/archive/scripts/rustles.rhai

rustle = Frufru

## sides/archive/scripts/shushes.rhai

shh = Psiu!

## sides/archive/scripts/swoops.rhai

name-spreads-its-pages = { $name } abre as páginas!

## sides/archive/scripts/wells_up.rhai

name-wells-up-from-the-ink = { $name } brota da tinta!

## sides/archive/staff.yaml

shusher = Dona Psiu
its-colleagues-are-not-exempt = Nem os colegas escapam.
shelver = Repositor
files-you-under-flat = Arquiva você em Achatados.
blot = Borrão
somebodys-mistake = O erro de alguém.
caster-spits-ink = { $caster } cospe tinta!
flying-folio = Fólio Voador
a-gripping-read = Leitura que prende.
censor = Censor
its-x-sets-paper-on-fire = Seu X incendeia papel.
caster-crosses-you-out = { $caster } risca você!
engrossed = Absorto
stirs-at-a-noise = Desperta com barulho.
hush = Silêncio
there-was-a-noise-here-step-away = Houve barulho aqui. Afaste-se.
falling-shelf = Estante Caindo
step-aside-or-topple-it-first = Desvie, ou tombe-a antes.
ink-spray = Jato de Tinta
it-blinds-step-off-the-marks = Cega. Saia das marcas.
paper-cuts = Cortes de Papel
red-hot-x = X em Brasa
it-lights-what-can-burn-step-off = Acende o que queima. Saia.
strikes-any-noise = Ataca todo barulho.
topples-shelves = Tomba estantes.
caster-hooks-a-shelf-stand-clear = { $caster } puxa uma estante. Saia!
leaps-to-ink-by-you = Salta para a tinta.
swoops-down-aisles = Dá rasantes.

## sides/archive/way.yaml

readers-key = Chave de Leitor
admits-one-quietly = Vale uma entrada. Em silêncio.
clasped-tome = Tomo Trancado
paper-stairs = Escada de Papel
the-hushed-archive = O Arquivo Calado
shelves-fall-paper-burns-and-the-staff-hate-8d2f = Estantes caem, papel queima e todos odeiam barulho. A chefe guarda um livro que ergue paredes.
