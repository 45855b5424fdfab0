import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from mdcr_explore.corpus.box import Box
from mdcr_explore.scene import fonts
from mdcr_explore.scene.fonts import Font
from mdcr_explore.scene.pdf import to_pdf
from mdcr_explore.scene.raster import to_image
from mdcr_explore.scene.shapes import Inset, Pen, Photo, Picture, Polygon, Polyline, Rectangle, Text, corners


def page_of(*shapes):
    [page] = pypdfium2.PdfDocument(to_pdf(Picture(200, 100, "#ffffff", shapes), "A title", 100))
    return page


def written(words, halo=None):
    return Text(10, 50, words, Font(12), "#000000", halo)


def photo(mode, top, bottom):
    image = Image.new(mode, (160, 160), top)
    image.paste(bottom, (0, 80, 160, 160))
    return Photo(Box(20, 10, 100, 90), image)


SHAPES = {
    "sheer fill": Polygon(corners(Box(20, 20, 120, 80)), "#ff0000", Pen("#0000ff", 6), opacity=0.4),
    "dashes": Polyline([(10, 30), (190, 30)], Pen("#000000", 12, (30, 20))),
    "round ends": Polyline([(40, 30), (160, 30)], Pen("#000000", 40, round_ends=True)),
    "rounded corners": Rectangle(Box(20, 10, 120, 90), "#008000", 30),
    "photo": photo("RGB", "#ff0000", "#0000ff"),
    "photo with a hole": photo("RGBA", "#ff0000ff", "#0000ff00"),
    "clipped inset": Inset(
        20, 10, 80, Picture(40, 30, "#ffff00", [Rectangle(Box(20, 10, 90, 90), "#0000ff")])
    ),
}


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_a_shape_looks_as_it_does_in_pixels(shape):
    shapes = [Rectangle(Box(0, 60, 200, 70), "#00ffff"), shape, Rectangle(Box(150, 0, 160, 100), "#ff00ff")]
    rendered = page_of(*shapes).render(scale=8).to_pil().convert("RGB")
    painted = to_image(Picture(200, 100, "#ffffff", shapes), 800)
    differences = np.abs(np.asarray(rendered, int) - np.asarray(painted, int)).max(axis=2)
    assert (differences > 30).mean() < 0.005


def test_the_page_is_the_picture_and_its_text_is_as_wide_as_was_measured():
    text = written("AVATAR To WAVY kerning")
    page = page_of(text)
    assert page.get_size() == (100, 50)
    left, bottom, right, _ = list(page.get_objects())[-1].get_bounds()
    assert (left, right) == pytest.approx((text.x / 2, text.right / 2), abs=0.5)
    assert bottom == pytest.approx(25, abs=2)


@pytest.mark.parametrize("words", [r"a) Tj \ (<b>%", "“naïve” – Ωж", "鐘楼"])
def test_words_stay_text_even_if_no_font_has_them(words):
    assert page_of(written(words)).get_textpage().get_text_range() == words


def test_a_halo_is_not_read_twice():
    assert page_of(written("a7", halo="#ffffff")).get_textpage().get_text_range() == "a7"


@given(st.text(st.characters(), max_size=12))
def test_any_words_give_one_page_on_which_what_follows_is_read(words):
    page = page_of(written(words, halo="#ffffff"), Text(10, 90, "the end", Font(12), "#000000"))
    assert page.get_textpage().get_text_range().endswith("the end")


@pytest.mark.parametrize("has_system_fonts", [True, False])
def test_every_font_is_embedded_as_truetype(monkeypatch, has_system_fonts):
    if not has_system_fonts:
        monkeypatch.setattr(fonts, "_installed", lambda bold: [None])
    shapes = [written(f"plain {has_system_fonts}"), Text(10, 80, "bold ⇒", Font(12, bold=True), "#000000")]
    pdf = to_pdf(Picture(200, 100, "#ffffff", shapes), "", 100)
    kinds = re.findall(rb"/Subtype /(\w+)", pdf)
    assert set(kinds) == {b"TrueType"}
    assert pdf.count(b"/FontFile2") == len(kinds)


def test_the_same_picture_gives_the_same_bytes_whatever_else_is_being_written():
    pictures = [Picture(200, 100, "#ffffff", [written(words)]) for words in ("één", "två") * 4]
    with ThreadPoolExecutor(4) as pool:
        files = list(pool.map(lambda picture: to_pdf(picture, "", 100), pictures))
    assert files == files[:2] * 4 and files[0] != files[1]
