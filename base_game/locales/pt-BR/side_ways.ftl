### Brazilian Portuguese, translated by a model.

this-key-opens-a-side-labyrinth-somewhere-ahead = Esta chave abre um labirinto lateral, mais adiante.
your-key-grows-warm-a-side-way-opens = Sua chave esquenta. Um desvio se abre.
its-key-works-once-the-portal-is-open = A chave só gira com o portal aberto.
a-detour-instead-of-the-portal = Um desvio, em vez do portal.
a-side-way = Um desvio
its-champion-guards-a-prize = Um campeão guarda um prêmio.
go-this-way = Seguir por aqui
it-comes-out-in-the-next-labyrinth = A saída dá no próximo labirinto.
not-yet = Ainda não
it-is-locked = Está trancado.
