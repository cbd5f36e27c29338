## The tournament's message

button-join = Μπαίνω
button-withdraw = Αποχωρώ
button-start-now = Έναρξη
button-my-place = Πού βρίσκομαι;
button-max-bet = Μαξ
button-leave-tournament = Φεύγω από το τουρνουά
tournament-title = 🏆 Τουρνουά · { $rules }
tournament-thread = Τουρνουά · φάση { $stage } · τραπέζι { $number }
tournament-starts = ⏰ Ξεκινά **{ $when }**, στις { $date }.
tournament-next = 🔁 Το επόμενο γίνεται στις { $date }. Οι εγγραφές ανοίγουν στις { $opens }.
tournament-about = 🔶 Όλοι παίρνουν 1.000 μάρκες τουρνουά και { $hands } χέρια. Κερδίζει όποιος έχει τις περισσότερες.
tournament-buy-in = 🎟️ Συμμετοχή: **{ chips }**.
tournament-buy-in-as-gift = Μετρά στο ημερήσιο όριο δώρων σου.
tournament-free = 🎟️ Η συμμετοχή είναι δωρεάν.
tournament-pool = 💰 Έπαθλο: **{ chips }** · { $shares }
tournament-no-pool = 🏆 Παίζεται μόνο για το κύπελλο.
tournament-points-need = ⭐ Δίνει πόντους κατάταξης μόνο αν παίξουν { $count } ή περισσότεροι.
tournament-size = 👥 Από 2 έως { $count } παίκτες. Με πάνω από 7, γίνονται πρώτα προκριματικοί.
tournament-size-one-table = 👥 Από 2 έως { $count } παίκτες, γιατί το bot δεν μπορεί να ανοίξει νήματα εδώ.
tournament-repeat-daily = 🔁 Γίνεται κάθε μέρα.
tournament-repeat-weekly = 🔁 Γίνεται κάθε εβδομάδα.
tournament-entrants = Παίκτες: { $count }
tournament-nobody = Κανείς ακόμα. Πάτα **Μπαίνω**.
tournament-heats = ### Φάση { $stage } · προκρίσεις ανά τραπέζι: { $count }
tournament-final = ### Τελικός · παίχτηκαν { $hand } από { $hands } χέρια
tournament-out = εκτός
tournament-prize = κερδίζει { chips }
tournament-over = Το τουρνουά τελείωσε. Πήραν μέρος { $count } παίκτες.
tournament-cancelled-organiser = Ένας διοργανωτής ακύρωσε αυτό το τουρνουά.
tournament-cancelled-too-few = Ακυρώθηκε: χρειαζόταν τουλάχιστον 2 παίκτες.
tournament-cancelled-late = Ακυρώθηκε: το bot ήταν εκτός λειτουργίας μέχρι και 15 λεπτά μετά την ώρα έναρξης.
tournament-cancelled-no-table = Ακυρώθηκε: ένα τραπέζι του δεν μπόρεσε να ανοίξει ή να εμφανιστεί, ή διαγράφηκε το νήμα του.
tournament-cancelled-nobody-played = Ακυρώθηκε: κανείς δεν έπαιξε χέρι.
tournament-cancelled-no-winner = Ακυρώθηκε: όλοι όσοι έπαιξαν χέρι αποβλήθηκαν από το τουρνουά, οπότε δεν υπάρχει νικητής.
tournament-cancelled-season = Ακυρώθηκε: έκλεισε η σεζόν.
tournament-cancelled-no-channel = Ακυρώθηκε: το bot δεν μπορούσε πια να ανοίξει τραπέζια σε αυτό το κανάλι.
tournament-refunded = Όλες οι συμμετοχές επιστράφηκαν.
tournament-call = 🏆 { $players }: το τραπέζι σας στο τουρνουά ανοίγει στο { $channel }. Έχετε 60 δευτερόλεπτα για το πρώτο στοίχημα.
tournament-call-final = 🏆 { $players }: το τραπέζι του τελικού ανοίγει στο { $channel }. Έχετε 60 δευτερόλεπτα για το πρώτο στοίχημα.

## Private replies

tournament-joined = Μπήκες! Ξεκινά { $when }, και θα σε ειδοποιήσουμε με σύνδεσμο για το τραπέζι σου.
tournament-paid = Πλήρωσες { chips }. Ως την έναρξη, το **Αποχωρώ** επιστρέφει το ποσό.
tournament-withdrawn =
    { $chips ->
        [0] Αποχώρησες.
       *[other] Αποχώρησες και πήρες πίσω { chips }.
    }
