import hashlib
import hmac
import uuid

import pytest


def unsigned(values):
    assert all(-128 <= value <= 127 for value in values)
    return bytes(value & 255 for value in values)


def test_strings_are_ascii_unless_a_charset_is_given(gas):
    digest = "return Utilities.computeDigest(Utilities.DigestAlgorithm.SHA_256, 'é😀'{})"
    assert unsigned(gas.value(digest.format(""))) == hashlib.sha256(b"??").digest()
    assert unsigned(gas.value(digest.format(", Utilities.Charset.UTF_8"))) == hashlib.sha256("é😀".encode()).digest()
    assert gas.value("return Utilities.base64Encode('é')") == "Pw=="


def test_hmac(gas):
    signature = gas.value("return Utilities.computeHmacSignature(Utilities.MacAlgorithm.HMAC_SHA_1, [-1], [1])")
    assert unsigned(signature) == hmac.digest(b"\1", b"\xff", "sha1")
    assert "method signature" in gas.error("Utilities.computeHmacSha256Signature([1], 'key')")
    assert gas.error("Utilities.computeHmacSha256Signature('a', '')") == "Invalid argument: key"


def test_bytes_are_signed_plain_arrays(gas):
    assert gas.value("return [Utilities.base64Decode('/4A='), Utilities.base64EncodeWebSafe([-1, -128])]") == [
        [-1, -128],
        "_4A=",
    ]
    assert "-128 to 127" in gas.error("Utilities.base64Encode([128])")
    assert "(Int8Array)" in gas.error("Utilities.base64Encode(new Int8Array(1))")


@pytest.mark.parametrize("call", ["base64Decode('_4A=')", "base64DecodeWebSafe('/4A=')", "base64Decode('YQ')"])
def test_decoding_is_strict(gas, call):
    assert gas.error(f"Utilities.{call}") == "Could not decode string."


def test_a_megabyte_goes_through_gzip(both):
    assert both.value("""
        const text = 'я😀'.repeat(175000);
        const packed = Utilities.gzip(Utilities.newBlob(Utilities.newBlob(text).getBytes()));
        const stored = Utilities.newBlob(packed.getBytes(), 'application/x-gzip');
        return Utilities.ungzip(stored).getDataAsString() === text""")


def test_ungzip_needs_a_content_type(gas):
    assert "content type" in gas.error("Utilities.ungzip(Utilities.gzip(Utilities.newBlob('a')).setContentType(null))")


@pytest.mark.parametrize(
    ("zone", "pattern", "expected"),
    [
        ("UTC", "yyyy-MM-dd'T'HH:mm:ss.SSSXXX", "2026-12-27T23:05:09.007Z"),
        ("Asia/Kolkata", "EEE, d MMMM yy h:mm a z Z XXX u D", "Mon, 28 December 26 4:35 AM IST +0530 +05:30 1 362"),
        ("GMT-3", "H 'o''clock' '' z", "20 o'clock ' GMT-03:00"),
        ("Europe/Nowhere", "H z", "23 GMT"),
        ("UTC", "YYYY w", "2027 1"),
    ],
)
def test_format_date(gas, zone, pattern, expected):
    assert (
        gas.value("return Utilities.formatDate(new Date('2026-12-27T23:05:09.007Z'), a, b)", zone, pattern) == expected
    )


def test_format_date_refuses_an_unquoted_letter(gas):
    assert "'T'" in gas.error("Utilities.formatDate(new Date(), 'UTC', 'ddTHH')")


def test_uuids_are_random(gas):
    first, second = map(uuid.UUID, gas.value("return [Utilities.getUuid(), Utilities.getUuid()]"))
    assert first.version == 4
    assert first != second


def test_a_large_array_of_bytes_is_an_array_like_any_other(both):
    body = """
        const bytes = () => Utilities.base64Decode('/wAB'.repeat(100000)), changed = bytes();
        changed[1] = 7;
        const starts = [bytes(), changed].map((each) => Utilities.base64Encode(each).slice(0, 4));
        return [Array.isArray(bytes()), bytes().length, bytes().slice(-3), changed.push(1), ...starts];
    """
    assert both.value(body) == [True, 300_000, [-1, 0, 1], 300_001, "/wAB", "/wcB"]
