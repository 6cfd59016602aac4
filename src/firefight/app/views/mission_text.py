"""The JSON of a mission in words, for the terminal and for posts."""

from collections.abc import Iterator

from firefight.app.views.json_types import ShownGoal, ShownMission, ShownPart, ShownTask
from firefight.core.lines import typed_metres
from firefight.core.names import listed


def mission_lines(shown: ShownMission) -> list[str]:
    """The goals and tasks."""
    tasks = (f"Task: {task['name']}, {_task_facts(task)}." for task in shown["tasks"])
    return [*map(goal_line, shown["goals"]), *tasks]


def tasks_apart(shown: ShownMission) -> list[ShownTask]:
    """Those that are secret, or that no goal gives the progress of."""
    parts = {part["text"] for goal in shown["goals"] for option in goal["options"] for part in option}
    return [task for task in shown["tasks"] if task["secret"] or task["name"] not in parts]


def goal_line(goal: ShownGoal) -> str:
    parts = "; or ".join(listed(list(map(_part_words, option)), "and") for option in goal["options"])
    start = "Secret goal" if goal["secret"] else "Goal"
    state = "" if goal["state"] == "open" else f", {goal['state']}"
    return f"{start} of {goal['side']}{state}: {': '.join(filter(None, [goal['name'], parts]))}."


def _part_words(part: ShownPart) -> str:
    note = {"met": "done", "lost": "failed"}.get(part["state"], part["progress"])
    return f"{part['text']} ({note})" if note else part["text"]


def _task_facts(task: ShownTask) -> str:
    place = f"at {','.join(map(typed_metres, task['at']))}" if task["at"] else ""
    check = (task["skill"] + f" DC {task['dc']}" * bool(task["dc"])).strip()
    facts = [place, "" if task["done"] else check, task_progress(task), "secret" * task["secret"]]
    return ", ".join(filter(None, facts))


def task_progress(task: ShownTask) -> str:
    return "done" if task["done"] else f"{task['progress']} of {task['successes']}"


def coming_line(shown: ShownMission) -> str:
    """Empty for the players, and when nothing is."""
    events = [f"{one['name']}, {one['when']}" for one in shown.get("events", ()) if one["state"] == "coming"]
    arrivals = [f"{one['name']}, {one['when']}" for one in shown.get("arrivals", ())]
    return f"Coming: {'; '.join(events + arrivals)}." if events or arrivals else ""


def timetable_lines(shown: ShownMission) -> Iterator[str]:
    """Every event with its commands, and every arrival."""
    for event in shown.get("events", ()):
        yield f"Event: {event['name']}, {event['when']}."
        yield from (f"  {command}" for command in event["does"] if event["state"] == "coming")
    for arrival in shown.get("arrivals", ()):
        yield f"Arrival: {arrival['name']} ({arrival['side']}), {arrival['when']}."
