import pytest

from tenpoint.matrix.encryption.keys import MEGOLM
from tests.support.offline_channel import ANN, BOT, EVE, Bot, event, joined


@pytest.fixture
async def bot(chat, tmp_path, caplog):
    bot = Bot(chat, tmp_path)
    state = [
        event("m.room.create", ANN, {}, state_key=""),
        event("m.room.encryption", ANN, {"algorithm": MEGOLM}, state_key=""),
        *map(joined, (ANN, EVE, BOT)),
    ]
    await bot.sync(state, [bot.ann.new_room_key(), bot.eve.new_room_key()])
    yield bot
    await bot.channel._api.close()
    logged = [record.getMessage() for record in caplog.get_records("call")]
    assert not [line for line in logged if line.startswith("fault while")]
