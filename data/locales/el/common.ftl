## The reader is "εσύ". A player's name takes no article or adjective, since those would need a gender.

language-name = Ελληνικά

number = { $value }
percent-0 = { NUMBER($value, maximumFractionDigits: 0) }%
percent-1 = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
percent-2 = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }%
percent-4 = { NUMBER($value, minimumFractionDigits: 4, maximumFractionDigits: 4) }%

# Nominative and accusative alike. Other messages must not need the genitive.
chips =
    { $chips ->
        [one] { $chips } μάρκα
       *[other] { $chips } μάρκες
    }

## Players may also type these names, so they hold no comma.

preset-strip = Λας Βέγκας Στριπ
preset-single-deck = Μία τράπουλα
preset-pitch = Κλειστά φύλλα
preset-greek = Ελληνικό

## What players may type. Letter case and accents do not matter, and no word may have two meanings.

amount-all = όλα, όλες, όλο, όλα μέσα, τα πάντα, ρέστα, τα ρέστα, τα ρέστα μου
amount-half = μισά, μισό, μισές, τα μισά, το μισό, τις μισές
amount-min = ελάχιστο, ελάχιστα, το ελάχιστο, μίνιμουμ
amount-max = μέγιστο, μέγιστα, το μέγιστο, μάξιμουμ, μαξ
amount-chips = μάρκες, μάρκα
amount-thousand = κ, χιλ, χιλιάδα, χιλιάδες, χιλιάρικο, χιλιάρικα
# Not "μ", which could as well be μάρκες.
amount-million = εκ, εκατ, εκατομμύριο, εκατομμύρια
amount-unclear = mil
amount-one = ένα
rule-value-true = ναι
rule-value-false = όχι
hand-word-A = α, άσος, άσο, άσου, άσσος, άσσο
hand-word-2 = δύο, δυάρι
hand-word-3 = τρία, τριάρι
hand-word-4 = τέσσερα, τεσσάρι
hand-word-5 = πέντε, πεντάρι
hand-word-6 = έξι, εξάρι
hand-word-7 = επτά, εφτά, εφτάρι, επτάρι
hand-word-8 = οκτώ, οχτώ, οχτάρι, οκτάρι
hand-word-9 = εννέα, εννιά, εννιάρι
hand-word-T = δέκα, δεκάρι
hand-word-J = βαλές, βαλέ
hand-word-Q = ντάμα
hand-word-K = κ, ρήγας, ρήγα, παπάς, παπά, φιγούρα
hand-word-11 = έντεκα, ένδεκα
hand-word-12 = δώδεκα
hand-word-13 = δεκατρία
hand-word-14 = δεκατέσσερα
hand-word-15 = δεκαπέντε
hand-word-16 = δεκαέξι, δεκάξι
hand-word-17 = δεκαεπτά, δεκαεφτά
hand-word-18 = δεκαοκτώ, δεκαοχτώ
hand-word-19 = δεκαεννέα, δεκαεννιά
hand-word-20 = είκοσι
hand-word-plural = α, αρια, δες
hand-word-soft = μαλακό, μαλακά, σοφτ
hand-word-hard = σκληρό, σκληρά, χαρντ
hand-word-pair = ζευγάρι, ζεύγος
hand-word-against = κόντρα, ενάντια, αυτός, εναντίον, απέναντι, μπάνκα, μπάνκας, ντίλερ, μάνα
hand-word-mine = εγώ, έχω
hand-word-aces = άσοι, άσους, άσσοι, άσσους
hand-word-queens = ντάμες
hand-word-on = σε, στο, στον, στα
hand-word-asking = τι, κάνω, να, παίζω, παίξω, πώς, όταν, αν, η, ο, ή, έχει, δείχνει, τους, τα, το, τον, την, κίνηση, ποια, είναι, τώρα, πάρω, άλλο
hand-word-and = και
hand-word-advice = πρέπει, συμφέρει, καλύτερη, καλύτερα, καλό, σωστό, λάθος, πάντα, ποτέ
hand-word-move = χτυπήσω, χτυπάω, τραβήξω, τραβάω, σταματήσω, σταματάω, σταματώ, μείνω, μένω, διπλασιάσω, διπλασιάζω, διπλασιασμό
hand-word-split = χωρίσω, χωρίζω, σπάσω, σπάω, σπλιτ
hand-word-story = γιατί, μπορώ, επιτρέπεται, γίνεται, σημαίνει, μετρά, μετράει, κέρδισε, κερδίζει, έχασα, χάνω, κάηκε, κάηκα, ισοπαλία, πληρώνει, στημένο, φορές, μάρκες, ποντάρω, τράπουλες, δευτερόλεπτα, παίκτες, ασφάλεια, μπλάκτζακ, μετά, ξανά, τραβάει, τραβά, τράβηξε, σταματάει, μόνο, πόντους
hand-word-filler = με, από, αρι, φύλλο, φύλλα, ένα, έναν
moment-today = σήμερα
moment-tonight = απόψε
moment-tomorrow = αύριο
moment-day-after = μεθαύριο
moment-am = πμ
moment-morning = πρωί
moment-pm = μμ, απόγευμα
moment-evening = βράδυ, νύχτα
moment-noon = μεσημέρι
moment-midnight = μεσάνυχτα
moment-hour = ω
moment-half = και μισή
moment-next = επόμενο, επόμενη, άλλο, άλλη
moment-every = κάθε
moment-daily = καθημερινά, κάθε μέρα, κάθε ημέρα
moment-weekly = εβδομαδιαία, κάθε εβδομάδα, κάθε βδομάδα
moment-filler = τα, στη, στην, το, την, τη, του, αυτό, αυτή, ώρα, η
moment-plural = ς
moment-zone = ώρα
moment-at = στις
country-names =
    GB: Αγγλία, Βρετανία, Μεγάλη Βρετανία, Σκωτία, Ουαλία
    US: ΗΠΑ, Αμερική
    GR: Ελλάδας, Ελλάδος, Ελλάς
    CY: Κύπρου
    KR: Κορέα
    NL: Ολλανδία
