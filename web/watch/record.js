/** @typedef {import('./types.js').Event} Event */

/**
 * Reads what the hooks wrote: a line for each event, as `TYPE SITE [CONTAINER ITEM]`. `S` gives the sites, `V` the
 * variables, and `C` says that the rest was left out.
 * @param {string} text
 * @param {import('./types.js').Site[] | null} sites
 * @param {number} most events to read
 * @returns {import('./types.js').Recording}
 */
export function readRecord(text, sites, most) {
  /** @type {import('./types.js').Recording} */
  const recording = { sites: sites ?? [], events: [], cut: false, variables: null };
  const { events } = recording;
  for (let from = 0, to; (to = text.indexOf('\n', from)) >= 0 && !recording.cut; from = to + 1) {
    const type = text[from];
    const rest = text.slice(from + 1, to);
    if (type === 'S') recording.sites = JSON.parse(rest);
    else if (type === 'V') recording.variables = JSON.parse(rest);
    else if (type === 'C' || events.length === most) recording.cut = true;
    else {
      const [, site, container = '', item = ''] = /^(\d+)(?: (\d+) ([^]*))?$/.exec(rest) ?? [];
      if (recording.sites[Number(site)]) events.push({ type: /** @type {Event['type']} */ (type), site: Number(site), time: events.length, container, text: item });
    }
  }
  return { ...recording, events: joinNumbers(events) };
}

/**
 * A state may be queued a number at a time, in one array or in one for each. Those become one event.
 * @param {Event[]} events
 */
function joinNumbers(events) {
  const isNumber = (/** @type {Event} */ { text }) => /^-?\d+$/.test(text);
  /** For each container, where the takes begin among which it is first taken from. An array that is read only later is no part of the item. @type {Map<string, number>} */
  const company = new Map();
  let begins = 0;
  for (const event of events) {
    if (event.type !== 'T' || !isNumber(event)) begins = event.time;
    else if (!company.has(event.container)) company.set(event.container, begins);
  }
  /** @type {Event[]} */
  const joined = [];
  /** @type {Event[]} */
  let run = [];
  for (const event of events) {
    const joins = company.has(event.container) && isNumber(event);
    if (joins && run[0]?.type === event.type && run.every(({ site }) => site !== event.site)) {
      if (company.get(event.container) !== company.get(run[0].container)) continue;
      run.push(event);
      joined[joined.length - 1] = { ...run[0], text: `[${run.map(({ text }) => text).join(', ')}]` };
    } else {
      run = joins ? [event] : [];
      joined.push(event);
    }
  }
  return joined;
}
