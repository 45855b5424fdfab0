"""Plays a script: its words, and the state of the world after each utterance and action."""

from dataclasses import dataclass, field

from mdcr_explore.corpus.blocks import Block, Cell, Move, Pose
from mdcr_explore.corpus.world import label_of
from tools.demo.filming import frame_cells
from tools.demo.script import Look, Place, Remove, Say, SegmentEdge, Statement

_GLIDE_PER_ACTION = 0.35


@dataclass(slots=True)
class Frame:
    """The state after one utterance, or after one action if `say` is None."""

    number: int
    positions: range
    say: Say | None
    pose: Pose
    blocks: list[Block]
    move: Move | None = None


@dataclass
class Game:
    id: str
    words: list[str] = field(default_factory=list)
    frames: list[Frame] = field(default_factory=list)
    segments: dict[str, range] = field(default_factory=dict)
    group_of: dict[str, str] = field(default_factory=dict)

    def members(self, groups: list[str], blocks: list[Block]) -> list[Block]:
        prefixes = tuple(f"{group}." for group in groups)
        return [block for block in blocks if f"{self.group_of[block.label]}.".startswith(prefixes)]

    def image_name(self, frame: Frame) -> str:
        return f"{self.id}_{frame.number}.png"


def play(dialogue_id: str, statements: list[Statement]) -> Game:
    player = _Player(Game(dialogue_id))
    for statement in statements:
        player.perform(statement)
    return player.game


class _Player:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._standing: list[Block] = []
        self._look = Look(yaw=0, pitch=25)
        self._shot = frame_cells([], self._look)

    def perform(self, statement: Statement) -> None:
        game = self.game
        match statement:
            case Look():
                self._look = statement
            case Say():
                subject = game.members(self._look.groups, self._standing) or self._standing
                self._shot = frame_cells([block.cell for block in subject], self._look)
                self._record(statement.words, statement)
            case Place(group, colour, cells):
                self._place(group, colour, cells)
            case Remove(group):
                for block in game.members([group], self._standing):
                    self._standing.remove(block)
                    self._act("removed", block)
            case SegmentEdge(name):
                start = game.segments[name].start if name in game.segments else len(game.words)
                game.segments[name] = range(start, len(game.words))

    def _place(self, group: str, colour: str, cells: list[Cell]) -> None:
        whole = [block.cell for block in self._standing] + cells
        if len(set(whole)) < len(whole):
            raise ValueError(f"a cell of '{group}' is taken")
        goal = frame_cells(whole, Look(self._look.yaw, self._look.pitch))
        for cell in cells:
            block = Block(label_of(len(self.game.group_of)), cell, colour)
            self.game.group_of[block.label] = group
            self._standing.append(block)
            self._shot = self._shot.towards(goal, _GLIDE_PER_ACTION)
            self._act("added", block)

    def _act(self, verb: str, block: Block) -> None:
        self._record([f"{verb} {block.colour}@{','.join(map(str, block.cell))}"], None)
        self.game.frames[-1].move = Move(verb == "removed", block.colour, block.cell)

    def _record(self, words: list[str], say: Say | None) -> None:
        game = self.game
        number, positions = len(game.frames), range(len(game.words), len(game.words) + len(words))
        game.words += words
        game.frames.append(Frame(number, positions, say, self._shot.swayed(number).pose, self._standing[:]))
