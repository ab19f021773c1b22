### Brazilian Portuguese, translated by a model.

## story/factory.yaml

pim = Pim
the-factorys-last-elf-on-duty-bring-him-de73 = O último elfo de plantão. Traga presentes a ele.
twelve-twelve-presents-gone-the-star-in-bits-b171 = Doze! Doze presentes sumidos, a estrela em cacos, e o trenó chega à meia-noite! Já contei quatro vezes, e dá doze toda vez.
i-will-find-them = Eu vou achar.
somebody-has-mended-the-star-and-nobody-has-de34 = Consertaram a estrela, e ninguém me conta nada! Passei a noite aqui, contando doze vagas na estante. Você bem que podia ter dado um pulo.
i-have-been-busy = Foi uma correria.
you-will-i-saw-where-they-fell-and-729f = Vai? Eu vi onde eles caíram, e a minha lista está junto das missões. Traga todos. Se uma só meia ficar vazia, não é Natal, é só quinta-feira.
every-one = Todinhos.
is-your-pocket-growling-that-is-the-mutant-2254 = Seu bolso está rosnando? É a Caixa Mutante. Saiu torta da esteira. Fique com ela: abre para quem tem nível 6 ou mais. Aponte para longe do rosto.
keep-any-glass-that-you-find-it-is-a1b0 = Guarde todo caco que achar. É quase só luz de estrela, e com dois se faz uma Lente que garra nenhuma atravessa.
victor-he-taught-me-to-tie-a-bow-2450 = O Victor? Ele me ensinou a dar laço. Aposentou-se lá na montanha, e a gente sempre quis visitar. Ai, ai.
the-star-is-mended-but-no-sleigh-leaves-3b77 = A estrela está consertada, mas nenhum trenó parte com alguém no frio. A Tilda não voltou do Pinheiral!
is-that-ribbon-i-see-oh-do-say-4bdd = É uma fita que eu estou vendo? Ah, diga que é uma fita.
hand-over-the-presents = Entregar os presentes.
hardly-dented-that-makes-returned-of-12-here-391d = Quase sem amassados! Já são { $returned } de 12. Tome, fiz uma coisinha para a viagem.
twelve-i-have-counted-four-times-the-star-7f61 = Doze! Contei quatro vezes! A estrela está acesa, e já ouço guizos sobre o lago. Vamos?
send-off-the-sleigh = Despachar o trenó!
the-star-is-lit-and-the-sleigh-is-5ff3 = A estrela está acesa e o trenó chegou, mas ainda faltam presentes. Minha lista diz onde procurar. Posso puxar conversa com as renas o quanto você precisar.
end-the-night-without-them = Encerrar a noite sem eles.
i-will-keep-looking = Vou continuar procurando.

## story/intro.yaml

continue = Continuar
christmas-eve = Véspera de Natal
every-year-the-sleigh-finds-its-way-home-6f7b = Todo ano o trenó acha o caminho de Pinhaluz pela estrela de vidro no alto da fábrica. Esta noite você está na praça, de pantufas, para vê-la acender.
crack-the-star-flies-to-pieces-somebody-small-bdc6 = CRAC! A estrela voa em pedaços. Alguém baixinho e curvado foge com um saco grande demais, que o vento rasga. Os presentes rolam por cima das árvores. Uma caixa de surpresa cai no seu bolso, rosnando.
one-bright-shard-is-still-falling-straight-toward-a4ec = Um caco brilhante ainda cai, bem na direção dos seus pés. E lá longe, no escuro, alguém pede socorro. Pelo jeito, você vai precisar das botas.

## story/neighbours.yaml

mum = Mamãe
bakes-when-she-is-worried-the-kitchen-is-d194 = Cozinha quando se preocupa. A cozinha lotou.
dad = Papai
in-charge-of-the-cocoa = Responsável pelo chocolate quente.
nell = Nell
lives-next-door-six-and-three-quarters = A vizinha. Seis anos e três quartos.
old-barnaby = Seu Barnabé
grows-mushrooms-when-they-let-him = Cultiva cogumelos, quando eles deixam.
saving-christmas-not-on-an-empty-stomach-take-49dc = Salvar o Natal? De barriga vazia, não. Leve este, e venha buscar outro quando acabar.
thanks-mum = Valeu, mãe.
bruises-do-not-mend-by-walking-about-on-6874 = Machucado não sara de tanto andar. Sua cama está ali no canto, sempre que precisar.
osk-says-that-you-dug-through-half-a-b7f6 = O Osk disse que você cavou meia montanha. Mas limpar a calçada, que é bom, nada.
cocoa-it-puts-the-stars-back-in-you-4476 = Chocolate quente. Devolve as estrelas à gente. Sempre tem mais na panela.
thanks-dad = Valeu, pai.
there-is-no-shame-in-running-away-i-3a2b = Fugir não é vergonha. Eu já fugi de gansos. Mas, depois de três vezes seguidas, não sobra fôlego para a quarta.
a-present-came-down-our-chimney-early-it-f1db = Um presente desceu pela chaminé ADIANTADO. O nome não é o meu, mas eu estou tomando conta. Posso parar de tomar conta por um biscoito. A sua mãe faz.
give-her-a-gingerbread = Dar um biscoito a ela.
i-only-shook-it-a-bit-it-was-2dd4 = Eu só chacoalhei um pouquinho. Ele já fazia esse barulho.
a-parcel-came-through-my-roof-and-i-63ef = Um pacote furou meu telhado, e eu tapei o buraco com ele. Pode levar, mas antes eu queria algo quente na barriga. Seu pai faz um belo chocolate.
give-him-a-cocoa = Dar um chocolate a ele.
i-will-be-back = Eu já volto.
ah-there-are-my-toes-and-now-i-9d07 = Ah, achei meus dedos do pé. E agora vejo as estrelas da cama, coisa que nem o prefeito vê.
if-you-need-a-shovel-mine-is-in-d2a9 = Se precisar de pá, a minha ficou na horta, descendo a escada da Gruta Cintilante, depois do Pinheiral. Saí às pressas quando a colheita ficou de pé.
keep-the-shovel-till-spring-nobody-has-borrowed-8e90 = Fique com a pá até a primavera. Faz anos que ninguém me pede nada emprestado. A gente até se sente rico.

