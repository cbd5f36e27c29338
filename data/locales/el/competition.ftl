## The scoreboard

scoreboard-title = 📊 Πίνακας · { $week }
scoreboard-race = Η εβδομάδα λήγει { $when }. Τον τίτλο παίρνει όποιος έχει τους περισσότερους πόντους, από όσους παίξουν { $count } γύρους.
scoreboard-champions =
    { $count ->
        [one] 👑 Κάτοχος του τίτλου: { $names }
       *[other] 👑 Κάτοχοι του τίτλου: { $names }
    }
scoreboard-points = ⭐ Πόντοι εβδομάδας
    .empty = Κανείς δεν έχει ακόμη. Τους δίνουν οι στόχοι του `/ημερήσιες`.
scoreboard-skill = 🎯 Τεχνική εβδομάδας
    .empty = Κανείς δεν έχει πάρει ακόμη { $count } αποφάσεις.
scoreboard-chips = 💰 Μάρκες
    .empty = Κανείς δεν είναι ακόμη σε αυτή την κατάταξη.
scoreboard-events = Τι τρέχει
scoreboard-challenge-untried = 🧩 Η σημερινή πρόκληση κλείνει { $when }. Κανείς δεν την έχει τελειώσει ακόμη.
scoreboard-challenge = 🧩 Η σημερινή πρόκληση κλείνει { $when }. { $count ->
        [one] Την τελείωσε ένα μέλος, με { $best }/{ $hands }.
       *[other] Την τελείωσαν { $count } μέλη, και το καλύτερο σκορ είναι { $best }/{ $hands }.
    }
scoreboard-tournament = 🏆 Το επόμενο τουρνουά γίνεται στις { $date }, στο { $channel }. Συμμετέχοντες: { $count }.
scoreboard-tournament-playing = 🏆 Παίζεται τουρνουά στο { $channel }.
scoreboard-footer = Πόντους δίνουν οι στόχοι του /ημερήσιες και τα τουρνουά. Η τεχνική είναι το κόστος των λαθών: όσο λιγότερο τόσο καλύτερα. Όλες οι κατατάξεις είναι στο /κατάταξη.
button-my-rank = Η θέση μου
button-scoreboard-challenge = Πρόκληση
button-play = Παίζω
button-join-next =
    { $chips ->
        [0] Μπαίνω στο τουρνουά
       *[other] Μπαίνω στο τουρνουά με { chips }
    }
own-ranks-title = Οι θέσεις σου
own-ranks-short = Γύροι που έπαιξες αυτή την εβδομάδα: **{ $rounds }**. Για τον τίτλο χρειάζονται { $count }.
own-ranks-eligible = Αυτή την εβδομάδα έπαιξες **{ $rounds }** γύρους. Για τον τίτλο χρειάζονται { $count }, άρα σου φτάνουν.
season-has-no-date = 🏁 Η σεζόν { $season } δεν έχει ημερομηνία λήξης.
season-date-resets = 🏁 Η σεζόν { $season } λήγει στις { $date }. Τότε κάθε υπόλοιπο επιστρέφει σε { chips }.
season-date-keeps = 🏁 Η σεζόν { $season } λήγει στις { $date }. Όλοι κρατούν τις μάρκες τους.
chips-reset-on = 🏁 Κάθε υπόλοιπο επιστρέφει σε { chips } όταν λήξει η σεζόν, στις { $date }.

## The recap of a week, and the end of a season

recap-title = Ανασκόπηση εβδομάδας · { $week }
season-title = Σεζόν { $season }
week-champion =
    { $count ->
        [one] Τίτλος της εβδομάδας · **{ award-points }**
       *[other] { $count } μέλη μοιράζονται τον τίτλο της εβδομάδας · **{ award-points }** το καθένα
    }
season-champion =
    { $count ->
        [one] Τίτλος της σεζόν · **{ award-points }**
       *[other] { $count } μέλη μοιράζονται τον τίτλο της σεζόν · **{ award-points }** το καθένα
    }
week-no-champion = Η εβδομάδα δεν έχει πρωταθλητή. Για τον τίτλο χρειάζονται { $rounds } γύροι και πόντοι από τους στόχους του `/ημερήσιες` ή από τουρνουά.
season-no-champion = Η σεζόν δεν έχει πρωταθλητή. Για τον τίτλο χρειάζονται πόντοι και { $rounds } γύροι, και πρέπει να έχουν παίξει τόσους τουλάχιστον { $count } μέλη που είναι ακόμη στις κατατάξεις.
champion-deleted = Το μέλος που πήρε τον τίτλο δεν είναι πια καταγεγραμμένο.
award-points = { $points } πόντοι
award-skill = 🎯 Καλύτερη τεχνική: { $names } · { $value }
week-awards = Οι καλύτεροι της εβδομάδας
season-awards = Οι καλύτεροι της σεζόν
award-profit = 💰 Μεγαλύτερο κέρδος: { $names } · { $value }
award-tournament =
    { $count ->
        [one] 🏆 Νίκη σε τουρνουά: { $names }
       *[other] 🏆 Νίκες σε τουρνουά: { $names }
    }
