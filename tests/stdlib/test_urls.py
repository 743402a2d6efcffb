from hypothesis import strategies as st


def joined(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=9).map("".join)


def test_splitting_and_joining(same_on_cases):
    starts = st.sampled_from(["", "http://a/b/", "HTTPS://u:p@Host:80", "//", "mailto:", "file:", " x+y:", "tel:"])
    rests = joined("/", "/", "..", ".", "a", "é", "?", "#", ";", ":", "@", "[::1]", "[", "8", "\n", "=", "[1.2.3.4]")
    urls = st.builds(str.__add__, starts, rests)
    same_on_cases(
        """
        from urllib.parse import *
        def check_split(a, b): return urlsplit(a), urlsplit(a).geturl(), urlsplit(b, "ftp", False), urldefrag(a)
        def check_parse(a, b):
            parts = urlparse(a)
            return parts, parts._replace(query="q=1").geturl(), parts.hostname, parts.username, parts.password
        def check_port(a, b): return urlparse(a).port
        def check_join(a, b): return urljoin(a, b)
        """,
        st.tuples(urls, urls | rests),
        count=150,
    )


def test_quoting_and_queries(same_on_cases):
    text = joined("a", " ", "+", "/", "&", "=", "é", "😀", "%", "%41", "%c3", "%A9", "%zz", "~", ";")
    same_on_cases(
        """
        from urllib.parse import *
        def check_quote(a, b): return quote(a), quote_plus(a), quote(a, b), quote(a.encode(), safe="")
        def check_unquote(a, b): return unquote(a), unquote_plus(a), unquote_to_bytes(a), unquote(a, "latin-1")
        def check_parse(a, b): return parse_qs(a + "=" + b), parse_qsl(a, keep_blank_values=True)
        def check_strict(a, b): return parse_qsl(a, strict_parsing=True, max_num_fields=2)
        def check_encode(a, b):
            query = {a: b, "n": [1, a], 2.5: None, b"k": b"v v"}
            return urlencode(query), urlencode(query, True), urlencode([(a, b)], quote_via=quote, safe="/")
        """,
        st.tuples(text, text),
    )
