// Verdicts on guesses that can be compared with the target outright.
import type { FollowingText, Look } from '../../../../kit/charts';
import { NO_GUESS, type Term } from '../../../../kit/mathematics';
import { afterOthers, assess, EX, verdictOn, type Assessment, type Wait } from '../../../../kit/verdicts';
import { hyp } from '../../../../kit/words';
import { wordName } from './languages';

/** A shortest word on which a guess and the target differ. */
export interface Difference {
  word: string;
  inTarget: boolean;
}

/** Undefined if they are equal. */
type Compare = (guess: Term) => Difference | undefined;

/** Holds the learner to Ex. With `compare`, the verdict on each guess is exact. */
export function judgeWords(
  moves: Pick<FollowingText, 'run' | 'source' | 'outputs'>,
  compare: Compare | undefined,
  inClass?: boolean,
): void {
  const { run, source } = moves;
  const outputs = moves.outputs();
  const latest = (look: Look) => {
    const length = outputs.outputs.lengthAt(look.step);
    return length === 0 ? undefined : outputs.indexAt(length - 1);
  };
  const differenceOf = ({ observer }: Look, e: number) => {
    const guess = observer.machine.peek(e)!;
    return guess === NO_GUESS ? undefined : observer.memo(outputs, e, () => compare?.(guess));
  };

  function assessed(look: Look, e: number): Assessment {
    if (look.observer.machine.peek(e) === NO_GUESS) return { is: 'wrong', sure: true, words: 'is no guess' };
    const difference = differenceOf(look, e);
    if (!difference) return { is: 'right', sure: true, words: 'names the target exactly' };
    const fault = `${difference.inTarget ? 'lacks' : 'has'} ${wordName(difference.word)}, a shortest word on which it is wrong`;
    return { is: 'wrong', sure: true, words: fault };
  }

  function waits(look: Look): Wait | undefined {
    const e = latest(look)!;
    if (look.observer.machine.peek(e) === NO_GUESS) return { text: 'No word has come so far.' };
    const difference = differenceOf(look, e);
    if (difference)
      return { text: `The word ${wordName(difference.word)} will end this guess, if no other does.` };
    const wait = afterOthers(look, outputs, e, '');
    return wait && { ...wait, text: 'The new guess has yet to last.' };
  }

  run.check(outputs, source, [EX], { inClass, assess: compare && assessed, waits: compare && waits });
  if (!source.target) return;
  run.watch((look) => {
    const e = latest(look);
    if (e === undefined) return undefined;
    const found = compare ? assessed(look, e) : assess(look, source, e);
    const isExact = found.is === 'right' && found.sure;
    return {
      title: 'the latest guess',
      ...verdictOn(hyp(e), found),
      ...(isExact && { status: 'exact' as const }),
    };
  });
}
