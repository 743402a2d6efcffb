#!/usr/bin/env python
# -*- coding: utf-8 -*-
from __future__ import absolute_import, division, print_function, unicode_literals

import codecs
import functools
import string
import struct
import sys
import time
import zlib
from collections import OrderedDict

try:
    from cStringIO import StringIO
except ImportError:
    from io import StringIO
try:
    from itertools import izip_longest as zip_longest
except ImportError:
    from itertools import zip_longest
try:
    basestring
except NameError:
    basestring = unicode = str
    xrange = range

PY2 = sys.version_info[0] == 2
__author__ = u"J. Hacker"


def cmp(a, b):
    return (a > b) - (a < b)


def enum(*names):
    return type(str("Enum"), (object,), dict(zip(names, xrange(len(names)))))


Kind = enum("HELLO", "DATA", "BYE")


class Bunch(object):
    def __init__(self, **kwds):
        self.__dict__.update(kwds)


class Packet(object):
    HEADER = struct.Struct(str("!BHI"))

    def __init__(self, kind, payload):
        super(Packet, self).__init__()
        self.kind = kind
        self.set_payload(payload)

    def get_payload(self):
        return self._payload

    def set_payload(self, value):
        if isinstance(value, basestring):
            value = value.encode("utf-8")
        self._payload = value

    payload = property(get_payload, set_payload, doc="The body.")

    def dumps(self):
        return self.HEADER.pack(self.kind, len(self.payload), zlib.crc32(self.payload) & 0xFFFFFFFF) + self.payload

    def loads(cls, data):
        kind, size, crc = cls.HEADER.unpack_from(data)
        body = data[cls.HEADER.size:][:size]
        if zlib.crc32(body) != crc:
            raise IOError(5, "bad checksum %08x" % crc)
        return cls(kind, body)
    loads = classmethod(loads)

    def __repr__(self):
        return "<%s kind=%d %r>" % (self.__class__.__name__, self.kind, self.payload)


def hexdump(data, width=8):
    out = StringIO()
    for offset in xrange(0, len(data), width):
        chunk = bytearray(data[offset:offset + width])
        hexed = " ".join(["%02x" % b for b in chunk])
        text = "".join([chr(b) in string.ascii_letters and chr(b) or "." for b in chunk])
        print("%(offset)04x  %(hexed)-24s %(text)s" % locals(), file=out)
    return out.getvalue()


def main():
    packets = [Packet(Kind.BYE, u"tschüß"), Packet(Kind.HELLO, codecs.encode("Hello", "rot13")), Packet(Kind.DATA, b"")]
    packets.sort(key=functools.cmp_to_key(lambda a, b: cmp(a.kind, b.kind)))
    wire = packets[-1].dumps()
    sys.stdout.write(hexdump(wire))
    for data in (wire, wire[:-1] + b"?", wire[:3]):
        try:
            print(Packet.loads(data))
        except (EnvironmentError, struct.error):
            kind, error = sys.exc_info()[:2]
            print("{0}: {1}".format(kind.__name__, error))
    options = Bunch(verbose=1, name="x")
    print(OrderedDict(sorted(vars(options).items())), list(zip_longest(packets, "ab")))
    stamp = time.strftime("%a, %d %b %Y %H:%M:%S", time.gmtime(1234567890))
    print("{stamp} {options.name!r:>5}".format(**vars()), Packet.payload.__doc__, PY2)


if __name__ == "__main__":
    main()
