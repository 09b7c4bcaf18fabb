import { Fault } from '../../errors';
import { COMPARED } from '../ordering';
import { Raised } from '../raised';
import { Cell, Closure, Dict, Native, natives, typeName } from '../values';
import type { Value } from '../values';
import { written } from '../written';

function retitled([wrapper, wrapped]: Value[]): Value {
  const title =
    wrapped instanceof Closure ? wrapped.routine.title : wrapped instanceof Native && wrapped.name;
  return title && wrapper instanceof Closure
    ? new Closure({ ...wrapper.routine, title }, wrapper.captured)
    : wrapper;
}

const oldest = ({ entries }: Dict) => entries.get(entries.end(false)!)!.key;

const HELPERS = natives({
  _is_function: [1, 1, ([value]) => value instanceof Closure || value instanceof Native],
  _untyped: [
    0,
    0,
    () => {
      throw new Fault('lru_cache(typed=True) is not in the Python subset');
    },
  ],
  _retitled: [2, 2, retitled],
  _oldest: [1, 1, ([dict]) => oldest(dict as Dict)],
});

export const FUNCTOOLS = written(
  `
def reduce(function, source, /, *initial):
    if len(initial) > 1:
        raise TypeError("reduce() takes at most 3 arguments")
    source = iter(source)
    for total in initial or source:
        for item in source:
            total = function(total, item)
        return total
    raise TypeError("reduce() of empty iterable with no initial value")
def _remembering(function, size):
    known = {}
    def cached(*args, **named):
        key = (args, tuple(named.items())) if named else (args,)
        if key in known:
            if size is not None:
                known[key] = known.pop(key)
            return known[key]
        value = known[key] = function(*args, **named)
        if size is not None and len(known) > size:
            del known[_oldest(known)]
        return value
    return _retitled(cached, function)
def cache(function, /):
    return _remembering(function, None)
def lru_cache(maxsize=128, typed=False):
    if typed:
        _untyped()
    if _is_function(maxsize):
        return _remembering(maxsize, 128)
    return lambda function: _remembering(function, maxsize)
def partial(function, /, *first, **fixed):
    return lambda *args, **named: function(*first, *args, **{**fixed, **named})
def cmp_to_key(mycmp):
    return lambda item: _compared(mycmp, item)
def wraps(wrapped):
    return lambda wrapper: _retitled(wrapper, wrapped)
`,
  [...HELPERS, ...COMPARED],
);

function clearCache([owner]: Value[]): null {
  if (!(owner instanceof Closure && owner.routine.from < 0 && owner.routine.name === 'cached'))
    throw new Raised('AttributeError', `${typeName(owner)} has no cache to clear`);
  for (const cell of owner.captured)
    if (cell instanceof Cell && cell.value instanceof Dict) cell.value.entries.clear();
  return null;
}

export const CACHE_METHODS = natives({ cache_clear: [1, 1, clearCache] });
