"""Draws one picture, as a process of its own: JSON on standard input, a PNG on standard output.

Pillow and its buffers would otherwise stay in the daemon's memory for the days between deals.
"""

import json
import sys

from tenpoint.render import card_pictures, chart

if __name__ == "__main__":
    kind, facts = json.load(sys.stdin)
    if kind == "avatar":
        canvas = card_pictures.avatar()
    else:
        canvas = card_pictures.draw(facts) if kind == "hands" else chart.draw(facts)
    sys.stdout.buffer.write(canvas.png())
