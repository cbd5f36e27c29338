## Settings

greeting = 👋 Γεια! Είμαι το Upcard και μοιράζω μπλάκτζακ εδώ. Οι μάρκες είναι δωρεάν και μόνο για παιχνίδι. Ένας διαχειριστής μπορεί να πατήσει **Ρύθμιση** για πίνακα κατάταξης και βραδιά παιχνιδιού.
button-how-to-play = Πώς παίζεται
button-set-up = Ρύθμιση
settings-start = ‹
    .title = Ρύθμιση του Upcard
settings-chips = Μάρκες
    .title = Ρυθμίσεις · Μάρκες
    .more = Το `/καζίνο εισαγωγή` φέρνει υπόλοιπα από άλλο μποτ, και το `/καζίνο κατάστημα προσθήκη` πουλά ρόλους.
settings-tables = Τραπέζια
    .title = Ρυθμίσεις · Τραπέζια
    .more = Το `/καζίνο κανόνες δημιουργία` φτιάχνει δικούς σας κανόνες. Τα `/καζίνο ορισμός κανόνες` και `/καζίνο ορισμός όρια` ισχύουν και για ένα μόνο κανάλι.
settings-staff = Ομάδα
    .title = Ρυθμίσεις · Συντονιστές
    .more = Οι συντονιστές διοργανώνουν τουρνουά, κλείνουν τραπέζια, αποκλείουν απλά μέλη και διαβάζουν το αρχείο. Δεν δίνουν ούτε παίρνουν μάρκες, και δεν αλλάζουν ρυθμίσεις.
pick-channels = Διάλεξε κανάλια για τραπέζια
pick-scoreboard = Διάλεξε το κανάλι του πίνακα
pick-champion-role = Διάλεξε ρόλο πρωταθλητή
button-time-zone = Ώρα
button-seasons = Σεζόν
button-game-night = Βραδιά
button-more-settings = Άλλες ρυθμίσεις
setting-needs-roles = θέλει [{ permission-manage-roles }]({ $link })
setting-zone = τώρα { $time }
form-zone = Η χώρα ή η πόλη σου
    .example = Ελλάδα, Λευκωσία ή UTC+2
form-range = Από { $least } έως { $most }
form-chips = Πόσες μάρκες;
form-limits = Όρια στοιχήματος
language-question = Σε ποια γλώσσα να είναι τα τραπέζια και τα άλλα δημόσια μηνύματα; Οι ιδιωτικές απαντήσεις είναι πάντα στη γλώσσα του κάθε μέλους.
role-needs-scoreboard = Ο πρωταθλητής ανακοινώνεται στο κανάλι του πίνακα, οπότε διάλεξε πρώτα αυτό.
seasons-need-scoreboard = Το αποτέλεσμα της σεζόν ανακοινώνεται στο κανάλι του πίνακα, οπότε διάλεξε πρώτα αυτό.
scoreboard-off-question = Οι σεζόν ανακοινώνονται στο κανάλι του πίνακα. Χωρίς αυτόν, δεν θα λήγουν πια μόνες τους.
button-scoreboard-off = Κλείσιμο και των δύο
seasons-question = Όταν λήγει μια σεζόν, βγάζει πρωταθλητή και οι κατατάξεις της φυλάσσονται. Πόσο να κρατά, και να επιστρέφουν τότε όλα τα υπόλοιπα στις αρχικές μάρκες;
seasons-keep-chips = οι μάρκες μένουν
seasons-reset-chips = με επαναφορά μαρκών
button-seasons-keep =
    { $length ->
        [monthly] Μήνας, μένουν
       *[quarterly] Τρίμηνο, μένουν
    }
button-seasons-reset =
    { $length ->
        [monthly] Μήνας, επαναφορά
       *[quarterly] Τρίμηνο, επαναφορά
    }
button-seasons-manual = Ώσπου να τη λήξει διαχειριστής
form-game-night = Κανάλι
    .label = Μέρα και ώρα
    .help = Κάθε εβδομάδα γίνεται τότε ένα δωρεάν τουρνουά, στη ζώνη ώρας του σέρβερ.
    .example = Σάββατο 20:00
form-game-night-moved =
    .help = Στη ζώνη ώρας του σέρβερ. Η συμμετοχή, το έπαθλο και οι κανόνες μένουν ίδια.
