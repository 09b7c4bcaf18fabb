import { readFileSync, statSync } from 'node:fs';
import { InvalidArgumentError } from 'commander';
import { grouped } from '../core/notation';
import { MOST_STAGES } from '../core/run/limits';
import type { Position } from '../core/trace/trace';
import { UsageError } from '../library/errors';
import { MOST_BYTES, plainText, tooLarge } from '../state/formats';

export function natural(text: string): bigint {
  const [, digits, exponent = '0'] = /^\s*(\d+|\d{1,3}(?:[,_]\d{3})+)(?:e(\d{1,2}))?\s*$/i.exec(text) ?? [];
  if (!digits) throw new InvalidArgumentError('Give a natural number.');
  return BigInt(digits.replace(/\D/g, '')) * 10n ** BigInt(exponent);
}

export const atMost = (most: number) => (text: string) => {
  if (natural(text) > most) throw new InvalidArgumentError(`It may be at most ${grouped(most)}.`);
  return Number(natural(text));
};

/** As in a link: a stage, and perhaps a line within it. */
export function position(text: string): Position {
  const [, stage, line] = /^([^.]+)(?:\.(\d{1,9}))?$/.exec(text) ?? [];
  if (!stage) throw new InvalidArgumentError('Give a stage, as in 12, or a line within it, as in 12.0.');
  return { stage: atMost(MOST_STAGES - 1)(stage), line: line === undefined ? undefined : Number(line) };
}

export function readText(path: string): string {
  try {
    if (statSync(path).size > MOST_BYTES) throw tooLarge(path);
    return plainText(new TextDecoder().decode(readFileSync(path)), path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new UsageError(
      `${path}: ${code === 'ENOENT' ? 'there is no such file' : `it cannot be read (${code})`}.`,
    );
  }
}

/** A value as typed, or @FILE for a file's text. */
export const valueOrFile = (value: string): string =>
  value.startsWith('@') ? readText(value.slice(1)) : value;
