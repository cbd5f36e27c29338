## The tournament's message

button-join = Participar
button-withdraw = Retirar-se
button-start-now = Começar já
button-my-place = Onde estou?
button-max-bet = Máx.
button-leave-tournament = Sair do torneio
tournament-title = 🏆 Torneio · { $rules }
tournament-thread = Torneio · fase { $stage } · mesa { $number }
tournament-starts = ⏰ Começa **{ $when }** ({ $date }).
tournament-about = 🔶 Todo mundo recebe 1.000 fichas de torneio e joga { $hands } mãos. Vence quem terminar com mais.
tournament-buy-in = 🎟️ Entrada: **{ chips }**.
tournament-buy-in-as-gift = Ela conta no seu limite diário de doações.
tournament-free = 🎟️ Entrada grátis.
tournament-pool = 💰 Premiação: **{ chips }** · { $shares }
tournament-no-pool = 🏆 Sem premiação: vale só o troféu.
tournament-points-need = ⭐ Só dá pontos no ranking se { $count } ou mais participantes jogarem.
tournament-size = 👥 De 2 a { $count } jogadores. Com mais de 7, os melhores de cada mesa avançam rumo à final.
tournament-size-one-table = 👥 De 2 a { $count } jogadores, pois o bot não pode abrir tópicos aqui.
tournament-repeat-daily = 🔁 Acontece todo dia.
tournament-repeat-weekly = 🔁 Acontece toda semana.
tournament-entrants = Participantes: { $count }
tournament-nobody = Ninguém ainda. Aperte **Participar**.
tournament-heats = ### Fase { $stage } · avança o top { $count } de cada mesa
tournament-final =
    ### A final está em andamento
    { $count } finalistas jogam { $hands } mãos, e a mesa mostra a classificação.
tournament-out = fora
tournament-prize = leva { chips }
tournament-over = O torneio acabou. Foram { $count } participantes.
tournament-cancelled-organiser = A organização cancelou este torneio.
tournament-cancelled-moved = A organização remarcou esta noite de jogo. Se você tinha se inscrito, inscreva-se de novo na nova mensagem.
tournament-cancelled-too-few = Cancelado: precisava de pelo menos 2 participantes.
tournament-cancelled-late = Cancelado: o bot ficou fora do ar até mais de 15 minutos após o horário de início.
tournament-cancelled-no-table = Cancelado: não foi possível abrir ou mostrar uma das mesas, ou o tópico dela foi excluído.
tournament-cancelled-nobody-played = Cancelado: ninguém jogou nenhuma mão.
tournament-cancelled-no-winner = Cancelado: todos que jogaram alguma mão foram removidos do torneio, então ninguém venceu.
tournament-cancelled-season = Cancelado: a temporada foi encerrada.
tournament-cancelled-supply = Cancelado: o prêmio faria este servidor passar do limite de fichas.
tournament-cancelled-no-channel = Cancelado: o bot não podia mais abrir mesas neste canal.
tournament-refunded = Todas as entradas foram devolvidas.
tournament-ping = 🏆 { $role } Vai ter torneio aqui às { $time } ({ $when }).
tournament-reminder = ⏰ { $players }: seu torneio começa às { $time } ({ $when }).
tournament-call = 🏆 { $players }: sua mesa do torneio está abrindo em { $channel }. Quando ela aparecer, são 60 segundos para a primeira aposta.
tournament-call-final = 🏆 { $players }: a mesa final abre em { $channel } assim que não houver outra rodada em andamento lá. Depois, são 60 segundos para a primeira aposta.

## Private replies

tournament-joined = Você está dentro! O torneio começa { $when }, e o bot vai marcar você com um link para sua mesa.
tournament-paid = Você pagou { chips }. Até o início, **Retirar-se** devolve esse valor.
tournament-withdrawn =
    { $chips ->
        [0] Você se retirou do torneio.
       *[other] Você se retirou do torneio e recebeu { chips } de volta.
    }
