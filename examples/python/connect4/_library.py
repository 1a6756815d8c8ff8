"""Carries requests to the C library."""

import ctypes
import functools
import json
import os
import threading
import uuid
from concurrent import futures
from pathlib import Path


class Error(Exception):
    """A call that cannot be answered. The message is for people, and the fields are for programs.

    If one move of a game is at fault, `move` is its number from 1 and `game` the game before it.
    If one of many positions is, `index` is its place from 0.
    """

    def __init__(
        self, message: str, code: str, move: int | None = None, game: str | None = None, index: int | None = None
    ) -> None:
        super().__init__(message, code)
        self.code, self.move, self.game, self.index = code, move, game, index

    def __str__(self) -> str:
        return str(self.args[0])


@functools.cache
def _load() -> tuple[ctypes.CDLL, int]:
    """Returns the library, and the process that loaded it."""
    try:
        library = ctypes.CDLL(str(Path(__file__).resolve().with_name("libconnect4.so")))
    except OSError as error:
        raise Error(f"cannot load the library; build it for this system with build.sh: {error}", "load") from error
    library.connect4_call.argtypes, library.connect4_call.restype = [ctypes.c_char_p], ctypes.c_void_p
    library.connect4_free.argtypes, library.connect4_free.restype = [ctypes.c_void_p], None
    return library, os.getpid()


def _library() -> ctypes.CDLL:
    library, process = _load()
    if process != os.getpid():  # Go's threads do not survive a fork.
        raise Error('connect4 cannot run in a forked child; use multiprocessing.get_context("spawn")', "load")
    return library


def plain(value: object) -> object:
    """Turns NumPy's numbers and arrays into Python's."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"{type(value).__name__} is not text, a number or a list")


def encode(value: object) -> str:
    """Returns value as JSON."""
    try:
        return json.dumps(value, allow_nan=False, default=plain, separators=(",", ":"))
    except (TypeError, ValueError) as error:
        raise Error(str(error), "bad-option") from error


def _carry(library: ctypes.CDLL, request: str) -> bytes:
    pointer = library.connect4_call(request.encode())
    try:
        return ctypes.string_at(pointer)
    finally:
        library.connect4_free(pointer)


@functools.cache
def _helpers() -> futures.ThreadPoolExecutor:
    """Keeps a thread, since a new one takes longer to enter Go than Easy takes to move."""
    return futures.ThreadPoolExecutor(thread_name_prefix="connect4")


def _carry_aside(library: ctypes.CDLL, fields: dict[str, object]) -> bytes:
    """Searches in another thread, since Python hears Ctrl-C only while the main one is not in C."""
    if fields.get("id") is None:
        fields["id"] = uuid.uuid4().hex
    search = _helpers().submit(_carry, library, encode(fields))
    try:
        return search.result()
    finally:
        while not search.done():  # The first cancel may come before the search has begun.
            _carry(library, encode({"call": "cancel", "id": fields["id"]}))
            futures.wait([search], 0.01)


def call(name: str, /, **fields: object) -> object:
    """Makes any call with its fields as they are, and returns the whole reply. Other threads run meanwhile."""
    library, fields = _library(), {**fields, "call": name}
    instant = name in ("state", "drop", "undo", "cancel")
    main = threading.main_thread()
    if instant or threading.current_thread() is not main or not main.is_alive():  # At exit, no thread may start.
        text = _carry(library, encode(fields))
    else:
        text = _carry_aside(library, fields)
    reply: object = json.loads(text)
    if isinstance(reply, dict) and "error" in reply:
        raise Error(reply["error"], reply["code"], reply.get("move"), reply.get("game"))
    return reply
