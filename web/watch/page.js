// Following in the page: the app gives the true graphs, and the sandbox runs the program.
import { CompileError, Program } from '../run/program.js';
import { CannotFollow, Follower } from './follower.js';
import cpp from './hooks/cpp.txt';
import javascript from './hooks/javascript.txt';
import python from './hooks/python.py';

/** @typedef {import('../engine/engine.js').Engine} Engine */
/** @typedef {import('../my-code/judge.js').Request} Request */
/** @typedef {{follower: Follower, trace: import('./follower.js').Trace, plain: import('./follower.js').PlainRun, following: import('./follower.js').Following}} Watched `following` is by the first reading */

const generousOutput = 2 ** 24;

/** @param {Engine} engine @param {Request} request @param {AbortSignal} [signal] @returns {import('./follower.js').Host} */
function hostOf(engine, { problem, answerAt = 'all', filesAreStreams = false }, signal) {
  const graphOf = (/** @type {string} */ input) => engine.query('watch-graph', { problem, input });
  return {
    hooks: { python, javascript, cpp },
    graphOf,
    tellingBoards: () => engine.query('watch-boards', { problem }).map((/** @type {string} */ input) => ({ input, graph: graphOf(input) })),
    answerIn: (input, output) => (answerAt === 'all' ? output : engine.query('judge-mark', { problem, input, output, answerAt }).answer),
    async compile(source) {
      const program = await Program.compile(source, { signal }).catch((error) => (error instanceof CompileError ? null : Promise.reject(error)));
      return program && ((input, timeLimit, cue = -1) => program.run(input, { timeLimit, cue, filesAreStreams, outputLimit: generousOutput }));
    },
  };
}

/**
 * @param {Engine} engine @param {Request} request
 * @param {import('./follower.js').PlainRun} plain
 * @param {AbortSignal} [signal]
 * @returns {Promise<Watched | import('./types.js').Obstacle>}
 */
export async function watch(engine, request, plain, signal) {
  try {
    const follower = await Follower.study(hostOf(engine, request, signal), { language: request.language, source: request.source });
    const trace = await follower.trace(plain);
    return { follower, plain, trace, following: await follower.follow(trace, plain) };
  } catch (error) {
    if (error instanceof CannotFollow) return error.obstacle;
    throw error;
  }
}
