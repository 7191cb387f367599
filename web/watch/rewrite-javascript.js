// Puts the calls of hooks/javascript.txt into a JavaScript program.
import { parse } from 'acorn';
import { Rewriting, tableIn } from './rewriting.js';

/** @typedef {any} Node of Acorn's tree */

const puts = /^(push|unshift|add|append|enq|offer|insert|put)/i;
const takes = /^(pop|shift|deq|poll|remove|take|extract)/i;

/** @param {Node} node @returns {Node[]} */
const childrenOf = (node) => Object.values(node).flat().filter((child) => child?.type);

/** Each before those inside it. @param {Node} node @param {Node[]} [above] @returns {Generator<[Node, Node[]]>} */
function* walk(node, above = []) {
  yield [node, above];
  for (const child of childrenOf(node)) yield* walk(child, [node, ...above]);
}

/** @param {Node} node @returns {string} */
const nameOf = (node) => node?.name ?? (node?.type === 'MemberExpression' && !node.computed ? node.property.name : '');
/** @param {Node} node @param {Node} parent */
const functionName = (node, parent) => (/Function/.test(node.type) ? nameOf(node.id ?? parent.id ?? parent.key) : '');
/** @param {Node} node */
const isSlot = (node) => node?.type === 'MemberExpression' && node.computed && node.object.type === 'Identifier';

/** @param {string} source */
function treeOf(source) {
  const options = /** @type {const} */ ({ ecmaVersion: 'latest', allowReturnOutsideFunction: true });
  try {
    return parse(source, options);
  } catch {
    return parse(source, { ...options, sourceType: 'module' });
  }
}

class Rewriter {
  #source;
  #focus;
  #nodes;
  /** Names that go up by one outside a loop's head, as the ends of a queue do. */
  #counters = new Set();
  #filled = new Set();
  /** Names that a loop goes through. */
  #iterated = new Set();
  #recursive = new Set();

  /** @param {string} source @param {number} focus */
  constructor(source, focus) {
    this.#source = source;
    this.#focus = focus;
    this.rewriting = new Rewriting(source);
    this.#nodes = [...walk(treeOf(source))];
    for (const [node, above] of this.#nodes) {
      if ((node.operator === '++' || node.operator === '+=') && above[0].update !== node) this.#counters.add(nameOf(node.argument ?? node.left));
      if (node.type === 'ForOfStatement') this.#iterated.add(nameOf(node.right));
      if (node.type !== 'CallExpression') continue;
      const name = nameOf(node.callee);
      if (puts.test(name)) this.#filled.add(nameOf(node.callee.object));
      if (name && above.some((each, index) => functionName(each, above[index + 1]) === name)) this.#recursive.add(name);
    }
    for (const [node] of this.#nodes) if (this.#fillsSlot(node)) this.#filled.add(node.left.object.name);
    for (const [node, above] of this.#nodes) this.#rewrite(node, above);
  }

  /** @param {Node} node */
  #text(node) {
    return node ? this.#source.slice(node.start, node.end).replace(/\/\/.*/g, '').replace(/\s+/g, ' ') : '';
  }

  /** @param {Node} node */
  #fillsSlot({ operator, left, right }) {
    // A queue with a head index may free each slot as it passes.
    return operator === '=' && isSlot(left) && right.raw !== 'null' && (this.#counters.has(nameOf(left.property.argument ?? left.property)) || this.#text(left.property) === `${left.object.name}.length`);
  }

  /** The site's number, as source. At the focus it also hands over a way to read the variables. */
  #site(/** @type {import('./types.js').Site['kind']} */ kind, /** @type {Node} */ node, more = {}) {
    const owner = this.#nodes.findLast(([each]) => /Function/.test(each.type) && each.start <= node.start && node.end <= each.end);
    const number = this.rewriting.site(kind, node.start, owner?.[0].start, more);
    if (number !== this.#focus) return number;
    const declared = this.#nodes.filter(([each, [parent]]) => each.type === 'Identifier' && parent.property !== each && parent.key !== each);
    const names = new Set(declared.map(([{ name }]) => name));
    return `__watch__.look(${number}, [${[...names].map((name) => `['${name}', () => ${name}]`)}])`;
  }

  /** @param {Node} node @param {string} before @param {string} after */
  #wrap(node, before, after) {
    this.rewriting.wrap(node.start, node.end, before, after);
  }

