### Brazilian Portuguese, translated by a model.

## missions/1_green_static.yaml

green-static = Estática Verde
tap-the-relay = Grampear a antena
crack-the-safe = Arrombar o cofre
the-calls-to-the-dams-come-through-a-3d05 = As ligações para as barragens passam por uma antena na floresta de Ambara. Invada o terminal e descubra quem está do outro lado. Os guardas são peões longe de casa; ninguém precisa morrer por isso.
the-relay-carries-one-word-over-and-over-54f4 = A antena repete uma só palavra: REMANSO. Transmite também um pedido de ração para uma prisioneira, rio acima, que não para de pedir um ferro de solda.
the-landing = O desembarque
heron-orange-ground-is-watched-that-sentry-has-2519 = Garça: O chão laranja é vigiado. Aquele vigia está de costas: ande contra ele, e ele dorme.
fern-hollow = A grota
heron-wear-leaf-pattern-in-the-plants-and-ba95 = Garça: Nas plantas, com a farda de selva, só vê você quem está ao lado. Espere ali até passarem.
the-trail = A trilha
heron-if-one-notices-you-you-have-one-9e66 = Garça: Se notarem você, resta uma jogada. Abra Combate para escapulir ou atirar.
reed-beds = O juncal
the-clearing = A clareira
relay-camp = Posto da antena
heron-three-guards-in-the-camp-so-watch-cbfa = Garça: São três guardas no posto; observe antes. Ande contra o terminal três vezes.
heron-i-have-the-line-pickup-is-in-bfbb = Garça: Peguei a linha. O resgate é na clareira a sudeste.
heron-pay-books-somebody-very-rich-is-very-0644 = Garça: Folhas de pagamento. Alguém muito rico tem muita paciência.

## missions/2_the_guest.yaml

the-guest = A Hóspede
free-dr-teixeira = Soltar a doutora
kill-nobody = Não matar ninguém
the-prisoner-is-dr-amara-teixeira-who-designed-10f8 = A prisioneira é a Dra. Amara Teixeira, que projetou as comportas de metade do continente e, depois, o seu braço. Está num cercado no rio Ambara. O oficial tem um cartão, e as trancas dependem de um gerador. Cuidado com o cão.
teixeira-talks-all-the-way-downriver-stillwater-is-1240 = Teixeira desce o rio sem parar de falar. Remanso é o plano de cheias dela virado do avesso: um sinal que abre todas as comportas de uma vez. Exige um transmissor enorme, que bebe diesel do deserto de Harrat.
ridge-path = Trilha da serra
heron-a-guard-who-finds-a-sleeper-wakes-d161 = Garça: Quem acha um colega dormindo o acorda. Derrube-os nas plantas ou pise neles para escondê-los.
river-bank = Beira do rio
the-stockade = O cercado
heron-she-is-in-the-hut-north-east-2801 = Garça: Ela está na cabana, no canto nordeste.
generator-yard = Pátio do gerador
north-track = Picada norte
west-gate = Portão oeste
heron-the-officer-walks-the-fence-and-a-8746 = Garça: O oficial ronda a cerca. E cão não precisa de olhos, então fique longe.
back-thicket = Mata dos fundos
teixeira-you-have-not-been-oiling-that-elbow-63be = Teixeira: Você não anda lubrificando esse cotovelo. Vá, eu acho o barco. Sudoeste, não é?
heron-that-opened-both-gates-tidy = Garça: Isso abriu os dois portões. Caprichado.

## missions/3_dry_well.yaml

dry-well = Poço Seco
burn-the-tanks = Queimar os tanques
reach-the-pickup = Chegar ao resgate
steal-the-ledger = Roubar os registros
raise-no-alarm = Não causar alarme
the-concession-stores-its-diesel-at-a-dead-c105 = A Concessão guarda seu diesel num oásis morto do Harrat. Queime os três tanques e o transmissor passa fome. Lá há pouco onde se esconder, e os guardas ganham melhor. Os pavios são por nossa conta.
the-smoke-is-seen-from-two-countries-it-473c = A fumaça é vista de dois países. Rende uma semana, não mais: o último comboio saiu na véspera. As ordens vinham assinadas com o desenho de um passarinho, e Garça ficou muito calada.
the-wadi = O leito seco
heron-a-blast-draws-everyone-near-it-be-1743 = Garça: Uma explosão atrai todos por perto. Esteja longe e aproveite a brecha.
north-tank = Tanque norte
heron-that-is-a-heavy-no-chokeholds-no-6251 = Garça: Aquele é um blindado. Nada de gravata nem dardo. Contorne ou use a mão-choque.
pay-office = Tesouraria
pump-yard = Pátio das bombas
south-tank = Tanque sul
truck-road = Estrada de carga
heron-sniper-on-the-road-he-sees-a-4765 = Garça: Atirador na estrada. Ele vê longe, mas só para a frente.
salt-flat = A salina
heron-that-is-all-three-pickup-is-on-a508 = Garça: Foram os três. O resgate é na estrada de carga, a sudeste.
heron-deliveries-to-the-far-north-weekly = Garça: Entregas no extremo norte. Toda semana.

## missions/4_glass_noon.yaml

