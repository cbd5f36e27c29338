## Moves

refused-round-over = Essa rodada acabou. Aperte **Apostar** para jogar a próxima.
refused-earlier-round = Esse botão é de uma rodada anterior. Use a mesa mais recente deste canal.
refused-no-round = Não há rodada em andamento. Aperte **Apostar** para começar uma.
refused-spectator = Você não está nesta rodada. Aperte **Apostar** para entrar na próxima.
refused-no-such-seat = Esse lugar não existe na rodada.
refused-insurance-first = O dealer mostra um ás. Antes, escolha **Fazer seguro** ou **Sem seguro**.
refused-awaiting-insurance = O jogo começa quando todo mundo aceitar ou recusar o seguro.
refused-no-insurance = Você não pode fazer seguro agora.
refused-hand-done = Essa mão já terminou.
refused-split-ace = Neste jogo, um ás dividido recebe só uma carta.
refused-double-two-cards = Você só pode dobrar com duas cartas.
refused-double-after-split = Este jogo não permite dobrar depois de dividir.
refused-double-with-ace = Este jogo não permite dobrar uma mão com ás.
refused-double-total = Este jogo só permite dobrar com duas cartas que somem { $totals }.
refused-double-in-full = Este jogo só permite dobrar pelo valor todo da aposta.
refused-double-amount = A segunda aposta deve ser um valor inteiro de 1 a { $limit }.
refused-no-splitting = Neste jogo não dá para dividir.
refused-split-value = Você só pode dividir duas cartas de mesmo valor.
refused-split-rank = Neste jogo, você só pode dividir duas cartas iguais, como duas damas.
refused-split-limit = Este jogo permite no máximo { $count } mãos.
refused-resplit-aces = Este jogo não permite dividir ases de novo.
refused-no-surrender = Este jogo não tem desistência.
refused-surrender-first = Você só pode desistir na primeira jogada.
refused-move-unaffordable = Essa jogada custa mais { chips }, e você tem { $balance }.
refused-double-unaffordable = Dobrar o valor todo custa mais { chips }, e você tem { $balance }. Tente **Dobrar por menos**.
refused-hints-off = Um admin desligou as dicas neste servidor.
refused-no-advice = As cartas acabaram e foram reembaralhadas durante esta mão, então não há chances exatas para ela.

## Bets

refused-channel-closed = Não pode haver mesas aqui. Jogue em { $channels }.
refused-cannot-show-table = Não dá para mostrar a mesa aqui, então nada foi apostado. O bot não tem: { $allowed }. Um admin pode liberar isso nas permissões do canal.
refused-read-only-channel = Os membros não podem escrever neste canal, então nenhuma mesa abre aqui. Mande `/blackjack` em um canal onde possam.
refused-bot-timed-out = O bot está de castigo neste servidor até { $date }, então não pode postar aqui. Um admin pode remover o castigo na lista de membros.
refused-own-hand = Você está nesta rodada. Pode apostar de novo quando ela acabar.
refused-already-bet = Sua aposta de { chips } já está feita. **Sair** a devolve, e `/blackjack` com um valor a muda.
refused-table-full = Todos os { $count } lugares estão ocupados.
refused-waiting-list-full = Esta mesa está cheia, e a fila de espera de { $count } pessoas também. Nada foi apostado. Tente outro canal.
refused-player-rules-off = Neste servidor, um admin escolhe as regras, e esta mesa joga **{ $rules }**. Nada foi apostado.
refused-rules-in-use = Esta mesa está jogando **{ $rules }**, e as regras só mudam quando não há mais ninguém nela nem rodada em andamento. Nada foi apostado. Entre neste jogo ou use outro canal.
refused-below-minimum = { $chips } fica abaixo da aposta mínima desta mesa, que é { $limit }.
refused-above-maximum = { $chips } passa da aposta máxima desta mesa, que é { $limit }.
refused-bet-unaffordable = Não dá para apostar { $chips }: você tem { $balance }.
refused-broke = A aposta mínima aqui é { $limit }, e você tem { $balance }.
refused-not-seated = Você não está nesta mesa.
refused-on-break = Você está em pausa nas apostas até **{ $date }** ({ $when }).
refused-banned = Você levou ban e não pode jogar neste servidor.
refused-being-deleted = Seus dados neste servidor estão sendo excluídos. Você pode voltar a jogar quando isso terminar.
refused-season-ending = A temporada está acabando. Tente de novo quando a última rodada ou torneio em andamento terminar.

## Amounts and durations

