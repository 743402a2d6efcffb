"""What the library costs on Apps Script, and where it stops rather than give another answer."""

import pytest

from sheeternetes.compiler import Refused, compile_script
from sheeternetes.emulator import run_script

ZONES = "from datetime import *\nfrom zoneinfo import ZoneInfo\n"


def execution_of(python, source, prelude=""):
    return run_script(prelude + compile_script(python.write(source)).code)


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ("import hashlib\nhashlib.new('sha3_256')", "sha3_256"),
        (ZONES + "date(2024, 1, 1).strftime('%s')", "%s"),
        (ZONES + "datetime(1850, 1, 1, tzinfo=ZoneInfo('Europe/Berlin')).utcoffset()", "before 1900"),
        (ZONES + "datetime(2024, 1, 1, tzinfo=ZoneInfo('Europe/Dublin')).dst()", "daylight saving"),
        (ZONES + "datetime(2012, 1, 1, tzinfo=ZoneInfo('Europe/Istanbul')).tzname()", "abbreviation"),
        ("from decimal import Decimal\nDecimal('sNaN')", "signalling NaN"),
        ("from decimal import Decimal\nDecimal('9e999999') * 10", "Emax"),
        ("from urllib.parse import urlsplit\nurlsplit(b'/')", "bytes"),
        ("import logging\nlogging.basicConfig(filename='pod.log')", "file"),
        ("import logging\nlogging.basicConfig(format='%(pathname)s')\nlogging.error('x')", "pathname"),
    ],
)
def test_unsupported_things_stop_the_program_by_name(python, source, named):
    outcome = python.run(source)
    assert outcome.status == 3
    assert named in outcome.stderr


def test_a_name_that_is_left_out_is_refused(python):
    with pytest.raises(Refused, match="uuid1"):
        python.run("import uuid\nprint(uuid.uuid1())")


@pytest.mark.parametrize(
    "source",
    [
        "import secrets\nprint(secrets.token_hex())",
        "import uuid\nprint(uuid.uuid4())",
        "import hashlib\nprint(hashlib.md5().digest())",
        ZONES + "print(ZoneInfo('Asia/Tokyo'))",
    ],
)
def test_services_are_needed_by_name(python, source):
    execution = execution_of(python, source, "Utilities = undefined;")
    assert "outside Apps Script" in execution.error.message


def test_utc_and_local_time_need_no_service(python):
    source = ZONES + "print(datetime.fromtimestamp(0, ZoneInfo('UTC')), datetime.fromtimestamp(0).astimezone())"
    execution = execution_of(python, source, "Utilities = Session = undefined;")
    assert execution.logs == ["1970-01-01 00:00:00+00:00 1970-01-01 00:00:00+00:00"]


def test_nearby_instants_share_their_zone_lookups(python):
    source = ZONES + (
        "for minute in range(0, 1440, 5):\n"
        "    print(datetime.fromtimestamp(1800000000 + 60 * minute, ZoneInfo('Europe/Berlin')).isoformat())"
    )
    execution = execution_of(python, source)
    assert len(execution.logs) == 288
    assert 0 < execution.calls.count("Utilities.formatDate") <= 4


def test_logging_goes_to_standard_error(python):
    outcome = python.run(
        "import logging\nlog = logging.getLogger('a')\nlog.info('no')\nlog.warning('bare')\nlogging.error('%s', 1)"
    )
    assert (outcome.stdout, outcome.stderr) == ("", "bare\nERROR:root:1\n")
