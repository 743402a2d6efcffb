import pytest


def test_properties_are_strings_and_outlive_the_execution(gas):
    gas.value("store().setProperties({a: 1, b: true, c: 1230000000}).setProperty('__proto__', 'x').deleteProperty('b')")
    assert gas.value("return store().getProperties()") == {"a": "1.0", "c": "1.23E9", "__proto__": "x"}
    assert gas.value("return [store().getProperty('b'), PropertiesService.getUserProperties().getKeys()]") == [None, []]
    assert gas.value("return store().setProperties({z: ''}, true).getKeys()") == ["z"]


def test_property_limits_are_in_bytes(gas):
    gas.value("store().setProperty('a', 'я'.repeat(4608))")
    assert gas.error("store().setProperty('a', 'я'.repeat(4608) + '.')") == "Argument too large: value"
    assert "storage quota" in gas.error("for (let i = 0; ; i++) store().setProperty('k' + i, '.'.repeat(9000))")
    assert len(gas.script.properties) == 56


def test_the_daily_quota_counts_each_key_and_resets(gas):
    gas.emulator.account.quotas["properties"].limit = 3
    gas.value("store().setProperties({a: '', b: ''})")
    assert gas.error("store().getProperties()") == "Service invoked too many times for one day: properties."
    gas.emulator.advance(hours=24)
    assert gas.value("return store().getProperties()") == {"a": "", "b": ""}


def test_cache_entries_expire_and_can_be_evicted(gas):
    read = "return Object.keys(cache().getAll(['short', 'long', 'none']))"
    gas.value("cache().put('short', 'a'); cache().putAll({long: 'b'}, 1e6)")
    gas.emulator.advance(seconds=599)
    assert gas.value(read) == ["short", "long"]
    gas.emulator.advance(seconds=1)
    assert gas.value(read) == ["long"]
    gas.emulator.advance(seconds=21_000)
    assert gas.value(read) == []
    gas.value("cache().put('short', 'a')")
    gas.emulator.evict_cache()
    assert gas.value(read) == []


@pytest.mark.parametrize(
    ("key", "value", "error"),
    [
        ("k" * 250, "я" * 51_200, None),
        ("k" * 251, "", "Exception: Argument too large: key"),
        ("k", "я" * 51_200 + ".", "Exception: Argument too large: value"),
    ],
    ids=["fits", "key", "value"],
)
def test_cache_limits(gas, key, value, error):
    assert str(gas.run("cache().put(a, b)", key, value).error) == str(error)


def test_a_full_cache_drops_what_was_written_first(gas):
    kept = gas.value("""
        const c = cache(), keys = Array.from({length: 1001}, (_, i) => 'k' + i);
        for (const key of keys) { c.put(key, ''); c.get('k0') }
        return Object.keys(c.getAll(keys))""")
    assert kept == [f"k{i}" for i in range(101, 1001)]


def test_a_lock_has_no_nesting_count_and_ends_with_the_execution(gas):
    states = gas.value("""
        const lock = LockService.getScriptLock();
        return [lock.tryLock(0), lock.tryLock(0), lock.releaseLock(), lock.hasLock(), lock.tryLock(0)]""")
    assert states == [True, True, None, False, True]
    assert gas.value("return LockService.getScriptLock().tryLock(0)") is True


def test_a_busy_lock_costs_the_whole_wait(gas):
    with gas.script.lock_held():
        execution = gas.run(
            "LockService.getScriptLock().releaseLock(); return LockService.getScriptLock().tryLock(700)"
        )
        assert (execution.result, execution.duration_ms) == (False, 700)
        assert gas.error("LockService.getScriptLock().waitLock(1)").startswith("Lock timeout")
