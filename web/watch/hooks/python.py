"""Makes a Python program write the record that record.js reads. The constants are set above this."""
import ast
import json
import sys

PUTS = {'append', 'appendleft', 'add', 'put', 'put_nowait', 'insert', 'push', 'enqueue'}
TAKES = {'pop', 'popleft', 'get', 'get_nowait', 'dequeue', 'poll'}
COPIES = {'sorted', 'list', 'set', 'tuple', 'reversed'}
LONGEST = 8
sites = []


def is_row(value):
    return (type(value) in (str, list, tuple) and len(value) > 2
            and all(type(cell) is str and len(cell) == 1 for cell in value))


def show(value, depth=0):
    kind = type(value)
    if kind is int or kind is bool or kind is float or value is None:
        return repr(value)
    if kind is str:
        return json.dumps(value if len(value) <= 400 else value[:20] + '…', ensure_ascii=False)
    if depth > 2:
        return '…'
    if isinstance(value, (tuple, list, set, frozenset)) and not hasattr(value, '_fields'):
        if kind in (list, tuple) and 2 < len(value) <= 20 and all(map(is_row, value)):
            return '[' + ', '.join(show(''.join(row)) for row in value) + ']'
        ends = '()' if isinstance(value, tuple) else '[]' if isinstance(value, list) else '{}'
        if len(value) > LONGEST:
            return ends[0] + '…' + ends[1]
        parts = [show(part, depth + 1) for part in value]
        return ends[0] + ', '.join(sorted(parts) if ends == '{}' else parts) + ends[1]
    if isinstance(value, dict):
        fields = value if len(value) <= LONGEST and all(type(key) is str for key in value) else {}
    else:
        names = getattr(value, '_fields', None) or getattr(kind, '__slots__', None)
        fields = {name: getattr(value, name, None) for name in names or getattr(value, '__dict__', ())}
    parts = [f'{name}: {"…" if type(part) is kind else show(part, depth + 1)}'
             for name, part in fields.items()]
    return '{' + ', '.join(parts) + '}' if parts else '…'


class Hooks:
    def __init__(self):
        self.lines = ['S' + json.dumps(sites)]
        self.left = MOST_EVENTS if __cue__ == -1 else min(__cue__ + FEW_EVENTS, MOST_EVENTS)  # noqa: F821
        self.focus = self.left - FOCUS  # noqa: F821
        self.flip = self.left - __cue__  # noqa: F821
        self.muted = False
        # Each is kept alive, so that no other takes its id.
        self.containers = {}
        self.filled = set()
        self.last_iterated = {}
        self.peeked = None

    def write(self, line):
        if self.muted or self.left <= 0:
            return
        if self.left == self.focus:
            self.write_variables()
        self.lines.append(line)
        self.left -= 1
        if self.left == 0:
            self.lines.append('C')
        if self.left == 0 or len(self.lines) > 2000:
            self.flush()

    def flush(self):
        __record__(''.join(line + '\n' for line in self.lines))  # noqa: F821
        self.lines = []

    def write_variables(self):
        frame = sys._getframe()
        while frame.f_code.co_filename != 'main.py':
            frame = frame.f_back
        values = {**frame.f_globals, **frame.f_locals}
        shown = {name: show(value) for name, value in values.items() if not callable(value)
                 and not name.startswith('__') and type(value) is not type(sys)}
        self.lines.append('V' + json.dumps(shown))

    def item(self, letter, site, container, value):
        if self.left > 0:
            number = self.containers.setdefault(id(container), (len(self.containers), container))[0]
            if letter == 'P':
                self.filled.add(id(container))
            self.write(f'{letter}{site} {number} {show(value)}')
        return value

    def quietly(self, function, arguments):
        """What a queue class of the program's own does inside is no step of the search."""
        was, self.muted = self.muted, True
        try:
            return function(*arguments)
        finally:
            self.muted = was

    def put(self, site, container, name, *arguments):
        is_whole = name == 'insert' or len(arguments) == 1
        self.item('P', site, container, arguments[-1] if is_whole else arguments)
        return self.quietly(getattr(container, name), arguments)

    def take(self, site, container, name, *arguments):
        return self.item('T', site, container, self.quietly(getattr(container, name), arguments))

    def peek(self, site, container):
        if self.peeked is not container[0]:
            self.peeked = self.item('T', site, container, container[0])
        return container[0]

    def peek_at(self, site, container, index):
        if self.left > 0 and self.peeked != (id(container), index):
            self.peeked = id(container), index
            self.item('T', site, container, container[index])
        return container[index]

    def heappush(self, site, function, heap, value):
        return self.quietly(function, (heap, self.item('P', site, heap, value)))

    def heappop(self, site, function, heap):
        return self.item('T', site, heap, self.quietly(function, (heap,)))

    def begin(self, site, container):
        for value in container:
            self.item('P', site, container, value)
        return container

    def put_each(self, site, container, values):
        if type(values) not in (list, tuple) and not hasattr(values, '__next__'):
            return values
        noted = (self.item('P', site, container, value) for value in values)
        return noted if hasattr(values, '__next__') else type(values)(noted)

    def take_each(self, site, container):
        """A list that is gone through again and again, and never added to, holds directions."""
        if self.left <= 0 or (self.last_iterated.get(site) is container and id(container) not in self.filled):
            return container
        self.last_iterated[site] = container
        return (self.item('T', site, container, value) for value in container)

    def store(self, site, value):
        if self.left > 0 and type(value) is int:
            self.write(f'W{site} 0 {value}')
        return value

    def test(self, site, value):
        value = bool(value) != (self.left == self.flip and not self.muted)
        if self.left > 0:
            self.write(f'Y{site}' if value else f'N{site}')
        return value

    def mark(self, site, value=None):
        if self.left > 0:
            self.write(f'M{site}')
        return value

    def leave(self, site):
        self.write(f'X{site}')


