## Goals and points

goals-title = **Metas de hoje**, valendo { $points } pontos cada:
goal-run = Acerte { $count } jogadas seguidas na mesa. Com dica não conta
goal-best-plays = Acerte { $count } jogadas na mesa, sem dica
goal-company = Termine o `/desafio` ou jogue { $count } rodadas com mais alguém na mesa
goal-other-rules = Termine o `/desafio` ou jogue { $count } rodadas com regras diferentes das do canal, escolhidas em `/blackjack`
button-points-board = Ranking de pontos
goal-finished =
    { $count ->
        [one] 🎯 Meta diária cumprida: +{ $points } pontos
       *[other] 🎯 { $count } metas diárias cumpridas: +{ $points } pontos
    }
goals-challenge = 🧩 Cada acerto no `/desafio` também vale um ponto.
goals-not-tournaments = Mãos de torneios e duelos não contam para as metas.
board-points = Mais pontos
    .about = Os pontos vêm das metas do /diário, do /desafio e dos torneios. Na semana, contam seus cinco melhores dias
    .empty = Ninguém tem pontos neste período. Veja as metas de hoje no `/diário` e jogue com `/blackjack`.
board-min-rounds = Rodadas que um membro precisa jogar para aparecer aqui: { $count }.

## Badges

badges-title = Insígnias: { $count } de { $of }
badges-earned = Conquistadas
badges-ahead = A conquistar
seat-badge = Nova insígnia: **{ $badge }** ({ $about })
seat-badge-brief = nova insígnia, { $badge }
badge-first-win = 🌱 Primeira Vitória
    .about = ganhar uma rodada
badge-rounds-100 = 🪑 Já É de Casa
    .about = jogar 100 rodadas
badge-rounds-1000 = 🏠 Cadeira Cativa
    .about = jogar 1.000 rodadas
badge-rounds-10000 = 🏛️ Patrimônio
    .about = jogar 10.000 rodadas
badge-blackjacks-1 = 🃏 Natural
    .about = tirar um blackjack
badge-blackjacks-25 = ✨ Pé-Quente
    .about = tirar 25 blackjacks
badge-blackjacks-250 = 🌟 Ímã de Ases
    .about = tirar 250 blackjacks
badge-streak-5 = 🔥 No Embalo
    .about = ganhar 5 rodadas seguidas
badge-streak-10 = ☄️ Imparável
    .about = ganhar 10 rodadas seguidas
badge-best-plays-50 = 📗 Estudante
    .about = acertar a melhor jogada 50 vezes sem dica
badge-best-plays-500 = 🎓 Diploma na Mão
    .about = acertar a melhor jogada 500 vezes sem dica
badge-best-plays-5000 = 🧠 Crânio
    .about = acertar a melhor jogada 5.000 vezes sem dica
badge-challenges-7 = 🧩 Quebra-Cabeça
    .about = terminar 7 desafios diários
badge-challenges-30 = 🗝️ Mata-Charada
    .about = terminar 30 desafios diários
badge-challenges-100 = 🦉 Velha Guarda
    .about = terminar 100 desafios diários
badge-chart-half = 🧭 Navegante
    .about = dominar metade da tabela de estratégia
badge-chart-whole = 🗺️ Mestre da Tabela
    .about = dominar toda a tabela de estratégia
badge-suited-blackjack = 👔 Que Naipe
    .about = tirar um blackjack do mesmo naipe
badge-five-cards = 🖐️ Mão Cheia
    .about = juntar cinco cartas sem estourar
badge-three-sevens = 🎰 Trinca de Setes
    .about = fazer 21 com três setes
badge-six-seven-eight = 🪜 Escadinha
    .about = fazer 21 com um 6, um 7 e um 8
badge-four-hands = 🐙 Polvo
    .about = dividir em quatro mãos
badge-tournament-podium = 🎖️ No Páreo
    .about = ficar no top 3 de um torneio, à frente de alguém que jogou
badge-tournament-win = 🏆 Taça na Mão
    .about = vencer um torneio
badge-season-podium = 🏅 Pódio da Temporada
    .about = fechar uma temporada no top 3 em pontos
badge-season-win = 👑 Coroa da Temporada
    .about = fechar uma temporada com o título
