// What passes between the page and the sandbox. See docs/running-programs.md.

export type Language = 'python' | 'javascript' | 'cpp';

export interface Source {
  language: Language;
  source: string;
  /** Our own code, which runs before the source and moves none of its lines. */
  prelude?: string;
  /** C++ only: headers by name, found ahead of the library's. */
  headers?: Record<string, string>;
}

/** Something that the page's runtimes cannot do, or not as a real judge's would. */
export type Limit = 'memory' | 'stack' | 'exceptions' | 'module';

export interface Fault {
  /** One line, in the compiler's or the runtime's words. */
  message: string;
  /** From 1, in the source as given. */
  line: number | null;
  limit: Limit | null;
}

export interface CompileFault extends Fault {
  /** All that the compiler said. */
  log: string;
}

export interface RunOptions {
  /** Seconds for one input. */
  timeLimit: number;
  /** Bytes of standard output. */
  outputLimit: number;
  /** Any file that the program reads is its input, and any that it writes is its output. */
  filesAreStreams: boolean;
  /** Hands over the first writes at once, so that they are known even if the program has to be killed. */
  eager: boolean;
  /** A number for the prelude, which may differ from run to run. */
  cue: number;
}

export interface Ending {
  end: 'exited' | 'crashed' | 'timedOut' | 'flooded';
  /** The exit status. */
  code: number;
  fault: Fault | null;
  /** C++ only: where a crash was, as offsets into the module, innermost first. */
  frames?: number[];
  /** The runtime cannot be trusted with another run. */
  spent?: boolean;
}

export interface Run extends Ending {
  output: string;
  /** The end of its standard error. */
  errors: string;
  readInput: boolean;
  /** A file that it tried to read and that was not there. */
  missingFile: string | null;
  seconds: number;
  /** What the prelude or an instrumented source wrote on the side. */
  record: string;
  recordCut: boolean;
}

/** A downloaded runtime's files, by name. `script` is the one that the sandbox runs. */
export type Files = Record<string, Blob>;
