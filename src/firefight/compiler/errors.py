"""How the compiler refuses a rule."""


class Unsupported(Exception):
    """A rule uses what cannot be compiled. It is a fault in the rule, and never in a user's input."""

    place = ""  # the file and line, filled in on the way out

    def __str__(self) -> str:
        return f"{self.place}: {self.args[0]}"


class NotPlain(Exception):
    """A rule changed a `Rare` field in a plain fight, so the mark is wrong and the batch is void."""
