"""What a line of a message has been read as."""

from dataclasses import dataclass, replace

from tenpoint.commands.command import Bare, Command
from tenpoint.commands.registry import HARMLESS
from tenpoint.model.message import Shown
from tenpoint.model.notices import Refused
from tenpoint.parsing.arguments import Answer
from tenpoint.parsing.move_forms import Spoken, Sureness


@dataclass(frozen=True)
class ParsedLine:
    whole: str
    text: str = ""
    """The command alone, as it could be typed again."""
    table: str | None = None
    hand: str | None = None
    mentions: frozenset[str] = frozenset()
    """Tables and hands that the talk around the command names, other than its own."""
    command: Command | None = None
    """None if the line was meant for the bot but not understood."""
    value: object = None
    """What the command's reader made of its argument."""
    move: Spoken | None = None
    refusal: Refused | None = None
    """Why the line can't be carried out, if that is known already."""
    sureness: Sureness = Sureness.TYPED
    is_question: bool = False
    addressed: bool = True
    instead: "ParsedLine | None" = None
    """The move that an "oops" goes on to name."""
    replies_to: Shown | None = None
    """The turn or question that the command answers, if the line settles a "Which one?"."""

    @property
    def name(self) -> str:
        return self.command.name if self.command else ""

    @property
    def answer(self) -> Answer | None:
        return self.value if isinstance(self.value, Answer) else None

    @property
    def is_guess(self) -> bool:
        """Whether the sender must confirm the line before it is carried out."""
        return self.sureness < Sureness.WORDED

    @property
    def is_move(self) -> bool:
        return self.move is not None and not self.is_guess

    @property
    def is_small_talk(self) -> bool:
        return self.name in ("hello", "thanks", "ok")

    @property
    def changes_nothing(self) -> bool:
        return self.is_question or self.name in (*HARMLESS, "thanks", "say", "place")

    @property
    def may_be_talk(self) -> bool:
        """Whether the line was overheard in a room, and is ignored unless it fits the game."""
        return not self.addressed and (self.is_guess or self.name == "oops")

    @property
    def bare(self) -> Bare:
        usual = self.command.bare if self.command else Bare.NEVER
        return Bare.IF_SEATED if self.is_question else usual

    def corrects(self, above: "ParsedLine") -> bool:
        """Whether this line takes back the move on an earlier line of the same message."""
        if not above.move or (self.table, self.hand) != (above.table, above.hand):
            return False
        if not self.move:
            return self.name == "oops"
        is_a_rival = self.move.typed.phases & above.move.typed.phases
        is_meant = self.move.is_correction or (self.is_guess and self.move.has_verb)
        return bool(is_a_rival and is_meant) and self.move.typed != above.move.typed

    def mentioning(self, names: set[str]) -> "ParsedLine":
        return replace(self, mentions=(self.mentions | names).difference((self.table, self.hand)))

    def in_doubt(self) -> "ParsedLine":
        """The line marked as needing confirmation or, if it is an answer, marked as loose."""
        if self.answer:
            return replace(self, value=self.answer._replace(is_loose=True))
        return replace(self, sureness=min(self.sureness, Sureness.UNSURE))

    def as_guess(self) -> "ParsedLine":
        return self.in_doubt() if self.move else self

    def beside_talk(self) -> "ParsedLine":
        return self if self.move and self.move.is_unmistakable else self.as_guess()
