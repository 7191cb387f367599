// Sets each item that a program queued beside the true graph.
import { sameCell } from './board.js';
import { best } from './collections.js';
import { cellsOf, partsAgree, stateOf } from './reading.js';

/** @typedef {import('./board.js').Board} Board */
/** @typedef {import('./types.js').Cell} Cell */
/** @typedef {import('./types.js').Item} Item */
/** @typedef {import('./types.js').Reading} Reading */
/** @typedef {import('./types.js').Visit} Visit */
/** @typedef {{board: Board, items: Item[], flow: import('./types.js').Flow, valuesOf: (text: string) => import('./values.js').Values}} Run */

/**
 * Programs mark a fallen figure in many ways: in the hole, off the board, or not at all. Where the others stand no
 * longer matters, so long as they are on the board.
 * @param {Board} board @param {number} node @param {number} step @param {(Cell | null)[]} cells
 */
function looksFallen(board, node, step, cells) {
  const { travels, result } = board.moveOf(node, step);
  const falls = board.landing(node, step).filter((_, slot) => travels[slot][1] === 'fell');
  const isGone = (/** @type {Cell | null} */ cell) => !board.holds(cell) || falls.some((fall) => sameCell(fall, cell));
  const namesOf = (/** @type {(slot: number) => boolean} */ has) => board.graph.figures.filter((_, slot) => has(slot)).map(({ en }) => en);
  const [fallen, gone] = [namesOf((slot) => travels[slot][1] === 'fell'), namesOf((slot) => isGone(cells[slot]))];
  return falls.length > 0 && (result === 'failed' && falls.length === 1 ? gone.includes(fallen[0]) : String(gone) === String(fallen));
}

class Linker {
  /** @type {Visit[]} */
  visits = [];
  #run;
  #reading;

  /** @param {Run} run @param {Reading} reading */
  constructor(run, reading) {
    this.#run = run;
    this.#reading = reading;
    /** @type {Map<Item | null, Visit>} */
    const made = new Map();
    const roots = run.items.filter((item) => !item.parent || (item.put && run.flow.seeds.has(item.put.site)));
    // A program may begin with the start's neighbours, and never queue the start itself.
    const unqueued = run.board.graph.starts === 1 && !reading.startAs && roots.every((item) => this.#startOf(item) < 0) ? this.#unqueuedStart() : null;
    for (const item of run.items) {
      const visit = this.#link(item, made.get(item.parent) ?? unqueued);
      made.set(item, visit);
      visit.parent?.children.push(visit);
      this.visits.push(visit);
    }
    if (unqueued?.children.some(({ standing }) => standing === 'sound')) this.visits.unshift(unqueued);
    else if (unqueued) this.visits = [];
  }

  /** @returns {Visit} */
  #unqueuedStart() {
    const [{ state, end }] = this.#run.board.nodes;
    return { text: '', put: null, take: null, parent: null, children: [], trail: [], state, standing: 'sound', node: 0, cost: 0, end, steps: [] };
  }

