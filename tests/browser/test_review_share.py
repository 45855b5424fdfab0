import zipfile

from playwright.sync_api import expect

from mdcr_explore.corpus.decisions import Decision
from tests.support.app import serving
from tests.support.decisions import record
from tests.support.pages import IDLE
from tests.support.runs import MARKUP

LIGHTHOUSE = "demo-C901-lighthouse"


def downloaded(page, label):
    with page.expect_download() as download:
        page.get_by_role("button", name=label).click()
    return download.value


def test_work_goes_out_and_comes_in_with_its_report(page, demo_workspace):
    record(demo_workspace, "first", [Decision(LIGHTHOUSE, "70", blocks=("a0",), reason=MARKUP)])
    record(demo_workspace, "second", [Decision(LIGHTHOUSE, "70", exclude=True)])
    with serving(demo_workspace.root, forked=True) as address:
        page.goto(f"{address}/review?view=share&coder=first")
        sent = downloaded(page, "CSV")
        assert (
            "corrected/CORRECTED.txt"
            in zipfile.ZipFile(downloaded(page, "Corrected corpus").path()).namelist()
        )

        more = f"{LIGHTHOUSE},57,,,,a1\r\n{LIGHTHOUSE},58,,,,z9\r\n".encode()
        file = {
            "name": sent.suggested_filename,
            "mimeType": "text/csv",
            "buffer": sent.path().read_bytes() + more,
        }
        page.locator("input[type=file]").set_input_files(file)
        expect(page.get_by_text("For first, the rows would be: 1 saved, 1 unchanged")).to_be_visible()
        page.wait_for_selector(IDLE)

        page.get_by_label("Save under the coder").fill("second")
        page.get_by_role("button", name="Import", exact=True).dblclick()
        expect(
            page.get_by_text("Imported for second: 1 saved, 0 unchanged, 1 conflicting, 1 wrong")
        ).to_be_visible()
        expect(
            page.get_by_text(f"second holds: excluded. This row has: blocks a0; reason “{MARKUP[:50]}")
        ).to_be_visible()
        expect(page.get_by_role("row").filter(has_text="line 4")).to_contain_text("no block 'z9'")
    assert [entry.decision.labels for entry in demo_workspace.decisions.in_force("second")] == [(), ("a1",)]
    assert len(demo_workspace.decisions.in_force("first")) == 1
