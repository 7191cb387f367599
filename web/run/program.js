// A learner's program, compiled once and run on many inputs. See docs/running-programs.md.
/* global JAVASCRIPT_RUNNER, WASI_RUNNER */
import { SandboxLost } from './sandbox.js';
import { Station } from './station.js';

/** @typedef {import('./types.js').Run} Run */
/** @typedef {import('./types.js').Source} Source */
/** @typedef {import('./types.js').RunOptions} RunOptions */
/** @typedef {import('./sandbox.js').Sandbox} Sandbox */
/** @typedef {import('./station.js').Watchers} Watchers */

/** The limits of `lockstep judge`. @type {RunOptions} */
export const usualOptions = { timeLimit: 10, outputLimit: 2 ** 20, filesAreStreams: false, eager: false, cue: -1 };

/** Python stops itself on time and says where it was, which also spares it a slow start. The rest are killed. */
const secondsOfGrace = { python: 2, javascript: 0.1, cpp: 0.1 };

// Clang has a sandbox of its own, so that it outlives a program that has to be killed.
const compiler = new Station({ download: 'cpp' });
const runners = {
  python: new Station({ download: 'python' }),
  javascript: new Station({ script: JAVASCRIPT_RUNNER }),
  cpp: new Station({ script: WASI_RUNNER }),
};
/** The program that each sandbox has loaded. @type {WeakMap<Sandbox, Program>} */
const loaded = new WeakMap();

export class CompileError extends Error {
  /** @param {import('./types.js').CompileFault} fault */
  constructor(fault) {
    super(fault.message);
    this.fault = fault;
  }
}

class TimeUp extends Error {}

/** @param {unknown} reason @param {number} seconds @returns {Omit<Run, 'output' | 'record'>} */
function killedRun(reason, seconds) {
  const common = { code: 0, errors: '', readInput: true, missingFile: null, seconds, recordCut: true };
  if (reason instanceof TimeUp) return { ...common, end: 'timedOut', fault: null };
  return { ...common, end: 'crashed', code: 1, fault: { message: '', line: null, limit: 'memory' } };
}

export class Program {
  #source;
  #watchers;
  /** What the runner loads: the source, or for C++ the module. @type {Source | Uint8Array} */
  #executable;

  /** @param {Source} source @param {Watchers} watchers */
  constructor(source, watchers) {
    this.#executable = this.#source = source;
    this.#watchers = watchers;
  }

  /**
   * Downloads and starts the runtime if need be. Rejects with a CompileError, a DownloadFailed or the signal's reason.
   * @param {Source} source
   * @param {Partial<Watchers>} [watchers] they also serve every run of the program
   */
  static async compile(source, { signal = new AbortController().signal, onProgress = () => {} } = {}) {
    const program = new Program(source, { signal, onProgress });
    if (source.language === 'cpp') {
      const { module, fault } = await compiler.use(program.#watchers, (sandbox) => {
        onProgress({ stage: 'compiling' });
        return sandbox.call('compile', source, { signal });
      });
      if (fault) throw new CompileError(fault);
      program.#executable = module;
    }
    await program.#withRunner(async () => {});
    return program;
  }

  /** @param {string} input @param {Partial<RunOptions>} [options] */
  async run(input, options) {
    const [run] = await this.runSome([input], options);
    return run;
  }

  /**
   * Runs the first input, and the next ones for as long as that goes well and quickly.
   * @param {string[]} inputs
   * @param {Partial<RunOptions>} [wanted]
   * @param {(run: Run, index: number) => void} [onRun] hears of each at once, while the next is running
   * @returns {Promise<Run[]>}
   */
  runSome(inputs, wanted, onRun) {
    const options = { ...usualOptions, ...wanted };
    const patience = (options.timeLimit + secondsOfGrace[this.#source.language]) * 1000;
    return this.#withRunner(async (sandbox) => {
      /** @type {Run[]} */
      const runs = [];
      let written = { output: '', record: '' };
      let since = 0;
      let watchdog = 0;
      const wind = () => {
        clearTimeout(watchdog);
        since = performance.now();
        watchdog = setTimeout(() => sandbox.close(new TimeUp()), patience);
      };
      /** @param {Omit<Run, 'output' | 'record'>} ending */
      const finish = (ending) => {
        runs.push({ ...ending, ...written });
        written = { output: '', record: '' };
        onRun?.(runs[runs.length - 1], runs.length - 1);
      };
      /** @param {{output: string, record: string, ending?: Run}} news */
      const onNews = ({ output, record, ending }) => {
        written = { output: written.output + output, record: written.record + record };
        if (!ending) return;
        finish(ending);
        wind();
      };
      try {
        wind();
        await sandbox.call('run', { inputs, options }, { signal: this.#watchers.signal, onNews });
        if (runs.at(-1)?.spent) sandbox.close();
      } catch (reason) {
        if (!(reason instanceof TimeUp || reason instanceof SandboxLost)) throw reason;
        if (runs.length < inputs.length) finish(killedRun(reason, (performance.now() - since) / 1000));
      } finally {
        clearTimeout(watchdog);
      }
      return runs;
    });
  }

  /** The line at which a run went wrong, if it can be told. For C++ that takes another compile. @param {Run} run */
  async lineOf({ fault, frames }) {
    if (!frames?.length) return fault?.line ?? null;
    const { signal } = this.#watchers;
    /** @type {Promise<number | null>} */
    const line = compiler.use(this.#watchers, (sandbox) => sandbox.call('lineOf', { ...this.#source, frames }, { signal }));
    return line;
  }

  /** @template Result @param {(sandbox: Sandbox) => Promise<Result>} task */
  #withRunner(task) {
    return runners[this.#source.language].use(this.#watchers, async (sandbox) => {
      if (loaded.get(sandbox) !== this) {
        loaded.delete(sandbox);
        const fault = await sandbox.call('load', this.#executable, { signal: this.#watchers.signal });
        if (fault) throw new CompileError(fault);
        loaded.set(sandbox, this);
      }
      return task(sandbox);
    });
  }
}
