class Broken(AssertionError):
    """A promise does not hold. `check` names the one that noticed."""

    def __init__(self, check, detail):
        super().__init__(f"{check}: {detail}")
        self.check = check


def require(holds, check, detail, *values):
    if not holds:
        raise Broken(check, detail.format(*values))
