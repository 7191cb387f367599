// Finds the test, or the loop, at which one expansion lost one move.
import { Inconclusive } from './experiment.js';
import { sameParts } from './reading.js';
import { queuedInTurn, turnsOf } from './turns.js';
import { isUnsound } from './visits.js';

/** @typedef {import('./inquest.js').Inquest} Inquest */
/** @typedef {import('./types.js').Event} Event */
/** @typedef {import('./types.js').Visit} Visit */
/** @typedef {import('./experiment.js').Effect} Effect */
/** @typedef {{why: 'dropped' | 'unforeseen' | 'skipped' | 'brokeOff' | 'untried', event: Event, instead?: Visit}} Loss `instead` is the other item that it had worked out */
/** @typedef {Loss & {item: Visit | undefined}} Proof `item` is what the experiment queued */

/** @param {Visit} visit @returns {Visit} */
const asWrong = (visit) => ({ ...visit, steps: [], standing: 'wrong' });

export class LostMove {
  /** @param {Inquest} inquest @param {Visit} from @param {number} step */
  constructor(inquest, from, step) {
    this.inquest = inquest;
    this.from = from;
    this.step = step;
    this.move = inquest.board.moveOf(from.node, step);
    this.attempt = inquest.directions.attemptAt(from, inquest.board.nodes[this.move.to].state, step);
  }

  /** The wrong item that it queued in the move's place. */
  get standIn() {
    const { inquest, from, step } = this;
    const { own, turns } = this.attempt;
    const end = (own && turns[turns.indexOf(own) + 1]?.[0].time) ?? Infinity;
    const inPlace = (/** @type {Visit} */ child) => (own ? (child.put?.time ?? -1) > own[0].time && (child.put?.time ?? -1) < end : (inquest.stepOf(child, from) ?? inquest.nearestStep(child, from)) === step);
    // Where another move is blocked, the state itself passes for that move's. But a line that never queues anything else is meant for this one.
    const stays = turns.length === 0 && from.children.find(({ node, put }) => node === from.node && put && !inquest.habits.movesAt(put.site));
    // So does any state that another move gives. But it was queued in this move's turn.
    const lookalike = stays || (own && from.children.find((child) => child.standing === 'sound' && inPlace(child) && child.node !== this.move.to && !child.steps.includes(step)));
    return from.children.find((child) => child.standing === 'wrong' && inPlace(child)) ?? (lookalike ? asWrong(lookalike) : undefined);
  }

