"""SGF's syntax: a file's games, each as the nodes of its main line."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from evenhand_rules.phh.fields import quote
from evenhand_rules.refusals import Malformed

MAX_NODES = 20_000

_GAME = re.compile(r"\(\s*+;")
_STRAY_PROPERTY = re.compile(r"\b(?:[BW]|GM|SZ)\[")
_VALUE = re.compile(r"\[((?:[^\\\]]++|\\.)*+)\]", re.DOTALL)
_TOKEN = re.compile(rf"\s*+(?:([();])|([A-Za-z]++)((?:\s*+{_VALUE.pattern})++))", re.DOTALL)
_UNCLOSED = re.compile(r"[A-Za-z]*+\s*+\[(?:[^\\\]]++|\\.)*+\\?\Z", re.DOTALL)
_ESCAPE = re.compile(r"\\(?:\r\n|\n\r|\r|\n|(.))")
_LOWER_CASE = re.compile("[a-z]")


class Node(NamedTuple):
    # Where it starts in the text.
    at: int
    properties: dict[str, list[str]]


class BadSgf(Exception):
    def __init__(self, at: int, cause: str) -> None:
        self.at, self.cause = at, cause

    def placed(self, text: str, game: int) -> Malformed:
        before = text[: self.at].replace("\r\n", "\n").replace("\r", "\n")
        line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
        return Malformed("bad_record", f"game {game}, line {line}, column {column}: {self.cause}")


def main_lines(text: str) -> Iterator[list[Node]]:
    """Text around the games, such as a mail's heading, is passed over unless it looks like part of one."""
    at = 0
    while True:
        start = _GAME.search(text, at)
        if stray := _STRAY_PROPERTY.search(text, at, start.start() if start else len(text)):
            raise BadSgf(stray.start(), "this is outside any game; a game starts with '(;' and ends with ')'")
        if not start:
            return
        nodes, at = _main_line(text, start.start())
        yield nodes


def _main_line(text: str, at: int) -> tuple[list[Node], int]:
    """It takes the first branch at every fork, and so is all that comes before the first ')'."""
    nodes: list[Node] = []
    depth, is_main, in_node = 0, True, False
    while token := _TOKEN.match(text, at):
        mark, name, at = token[1], token[2], token.end()
        if name and not in_node:
            raise BadSgf(token.start(2), f"a ';' is missing before {quote(name)}")
        if name and is_main:
            _add_property(nodes[-1], token)
        elif mark == ";" and is_main:
            if len(nodes) == MAX_NODES:
                raise BadSgf(at - 1, f"the game is longer than the limit of {MAX_NODES:,} nodes")
            nodes.append(Node(at - 1, {}))
        elif mark == "(":
            depth += 1
        elif mark == ")":
            depth, is_main = depth - 1, False
            if not depth:
                return nodes, at
        in_node = mark in (None, ";")
    raise _unreadable(text, len(text) - len(text[at:].lstrip()))


def _add_property(node: Node, token: re.Match[str]) -> None:
    # Old files spell names out, as in "AddBlack" for AB.
    name = _LOWER_CASE.sub("", token[2])
    if not name:
        raise BadSgf(token.start(2), f"the property {quote(token[2])} must be in capitals")
    values = [_ESCAPE.sub(r"\1", value) if "\\" in value else value for value in _VALUE.findall(token[3])]
    node.properties.setdefault(name, []).extend(values)


def _unreadable(text: str, at: int) -> BadSgf:
    if at == len(text):
        return BadSgf(at, "the file ends before the game's closing ')'")
    if _UNCLOSED.match(text, at):
        return BadSgf(at, "a '[' is never closed; the file may have been cut short")
    return BadSgf(at, f"expected a property such as B[dd], not {quote(text[at : at + 20])}")
