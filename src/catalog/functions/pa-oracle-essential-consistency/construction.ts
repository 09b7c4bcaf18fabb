import { counts } from '../../../core/channels/conjecture-views';
import { Conjectures } from '../../../core/channels/conjectures';
import { Lanes } from '../../../core/channels/lanes';
import type { Tick } from '../../../core/channels/lanes';
import { PadFilter } from '../../../core/learning/pad-filter';
import type { Work } from '../../../core/machine/computation';
import type { Machine } from '../../../core/machine/machine';
import type { Term } from '../../../core/machine/term';
import { grouped, numeral } from '../../../core/notation';
import { upTo } from '../../../core/numbers';
import type { Monitor } from '../../../core/run/findings';
import { TEXT_ENDS } from '../../../core/run/run';
import type { Run } from '../../../core/run/run';
import type { TextPlan } from '../../../core/texts/parse-text';
import { textSource } from '../../../core/texts/text';
import { History } from '../../../core/trace/history';
import type { Viewer } from '../../../core/trace/look';
import { hyp, tex } from '../../../core/trace/rich-text';
import { DeclaredOracle, Triples } from './learner';
import type { Taste, Triple } from './learner';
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
function searchView(list: readonly Triple[], searches: History<0, { n: number; s: number }>): Viewer {
  return (look) => {
    const { n = 0, s = -1 } = searches.get(0, look.step) ?? {};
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
  const [bounds, searches] = [new Lanes(run, 'bounds'), new History<0, { n: number; s: number }>(run)];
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
  const [shortLists, breaches] = [new ShortLists(run, source), new History<0, true>(run)];
  const premises: Monitor = ({ step }) => {
    if (breaches.get(0, step)) return { title: 'oracle A', status: 'refuted', text: '' };
    return source.target ? undefined : { title: 'the target is listed', status: 'unknown', text: '' };
  };
  run.check(outputs, source, ['essentially consistent', 'partial'], {
    assumes: [premises],
    waits: values.numbering === 'cut' ? (look) => shortLists.waitAt(look) : undefined,
  });

  const aside = machine.scratch();
  /** Holds a computation that is known to halt against the declared time. */
  function* audit(on: Machine, e: number, x: number): Work {
    if (breaches.get(0) || (yield* on.phi(e, x, values.patience)) !== undefined) return;
    breaches.set(0, true);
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
    searches.set(0, { n, s });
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
