import { beforeAndAfter } from '../../../kit/charts';
import {
  defineEntry,
  learnerParameter,
  program,
  target,
  text,
  TEXT_ENDS,
  textSource,
} from '../../../kit/entry';
import { upTo } from '../../../kit/mathematics';
import { CONFIDENT, EX, PARTIAL } from '../../../kit/verdicts';
import { subscript, tex } from '../../../kit/words';
import { member, SetStrips, type Sheet, type Strip } from '../lib/set-strips';
import { FamilyWatch } from './family-watch';
import { memberOfFamily, Translator, type Row } from './learner';
import { EXPLANATORY, FAMILIES } from './opponents';
import { proof } from './proof';

/** The family's program is the whole shelf. */
const FAMILY = 0;
const ROWS = 10;
const PLACES = upTo(12);

function sheetOf(translator: Translator, fitting: Row | undefined): Sheet {
  const { rows, content } = translator;
  const from = Math.max(0, (fitting?.e ?? 0) + 2 - ROWS);
  const strips = rows.slice(from, from + ROWS).map((row): Strip => {
    const inMarker = new Set(row.marker.items());
    const waiting = translator.isSeen(row) ? '' : 'σ not seen';
    return {
      label: `L${subscript(row.e)}`,
      note: row === fitting ? '◂ N' : row.objection ? 'out' : waiting,
      marked: row === fitting,
      cells: PLACES.map((x) => {
        if (inMarker.has(x)) return ['σ', content.has(x) ? 'accent' : 'warn', 'solid'];
        if (row.objection?.includes(x) && !row.members.has(x)) return ['✕', 'bad', 'frame'];
        return row.members.has(x) ? member() : undefined;
      }),
    };
  });
  const data = { label: 'data', cells: PLACES.map((x) => (content.has(x) ? member('ink') : undefined)) };
  return { places: PLACES, rows: [data, ...strips] };
}

export default defineEntry({
  title: 'Ex learning in the class’s own numbering',
  kind: 'transformation',
  sources: ['Gao 2012, Theorem 24 and Claim 25'],
  order: 24,
  blurb:
    'With no padding to lean on, locking sequences translate a learner’s guesses into any numbering of its class.',
  statement: tex`If $\{L_0, L_1, \dots\}$ is uniformly [[re|r.e.]] and [[Ex|explanatorily learnable]], it is [[confident|confidently partially learnable]] with $e$ naming $L_e$.`,
  idea: tex`We cannot tell which $L_e$ a conjecture of $M$ names, but we can find in the limit a string that locks $M$ on each $L_e$. If that string also locks $M$ on the data, then $L_e$ is the target. The search for the first such $e$ either settles or does not, and the output $0$ covers the second case.`,
  proof,
  notes: [
    {
      kind: 'ours',
      text: tex`Theorem 24 tests all strings up to the length of the input, which is exponential. We test four more strings for each marker in each stage, from a list in which every string recurs, and remember each mind change. Stage $s$ has about $2\sqrt s$ rows. The thesis only needs the markers to exist in the limit; we find them by extending a string at each mind change.`,
    },
  ],
  notable: 'N changes its mind, or the data rule out a row',
  cost: 'Stage s asks M about four strings in each of 2√s rows, and the strings grow like √s.',
  relations: [
    {
      domain: 'languages',
      left: 'Ex',
      is: 'included',
      right: 'ConfPart',
      condition: 'in any uniformly r.e. numbering of exactly the class',
    },
  ],
  parameters: {
    opponent: learnerParameter('Learner M', 'M', 'It should learn every set of the family.', EXPLANATORY),
    family: {
      ...program('Family', 'set', '', FAMILIES),
      help: 'A program whose `main(e, x)` returns a number exactly if $x$ is in $L_e$. It is index 0.',
    },
    target: target('set'),
    text: text('set'),
  },
  presets: [
    {
      name: 'rays',
      about: tex`As smaller numbers arrive, the pointer climbs. It stops at $L_4$, the first of the two names of the target.`,
      values: {
        opponent: 'the least datum',
        family: 'each ray twice',
        target: '[2, inf)',
        text: 'ascending, delay 2 until 24, delay 3 until 17',
      },
      stages: 120,
      pointAt: 50,
    },
    {
      name: 'a finite set',
      about: tex`Each marker grows until it holds its whole set. The data rule out the subsets of the target, and $L_6$ remains.`,
      values: { opponent: 'the data', family: 'finite sets', text: '2, #, 2, #, #, 2, #, #, 1, (2, #, 1)*' },
      stages: 120,
      pointAt: 36,
    },
    {
      name: 'outside the class',
      about: 'No finite set is the target, so every row is ruled out or never seen. The default 0 recurs.',
      values: {
        opponent: 'the data',
        family: 'finite sets',
        target: 'N',
        text: 'ascending, repeats 70%, seed 4',
      },
      stages: 120,
      pointAt: 50,
    },
  ],
  shelf: (values) => [values.family],
  predict: () =>
    'If $M$ learns every $L_e$, exactly one output of $P$ recurs on any text. If the target is in the family, that is its least place.',

  *construct(run, values) {
    const { machine } = run;
    const source = textSource('set', values.text, values.target);
    const nextDatum = run.read(source);
    const mind = values.opponent.start(machine);
    const translator = new Translator(machine, values.opponent, FAMILY);
    const strips = new SetStrips(run);
    const { given, made, chart } = beforeAndAfter(
      run,
      ['M'],
      'P',
      'M may use any index. P names only sets of the family, by their place in it.',
    );
    run.show(
      {
        title: 'A marker in each set of the family',
        caption: 'N points at the first row whose marker lies within the data and has not been ruled out.',
        view: strips.view([
          { label: 'in the marker, and seen', tone: 'accent', glyph: 'box' },
          { label: 'in the marker, not seen', tone: 'warn', glyph: 'box' },
          { label: 'changes M’s mind', tone: 'bad', glyph: 'cross' },
        ]),
      },
      chart,
    );
    const watch = new FamilyWatch(run, source, FAMILY);
    const { markersRest, inFamily, changed, waits } = watch;
    const [learns] = run.check(given[0], source, [EX], { of: 'M' });
    run.watch(inFamily);
    run.check(made, source, [CONFIDENT], { of: 'P', assumes: [markersRest], waits: changed });
    run.check(made, source, [PARTIAL], { of: 'P', assumes: [inFamily, learns, markersRest], waits });

    for (let before = 0; ; yield run.endStage()) {
      const datum = yield* nextDatum();
      if (datum === undefined) return TEXT_ENDS;
      given[0].add(yield* mind.next(datum));
      const round = yield* translator.next(datum);
      const { moved, objected, fitting, choice, output } = round;
      watch.record(round);
      strips.draw(sheetOf(translator, fitting));
      if (moved.length > 0) yield run.at(proof.slide, moved[0].e, moved[0].marker, moved.length - 1);
      for (const { e, objection } of objected) {
        run.flag();
        yield run.at(proof.object, e, objection!);
      }
      if (choice !== before) run.flag();
      yield run.at(proof.choose, fitting?.e);
      const index = machine.claim(memberOfFamily(FAMILY, output));
      made.add(index);
      yield run.at(proof.output, choice !== before, index);
      before = choice;
    }
  },
});