  /** @param {Item} item */
  #startOf(item, { coordinates } = this.#reading) {
    const { board, valuesOf } = this.#run;
    return board.nodesAt(cellsOf({ ...this.#reading, coordinates }, valuesOf(item.text), board.graph)).find((node) => node < board.graph.starts) ?? -1;
  }

  /** The true moves from a visit that give what an item spells. A run of free steps in one direction counts as one. @param {Visit} from @param {Item} item */
  #movesTo(from, item) {
    const { board, valuesOf } = this.#run;
    const values = valuesOf(item.text);
    const cells = cellsOf(this.#reading, values, board.graph);
    const key = board.keyOf(cells);
    const moves = board.graph.steps.map((_, step) => ({ ...board.moveOf(from.node, step, from.cost), step }));
    const gives = (/** @type {number} */ node) => board.keys[node] === key && partsAgree(this.#reading, values, board.graph, board.nodes[node].state);
    const exact = moves.filter(({ to, step, travels }) => gives(to) || (travels.some(([, stop]) => stop === 'fell') && board.keyOf(board.landing(from.node, step)) === key));
    if (exact.length > 0) return exact;
    if (board.graph.unitCosts) return moves.filter(({ step }) => looksFallen(board, from.node, step, cells));
    return moves.flatMap((move) => {
      for (let last = move; last.result === 'moved' && board.nodes[last.to].moves; ) {
        const next = board.moveOf(last.to, move.step);
        if (next.cost > 0 || next.result === 'still' || board.graph.parts.length === 0) break;
        last = { ...next, cost: move.cost, step: move.step };
        if (gives(last.to)) return [last];
      }
      return [];
    });
  }

  /** A start may be queued once for each value of a part, and then each pays to change it, though the rules let the start choose. @param {Visit} parent @param {Item} item */
  #firstCost(parent, item) {
    const { valuesOf } = this.#run;
    const { depth } = this.#reading;
    if (parent.parent || depth === null || !this.visits.some((other) => other !== parent && !other.parent && other.node === parent.node)) return 0;
    return Math.abs(Number(valuesOf(item.text).get(depth)) - Number(valuesOf(parent.text).get(depth))) || 0;
  }

  /** @param {Item} item @param {Visit | null} parent @returns {Visit} */
  #link(item, parent) {
    const { board, flow, valuesOf } = this.#run;
    const { nodes, graph } = board;
    const values = valuesOf(item.text);
    const state = stateOf(this.#reading, values, graph, parent?.state ?? nodes[0].state);
    /** @type {Visit} */
    const visit = { ...item, parent, children: [], state, standing: 'other', node: -1, cost: (parent?.cost ?? -1) + 1, end: null, steps: [] };
    const expands = parent?.standing === 'sound' && parent.end === null && nodes[parent.node].moves !== null;
    const seeds = item.put !== null && flow.seeds.has(item.put.site);
    // One line may queue the start and its successors alike.
    const begins = !item.parent || (seeds && (parent?.standing === 'other' || parent?.put?.site !== item.put?.site));
    const start = begins ? this.#startOf(item) : -1;
    if (start >= 0) return { ...visit, parent: null, state: { ...nodes[start].state, cells: state.cells }, standing: 'sound', node: start, cost: 0, end: nodes[start].end };
    const meant = begins && this.#reading.startAs ? this.#startOf(item, { ...this.#reading, coordinates: this.#reading.startAs }) : -1;
    if (meant >= 0) return { ...visit, parent: null, standing: 'wrong', cost: 0, meant: nodes[meant].state };
    const moves = parent && expands ? this.#movesTo(parent, item) : [];
    if (parent && moves.length > 0) {
      const [{ to, cost, result }] = moves;
      const end = result === 'goal' || result === 'failed' ? result : null;
      const known = { ...nodes[to].state, cells: state.cells };
      return { ...visit, state: known, standing: 'sound', node: to, end, cost: parent.cost + (graph.unitCosts ? 1 : Math.max(cost, this.#firstCost(parent, item))), steps: moves.map(({ step }) => step) };
    }
    if (!parent || parent.standing === 'other' || begins) return { ...visit, parent: null };
    if (parent.standing === 'sound' && parent.end === 'failed') parent.standing = 'wrong';
    const standing = expands ? 'wrong' : parent.standing === 'wrong' || parent.standing === 'astray' ? 'astray' : 'beyond';
    const node = board.nodesAt(state.cells).find((each) => partsAgree(this.#reading, values, graph, nodes[each].state)) ?? -1;
    return { ...visit, standing, node };
  }
}

/** Those of the search itself, in the order in which they were queued. @param {Run} run @param {Reading} reading */
export function visitsOf(run, reading) {
  return run.board.graph.starts === 0 ? [] : new Linker(run, reading).visits.filter(({ standing }) => standing !== 'other');
}

/** Whether its queue also held items that are of no search from the start, and went on from them before that search had ended. @param {Run} run @param {Visit[]} visits */
export function hasStrays({ items }, visits) {
  const own = new Set(visits.map(({ put }) => put));
  const end = lastTaken(visits)?.take?.time ?? 0;
  const begin = visits.find(({ take }) => take)?.take?.time ?? 0;
  return items.some(({ parent, put }) => parent && put && !own.has(put) && put.time > begin && put.time < end);
}

/** From the start down to a visit. @param {Visit} visit */
export function chainOf(visit) {
  const chain = [];
  for (let each = /** @type {Visit | null} */ (visit); each; each = each.parent) chain.push(each);
  return chain.reverse();
}

/** The start whose new queue took the place of a start's own. @param {Visit[]} visits @param {Visit} start */
export function replacerOf(visits, { parent, put, take }) {
  if (parent || take || !put || visits.some((other) => other.take?.container === put.container)) return undefined;
  return visits.find((other) => !other.parent && other.put?.site === put.site && other.put.time > put.time && other.put.container !== put.container);
}

/** @param {Visit} visit */
export const takenAt = ({ take }) => take?.time ?? Infinity;

/** @param {Visit[]} visits */
export const lastTaken = (visits) => best(visits, ({ take }) => take?.time ?? -Infinity);

/** @param {Visit} visit */
export const isUnsound = ({ standing }) => standing === 'wrong' || standing === 'astray';

/** The cost of the win that a sound visit is, or has at hand; Infinity for none. @param {Board} board @param {Visit} visit @param {number} foresight @returns {number} */
export function winCost(board, { node, cost, end, standing }, foresight) {
  const within = (/** @type {number} */ from, /** @type {number} */ spent, /** @type {number} */ steps) => {
    let least = Infinity;
    board.nodes[from].moves?.forEach((_, step) => {
      const { result, to, cost: more } = board.moveOf(from, step, spent);
      if (result === 'goal') least = Math.min(least, spent + more);
      else if (result === 'moved' && steps > 1) least = Math.min(least, within(to, spent + more, steps - 1));
    });
    return least;
  };
  return standing !== 'sound' || end === 'failed' ? Infinity : end === 'goal' ? cost : within(node, cost, foresight);
}
