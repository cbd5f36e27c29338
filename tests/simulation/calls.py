"""One interaction, which may be delivered more than once."""


class Call:
    def __init__(self, id, kind, place, member, at):
        self.id = id
        self.kind = kind
        self.place = place
        self.member = member
        self.at = at
        self.send = None
        self.repeatable = True
        self.journalled = False
        """Whether its work writes to the journal, so that `commits` counts."""
        self.told_first = False
        """Whether the model hears of it before what it causes, as of a move before its settlement."""
        self.commits = 0
        self.answers = []

    def at_table(self, change):
        self.journalled = True

        def noted(turn):
            self._note(turn.books, lambda: change(turn))

        return lambda casino: casino.tables.table(self.place).apply(noted, self.id)

    def in_books(self, work):
        self.journalled = True

        def noted(books):
            self._note(books, lambda: work(books))

        return lambda casino: casino.store.write(self.place.guild, self.id, noted)

    def _note(self, books, work):
        """`work` returns what to tell the model."""
        row = books.db.note(["time", self.place.guild, books.now]) if self.told_first else None
        books.db.note(["call", self.place.guild, self.id, work()], row)
