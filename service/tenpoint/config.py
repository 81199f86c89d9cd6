"""Reading and validating the configuration file. config.example.toml explains every key."""

import os
import re
import ssl
import tomllib
from collections.abc import Mapping
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict
from yarl import URL

from tenpoint.durations import read_duration
from tenpoint.model.policy import MAIL, ChannelPolicy, Policy
from tenpoint.problem import Problem, did_you_mean

MATRIX_ID = re.compile(r"@[!-9;-~]{1,200}:[A-Za-z0-9.\[\]:-]{1,100}")
MAIL_ADDRESS = re.compile(
    r"[A-Za-z0-9._%+'=-]{1,64}@[A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63}){0,8}"
)
HOST = re.compile(r"[^\s:/]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,7}(?:%\w+)?")
"""A server's name, or its IPv4 or IPv6 address."""
_WEB_HOST, _WEB_PATH = re.compile(r"[a-z0-9.:-]+"), re.compile(r"(?:/[\w.~-]+)*/?", re.A)
_LOOPBACK = re.compile(r"localhost|127(?:\.\d+){3}|::1")


def _shaped(pattern: re.Pattern[str], example: str) -> AfterValidator:
    def check(value: str) -> str:
        if not pattern.fullmatch(value):
            raise ValueError(f"should look like {example}")
        return value.lower()

    return AfterValidator(check)


def _limit(value: object) -> timedelta | None:
    return None if str(value).strip().lower() in ("off", "false") else read_duration(str(value))


Duration = Annotated[timedelta, BeforeValidator(lambda value: read_duration(str(value)))]


def _allow_list(value: object) -> object:
    patterns = value.replace(",", " ").split() if isinstance(value, str) else value
    if not isinstance(patterns, list):
        return patterns  # Pydantic refuses it.
    for pattern in patterns:
        if not re.search(r"[*@]", str(pattern)):
            raise ValueError(f'"{pattern}" matches nobody; give whole addresses, or use *')
    return patterns


AllowList = Annotated[list[str], BeforeValidator(_allow_list)]
Port = Annotated[int, Field(ge=1, le=65535)]
MailHost = Annotated[str, _shaped(HOST, "mail.example.org, with no port")]
_IN_ANY_CASE = BeforeValidator(lambda value: str(value).strip().lower())
Security = Annotated[Literal["tls", "starttls", "none"], _IN_ANY_CASE]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    @field_validator("*", mode="before")
    @classmethod
    def _trim(cls, value: Any, info: Any) -> Any:
        is_secret = info.field_name == "password"
        return value.strip() if isinstance(value, str) and not is_secret else value

    def secret(self, name: str) -> str | None:
        """The secret setting `name`, whether it was given directly or in the file `<name>_file`."""
        if (value := getattr(self, name)) is not None:
            return str(value.get_secret_value())
        if (path := getattr(self, f"{name}_file")) is None:
            return None
        key = f"{type(self).__name__.lower()}.{name}_file"
        try:
            return str(path.read_text(encoding="utf-8-sig").strip("\r\n"))
        except OSError as error:
            raise Problem(f"{key}: cannot read {path}: {error.strerror}") from None
        except UnicodeError:
            raise Problem(f"{key}: save {path} as UTF-8") from None


class Account(Section):
    """What the settings of the two channels share."""

    ca_file: Path | None = None

    def tls_context(self) -> ssl.SSLContext:
        try:
            return ssl.create_default_context(cafile=self.ca_file)
        except OSError as error:
            why = (
                "it holds no PEM certificate" if isinstance(error, ssl.SSLError) else error.strerror
            )
            key = f"{type(self).__name__.lower()}.ca_file"
            raise Problem(f"{key}: cannot use {self.ca_file}: {why}") from None


class Storage(Section):
    directory: Path | None = None
    database_url: SecretStr | None = None
    database_url_file: Path | None = None


class Matrix(Account):
    homeserver: str
    user_id: Annotated[str, _shaped(MATRIX_ID, "@pitch:example.org")]
    password: SecretStr | None = None
    password_file: Path | None = None
    access_token: SecretStr | None = None
    access_token_file: Path | None = None
    allow: Annotated[AllowList, Field(min_length=1)]
    replace_identity: bool = False

    @field_validator("homeserver")
    @classmethod
    def _as_url(cls, value: str) -> str:
        url = (value if "://" in value else f"https://{value}").rstrip("/")
        if not re.fullmatch(r"https?://[^\s/]+\S*", url, re.I):
            raise ValueError("should look like https://matrix.example.org")
        return url

    @model_validator(mode="after")
    def _has_a_way_in(self) -> Self:
        if not (self.password or self.password_file or self.access_token or self.access_token_file):
            raise ValueError("needs password, password_file, access_token or access_token_file")
        return self


class Mail(Account):
    address: Annotated[str, _shaped(MAIL_ADDRESS, "pitch@example.org")]
    username: str | None = None
    password: SecretStr | None = None
    password_file: Path | None = None
    imap_host: MailHost
    imap_port: Port | None = None
    imap_security: Security = "tls"
    smtp_host: MailHost
    smtp_port: Port | None = None
    smtp_security: Security = "tls"
    plus_addressing: bool = True
    allow: AllowList = []

    @model_validator(mode="after")
    def _has_a_way_in(self) -> Self:
        if not (self.password or self.password_file):
            raise ValueError("needs password or password_file")
        # Someone who gives only the usual STARTTLS port means STARTTLS.
        if self.smtp_port == 587 and "smtp_security" not in self.model_fields_set:
            self.smtp_security = "starttls"
        if self.imap_port == 143 and "imap_security" not in self.model_fields_set:
            self.imap_security = "starttls"
        return self