tournament-cancel-done = O torneio foi cancelado.
tournament-started = O torneio está começando.
tournament-cancel-repeats = Ele não vai se repetir.
place-not-entered = Você não está neste torneio.
place-table-opening = Sua mesa está sendo aberta. O bot vai marcar você lá.
place-playing = Sua mesa fica em { $channel }. Lá, você está na posição **{ $place }**, com { $chips } 🔶. Mãos restantes, sem contar desempate: **{ $count }**.
place-through = Você avançou! O próximo passo será anunciado quando todas as mesas terminarem.
place-out = Você não tem mais mãos para jogar. As posições saem no fim.
place-final = Você terminou na posição **{ $place }** de { $count }.
place-prize = Você ganhou { chips }.
place-gone = Você saiu, fez uma pausa ou ficou três mãos seguidas sem apostar, então fica atrás de quem jogou e continuou.
place-never-played = Você não apostou em nenhuma mão distribuída, então não pode ganhar prêmio.
place-banned = Você levou ban durante este torneio, então não pode ganhar nada nele.
heat-leave-confirm = Sair do torneio? Não dá para voltar, e você fica atrás de todos que jogarem e continuarem. A entrada, se houve, fica na premiação.
heat-left = Você saiu do torneio.
form-heat-bet =
    .help = { $chips ->
        [0] Ela é secreta até as cartas saírem.
       *[other] Ela é secreta até as cartas saírem, e agora é de { $chips }.
    }
    .example = 175, metade, 25% ou máx
stats-trophies = 🏆 Torneios vencidos: **{ $count }**

## A tournament's table

heat-name = Mesa { $number }
heat-final = Final
heat-title = 🏆 { $name } · Mão { $hand } de { $hands }
heat-title-play-off = 🏆 { $name } · Desempate, mão { $hand } de até { $hands }
heat-footer = 🔶 Fichas de torneio · Apostas de 25 a 500
heat-footer-round = 🔶 Fichas de torneio · Rodada { $number }
heat-standings = Classificação
heat-stack = { $chips } 🔶
heat-of-stack = de
heat-no-bet = não apostou
heat-tied-on = empate em { $chips }
heat-out-broke = sem fichas
heat-out-left = saiu
heat-out-silent = fora: 3 mãos sem apostar
heat-hands-left =
    { $count ->
        [0] Esta é a última mão.
        [one] Falta { $count } mão.
       *[other] Faltam { $count } mãos.
    }
heat-play-off = Só quem empatou recebe cartas.
heat-play-off-rule = O desempate só decide a ordem entre quem empatou. Contra os demais, valem as fichas que cada um tinha antes dele.
heat-goal =
    { $count ->
        [one] Quem liderar avança.
       *[other] Os { $count } primeiros avançam.
    }
heat-goal-final = Quem liderar vence.
heat-over =
    { $count ->
        [0] Esta mesa acabou, e ninguém avança.
       *[other] Esta mesa acabou. 🎟️ marca quem avança.
    }
heat-over-final = A final acabou. O resultado sai neste canal.
heat-cancelled = O torneio foi cancelado.
heat-deserted = Todo mundo saiu antes da primeira mão.
heat-bets = Apostas secretas
    .timer = As cartas saem { $when }. Quem não apostar entra com 25 e não pede cartas.
heat-bets-placed = ☑️ marca quem já apostou na próxima mão.
heat-bets-again = Escolha um valor. Nas próximas mãos, **Apostar** repete sua última aposta.
heat-bets-own = Sua aposta: { $chips } 🔶
heat-bet-confirmed = 🤫 Sua aposta secreta para a mão { $hand } agora é **{ $chips }** 🔶.
status-reserved = Um torneio vai usar esta mesa em seguida
notice-tournament = ↩️ Um torneio precisou da mesa, então a aposta voltou para { $names }.
notice-missed-bet = ⏱️ A aposta não veio, então a mesa apostou 25 por { $names }.

## At a tournament's table

in-heat-table-open = Todo mundo começa com 1.000 🔶. As apostas são secretas até as cartas saírem.
in-heat-seat-stake = { seat-stake } 🔶
in-heat-seat-insure = Fazer seguro por { $chips } 🔶?
in-heat-seat-insured = { seat-insured } 🔶
in-heat-net-won = { net-won } 🔶
in-heat-net-lost = { net-lost } 🔶
in-heat-history-line = 🔶 { history-line }
in-heat-history-paid = { history-paid } 🔶
in-heat-history-footer = Mão de torneio, com fichas de torneio. As jogadas não são avaliadas
in-heat-no-bet-own-hand = Esta é uma mesa de torneio. Aposte pelos botões dela.
in-heat-no-bet-already-in = { in-heat-no-bet-own-hand }
in-heat-refused-spectator = Você não está nesta mão do torneio.

