import gc
import logging
import os

import pytest
from hypothesis import HealthCheck, settings

from tenpoint.demo.homeserver import Homeserver
from tests.support.chat import Chat
from tests.support.matrix import Scene

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
logging.getLogger("nio").setLevel(logging.ERROR)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, as the tests with real servers often only wait."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """Keep the garbage collector from going over all the modules and tests again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture
def chat():
    return Chat()


@pytest.fixture(scope="session")
def synapse(tmp_path_factory):
    server = Homeserver(tmp_path_factory.mktemp("synapse"))
    server.start()
    yield server
    server.stop()


@pytest.fixture
async def stage(synapse, tmp_path):
    """A bot's account and configuration, with the daemon not yet started."""
    scene = Scene(synapse, tmp_path)
    yield scene
    await scene.close()
    assert "fault" not in scene.daemon.log and "Traceback" not in scene.daemon.log, scene.daemon.log


@pytest.fixture
async def scene(stage):
    await stage.daemon.start()
    return stage
