"""What a forked process has imported already. The UI is left out, because it registers with a running server."""

import gc
from importlib import import_module

from tests.support.needs import ROOT

for name in ("pandas", "pyarrow.parquet", "streamlit.web.cli", "tests.support.forking"):
    import_module(name)
for path in sorted(ROOT.glob("mdcr_explore/*/**/[!_]*.py")):
    parts = path.relative_to(ROOT).with_suffix("").parts
    if parts[1] != "ui":
        import_module(".".join(parts))

# A collection would write to every object, and so copy all of the parent's memory.
gc.freeze()
