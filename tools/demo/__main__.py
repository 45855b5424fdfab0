"""`python -m tools.demo` writes `data/demo/` afresh."""

import shutil
import sys

from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.errors import MdcrError
from mdcr_explore.files import write_atomically
from tools.demo.generate import demo_files


def main() -> None:
    try:
        files = demo_files()
    except MdcrError as error:
        sys.exit(str(error))
    shutil.rmtree(DEMO_ROOT, ignore_errors=True)
    for name, text in files.items():
        write_atomically(DEMO_ROOT / name, text)
    print(f"Wrote {len(files)} files to {DEMO_ROOT}")


if __name__ == "__main__":
    main()
