"""Run by an installed copy: every module imports, and its data files came along."""

import importlib
import pkgutil

import tenpoint
from tenpoint.model.notices import note
from tenpoint.render.wording import Reader, Wording
from tenpoint.store.database import Database
from tenpoint.web import assets

assert "site-packages" in tenpoint.__file__
for module in pkgutil.walk_packages(tenpoint.__path__, "tenpoint."):
    if not module.name.startswith(("tenpoint.demo.", "tenpoint.__main__")):
        importlib.import_module(module.name)
Database("sqlite://")
assert "Pitch" in Wording().text([note("help.greeting")], Reader())
assert all(map(assets.content, assets.TYPES))
print("the installed package works")
