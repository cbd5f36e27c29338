## /help

help-title = Blackjack com o Upcard
help-play = ### Jogue
help-start = { $blackjack } põe você no jogo. Chegue mais perto de 21 que o dealer, sem passar: **Pedir** dá mais uma carta, e **Parar** encerra sua mão.
help-hint = Na dúvida, aperte **Dica**.
help-newcomer = Você começa com { chips }.
help-balance = Você tem { chips }.
help-daily = { $daily } dá fichas grátis.
help-on-break = Você está em pausa nas apostas até { $date }.
help-banned = Você levou ban e não pode apostar neste servidor.
help-compete =
    ### Dispute
    { $leaderboard } classifica todo mundo, e { $stats } mostra seu desempenho. Experimente um { $duel } com alguém, o { $challenge } diário ou { $tournament_show }.
help-compete-no-bets =
    ### Dispute
    { $leaderboard } classifica todo mundo, e { $stats } mostra seu desempenho. O { $challenge } diário não tem apostas.
help-learn =
    ### Aprenda
    Tire dúvidas em { $rules }. { $strategy } mostra a melhor jogada, { $practice } ajuda a fixá-la, e { $history } repassa uma rodada.
help-account =
    ### Sua conta
    { $balance } · { $give } · { $shop } · { $break } · { $privacy_export } · { $privacy_delete }
help-admin =
    ### Para admins
    Aperte **Configurar** para escolher canal, fuso horário, idioma, placar, temporadas e noite de jogo.
help-moderator =
    ### Para moderadores
    { $tournament_start } · { $casino_ban } · { $casino_close } · { $casino_log }
help-footer = As fichas são só para jogar. Nunca são compradas nem sacadas.

## Why?

button-why = Por quê?
why-title = Entenda a rodada { $number }
why-no-round = Você ainda não terminou nenhuma rodada neste servidor, então não há o que explicar.
why-not-yours = Você não estava nessa rodada.
why-hand-number = Mão { $number }
why-you = Você
why-ace-high = Seu ás valeu 11.
why-ace-low = Seu ás valeu 1, pois com 11 você passaria de 21.
why-aces-high = Um ás valeu 11, e qualquer outro valeu 1.
why-aces-low = Seus ases valeram 1 cada, pois com 11 você passaria de 21.
why-blackjack = Um ás e uma carta de valor 10 logo de saída são um blackjack. Ele paga { blackjack-pays }, então sua aposta de { $stake } ganhou { $amount }.
why-charlie = Você juntou { $count } cartas sem passar de 21, o que aqui dá vitória. Você ganhou { $amount }, o mesmo que apostou.
why-higher = Seu { $total } bateu o { $dealer } do dealer, então você ganhou { $amount }, o mesmo que apostou.
why-dealer-bust = O dealer passou de 21 e você não, então você ganhou { $amount }, o mesmo que apostou.
why-push = Você e o dealer tinham { $total }. Deu empate, então sua aposta de { $stake } voltou.
why-both-blackjack = Você e o dealer tinham blackjack. Deu empate, então sua aposta de { $stake } voltou.
why-lower = O { $dealer } do dealer bateu seu { $total }, então você perdeu sua aposta de { $stake }.
why-bust = Você passou de 21, com { $total }, então perdeu sua aposta de { $stake }.
why-both-bust = O dealer também estourou, mas sua mão já tinha perdido.
why-dealer-blackjack = O blackjack do dealer ganha de tudo, menos de outro blackjack, então você perdeu sua aposta de { $stake }.
why-surrender = Você desistiu, então perdeu metade da sua aposta de { $stake }, ou seja, { $amount }.
why-doubled = Você dobrou, o que subiu sua aposta de { $bet } para { $stake } em troca de só mais uma carta.
why-not-a-blackjack = Esse 21 não foi blackjack, que exige um ás e uma carta de valor 10 nas duas primeiras que você recebe.
why-split-ace = Aqui, um ás dividido recebe só uma carta.
why-insurance-won = Seu seguro custou { $stake }. O dealer tinha blackjack, então o valor voltou e ainda rendeu { $amount }.
why-insurance-lost = O dealer não tinha blackjack, então você perdeu o seguro de { $stake }.
why-dealer-peeked = O dealer conferiu a carta fechada e tinha blackjack, o que encerra a rodada antes de alguém jogar.
why-dealer-late-blackjack = O dealer virou um blackjack. Aqui ele não confere isso antes de você jogar.
why-dealer-idle = O dealer não pediu cartas, pois nenhuma mudaria resultado algum.
why-reason = O conselho para essa jogada: “{ $advice }”
why-dealer-stood = O dealer tinha { $total } e precisa parar com 17 ou mais, seja qual for a sua mão.
why-dealer-drew = O dealer tinha { $first } e precisa pedir até chegar a 17 ou mais, seja qual for a sua mão.
why-dealer-drew-soft = O dealer tinha 17 com um ás valendo 11, e aqui ele precisa pedir nesse caso.
why-dealer-ace-high = No total final do dealer, um ás valeu 11.
why-dealer-ace-low = No total final do dealer, cada ás valeu 1, pois com 11 ele passaria de 21.
why-net =
    { $sign ->
        [won] No total, você ganhou **{ $amount }**.
        [lost] No total, você perdeu **{ $amount }**.
       *[even] No total, você ficou na mesma.
    }
