## Buttons. A row of five must fit a phone, so keep them short.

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
button-change-bet = Άλλο ποσό
button-leave = Φεύγω
button-hint = Συμβουλή
button-rules = Κανόνες
button-my-hand = Τα φύλλα μου
button-double-for-less = Διπλασιασμός με λιγότερα
button-offer = Ποντάρω { $chips }

## Forms. A title or label holds 45 characters, and a help line 100.

form-bet = Αλλαγή στοιχήματος
    .label = Ποσό ({ $least }–{ $most })
    .help = Για παράδειγμα 250, 2κ, μισά, 25%, ελάχιστο ή όλα.
form-less = Διπλασιασμός με λιγότερα
    .label = Επιπλέον ποσό (1 έως { $most })
    .help = Παίρνεις ακριβώς ένα φύλλο ακόμα.

## The table

table-title = { $rules } · Γύρος { $number }
table-limits = Στοιχήματα { $least } έως { $most }
table-shuffled = 🔀 Μόλις ανακατεύτηκαν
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
hand-in-play = ◀ παίζει
seat-stake = στοίχημα { $chips }
seat-balance = υπόλοιπο { $balance }
seat-to-act = Παίζει
seat-waiting = Περιμένει
seat-insure = Ασφάλεια με { $chips };
seat-insured = ασφάλεια { $chips }

## Why a hand won or lost. $dealer is the dealer's total, and $pays the odds of a blackjack.

outcome-blackjack = πληρώνει { $pays }
outcome-higher = κερδίζει το { $dealer }
outcome-dealer-bust = η μπάνκα καίγεται
outcome-push = ισοπαλία στο { $dealer }
outcome-lower = χάνει από το { $dealer }
outcome-bust = καίγεται
outcome-dealer-blackjack = χάνει από μπλάκτζακ
outcome-surrender = παράδοση
insurance-won = η ασφάλεια πληρώνει { $net }
insurance-lost = η ασφάλεια χάνεται { $net }
net-won = Κέρδισε { $chips }
net-lost = Έχασε { $chips }
net-even = Στα ίσα

## The last field of the table. $when counts down by itself: "σε 12 δευτερόλεπτα".

status-play = Σειρά σου
    .timer = Όσα χέρια δεν παιχτούν σταματούν { $when }.
status-face-down = Σειρά σου: πάτα «Τα φύλλα μου»
    .timer = Όσα χέρια δεν παιχτούν σταματούν { $when }.
status-insurance = Ασφάλεια;
    .timer = Πληρώνει 2:1 αν η μπάνκα έχει μπλάκτζακ. Κλείνει { $when }.
status-next = Επόμενος γύρος
    .timer = Τα φύλλα μοιράζονται { $when }.
status-new-rules = Νέοι κανόνες από το επόμενο μοίρασμα: «{ $rules }».
status-has-bet = ☑️ { $name }: ποντάρει { $chips } στον επόμενο γύρο
status-may-bet = Με το **Στοίχημα** ξαναποντάρεις: { $bets }
status-leaving = { $name }: φεύγει μετά από αυτόν τον γύρο
status-empty = Πάτα **Στοίχημα** για να καθίσεις. Ποντάρεις ό,τι και την τελευταία φορά, αλλιώς { $chips }.

## In private

bet-placed = Πόνταρες { chips }. Τα φύλλα σου θα φανούν εδώ, και με το **Τα φύλλα μου** στο τραπέζι.
hand-over = Αυτός ο γύρος τελείωσε. Πάτα **Στοίχημα** στο τραπέζι για να παίξεις στον επόμενο.
no-bet-own-hand = Παίζεις ήδη ένα χέρι, οπότε δεν μπήκε νέο στοίχημα. Ορίστε ξανά το τραπέζι.
no-bet-already-in = Έχεις ήδη ποντάρει, οπότε δεν μπήκε άλλο στοίχημα. Ορίστε ξανά το τραπέζι.

## Chips

balance = **{ $name }**: **{ $balance }** στο χέρι, **{ $staked }** στα τραπέζια.
button-daily = Ημερήσιες μάρκες
button-top-up = Ενίσχυση ως { $chips }
broke-daily-later = Οι επόμενες ημερήσιες μάρκες σου έρχονται { $when }.
broke-top-up-later = Μπορείς να ξαναπάρεις ενίσχυση { $when }.
broke-elsewhere = Φτάνουν για το συνηθισμένο ελάχιστο του διακομιστή, σε κανάλι χωρίς δικά του όρια.
broke-staked = Έχεις ακόμα { chips } σε τραπέζι. Όταν τελειώσει ο γύρος, μπορείς να πάρεις ενίσχυση αν τη χρειάζεσαι.
daily-paid =
    🪙 Παίρνεις **{ chips }**{ $streak ->
        [one] {""}
       *[other] {" "}για { $streak } μέρες στη σειρά
    } και τώρα έχεις **{ $balance }**.
    Έλα ξανά { $when } για να συνεχίσεις το σερί σου.
top-up-paid = 🪙 Παίρνεις **{ chips }** και τώρα έχεις **{ $balance }**. Μπορείς να ξαναπάρεις ενίσχυση { $when }.
gift-given = 🎁 Δώρο από **{ $giver }** για **{ $receiver }**: **{ chips }**.

## Breaks and privacy

button-start-break = Ξεκινώ διάλειμμα
break-confirm =
    Θέλεις διάλειμμα από τα στοιχήματα σε αυτόν τον σέρβερ μέχρι τις **{ $date }** ({ $when });
    Κανείς δεν μπορεί να το διακόψει, ούτε οι διαχειριστές. Αν παίζεις χέρι, το τελειώνεις, κι αν δεν έχει γίνει μοίρασμα, παίρνεις πίσω το στοίχημά σου.
break-started = Το διάλειμμά σου ξεκίνησε. Θα μπορείς να ξαναποντάρεις στις **{ $date }** ({ $when }).
button-delete-here = Διαγραφή σε αυτόν τον σέρβερ
button-delete-everywhere = Διαγραφή παντού
privacy-exported = Ορίστε όλα όσα κρατά το Upcard για σένα, από όλους τους σέρβερ.
privacy-confirm =
    Να διαγραφούν τα δεδομένα σου; Το όνομα, οι μάρκες, τα στατιστικά και οι θέσεις σου στις κατατάξεις χάνονται οριστικά.
    Για 30 μέρες δεν παίρνεις νέες αρχικές μάρκες, και τυχόν διάλειμμα ή αποκλεισμός συνεχίζεται. Γι' αυτό κρατάμε μόνο το ID σου στο Discord και την ημερομηνία λήξης, μέχρι εκείνη τη μέρα.
privacy-deleted = Τα δεδομένα σου διαγράφηκαν.
outcome-charlie = κερδίζει με τον αριθμό φύλλων
