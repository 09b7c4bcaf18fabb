import type { SyntaxNode } from '@lezer/common';
import { partsOf, refuse, spanOf } from './nodes';
import type { Expression, Place } from './syntax';

type Token = Expression | (Place & { kind: 'operator'; operator: string });

const LEVELS = [
  ['or'],
  ['and'],
  ['not'],
  ['<', '<=', '>', '>=', '==', '!=', 'in', 'not in', 'is', 'is not'],
  ['|'],
  ['^'],
  ['&'],
  ['<<', '>>'],
  ['+', '-'],
  ['*', '//', '%'],
  [],
  ['**'],
];
const [NOT, COMPARISON, SIGN] = [2, 3, 10];

export function checkOperator(at: Place, operator: string): void {
  if (operator === '/') refuse(at, '/ makes a float, and the subset has only integers. Use //.');
  if (operator !== '~' && !LEVELS.some((level) => level.includes(operator)))
    refuse(at, `The operator ${operator} is not in the Python subset.`);
}

/**
 * Lezer's grammar is made for highlighting: it reads `not a and b` as `not (a and b)`, and has no
 * comparison chains. So its operator trees are flattened and grouped again by Python's rules.
 */
export function regroup(
  node: SyntaxNode,
  source: string,
  operand: (node: SyntaxNode) => Expression,
): Expression {
  const tokens: Token[] = [];
  const flatten = (part: SyntaxNode): void => {
    if (part.name === 'BinaryExpression' || part.name === 'UnaryExpression') partsOf(part).forEach(flatten);
    else if (/Op$|^(and|or|not|in|is)$/.test(part.name)) {
      const operator = source.slice(part.from, part.to);
      const before = tokens.at(-1);
      const joined = before?.kind === 'operator' && `${before.operator} ${operator}`;
      checkOperator(part, operator);
      if (joined === 'not in' || joined === 'is not') Object.assign(before!, { operator: joined });
      else tokens.push({ kind: 'operator', operator, from: part.from, to: part.to });
    } else tokens.push(operand(part));
  };
  flatten(node);

  let next = 0;
  const pending = (): string => {
    const token = tokens[next];
    return token?.kind === 'operator' ? token.operator : '';
  };
  const levelAhead = () => LEVELS.findIndex((level) => level.includes(pending()));

  function prefixed(least: number): Expression {
    const token = tokens[next++];
    if (token.kind !== 'operator') return token;
    if (token.operator === 'not' && least > NOT) refuse(token, 'Put brackets around this use of not.');
    const inner = climb(token.operator === 'not' ? NOT : SIGN);
    const at = spanOf([token, inner]);
    if (token.operator === '-' && inner.kind === 'constant' && typeof inner.value === 'number')
      return { ...at, kind: 'constant', value: 0 - inner.value };
    return { ...at, kind: 'unary', operator: token.operator, operand: inner };
  }

  function climb(least: number): Expression {
    let left = prefixed(least);
    for (let level = levelAhead(); level >= least; level = levelAhead()) {
      if (level === COMPARISON) {
        const [operators, operands] = [[] as string[], [left]];
        while (levelAhead() === COMPARISON) {
          operators.push(pending());
          next++;
          operands.push(climb(COMPARISON + 1));
        }
        left = { ...spanOf(operands), kind: 'comparison', operators, operands };
        continue;
      }
      const operator = pending();
      next++;
      const right = climb(operator === '**' ? SIGN : level + 1);
      const at = spanOf([left, right]);
      left =
        operator === 'and' || operator === 'or'
          ? { ...at, kind: 'logical', operator, left, right }
          : { ...at, kind: 'binary', operator, left, right };
    }
    return left;
  }

  return climb(0);
}
