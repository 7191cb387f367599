// Puts the calls of hooks/cpp.txt into a C++ program. What the parser did not understand is left as it is.
import { cppLanguage } from '@codemirror/lang-cpp';
import { Rewriting, tableIn } from './rewriting.js';

/** @typedef {ReturnType<typeof cppLanguage.parser.parse>['topNode']} Node */

const hooks = 'lockstep_watch::';
const puts = /^(push|emplace)(_back|_front)?$/;
/** Looking at an end of a container takes from it only if the program also removes there. @type {Record<string, string>} */
const removals = { front: '(pop|pop_front)', back: 'pop_back', top: 'pop' };

const slot = /^\w+\[(\w+(\+\+|--)|(\+\+|--)\w+|head|tail|front|rear)\]$/;

/** The arrays that a text reads or writes at an index, if it never does so by a whole slot. @param {string} text @param {string} index */
function arraysAt(text, index) {
  const uses = [...text.matchAll(new RegExp(`(?<![\\w.>\\]])((\\w+)\\[${index}(?:\\+\\+)?\\])((?:\\.\\w+|\\[\\d\\])*)(\\s*=(?!=))?`, 'g'))];
  if (uses.some(([, whole, , part]) => slot.test(whole) && !part)) return [];
  return [...new Map(uses.map(([, , name, , assigns]) => [name, { name, fills: !!assigns }])).values()];
}

/** @param {Node} node @returns {Node[]} */
function childrenOf(node) {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) if (!/Comment/.test(child.name)) children.push(child);
  return children;
}

/** The names that a declaration declares. @param {Node} node @returns {Node[]} */
function declaredIn(node) {
  const children = childrenOf(node);
  const value = children.findIndex(({ name }) => name === '[' && node.name === 'ArrayDeclarator');
  return children.slice(0, value < 0 ? undefined : value).flatMap((child) => {
    if (child.name === (node.name === 'FieldDeclaration' ? 'FieldIdentifier' : child.name.match(/^(Field)?Identifier$/)?.[0])) return [child];
    return /^(Reference|Array|StructuredBinding)Declarator$/.test(child.name) ? declaredIn(child) : [];
  });
}

class Rewriter {
  #source;
  /** The recursive function that is being gone through. */
  #recursive = '';

  /** @param {string} source */
  constructor(source) {
    this.#source = source;
    this.rewriting = new Rewriting(source);
    this.#visit(cppLanguage.parser.parse(source).topNode);
  }