duration-second = δ, δευτ, δευτερόλεπτο, δευτερόλεπτα
duration-minute = λ, λεπ, λεπτό, λεπτά
# "ωρο", "ήμερο" and "μηνο" are the endings of 24ωρο, 3ήμερο and 6μηνο.
duration-hour = ω, ώρα, ώρες, ωρο
duration-day = ημ, μέρα, μέρες, ημέρα, ημέρες, ήμερο
duration-week = εβδ, βδ, εβδομάδα, εβδομάδες, βδομάδα, βδομάδες
duration-month = μήνας, μήνα, μήνες, μηνο
duration-year = χρ, χρόνος, χρόνο, χρόνια, έτος, έτη
# μέρες or μήνες; εβδομάδες or έτη.
duration-ambiguous = μ, ε
duration-filler = ένας, έναν, ένα, μία, για, σε
duration-and = και, κι
duration-2 = δύο
duration-3 = τρεις, τρία
duration-4 = τέσσερις, τέσσερα
duration-5 = πέντε
duration-6 = έξι
duration-7 = επτά, εφτά
duration-8 = οκτώ, οχτώ
duration-9 = εννέα, εννιά
duration-10 = δέκα
duration-11 = έντεκα
duration-12 = δώδεκα
duration-14 = δεκατέσσερις, δεκατέσσερα
duration-30 = τριάντα
duration-half = μισή, μισό, μισός
duration-15 = δεκαπέντε

duration-examples = 1 ώρα, 12 ώρες, 1 μέρα, 3 μέρες, 1 εβδομάδα, 1 μήνας, 6 μήνες, 1 χρόνος
# Suggested for the start of a tournament.
moment-examples = 20:00, αύριο 20:00, Παρασκευή 20:00, Σάββατο 20:00, Κυριακή 20:00

button-previous = ‹ Πίσω
button-next = Επόμενη ›
button-cancel = Άκυρο
page-number = Σελίδα { $page }
cancelled = Ακυρώθηκε. Ό,τι είχες ήδη επιβεβαιώσει εξακολουθεί να ισχύει.
answer-below = Έγινε. Η απάντηση είναι παρακάτω.
already-done = Αυτό έχει ήδη γίνει και μετρά μία φορά.
unexpected-error = Κάτι πήγε στραβά από τη μεριά μας και το καταγράψαμε. Δεν χάθηκε καμία μάρκα. Δες το τραπέζι ή το `/υπόλοιπο` και ξαναδοκίμασε. Αν το αναφέρεις, δώσε τον κωδικό `{ $code }`.
deleted-player = Διαγραμμένο μέλος
# Follows "για", as a channel's mention does.
whole-server = όλο τον σέρβερ
link-privacy = Πολιτική απορρήτου
link-support = Αναφορά προβλήματος

# The demo's page lists the commands by their English names.
demo-topic = Πάτα Στοίχημα ή γράψε /help. Σε αυτή τη σελίδα οι εντολές γράφονται στα αγγλικά.