refused-not-an-amount = “{ $text }” não é um valor. Tente 250, 1,5k, metade, 25%, mín ou tudo.
refused-amount-ambiguous = “{ $text }” pode ser dois valores diferentes. Escreva o número com todos os dígitos.
refused-amount-not-positive = “{ $text }” não é maior que zero.
refused-amount-not-whole = “{ $text }” não é um número inteiro de fichas.
refused-amount-too-large = “{ $text }” é demais: ninguém pode ter tantas fichas.
refused-share-too-large = “{ $text }” é mais que o saldo inteiro. A porcentagem vai até 100%.
refused-needs-a-number = “{ $text }” não é um número de fichas. Tente 500 ou 2k.
refused-not-a-duration = “{ $text }” não é uma duração. Tente 12 horas, 3 dias ou 1 mês.
refused-duration-ambiguous = “{ $text }” pode ser duas durações diferentes. Escreva a palavra inteira, como minutos ou meses.
refused-duration-range = Uma pausa dura de uma hora a um ano, e “{ $text }” fica fora disso.

## Chips

refused-daily-claimed = Você já pegou as fichas de hoje. As próximas saem { $when } ({ $date }).
refused-top-up-too-soon = Você pode recarregar uma vez por hora. A próxima recarga sai { $when }.
refused-top-up-staked = Você ainda tem fichas em jogo em uma mesa, um torneio ou um duelo. Dá para recarregar quando sair o resultado.
refused-top-up-not-needed = Você tem { $balance }, então ainda não pode recarregar. A recarga é para quem não cobre a aposta mínima normal do servidor.
refused-balance-limit = Com isso, o saldo passaria de { $limit }, então nenhuma ficha foi movida.
refused-gifts-off = Um admin desligou as doações neste servidor.
refused-gift-to-self = Você não pode doar fichas para a sua própria conta.
refused-giver-too-new = Sua conta do Discord precisa ter { $count } dias para doar fichas. Isso será liberado { $when }.
refused-receiver-too-new = A conta do Discord dessa pessoa precisa ter { $count } dias para receber fichas. Isso será liberado { $when }.
refused-receiver-away = Esse membro não está jogando aqui no momento e não pode receber fichas.
refused-gift-unaffordable = Não dá para doar isso: você tem { $balance } no saldo, e as apostas nas mesas não contam.
refused-gift-sent-cap = Você pode doar { $limit } por dia, e hoje ainda pode doar { $chips }. Apostas em duelos e entradas de torneios abertos por moderadores também contam. Um novo dia começa { $when }.
refused-gift-received-cap = Um membro pode receber { $limit } por dia, e esse só pode receber mais { $chips }. Um novo dia começa { $when }.
refused-is-a-bot = Isso é um bot, e bots não têm fichas.
refused-not-a-member = Essa pessoa não está neste servidor.
refused-stake-on-table = Você tem uma aposta em uma mesa. Termine a mão ou aperte **Sair** e tente de novo.
refused-no-such-season = Essa temporada ainda não aconteceu. Estamos na temporada { $count }.

## Rule sets and rule files

refused-unknown-rule-set = Nenhuma variante se chama “{ $text }”. Escolha entre: { $rule_sets }.
refused-rule-set-name = O nome de uma variante precisa ter de 1 a { $count } caracteres visíveis.
refused-rule-set-exists = Já existe uma variante chamada “{ $text }”. Escolha outro nome ou use `/cassino regras mudar`.
refused-rule-set-is-preset = “{ $rules }” é uma variante pronta e fica como está. Crie a sua, com outro nome, usando `/cassino regras criar`.
refused-too-many-rule-sets = Um servidor pode ter { $count } variantes da casa. Exclua uma antes.
refused-file-too-large = Um arquivo de regras pode ter no máximo { $count } KiB.
refused-file-not-utf8 = O arquivo não é um texto em UTF-8. Salve-o como UTF-8 e tente de novo.
refused-file-not-toml = O arquivo não é um TOML válido: { $detail }.
refused-unknown-key = “{ $text }” não é uma chave de regra. As chaves são: { $allowed }.
refused-repeated-key = A chave { $key } foi definida duas vezes.
refused-bad-rule-value = { $key } não pode ser “{ $text }”. Valores aceitos: { $allowed }.
refused-surrender-needs-peek = Só pode haver desistência se o dealer conferir se tem blackjack antes de alguém jogar. Defina `surrender` como false ou `dealer_peeks` como true.

## Written rounds

refused-not-a-card = “{ $text }” não é uma carta. Escreva um valor de A23456789TJQK e depois um naipe de shdc.
refused-not-a-move = “{ $text }” não é uma jogada. As jogadas são: { $allowed }.
refused-too-few-cards = Faltam cartas para terminar a rodada.
refused-too-few-moves = Faltam jogadas: o lugar { $count } ainda precisa jogar.
refused-too-many-moves = Há jogadas demais: a rodada acaba antes de “{ $text }”.

