import type { Scanner } from '../../../../kit/parsing';

/** Takes a power such as ^2, ^{12} or ² if one is next. In ^20 the 0 may be a letter, so that is refused. */
export function takePower(scanner: Scanner): number | undefined {
  const [power] = scanner.take(/\^\s*(?:\{\s*\d+\s*\}|\d+)|[⁰¹²³⁴-⁹]+/y) ?? [];
  if (power === undefined) return undefined;
  const digits = power.normalize('NFKC').replace(/\D/g, '');
  const [, shorter, letters] = /^\^\s*(\d+?)([01]+)$/.exec(power) ?? [];
  if (letters)
    scanner.reject(`Is the power ${digits}? Then write ^{${digits}}, and otherwise ^${shorter} ${letters}.`);
  return Number(digits);
}
