"""Bots that start fast: each is forked from a process that has already imported the bot."""

import asyncio
import atexit
import gc
import json
import os
import signal
import subprocess
import sys
from functools import cache

from tests.support.loopback import child
from tests.support.loopback.process import ROOT, BotProcess


class ForkedBot(BotProcess):
    """As BotProcess, but it shares memory with its parent: do not measure it."""

    async def _spawn(self):
        order = [list(map(str, self._arguments)), self.env, str(self.folder), str(self.log_path)]
        return _Fork(_ask(order))


class _Fork:
    """What BotProcess needs of an asyncio subprocess."""

    def __init__(self, pid):
        self.pid = pid
        self._code = None

    @property
    def returncode(self):
        if self._code is None:
            self._code = _ask(self.pid)
        return self._code

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110 (only its parent can wait for it)
            await asyncio.sleep(0.002)
        return self._code

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)


@cache
def _nursery():
    command, pipe = [sys.executable, "-u", "-m", __name__], subprocess.PIPE
    process = subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True, start_new_session=True)
    atexit.register(process.communicate)
    return process


def _ask(question):
    print(json.dumps(question), file=_nursery().stdin, flush=True)
    return json.loads(_nursery().stdout.readline())


def _serve():
    """Answers an order with a process id, and an id with its exit code. Returns only in a child."""
    alive = set()
    for line in sys.stdin:
        question = json.loads(line)
        if isinstance(question, int):
            ended, status = os.waitpid(question, os.WNOHANG)
            alive.discard(ended)
            answer = os.waitstatus_to_exitcode(status) if ended else None
        elif answer := os.fork():
            alive.add(answer)
        else:
            return question
        print(json.dumps(answer))
    for pid in alive:
        os.kill(pid, signal.SIGKILL)
    sys.exit()


def main():
    sys.addaudithook(child.refuse_other_hosts)
    import bot.cli.main
    import bot.cli.run
    import bot.text.language

    bot.text.language.languages()
    gc.freeze()
    arguments, env, folder, log = _serve()
    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    output = os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o644)
    for source, stream in ((os.open(os.devnull, os.O_RDONLY), 0), (output, 1), (output, 2)):
        os.dup2(source, stream)
    child.main(arguments)


if __name__ == "__main__":
    main()
