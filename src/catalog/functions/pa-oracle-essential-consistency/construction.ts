import { Conjectures, counts, Lanes, Variable, type Run, type Tick, type Viewer } from '../../../kit/charts';
import { TEXT_ENDS, textSource, type TextPlan } from '../../../kit/entry';
import { PadFilter, upTo, type Machine, type Term, type Work } from '../../../kit/mathematics';
import { ESSENTIALLY_CONSISTENT, PARTIAL, type Monitor } from '../../../kit/verdicts';
import { grouped, hyp, numeral, tex } from '../../../kit/words';
import { DeclaredOracle, Triples, type Taste, type Triple } from './learner';
import { proof } from './proof';
import { ShortLists } from './waits';

/** The turns that one stage gives the listing. */
const TURNS = 500;
const SHOWN = 8;
const FITS: Tick = { glyph: 'dot' };
const FAILS: Tick = { glyph: 'cross', ink: 'bad' };

export interface Setup {
  target: Term;
  text: TextPlan;
  shelf: Term[];
  numbering: 'cut' | 'uncut';
  picks: Taste;
  patience: number;
}

/** The triples from the n-th on, with those that were passed over struck out. */
function searchView(list: readonly Triple[], searches: Variable<{ n: number; s: number }>): Viewer {
  return (look) => {
    const { n = 0, s = -1 } = searches.at(look.step) ?? {};
    const places = upTo(Math.min(SHOWN, s + 1)).map((k, _, all) => s + 1 - all.length + k);
    return {
      kind: 'grid',
      rowAxis: 's =',
      columns: places.map((t) => ({ label: String(t), marked: t >= n })),
      rows: ['e', 'x', 'y'].map((label) => ({ label })),
      cells: places.flatMap((t, column) =>
        [list[t].e, list[t].x, list[t].y].map((value, row) => ({
          row,
          column,
          text: numeral(value),
          paint: look.paint(t === s ? list[t].e : t < n ? 'grey' : 'bad'),
          style: row > 0 || t < n ? 'plain' : t === s ? 'solid' : 'struck',
        })),
      ),
    };
  };
}

export function* construct(run: Run, values: Setup): Work<string> {
  const { machine } = run;
  const source = textSource('function', values.text, values.target);
  const shelved = source.target && values.shelf.length;
  const nextDatum = run.read(source, shelved);
  if (machine.shelfSize === 0)
    return 'There are no programs to list. Fill the shelf, or end the text in a repeating tail.';
  const triples = new Triples(machine, values.numbering === 'cut');
  const oracle = new DeclaredOracle(machine, values.patience, values.picks);
  const [bounds, searches] = [new Lanes(run, 'bounds'), new Variable<{ n: number; s: number }>(run)];
  const [filter, outputs] = [new PadFilter(machine), new Conjectures(run)];
  run.show(
    {
      title: 'The bound eₛ at each stage',
      caption:
        'A mark in a program’s lane means that it was the bound. The lanes of programs before the first correct one should fall silent.',
      view: bounds.view({
        key: [
          { label: 'some program up to it fits the data', tone: 'grey', glyph: 'dot' },
          { label: 'none does: the oracle may lie', tone: 'bad', glyph: 'cross' },
        ],
      }),
    },
    {
      title: 'The list of triples',
      caption: 'The search starts at s = n, and passes over programs that have contradicted the data.',
      view: searchView(triples.list, searches),
    },
    { title: 'Outputs', caption: 'The oracle’s answers, after padding.', view: counts(outputs, { most: 4 }) },
  );
  for (const e of upTo(machine.shelfSize)) {
    run.featured.add(e);
    bounds.declare(e, { label: hyp(e), ink: e });
  }
  run.find('oracle A', 'declared', `A program halts within ${grouped(values.patience)} steps or never.`);
  const [shortLists, breaches] = [new ShortLists(run, source), new Variable<true>(run)];
  const premises: Monitor = ({ step }) => {
    if (breaches.at(step)) return { title: 'oracle A', status: 'refuted', text: '' };
    return source.target ? undefined : { title: 'the target is listed', status: 'unknown', text: '' };
  };
  run.check(outputs, source, [ESSENTIALLY_CONSISTENT, PARTIAL], {
    assumes: [premises],
    waits: values.numbering === 'cut' ? (look) => shortLists.waitAt(look) : undefined,
  });

  const aside = machine.scratch();
  /** Holds a computation that is known to halt against the declared time. */
  function* audit(on: Machine, e: number, x: number): Work {
    if (breaches.at() || (yield* on.phi(e, x, values.patience)) !== undefined) return;
    breaches.set(true);
    run.find(
      'oracle A',
      'refuted',
      tex`$\varphi_{${e}}(${x})$ halts after more steps than were declared, so the answers may be false.`,
    );
  }

  const passed = new Set<number>();
  let [data, audited] = [machine.empty, 0];
  for (let n = 0; ; n++, yield run.endStage()) {
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    triples.read((data = data.append(datum)));
    let s = n;
    for (let turn = 1; s >= triples.list.length || !triples.survives(s); turn++) {
      if (s >= triples.list.length) yield* triples.poll();
      else {
        const { e } = triples.list[s++];
        if (!passed.has(e) && passed.add(e)) run.flag();
      }
      if (turn % TURNS > 0) continue;
      run.find('search', 'searching', 'No triple found so far belongs to a program that fits the data.');
      yield run.at(proof.list, n, s);
      yield run.endStage();
    }
    run.withdraw('search');
    const bound = triples.list[s].e;
    searches.set({ n, s });
    if (n === 0) run.flag();
    yield run.at(proof.search, n, s, bound);

    for (; audited <= s; audited++) yield* audit(machine, triples.list[audited].e, triples.list[audited].x);
    if (shelved !== undefined) yield* audit(aside, shelved, n);
    const { d, fits } = yield* oracle.choose(data, bound);
    const { index } = filter.pass(d);
    bounds.tick(bound, fits ? FITS : FAILS);
    shortLists.note(bound, d, fits);
    outputs.add(index);
    yield run.at(proof.ask, bound, d, Number(fits), index);
  }
}