game-night-next = { $date } στο { $channel }
game-night-question =
    { $count ->
        [0] Κανείς δεν έχει δηλώσει ακόμη για την επόμενη.
       *[other] Μέλη που δήλωσαν για την επόμενη: { $count }. Αν τη μετακινήσεις ή τη σταματήσεις, αποσύρονται και παίρνουν πίσω ό,τι πλήρωσαν.
    }
game-night-playing = Η βραδιά παίζεται τώρα στο { $channel }. Μπορείς να τη μετακινήσεις ή να τη σταματήσεις όταν τελειώσει.
channel-kept = Το { $channel } μένει στη λίστα, γιατί εκεί είναι προγραμματισμένο τουρνουά. Μετακίνησέ το ή ακύρωσέ το πρώτα.
game-night-ping-dropped = Εσύ ή το μποτ δεν μπορείτε να αναφέρετε τον ρόλο { $role } εκεί, οπότε η βραδιά που μετακινείς δεν θα τον ειδοποιεί.
game-night-needs-tables = Στο { $channel } δεν ανοίγουν τραπέζια, και η βραδιά τα χρειάζεται.
button-allow-tables = Να ανοίγουν τραπέζια εκεί
button-move-game-night = Μετακίνηση
button-stop-game-night = Διακοπή
setting-saved = Αποθηκεύτηκε.
nothing-to-reset = Αυτό το κανάλι δεν έχει δικούς του κανόνες ή όρια στοιχημάτων, οπότε δεν χρειάστηκε επαναφορά.
setting-starting-chips = Αρχικές μάρκες
setting-daily = Ημερήσιες μάρκες
setting-time-zone = Ζώνη ώρας
setting-fixed-offset = τώρα { $time }, χωρίς θερινή ώρα
setting-gifts = Δώρα
setting-gift-cap = Ημερήσιο όριο δώρων
setting-hints = Συμβουλές
setting-bet-timer = Χρόνος για στοίχημα
setting-move-timer = Χρόνος για κίνηση
setting-language = Γλώσσα
setting-player-rules = Οι παίκτες διαλέγουν κανόνες
setting-channels = Κανάλια για τραπέζια
setting-default = Προεπιλεγμένο τραπέζι
setting-rooms = Κανάλια με δικούς τους κανόνες ή όρια
setting-any-channel = **όλα**
setting-no-channel = **κανένα κανάλι**, αφού όσα ήταν στη λίστα έχουν διαγραφεί
# Not adjectives, which would have to agree with each setting.
setting-on = ναι
setting-off = όχι
setting-seconds = { $count } δευτερόλεπτα

check-fine = ✅ Το μποτ έχει εδώ όλα τα δικαιώματα που χρειάζεται το παιχνίδι.
check-missing = ❌ Από το μποτ λείπουν εδώ αυτά τα δικαιώματα:
check-threads = Προαιρετικό: με τη «Δημιουργία δημόσιων νημάτων», ένα γεμάτο τραπέζι ανοίγει κι άλλο σε νήμα. Χωρίς αυτήν, οι παίκτες μπαίνουν σε λίστα αναμονής.
check-roles = Προαιρετικό: ο ρόλος του πρωταθλητή και οι ρόλοι προς πώληση θέλουν [{ permission-manage-roles }]({ $link }).
check-channel-closed = Σε αυτό το κανάλι δεν ανοίγουν τραπέζια. Αυτό αλλάζει με `/καζίνο κανάλια προσθήκη`.
permission-view-channel = Προβολή καναλιού
permission-send-messages = Αποστολή μηνυμάτων
permission-send-messages-in-threads = Αποστολή μηνυμάτων σε νήματα
permission-embed-links = Ενσωμάτωση συνδέσμων
permission-attach-files = Επισύναψη αρχείων
permission-administrator = Διαχειριστής
permission-kick-members = Αποβολή μελών
permission-ban-members = Αποκλεισμός μελών
permission-moderate-members = Timeout μελών
permission-mute-members = Σίγαση μελών
permission-deafen-members = Κώφωση μελών
permission-move-members = Μετακίνηση μελών
permission-mention-everyone = Αναφορά όλων
permission-view-audit-log = Προβολή αρχείου ελέγχου
permission-pin-messages = Καρφίτσωμα μηνυμάτων
permission-manage-channels = Διαχείριση καναλιών
permission-manage-guild = Διαχείριση σέρβερ
permission-manage-messages = Διαχείριση μηνυμάτων
permission-manage-nicknames = Διαχείριση ψευδωνύμων
permission-manage-roles = Διαχείριση ρόλων
permission-manage-webhooks = Διαχείριση webhook
permission-manage-expressions = Διαχείριση εκφράσεων
permission-manage-events = Διαχείριση εκδηλώσεων
permission-manage-threads = Διαχείριση νημάτων

