"""Modules and packages."""


def test_packages_import_as_in_cpython(python):
    python.write("print('shop')\nfrom .prices import TAX\nfrom . import prices\nNAME = __name__", "shop/__init__.py")
    python.write("print('prices')\nTAX = 2\ndef taxed(n): return n * TAX", "shop/prices.py")
    python.write("from ..prices import taxed\ndef receipt(): return taxed(5)", "shop/text/receipts.py")
    python.write("__all__ = ['one', '_two']\none, _two, three = 1, 2, 3", "listed.py")
    python.agrees("""
        import shop.text.receipts
        import shop.prices as prices
        from shop import TAX, NAME
        from shop.text import receipts
        from listed import *

        prices.TAX = 3
        prices.TAX += 1
        print(TAX, NAME, shop.prices.TAX, shop.text.receipts.receipt(), receipts is shop.text.receipts, one, _two)
        for module in (prices, shop):
            print(module.__name__, getattr(module, "TAX"), hasattr(module, "taxed"))
        alias = shop
        print(alias.prices.taxed(1), alias.text.receipts.receipt())
    """)


def test_an_import_in_a_function_runs_when_called_and_only_once(python):
    python.write("print('loading')\nvalue = 1", "late.py")
    python.agrees("""
        def use():
            from late import value
            return value

        print("before")
        print(use(), use())
    """)


def test_a_failed_import_is_tried_again(python):
    python.write("print('trying')\nraise ValueError", "failing.py")
    python.agrees("""
        for _ in range(2):
            try:
                import failing
            except ValueError:
                print("failed")
    """)


def test_circular_imports_see_the_partial_module(python):
    python.write("early = 1\nimport second\nlate = 2", "first.py")
    python.write(
        """
        import first
        print(first.early)
        try:
            first.late
        except AttributeError:
            print("not yet")
        try:
            from first import late
        except ImportError:
            print("not yet either")
        """,
        "second.py",
    )
    python.agrees("import first\nprint(first.late)")


def test_a_users_module_does_not_replace_the_librarys_own(python):
    python.write("mine = True", "math.py")
    outcome = python.run("import math, statistics\nprint(math.mine, statistics.pstdev([1.0, 3.0]))")
    assert outcome.stdout == "True 1.0\n"


def test_a_file_saved_on_windows_gives_the_same_result(python):
    assert python.agrees("\ufeffif True:\r\n    print('''é\r\nb''')\r\n") == "é\nb\n"
