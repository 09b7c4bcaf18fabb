import { describe, expect, it } from 'vitest';
import { loadEntry } from '../../../src/catalog';
import { Session } from '../../../src/core/run/session';
import { learnerOf } from '../../../src/kit/exercises';

const [trySet, tryFunction, breakSet, breakFunction] = await Promise.all(
  ['try-language', 'try-function', 'break-language', 'break-function'].map((id) =>
    loadEntry(`${id}-learner`),
  ),
);

const finding = (session, title) => session.run.findings(session.look()).find((each) => each.title === title);
const dataOf = ({ run }) => run.tape.tail(Infinity, Infinity);
const lastName = (session) => session.run.machine.name(learnerOf(session).indices().at(-1));
const searched = (entry, values) =>
  finding(new Session(entry, { values: { aim: 'Ex', ...values } }).finish(), 'seeded search');

const progression = (before, a = 'min(xs)', d = 'spacing(xs, a)') => `from math import gcd
def spacing(xs, a):
    d = 0
    for x in xs:
        d = gcd(d, x - a)
    return d
def learner(data):
    xs = [x for x in data if x is not None]${before}
    if not xs:
        return member(0)
    a = ${a}
    return member(pair(a, ${d}))`;

const LATE = 'def main(i, x):\n    return x == i or 1 // (x - 300) > 5';

describe('a class of one’s own', () => {
  it('names a far member as its class says, and learns it from a sparse, shuffled text', () => {
    const values = { target: 'member(pair(700, 90))', text: 'shuffled 5, repeats 30%' };
    const session = new Session(trySet, { preset: 'your own class', values }).finish(400);
    const data = dataOf(session).filter((x) => x >= 0);
    expect(Math.min(...data)).toBe(700);
    expect(data.filter((x) => (x - 700) % 90 !== 0)).toEqual([]);
    expect(lastName(session)).toBe('90ℕ + 700');
    expect(finding(session, 'Ex').status).toBe('holds');
  });

  it('gives a function’s values, and a member without a name its number', () => {
    const values = { class: 'def main(i, x):\n    return x ** i', target: 'Member 3' };
    const session = new Session(tryFunction, { preset: 'your own class', values }).finish(40);
    expect(dataOf(session)[5]).toBe(125);
    expect(lastName(session)).toBe('member 3');
    expect(finding(session, 'Ex').status).toBe('holds');
  });

  it.each([
    ['def main(x):\n    return True', /line 1.*main\(i, x\)/],
    ['def main(i, x):\n    return x % i == 0', /line 2, column 5.*main\(0, 0\).*zero/],
    ['def main(i, x):\n    return [x]', /returned \[0\], and not True or False/],
    ['def main(i, x):\n    if x == i:\n        return 0', /Return True/],
    ['def main(i, x):\n    return x == i\ndef name(i):\n    return 1 // i', /line 4.*name\(0\)/],
    ['progresions', /Choose one of.*progressions/],
  ])('refuses %j at the place', (source, message) => {
    expect(() => new Session(trySet, { values: { class: source } })).toThrow(message);
  });

  it('refuses a member of a built-in class, in a target and in a learner', () => {
    expect(() => new Session(trySet, { values: { target: 'member(3)' } })).toThrow(/^target: .*finite sets/);
    const session = new Session(trySet, { values: { opponent: 'the least progression' } }).finish();
    expect(session.note).toContain('main(i, x)');
  });

  it.each([
    [
      'try',
      () => new Session(trySet, { preset: 'your own class', values: { class: LATE, target: 'member(1)' } }),
    ],
    [
      'break',
      () => new Session(breakSet, { values: { class: LATE, opponent: 'the data so far', aim: 'Ex' } }),
    ],
  ])('blames a late error on the class, in %s', (_, open) => {
    const session = open().finish();
    expect(session.state).toBe('failed');
    expect(session.note).toMatch(/The class’s main\(\d+, 300\)/);
    expect(session.run.construction.fault.site.line).toBe(2);
  });
});

describe('the search on a class of one’s own', () => {
  it.each([
    ['the least progression', 'holds'],
    [progression(''), 'holds'],
    [progression('[:2]'), 'provisional'],
    [progression('', 'xs[0]'), 'provisional'],
    [progression('', 'min(xs)', 'min(30, spacing(xs, a))'), 'provisional'],
    ['the data so far', 'provisional'],
  ])('judges %j on the progressions', (opponent, status) => {
    expect(searched(breakSet, { class: 'progressions', opponent }).status).toBe(status);
  });

  it('passes a learner that counts through the class, one member to a stage', () => {
    const opponent = `def start():
    return [], 0
def step(state, value):
    data, i = state
    data.append(value)
    if any(phi(member(i), x) != data[x] for x in (0, 1) if x < len(data)):
        i += 1
    return (data, i), member(i)`;
    expect(searched(breakFunction, { class: 'progressions', opponent }).status).toBe('holds');
  });

  it('does not blame a learner for what no run could show', () => {
    const opponent = `def learner(data):
    return member(max([x for x in data if x] + [1]).bit_length() - 1)`;
    const far = 'def main(i, x):\n    return x == 0 or x == 2 ** i';
    expect(searched(breakSet, { class: far, opponent }).status).toBe('holds');
  });

  it('goes past a bound in a class that is coded in bits', () => {
    const opponent =
      'def learner(data):\n    return member(sum(2 ** x for x in set(data) - {None} if x < 40))';
    const bits = 'def main(i, x):\n    return i >> x & 1';
    expect(searched(breakSet, { class: bits, opponent }).status).not.toBe('holds');
  });
});