glass-noon = Sol de Vidro
break-the-terminals = Invadir terminais
open-the-safe-anyway = Abrir o cofre mesmo assim
cut-the-generator = Desligar o gerador
a-listening-station-on-the-harrat-salt-pan-32c5 = Uma estação de escuta na salina de Harrat orienta os testes do Remanso. Cada um dos dois terminais guarda metade da posição do transmissor. Há câmeras em ambos, e elas ignoram fardas. Garça pede que você não abra o cofre.
the-halves-make-a-place-cape-vardo-on-eeb7 = As metades formam um lugar: Cabo Vardo, no gelo. Formam também uma voz, dando a ordem que afogou Orsa, e você a conhece. Picanço não morreu naquela noite. Foi a primeira venda dele. Garça voa para o norte na frente e para de responder.
signals-hut = Cabana de rádio
plotting-room = Sala de mapas
strongroom = Caixa-forte
station-yard = Pátio da estação
heron-cameras-swing-every-five-turns-count = Garça: As câmeras viram a cada cinco turnos. Conte.
west-dunes = Dunas do oeste
heron-gaps-in-the-fence-west-south-and-b9f7 = Garça: Há brechas na cerca a oeste, ao sul e a nordeste. O gerador fica longe, a sudeste.
south-road = Estrada sul
east-dunes = Dunas do leste
heron-both-halves-come-out-by-the-north-2bc8 = Garça: As duas metades. Saia pelo nordeste e... não ouça o áudio ainda.
a-photograph-heron-and-shrike-on-a-dam-e866 = Uma foto: Garça e Picanço numa barragem. A data é de um ano depois do enterro dele.
heron-the-cameras-are-blind = Garça: As câmeras estão cegas.

## missions/5_white_noise.yaml

white-noise = Ruído Branco
fell-the-masts = Derrubar as torres
free-heron = Soltar Garça
find-the-door-codes = Achar as senhas
no-briefing-came-so-you-write-your-own-5047 = As ordens não vieram, então você escreve as suas. Duas torres no acesso a Vardo veriam qualquer barco ou avião: derrube-as. O sinal de Garça ainda pulsa, no curral entre elas. Ela tem muito a explicar, e precisa estar viva para isso.
heron-knew-he-was-alive-she-met-him-eb16 = Garça sabia que ele vivia. Encontrou-o uma vez, para trazê-lo de volta, e teve vergonha de relatar o fracasso. Veio ao norte tentar de novo. Ele só lhe disse a hora: o Remanso sai ao amanhecer, para onze barragens que não pagaram.
the-shore = A praia
teixeira-it-is-me-on-the-radio-i-1c44 = Teixeira: Sinto muito, sou eu no rádio. Vista branco e evite os cães. É assim que se faz?
west-mast = Torre oeste
the-pen = O curral
teixeira-her-beacon-is-in-that-hut-it-ed8e = Teixeira: O sinal dela vem daquela cabana. Mexe um pouco. Isso é bom, não é?
east-mast = Torre leste
teixeira-there-is-a-man-standing-right-under-4109 = Teixeira: Há um homem bem debaixo dessa torre. Você vai tirá-lo de lá antes, espero?
kennels = O canil
pine-wood = O pinhal
teixeira-both-masts-the-sledge-can-meet-you-4ec8 = Teixeira: As duas torres! O trenó espera você ao norte da torre leste.
heron-i-know-shout-at-me-later-finish-90c3 = Garça: Eu sei. Grite comigo depois. Termine aqui primeiro.
teixeira-he-uses-my-birthday-the-nerve = Teixeira: Ele usa o meu aniversário. Que descaramento.

## missions/6_stillwater.yaml

stillwater = Remanso
disarm-stillwater = Desarmar o Remanso
stop-shrike = Deter Picanço
take-the-buyers-list = Pegar a lista
the-transmitter-is-in-a-roofless-whaling-station-b6c3 = O transmissor fica numa estação baleeira sem teto, na ponta do Cabo Vardo. Três terminais o mantêm armado: oeste, leste e um ao lado de Picanço. Desligue todos e detenha-o. Garça o prefere vivo. Ele pressente uma gravata, mas nunca viu uma mão-choque.
the-signal-never-leaves-the-ice-at-dawn-df31 = O sinal nunca sai do gelo. Ao amanhecer, em onze vales, as pessoas acordam e reclamam do tempo.
the-slipway = A rampa
heron-side-doors-west-and-east-snow-has-e668 = Garça: Portas laterais a oeste e a leste. Entrou neve por toda parte, então haverá cobertura.
boiler-house = As caldeiras
shrike-on-the-speakers-that-is-my-walk-234e = Picanço, no alto-falante: Esse andar é meu, sabia? Fui eu que ensinei.
bone-store = Depósito de ossos
shrike-on-the-speakers-somebody-will-own-the-6ffc = Picanço, no alto-falante: Alguém vai ser dono da água. Eu só cheguei primeiro.
flensing-hall = Galpão de corte
engine-room = Casa de máquinas
counting-room = Contabilidade
control-room = Sala de controle
shrike-i-did-look-for-you-at-orsa-cd12 = Picanço: Eu procurei você em Orsa. Achei o braço.
teixeira-the-carrier-wave-is-gone-it-is-560a = Teixeira: O sinal sumiu. Sumiu! Ai, preciso me sentar.
heron-so-that-is-that-when-you-are-d134 = Garça: Então acabou. Quando terminar, o barco está na ponta leste da rampa.
heron-four-ministers-and-a-bank-bring-it-ea78 = Garça: Quatro ministros e um banco. Traga para casa.
