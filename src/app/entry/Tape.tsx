import type { TapeView } from '../../core/channels/tape';
import { PAUSE } from '../../core/machine/sequence';
import { grouped } from '../../core/notation';
import type { Frame } from '../../core/run/frame';
import { useReply } from './reply';
import { useRun, useRunStore } from './run-context';

function NextDatum({ pairs, arity, takes }: TapeView) {
  const run = useRunStore();
  const readable = pairs ? /^[\d#\s,;∘:]*[\d#][\s,;∘]*$/ : /^[\d#\s,;∘]*[\d#][\s,;∘]*$/;
  const { submit, refusal, field } = useReply((typed) =>
    (takes ? typed.trim() : readable.test(typed))
      ? run.append(typed)
      : `A datum is ${takes ?? (pairs ? 'a pair such as 2:4' : 'a natural number')}, or # for a pause.`,
  );
  return (
    <form onSubmit={submit}>
      <input
        aria-label="Next datum"
        placeholder={pairs ? 'x:y' : arity > 1 ? 'code…' : 'next…'}
        title={`Type ${takes ?? 'a number'} or # and press Enter. The text goes on from this stage.`}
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
  const { label, length, data, names, fresh, typable } = tape;
  const isCode = (datum: number) => tape.arity > 1 && datum !== PAUSE;
  const first = length - data.length;
  return (
    <div className="tape">
      <span className="label">{label}</span>
      <div
        className="cells"
        role="img"
        aria-label={`${grouped(length)} data, ending ${names.slice(-8).join(', ')}`}
      >
        {data
          .map((datum, i) => (
            <span
              key={i}
              className={i >= data.length - fresh ? 'fresh' : datum === PAUSE ? 'pause' : undefined}
              title={`position ${grouped(first + i)}${isCode(datum) ? `, code ${datum}` : ''}`}
            >
              {names[i]}
            </span>
          ))
          .reverse()}
      </div>
      {typable && <NextDatum {...tape} />}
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
