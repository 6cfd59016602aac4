"""The one owner of geometry: how far, what is seen, what cover there is, and where a step ends.

Rules ask here, and work nothing out from x and y. What they ask is compiled with them.
"""

from firefight.core.space.geometry import (
    ORIGIN,
    Placed,
    Point,
    alongside,
    distance,
    is_near,
    midpoint,
    spot_of,
    within,
)
from firefight.core.space.moves import (
    has_room,
    scatter,
    step_away,
    step_clear,
    step_toward,
    stops_a_throw,
    way_length,
)
from firefight.core.space.paths import NO_WAY
from firefight.core.space.sight import (
    blast_reaches,
    can_see,
    can_touch,
    can_witness,
    cover_between,
    cover_label,
    in_plain_view,
)
