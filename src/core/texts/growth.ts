// Conditions made of sums, multiples and remainders hold on an eventually periodic set, which can be found outright.
import type { Expression } from '../language/reading/syntax';
import { commonPeriod } from './periodic-set';

/** From the place `from` on, the value is slope · x plus something that has this period and is at most `bound` in size. */
export interface Growth {
  slope: number;
  bound: number;
  period: number;
  from: number;
}

const together = (parts: Growth[], slope: number, bound: number, from = 0): Growth => ({
  slope,
  bound,
  period: parts.reduce((all, { period }) => (all > 2 ** 26 ? all : commonPeriod(all, period)), 1),
  from: parts.reduce((latest, part) => Math.max(latest, part.from), from),
});

/** Two values with different slopes part for good. */
const parting = (a: Growth, b: Growth) =>
  a.slope === b.slope ? 0 : Math.floor((a.bound + b.bound) / Math.abs(a.slope - b.slope)) + 1;

function growthsOf(nodes: Expression[]): Growth[] | undefined {
  const growths = nodes.map(growthOf);
  return growths.every((growth) => growth !== undefined) ? growths : undefined;
}

function ofArithmetic(operator: string, left: Expression, right: Expression): Growth | undefined {
  const parts = growthsOf([left, right]);
  if (!parts) return undefined;
  const [a, b] = parts;
  const [j, k] = [left, right].map((side) => (side.kind === 'constant' ? Number(side.value) : undefined));
  if (operator === '+' || operator === '-')
    return together(parts, operator === '+' ? a.slope + b.slope : a.slope - b.slope, a.bound + b.bound);
  if (operator === '*' && (j ?? k) !== undefined)
    return together(parts, (j ?? k)! * (a.slope + b.slope), a.bound * b.bound);
  if ('&|'.includes(operator) && a.slope === 0 && b.slope === 0)
    return together(parts, 0, 2 * (a.bound + b.bound));
  if (operator === '%' && k !== undefined && k > 0) return together([a, { ...b, period: k }], 0, k);
  return undefined;
}

/** Undefined for any other kind of formula. Every name in it is taken for the variable. */
export function growthOf(node: Expression): Growth | undefined {
  switch (node.kind) {
    case 'constant':
      return node.value === null || typeof node.value === 'string'
        ? undefined
        : together([], 0, Math.abs(Number(node.value)));
    case 'name':
      return together([], 1, 0);
    case 'binary':
      return ofArithmetic(node.operator, node.left, node.right);
    case 'unary':
    case 'logical': {
      const parts = growthsOf(node.kind === 'unary' ? [node.operand] : [node.left, node.right]);
      if (!parts || parts.some(({ slope }) => slope !== 0)) return undefined;
      return together(parts, 0, 1 + Math.max(...parts.map(({ bound }) => bound)));
    }
    case 'comparison': {
      const sides = node.operands.map((side) => growthsOf(side.kind === 'display' ? side.items : [side]));
      if (!sides.every((side) => side !== undefined)) return undefined;
      const partings = sides
        .slice(1)
        .flatMap((side, i) => side.flatMap((b) => sides[i].map((a) => parting(a, b))));
      return together(
        sides.flat(),
        0,
        1,
        partings.reduce((a, b) => Math.max(a, b), 0),
      );
    }
    default:
      return undefined;
  }
}
