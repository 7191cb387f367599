// Works out what the numbers of an item are that are not its cells: keys, breaks, jumps, heading and the count of moves.
import { best, commonest, count, entryOf, shareOf } from './collections.js';
import { encode } from './reading.js';
import { maskOf } from './values.js';
import { lastTaken, visitsOf } from './visits.js';

/** @typedef {import('./types.js').PartReading} PartReading */
/** @typedef {import('./types.js').Reading} Reading */
/** @typedef {import('./types.js').Visit} Visit */
/** @typedef {import('./visits.js').Run} Run */
/** @typedef {{visit: Visit, parent: Visit, run: Run}} Sample a true move that the program made */

export const itemsTried = 120;
/** Fewer answers could agree with a number by chance. */
const leastAnswers = 4;

/** By how much a number grew in one move; NaN where an item has none. @param {{visit: {text: string}, parent: {text: string}, run: Run}} move @param {string} path */
const changeIn = ({ visit, parent, run }, path) => Number(run.valuesOf(visit.text).get(path)) - Number(run.valuesOf(parent.text).get(path));

/** Whether a number changed by what a move costs, up or down. @param {Sample} sample @param {string} path */
const countsMove = (sample, path) => Math.abs(changeIn(sample, path)) === sample.visit.cost - sample.parent.cost;

/** The paths that most items have. @param {Run[]} runs */
export function pathsOf(runs) {
  /** @type {Map<string, number>} */
  const tally = new Map();
  const items = runs.flatMap(({ items: all, valuesOf }) => all.slice(0, itemsTried).map(({ text }) => valuesOf(text)));
  for (const values of items) for (const path of values.keys()) count(tally, path);
  return [...tally].filter(([, times]) => times > items.length / 2).map(([path]) => path);
}

/** @param {Sample[]} samples @param {string} name @param {string} path @returns {PartReading} */
function tableOf(samples, name, path) {
  /** @type {Map<string, Map<any, number>>} */
  const tallies = new Map();
  for (const { visit, run } of samples) count(entryOf(tallies, visit.state[name], () => new Map()), run.valuesOf(visit.text).get(path));
  return { path, code: 'table', table: Object.fromEntries([...tallies].map(([value, tally]) => [value, commonest(tally)])) };
}

/**
 * A part is known by the moves that first change it, and by those that leave it as it began.
 * @param {Sample[]} samples @param {string} name @param {string[]} paths
 * @param {boolean} chosen by the user, so that it need not fit well
 */
function fitPart(samples, name, paths, chosen) {
  const initial = samples[0].run.board.nodes[0].state[name];
  const named = initial === null;
  const groups = named ? [samples] : [true, false].map((stays) => samples.filter(({ visit, parent }) => parent.state[name] === initial && (visit.state[name] === initial) === stays)).filter((group, index) => index > 0 || group.length > 0);
  /** @type {PartReading[]} */
  const readings = paths.flatMap((path) => (named ? [tableOf(samples, name, path)] : [{ path, code: 'same' }, { path, code: 'left' }]));
  const fitOf = (/** @type {PartReading} */ reading) => {
    if (reading.table && new Set(Object.values(reading.table)).size < 2) return 0;
    const agrees = (/** @type {Sample} */ { visit, run }) => {
      const part = run.board.graph.parts.find((each) => each.name === name);
      return !part || encode(reading, part, visit.state[name]) === run.valuesOf(visit.text).get(reading.path);
    };
    // Once an item has gone wrong, those that come of it say nothing.
    return Math.min(...groups.map((group) => shareOf(named ? group : group.filter(({ parent, run }) => agrees({ visit: parent, parent, run })), agrees)));
  };
  const found = best(readings, fitOf);
  return found && (chosen || fitOf(found) >= (named ? 0.9 : 0.6)) ? found : null;
}

