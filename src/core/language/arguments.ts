// Matching the arguments of a call with the parameters of a function.
import { plural } from '../notation';
import { setItem } from './collections';
import { itemsOf } from './iterators';
import { Raised } from './raised';
import { Dict, DictView, keyOf, Tuple, typeName } from './values';
import type { Closure, Named, NativeTable, Value } from './values';

/** The values of all the function's parameters, in order. */
export function bind({ routine, captured }: Closure, args: Value[], named: Named): Value[] {
  const { name, parameters, signature } = routine;
  const { names, unnamed, defaulted, rest, options } = signature;
  const wrong = (why: string) => new Raised('TypeError', `${name}() ${why}`);
  const miscounted = () => wrong(`takes ${plural(parameters, 'argument')}, and got ${args.length}`);
  if (args.length > parameters && !rest) throw miscounted();
  const values = args.slice(0, parameters);
  const others = options ? new Dict() : undefined;
  for (const [word, value] of named) {
    const place = names.indexOf(word, unnamed);
    if (place >= 0 && values[place] !== undefined) throw wrong(`got ${word} twice`);
    if (place >= 0) values[place] = value;
    else if (others) setItem(others, word, value);
    else throw wrong(`takes no keyword ${word}`);
  }
  for (let i = Math.min(args.length, parameters); i < names.length; i++) {
    if (values[i] !== undefined) continue;
    const fallback = defaulted.indexOf(i);
    if (fallback < 0) throw named.size === 0 && i < parameters ? miscounted() : wrong(`needs ${names[i]}`);
    values[i] = captured[fallback];
  }
  if (rest) values.push(new Tuple(args.slice(parameters)));
  if (others) values.push(others);
  return values;
}

function entriesOf(value: Value): [Value, Value][] {
  if (!(value instanceof Dict)) throw new Raised('TypeError', `** needs a dict, not ${typeName(value)}`);
  return itemsOf(new DictView(value, 'items')).map((pair) => (pair as Tuple).items as [Value, Value]);
}

export function addKeywords(dict: Dict, named: Named): Dict {
  for (const [word, value] of named) setItem(dict, word, value);
  return dict;
}

export const namedIn = (dict: Dict): Named =>
  new Map(dict.entries.values().map(({ key, value }) => [key as string, value]));

/** The pieces of starred calls and displays. Each adds to its first argument. */
export const SPREADING: NativeTable = {
  'add entries': [
    2,
    2,
    ([dict, more]) => {
      for (const [key, value] of entriesOf(more)) setItem(dict, key, value);
      return dict;
    },
  ],
  'add keywords': [
    2,
    2,
    ([dict, more]) => {
      for (const [word, value] of entriesOf(more)) {
        if (typeof word !== 'string') throw new Raised('TypeError', 'keywords must be strings');
        if ((dict as Dict).entries.has(keyOf(word))) throw new Raised('TypeError', `${word} is given twice`);
        setItem(dict, word, value);
      }
      return dict;
    },
  ],
  'unpack starred': [
    3,
    3,
    ([source, before, after]) => {
      const [items, head, tail] = [itemsOf(source), before as number, after as number];
      if (items.length < head + tail)
        throw new Raised(
          'ValueError',
          `${plural(items.length, 'value')} cannot be unpacked into ${head + tail} or more`,
        );
      const end = items.length - tail;
      return [...items.slice(0, head), items.slice(head, end), ...items.slice(end)];
    },
  ],
};
