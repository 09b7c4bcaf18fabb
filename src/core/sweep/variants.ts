// The values that a varied key takes.
import { InputError, placeOf } from '../errors';
import { grouped, shortened } from '../notation';
import type { Entry } from '../run/entry';
import { LONGEST_VALUE } from '../run/limits';
import type { Parameter } from '../run/parameters';
import { refusal } from '../run/scenario';
import { checkSize } from './grid';
import type { Variant } from './grid';

/** One value, or a text that holds a program or a value on each line. */
export type Given = string | { name: string; text: string };

export const isProgram = (text: string): boolean => /^\s*def\s/m.test(text);

const isDatum = (line: string) => /^\s*(?:\d+|#)?\s*,?\s*$/.test(line);

function reads(parameter: Parameter, text: string, reading: Entry['reading']): boolean {
  try {
    parameter.parse(text, reading);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function isOneValue(parameter: Parameter, text: string, reading: Entry['reading']): boolean {
  const { role, editor } = parameter;
  if (isProgram(text)) return true;
  if (role === 'text') return text.split('\n').every(isDatum);
  // A shelf or a theory has many lines by nature.
  return !role && (editor === 'code' || editor === 'file') && reads(parameter, text, reading);
}

/** A value, and where it came from: `line` lines into `source`. */
interface Found extends Variant {
  source: string;
  line: number;
}

function found(given: Given, fallback: string, parameter: Parameter, reading: Entry['reading']): Found[] {
  if (typeof given === 'string') {
    const label = given.trim().includes('\n') ? fallback : given.trim();
    return [
      {
        value: given,
        label,
        source: `${fallback} (“${shortened(given.trim().split('\n')[0], 30)}”)`,
        line: 0,
      },
    ];
  }
  const { name } = given;
  const text = given.text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw refusal(`${name} is empty.`);
  if (isOneValue(parameter, text, reading)) return [{ value: text, label: name, source: name, line: 0 }];
  // In a text, # is also a pause.
  const comment = parameter.role === 'text' ? /^\s*#\s*\p{L}/u : /^\s*#/;
  const lines = text
    .split('\n')
    .flatMap((each, line) =>
      each.trim() === '' || comment.test(each)
        ? []
        : { value: each.trimEnd(), label: each.trim(), source: name, line },
    );
  if (lines.length === 0) throw refusal(`${name} holds only comments.`);
  return lines;
}

/** Throws a `Refusal` that names the place of the first value that cannot be read. No two get one label. */
export function variantsOf({ parameters, reading }: Entry, key: string, all: Given[]): Variant[] {
  const parameter = parameters[key];
  const values = all.flatMap((given, i) => found(given, `${key} ${i + 1}`, parameter, reading));
  checkSize(values.length);
  const taken = new Map<string, number>();
  return values.map(({ value, label, source, line: above }) => {
    try {
      if (value.length > LONGEST_VALUE)
        throw new InputError(`A value may have ${grouped(LONGEST_VALUE)} characters.`);
      parameter.parse(value, reading);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const { line, column } = placeOf(value, error.from);
      throw refusal(`${source}, line ${above + line}, column ${column}: ${error.message}`);
    }
    const count = (taken.get(label) ?? 0) + 1;
    taken.set(label, count);
    return { value, label: count > 1 ? `${label} (${count})` : label };
  });
}
