## Buttons. A row of three or four must fit a phone, so keep them short.

move-hit = Χτύπημα
    .letter = Χ
move-stand = Σταματώ
    .letter = Σ
move-double = Διπλασιασμός
    .letter = Δ
# Ζ for ζευγάρι, since Σ and Π are taken.
move-split = Σπλιτ
    .letter = Ζ
move-surrender = Παράδοση
    .letter = Π
move-insure = Ασφάλεια
move-decline = Χωρίς ασφάλεια
button-bet = Στοίχημα
button-half-bet = ½
button-twice-bet = ×2
button-change-bet = Άλλο ποσό
button-leave = Φεύγω
button-hint = Συμβουλή
button-rules = Κανόνες
button-my-hand = Τα φύλλα μου
button-double-for-less = Διπλασιασμός με…
button-offer = Ποντάρω { $chips }

## Forms. A title or label holds 45 characters, and a help line 100.

form-bet = Αλλαγή στοιχήματος
    .label = Ποσό ({ $least }–{ $most })
    .help = { $chips ->
        [0] Έχεις { $balance }.
       *[other] Έχεις { $balance }, μαζί με το τωρινό σου στοίχημα των { $chips }.
    }
    .example = 250, 2κ, μισά, 25%, ελάχιστο ή όλα
form-less = Διπλασιασμός με λιγότερα
    .label = Επιπλέον ποσό (1 έως { $most })
    .help = Παίρνεις ακριβώς ένα φύλλο ακόμα.

## The table

table-title = { $rules } · Γύρος { $number }
table-limits = Όρια { $least }–{ $most }
table-shuffled = 🔀 Νέο σαμπό
table-shuffled-always = Ανακάτεμα μετά από κάθε γύρο
table-shoe =
    { $count ->
        [0] Ανακάτεμα πριν τον επόμενο γύρο
        [one] { $count } φύλλο ως το ανακάτεμα
       *[other] { $count } φύλλα ως το ανακάτεμα
    }
table-open = Το τραπέζι άνοιξε.
table-voided = Ο τελευταίος γύρος δεν μπόρεσε να συνεχιστεί. Οι παίκτες πήραν πίσω τα στοιχήματά τους.
table-moved = Το τραπέζι μεταφέρθηκε πιο κάτω στο κανάλι.
dealer-shows = Η **μπάνκα** δείχνει **{ $total }**
dealer-has = Η **μπάνκα** έχει **{ $total }**
dealer-busts = Η **μπάνκα** καίγεται με **{ $total }**
# Accusative: it follows "δείχνει", "με" and "σε".
total-ace = Άσο
total-soft = μαλακό { $points }
total-blackjack = μπλάκτζακ
total-hidden = κλειστά
hand-doubled = με διπλασιασμό
hand-stopped = Αυτό το μήνυμα δεν ενημερώνεται πια
    .about = Δεν έχεις πια θέση. Το τραπέζι στο κανάλι δείχνει τι γίνεται τώρα.
hand-ace-low = ο άσος μετρά πια 1
    .brief = (άσος = 1)
seat-stake = στοίχημα { $chips }
seat-balance = Υπόλοιπο { $balance }
seat-total = { $net } ως τώρα
seat-streak = 🔥 { $count } νίκες στη σειρά
seat-best-win = 🏅 Η μεγαλύτερη νίκη ως τώρα
seat-daily-due = Λίγες μάρκες; Οι σημερινές δωρεάν είναι στο `/ημερήσιες`.
seat-insure = Ασφάλεια με { $chips };
seat-insured = ασφάλεια { $chips }

## Why a hand won or lost. $dealer is the dealer's total, and $pays the odds of a blackjack.

