"""A Synapse on loopback, for the demo and the tests. It runs as a separate process."""

import base64
import hashlib
import hmac
import json
import secrets
import socket
import subprocess
import time
import urllib.request
from pathlib import Path
from typing import Any

from tenpoint.demo import children
from tenpoint.problem import Problem

_FREE = {"per_second": 10_000, "burst_count": 10_000}
NO_RATE_LIMITS = {
    "rc_message": _FREE,
    "rc_room_creation": _FREE,
    "rc_key_requests": _FREE,
    "rc_joins_per_room": _FREE,
    "rc_joins": {"local": _FREE, "remote": _FREE},
    "rc_login": {"address": _FREE, "account": _FREE, "failed_attempts": _FREE},
    "rc_invites": {"per_room": _FREE, "per_user": _FREE, "per_issuer": _FREE},
}
_http = urllib.request.build_opener(urllib.request.ProxyHandler({}))
_ports_given: set[int] = set()


def free_port(preferred: int = 0) -> int:
    """The preferred port if it is free, or else one that no earlier call has returned. A port that
    was returned earlier can look free while its server is still starting."""
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind(("127.0.0.1", preferred))
        except OSError:
            probe.bind(("127.0.0.1", 0))
        port = int(probe.getsockname()[1])
    if port in _ports_given and port != preferred:
        return free_port()
    _ports_given.add(port)
    return port


class Homeserver:
    def __init__(
        self, folder: Path, port: int = 0, settings: dict[str, Any] = NO_RATE_LIMITS
    ) -> None:
        """The server's data is kept in `folder` between runs."""
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.port = folder, free_port(port)
        self.url = f"http://127.0.0.1:{self.port}"
        self._process: subprocess.Popen[bytes] | None = None
        if not (folder / "secret").exists():
            (folder / "secret").write_text(secrets.token_hex())
        self._secret = (folder / "secret").read_text()
        seed = base64.b64encode(hashlib.sha256(self._secret.encode()).digest()).decode().rstrip("=")
        listener = {"port": self.port, "bind_addresses": ["127.0.0.1"], "type": "http"}
        self.config: dict[str, Any] = {
            "server_name": "localhost",
            "public_baseurl": self.url,
            "listeners": [listener | {"resources": [{"names": ["client"]}]}],
            "database": {"name": "sqlite3", "args": {"database": str(folder / "synapse.db")}},
            "media_store_path": str(folder / "media"),
            "signing_key": f"ed25519 a_local {seed}",
            "macaroon_secret_key": self._secret,
            "registration_shared_secret": self._secret,
            "bcrypt_rounds": 4,
            "trusted_key_servers": [],
            "federation_domain_whitelist": [],
            "report_stats": False,
            **settings,
        }

    def start(self) -> None:
        (self.folder / "homeserver.yaml").write_text(json.dumps(self.config))  # JSON is YAML.
        log = self.folder / "synapse.log"
        self._process = children.start(
            "synapse.app.homeserver", "-c", "homeserver.yaml", log=log, cwd=self.folder
        )
        deadline = time.monotonic() + 120
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                self.call("/_matrix/client/versions")
                return
            except OSError:
                time.sleep(0.1)
        self.stop()
        raise Problem(f"Synapse did not start; see {log}")

    def stop(self) -> None:
        if self._process:
            children.stop(self._process)
            self._process = None

    def register(self, name: str, password: str, *, admin: bool = False) -> str:
        """Make a user who has no devices yet. Returns their id."""
        path = "/_synapse/admin/v1/register"
        nonce = self.call(path)["nonce"]
        signed = "\0".join([nonce, name, password, "admin" if admin else "notadmin"]).encode()
        mac = hmac.new(self._secret.encode(), signed, hashlib.sha1).hexdigest()
        body = {"nonce": nonce, "username": name, "password": password, "admin": admin, "mac": mac}
        user = self.call(path, body)
        self.call("/_matrix/client/v3/logout", {}, user["access_token"])
        return str(user["user_id"])

    def call(
        self, path: str, body: object = None, token: str | None = None, method: str | None = None
    ) -> Any:
        request = urllib.request.Request(
            self.url + path,
            data=None if body is None else json.dumps(body).encode(),
            headers={"Authorization": f"Bearer {token}"} if token else {},
            method=method,
        )
        with _http.open(request, timeout=30) as response:
            return json.load(response)
