// A reading is found by the start, so a wrong start would bend it, and make every later move look wrong.
import { isRowFirst } from './mirror.js';
import { cellsOf, changedParts, mirrorsOf } from './reading.js';
import { namesOf } from './values.js';

/** @typedef {import('./types.js').Reading} Reading */
/** @typedef {import('./types.js').State} State */
/** @typedef {import('./visits.js').Run} Run */

const itemsTried = 400;
const leastBoards = 2;

/** The cells that a search goes on from though no figure can stand there. It is excused where it begins. @param {Run} run @param {Reading} reading */
function trespassesIn({ board, items, valuesOf }, reading) {
  const cellsIn = (/** @type {import('./types.js').Item} */ { text }) => cellsOf(reading, valuesOf(text), board.graph);
  const begun = new Set(items.filter(({ parent }) => !parent).flatMap(cellsIn).map(String));
  const cells = items.slice(0, itemsTried).flatMap(({ parent }) => (parent ? cellsIn(parent) : [])).filter((cell) => !begun.has(String(cell)));
  return { outside: cells.some((cell) => !board.holds(cell)), inWall: cells.some((cell) => board.isWall(cell)) };
}

/** The mirror image of a reading, if only by that does the search keep to the board and out of its walls. @param {Run[]} runs @param {Reading} reading @param {'outside' | 'inWall'} sign that the reading must show */
function turned(runs, reading, sign) {
  if (runs.filter((run) => trespassesIn(run, reading)[sign]).length < leastBoards) return undefined;
  return mirrorsOf(reading).find((each) => runs.every((run) => !Object.values(trespassesIn(run, each)).includes(true)));
}

/** The reading with two unlike figures exchanged, if the program calls each by the other's initial. @param {Run[]} runs @param {Reading} reading @param {string} pattern */
function exchanged(runs, reading, pattern) {
  const initials = runs[0].board.graph.figures.map(({ en }) => en[0].toLowerCase());
  const names = namesOf(pattern);
  const initialAt = (/** @type {string} */ path) => (/[a-z]/i.exec(path)?.[0] ?? (names.get(path) ?? names.get(path.replace(/\.\d+$/, '')))?.[0])?.toLowerCase();
  const { coordinates } = reading;
  const isMisnamed = new Set(initials).size === 2 && coordinates.every(({ path }, index) => initialAt(path) === initials[1 - (index >> 1)]);
  return isMisnamed ? { ...reading, coordinates: [...coordinates.slice(2), ...coordinates.slice(0, 2)] } : undefined;
}

/**
 * The reading of a program that is often wrong, allowing that it may be wrong from the start.
 * @param {Run[]} runs @param {Reading} reading the one that finds the start @param {string} pattern what it calls the parts of an item
 * @returns {Reading | undefined} none if that cannot be told
 */
export function despiteStart(runs, reading, pattern) {
  const meant = turned(runs, reading, 'outside') ?? exchanged(runs, reading, pattern);
  if (meant) return { ...meant, startAs: reading.coordinates };
  // On square boards a turned start does just what turned walls do, or a turned goal. Most programs put the row first.
  const isOpen = runs.every(({ board: { graph } }) => graph.rows === graph.columns && graph.walls.length === 0);
  return !isRowFirst(runs, reading) && (isOpen || turned(runs, reading, 'inWall')) ? undefined : reading;
}

/** @param {string} why @param {import('./types.js').Event} put @param {import('./types.js').Site[]} sites @param {State} got @param {State | null} expected @returns {import('./types.js').WrongStep} */
const stepAt = (why, put, sites, got, expected) => ({ kind: 'wrong_move', why, event: put, line: sites[put.site].line, from: null, step: null, expected, got, counts: [] });

/** Where all must be reached there is no second search, so a cell that it sets out from must be a start. @param {Run} run @param {Reading} reading @param {import('./types.js').Site[]} sites @param {State} like any state of the problem */
export function falseStart({ board, items, valuesOf }, reading, sites, like) {
  for (const { parent: root } of items) {
    const cells = root?.put && !root.parent ? cellsOf(reading, valuesOf(root.text), board.graph) : [null];
    if (root?.put && board.holds(cells[0]) && !board.nodesAt(cells).some((node) => node < board.graph.starts)) return stepAt('noStart', root.put, sites, { ...like, cells }, null);
  }
  return null;
}

/**
 * A search that begins in the wrong cells, or with the wrong keys, breaks or jumps. It may begin with any heading.
 * @param {import('./types.js').Visit[]} visits @param {import('./types.js').Site[]} sites @param {import('./inquest.js').Facts['heldBy']} heldBy
 * @returns {import('./types.js').Finding}
 */
export function wrongStart(visits, sites, heldBy) {
  const starts = visits.filter(({ parent, text }) => !parent && text);
  const holdsAmiss = (/** @type {typeof starts[0]} */ visit) => changedParts(visit.state, heldBy(visit)).some((part) => part !== 'heading');
  const handsOn = (/** @type {typeof starts[0]} */ start) => holdsAmiss(start) && start.children.every((child) => child.standing === 'wrong' || holdsAmiss(child));
  const start = starts.find(({ meant }) => meant) ?? (starts.every(handsOn) ? starts[0] : undefined);
  return start?.put ? stepAt('start', start.put, sites, heldBy(start), start.meant ?? start.state) : null;
}
