"""The `companion` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from companion import __version__
from companion.launch import LaunchError
from companion.storage.location import default_folder
from companion.ui.kit.i18n import LANGUAGES

DATA_DIR_HELP = "the folder that holds your characters (default: your user's data folder)"


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    data_dir: Path = args.data_dir or default_folder()
    try:
        if args.command:
            from companion import commands

            if args.command == "export":
                return commands.export_command(args.file, data_dir)
            return commands.import_command(args.file, data_dir, replace=args.replace)
        return _play(args, data_dir)
    except LaunchError as error:
        print(f"companion: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _play(args: argparse.Namespace, data_dir: Path) -> int:
    from companion.launch import server, window, wiring

    host = wiring.open_host(data_dir, language=args.lang)
    main = wiring.page_main(host)
    try:
        if not args.web:
            try:
                window.show(main)
                return 0
            except window.NoWindow as reason:
                print(f"{reason} Companion will run in your browser instead.", flush=True)
        server.serve(
            main, port=args.port, open_browser=not args.no_open, on_answer=host.page_answered
        )
        return 0
    finally:
        wiring.close_host(host)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="companion",
        description="A companion for the tabletop games Umbral and Gilde. "
        "With no command it opens the app.",
    )
    parser.add_argument("--version", action="version", version=f"companion {__version__}")
    parser.add_argument("--web", action="store_true", help="use the browser instead of a window")
    parser.add_argument(
        "--port", type=_port, help="the port on 127.0.0.1 for the browser (default: a free one)"
    )
    parser.add_argument(
        "--no-open", action="store_true", help="print the address without opening the browser"
    )
    parser.add_argument("--data-dir", type=_folder, metavar="FOLDER", help=DATA_DIR_HELP)
    parser.add_argument("--lang", type=str.lower, choices=LANGUAGES, help="start in this language")

    commands = parser.add_subparsers(dest="command", title="commands")
    export = commands.add_parser("export", help="write everything to one file")
    export.add_argument("file", nargs="?", metavar="FILE", help="default: standard output")
    bring_in = commands.add_parser("import", help="add what an exported file holds")
    bring_in.add_argument("file", metavar="FILE", help="- reads standard input")
    bring_in.add_argument(
        "--replace", action="store_true", help="overwrite what clashes instead of keeping both"
    )
    for command in (export, bring_in):
        # With no default of its own, a --data-dir given before the command still counts.
        command.add_argument(
            "--data-dir",
            type=_folder,
            default=argparse.SUPPRESS,
            metavar="FOLDER",
            help=DATA_DIR_HELP,
        )
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number from 0 to 65535")
    return int(text)


def _folder(text: str) -> Path:
    if not text.strip():
        raise argparse.ArgumentTypeError("the folder's name is empty")
    try:
        return Path(text).expanduser().absolute()
    except RuntimeError as error:
        raise argparse.ArgumentTypeError(f"{text!r} names an unknown home folder") from error
