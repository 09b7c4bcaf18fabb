import { useEffect, useRef, useState } from 'react';
import { Button } from '../common/Button';
import { useReply } from '../entry/reply';
import '../styles/game.css';
import { patternIn } from './rules';
import type { Round } from './rules';
import { begin, guess, NOT_LOADED, rest, useGame } from './store';
import { adviceOn, moveOf, plainly } from './words';

/** After so many guesses a round has made its point. */
const ENOUGH = 6;

const RULES: Record<Round, string> = {
  secret:
    'I am thinking of a set of numbers. I will show you its members one at a time, for ever, and perhaps some twice. After each, guess the whole set.',
  adversary:
    'A new game, and this time with a hint: my set is either finite, or all the numbers from 0 on. Sometimes I will show nothing. Guess again after each turn.',
};

/** The adversary shows the next number only to a guess that leaves it out. */
function flawOf(data: number[], turn: number): string {
  const next = Math.max(...data.slice(0, turn + 1)) + 1;
  return data[turn + 1] < 0 ? `has ${next}` : `lacks ${next}`;
}

function Turns({ unmasked }: { unmasked: boolean }) {
  const { data, guesses } = useGame();
  return (
    <ol className="turns" aria-label="The numbers and your guesses">
      {data.map((datum, turn) => (
        <li key={turn} className={turn === guesses.length ? 'open' : undefined}>
          <b aria-label={datum < 0 ? 'nothing' : undefined}>{datum < 0 ? '·' : datum}</b>
          <span className={turn > 0 && guesses[turn] === guesses[turn - 1] ? 'kept' : undefined}>
            {turn < guesses.length ? plainly(guesses[turn]) : 'your guess?'}
          </span>
          {unmasked && turn < guesses.length && <small>{flawOf(data, turn)}</small>}
        </li>
      ))}
    </ol>
  );
}

function Guesses({ send }: { send(move: string): void }) {
  const { round, data, moves } = useGame();
  const { submit, refusal, field } = useReply(async (typed) => {
    const move = moveOf(typed);
    if (!move) return adviceOn(typed);
    const reason = await guess(move);
    return reason && (reason === NOT_LOADED ? reason : adviceOn(typed));
  });
  const first = useRef<HTMLDivElement>(null);
  // The button that began the round is gone. On a phone it stood a screen below the new rules.
  useEffect(() => {
    if (useGame.getState().moves.length > 0) return;
    first.current!.querySelector('button')!.focus({ preventScroll: true });
    first.current!.closest('.game')!.scrollIntoView({ block: 'nearest' });
  }, []);
  const pattern = round === 'secret' && patternIn(data.filter((datum) => datum >= 0));
  return (
    <div className="guesses" role="group" aria-label="Your guess" ref={first}>
      <Button label="Just the numbers so far" onClick={() => send('content')} />
      <Button label="All numbers" onClick={() => send('N')} />
      <Button label="My last guess again" disabled={moves.length === 0} onClick={() => send('same')} />
      {pattern && <Button label={pattern} onClick={() => send(pattern)} />}
      <form onSubmit={submit}>
        <input aria-label="Another guess" placeholder="or type: odd numbers" enterKeyHint="send" {...field} />
      </form>
      {refusal && (
        <p className="problem" role="alert">
          {refusal}
        </p>
      )}
    </div>
  );
}

/** Guess my set, and then the same game against Gold's adversary. */
export function Game() {
  const { round, data, guesses } = useGame();
  const [trouble, setTrouble] = useState<string>();
  useEffect(() => rest, []);
  const start = (next: Round) => () => void begin(next).then(setTrouble);
  const isOver = guesses.length >= ENOUGH;
  const latest = data.at(-1);
  return (
    <section className="game" aria-labelledby="game">
      <h2 id="game">Guess my set</h2>
      <p className="rules">{RULES[round ?? 'secret']}</p>
      {round ? (
        <>
          <Turns unmasked={round === 'adversary' && isOver} />
          <Guesses key={round} send={(move) => void guess(move).then(setTrouble)} />
        </>
      ) : (
        <Button label="Show me a number" className="primary" onClick={start('secret')} />
      )}
      <span className="spoken" aria-live="polite">
        {latest !== undefined && `Turn ${data.length}: ${latest < 0 ? 'nothing' : latest}.`}
      </span>
      {trouble && (
        <p className="problem" role="alert">
          {trouble}
        </p>
      )}
      <div className="moral" aria-live="polite">
        {isOver && round === 'secret' && (
          <>
            <p>
              Are you right? I never say, and the next number may always surprise you. You win if, from some
              turn on, you keep one guess and it is my set. So you can win without ever knowing it.
            </p>
            <Button label="Now I play against you" className="primary" onClick={start('adversary')} />
          </>
        )}
        {isOver && round === 'adversary' && (
          <>
            <p>
              I have not chosen a set. While your guess has the next number, I hold it back, and my set may be
              just the numbers so far. Once your guess lacks it, I show it. So no guess that you keep can be
              right, however you play.
            </p>
            <a className="button primary" href="#/tour/first-steps">
              See why, and what can be learnt
            </a>
            <Button label="Play again" onClick={start('secret')} />
          </>
        )}
      </div>
    </section>
  );
}
