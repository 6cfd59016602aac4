"""Warning of a species, weapon or mark in an `if` that nothing has, since it is probably misspelt.

Each doubt is raised where it is written, and dropped if anything else in the files has the name.
"""

from collections.abc import Iterable

from firefight.core.names import fold, suggestion
from firefight.core.state import Combatant
from firefight.core.when_if_do import Criterion, Fact, Instruction
from firefight.loading.catalogue import Catalogue
from firefight.loading.problems import Place, Problems

# The catalogue's kinds that could have the word, and what to say if none does.
_LOOKED_FOR = {
    Fact.KIND: (
        ("species", "races", "opponents", "vehicles"),
        "No species or combatant has '{}' in its name.",
    ),
    Fact.WEAPON: (("weapons",), "No weapon has '{}' in its name."),
}


def doubt_names(criterion: Criterion, catalogue: Catalogue, place: Place, problems: Problems) -> None:
    if criterion.fact == Fact.MARKED:
        message = f"No ability gives an effect called '{criterion.name}'. Check its spelling."
        problems.warn(place, message, _doubt(Fact.MARKED, criterion.number))
    elif criterion.fact in _LOOKED_FOR:
        kinds, message = _LOOKED_FOR[criterion.fact]
        known = _words_in(catalogue.names(*(kind for kind in kinds if kind in catalogue.kinds)))
        for word in fold(criterion.name).split()[criterion.fact == Fact.KIND :]:  # without the article
            if word not in known:
                fix = suggestion(word, known, "Check its spelling.")
                problems.warn(place, f"{message.format(word)} {fix}", _doubt(criterion.fact, word))


def accept_effects(instructions: Iterable[Instruction], problems: Problems) -> None:
    problems.excuse(_doubt(Fact.MARKED, one.key) for one in instructions if one.gives_an_effect)


def accept_names(who: Combatant, problems: Problems) -> None:
    problems.excuse(_doubt(Fact.KIND, word) for word in _words_in([who.name, who.kind]))
    problems.excuse(_doubt(Fact.WEAPON, word) for word in _words_in(one.name for one in who.every_weapon))


def _words_in(names: Iterable[str]) -> list[str]:
    return fold(" ".join(names)).split()


def _doubt(fact: Fact, name: object) -> str:
    return f"unknown {fact.name} {name}"
