// Runs clang-tidy on each source whose text, includes, flags or checks have not yet passed. lint.sh runs it.
import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { parseArgs, promisify } from 'node:util';

const TEXT = /** @type {const} */ ({ type: 'string', default: '' });
const { values: options, positionals: files } = parseArgs({
  options: { program: TEXT, cache: TEXT, jobs: TEXT, native: TEXT, page: TEXT, sysroot: TEXT },
  allowPositionals: true,
});
const version = execFileSync(options.program, ['--version'], { encoding: 'utf8' });

/** @param {string} build @returns {Map<string, string>} each source's compile command */
function readCommands(build) {
  /** @type {{file: string, command: string}[]} */
  const entries = JSON.parse(readFileSync(`${build}/compile_commands.json`, 'utf8'));
  return new Map(entries.map(({ file, command }) => [relative('.', file), command.replaceAll(process.cwd(), '.')]));
}

const nativeCommands = readCommands(options.native);
const pageCommands = readCommands(options.page);

/** @param {string} file */
function planFor(file) {
  const native = nativeCommands.get(file);
  if (native) return { build: options.native, flags: native, args: ['-p', options.native] };
  const page = pageCommands.get(file);
  if (page) {
    const target = ['--target=wasm32-unknown-emscripten', `--sysroot=${options.sysroot}`];
    const extra = [...target, `-isystem${options.sysroot}/include/compat`].map((flag) => `--extra-arg=${flag}`);
    return { build: options.page, flags: page, args: ['-p', options.page, ...extra] };
  }
  // Listings, fuzzers and sample programs are compiled by their tests, not by CMake.
  const flags = ['-std=c++20', '-Isrc', '-Itests', `-I${options.native}/generated`, `-I${options.native}/include`];
  return { build: options.native, flags: flags.join(' '), args: ['--', ...flags] };
}

/** @param {string} file @param {string[]} roots @param {Map<string, string>} found the text of each file */
function readWithIncludes(file, roots, found = new Map()) {
  if (found.has(file)) return found;
  const text = readFileSync(file, 'utf8');
  found.set(file, text);
  for (const [, name] of text.matchAll(/^\s*#\s*include\s*["<]([^">]+\.\w+)[">]/gm)) {
    const header = [dirname(file), ...roots].map((root) => join(root, name)).find(existsSync);
    if (header) readWithIncludes(header, roots, found);
  }
  return found;
}

/** @param {string} folder @returns {string[]} */
function configurations(folder) {
  const path = `${folder}/.clang-tidy`;
  const own = existsSync(path) ? [readFileSync(path, 'utf8')] : [];
  return folder === '.' ? own : [...own, ...configurations(dirname(folder))];
}

/** @param {string} file @returns {Promise<'cached' | 'passed' | 'failed'>} */
async function check(file) {
  const { build, flags, args } = planFor(file);
  const sources = readWithIncludes(file, ['src', 'tests', 'cmake/wasm', `${build}/generated`, `${build}/include`]);
  const inputs = JSON.stringify([version, flags, configurations(dirname(file)), [...sources]]);
  const stamp = join(options.cache, createHash('sha256').update(inputs).digest('hex'));
  if (existsSync(stamp)) return 'cached';
  try {
    await promisify(execFile)(options.program, ['--quiet', file, ...args], { maxBuffer: 1 << 26 });
  } catch (error) {
    const { stdout, message } = /** @type {Error & {stdout?: string}} */ (error);
    console.error(stdout || message);
    return 'failed';
  }
  writeFileSync(stamp, '');
  return 'passed';
}

/** A header is checked through the source beside it. */
const sourceOf = (/** @type {string} */ file) => file.replace(/\.hpp$/, '.cpp');

mkdirSync(options.cache, { recursive: true });
const queue = new Set(files.map(sourceOf).filter(existsSync)).values();
const counts = { cached: 0, passed: 0, failed: 0 };
const work = async () => {
  for (const file of queue) counts[await check(file)]++;
};
await Promise.all(Array.from({ length: Number(options.jobs) }, work));
console.log(`clang-tidy: ${counts.passed} clean, ${counts.cached} unchanged, ${counts.failed} with findings`);
process.exitCode = counts.failed ? 1 : 0;
