"""Proxies with TLS on the loopback address. Caddy and nginx are given the manual's own settings."""

import http.client
import os
import re
import socket
import ssl
import subprocess
import threading
import time
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.web.kit import program

NAME = "games.localhost"  # Chromium takes it for the loopback address, and the table for a stranger
MANUAL = Path(__file__).parents[2] / "docs" / "guides" / "online.md"


@dataclass
class Route:
    port: int
    table_port: int
    root: str
    folder: Path
    certificate: Path | None  # with its key


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def make_certificate(path):
    request = f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN={NAME}".split()
    request += ["-addext", f"subjectAltName=DNS:{NAME}", "-keyout", path, "-out", path]
    subprocess.run([program("openssl"), *request], check=True, capture_output=True)
    return path


def settings_from_the_manual(language, route, changes):
    text = re.search(f"```{language}\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)[1]
    for old, new in {**changes, "8473": str(route.table_port), "/firefight/": f"{route.root}/"}.items():
        assert old in text
        text = text.replace(old, new)
    return text


def caddy(route):
    tls = f"tls {route.certificate} {route.certificate}"
    here = {
        "{\n\tlog": "{\n\tadmin off\n\tauto_https disable_redirects\n\tlog",
        "games.example {": f"{NAME}:{route.port} {{\n\tbind 127.0.0.1\n\t{tls}",
    }
    (file := route.folder / "Caddyfile").write_text(settings_from_the_manual("caddyfile", route, here))
    return running([program("caddy"), "run", "--config", file], route)


def nginx(route, passes_host=True):
    here = {
        "443": f"127.0.0.1:{route.port}",
        "/etc/ssl/games.example.pem": str(route.certificate),
        "/etc/ssl/games.example.key": str(route.certificate),
    } | ({} if passes_host else {"proxy_set_header Host $host;": ""})
    server = settings_from_the_manual("nginx", route, here)
    buffers = (f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (file := route.folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}\n"
        f"http {{ access_log /dev/stdout; {' '.join(buffers)}\n{server} }}"
    )
    return running(
        [program("nginx", "/usr/sbin/nginx"), "-e", "stderr", "-p", route.folder, "-c", file], route
    )


@contextmanager
def running(command, route):
    """Gives the file that all of its logs go to."""
    log = route.folder / "proxy.log"
    own_files = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(route.folder))
    with (
        log.open("a") as output,
        subprocess.Popen(command, stdout=output, stderr=output, env=os.environ | own_files) as process,
    ):
        try:
            while not is_listening(route.port):
                assert process.poll() is None, log.read_text()
                time.sleep(0.05)
            yield log
        finally:
            process.kill()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class PoorProxy(ThreadingHTTPServer):
    """Holds each reply back until it ends, and drops the connection in place of those that it `loses`."""

    def __init__(self, route):
        super().__init__(("127.0.0.1", route.port), Forwarder)
        if route.certificate:
            tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            tls.load_cert_chain(route.certificate)
            self.socket = tls.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        self.route, self.referrers = route, set()
        self.loses = lambda path: False

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Forwarder(BaseHTTPRequestHandler):
    def handle(self):
        with suppress(OSError):  # either end may hang up
            super().handle()

    def do_GET(self):
        self.server.referrers.add(self.headers.get("Referer"))
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with closing(http.client.HTTPConnection("127.0.0.1", self.server.route.table_port)) as table:
            path = re.sub("^http://[^/]*", "", self.path)  # a browser gives its own proxy the whole address
            table.request(self.command, path, sent, dict(self.headers))
            reply = table.getresponse()
            body = reply.read()
        if not self.server.loses(self.path):
            self.send_response_only(reply.status)
            for name, value in reply.getheaders():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    do_POST = do_GET
