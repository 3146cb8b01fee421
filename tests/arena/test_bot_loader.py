"""Opening bots of every kind, and what each way of going wrong is called."""

import errno
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from huntbox.arena import process_bot
from huntbox.arena.bot_loader import open_bot
from huntbox.arena.faults import BotFault, Fault, legal_action
from huntbox.arena.limits import Limits
from huntbox.arena.specs import is_built_in
from huntbox.core.errors import BadInput, Stopped
from huntbox.programs import launch
from huntbox.programs.process import LOG_LIMIT, Program
from huntbox.programs.threaded_process import ThreadedProcess
from tests.arena.toy import TOY, ToyMatch, ToyView
from tests.support.processes import needs_posix

GENEROUS_LIMITS = Limits(start_time=60, move_time=60)
VIEW = ToyView(0, 7)


def command(source):
    return "cmd:" + shlex.join([Path(sys.executable).as_posix(), "-S", "-u", "-c", source])


def fault_of(spec, limits=GENEROUS_LIMITS, debug=False):
    with pytest.raises(BotFault) as caught:  # noqa: SIM117
        with open_bot(TOY, spec, 1, limits=limits, debug=debug) as bot:
            for _ in range(3):
                legal_action(bot, ToyMatch("plain", 2, 1), 0)
    return caught.value


@pytest.fixture(params=["this system's class", "ThreadedProcess"])
def either_process_class(request, monkeypatch):
    if request.param == "ThreadedProcess":
        monkeypatch.setattr(launch, "SystemProcess", ThreadedProcess)


both_modes = pytest.mark.parametrize("debug", [False, True], ids=["process", "inline"])


def test_a_built_in_bot_loads_nothing_that_starts_processes():
    source = (
        "import huntbox.arena.script; from huntbox.arena.bot_loader import open_bot\n"
        "import sys; from tests.arena.toy import TOY\n"
        "with open_bot(TOY, 'random', 1): print(*sys.modules)"
    )
    root = Path(__file__).parents[2]
    loaded = subprocess.check_output([sys.executable, "-c", source], cwd=root, text=True).split()
    assert not {"subprocess", "socket", "pydantic", "rich", "numpy"} & set(loaded)
    assert "charset_normalizer" not in loaded
    assert is_built_in(TOY, "random")
    assert not is_built_in(TOY, "random.py")


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ("prefect", "Did you mean perfect?"),
        ("", "no bot called"),
        ("missing.py", "no such file"),
        (".", "folder"),
        ("cmd:", "no command"),
        ("cmd:node 'bot.js", "unclosed quote"),
        ("cmd:no-such-program-here", "no program called"),
        (sys.executable, "not a Python file"),
    ],
)
def test_a_bot_that_is_not_there_is_bad_input(spec, words):
    with pytest.raises(BadInput, match=words), open_bot(TOY, spec, 1):
        pass


@both_modes
def test_a_view_reads_by_attribute_and_by_key_at_every_depth(write_bot, debug):
    spec = write_bot("def act(v): return v.target, v['target'], v.places[0].position, 3 + 4j")
    with open_bot(TOY, spec, 1, debug=debug, limits=GENEROUS_LIMITS) as bot:
        assert bot.act(VIEW) == [7, 7, [1, 2], [3, 4]]


def test_a_seed_gives_the_same_fresh_bot_in_a_process_or_inline(write_bot):
    write_bot("calls = []", "memory.py")
    spec = write_bot("""
        import os, random, memory
        def act(view):
            memory.calls.append(random.random())
            return memory.calls, os.environ["HUNTBOX_GAME"], os.environ["HUNTBOX_BOT_SEED"]
    """)

    def moves(seed, debug):
        with open_bot(TOY, spec, seed, debug=debug, limits=GENEROUS_LIMITS) as bot:
            return [bot.act(VIEW), bot.act(VIEW)]

    assert moves(5, False) == moves(5, False) == moves(5, True) == moves(5, True)
    assert moves(5, False)[1][0] != moves(6, False)[1][0]
    assert moves(5, False)[1][1:] == ["toy", "5"]


