import { defineEntry, inDuel, mergerParameter, onText } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { adversary } from '../lib/zero-trap/adversary';
import { TRAP_NOTE } from '../lib/zero-trap/claims';
import { isInClass, onTrapClass, TRAP_SHELF, trapSource } from '../lib/zero-trap/parameters';
import { judgeDuel } from '../lib/zero-trap/verdicts';
import { argument } from './argument';
import { drawDuel, drawTeam } from './charts';
import { MERGERS } from './mergers';
import { proof } from './proof';
import { team, together } from './team';
import { judgeTeam } from './verdicts';

const onClass = onTrapClass({
  duel: tex`If every search ends, $A$ learns $\varphi_e$. If one does not, $B$ learns $\sigma 0^\infty$. In each case $N$ fails on that function.`,
  'finite support': 'The target has finite support, so $B$ learns it. Nothing is promised of $A$ or $N$.',
  'self-describing':
    'A total target of this kind is self-describing, so $A$ learns it. Nothing is promised of $B$ or $N$.',
  outside: 'The target is in neither class, so neither member learns it.',
  unknown: '$A$ learns the target if it is self-describing, and $B$ does if it has finite support.',
});

export default defineEntry({
  title: 'Two learners beat one',
  kind: 'duel',
  sources: ['Smith 1982'],
  order: 8,
  reading: 'function',
  blurb: 'One of two learners is always right in the end, and no program can choose between them.',
  statement: tex`A [[team]] of two learns the [[self-describing]] functions together with those of [[finite-support|finite support]]. No single learner does, so the two cannot be merged.`,
  idea: 'Each member learns one half of the class. A program that picks between their guesses is itself one learner. So the adversary of the non-union theorem defeats it.',
  proof,
  argument,
  notes: [TRAP_NOTE],
  notable: 'N is caught predicting a zero; on a target, B or N changes its mind',
  cost: 'Linear in the stages, with a logarithmic factor in the duel. A merger whose memory grows, or a learner that rereads its data, makes it quadratic.',
  ...onClass,
  parameters: { ...onClass.parameters, opponent: mergerParameter('Merger N', 'N', team, MERGERS) },
  playable: 'strings',
  playedWith: { target: 'adversary', text: 'canonical' },
  presets: [
    {
      name: 'switching for ever',
      about: '$N$ turns to $B$ after two zeros, and is caught each time. It should have stayed with $A$.',
      values: { target: 'adversary', text: 'canonical', opponent: 'B after two zeros', shelf: TRAP_SHELF },
      stages: 60,
      pointAt: 6,
    },
    {
      name: 'the quiet member',
      about: '$N$ follows whoever has been quiet for longest. That is always $A$, so the zeros never end.',
      values: { opponent: 'quiet for longest' },
      stages: 60,
      pointAt: 9,
    },
    {
      name: 'testing the guess',
      about:
        '$N$ runs the program of $A$ before it trusts it. On a zero that is still on trial, it gets no answer.',
      values: { opponent: 'test A first' },
      stages: 60,
      pointAt: 5,
    },
    {
      name: 'finite support',
      about:
        'No adversary. $B$ settles at the third value, and is right. $A$ was quiet all along, and is wrong.',
      values: { target: '1, 0, 2, (0)*', opponent: 'quiet for longest' },
      stages: 60,
      pointAt: 10,
    },
    {
      name: 'self-describing',
      about: 'No adversary. $A$ is right from the start, while $B$ never settles, and nor does $N$.',
      values: { target: 'self, (1, 0, 0)*' },
      stages: 60,
      pointAt: 10,
    },
  ],
  construct(run, values) {
    const source = trapSource(values);
    if (!source) {
      const duel = inDuel(run, values.opponent, adversary, team);
      drawDuel(duel);
      judgeDuel(duel, values.opponent);
      return duel;
    }
    const moves = onText(run, source, together, values.opponent);
    drawTeam(moves);
    judgeTeam(moves, isInClass(values));
    return moves;
  },
});