award-hand = Το χέρι της εβδομάδας
feat-win = { $name }: νίκη με { $total }.
feat-blackjack = { $name }: μπλάκτζακ.
feat-suited-blackjack = { $name }: μπλάκτζακ στο ίδιο χρώμα.
feat-doubled = { $name }: διπλασιασμός και ακριβώς 21.
feat-cards = { $name }: { $count } φύλλα χωρίς να καεί, και νίκη με { $total }.
feat-split = { $name }: σπλιτ σε { $count } χέρια, και νίκη σε όλα.
feat-678 = { $name }: 21 με εξάρι, εφτάρι και οχτάρι.
feat-777 = { $name }: 21 με τρία εφτάρια.
feat-dealer = Η μπάνκα είχε { $cards }
feat-dealer-bust = Η μπάνκα κάηκε με { $cards }
result-totals =
    { $count ->
        [one] Γύροι που παίχτηκαν: { $rounds }, από ένα μέλος.
       *[other] Γύροι που παίχτηκαν: { $rounds }, από { $count } μέλη.
    }
result-tie-note = Στην ισοβαθμία μετρά η τεχνική.
result-skill-note = Τεχνική είναι το ποσοστό του στοιχήματος που κοστίζουν τα λάθη ανά απόφαση.
season-ended-chips-kept = 🏁 **Η σεζόν { $season } τελείωσε.** Άρχισε η σεζόν { $next }, και όλοι κρατούν τις μάρκες τους.
season-boards-menu = Δες τις τελικές κατατάξεις της σεζόν

## Setting up

scoreboard-is-on = Ο πίνακας βρίσκεται στο { $channel }. Εκεί ανεβαίνει η ανασκόπηση της εβδομάδας μόλις μπει η Δευτέρα, ώρα { $zone }, αν έχει παίξει κάποιος.
scoreboard-is-off = Ο πίνακας είναι ανενεργός, όπως και η εβδομαδιαία ανασκόπηση και ο ρόλος πρωταθλητή. Για να τα ενεργοποιήσεις, δώσε ένα κανάλι στο `/καζίνο πίνακας`.
champion-role-is = Ο πρωταθλητής κάθε εβδομάδας παίρνει τον ρόλο { $role }, μαζί με όποιο ιδιωτικό κανάλι ανοίγει αυτός.
champion-role-is-none = Δεν υπάρχει ρόλος πρωταθλητή. Τον ορίζει η επιλογή `ρόλος-πρωταθλητή`.
champion-role-hidden-channels = Ο ρόλος πρωταθλητή δεν άλλαξε ακόμη. Το bot δεν βλέπει { $count } από τα κανάλια του σέρβερ, οπότε δεν μπόρεσε να ελέγξει αν ο ρόλος { $role } μπορεί να συντονίζει ή να διαχειρίζεται κάτι εκεί: { $channels }
    Δες εσύ τα δικαιώματα εκεί. Χρησιμοποίησε τον ρόλο μόνο αν δεν έχει τέτοια εξουσία, γιατί μπορεί να τον κερδίσει κάθε μέλος.
button-use-role = Χρήση του ρόλου
button-no-champion-role = Να μη δίνεται ο ρόλος
seasons-are-manual = Οι σεζόν λήγουν μόνο από διαχειριστή. Το `/καζίνο ορισμός σεζόν` τις κάνει μηνιαίες ή τριμηνιαίες.
season-reset-question = Στις **{ $date }** το υπόλοιπο κάθε μέλους θα επιστρέψει σε **{ chips }**. Αυτό θα επαναλαμβάνεται { $length ->
        [monthly] κάθε μήνα
       *[quarterly] κάθε τρίμηνο
    }, χωρίς ερώτηση. Για σεζόν όπου όλοι κρατούν τις μάρκες τους, βάλε False στο `επαναφορά-μαρκών`.
button-confirm-resets = Επαναφορά κάθε σεζόν
season-announced-in = Η σεζόν λήγει μόνη της { $length ->
        [monthly] κάθε μήνα
       *[quarterly] κάθε τρίμηνο
    }, και το αποτέλεσμα ανακοινώνεται στο { $channel }.
