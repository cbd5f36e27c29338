## Settings

setting-top-up = Recarga
setting-min-rounds = Mínimo de rodadas
refused-daily-off = Este servidor não dá fichas diárias.
refused-top-up-off = Este servidor não dá recargas.
refused-too-few-rounds = Neste servidor, você só pode doar fichas, pagar uma entrada ou duelar valendo fichas depois de jogar algumas rodadas. Rodadas que faltam: { $count }.

## The report

economy-counting = Em circulação: **{ chips }**. Somando os últimos { $days } dias…
economy-title = Economia do servidor
economy-supply = Em circulação: **{ chips }** ({ $change } em { $days } dias). Contas: { $count }.
economy-picture = Fichas em circulação, dia a dia
economy-in = De onde vieram as fichas
economy-out = Para onde foram as fichas
economy-spread = Com quem estão as fichas
    .lines = O membro mais rico tem **{ $richest }**, e os 10% mais ricos, **{ $tenth }**.
economy-collectors = Fichas de contas que repassam a maior parte do que recebem
economy-collector = **{ $name }** recebeu { chips } de { $count } dessas contas
economy-advice = Isso conta doações e entradas de torneios abandonados por quem pagou. `/cassino extrato` mostra as doações de um membro, `/cassino definir máx-doação` as limita, e `/cassino definir mín-rodadas` (agora { $count }) obriga a conta a jogar antes.
flow-welcome = Fichas iniciais
flow-daily = Fichas diárias
flow-top-up = Recargas
flow-play = Jogo contra o dealer
flow-grant = Dadas ou tiradas por admins
flow-season = Novas temporadas
flow-forfeit = Contas excluídas
flow-house-prize = Prêmios de torneios
flow-shop = Loja
flow-import = Importações

## Imports

column-id = id, identificador, código
column-user = usuário, membro, jogador, id do usuário, id de usuário, id usuário, usuário id, id do discord, id discord, id do membro, id membro, id do jogador
column-server = servidor, guilda, id do servidor, id servidor, servidor id
column-name = nome, apelido, nick, nome de usuário, nome de exibição
column-balance = saldo, total, fichas, valor, quantia, quantidade, qtd, qtde, patrimônio, saldo atual, total de fichas, dinheiro total, total de dinheiro
column-part = carteira, banco, dinheiro, poupança, bolso, cofre, em mãos, no banco, na carteira, saldo no banco, saldo do banco, saldo bancário, saldo na carteira, saldo da carteira
column-currency = moedas, moeda, créditos, pontos, ouro, grana, reais, sonhos
column-rank = posição, colocação, classificação, lugar, ranking, pos, nº
column-other = nível, experiência, exp, apostado, em jogo
column-scale = mil, milhar, milhares, mi, kk, milhão, milhões, bi, bilhão, bilhões, centavos
button-import = Importar
import-title = Prévia da importação
import-found = Saldos a importar: **{ $count }**, com **{ chips }** no total.
import-mode-set = O saldo de cada membro passa a ser o valor do arquivo. As fichas já apostadas ficam como estão.
import-mode-add = Cada valor é somado às fichas do membro, ou às fichas iniciais de quem é novo.
import-not-yet = Nada muda até você apertar **Importar**, em até 15 minutos. Não dá para desfazer.
import-changed = ⚠️ **Nada foi importado ainda.** Os saldos mudaram desde a prévia, então os números abaixo são novos. Se você apertar **Importar** de novo, a importação segue mesmo que eles mudem outra vez.
import-one-page = ⚠️ Este arquivo é uma de { $count } páginas. Importe as outras também.
import-scaled = ⚠️ O cabeçalho **{ $column }** pode indicar milhares ou outra unidade, mas os valores são lidos como fichas inteiras. Se estiver errado, converta-os no arquivo e envie de novo.
import-over-limit = ⛔ Não dá para importar assim. As fichas do servidor chegariam a { $chips }, e o limite é { $limit }. Use `divisor` para reduzir os valores.
import-effect = A importação muda as fichas do servidor em **{ $change }**.
import-starting-chips = Os novatos também recebem as fichas iniciais: { $chips } no total.
import-dwarfs = ⚠️ Um saldo típico neste arquivo é { $chips }, mas aqui os membros começam com { $start } e recebem { $daily } por dia. Para aproximar os saldos disso, envie o arquivo de novo com `divisor:{ $divisor }`.
import-pick-column = Mais de uma coluna deste arquivo pode ser o saldo. Escolha uma no menu para ver o que seria importado.
import-menu = Qual coluna é o saldo?
import-column = coluna { $number }
import-how = Como o arquivo foi lido
import-counts =
    { $other ->
        [0] Linhas: { $count } ({ $imported } a importar, { $left } de fora)
       *[other] Linhas: { $count } ({ $imported } a importar, { $left } de fora, { $other } de cabeçalho ou outro texto)
    }
