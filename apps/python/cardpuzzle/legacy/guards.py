"""Stops a loop that would never end.

An exception is not enough, since `while True: try: ... except:` swallows it. So each pass of a
loop starts with a call, outside the loop's own `try`, that keeps raising once the passes run out.
"""

import ast
import builtins

UNLIMITED = float("inf")
passes_left = UNLIMITED
reason: "BaseException | None" = None


def allow(passes: float, then: "BaseException | None" = None) -> None:
    global passes_left, reason
    passes_left, reason = passes, then


def count_pass() -> None:
    global passes_left
    passes_left -= 1
    if passes_left < 0:
        raise reason or TimeoutError("this loop does not end")


def watch_loops(tree: ast.AST, only_with_try: bool = False) -> None:
    vars(builtins)["__count_pass__"] = count_pass
    for loop in [node for node in ast.walk(tree) if isinstance(node, ast.While)]:
        if not only_with_try or any(isinstance(node, ast.Try) for node in ast.walk(loop)):
            call = ast.parse("__count_pass__()").body[0]
            for node in ast.walk(call):
                ast.copy_location(node, loop.test)
            loop.body.insert(0, call)