## House rules

house-rules-title = Σετ κανόνων
house-rules-count = Σετ κανόνων του σέρβερ: { $count } από { $most }
house-rules-created = Δημιουργήθηκε. Άλλαξε όποιον κανόνα θέλεις με `/καζίνο κανόνες αλλαγή`.
house-rules-saved = Αποθηκεύτηκε, με αυτές τις αλλαγές:
house-rules-same = Αποθηκεύτηκε. Δεν άλλαξε κανένας κανόνας.
house-rules-in-use = Τα τραπέζια που παίζουν αυτό το σετ θα εφαρμόσουν τους νέους κανόνες από το επόμενο μοίρασμα.
house-rules-unused = Αυτό το σετ δεν είναι ακόμα προεπιλογή πουθενά. Με το `/καζίνο ορισμός κανόνες` το βάζεις σε χρήση, στον σέρβερ ή σε ένα κανάλι.
house-rules-new-default = Ήταν η προεπιλογή του σέρβερ, που τώρα είναι το σετ **{ $rules }**.
house-rules-channels-reset = Αυτά τα κανάλια το είχαν ως προεπιλογή και τώρα παίζουν **{ $rules }**: { $channels }
house-rules-deleted = Το σετ **{ $rules }** διαγράφηκε. Οι γύροι που έχουν ήδη μοιραστεί τελειώνουν με τους κανόνες του, και οι παλιοί γύροι εξακολουθούν να τους δείχνουν.
house-rules-file = Το σετ **{ $rules }** σε αρχείο. Άλλαξέ το και στείλε το πίσω με `/καζίνο κανόνες ανέβασμα`.
edge-exact = Με τέσσερα δεκαδικά: { $edge }
edge-warning = ⚠️ **Το πλεονέκτημα το έχουν οι παίκτες.** Όσοι παίζουν σωστά θα μαζεύουν μάρκες χωρίς όριο.

## Shown beside each rule key as it is typed

key-decks = Πόσες τράπουλες ανακατεύονται μαζί
key-penetration = Τι μέρος των φύλλων μοιράζεται πριν το ανακάτεμα
key-cards-face-down = Τα δύο πρώτα φύλλα των παικτών είναι κλειστά
key-dealer-hits-soft-17 = Η μπάνκα τραβά σε 17 με Άσο που μετρά 11
key-dealer-peeks = Η μπάνκα κοιτά αν έχει μπλάκτζακ
key-blackjack-pays = Πόσο πληρώνει το μπλάκτζακ
key-double-on = Σε ποια σύνολα επιτρέπεται διπλασιασμός
key-double-with-ace = Διπλασιασμός σε χέρι με Άσο
key-double-after-split = Διπλασιασμός μετά από σπλιτ
key-double-for-less = Διπλασιασμός με λιγότερα από το στοίχημα
key-split-by = Σπλιτ με ίδια αξία (10 και K) ή μόνο με όμοια φύλλα (K και K)
key-max-hands = Μέχρι πόσα χέρια βγαίνουν με σπλιτ
key-resplit-aces = Νέο σπλιτ στους Άσους
key-hit-split-aces = Ο Άσος μετά από σπλιτ παίρνει και πάνω από ένα φύλλο
key-surrender = Ο παίκτης μπορεί να παραδώσει το χέρι για το μισό στοίχημα
key-insurance = Πόσο κοστίζει η ασφάλεια
key-insure-blackjack = Ασφάλεια και με μπλάκτζακ στο χέρι
key-max-cards = Μέχρι πόσα φύλλα έχει ένα χέρι

## Members, tables and seasons

