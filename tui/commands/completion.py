"""Print a script that makes your shell complete foretype's commands and options.

examples:
  eval "$(foretype completion bash)"     in ~/.bashrc
  eval "$(foretype completion zsh)"      in ~/.zshrc, after compinit
  foretype completion fish | source      in ~/.config/fish/config.fish
"""

import argparse
from pathlib import Path

from foretype.engine.model.catalogue import installed

from ..cli import COMMANDS, command_parser

# The first word is a command or a file to edit, which argparse cannot express.
_FILES_TOO = {
    "bash": "_shtab_foretype_pos_0_COMPGEN=_shtab_compgen_files",
    "zsh": "functions[_shtab_foretype_commands]+='; _files'",
    "fish": f"complete -c foretype -F -n 'not __fish_seen_subcommand_from {' '.join(COMMANDS)}'",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=_FILES_TOO, help="your shell")


def run(arguments: argparse.Namespace) -> None:
    import shtab

    program = _hinted("edit")
    program._actions[:] = [action for action in program._actions if action.option_strings]
    commands = program.add_subparsers()
    for name, purpose in COMMANDS.items():
        commands.add_parser(name, parents=[_hinted(name)], add_help=False, help=purpose)
    print(shtab.complete(program, arguments.shell), _FILES_TOO[arguments.shell], sep="\n")


def _hinted(command: str) -> argparse.ArgumentParser:
    """A command's parser, with what its values may be. argparse has no public list of them."""
    import shtab

    parser = command_parser(command)
    parser.description = None  # the examples would be taken for one line of help
    for action in parser._actions:
        if action.type is Path or action.metavar in ("FILE", "PATH"):
            action.complete = shtab.FILE  # type: ignore[attr-defined]
        elif "--lang" in action.option_strings:
            action.choices = list(installed())
    return parser
