## Goals and points

goals-title = **Οι σημερινοί στόχοι**, με { $points } πόντους ο καθένας:
goal-run = Κάνε { $count } σωστές κινήσεις στη σειρά σε τραπέζι. Όσες γίνονται με συμβουλή δεν μετρούν
goal-best-plays = Κάνε { $count } σωστές κινήσεις σε τραπέζι, χωρίς συμβουλή
goal-company = Τελείωσε την `/πρόκληση`, ή παίξε { $count } γύρους με παρέα στο τραπέζι
goal-other-rules = Τελείωσε την `/πρόκληση`, ή παίξε { $count } γύρους με άλλους κανόνες από του καναλιού, που διαλέγεις στο `/μπλάκτζακ`
button-points-board = Πόντοι
goal-finished =
    { $count ->
        [one] 🎯 Στόχος ημέρας: +{ $points } πόντοι
       *[other] 🎯 { $count } στόχοι ημέρας: +{ $points } πόντοι
    }
goals-challenge = 🧩 Κάθε σωστή απάντηση στην `/πρόκληση` δίνει κι αυτή έναν πόντο.
goals-not-tournaments = Τα χέρια σε τουρνουά και μονομαχίες δεν μετρούν στους στόχους.
board-points = Περισσότεροι πόντοι
    .about = Πόντους δίνουν οι στόχοι του /ημερήσιες, η /πρόκληση και τα τουρνουά. Στην εβδομάδα μετρούν οι πέντε καλύτερες μέρες σου
    .empty = Κανείς δεν έχει πόντους σε αυτή την περίοδο. Δες τους στόχους με `/ημερήσιες` και παίξε με `/μπλάκτζακ`.
board-min-rounds = Γύροι που πρέπει να παίξει ένα μέλος για να μπει εδώ: { $count }.

## Badges. .about says how one is earned.

badges-title = Σήματα: { $count } από { $of }
badges-earned = Κερδισμένα
badges-ahead = Μένουν ακόμα
seat-badge = Νέο σήμα: **{ $badge }** ({ $about })
seat-badge-brief = νέο σήμα, { $badge }
badge-first-win = 🌱 Πρώτη νίκη
    .about = κέρδισε έναν γύρο
badge-rounds-100 = 🪑 Βολεμένος
    .about = παίξε 100 γύρους
badge-rounds-1000 = 🏠 Μόνιμος
    .about = παίξε 1.000 γύρους
badge-rounds-10000 = 🏛️ Θεσμός
    .about = παίξε 10.000 γύρους
badge-blackjacks-1 = 🃏 Με την πρώτη
    .about = φέρε ένα μπλάκτζακ
badge-blackjacks-25 = ✨ Γούρικος
    .about = φέρε 25 μπλάκτζακ
badge-blackjacks-250 = 🌟 Μαγνήτης άσων
    .about = φέρε 250 μπλάκτζακ
badge-streak-5 = 🔥 Σε ρέντα
    .about = κέρδισε 5 γύρους στη σειρά
badge-streak-10 = ☄️ Ασταμάτητος
    .about = κέρδισε 10 γύρους στη σειρά
badge-best-plays-50 = 📗 Μαθητής
    .about = κάνε 50 σωστές κινήσεις χωρίς συμβουλή
badge-best-plays-500 = 🎓 Πτυχιούχος
    .about = κάνε 500 σωστές κινήσεις χωρίς συμβουλή
badge-best-plays-5000 = 🧠 Καθηγητής
    .about = κάνε 5.000 σωστές κινήσεις χωρίς συμβουλή
badge-challenges-7 = 🧩 Λύτης
    .about = τελείωσε 7 προκλήσεις ημέρας
badge-challenges-30 = 🗝️ Δεινός λύτης
    .about = τελείωσε 30 προκλήσεις ημέρας
badge-challenges-100 = 🦉 Παλιά καραβάνα
    .about = τελείωσε 100 προκλήσεις ημέρας
badge-chart-half = 🧭 Πλοηγός
    .about = μάθε τον μισό πίνακα στρατηγικής
badge-chart-whole = 🗺️ Δάσκαλος του πίνακα
    .about = μάθε όλο τον πίνακα στρατηγικής
badge-suited-blackjack = 👔 Ασορτί
    .about = φέρε μπλάκτζακ στο ίδιο χρώμα
badge-five-cards = 🖐️ Πεντάρα
    .about = κράτα πέντε φύλλα χωρίς να καείς
badge-three-sevens = 🎰 Τρία επτάρια
    .about = κάνε 21 με τρία επτάρια
badge-six-seven-eight = 🪜 Σκάλα
    .about = κάνε 21 με 6, 7 και 8
badge-four-hands = 🐙 Χταπόδι
    .about = κάνε σπλιτ σε τέσσερα χέρια
badge-tournament-podium = 🎖️ Διεκδικητής
    .about = τερμάτισε στην πρώτη τριάδα ενός τουρνουά, πάνω από κάποιον που έπαιξε
badge-tournament-win = 🏆 Πρωταθλητής
    .about = κέρδισε ένα τουρνουά
badge-season-podium = 🏅 Βάθρο σεζόν
    .about = κλείσε μια σεζόν στην πρώτη τριάδα σε πόντους
badge-season-win = 👑 Νικητής σεζόν
    .about = κλείσε μια σεζόν ως πρωταθλητής
