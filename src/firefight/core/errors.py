"""Every error that a user is meant to read. Anything else that escapes is a bug."""


class FirefightError(Exception):
    """The message names the cause and, where there is one, a likely fix."""

    exit_status = 2


class BadInput(FirefightError):
    """A command, file or argument that cannot be understood."""


class Ambiguous(BadInput):
    """A name that fits more than one thing."""


class Refused(FirefightError):
    """Understood, but the rules do not allow it now."""

    exit_status = 1


class Stale(Refused):
    """Sent from a view of the fight that has since changed."""


class StorageError(FirefightError):
    """A file that cannot be read or written."""


class DieNeeded(FirefightError):
    """Every die was to be rolled by hand, and the rules want one more."""

    def __init__(self, sides: int, purpose: str) -> None:
        super().__init__(f"Another die is needed: a d{sides} for {purpose}.")
        self.sides = sides
        self.purpose = purpose
