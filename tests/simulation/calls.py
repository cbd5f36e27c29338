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

        return lambda casino: casino.write(self.place.guild, self.id, noted)

    def _note(self, books, work):
        """`work` returns what to tell the model. A move comes before the settlement that it causes."""
        row = books.db.note(["time", self.place.guild, books.now])
        event = ["call", self.place.guild, self.id, work()]
        books.db.note(event, row if self.kind == "move" else None)