## Refusals

refused-not-a-delay = “{ $text }” não é uma duração de um minuto a 7 dias. Tente 10 minutos, 1h30 ou 3 dias.
refused-tournament-none = Este canal não tem torneio. Se você está no tópico de um torneio, use o canal em que ele foi aberto.
refused-tournament-exists = Este canal tem um torneio em andamento ou que começa antes. Veja-o com `/torneio mostrar` ou encerre-o com `/torneio cancelar`.
refused-tournament-too-many = Um servidor pode ter { $count } torneios por vez, contando os que se repetem. Cancele um antes.
refused-tournament-channel-closed = { check-channel-closed }
refused-tournament-prize-needs-admin = Só um admin pode incluir um prêmio pago pela casa.
refused-tournament-buy-in-above-cap = Só um admin pode definir uma entrada acima do limite diário de doações, que é { $limit }.
refused-tournament-buy-in-gifts-off = As doações estão desligadas neste servidor, então só um admin pode definir uma entrada.
refused-tournament-not-yet-open = Um torneio que se repete só pode ser adiantado na última hora antes do início. Essa hora começa { $when }.
refused-tournament-far-off = Este torneio está marcado só para { $date }, e os { $count } participantes podem não estar por aqui. Quando começar, eles terão 60 segundos para apostar. Começar agora?
refused-tournament-started = O torneio já começou, então as inscrições estão fechadas.
refused-tournament-ended = Esse torneio acabou ou foi cancelado.
refused-tournament-full = O torneio está lotado: cabem { $count } jogadores.
refused-tournament-joined = Você já se inscreveu. O torneio começa { $when }.
refused-tournament-not-joined = Você não se inscreveu neste torneio.
refused-tournament-too-new = Sua conta do Discord precisa ter { $count } dias para pagar uma entrada. Isso será liberado { $when }.
refused-tournament-unaffordable = A entrada custa { chips }, e você tem { $balance } no saldo.
refused-tournament-too-few = O torneio precisa de pelo menos 2 participantes para começar.
refused-tournament-cancel-needs-admin = Este torneio já começou, então um moderador não pode cancelá-lo. Peça a um admin.
refused-tournament-start-needs-admin = Um admin abriu este torneio, então só um admin pode adiantá-lo. Ele começa sozinho { $when }.
refused-tournament-unconfirmed-ban = Você baniu um membro com estas inscrições abertas, então não pode participar até um admin confirmar o ban, banindo-o de novo.
refused-tournament-join-gifts-off = Um moderador abriu este torneio, então a entrada conta como doação, e as doações agora estão desligadas neste servidor. Um admin pode ligá-las ou abrir outro torneio.
refused-tournament-join-above-cap = Um moderador abriu este torneio, então a entrada conta no seu limite diário de doações, que é { $limit }. Você só tem { $chips } sobrando, e um novo dia começa { $when }. Um torneio aberto por um admin não tem esse limite.
refused-in-tournament = Você se inscreveu em um torneio. Aperte **Retirar-se** ou, se ele já começou, espere acabar. Depois tente de novo.
refused-table-reserved = Um torneio está usando esta mesa. O jogo normal volta aqui quando ele acabar.
refused-close-tournament-table = Um torneio está usando essa mesa. Para encerrá-lo, use `/torneio cancelar` no canal dele.
refused-heat-over = Essa mesa do torneio já acabou.
refused-heat-spectator = Você não está nesta mesa do torneio. **Onde estou?**, na mensagem do torneio, mostra onde você joga.
refused-heat-out = Você está fora desta mesa e não tem mais mãos aqui.
refused-heat-not-in-play-off = Só quem empatou joga o desempate.
refused-heat-hand-live = As apostas de uma mão abrem quando a anterior acaba.
refused-heat-bet-range = Você pode apostar de { $chips } a { $limit } 🔶.
refused-move-above-stack = Essa jogada custa mais { $chips } 🔶, e você só tem { $balance } sobrando.
refused-no-hints-in-tournament = Não há dicas em torneios, pois neles a melhor jogada também depende das fichas dos outros.