def hook(name, *arguments):
    arguments = [each if isinstance(each, ast.AST) else ast.Constant(each) for each in arguments]
    return ast.Call(ast.Attribute(ast.Name('__watch__', ast.Load()), name, ast.Load()), arguments, [])


def name_of(node):
    return getattr(node, 'id', None) or getattr(node, 'attr', None)


def loaded(node):
    return ast.parse(ast.unparse(node), mode='eval').body


def root_of(node):
    return root_of(node.value) if isinstance(node, ast.Subscript) else name_of(node)


def is_entry(node):
    """Whether it is a place in a table that is not always the same."""
    if not isinstance(node, ast.Subscript):
        return False
    return not isinstance(node.slice, ast.Constant) or is_entry(node.value)


def is_first(node):
    return isinstance(node, ast.Subscript) and getattr(node.slice, 'value', None) == 0


def holds_starts(node, is_queue):
    """Whether a new container has one item, or those that a scan of the board finds."""
    if isinstance(node, ast.Call) and name_of(node.func) == 'deque' and node.args:
        return holds_starts(node.args[0], is_queue) or is_queue and scans(node.args[0])
    items = node.elts if isinstance(node, (ast.List, ast.Set)) else []
    if len(items) == 1:
        return is_queue or isinstance(items[0], (ast.Tuple, ast.List))
    return is_queue and isinstance(node, ast.ListComp) and scans(node)


def scans(node):
    loops = getattr(node, 'generators', [])
    return (any(loop.ifs for loop in loops)
            and name_of(getattr(loops[0].iter, 'func', None)) in ('range', 'enumerate')
            and not isinstance(loops[0].iter.args[0], ast.Constant))


def discarded_from(statement):
    """The queue whose first item a statement removes without looking at it."""
    if isinstance(statement, ast.Delete) and is_first(statement.targets[0]):
        return name_of(statement.targets[0].value)
    call = statement.value if isinstance(statement, ast.Expr) else None
    if isinstance(call, ast.Call) and (name_of(call.func), len(call.args)) in (('popleft', 0), ('pop', 1)):
        return name_of(getattr(call.func, 'value', None))
    return None


def calls_in(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call)]


def queue_methods(tree):
    """What the program's own queue classes call putting and taking, going by the shapes of their methods."""
    puts, takes = set(), set()
    for owner in (node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)):
        own_puts, own_takes = set(), set()
        for method in owner.body:
            if not isinstance(method, ast.FunctionDef) or method.name[0] == '_':
                continue
            nodes = list(ast.walk(method))
            returns = any(isinstance(node, ast.Return) and node.value for node in nodes)
            changes = any(isinstance(node.ctx, ast.Store) or node.attr in PUTS | TAKES
                          for node in nodes if isinstance(node, ast.Attribute))
            loops = any(isinstance(node, (ast.For, ast.While)) for node in nodes)
            if changes and not loops and len(method.args.args) == (1 if returns else 2):
                (own_takes if returns else own_puts).add(method.name)
        if own_puts and own_takes:
            puts, takes = puts | own_puts, takes | own_takes
    return PUTS | puts, TAKES | takes