  /** What followed a test until the next turn began. @param {Event} test */
  #restOfTurn(test) {
    const rest = this.from.trail.filter(({ time }) => time > test.time);
    const end = rest.findIndex((event) => this.inquest.directions.isTurn(event));
    return end < 0 ? rest : rest.slice(0, end);
  }

  /** What it queued in the move's place by the other branch of a test, which then dropped nothing. @param {Event} test */
  async queuedAfter(test) {
    const next = this.from.children.find(({ put }) => (put?.time ?? 0) > test.time);
    const isLater = (/** @type {Event} */ event) => event.time > test.time && event.time < (next?.put?.time ?? 0);
    if (!next || next.steps.includes(this.step) || this.from.trail.some((event) => isLater(event) && this.inquest.isLoop(event))) return undefined;
    // Without a loop of directions, a true move is just another branch's own.
    if (next.standing === 'sound' && !this.inquest.directions.areKnown) return undefined;
    const timesIn = (/** @type {Visit[]} */ visits) => visits.filter(({ text, put }) => text === next.text && (put?.time ?? 0) > test.time).length;
    return timesIn((await this.inquest.flip(test)).queued) < timesIn(this.from.children) ? asWrong(next) : undefined;
  }

  /** The time at which an experiment makes the move. @param {Event} test @param {Effect} effect */
  #madeIn(test, { queued, trail, answer }) {
    const { inquest, step, move } = this;
    const push = queued.find((child) => inquest.isShortest(child) && child.steps.includes(step) && child.node === move.to && inquest.countsRightly(child));
    if (push) return push.put?.time;
    // A false win in any turn gives the right answer too. So the test must have kept the move from the test for a win.
    const win = move.result === 'goal' && inquest.isRight(answer) ? trail.find((event) => inquest.wins.isWinAt(event)) : undefined;
    if (!win || [test, ...this.#restOfTurn(test)].some(({ site }) => site === win.site)) return undefined;
    const rerun = { ...this.from, trail: [...this.from.trail.filter(({ time }) => time <= test.time), ...trail] };
    return (inquest.directions.stepAt(rerun, win.time) ?? (inquest.directions.areKnown ? -1 : step)) === step ? win.time : undefined;
  }

  /** A helper's test only reports. The program acts on that at the last bar of the same turn. @param {Event} test */
  #actedOn(test) {
    const { inquest } = this;
    const rest = this.#restOfTurn(test);
    const reports = rest[0] && inquest.siteOf(rest[0]).kind === 'return' && inquest.directions.areKnown;
    return (reports && inquest.habits.lastBarIn(rest)) || test;
  }

  /** The loss at a test, if that makes the move when it goes the other way. @param {Event} test @returns {Promise<Proof | undefined>} */
  async #proofAt(test) {
    const { inquest, from } = this;
    const isTurn = (/** @type {Event} */ event) => inquest.directions.isTurn(event);
    const effect = await inquest.flip(test);
    const made = this.#madeIn(test, effect);
    if (made === undefined) return undefined;
    const why = !effect.trail.some((each) => each.time < made && isTurn(each)) ? 'dropped' : from.trail.some((each) => each.time < test.time && isTurn(each)) ? 'brokeOff' : 'skipped';
    return { why, event: this.#actedOn(test), item: effect.queued.find(({ put }) => put?.time === made) };
  }

  /** The first of some tests that is proved to have lost the move. Rejects with Inconclusive. @param {Event[]} suspects @returns {Promise<Loss | undefined>} */
  async #proved(suspects) {
    for (const [index, test] of suspects.entries()) {
      const found = await this.#proofAt(test);
      if (!found) continue;
      const proof = await this.#innermost(test, found);
      const startsTurn = (/** @type {Event} */ event) => this.inquest.isLoop(event) && event.time < test.time;
      const begins = this.from.trail.findLast(startsTurn)?.time ?? test.time;
      const proofs = [proof];
      for (const other of proof.item ? suspects.slice(index + 1).filter(({ time }) => time > begins && time < test.time) : []) {
        const rival = await this.#proofAt(other);
        if (rival?.item && rival.item.put?.site !== proof.item?.put?.site) proofs.push(rival);
      }
      return proof.item && this.#isSeenAsWin ? this.#missedWinAt(test) : this.#meantOf(proofs);
    }
    return undefined;
  }

  /** One test may only choose the case, and the next refuse it. @param {Event} test @param {Proof} proof @returns {Promise<Proof>} */
  async #innermost(test, proof) {
    const [next] = this.inquest.habits.branchesIn(this.from.trail.filter(({ time }) => time === test.time + 1));
    const inner = proof.item && next && (await this.#proofAt(next));
    return inner && inner.item?.put?.site === proof.item?.put?.site ? this.#innermost(next, inner) : proof;
  }

  /** Whether the move is a win that it would notice as it makes it, and never queue. */
  get #isSeenAsWin() {
    const { habits, wins, directions, board } = this.inquest;
    return this.move.result === 'goal' && !habits.queuesGoals && (wins.areMoves || (board.leaves(this.from.node) && directions.made.size > 0));
  }

  /** The test for a win that failed in the same turn as another test. @param {Event} test @returns {Loss} */
  #missedWinAt(test) {
    const { inquest, from } = this;
    const begins = from.trail.findLast((event) => inquest.isLoop(event) && event.time < test.time)?.time;
    const ends = from.trail.find((event) => inquest.isLoop(event) && event.time > test.time)?.time ?? Infinity;
    const event = from.trail.findLast((each) => begins !== undefined && each.time > begins && each.time < ends && inquest.wins.isMissedAt(each, 'move'));
    if (!event) throw new Inconclusive();
    return { why: 'dropped', event };
  }

  /** A way off the board may be meant to be seen from the edge, before any move is tried. */
  get #mayBeForeseen() {
    return this.move.result === 'goal' && this.from.state.cells.length === 1 && this.inquest.mayForesee(this.from) && !this.inquest.wins.areMoves;
  }

  /** @returns {Promise<Loss | undefined>} */
  async #unforeseen() {
    const { inquest, from } = this;
    const event = this.#mayBeForeseen ? from.trail.find((each) => inquest.wins.isMissedAt(each, 'state')) : undefined;
    return event && inquest.isRight((await inquest.flip(event)).answer) ? { why: 'unforeseen', event } : undefined;
  }

  /** A turn may pass several branches that would queue the move, of which one is meant for it. @param {Proof[]} proofs */
  #meantOf(proofs) {
    const { inquest, from, move } = this;
    // A branch that is never taken, on any board, cannot be as it was meant.
    const dead = proofs.filter(({ event }) => inquest.habits.isConstant(event));
    const likely = dead.length > 0 ? dead : proofs;
    // A part of the state, or a price, that we do not read still shows as one more number that changes.
    const changesPart = (!inquest.board.graph.unitCosts && move.cost > 0) || !sameParts(inquest.board.nodes[move.to].state, from.state);
    const before = from.text.split(',');
    const fits = likely.map(({ item }) => (item?.text.split(',').filter((each, index) => each !== before[index]).length ?? 0) * (changesPart ? 1 : -1));
    const meant = likely.filter((_, index) => fits[index] === Math.max(...fits));
    if (meant.length > 1) throw new Inconclusive();
    return meant[0];
  }

  /** Where the move's own turn ended, unless that turn proves to be another move's. @param {Event[]} turn @returns {Promise<Loss | undefined>} */
  async #droppedIn(turn) {
    const { inquest, from, step, move } = this;
    const { habits, wins } = inquest;
    const missed = move.result === 'goal' ? turn.findLast((event) => wins.isMissedAt(event, 'move')) : undefined;
    const event = missed ?? habits.lastBarIn(turn, this.attempt.site);
    if (!event) return undefined;
    const effect = await inquest.flip(event);
    const later = missed ? [] : habits.suspectsIn(turn.filter(({ time }) => time > event.time));
    if (later.length > 0) return this.#proved([...later, event]);
    // The branch that is meant for the move may be one that is never taken.
    const dead = missed || this.#madeIn(event, effect) !== undefined ? [] : habits.branchesIn(turn).filter((each) => each !== event && habits.isConstant(each));
    const proof = await this.#proved(dead.reverse());
    if (proof) return proof;
    // Turns that are true only by luck do not tell which move is theirs.
    if (!missed && !habits.movesTruly && this.#madeIn(event, effect) === undefined) return undefined;
    const child = missed ? undefined : queuedInTurn(effect, turn);
    const isOther = child?.standing === 'sound' && (child.steps.includes(step) ? !inquest.isShortest(child) : child.node !== from.node && from.state.cells.length === 1);
    return isOther ? undefined : { why: 'dropped', event, instead: child && (isUnsound(child) || !child.steps.includes(step)) ? child : undefined };
  }

  /** A test hands over to those inside its statement, an `else if` among them. @param {Event} test @returns {Event} */
  #endOfChain(test) {
    const { inquest } = this;
    const { line, end = line } = inquest.siteOf(test);
    return inquest.habits.branchesIn(this.#restOfTurn(test)).findLast((event) => inquest.siteOf(event).line > line && inquest.siteOf(event).line <= end) ?? test;
  }

  /** The test at which it left the state, if it then goes on to another turn. @returns {Promise<Loss | undefined>} */
  async #leftEarly() {
    const { inquest, from } = this;
    const { turns } = this.attempt;
    const event = inquest.habits.lastBarIn(turns.at(-1) ?? from.trail, this.attempt.site);
    if (!event) return undefined;
    if (!inquest.habits.triesSteps(from)) return { why: 'skipped', event };
    const loop = turns[0]?.[0].site;
    if (loop === undefined || inquest.directions.turnsAfter(event, loop)) return undefined;
    return this.attempt.comesLater || (await inquest.flip(event)).trail.some(({ site }) => site === loop) ? { why: 'brokeOff', event: this.#endOfChain(event) } : undefined;
  }

  /** Whether the turns are those of an inner loop that is run several times, so that either loop may lack the move. */
  #isNested() {
    const { trail } = this.from;
    const loop = this.attempt.turns[0][0];
    const before = trail.filter((event, index) => this.inquest.isLoop(event) && event.site !== loop.site && trail[index + 1]?.site === loop.site);
    return before.length > 1 && before.length < this.attempt.turns.length && before[0].time < loop.time;
  }

  /** Whether a lone figure has never made this step, and none of its turns here would make it if it were let through. @param {number} loop */
  async #isInNoTurn(loop) {
    const { inquest, from, step } = this;
    const { habits, board } = inquest;
    if (from.state.cells.length > 1 || habits.directions.hasMade(from.state, step) || turnsOf(from.trail, loop).length < habits.directions.mostTurnsOf(loop)) return false;
    for (const test of habits.branchesIn(from.trail)) {
      const { queued, trail } = await inquest.flip(test);
      if (queued.some(({ state }) => String(state.cells) === String(board.landing(from.node, step)))) return false;
      if (this.move.result === 'goal' && trail.some((event) => inquest.wins.isWinAt(event))) return false;
    }
    return true;
  }

  /** A helper may list the neighbours, so that the loop which queues them has no fixed turns. The helper's own loop then lacks the move. @returns {Promise<Loss | undefined>} */
  async #unlisted() {
    const { inquest, from } = this;
    const { habits, board } = inquest;
    const event = from.trail.find((each) => inquest.isLoop(each));
    const turns = event ? turnsOf(from.trail, event.site).length : 0;
    const isItsLoop = turns >= habits.directions.made.size && turns <= board.graph.steps.length && turns > 2 && habits.directions.made.size > 1;
    return event && isItsLoop && habits.movesTruly && !this.#mayBeForeseen && (await this.#isInNoTurn(event.site)) ? { why: 'untried', event } : undefined;
  }

  /** @returns {Promise<Loss | undefined>} */
  async locate() {
    const { inquest, from } = this;
    const { habits } = inquest;
    const { own, turns, knowsAll } = this.attempt;
    const found = (await this.#unforeseen()) ?? (own && (await this.#droppedIn(own))) ?? (await this.#proved(habits.suspectsIn(from.trail)));
    if (found || own) return found;
    if (!habits.directions.areKnown) return (await this.#proved(habits.branchesIn(from.trail).reverse())) ?? this.#unlisted();
    // A loop of jumps is not meant to walk, nor the other way round.
    const lengths = inquest.board.graph.steps.map(({ offset }) => Math.hypot(...offset));
    const isItsLoop = turns.length > 0 && [...habits.directions.made].some((step) => lengths[step] === lengths[this.step]) && !this.#isNested() && !this.#mayBeForeseen;
    const left = await this.#leftEarly();
    if (left) return left;
    if (isItsLoop && habits.movesTruly && (knowsAll || (await this.#isInNoTurn(turns[0][0].site)))) return { why: 'untried', event: turns[0][0] };
    const firstLoop = from.trail.find((event) => inquest.isLoop(event));
    return turns.length === 0 || (firstLoop && inquest.siteOf(firstLoop).owner !== inquest.siteOf(turns[0][0]).owner) ? this.#unlisted() : undefined;
  }
}
