// The built-ins that call the program back, and what stands in for the others when they must.
import { RAISING } from './exceptions';
import { anyGenerator, isGenerator, RESUMING } from './generators';
import { Native } from './values';
import type { Named, Value } from './values';
import { written } from './written';
import type { Written } from './written';

const HELPERS = new Map([...RESUMING, ['_stop', new Native('_stop', ...RAISING['nothing next'])]]);

export const CALLING_BACK = written(`
def map(function, first, /, *others):
    if others:
        return (function(*items) for items in zip(first, *others))
    return (function(item) for item in first)
def filter(test, source, /):
    if test is None:
        return (item for item in source if item)
    return (item for item in source if test(item))
`);

/** For built-ins that must not run a generator to its end first. */
export const ON_GENERATORS = written(
  `
def all(source):
    for item in source:
        if not item:
            return False
    return True
def any(source):
    for item in source:
        if item:
            return True
    return False
def sum(source, /, start=0):
    start = sum((), start)
    for item in source:
        start = start + item
    return start
def next(source, *default):
    for item in source:
        return item
    result = _returned(source)
    return default[0] if default else _stop(result)
def enumerate(iterable, start=0):
    return _numbered(iterable, start + 0)
def _numbered(source, i):
    for item in source:
        yield i, item
        i += 1
def zip(*sources):
    return _zipped([iter(source) for source in sources], False)
def strictly(*sources, strict):
    return _zipped([iter(source) for source in sources], True) if strict and sources else zip(*sources)
def _zipped(sources, strict):
    while True:
        items = []
        for source in sources:
            for item in source:
                items.append(item)
                break
            else:
                if strict and (items or any(True for other in sources[1:] for item in other)):
                    raise ValueError("the arguments of zip() differ in length")
                return
        yield tuple(items)
def contains(source, wanted):
    for item in source:
        if item == wanted:
            return True
    return False
def drain(*sources):
    for source in sources:
        _drawn(source, [item for item in source])
def unpack(source, count):
    items = []
    for item in source:
        if len(items) == count:
            raise ValueError(f"too many values to unpack (expected {count})")
        items.append(item)
    _drawn(source, items)
`,
  HELPERS,
);

/** For keywords that the compiler could not see, as in `partial(sorted, key=f)`. */
const ON_KEYWORDS = written(`
def sorted(source, /, *, key=None, reverse=False):
    return sorted(source, key=key, reverse=reverse)
def sort(items, /, *, key=None, reverse=False):
    items.sort(key=key, reverse=reverse)
def min(first, /, *others, key=None, **options):
    return _extreme(lambda items: min(items, key=key), first, others, **options)
def max(first, /, *others, key=None, **options):
    return _extreme(lambda items: max(items, key=key), first, others, **options)
def _extreme(pick, first, others, /, **options):
    if options and (others or list(options) != ["default"]):
        raise TypeError("min() and max() take key, and default with a single argument")
    items = [first, *others] if others else list(first)
    return options["default"] if options and not items else pick(items)
`).set('zip', ON_GENERATORS.get('strictly')!);

const IMPATIENT = new Set(['all', 'any', 'enumerate', 'next', 'sum', 'zip']);

/** The written function that must take a call in the built-in's place, if any. */
export function standIn({ name }: Native, args: Value[], named: Named): Written | undefined {
  if (named.size > 0 && ON_KEYWORDS.has(name)) return ON_KEYWORDS.get(name);
  const lazy =
    name === 'zip'
      ? anyGenerator(args)
      : isGenerator(args.length > 0 ? args[0] : (named.get('iterable') ?? null));
  return lazy && IMPATIENT.has(name) ? ON_GENERATORS.get(name) : undefined;
}

export const UNTIL = written(`
def iter(function, sentinel):
    while (item := function()) != sentinel:
        yield item
`).get('iter')!;

export const GENERATOR_METHODS = written(
  `
def send(source, value, /):
    _send(_generator(source, "send"), value)
    return next(source)
def throw(source, error, /):
    _throw(_generator(source, "throw"), error)
    return next(source)
def close(source, /):
    try:
        source.throw(GeneratorExit)
    except (GeneratorExit, StopIteration):
        return
    raise RuntimeError("generator ignored GeneratorExit")
`,
  HELPERS,
);
