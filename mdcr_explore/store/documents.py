"""Whole objects kept as blobs in the corpus database, so that one read brings back a dialogue."""

import zlib
from typing import TypeVar

import msgspec

Document = TypeVar("Document")


def pack(document: object) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(document), 1)


def unpack(blob: bytes, shape: type[Document]) -> Document:
    return msgspec.msgpack.decode(zlib.decompress(blob), type=shape)