granted = Το μέλος **{ $name }** πήρε **{ chips }** και τώρα έχει { $balance } στο χέρι.
taken = Πήρες **{ chips }** από το μέλος **{ $name }**, που τώρα έχει { $balance } στο χέρι.
banned = Το μέλος **{ $name }** αποκλείστηκε και βγήκε από τις τρέχουσες κατατάξεις. Αν παίζει χέρι, αυτό ολοκληρώνεται, κι αν δεν έχει γίνει μοίρασμα, το στοίχημα επιστρέφεται.
banned-from-open = Βγήκε από το τουρνουά στο { $channels }, και τυχόν συμμετοχή του επιστράφηκε.
banned-from-playing = Είναι εκτός του τουρνουά στο { $channels } και δεν κερδίζει τίποτα σε αυτό, ακόμα κι αν άρεις τον αποκλεισμό. Τυχόν συμμετοχή μένει στο έπαθλο.
unbanned = Ο αποκλεισμός του μέλους **{ $name }** έληξε.
bans-unconfirmed = από συντονιστή, χωρίς επιβεβαίωση
banned-you-withdrew = Βγήκες από το τουρνουά στο { $channels } και ό,τι πλήρωσες για τη συμμετοχή σού επιστράφηκε.
banned-by-moderator = Το μέλος **{ $name }** αποκλείστηκε και δεν μπορεί να ξεκινήσει τίποτα καινούριο. Όποιο χέρι παίζεται ολοκληρώνεται και όποιο στοίχημα περιμένει επιστρέφεται. Για να βγει και από τις κατατάξεις, πρέπει να το αποκλείσει ξανά ένας διαχειριστής.
button-ban = Αποκλεισμός
ban-question =
    Να αποκλειστεί το μέλος **{ $name }**; Δεν θα μπορεί να ξεκινήσει τίποτα καινούριο. Μένει στις κατατάξεις, μπορεί ακόμα να κερδίσει και ολοκληρώνει όποιο τουρνουά έχει ήδη δηλώσει.

    Ώσπου ένας διαχειριστής να επιβεβαιώσει τον αποκλεισμό, αποκλείοντάς το ξανά, εσύ δεν κερδίζεις καμία εβδομάδα ή σεζόν στην οποία ίσχυε, ούτε μπαίνεις σε τουρνουά που είχε τότε ανοιχτές εγγραφές. Αν έχεις δηλώσει συμμετοχή σε τέτοιο, βγαίνεις τώρα και παίρνεις πίσω ό,τι πλήρωσες.
no-table-here = Σε αυτό το κανάλι δεν υπάρχει τραπέζι.
table-closed = Το τραπέζι έκλεισε.
table-closed-hands = Τα χέρια που παίζονταν ολοκληρώθηκαν χωρίς άλλο φύλλο.
table-closed-bets = Τα στοιχήματα που περίμεναν μοίρασμα επιστράφηκαν.
table-closed-seats = Οι θέσεις άδειασαν.
table-closed-rules = Γύρισε στους προεπιλεγμένους κανόνες του.
nothing-to-close = Δεν υπάρχει κάτι να κλείσει: κανείς δεν κάθεται σε αυτό το τραπέζι.
bans-title = Αποκλεισμένα μέλη
bans-empty = Κανείς δεν είναι αποκλεισμένος.
button-end-season = Λήξη σεζόν
season-preview =
    Να λήξει η σεζόν { $season }; Το παρακάτω αποτέλεσμα θα ανακοινωθεί εδώ και όλες οι κατατάξεις θα κρατηθούν. Η λήξη δεν αναιρείται.
    - { $resets ->
        [yes] Κάθε υπόλοιπο επιστρέφει σε **{ chips }**.
       *[no] Όλοι κρατούν τις μάρκες τους.
    } Παίκτες στην κατάταξη: { $count }.
    - Οι γύροι που παίζονται τελειώνουν πρώτα. Τραπέζια με στοιχήματα: { $tables }.
    - Τα συνολικά στατιστικά μένουν.
season-ending = Η σεζόν { $season } λήγει μόλις δεν θα παίζεται κανένας γύρος. Η κατάταξη θα ανακοινωθεί εδώ.
season-ended = 🏁 **Η σεζόν { $season } τελείωσε.** Όλοι ξεκινούν τη σεζόν { $next } με { chips }.

## A member's ledger. $round says whether there is a round $number.

ledger-title = Συναλλαγές · { $name }
ledger-empty = Δεν έχουν κινηθεί ακόμα μάρκες.
ledger-footer = Σελίδα { $page } · Το ποσό σε παρένθεση είναι χαμένο στοίχημα, που είχε ήδη αφαιρεθεί όταν μπήκε
entry-welcome = αρχικές μάρκες
entry-stake =
    { $round ->
        [yes] στοίχημα στον γύρο { $number }
       *[no] στοίχημα
    }
