### Brazilian Portuguese, translated by a model.

## catacombs/special_rooms.yaml

sealed-tomb = Tumba Selada
read-the-inscription-first-wrong-tombs-call-guards = Leia a inscrição antes. Tumba errada chama guardas.
tomb-of-the-cook = Tumba do Cozinheiro
tomb-of-the-bell-ringer = Tumba do Sineiro
tomb-of-the-gravedigger = Tumba do Coveiro
open-tomb = Tumba Aberta
inscription = Inscrição
walk-into-it-to-read-it = Esbarre para ler.
it-reads-the-treasure-lies-with-one-who-a0e9 = Está escrito: O tesouro jaz com quem metia a colher em tudo.
it-reads-the-treasure-lies-with-one-whose-50fb = Está escrito: O tesouro jaz com quem teve vida badalada.
it-reads-the-treasure-lies-with-one-who-98fd = Está escrito: O tesouro jaz com quem punha todos para baixo.
it-reads-born-wed-buried-kindly-keep-to-6393 = Está escrito: Nascer, casar, morrer. Favor manter a ordem.
cradle-lever = Alavanca do Berço
one-of-three-out-of-turn-it-lets-565a = Uma de três. Fora de ordem, solta veneno.
ring-lever = Alavanca do Anel
coffin-lever = Alavanca do Caixão
blood-altar = Altar de Sangue
it-names-its-price-first-it-does-not-0729 = Diz o preço antes. Não aceita ouro.
spent-altar = Altar Saciado
it-could-not-manage-another-drop = Não aguenta mais nem uma gota.
alms-font = Fonte das Esmolas
blessings-are-free-the-water-is-not = A bênção é de graça. A água, não.
grave-offering = Oferenda Fúnebre
take-it-and-the-marked-tombs-open = Pegue, e as tumbas marcadas se abrem.
the-lids-slide-off = As tampas deslizam.
marked-tomb = Tumba Marcada
a-ghoul-is-inside-minding-the-offering = Lá dentro, um carniçal vigia a oferenda.
gilded-casket = Cofre Dourado
rob-it-and-skulls-fly-out-of-the-26e2 = Roube, e caveiras saem voando das urnas.
the-urns-burst = As urnas estouram!
chattering-urn = Urna Tagarela
ashes-do-not-usually-have-teeth = Cinzas não costumam ter dentes.
one-tomb-holds-treasure-the-others-call-two-dc29 = Uma tumba tem tesouro. As outras chamam dois esqueletos.
lift-the-lid = Erguer a tampa
the-stone-is-warm-and-in-no-hurry = A pedra está morna, e sem pressa.
give-6-health = Dar 6 de vida
for-a-treasure = Por um tesouro.
give-3-maximum-health = Dar 3 de vida máxima
for-1-res-both-are-for-good = Por 1 RES. Os dois são para sempre.
give-2-maximum-health = Dar 2 de vida máxima
for-4-maximum-mana-both-are-for-good = Por 4 de mana máxima, para sempre.
a-notice-suggests-a-donation-firmly = Um aviso sugere uma doação, com firmeza.
give-15-gold = Dar 15 de ouro
regain-10-health = Recupera 10 de vida.
give-8-gold = Dar 8 de ouro
hallows-the-floor-round-the-font = Consagra o chão em volta da fonte.

## caves/special_rooms.yaml

