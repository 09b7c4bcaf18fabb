// Comprehensions and `key=` become small functions with plain loops, so that they pause like any other
// loop. The names made here start with a dot, which no user's name can.
import { refuse } from './nodes';
import { constant, placed, primitive, variable } from './syntax';
import type { Conditional, Expression, Place, Statement } from './syntax';

export type Clause = { target: Expression; source: Expression } | { test: Expression };

export type Collector = 'list' | 'set' | 'dict' | 'sum' | 'any' | 'all' | 'next' | 'generator';

export const assign = (at: Place, target: Expression, value: Expression): Statement => ({
  ...placed(at),
  kind: 'assign',
  targets: [target],
  value,
});
const give = (value: Expression): Statement => ({ ...placed(value), kind: 'return', value });
const run = (value: Expression): Statement => ({ ...placed(value), kind: 'evaluate', value });
const when = (test: Expression, body: Statement[], otherwise: Statement[] = []): Statement => ({
  ...placed(test),
  kind: 'if',
  test,
  body,
  otherwise,
});

const caught = (at: Place) => variable(at, '.error');
const attempt = (at: Place, body: Statement[], handler: Statement[]): Statement => ({
  ...placed(at),
  kind: 'try',
  body,
  caught: '.error',
  handler,
  otherwise: [],
});

function invoke(
  at: Place,
  bindings: Record<string, Expression>,
  body: Statement[],
  builtin?: string,
): Expression {
  const parameters = Object.keys(bindings);
  const callee: Expression = {
    ...placed(at),
    kind: 'function',
    name: '',
    parameters,
    defaults: [],
    body,
    comprehension: true,
  };
  return { ...placed(at), kind: 'call', callee, args: Object.values(bindings), builtin };
}

/**
 * `element` is one expression, or a key and a value. `extra` is the second argument of `sum` or `next`.
 * `builtin` names the function that consumes a generator expression.
 */
export function comprehension(
  at: Place,
  collector: Collector,
  element: Expression[],
  clauses: Clause[],
  { builtin, extra }: { builtin?: string; extra?: Expression } = {},
): Expression {
  const here = placed(at);
  const result = variable(at, '.result');
  const [item, value] = element;
  const empty = (type: 'list' | 'set' | 'dict'): Expression => ({
    ...here,
    kind: 'display',
    type,
    items: [],
  });
  const method = (name: string) => run({ ...here, kind: 'method', name, args: [result, item] });
  const plans: Record<Collector, () => [start: Expression, each: Statement[]]> = {
    list: () => [empty('list'), [method('append')]],
    set: () => [empty('set'), [method('add')]],
    dict: () => {
      const key = variable(at, '.key');
      const place: Expression = { ...here, kind: 'index', owner: result, index: key };
      return [empty('dict'), [assign(at, key, item), assign(at, place, value)]];
    },
    sum: () => [
      extra ?? constant(at, 0),
      [assign(at, result, { ...here, kind: 'binary', operator: '+', left: result, right: item })],
    ],
    any: () => [constant(at, false), [when(item, [give(constant(at, true))])]],
    all: () => [constant(at, true), [when(item, [], [give(constant(at, false))])]],
    generator: () => [constant(at, null), [run({ ...here, kind: 'yield', value: item, delegates: false })]],
    next: () => [extra ?? constant(at, null), [give(item)]],
  };
  const [start, each] = plans[collector]();
  const loops = clauses.reduceRight<Statement[]>((body, clause, i) => {
    if ('test' in clause) return [when(clause.test, body)];
    const source = i === 0 ? variable(at, '.source') : clause.source;
    return [{ ...here, kind: 'for', target: clause.target, source, body, otherwise: [] }];
  }, each);
  const ending = collector === 'next' && !extra ? primitive(at, 'nothing next') : result;
  const { source } = clauses[0] as { source: Expression };
  const first = collector === 'generator' ? primitive(source, 'iterate', source) : source;
  const body = builtin
    ? [attempt(at, loops, [run(primitive(at, 'raise from generator', caught(at)))])]
    : loops;
  return invoke(at, { '.source': first, '.result': start }, [...body, give(ending)], builtin);
}

/** `sorted`, `min`, `max` and `.sort` with keyword arguments, given in the order written. */
export function ranked(at: Place, name: string, source: Expression, keywords: Record<string, Expression>) {
  const [items, key, item] = ['.items', '.key', '.item'].map((hidden) => variable(at, hidden));
  const keyed: Expression = { ...placed(at), kind: 'call', callee: key, args: [item] };
  const keys: Expression = keywords.key
    ? {
        ...placed(at),
        kind: 'conditional',
        test: { ...placed(at), kind: 'comparison', operators: ['is'], operands: [key, constant(at, null)] },
        yes: items,
        no: comprehension(at, 'list', [keyed], [{ target: item, source: items }]),
      }
    : items;
  const bindings = Object.fromEntries(Object.entries(keywords).map(([word, value]) => [`.${word}`, value]));
  const options = ['reverse', 'default']
    .filter((word) => keywords[word])
    .map((word) => variable(at, `.${word}`));
  if (name !== 'sort') {
    const body = [
      assign(at, items, primitive(at, 'list', items)),
      give(primitive(at, `${name} by`, items, keys, ...options)),
    ];
    return invoke(at, { '.items': source, ...bindings }, body, name);
  }
  // As in CPython, the list is empty while its keys are found.
  const owner = variable(at, '.owner');
  const sorting = primitive(at, 'sorted by', items, keys, ...options);
  const undoing = [run(primitive(at, 'undo sort', owner, items)), run(primitive(at, 'raise', caught(at)))];
  return invoke(at, { '.owner': source, ...bindings }, [
    assign(at, items, primitive(at, 'begin sort', owner)),
    attempt(at, [assign(at, items, sorting)], undoing),
    give(primitive(at, 'end sort', owner, items)),
  ]);
}

/** `del` of a name, an item, or several. A name is read first, which fails if it has no value. */
export function deletion(target: Expression): Statement[] {
  if (target.kind === 'name') return [run(target), { ...placed(target), kind: 'forget', name: target.name }];
  if (target.kind === 'index') return [run(primitive(target, 'del', target.owner, target.index))];
  return target.kind === 'display'
    ? target.items.flatMap(deletion)
    : refuse(target, 'This cannot be deleted.');
}

export interface Except extends Place {
  classes?: Expression;
  target?: Expression;
  body: Statement[];
}

/** Runs the first clause that takes the error, or raises it again. The name after `as` is deleted at the clause's end. */
export function dispatch(error: Expression, clauses: Except[]): Statement {
  const [first, ...elifs] = clauses.map(({ classes, target, body, ...at }): Conditional => ({
    ...at,
    kind: 'if',
    test: classes ? primitive(classes, 'matches', error, classes) : constant(at, true),
    body: target
      ? [assign(at, target, error), { ...at, kind: 'finally', body, cleanup: deletion(target).slice(1) }]
      : body,
    otherwise: [],
  }));
  return {
    ...placed(first),
    kind: 'if',
    test: first.test,
    body: first.body,
    elifs,
    otherwise: [run(primitive(error, 'raise', error))],
  };
}