entry-return =
    { $round ->
        [yes] επιστροφή στοιχήματος από τον γύρο { $number }
       *[no] επιστροφή στοιχήματος
    }
entry-won = κέρδος στον γύρο { $number }
entry-lost = χαμένο στοίχημα στον γύρο { $number }
entry-daily = ημερήσιες μάρκες
entry-top-up = ενίσχυση
entry-gift = δώρο: { $other }
entry-grant = πίστωση: { $other }
entry-take = αφαίρεση: { $other }
entry-season = νέα σεζόν
entry-forfeit = διαγραφή δεδομένων

## The log of admin actions. $channel may be the whole server, so it follows "για" there.

log-title = Ενέργειες διαχειριστών
log-empty = Οι διαχειριστές δεν έχουν αλλάξει τίποτα ακόμα.
log-reason = Αιτία: { $reason }
action-grant = Έδωσε { chips } στο μέλος **{ $member }**
action-take = Πήρε { chips } από το μέλος **{ $member }**
action-ban = Απέκλεισε το μέλος **{ $member }**
action-moderator-ban = Απέκλεισε το μέλος **{ $member }**, ως συντονιστής
action-unban = Επανέφερε το μέλος **{ $member }**
action-close = Έκλεισε το τραπέζι στο { $channel }
action-end-season = Έκλεισε τη σεζόν { $count }
action-default-rules = Όρισε το σετ **{ $rules }** ως προεπιλογή για { $channel }
action-limits = Όρισε στοιχήματα από { $chips } έως { $limit } για { $channel }
action-reset-channel = Επανέφερε το { $channel } στους κανόνες και τα όρια του σέρβερ
action-allow-channel = Επέτρεψε τα τραπέζια στο { $channel }
action-remove-channel = Έβγαλε το { $channel } από τα κανάλια για τραπέζια
action-all-channels = Επέτρεψε τα τραπέζια σε όλα τα κανάλια
action-create-rules = Δημιούργησε το σετ κανόνων **{ $rules }**
action-change-rule = Όρισε το { $key } σε { $text } στο σετ **{ $rules }**
action-upload-rules = Ανέβασε το σετ κανόνων **{ $rules }**
action-delete-rules = Διέγραψε το σετ κανόνων **{ $rules }**
log-automatic = Το Upcard, αυτόματα
action-channel-deleted = Αφαίρεσε από τις ρυθμίσεις ένα κανάλι που διαγράφηκε ({ $text })
action-last-channel-deleted = Αφαίρεσε από τις ρυθμίσεις ένα κανάλι που διαγράφηκε ({ $text }). Ήταν το τελευταίο που επέτρεπε τραπέζια, οπότε δεν ανοίγει κανένα μέχρι να επιτραπεί άλλο
key-charlie = Με πόσα φύλλα κερδίζει ένα χέρι που δεν ξεπερνά το 21
setting-moderator-role = Ρόλος συντονιστών
setting-none = κανένας
moderator-role-saved = Μένει ένα βήμα, γιατί το Discord τους κρύβει την εντολή `/καζίνο`: στις Ρυθμίσεις διακομιστή > Ενσωματώσεις, άνοιξε αυτό το bot, διάλεξε την εντολή και πρόσθεσε τον ρόλο.
season-preview-tournaments = Τουρνουά που θα ακυρωθούν, αφού επιστραφούν οι συμμετοχές: { $count }.
season-preview-banned = Αποκλεισμένα μέλη, που δεν παίρνουν θέση: { $count }. Τα δείχνει το `/καζίνο αποκλεισμοί`.
season-preview-unchecked = Μέλη από εισαγωγή που δεν παίρνουν θέση, επειδή το Discord δεν έχει επιβεβαιώσει ακόμη ότι είναι στον σέρβερ: { $count }. Το bot τα ελέγχει τώρα.
action-tournament-start = Άνοιξε τουρνουά στο { $channel }, με συμμετοχή { $chips } και έπαθλο { $limit }
action-tournament-now = Ξεκίνησε νωρίτερα το τουρνουά στο { $channel }
action-tournament-cancel = Ακύρωσε το τουρνουά στο { $channel }
entry-buy-in = συμμετοχή σε τουρνουά
entry-withdrawn = επιστροφή συμμετοχής
entry-refund = επιστροφή συμμετοχής μετά από ακύρωση
entry-prize = έπαθλο τουρνουά
