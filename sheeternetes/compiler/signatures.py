"""Signatures in the form that the kernel parses when a call has keywords."""

import ast


def signature_text(title: str, arguments: ast.arguments) -> str:
    """Like "f(a,/,b=,*rest,c,**more)": defaults are marked but not given."""
    positional = [*arguments.posonlyargs, *arguments.args]
    first_optional = len(positional) - len(arguments.defaults)
    parts = [parameter.arg + "=" * (index >= first_optional) for index, parameter in enumerate(positional)]
    if arguments.posonlyargs:
        parts.insert(len(arguments.posonlyargs), "/")
    if arguments.vararg or arguments.kwonlyargs:
        parts.append("*" + (arguments.vararg.arg if arguments.vararg else ""))
    keyword_only = zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)
    parts += [parameter.arg + "=" * (default is not None) for parameter, default in keyword_only]
    if arguments.kwarg:
        parts.append("**" + arguments.kwarg.arg)
    return f"{title}({','.join(parts)})"
