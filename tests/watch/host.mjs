// Does for a Follower what the page does, with python3, node and g++ in place of the page's runtimes.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Board } from '../../web/watch/board.js';
import { CannotFollow, Follower } from '../../web/watch/follower.js';

const graphTool = process.env.LOCKSTEP_TRUE_GRAPH ?? 'build-tests/native/tests/true_graph';
const hookFile = (name) => readFileSync(new URL(`../../web/watch/hooks/${name}`, import.meta.url), 'utf8');
const hooks = { python: hookFile('python.py'), javascript: hookFile('javascript.txt'), cpp: hookFile('cpp.txt') };

const folder = mkdtempSync(join(tmpdir(), 'lockstep-watch-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
let programs = 0;

// What is on the path may be a script that is slow to find the interpreter.
const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim();

/** Compiles once, so that each run only starts the interpreter. */
const pythonBuilder = `
import ast, json, marshal, sys
prelude, source, target = json.load(sys.stdin)
hooks = {}
exec(prelude, hooks)
code = compile(hooks.get('transform', lambda same: same)(ast.parse(source)), 'main.py', 'exec')
marshal.dump((compile(prelude, 'prelude', 'exec'), hooks.get('sites'), code), open(target, 'wb'))`;
const pythonRunner = `
import builtins, marshal, os, sys
prelude, sites, code = marshal.load(open(sys.argv.pop(), 'rb'))
builtins.__record__ = lambda text: os.write(4, text.encode())
builtins.__cue__ = int(os.environ.get('LOCKSTEP_CUE', -1))
builtins.exit = builtins.quit = sys.exit
hooks, names = {}, {'__name__': '__main__'}
exec(prelude, hooks)
hooks['sites'] = sites
hooks.get('before', id)(names)
try:
    exec(code, names)
finally:
    hooks.get('after', id)(names)`;
const nodeRunner = `{
  const { writeSync } = require('fs');
  let waiting = '';
  const flush = () => waiting && (writeSync(4, waiting), (waiting = ''));
  globalThis.__record__ = (text) => (waiting += text).length > 20000 && flush();
  globalThis.__cue__ = Number(process.env.LOCKSTEP_CUE);
  process.on('exit', flush);
}`;

/** The command that runs a program; it throws if the program does not compile. */
export function build({ language, source, prelude = '' }) {
  const file = join(folder, String(++programs));
  if (language === 'python') {
    execFileSync(python, ['-SI', '-c', pythonBuilder], { input: JSON.stringify([prelude, source, file]), stdio: 'pipe' });
    return [python, '-SI', '-c', pythonRunner, file];
  }
  if (language === 'javascript') {
    writeFileSync(`${file}.cjs`, `${nodeRunner}\n{${prelude}\n}\n${source}`);
    return [process.execPath, `${file}.cjs`];
  }
  execFileSync('g++', ['-std=gnu++20', '-w', '-xc++', '-o', file, '-'], { input: `${prelude}\n${source}`, stdio: 'pipe' });
  return [file];
}

function runnerOf(program) {
  const [command, ...words] = build(program);
  return async (input, seconds, cue = -1) => {
    const [inputFile, recordFile] = [join(folder, 'input'), join(folder, 'record')];
    writeFileSync(inputFile, input);
    const started = performance.now();
    const shell = ['-c', `exec "$@" <"${inputFile}" 4>"${recordFile}"`, 'sh', command, ...words];
    // A busy machine must not turn a quick run into a slow one.
    const { stdout, stderr, status, error } = spawnSync('sh', shell, { timeout: Math.ceil(seconds + 1) * 1000, encoding: 'utf8', env: { ...process.env, LOCKSTEP_CUE: cue } });
    const end = error?.code === 'ETIMEDOUT' ? 'timedOut' : error ? 'flooded' : status === null || stderr ? 'crashed' : 'exited';
    const fault = { limit: /RecursionError|call stack/.test(stderr) ? 'stack' : null };
    const ran = { end, code: status ?? 1, output: stdout, fault, seconds: (performance.now() - started) / 1000 };
    return { ...ran, record: readFileSync(recordFile, 'utf8'), recordCut: false };
  };
}

const ask = (words, input) => JSON.parse(execFileSync(graphTool, words, { input, maxBuffer: 2 ** 30, encoding: 'utf8' }));
const boards = new Map();

export const graphOf = (problem, input) => ask([problem], input);

export function hostFor(problem) {
  if (!boards.has(problem)) boards.set(problem, ask([problem, 'boards']));
  return {
    hooks,
    compile: async (program) => runnerOf(program),
    tellingBoards: () => boards.get(problem),
    graphOf: (input) => graphOf(problem, input),
    answerIn: (_, output) => output,
  };
}

/** Follows a program on one board. `wrong` is the judge's opinion of that run, and `late` that it ran out of time unless its answer is wrong. */
export async function follow({ problem, language, source }, input, wrong, late = false) {
  const ran = await runnerOf({ language, source })(input, late ? 1 : 10);
  const board = late && new Board(graphOf(problem, input));
  const timedOut = late && (ran.end !== 'exited' || board.costIn(ran.output) === board.costIn(board.graph.expected));
  const run = timedOut ? { end: 'timedOut', code: 0, output: '', seconds: 0 } : ran;
  const plain = { input, wrong, run };
  let follower;
  try {
    follower = await Follower.study(hostFor(problem), { language, source });
    return { follower, plain, ...(await follower.follow(await follower.trace(plain), plain)) };
  } catch (error) {
    if (!(error instanceof CannotFollow)) throw error;
    return { follower, plain, visits: [], wrongStep: null, obstacle: error.obstacle };
  }
}
