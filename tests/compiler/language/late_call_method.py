"""Nothing here spells the name of the method that makes an object callable."""


class Late:
    pass


for name in ("call", "len"):
    setattr(Late, f"__{name}__", lambda self: 3)
print(Late()(), len(Late()))
