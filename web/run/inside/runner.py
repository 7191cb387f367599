"""Runs one program many times in one interpreter, each time as if in a process of its own."""
import ast
import atexit
import builtins
import contextvars
import gc
import importlib
import io
import json
import linecache
import os
import signal
import sys
import traceback
import types

import _page

FILE = 'main.py'
INPUT = '/input'
FOLDER = '/work'
RECURSION_LIMIT = 1000
IMMUTABLE_TYPE = 1 << 8
real_open = io.open


class Stopped(BaseException):
    """The time is up, or the program has printed too much."""


class Exit(BaseException):
    """os._exit, which must not end the interpreter."""


def exit_at_once(status):
    raise Exit(status)


def run_threads_in_turn(threading):
    """There are no threads here. Programs start one only to get a deeper stack."""
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = lambda thread, timeout=None: None
    threading.stack_size = lambda size=0: 0


def imported_modules(tree):
    names = {'builtins', 'sys', 'os'}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level == 0:
            names.add(node.module)
    for name in names - {'__main__'}:
        try:
            module = importlib.import_module(name)
        except Exception:
            continue  # The program will meet this itself, at its own line.
        if name == 'threading':
            run_threads_in_turn(module)
        yield module


class Snapshot:
    """All that a program could leave behind for the next run."""

    def __init__(self, modules):
        classes = [value for module in modules for value in vars(module).values()
                   if isinstance(value, type) and not value.__flags__ & IMMUTABLE_TYPE]
        self.owners = [(owner, vars(owner), dict(vars(owner))) for owner in modules + classes]
        self.lists = [(each, list(each)) for each in (sys.path, sys.argv)]
        self.environment = dict(os.environ._data)
        self.modules = dict(sys.modules)
        self.digits = sys.get_int_max_str_digits()

    def restore(self):
        for owner, present, saved in self.owners:
            if present != saved:
                for name in present.keys() - saved.keys():
                    delattr(owner, name)
                for name, value in saved.items():
                    if name not in present or present[name] is not value:
                        setattr(owner, name, value)
        for present, saved in self.lists:
            present[:] = saved
        if os.environ._data != self.environment:
            os.environ._data.clear()
            os.environ._data.update(self.environment)
        if sys.modules != self.modules:
            for name in sys.modules.keys() - self.modules.keys():
                if getattr(sys.modules[name], '__spec__', None) is None:
                    del sys.modules[name]
            sys.modules.update(self.modules)
            self.modules = dict(sys.modules)
        if 'random' in sys.modules:
            sys.modules['random'].seed()
        sys.set_int_max_str_digits(self.digits)
        gc.enable()
        os.chdir(FOLDER)
        if os.listdir():
            import shutil
            os.chdir('/')
            shutil.rmtree(FOLDER)
            os.mkdir(FOLDER)
            os.chdir(FOLDER)


def fault_of(error):
    """Prints the traceback as Python would, without our own frames."""
    entries = []
    step = error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == FILE:
            entries.append((FILE, step.tb_lineno, step.tb_frame.f_code.co_name, None))
        step = step.tb_next
    line = entries[-1][1] if entries else None
    if isinstance(error, Stopped):
        return {'message': '', 'line': line, 'limit': None}
    summary = traceback.TracebackException(type(error), error, error.__traceback__, limit=0)
    message = ''.join(summary.format_exception_only()).strip()
    report = ['Traceback (most recent call last):\n', *traceback.format_list(entries[-1000:]), message, '\n']
    os.write(2, ''.join(report).encode(errors='replace'))
    limit = {MemoryError: 'memory', ModuleNotFoundError: 'module'}.get(type(error))
    return {'message': message, 'line': line, 'limit': limit}


def status_of(code):
    if code is None or isinstance(code, int):
        return int(code or 0) & 255
    os.write(2, f'{code}\n'.encode())
    return 1


