// Watch: the strip under the board that plays a program's own search and tells each step.
import './watch.css';

import wrongIcon from 'lucide-static/icons/crosshair.svg';
import closeIcon from 'lucide-static/icons/x.svg';
import words from '../../src/text/watch.json';
import { button, byId, element, takesTyping } from '../kit/dom.js';
import { say } from '../kit/text.js';
import { picturesAt } from './pictures.js';
import { readingForm, readingSummary } from './reading-form.js';
import { momentText, obstacleText, tallyText } from './sentences.js';
import { Timeline } from './timeline.js';
import { Transport } from './transport.js';

/** @typedef {import('./page.js').Watched} Watched */
/** @typedef {{light: (line: number | null, fault: boolean) => void, isEdited: () => boolean, onClose: () => void}} Editor */

const itemsAtEachEnd = 12;
const mostVariables = 14;

/** @param {string} text @param {string} [kind] */
const chip = (text, kind = '') => element('code', { class: kind }, text.length > 60 ? `${text.slice(0, 60)}…` : text);

/** @param {string} sentence */
const keepingCellsWhole = (sentence) => sentence.split(/(\(-?\d+, -?\d+\))/).map((part, index) => (index % 2 ? element('span', { class: 'cell' }, part) : part));

/** Whether a wrong move comes after others that were not blamed. @param {import('./follower.js').Following} following */
const followsOtherFaults = ({ wrongStep, visits }) =>
  wrongStep?.kind === 'wrong_move' && visits.some(({ standing, put }) => standing === 'wrong' && put && put.time < (wrongStep.event?.time ?? 0));

export class Drawer {
  #element = element('section', { id: 'watch', tabindex: '-1', 'data-locate': 'watch' });
  #head = element('div', { class: 'head' });
  #sentence = element('p', { class: 'sentence', role: 'status', 'data-locate': 'watch:sentence' });
  #place = element('div');
  #variables = element('div', { class: 'strip variables', 'data-locate': 'watch:variables' });
  #queue = element('div', { class: 'strip', 'data-locate': 'watch:queue' });
  #facts = element('div', { class: 'facts' });
  #form = element('div', { class: 'form', hidden: '' });
  #submitReading = () => {};
  #closed = new AbortController();
  #language = new MutationObserver(() => this.#label());
  #engine;
  #watched;
  #editor;
  /** Null while the reading makes no sense of the program. @type {{following: import('./follower.js').Following, timeline: Timeline, transport: Transport, variables: [string, string][]} | null} */
  #shown = null;
  /** Why nothing is shown. @type {'unread' | 'misread' | null} */
  #doubt = null;