## story/obstacles.yaml

heap-of-ice = Monte de gelo
a-shovel-would-shift-it = Uma pá daria conta.
you-shovel-the-ice-aside = Você tira o gelo com a pá.
frozen-door = Porta congelada
you-chip-the-door-free-somebody-is-knocking-86b4 = Você solta a porta do gelo. Alguém bate lá dentro.
door-with-no-knob = Porta sem maçaneta
there-is-a-square-hole-where-the-knob-fd89 = Há um furo quadrado no lugar da maçaneta.
the-doorknob-fits-and-the-door-swings-open = A maçaneta encaixa, e a porta se abre.
chest = Baú
empty-chest = Baú vazio
you-kick-it-it-wins-this-is-a-9308 = Você chuta o gelo. O gelo ganha. É serviço para uma pá, e o Seu Barnabé, do casebre, tinha uma.
a-voice-says-hello-is-that-a-person-08db = Uma voz diz: Olá? É gente? A maçaneta caiu! Ouvi alguém guardá-la num baú, na outra ponta da casa.
under-some-mothballs-lies-a-brass-doorknob-neatly-cc12 = Sob a naftalina há uma maçaneta de latão, com uma etiqueta caprichada: MAÇANETA. Vale por uma chave.

## story/presents.rhai

found = Achado

## story/quests.yaml

a-cry-in-the-snow = Um Grito na Neve
somebody-outside-the-village-is-calling-for-help-217c = Alguém pede socorro fora da vila. O lago fica a oeste, e o pinheiral, a leste.
search-the-pond = Vasculhe o lago
search-the-firwood = Vá ao Pinheiral
follow-the-cries-south-east = Siga os gritos, a sudeste
breaking-the-ice = Quebrando o Gelo
the-path-up-ice-mountain-froze-behind-osk-bd86 = A trilha da Montanha de Gelo congelou atrás do Osk. Há uma pá no fundo da Gruta Cintilante, no Pinheiral.
fetch-the-shovel-from-the-cave = Pegue a pá na gruta
clear-the-mountains-ice = Tire o gelo da montanha
clear-the-abandoned-houses-door = Libere a porta da casa abandonada
the-little-room = O Quartinho
somebody-is-knocking-inside-the-abandoned-house-on-2886 = Alguém bate dentro da casa abandonada, no Passo Alto.
search-the-house-for-a-chest = Procure um baú na casa
use-the-doorknob-on-the-little-room = Use a maçaneta no quartinho
talk-to-osk = Fale com Osk
the-old-loner = O Velho Solitário
the-elf-on-the-summit-above-the-high-f7b8 = O elfo do Pico, acima do Passo Alto, quebrou a estrela. Leve a carta a ele.
defeat-elf-victor-in-his-hut = Vença Elf.Victor na cabana dele
midnight = Meia-Noite
the-star-is-mended-whatever-is-on-the-7e63 = A estrela está consertada. Só será entregue o que estiver no trenó.
tell-pim-to-send-off-the-sleigh = Peça ao Pim que despache o trenó
a-word-with-the-elf = Dois Dedos de Prosa
the-factory-is-the-long-red-building-north-9460 = A fábrica é o prédio vermelho e comprido, a noroeste da praça.
twelve-presents = Doze Presentes
christmas-is-saved-only-if-every-one-comes-400f = O Natal só se salva se todos voltarem.
ask-at-the-factory = Informe-se na fábrica
bring-presents-to-pim = Leve presentes ao Pim

## story/rescues.yaml

