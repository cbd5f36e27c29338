## Leaderboards

board-title = { $by } · { $period }
board-footer = { $about } · Página { $page }
board-chips = Mais fichas
    .about = Suba ganhando rodadas e pegando o /diário. Este ranking mostra saldos, então o período não faz diferença
    .empty = Ninguém tem fichas aqui ainda. Jogue uma mão com `/blackjack` para entrar no ranking.
board-profit = Maior lucro
    .about = Suba ganhando mais do que perde nas mesas. Doações e fichas grátis não contam
    .empty = Ninguém terminou uma rodada neste período. Jogue uma com `/blackjack` para entrar no ranking.
board-win = Maior ganho
    .about = Suba ganhando mais em uma só rodada, com uma aposta maior, dobrando ou dividindo
    .empty = Ninguém ganhou uma rodada neste período. Ganhe uma com `/blackjack` para entrar no ranking.
board-streak = Maior sequência de vitórias
    .about = Suba ganhando rodadas seguidas. Um empate não quebra a sequência
    .empty = Ninguém ganhou uma rodada neste período. Ganhe uma com `/blackjack` para entrar no ranking.
board-skill = Melhor habilidade
    .about = Suba fazendo a melhor jogada, sem dica, em { $count } decisões ou mais. Menos é melhor: é a parte da aposta que seus erros custam por decisão
    .empty = Tome { $count } decisões no `/blackjack` sem dica para entrar no ranking.
board-past-empty = Ninguém entrou neste ranking nessa temporada.
board-period-now = agora
board-period-all = desde sempre
board-period-day = hoje
board-period-week = esta semana
board-period-month = este mês
board-period-season = temporada { $season }
rank-below = fora do top { $count }
board-own = Posição **{ $rank }** · { $value }
board-unranked = Ainda fora deste ranking
board-menu = Escolha um ranking
board-period-menu = Escolha um período
board-past-season = Temporada { $season }
board-gap-chips = { $name } está { chips } à frente.
board-gap-points =
    { $count ->
        [1] { $name } está { $count } ponto à frente.
       *[other] { $name } está { $count } pontos à frente.
    }
board-gap-streak =
    { $count ->
        [1] { $name } está { $count } vitória à frente.
       *[other] { $name } está { $count } vitórias à frente.
    }
board-gap-skill = { $name } está { $share } à frente.
board-wins =
    { $count ->
        [1] { $count } vitória
       *[other] { $count } vitórias
    }

## /stats

stats-none = **{ $name }** ainda não terminou nenhuma rodada neste servidor. `/blackjack` começa uma.
stats-title = Estatísticas de { $name }
stats-ranked = **{ chips }** · posição **{ $rank }**
stats-unranked = **{ chips }**
stats-picture = Lucro em fichas, rodada a rodada
curve-alt = { $title }. A linha vai de { $start } em { $first } a { $end } em { $last }. O ponto mais baixo é { $low }, e o mais alto, { $high }.
coach-chart = Tabela de estratégia · { $rules }
    .count =
        {""}**{ $count }** das { $of } situações { $count ->
            [1] foi dominada
           *[other] foram dominadas
        }, na mesa ou no treino.
coach-all-time = Desde sempre
coach-no-recent = Ainda não há decisões recentes para comparar. As tomadas na mesa, sem dica, vão aparecer aqui.
coach-earlier =
    { $count ->
        [1] Na anterior: **{ $share }**
       *[other] Nas { $count } anteriores: **{ $share }**
    }
coach-latest =
    { $count ->
        [1] ### Última decisão: { $share } de acerto
       *[other] ### Últimas { $count } decisões: { $share } de acerto
    }
