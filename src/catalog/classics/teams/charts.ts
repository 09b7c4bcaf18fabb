import { above, hue, raster, type Followed, type FollowedOnText, type Viewer } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import type { adversary } from '../lib/zero-trap/adversary';
import { catchesChart, dilemma, GuessTape, ROW, TRAP_KEY, trapTape } from '../lib/zero-trap/charts';
import type { together } from './team';

const TEAM_ROWS = [ROW.value, ROW.a, ROW.b, ROW.guess];

function withMembers(tape: GuessTape): GuessTape {
  tape.cells.head(ROW.a, 'A: f(0)', hue(0));
  tape.cells.head(ROW.b, 'B: table', hue(1));
  tape.cells.head(ROW.guess, 'merger N');
  return tape;
}

export function drawDuel(duel: Followed<typeof adversary>): void {
  const tape = withMembers(trapTape(duel)).view([ROW.predicted, ...TEAM_ROWS], TRAP_KEY);
  duel.run.show(
    {
      title: 'Two members, one merger',
      caption: 'A filled cell is the guess that N takes. Whenever that predicts a 0, a 1 comes.',
      view: above(['', tape, 2], ['', dilemma(duel)]),
    },
    catchesChart(duel),
  );
}

export function drawTeam(moves: FollowedOnText<typeof together>): void {
  const { run } = moves;
  const tape = withMembers(new GuessTape(run));
  moves.on({ read: (guessed) => tape.write(guessed) });
  moves.flagMindChanges('B');
  moves.flagMindChanges();
  run.show(
    {
      title: 'Two members, one merger',
      caption:
        'A filled cell is the guess that N takes. The team needs just one row to settle on a right index.',
      view: tape.view(TEAM_ROWS, []),
    },
    {
      title: 'Who is right?',
      caption:
        'The newest guess of each member, against the target. A never changes its mind, even if it is wrong.',
      view: above(
        ...['A', 'B'].map((member): [string, Viewer] => [
          `Member ${member}`,
          raster(moves.outputs(member), moves.source, {
            rows: 1,
            places: ({ stage }) => upTo(12).map((i) => Math.max(0, stage - 5) + i),
          }),
        ]),
      ),
    },
  );
}
