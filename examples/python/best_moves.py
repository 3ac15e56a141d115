#!/usr/bin/env python3
"""Print the three best moves after a transcript: best_moves.py build/liboutflank.so f5d6c3"""

import ctypes as c
import sys


class Request(c.Structure):
    _fields_ = [("line_count", c.c_int32), ("seconds", c.c_double), ("waited_s", c.c_double),
                ("progress", c.c_void_p), ("context", c.c_void_p)]


class Line(c.Structure):
    _fields_ = [("score", c.c_double), ("depth", c.c_int32), ("certainty_percent", c.c_int32),
                ("exact", c.c_bool), ("length", c.c_int32), ("moves", c.POINTER(c.c_uint16))]


class Result(c.Structure):
    _fields_ = [("lines", c.POINTER(Line)), ("line_count", c.c_int32), ("nodes", c.c_uint64),
                ("seconds", c.c_double)]


class Name(c.Structure):
    _fields_ = [("text", c.c_char * 8)]


def main(path: str, transcript: str) -> None:
    library = c.CDLL(path)
    library.outflank_create.restype = c.c_void_p
    library.outflank_error.restype = c.c_char_p
    library.outflank_move_name.restype = Name
    engine = c.c_void_p(library.outflank_create())

    def call(function, *arguments) -> None:
        function.restype = c.c_bool
        if not function(engine, *arguments):
            sys.exit(library.outflank_error(engine).decode())

    result = Result()
    call(library.outflank_set, b"depth", b"10")
    call(library.outflank_play_transcript, transcript.encode())
    call(library.outflank_hint, c.byref(Request(line_count=3)), c.byref(result))
    for line in result.lines[:result.line_count]:
        names = (library.outflank_move_name(engine, move).text for move in line.moves[:line.length])
        print(b" ".join(names).decode(), f"{line.score:+.2f}")
    library.outflank_destroy(engine)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