outcome-blackjack = πληρώνει { blackjack-pays }
outcome-higher = κερδίζει το { $dealer }
outcome-dealer-bust = η μπάνκα καίγεται
outcome-push = ισοπαλία στο { $dealer }
outcome-both-blackjack = ισοπαλία με το μπλάκτζακ της μπάνκας
outcome-lower = χάνει από το { $dealer }
outcome-bust = καίγεται
outcome-dealer-blackjack = χάνει από μπλάκτζακ
outcome-surrender = παράδοση
insurance-won = η ασφάλεια πληρώνει { $net }
insurance-lost = η ασφάλεια χάνεται { $net }
insurance-lost-at-once = Η μπάνκα δεν έχει μπλάκτζακ, οπότε η ασφάλεια χάνεται: { $net }
net-won = Κέρδισε { $chips }
net-lost = Έχασε { $chips }
net-even = Στα ίσα

## The last field of the table. $when counts down by itself: "σε 12 δευτερόλεπτα".

status-play = Περιμένουμε: { $names }
    .timer = Όποιο χέρι δεν παιχτεί σταματά { $when }.
status-players = { $count } παίκτες
status-face-down = Πάτα **Τα φύλλα μου** για να τα δεις και να παίξεις.
status-insurance = Ασφάλεια, { $names };
    .timer = Είναι ξεχωριστό στοίχημα που πληρώνει το διπλάσιο του κόστους του αν η μπάνκα έχει μπλάκτζακ. Κλείνει { $when }.
status-insurance-half = Η ασφάλεια κοστίζει το μισό σου στοίχημα.
status-insurance-full = Η ασφάλεια κοστίζει όσο το στοίχημά σου.
status-next = Επόμενος γύρος
    .timer = Τα φύλλα μοιράζονται { $when }.
status-new-rules = Νέοι κανόνες από το επόμενο μοίρασμα: «{ $rules }».
status-has-bet = ☑️ { $name }: ποντάρει { $chips } στον επόμενο γύρο
status-have-bet = ☑️ Στοιχήματα για τον επόμενο γύρο: { $bets }
status-leaving = Αποχώρηση μετά από αυτόν τον γύρο: { $name }
status-empty = Πάτα **Στοίχημα** για να καθίσεις. Ποντάρεις ό,τι και την τελευταία φορά, αλλιώς { $chips }.
status-default-rules = Όποιος καθίσει τώρα ξεκινά με τους κανόνες «{ $rules }».
status-short = Δεν φτάνουν οι μάρκες για το ίδιο ποσό: { $names }. Το **Στοίχημα** δείχνει τι μπορείς να κάνεις.
status-hurry = ⏰ **Μένουν 10 δευτερόλεπτα ή λιγότερα.**
status-revealing = Η μπάνκα ανοίγει το κρυφό φύλλο…
status-guests = Οι επόμενοι
status-held = 🪑 { $name }: η θέση είναι κρατημένη, και το **Στοίχημα** ποντάρει { $chips }.
status-waiting-list =
    Λίστα αναμονής: { $names }{ $more ->
        [0] {""}
       *[other] {" "}και { $more } ακόμα
    }

## What the table did for the players in $names, and why

status-notices = Τι έγινε
notice-timer-stood = ⏱️ Τελείωσε ο χρόνος, οπότε το χέρι σταμάτησε αυτόματα: { $names }.
notice-timer-declined = ⏱️ Τελείωσε ο χρόνος, οπότε δεν μπήκε ασφάλεια: { $names }.
notice-left-stood = 🚪 Μετά το **Φεύγω**, το χέρι ολοκληρώθηκε χωρίς άλλο φύλλο: { $names }.
notice-left = 🚪 Έφυγε από το τραπέζι και πήρε πίσω το στοίχημα: { $names }.
notice-closed = 🔒 Το τραπέζι έκλεισε ({ $names }). Όσα χέρια παίζονταν σταμάτησαν, και όσα στοιχήματα περίμεναν μοίρασμα επιστράφηκαν.
notice-limits = ↩️ Το τραπέζι έχει νέα όρια, οπότε το στοίχημα επιστράφηκε: { $names }.
notice-channel = ↩️ Εδώ δεν ανοίγουν πια τραπέζια, οπότε το στοίχημα επιστράφηκε: { $names }.
notice-season = ↩️ Η σεζόν τελείωνε, οπότε το στοίχημα επιστράφηκε: { $names }.
notice-missed-deal = 🪑 Δεν μπήκε στοίχημα πριν το μοίρασμα, οπότε η θέση άδειασε: { $names }.
notice-idle = 🪑 Δεν μπήκε στοίχημα για 2 λεπτά, οπότε η θέση άδειασε: { $names }.

