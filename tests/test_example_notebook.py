"""The example notebook, run from top to bottom in a kernel."""

import nbformat
from nbclient import NotebookClient

from tests.support.needs import ROOT

EXAMPLE = ROOT / "examples" / "function-to-worst-case.ipynb"


def test_the_example_goes_from_a_function_to_a_comparison(tmp_path, monkeypatch):
    notebook = nbformat.read(EXAMPLE, as_version=4)
    cells = {cell.id: cell for cell in notebook.cells if cell.cell_type == "code"}
    assert not any(cell.outputs or cell.execution_count for cell in cells.values())

    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    # The user's own kernels and profiles play no part.
    for variable in ("JUPYTER_DATA_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(variable, str(tmp_path / variable))
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()

    shown = {name: cell.outputs[-1] for name, cell in cells.items()}
    assert "newest" in shown["scores"].data["text/plain"]
    assert "newest: IoU 0.00" in shown["view"].data["text/plain"]
    assert "<iframe" in shown["view"].data["text/html"]
    assert "[[" in shown["transcript"].text
    assert "p_value" in shown["compare"].data["text/plain"]
    assert "137/137" in "".join(output.get("text", "") for output in cells["model"].outputs)
    assert [
        output for cell in cells.values() for output in cell.outputs if output.get("name") == "stderr"
    ] == []
    assert not (tmp_path / "workspace").exists()
