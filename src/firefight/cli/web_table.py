"""`firefight table`: the web table."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from firefight.app.fights import OpenFight
from firefight.app.snapshots import is_saved_fight
from firefight.cli import options as take
from firefight.cli.fights import PANEL
from firefight.cli.output import say, warn
from firefight.core.errors import BadInput

commands = typer.Typer()


@commands.command(rich_help_panel=PANEL, epilog="Example: firefight table checkpoint --lan")
def table(
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="[FILE]", help="An encounter, an example's name, a saved fight or a campaign's folder."
        ),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="The port to listen on; 0 is any free one."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the links.")] = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on the same network join.")] = False,
    address: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where players reach the table through a tunnel or a proxy."),
    ] = None,
    folder: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH", envvar="FIREFIGHT_FOLDER", help="Where new fights and encounters are kept."
        ),
    ] = None,
    as_json: take.Json = False,
) -> None:
    """Run fights in the browser. With no file, it opens the start page."""
    import signal
    import threading
    import webbrowser

    from firefight.app.campaigning.folders import read_with_any_party
    from firefight.app.forecast_process import Forecaster
    from firefight.core.viewer import GM, PARTY
    from firefight.storage.campaign_file import CampaignFile
    from firefight.web.addresses import PublicAddress
    from firefight.web.folder import Folder
    from firefight.web.live_fights import LiveFights
    from firefight.web.server import Server

    public = None if address is None else PublicAddress.read(address)
    if file and file.suffix.lower() == ".campaign":
        raise BadInput(
            f"{file} is packed. Drop it on the start page, or try: firefight campaign unpack {file} FOLDER"
        )
    if file and file.is_dir():
        CampaignFile.in_folder(file).close()
        folder, file = file, None
    snapshot = read_with_any_party(file) if file and not is_saved_fight(file) else None
    fights = LiveFights(Folder(folder or take.usual_folder()), Forecaster())
    server = Server(fights, port, lan, public)
    if snapshot:
        warn(snapshot.warnings)
        file = fights.folder.keep(OpenFight.start(snapshot))
    live = fights.latest = fights.open(file) if file else None
    addresses, gms_page = fights.addresses, fights.page_for(live, GM) if live else fights.start_page
    local = addresses.local + gms_page
    gm = public.origin + gms_page if public else local
    players = addresses.shared() + (fights.page_for(live, PARTY) if live else fights.waiting_page)
    if public and public.scheme == "http":
        warn(["That address is plain HTTP, so anyone on the way can read the links. Prefer https://."])

    def announce() -> None:
        if as_json:
            print(json.dumps({"gm": gm, "players": players} | ({"local": local} if public else {})))
        else:
            why = "it is on no network" if lan else "add --lan for phones"
            reach = "" if addresses.choices else f"  (this computer only; {why})"
            say([f"GM:       {gm}", f"Players:  {players}{reach}"])
            if public:
                say([f"GM, here: {local}", f"Point the tunnel or proxy at {addresses.local}."])
            say([f"Saved as you go, in {file or fights.folder.path}. Press Ctrl-C to stop."])
        sys.stdout.flush()
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(local,), daemon=True).start()

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # as orderly an end as Ctrl-C
    server.serve_until_stopped(announce)
