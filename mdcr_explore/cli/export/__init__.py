"""The `export` verbs. Each imports its format only when it runs, so that the others start quickly."""

import typer

from mdcr_explore.cli.export import conll, dataset, example, pictures, review, tables, viewer
from mdcr_explore.cli.run_options import BOX_CONVENTIONS

app = typer.Typer(help="Write data, figures and tours to files.", no_args_is_help=True, rich_markup_mode=None)
app.command(epilog=BOX_CONVENTIONS)(dataset.dataset)
app.command()(conll.corefud)
app.command()(conll.conllua)
app.command()(viewer.html)
app.command()(tables.notes)
app.command()(tables.tables)
app.command("tour")(viewer.tour_file)
app.command("review")(review.export_review)
app.command("mmax")(review.export_mmax)
app.command()(pictures.figure)
app.command()(pictures.gif)
app.command()(example.example)