tournament-cancel-done = Το τουρνουά ακυρώθηκε.
tournament-cancel-repeats = Δεν θα επαναληφθεί.
place-not-entered = Δεν παίζεις σε αυτό το τουρνουά.
place-table-opening = Το τραπέζι σου ανοίγει. Θα σε ειδοποιήσουμε εκεί.
place-playing = Το τραπέζι σου είναι στο { $channel }. Εκεί είσαι στη θέση **{ $place }**, με { $chips } 🔶. Χέρια που μένουν, πριν από τυχόν μπαράζ: **{ $count }**.
place-through = Προκρίθηκες! Η συνέχεια ανακοινώνεται μόλις τελειώσουν όλα τα τραπέζια.
place-out = Δεν έχεις άλλα χέρια να παίξεις. Οι θέσεις βγαίνουν στο τέλος.
place-final = Τερμάτισες στη θέση **{ $place }** από { $count }.
place-prize = Κέρδισες { chips }.
place-gone = Έφυγες ή έχασες πολλά μοιράσματα, οπότε κατατάσσεσαι κάτω από όποιον έπαιξε και έμεινε.
place-never-played = Δεν παίχτηκε κανένα δικό σου στοίχημα, και το έπαθλο χρειάζεται τουλάχιστον ένα.
place-banned = Αποκλείστηκες στη διάρκεια αυτού του τουρνουά, οπότε δεν μπορείς να κερδίσεις τίποτα σε αυτό.
heat-leave-confirm = Φεύγεις από το τουρνουά; Δεν μπορείς να επιστρέψεις, και θα καταταχθείς κάτω από όλους όσοι παίξουν και μείνουν. Τυχόν συμμετοχή μένει στο έπαθλο.
heat-left = Έφυγες από το τουρνουά.
form-heat-bet =
    .help = { $chips ->
        [0] Μένει κρυφό ως το μοίρασμα.
       *[other] Μένει κρυφό ως το μοίρασμα. Τώρα είναι { $chips }.
    }
    .example = 175, μισά, 25% ή όλα
stats-trophies = 🏆 Νίκες σε τουρνουά: **{ $count }**

## A tournament's table. 🔶 marks tournament chips.

heat-name = Τραπέζι { $number }
heat-final = Τελικός
heat-title = 🏆 { $name } · Χέρι { $hand } από { $hands }
heat-title-play-off = 🏆 { $name } · Μπαράζ, χέρι { $hand } από έως { $hands }
heat-footer = 🔶 Μάρκες τουρνουά · Στοιχήματα 25 έως 500
heat-standings = Κατάταξη
heat-stack = { $chips } 🔶
heat-no-bet = δεν έχει ποντάρει
heat-tied-on = ισοπαλία στις { $chips }
heat-out-broke = χωρίς μάρκες
heat-out-left = έφυγε
heat-out-silent = εκτός: έχασε 3 μοιράσματα
heat-hands-left =
    { $count ->
        [0] Αυτό είναι το τελευταίο χέρι.
        [one] Μένει 1 χέρι.
       *[other] Μένουν { $count } χέρια.
    }
heat-play-off = Φύλλα παίρνουν μόνο οι ισόβαθμοι.
heat-play-off-rule = Το μπαράζ κρίνει μόνο τη σειρά των ισόβαθμων. Απέναντι στους άλλους μετρούν οι μάρκες της ισοπαλίας.
heat-goal =
    { $count ->
        [one] Προκρίνεται ο πρώτος.
       *[other] Προκρίνονται οι { $count } πρώτοι.
    }
heat-goal-final = Κερδίζει ο πρώτος.
heat-over =
    { $count ->
        [0] Το τραπέζι τελείωσε και δεν προκρίνεται κανείς.
       *[other] Το τραπέζι τελείωσε. Το ✅ δείχνει ποιος προκρίνεται.
    }
heat-over-final = Ο τελικός τελείωσε. Το αποτέλεσμα ανακοινώνεται σε αυτό το κανάλι.
heat-cancelled = Το τουρνουά ακυρώθηκε.
heat-deserted = Έφυγαν όλοι πριν από το πρώτο χέρι.
heat-bets = Κρυφά στοιχήματα
    .timer = Τα φύλλα μοιράζονται { $when }. Χωρίς στοίχημα, ποντάρεις 25 και σταματάς.
heat-bets-placed = ☑️ Πόνταραν: { $names }
heat-bets-again = Διάλεξε ποσό ή πάτα **Στοίχημα** για: { $bets }
heat-bets-own = Το στοίχημά σου: { $chips } 🔶
status-reserved = Στο τραπέζι ακολουθεί τουρνουά
notice-tournament = ↩️ Το τραπέζι χρειάστηκε για τουρνουά, οπότε επιστράφηκε το στοίχημα: { $names }.
notice-missed-bet = ⏱️ Δεν μπήκε στοίχημα, οπότε το τραπέζι πόνταρε 25 για: { $names }. Σταματά το χέρι τους και δεν τους περιμένει, ώσπου να πατήσουν ένα κουμπί.

