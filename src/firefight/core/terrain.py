"""A fight's map, as data. `core.space` answers every question about it. All of its rules are House.

The `Drawing` is what the GM drew. It is saved once, apart from the steps. The `Layout` is worked out from it,
and shared by every copy of the fight. The `Map` is the little that changes in play.
"""

from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from weakref import WeakValueDictionary

from firefight.core.lifetimes import Lifetime, part
from firefight.core.seldom import Rare

NOTHING = -1  # in place of a feature's number
MOST_CORNERS_SEARCHED = 1500
CORNERS_IN_A_GROUP = 32  # so that a set of them is the bits of one number
MOST_BITS = 36  # in a set of sides or lookouts, so that it stays a number that an export may hold
_STAMPS = 999_999_999_989  # a prime below the largest number that an export may hold


MAP_EDGE = "map edge"  # the name of the window that keeps everyone on a picture


class Cover(IntEnum):
    NONE = 0
    LIGHT = 1
    HEAVY = 2
    TOTAL = 3


class Kind(IntEnum):
    WALL = 0
    WINDOW = 1
    LOW = 2
    CURTAIN = 3
    DOOR = 4
    ZONE = 5
    UNEXPLORED = 6  # never drawn: on the map as the players know it, the edge of what they have seen


# By the words that users write.
WALL_KINDS = {
    "wall": Kind.WALL,
    "window": Kind.WINDOW,
    "low": Kind.LOW,
    "curtain": Kind.CURTAIN,
    "crates": Kind.LOW,
}


@part(Lifetime.SHEET)
class Spot:
    x: float
    y: float


@part(Lifetime.SHEET)
class Feature:
    """A wall of any kind, a door or a zone."""

    kind: Kind = Kind.WALL
    name: str = ""
    label: str = ""  # its name, or else what kind of thing it is
    number: int = 0  # among those with its label
    points: list[Spot]  # a zone's outline, or its centre
    radius: float = 0.0  # of a round zone
    cover: Cover = Cover.LIGHT  # that a low wall gives
    tall: bool = False  # so it stops those who fly
    secret: bool = False  # a door that passes for a wall until it is found
    lock: int = 0  # how hard it is to unlock; 0 is the game's usual
    toughness: int = (
        0  # in the game's own measure. At 0 a door has the usual, and nothing else can be damaged
    )
    slow: bool = False
    smoke: bool = False
    darkness: int = NOTHING  # in a game that has any; NOTHING leaves it as it is outside
    slot: int = NOTHING  # its place in `Map.states`, if it can change


@part(Lifetime.TURN)
class FeatureState:
    open: bool = False
    locked: bool = False
    found: bool = False  # of a secret door
    harm: int = 0  # in the game's own measure
    broken: bool = False


@dataclass(frozen=True, kw_only=True)
class Picture:
    """Its bottom left corner is at 0,0."""

    digest: str
    width: float  # metres
    height: float


@dataclass(frozen=True, kw_only=True)
class Drawing:
    features: list[Feature] = field(default_factory=list)
    picture: Picture | None = None
    portraits: list[str] = field(default_factory=list)  # the digests of the tokens' pictures


@part(Lifetime.SHEET)
class Segment:
    start: Spot
    end: Spot
    feature: int
    toll: float = 0.0  # the metres that crossing it adds


@part(Lifetime.SHEET)
class Box:
    """In a tree of bounding boxes, listed parents first."""

    left: float
    right: float
    bottom: float
    top: float
    x: float  # the same again, as a centre and a size
    y: float
    half_width: float
    half_height: float
    segment: int = NOTHING  # for a leaf
    skip: int = 0  # the first box that is not inside it


@part(Lifetime.SHEET)
class Corner:
    """Where a way round can bend, just clear of a wall."""

    x: float
    y: float
    out_x: float  # the direction away from the wall
    out_y: float
    spread: float  # the sine of the most that a leg round it can be off square to that
    region: int = NOTHING


@part(Lifetime.SHEET)
class Regions:
    """See `space.regions`. The last three lists have one item for each run."""

    first_row: int = 0
    row_starts: list[int] = field(default_factory=list)
    lefts: list[float] = field(default_factory=list)
    rights: list[float] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)


