## The daily challenge

button-challenge = Reto de hoy
button-share = Compartir
challenge-title = 🧩 Reto diario · { $day }
challenge-intro = Diez manos, las mismas para todo el servidor, sin fichas en juego. Tienes un solo intento y el reto cierra { $when }.
challenge-rules = **Hoy, a diferencia de { $usual }:** { $rules }.
challenge-usual-rules = Hoy se juega igual que con las reglas habituales de este servidor.
challenge-no-charlie = Ninguna mano gana por número de cartas
challenge-surrender =
    { $surrender ->
        [yes] Puedes rendirte con tus dos primeras cartas y perder solo media apuesta
       *[no] No puedes rendirte
    }
challenge-peek =
    { $dealer_peeks ->
        [yes] El crupier mira si tiene blackjack antes de que juegues
       *[no] El crupier no mira antes si tiene blackjack, y si lo tiene también gana lo que añadas al doblar o separar
    }
challenge-decks =
    { $decks ->
        [one] Hay una sola baraja
       *[other] Hay { $decks } barajas
    }
challenge-soft-17 =
    { $dealer_hits_soft_17 ->
        [yes] El crupier pide con un 17 en el que un as vale 11
       *[no] El crupier se planta con cualquier 17
    }
challenge-double = Puedes doblar con dos cartas cualesquiera
challenge-double-after-split =
    { $double_after_split ->
        [yes] Puedes doblar después de separar
       *[no] No puedes doblar después de separar
    }
challenge-turned = 💡 Con las reglas de { preset-strip }, la tabla dice { $move }. Con las de hoy, eso cuesta { chips } en una apuesta de { $bet }.
challenge-answered = Ya habías respondido esa mano, y vale tu primera respuesta.
challenge-score = { $right } de { $count }
challenge-place =
    { $count ->
        [one] Nadie de aquí lo terminó hoy antes que tú.
       *[other] Por ahora vas en el puesto **{ $place }** de { $count }.
    }
challenge-next = El próximo reto abre { $when }.
challenge-solved = Aciertos en cada mano, de { $count }
challenge-leaders = Lo mejor de hoy
challenge-shared = 🧩 **{ $name }** acertó **{ $right }/{ $count }** en el reto diario del { $day }.
refused-challenge-over = El reto de ese día ya cerró. El de hoy está en `/reto`.
refused-challenge-tried = Usaste tu intento del reto de hoy antes de borrar tus datos. Mañana hay otro.
refused-challenge-shared = Ya compartiste ese resultado.
refused-already-answered = Esa mano ya está respondida o es demasiado antigua. `/practicar` reparte otras.
