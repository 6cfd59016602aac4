"""A fight that the first release exported with Rush working and Kick Start due."""

from pathlib import Path

from firefight.app.json_import import import_json


def test_both_go_on_as_they_would_have():
    with import_json(Path(__file__).with_name("fights") / "drugs-in-format-1.json") as fight:
        hurt = fight.do("damage vex for 28").lines
        assert len(hurt) == 1 and "21 damage" in hurt[0]
        vex = next(card for card in fight.show()["combatants"] if card["name"] == "Vex")
        assert vex["numbers"]["Phases"] == "1,2,4"
        assert {"name": "Rush", "note": "for 6 hours"} in vex["badges"]
        assert fight.do("next round").lines[2:5] == [
            "Round 1, phase 4.",
            "Kick Start takes hold of Vex.",
            "Vex mends, wounds 3 to 1, hits 9 to 11.",
        ]
        assert "Rush wears off for Vex." in fight.do("force rest 6 hours").lines