## A full table

thread-name = Τραπέζι μπλάκτζακ { $number }
seat-held = Το τραπέζι είναι γεμάτο, οπότε σου κρατάμε θέση στο { $channel }. Δεν έχεις ποντάρει ακόμα: πήγαινε εκεί και πάτα **Στοίχημα** για να ποντάρεις { $chips }. Η θέση ελευθερώνεται { $when }.
seat-elsewhere = Το τραπέζι είναι γεμάτο, αλλά έχεις ήδη θέση στο { $channel }.
seat-waiting-list = Το τραπέζι είναι γεμάτο. Έχεις τη θέση **{ $place }** στη λίστα αναμονής και δεν έχεις ποντάρει. Θα σου πούμε εδώ όταν σου κρατήσουμε θέση. Το **Στοίχημα** δείχνει τη σειρά σου και την κρατά άλλα { $minutes } λεπτά, ενώ με το **Φεύγω** την αφήνεις.
seat-ready = 🪑 Σου κρατάμε τώρα μια θέση. Ελευθερώνεται { $when }.
seat-list-reserved = Το τραπέζι δόθηκε σε τουρνουά, οπότε η λίστα αναμονής άδειασε. Δεν πόνταρες τίποτα.
seat-list-cleared = Δεν είσαι πια στη λίστα αναμονής του τραπεζιού. Δεν πόνταρες τίποτα.

## In private

no-bet-own-hand = Παίζεις ήδη ένα χέρι, οπότε δεν μπήκε νέο στοίχημα. Ορίστε ξανά το τραπέζι.
no-bet-already-in = Έχεις ήδη ποντάρει, οπότε δεν μπήκε άλλο στοίχημα. Ορίστε ξανά το τραπέζι.
told-timer-stood = ⏱️ Στον γύρο { $number } τελείωσε ο χρόνος σου, οπότε το χέρι σου σταμάτησε αυτόματα.
told-timer-declined = ⏱️ Στον γύρο { $number } τελείωσε ο χρόνος σου, οπότε δεν μπήκε ασφάλεια.
told-result = Αποτέλεσμα: **{ $result }**.
button-see-round = Δες τον γύρο

## Chips

balance = **{ $name }**: **{ $balance }** στο χέρι, **{ $staked }** σε στοιχήματα.
button-daily = Ημερήσιες μάρκες
button-top-up = Ενίσχυση ως { $chips }
button-take-break = Διάλειμμα μίας ημέρας
broke-daily-later = Οι επόμενες ημερήσιες μάρκες σου έρχονται { $when }.
broke-top-up-later = Μπορείς να ξαναπάρεις ενίσχυση { $when }. Δοκίμασε τότε να ποντάρεις, και θα σου προσφερθεί.
broke-elsewhere = Οι μάρκες σου φτάνουν για κανάλι που έχει το συνηθισμένο ελάχιστο στοίχημα του σέρβερ.
broke-staked = Έχεις ακόμα { chips } σε τραπέζι, τουρνουά ή μονομαχία. Όταν κριθούν, μπορείς να πάρεις ενίσχυση αν τη χρειάζεσαι.
daily-paid =
    🪙 Παίρνεις **{ chips }**{ $streak ->
        [one] {""}
       *[other] {" "}για { $streak } μέρες στη σειρά
    } και τώρα έχεις **{ $balance }**.
