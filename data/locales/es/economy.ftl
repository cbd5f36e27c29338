## Settings

setting-top-up = Recarga
setting-min-rounds = Rondas mínimas
refused-daily-off = Este servidor no da fichas diarias.
refused-top-up-off = Este servidor no da recargas.
refused-too-few-rounds = En este servidor hay que jugar algunas rondas antes de regalar fichas, pagar una entrada o apostar en un duelo. Te faltan: { $count }.

## The report

economy-counting = En circulación: **{ chips }**. Sumando los últimos { $days } días…
economy-title = La economía del servidor
economy-supply = En circulación: **{ chips }** ({ $change } en { $days } días). Cuentas: { $count }.
economy-picture = Fichas en circulación, día a día
economy-in = Qué sumó fichas en total
economy-out = Qué restó fichas en total
economy-spread = Quién tiene las fichas
    .lines = El miembro más rico tiene el **{ $richest }**, y el 10% más rico, el **{ $tenth }**.
economy-collectors = Fichas de cuentas que pasan a otras casi todo lo que reciben
economy-collector = **{ $name }** recibió { chips } de { $count } de estas cuentas
economy-advice = Cuentan los regalos y las entradas de quienes abandonaron un torneo. `/casino extracto` muestra los regalos de un miembro, `/casino definir máx-regalo` los limita y `/casino definir rondas-mínimas` (ahora { $count }) obliga a jugar antes.
flow-welcome = Fichas iniciales
flow-daily = Fichas diarias
flow-top-up = Recargas
flow-play = Juego contra el crupier
flow-grant = Dadas o quitadas por admins
flow-season = Nuevas temporadas
flow-forfeit = Cuentas borradas
flow-house-prize = Premios de torneos
flow-shop = La tienda
flow-import = Importaciones

## Imports

column-id = identificador
column-user = usuario, id de usuario, id del usuario, id usuario, usuario id, id de discord, id discord, miembro, id de miembro, id del miembro, id miembro, jugador, id de jugador, id del jugador, id jugador
column-server = servidor, id de servidor, id del servidor, id servidor, servidor id
column-name = nombre, nombre de usuario, apodo, alias, nick
column-balance = saldo, saldos, saldo actual, total, fichas, total de fichas, cantidad, monto, importe, patrimonio, patrimonio neto, fortuna
column-part = efectivo, en efectivo, dinero en efectivo, banco, en banco, en el banco, dinero en banco, dinero en el banco, cartera, billetera, monedero, bolsillo, ahorros, en mano, depósito
column-currency = monedas, créditos, dinero, plata, puntos, oro
column-rank = puesto, posición, lugar, rango, clasificación, nº, núm, nro, número
column-other = nivel, experiencia, exp, apostado, en juego
column-scale = mil, miles, mill, millón, millones, billón, billones, centavos, céntimos
button-import = Importar
import-title = Vista previa de la importación
import-found = Saldos por importar: **{ $count }**, con **{ chips }** en total.
import-mode-set = El saldo de cada miembro pasa a ser la cantidad del archivo. Las fichas ya apostadas se quedan como están.
import-mode-add = Cada cantidad se suma a las fichas del miembro o, si es nuevo, a sus fichas iniciales.
import-not-yet = Nada cambia hasta que pulses **Importar**, y tienes 15 minutos. No se puede deshacer.
import-changed = ⚠️ **Aún no se importó nada.** Los saldos cambiaron desde la vista previa, así que las cifras de abajo son nuevas. Si vuelves a pulsar **Importar**, se hará aunque cambien otra vez.
import-one-page = ⚠️ Este archivo es una página de { $count }. Importa también las demás.
import-scaled = ⚠️ El encabezado **{ $column }** puede indicar miles u otra unidad, pero sus cantidades se leen como fichas. Si no es así, conviértelas en el archivo y envíalo de nuevo.
import-over-limit = ⛔ No se puede importar así. El servidor llegaría a { $chips } fichas, y el límite es { $limit }. Usa `divisor` para reducir las cantidades.
import-effect = La importación cambia las fichas del servidor en **{ $change }**.
import-starting-chips = Los miembros nuevos reciben además sus fichas iniciales: { $chips } en total.
import-dwarfs = ⚠️ Un saldo típico de este archivo es { $chips }, pero aquí se empieza con { $start } y se dan { $daily } al día. Para acercar los saldos a eso, envía el archivo de nuevo con `divisor:{ $divisor }`.
import-pick-column = Más de una columna del archivo podría ser el saldo. Elígela en el menú y verás qué se importaría.
import-menu = ¿Qué columna es el saldo?
import-column = columna { $number }
import-how = Cómo se leyó el archivo
import-counts =
    { $other ->
        [0] Filas: { $count } ({ $imported } por importar, { $left } fuera)
       *[other] Líneas: { $count } ({ $imported } por importar, { $left } fuera, { $other } de encabezados u otro texto)
    }