@part(Lifetime.SHEET)
class Layout:
    features: list[Feature] = field(default_factory=list)
    zones: list[int] = field(default_factory=list)  # numbers of features
    breakables: list[int] = field(default_factory=list)
    segments: list[Segment] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)
    corners: list[Corner] = field(default_factory=list)
    regions: Regions = field(default_factory=Regions)
    walkways: Regions = field(default_factory=Regions)  # in each, anyone who opens doors can get anywhere
    shelters: list[Spot] = field(default_factory=list)  # where someone might stand for cover
    lookouts: list[Spot] = field(default_factory=list)  # a few, spread out, for a search to visit
    stamp: int = 0
    picture: Picture | None = None
    portraits: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)  # one for each feature, numbered where it needs that
    files: dict[str, bytes] = field(default_factory=dict)  # the saved drawing and its pictures, by digest

    def __deepcopy__(self, memo: object) -> "Layout":
        return self


OPEN_GROUND = Layout()
LAYOUTS: WeakValueDictionary[str, Layout] = WeakValueDictionary({"": OPEN_GROUND})  # those in use, by digest


@part(Lifetime.TURN)
class Search:
    """Room for `space.paths` to work in. The last two lists have one item for each corner."""

    unfinished: list[int]  # for each group of corners, as bits
    waiting: list[int]  # the corners that have been reached, and not yet gone on from
    costs: list[float]
    estimates: list[float]


@part(Lifetime.TURN)
class CoverRuling:
    """The GM's word on a combatant's cover. It holds while the combatant stays where it is."""

    target: int
    attacker: int  # `NOBODY` is anyone
    cover: Cover
    at: Spot


@part(Lifetime.TURN)
class Cloud:
    """Smoke that was let off in the fight. It counts as a zone of smoke does."""

    x: float = 0.0
    y: float = 0.0
    radius: float = 0.0
    last_round: int = -1


@part(Lifetime.TURN)
class Map:
    drawing: str = ""  # its digest
    states: list[FeatureState] = field(default_factory=list)
    rulings: Rare[list[CoverRuling]] = field(default_factory=list)
    clouds: Rare[list[Cloud]] = field(default_factory=list)  # with room for more, if anyone has smoke
    fog: bool = False
    explored: str = ""  # what the party remembers. No rule reads it: see `app.maps.memory`
    stamp: Rare[int] = 0  # differs whenever an answer about the map could
    last_look: float = 0.0  # a sum of where everyone stood at the last `look_around`
    last_heard: int = 0  # the round of the last attack

    def __post_init__(self) -> None:
        if self.drawing in LAYOUTS:
            self.restamp()  # which also holds on to the layout

    @cached_property
    def layout(self) -> Layout:
        return LAYOUTS[self.drawing]

    @cached_property
    def search(self) -> Search:
        size = len(self.layout.corners)
        groups = size // CORNERS_IN_A_GROUP + 1
        return Search(unfinished=[0] * groups, waiting=[0] * size, costs=[0.0] * size, estimates=[0.0] * size)

    @property
    def is_open_ground(self) -> bool:
        return self.stamp == 0

    @property
    def has_secret_doors(self) -> bool:
        return any(self.layout.features[number].secret for number in self.layout.breakables)

    @property
    def has_rulings(self) -> bool:
        return len(self.rulings) > 0

    def restamp(self) -> None:
        """To be called after any change to a state."""
        stamp = self.layout.stamp
        for state in self.states:
            stamp = (
                stamp * 67 + (state.open + 2 * state.locked + 4 * state.found + 8 * state.broken)
            ) % _STAMPS
        self.stamp = stamp + 1 if self.layout.features else 0

    def frozen(self) -> "Map":
        """A copy whose doors stay as they are now."""
        return replace(self, states=[replace(state) for state in self.states], rulings=[])

    def stands(self, feature: Feature) -> bool:
        """Whether it is in the way: neither open nor broken."""
        return feature.slot == NOTHING or not (
            self.states[feature.slot].open or self.states[feature.slot].broken
        )

    def is_known_door(self, feature: Feature) -> bool:
        return feature.kind == Kind.DOOR and (not feature.secret or self.states[feature.slot].found)
