// Questions about the true graph of one board.
import { entryOf } from './collections.js';

/** @typedef {import('./types.js').Cell} Cell */
/** @typedef {import('./types.js').Move} Move */

/** @param {Cell | null} one @param {Cell | null} other */
export const sameCell = (one, other) => one?.[0] === other?.[0] && one?.[1] === other?.[1];

/** @param {string} text */
export const tokensOf = (text) => text.split(/\s+/).filter(Boolean);

export class Board {
  /** Nodes' numbers, by their cells. @type {Map<string, number[]>} */
  #byCells = new Map();
  #walls;
  /** For each node on an optimal walk, the fewest steps from it to that walk's end. @type {Map<number, number>} */
  stepsLeft = new Map();
  /** The least cost, whatever the limit; Infinity for none, or none within the graph. */
  optimum = Infinity;

  /** @param {import('./types.js').Graph} graph */
  constructor(graph) {
    this.graph = graph;
    this.nodes = graph.nodes;
    this.#walls = new Set(graph.walls.map(String));
    this.keys = graph.nodes.map(({ state }) => this.keyOf(state.cells));
    graph.nodes.forEach(({ end, cost }, number) => {
      entryOf(this.#byCells, this.keys[number], () => []).push(number);
      if (end === 'goal' && cost <= (graph.wholeBelow ?? Infinity)) this.optimum = Math.min(this.optimum, cost);
    });
    this.#findOptimalWalks();
  }

  #findOptimalWalks() {
    /** @type {Map<number, number[]>} */
    const before = new Map();
    this.nodes.forEach((node, number) => {
      if (node.end === 'goal' && node.cost === this.optimum) this.stepsLeft.set(number, 0);
      for (const step of this.shortestSteps(number)) entryOf(before, this.moveOf(number, step).to, () => []).push(number);
    });
    for (const [number, left] of this.stepsLeft) {
      for (const earlier of before.get(number) ?? []) if (!this.stepsLeft.has(earlier)) this.stepsLeft.set(earlier, left + 1);
    }
  }

  /** The steps from a node that reach another at its least cost. @param {number} node */
  shortestSteps(node) {
    const { moves, cost } = this.nodes[node];
    const isShortest = (/** @type {Move} */ move) => (move.result === 'moved' || move.result === 'goal') && cost + move.cost === this.nodes[move.to].cost;
    return (moves ?? []).flatMap((move, step) => (isShortest(move) ? [step] : []));
  }

  /** @param {number} node it must have its moves @param {number} step @param {number} [spent] @returns {Move} */
  moveOf(node, step, spent = 0) {
    const move = /** @type {Move[]} */ (this.nodes[node].moves)[step];
    return spent >= (move.failsFrom ?? Infinity) ? { ...move, result: 'failed', words: move.lateWords ?? move.words } : move;
  }

  /** Where each figure ends, or falls. @param {number} node @param {number} step @returns {Cell[]} */
  landing(node, step) {
    const [down, right] = this.graph.steps[step].offset;
    return this.moveOf(node, step).travels.map(([distance], slot) => {
      const [row, column] = this.nodes[node].state.cells[slot] ?? [-1, -1];
      return [row + down * distance, column + right * distance];
    });
  }

  /** Whether a move from a node wins by taking a figure off the board. @param {number} node */
  leaves(node) {
    return !!this.nodes[node].moves?.some(({ result }, step) => result === 'goal' && !this.landing(node, step).every((cell) => this.holds(cell)));
  }

  /** For each figure as a program holds them, its slot in the graph: like figures may be in any order. @param {import('./types.js').Visit} visit */
  slotsOf({ state, node }) {
    const free = new Set(state.cells.keys());
    return state.cells.map((cell, own) => {
      const slot = [own, ...free].find((each) => free.has(each) && sameCell(this.nodes[node].state.cells[each], cell)) ?? own;
      free.delete(slot);
      return slot;
    });
  }

  /** The landing, in the program's order. @param {import('./types.js').Visit} visit @param {number} step */
  landingFrom(visit, step) {
    const landing = this.landing(visit.node, step);
    return this.slotsOf(visit).map((slot) => landing[slot]);
  }

  /** @param {Cell | null} cell */
  holds(cell) {
    return cell !== null && cell[0] >= 0 && cell[0] < this.graph.rows && cell[1] >= 0 && cell[1] < this.graph.columns;
  }

  /** @param {Cell | null} cell */
  isWall(cell) {
    return this.#walls.has(String(cell));
  }

  /** Whether two cells are one step's offset apart, whatever stands there. @param {Cell | null} from @param {Cell | null} to */
  isStep(from, to) {
    return !!from && this.graph.steps.some(({ offset }) => sameCell(to, [from[0] + offset[0], from[1] + offset[1]]));
  }

  /** The same for cells that differ only by a swap of like figures. @param {(Cell | null)[]} cells */
  keyOf(cells) {
    return cells.length === 1 ? String(cells[0]) : cells.map((cell, slot) => `${this.graph.figures[slot]?.en}${cell}`).sort().join();
  }

  /** @param {(Cell | null)[]} cells */
  nodesAt(cells) {
    return this.#byCells.get(this.keyOf(cells)) ?? [];
  }

  /** Whether an output starts by giving this cost as the answer; Infinity stands for no solution. @param {string} output @param {number} cost */
  says(output, cost) {
    const wanted = tokensOf((cost === Infinity ? this.graph.noWay : this.graph.outputs[cost]) ?? '');
    const given = tokensOf(output.slice(0, 80));
    return wanted.length > 0 && wanted.every((token, index) => token === given[index]);
  }

  /** Whether something spreads over it, such as fire. */
  get hasHazard() {
    return this.graph.figures.length === 1 && this.nodes.some(({ moves }) => moves?.some(({ result, failsFrom }) => result === 'failed' || failsFrom !== undefined));
  }

  /** The cost that a right program prints. */
  get truth() {
    return this.costIn(this.graph.expected);
  }

  /** Whether the answer says only if there is a solution, and not how long. */
  get isYesOrNo() {
    return this.graph.outputs[0] === this.graph.outputs[1];
  }

  /** The least cost that an output may mean: Infinity for no solution, and NaN if it means nothing. @param {string} output */
  costIn(output) {
    if (this.says(output, Infinity)) return Infinity;
    const cost = this.graph.outputs.findIndex((_, each) => this.says(output, each));
    return cost < 0 ? NaN : cost;
  }

  /** By how much an output's cost exceeds the true one. @param {string} output */
  errorIn(output) {
    return this.costIn(output) - this.truth;
  }

  /** How many states lie nearer than the answer, all of which a breadth-first search expands; null if the graph was cut too soon to tell. */
  get needed() {
    if (this.graph.wholeBelow !== null && this.optimum === Infinity) return null;
    const depth = Math.min(this.optimum, this.graph.limit ?? Infinity);
    return this.nodes.filter(({ end, cost }) => end === null && cost < depth).length;
  }
}