/** A number that is right until the part first changes, and then stays as it was, is that part never brought up to date. @param {Sample[]} samples @param {string} name @param {string} path @returns {PartReading | undefined} */
function fitStalePart(samples, name, path) {
  const holdsInitial = (/** @type {PartReading} */ reading) =>
    samples.every(({ visit, run }) => run.board.graph.parts.every((part) => part.name !== name || encode(reading, part, run.board.nodes[0].state[name]) === run.valuesOf(visit.text).get(path)));
  return /** @type {PartReading[]} */ ([{ path, code: 'same' }, { path, code: 'left' }]).find(holdsInitial);
}

/** A beam that is queued once for each heading, and then never told of a turn. Its free first moves show which is which. @param {Sample[]} samples @param {string} path @param {string | null} depth @returns {PartReading | undefined} */
function fitStaleHeading(samples, path, depth) {
  const firsts = samples.filter((sample) => !sample.parent.parent && changeIn(sample, depth ?? '') === 0);
  const reading = tableOf(firsts, 'heading', path);
  const isBorne = firsts.every(({ visit, run }) => reading.table?.[visit.state.heading] === run.valuesOf(visit.text).get(path));
  return isBorne && new Set(Object.values(reading.table ?? {})).size === 4 && samples.every((sample) => changeIn(sample, path) === 0) ? reading : undefined;
}

/** A number that begins amiss, but changes with a part and keeps to its range, is that part. @param {Sample[]} samples @param {string} name @param {string} path @returns {PartReading | undefined} */
function fitMisbegunPart(samples, name, path) {
  const follows = (/** @type {number} */ sign) => (/** @type {Sample} */ sample) => {
    const { visit, parent, run } = sample;
    const [before, after] = [parent, visit].map(({ text }) => Number(run.valuesOf(text).get(path)));
    if (typeof visit.state[name] === 'string') return after === (before | maskOf(visit.state[name])) && after <= maskOf('abcdef');
    return after - before === sign * (visit.state[name] - parent.state[name]) && after >= 0 && after <= (run.board.graph.parts.find((part) => part.name === name)?.most ?? 0);
  };
  const sign = samples.some((sample) => changeIn(sample, path)) ? [1, -1].find((each) => samples.every(follows(each))) : undefined;
  return sign ? { path, code: sign > 0 ? 'same' : 'left' } : undefined;
}

/** Whether a number changes by one amount in free moves and by another in dear ones, and so is their price, however wrong. @param {Sample[]} samples @param {string} path */
function isPrice(samples, path) {
  const groups = [0, 1].map((cost) => samples.filter(({ visit, parent }) => parent.parent && visit.cost - parent.cost === cost));
  const [free, dear] = groups.map((group) => new Set(group.map((sample) => changeIn(sample, path))));
  return free.size === 1 && dear.size === 1 && Math.abs([...free][0] - [...dear][0]) > 0;
}

