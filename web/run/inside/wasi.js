// Runs a compiled C or C++ program, each time in a new instance with new memory.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI, wasi } from '@bjorn3/browser_wasi_shim';
import { serve } from './serve.js';
import { batched, exited, isStackOverflow, memoryLimit } from './streams.js';

/** @typedef {import('./streams.js').Streams} Streams */

/** @type {WebAssembly.Module} */
let module;

class Input extends OpenFile {
  /** @param {Streams} streams */
  constructor(streams) {
    super(new File(new TextEncoder().encode(streams.input)));
    this.streams = streams;
  }

  /** @param {number} size */
  fd_read(size) {
    this.streams.readInput = true;
    return super.fd_read(size);
  }
}

/** @param {Streams} streams @param {'output' | 'errors' | 'record'} stream */
const writerTo = (streams, stream) =>
  new ConsoleStdout((bytes) => {
    streams.write(stream, bytes);
    if (streams.flooded) throw new RangeError('Too much output');
  });

class Folder extends PreopenDirectory {
  /** @param {Streams} streams */
  constructor(streams) {
    super('/', new Map());
    this.streams = streams;
  }

  /** @param {Parameters<PreopenDirectory['path_open']>} request @returns {ReturnType<PreopenDirectory['path_open']>} */
  path_open(...request) {
    const [, path, flags] = request;
    const { streams } = this;
    const writing = (flags & wasi.OFLAGS_CREAT) !== 0;
    if (writing && (streams.options.filesAreStreams || path === 'dev/stdout')) return { ret: 0, fd_obj: writerTo(streams, 'output') };
    const opened = super.path_open(...request);
    const isInput = opened.ret !== 0 && !writing && (path === 'dev/stdin' || streams.standsForInput(path));
    return isInput ? { ret: 0, fd_obj: new Input(streams) } : opened;
  }
}

/** @param {unknown} error @param {WebAssembly.Memory} memory @returns {import('../types.js').Ending} */
function crashed(error, memory) {
  const stack = (error instanceof Error && error.stack) || '';
  const frames = [...stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].map((match) => Number(match[1]));
  const starved = /bad_alloc|operator[ _]new/.test(stack) || memory.buffer.byteLength > memoryLimit * 0.95;
  const limit = isStackOverflow(error) ? 'stack' : starved ? 'memory' : null;
  return { end: 'crashed', code: 1, frames, fault: { message: String(error), line: null, limit } };
}

Object.assign(Error, { stackTraceLimit: 30 });

serve({
  /** @param {Uint8Array<ArrayBuffer>} bytes */
  async load(bytes) {
    module = await WebAssembly.compile(bytes);
  },

  run: batched((streams) => {
    const descriptors = [new Input(streams), writerTo(streams, 'output'), writerTo(streams, 'errors'), new Folder(streams), writerTo(streams, 'record')];
    // The C library looks for folders from descriptor 3 on, until it gets this answer.
    descriptors[4].fd_prestat_get = () => ({ ret: wasi.ERRNO_BADF, prestat: null });
    const system = new WASI(['main'], [`LOCKSTEP_CUE=${streams.options.cue}`], descriptors, { debug: false });
    /** @type {any} */
    const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system.wasiImport });
    try {
      return exited(system.start(instance) & 255);
    } catch (error) {
      return crashed(error, instance.exports.memory);
    }
  }),
});
