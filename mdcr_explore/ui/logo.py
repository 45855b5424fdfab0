"""The logo as a data URL. Streamlit would import NumPy and Pillow to show it, which slows a start by a tenth."""

from pathlib import Path
from urllib.parse import quote

URL = "data:image/svg+xml," + quote(Path(__file__).with_suffix(".svg").read_text(encoding="utf-8"))
STAND_IN = ":material/deployed_code:"
STYLE = f"""
[data-testid=stHeaderLogo], [data-testid=stSidebarLogo] {{ background: url("{URL}") center / 24px no-repeat; }}
[data-testid=stHeaderLogo] *, [data-testid=stSidebarLogo] * {{ visibility: hidden; }}
"""
"""Paints the logo in the place of the stand-in."""
