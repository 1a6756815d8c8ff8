"""Ctrl-C, cancelled tasks, exits and forks. Each test has a Python of its own, which ends only if the search does."""

import signal
import unittest

from support import PATIENCE_SECONDS, output_of, start_python

# A job that a shell starts in the background has SIGINT ignored, so each child asks for Python's usual handler.
BLOCKED_IN_A_SEARCH = """
    import connect4, signal, threading
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, print, ["searching"], {"flush": True}).start()
    try:
        connect4.call("explain", game="9x7:", column=4, timeoutMs=86_400_000, id=1)
    except KeyboardInterrupt:
        print(connect4.call("cancel", id=1))
"""

AWAITING_A_SEARCH = """
    import asyncio, connect4, signal, threading
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, print, ["searching"], {"flush": True}).start()
    try:
        asyncio.run(connect4.to_thread(connect4.call, "solve", game="9x7:", timeoutMs=86_400_000, id=1))
    except KeyboardInterrupt:
        print(connect4.call("cancel", id=1))
"""


class Stopping(unittest.TestCase):
    def test_ctrl_c_stops_the_search(self) -> None:
        for code in [BLOCKED_IN_A_SEARCH, AWAITING_A_SEARCH]:
            child = start_python(code)
            self.addCleanup(child.kill)
            assert child.stdout
            self.assertEqual(child.stdout.readline(), "searching\n")
            child.send_signal(signal.SIGINT)
            printed, _ = child.communicate(timeout=PATIENCE_SECONDS)
            self.assertEqual(printed, "{'cancelled': False}\n")

    def test_cancelling_a_task_stops_its_search_and_no_other(self) -> None:
        printed = output_of("""
            import asyncio, connect4

            def solve_for_ever():
                try:
                    connect4.solve(["9x7:"] * 1000, return_errors=True)
                except connect4.Error as error:
                    print(error.code)

            async def main():
                endless = asyncio.create_task(connect4.to_thread(solve_for_ever))
                other = asyncio.create_task(connect4.to_thread(connect4.move, "12121", level="easy"))
                await asyncio.sleep(0.3)
                endless.cancel()
                await asyncio.wait([endless])
                later = await connect4.to_thread(connect4.solve, ["4455"])
                return endless.cancelled(), await other, later, connect4.solve([""])

            print(asyncio.run(main()))
        """)
        self.assertEqual(printed, "cancelled\n(True, 0, [18], [1])\n")

    def test_cancelling_a_task_stops_a_run_of_short_calls(self) -> None:
        printed = output_of("""
            import asyncio, connect4

            def first_open_column(board):
                return board[0].index(0)

            rating = connect4.to_thread(connect4.rate, first_open_column, games=10**9)
            try:
                asyncio.run(asyncio.wait_for(rating, 0.2))
            except TimeoutError:
                print("stopped")
        """)
        self.assertEqual(printed, "stopped\n")

    def test_a_search_at_exit(self) -> None:
        printed = output_of("import atexit, connect4; atexit.register(lambda: print(connect4.move('121212', 'easy')))")
        self.assertEqual(printed, "0\n")

    def test_a_forked_child_is_told_to_spawn(self) -> None:
        printed = output_of("""
            import connect4, multiprocessing
            connect4.state("")
            print(multiprocessing.get_context("spawn").Pool(1).map(connect4.solve, [["4455"]]))
            try:
                multiprocessing.get_context("fork").Pool(1).map(connect4.state, [""])
            except connect4.Error as error:
                print(error)
        """)
        self.assertRegex(printed, r'^\[\[18\]\]\n.*"spawn"')