## The page in /rules

topic-tournaments = Torneios
    .text =
        Todo mundo começa com 1.000 🔶 fichas de torneio e joga o mesmo número de mãos contra o dealer. Vence quem terminar com mais. Essas fichas nunca vão para o seu saldo.

        As apostas vão de 25 a 500 e são secretas até as cartas saírem. Se não apostar, você entra com 25 e não pede cartas. Você fica fora se tiver menos de 25 fichas, se sair ou após três mãos seguidas sem apostar. Quem sai ou passa essas mãos sem apostar fica atrás de todos que jogaram e continuaram.

        Com mais de sete participantes, os melhores de cada mesa avançam para a próxima fase e recomeçam com 1.000. Um empate que faça diferença vai a desempate, de até três mãos.

        As últimas apostas são as que mais pesam, pois os jogadores costumam ganhar ou perder juntos: se estiver atrás, aposte mais que quem lidera.
example-tournament = Antes da última mão, você tem 1.100, e quem lidera tem 1.200 e aposta 100. Se vocês dois ganharem, uma aposta de 100 deixa você em segundo, e uma de 250, em primeiro.

## Repeats, and the time of the start

tournament-emptied = ♻️ As fichas foram reiniciadas para a nova temporada, então as entradas foram devolvidas. Quem já tinha se inscrito precisa se inscrever de novo.
tournament-dropped = ♻️ As fichas foram reiniciadas para a nova temporada, e seu novo saldo não cobre a entrada de { $chips } do torneio de { $date }. Sua inscrição foi cancelada. Você pode se inscrever de novo quando tiver o bastante.
tournament-cancel-other = O próximo torneio deste canal continua de pé e começa { $when }.
action-repeats-stopped = Parou de repetir o torneio em { $channel }, pois ninguém se inscreveu { $count } vezes seguidas
action-repeat-moved = Remarcou o torneio em { $channel } para { $date }, que é o horário de sempre no novo fuso
refused-tournament-would-overlap = O próximo torneio deste canal começa { $when }, e o seu pode levar até { $count } minutos. Comece mais cedo, jogue menos mãos ou use outro canal.
refused-tournament-second-repeat = O próximo torneio deste canal começa { $when }. Um que venha antes dele não pode se repetir. Não use `repetir`, ou escolha outro canal.
refused-delay-is-a-time = “{ $text }” parece um horário. Informe-o em `quando`, ou ponha em `começa-em` uma duração como 1h30.
refused-two-starts = Use `quando` ou `começa-em`, não os dois.
refused-game-night-exists = Este servidor já tem uma noite de jogo. Aperte **Noite de jogo** para remarcar.
refused-ping-needs-admin = Só um admin pode pedir que um cargo seja mencionado.
refused-may-not-mention = Você não pode mencionar { $role } aqui, então o bot não vai fazer isso por você.
refused-bot-may-not-mention = O bot não pode mencionar { $role } aqui. Nas configurações do cargo, permita que qualquer um o mencione, ou dê ao bot a permissão Mencionar todos neste canal.
refused-two-repeats = “{ $text }” já diz quando o torneio se repete, e `repetir` diz outra coisa. Tire a opção `repetir`.
refused-not-a-moment = O bot não entende “{ $text }” como horário. Tente 20h, sábado 20h30, amanhã 8 da noite ou 16 de janeiro 20h. Para uma duração, use `começa-em`.
refused-moment-hour-ambiguous = Não está claro que horário é “{ $text }”. Escreva a hora com dois dígitos, como 08h30 ou 20h, ou algo como 8 da noite.
refused-moment-day-ambiguous = Não está claro que dia é “{ $text }”. Escreva o mês por extenso, como em 16 de janeiro 20h, ou use 2027-01-16 20:00.
refused-moment-zone-ambiguous = Não está claro qual é o fuso de “{ $text }”. Use uma cidade grande, como em 20h de Brasília.
refused-moment-clocks-change = O horário muda nessa noite em { $zone }, então “{ $text }” acontece duas vezes ou nenhuma. Escolha outra hora.
refused-moment-past = “{ $text }” é { $date }, que já passou. O fuso horário deste servidor é { $zone }.
refused-moment-too-far = “{ $text }” é { $date }, que está longe demais. Um torneio precisa começar em até dois anos.
