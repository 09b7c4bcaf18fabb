import type { TapeView } from '../../core/channels/tape';
import { datumName, PAUSE } from '../../core/machine/sequence';
import { grouped, tupleName } from '../../core/notation';
import { unpair } from '../../core/numbers';
import type { Frame } from '../../core/run/frame';
import { useReply } from './reply';
import { useRun, useRunStore } from './run-context';

function NextDatum({ pairs, arity }: Pick<TapeView, 'pairs' | 'arity'>) {
  const run = useRunStore();
  const readable = pairs ? /^[\d#\s,;∘:]*[\d#][\s,;∘]*$/ : /^[\d#\s,;∘]*[\d#][\s,;∘]*$/;
  const { submit, refusal, field } = useReply((typed) =>
    readable.test(typed)
      ? run.append(typed)
      : `A datum is ${pairs ? 'a pair such as 2:4' : 'a natural number'}, or # for a pause.`,
  );
  return (
    <form onSubmit={submit}>
      <input
        aria-label="Next datum"
        placeholder={pairs ? 'x:y' : arity > 1 ? 'code…' : 'next…'}
        title="Type a number or # and press Enter. The text goes on from this stage."
        enterKeyHint="send"
        {...field}
      />
      {refusal && (
        <span className="problem" role="alert">
          {refusal}
        </span>
      )}
    </form>
  );
}

function Strip({ tape }: { tape: NonNullable<Frame['tape']> }) {
  const { label, length, data, fresh, typable } = tape;
  const isCode = (datum: number) => tape.arity > 1 && datum !== PAUSE;
  const nameOf = (datum: number) => {
    if (isCode(datum)) return tupleName(datum, tape.arity);
    return tape.pairs && datum !== PAUSE ? unpair(datum).join('↦') : datumName(datum);
  };
  const first = length - data.length;
  return (
    <div className="tape">
      <span className="label">{label}</span>
      <div
        className="cells"
        role="img"
        aria-label={`${grouped(length)} data, ending ${data.slice(-8).map(nameOf).join(', ')}`}
      >
        {data
          .map((datum, i) => (
            <span
              key={i}
              className={i >= data.length - fresh ? 'fresh' : datum === PAUSE ? 'pause' : undefined}
              title={`position ${grouped(first + i)}${isCode(datum) ? `, code ${datum}` : ''}`}
            >
              {nameOf(datum)}
            </span>
          ))
          .reverse()}
      </div>
      {typable && <NextDatum pairs={tape.pairs} arity={tape.arity} />}
    </div>
  );
}

export function Tape() {
  const tape = useRun((state) => state.frame?.tape);
  const second = useRun((state) => state.frame?.secondTape);
  return (
    <>
      {tape && <Strip tape={second ? { ...tape, label: 'A' } : tape} />}
      {second && <Strip tape={{ ...second, label: 'B', typable: false }} />}
    </>
  );
}
