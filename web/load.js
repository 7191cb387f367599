/** The problem comes first, so that the switches beside it change its rules. */
const ruleNames = /** @type {const} */ (['problem', 'motion', 'edge', 'contact', 'limit']);

/** @typedef {Partial<Record<(typeof ruleNames)[number], string | number | null>>} Rules */

/**
 * Opens a board, a link or a fragment.
 * @param {import('./engine.js').Engine} engine
 * @param {string | Uint8Array} text
 * @param {Rules | null} [rules]
 */
export function load(engine, text, rules) {
  const lines = ruleNames
    .filter((name) => rules?.[name] !== undefined)
    .map((name) => `${name}=${String(rules?.[name]).replace(/[\0\n]/g, ' ')}\n`);
  const encoder = new TextEncoder();
  const head = encoder.encode(`${lines.join('')}\0`);
  const body = text instanceof Uint8Array ? text : encoder.encode(text);
  const bytes = new Uint8Array(head.length + body.length);
  bytes.set(head);
  bytes.set(body, head.length);
  engine.command('load', bytes);
}
