"""What the players may read of a campaign's journal, since the last post."""

from firefight.app.campaigning.campaign import Campaign
from firefight.core.viewer import PARTY, Viewer
from firefight.posts.layout import Block
from firefight.posts.post import CORRECTION, still_standing


def journal_since(campaign: Campaign, posted: int) -> list[Block]:
    """After that step. Use it inside `file.reading()`."""
    standing, taken_back = still_standing(campaign.game, campaign.file, posted)
    players = Viewer(campaign.party().fight, PARTY)
    steps = (step for step in campaign.file.steps(standing) if not step.undone)
    story = [Block("item", line) for step in steps for line in players.read(step.lines)]
    return [*CORRECTION, *story] if taken_back else story
