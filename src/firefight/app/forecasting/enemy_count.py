"""An encounter with more or fewer of one enemy, read exactly as if its `count` had been edited."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, cast

from firefight.analysis.tally import party_side_of
from firefight.app.snapshots import Snapshot, snapshot_from
from firefight.core.errors import BadInput
from firefight.core.names import pick, squeeze
from firefight.core.state import Combatant
from firefight.loading.documents import Document
from firefight.loading.field_types import text_of
from firefight.loading.nodes import Fields, Items, Node, Text, each, entries
from firefight.loading.rosters.combatants import read_roster
from firefight.loading.sheet_reader import Reader

Read = Callable[[Document, Mapping[str, str]], Snapshot]


class EnemyCount:
    def __init__(
        self, document: Document, rules: Mapping[str, str], enemy: str | None, read: Read = snapshot_from
    ) -> None:
        """`read` may put a campaign's party in, so an entry's combatants are found by name."""
        self.snapshot = read(document, rules)
        self._document, self._rules, self._read = document, rules, read
        self._format = self.snapshot.game.sheets.FORMAT
        reader = Reader(self._format, self.snapshot.library)
        self._entries = self._written(reader)
        sheets = [reader.combatant(entry, document) for entry in self._entries]
        by_name = {who.name: who for who in self.snapshot.fight.combatants}
        firsts = [by_name.get(f"{one.name} 1" if one.count > 1 else one.name) for one in sheets]
        party_side = party_side_of(self.snapshot.fight)
        counts = Counter(
            {place: sheets[place].count for place, who in enumerate(firsts) if who and who.side != party_side}
        )
        if not counts:
            raise BadInput("The encounter has no enemy to count. Add one, on a side of its own.")
        named = [(sheets[place].name, place) for place in counts]
        named += [(f"{name}s", place) for name, place in named if squeeze(f"{name}s") == squeeze(enemy or "")]
        self._place = counts.most_common(1)[0][0] if enemy is None else pick(enemy, named, "enemy")
        self.name: str = sheets[self._place].name
        self.written = counts[self._place]
        first = cast("Combatant", firsts[self._place]).index
        self.copies = slice(first, first + self.written)  # among the combatants

    def with_count(self, count: int) -> Snapshot:
        listed = list(self._entries)
        entry = listed[self._place]
        kept = [pair for pair in entry.pairs if self._format.combatant.field_called(pair[0].text) != "count"]
        listed[self._place] = Fields((*kept, (Text("count"), Text(str(count)))), entry.place)
        root = self._document.root
        rest = [pair for pair in root.pairs if self._top_field(pair) not in ("combatants", "roster")]
        root = Fields((*rest, (Text("combatants"), Items(tuple(listed)))), root.place)
        return self._read(replace(self._document, root=root), self._rules)

    def _top_field(self, pair: tuple[Text, Node]) -> str | None:
        field: str | None = self._format.encounter.field_called(pair[0].text)
        return field

    def _written(self, reader: Reader[Any, Any, Any]) -> list[Fields]:
        """The file's own entries, and then the rows of its rosters."""
        top = {self._top_field(pair): pair[1] for pair in self._document.root.pairs}
        nodes = list(entries(top.get("combatants")))
        for name in each(top.get("roster")):
            path = self._document.path_to(text_of(name))
            nodes += read_roster(path, self._format.combatant, self._format.weapon, reader.problems)
        return [node for node in nodes if isinstance(node, Fields)]
