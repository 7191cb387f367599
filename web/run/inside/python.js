// Runs Python in Pyodide. runner.py does the part that Python can do itself.
import { provide } from './offline-fetch.js';

import { loadPyodide } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import runnerSource from './runner.py';
import { serve } from './serve.js';
import { batched, isStackOverflow, memoryLimit } from './streams.js';

const pageSize = 2 ** 16;
const interruptSignal = 2;
/** Python asks for signals far more often than the clock needs reading. */
const asksPerLook = 200;

/** @type {import('pyodide').PyodideAPI} */
let pyodide;
/** @type {any} */
let runner;
/** @type {import('./streams.js').Streams | null} */
let current = null;

/** Python then raises MemoryError, at the line that asked for more. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * pageSize > memoryLimit) throw new RangeError('Memory limit');
    return grow.call(this, pages);
  };
}

/** Pyodide expects memory shared with another thread, which a static site cannot have. It only ever reads [0]. */
function interruptWhenDue() {
  let asks = 0;
  const signals = {
    get 0() {
      if (++asks % asksPerLook !== 0 || !current) return 0;
      return current.flooded || current.seconds > current.options.timeLimit ? interruptSignal : 0;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {any} */ (signals));
}

/** @param {'output' | 'errors'} stream */
const writerTo = (stream) => ({
  write(/** @type {Uint8Array} */ bytes) {
    current?.write(stream, bytes);
    return bytes.length;
  },
});

serve({
  /** @param {Record<string, ArrayBuffer>} files */
  async start(files) {
    provide(files);
    limitMemory();
    pyodide = await loadPyodide({ indexURL: import.meta.url, createPyodideModule, jsglobals: {} });
    provide({});
    pyodide.setStdout(writerTo('output'));
    pyodide.setStderr(writerTo('errors'));
    pyodide.registerJsModule('_page', {
      record: (/** @type {string} */ text) => current?.write('record', text),
      stands_for_input: (/** @type {string} */ name) => current?.standsForInput(name),
    });
    runner = pyodide.runPython(`${runnerSource}\nRunner()`, { globals: pyodide.toPy({ __name__: 'runner' }), filename: 'runner' });
    interruptWhenDue();
  },

  /** @param {import('../types.js').Source} program */
  load: ({ source, prelude = '' }) => JSON.parse(runner.load(source, prelude)),

  run: batched((streams) => {
    current = streams;
    try {
      pyodide.FS.writeFile('/input', streams.input);
      const { readInput, ...ending } = JSON.parse(runner.run(streams.options.filesAreStreams, streams.options.cue));
      streams.readInput = readInput;
      return ending;
    } catch (error) {
      streams.readInput = true;
      const limit = isStackOverflow(error) ? 'stack' : /MemoryError/.test(String(error)) ? 'memory' : null;
      return { end: 'crashed', code: 1, spent: true, fault: { message: String(error), line: null, limit } };
    } finally {
      current = null;
    }
  }),
});
