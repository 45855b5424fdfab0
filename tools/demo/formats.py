"""Writes a played script in upstream's formats: MMAX2, a game log and a target structure."""

import json
from itertools import groupby
from xml.sax.saxutils import escape

from lxml import etree

from mdcr_explore.corpus.blocks import Block
from mdcr_explore.corpus.dialogue_ids import structure_id
from mdcr_explore.corpus.layout import LOG_NAME
from mdcr_explore.corpus.sources.logs import EYE_HEIGHT, STRUCTURE_ORIGIN
from mdcr_explore.corpus.sources.mmax.files import Markable
from tools.demo.game import Game

_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>'


def dialogue_files(game: Game, phrases: list[Markable]) -> dict[str, str]:
    """The text of each file, by its path below the demo's root."""
    levels = {"phrase": phrases, **_framed_levels(game)}
    return {
        f"corpus/{game.id}.mmax": _xml("mmax_project", [f"<words>{game.id}_words.xml</words>"]),
        f"corpus/basedata/{game.id}_words.xml": _words(game),
        **{f"corpus/markables/{game.id}_{name}.xml": _level(name, level) for name, level in levels.items()},
        f"logs/{game.id}/{LOG_NAME}": _log(game),
        f"gold-configurations/{structure_id(game.id)}.xml": "".join(map(_draw_block, game.frames[-1].blocks)),
    }


def _xml(root: str, children: list[str], attributes: str = "") -> str:
    return "\n".join([_DECLARATION, f"<{root}{attributes}>", *children, f"</{root}>", ""])


def _words(game: Game) -> str:
    elements = []
    for frame in game.frames:
        meta = "" if frame.say else ' meta="True"'
        elements += [f'<word id="word_{p}"{meta}>{escape(game.words[p])}</word>' for p in frame.positions]
    return _xml("words", elements)


def _framed_levels(game: Game) -> dict[str, list[Markable]]:
    levels: dict[str, list[Markable]] = {"utterance": [], "action": []}
    for frame in game.frames:
        attributes = {"imageview": f"images/{game.image_name(frame)}"}
        if frame.say:
            attributes |= {"participant": frame.say.speaker, "dialogueamr": frame.say.act}
        level = levels["utterance" if frame.say else "action"]
        level.append(Markable(f"markable_{len(level)}", list(frame.positions), attributes))
    return levels


def _level(name: str, markables: list[Markable]) -> str:
    elements = []
    for markable in markables:
        attributes = {"id": markable.id, "span": _span(markable.positions), "mmax_level": name}
        element = etree.Element("markable", attributes | dict(sorted(markable.attributes.items())))
        elements.append(etree.tostring(element, encoding="unicode"))
    return _xml("markables", elements, f' xmlns="www.eml.org/NameSpaces/{name}"')


def _span(positions: list[int]) -> str:
    runs = [[p for _, p in run] for _, run in groupby(enumerate(positions), lambda pair: pair[1] - pair[0])]
    return ",".join(f"word_{run[0]}..word_{run[-1]}" if run[1:] else f"word_{run[0]}" for run in runs)


def _log(game: Game) -> str:
    chat, states = [], []
    for frame in game.frames:
        if frame.say:
            chat.append(f"<{frame.say.speaker.title()}> {frame.say.text}")
        x, y, z, yaw, pitch = frame.pose
        state = {
            "BuilderPosition": {"X": x, "Y": round(y - EYE_HEIGHT, 2), "Z": z, "Yaw": yaw, "Pitch": pitch},
            "ChatHistory": chat,
            "BlocksInGrid": [_logged_block(block) for block in frame.blocks],
        }
        states.append(json.dumps(state, separators=(",", ":")))
    return '{"WorldStates":[\n' + ",\n".join(states) + "\n]}\n"


def _logged_block(block: Block) -> dict[str, object]:
    x, y, z = block.cell
    return {"AbsoluteCoordinates": {"X": x, "Y": y + 1, "Z": z}, "Type": f"cwc_minecraft_{block.colour}_rn"}


def _draw_block(block: Block) -> str:
    x, y, z = (at + origin for at, origin in zip(block.cell, STRUCTURE_ORIGIN, strict=True))
    return f'<DrawBlock type="cwcmod:cwc_minecraft_{block.colour}_rn" x="{x}" y="{y}" z="{z}"/>\n'
