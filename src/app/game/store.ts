import { create } from 'zustand';
import type { LabLink } from '../../state/lab-link';
import { scenarioOf, SECRET_COUNT } from './rules';
import type { Round } from './rules';

interface Game {
  /** Undefined until the first press. */
  round?: Round;
  secret: number;
  moves: string[];
  /** One more than there are guesses. A pause is negative. */
  data: number[];
  /** The names of the sets guessed. */
  guesses: string[];
}

/** It is in no link, since that would give the secret away. */
export const useGame = create<Game>(() => ({
  secret: Math.floor(Math.random() * SECRET_COUNT),
  moves: [],
  data: [],
  guesses: [],
}));

export const NOT_LOADED = 'The game could not be loaded. Check the connection, and try again.';

let link: Promise<LabLink> | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Presses take effect in their order. Resolves to the reason, if this one is refused. */
function change(next: (game: Game) => Pick<Game, 'secret' | 'moves'> & { round: Round }) {
  const made = queue.then(async () => {
    const game = next(useGame.getState());
    try {
      // The first page starts no worker until somebody plays.
      link ??= import('../../state/lab-link').then(({ LabLink }) => new LabLink());
      const played = await (
        await link
      ).call((lab) => lab.play(scenarioOf(game.round, game.secret, game.moves)));
      if ('problem' in played) return played.problem;
      useGame.setState({ ...game, ...played });
      return undefined;
    } catch {
      link = undefined;
      return NOT_LOADED;
    }
  });
  queue = made;
  return made;
}

export const begin = (round: Round) =>
  change(({ secret }) => ({ round, secret: (secret + 1) % SECRET_COUNT, moves: [] }));

export const guess = (move: string) =>
  change(({ round, secret, moves }) => ({ round: round!, secret, moves: [...moves, move] }));

/** Ends its worker. The game itself is kept, for a return. */
export const rest = (): void => void link?.then((open) => open.drop());