season-manual-resets = Η σεζόν λήγει μόνο με το `/καζίνο λήξη-σεζόν`, που επαναφέρει κάθε υπόλοιπο στις αρχικές μάρκες.
season-manual-keeps = Η σεζόν λήγει μόνο με το `/καζίνο λήξη-σεζόν`, και όλοι κρατούν τις μάρκες τους.
setting-scoreboard = Πίνακας
setting-champion-role = Ρόλος πρωταθλητή
setting-season-length = Σεζόν
setting-season-resets-chips = Επαναφορά μαρκών στη λήξη της σεζόν
action-scoreboard-on = Έβαλε τον πίνακα στο { $channel }
action-scoreboard-off = Απενεργοποίησε τον πίνακα
action-champion-role = Όρισε τον { $role } ως ρόλο πρωταθλητή
action-no-champion-role = Σταμάτησε να δίνει ρόλο πρωταθλητή
action-season-due = Έληξε τη σεζόν { $count } στην ημερομηνία της
action-scoreboard-stuck = Δεν μπόρεσε να ενημερώσει τον πίνακα στο { $channels } και θα συνεχίσει να προσπαθεί. Εκεί το bot χρειάζεται τα δικαιώματα { permission-view-channel }, { permission-send-messages } και { permission-embed-links }
action-scoreboard-channel-deleted = Απενεργοποίησε τον πίνακα, επειδή διαγράφηκε το κανάλι του. Οι σεζόν δεν λήγουν μόνες τους ώσπου να χρησιμοποιηθούν ξανά τα `/καζίνο πίνακας` και `/καζίνο ορισμός σεζόν`
action-champion-role-deleted = Σταμάτησε να δίνει τον ρόλο πρωταθλητή, επειδή διαγράφηκε
action-champion-role-unfit = Δεν έδωσε τον ρόλο { $role } στον πρωταθλητή και θα συνεχίσει να προσπαθεί. Ο ρόλος πρέπει να υπάρχει και να μη δίνει δικαιώματα συντονισμού ή διαχείρισης. { shop-cause-permissions }
action-champion-role-permissions = Δεν μπόρεσε να δώσει ή να αφαιρέσει τον ρόλο πρωταθλητή { $role } και θα συνεχίσει να προσπαθεί. Ίσως ο πρωταθλητής έφυγε από τον σέρβερ. { shop-cause-permissions }
action-champion-role-two-factor = Δεν μπόρεσε να δώσει ή να αφαιρέσει τον ρόλο πρωταθλητή { $role } και θα συνεχίσει να προσπαθεί. { shop-cause-two-factor }
refused-scoreboard-needs-channel = Ο πίνακας δεν έχει ακόμη κανάλι. Δώσε ένα με την επιλογή `κανάλι`.
refused-seasons-use-scoreboard = Οι σεζόν λήγουν μόνες τους και ανακοινώνονται στο κανάλι του πίνακα. Βάλε πρώτα «Χειροκίνητα» στο `/καζίνο ορισμός σεζόν`.
refused-seasons-need-scoreboard = Μια σεζόν που λήγει μόνη της ανακοινώνεται στο κανάλι του πίνακα. Διάλεξε πρώτα ένα με το `/καζίνο πίνακας`.
refused-cannot-keep-scoreboard = Ο πίνακας δεν μπορεί να μπει στο { $channels }. Εκεί λείπουν από το bot: { $allowed }.
refused-prize-is-for-sale = Αυτός ο ρόλος πωλείται, οπότε δεν μπορεί να είναι και έπαθλο. Διάλεξε άλλον ή χρησιμοποίησε το `/καζίνο κατάστημα αφαίρεση`.
refused-prize-is-moderators = Αυτός είναι ο ρόλος συντονιστών, οπότε δεν μπορεί να είναι έπαθλο.
refused-role-is-prize = Αυτός είναι ο ρόλος πρωταθλητή, ή τον έχει ακόμη ένας παλιός πρωταθλητής. Διάλεξε άλλον.
refused-reset-unconfirmed = Η επαναφορά των μαρκών πρέπει πρώτα να επιβεβαιωθεί.
refused-ban-of-contender = Αυτό το μέλος διεκδικεί τίτλο ή διάκριση αυτής της εβδομάδας ή σεζόν, οπότε μόνο διαχειριστής μπορεί να το αποκλείσει.
refused-tournament-out-of-reach = Αυτό το τουρνουά γίνεται σε κανάλι που δεν βλέπεις, οπότε δεν μπορείς να μπεις.