  /** @param {Node | null} node */
  #text(node) {
    return node ? this.#source.slice(node.from, node.to) : '';
  }

  /** @param {Node} node @param {string} before @param {string} after */
  #wrap(node, before, after) {
    this.rewriting.wrap(node.from, node.to, before, after);
  }

  /** @param {import('./types.js').Site['kind']} kind @param {Node} node */
  #site(kind, node, more = {}) {
    let owner = node.parent;
    while (owner && !/^(FunctionDefinition|LambdaExpression)$/.test(owner.name)) owner = owner.parent;
    return this.rewriting.site(kind, node.from, owner?.from, more);
  }

  /** What the statement round this node calls the value. @param {Node} node */
  #namesAt(node) {
    const before = this.#source.slice(0, node.from).match(/(\[[\w\s,]+\]|tie\([\w\s,]+\))\s*=\s*$/);
    return before?.[1].replace(/^tie/, '') ?? '';
  }

  /** @param {Node} node */
  #visit(node) {
    const { name } = node;
    if (name === 'PreprocDirective' || (name === 'FunctionDefinition' && node.getChild('constexpr'))) return;
    const children = childrenOf(node);
    const outer = this.#recursive;
    // The grammar has no place for the spare semicolon that often follows a constructor.
    if (!children.some((child) => child.type.isError && !(name === 'FieldDeclarationList' && this.#text(child) === ';'))) this.#rewrite(node, children);
    for (const child of children) this.#visit(child);
    this.#recursive = outer;
  }

  /** @param {Node} node @param {Node[]} children */
  #rewrite(node, children) {
    const last = children[children.length - 1];
    switch (node.name) {
      case 'IfStatement':
      case 'WhileStatement':
        return this.#rewriteTest(node);
      case 'ForStatement':
        return this.#wrap(last, `{${this.#takesByIndex(node, last)}${hooks}mark(${this.#site('loop', node)});`, '}');
      case 'CompoundStatement':
        return this.#rewriteCursors(children);
      case 'ForRangeLoop':
        return this.#rewriteRange(node, children);
      case 'ReturnStatement':
        return this.#wrap(node, `{${hooks}mark(${this.#site('return', node)});`, '}');
      case 'ExpressionStatement':
        if (/^(std::)?(cout|printf|puts|putchar|putc|fputs|fwrite)\b/.test(this.#text(node))) this.rewriting.wrap(node.from, node.to - 1, '', `, ${hooks}mark(${this.#site('print', node)})`);
        return;
      case 'AssignmentExpression':
        return this.#rewriteStore(node, children[0]);
      case 'CallExpression':
        return this.#rewriteCall(node, children[0]);
      case 'SubscriptExpression':
        return this.#rewriteSlot(node, children[0]);
      case 'FieldDeclarationList':
        return this.#rewriteStruct(children);
      case 'FunctionDefinition':
        return this.#rewriteFunction(node, last);
    }
  }

  /** @param {Node} node */
  #rewriteTest(node) {
    const clause = node.getChild('ConditionClause');
    if (!clause || node.getChild('constexpr') || /;|^\(\s*(auto|int|bool|const)\b[^(]*=/.test(this.#text(clause))) return;
    const site = this.#site('test', node, { repeats: node.name === 'WhileStatement', end: this.rewriting.lineOf(node.to) });
    this.#wrap(clause, `(${hooks}test(${site}, !!`, '))');
  }

  /** @param {Node} node @param {Node[]} children */
  #rewriteRange(node, children) {
    const [range, , body] = children.slice(-3);
    const names = declaredIn(node).filter(({ from }) => from < range.from).map((each) => this.#text(each));
    const container = this.#text(range);
    const isFilled = range.name === 'Identifier' && new RegExp(`\\b${container}\\s*(\\.(push|emplace|swap)|=\\s*(std::)?(move\\(|\\w+;))|swap\\([^)]*\\b${container}\\b`).test(this.#source);
    const site = () => this.#site('take', node, { names: names.length > 1 ? `[${names.join(', ')}]` : '', weak: true });
    const take = isFilled && names.length > 0 ? `${hooks}items('T', ${site()}, &${container}, ${names});` : '';
    this.#wrap(body, `{${take}${hooks}mark(${this.#site('loop', node)});`, '}');
  }

  /** @param {Node} call @param {Node} callee */
  #rewriteCall(call, callee) {
    if (this.#text(callee) === this.#recursive) return this.#wrap(call, `(${hooks}mark(${this.#site('call', call)}), `, ')');
    const [, receiver, method] = this.#text(callee).match(/^(\w+(?:\[[^\]]*\])*)\s*\.\s*(\w+)$/) ?? [];
    if (!receiver || !callee.firstChild) return;
    const peeks = method in removals && new RegExp(`\\b${receiver.match(/\w+/)}(\\[.*?\\])*\\s*\\.\\s*${removals[method]}\\s*\\(`).test(this.#source);
    if (!peeks && !puts.test(method) && !/^pop(_front|_back)?$/.test(method)) return;
    const site = this.#site(puts.test(method) ? 'put' : 'take', call, { names: this.#namesAt(call), back: method === 'back' });
    this.#wrap(callee.firstChild, `${hooks}at(${site}, `, ')');
  }

  /** @param {Node} node @param {Node} target */
  #rewriteStore(node, target) {
    const names = tableIn(this.#text(node));
    if (names && node.parent?.name === 'ExpressionStatement' && !slot.test(this.#text(target))) this.#wrap(node, `${hooks}store(${this.#site('store', node, { names })}, `, ')');
  }

  /** `queue[tail++] = item` and `queue[head++]`. @param {Node} node @param {Node} array */
  #rewriteSlot(node, array) {
    const { parent } = node;
    if (!parent || !slot.test(this.#text(node)) || /^(Subscript|Field)Expression$/.test(parent.name)) return;
    const fills = parent.name === 'AssignmentExpression' && parent.from === node.from;
    const site = this.#site(fills ? 'put' : 'take', node, { names: this.#namesAt(node), weak: true, back: this.#text(node).includes('--') });
    this.#wrap(fills ? parent : node, `${hooks}item('${fills ? 'P' : 'T'}', ${site}, &${this.#text(array)}, `, ')');
  }

  /** A call of the hooks for the item at an index. @param {'put' | 'take'} kind @param {Node} node @param {string} array @param {string} index */
  #itemAt(kind, node, array, index) {
    return `${hooks}items('${kind === 'put' ? 'P' : 'T'}', ${this.#site(kind, node, { weak: true })}, &${array}, ${array}[${index}]);`;
  }

  /** `for (…; i < layer.size(); i++)` and `for (…; i < tail; i++)`. @param {Node} loop @param {Node} body */
  #takesByIndex(loop, body) {
    const [, index, bound] = this.#source.slice(loop.from, body.from).match(/;\s*(\w+)\s*<\s*(?:\(int\)\s*)?(\w+)/) ?? [];
    const isFilled = (/** @type {string} */ name) => (name === bound ? new RegExp(`\\.(push|emplace)_back`) : new RegExp(`\\b${name}\\[${bound}(\\+\\+)?\\][\\w.[\\]]*\\s*=[^=]`)).test(this.#source);
    const grows = new RegExp(`\\b${bound}(\\+\\+|\\s*\\+=|\\.size)|\\+\\+${bound}\\b`).test(this.#source);
    const arrays = index && grows ? arraysAt(this.#text(body), index) : [];
    return arrays.filter(({ name, fills }) => !fills && isFilled(name)).map(({ name }) => this.#itemAt('take', loop, name, index)).join('');
  }

  /** An item that is written or read a field at a time, as in `queue[tail].row = row; tail++;`. @param {Node[]} members of a block */
  #rewriteCursors(members) {
    const plain = members.filter(({ name }) => name === 'ExpressionStatement' || name === 'Declaration');
    const text = plain.map((each) => this.#text(each)).join(' ');
    for (const statement of plain) {
      const [, ...names] = this.#text(statement).match(/(\w+)(?:\+\+|\s*\+=\s*1;)|^\+\+(\w+);|^(\w+)\s*=\s*\(?\3\s*\+\s*1\b/) ?? [];
      const index = names.find(Boolean) ?? '';
      // A ring's index may go back to 0, so its item is noted before it moves.
      const isRing = !!names[2];
      const arrays = index ? arraysAt(text, index) : [];
      const fills = arrays.some((array) => array.fills);
      const firstWrite = (/** @type {string} */ name) => plain.find((each) => this.#text(each).startsWith(`${name}[${index}`));
      const calls = arrays.filter((array) => array.fills === fills).map(({ name }) => this.#itemAt(fills ? 'put' : 'take', (fills && firstWrite(name)) || statement, name, isRing ? index : `${index} - 1`)).join('');
      if (calls) this.#wrap(statement, isRing ? calls : '', isRing ? '' : calls);
    }
  }

  /** Gives a struct a member that writes its fields. @param {Node[]} members */
  #rewriteStruct(members) {
    const fields = members.filter((each) => each.name === 'FieldDeclaration' && !each.getChild('static')).flatMap(declaredIn);
    if (fields.length === 0) return;
    const writes = fields.map((each, index) => `${hooks}field("${index ? ', ' : '{'}${this.#text(each)}: ", ${this.#text(each)});`);
    const end = members[members.length - 1].from;
    this.rewriting.wrap(end, end, `public: void lockstep_show() const {${writes.join('')}${hooks}text("}");}`, '');
  }

  /** @param {Node} node @param {Node} body */
  #rewriteFunction(node, body) {
    const declarator = node.getChild('FunctionDeclarator');
    const name = this.#text(declarator?.firstChild ?? null);
    if (!/^\w+$/.test(name) || body.name !== 'CompoundStatement' || !new RegExp(`(^|[^.\\w])${name}\\s*\\(`).test(this.#text(body))) return;
    this.#recursive = name;
    const parameters = childrenOf(declarator?.getChild('ParameterList') ?? body).flatMap((each) => declaredIn(each).slice(0, 1));
    const names = parameters.map((each) => this.#text(each));
    const site = this.#site('enter', node, { names: `{${names.join(', ')}}` });
    this.#wrap(body, `{${hooks}Call lockstep_call(${[site, ...names]});`, '}');
  }
}

/** @param {string} source */
export const rewriteCpp = (source) => new Rewriter(source).rewriting;
