## Leaderboards. $count is the number of decisions that the skill board asks for.

board-title = { $by } · { $period }
board-footer = { $about } · Σελίδα { $page }
board-chips = Περισσότερες μάρκες
    .about = Ανεβαίνεις κερδίζοντας γύρους και με το /ημερήσιες. Η κατάταξη δείχνει υπόλοιπα, οπότε η περίοδος δεν παίζει ρόλο
    .empty = Κανείς δεν έχει ακόμα μάρκες εδώ. Παίξε ένα χέρι με `/μπλάκτζακ` για να μπεις στην κατάταξη.
board-profit = Μεγαλύτερο κέρδος
    .about = Ανεβαίνεις όταν κερδίζεις στα τραπέζια περισσότερα από όσα χάνεις. Δώρα και δωρεάν μάρκες δεν μετρούν
    .empty = Κανείς δεν τελείωσε γύρο σε αυτό το διάστημα. Παίξε έναν με `/μπλάκτζακ` για να μπεις στην κατάταξη.
board-win = Μεγαλύτερη νίκη
    .about = Ανεβαίνεις κερδίζοντας περισσότερα σε έναν γύρο, με μεγαλύτερο στοίχημα, διπλασιασμό ή σπλιτ
    .empty = Κανείς δεν κέρδισε γύρο σε αυτό το διάστημα. Κέρδισε έναν με `/μπλάκτζακ` για να μπεις στην κατάταξη.
board-streak = Μεγαλύτερο σερί νικών
    .about = Ανεβαίνεις κερδίζοντας γύρους στη σειρά. Η ισοπαλία δεν χαλά το σερί
    .empty = Κανείς δεν κέρδισε γύρο σε αυτό το διάστημα. Κέρδισε έναν με `/μπλάκτζακ` για να μπεις στην κατάταξη.
board-skill = Καλύτερη τεχνική
    .about = Ανεβαίνεις κάνοντας την καλύτερη κίνηση, χωρίς συμβουλή, σε τουλάχιστον { $count } αποφάσεις. Όσο λιγότερο τόσο καλύτερα: είναι το ποσοστό του στοιχήματος που κοστίζουν τα λάθη σου ανά απόφαση
    .empty = Πάρε { $count } αποφάσεις στο `/μπλάκτζακ` χωρίς συμβουλή για να μπεις στην κατάταξη.
board-past-empty = Κανείς δεν μπήκε σε αυτή την κατάταξη εκείνη τη σεζόν.
board-period-now = τώρα
board-period-all = όλων των εποχών
board-period-day = σήμερα
board-period-week = αυτή την εβδομάδα
board-period-month = αυτόν τον μήνα
board-period-season = σεζόν { $season }
rank-below = μετά την { $count }η
board-own = Θέση **{ $rank }** · { $value }
board-unranked = Εκτός κατάταξης προς το παρόν
board-menu = Διάλεξε κατάταξη
board-period-menu = Διάλεξε περίοδο
board-past-season = Σεζόν { $season }
board-gap-chips = { $name }: { chips } μπροστά.
board-gap-points = { $name }: { $count } πόντους μπροστά.
board-gap-streak =
    { $count ->
        [one] { $name }: { $count } νίκη μπροστά.
       *[other] { $name }: { $count } νίκες μπροστά.
    }
board-gap-skill = { $name }: { $share } μπροστά.
board-wins =
    { $count ->
        [one] { $count } νίκη
       *[other] { $count } νίκες
    }

## /stats

stats-none = **{ $name }**: δεν έχει τελειώσει ακόμα γύρο σε αυτόν τον σέρβερ. Η αρχή γίνεται με `/μπλάκτζακ`.
stats-title = Στατιστικά · { $name }
stats-ranked = **{ chips }** · θέση **{ $rank }**
stats-unranked = **{ chips }**
stats-picture = Κέρδος σε μάρκες, γύρο με γύρο
curve-alt = { $title }. Η γραμμή πάει από { $start } στις { $first } σε { $end } στις { $last }. Το χαμηλότερο σημείο της είναι { $low } και το ψηλότερο { $high }.
coach-chart = Ο πίνακας στρατηγικής · { $rules }
    .count =
        {""}**{ $count }** από τις { $of } περιπτώσεις του είναι { $count ->
            [one] μαθημένη
           *[other] μαθημένες
        }, στο τραπέζι ή στην εξάσκηση.
coach-all-time = Συνολικά
coach-no-recent = Δεν υπάρχουν ακόμα πρόσφατες αποφάσεις για σύγκριση. Εδώ θα φανούν όσες παίρνονται σε τραπέζι, χωρίς συμβουλή.
coach-earlier = Στις { $count } πριν από αυτές: **{ $share }**
coach-latest =
    { $count ->
        [one] ### Τελευταία απόφαση: { $share } σωστή
       *[other] ### Τελευταίες { $count } αποφάσεις: { $share } σωστές
    }
