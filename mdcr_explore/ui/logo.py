"""Shows the logo without handing Streamlit an image, for which it would import NumPy and Pillow at every start."""

from pathlib import Path
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response

_SVG = Path(__file__).with_suffix(".svg").read_text(encoding="utf-8")

STAND_IN = ":material/deployed_code:"
STYLE = f"""
.stLogo {{ background: url("data:image/svg+xml,{quote(_SVG)}") center / 24px no-repeat; }}
.stLogo * {{ visibility: hidden; }}
"""
"""Paints the logo in the place of the stand-in."""


async def icon(_: Request) -> Response:
    """Answers at the address of Streamlit's own icon."""
    return Response(_SVG, media_type="image/svg+xml", headers={"Cache-Control": "max-age=3600"})
