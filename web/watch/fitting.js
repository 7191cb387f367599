// Works out which numbers of a program's items are the cells, by trying readings on boards whose true graphs are known.
import { best, entryOf, shareOf } from './collections.js';
import { isBorneOut, itemsTried, pathsOf } from './parts.js';
import { basesOf, numberAt } from './reading.js';
import { contendersAmong, startsInCorner } from './rivalry.js';
import { visitsOf } from './visits.js';

/** @typedef {import('./types.js').Factor} Factor */
/** @typedef {import('./types.js').Field} Field */
/** @typedef {import('./types.js').Reading} Reading */
/** @typedef {import('./types.js').Visit} Visit */
/** @typedef {import('./visits.js').Run} Run */
/** @typedef {{row: Field, column: Field, base: number}} Place one way to read one figure's cell */

const placesKept = 5;
const mostRivalPaths = 6;
const mostGuesses = 12;

/** @param {string[]} paths @param {number[]} bases @returns {Place[]} */
function plainPlaces(paths, bases) {
  const fields = paths.map((path) => ({ path, unpacking: [] }));
  return bases.flatMap((base) => fields.flatMap((row) => fields.filter((column) => column !== row).map((column) => ({ row, column, base }))));
}

/** A cell as `row * width + column`, perhaps with more packed above or below it. @param {string[]} paths @param {string} source @returns {Place[]} */
function packedPlaces(paths, source) {
  const written = (source.match(/\b\d+\b/g) ?? []).map(Number);
  const shifts = [...source.matchAll(/(?:<<|>>)\s*(\d+)/g)].map((match) => 2 ** Number(match[1]));
  const constants = [...new Set([...shifts, ...written])].filter((number) => number >= 4 && number < 2 ** 31).slice(0, 8);
  /** @type {Place[]} */
  const places = [];
  for (const width of /** @type {Factor[]} */ (['columns', 'rows', 'columns+1', 'columns+2', ...constants])) {
    /** @type {Factor[][]} */
    const sizes = [['rows', width], [width, width], ...constants.map((number) => [number])];
    /** @type {Factor[][]} */
    const below = [[], ...sizes, ['sheets'], [2]];
    for (const path of paths) {
      for (const [divisor, modulus] of below.flatMap((each) => [[], ...sizes].map((size) => [each, size]))) {
        const cell = /** @type {Field['unpacking']} */ ([['/', divisor], ['%', modulus]].filter(([, factors]) => factors.length > 0));
        const [high, low] = /** @type {const} */ (['/', '%']).map((operation) => /** @type {Field} */ ({ path, unpacking: [...cell, [operation, [width]]] }));
        places.push({ row: high, column: low, base: 0 }, { row: low, column: high, base: 0 }, { row: high, column: low, base: 1 });
      }
    }
  }
  return places;
}

/** What the rules let the figures of one name do, and what the program's items did. @param {Run} run @param {string} name */
function evidenceOf({ board, items, valuesOf }, name) {
  const code = (/** @type {number[] | null} */ cell) => (cell ? cell[0] * 1024 + cell[1] : NaN);
  const slots = board.graph.figures.flatMap(({ en }, slot) => (en === name ? [slot] : []));
  const starts = new Set(board.nodes.slice(0, board.graph.starts).flatMap(({ state }) => slots.map((slot) => code(state.cells[slot]))));
  /** @type {Map<number, Set<number>>} */
  const reaches = new Map();
  board.nodes.slice(0, 500).forEach(({ state, moves }, node) => {
    moves?.forEach((_, step) => slots.forEach((slot) => entryOf(reaches, code(state.cells[slot]), () => new Set()).add(code(board.landing(node, step)[slot]))));
  });
  const roots = items.filter(({ parent }) => !parent).slice(0, itemsTried).map(({ text }) => valuesOf(text));
  const pairs = items.slice(0, itemsTried / 2).flatMap(({ parent, text }) => (parent ? [[valuesOf(parent.text), valuesOf(text)]] : []));
  return { graph: board.graph, starts, reaches, roots, pairs };
}

/** The likeliest places of a figure, no two of which read the evidence alike. @param {Place[]} places @param {ReturnType<typeof evidenceOf>[]} evidence */
function rankPlaces(places, evidence) {
  /** @type {Map<number, {place: Place, score: number}>} */
  const byDigest = new Map();
  for (const place of places) {
    let [score, digest] = [0, 0];
    for (const { graph, starts, reaches, roots, pairs } of evidence) {
      const code = (/** @type {import('./values.js').Values} */ values) => (numberAt(place.row, values, graph) - place.base) * 1024 + numberAt(place.column, values, graph) - place.base;
      score += roots.some((values) => starts.has(code(values))) ? 4 : -1;
      digest = (Math.imul(digest, 31) + (roots[0] ? code(roots[0]) : 0)) | 0;
      let moves = 0;
      for (const [before, after] of pairs) {
        const [from, to] = [code(before), code(after)];
        if (from !== to) moves += reaches.get(from)?.has(to) ? 1 : -0.2;
        digest = (Math.imul(digest, 31) + to) | 0;
      }
      // However wrong its moves, a place that finds every start stays in the running.
      score += Math.max(moves, -2);
      if (score < -8) break;
    }
    if (!byDigest.has(digest)) byDigest.set(digest, { place, score });
  }
  return [...byDigest.values()].sort((one, other) => other.score - one.score).slice(0, placesKept).map(({ place }) => place);
}