why-mistake = Com { $hand }, você escolheu { $move }, e o treinador escolheria **{ $best }**. Isso rende { $amount } a mais, em média.
why-mistake-insurance = Você escolheu { $move }, e o treinador escolheria **{ $best }**. Isso rende { $amount } a mais, em média.
why-table-moved = Com { $hand }, a mesa escolheu { $move } por você, e o treinador escolheria **{ $best }**.
why-more-mistakes = Outras jogadas que o treinador mudaria: { $count }.
why-no-mistake = O treinador não achou erros no seu jogo.
why-timed-out = Seu tempo acabou, então a mesa jogou por você.
why-left = Você apertou **Sair**, então a mesa jogou por você.
why-forced = A mesa jogou por você, sem que fosse culpa sua.
why-pending = O treinador ainda não avaliou esta rodada.
why-tournament = Esta foi uma mão de torneio, com fichas de torneio. As jogadas dela não são avaliadas.

## /strategy with a hand

strategy-stand-in = Você informou um total, então estas cartas servem de exemplo.
typed-rank =
    { $rank ->
        [A] ás
        [K] rei
        [Q] dama
        [J] valete
        [T] 10
       *[other] { $rank }
    }
typed-pair = um par
typed-hard = { $points } hard
typed-asked = Sua mão é **{ $hand }**, e a carta do dealer é **{ $up }**.
typed-asked-always = Com **{ $hand }**, a melhor jogada é **{ $move }**, seja qual for a carta do dealer.
typed-asked-row = Com **{ $hand }**, a melhor jogada depende da carta do dealer. { $moves }
strategy-counts-as-hint = Você tem uma mão em jogo, então sua próxima jogada conta como feita com dica.
refused-not-a-hand = “{ $text }” não é uma mão. Informe as cartas, como A 7 ou 10 2 4, ou escreva 18 soft, 16 hard ou par de 8.
refused-not-an-up-card = “{ $text }” não é uma carta só. Informe a carta que o dealer mostra, como 9, K ou ás.
refused-needs-hand = Informe também suas cartas em `mão`, como A 7 ou 16 hard.
refused-hand-misspelt = Uma palavra junto das suas cartas parece uma carta ou um tipo de mão com erro de digitação, e pode mudar a resposta. Confira e pergunte de novo.
refused-ace-or-article = Esse “a” é um ás? Se for, escreva “ás”, com acento. Se não, tire-o.
refused-hand-one-card = Uma mão tem pelo menos duas cartas.
refused-hand-is-bust = Essa mão soma { $count }, o que passa de 21. Ela já perdeu, então não há jogada a fazer.
refused-hand-is-21 = Essa mão soma 21, então termina sozinha, e não há jogada a fazer.
refused-hand-is-full = Nestas regras, a mão termina sozinha com { $count } cartas, então não há jogada a fazer.
refused-no-such-soft-total = Uma mão soft tem um ás valendo 11, então vai de 12 a 21.
refused-no-such-hard-total = A menor mão é 4, com um par de 2.
refused-too-many-alike = O monte destas regras não tem tantas cartas iguais. Baralhos nele: { $count }.
