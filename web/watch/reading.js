// Turns an item into a state, given which of its numbers are which.
import { maskOf } from './values.js';

/** @typedef {import('./types.js').Graph} Graph */
/** @typedef {import('./types.js').Reading} Reading */
/** @typedef {import('./types.js').State} State */
/** @typedef {import('./values.js').Values} Values */

/** What a program may count its cells from: it may pad the board by as much as a step is long. @param {Graph} graph */
export const basesOf = ({ steps }) => [...Array(1 + Math.max(...steps.flatMap(({ offset }) => offset))).keys()];

/** What differs between two states beside their cells. @param {State} one @param {State} other */
export const changedParts = (one, other) => Object.keys(one).filter((part) => part !== 'cells' && one[part] !== other[part]);

/** Whether two states are the same but for their cells. @param {State} one @param {State} other */
export const sameParts = (one, other) => changedParts(one, other).length === 0;

/** With the row and the column of some figures exchanged. @param {Reading} reading @returns {Reading[]} */
export function mirrorsOf(reading) {
  const { coordinates } = reading;
  const masks = [...Array(2 ** (coordinates.length / 2)).keys()].slice(1);
  return masks.map((mask) => ({ ...reading, coordinates: coordinates.map((_, index) => coordinates[index ^ ((mask >> (index >> 1)) & 1)]) }));
}

/** @param {import('./types.js').Factor} factor @param {Graph} graph */
function sizeOf(factor, graph) {
  if (typeof factor === 'number') return factor;
  if (factor === 'sheets') return (graph.parts[0]?.most ?? 0) + 1;
  return factor === 'rows' ? graph.rows : graph.columns + Number(factor.slice('columns'.length));
}

/** NaN where the item has no number. @param {import('./types.js').Field} field @param {Values} values @param {Graph} graph */
export function numberAt({ path, unpacking }, values, graph) {
  let number = values.get(path);
  if (typeof number !== 'number') return NaN;
  for (const [operation, factors] of unpacking) {
    let size = 1;
    for (const factor of factors) size *= sizeOf(factor, graph);
    number = operation === '/' ? Math.floor(number / size) : number % size;
  }
  return number;
}

/** @param {Reading} reading @param {Values} values @param {Graph} graph @returns {State['cells']} */
export function cellsOf({ coordinates, base }, values, graph) {
  const numbers = coordinates.map((field) => numberAt(field, values, graph) - base);
  return Array.from({ length: numbers.length / 2 }, (_, slot) => {
    const [row, column] = numbers.slice(2 * slot, 2 * slot + 2);
    return Number.isInteger(row) && Number.isInteger(column) ? [row, column] : null;
  });
}

/**
 * What the program writes for a part's true value; undefined where that is not known.
 * @param {import('./types.js').PartReading} reading
 * @param {Graph['parts'][number]} part
 * @param {string | number | null} value
 */
export function encode({ code, table }, { most }, value) {
  if (value === null) return undefined;
  if (code === 'table') return table?.[value];
  if (typeof value === 'string') return maskOf(value);
  return code === 'left' ? (most ?? 0) - value : value;
}

/** Whether an item agrees with a state in every part that it is known to hold. @param {Reading} reading @param {Values} values @param {Graph} graph @param {State} state */
export function partsAgree({ parts }, values, graph, state) {
  return graph.parts.every((part) => {
    const wanted = parts[part.name] && encode(parts[part.name], part, state[part.name]);
    return wanted === undefined || wanted === values.get(parts[part.name].path);
  });
}

/** The state that an item spells. The parts that it does not hold are those of `like`. @param {Reading} reading @param {Values} values @param {Graph} graph @param {State} like @returns {State} */
export function stateOf(reading, values, graph, like) {
  /** @type {State} */
  const state = { ...like, cells: cellsOf(reading, values, graph) };
  for (const { name, most } of graph.parts) {
    const { path, code, table = {} } = reading.parts[name] ?? {};
    const value = values.get(path);
    if (value === undefined) continue;
    if (code === 'table') state[name] = Object.keys(table).find((key) => table[key] === value) ?? null;
    else if (typeof like[name] === 'string') state[name] = [...'abcdefgh'].filter((letter) => Number(value) & maskOf(letter)).join('');
    else state[name] = code === 'left' ? (most ?? 0) - Number(value) : value;
  }
  return state;
}
