### Brazilian Portuguese, translated by a model.

## camp/clutter.yaml

guild-tent = Tenda da Guilda
where-you-signed-without-reading = Onde você assinou sem ler.
washing = Varal
no-two-socks-have-come-back-together = Nenhum par de meias voltou junto.
supply-cart = Carroça de Carga
it-brings-ten-delvers-and-takes-back-boots = Traz dez aventureiros e leva botas de volta.
crates = Caixotes
marked-this-way-down = Está escrito: ESTE LADO PARA BAIXO.
sleeping-dog = Cão Dormindo
has-been-told-about-the-end-of-the-5c24 = Já foi avisado do fim do mundo.
older-than-the-camp-it-gets-topped-up = Mais velho que o acampamento. É só pôr mais água.
straw-target = Alvo de Palha
it-has-never-once-hit-back = Nunca revidou.
woodpile = Pilha de Lenha
the-smith-has-counted-every-log = O ferreiro contou tora por tora.
log-seat = Banco de Tronco
always-free-while-the-bard-is-singing = Sempre vago quando o bardo canta.
spare-headstones = Lápides Extras
blank-the-guild-buys-in-bulk = Em branco. A Guilda compra no atacado.
signpost = Placa
home-40-leagues-doom-13-paces = Casa, 40 léguas. Perdição, 13 passos.
lamp-post = Lampião
left-lit-in-case-anyone-is-late = Fica aceso, caso alguém se atrase.
duck = Pato
the-only-one-here-who-dives-and-comes-64b1 = O único aqui que vai fundo e volta.
reeds = Juncos
something-in-there-says-ribbit = Algo ali dentro faz "croac".
bedroll = Saco de Dormir
still-warm-the-rent-is-by-the-hour = Ainda morno. O aluguel é por hora.
camp-gate = Porteira
barred-to-save-you-from-second-thoughts = Trancada, para poupar você de mudar de ideia.

## camp/ground.yaml

grass = Grama
it-does-well-where-nobody-walks = Vai bem onde ninguém pisa.
clover = Trevo
picked-clean-of-the-four-leaved-sort = Os de quatro folhas já levaram.
worn-patch = Chão Batido
this-is-where-the-queue-for-stew-starts = Aqui começa a fila do ensopado.
long-grass = Grama Alta
mowing-it-is-next-weeks-job = Cortar fica para a semana que vem.
daisies = Margaridas
nobody-is-pushing-them-up-yet = Ninguém as come pela raiz. Ainda.
bluebells = Campainhas
they-toll-for-nobody-in-particular = Não dobram por ninguém em especial.
brook = Riacho
drink-upstream-of-the-washing = Beba acima de onde lavam a roupa.
stepping-stones = Pedras do Vau
the-middle-one-wobbles = A do meio balança.
warm-ashes = Cinzas Mornas

## camp/guide.yaml

any-tricks-of-the-trade = Algum truque do ofício?
look-before-you-swing-each-of-them-has-f9ba = Olhe antes de bater: cada um deles tem um truque, e o chão tem vários. Uma porta segura um bando, até alguém atirar alguma coisa. Se o chão ficar vermelho, saia de cima. E poupe os emplastros, porque descansar não cura nada.
what-you-wear-is-what-you-can-do-29fc = O que você usa decide o que você faz, então leia cada achado. Bombas, elixires e magia só funcionam nos atalhos. Guarde o ouro para bigornas, altares e o mercador, que aparece onde mercador nenhum deveria.
a-few-each-cost-somebody-dearly = Alguns. Cada um custou caro a alguém.
how-do-i-use-the-ground = Como uso o terreno?
why-do-some-of-them-glow = Por que alguns deles brilham?
what-is-behind-the-sealed-gates = O que há atrás dos portões selados?
what-are-runes = O que são runas?
what-is-gold-good-for = Para que serve o ouro?
it-takes-no-sides-grass-and-oil-burn-14cd = Ele não toma partido. Capim e óleo queimam, e barris fazem pior. A água apaga o fogo e conduz raios. A friagem faz dela uma ponte. E o que é empurrado no abismo dispensa o segundo golpe. Fique onde eles tenham de cruzar o pior trecho.
elites-tougher-than-their-kin-and-each-with-84f4 = São elites. Mais duros que os parentes, e cada um com um truque a mais, que a cor entrega. Examine antes de chegar perto, porque a resposta de sempre pode ser a errada. Sempre levam ouro, e algo melhor.
the-masters-a-lair-opens-when-all-else-2b4b = Os chefes. Um covil se abre quando todo o resto do labirinto morre, e o portão cai atrás de você. Então saqueie, coma e gaste antes. Mate o chefe, e todas as suas forças voltam.
each-portal-offers-three-and-you-take-one-18f8 = Cada portal oferece três, e você leva uma. Ela fica na arma, na armadura ou no amuleto, e dobra uma regra enquanto você usa a peça. Runas do mesmo tipo se reforçam. Troque de equipamento, e elas vão junto no próximo portal.
an-anvil-betters-a-weapon-or-armour-or-78cb = A bigorna melhora arma ou armadura, ou reforja seu dom, e racha no segundo serviço. O altar benze uma peça comum, recarrega varinhas ou cura, uma vez só. O estoque do mercador muda. Não vai dar para pagar tudo.