class Rewriter(ast.NodeTransformer):
    def __init__(self, tree):
        self.owner = 0
        self.puts, self.takes = queue_methods(tree)
        methods = [call.func for call in calls_in(tree) if isinstance(call.func, ast.Attribute)]
        self.filled = {name_of(method.value) for method in methods if method.attr in PUTS}
        self.popped = {name_of(method.value) for method in methods if method.attr in TAKES}
        loops = [node for node in ast.walk(tree) if isinstance(node, ast.For)]
        self.queues = self.popped | {name_of(loop.iter) for loop in loops}
        self.nested = {root_of(target) for target in
                       [method.value for method in methods if method.attr in PUTS]
                       + [node.target for node in ast.walk(tree) if self.is_extension(node)]
                       if isinstance(target, ast.Subscript)}
        self.peeked = {discarded_from(node) for node in ast.walk(tree)} - {None}
        self.counters = {name_of(node.target) for node in ast.walk(tree) if isinstance(node, ast.AugAssign)}
        self.filled |= {target.value.id for node in ast.walk(tree) if isinstance(node, ast.Assign)
                        for target in node.targets if self.is_slot(target)}
        self.recursive = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)
                          and any(name_of(call.func) == node.name for call in calls_in(node))}
        self.names = {id(node.value): ast.unparse(node.targets[0]) for node in ast.walk(tree)
                      if isinstance(node, ast.Assign)}

    def is_extension(self, node):
        return isinstance(node, ast.AugAssign) and isinstance(node.value, ast.List)

    def is_plain(self, node):
        """Whether it may be worked out twice."""
        return not calls_in(node)

    def is_layer(self, node):
        return isinstance(node, ast.Subscript) and root_of(node) in self.nested

    def is_slot(self, node):
        return (isinstance(node, ast.Subscript) and isinstance(node.value, ast.Name)
                and isinstance(node.slice, ast.Name) and node.slice.id in self.counters)

    def site(self, kind, node, **more):
        sites.append({'kind': kind, 'line': node.lineno, 'owner': self.owner, **more})
        return len(sites) - 1

    def visit(self, node):
        made = super().visit(node)
        for each in made if isinstance(made, list) else [made]:
            if each is not node:
                ast.copy_location(each, node)
        return made

    def visit_Expr(self, node):
        return node if discarded_from(node) else self.generic_visit(node)

    def visit_Subscript(self, node):
        self.generic_visit(node)
        if is_first(node) and isinstance(node.ctx, ast.Load) and name_of(node.value) in self.peeked:
            return hook('peek', self.site('take', node, names=self.names.get(id(node), '')), node.value)
        return node

    def visit_Call(self, node):
        names = self.names.get(id(node), '')
        self.generic_visit(node)
        name, arguments = name_of(node.func), node.args
        if name in self.recursive:
            node.func = hook('mark', self.site('call', node), node.func)
        elif name in ('print', 'write'):
            return hook('mark', self.site('print', node), node)
        elif node.keywords or any(isinstance(each, ast.Starred) for each in arguments):
            pass
        elif name == 'heappush' and len(arguments) == 2:
            return hook(name, self.site('put', node), node.func, *arguments)
        elif name == 'heappop' and len(arguments) == 1:
            return hook(name, self.site('take', node, names=names), node.func, *arguments)
        elif not isinstance(node.func, ast.Attribute):
            pass
        elif name in self.puts and arguments:
            return hook('put', self.site('put', node, set=name == 'add'), node.func.value, name, *arguments)
        elif name in self.takes and (not arguments or name == 'pop'):
            site = self.site('take', node, names=names, back=name == 'pop' and not arguments)
            return hook('take', site, node.func.value, name, *arguments)
        elif name == 'extend' and isinstance(node.func.value, ast.Name) and len(arguments) == 1:
            node.args = [self.put_each(node.func.value, arguments[0])]
        return node

    def put_each(self, container, values):
        if not isinstance(values, (ast.List, ast.Tuple, ast.GeneratorExp, ast.Call)):
            return values
        return hook('put_each', self.site('put', container), loaded(container), values)

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        if self.is_extension(node) and self.is_plain(node.target):
            node.value = self.put_each(node.target, node.value)
        elif is_entry(node.target) and isinstance(node.op, ast.Add) and self.is_plain(node.target):
            return [node, ast.Expr(self.store(node, node.target, loaded(node.target)))]
        return node

    def store(self, statement, target, value):
        return hook('store', self.site('store', statement, names=root_of(target)), value)

    def read_slot(self, node, names):
        if not isinstance(node, ast.Subscript) or not isinstance(node.slice, (ast.Name, ast.Constant)):
            return node
        is_field = isinstance(node.slice, ast.Constant) and self.is_slot(node.value)
        if is_field and root_of(node) in self.filled - self.popped - self.nested:
            site = self.site('take', node, weak=True)
            node.value = hook('peek_at', site, node.value.value, node.value.slice)
            return node
        is_layer = self.is_layer(node.value) and self.is_plain(node) and name_of(node.slice) in self.counters
        if not is_layer and getattr(node.value, 'id', '') not in self.filled - self.popped:
            return node
        site = self.site('take', node, names=names, weak=True)
        return hook('item', 'T', site, loaded(node.value), node)

    def visit_Assign(self, node):
        self.generic_visit(node)
        target = node.targets[0]
        if isinstance(node.value, ast.Tuple):
            node.value.elts = [self.read_slot(each, '') for each in node.value.elts]
        node.value = self.read_slot(node.value, ast.unparse(target))
        if isinstance(target, ast.Name) and holds_starts(node.value, target.id in self.queues):
            node.value = hook('begin', self.site('put', node), node.value)
        if self.is_slot(target):
            container = ast.Name(target.value.id, ast.Load())
            node.value = hook('item', 'P', self.site('put', node), container, node.value)
        elif is_entry(target) and any(is_entry(each) and root_of(each) == root_of(target)
                                      for each in ast.walk(node.value)):
            node.value = self.store(node, target, node.value)
        return node

    def take_each(self, loop):
        source = loop.iter
        copied = isinstance(source, ast.Call) and name_of(source.func) in COPIES
        if isinstance(source, ast.Name) or copied or self.is_layer(source):
            site = self.site('take', source, names=ast.unparse(loop.target), weak=True)
            loop.iter = hook('take_each', site, source)

    def visit_For(self, node):
        self.generic_visit(node)
        self.take_each(node)
        node.body.insert(0, ast.Expr(hook('mark', self.site('loop', node, end=node.end_lineno))))
        return node

    def visit_ListComp(self, node):
        self.generic_visit(node)
        if len(node.generators) > 1 and isinstance(node.generators[0].iter, ast.Name):
            self.take_each(node.generators[0])
            for each in node.generators:
                each.ifs = [hook('test', self.site('test', test), test) for test in each.ifs]
            node.elt = hook('item', 'P', self.site('put', node), None, node.elt)
        return node

    visit_SetComp = visit_ListComp

    def visit_If(self, node):
        self.generic_visit(node)
        site = self.site('test', node, repeats=isinstance(node, ast.While), end=node.end_lineno)
        node.test = hook('test', site, node.test)
        return node

    visit_While = visit_If

    def visit_Return(self, node):
        self.generic_visit(node)
        return [ast.Expr(hook('mark', self.site('return', node))), node]

    def visit_FunctionDef(self, node):
        outer, self.owner = self.owner, node.lineno
        self.generic_visit(node)
        self.owner = outer
        if node.name in self.recursive:
            names = [each.arg for each in node.args.args if each.arg != 'self']
            site = self.site('enter', node, names=f'({", ".join(names)})')
            values = ast.Tuple([ast.Name(name, ast.Load()) for name in names], ast.Load())
            node.body = [ast.Expr(hook('item', 'E', site, None, values)),
                         ast.Try(node.body, [], [], [ast.Expr(hook('leave', site))])]
        return node


def transform(tree):
    return ast.fix_missing_locations(Rewriter(tree).visit(tree))


def before(names):
    global hooks
    hooks = names['__watch__'] = Hooks()


def after(names):
    hooks.flush()