## Admins

refused-not-an-admin = Isso exige a permissão Gerenciar servidor.
refused-cannot-announce = Não deu para publicar a classificação final aqui, então a temporada continua. O bot não tem: { $allowed }. Libere isso ou use outro canal.
refused-not-in-thread = O bot não foi adicionado a este tópico privado, então não pode publicar um torneio nem o resultado de uma temporada aqui. Mencione o bot em uma mensagem aqui para adicioná-lo e tente de novo.
refused-unknown-time-zone = O bot não achou um fuso horário para “{ $text }”. Digite seu país, uma cidade grande com o seu horário ou algo como UTC-3.
refused-ambiguous-time-zone = “{ $text }” tem mais de um fuso horário. Escolha o que mostra a sua hora agora.
refused-not-in-range = “{ $text }” não é um número inteiro de { $count } a { $most }.
refused-lacks-in-server = Em { $channels }, o bot não tem: { $allowed }. Libere isso por [este link]({ $link }).
refused-lacks-in-channel = Em { $channels }, o bot não tem: { $allowed }. O bloqueio é do próprio canal, então adicione o bot em Editar canal > Permissões.
refused-limits-crossed = A aposta mínima não pode ser maior que a máxima.
refused-too-many-channels = A lista aceita no máximo { $count } canais. Remova ou redefina um antes.
refused-last-channel = Esse é o único canal onde pode haver mesas. Permita outro antes ou use `/cassino canais todos`.
refused-channel-not-listed = Esse canal não está na lista. `/cassino canais permitir` limita as mesas aos canais que você indicar.
refused-channel-already-listed = Esse canal já está na lista de canais onde pode haver mesas, então nada mudou.
refused-all-channels-already = Já pode haver mesas em qualquer canal, então nada mudou.
refused-grant-needs-number = Informe um número de fichas, como 500 ou 2k.
refused-take-too-much = Não dá para tirar isso: essa pessoa tem { $balance } no saldo, e as apostas nas mesas não podem ser tiradas.
refused-already-banned = Esse membro já está banido.
refused-not-banned = Esse membro não está banido.
refused-admins-ban = Um admin deu ou confirmou esse ban, então um moderador não pode retirá-lo. Peça a um admin.
refused-data-deleted = Esse membro excluiu os próprios dados, e este comando guardaria o nome dele de novo. Você poderá usá-lo quando ele voltar a jogar.
refused-share-too-small = Essa parte de { $balance } dá menos de uma ficha, então nada foi movido.
refused-empty-rule-file = O arquivo não define nenhuma regra, então **{ $rules }** fica como estava. `/cassino regras baixar` dá um arquivo para começar.
refused-stale-preview = Desde essa prévia, as fichas da próxima temporada mudaram ou um membro foi banido, então a temporada não acabou. Aqui está a prévia de novo.
refused-season-already-ended = A temporada { $count } já acabou.

## The bot

refused-storage = O bot não consegue salvar agora, então isso não valeu. Suas fichas e cartas estão a salvo. Tente de novo daqui a pouco.
refused-busy = O bot está ocupado demais para isso agora. Tente de novo em instantes.
refused-slow-down = Vá com calma e tente de novo em alguns segundos.
refused-servers-only = O Upcard só funciona dentro de um servidor.
refused-unknown-control = Esse botão não funciona mais. `/ajuda` lista os comandos.
refused-one-job-at-a-time = Seu último pedido ainda está sendo preparado. Tente de novo quando ele chegar.
refused-download-failed = Não foi possível baixar o arquivo do Discord, então nada mudou. Envie-o de novo.
refused-file-too-deep = A linha { $count } tem mais de { $detail } partes ligadas por pontos. Um arquivo de regras tem linhas simples, como decks = 6.
refused-no-channel-left = As mesas estavam limitadas a canais que depois foram excluídos. Um admin pode liberar um canal com `/cassino canais permitir`, ou todos com `/cassino canais todos`.
refused-bot-not-added = Os comandos do Upcard foram adicionados a este servidor sem o próprio bot, então ele não pode postar nem manter uma mesa aqui. Quem tiver Gerenciar servidor pode adicioná-lo, e ninguém perde fichas: { $link }
refused-not-a-moderator = Isso exige a permissão Gerenciar servidor ou o cargo de moderador do servidor.
refused-moderator-banned = Você levou ban do jogo aqui, então não pode moderar. Só um admin pode retirar seu ban.
refused-staff-need-admin = Um moderador não pode banir nem desbanir um admin, outro moderador ou a si mesmo. Peça a um admin.
refused-role-is-everyone = Todo membro tem esse cargo, então qualquer um poderia banir os outros. Escolha outro cargo.
