// Runs JavaScript as Node.js would run a file.
import { parse } from 'acorn';
import { guardMemory, OutOfMemory } from './memory-guard.js';
import { inspect } from './node/format.js';
import { Process } from './node/process.js';
import { serve } from './serve.js';
import { Snapshot } from './snapshot.js';
import { batched, exited, isStackOverflow } from './streams.js';

/** @typedef {(...values: unknown[]) => unknown} Main */

const parameters = 'require, module, exports, __filename, __dirname';
// eslint-disable-next-line no-eval -- Running the program is this file's job, and it is inside the sandbox.
const evaluate = globalThis.eval;

/** @type {Main} */
let main;
/** @type {Main} */
let prelude;
let usesPromises = false;
/** @type {Process | null} */
let running = null;

/** The body starts on line 1, so that its lines keep their numbers. @param {string} body @param {string} name @returns {Main} */
const functionOf = (body, name, prefix = '') => evaluate(`(${prefix}function (${parameters}) {${body}\n})\n//# sourceURL=${name}`);

/** Turns the imports of an ES module into calls of `require`, on the same lines. @param {string} source */
function withoutImports(source) {
  let rewritten = source;
  for (const node of parse(source, { ecmaVersion: 'latest', sourceType: 'module' }).body.reverse()) {
    if (node.type !== 'ImportDeclaration') continue;
    const bindings = node.specifiers.map((each) => {
      const member = each.type === 'ImportSpecifier' && 'name' in each.imported ? `.${each.imported.name}` : '';
      return `var ${each.local.name} = require(${node.source.raw})${member};`;
    });
    const lineBreaks = source.slice(node.start, node.end).replace(/[^\n]/g, '');
    rewritten = rewritten.slice(0, node.start) + bindings.join('') + lineBreaks + rewritten.slice(node.end);
  }
  return `'use strict';${rewritten}`;
}

/** Browsers do not say where a syntax error is, so Acorn reads the source first. @param {string} source */
function compile(source) {
  try {
    parse(source, { ecmaVersion: 'latest', allowReturnOutsideFunction: true });
  } catch (error) {
    if (!/^\s*import\b|\bawait\b/m.test(source)) throw error;
    return functionOf(withoutImports(source), 'main.js', 'async ');
  }
  return functionOf(source, 'main.js');
}

/** @param {any} error @returns {import('../types.js').Fault} */
function faultOf(error) {
  const message = error instanceof Error ? String(error) : `Uncaught ${inspect(error)}`;
  // Safari leaves evaluated code out of the stack, and gives the line of the throw by itself.
  const line = Number(/main\.js:(\d+)/.exec(error?.stack)?.[1] ?? error?.line) || null;
  const starved = error instanceof OutOfMemory || /out of memory|allocation (failed|size overflow)|Invalid string length|maximum size exceeded/i.test(message);
  const limit = isStackOverflow(message) ? 'stack' : starved ? 'memory' : error?.code === 'MODULE_NOT_FOUND' ? 'module' : null;
  return { message, line, limit };
}

addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  running?.fail(event.reason);
});
addEventListener('error', (event) => {
  event.preventDefault();
  if (event.error) running?.fail(event.error);
});
// A program may use these names without declaring them, and a worker's own cannot be assigned.
for (const name of ['name', 'location', 'origin', 'close', 'self']) {
  Object.defineProperty(globalThis, name, { value: undefined, writable: true, configurable: true });
}
guardMemory();
const snapshot = new Snapshot();

serve({
  /** @param {import('../types.js').Source} program */
  load(program) {
    prelude = functionOf(program.prelude ?? '', 'prelude.js');
    usesPromises = /\b(async|await|Promise|then)\b/.test(program.source);
    try {
      main = compile(program.source.replace(/^#!/, '//'));
      return null;
    } catch (/** @type {any} */ error) {
      const message = String(error).replace(/ \(\d+:\d+\)$/, '');
      return { message, line: error.loc?.line ?? null, limit: null, log: String(error) };
    }
  },

  run: batched(async (streams) => {
    const process = (running = new Process(streams));
    Object.assign(globalThis, process.globals, { __cue__: streams.options.cue, __record__: (/** @type {string} */ text) => streams.write('record', text) });
    const { require, module } = process;
    await process.run(() => {
      for (const part of [prelude, main]) part.call(module.exports, require, module, module.exports, '/main.js', '/');
    }, usesPromises);
    running = null;
    const spent = !snapshot.restore();
    if (!process.failure) return { ...exited(process.status), spent };
    const fault = faultOf(process.failure.error);
    if (!streams.flooded) streams.write('errors', `${fault.message}\n${fault.line ? `    at main.js:${fault.line}\n` : ''}`);
    return { end: 'crashed', code: 1, fault, spent };
  }),
});
