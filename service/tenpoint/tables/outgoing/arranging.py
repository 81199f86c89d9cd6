"""The order of a private letter's notes."""

from tenpoint.tables.model.notices import Note, Role, unbundled
from tenpoint.tables.outgoing import story


def add(notes: list[Note], item: Note) -> None:
    """A table's news stays in one piece, and nothing is said twice running."""
    for earlier in notes:
        if earlier.role is item.role is Role.BUNDLE and _is_one_game(earlier, item):
            items = unbundled([earlier])
            for inner in unbundled([item]):
                story.extend(items, inner)
            earlier.facts["items"] = items
            return
    if item not in notes[-1:]:
        notes.append(item.model_copy(deep=True))


def _is_one_game(earlier: Note, later: Note) -> bool:
    """A rematch can have the name of the table before it."""
    is_over = any(item.role is Role.RESULT for item in unbundled([earlier]))
    return earlier.facts["table"] == later.facts["table"] and not is_over


def head_the_stories(notes: list[Note], several_tables: bool) -> None:
    """A result comes out of its story and goes first, as a notification shows little else."""
    is_prompt = bool(notes) and notes[0].role is Role.CARDS
    for bundle in [item for item in notes if item.role is Role.BUNDLE]:
        bundle.facts |= {"follows_prompt": is_prompt, "several_tables": several_tables}
        items = unbundled([bundle])
        if not is_prompt and len(items) > 1 and items[-1].role is Role.RESULT:
            result, bundle.facts["items"] = items[-1], items[:-1]
            result.facts["me"] = bundle.facts.get("me")
            notes.insert(0, result)
