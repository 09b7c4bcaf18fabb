import { conjecture, step, type OnText } from '../../../kit/mathematics';
import { FrontierLearner, type Patching } from '../lib/frontier/learner';

const RULES = {
  repaired: { shift: 1, checksValues: true, fallsBack: true },
  'as printed': { shift: 1, checksValues: false, fallsBack: true, slip: 1 },
  'blind to wrong values': { shift: 1, checksValues: false, fallsBack: true },
} satisfies Record<string, Patching>;

export function* learner({ text, machine }: OnText, variant: keyof typeof RULES) {
  const frontier = new FrontierLearner(machine, RULES[variant]);
  for (;;) {
    const patching = yield* frontier.read(yield* text.next());
    yield conjecture(patching.guess);
    yield step('learn', patching);
  }
}
