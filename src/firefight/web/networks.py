"""This computer's addresses on local networks, and which of them phones are likeliest to reach."""

import ipaddress
import re
import subprocess
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import ifaddr

_VIRTUAL = re.compile(
    r"^(br-|docker|ppp|tap|u?tun|veth|virbr|wg|zt)|nordlynx|tailscale|vbox|virtualbox|vmnet|vpn|wireguard",
    re.IGNORECASE,
)
# As Linux, macOS and Windows write one. A VPN's half of one, 0.0.0.0 with the mask 128.0.0.0, does not match.
_DEFAULT_ROUTE = re.compile(
    r"^\S+\t0{8}\t(?:\S+\t){5}0{8}\t.*|^default .*|^ *0\.0\.0\.0 +0\.0\.0\.0 .*", re.MULTILINE
)


def lan_addresses() -> dict[str, str]:
    adapters = ifaddr.get_adapters()
    found = {ip.ip: one.nice_name for one in adapters for ip in one.ips if isinstance(ip.ip, str)}
    return likeliest_first(found, _routing_table())


def likeliest_first(adapters: Mapping[str, str], routing_table: str) -> dict[str, str]:
    """`adapters` has each address's. A VPN may hold the default route, and still no phone is on it."""
    default = {word for line in _DEFAULT_ROUTE.findall(routing_table) for word in line.split()}

    def doubts(ip: str) -> tuple[bool, ...]:
        is_virtual, is_default = _VIRTUAL.search(adapters[ip]), default & {ip, adapters[ip]}
        return bool(is_virtual), not is_default, not ip.startswith("192.168."), not ip.startswith("10.")

    usable = [ip for ip in map(ipaddress.ip_address, adapters) if not (ip.is_loopback or ip.is_link_local)]
    return {ip: adapters[ip] for ip in sorted(map(str, usable), key=doubts)}


def _routing_table() -> str:
    with suppress(OSError):
        return Path("/proc/net/route").read_text(encoding="ascii", errors="replace")
    with suppress(OSError, subprocess.SubprocessError):
        listed = subprocess.run(["netstat", "-rn"], capture_output=True, timeout=3)
        return listed.stdout.decode("ascii", errors="replace")
    return ""