## At a tournament's table, each of these takes the place of the message without `in-heat-`.

in-heat-table-open = Όλοι ξεκινούν με 1.000 🔶. Τα στοιχήματα μένουν κρυφά ως το μοίρασμα.
in-heat-seat-stake = { seat-stake } 🔶
in-heat-seat-insure = Ασφάλεια με { $chips } 🔶;
in-heat-seat-insured = { seat-insured } 🔶
in-heat-net-won = { net-won } 🔶
in-heat-net-lost = { net-lost } 🔶
in-heat-history-line = 🔶 { history-line }
in-heat-history-paid = { history-paid } 🔶
in-heat-history-footer = Χέρι τουρνουά, με μάρκες τουρνουά. Οι κινήσεις του δεν βαθμολογούνται
in-heat-no-bet-own-hand = Αυτό είναι τραπέζι τουρνουά. Πόνταρε με τα κουμπιά του.
in-heat-no-bet-already-in = { in-heat-no-bet-own-hand }
in-heat-refused-spectator = Δεν παίζεις σε αυτό το χέρι του τουρνουά.

## Refusals

refused-not-a-delay = Το «{ $text }» δεν είναι διάστημα από ένα λεπτό έως 7 μέρες. Δοκίμασε 10 λεπτά, 2 ώρες ή 3 μέρες.
refused-tournament-none = Αυτό το κανάλι δεν έχει τουρνουά. Αν παίζεται σε νήματα, χρησιμοποίησε το κανάλι του.
refused-tournament-exists = Αυτό το κανάλι έχει ήδη τουρνουά ή προγραμματισμένη επανάληψη. Δες το με `/τουρνουά προβολή` ή σταμάτησέ το με `/τουρνουά ακύρωση`.
refused-tournament-too-many = Ένας σέρβερ έχει έως { $count } τουρνουά μαζί, με τις επαναλήψεις. Ακύρωσε πρώτα ένα.
refused-tournament-channel-closed = { check-channel-closed }
refused-tournament-prize-needs-admin = Μόνο ένας διαχειριστής μπορεί να προσθέσει έπαθλο από το καζίνο.
refused-tournament-buy-in-above-cap = Μόνο ένας διαχειριστής μπορεί να ορίσει συμμετοχή πάνω από το ημερήσιο όριο δώρων, { $limit }.
refused-tournament-buy-in-gifts-off = Τα δώρα είναι κλειστά σε αυτόν τον σέρβερ, οπότε μόνο ένας διαχειριστής μπορεί να ορίσει συμμετοχή.
refused-tournament-not-yet-open = Οι εγγραφές ανοίγουν { $when }.
refused-tournament-started = Το τουρνουά ξεκίνησε, οπότε οι εγγραφές έκλεισαν.
refused-tournament-ended = Αυτό το τουρνουά τελείωσε ή ακυρώθηκε.
refused-tournament-full = Το τουρνουά γέμισε: χωρά { $count } παίκτες.
refused-tournament-joined = Έχεις ήδη μπει. Ξεκινά { $when }.
refused-tournament-not-joined = Δεν έχεις μπει σε αυτό το τουρνουά.
refused-tournament-too-new = Για να πληρώσεις συμμετοχή, ο λογαριασμός σου στο Discord πρέπει να είναι τουλάχιστον { $count } ημερών. Θα είναι { $when }.
refused-tournament-unaffordable = Η συμμετοχή είναι { chips }, και έχεις { $balance } στο χέρι.
refused-tournament-too-few = Χρειάζονται τουλάχιστον 2 παίκτες για να ξεκινήσει.
refused-tournament-moderator-entered = Ένας συντονιστής που παίζει σε τουρνουά δεν μπορεί να το ακυρώσει μετά την έναρξη, ούτε να αποκλείσει άλλον παίκτη του. Ζήτησέ το από διαχειριστή.
refused-tournament-ban-needs-admin = Αυτό το μέλος έχει μπει στο τουρνουά του { $channels }, που έχει έπαθλο σε μάρκες. Μόνο ένας διαχειριστής μπορεί να το αποκλείσει πριν τελειώσει. Ζήτησέ το από διαχειριστή.
refused-tournament-cancel-needs-admin = Το τουρνουά έχει ξεκινήσει και έχει έπαθλο σε μάρκες, οπότε δεν το ακυρώνει συντονιστής. Ζήτησέ το από διαχειριστή.
refused-tournament-decided = Ο τελικός τελείωσε και το αποτέλεσμα ανακοινώνεται σε λίγο. Τώρα μόνο ένας διαχειριστής μπορεί να ακυρώσει το τουρνουά.
refused-tournament-start-needs-admin = Αυτό το τουρνουά το άνοιξε διαχειριστής, οπότε μόνο ένας διαχειριστής μπορεί να το ξεκινήσει νωρίτερα. Ξεκινά μόνο του { $when }.
refused-tournament-banned-an-entrant = Απέκλεισες έναν παίκτη αυτού του τουρνουά, οπότε δεν μπορείς να μπεις. Τα άλλα μέλη μπορούν.
refused-tournament-join-gifts-off = Αυτό το τουρνουά το άνοιξε συντονιστής, οπότε η συμμετοχή μετρά ως δώρο, και τα δώρα είναι πια κλειστά σε αυτόν τον σέρβερ. Ένας διαχειριστής μπορεί να τα ανοίξει ή να διοργανώσει ο ίδιος τουρνουά.
refused-tournament-join-above-cap = Αυτό το τουρνουά το άνοιξε συντονιστής, οπότε η συμμετοχή μετρά στο ημερήσιο όριο δώρων σου, { $limit }. Έχεις περιθώριο μόνο για { $chips }, και η μέρα αλλάζει { $when }. Τα τουρνουά των διαχειριστών δεν έχουν τέτοιο όριο.
refused-in-tournament = Έχεις μπει σε τουρνουά. Πάτα **Αποχωρώ** ή, αν έχει ξεκινήσει, περίμενε να τελειώσει. Μετά ξαναδοκίμασε.
refused-table-reserved = Το τραπέζι το έχει προς το παρόν ένα τουρνουά. Το κανονικό παιχνίδι συνεχίζεται εδώ μόλις τελειώσει.
refused-close-tournament-table = Αυτό το τραπέζι το έχει ένα τουρνουά. Σταματά με `/τουρνουά ακύρωση`, στο κανάλι του.
refused-heat-over = Αυτό το τραπέζι του τουρνουά τελείωσε.
refused-heat-spectator = Δεν παίζεις σε αυτό το τραπέζι του τουρνουά. Το **Πού βρίσκομαι;**, στο μήνυμα του τουρνουά, λέει πού παίζεις.
refused-heat-out = Είσαι εκτός σε αυτό το τραπέζι και δεν έχεις άλλα χέρια εδώ.
refused-heat-not-in-play-off = Στο μπαράζ παίζουν μόνο οι ισόβαθμοι.
refused-heat-hand-live = Τα στοιχήματα για ένα χέρι ανοίγουν μόλις τελειώσει το προηγούμενο.
refused-heat-bet-range = Μπορείς να ποντάρεις από { $chips } έως { $limit } 🔶.
refused-move-above-stack = Χρειάζονται άλλες { $chips } 🔶, και σου περισσεύουν { $balance }.
refused-no-hints-in-tournament = Στο τουρνουά δεν υπάρχουν συμβουλές, γιατί το σωστό παίξιμο δεν είναι του πίνακα.