goblin-scales = Balança Goblin
one-trade-there-is-a-thumbprint-on-the-2837 = Uma troca só. Há marca de dedo no prato.
stuck-scales = Balança Travada
closed-for-business = Fim do expediente.
wishing-well = Poço dos Desejos
one-wish-each-walk-into-it-to-see-1d90 = Um desejo por pessoa. Esbarre para ver os preços.
silent-well = Poço Calado
it-has-heard-enough = Já ouviu o bastante.
baited-pedestal = Pedestal com Isca
treasure-on-a-string-three-goblins-hold-the-6e80 = Tesouro num barbante. Três goblins seguram a ponta.
a-gong-sounds-the-goblins-cannot-believe-it-57df = Soa um gongo. Os goblins nem acreditam que deu certo.
empty-pedestal = Pedestal Vazio
unwatched-pot = Panela sem Dono
help-yourself-two-cooks-are-hiding-in-the-067b = Sirva-se. Há dois cozinheiros escondidos no capim.
the-cooks-would-like-a-word = Os cozinheiros querem uma palavrinha.
put-something-in-one-pan-and-take-what-6a38 = Ponha algo num prato e leve o que está no outro.
trade-2-poultices = Trocar 2 emplastros
for-a-weapon = Por uma arma.
trade-1-ether = Trocar 1 éter
for-a-flask = Por um frasco.
trade-12-gold = Trocar 12 de ouro
for-2-poultices = Por 2 emplastros.
far-below-something-clears-its-throat = Lá no fundo, algo pigarreia.
throw-in-5-gold = Jogar 5 de ouro
one-chance-in-three-of-a-treasure = Uma chance em três de um tesouro.
throw-in-25-gold = Jogar 25 de ouro
a-treasure-for-certain = Um tesouro, garantido.
throw-in-8-gold = Jogar 8 de ouro
regain-6-health = Recupera 6 de vida.

## frozen/special_rooms.yaml

ice-cache = Tesouro no Gelo
left-where-nobody-could-walk-off-with-it = Deixado onde ninguém sai andando com ele.
icebound-coffer = Arca no Gelo
frozen-shut-a-flame-would-free-it = O gelo travou a tampa. Uma chama resolve.
it-is-frozen-shut-a-flame-would-free-8825 = O gelo travou a tampa. Uma chama resolveria.
demons-pact = Pacto do Demônio
walk-into-it-to-read-the-terms-do-3010 = Esbarre para ler os termos. Leia mesmo.
imps-scales = Balança Diabólica
one-trade-the-owner-is-out-being-wicked = Uma troca só. O dono saiu para fazer maldade.
warm-pedestal = Pedestal Morno
take-its-treasure-and-the-frozen-figures-thaw = Pegue o tesouro, e os vultos descongelam.
the-figures-drip-then-they-stretch = Os vultos pingam. Depois, se espreguiçam.
frozen-figure = Vulto Congelado
a-demon-in-ice-its-eyes-are-on-a824 = Um demônio no gelo, de olho no pedestal.
shadowed-cache = Tesouro Sombrio
it-casts-two-shadows-and-they-will-fight-2055 = Tem duas sombras, e elas vão brigar por ele.
the-shadows-get-up-off-the-floor = As sombras se levantam do chão.
all-terms-are-for-good-there-is-no-7bfa = Tudo vale para sempre. Não há letra miúda, o que preocupa.
sign-for-1-atk = Assinar por 1 ATQ
it-costs-5-maximum-health = Custa 5 de vida máxima.
sign-for-2-mag = Assinar por 2 MAG
it-costs-1-def = Custa 1 DEF.
sign-for-5-maximum-health = Assinar por 5 de vida máxima
it-costs-1-atk = Custa 1 ATQ.
the-pans-are-marked-yours-and-soon-mine = Nos pratos se lê "seu" e "quase meu".
trade-70-gold = Trocar 70 de ouro
trade-5-health = Trocar 5 de vida
for-2-fire-flasks = Por 2 frascos de fogo.
trade-3-ethers = Trocar 3 éteres

## special/bargain.rhai

nothing-happens-there-are-no-refunds = Nada acontece. Não há reembolso.

## special/pulled_in_order.rhai

the-levers-spring-back-something-hisses = As alavancas voltam. Algo chia.
the-lever-stays-down = A alavanca fica abaixada.
the-bars-rise = As grades sobem.

## special/riddle_tomb.rhai

the-right-tomb-its-owner-raises-no-objection = Tumba certa. O dono não faz objeção.
the-wrong-tomb-the-family-comes-to-complain = Tumba errada. A família vem reclamar.

## special/traits.yaml

an-ambush = Uma emboscada!
the-words-have-worn-away = O tempo apagou as palavras.
