"""What we know of each room that we are in, from its state events."""

from dataclasses import dataclass, field

from tenpoint.matrix.api import Json
from tenpoint.matrix.events import membership_before

CHAT_FOR = "org.tenpoint.line_for"
"""A key in the create event of a private chat. It names the player, so a crash can't lose that."""


@dataclass
class RoomState:
    id: str
    joined: dict[str, str] = field(default_factory=dict)
    """Each member's display name."""
    invited: set[str] = field(default_factory=set)
    left: dict[str, str | None] = field(default_factory=dict)
    """Each user who has left, with their previous membership: `invite` if they declined to join."""
    banned: set[str] = field(default_factory=set)
    encryption: Json | None = None
    creator: str | None = None
    made_for: str | None = None
    predecessor: object = None
    replacement: str | None = None
    replaced_by: str = ""
    replaced_at: int = 0
    topic: str | None = None
    power: Json = field(default_factory=dict)

    @property
    def is_known(self) -> bool:
        """Whether we have the room's full state. Until then, it may be encrypted unknown to us."""
        return self.creator is not None

    @property
    def is_encrypted(self) -> bool:
        return self.encryption is not None

    @property
    def members(self) -> set[str]:
        return self.joined.keys() | self.invited

    def name_of(self, user_id: str) -> str:
        return self.joined.get(user_id) or user_id[1:].partition(":")[0]

    def lets_speak(self, user_id: str) -> bool:
        kind = "m.room.encrypted" if self.is_encrypted else "m.room.message"
        try:
            level = self.power.get("users", {}).get(user_id, self.power.get("users_default", 0))
            needed = self.power.get("events", {}).get(kind, self.power.get("events_default", 0))
            return user_id == self.creator or int(level) >= int(needed)
        except (AttributeError, TypeError, ValueError, OverflowError):  # Old rooms allow any shape.
            return True

    def apply(self, event: Json) -> None:
        """`event` must have been through `well_formed`."""
        content, key = event["content"], event.get("state_key")
        match event["type"]:
            case "m.room.member" if isinstance(key, str):
                self._membership(key, event)
            case "m.room.encryption" if key == "":
                self.encryption = content
            case "m.room.create" if key == "":
                self.creator, self.made_for = event["sender"], content.get(CHAT_FOR)
                if isinstance(predecessor := content.get("predecessor"), dict):
                    self.predecessor = predecessor.get("room_id")
            case "m.room.power_levels" if key == "":
                self.power = content
            case "m.room.topic" if key == "":
                self.topic = str(content.get("topic", ""))
            case "m.room.tombstone" if key == "" and "replacement_room" in content:
                self.replacement = str(content["replacement_room"])
                self.replaced_by, self.replaced_at = event["sender"], event["origin_server_ts"]

    def _membership(self, user_id: str, event: Json) -> None:
        content = event["content"]
        self.joined.pop(user_id, None)
        self.invited.discard(user_id)
        self.left.pop(user_id, None)
        self.banned.discard(user_id)
        if content.get("membership") == "join":
            name = content.get("displayname")
            self.joined[user_id] = name if isinstance(name, str) else ""
        elif content.get("membership") == "invite":
            self.invited.add(user_id)
        elif content.get("membership") != "knock":
            self.left[user_id] = membership_before(event)
        if content.get("membership") == "ban":
            self.banned.add(user_id)
