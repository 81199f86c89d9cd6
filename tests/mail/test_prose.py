"""A letter makes a move only in the move's own words, and one that makes none is answered."""

from email.message import EmailMessage
from types import SimpleNamespace

import pytest

from tenpoint.mail.intake import MailIntake
from tenpoint.matrix.message_text import read_text
from tenpoint.runtime.runner import Runner
from tests.simulation.machine import Process
from tests.support.chat import Chat

BOT, GRAN = "pitch@example.org", "gran@example.org"
HANDS = ["AH KH QH JH 3H 10H", "9H 8H", "7H 6H", "5H 4H"]


def gran_on_turn(phase):
    chat = Chat()
    chat.dm(GRAN, "autoplay off")
    chat.rigged(lambda: chat.dealer.receive(chat.message(GRAN, "solo club")), HANDS, "HJ")
    for move in ("bid 10", "trump hearts", "give"):
        if chat.hand().table.phase != phase:
            chat.dm(GRAN, move)
    assert chat.hand().table.phase == phase
    return chat


async def send(chat, text, html=None, prompt=None):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = GRAN, f"Re: Your turn [{(prompt or chat.last(GRAN)).id}]"
    mail.set_content(text)
    if html:
        mail.add_alternative(html, subtype="html")
    runner = Runner(chat.uow, SimpleNamespace(set=lambda *_: None), Process(), Process())
    await MailIntake(runner, BOT).take(bytes(mail))
    return chat.settle().to(GRAN)


async def reply(chat, text, html=None):
    """Returns the move that it makes, if any, and the answer."""
    before = len(chat.moves())
    told = await send(chat, text, html)
    return next(iter(chat.moves()[before:]), None), told


@pytest.mark.parametrize(
    ("phase", "text", "move"),
    [
        ("bid", "Sorry -- busy week -- here goes.\n\nbid 6", "bid 6"),
        ("bid", "Dear Tenpoint,\n\nI'll go 6.\n\nLove,\nGran\n6 Elm Road", "bid 6"),
        ("bid", "It snowed.\nPass\nBest,\nJack", "pass"),
        ("bid", "Here is my move:\nBid 6\nsee you soon", "bid 6"),
        ("bid", "I was away. How are you?\nbid 6", "bid 6"),
        ("bid", "Sorry I'm late, was on holiday\nbid 6", "bid 6"),
        ("bid", "Pass\nlove Gran", "pass"),
        ("bid", "Bid 6.\n\nLove,\nGran\n\nP.S. The cat is well.", "bid 6"),
        ("bid", "We cut down the old oak.\nBid 6", "bid 6"),
        ("bid", "Maple is going badly.\nBid 6", "bid 6"),
        ("bid", "1. bid 6\n2. score", "bid 6"),
        ("trump", "Hearts are trump. Love, D", "trump H"),
        ("stock", "Thanks for the scarf.\n\nkeep", "keep"),
        ("play", "Hello dear. Play K♥. It snowed.", "play KH"),
        ("play", "I'll play the king. I can't wait to see you!\nGran xx", "play KH"),
        ("play", "Hi,\nQ\n\nJ", "play QH"),
    ],
)
async def test_a_move_in_its_own_words_or_by_itself_is_played(phase, text, move):
    assert (await reply(gran_on_turn(phase), text))[0] == move


