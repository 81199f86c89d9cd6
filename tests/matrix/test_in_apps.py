"""What Matrix apps need of our messages, and of our answers to threads and reactions."""

import re


async def test_a_prompt_is_formatted_for_every_app_and_only_a_reminder_mentions_its_reader(scene):
    _, ann = await scene.solo()
    prompt = ann.open_prompt().content
    assert prompt["msgtype"] == "m.text" and prompt["m.mentions"] == {}
    html = prompt["formatted_body"]
    assert "</p>\n<p>" in html and "<b>" not in html
    assert len(re.findall("<code><strong>(?:<span.*?>)?(?:\\w+.\ufe0e|[HL]J)<", html)) == 9
    reminder = await ann.ask(ann.dm, "remind 1s", "Reminder")
    assert reminder.content["m.mentions"] == {"user_ids": [ann.id]}


async def test_a_question_in_a_thread_is_answered_there_and_the_server_can_tell(scene):
    room, ann = await scene.solo()
    for place in (room, ann.dm):
        root = (await ann.ask(place, "!score", "Game to")).event_id
        in_thread = {"m.relates_to": {"rel_type": "m.thread", "event_id": root}}
        answer = await ann.ask(place, "!rules", "Each hand has", **in_thread)
        path = f"/_matrix/client/v1/rooms/{place}/relations/{root}/m.thread"
        listed = scene.server.call(path, None, ann.nio.access_token)["chunk"]
        assert answer.encrypted and answer.event_id in [event["event_id"] for event in listed]
        assert "m.relates_to" not in (await ann.ask(place, "!history", "No hand")).content


async def test_a_reaction_makes_no_move_and_is_told_what_to_type(scene):
    _, ann = await scene.solo()
    before = scene.tables()[0].moves_made
    question = await ann.ask(ann.dm, "maybe bid 10", "Did you mean")
    ann.skip()
    relation = {"rel_type": "m.annotation", "event_id": question.event_id, "key": "👍"}
    ann.call(f"/rooms/{ann.dm}/send/m.reaction/1", {"m.relates_to": relation}, "PUT")
    await ann.expect("please type “yes” or “no”")
    assert scene.tables()[0].moves_made == before
    await ann.ask(ann.dm, "yes", "name trump")
