from tests.compiler.text_cases import any_float, any_int, compare, seeded, text_of


def maybe(random, chance, *choices):
    return str(random.choice(choices)) if random.random() < chance else ""


def value_and_kinds(random):
    return random.choice(
        [
            (any_float(random), "eEfffFggG%n"),
            (any_float(random), "efg"),
            (f"({any_int(random)})", "ddbonxXef"),
            (random.choice(["True", "65", "128512", "-1", "0"]), "cd"),
            (ascii(text_of(random, "ab😀é")), "s"),
        ]
    )


@seeded
def test_format_specs(python, random):
    def case():
        value, kinds = value_and_kinds(random)
        parts = [
            maybe(random, 0.4, *(fill + align for fill in ["", "", "*", "0", "😀", "<"] for align in "<>^=")),
            maybe(random, 0.1 if kinds == "s" else 0.3, *"+- "),
            maybe(random, 0.2 if "g" in kinds else 0.02, "z"),
            maybe(random, 0.15, "#"),
            maybe(random, 0.3, "0"),
            maybe(random, 0.6, *range(1, 20)),
            maybe(random, 0.1 if kinds == "s" else 0.3, *",_"),
            maybe(random, 0.1 if "d" in kinds else 0.7, *(f".{n}" for n in [0, 0, 1, 1, 2, 2, 3, 6, 16, 17, 25, 120])),
            maybe(random, 0.8, *kinds),
        ]
        spec = "".join(parts) if random.random() < 0.93 else text_of(random, "<0.,_1sdf z#é٣", 3)
        return f"format({value}, {spec!a})"

    compare(python, [case() for _ in range(1000)], strict=True)


@seeded
def test_percent(python, random):
    def field():
        value, kinds = value_and_kinds(random)
        width, precision = maybe(random, 0.6, "*", *range(1, 14)), maybe(random, 0.5, ".", ".*", ".0", ".2", ".18")
        stars = [str(random.randint(-9, 9)) for _ in range((width + precision).count("*"))]
        kind = random.choice(kinds * 3 + "sradiuxc%")
        return f"%{text_of(random, '-+ #0', 2)}{width}{precision}{maybe(random, 0.05, 'l')}{kind}", [*stars, value]

    def case():
        if random.random() < 0.25:
            template = text_of(random, ["%", "%s", "%d", "%%", "%(a)s", "%(b)5d", "%((c))r", "é", "y"], 3)
            values = random.choice(["()", "1", "(1, 2)", "[1]", "'a'", "None", "{'a': (1,), 'b': 2, '(c)': 3}"])
            return f"{template!a} % {values}"
        template, values = field()
        if random.random() < 0.2:
            values[-1] = random.choice([values[-1], "b'a'", "bytearray(b'\\xffb')"])
            template = f"b'<{template}>'"
            return f"quiet(lambda: {template} % ({', '.join(values)},))"
        return f"'<{template}>' % ({', '.join(values)},)"

    setup = "def quiet(run):\n    try: return run()\n    except (TypeError, OverflowError) as e: return type(e)\n"
    compare(python, [case() for _ in range(700)], setup, strict=True)


@seeded
def test_templates(python, random):
    pieces = [
        "{}",
        "{0}",
        "{1}",
        "{a}",
        "{{",
        "}}",
        "{",
        "}",
        "{",
        "}",
        ":",
        "!r",
        "!",
        "0",
        "a",
        "[0]",
        "[k]",
        "[",
        "]",
    ]
    pieces += [
        "{:{}}",
        "{0:>{w}}",
        "{a[k]!r:^9}",
        "{1[0]}",
        "{0.real}",
        "{:{:{}}}",
        "{9}",
        "{!a}",
        "{!x}",
        "😀",
        "{0.}",
    ]

    def case():
        call = random.choice(["format(5, [6], 7, a={'k': 'é'}, w=4)"] * 5 + ["format_map({'a': {'k': 1, 0: 2}})"])
        return f"{text_of(random, pieces, 4)!a}.{call}"

    compare(python, [case() for _ in range(500)])


def test_powers_of_two_have_their_shortest_digits(python):
    python.agrees("for n in range(-1074, 1024): print(-2.0 ** n)")


def test_objects(python):
    compare(
        python,
        [
            "f'{Money():>5} {Money()} {Money()!s:.3}', '{:x}'.format(Money()), format(None), format([1])",
            "format(None, '>5')",
            "format(Plain(), 's')",
            "format(1, 2)",
            "format(Wrong())",
            "f'{Level(3)} {Level(3):d} {Level(3):>3} {True} {True:5}', '%s %d %x' % ((Level(3),) * 3)",
            "(1.5).__format__('.2f'), int.__format__(7, '03'), f'{3.14159:{8}.{3}}'",
            "'{a}{b}'.format_map(Lookup()), '%(a)s' % Lookup(), 'a' % Lookup(), b'%(a)s' % {b'a': b'x'}",
        ],
        setup="class Money:\n    def __format__(self, spec): return f'<{spec}>'\n"
        "    def __str__(self): return 'money'\n"
        "class Plain: pass\nclass Wrong:\n    def __format__(self, spec): return 1\n"
        "class Level(int):\n    def __str__(self): return 'level'\n"
        "class Lookup:\n    def __getitem__(self, key): return key * 2\n",
        strict=True,
    )


def test_a_literal_template_keeps_the_attributes_it_names(python):
    python.agrees("""
        class Box:
            @property
            def area(self): return 6
        template = "{0.denominator} {box.area.imag:>3} {box.__class__.__name__}"
        print(template.format(5, box=Box()))
    """)


def test_an_attribute_that_was_left_out_stops_the_program(python):
    outcome = python.run("print(('{0.denomi' + 'nator}').format(5))")
    assert "unlinked attribute 'denominator' is not supported" in outcome.stderr
