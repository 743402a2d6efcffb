import math
import operator
import re
from collections import ChainMap
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

TOKEN = re.compile(r"""\s*(?:;.*|(?P<string>"(?:\\.|[^"\\])*")|(?P<mark>[()'])|(?P<atom>[^\s()';"]+))""")


class Symbol(str):
    __repr__ = str.__str__


class LispError(Exception):
    pass


@dataclass
class Lambda:
    names: list
    body: list
    scope: ChainMap

    def enter(self, args):
        return self.scope.new_child(dict(zip(self.names, args, strict=True)))

    def __call__(self, *args):
        return evaluate([Symbol("begin"), *self.body], self.enter(args))


def read(tokens, token):
    if token.lastgroup == "string":
        return re.sub(r"\\(.)", r"\1", token["string"][1:-1])
    if token["mark"] == "'":
        return [Symbol("quote"), read(tokens, next(tokens))]
    if token["mark"] == "(":
        items = []
        for token in tokens:
            if token["mark"] == ")":
                return items
            items.append(read(tokens, token))
        raise SyntaxError("unexpected end")
    for convert in (int, float, Fraction, Symbol):
        try:
            return convert(token["atom"])
        except ValueError:
            pass


def evaluate(form, scope):
    while True:
        match form:
            case Symbol():
                try:
                    return scope[form]
                except KeyError:
                    raise LispError(f"unbound: {form}") from None
            case ["quote", datum]:
                return datum
            case ["if", test, then, otherwise]:
                form = then if evaluate(test, scope) else otherwise
            case ["define", [name, *names], *body]:
                scope[name] = Lambda(names, body, scope)
                return name
            case ["lambda", list(names), *body]:
                return Lambda(names, body, scope)
            case ["begin", *steps, form]:
                for step in steps:
                    evaluate(step, scope)
            case [head, *rest]:
                function, *args = (evaluate(each, scope) for each in (head, *rest))
                if not isinstance(function, Lambda):
                    return function(*args)
                form, scope = ["begin", *function.body], function.enter(args)
            case _:
                return form


FOLDS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
GLOBALS = ChainMap({name: lambda *xs, f=f: reduce(f, xs) for name, f in FOLDS.items()})
GLOBALS.update({name: value for name, value in vars(math).items() if not name.startswith("_")})
GLOBALS.update({"<": operator.lt, "=": operator.eq, "map": lambda f, xs: list(map(f, xs)), "len": len})

PROGRAM = r"""
(define (fact n acc) (if (< n 2) acc (fact (- n 1) (* n acc)))) ; tail calls
(fact 30 1)
(map (lambda (x) (/ x 3)) '(1 2.5 1/2))
(* pi (sqrt 16) (floor 2.7))
(len "a \"quoted\" λ")
'(a (b "c") 1e3)
(fact 1) (/ 1 0) (nope) (+ 1 "a") (sqrt -1)
(unclosed
"""
tokens = (token for token in TOKEN.finditer(PROGRAM) if token.lastgroup)
for first in tokens:
    try:
        print(repr(evaluate(read(tokens, first), GLOBALS)))
    except (LispError, ArithmeticError, SyntaxError, TypeError, ValueError) as error:
        print(f"{type(error).__name__}: {error}")
