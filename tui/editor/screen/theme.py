"""The styles. Each works on dark and light backgrounds, and still shows without colour."""

from collections.abc import Mapping
from typing import Any

from prompt_toolkit.styles import ANSI_COLOR_NAMES, Style

from ...settings import WrongSetting, check_name

# No bright black, which is Solarized's background. The blue contrasts with both black and white.
STYLES = {
    "text": "",
    "highlighted": "#0087af italic underline",
    "suggestion": "dim italic",
    "key": "#0087af",
    "selection": "reverse",
    "status": "reverse",
    "message": "bold",
    "comment": "dim",
    "guide": "dim",
    "overlong": "#d75f00 underline",
}


def theme(colours: Mapping[str, Any]) -> Style:
    for name, style in colours.items():
        check_name(name, tuple(STYLES), "colours")
        try:
            attributes = Style.from_dict({"": style}).get_attrs_for_style_str("")
            for colour in (attributes.color, attributes.bgcolor):
                if colour and colour not in ("default", *ANSI_COLOR_NAMES):
                    int(colour, 16)  # prompt_toolkit checks only the length
        except (ValueError, TypeError, AttributeError):
            problem = f'{style!r} is not a style such as "#0087af italic" or "bg:ansiblue bold"'
            raise WrongSetting(f"colours.{name}", problem) from None
    styles = STYLES | dict(colours)
    return Style.from_dict({"": styles.pop("text"), "nbsp": "fg:default", **styles})
