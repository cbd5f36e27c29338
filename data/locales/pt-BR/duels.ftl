## The public message

duel-title = ⚔️ Duelo · { $rules }
duel-invitation = ⚔️ **{ $name }** chamou { $rival } para um duelo.
duel-open-invitation = ⚔️ **{ $name }** quer um duelo. Joga quem aceitar primeiro.
duel-about = Os dois jogam as mesmas { $hands } mãos em particular, cada um quando puder, começando com 1.000 🔶. Vence quem terminar com mais.
duel-stake = 💰 Cada um aposta **{ chips }**, e quem vencer leva tudo.
duel-lapses = ⏰ O convite vale até { $date }.
duel-is-on = **{ $name }** e **{ $rival }** têm até { $date } para jogar. Nada é revelado antes do fim do duelo.
duel-declined = O convite foi recusado.
duel-lapsed = Ninguém aceitou o convite a tempo.
duel-withdrawn = O convite foi retirado.
duel-called-off = O duelo foi cancelado.
duel-unplayed = Nenhum dos dois terminou a tempo, então ninguém venceu.
duel-stakes-back = As fichas apostadas foram devolvidas.
duel-tied = 🤝 Empate
duel-won = 🏆 { $name } venceu
duel-walkover = { duel-won }
    .why = { $name } não terminou a tempo.
duel-forfeit = { duel-won }
    .why = { $name } está fora do duelo.
duel-stake-won = 💰 { $name } ganhou **{ chips }**.
duel-score = ⚔️ Duelos até aqui: { $name } **{ $won } × { $lost }** { $rival }
duel-decided = A mão { $number } decidiu o duelo
duel-comparison = O duelo, mão a mão
duel-hand = **Mão { $number }**
duel-not-played = não jogou
duel-no-hands = Não há mãos para mostrar.
duel-rules = As cartas são embaralhadas a cada mão e ficam na mesma ordem para os dois. As apostas vão de 25 a 500 🔶, e essas fichas nunca vão para o seu saldo. Com menos de 25, seu jogo termina. Quem termina a tempo vence quem não termina.
button-accept-duel =
    { $chips ->
        [0] Aceitar
       *[other] Aceitar por { $chips }
    }
button-decline-duel = Recusar
button-rematch =
    { $chips ->
        [0] Revanche
       *[other] Revanche por { $chips }
    }
button-compare = Comparar

## A player's own hands

duel-hand-title = ⚔️ Duelo · Mão { $hand } de { $hands }
duel-own-stack = Suas fichas: { $chips } 🔶
duel-footer = { $rules } · Apostas de { $least } a { $most }
duel-begin = Você joga contra **{ $rival }** e tem até { $date }. Escolha sua primeira aposta.
duel-begin-early = Seu convite vai aparecer neste canal. Você já pode jogar, mas depois da primeira aposta não dá mais para se retirar. Quando ele for aceito, você terá 48 horas para terminar.
duel-bet-next = Mãos restantes: { $count }. **Apostar** repete sua última aposta.
duel-finished = Você terminou. O resultado sai quando **{ $rival }** também terminar, ou em { $date }.
duel-finished-early = Você terminou. O resultado sai depois que alguém aceitar e jogar.
duel-you-declined = Você recusou. Essa pessoa só pode convidar você de novo daqui a um dia.

## A member's duels

button-duels = Duelos
button-invitations-off = Desligar convites
button-invitations-on = Ligar convites
duels-title = Seus duelos em aberto
duels-none = Nenhum por enquanto. Comece um com `/duelo`.
duels-are-off = Ninguém pode convidar você para um duelo. Para mudar isso, aperte **Duelos** em `/estatísticas`.
duels-invited = **{ $rival }** convidou você. O convite vale até { $date }.
duels-sent = Seu convite para { $rival } vale até { $date }.
duels-open = Seu convite aberto a todos vale até { $date }.
duels-playing = Você tem até { $date } para terminar o duelo com **{ $rival }**.
duels-finished = Você terminou, e **{ $rival }** tem até { $date }.
# Vitórias, empates and derrotas, as in a football table.
stats-duels = ⚔️ Duelos: **{ $won }** V · { $tied } E · { $lost } D
stats-duels-against = Contra você: **{ $won }** V · { $tied } E · { $lost } D
entry-duel-stake = aposta em duelo
entry-duel-return = aposta de duelo devolvida
entry-duel-won = as duas apostas de um duelo
economy-duels = Nos duelos, os membros ganharam { chips } uns dos outros.

## Refusals

refused-duel-with-self = Não dá para duelar com a própria conta. Escolha outro membro ou deixe o convite aberto.
refused-duel-unavailable = Não dá para convidar esse membro para este duelo.
refused-duel-exists = Vocês já têm um duelo. Ele precisa acabar antes do próximo.
refused-duel-too-many = Você já tem { $count } convites sem resposta, que é o máximo. Espere uma resposta ou retire-se de um duelo em que ainda não apostou.
refused-duel-too-soon = Seu último convite como esse não foi aceito. Você pode mandar outro { $when }.
refused-duel-rules-off = Neste servidor, os jogadores não escolhem as regras. Tire a opção `regras` para jogar { $rules }.
refused-duel-over = Esse duelo já acabou, ou o prazo dele terminou.
refused-duel-taken = Outra pessoa já aceitou esse duelo. Comece o seu com `/duelo`.
refused-duel-not-yours = Esse duelo é entre outros membros. Comece o seu com `/duelo`.
refused-duel-begun = O duelo já começou, então você não pode mais se retirar.
refused-duel-gifts-off = A aposta de um duelo conta como doação, e as doações estão desligadas neste servidor. Ainda dá para duelar sem valer fichas.
refused-duel-too-new = Sua conta do Discord precisa ter { $count } dias para duelar valendo fichas. Isso será liberado { $when }.
refused-duel-unaffordable = O duelo vale { chips }, e você tem { $balance } no saldo.
refused-duel-above-cap = A aposta de um duelo conta no limite de { $limit } que você pode doar, e receber, por dia. Hoje o que resta dele é { $chips }, e um novo dia começa { $when }.
refused-duel-near-reset = Todos os saldos serão reiniciados em { $date }, e este duelo pode não ter acabado até lá. Por enquanto, duele sem valer fichas.
refused-duel-rival-gone = Seu rival não consta mais nos registros. Comece outro duelo com `/duelo`.
refused-duel-not-settled = As mãos só aparecem quando o duelo tiver resultado.
refused-in-duel = Um duelo que você criou ou aceitou ainda está em aberto. Tente de novo quando ele acabar. Para vê-lo, aperte **Duelos** em `/estatísticas`.
