import { above, Conjectures, Curves, Diagram, outputLanes, Variable, type Run } from '../../../kit/charts';
import { Examiner, type Learner, type Term, type Work } from '../../../kit/mathematics';
import { grouped, hyp, line, plural, tex } from '../../../kit/words';
import { spelled } from '../lib/bits';
import { checkFit } from '../lib/judging/check-fit';
import { BITS_END, isSeeded, readSample, type Sample } from '../lib/sample';
import { byGuess } from './verdicts';
import { CODINGS, measureOf, type Coding } from './codings';
import { Decoder, guessOn } from './learner';
import { zoom, ZOOM } from './charts';

export const MOST_BITS = 2_000_000;

export const proof = {
  prune: line(
    tex`Keep a bound $c$ and a tree of prefixes. Cut a prefix once all its measures give the sample a [[deficiency]] above $c$.`,
    (n: number, ones: number, alive: number, depth: number) =>
      `The sample has ${plural(n, 'bit')}, and the share of ones is ${(ones / n).toFixed(4)}. That leaves ${plural(alive, 'prefix', 'prefixes')} of length ${depth}.`,
  ),
  raise: line(
    tex`If nothing is left, raise $c$ and let the tree grow back.`,
    (from: number, to: number) =>
      `With $c = ${from}$ every prefix is cut. The least bound that spares one is $c = ${to}$.`,
  ),
  output: line(
    tex`Give $L$ the bits on which the survivors agree, and output the measure of the real that it guesses.`,
    (agreed: number[], guess: number, index: number) =>
      agreed.length === 0
        ? `The survivors agree on no bit so far, so output ${hyp(index)} by default.`
        : `The survivors all begin with ${spelled(agreed)}. On that, $L$ guesses ${hyp(guess)}, so output ${hyp(index)}.`,
  ),
  stops: line(tex`A sample that is random for $f(Z)$ has bounded deficiency, so $c$ stops rising.`),
  single: line(
    tex`It is random for no other $f(Y)$. By compactness every other prefix is cut, so $L$ gets to read all of $Z$.`,
  ),
};

export function* construct(
  run: Run,
  learner: Learner,
  coding: Coding,
  real: Term,
  sample: Sample,
): Work<string> {
  const { machine } = run;
  const target = measureOf(coding, real);
  const { nextBit, origin } = readSample(run, sample, target);
  const [decoder, examiner] = [new Decoder(coding), new Examiner(learner, machine)];
  const [outputs, guesses] = [new Conjectures(run), new Conjectures(run, 'opponent')];
  const [diagram, curves] = [new Diagram(run), new Curves(run, 'decoded')];
  const isCoins = coding === CODINGS.coins;
  curves.declare('bits', { label: 'bits', ink: 'accent', stroke: 'step' });
  run.show(
    {
      title: 'Prefixes of Z, and their deficiencies against c',
      caption: `Each row magnifies the survivor above it.${isCoins ? ' A box spans the biases of its reals, and the triangle marks the share of ones.' : ''}`,
      view: diagram.view(ZOOM.width, ZOOM.height),
    },
    {
      title: 'Bits of Z decoded',
      caption: isCoins
        ? 'Each further bit takes about sixteen times the sample.'
        : 'The tree grows as the square root of the sample.',
      view: curves.view({ y: { label: 'bits' }, x: { label: 'sample', log: true } }),
    },
    {
      title: 'From reals to measures',
      caption: 'The new learner changes its mind when L does.',
      view: above(['L', outputLanes(guesses, { most: 2 })], ['Output', outputLanes(outputs, { most: 2 })]),
    },
  );
  const lengths = new Variable<number>(run);
  // No measure of a real has an atom, so bits with a repeating tail are random for none.
  const pasted = { inClass: origin.surpriseAt ? false : undefined };
  checkFit(run, outputs, origin, 'EX', isSeeded(sample) ? byGuess(real, outputs, guesses, lengths) : pasted);

  for (let told = ''; decoder.sample.length < MOST_BITS; yield run.endStage()) {
    const { c, sample: bits } = decoder;
    const had = bits.length;
    for (let bit; !decoder.due && (bit = yield* nextBit()) !== undefined;) {
      decoder.read(bit);
      if (bits.length % 64 === 0) yield 64;
    }
    if (bits.length === had) return BITS_END;
    yield* decoder.prune();
    const { agreed, survivors, checkpoints } = decoder;
    diagram.draw(zoom(decoder, isCoins));
    if (decoder.c > c) {
      run.flag();
      yield run.at(proof.raise, c, decoder.c);
    }
    yield run.at(
      proof.prune,
      bits.length,
      checkpoints.at(-1)!.ones,
      survivors.length,
      survivors[0].bits.length,
    );

    const guess = yield* guessOn(agreed, examiner, machine);
    const index = machine.claim(measureOf(coding, guess));
    lengths.set(agreed.length);
    guesses.add(guess);
    outputs.add(index);
    curves.add('bits', agreed.length, bits.length);
    if (agreed.join('') !== told) run.flag();
    told = agreed.join('');
    run.find(
      'decoded',
      'provisional',
      agreed.length === 0
        ? 'No bit of $Z$ so far.'
        : `$Z$ begins with ${spelled(agreed)}, unless $c = ${decoder.c}$ has to rise.`,
    );
    yield run.at(proof.output, agreed, guess, index);
  }
  return `The sample stops at about ${grouped(MOST_BITS)} bits.`;
}
