def chain(error):
    links = []
    while error:
        links.append((repr(error), error.__cause__ is not None, error.__suppress_context__))
        error = error.__cause__ or error.__context__
    return links


def caught(f):
    try:
        f()
    except BaseException as error:
        return error


def implicit():
    try:
        {}["k"]
    except KeyError:
        raise ValueError("second")


def explicit():
    try:
        raise OSError(2, "gone")
    except OSError as error:
        raise RuntimeError from error


def hidden():
    try:
        raise KeyError(1)
    except KeyError:
        raise ValueError from None


def in_finally():
    try:
        raise KeyError(1)
    finally:
        raise ValueError(2)


def again():
    raise


def through_call():
    try:
        raise KeyError(3)
    except KeyError:
        again()


for each in (implicit, explicit, hidden, in_finally, through_call):
    print(chain(caught(each)))
print(type(caught(again)).__name__, caught(lambda: int("x")).__context__)


def finally_wins():
    try:
        return "try"
    finally:
        return "finally"


def loop():
    for i in range(4):
        try:
            if i == 0:
                continue
            if i == 2:
                break
        except ValueError:
            pass
        else:
            print("else", i)
        finally:
            print("finally", i)
    else:
        print("never")
    while True:
        try:
            raise KeyError
        finally:
            break
    return "done"


print(finally_wins(), loop())


class AppError(Exception):
    def __init__(self, code, detail="none"):
        super().__init__(f"failed with {code}")
        self.code = code


class Quiet(LookupError, ValueError):
    def __init__(self, a, b):
        self.a = a


error = AppError(5, detail="x")
error.add_note("noted")
print(error, repr(error), error.args, error.code, error.__notes__, Quiet(1, 2), isinstance(Quiet(1, 2), ValueError))
print(
    KeyError("k"),
    repr(Exception()),
    Exception(1, "a"),
    OSError(2, "gone").errno,
    OSError(2, "gone"),
    StopIteration(4).value,
)
print(vars(Quiet(1, 2)), SystemExit(3).code, IOError is OSError, TimeoutError.__mro__[1], KeyError(1, 2))


def raises(value):
    raise value


def bad_clause():
    try:
        raise KeyError
    except 5:
        pass


def asserts():
    assert [], "empty"


print([type(caught(f)).__name__ for f in (lambda: raises(5), lambda: raises(int), bad_clause)], repr(caught(asserts)))
try:
    try:
        raise KeyboardInterrupt
    except Exception:
        print("never")
except (ValueError, KeyboardInterrupt):
    print("interrupted")


class Manager:
    def __init__(self, name, swallow=False):
        self.name, self.swallow = name, swallow

    def __enter__(self):
        print("enter", self.name)
        return self.name, 1

    def __exit__(self, kind, error, traceback):
        print("exit", self.name, kind, repr(error), traceback is None)
        if self.swallow == "raise":
            raise KeyError("from exit")
        return self.swallow


def nested():
    with Manager("a", True) as (name, _), Manager("b"):
        raise ValueError(name)
    for i in range(2):
        with Manager(i):
            if i == 0:
                continue
            return "returned"


def failing_exit():
    with Manager("c", "raise"):
        raise ValueError("inner")


def not_a_manager():
    with 5:
        pass


print(nested(), chain(caught(failing_exit)), type(caught(not_a_manager)).__name__)
