from mdcr_explore.export.score_text import percent
from mdcr_explore.reports.leaderboard import block_ceiling, leaderboard
from tests.support.cli import cli
from tests.support.runs import perfect, save_run


def test_the_latex_states_the_subset_the_threshold_and_the_ceiling(demo_workspace):
    snapshot = save_run(demo_workspace, "a_detector", perfect, has_scores=True)
    latex = cli("score", "--format", "latex", "--subset", "paper", "--threshold", "0.35").stdout
    targets = leaderboard(snapshot, subset="paper")["targets"][0]
    assert latex.count(f"The paper's subset: {targets} targets.") == 3
    assert latex.count(r"a\_detector: boxes with a confidence of at least 0.35.") == 3
    assert latex.count("confidence") == 3
    (ceiling,) = (line for line in latex.splitlines() if line.startswith("Ceiling"))
    assert all(percent(estimate.mean) in ceiling for estimate in block_ceiling(snapshot, "paper").values())
