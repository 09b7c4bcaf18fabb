import {
  above,
  hue,
  outputLanes,
  type Followed,
  type FollowedOnText,
  type Viewer,
} from '../../../kit/charts';
import { programStrips } from '../lib/program-strips';
import { placesAround } from '../lib/strips';
import type { adversary } from '../lib/zero-trap/adversary';
import { catchesChart, dilemma, GuessTape, ROW, TRAP_KEY, trapTape } from '../lib/zero-trap/charts';
import type { together } from './team';

const MEMBERS = ['A', 'B'];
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
  const computed: Viewer = (look) => {
    const read = moves.outputs('B').outputs.lengthAt(look.step);
    const newest = (read > 0 ? MEMBERS : []).map((id) => ({
      id,
      name: `${id}’s newest guess`,
      index: moves.outputs(id).indexAt(read - 1),
    }));
    return programStrips(look, moves.source, read, placesAround(0, read + 2), newest);
  };
  run.show(
    {
      title: 'Two members, one merger',
      caption: 'Above, N takes the filled guess. The team needs just one member to settle on a right one.',
      view: above(['', tape.view(TEAM_ROWS, [])], ['What the guesses compute', computed, 1.25]),
    },
    {
      title: 'Who settles?',
      caption: 'A never changes its mind, even if it is wrong.',
      view: above(
        ...MEMBERS.map((id): [string, Viewer] => [id, outputLanes(moves.outputs(id), { most: 2 })]),
      ),
    },
  );
}
