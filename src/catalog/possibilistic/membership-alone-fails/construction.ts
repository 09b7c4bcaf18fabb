import { Curves, Dialogue, type Run } from '../../../kit/charts';
import type { Work } from '../../../kit/mathematics';
import { plural, tex } from '../../../kit/words';
import type { Degree } from '../lib/degrees';
import { Zoom } from '../lib/zoom';
import { Adversary, DEEPEST, lengthened, lengthOf, written, type LongDecimal } from './adversary';
import type { Opponent } from './opponents';
import { number, proof } from './proof';

export function* construct(run: Run, values: { opponent: Opponent; degree: Degree }): Work<string> {
  const adversary = new Adversary(lengthened(values.degree));
  const { low } = adversary;
  const [zoom, dialogue, digits] = [new Zoom(run), new Dialogue(run), new Curves(run, 'digits')];
  run.show(
    {
      title: 'The gap that never closes',
      caption: 'Each line enlarges the blue part above it. Every degree inside fits all answers so far.',
      view: zoom.view,
    },
    {
      title: 'Digits against time',
      caption: 'The twin never needs more than one digit beyond the queries and the first target.',
      view: digits.view({ y: { label: 'digits' } }),
    },
    { title: 'The queries', caption: 'Both targets give these answers.', view: dialogue.view() },
  );
  digits.declare('asked', { label: 'queries', ink: 'grey', stroke: 'step' });
  digits.declare('twin', { label: 'twin', ink: 'accent', stroke: 'step' });
  let row = 0;
  const gap = () => ({ low: written(low), high: written(adversary.high) });
  const place = (x: LongDecimal) => Number(((x - low) * 1000n) / (adversary.high - low)) / 1000;
  const showTwin = () =>
    zoom.set(row, {
      ...gap(),
      probe: { at: place(adversary.twin()), label: `twin ${written(adversary.twin())}` },
    });
  showTwin();
  yield run.at(proof.start, low);
  yield run.endStage();

  const answers: boolean[] = [];
  for (let longest = 0; ; yield run.endStage()) {
    const move = yield* values.opponent(run.machine, answers);
    if (!move)
      return `The learner has named a degree with more than ${DEEPEST} digits, which is as far as the duel is followed.`;
    const { stop, degree } = move;
    if (stop) {
      const missed = degree === low ? adversary.twin() : low;
      run.find(
        'case',
        'refuted',
        tex`$N$ outputs $${number(degree)}$ and so fails on the ${missed === low ? 'first target' : 'twin'} $\{(\varphi, ${number(missed)})\}$, which fits ${answers.length === 1 ? 'its one answer' : `all ${answers.length} answers`}.`,
      );
      dialogue.add({
        speaker: 'stop',
        says: `(φ, ${written(degree)})`,
        reply: `it was ${written(missed)}`,
        ink: 'bad',
      });
      run.flag();
      yield run.at(proof.stop, degree, missed);
      yield run.endStage();
      return 'The learner has stopped, and has lost.';
    }

    const [before, at, high] = [gap(), place(degree), adversary.high];
    const held = adversary.answer(degree);
    const narrowed = adversary.high < high;
    const [reply, asked] = [held ? 'yes' : 'no', answers.push(held)];
    const probe = { at, held, label: `${written(degree)}? ${reply}` };
    zoom.set(row, { ...before, probe, kept: narrowed ? [0, at] : undefined });
    dialogue.add({ speaker: 'MQ', says: `(φ, ${written(degree)})`, reply, ink: held ? 'good' : 'grey' });
    run.find(
      'case',
      'provisional',
      () =>
        `$N$ has not stopped after ${plural(asked, 'query', 'queries')}. If it never does, it fails on the first target.`,
    );
    digits.add('asked', (longest = Math.max(longest, lengthOf(degree))));
    yield run.at(proof.answer, degree, held);

    if (narrowed) {
      row++;
      run.flag();
    }
    showTwin();
    digits.add('twin', lengthOf(adversary.twin()));
    yield run.at(proof.gap, adversary.high, adversary.twin());
  }
}
