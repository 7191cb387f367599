import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const tool = resolve(root, process.env.LOCKSTEP_TOOL ?? 'build/lockstep');

/** Runs a program to its end, in English unless `env` says otherwise. */
export function execute(program, args, { input = '', env = {}, ...options } = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    input: Buffer.from(input),
    env: { ...process.env, LC_ALL: 'C', ...env },
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    ...options,
  });
  // The tool may refuse its input without reading all of it.
  if (error && error.code !== 'EPIPE') throw error;
  return { status, stdout, stderr };
}

export const run = (args, options) => execute(tool, args, options);

/** A folder that is removed when the test ends. */
export function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), 'lockstep-'));
  context.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const parseLines = (text) => text.split('\n').filter(Boolean).map((line) => JSON.parse(line));

export const fixture = (name) => parseLines(readFileSync(join(root, `tests/fixtures/${name}.jsonl`), 'utf8'));
