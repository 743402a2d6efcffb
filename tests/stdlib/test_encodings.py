from hypothesis import strategies as st


def test_digests_and_encodings(same_on_cases):
    same_on_cases(
        """
        import base64, binascii, hashlib, hmac
        NAMES = ["md5", "sha1", "sha256", "sha384", "sha512"]
        def check_digests(data, key): return [hashlib.new(name, data).hexdigest() for name in NAMES]
        def check_hmac(data, key): return [hmac.new(key, data, name).hexdigest() for name in NAMES]
        def check_base64(data, key):
            encoded = base64.urlsafe_b64encode(data)
            return base64.b64encode(data), encoded, base64.urlsafe_b64decode(encoded), base64.encodebytes(data * 9)
        def check_others(data, key):
            encoded = base64.b32encode(data)
            return encoded, base64.b32decode(encoded), base64.b16encode(data), binascii.crc32(data)
        """,
        st.tuples(st.binary() | st.text().map(str.encode), st.binary() | st.binary(min_size=129)),
        count=25,
    )


def test_damaged_input(same_on_cases):
    same_on_cases(
        """
        import base64, binascii
        def check_lenient(text): return base64.b64decode(text)
        def check_strict(text): return base64.b64decode(text, validate=True)
        def check_urlsafe(text): return base64.urlsafe_b64decode(text + "==")
        def check_base32(text): return base64.b32decode(text.ljust(8, "="), True)
        def check_hex(text): return binascii.unhexlify(text)
        """,
        st.tuples(st.text("AAaaFz27/-_==\n é", max_size=9)),
    )


def test_objects(same_values):
    same_values(
        """
        import base64, hashlib, hmac, secrets, uuid
        running = hashlib.sha256(b"a")
        fork = running.copy()
        running.update("é".encode())
        known = uuid.UUID("{12345678-1234-5678-9234-567812345678}")
        """,
        """
        running.hexdigest(), fork.digest(), running.name, running.digest_size, running.block_size
        hmac.new(b"k", b"m", hashlib.sha256).name, hmac.digest(b"k", b"m", "SHA1"), hashlib.md5().hexdigest()
        [hmac.compare_digest(a, b) for a, b in [("a", "a"), ("a", "b"), (b"ab", b"a"), (b"", b"a"), (b"", b"")]]
        hashlib.sha256("text")
        hashlib.new("nonsense")
        hmac.new("key", b"m", "md5")
        hmac.new(b"key", b"m")
        hmac.compare_digest("é", "é")
        ~hmac.compare_digest("a", b"a")
        base64.b64encode("text")
        base64.b64decode("abc")
        known, str(known), known.hex, known.int, known.bytes, known.urn, known.version, known.variant, known.fields
        uuid.uuid5(uuid.NAMESPACE_DNS, "é.example"), uuid.uuid3(uuid.NAMESPACE_URL, "x"), uuid.UUID(int=1).version
        uuid.UUID(bytes=known.bytes) in {known}, known > uuid.UUID(int=1), known >= known, known == str(known)
        uuid.uuid4().version, len({uuid.uuid4() for _ in range(20)})
        uuid.UUID("nonsense")
        ~uuid.UUID("z" * 32)
        len(secrets.token_bytes()), len(secrets.token_hex(21)), len(secrets.token_urlsafe(16)), secrets.token_hex(0)
        sorted({secrets.randbelow(5) for _ in range(300)}), sorted({secrets.choice("ab") for _ in range(99)})
        [len(set(column)) > 8 for column in zip(*[secrets.token_hex(32) for _ in range(150)])]
        sorted(secrets.SystemRandom().sample(range(5), 5)), max(secrets.randbits(3) for _ in range(300))
        secrets.randbelow(0)
        """,
    )
