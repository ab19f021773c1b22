### Brazilian Portuguese, translated by a model.

## monsters/area.rhai

monsters-lv-level = Monstros: Nv { $level }+

## monsters/monsters.yaml

snowling = Nevisco
name-the-snowling = { $name }, o Nevisco
a-snowball-that-was-thrown-once-too-often = Uma bola de neve que foi jogada vezes demais.
frost-hare = Lebre da Geada
name-the-hare = { $name }, a Lebre
hard-to-hit-and-proud-of-it = Difícil de acertar, e se orgulha disso.
icicle-bat = Morcego de Gelo
name-the-bat = { $name }, o Morcego
sips-the-warmth-out-of-whatever-it-nips = Suga o calor de tudo o que mordisca.
wolf = Lobo
name-the-wolf = { $name }, o Lobo
every-third-bite-comes-in-pairs = A terceira mordida vem sempre em dobro.
cave-mite = Ácaro da Gruta
name-the-mite = { $name }, o Ácaro
mostly-shell-the-rest-is-bad-temper = Quase só casca. O resto é mau humor.
shroomkin = Fungoso
name-the-shroomkin = { $name }, o Fungoso
grows-back-if-you-dawdle = Se você enrolar, ele brota de novo.
coal-golem = Golem de Carvão
name-the-golem = { $name }, o Golem
all-the-coal-that-naughty-children-sent-back = Todo o carvão que as crianças devolveram.
yeti = Iéti
name-the-yeti = { $name }, o Iéti
when-it-draws-back-its-arm-reach-for-7dc1 = Quando ele erguer o braço, use a Lente.
it-has-cornered-somebody-and-is-in-no-f96f = Encurralou alguém, e não tem pressa.
burrow = Toca
something-is-always-at-home-good-for-practice = Sempre tem alguém em casa. Boa para treinar.
something-is-snoring-down-there-it-sounds-about-202e = Algo ronca lá embaixo. Pelo som, é do seu tamanho.
wake-it-for-a-battle = Acordar para uma batalha.
let-it-sleep = Deixar dormir.
