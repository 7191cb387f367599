/** @typedef {import('./types.js').Site} Site */

/** The table of a statement such as `dist[a][b] = dist[r][c] + 1`, which may hand a count on. @param {string} statement */
export function tableIn(statement) {
  const [, name, operator, value] = /^(\w+)\s*\[[^=]*\]\s*(\+?=)(?!=)([^]*)$/.exec(statement) ?? [];
  return name && (operator === '+=' || new RegExp(`\\b${name}\\s*\\[`).test(value)) ? name : undefined;
}

/** A source with calls of the hooks put into it. Nothing is removed, and every line keeps its number. */
export class Rewriting {
  /** @type {Site[]} */
  sites = [];
  /** @type {{at: number, order: number, text: string}[]} */
  #insertions = [];
  #source;

  /** @param {string} source */
  constructor(source) {
    this.#source = source;
  }

  /** @param {Site['kind']} kind @param {number} at @param {number | undefined} functionAt @param {Partial<Site>} [more] @returns {number} the new site's number */
  site(kind, at, functionAt, more) {
    return this.sites.push({ kind, line: this.lineOf(at), owner: functionAt === undefined ? 0 : this.lineOf(functionAt), ...more }) - 1;
  }

  /** @param {number} place in the source */
  lineOf(place) {
    return this.#source.slice(0, place).split('\n').length;
  }

  /** Of two wrappings that share an end, the earlier is the outer. @param {number} from @param {number} to @param {string} before @param {string} after */
  wrap(from, to, before, after) {
    const order = this.#insertions.length + 1;
    this.#insertions.push({ at: from, order, text: before }, { at: to, order: from === to ? order : -order, text: after });
  }

  get text() {
    let text = '';
    let copied = 0;
    for (const each of [...this.#insertions].sort((one, other) => one.at - other.at || one.order - other.order)) {
      text += this.#source.slice(copied, each.at) + each.text;
      copied = each.at;
    }
    return text + this.#source.slice(copied);
  }
}
