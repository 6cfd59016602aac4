"""Warning of a species, weapon or effect in an `if` that nothing has, since it is probably misspelt.

Each doubt is raised where it is written, and dropped if anything else in the files has the name.
"""

from collections.abc import Iterable

from firefight.core.names import fold
from firefight.core.state import Combatant
from firefight.core.when_if_do import Criterion, Fact, Instruction, key_of
from firefight.loading.problems import Place, Problems
from firefight.loading.triggers.scope import Scope

# The catalogue's kinds that could have the name, and what to say if nothing does.
_LOOKED_FOR = {
    Fact.KIND: (
        ("species", "races", "opponents", "vehicles"),
        "No species or combatant has '{}' in its name.",
    ),
    Fact.WEAPON: (("weapons",), "No weapon has '{}' in its name."),
    Fact.MARKED: ((), "No ability gives an effect called '{}'."),
    Fact.UNDER: (("conditions", "drugs"), "No ability or event gives an effect called '{}'."),
}


def doubt_names(criterion: Criterion, scope: Scope, place: Place, problems: Problems) -> None:
    fact, fix = criterion.fact, "Check its spelling."
    if fact not in _LOOKED_FOR:
        return
    kinds, message = _LOOKED_FOR[fact]
    known = scope.catalogue.names(*(kind for kind in kinds if kind in scope.catalogue.kinds))
    asked = [criterion.name]
    if fact in (Fact.KIND, Fact.WEAPON):
        known, asked = _words_in(known), _words_in(asked)[fact == Fact.KIND :]  # without the article
    elif fold(criterion.name) in scope.vocabulary.conditions:
        fix = f"For the condition, write just: {fold(criterion.name)}"
    elif fact == Fact.UNDER:
        fix = "Check its spelling, unless you mean to give it at the table."
    problems.accept(fact.name, known)
    for name in asked:
        problems.doubt(place, message.format(name), fact.name, name, fix)


def accept_effects(instructions: Iterable[Instruction], problems: Problems, by_an_ability: bool) -> None:
    """An ability's passing bonus has its name but another key, so nobody is `under` it."""
    names = [one.text for one in instructions if one.gives_an_effect and one.key == key_of(one.text)]
    problems.accept(Fact.UNDER.name, names)
    problems.accept(Fact.MARKED.name, names if by_an_ability else ())


def accept_names(who: Combatant, problems: Problems) -> None:
    problems.accept(Fact.KIND.name, _words_in([who.name, who.kind]))
    problems.accept(Fact.WEAPON.name, _words_in(one.name for one in who.every_weapon))


def _words_in(names: Iterable[str]) -> list[str]:
    return fold(" ".join(names)).split()
