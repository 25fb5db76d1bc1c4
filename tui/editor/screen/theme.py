"""The styles. Each works on dark and light backgrounds, and still shows without colour."""

from collections.abc import Mapping
from typing import Any

from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import ANSI_COLOR_NAMES, Style

from foretype.engine.writing.settings import WrongSetting, check_name

# The colours have a contrast of about 4 or more against black, white and Solarized Dark.
STYLES = {
    "text": "",
    "highlighted": "#0087af bold italic underline",
    "suggestion": "#5f87af italic",
    "phrase": "#5f87af dim italic",
    "key": "#0087af",
    "selection": "reverse",
    "status": "reverse",
    "message": "bold",
    "comment": "dim",
    "header": "#5f8787 bold",
    "subject": "bold",
    "quote": "#5f875f",
    "signature": "dim",
    "slip": "#d75f5f underline",
    "guide": "dim",
    "overlong": "#d75f00 underline",
}
# With 16 colours that greyish blue would become bright black, which is Solarized's background.
_WITH_FEW_COLOURS = {
    "header": "ansicyan bold",
    "quote": "ansigreen",
    "slip": "ansired underline",
    "suggestion": "dim italic",
    "phrase": "dim italic",
    "highlighted": "#0087af italic underline",
}


def theme(colours: Mapping[str, Any], depth: ColorDepth = ColorDepth.DEFAULT) -> Style:
    for name, style in colours.items():
        check_name(name, tuple(STYLES), "colours")
        try:
            attributes = Style.from_dict({"": style}).get_attrs_for_style_str("")
            for colour in (attributes.color, attributes.bgcolor):
                if colour and colour not in ("default", *ANSI_COLOR_NAMES):
                    int(colour, 16)  # prompt_toolkit checks only the length
        except ValueError, TypeError, AttributeError:
            problem = f'{style!r} is not a style such as "#0087af italic" or "bg:ansiblue bold"'
            raise WrongSetting(f"colours.{name}", problem) from None
    few = depth in (ColorDepth.DEPTH_1_BIT, ColorDepth.DEPTH_4_BIT)
    styles = STYLES | (_WITH_FEW_COLOURS if few else {})
    styles |= ({"quote": "dim"} if depth == ColorDepth.DEPTH_1_BIT else {}) | dict(colours)
    return Style.from_dict({"": styles.pop("text"), "nbsp": "fg:default", **styles})
