"""`saucer serve`, which is also what `saucer` alone does."""

import math
from typing import Annotated

import typer

Database = Annotated[
    str | None,
    typer.Option(
        "--db",
        envvar="SAUCER_DB",
        metavar="PATH_OR_URL",
        help="Where the games are kept: an SQLite file or a postgresql:// URL. "
        "Usually a file in your data folder.",
    ),
]


def _option(name: str, metavar: str | None, explanation: str) -> object:
    variable = "SAUCER_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", envvar=variable, metavar=metavar, help=explanation)


def command(
    lan: Annotated[bool, _option("lan", None, "Let other devices in this network play.")] = False,
    host: Annotated[
        str | None, _option("host", "ADDRESS", "The address to listen on; usually 127.0.0.1.")
    ] = None,
    port: Annotated[
        int | None, _option("port", "N", "Usually 7282, or a free one, which is remembered.")
    ] = None,
    db: Database = None,
    no_browser: Annotated[bool, _option("no-browser", None, "Do not open the browser.")] = False,
    keep_days: Annotated[
        float | None, _option("keep-days", "N", "Delete games not touched for N days.")
    ] = None,
    allow_host: Annotated[
        list[str] | None, _option("allow-host", "NAME", "A public name of this server.")
    ] = None,
    proxy: Annotated[
        list[str] | None,
        _option("proxy", "ADDRESS", "A reverse proxy whose X-Forwarded-For is believed."),
    ] = None,
    unlimited: Annotated[
        list[str] | None, _option("unlimited", "ADDRESS", "A client that no rate limit holds back.")
    ] = None,
    classes: Annotated[
        bool, _option("classes", None, "Allow live classes behind a proxy.")
    ] = False,
    patience: Annotated[
        float,
        _option("patience", "SECONDS", "How long a player is gone before a bot may stand in."),
    ] = 60,
    heartbeat: Annotated[
        float, _option("heartbeat", "SECONDS", "How often each socket is pinged.")
    ] = 15,
) -> None:
    """Serve the games, and open them in your browser.

    \b
    Examples:
      saucer serve --lan
      saucer serve --port 8000 --db games.db --no-browser
    """
    from saucer.server import run, settings
    from saucer.terminal.shell import as_typed

    if port is not None and not 0 <= port <= 65535:
        raise ValueError(f"--port must be from 0 to 65535, not {port}.")
    for flag, value in (("keep-days", keep_days), ("patience", patience), ("heartbeat", heartbeat)):
        if value is not None and not 0 < value < math.inf:
            raise ValueError(f"--{flag} must be a number above 0, not {value:g}.")
    if lan and host:
        raise ValueError("Give --lan or --host, not both: --lan listens on every address.")
    address = host.strip("[]") if host else "0.0.0.0" if lan else "127.0.0.1"
    chosen = settings.Settings(
        db=settings.database(db),
        host=address,
        port=port,
        browser=not no_browser,
        names=settings.host_names(allow_host or ()),
        proxies=settings.networks("--proxy", proxy or ()),
        unlimited=settings.networks("--unlimited", unlimited or ()),
        classes=classes,
        keep_days=keep_days,
        patience=patience,
        heartbeat=heartbeat,
        share_command=as_typed("--lan"),
    )
    run.serve(chosen)
