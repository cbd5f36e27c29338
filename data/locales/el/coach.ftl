coach-spot = { $hand } κόντρα σε { $up }

hint-title = Καλύτερη κίνηση: { $move }
hint-for-less = Διπλασιασμός με { $chips }
hint-unaffordable = { $move } · δεν φτάνουν οι μάρκες
hint-bust = Πιθανότητα να καείς αν χτυπήσεις: **{ $chance }**
hint-insurance = Πιθανότητα να έχει μπλάκτζακ η μπάνκα: **{ $chance }**. Η ασφάλεια συμφέρει μόνο πάνω από μία στις τρεις.
hint-footer = Μέσο κέρδος σε μάρκες για στοίχημα { $chips }, με γεμάτο σαμπό

chart-title = Σωστό παίξιμο · { $rules }
chart-about = Στο πλάι είναι τα δύο πρώτα σου φύλλα και επάνω το ανοιχτό φύλλο της μπάνκας. Όπου δεν επιτρέπεται διπλασιασμός ή παράδοση, χτύπα, εκτός αν το υπόμνημα λέει κάτι άλλο.
chart-hard = Σκληρά σύνολα
chart-soft = Μαλακά σύνολα
chart-pairs = Ζευγάρια
chart-otherwise = { $move }, αλλιώς { $otherwise }

practice-title = Εξάσκηση · { $rules }
practice-intro = Εδώ δεν παίζονται μάρκες. Διάλεξε την καλύτερη κίνηση.
practice-question = Τι θα έκανες;
practice-score = Σωστές: { $right } στις { $count }
practice-right = ✅ Σωστά: **{ $move }**.
practice-wrong = ❌ Η καλύτερη κίνηση ήταν **{ $best }**. Η κίνηση «{ $move }» κοστίζει { chips } σε στοίχημα { $bet }.
practice-rules-changed = Οι διαχειριστές άλλαξαν αυτούς τους κανόνες, οπότε πάμε σε νέο χέρι.