@pytest.mark.parametrize(
    ("phase", "text", "move"),
    [
        ("bid", "It's 10 here.", "bid 10"),
        ("bid", "About Sunday lunch: I think I'll pass.", "pass"),
        ("bid", "I bid 9 -- just kidding -- I pass.", "pass"),
        ("bid", "bid 9\n\nNo wait, let me think.", "bid 9"),
        (
            "bid",
            "The bridge club has asked me again, and I really don't think I should\npass",
            "pass",
        ),
        ("bid", "Bid 6.\n\nP.S. Make that 7", "bid 7"),
        ("bid", "Bid 6.\nIt snowed.\nLove,\nGran\n\nPS: make it 7", "bid 7"),
        ("bid", "Bid 6.\nIt snowed.\nLove,\nGran\n\nP.S. Only if Bob passes", "bid 6"),
        ("bid", "Bid 6\nOops, 7", "bid 7"),
        ("bid", "Bid 6\nOops", "bid 6"),
        ("bid", 'Last time I said\n"bid 7"', "bid 7"),
        ("bid", "Harold says:\nbid 7", "bid 7"),
        ("bid", "Don't\nbid 7", "bid 7"),
        ("bid", "What does this mean?\nbid 4", "bid 4"),
        ("bid", "If Bob passes.\nBid 7.", "bid 7"),
        ("bid", "Lunch on Sunday?\nPass", "pass"),
        ("bid", "I pass\nthe church every day.", "pass"),
        ("stock", "Keep\nin touch", "keep"),
        ("play", "Play the ace.\nNo, the king.", "play KH"),
        ("play", "Play the ace.\nThe king, I mean.", "play AH"),
        ("bid", "How many are coming?\n\n6", "bid 6"),
        ("trump", "❤️\n\nGran reacted via Gmail", "trump H"),
        ("stock", "Thanks for the scarf.\n\nI will keep it.", "keep"),
        ("play", "Golf tomorrow!\nI'll play 10.", "play 10H"),
        ("play", "Jack", "play JH"),
        ("play", "Tom is in the school play. He will\nplay the king.", "play KH"),
        ("stock", "Something has got to\ngive.", "give"),
        ("bid", "Tom took his driving test. Pass! We are so proud.", "pass"),
        ("bid", "I went to the auction. I bid 10. Somebody else got the vase.", "bid 10"),
        ("bid", "Bid 7\nNot sure though", "bid 7"),
    ],
)
async def test_anything_looser_is_asked_about(phase, text, move):
    chat = gran_on_turn(phase)
    made, told = await reply(chat, text)
    assert made is None and "Did you mean" in told
    assert (await reply(chat, "Yes\n\nLove,\nGran"))[0] == move


@pytest.mark.parametrize(
    ("phase", "text"),
    [
        ("bid", "Call me whenever"),
        ("bid", "Name the day, and I will come"),
        ("bid", "I'll go 7 -- if Dan passes -- otherwise no."),
        ("bid", "Thanks!"),
        ("bid", "Leave\nthe key under the mat."),
        ("bid", "Stop\nworrying about me."),
        ("bid", "say Hello all"),
        ("bid", "I can't get the dog to\nstop"),
        ("bid", "Sorry\n-- \nbid 6"),
        ("trump", "I will choose tonight.\n\nLove you\n❤️"),
        ("trump", "Love you ❤️"),
        ("play", "Jack,\nI will play tonight."),
        ("play", "No time today, I will look tomorrow.\n\nBest,\nJack"),
        ("play", "Thanks,\nJack"),
        ("play", "Looking later.\nThanks, Jack"),
        ("play", "Later!\n\nRegards\nQueen"),
    ],
)
async def test_a_greeting_a_signature_and_talk_do_nothing_and_are_answered(phase, text):
    chat = gran_on_turn(phase)
    made, told = await reply(chat, text)
    assert made is None and told and "Did you mean" not in told
    assert chat.table().names[0] == "Gran" and chat.table().people[0] == GRAN


@pytest.mark.parametrize("gap", [" ", "\n\nP.S. "])
async def test_an_absence_beside_a_move_is_asked_about(gap):
    chat = gran_on_turn("trump")
    made, told = await reply(chat, f"Trump hearts.{gap}I'm away until Friday.")
    assert made == "trump H" and "Did you mean “away until Friday”?" in told
    assert "away until Fri" in (await reply(chat, "Yes"))[1]


@pytest.mark.parametrize("text", ["Yes\nI mean no", "Yes.\n\nNo wait.", "Yes. Sorry, no."])
async def test_an_answer_that_is_taken_back_does_nothing(text):
    chat = gran_on_turn("bid")
    await reply(chat, "maybe 6")
    assert (await reply(chat, text))[0] is None


def is_stopped(chat):
    with chat.uow.begin() as (tx, _):
        return tx.repo.person_at(GRAN).delivery.stopped


@pytest.mark.parametrize("end", ["stop.", "leave.", "resign.", "pause."])
async def test_the_end_of_a_wrapped_sentence_after_a_move_is_no_command(end):
    chat = gran_on_turn("bid")
    text = f"Bid 6. It has rained here all week long and I do so wish that everything could\n{end}"
    assert (await reply(chat, text))[0] == "bid 6"
    table = chat.table()
    assert table.open_deals and GRAN in table.people.values() and not table.pause.is_paused
    assert not is_stopped(chat)


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("Stop.\nI need to think about this one.", "Stop"),
        ("I'm away for a week. We leave on Saturday.", "away for a week"),
        ("I'm away for a week.\nWe leave on Saturday.", "away for a week"),
        ("Hi Ann,\nSay nothing of this to Bob.\nGran", "Say nothing of this to Bob."),
    ],
)
async def test_a_weighty_command_that_opens_a_letter_is_asked_about(text, command):
    chat = gran_on_turn("bid")
    made, told = await reply(chat, text)
    assert made is None and f"Did you mean “{command}”?" in told and not is_stopped(chat)


