import { target, type Parameter } from '../../../kit/entry';
import type { Term } from '../../../kit/mathematics';
import { InputError } from '../../../kit/parsing';
import type { TrunkOrBranch } from './learners';

export const isBuilt = (chosen: TrunkOrBranch | Term): chosen is TrunkOrBranch => typeof chosen !== 'object';

export function builtOrWritten(): Parameter<TrunkOrBranch | Term> {
  const written = target('function');
  return {
    ...written,
    help: `\`trunk\` and \`branch 2\` are built against $N$, whose index is the first after the shelf. Or give a function. ${written.help}`,
    options: ['trunk', 'branch 0', 'branch 2', '1, (0)*'].map((name) => ({ name })),
    parse(source) {
      if (/^\s*trunk\s*$/i.test(source)) return 'trunk';
      if (!/^\s*branch\b/i.test(source)) return written.parse(source);
      const [, k] = /^\s*branch\s+(\d{1,6})\s*$/i.exec(source) ?? [];
      if (k === undefined) throw new InputError('Number the branch, as in “branch 2”.', 0, source.length);
      return Number(k);
    },
    gloss: (chosen) => (isBuilt(chosen) ? 'what the construction builds' : written.gloss!(chosen)),
  };
}
