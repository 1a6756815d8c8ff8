"""Carries requests to the C library."""

import ctypes
import functools
import json
from pathlib import Path


class Error(Exception):
    """A call that cannot be answered. The message is for people, and `code` is for programs."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message, code)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[0])


@functools.cache
def _library() -> ctypes.CDLL:
    try:
        library = ctypes.CDLL(str(Path(__file__).resolve().with_name("libconnect4.so")))
    except OSError as error:
        raise Error(f"cannot load the library; build it for this system with build.sh: {error}", "load") from error
    library.connect4_call.argtypes, library.connect4_call.restype = [ctypes.c_char_p], ctypes.c_void_p
    library.connect4_free.argtypes, library.connect4_free.restype = [ctypes.c_void_p], None
    return library


def _plain(value: object) -> object:
    """Turns NumPy's numbers and arrays into Python's."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"{type(value).__name__} is not text, a number or a list")


def call(name: str, /, **fields: object) -> object:
    """Makes any call with its fields as they are, and returns the whole reply. Other threads run meanwhile."""
    try:
        request = json.dumps({**fields, "call": name}, allow_nan=False, default=_plain)
    except (TypeError, ValueError) as error:
        raise Error(str(error), "bad-option") from error
    pointer = _library().connect4_call(request.encode())
    try:
        reply: object = json.loads(ctypes.string_at(pointer))
    finally:
        _library().connect4_free(pointer)
    if isinstance(reply, dict) and "error" in reply:
        raise Error(reply["error"], reply["code"])
    return reply
