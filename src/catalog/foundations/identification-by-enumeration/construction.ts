import { Conjectures, Curves, Variable, type GridView, type Run, type Viewer } from '../../../kit/charts';
import { TEXT_ENDS, textSource, type TextPlan } from '../../../kit/entry';
import { pairNat, Task, upTo, type Term, type Work } from '../../../kit/mathematics';
import { EX, type Monitor } from '../../../kit/verdicts';
import { numeral, plural, subscript } from '../../../kit/words';
import { EnumerationMind } from './learner';
import { proof } from './proof';

/** The family is the only program on the shelf. */
const FAMILY = 0;
export const TESTS_PER_STAGE = 12;
const STEPS_PER_TEST = 20_000;
const [ROWS, PLACES] = [12, 12];

interface Position {
  read: number;
  candidate: number;
  checked: number;
}

function sieve(mind: EnumerationMind, positions: Variable<Position>): Viewer {
  return (look) => {
    const { read = 0, candidate = 0, checked = 0 } = positions.at(look.step) ?? {};
    const shown = upTo(ROWS).map((k) => Math.max(0, candidate + 2 - ROWS) + k);
    const data = upTo(Math.min(read, PLACES)).map((column): GridView['cells'][0] => {
      return { row: 0, column, text: numeral(mind.data[column]), paint: { tone: 'ink' }, style: 'tint' };
    });
    const cells = shown.flatMap((i, k) =>
      upTo(PLACES).map((x): GridView['cells'][0] => {
        const value = look.observer.value(FAMILY, Number(pairNat(i, x)));
        const place = { row: k + 1, column: x, text: value === undefined ? '?' : numeral(value) };
        if (i < candidate && x === mind.misses[i])
          return { ...place, paint: { tone: 'bad' }, style: 'solid' };
        if (i === candidate && x < checked) return { ...place, paint: { tone: 'good' }, style: 'solid' };
        return {
          ...place,
          paint: { tone: 'grey' },
          style: i < candidate && x < mind.misses[i] ? 'tint' : 'plain',
        };
      }),
    );
    const rows = shown.map((i) => ({
      label: `f${subscript(i)}`,
      marked: i === candidate,
      note: i < candidate ? `wrong at ${mind.misses[i]}` : i === candidate ? 'candidate' : undefined,
    }));
    return {
      kind: 'grid',
      rowAxis: 'x =',
      columns: upTo(PLACES).map((x) => ({ label: String(x) })),
      rows: [{ label: 'data', marked: true }, ...rows],
      cells: [...data, ...cells],
    };
  };
}

export function* construct(run: Run, values: { target: Term; text: TextPlan }): Work<string> {
  const source = textSource('function', values.text, values.target);
  const nextDatum = run.read(source);
  const mind = new EnumerationMind(run.machine, FAMILY);
  const [outputs, pointer, positions] = [new Conjectures(run), new Curves(run), new Variable<Position>(run)];
  run.show(
    {
      title: 'The list, struck out from the top',
      caption: 'Red marks the first wrong value of a function. Green is what the candidate has got right.',
      view: sieve(mind, positions),
    },
    {
      title: 'The candidate against time',
      caption: 'It only moves down the list.',
      view: pointer.view({ y: { label: 'i' } }),
    },
  );
  const searches = new Variable<(() => string) | undefined>(run);
  const search: Monitor = ({ step }) => {
    const words = searches.at(step);
    return words && { title: 'search', status: 'searching', text: words() };
  };
  run.watch(search);
  const premise: Monitor = (look) => {
    const found = search(look);
    return found && { ...found, title: 'a function that fits' };
  };
  run.check(outputs, source, [EX], { assumes: [premise] });
  pointer.declare(0, { label: '', ink: 'accent', stroke: 'step' });

  function record(): void {
    positions.set({ read: mind.data.length, candidate: mind.candidate, checked: mind.checked });
    pointer.add(0, mind.candidate);
  }

  for (let previous; ; yield run.endStage()) {
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    const n = mind.data.push(datum) - 1;
    record();
    yield run.at(proof.read, n, datum);

    // A long search is spread over stages, so that it can be watched and given more.
    for (let tests = 1, test = new Task(mind.test()); ; tests++) {
      const fits = yield* test.advance(STEPS_PER_TEST);
      if (fits) break;
      const { candidate, checked, misses } = mind;
      record();
      if (fits === undefined) yield run.at(proof.compute, candidate, checked);
      else {
        test = new Task(mind.test());
        yield run.at(proof.reject, candidate - 1, misses.at(-1)!, mind.data[misses.at(-1)!]);
      }
      if (fits === false && tests % TESTS_PER_STAGE > 0) continue;
      searches.set(() =>
        fits === undefined
          ? `$f_{${candidate}}(${checked})$ has not halted. If it never does, the family is not total, and the learner hangs.`
          : `None of the first ${plural(candidate, 'function')} fits the data. The target may be outside the family.`,
      );
      yield run.endStage();
    }

    const index = mind.conjecture();
    record();
    outputs.add(index);
    if (searches.at()) searches.set(undefined);
    if (index !== previous) run.flag();
    previous = index;
    yield run.at(proof.output, index, n);
  }
}