class Runner:
    def __init__(self):
        self.running = False
        self.files_are_streams = False
        self.opened = []
        self.read_a_file = False
        os.mkdir(FOLDER)
        os.chdir(FOLDER)
        sys.argv[:] = [FILE]
        sys.dont_write_bytecode = True
        os._exit = exit_at_once
        builtins.open = io.open = self.open
        builtins.exit = builtins.quit = sys.exit
        builtins.__record__ = _page.record
        signal.signal(signal.SIGINT, self.interrupt)
        atexit._clear()
        # The collector need not walk the interpreter's own objects again and again.
        gc.freeze()

    def interrupt(self, *_):
        if self.running:
            raise Stopped

    def open(self, file, mode='r', *arguments, **options):
        if isinstance(file, (str, os.PathLike)):
            if 'r' not in mode:
                file = '/dev/stdout' if self.files_are_streams else file
            elif file == '/dev/stdin' or (not os.path.exists(file) and _page.stands_for_input(str(file))):
                file = INPUT
        self.read_a_file |= file in (0, INPUT)
        self.opened.append(real_open(file, mode, *arguments, **options))
        return self.opened[-1]

    def load(self, source, prelude):
        self.hooks = {}
        exec(compile(prelude, 'prelude', 'exec'), self.hooks)
        linecache.cache[FILE] = (len(source), None, source.splitlines(True), FILE)
        try:
            tree = ast.parse(source, FILE)
            self.code = compile(self.hooks.get('transform', lambda same: same)(tree), FILE, 'exec')
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            log = ''.join(traceback.format_exception_only(error)).rstrip()
            line = getattr(error, 'lineno', None)
            return json.dumps({'message': log.splitlines()[-1], 'line': line, 'limit': None, 'log': log})
        self.snapshot = Snapshot(list(imported_modules(tree)))
        return 'null'

    def connect_streams(self):
        """Anew for each run, since the last may have closed them."""
        for number, path in enumerate((INPUT, '/dev/stdout', '/dev/stderr')):
            descriptor = os.open(path, os.O_WRONLY if number else os.O_RDONLY)
            if descriptor != number:
                os.dup2(descriptor, number)
                os.close(descriptor)
        self.opened = [real_open(number, mode, 8192, 'utf-8', newline='\n', closefd=False)
                       for number, mode in enumerate('rww')]
        sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__ = self.opened

    def close_streams(self):
        for action, files in (('flush', [sys.stdout, *self.opened]), ('close', self.opened)):
            for file in files:
                try:
                    getattr(file, action)()
                except Exception:
                    pass  # The program has closed or replaced it.

    def execute(self, main):
        try:
            depth = len(list(traceback.walk_stack(sys._getframe())))
            sys.setrecursionlimit(RECURSION_LIMIT + depth)
            self.hooks.get('before', id)(vars(main))
            self.running = True
            exec(self.code, vars(main))
        finally:
            self.running = False
            sys.settrace(None)
            sys.setprofile(None)
            sys.setrecursionlimit(RECURSION_LIMIT)

    def run(self, files_are_streams, cue):
        builtins.__cue__ = cue
        self.files_are_streams = files_are_streams
        self.read_a_file = False
        self.connect_streams()
        main = sys.modules['__main__'] = types.ModuleType('__main__')
        main.__file__ = FILE
        main.__builtins__ = builtins
        ending = {'end': 'exited', 'code': 0, 'fault': None}
        try:
            contextvars.Context().run(self.execute, main)
        except (SystemExit, Exit) as stop:
            ending['code'] = status_of(stop.code if isinstance(stop, SystemExit) else stop.args[0])
        except BaseException as error:
            if isinstance(error, MemoryError):
                traceback.clear_frames(error.__traceback__)
                vars(main).clear()
            ending = {'end': 'crashed', 'code': 1, 'fault': fault_of(error)}
        atexit._run_exitfuncs()
        self.hooks.get('after', id)(vars(main))
        try:
            ending['readInput'] = self.read_a_file or os.lseek(0, 0, os.SEEK_CUR) > 0
        except OSError:
            ending['readInput'] = True
        self.close_streams()
        vars(main).clear()
        self.snapshot.restore()
        return json.dumps(ending)
