## Buttons

# The moves share their initials, so C is for "carta", V for "diVidir" and X for giving up.
move-hit = Pedir
    .letter = C
move-stand = Parar
    .letter = P
move-double = Dobrar
    .letter = D
move-split = Dividir
    .letter = V
move-surrender = Desistir
    .letter = X
move-insure = Fazer seguro
move-decline = Sem seguro
button-bet = Apostar
button-half-bet = ½
button-twice-bet = ×2
button-change-bet = Mudar aposta
button-leave = Sair
button-hint = Dica
button-rules = Regras
button-my-hand = Minha mão
button-double-for-less = Dobrar por menos
button-offer = Apostar { $chips }

## Forms

form-bet = Mudar aposta
    .label = Valor ({ $least } a { $most })
    .help = { $chips ->
        [0] Você tem { $balance }.
       *[other] Você tem { $balance }, contando sua aposta atual de { $chips }.
    }
    .example = 250, 1,5k, metade, 25%, mín ou tudo
form-less = Dobrar por menos
    .label = Segunda aposta (1 a { $most })
    .help = Você recebe só mais uma carta.

## The table

table-title = { $rules } · Rodada { $number }
table-limits = Apostas de { $least } a { $most }
table-shuffled = 🔀 Embaralhou
table-shuffled-always = Embaralha a cada rodada
table-shoe =
    { $count ->
        [0] Embaralha antes da próxima rodada
        [one] { $count } carta até embaralhar
       *[other] { $count } cartas até embaralhar
    }
table-open = A mesa está aberta.
table-voided = Não foi possível recuperar a última rodada. As apostas foram devolvidas.
table-moved = A mesa foi mais para baixo no canal.
dealer-shows = **Dealer** mostra **{ $total }**
dealer-has = **Dealer** tem **{ $total }**
dealer-busts = **Dealer** estoura com **{ $total }**
total-ace = ás
total-soft = { $points } soft
total-blackjack = blackjack
total-hidden = cartas fechadas
hand-doubled = dobrou
hand-stopped = Esta mensagem não é mais atualizada
    .about = Você não tem mais lugar na mesa. A mesa no canal mostra o que está acontecendo agora.
hand-ace-low = o ás agora vale 1
    .brief = (ás = 1)
seat-stake = aposta { $chips }
seat-balance = Saldo { $balance }
seat-total = { $net } desde que sentou
seat-streak = 🔥 { $count } vitórias seguidas
seat-best-win = 🏅 Maior ganho até agora
seat-daily-due = Poucas fichas? Pegue as de hoje, de graça, no `/diário`.
seat-insure = Fazer seguro por { $chips }?
seat-insured = seguro de { $chips }

## Why a hand won or lost

outcome-blackjack = paga { blackjack-pays }
outcome-higher = ganha de { $dealer }
outcome-dealer-bust = o dealer estourou
outcome-push = empata com { $dealer }
outcome-both-blackjack = empata com o blackjack do dealer
outcome-lower = perde para { $dealer }
outcome-bust = estourou
outcome-dealer-blackjack = perde para blackjack
outcome-surrender = desistiu
insurance-won = seguro paga { $net }
insurance-lost = seguro perdido { $net }
insurance-lost-at-once = O dealer não tem blackjack, então o seguro foi perdido: { $net }
net-won = Ganhou { $chips }
net-lost = Perdeu { $chips }
net-even = Ficou na mesma

## The last field of the table

status-play = Esperando { $names }
    .timer = O tempo para jogar acaba { $when }.
status-players = { $count } jogadores
status-face-down = Aperte **Minha mão** para ver suas cartas e jogar.
status-insurance = Seguro, { $names }?
    .timer = É uma aposta à parte, que paga o dobro do que custa se o dealer tiver blackjack. A oferta acaba { $when }.
status-insurance-half = O seguro custa metade da sua aposta.
status-insurance-full = O seguro custa o mesmo que sua aposta.
status-next = Próxima rodada
    .timer = As cartas saem { $when }.
status-new-rules = Novas regras a partir da próxima rodada: { $rules }.
status-has-bet = ☑️ { $name } aposta { $chips } na próxima rodada
status-have-bet = ☑️ Apostas na próxima rodada: { $bets }
status-leaving = De saída após esta rodada: { $name }
status-empty = Aperte **Apostar** para se sentar. Isso repete sua última aposta, ou aposta { $chips } se for a primeira.
status-default-rules = Quem chegar começa na variante { $rules }.
status-short = Sem fichas para repetir a aposta: { $names }. **Apostar** mostra o que dá para fazer.
status-hurry = ⏰ **Faltam 10 segundos ou menos.**
status-revealing = O dealer vira a carta fechada…
status-guests = Próximos a sentar
status-held = 🪑 Há um lugar reservado para { $name }: **Apostar** põe { $chips } em jogo.
status-waiting-list =
    Fila de espera: { $names }{ $more ->
        [0] {""}
       *[other] {" "}e mais { $more }
    }

## What the table did for the players, and why