class Turns(Section):
    remind_after: Duration = timedelta(hours=12)
    remind_every: Duration = timedelta(hours=24)
    limit: Annotated[timedelta | None, BeforeValidator(_limit)] = timedelta(days=3)


class Templates(Section):
    directory: Path | None = None


class Log(Section):
    level: Annotated[Literal["debug", "info", "warning", "error"], _IN_ANY_CASE] = "info"


class Monitoring(Section):
    host: str = "127.0.0.1"
    port: Port | None = None


class Web(Section):
    url: str
    port: Port = 9411
    host: str = "127.0.0.1"

    @field_validator("url")
    @classmethod
    def _as_browsers_write_it(cls, value: str) -> str:
        try:
            url = URL(value if "://" in value else f"https://{value}")
        except ValueError:
            url = URL()
        is_a_site = url.scheme in ("http", "https") and _WEB_HOST.fullmatch(url.raw_host or "")
        is_plain = not (url.user or url.query or url.fragment) and _WEB_PATH.fullmatch(url.raw_path)
        if not (is_a_site and is_plain):
            raise ValueError("should look like https://example.org/pitch")
        if url.scheme == "http" and not _LOOPBACK.fullmatch(url.raw_host or ""):
            raise ValueError("must begin with https://, unless its host is localhost")
        return str(url).rstrip("/")

    @property
    def origin(self) -> str:
        return str(URL(self.url).origin())

    @property
    def path(self) -> str:
        """Empty, or a path such as `/pitch`."""
        return self.url.removeprefix(self.origin)


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TENPOINT_", env_nested_delimiter="__")

    storage: Storage = Field(default_factory=Storage)
    matrix: Matrix | None = None
    mail: Mail | None = None
    turns: Turns = Turns()
    templates: Templates = Field(default_factory=Templates)
    log: Log = Log()
    monitoring: Monitoring = Monitoring()
    web: Web | None = None

    @classmethod
    def settings_customise_sources(cls, *_: Any, **sources: Any) -> tuple[Any, ...]:
        """The environment wins over the file."""
        return sources["env_settings"], sources["init_settings"]

    @property
    def directory(self) -> Path:
        given = os.environ.get("STATE_DIRECTORY", "").split(":")[0]
        if not self.storage.directory and not given:
            raise Problem("storage.directory is needed, except under systemd's StateDirectory")
        return self.storage.directory or Path(given)

    @property
    def database_file(self) -> Path:
        return self.directory / "tenpoint.db"

    @property
    def database_url(self) -> str:
        url = self.storage.secret("database_url") or f"sqlite:///{self.database_file}"
        return re.sub("^postgres(?:ql)?://", "postgresql+psycopg://", url)

    @property
    def policy(self) -> Policy:
        channels, own = {}, set()
        if self.matrix:
            channels["matrix"] = ChannelPolicy(MATRIX_ID, self.matrix.allow)
            own.add(self.matrix.user_id)
        if self.mail:
            channels["mail"] = ChannelPolicy(MAIL_ADDRESS, self.mail.allow, MAIL)
            own.add(self.mail.address)
        turns = self.turns
        times = turns.remind_after, turns.remind_every, turns.limit
        return Policy(channels, frozenset(own), *times, web_url=self.web.url if self.web else None)


def load(path: Path) -> Config:
    """Read a configuration. Paths in it are relative to its own folder. Raises Problem."""
    config = load_as_written(path)
    for _, section in config:
        for key, value in section or ():
            if isinstance(value, Path):
                setattr(section, key, path.parent.absolute() / value.expanduser())
    return config


def load_as_written(path: Path) -> Config:
    try:
        return from_keys(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except OSError as error:
        raise Problem(f"cannot read {path}: {error.strerror}. `tenpoint init` writes one") from None
    except UnicodeError:
        raise Problem(f"{path}: save it as UTF-8") from None
    except (tomllib.TOMLDecodeError, Problem) as error:
        raise Problem(f"{path}: {error}") from None


def from_keys(keys: dict[str, Any]) -> Config:
    if unknown := keys.keys() - Config.model_fields.keys():
        raise Problem(_unknown(min(unknown), list(Config.model_fields)))
    try:
        config = Config(**keys)
    except ValidationError as error:
        faults = sorted(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        raise Problem(_describe(faults[0])) from None
    if not config.matrix and not config.mail:
        raise Problem("needs a [matrix] section, a [mail] section or both")
    return config


def _describe(fault: Mapping[str, Any]) -> str:
    key = ".".join(map(str, fault["loc"]))
    if fault["type"] == "extra_forbidden":
        sections = (*Section.__subclasses__(), *Account.__subclasses__())
        section = next(each for each in sections if each.__name__.lower() == fault["loc"][0])
        return _unknown(key, [f"{fault['loc'][0]}.{name}" for name in section.model_fields])
    if fault["type"] == "missing":
        return f"{key} is required"
    return f"{key}: {fault['msg'].removeprefix('Value error, ')}"


def _unknown(key: str, known: list[str]) -> str:
    return f"unknown key {key}{did_you_mean(key, known)}"
