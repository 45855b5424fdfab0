"""Finds the marks in a figure's SVG."""

from mdcr_explore.corpus.box import Box
from mdcr_explore.scene.polygons import box_round


def boxes(root, colour):
    return root.findall(f".//{{*}}g/{{*}}polygon[@stroke='{colour}'][@stroke-linecap]")


def silhouettes(root, colour):
    """The lines in the scene, and not the legend's samples."""
    return root.findall(f".//{{*}}g/{{*}}polyline[@stroke='{colour}']")


def ghost_faces(root):
    return root.findall(".//{*}g/{*}polygon[@fill-opacity='0.42']")


def extent_of(elements) -> Box:
    points = (point.split(",") for element in elements for point in element.get("points").split())
    return box_round((float(x), float(y)) for x, y in points)
