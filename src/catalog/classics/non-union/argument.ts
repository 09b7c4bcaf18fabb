import { pointer, tex, thing, type Argument } from '../../../kit/words';
import type { adversary } from '../lib/zero-trap/adversary';
import { ROW } from '../lib/zero-trap/charts';
import { FS_IS_EX, SD_IS_EX, TRAP_CLAIMS, TRAP_SETTING } from '../lib/zero-trap/claims';

export const argument: Argument<typeof adversary> = {
  setting: {
    ...TRAP_SETTING,
    obvious: {
      text: tex`Each class has an easy learner. So why not guess the table after a few zeros, and $f(0)$ otherwise? Because a run of zeros can end just after the learner has come to trust it. We show that this defeats every learner $N$ for the union of SD and FS, even if it need only BC-learn.`,
      see: { entry: 'non-union', preset: 'two zeros', at: { stage: 6 }, label: 'The obvious learner fails' },
    },
    picture: {
      text: tex`An adversary writes ${pointer('a function $f$', thing.row(ROW.value))} for $N$ to fail on. Under each value is ${pointer('the guess of $N$', thing.row(ROW.guess))} after reading it. Over each value is ${pointer('what the guess before predicted', thing.row(ROW.predicted))} for it. Framed zeros are *on trial*: $N$ has been shown them, but they are not yet part of $f$.`,
    },
  },
  claims: {
    'first-value': {
      ...SD_IS_EX,
      see: { entry: 'teams', preset: 'self-describing', at: { stage: 10 }, label: 'Watch A succeed' },
    },
    table: {
      ...FS_IS_EX,
      see: { entry: 'teams', preset: 'finite support', at: { stage: 10 }, label: 'Watch B succeed' },
    },
    ...TRAP_CLAIMS,
  },
  conclusion: {
    text: tex`Either some search never ends, or all do. In both cases $N$ fails to BC-learn a member of SD or of FS. So no learner BC-learns the union, and none Ex-learns it, although each half is Ex-learnable.`,
    see: { entry: 'teams', label: 'Two learners together can do it' },
  },
};