/** The paths of the numbers that a reading leaves unexplained. @param {Run[]} runs @param {Reading} reading */
export function sparePaths(runs, { coordinates, parts, depth }) {
  const used = [...coordinates, ...Object.values(parts)].map(({ path }) => path.replace(/#.*/, ''));
  return pathsOf(runs).filter((path) => !path.includes('#') && path !== depth?.replace(/#.*/, '') && !used.some((each) => path === each || path.startsWith(`${each}.`)));
}

/**
 * Adds the rest of the state, and the count of moves, to a reading of the cells.
 * @param {Run[]} runs @param {Pick<Reading, 'coordinates' | 'base' | 'startAs'>} cells
 * @param {Record<string, string | null>} [chosen] the user's paths for parts; null for one that no item holds
 * @returns {Reading}
 */
export function fitRest(runs, { coordinates, base, startAs }, chosen = {}) {
  /** @type {Reading} */
  const reading = { coordinates, base, startAs, parts: {}, depth: null };
  const samples = runs.flatMap((run) =>
    visitsOf({ ...run, items: run.items.slice(0, 4 * itemsTried) }, reading).flatMap((visit) => (visit.standing === 'sound' && visit.parent?.text && visit.node !== visit.parent.node ? [{ visit, parent: visit.parent, run }] : [])),
  );
  let paths = pathsOf(runs).filter((path) => coordinates.every((field) => field.path !== path));
  const names = [...new Set(runs.flatMap(({ board }) => board.graph.parts.map((part) => part.name)))].filter((name) => samples.length > 0 && name in samples[0].visit.state);
  for (const name of names) {
    const given = chosen[name];
    const found = given !== null ? fitPart(samples, name, given === undefined ? paths : [given], given !== undefined) : null;
    if (found) reading.parts[name] = found;
    paths = paths.filter((path) => path !== found?.path);
  }
  const costly = samples.filter(({ visit, parent }) => visit.cost > parent.cost);
  const counts = (/** @type {string} */ path) => shareOf(costly, (sample) => countsMove(sample, path));
  const depth = best(paths, counts);
  reading.depth = depth !== undefined && counts(depth) >= 0.6 ? depth : (paths.find((path) => isPrice(samples, path)) ?? null);
  reading.countsDown = reading.depth !== null && shareOf(costly, (sample) => changeIn(sample, depth ?? '') < 0) > 0.9;
  const spare = sparePaths(runs, reading);
  for (const name of spare.length === 1 ? names.filter((each) => !(each in reading.parts) && !(each in chosen)) : []) {
    const faulty = name === 'heading' ? fitStaleHeading(samples, spare[0], reading.depth) : (fitStalePart(samples, name, spare[0]) ?? fitMisbegunPart(samples, name, spare[0]));
    if (faulty) reading.parts[name] = faulty;
  }
  return reading;
}

/**
 * By how much its one unexplained number changes in a move, if that is always the same: it may be a count that is kept wrongly.
 * @param {Run[]} runs @param {Reading} reading
 */
export function steadyChange(runs, reading) {
  const spare = sparePaths(runs, reading);
  if (reading.depth !== null || spare.length !== 1) return null;
  const changes = new Set(runs.flatMap((run) => run.items.slice(0, itemsTried).flatMap((item) => (item.parent ? [changeIn({ visit: item, parent: item.parent, run }, spare[0])] : []))));
  return changes.size === 1 && !changes.has(NaN) ? [...changes][0] : null;
}

/**
 * An unexplained number that its answers follow is its count, however badly that is kept.
 * @param {Run[]} runs @param {Reading} reading @param {import('./ways.js').Search[]} searches one for each run
 */
export function printedPath(runs, reading, searches) {
  const ends = searches.flatMap(({ board, answer, visits }, index) => {
    const [said, last] = [board.costIn(answer), lastTaken(visits)];
    return last && Number.isFinite(said) ? [{ said, values: runs[index].valuesOf(last.text), first: runs[index].valuesOf(visits[0].text) }] : [];
  });
  const isFollowed = (/** @type {string} */ path) => ends.every(({ said, values }) => said - Number(values.get(path)) === ends[0].said - Number(ends[0].values.get(path)));
  const grows = (/** @type {string} */ path) => ends.some(({ values, first }) => values.get(path) !== first.get(path));
  return ends.length < leastAnswers ? null : (sparePaths(runs, reading).find((path) => isFollowed(path) && grows(path)) ?? null);
}

/** Whether the other numbers of its items bear a reading out: its count, or its breaks, change just where the walls say. @param {Run[]} runs @param {Reading} cells */
export function isBorneOut(runs, cells) {
  const reading = fitRest(runs, cells);
  const { depth, parts } = reading;
  const agreements = runs.flatMap((run) =>
    visitsOf({ ...run, items: run.items.slice(0, itemsTried) }, reading).flatMap((visit) => {
      const { parent, standing } = visit;
      return parent?.text && parent.standing === 'sound' && !parent.end ? [standing === 'sound' && (depth === null || countsMove({ visit, parent, run }, depth))] : [];
    }),
  );
  return (depth !== null || Object.keys(parts).length > 0) && shareOf(agreements, (agrees) => agrees) >= 0.95;
}