def test_two_debugged_bots_do_not_share_their_random_numbers(write_bot):
    spec = write_bot("import random\ndef act(view): return random.random()")
    with open_bot(TOY, spec, 5, debug=True) as one, open_bot(TOY, spec, 5, debug=True) as other:
        assert one.act(VIEW) == other.act(VIEW) != one.act(VIEW)


def test_two_debugged_bots_do_not_share_modules_of_the_same_name(write_bot):
    source = """
        import tools.early
        def act(view):
            import late
            late.NAME += "!"
            return tools.early.NAME, late.NAME
    """
    for student in "ann", "bob":
        write_bot(f"NAME = {student!r}", f"{student}/tools/early.py")
        write_bot(f"NAME = {student!r}", f"{student}/late.py")
    ann, bob = (
        open_bot(TOY, write_bot(source, f"{s}/bot.py"), 1, debug=True) for s in ("ann", "bob")
    )
    with ann as one, bob as other:
        said = [bot.act(VIEW) for bot in (one, other, one)]
    assert said == [["ann", "ann!"], ["bob", "bob!"], ["ann", "ann!!"]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_bot_saved_by_windows_plays(tmp_path, encoding):
    path = tmp_path / "random.py"  # named like a module of Python's own, too
    path.write_bytes("import random\r\ndef act(view):\r\n\treturn 'é'\r\n".encode(encoding))
    with open_bot(TOY, str(path), 1, limits=GENEROUS_LIMITS) as bot:
        assert bot.act(VIEW) == "é"


@pytest.mark.usefixtures("either_process_class")
def test_a_bot_larger_than_a_pipe_plays(write_bot):
    spec = write_bot(f"TABLE = {'é' * 1_000_000!r}\ndef act(view): return len(TABLE)")
    with open_bot(TOY, spec, 1, limits=GENEROUS_LIMITS) as bot:
        assert bot.act(VIEW) == 1_000_000


def test_a_bot_s_process_does_not_load_the_decoder(write_bot):
    spec = write_bot("import sys\ndef act(view): return 'charset_normalizer' in sys.modules")
    with open_bot(TOY, spec, 1, limits=GENEROUS_LIMITS) as bot:
        assert bot.act(VIEW) is False


def test_a_classmate_s_file_cannot_hide_the_standard_library(write_bot):
    write_bot("def act(view): return 0", "heapq.py")
    spec = write_bot("import heapq\ndef act(view): return heapq.nlargest(1, [3, 4])")
    with open_bot(TOY, spec, 1, limits=GENEROUS_LIMITS) as bot:
        assert bot.act(VIEW) == [4]


def test_printing_and_ten_megabytes_of_log_change_nothing(write_bot, either_process_class, capfd):
    spec = write_bot("""
        import os, sys
        print("first words")
        def act(view):
            print('{"action": 0}')
            os.write(1, b"below print")
            sys.stderr.write("x" * 10_000_000)
            print("last words")
            return view.target
    """)
    bot = process_bot.ProcessBot(spec, "toy", 1, GENEROUS_LIMITS)
    assert [bot.act(VIEW), bot.act(VIEW)] == [7, 7]
    log = bot.close()
    assert log.startswith("first words")
    assert log.endswith("last words\n")
    assert "bytes left out" in log
    assert len(log) < LOG_LIMIT + 100
    assert capfd.readouterr() == ("", "")


def test_a_debugged_bot_prints_on_standard_error(write_bot, capsys):
    with open_bot(TOY, write_bot("def act(view): print('hello')"), 1, debug=True) as bot:
        bot.act(VIEW)
    assert capsys.readouterr() == ("", "hello\n")


def test_a_file_that_a_bot_leaves_open_is_written(write_bot, tmp_path):
    diary = tmp_path / "diary.txt"
    spec = write_bot(f"diary = open({str(diary)!r}, 'w')\ndef act(view): diary.write('dear')")
    with open_bot(TOY, spec, 1, limits=GENEROUS_LIMITS) as bot:
        bot.act(VIEW)
    assert diary.read_text() == "dear"


def test_a_command_answers_a_line_at_a_time_however_long_the_view(either_process_class):
    spec = command(
        "import sys\n"
        "for line in sys.stdin: sys.stdout.buffer.write(b'\\n{\"action\": %d}\\r\\n' % len(line))"
    )
    with open_bot(TOY, spec, 1, limits=GENEROUS_LIMITS) as bot:
        assert bot.act(ToyView(0, 7, padding="x" * 500_000)) - bot.act(VIEW) == 500_000


@both_modes
@pytest.mark.parametrize(
    ("source", "fault", "words"),
    [
        ("import no_such_module", Fault.START, "No module named 'no_such_module'"),
        ("def act(view)", Fault.START, "SyntaxError"),
        ("", Fault.START, "empty"),
        ("def play(view): pass", Fault.START, "no function act"),
        ("def act(view): 1 / 0", Fault.CRASH, "raised ZeroDivisionError"),
        ("def act(view): view.targte", Fault.CRASH, "only turn, target"),
        ("def act(view): act(view)", Fault.CRASH, "RecursionError"),
        ("def act(view): raise SystemExit(3)", Fault.EXIT, "SystemExit: 3"),
        ("def act(view): return {1, 2}", Fault.NONSENSE, "holds a set"),
        ("def act(view): return float('nan')", Fault.NONSENSE, "not JSON"),
        ("def act(view): return 10", Fault.ILLEGAL, "played 10, which is illegal: name a digit"),
        ("def act(view): pass", Fault.ILLEGAL, "played null"),
    ],
)
def test_a_python_bot_s_faults_are_named(write_bot, debug, source, fault, words):
    found = fault_of(write_bot(source), debug=debug)
    assert found.fault == fault
    assert words in found.reason
    assert "bot.py" in str(found)


def test_a_traceback_holds_only_the_bot_s_own_frames(write_bot, either_process_class):
    found = fault_of(write_bot("def act(view):\n    return view.missing\n"))
    assert 'bot.py", line 2, in act\n    return view.missing' in str(found)
    assert found.log.count("File ") == 1


def test_input_cannot_swallow_a_view(write_bot):
    assert "EOFError" in fault_of(write_bot("def act(view): input()")).reason


@pytest.mark.parametrize(
    ("source", "fault", "words"),
    [
        ("raise SystemExit(4)", Fault.EXIT, "status 4 before its first move"),
        ("print('{\"action\": 1}')", Fault.EXIT, "status 0 in the middle of the game"),
        ("print('hello')", Fault.NONSENSE, "answered 'hello'"),
        ("print('{\"move\": 1}')", Fault.NONSENSE, "move"),
        ("print('{\"action\": 1e999}')", Fault.NONSENSE, "1e999"),
        ("print('{\"action\":' + '[' * 900 + ']' * 900 + '}')", Fault.NONSENSE, "[[["),
        ("import os; os.write(1, b'\\xff\\x00\\n')", Fault.NONSENSE, "answered"),
        ("while True: print('x' * 9999, end='')", Fault.NONSENSE, "line of more than"),
        ("while True: print('\\n' * 9999)", Fault.NONSENSE, "line of more than"),
    ],
)
def test_a_command_s_faults_are_named(either_process_class, source, fault, words):
    found = fault_of(command(source))
    assert found.fault == fault
    assert words in found.reason


def test_a_bot_that_loops_is_stopped_and_told_where(write_bot):
    spec = write_bot("def think():\n    while True: pass\ndef act(view): think()")
    found = fault_of(spec, Limits(start_time=60, move_time=0.2))
    assert (found.fault, found.reason) == (Fault.TIME, "took more than 0.2 s to move")
    assert "line 2, in think" in found.log
    assert found.log.count("File ") == 2


def test_a_late_bot_is_told_where_its_thread_was(write_bot):
    spec = write_bot("""
        import threading, time
        def think(): time.sleep(60)
        worker = threading.Thread(target=think)
        worker.start()
        def act(view): worker.join()
    """)
    main, thread = fault_of(spec, Limits(60, 0.2)).log.split("One of its threads")
    assert "line 6, in act" in main
    assert "line 3, in think" in thread


def test_start_up_has_a_limit_of_its_own(write_bot, either_process_class):
    spec = write_bot("import time; time.sleep(60)")
    assert fault_of(spec, Limits(0.1, 60)).reason == "took more than 0.1 s to start"


def test_a_command_s_first_move_includes_its_start_up(either_process_class):
    spec = command("import time; time.sleep(0.2); print('{\"action\": 1}'); time.sleep(60)")
    assert fault_of(spec, Limits(60, 0.05)).reason == "took more than 0.05 s to move"


def test_a_command_that_never_reads_cannot_block_the_referee(either_process_class):
    with open_bot(TOY, command("import time; time.sleep(60)"), 1, limits=Limits(0.05, 0.05)) as bot:
        with pytest.raises(BotFault, match="took more than"):
            bot.act(ToyView(0, 7, padding="x" * 500_000))
        with pytest.raises(BotFault, match="already been stopped"):
            bot.act(VIEW)


@needs_posix
def test_a_program_is_found_and_run_in_its_own_folder(either_process_class, write_bot, tmp_path):
    Path(write_bot("#!/bin/sh\ncat data", "work/main")).chmod(0o755)
    write_bot("found", "work/data")
    process = launch.start_process(Program(["./main"], None, {}, 100, tmp_path / "work"))
    while (output := process.receive(60)) is None:
        pass
    process.stop(is_stuck=False)
    assert output == b"found"


def test_a_log_has_the_same_line_ends_on_every_system(either_process_class):
    assert fault_of(command("import os; os.write(2, b'a\\r\\nb\\n')")).log == "a\nb\n"


def test_a_file_that_the_system_cannot_run_forfeits(either_process_class, write_bot):
    path = Path(write_bot("not a program", "bot.exe"))
    path.chmod(0o755)
    found = fault_of(f"cmd:'{path}'")
    assert found.fault in (Fault.START, Fault.EXIT)
    assert "%1" not in found.reason


def test_a_shortage_on_this_machine_is_no_bot_s_fault(write_bot, monkeypatch):
    def refuse(program):
        raise OSError(errno.EMFILE, "Too many open files")

    monkeypatch.setattr(launch, "SystemProcess", refuse)
    with pytest.raises(Stopped, match="would not start") as caught:
        process_bot.ProcessBot(write_bot("x = 1"), "toy", 1, GENEROUS_LIMITS)
    assert not isinstance(caught.value, BotFault)


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has job objects")
def test_a_program_never_runs_without_its_job_object(write_bot, monkeypatch):
    monkeypatch.setattr("huntbox.programs.windows_job_objects._EXTENDED_LIMIT_INFORMATION", 999)
    with pytest.raises(Stopped, match="SetInformationJobObject failed"):
        process_bot.ProcessBot(write_bot("x = 1"), "toy", 1, GENEROUS_LIMITS)


LEARNER = """
    import pickle
    from dataclasses import dataclass
    from pathlib import Path
    STORE = Path(__file__).with_suffix(".pkl")

    @dataclass
    class Policy:
        pick: int

    def learn():
        policy = pickle.loads(STORE.read_bytes()) if STORE.exists() else Policy(0)
        assert type(policy) is Policy
        STORE.write_bytes(pickle.dumps(Policy(policy.pick + 1)))
        return policy.pick

    def act(view): return learn()

    if __name__ == "__main__": print(learn())
    else: learn()
"""


@both_modes
def test_a_bot_and_the_same_file_run_as_a_script_read_each_other_s_pickles(write_bot, debug):
    specs, main = [write_bot(LEARNER, name) for name in ("a.py", "b.py")], sys.modules["__main__"]

    def run_scripts():
        return [int(subprocess.check_output([sys.executable, spec])) for spec in specs]

    assert run_scripts() == [0, 0]
    ann, bob = (open_bot(TOY, spec, 1, debug=debug, limits=GENEROUS_LIMITS) for spec in specs)
    with ann as one, bob as other:
        assert [one.act(VIEW), other.act(VIEW)] == [2, 2]
    assert run_scripts() == [3, 3]
    assert sys.modules["__main__"] is main


def test_a_bot_s_functions_run_in_workers_that_are_not_forks(write_bot):
    spec = write_bot("""
        import multiprocessing
        def double(number): return 2 * number
        def act(view):
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                return pool.apply(double, [view.target])
    """)
    with open_bot(TOY, spec, 1, limits=GENEROUS_LIMITS) as bot:
        assert bot.act(VIEW) == 14
