import { defineEntry, onText, shelf, target, text } from '../../../kit/entry';
import { FIN_APPROX, PARTIAL } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { outputsOnText } from '../lib/errors';
import { PAPER } from '../lib/paper';
import { Leads } from '../lib/universal/leads';
import { place, shelving } from '../lib/universal/shelf';
import { textOwes } from '../lib/waits';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner, STEPS_PER_STAGE } from './learner';
import { proof } from './proof';

export default defineEntry({
  title: 'All r.e. sets, column by column',
  kind: 'learner',
  sources: [PAPER],
  order: 9,
  blurb: 'Patch each guess with the data, up to the last time that a smaller index looked right.',
  statement: tex`One learner learns every [[re|r.e.]] set both [[partial|partially]] and [[FinApprox|finitely approximately]].`,
  idea: tex`A partial learner must keep trying larger indices, and spoil their numbers so that none of them recurs. This one spoils them usefully, by overwriting the start of each with the data. The patch grows whenever a smaller index shows signs of life, so it covers every column in the end.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: `The paper announces this result in its introduction, but our copy lacks its number and its proof. The construction and the proof given here are ours. The learner gives each program ${STEPS_PER_STAGE} steps a stage, and lets those on the [[shelf]] join in at once, and all others slowly.`,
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
  shelf: (values) => shelving('set', values).programs,
  predict: () =>
    'On any text for any r.e. set, exactly one index recurs, it is correct, and every column clears.',

  construct(run, values) {
    const { source } = shelving('set', values);
    const moves = onText(run, source, learner);
    drawCharts(moves);

    const subject = outputsOnText(moves);
    const leads = new Leads(run, source);
    moves.on({ mend: ({ j, index }) => leads.add(j, index) });
    run.check(subject.outputs, source, [PARTIAL], { waits: leads.waits });
    run.check(subject.outputs, source, [FIN_APPROX], {
      waits: (look) => textOwes(look, subject) ?? leads.waits(look),
    });
    return moves;
  },
});
