"""Whether the systemd unit can reach what the configuration names.

`check` runs as root, beside the configuration. The service runs as a dynamic user, on copies
of the files that its unit loads, so a path that works for one can fail for the other.
"""

import os
import re
import stat
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tenpoint.config import Config

UNITS = ("tenpoint.service", "tenpoint-backup.service")
_UNIT_FOLDERS = "/etc/systemd/system:/run/systemd/system:/usr/lib/systemd/system"
_HIDDEN = ("/home", "/root", "/run/user", "/tmp", "/var/tmp")
_FIRST_FREE_PORT = 1024


@dataclass(frozen=True)
class Unit:
    name: str
    text: str

    def values(self, key: str) -> list[str]:
        return re.findall(rf"^\s*{key}\s*=\s*(.*?)\s*$", self.text, re.M)

    @property
    def credentials(self) -> dict[str, str]:
        """Each file that the service gets a copy of, by the name of the copy."""
        loaded = self.values("LoadCredential(?:Encrypted)?")
        return {name: source for name, _, source in (item.partition(":") for item in loaded)}

    def loads(self, path: Path) -> bool:
        return any(Path(source).resolve() == path.resolve() for source in self.credentials.values())


def installed_units(config: Path) -> list[Unit]:
    """The installed units that run on a copy of this configuration."""
    folders = [Path(name) for name in os.environ.get("SYSTEMD_UNIT_PATH", _UNIT_FOLDERS).split(":")]
    units = []
    for name in UNITS:
        files = [folder / name for folder in folders if os.access(folder / name, os.R_OK)][:1]
        files += [file for folder in folders for file in sorted(folder.glob(f"{name}.d/*.conf"))]
        units.append(Unit(name, "\n".join(file.read_text(errors="replace") for file in files)))
    return [unit for unit in units if unit.loads(config)]


def shipped_unit(config: Path) -> Unit:
    """The lines of systemd/tenpoint.service that matter here, adapted to this configuration."""
    lines = ["DynamicUser=yes", "StateDirectory=tenpoint"]
    for name in ("matrix-password", "mail-password"):
        lines.append(f"LoadCredential={name}:{config.absolute().with_name(name)}")
    return Unit(UNITS[0], "\n".join(lines))


def faults(unit: Unit, settings: Config) -> Iterator[str]:
    """Each setting that would fail under this unit. `settings` must come from `load_as_written`."""
    is_daemon = unit.name == UNITS[0]
    for section_name, section in settings:
        if not is_daemon and section_name != "storage":
            continue
        for key, value in section or ():
            is_overridden = key.endswith("_file") and getattr(section, key[:-5], None) is not None
            is_used = isinstance(value, Path) and not is_overridden
            if is_used and (fault := _path_fault(unit, f"{section_name}.{key}", value)):
                yield fault
    if not is_daemon:
        return
    ports = {
        "monitoring": settings.monitoring.port,
        "web": settings.web.port if settings.web else None,
    }
    for name, port in ports.items():
        if port and port < _FIRST_FREE_PORT and _is_confined(unit):
            yield f"{name}.port: {unit.name} may not use a port below {_FIRST_FREE_PORT}"
    if not unit.values("EnvironmentFile"):
        for name in os.environ:
            if re.fullmatch(r"TENPOINT_\w+__\w+", name) and name not in unit.text:
                yield f"{name} is set here, but not for {unit.name}"


def _path_fault(unit: Unit, key: str, path: Path) -> str | None:
    if key == "storage.directory":
        return _state_fault(unit, path)
    if not path.is_absolute() and key == "templates.directory":
        return f"{key}: {unit.name} needs an absolute path"
    if not path.is_absolute():
        if str(path) in unit.credentials:
            return None
        mend = f"add the line LoadCredential={path.name}:FULL_PATH to it, and name it {path.name}"
        return f"{key}: {unit.name} does not load {path}; with `systemctl edit`, {mend}"
    if _is_confined(unit) and not _anyone_can_read(path):
        mend = "Load it with LoadCredential if it is a secret, or else move it to /usr/local/share"
        return f"{key}: {unit.name} runs as an unprivileged user who can't read {path}. {mend}"
    return None


def _state_fault(unit: Unit, path: Path) -> str | None:
    folders = [f"/var/lib/{name}" for name in " ".join(unit.values("StateDirectory")).split()]
    folders += " ".join(unit.values("ReadWritePaths")).split()
    if path.is_absolute() and (not _is_confined(unit) or any(map(path.is_relative_to, folders))):
        return None
    return f"storage.directory: {unit.name} can't write to {path}; use /var/lib/tenpoint"


def _is_confined(unit: Unit) -> bool:
    return unit.values("DynamicUser")[-1:] in (["yes"], ["true"])


def _anyone_can_read(path: Path) -> bool:
    path = path.resolve()
    if any(map(path.is_relative_to, _HIDDEN)) or not os.access(path, os.R_OK):
        return False
    can_enter = all(folder.stat().st_mode & stat.S_IXOTH for folder in path.parents)
    return can_enter and bool(path.stat().st_mode & stat.S_IROTH)
