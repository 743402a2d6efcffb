def test_context_managers(python):
    python.agrees("""
        import io, sys
        from contextlib import *

        @contextmanager
        def managed(name, catches=(), fails=None):
            print("enter", name)
            try:
                yield name
            except catches as error:
                print("caught", repr(error))
            finally:
                print("exit", name)
                if fails:
                    raise fails

        @contextmanager
        def yields(times):
            yield from range(times)

        def report(action):
            try:
                print("gives", action())
            except Exception as error:
                while error:
                    print("raises", repr(error))
                    error = not error.__suppress_context__ and error.__context__

        def inside(manager, error=None):
            with manager as value:
                if error:
                    raise error
                return value

        for manager, error in [
            (managed("a"), None), (managed("b"), KeyError(1)), (managed("c", KeyError), KeyError(2)),
            (managed("d"), StopIteration(3)), (managed("e", fails=OSError(4)), KeyError(5)), (yields(0), None),
            (yields(2), None), (suppress(LookupError), KeyError()), (suppress(), KeyError()), (nullcontext(1), None),
        ]:
            report(lambda: inside(manager, error))

        @managed("decorator")
        def decorated():
            return 1
        print(decorated(), decorated(), decorated.__name__, managed.__name__)

        def stacked(error, *managers):
            with ExitStack() as stack:
                stack.callback(print, "callback", end="!\\n")
                stack.push(lambda kind, error, traceback: print("sees", kind))
                print([stack.enter_context(each) for each in managers])
                if error:
                    raise error

        report(lambda: stacked(None, managed(1), managed(2)))
        report(lambda: stacked(KeyError(0), managed(1, fails=OSError(1)), managed(2, fails=ValueError(2))))
        report(lambda: stacked(KeyError(0), managed(1, ValueError), managed(2, fails=ValueError(2))))
        report(lambda: stacked(KeyError(0), managed(1, fails=OSError(1)), managed(2, KeyError)))
        report(lambda: stacked(None, managed(1), 5))
        with ExitStack() as stack:
            stack.enter_context(managed("kept"))
            kept = stack.pop_all()
        with closing(kept):
            print(isinstance(kept, AbstractContextManager), isinstance(1, AbstractContextManager))

        with redirect_stdout(io.StringIO()) as captured, redirect_stderr(captured):
            print("one")
            print("two", file=sys.stderr)
            sys.stdout.write("three")
        print(repr(captured.getvalue()))
    """)


def test_sys_and_traceback(python):
    python.agrees("""
        import sys, traceback

        def fail():
            try:
                {}["a"]
            except KeyError as error:
                raise ValueError("bad") from error

        def headings(text):
            return [line.split("program.py")[-1] for line in text.splitlines() if not line.startswith("    ")]

        print(sys.exc_info(), traceback.format_exc(), sys.maxsize, sys.version_info >= (3, 11), sys.float_info)
        try:
            fail()
        except ValueError as error:
            error.add_note("a note")
            kind, value, tb = sys.exc_info()
            print(kind, value is sys.exception(), traceback.format_exception_only(kind, value))
            print([(frame.name, frame.lineno) for frame in traceback.extract_tb(tb)], len(traceback.format_tb(tb, 1)))
            print(headings(traceback.format_exc(chain=False)), len(traceback.format_exception(kind, value, tb)))
            print(headings(traceback.format_exc()))
        traceback.print_exception(KeyError(1), file=sys.stdout)
        for status in [(), (2,), ("text",)]:
            try:
                sys.exit(*status)
            except SystemExit as stop:
                print(stop.code, stop.args)
    """)
