"""Faults that last."""

HOUR = 3600


class Spell:
    """It may begin whenever `is_on` is asked, and then lasts one of `lengths`, in seconds."""

    def __init__(self, world, name, probability, lengths):
        self._world, self._name = world, name
        self._probability, self._lengths = probability, lengths
        self._until = 0

    @property
    def left(self):
        return max(self._until - self._world.loop.time(), 0)

    def maybe_begin(self):
        world = self._world
        length = world.chance.choice(self._lengths)
        if not self.left and world.befalls(self._name, self._probability, lasting=length):
            self._until = world.loop.time() + length

    def is_on(self):
        self.maybe_begin()
        return self.left > 0
