class Ours(Exception):
    pass


class Both(Ours, ValueError):
    pass


print(Both().__cause__, Both().__context__, Both().__suppress_context__)
error = ModuleNotFoundError("gone", name="thing")
print(error.name, error.msg, error.path, TabError.__mro__, issubclass(ResourceWarning, Warning))

group = ExceptionGroup("outer", [ValueError(1), ExceptionGroup("inner", [KeyError(2), TypeError(3)])])
print(group, group.message, group.split(KeyError), group.subgroup(lambda each: isinstance(each, OSError)))
print(ExceptionGroup, type(BaseExceptionGroup("a", [KeyError()])), type(BaseExceptionGroup("a", [SystemExit()])))

try:
    try:
        raise group
    except* ValueError as share:
        print(repr(share), share.__context__)
        raise
    except* KeyError:
        raise OSError("new")
except Exception as left:
    print(repr(left))

for raised in ZeroDivisionError("alone"), KeyError("unmatched"), None:
    try:
        try:
            if raised:
                raise raised
        except* ArithmeticError as share:
            print(repr(share))
        else:
            print("nothing")
        finally:
            print("finally")
    except KeyError as left:
        print(left is raised)

try:
    exit(3)
except SystemExit as stop:
    print(stop.code)
