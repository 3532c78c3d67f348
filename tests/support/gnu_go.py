"""GNU Go over its text protocol, GTP."""

import os
import shutil
import subprocess
from contextlib import contextmanager

COLUMNS = "ABCDEFGHJKLMNOPQRST"


class GnuGo:
    def __init__(self, process):
        self.process, self.size = process, 19

    def ask(self, *words):
        print(*words, file=self.process.stdin, flush=True)
        answer = "".join(iter(self._line, "\n"))
        assert answer.startswith("="), (words, answer)
        return answer[1:].split()

    def start(self, size):
        self.size = size
        self.ask("boardsize", size)
        self.ask("clear_board")

    def play(self, colour, move):
        vertex = move if move == "pass" else f"{COLUMNS[ord(move[0]) - 97]}{self.size - (ord(move[1]) - 97)}"
        self.ask("play", colour, vertex)

    def points(self, *words):
        """An answer's vertices, as SGF names them."""
        return {
            "pass"
            if vertex == "PASS"
            else chr(97 + COLUMNS.index(vertex[0])) + chr(97 + self.size - int(vertex[1:]))
            for vertex in self.ask(*words)
        }

    def _line(self):
        line = self.process.stdout.readline()
        assert line, "GNU Go has stopped"
        return line


@contextmanager
def gnu_go():
    program = shutil.which("gnugo", path=f"{os.environ['PATH']}:/usr/games")
    assert program, "GNU Go is missing: run `make servers`."
    options = ["--mode", "gtp", "--chinese-rules", "--positional-superko", "--level", "0", "--seed", "1"]
    with subprocess.Popen(
        [program, *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        yield GnuGo(process)