/** How well a reading does: on how many boards it finds the start, and how many of the moves from there are true. @param {Run[]} runs @param {Reading} reading */
export function measure(runs, reading) {
  const tried = runs.filter(({ items }) => items.length > 0);
  const searches = tried.map((run) => visitsOf({ ...run, items: run.items.slice(0, itemsTried) }, reading));
  const starts = new Set(searches.flat().filter(({ parent, text }) => !parent && text).map(({ state }) => String(state.cells)));
  const isMove = (/** @type {Visit} */ { parent, standing, node }) => standing === 'sound' && parent !== null && parent.node !== node;
  const moved = searches.reduce((sum, visits) => sum + new Set(visits.filter(isMove).map(({ node }) => node)).size, 0);
  const wrong = searches.flat().filter(({ standing, children }) => standing === 'wrong' && children.length > 0).length;
  // Rows taken for columns soon lead off a board that is not square.
  const outside = searches.reduce((sum, visits, index) => sum + visits.filter(({ state, children }) => children.length > 0 && !state.cells.every((cell) => tried[index].board.holds(cell))).length, 0);
  const found = shareOf(searches, (visits) => visits.length > 0);
  const truth = moved / Math.max(moved + wrong, 1);
  // Many different starts, all found, are no accident, however wrong the moves are.
  const sure = found >= 0.7 && ((moved >= 8 && truth >= 0.5) || (starts.size >= 5 && found >= 0.9));
  const spans = [0, 1].every((axis) => new Set(searches.flat().map(({ state }) => state.cells[0]?.[axis])).size > 1);
  // Read one cell off, a start passes for its own neighbour, and on an open board so does every move.
  const queuesStarts = sure && shareOf(searches, (visits) => !!visits[0]?.text) >= 0.9;
  return { score: moved - wrong - 3 * outside + 4 * starts.size + 4 * found * searches.length + (queuesStarts ? moved / 2 : 0), spans, sure, findsStarts: found >= 0.7, exact: sure && truth > 0.9 && moved >= 8 };
}

/** @param {Place[]} places one for each figure @returns {Reading} */
const readingOf = (places) => ({ coordinates: places.flatMap(({ row, column }) => [row, column]), base: places[0].base, parts: {}, depth: null });

/** The paths at which a coordinate may be. @param {Run[]} runs */
const numberPaths = (runs) => pathsOf(runs).filter((path) => !/#(length|letters|flags)$/.test(path)).slice(0, 16);

/** @param {Place} one @param {Place} other */
const overlap = (one, other) => [one.row, one.column].some((field) => field === other.row || field === other.column);

/** @param {Run[]} runs @param {Place[]} places */
function fitCells(runs, places) {
  /** @type {Map<string, Place[]>} */
  const ranked = new Map();
  /** @type {Place[][]} */
  let choices = [[]];
  for (const { en } of runs[0].board.graph.figures) {
    const likely = entryOf(ranked, en, () => rankPlaces(places, runs.map((run) => evidenceOf(run, en))));
    choices = choices.flatMap((chosen) => likely.filter((place) => chosen.every((other) => !overlap(other, place) && other.base === place.base)).map((place) => [...chosen, place]));
  }
  const paths = pathsOf(runs);
  const inItemOrder = (/** @type {Place} */ one, /** @type {Place} */ other) => paths.indexOf(one.row.path) - paths.indexOf(other.row.path);
  return choices.map((chosen) => {
    // Equal figures fit in any order, and are told in the program's own.
    const reading = readingOf(ranked.size === 1 ? chosen.sort(inItemOrder) : chosen);
    return { reading, runs, ...measure(runs, reading) };
  });
}

/** Whether it queues nothing but its start. @param {Run} run */
export const isStuck = ({ items }) => items.length > 0 && items.every(({ text }) => text === items[0].text);

/**
 * The flow that is the search, and the reading of its cells. It is `sure` only when beyond doubt.
 * A program that never leaves a start in the corner has `guesses` instead, which all give that start.
 * @param {Run[][]} candidates for each flow, its runs
 * @param {string} source
 */
export function fit(candidates, source) {
  const fitAll = (/** @type {(paths: string[]) => Place[]} */ placesOf) =>
    candidates.flatMap((runs) => fitCells(runs, placesOf(numberPaths(runs))));
  const bases = [...new Set(candidates[0]?.flatMap(({ board }) => basesOf(board.graph)))];
  const plain = fitAll((paths) => plainPlaces(paths, bases));
  // One plain coordinate passes for a packed cell that never leaves the first row or column.
  const packed = () => fitAll((paths) => packedPlaces(paths.slice(0, 4), source)).filter(({ spans }) => spans);
  const all = plain.some(({ exact }) => exact) ? plain : [...plain, ...packed()];
  const likeliest = best(all, ({ score, sure }) => score + (sure ? 1e6 : 0));
  if (!likeliest) return undefined;
  const { reading, runs, sure } = likeliest;
  const { flow } = runs[0];
  if (!startsInCorner(runs)) return { reading, flow, sure, guesses: [] };
  // It may begin in the wrong place, and then the right reading finds no start.
  const rivals = plainPlaces(numberPaths(runs).slice(0, mostRivalPaths), bases).map((place) => readingOf([place]));
  const { contenders, plainest } = contendersAmong(runs, [...all.filter((each) => each.runs === runs && each.findsStarts).map((each) => each.reading), ...rivals]);
  const left = contenders.length > 1 ? contenders.filter((each) => isBorneOut(runs, each)) : contenders;
  const clear = left.length === 1 ? left[0] : undefined;
  const guesses = runs.every(isStuck) ? rivals.filter((rival) => runs.every((run) => visitsOf(run, rival)[0]?.text)).slice(0, mostGuesses) : [];
  return { reading: clear ?? contenders[0] ?? guesses[0] ?? plainest ?? reading, flow, sure: !!clear, guesses };
}
