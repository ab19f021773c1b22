### Brazilian Portuguese, translated by a model.

## omens/black_market.yaml

black-market = Contrabando
risk-1-foe-in-4-has-bought-a-1bdb =
    Risco: 1 inimigo em 4 comprou uma besta, com um virote de alcance 4.
    Prêmio: o fornecedor deles vende a você pela metade do preço.
shady-merchant = Mercador Escuso
sells-to-both-sides-walk-into-him = Vende aos dois lados. Esbarre nele.
crossbow = Besta
one-shot-range-4 = 1 tiro, alcance 4.

## omens/champion.yaml

champion = Campeão
risk-a-foe-with-double-health-and-2-90d7 =
    Risco: um inimigo com vida em dobro e +2 ATQ caça você após 4 abates.
    Prêmio: a morte dele enche sua vida e mana. Há um elixir no chão.
its-death-heals-you = Matá-lo cura você.

## omens/cold_snap.yaml

cold-snap = Onda de Frio
risk-ice-spreads-while-you-stand-on-it-0ce9 =
    Risco: o gelo se espalha. Sobre ele, o golpe de um inimigo gela você.
    Prêmio: o seu gela inimigos no gelo, e há 2 Lenhas no chão.

## omens/flint_hides.yaml

flint-hides = Couro de Pedra
risk-foes-take-a-third-less-from-weapons-eb43 =
    Risco: inimigos sofrem um terço a menos de armas, mas não de magias ou do terreno.
    Prêmio: a morte de cada um dá 1 de mana.
flinty = Pétreo

## omens/flooded.yaml

flooded = Enchente
risk-water-covers-much-of-the-floor-waders-7c28 =
    Risco: a água cobre boa parte do chão. Nela, você tem -1 DEF.
    Prêmio: os inimigos também, e há 3 Frascos de Raios no chão.
floodwater = Água da Cheia
waders-have-1-less-def-it-carries-lightning = Quem pisa tem -1 DEF. Conduz raios.
wading = Na Água
n1-less-def = 1 de DEF a menos.

## omens/haunting.yaml

haunting = Assombração
risk-crypt-wraiths-grow-common-they-fly-cast-9aca =
    Risco: Almas Penadas ficam comuns. Elas voam, lançam magia e drenam mana.
    Prêmio: mais solo sagrado contra elas, e 3 Éteres no chão.

## omens/hoard.yaml

hoard = Tesouro
risk-a-hoard-wakes-3-foes-when-taken-40f0 =
    Risco: pegar um tesouro acorda 3 inimigos, e todos somem com o último inimigo.
    Prêmio: 3 tesouros no mapa, cada um com 4 de ouro por andar.
walk-into-it-to-take-it-the-noise-f00e = Esbarre para pegar. O barulho acorda 3 inimigos.

## omens/lightless.yaml

lightless = Breu
risk-you-see-3-cells-and-unhurt-foes-95c7 =
    Risco: você vê 3 casas, e inimigos ilesos causam 1 a mais.
    Prêmio: o óleo não queima, e eles acordam desprevenidos por 5 turnos.

## omens/lost_souls.yaml

lost-souls = Almas Perdidas
risk-every-3rd-foe-slain-leaves-a-soul-e316 =
    Risco: cada 3º inimigo morto deixa uma alma, que ataca em 3 turnos.
    Prêmio: pise nela antes, e será sua aliada por 20 turnos.
stirring-soul = Alma Inquieta
step-on-it-or-it-rises-against-you = Pise nela, ou ela se ergue contra você.
lost-soul = Alma Perdida
easily-led = Vai com qualquer um.

## omens/omens.yaml

two-ways-open = Dois caminhos se abrem
choose-the-next-labyrinth-foes-excludes-bosses = Escolha o próximo labirinto. "Inimigos" exclui chefes.
toss-a-coin = Tirar cara ou coroa

## omens/overgrown.yaml

overgrown = Matagal
risk-tall-grass-blocks-the-view-foes-standing-b048 =
    Risco: o capim alto tapa a visão. Inimigos no capim causam 1 a mais.
    Prêmio: ele queima sob eles, e há 2 Emplastros no chão.

## omens/pitfalls.yaml

pitfalls = Fossos
risk-a-foes-blow-topples-you-into-a-0b9d =
    Risco: o golpe inimigo joga você num fosso às suas costas: 2 de dano.
    Prêmio: eles também caem. Há uma Varinha de Vento e um Emplastro.
pitfall = Fosso
a-blow-topples-anyone-in-for-2-damage = Um golpe joga qualquer um nele: 2 de dano.

## omens/red_moon.yaml

red-moon = Lua Vermelha
risk-foes-rage-at-half-health-or-less-f1b4 =
    Risco: com metade da vida ou menos, inimigos se enfurecem: +2 ATQ e MAG.
    Prêmio: cada um que morre em fúria cura 1 da sua vida.
raging = Em Fúria

## omens/scripts/champion.rhai

the-champion-has-heard-it-is-coming = O campeão ouviu. Ele vem aí.

## omens/scripts/hoard.rhai

what-gold-is-left-sinks-into-the-floor = O ouro que restou afunda no chão.

## omens/scripts/hoard_heap.rhai

coins-clatter-something-has-heard = Moedas tilintam. Algo ouviu.

## omens/scripts/soul.rhai

the-soul-takes-your-side = A alma fica do seu lado.
a-soul-rises-against-you = Uma alma se ergue contra você!

## omens/short_fuses.yaml

short-fuses = Pavios Curtos
risk-a-turn-after-a-foe-dies-it-7313 =
    Risco: um turno após morrer, o inimigo explode em 3 por 3 casas, com 3 de dano.
    Prêmio: inimigos na explosão sofrem o dobro.
short-fuse = Pavio Curto
n3-damage-or-6-to-foes-step-off = 3 de dano, ou 6 em inimigos. Saia daí.

## omens/stampede.yaml

stampede = Debandada
risk-tuskers-replace-some-foes-they-charge-and-b443 =
    Risco: Queixadas substituem alguns inimigos. Investem, e não têm ouro nem equipamento.
    Prêmio: há 2 Rações no chão, e Queixadas podem deixar mais.
tusker = Queixada
dinner-if-it-misses = Se errar, vira jantar.
