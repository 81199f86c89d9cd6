"""A club, through a real Synapse and real mail servers."""

import csv
import io

from PIL import Image

from tests.support.daemon import tenpoint, until
from tests.support.mail import Correspondent, reply_to, text_of


async def play_until(players, is_done):
    def waiting():
        return [player for player in players if player.open_prompt()]

    def transcripts():
        return "\n".join(player.transcript() for player in players)

    while await until(lambda: is_done() or waiting(), 60, transcripts) is not True:
        for player in waiting():
            await player.answer()


async def test_nine_people_two_of_them_by_mail_play_a_season_through_a_kill(stack, stage):
    stage.daemon.sections["mail"] = stack.settings
    await stage.daemon.start()
    names = ("ann", "bob", "cat", "dan", "eve", "fay", "gus")
    friends = [await stage.player(name) for name in names]
    gran, pop, alias = (Correspondent(stack, stage.daemon, name) for name in ("gran", "p", "pop"))
    ann, everyone = friends[0], [*friends, gran, alias]
    room = await stage.room(*friends)
    await ann.ask(room, "!league new Winter deals 1 rounds 2 every 1w", "open for players")
    for friend in friends[1:]:
        await friend.ask(room, "league join", "is in Winter")
    await ann.ask(room, f"!league add {gran.address}, {pop.address} as =Pop", "=Pop is invited")
    await gran.expect("Ann invites you to Winter")
    await gran.ask("Hello dear,\n\nYes please!\n\nLove, Gran", "Gran is in Winter")
    accepted = reply_to(await pop.expect("Ann invites you"), "Count me in")
    accepted.replace_header("From", alias.address)
    await alias.send(accepted)
    await ann.expect("9 players")
    await ann.ask(room, "!league start", "round 1 of 2")

    def has_heard(text):
        return lambda: any(text in heard.body for heard in ann.from_bot if heard.room_id == room)

    await play_until(everyone, has_heard("after round 1"))
    stage.daemon.kill()
    await stage.daemon.start()
    assert "Winter  round 2 of 2  players: 9" in stage.daemon.run("tables").stdout
    await play_until(everyone, has_heard("of Winter!"))

    end = await ann.expect("of Winter!")
    assert Image.open(io.BytesIO(await ann.download(ann.before(end)))).format == "PNG"
    (chart,) = (await gran.expect("of Winter!")).iter_attachments()
    assert chart.get_filename() == "winter-standings.png"
    sheet = await ann.download(await ann.ask(room, "!standings export", "as a spreadsheet"))
    (mailed,) = (await gran.ask("standings export", "Winter, as a spread")).iter_attachments()
    assert mailed.get_payload(decode=True) == sheet
    rows = list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))))
    assert sum(int(row["games"]) for row in rows) == 16 and "'=Pop" in [row["name"] for row in rows]


async def test_a_mail_player_takes_a_challenge(stack, stage, tmp_path):
    stage.daemon.sections["mail"] = stack.settings
    await stage.daemon.start()
    ann, gran = await stage.player("ann"), Correspondent(stack, stage.daemon, "gran")
    room = await stage.room(ann)
    await ann.ask(room, f"!challenge 1 club\nchallenge add {gran.address}", "Gran is invited")
    await ann.ask(room, "challenge join", "Your turn to bid")
    await gran.expect("to a challenge")
    await gran.ask("yes", "Your turn to bid")

    def have_finished():
        told = [ann.private[-1].body, text_of(gran.box[-1])]
        return all("You have finished" in text for text in told)

    await play_until([ann, gran], have_finished)
    handle = stage.daemon.run("tables").stdout.splitlines()[-1].split()[0]
    assert stage.daemon.run("tables", "--end", handle).returncode == 0
    ranking = (await ann.expect("The challenge is over", 90)).body
    assert "1. Ann" in ranking and "1. Gran" in ranking
    await gran.expect("The challenge is over")
    (record,) = (await gran.ask("export", "The record")).iter_attachments()
    (tmp_path / "game.json").write_bytes(record.get_payload(decode=True))
    assert tenpoint("verify", tmp_path / "game.json").returncode == 0