daily-next = Οι επόμενες ημερήσιες μάρκες έρχονται { $when }. Κάθε μέρα στη σειρά προσθέτει μπόνους, ως ένα όριο.
top-up-paid = 🪙 Παίρνεις **{ chips }** και τώρα έχεις **{ $balance }**. Μπορείς να ξαναπάρεις ενίσχυση { $when }.
gift-given = 🎁 Δώρο από **{ $giver }** για **{ $receiver }**: **{ chips }**.
gift-cut = Αυτό το μερίδιο έβγαινε { $asked }, αλλά κάθε μέλος δίνει ή παίρνει το πολύ { $limit } τη μέρα. Έτσι έμενε χώρος για { $chips }.

## Breaks and privacy

button-start-break = Ξεκινώ διάλειμμα
break-confirm =
    Θέλεις διάλειμμα από τα στοιχήματα σε αυτόν τον σέρβερ μέχρι τις **{ $date }** ({ $when });
    Κανείς δεν μπορεί να το διακόψει, ούτε οι διαχειριστές. Αν δεν έχει γίνει μοίρασμα, παίρνεις πίσω το στοίχημά σου. Αν παίζεις χέρι, το τελειώνεις, και σε αυτό μπορείς ακόμα να διπλασιάσεις, να κάνεις σπλιτ ή να πάρεις ασφάλεια.
break-started = Το διάλειμμά σου ξεκίνησε. Τελειώνει στις **{ $date }** ({ $when }).
break-already = Έχεις ήδη διάλειμμα μέχρι τις **{ $date }** ({ $when }), που είναι μεγαλύτερο. Μένει όπως είναι.
button-delete-here = Διαγραφή μόνο εδώ
button-delete-everywhere = Διαγραφή παντού
privacy-exported = Ορίστε όλα όσα κρατά το Upcard για σένα, από όλους τους σέρβερ.
privacy-confirm =
    Να διαγραφούν τα δεδομένα σου; Το όνομα, οι μάρκες, τα στατιστικά και οι θέσεις σου στις κατατάξεις χάνονται οριστικά.

    Για 30 μέρες δεν παίρνεις νέες αρχικές μάρκες, δεν έχεις δεύτερη προσπάθεια στη σημερινή πρόκληση, και τυχόν διάλειμμα ή αποκλεισμός συνεχίζεται. Γι' αυτό κρατάμε μόνο το ID σου στο Discord και την ημερομηνία λήξης, μέχρι εκείνη τη μέρα. Το ίδιο ισχύει για ρόλο με διάρκεια από το κατάστημα. Αν φύγεις από τον σέρβερ, το κατάστημα δεν θα μπορεί πια να σου επιστρέψει κανέναν ρόλο.

    Όσα μηνύματα έχουν ήδη σταλεί σε κανάλια κρατούν το όνομά σου. Ένας συντονιστής μπορεί να τα διαγράψει.
privacy-backups =
    { $days ->
        [0] Αυτό το bot δεν κρατά ημερήσια αντίγραφα ασφαλείας. Τυχόν παλιότερα σβήνονται μέσα σε 7 μέρες, αλλά όποιος το λειτουργεί μπορεί να κρατά άλλα αντίγραφα.
        [one] Τα δεδομένα σου μένουν στο ημερήσιο αντίγραφο ασφαλείας ώσπου να αντικατασταθεί, κανονικά μέσα σε μία μέρα. Όποιος λειτουργεί το bot μπορεί να έχει κι άλλα αντίγραφα.
       *[other] Τα δεδομένα σου μένουν στα ημερήσια αντίγραφα ασφαλείας ώσπου να αντικατασταθούν, κανονικά μέσα σε { $days } μέρες. Όποιος λειτουργεί το bot μπορεί να έχει κι άλλα αντίγραφα.
    }
privacy-deleted = Τα δεδομένα σου διαγράφηκαν.
outcome-charlie = κερδίζει με τον αριθμό φύλλων
