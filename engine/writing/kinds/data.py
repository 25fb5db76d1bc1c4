"""A file that is not prose: a table, settings, a program. Nothing in it is learnt or checked."""

from .parts import Role
from .plain import Plain, Surroundings


class Data(Plain):
    NAMES = r"""(?i: (gnu)?makefile | (docker|container|just|rake|gem|vagrant)file ) (\..+)?
        | git-rebase-todo | CMakeLists\.txt | requirements.*\.txt | crontab(\..+)? | fstab | hosts
        | sudoers(\..+)? | authorized_keys | known_hosts | (.+_)?config | \.env\..+ | \.[\w-]+"""
    SUFFIXES = """
        csv tsv tab json jsonl ndjson toml yaml yml ini cfg conf env properties plist lock xml svg
        diff patch service desktop mk cmake gradle nix tf proto sql css scss html htm vue svelte
        sh bash zsh fish ps1 bat awk vim el lua py pyi rb pl pm php r jl js mjs cjs jsx ts tsx c h
        cc cpp cxx hpp cs java kt scala swift go rs zig hs ml ex exs erl clj lisp scm dart asm
        pem key crt pub asc
    """
    LANGUAGE_IDS = ""
    PARTS, REST = "", Role.CODE
    IS_PROSE = False

    def surroundings(self, text: str, cursor: int) -> Surroundings | None:
        """Whoever switches suggestions on here wants them everywhere."""
        return _Unmarked(text).surroundings(text, cursor)


class _Unmarked(Plain):
    PARTS = ""