status-notices = O que aconteceu
notice-timer-stood = ⏱️ O tempo acabou, então a mesa encerrou a mão de { $names } sem pedir cartas.
notice-timer-declined = ⏱️ O tempo acabou, então a mesa recusou o seguro de { $names }.
notice-left-stood = 🚪 Depois de **Sair**, a mesa terminou a mão de { $names } sem pedir cartas.
notice-left = 🚪 Fora da mesa, com a aposta devolvida: { $names }.
notice-closed = 🔒 A mesa foi fechada, o que liberou o lugar de { $names }. As mãos em jogo pararam, e as apostas ainda sem cartas voltaram.
notice-limits = ↩️ A mesa tem novos limites, então a aposta voltou para { $names }.
notice-channel = ↩️ Não pode mais haver mesas aqui, então a aposta voltou para { $names }.
notice-season = ↩️ A temporada estava acabando, então a aposta voltou para { $names }.
notice-missed-deal = 🪑 As cartas saíram antes da aposta, então o lugar foi liberado: { $names }.
notice-idle = 🪑 Foram 2 minutos sem aposta, então o lugar foi liberado: { $names }.

## A full table

thread-name = Mesa de blackjack { $number }
seat-held = Esta mesa está cheia, então há um lugar reservado para você em { $channel }. Nada foi apostado ainda: vá até lá e aperte **Apostar** para pôr { $chips } em jogo. A reserva acaba { $when }.
seat-elsewhere = Esta mesa está cheia, mas você já tem um lugar em { $channel }.
seat-waiting-list = Esta mesa está cheia. Você está na posição **{ $place }** da fila de espera, e nada foi apostado. Você receberá um aviso aqui quando tiver um lugar reservado. **Apostar** mostra sua posição e a mantém por mais { $minutes } minutos, e **Sair** tira você da fila.
seat-ready = 🪑 Há um lugar reservado para você. A reserva acaba { $when }.
seat-list-reserved = Um torneio ocupou esta mesa, então a fila de espera foi desfeita. Nada foi apostado.
seat-list-cleared = Você não está mais na fila de espera desta mesa. Nada foi apostado.

## In private

no-bet-own-hand = Você está no meio de uma mão, então nada foi apostado. Aqui está a mesa de novo.
no-bet-already-in = Sua aposta já está feita, então nada mais foi apostado. Aqui está a mesa de novo.
told-timer-stood = ⏱️ Seu tempo acabou na rodada { $number }, então a mesa encerrou sua mão sem pedir cartas.
told-timer-declined = ⏱️ Seu tempo acabou na rodada { $number }, então a mesa recusou o seguro por você.
told-result = Resultado: **{ $result }**.
button-see-round = Ver essa rodada

## Chips

balance = **{ $name }**: **{ $balance }** no saldo, **{ $staked }** em jogo.
button-daily = Pegar fichas diárias
button-top-up = Recarregar até { $chips }
button-take-break = Pausar por um dia
broke-daily-later = Suas próximas fichas diárias saem { $when }.
broke-top-up-later = Sua próxima recarga sai { $when }. Aí é só tentar apostar que ela aparece.
broke-elsewhere = Você tem o bastante para jogar em um canal com a aposta mínima normal do servidor.
broke-staked = Você ainda tem { chips } em uma mesa, um torneio ou um duelo. Quando sair o resultado, pode recarregar se precisar.
daily-paid =
    🪙 Você recebeu **{ chips }**{ $streak ->
        [one] {""}
       *[other] {" "}por { $streak } dias seguidos
    } e agora tem **{ $balance }**.
daily-next = Suas próximas fichas diárias saem { $when }. Cada dia seguido aumenta o bônus, até um limite.
top-up-paid = 🪙 Você recebeu **{ chips }** e agora tem **{ $balance }**. Dá para recarregar de novo { $when }.
gift-given = 🎁 **{ $giver }** doou **{ chips }** para **{ $receiver }**.
gift-cut = Essa parte dava { $asked }, mas um membro só pode doar ou receber { $limit } por dia. Sobrou espaço para { $chips }.

## Breaks and privacy

button-start-break = Começar minha pausa
break-confirm =
    Fazer uma pausa nas apostas neste servidor até **{ $date }** ({ $when })?
    Ninguém pode encurtar a pausa, nem um admin. Uma aposta ainda sem cartas volta para você. Se houver uma mão em jogo, você a termina e ainda pode dobrar, dividir ou fazer seguro.
break-started = Sua pausa começou. Ela acaba em **{ $date }** ({ $when }).
break-already = Você já está em uma pausa mais longa, até **{ $date }** ({ $when }). Ela fica como está.
button-delete-here = Excluir neste servidor
button-delete-everywhere = Excluir em todos os servidores
privacy-exported = Aqui está tudo o que o Upcard guarda sobre você, em todos os servidores.
privacy-confirm =
    Excluir seus dados? Seu nome, fichas, estatísticas e posições nos rankings somem para sempre.

    Você fica 30 dias sem novas fichas iniciais e não pode refazer o desafio de hoje, e uma pausa ou um banimento continua valendo. Para isso, só seu ID do Discord e a data final ficam guardados, até essa data. O mesmo vale para um cargo temporário da loja. Se você sair do servidor, a loja não poderá mais devolver nenhum cargo.

    As mensagens já enviadas nos canais continuam com seu nome. Um moderador pode excluí-las.
privacy-backups =
    { $days ->
        [0] Este bot não faz backups diários. Os antigos, se houver, somem em até 7 dias, mas quem mantém o bot pode ter outras cópias.
        [one] Seus dados ficam no backup diário até ele ser substituído, normalmente em até um dia. Quem mantém o bot pode ter outras cópias.
       *[other] Seus dados ficam nos backups diários até eles serem substituídos, normalmente em até { $days } dias. Quem mantém o bot pode ter outras cópias.
    }
privacy-deleted = Seus dados foram excluídos.
outcome-charlie = ganha pelo número de cartas
