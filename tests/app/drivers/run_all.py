"""Runs each program on each board of the file beside it, in one interpreter, into PROGRAM.out."""
import contextlib
import io
import sys
from pathlib import Path

for program in map(Path, sys.argv[1:]):
    code = compile(program.read_text(), program.name, 'exec')
    with open(f'{program}.out', 'w') as output, contextlib.redirect_stdout(output):
        for board in (program.parent / 'boards').read_text().split('\n\n')[:-1]:
            sys.stdin = io.StringIO(board + '\n')
            exec(code, {'__name__': '__main__'})
            print('end')
