## The daily challenge

button-challenge = Πρόκληση ημέρας
button-share = Κοινοποίηση
challenge-title = 🧩 Πρόκληση ημέρας · { $day }
challenge-intro = Δέκα χέρια, ίδια για όλους εδώ, χωρίς μάρκες. Έχεις μία προσπάθεια, και κλείνει { $when }.
challenge-rules = **Σήμερα, σε αντίθεση με τους κανόνες { $usual }:** { $rules }.
challenge-usual-rules = Οι σημερινοί κανόνες παίζονται όπως οι συνηθισμένοι του σέρβερ.
challenge-no-charlie = Κανένα χέρι δεν κερδίζει με τον αριθμό των φύλλων
challenge-surrender =
    { $surrender ->
        [yes] Μπορείς να παραδώσεις τα δύο πρώτα σου φύλλα και να χάσεις μόνο το μισό στοίχημα
       *[no] Δεν υπάρχει παράδοση
    }
challenge-peek =
    { $dealer_peeks ->
        [yes] Η μπάνκα ελέγχει για μπλάκτζακ πριν παίξεις
       *[no] Η μπάνκα δεν ελέγχει πρώτα για μπλάκτζακ, οπότε αν έχει, χάνεις και ό,τι πρόσθεσες με διπλασιασμό ή σπλιτ
    }
challenge-decks =
    { $decks ->
        [one] Υπάρχει μόνο μία τράπουλα
       *[other] Υπάρχουν { $decks } τράπουλες
    }
challenge-soft-17 =
    { $dealer_hits_soft_17 ->
        [yes] Η μπάνκα τραβά στο 17 όταν ένας άσος της μετρά 11
       *[no] Η μπάνκα σταματά σε κάθε 17
    }
challenge-double = Μπορείς να διπλασιάσεις με οποιαδήποτε δύο φύλλα
challenge-double-after-split =
    { $double_after_split ->
        [yes] Μπορείς να διπλασιάσεις και μετά από σπλιτ
       *[no] Δεν μπορείς να διπλασιάσεις μετά από σπλιτ
    }
challenge-turned = 💡 Με τους κανόνες «{ preset-strip }», ο πίνακας λέει { $move }. Με τους σημερινούς, αυτό κοστίζει { chips } σε στοίχημα { $bet }.
challenge-answered = Είχες ήδη απαντήσει σε εκείνο το χέρι, και μετρά η πρώτη σου απάντηση.
challenge-score = { $right } στα { $count }
challenge-place =
    { $count ->
        [one] Κανείς άλλος εδώ δεν έχει τελειώσει σήμερα.
       *[other] Είσαι στη θέση **{ $place }** από { $count } ως τώρα.
    }
challenge-next = Η επόμενη πρόκληση ανοίγει { $when }.
challenge-solved = Πόσοι από τους { $count } βρήκαν κάθε χέρι
challenge-leaders = Οι καλύτεροι σήμερα
challenge-shared = 🧩 **{ $name }**: **{ $right }/{ $count }** στην πρόκληση ημέρας ({ $day }).
refused-challenge-over = Η πρόκληση εκείνης της ημέρας έκλεισε. Η σημερινή είναι στην `/πρόκληση`.
refused-challenge-tried = Έκανες την προσπάθειά σου στη σημερινή πρόκληση πριν διαγράψεις τα δεδομένα σου. Αύριο έχει νέα.
refused-challenge-shared = Έχεις ήδη κοινοποιήσει αυτό το αποτέλεσμα.
refused-already-answered = Αυτό το χέρι έχει ήδη απαντηθεί ή είναι πολύ παλιό για να μετρήσει. Η `/εξάσκηση` μοιράζει νέα.
