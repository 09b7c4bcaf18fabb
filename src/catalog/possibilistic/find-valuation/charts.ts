import { Curves, type FollowedInDialogue } from '../../../kit/charts';
import type { FieldsOf } from '../../../kit/mathematics';
import { decimal, ONE, type Degree } from '../lib/degrees';
import { Zoom } from '../lib/drawing/zoom';
import { mostHalvings } from '../lib/learners/bisection';
import { queriesChart } from '../lib/teaching';
import type { learner } from './learner';

export function drawCharts(moves: FollowedInDialogue<typeof learner>, digits: number): void {
  const { run, transcript } = moves;
  const zoom = new Zoom(run);
  const ends = new Curves(run, 'bracket');
  ends.declare('high', { label: 'high', ink: 'bad', stroke: 'step' });
  ends.declare('low', { label: 'low', ink: 'good', stroke: 'step' });
  function narrowTo(low: Degree, high: Degree): void {
    const row = moves.asked.membership;
    ends.add('high', high / ONE, row);
    ends.add('low', low / ONE, row);
    if (low < high) zoom.set(row, { low: decimal(low), high: decimal(high) });
  }

  let question: FieldsOf<typeof learner, 'ask'>;
  function showQuestion(answer?: { held: boolean; low: Degree; high: Degree }): void {
    const { low, high, middle } = question;
    const place = (degree: Degree) => (degree - low) / (high - low);
    const reply = answer ? ` ${answer.held ? 'yes' : 'no'}` : '';
    zoom.set(run.stage, {
      low: decimal(low),
      high: decimal(high),
      probe: { at: place(middle), label: `${decimal(middle)}?${reply}`, held: answer?.held },
      kept: answer && [place(answer.low), place(answer.high)],
    });
    if (answer) narrowTo(answer.low, answer.high);
  }

  narrowTo(0, ONE);
  moves.on({
    ask(fields) {
      question = fields;
      showQuestion();
    },
    yes: (left) => showQuestion({ ...left, held: true }),
    no: (left) => showQuestion({ ...left, held: false }),
  });
  moves.flag('yes', 'no', 'result');
  run.show(
    {
      title: 'The bracket, enlarged after each answer',
      caption: 'Each line is the blue part of the one above, drawn at full width.',
      view: zoom.view,
    },
    {
      title: 'The bracket at true scale',
      caption: 'Its two ends close in on the valuation.',
      view: ends.view({
        x: { label: 'query', to: mostHalvings(digits) },
        y: { label: 'degree', fractional: true },
      }),
    },
    queriesChart(transcript),
  );
}
