"""The fields that a row of boxes may have."""

ID_FIELDS = ("dialogue_id", "mention_id", "image_id", "custom_id")
CORNERS = ("x1", "y1", "x2", "y2")
POSITION_AND_SIZE = ("x", "y", "width", "height")
EDGES_AND_SIZE = ("x1", "y1", "width", "height")
ANSWER_FORMS: tuple[tuple[str, ...], ...] = (
    ("boxes",),
    ("bbox",),
    CORNERS,
    POSITION_AND_SIZE,
    ("blocks",),
    ("output",),
    EDGES_AND_SIZE,
)
"""The groups of fields that make an answer. If a row fills in several, the earliest is scored."""
ANSWER_FIELDS = frozenset(name for form in ANSWER_FORMS for name in form)
NUMERIC_FIELDS = frozenset({*CORNERS, *POSITION_AND_SIZE, "score"})
CONTEXT_FIELDS = ("finish_reason", "error", "prompt")
"""These fields help to read an answer, but are not part of it."""