  /** @param {Node} node @param {Node[]} above */
  #rewrite(node, above) {
    const [parent] = above;
    const { type } = node;
    const names = parent?.init === node || parent?.right === node ? this.#text(parent.id ?? parent.left) : '';
    if (type === 'IfStatement' || type === 'WhileStatement') {
      this.#wrap(node.test, `__watch__.test(${this.#site('test', node, { repeats: type === 'WhileStatement', end: this.rewriting.lineOf(node.end) })}, (`, '))');
    } else if (/^For/.test(type)) {
      const item = this.#text(node.left?.declarations?.[0].id ?? node.left);
      if (type === 'ForOfStatement' && node.right.type === 'Identifier') {
        this.#wrap(node.right, `__watch__.takeEach(${this.#site('take', node, { names: item, weak: true })}, `, ')');
      }
      this.#wrap(node.body, `{${this.#takeByIndex(node)}__watch__.mark(${this.#site('loop', node)});`, '}');
    } else if (type === 'ReturnStatement') {
      this.#wrap(node, `{__watch__.mark(${this.#site('return', node)});`, '}');
    } else if (type === 'CallExpression') {
      this.#rewriteCall(node, names);
    } else if (type === 'ArrayExpression' && node.elements.length === 1 && node.elements[0]?.type !== 'SpreadElement' && (this.#filled.has(names) || (names && this.#iterated.has(names))) && parent.type !== 'ForOfStatement') {
      this.#wrap(node, `__watch__.begin(${this.#site('put', node)}, `, ')');
    } else if (this.#fillsSlot(node)) {
      this.#wrap(node.right, `__watch__.item('P', ${this.#site('put', node)}, ${node.left.object.name}, (`, '))');
    } else if (type === 'AssignmentExpression' && tableIn(this.#text(node))) {
      this.#wrap(node, `__watch__.store(${this.#site('store', node, { names: tableIn(this.#text(node)) })}, `, ')');
    } else if (isSlot(node) && parent.left !== node && this.#readsItem(node, parent, names)) {
      this.#wrap(node, `__watch__.item('T', ${this.#site('take', node, { names, weak: true, back: node.property.operator === '--' })}, ${node.object.name}, `, ')');
    } else if (names && this.#readsField(node)) {
      this.#wrap(node.object.object, `__watch__.peek(${this.#site('take', node, { weak: true })}, `, `, ${node.object.property.name})`);
    } else if (this.#recursive.has(functionName(node, parent)) && node.body.type === 'BlockStatement') {
      const values = `[${node.params.map((/** @type {Node} */ each) => this.#text(each.left ?? each)).join(', ')}]`;
      const site = this.#site('enter', node, { names: values });
      this.#wrap(node.body, `{__watch__.item('E', ${site}, null, ${values}); try `, ` finally {__watch__.leave(${site})}}`);
    }
  }

  /** For a loop that reads `queue[i].row` and `queue[i].column`, and never the item whole. @param {Node} loop */
  #takeByIndex(loop) {
    const index = nameOf(loop.update?.argument);
    const slots = [...walk(loop.body)].filter(([each]) => isSlot(each) && index && each.property.name === index && this.#filled.has(each.object.name));
    const isPart = (/** @type {[Node, Node[]]} */ [each, [parent]]) => parent.object === each && (!parent.computed || parent.property.type === 'Literal');
    if (slots.length < 2 || !slots.every(isPart)) return '';
    const { name } = slots[0][0].object;
    return `__watch__.item('T', ${this.#site('take', loop, { weak: true })}, ${name}, ${name}[${index}]);`;
  }

  /** `queue[head].row` or `queue[head][0]`. @param {Node} node */
  #readsField({ type, object, computed, property }) {
    return type === 'MemberExpression' && (!computed || property.type === 'Literal') && isSlot(object) && this.#filled.has(object.object.name) && this.#counters.has(object.property.name);
  }

  /** @param {Node} slot @param {Node} parent @param {string} names */
  #readsItem({ object, property }, parent, names) {
    if (parent.type === 'UpdateExpression' || parent.type === 'ArrayPattern') return false;
    if (property.type === 'UpdateExpression') return true;
    const isKept = (names !== '' && parent.type !== 'BinaryExpression') || parent.type === 'ArrayExpression';
    const index = property.operator === '+' && property.right.type === 'Literal' && !this.#fillsSlot(parent) ? property.left : property;
    return isKept && index.type === 'Identifier' && (this.#filled.has(object.name) || /^\[/.test(names));
  }

  /** @param {Node} call @param {string} names */
  #rewriteCall(call, names) {
    const { callee, arguments: given } = call;
    const name = nameOf(callee);
    const { object } = callee;
    if (/^(console\.log|process\.stdout\.write|fs\.write\w+)$/.test(this.#text(callee))) {
      this.#wrap(call, `__watch__.mark(${this.#site('print', call)}, `, ')');
    } else if (!object) {
      if (this.#recursive.has(name)) this.#wrap(callee, `__watch__.mark(${this.#site('call', call)}, `, ')');
      else if (/^heap_?push$/i.test(name)) this.#wrap(callee, `__watch__.heapPush(${this.#site('put', call)}, `, ')');
      else if (/^heap_?pop$/i.test(name)) this.#wrap(callee, `__watch__.heapPop(${this.#site('take', call, { names })}, `, ')');
    } else if (callee.optional || object.type === 'Super' || object.type === 'ThisExpression') {
      // A class calls its own methods for many reasons; what they do to a container is recorded there.
    } else if (puts.test(name) && given.length > 0 && !(given[0].type === 'SpreadElement' && given[0].argument.type === 'Identifier')) {
      this.#wrap(object, `__watch__.put(${this.#site('put', callee.property, { set: name === 'add' })}, `, `, '${name}')`);
    } else if (takes.test(name) && given.length === 0) {
      this.#wrap(object, `__watch__.take(${this.#site('take', call, { names, back: name === 'pop' })}, `, `, '${name}')`);
    } else if (name === 'forEach') {
      const site = this.#site('take', call, { names: this.#text(given[0]?.params?.[0]), weak: true });
      this.#wrap(object, `__watch__.visit(${site}, ${this.#site('loop', call)}, `, ')');
    }
  }
}

/** @param {string} source @param {number} focus the site at which variables will be read */
export const rewriteJavaScript = (source, focus) => new Rewriter(source, focus).rewriting;