tilda = Tilda
holding-off-a-wolf-with-a-lantern-and-a546 = Contém um lobo com lanterna e palavrões.
safe-and-telling-everyone-about-the-wolf = A salvo, e contando do lobo a todos.
osk = Osk
the-postman-he-has-been-in-there-for-8619 = O carteiro. Está aí dentro faz tempo.
standing-well-clear-of-any-doors = Bem longe de qualquer porta.
oh-bless-you-i-thought-i-was-to-f8ab = Ah, que bênção! Achei que ia virar ceia de Natal. Saí atrás do meu irmão, o Osk. Ele subiu a Montanha de Gelo hoje cedo com uma carta, e a trilha congelou atrás dele.
i-will-bring-him-home = Vou trazê-lo de volta.
he-will-have-sheltered-in-the-abandoned-house-9b08 = Ele deve ter se abrigado na casa abandonada. Só se chega lá com uma pá, e o Barnabé largou a dele no fundo da Gruta Cintilante, logo ao norte daqui.
you-found-osk-first-up-a-mountain-i-ff8a = Você achou o Osk PRIMEIRO? No alto da montanha? Estou gritando desde o café da tarde! Bom. Obrigada por nós dois.
take-this-glass-i-was-going-to-throw-1729 = Leve estes cacos. Eu ia jogar no lobo. Vou esperar junto à árvore da praça.
mind-how-you-go = Vá com cuidado.
the-shovel-is-in-the-cave-and-the-ebcc = A pá está na gruta, e a montanha fica ao norte da praça. Ele nem levou cachecol.
that-is-the-shovel-now-north-up-the-7027 = É essa a pá! Agora suba a montanha, ao norte, e cave. A esta hora ele deve estar pedindo desculpas a um monte de neve.
i-have-hugged-him-and-i-have-shouted-8dce = Já abracei, já dei bronca, e agora vou abraçar de novo.
fresh-air-i-came-in-out-of-the-1488 = Ar puro! Entrei para fugir do vento, e a maçaneta caiu. Aí um elfo velho passou pisando duro, com um saco rasgado, guardou a maçaneta num baú e foi embora. Surdo como uma porta.
who-was-he = Quem era ele?
victor-he-made-the-star-sixty-years-ago-3e59 = O Victor. Ele fez a estrela, sessenta anos atrás, e vive sozinho no Pico desde que se aposentou. A carta é para ele. É a primeira que ele recebe.
you-take-it-i-have-had-enough-of-6d95 = Leve você. Para mim, chega de portas. Leve também estes cacos, e descanse antes. Ele é mais forte do que parece.
i-will-deliver-it = Eu entrego.
victors-hut-is-on-the-summit-above-the-de36 = A cabana do Victor fica no Pico, acima do Passo Alto. Ele está sempre dez níveis à frente de qualquer um. É um dom.
delivered-and-on-the-right-day-you-could-3817 = Entregue, e no dia certo! Você tem futuro nos correios.

## story/story.rhai

walk-onto-the-shard-to-pick-it-up-c507 = Pise no caco para pegá-lo. Ande até pessoas, placas e portas.
no-cries-here-they-come-from-the-east-b074 = Nenhum grito aqui: eles vêm do leste, do outro lado da vila.
the-cries-are-louder-here-and-something-is-92e0 = Aqui os gritos são mais altos, e alguma coisa rosna.

## story/victor.yaml

elf-victor = Elf.Victor
the-old-loner-always-ten-levels-above-you = O velho solitário. Sempre dez níveis acima.
looking-for-his-good-hat = Procurando o gorro de festa.
no-visitors-unless-you-are-the-post-and-5987 = Nada de visitas, a não ser o correio, e nunca é o correio. Se quer ser útil, vá ver o que tanto bate naquela casa abandonada. Minhas xícaras tremem.
a-letter-it-will-be-a-bill-sixty-e17a = Uma carta? Deve ser conta. Há sessenta anos a minha estrela guia aquele trenó, e ele parou aqui alguma vez? Pois eu a quebrei. Se eu não tenho Natal, ninguém tem.
just-read-it = Leia, por favor.
i-will-read-nothing-and-i-will-mend-2a16 = Não leio nada e não conserto nada, só se você me obrigar. E eu já derrubava renas antes de a sua avó nascer.
then-i-will-make-you = Então eu obrigo!
i-am-not-ready-yet = Ainda não.
you-wake-by-the-fire-outside-the-hut-bb97 = Você acorda junto à fogueira da cabana, sob um casaco bem velho. Lá se foram a carga e metade da barra de experiência. Da próxima vez, erga a Lente quando ele preparar o golpe, e espere a Caixa encher.
enough-enough-my-back-give-me-the-wretched-d62f = Chega! Chega. Minhas costas. Dê aqui a bendita carta, e ache os meus óculos. Estão na minha cabeça? Pois estão mesmo.
dear-victor-we-have-just-found-sixty-years-0bd1 = "Caro Victor, acabamos de achar sessenta anos de presentes seus atrás de uma estante. A etiqueta dizia Pico, e nós lemos Chico. Venha cear conosco. Assinado, todo mundo."
this-last-parcel-in-the-sack-has-my-d75e = Este último pacote do saco tem o meu nome. Eu nem olhei. Leve lá para baixo: quero que seja entregue direito. E há uma estrela reserva debaixo da cama. Claro que há. Sou um profissional.
merry-christmas-victor = Feliz Natal, Victor.
i-shall-see-to-the-star-you-take-401e = Eu cuido da estrela. Pegue o meu trenozinho, lá fora, e avise o jovem Pim. Conte os presentes antes de ir!
