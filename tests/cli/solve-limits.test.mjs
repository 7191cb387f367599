import assert from 'node:assert/strict';
import { existsSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { execute, parseLines, run, scratchFolder, tool } from './tool.mjs';

const coins = '3 5\n.####\n#oo.#\n#..#.\n';
const inShell = (script, input) => execute('bash', ['-c', script, tool], { input });

/** Players spread over a board of scattered walls. */
function wideSearch(players) {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const rows = Array.from({ length: 64 }, () => Array.from({ length: 64 }, () => (random() < 0.15 ? '#' : '.')));
  for (let player = 0; player < players; player++) rows[4 + player * 7][(5 + player * 23) % 64] = 'P';
  return `64 64\n${rows.map((row) => `${row.join('')}\n`).join('')}`;
}

test('a search over its budget exits with 3, and bad input outranks that', () => {
  const options = ['solve', '--json', '--max-memory', '2'];
  const { status, stdout, stderr } = run(options, { input: wideSearch(8) + coins });
  assert.equal(status, 3);
  const results = parseLines(stdout).map((result) => [result.status, result.complete]);
  assert.deepEqual(results, [['too_large', false], ['solved', true]]);
  assert.match(stderr, /line 1: .*2 MB.*--max-memory/);
  assert.equal(run(options, { input: `1 2\no?\n${wideSearch(8)}` }).status, 2);

  const judged = run(['solve', '--problem', 'abc339d', '--max-memory', '2'], { input: wideSearch(8) });
  assert.deepEqual([judged.status, judged.stdout], [3, '']);
});

test('a large board among many small ones gets the whole budget', () => {
  const small = coins.repeat(4000);
  const { status, stdout } = run(['solve', '--json', '--explore'], { input: small + wideSearch(2) + small });
  const results = parseLines(stdout);
  assert.deepEqual([status, results.length, results[4000].game], [0, 8001, 'meet']);
});

// A sanitizer's shadow memory does not fit under any cap.
const cannotCap = inShell('ulimit -v 60000 && "$0" --version').status !== 0;
test('a memory cap ends the search, not the tool', { skip: cannotCap }, () => {
  const { status, stdout, stderr } = inShell('ulimit -v 60000 && "$0" solve --json', wideSearch(8) + coins);
  assert.deepEqual([status, ...parseLines(stdout).map((result) => result.status)], [3, 'too_large', 'solved']);
  assert.match(stderr, /the system allows 58 MB in all; see ulimit -v/);
});

test('more than 64 MB is refused, from a file or an endless pipe', (context) => {
  const file = join(scratchFolder(context), 'large.txt');
  writeFileSync(file, coins);
  truncateSync(file, 64 * 1024 * 1024 + 1);
  for (const { status, stdout, stderr } of [run(['solve', file]), inShell('yes | "$0" solve')]) {
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /too large: the limit is 64 MB/);
  }
});

test('a file is read, and a missing one or a directory is named', (context) => {
  const folder = scratchFolder(context);
  const file = join(folder, '보드 1.txt');
  const missing = `lockstep: cannot read ${file}: no such file or directory\n`;
  assert.deepEqual(run(['solve', file]), { status: 2, stdout: '', stderr: missing });
  assert.match(run(['solve', folder]).stderr, /it is a directory/);
  writeFileSync(file, Buffer.from(`\uFEFF${coins}`, 'utf16le'));
  assert.equal(run(['solve', file, '--problem', '16197']).stdout, '3\n');
});

test('a closed pipe ends the tool quietly', () => {
  const result = inShell('set -o pipefail; "$0" solve | head -c 5', coins.repeat(5000));
  assert.deepEqual(result, { status: 0, stdout: 'Coins', stderr: '' });
});

test('results that cannot be written are an error', { skip: !existsSync('/dev/full') }, () => {
  const { status, stderr } = inShell('"$0" solve >/dev/full', coins);
  assert.equal(status, 2);
  assert.match(stderr, /cannot write the results: no space left/);
});
