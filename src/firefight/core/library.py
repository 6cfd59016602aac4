"""The group's own content and an encounter's own entries, as plain JSON.

It is saved with the fight, so that reinforcements need none of the source files.
"""

from typing import Any

Library = dict[str, Any]