import-column-id = ID do Discord: **{ $column }**
import-column-amount = Saldo: **{ $column }**
import-column-name = Nome: **{ $column }**
import-mark-point = ⚠️ O arquivo não deixa claro se o separador decimal é ponto ou vírgula. “{ $text }” é lido como **{ $meaning }**. Se estiver errado, aperte **Usar vírgula decimal**.
import-mark-comma = ⚠️ O arquivo não deixa claro se o separador decimal é ponto ou vírgula. “{ $text }” é lido como **{ $meaning }**. Se estiver errado, aperte **Usar ponto decimal**.
import-mark-mixed = ⚠️ Alguns valores do arquivo têm ponto decimal, e outros, vírgula decimal. Os que são como “{ $text }” ficam de fora. Para ler esses e deixar os outros de fora, aperte **{ $button }**.
button-mark-point = Usar ponto decimal
button-mark-comma = Usar vírgula decimal
import-first = As primeiras linhas
import-largest = Os maiores saldos
import-left-out = Linhas de fora: { $count }
import-row = Linha { $number } ({ $text }): { $cause }
import-rest-attached = O arquivo anexo lista todas.
left-out-no-id = sem ID do Discord
left-out-rounded-id = o ID parece ter perdido os últimos dígitos; mantenha os IDs como texto
left-out-no-amount = sem valor legível
left-out-exponent = uma planilha abreviou o valor; formate a coluna como número inteiro
left-out-negative = saldo negativo
left-out-infinite = saldo infinito
left-out-too-large = mais do que um membro pode ter; tente `divisor`
left-out-repeated = este membro já está em uma linha anterior
left-out-deleted = a pessoa excluiu os próprios dados há pouco
left-out-bot = é o próprio bot
left-out-cut-amount = uma vírgula parece partir o valor em dois; ponha-o entre aspas ou inclua cabeçalhos
left-out-extra-cells = mais células do que o arquivo tem colunas
left-out-other-mark = o separador decimal não é o adotado para este arquivo
left-out-other-server = é de outro servidor
left-out-above-headings = está acima dos cabeçalhos
left-out-too-long = a linha tem mais de 5.000 caracteres
import-done = Os saldos foram importados. Uma conta nova aparece no ranking quando o Discord confirmar que ela é de um membro deste servidor.
import-going-on = A importação começou e vai terminar sozinha.
export-done = Neste arquivo, `balance` é o saldo de cada membro, e `staked` é o que está em mesas e torneios. `/cassino importar` lê o arquivo como está e usa só `balance`. O apóstrofo antes do ID impede que a planilha o arredonde.
action-import-set = Definiu saldos a partir de um arquivo: { $count }, com { chips } no total
action-import-add = Somou aos saldos a partir de um arquivo: { $count }, com { chips } no total
action-import-cut-short = Deixou de fora algumas linhas de uma importação, pois elas passariam do limite de fichas do servidor. Importe valores menores ou encerre a temporada para reduzir as fichas
entry-import = importação
refused-import-running = Ainda há uma importação em andamento neste servidor. Tente de novo em um minuto.
refused-import-done = Essa importação já foi confirmada e só acontece uma vez.
refused-import-expired = Essa prévia expirou ou foi substituída, então nada foi importado. Envie o arquivo de novo.
refused-import-too-large = Um arquivo pode ter até 100.000 linhas e 10 MB. Divida-o e importe cada parte.
refused-import-not-text = Esse arquivo não é de texto. Envie um CSV ou um JSON.
refused-import-workbook = Isso é uma pasta de trabalho de planilhas ou um arquivo compactado. Salve a planilha como CSV, ou descompacte o arquivo, e envie o resultado.
refused-import-repeated-key = Esse arquivo dá dois valores diferentes para “{ $text }”. Deixe só um e envie de novo.
refused-import-broken-json = O JSON desse arquivo tem um erro na linha { $count }. Ele pode ter sido cortado ou editado, então baixe-o de novo.
refused-import-no-rows = Esse arquivo não tem saldos. Ele está vazio ou só tem títulos e cabeçalhos.
refused-import-no-amounts = Esse arquivo tem IDs do Discord, mas nenhuma coluna de valores. Ponha o cabeçalho `saldo` na coluna dos valores.
refused-supply-limit = Com isso, as fichas do servidor chegariam a { $chips }, e o limite é { $limit }. Use um valor menor ou, em uma importação, `divisor`.
refused-import-unknown-format = Não foi possível ler saldos nesse arquivo. Ele deve ser CSV ou JSON, com IDs do Discord e valores.
refused-import-ids-rounded = Uma planilha tratou os IDs como números e perdeu os últimos dígitos. Recomece do arquivo original e, ao abri-lo, formate a coluna de IDs como texto.
refused-import-second-headings = A linha { $count } parece outro cabeçalho, então as linhas abaixo podem ser lidas errado. Apague-a se as colunas forem as mesmas, ou envie cada parte em um arquivo separado.
refused-import-which-column = Não está claro qual coluna tem os IDs do Discord dos membros. Ponha nela o cabeçalho `user_id`.
refused-import-other-server = Esse arquivo separa as contas por servidor e não tem nenhuma deste.
import-encodings = cp1252
