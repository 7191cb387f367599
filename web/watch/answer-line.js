// Finds where a program's answer takes shape, for a search that is right and an answer that is not.
import { tokensOf } from './board.js';

/** @typedef {import('./inquest.js').Inquest} Inquest */
/** @typedef {import('./types.js').Event} Event */
/** @typedef {import('./types.js').Visit} Visit */

/** A statement that only ends a line of the output. */
const lineBreak = /^\s*((print|puts|putchar|printf|console\.log|(sys|process)\.stdout\.write)\((["'](\\n)?["'])?\)|(std::)?cout\s*<<\s*((std::)?endl|["']\\n["']));?\s*$/;

/** What the problems with a path print when there is none. */
const noWay = /[(<"']\s*(-1|NO)\b/;

/** A print that looks up or adds to what it is given may itself be what is wrong. */
const computes = /\)\s*\[|[\w)\]]\s*[+-]\s*\d|[(<]\s*\w+\[/;

/** @param {string} source @param {string} name a word */
const defines = (source, name) => new RegExp(`^\\s*(?!if |elif |else |for |while |return )(\\w[\\w:<>, ]*[ *&]${name}\\s*\\([^;\\n]*$|(const|let|var) ${name}\\s*=\\s*(\\(|function))`, 'm').test(source);

/** Whether a print computes outside its strings, and outside what it hands to the program's own functions. @param {string} line @param {string} source */
function computesIn(line, source) {
  return computes.test(line.replace(/(["'`]).*?\1/g, '').replace(/(\w+)\([^()]*\)/g, (call, name) => (defines(source, name) ? `${name}()` : call)));
}

/** The print that wrote what is wrong, if that can be told. @param {Inquest} inquest */
function faultyPrint(inquest) {
  const { board, evidence, said, truth } = inquest;
  const { events, sites } = evidence.recording;
  const lines = evidence.source.split('\n');
  const writes = (/** @type {import('./types.js').Site} */ { kind, line }) => kind === 'print' && !lineBreak.test(lines[line - 1]);
  const prints = events.filter(({ site }) => writes(sites[site]));
  const last = prints.at(-1);
  if (!last) return undefined;
  const [given, wanted] = [evidence.answer, board.graph.expected].map((text) => text.replace(/\n$/, '').split('\n').map((line) => line.trim()));
  // With the right count, what is wrong is the path, which is printed last, unless its print never ran.
  const mayBeSkipped = sites.some((site) => writes(site) && site.line > sites[last.site].line && !noWay.test(lines[site.line - 1]));
  if (said === truth) return !given[wanted.length - 1] && prints.length < wanted.length && mayBeSkipped ? undefined : last;
  if (prints.length === given.length) return prints[given.findIndex((line, index) => line !== wanted[index])];
  return prints.every(({ site }) => site === last.site) ? last : undefined;
}

/** What the searching function does next, after a win or at its end. @param {Inquest} inquest @param {Visit} visit @param {Event} [win] */
function afterSearch(inquest, visit, win) {
  const since = (win ?? inquest.last?.trail.findLast(({ type }) => type !== 'M'))?.time ?? 0;
  const searching = win ?? visit.trail.find((event) => inquest.siteOf(event).repeats) ?? visit.take;
  const next = visit.trail.find((event) => event.time > since && (!searching || inquest.siteOf(event).owner === inquest.siteOf(searching).owner));
  return win || visit.take?.type === 'T' ? next : undefined;
}

/** With no search, what follows the last test before a print. @param {Inquest} inquest @param {Event} print */
function afterLastTest({ habits, evidence: { recording } }, print) {
  const test = habits.branchesIn(recording.events).findLast(({ time }) => time < print.time);
  return test && recording.events.find(({ time }) => time > test.time);
}

/**
 * The value that the searching function returns, on winning or at the end, or else the print.
 * @param {Inquest} inquest @param {Visit} [winner] @param {Event} [win]
 */
export function answerEvent(inquest, winner, win) {
  const { last, said, truth, evidence } = inquest;
  const print = faultyPrint(inquest);
  if (!print || said === truth) return print;
  const [word] = tokensOf(evidence.answer);
  const spells = (/** @type {Event} */ event) => inquest.textOf(event).match(/-?\w+/g)?.includes(word);
  const visit = win && winner?.take ? winner : last;
  const next = visit ? afterSearch(inquest, visit, win) : afterLastTest(inquest, print);
  const returnsValue = next && inquest.siteOf(next).kind === 'return' && /\breturn\s*(?!true\b|false\b|None\b|null\b)[^\s;}#]/i.test(inquest.textOf(next)) && next.time < print.time;
  // A word that the print itself holds did not come from the function.
  const isHandedOn = returnsValue && (spells(next) || (visit && (/^\d+$/.test(word) || !spells(print))));
  return isHandedOn && !computesIn(inquest.textOf(print), evidence.source) ? next : print;
}
