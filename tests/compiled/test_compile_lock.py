import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from huntbox.compiled.compile_lock import compile_lock
from tests.support.command import PATIENCE


def test_latecomers_wait_for_the_first_and_then_go_together(tmp_path):
    lock, entered = tmp_path / "new" / "lock", threading.Event()
    together = threading.Barrier(2, timeout=PATIENCE)

    def latecomer():
        with compile_lock(lock):
            entered.set()
            together.wait()

    with ThreadPoolExecutor() as threads:
        with compile_lock(lock):
            latecomers = [threads.submit(latecomer) for _ in range(2)]
            assert not entered.wait(1.5)
        for thread in latecomers:
            thread.result()


@pytest.mark.parametrize("lock", ["junk", "junk/lock"])
def test_with_no_usable_lock_the_work_goes_ahead_and_its_errors_get_out(tmp_path, lock):
    (tmp_path / "junk").write_text("not a database " * 100)
    with pytest.raises(OSError, match="ours"), compile_lock(tmp_path / lock):
        raise OSError("ours")
