import { Fault } from '../errors';
import { BASES, Raised } from './raised';
import type { ErrorName } from './raised';
import { Composite, Native, shown, Tuple } from './values';
import type { NativeTable, Value } from './values';

export class ErrorValue extends Composite {
  readonly label = 'an exception';

  constructor(
    readonly kind: ErrorName,
    readonly parts: Value[],
    /** The fault that it was caught as, so that raising it again names the same line. */
    private readonly origin?: Raised,
  ) {
    super();
  }

  static of(fault: Raised): ErrorValue {
    return new ErrorValue(fault.kind, (fault.args as Value[] | undefined)?.slice() ?? [fault.message], fault);
  }

  fault(): Raised {
    const { kind, parts, origin } = this;
    const message = origin?.message ?? `the program raised ${kind}${remark(parts[0])}`;
    return Object.assign(new Raised(kind, message, parts), { place: origin?.place });
  }
}

const LONGEST_REMARK = 200;

function remark(value: Value | undefined): string {
  if (value === undefined) return '';
  const text = typeof value === 'string' ? value : shown(value);
  return `: ${text.length > LONGEST_REMARK ? `${text.slice(0, LONGEST_REMARK)}…` : text}`;
}

export class ErrorClass extends Native {
  constructor(readonly kind: ErrorName) {
    super(kind, 0, Infinity, (args) => new ErrorValue(kind, args));
  }

  has(value: Value): boolean {
    let kind = value instanceof ErrorValue ? value.kind : undefined;
    while (kind && kind !== this.kind) kind = BASES[kind];
    return kind !== undefined;
  }
}

export const ERROR_CLASSES = new Map(
  (Object.keys(BASES) as ErrorName[]).map((kind): [string, Native] => [kind, new ErrorClass(kind)]),
);

export function asError(value: Value): ErrorValue {
  if (value instanceof ErrorClass) return new ErrorValue(value.kind, []);
  if (value instanceof ErrorValue) return value;
  throw new Raised('TypeError', 'only an exception can be raised');
}

/** StopIteration must not pass for the generator's own end. */
export function leavingGenerator(fault: Raised): Raised {
  if (fault.kind !== 'StopIteration') return fault;
  return Object.assign(new Raised('RuntimeError', 'generator raised StopIteration'), { place: fault.place });
}

function matches([error, wanted]: Value[]): boolean {
  const classes = wanted instanceof Tuple ? wanted.items : [wanted];
  if (!classes.every((each) => each instanceof ErrorClass))
    throw new Raised('TypeError', 'except takes an exception class, or a tuple of them');
  return classes.some((each) => each.has(error));
}

export const RAISING: NativeTable = {
  matches: [2, 2, matches],
  raise: [
    1,
    2,
    ([error]) => {
      throw asError(error).fault();
    },
  ],
  'raise from generator': [
    1,
    1,
    ([error]) => {
      throw leavingGenerator(asError(error).fault());
    },
  ],
  'raise nothing': [
    0,
    0,
    () => {
      throw new Fault('the program raised an error');
    },
  ],
  lacking: [
    1,
    Infinity,
    ([message]) => {
      throw new Fault(message as string);
    },
  ],
  'failed assertion': [
    0,
    1,
    (args) => {
      throw new Raised('AssertionError', `an assertion failed${remark(args[0])}`, args);
    },
  ],
  'nothing next': [
    0,
    1,
    ([result = null]) => {
      throw new Raised('StopIteration', 'next() found nothing', result === null ? [] : [result]);
    },
  ],
};