coach-title = Προπονητής · { $name }
button-drill-misses = Εξάσκηση στα λάθη
button-history = Ιστορικό
button-stats-badges = Σήματα
button-stats-coach = Προπονητής
button-stats-overview = Σύνοψη
stats-shared-lately = Κοινοποίησες τα στατιστικά σου εδώ πριν από λιγότερο από δέκα λεπτά.
stats-no-ordinary-round = Τα αποτελέσματα και το γράφημα κέρδους εμφανίζονται μετά τον πρώτο γύρο εκτός τουρνουά.
stats-points = Πόντοι: **{ $week }** αυτή την εβδομάδα, **{ $points }** συνολικά
stats-results =
    Κέρδος **{ $profit }** από { $staked } σε στοιχήματα
    Γύροι **{ $rounds }**: νίκες { $wins }, ήττες { $losses }, ισοπαλίες { $pushes }
    Μεγαλύτερη νίκη **{ $best }** · μπλάκτζακ **{ $blackjacks }**
    Σερί: τώρα **{ $now }**, ρεκόρ νικών { $run }, ηττών { $worst }
stats-losing =
    { $count ->
        [one] { $count } ήττα
       *[other] { $count } ήττες
    }
stats-accuracy =
    Ακρίβεια **{ $share }** σε { $count ->
        [one] { $count } απόφαση
       *[other] { $count } αποφάσεις
    }
stats-skill = Τεχνική: τα λάθη κοστίζουν **{ $share }** του στοιχήματος ανά απόφαση. Όσο λιγότερο τόσο καλύτερα, και το 0% είναι τέλειο
stats-skill-rank = Θέση **{ $rank }** στην κατάταξη τεχνικής
stats-skill-progress = **{ $count }** από τις { $needed } αποφάσεις που ζητά η κατάταξη τεχνικής
stats-habit =
    Η πιο ακριβή συνήθεια{ $under }: **{ $move }** { $situation }, ενώ το σωστό είναι **{ $best }** ({ $count ->
        [one] μία φορά
       *[other] { $count } φορές
    }, κόστισε { chips })
stats-habit-under = , με κανόνες { $rules }
stats-luck = Τύχη **{ $luck }**: κέρδος { $actual }, ενώ το ίδιο παίξιμο δίνει κατά μέσο όρο { $expected }
situation-hard = με σκληρό { $points } κόντρα σε { $up }
situation-soft = με μαλακό { $points } κόντρα σε { $up }
# "8-8" and "Άσο-Άσο" need no plural.
situation-pair = με ζευγάρι { $points }-{ $points } κόντρα σε { $up }
situation-insurance = κόντρα σε Άσο

## /history

history-title = Οι τελευταίοι σου γύροι
history-empty = Δεν έχεις τελειώσει ακόμα γύρο σε αυτόν τον σέρβερ. Ξεκίνα έναν με `/μπλάκτζακ`.
history-no-round = Σε αυτόν τον σέρβερ δεν έχει ολοκληρωθεί γύρος { $number }. Ο αριθμός φαίνεται στο πάνω μέρος του τραπεζιού.
history-dropped = Τα φύλλα του γύρου { $number } δεν φυλάσσονται πια. Το αποτέλεσμά του εξακολουθεί να μετρά.
history-not-kept =
    Δεν υπάρχουν φύλλα για τον γύρο { $number }. Είτε δεν έχει τελειώσει, είτε έγινε πριν από { $days ->
        [one] μία μέρα
       *[other] { $days } μέρες
    } και πάνω, όσο δηλαδή τα κρατά αυτό το bot.
history-line = #{ $number } · σύνολο στοιχημάτων { $chips } · **{ $net }** · { $when }
history-round = Γύρος { $number }
history-open = Δες έναν γύρο φύλλο φύλλο
history-footer = Καταγράφηκε όπως παίχτηκε
history-deal = Το μοίρασμα
history-play = Οι κινήσεις
history-payments = Οι πληρωμές
history-rules = Οι κανόνες
history-dealer = Μπάνκα
history-dealer-turns = **Η μπάνκα** ανοίγει { $hole }: **{ $total }**
history-dealer-draws = **Η μπάνκα** ανοίγει { $hole } και τραβά { $drawn }: **{ $total }**
history-paid = Πόνταρε { $staked }, πήρε πίσω { $paid }
verdict-best = ✓ Σωστή κίνηση
verdict-tip = ✓ Όπως λέει ο πίνακας. Αυτά ακριβώς τα φύλλα τα πάνε καλύτερα με «{ $best }»
verdict-mistake = ✗ Λάθος: η κίνηση «{ $best }» δίνει κατά μέσο όρο { chips } παραπάνω
verdict-full-double = Πλήρης διπλασιασμός
verdict-pending = Δεν έχει βαθμολογηθεί ακόμα
manner-hinted = μετά από συμβουλή
manner-forced = Την κίνηση την έκανε το μποτ, οπότε δεν βαθμολογείται
manner-timed-out = Τελείωσε ο χρόνος. Η κατάταξη τεχνικής μετρά την κίνηση σαν να την έκανε ο παίκτης
manner-left = Την κίνηση την έκανε το μποτ αφού έφυγε ο παίκτης. Η κατάταξη τεχνικής τη μετρά σαν δική του

## A step of a round. Each follows a player's name.

step-hit = χτυπά στο { $total }
step-stand = σταματά στο { $total }
step-double = διπλασιάζει στο { $total } βάζοντας { $chips }
step-split = κάνει σπλιτ βάζοντας { $chips }
step-surrender = παραδίνεται στο { $total }
step-insure = παίρνει ασφάλεια βάζοντας { $chips }
step-decline = δεν παίρνει ασφάλεια
step-card = παίρνει φύλλο στο { $hand }ο χέρι
