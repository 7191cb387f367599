// Shows which numbers of an item were taken for the state, and lets the user say otherwise.
import words from '../../src/text/watch.json';
import { element } from '../kit/dom.js';
import { say } from '../kit/text.js';
import { lower } from './sentences.js';
import { namesOf, valuesOf } from './values.js';

/** @typedef {import('./follower.js').Follower} Follower */
/** @typedef {import('./page.js').Watched} Watched */
/** @typedef {import('./types.js').Field} Field */

/** @param {import('./types.js').Factor} factor */
const factorText = (factor) => String(factor).replace('rows', say(words.rows)).replace(/columns(\+\d)?/, (_, more) => (more ? `(${say(words.columns)}${more})` : say(words.columns))).replace('sheets', '(K+1)');

/** What the program calls each number, or else its place. @param {ReturnType<Follower['specimenOf']>} specimen */
function labeller({ names, paths }) {
  const named = namesOf(names);
  const written = paths.filter((path) => !path.includes('#'));
  return (/** @type {Field} */ { path, unpacking }) => {
    const [place, derived] = path.split('#');
    const name = named.get(place) ?? (/[a-z]/i.test(place) ? place.slice(1) : written.includes(place) ? say(words.nth, written.indexOf(place) + 1) : '');
    const steps = unpacking.map(([operation, factors]) => ` ${operation} ${factors.length > 1 ? `(${factors.map(factorText).join(' × ')})` : factorText(factors[0])}`);
    return `${name}${derived ? ` (${derived})` : ''}${steps.join('')}`.trim();
  };
}

/** As `(turn, (bx, by), (rx, ry))`: blue marble, then red marble, column first. @param {Watched} watched @param {boolean} isGuess */
export function readingSummary({ follower, trace }, isGuess) {
  const { reading } = follower;
  const specimen = follower.specimenOf(trace);
  const { paths, graph, parts, names, text } = specimen;
  const label = labeller(specimen);
  const order = (/** @type {number} */ index) => paths.indexOf(reading.coordinates[index].path);
  const [row] = reading.coordinates;
  const figures = graph.figures.map(lower);
  const notes = [
    ...(new Set(figures).size === 2 && order(0) !== order(2) ? [say(words.then, ...(order(0) < order(2) ? figures : figures.reverse()))] : []),
    say(row.unpacking.length > 0 ? words.packed : row.path.includes('#') ? words.inBoard : order(0) < order(1) ? words.rowFirst : words.columnFirst),
    ...(reading.base > 0 ? [say(words.countingFrom, reading.base)] : []),
    ...parts.flatMap(({ name, title }) => (reading.parts[name] ? [say(words.is, label({ path: reading.parts[name].path, unpacking: [] }), say(title))] : [])),
    ...(reading.depth === null ? [] : [say(words.is, label({ path: reading.depth, unpacking: [] }), say(words.theDepth))]),
  ];
  return [element('code', {}, (names.includes(',') || paths.length === 1 ? names || text : text).replace(/(?<=[a-z_]\w*): [^,{}[\]()]+/gi, '').slice(0, 80)), ` ${isGuess ? say(words.onlyStart) : notes.join(', ')}`];
}

/** @param {string} name for `locate` @param {string} title @param {[value: string, label: string][]} options @param {string} chosen */
function choice(name, title, options, chosen) {
  const select = element('select', { 'data-locate': `watch:${name}` }, ...options.map(([value, label]) => element('option', { value }, label)));
  select.value = chosen;
  return { select, label: element('label', {}, title, select) };
}

/** @param {Watched} watched @param {() => void} onRead called once it has taken another reading */
export function readingForm({ follower, trace }, onRead) {
  const { reading } = follower;
  const specimen = follower.specimenOf(trace);
  const { figures } = specimen.graph;
  const values = valuesOf(specimen.text);
  const label = labeller(specimen);
  const plain = specimen.paths.map((path) => ({ path, unpacking: [] }));
  const describe = (/** @type {Field} */ field) => (field.unpacking.length === 0 && values.has(field.path) ? `${label(field)} = ${values.get(field.path)}` : label(field));
  const fields = [...reading.coordinates.filter(({ unpacking }) => unpacking.length > 0), ...plain];
  const coordinates = reading.coordinates.map((field, index) => {
    const figure = say(figures[index >> 1]);
    const title = figures.length > 1 ? say(index % 2 ? words.columnOf : words.rowOf, figure) : say(index % 2 ? words.column : words.row);
    return choice(`coordinate-${index}`, title, fields.map((each) => [JSON.stringify(each), describe(each)]), JSON.stringify(field));
  });
  const parts = specimen.parts.map(({ name, title }) => ({
    name,
    ...choice(name, say(title), [['none', say(words.notHeld)], ...plain.map((each) => /** @type {[string, string]} */ ([each.path, describe(each)]))], reading.parts[name]?.path ?? 'none'),
  }));
  const base = choice('base', say(words.countsFrom), [0, 1, 2].map((each) => [String(each), String(each)]), String(reading.base));
  const form = element('div', { class: 'fields' }, ...[...coordinates, ...parts, base].map((each) => each.label));
  const submit = () => {
    const chosen = Object.fromEntries(parts.map(({ name, select }) => [name, select.value === 'none' ? null : select.value]));
    follower.read({ coordinates: coordinates.map(({ select }) => JSON.parse(select.value)), base: Number(base.select.value) }, chosen);
    onRead();
  };
  form.addEventListener('change', submit);
  const example = element('p', { class: 'muted' }, `${say(words.anItem)} `, element('code', {}, specimen.text.slice(0, 120)), ` ${say(words.convention)}`);
  return { elements: [form, example], submit };
}