@pytest.mark.parametrize(
    "mails", [["Stop\n\nGran Smith\n6 Elm Road"], ["Stop.\nI get too much mail.", "Yes"]]
)
async def test_a_stop_that_is_meant_stops_the_mail(mails):
    chat = gran_on_turn("bid")
    for text in mails:
        await reply(chat, text)
    assert is_stopped(chat)


@pytest.mark.parametrize(
    ("text", "is_agreed"),
    [
        ("Yes\nI got the parcel.", False),
        ("Yes. I got the parcel, thank you.", False),
        ("Yes\n\nGran Smith\n6 Elm Road", True),
        ("Yes\n\nLove, Gran.", True),
    ],
)
async def test_a_yes_that_may_answer_something_else_confirms_no_moon(text, is_agreed):
    chat = gran_on_turn("bid")
    await reply(chat, "bid moon")
    made, told = await reply(chat, text)
    assert bool(made) == is_agreed != ("I want to be sure" in told)


@pytest.mark.parametrize(
    "text", ["Now for the game at birch, which I love.\nbid 7", "maple bid 7\nSorry, birch"]
)
async def test_talk_of_another_table_holds_back_a_move(text):
    chat = gran_on_turn("bid")
    at_maple = chat.last(GRAN)
    chat.dm(GRAN, "solo club")
    told = await send(chat, text, prompt=at_maple)
    assert "You also mention table birch" in told and chat.moves(name="maple") == []


async def test_a_house_number_declines_no_invitation(chat):
    chat.say("ann", f"!new\ninvite {GRAN}")
    await send(chat, "Thanks\nNo. 6 Elm Road")
    assert chat.table().held_for(GRAN) is not None


async def test_a_hint_is_answer_enough():
    assert "no move" not in (await reply(gran_on_turn("bid"), "hint"))[1]


@pytest.mark.parametrize(
    "struck",
    ["<s>bid 9</s>", '<span style="text-decoration:line-through">bid <span>9</span></span>'],
)
async def test_struck_out_text_is_no_move_although_the_plain_part_has_it(struck):
    html = f"<div>{struck}</div><div>bid 6</div>"
    assert (await reply(gran_on_turn("bid"), "bid 9\nbid 6", html))[0] == "bid 6"


@pytest.mark.parametrize("body", ["bid 9", "~~bid 9~~", "<del>bid 9</del>"])
def test_nor_is_it_in_matrix(chat, body):
    chat.four()
    content = {"msgtype": "m.text", "body": body, "formatted_body": "<del>bid 9</del>"}
    assert chat.dm("ann", read_text(content, "@pitch:example.org", ["pitch"]).text).to("ann")
    assert chat.moves() == []


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("It snowed.\nmaple bid 6", "bid 6"),
        ("How many are coming?\n\n6", None),
        ("Now for the game at birch, which I love.\nbid 6", None),
        ("I'm away for a week.\nWe leave on Saturday.", None),
    ],
)
async def test_what_is_stored_of_a_letter_is_no_surer_than_the_letter(text, move, monkeypatch):
    """After a restart, a mail that had been waiting is read again from its stored text."""
    receive = Runner.receive
    monkeypatch.setattr(Runner, "receive", lambda self, message, _: receive(self, message))
    made, told = await reply(gran_on_turn("bid"), text)
    assert made == move and (made or told)


def gran_invited():
    chat = Chat()
    chat.say("ann", f"!new\n!invite {GRAN} as Gran")
    return chat


@pytest.mark.parametrize(
    "greeting",
    ["Hello Ann dear,", "Good morning Ann!", "My dear Ann,", "Hi Ann and Bob", "Dearest Ann,"],
)
async def test_a_yes_below_any_greeting_takes_the_seat(greeting):
    chat = gran_invited()
    await send(chat, f"{greeting}\n\nYes I would love to play! How is the dog?\n\nLove,\nGran")
    assert "Gran" in chat.table().names


async def test_after_a_letter_with_no_answer_in_it_a_guests_yes_still_takes_the_seat():
    chat = gran_invited()
    told = await send(chat, "What a nice surprise this is. How is the dog?")
    assert "pass that on" not in told and "Gran" not in chat.table().names
    await send(chat, "Yes\n\nLove,\nGran")
    assert "Gran" in chat.table().names
