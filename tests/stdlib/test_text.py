from hypothesis import strategies as st


def joined(*pieces, most=16):
    return st.lists(st.sampled_from(pieces), max_size=most).map("".join)


def test_wrapping(same_on_cases):
    text = joined(
        " ", " ", "a", "of", "well", "extraordinarily", "-", "-", "--", ".", '"', "7", "é😀", "\n", "\t", "\xa0"
    )
    flags = "expand_tabs replace_whitespace fix_sentence_endings break_long_words drop_whitespace break_on_hyphens"
    options = st.fixed_dictionaries(
        {},
        optional={
            "initial_indent": st.just("* "),
            "subsequent_indent": st.just(" "),
            "max_lines": st.integers(1, 3),
            "placeholder": st.sampled_from(["…", " ..."]),
            **{flag: st.booleans() for flag in flags.split()},
        },
    )
    same_on_cases(
        """
        import textwrap
        def check_plain(text, width, options): return textwrap.wrap(text, width), textwrap.fill(text * 9)
        def check_options(text, width, options): return textwrap.wrap(text, width, **options)
        def check_shorten(text, width, options): return textwrap.shorten(text, width)
        def check_margins(text, width, options):
            return textwrap.dedent("  " + text.replace("-", "\\n  ")), textwrap.indent(text, "> ")
        """,
        st.tuples(text, st.integers(3, 20), options),
        count=150,
    )


def test_templates(same_on_cases):
    same_on_cases(
        """
        from string import Template, capwords
        def check_strict(text):
            try:
                return Template(text).substitute({"a": 1, "b": 2}, b="x")
            except (KeyError, ValueError) as error:
                return repr(error)
        def check_safe(text):
            template = Template(text)
            return template.safe_substitute(a=[]), template.is_valid(), template.get_identifiers(), capwords(text)
        """,
        st.tuples(joined("$", "$", "a", "b", "{", "}", "${a}", " ", "1", "é", "\n", most=7)),
    )


def test_html(same_on_cases):
    names = ("amp", "lt", "notin", "not", "eacute", "NotEqualTilde", "fjlig", "zwnj", "AElig", "frac12", "nbsp")
    numbers = ("#", "#x", "39", "1F600", "150", "0", "11", "d800", "99999999")
    same_on_cases(
        """
        import html
        def check_both(text): return html.unescape("&" + text), html.escape(text), html.escape(text, quote=False)
        """,
        st.tuples(joined("&", "&", ";", ";", " ", "<'\">", "=", *names, *numbers, most=6)),
        count=200,
    )


def test_constants(same_values):
    same_values(
        "import html, string",
        """
        string.printable, string.ascii_letters, string.hexdigits, string.octdigits, string.capwords("a-bC", "-")
        html.unescape("".join(f"&#{code};" for code in range(170)))
        """,
    )


def test_csv(same_on_cases):
    text = joined("a", "1", ",", ",", ";", '"', '"', "\n", "\r\n", "\r", " ", "\\", "é", most=10)
    options = st.fixed_dictionaries(
        {},
        optional={
            "delimiter": st.just(";"),
            "quoting": st.integers(0, 3),
            "escapechar": st.just("\\"),
            "doublequote": st.booleans(),
            "skipinitialspace": st.booleans(),
            "strict": st.booleans(),
            "lineterminator": st.just("\n"),
        },
    )
    same_on_cases(
        """
        import csv, io
        def check_read(text, row, options): return list(csv.reader(io.StringIO(text, newline=""), **options))
        def check_read_lines(text, row, options): return list(csv.reader(text.split("\\n"), **options))
        def check_dicts(text, row, options):
            reader = csv.DictReader(io.StringIO("\\ufeffx,y\\r\\n" + text), restkey="more")
            return [(record, reader.line_num) for record in reader], reader.fieldnames
        def check_write(text, row, options):
            out = io.StringIO()
            return csv.writer(out, **options).writerow(row), out.getvalue()
        def check_write_dicts(text, row, options):
            out = io.StringIO()
            writer = csv.DictWriter(out, [0, 1, text], restval="-", dialect="unix")
            writer.writeheader()
            writer.writerows([dict(enumerate(row))])
            return out.getvalue()
        """,
        st.tuples(text, st.lists(text | st.sampled_from([None, 1, 2.0, True]), max_size=3), options),
        count=150,
    )


def test_streams(same_on_cases):
    text = joined("ab", "😀", "\n", "\r", "\r\n", most=5)
    steps = st.tuples(st.just("write"), text) | st.tuples(
        st.sampled_from(["read", "readline", "readlines", "seek", "truncate", "end", "close"]), st.integers(-1, 7)
    )
    same_on_cases(
        """
        import io
        def play(stream, steps, convert):
            actions = {
                "write": lambda text: stream.write(convert(text)), "read": stream.read, "readline": stream.readline,
                "readlines": stream.readlines, "seek": stream.seek, "truncate": stream.truncate,
                "end": lambda _: stream.seek(0, io.SEEK_END), "close": lambda n: n or stream.close(),
            }
            return [(actions[name](value), stream.tell(), stream.getvalue()) for name, value in steps], list(stream)
        def check_text(start, newline, steps): return play(io.StringIO(start, newline), steps, str)
        def check_bytes(start, newline, steps): return play(io.BytesIO(start.encode()), steps, str.encode)
        """,
        st.tuples(text, st.sampled_from(["\n", "", None, "\r\n"]), st.lists(steps, max_size=5)),
    )