import-column-id = ID de Discord: **{ $column }**
import-column-amount = Saldo: **{ $column }**
import-column-name = Nombre: **{ $column }**
import-mark-point = ⚠️ No está claro si el archivo usa punto o coma decimal. «{ $text }» se lee como **{ $meaning }**. Si no es así, pulsa **Usar coma decimal**.
import-mark-comma = ⚠️ No está claro si el archivo usa punto o coma decimal. «{ $text }» se lee como **{ $meaning }**. Si no es así, pulsa **Usar punto decimal**.
import-mark-mixed = ⚠️ Unas cantidades del archivo llevan punto decimal y otras, coma. Se omiten las que son como «{ $text }». Para leer esas y omitir las otras, pulsa **{ $button }**.
button-mark-point = Usar punto decimal
button-mark-comma = Usar coma decimal
import-first = Las primeras filas
import-largest = Los saldos más altos
import-left-out = Filas omitidas: { $count }
import-row = Fila { $number } ({ $text }): { $cause }
import-rest-attached = Están todas en el archivo adjunto.
left-out-no-id = sin ID de Discord
left-out-rounded-id = parece que el ID perdió sus últimos dígitos; guarda los ID como texto
left-out-no-amount = sin una cantidad legible
left-out-exponent = una hoja de cálculo abrevió la cantidad; dale a su columna formato de número entero
left-out-negative = saldo negativo
left-out-infinite = saldo infinito
left-out-too-large = más de lo que puede tener un miembro; prueba con `divisor`
left-out-repeated = este miembro ya está en una fila anterior
left-out-deleted = borró sus datos hace poco
left-out-bot = es el propio bot
left-out-cut-amount = parece que una coma parte la cantidad en dos; ponla entre comillas o añade encabezados
left-out-extra-cells = más celdas que columnas tiene el archivo
left-out-other-mark = su separador decimal no es el elegido para este archivo
left-out-other-server = es de otro servidor
left-out-above-headings = está por encima de los encabezados
left-out-too-long = la línea tiene más de 5.000 caracteres
import-done = Se importaron los saldos. Las cuentas nuevas aparecen en el ranking cuando Discord confirma que son de miembros de este servidor.
import-going-on = La importación ya empezó y terminará sola.
export-done = En este archivo, `balance` es el saldo de cada miembro y `staked`, lo que tiene en mesas y torneos. `/casino importar` lee el archivo tal cual y solo toma `balance`. El apóstrofo delante de cada ID evita que una hoja de cálculo lo redondee.
action-import-set = Fijó saldos desde un archivo: { $count }, con { chips } en total
action-import-add = Aumentó saldos desde un archivo: { $count }, con { chips } en total
action-import-cut-short = Omitió algunas filas de una importación, porque superaban el límite de fichas del servidor. Importa cantidades menores o termina la temporada para reducir sus fichas
entry-import = importación
refused-import-running = Aún hay una importación en curso en este servidor. Inténtalo de nuevo en un minuto.
refused-import-done = Esa importación ya se confirmó, y se hace una sola vez.
refused-import-expired = Esa vista previa venció o se reemplazó, así que no se importó nada. Envía el archivo de nuevo.
refused-import-too-large = Un archivo puede tener hasta 100.000 filas y 10 MB. Divídelo e importa cada parte.
refused-import-not-text = Ese archivo no es de texto. Envía un CSV o un JSON.
refused-import-workbook = Eso es un libro de hojas de cálculo o un archivo comprimido. Guarda la hoja como CSV, o descomprime el archivo, y envía el resultado.
refused-import-repeated-key = Ese archivo da dos valores distintos a «{ $text }». Deja solo uno y vuelve a enviarlo.
refused-import-broken-json = El JSON de ese archivo falla en la línea { $count }. Puede estar incompleto o editado, así que descárgalo de nuevo.
refused-import-no-rows = Ese archivo no contiene saldos. Está vacío o solo tiene títulos y encabezados.
refused-import-no-amounts = Ese archivo tiene ID de Discord, pero ninguna columna de cantidades. Ponle el encabezado `saldo` a la que las tenga.
refused-supply-limit = Así el servidor llegaría a { $chips } fichas en total, y el límite es { $limit }. Usa una cantidad menor o, si es una importación, `divisor`.
refused-import-unknown-format = No se puede leer ningún saldo de ese archivo. Debe ser CSV o JSON, con ID de Discord y cantidades.
refused-import-ids-rounded = Una hoja de cálculo tomó los ID por números y perdió sus últimos dígitos. Vuelve al archivo original y, al abrirlo, dale formato de texto a la columna de los ID.
refused-import-second-headings = La línea { $count } parece tener otros encabezados, así que las filas siguientes podrían leerse mal. Bórrala si las columnas no cambian, o envía cada parte en su propio archivo.
refused-import-which-column = No está claro qué columna tiene los ID de Discord de los miembros. Ponle el encabezado `user_id`.
refused-import-other-server = Ese archivo agrupa las cuentas por servidor y no tiene ninguna de este.
import-encodings = cp1252