coach-title = Treinador · { $name }
button-drill-misses = Treinar meus erros
button-history = Histórico
button-stats-badges = Insígnias
button-stats-coach = Treinador
button-stats-overview = Resumo
stats-shared-lately = Você compartilhou suas estatísticas aqui há menos de dez minutos.
stats-no-ordinary-round = Os resultados e o gráfico de lucro aparecem após a primeira rodada fora de um torneio.
stats-points = Pontos: **{ $week }** nesta semana, **{ $points }** no total
stats-results =
    Lucro de **{ $profit }** sobre { $staked } em apostas
    Rodadas **{ $rounds }**: ganhou { $wins }, perdeu { $losses }, empatou { $pushes }
    Maior ganho **{ $best }** · blackjacks **{ $blackjacks }**
    Sequência: agora **{ $now }**, melhor { $run }, pior { $worst }
stats-losing =
    { $count ->
        [1] { $count } derrota
       *[other] { $count } derrotas
    }
stats-accuracy =
    Acerto de **{ $share }** em { $count ->
        [1] { $count } decisão
       *[other] { $count } decisões
    }
stats-skill = Habilidade: os erros custam **{ $share }** da aposta por decisão. Menos é melhor, e 0% é perfeito
stats-skill-rank = Posição **{ $rank }** no ranking de habilidade
stats-skill-progress = **{ $count }** das { $needed } decisões exigidas para o ranking de habilidade
stats-habit =
    Hábito mais caro{ $under }: **{ $move }** { $situation }, quando o melhor é **{ $best }** ({ $count ->
        [1] uma vez
       *[other] { $count } vezes
    }, custando { chips })
stats-habit-under = , em { $rules }
stats-luck = Sorte **{ $luck }**: lucro de { $actual }, quando as mesmas jogadas dão em média { $expected }
situation-hard = com { $points } hard contra { $up }
situation-soft = com { $points } soft contra { $up }
situation-pair = com par de { $points } contra { $up }
situation-insurance = contra um ás

## /history

history-title = Suas últimas rodadas
history-empty = Você ainda não terminou nenhuma rodada neste servidor. `/blackjack` começa uma.
history-no-round = Este servidor não tem uma rodada { $number } terminada. O número fica no topo da mesa.
history-dropped = As cartas da rodada { $number } não estão mais guardadas. O resultado continua valendo.
history-not-kept =
    Não há cartas para mostrar da rodada { $number }. Ela não terminou ou tem mais de { $days ->
        [1] um dia
       *[other] { $days } dias
    }, que é o tempo que este bot as guarda.
history-line = #{ $number } · apostou { $chips } · **{ $net }** · { $when }
history-round = Rodada { $number }
history-open = Ver uma rodada carta a carta
history-footer = Registrada como foi jogada
history-deal = A distribuição
history-play = As jogadas
history-payments = Pagamentos
history-rules = As regras
history-dealer = Dealer
history-dealer-turns = **Dealer** vira { $hole }: **{ $total }**
history-dealer-draws = **Dealer** vira { $hole } e tira { $drawn }: **{ $total }**
history-paid = Apostou { $staked }, recebeu { $paid }
verdict-best = ✓ Melhor jogada
verdict-tip = ✓ Como diz a tabela. Dica: estas cartas rendem mais com { $best }
verdict-mistake = ✗ Erro: { $best } rendia { chips } a mais, em média
verdict-full-double = Dobrar o valor todo
verdict-pending = Ainda sem avaliação
manner-hinted = após uma dica
manner-forced = O bot fez esta jogada, então ela não é avaliada
manner-timed-out = O tempo acabou. O ranking de habilidade conta esta jogada como sendo da pessoa
manner-left = O bot fez esta jogada depois que a pessoa saiu. O ranking de habilidade a conta como sendo dela

## A step of a round

step-hit = pede com { $total }
step-stand = para com { $total }
step-double = dobra com { $total } por { $chips }
step-split = divide por { $chips }
step-surrender = desiste com { $total }
step-insure = faz seguro por { $chips }
step-decline = recusa o seguro
step-card = recebe carta na mão { $hand }