  /** The watched board must be open. @param {import('../engine/engine.js').Engine} engine @param {Watched} watched @param {Editor} editor @param {boolean} atWrongStep */
  constructor(engine, watched, editor, atWrongStep) {
    this.#engine = engine;
    this.#watched = watched;
    this.#editor = editor;
    this.#element.append(this.#head, this.#place, element('div', { class: 'details' }, this.#variables, this.#queue, this.#facts, this.#form));
    byId('controls').after(this.#element);
    document.documentElement.classList.add('watching');
    addEventListener('keydown', (event) => this.#press(event), { capture: true, signal: this.#closed.signal });
    // A button that kept the focus after a click would take Space for itself.
    this.#place.addEventListener('click', ({ detail, target }) => detail > 0 && !takesTyping(target) && this.#element.focus());
    this.#language.observe(document.documentElement, { attributeFilter: ['lang'] });
    this.#show(watched.following, atWrongStep);
    this.#form.hidden = this.#shown !== null;
    this.#label();
    this.#element.focus();
  }

  close() {
    if (this.#closed.signal.aborted) return;
    this.#closed.abort();
    this.#language.disconnect();
    this.#shown?.transport.pause();
    this.#element.remove();
    document.documentElement.classList.remove('watching');
    this.#engine.command('watch-show', { pictures: [] });
    this.#editor.onClose();
  }

  /** Call when the program may have been edited. */
  refresh() {
    this.#labelFacts();
  }

  /** After the user has corrected the reading. */
  async #followAgain() {
    const { follower, trace, plain } = this.#watched;
    const { reading } = follower;
    // The sandbox can fail, and then no step is proved.
    const following = await follower.follow(trace, plain).catch(() => follower.follow(trace, { ...plain, wrong: false }));
    if (reading !== follower.reading || this.#closed.signal.aborted) return;
    this.#show(following, true);
    this.#labelSearch();
    if (!this.#form.hidden) this.#form.scrollIntoView({ block: 'nearest' });
  }

  /** @param {import('./follower.js').Following} following @param {boolean} atWrongStep */
  #show(following, atWrongStep) {
    const { follower, trace } = this.#watched;
    this.#shown?.transport.pause();
    this.#shown = null;
    this.#doubt = following.obstacle === 'unread' || following.obstacle === 'misread' ? following.obstacle : null;
    if (this.#doubt) return;
    const timeline = new Timeline(following);
    const transport = new Transport(timeline, () => this.#showMoment());
    const shown = (this.#shown = { following, timeline, transport, variables: /** @type {[string, string][]} */ ([]) });
    transport.goTo(atWrongStep ? Math.max(timeline.wrongAt, 0) : 0);
    const event = following.wrongStep?.event;
    if (!event) return;
    follower.variablesAt(trace, event).catch(() => []).then((variables) => {
      shown.variables = variables;
      if (shown === this.#shown && !this.#closed.signal.aborted) this.#showVariables();
    });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { code, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element) || target.closest('#my-code, dialog')) return;
    if (code !== 'Escape' && ((takesTyping(target) && !this.#place.contains(target)) || (code === 'Space' && target.closest('button')))) return;
    if (code === 'Escape') this.close();
    else if (!this.#shown?.transport.press(code)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** Writes everything in the page's language. */
  #label() {
    this.#element.setAttribute('aria-label', say(words.title));
    this.#shown?.transport.label();
    const { elements, submit } = readingForm(this.#watched, () => void this.#followAgain());
    this.#form.replaceChildren(...elements);
    this.#submitReading = submit;
    this.#labelSearch();
  }

  #labelSearch() {
    const shown = this.#shown;
    const wrongAt = shown?.timeline.wrongAt ?? -1;
    const toWrongStep = button('watch:wrong-step', say(words.wrongStep), () => shown?.transport.goTo(wrongAt), { icon: wrongIcon });
    toWrongStep.className = 'to-wrong';
    toWrongStep.title = say(words.goToWrongStep);
    this.#head.replaceChildren(this.#sentence, ...(wrongAt < 0 ? [] : [toWrongStep]), button('watch:close', say(words.stopWatching), () => this.close(), { icon: closeIcon, kind: 'icon' }));
    this.#place.replaceChildren(...(shown ? [shown.transport.element] : []));
    this.#labelFacts();
    this.#showMoment();
  }

  #labelFacts() {
    const shown = this.#shown;
    const obstacle = shown?.following.obstacle;
    const badged = this.#watched.trace.board.graph.parts.find(({ name }) => name === 'breaks' || name === 'jumps');
    const correct = button('watch:correct', say(words.correct), () => {
      this.#form.hidden = !this.#form.hidden;
      correct.setAttribute('aria-expanded', String(!this.#form.hidden));
      this.#form.scrollIntoView({ block: 'nearest' });
    });
    const confirm = button('watch:confirm', say(words.confirm), () => {
      this.#form.hidden = true;
      this.#submitReading();
    });
    correct.title = say(words.correctTip);
    correct.setAttribute('aria-expanded', String(!this.#form.hidden));
    this.#facts.replaceChildren(
      ...(this.#editor.isEdited() ? [element('p', { class: 'notice' }, say(words.edited))] : []),
      ...(obstacle ? [element('p', { class: 'notice', 'data-locate': 'watch:obstacle' }, `${this.#watched.plain.wrong ? say(words.noWrongStep) : ''} ${obstacleText(obstacle)}`)] : []),
      element('div', { class: 'strip' }, element('span', {}, say(words.readAs)), element('p', { 'data-locate': 'watch:reading' }, ...readingSummary(this.#watched, shown !== null && !this.#watched.follower.sure), ' ', this.#doubt === 'unread' ? confirm : correct)),
      ...(shown?.following.visits.length ? [element('p', { 'data-locate': 'watch:tally' }, tallyText(shown.following, shown.timeline))] : []),
      ...(shown && badged ? [element('p', { class: 'muted' }, say(badged.name === 'breaks' ? words.breaksLeft : words.jumpsLeft))] : []),
      ...(shown && followsOtherFaults(shown.following) ? [element('p', { class: 'muted', 'data-locate': 'watch:earlier' }, say(words.earlier))] : []),
    );
  }

  #showMoment() {
    const shown = this.#shown;
    const moment = shown?.timeline.moments[shown.transport.index];
    this.#element.classList.toggle('at-wrong', moment?.type === 'wrong');
    this.#queue.hidden = !shown;
    this.#showVariables();
    if (!this.#editor.isEdited()) this.#editor.light(moment?.line ?? null, moment?.type === 'wrong');
    if (!shown || !moment) {
      this.#sentence.replaceChildren(obstacleText(this.#doubt ?? 'unread'));
      return void this.#engine.command('watch-show', { pictures: [''] });
    }
    const { following, timeline, transport: { index } } = shown;
    this.#sentence.replaceChildren(element('strong', {}, moment.line ? `${say(words.line, moment.line)} ` : ''), ...keepingCellsWhole(momentText(following, timeline, index, this.#watched.plain.wrong)));
    this.#engine.command('watch-show', { pictures: picturesAt(following, timeline, index) });

    const waiting = timeline.waitingAt(index);
    // A push may be named for what it leaves out, and then its own item is not wrong.
    const marksItem = moment.type !== 'wrong' || following.wrongStep?.kind !== 'lost_state';
    const chips = (/** @type {typeof waiting} */ visits) => visits.map((visit) => chip(visit.text, marksItem && visit.put?.time === moment.time ? 'new' : ''));
    const hidden = waiting.length - 2 * itemsAtEachEnd;
    const items = hidden > 1 ? [...chips(waiting.slice(0, itemsAtEachEnd)), chip(say(words.more, hidden), 'more'), ...chips(waiting.slice(-itemsAtEachEnd))] : chips(waiting);
    const row = element('div', { class: 'chips', tabindex: '0' }, ...(items.length > 0 ? items : [chip(say(words.empty), 'more')]));
    this.#queue.replaceChildren(element('span', {}, say(timeline.recursive ? words.stack : words.queue, waiting.length)), row);
    if (row.querySelector('.new')) row.scrollLeft = row.scrollWidth;
  }

  #showVariables() {
    const shown = this.#shown;
    const variables = shown && shown.transport.index === shown.timeline.wrongAt ? shown.variables.slice(0, mostVariables) : [];
    this.#variables.hidden = variables.length === 0;
    this.#variables.replaceChildren(element('span', {}, say(words.variables, shown?.following.wrongStep?.line ?? 0)), element('div', { class: 'chips', tabindex: '0' }, ...variables.map(([name, value]) => chip(`${name} = ${value}`))));
  }
}