## The page in /rules

topic-tournaments = Τουρνουά
    .text =
        Όλοι ξεκινούν με 1.000 🔶 μάρκες τουρνουά και παίζουν τον ίδιο αριθμό χεριών κόντρα στην μπάνκα. Κερδίζει όποιος έχει τις περισσότερες. Αυτές οι μάρκες δεν μπαίνουν ποτέ στο υπόλοιπό σου.

        Τα στοιχήματα είναι από 25 έως 500 και μένουν κρυφά ως το μοίρασμα. Αν δεν προλάβεις, ποντάρεις 25 και σταματάς. Βγαίνεις εκτός με λιγότερες από 25 μάρκες, αν φύγεις ή αν χάσεις τρία μοιράσματα στη σειρά. Όποιος φύγει ή χάσει αυτά τα μοιράσματα κατατάσσεται κάτω από όλους όσοι έπαιξαν και έμειναν.

        Με πάνω από επτά παίκτες, οι καλύτεροι κάθε τραπεζιού περνούν στην επόμενη φάση και ξεκινούν πάλι με 1.000. Μια κρίσιμη ισοπαλία λύνεται με μπαράζ έως τριών χεριών.

        Τα τελευταία στοιχήματα μετρούν πιο πολύ, γιατί οι παίκτες συχνά κερδίζουν ή χάνουν μαζί: αν είσαι πίσω, πόνταρε περισσότερα από τον πρώτο.
example-tournament = Πριν από το τελευταίο χέρι έχεις 1.100 και ο πρώτος 1.200. Ποντάρει 100. Αν κερδίσετε και οι δύο, με στοίχημα 100 μένεις δεύτερος, ενώ με 250 περνάς πρώτος.
