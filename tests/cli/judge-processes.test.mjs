import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';

import { judge } from './programs.mjs';
import { run, scratchFolder, tool } from './tool.mjs';

const shell = (script, ...args) => ['sh', '-c', script, 'sh', ...args];
const report = (command, options = ['--time-limit', '120']) =>
  run(['judge', '--problem', '13460', ...options, '--', ...command]);
const linesOf = (file) => (existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : []);

// Only Linux lets the judge adopt a process that leaves its group.
const detach = process.platform === 'linux' ? 'setsid' : '';
const leaveChildren = `sleep 600 & echo $! >>"$1"; ${detach} sleep 600 & echo $! >>"$1"; echo $$ >>"$1"`;

function assertAllEnded(file) {
  assert.ok(linesOf(file).length >= 3);
  for (const id of linesOf(file)) assert.throws(() => process.kill(Number(id), 0), { code: 'ESRCH' });
}

test('tokens count, and white space does not', () => {
  const spaced = shell('printf "\\r\\n\\t "; "$1" solve --problem 15644 | tr "\\n" " "; echo debug >&2', tool);
  assert.equal(judge('15644', spaced, ['--seconds', '0.001']).verdict, 'accepted');
  const chatty = report(shell('"$1" solve --problem 13460; echo done', tool));
  assert.equal(chatty.status, 1);
  assert.match(chatty.stdout, /not in the problem's form[^]*None of the known mistakes/);
});

test('arguments reach the program as they are, with no shell between', () => {
  const words = ['$HOME;', '*', '--json', '[a,b]', '', '--', 'solve', '--help'];
  assert.equal(judge('13460', ['printf', '<%s>', ...words]).got, words.map((word) => `<${word}>`).join(''));
});

test('a hang is stopped, with all that it started', (context) => {
  const ids = join(scratchFolder(context), 'ids');
  const verdict = judge('13460', shell(`${leaveChildren}; wait`, ids), ['--time-limit', '2', '--seconds', '1']);
  assert.deepEqual([verdict.status, verdict.verdict, verdict.mistakes], [1, 'time_limit', []]);
  assertAllEnded(ids);
});

test('children that keep the output open neither hold up a finished program nor outlive it', (context) => {
  const ids = join(scratchFolder(context), 'ids');
  const command = shell(`${leaveChildren}; "$2" solve --problem 13460`, ids, tool);
  assert.equal(judge('13460', command, ['--seconds', '0.001']).verdict, 'accepted');
  assertAllEnded(ids);
});

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  test(`${signal} leaves no process behind`, async (context) => {
    const ids = join(scratchFolder(context), 'ids');
    const command = shell(`trap "" INT TERM HUP; ${leaveChildren}; wait`, ids);
    const child = spawn(tool, ['judge', '--problem', '13460', '--time-limit', '600', '--', ...command]);
    while (linesOf(ids).length < 3 && child.exitCode === null) await pause(20);
    child.kill(signal);
    assert.deepEqual(await once(child, 'close'), [null, signal]);
    assertAllEnded(ids);
  });
}

test('a crash gives its signal or status, and the end of standard error', () => {
  assert.match(report(shell('kill -SEGV $$')).stdout, /^Crashed[^]*signal 11/);
  assert.match(report(shell('echo oops >&2; exit 3')).stdout, /ended with:\n {2}oops\n[^]*exit status 3/);
  const verdict = judge('16197', ['false']);
  assert.deepEqual([verdict.status, verdict.verdict, verdict.mistakes], [1, 'crashed', []]);
});

test('a flood is a wrong answer, shown in short', () => {
  const verdict = judge('13460', ['yes']);
  assert.equal(verdict.verdict, 'wrong_answer');
  assert.ok(verdict.got.length < 500);
  assert.match(report(['yes']).stdout, /printed more than 1,024 kB/);
});

test('a program that never reads is told so', () => {
  assert.match(report(['true']).stdout, /^Wrong answer[^]*\(nothing\)[^]*never read the board/);
  assert.doesNotMatch(report(['cat', '/dev/stdin']).stdout, /never read/);
});

test('binary output stays text', () => {
  const command = ['printf', '\\033[2J\\377"\\\\\\000\\355\\240\\200한'];
  assert.equal(judge('13460', command).got, '\x1b[2J\ufffd"\\\0\ufffd\ufffd\ufffd한');
  assert.ok(report(command).stdout.includes('\\x1b[2J\\xff"\\\\x00\\xed\\xa0\\x80한'));
});

test('a command that cannot run ends with status 2 and a hint', (context) => {
  const source = join(scratchFolder(context), 'solution.py');
  writeFileSync(source, 'print(1)\n');
  for (const [command, message] of [
    [['lockstep-no-such-command'], /cannot run lockstep-no-such-command: command not found/],
    [['python3 solution.py'], /separate words/],
    [[source], /permission denied\n.*interpreter/],
    [[], /name the program after --/],
  ]) {
    const { status, stdout, stderr } = report(command);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, message);
  }
});

test('--write-tests saves valid boards with their answers, and replaces nothing else', (context) => {
  const folder = join(scratchFolder(context), 'new', 'tests');
  const write = (seed) => run(['judge', '--problem', '15644', '--seed', seed, '--write-tests', folder]);
  const read = (ending) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(ending))
      .sort()
      .map((name) => readFileSync(join(folder, name), 'utf8'));
  assert.equal(write('1').status, 0);
  assert.ok(existsSync(join(folder, '001.in')) && existsSync(join(folder, '500.out')));
  const boards = read('.in');
  const solved = run(['solve', '--problem', '15644'], { input: boards.join('') });
  assert.deepEqual([solved.stdout, solved.stderr], [read('.out').join(''), '']);

  const refused = write('2');
  assert.equal(refused.status, 2);
  assert.match(refused.stderr, /exists with other contents/);
  assert.deepEqual(read('.in'), boards);
});
