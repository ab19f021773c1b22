### Brazilian Portuguese, translated by a model.

## campaign/commendations.yaml

wet-feet = Batismo de campo
complete-a-mission = Conclua uma missão.
by-the-book = Como manda o manual
earn-an-s = Tire um S.
lullaby = Canção de ninar
complete-a-mission-with-5-knockouts-and-no-80c3 = Conclua uma missão com 5 nocautes e nenhuma morte.
plan-b = Plano B
complete-a-mission-in-spite-of-2-alerts = Conclua uma missão apesar de 2 alertas.
day-in-court = Banco dos réus
take-shrike-alive = Capture Picanço vivo.
nothing-but-quiet = Só o silêncio
earn-an-s-in-6-different-missions = Tire S em 6 missões diferentes.

## hideout/heron.yaml

who-was-the-last-to-get-an-s = Quem tirou o último S?
i-was-eleven-days-in-a-lighthouse-and-19e3 = Eu. Onze dias num farol, e o faroleiro nunca soube que tinha inquilina. Eu fazia as palavras cruzadas dele. Picanço tirou A no mesmo serviço e só voltou a falar comigo na primavera.

## mod.yaml

commendation-deed = Condecoração: { $deed }.
awarded = Concedida
classified = Confidencial.
earned-of-all-awarded = Concedidas: { $earned } de { $all }
awarded-deeds = Concedidas: { $deeds }.

## screens/campaign.yaml

commendations = Condecorações
