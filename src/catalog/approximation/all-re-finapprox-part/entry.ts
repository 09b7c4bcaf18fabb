import { above, Conjectures, counts, Lanes, type Tick } from '../../../kit/charts';
import { defineEntry, shelf, target, text, TEXT_ENDS, textSource } from '../../../kit/entry';
import { Column, upTo } from '../../../kit/mathematics';
import { FIN_APPROX, PARTIAL } from '../../../kit/verdicts';
import { hyp, tex } from '../../../kit/words';
import { errorRaster } from '../lib/error-raster';
import { Leads } from '../lib/leads';
import { PAPER } from '../lib/paper';
import { place, shelved } from '../lib/programs';
import { textOwes } from '../lib/waits';
import { MendingMind, STEPS } from './learner';
import { proof } from './proof';

const LEAST: Tick = { glyph: 'dot' };
const OUTRANKED: Tick = { ink: 'grey' };
const OTHERS = 'others';
const LANES = 6;

export default defineEntry({
  title: 'All r.e. sets, column by column',
  kind: 'learner',
  sources: [PAPER],
  order: 9,
  blurb: 'Patch each guess with the data, up to the last time that a smaller index looked right.',
  statement: tex`One learner learns every [[re|r.e.]] set both [[partial|partially]] and [[FinApprox|finitely approximately]].`,
  idea: tex`A partial learner must keep trying larger indices, and spoil their numbers so that none of them recurs. This one spoils them usefully, by overwriting the start of each with the data. The patch grows whenever a smaller index shows signs of life, so it covers every column in the end.`,
  proof,
  notes: [
    {
      kind: 'ours',
      text: `The paper announces this result in its introduction, but our copy lacks its number and its proof. The construction is ours. It gives each program ${STEPS} steps a stage, and admits the shelf at once and the counter programs slowly.`,
    },
  ],
  notable: 'another program is followed',
  cost: 'Each stage runs every admitted program a little further. About √n / 7 counter programs are admitted by stage n.',
  relations: [
    { domain: 'approximation', left: 'Part', is: 'included', right: 'FinApprox' },
    { domain: 'approximation', left: 'FinApprox', is: 'included', right: 'Part' },
  ],
  parameters: {
    target: target('set'),
    text: text('set'),
    shelf: shelf('set', 'The target’s rivals.'),
    place,
  },
  presets: [
    {
      name: 'a slow target',
      about:
        'Between the target’s firings, rivals are followed. Their errors lie beyond the patch, which keeps growing.',
      values: {
        target: 'evens, pace 150',
        text: 'twice',
        shelf:
          'with 3 = evens + {3}\nwith 11 = evens + {11}\nwith 19 = evens + {19}\nwithout 24 = evens - {24}\ntwin = evens',
        place: '1',
      },
      stages: 160,
      pointAt: 25,
    },
    {
      name: 'a finite set',
      about: 'The target fires at every stage once its members have come, so the guesses settle outright.',
      values: { text: '1, #, 4, #, #, #, #, #, 6, (#)*', shelf: 'two = {1, 4}\nodds = odds' },
      stages: 80,
      pointAt: 20,
    },
    {
      name: 'a late member',
      about:
        'While 4 is withheld, the index of the evens without 4 fires on and on. When 4 comes, it falls silent for good.',
      values: {
        target: 'evens',
        text: 'ascending, delay 4 until 24',
        shelf: 'without 4 = evens - {4}\ntwin = evens',
      },
      stages: 160,
      pointAt: 31,
    },
  ],
  shelf: (values) => shelved(textSource('set', values.text, values.target), values).programs,
  predict: () =>
    'On any text for any r.e. set, exactly one index recurs, it is correct, and every column clears.',

  *construct(run, values) {
    const { shelfSize } = run.machine;
    const source = textSource('set', values.text, values.target);
    const targetIndex = shelved(source, values).index;
    const nextDatum = run.read(source, targetIndex);
    const mind = new MendingMind(run.machine);
    const [outputs, lanes, patches] = [new Conjectures(run), new Lanes(run), new Column()];
    const subject = { outputs, source, tape: run.tape };
    const firings = lanes.view({
      only: () => [...new Set([...upTo(Math.min(shelfSize, LANES)), targetIndex ?? OTHERS, OTHERS])],
      key: [
        { label: 'the least to fire', tone: 'ink', glyph: 'dot' },
        { label: 'fires too', tone: 'grey', glyph: 'tick' },
      ],
    });
    const errors = errorRaster(subject, { rows: 13, columns: 34, copied: (row) => patches.at(row) });
    run.show(
      {
        title: 'Firings, and each guess’s errors',
        caption: 'The grey patch of a guess reaches to the last firing in the lanes above its own.',
        view: above(['', firings, 3.5], ['', errors, 5]),
      },
      {
        title: 'How often each guess is output',
        caption: 'A wholly pale bar has not grown in the second half.',
        view: counts(outputs),
      },
    );
    for (const j of upTo(shelfSize))
      lanes.declare(j, { label: hyp(j), ink: j === targetIndex ? 'accent' : 'ink' });
    lanes.declare(OTHERS, { label: 'all others', ink: 'grey' });
    const leads = new Leads(run, source);
    run.check(outputs, source, [PARTIAL], { waits: leads.waits });
    run.check(outputs, source, [FIN_APPROX], {
      waits: (look) => textOwes(look, subject) ?? leads.waits(look),
    });

    for (let followed; ; yield run.endStage()) {
      const datum = yield* nextDatum();
      if (datum === undefined) return TEXT_ENDS;
      const { firing, m, index } = yield* mind.decide(datum);
      const least = firing.at(0);
      for (const { j } of firing) lanes.tick(j < shelfSize ? j : OTHERS, j === least!.j ? LEAST : OUTRANKED);
      if (least) yield run.at(proof.fire, least.j, least.counter, firing.length - 1);

      outputs.add(index);
      if (least) leads.add(least.j, index);
      patches.push(least ? m : Infinity);
      if (least?.j !== followed) run.flag();
      followed = least?.j;
      yield least ? run.at(proof.mend, least.j, m, index) : run.at(proof.idle, index);
    }
  },
});
