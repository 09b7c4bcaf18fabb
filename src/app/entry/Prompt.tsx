import { useRef } from 'react';
import type { Frame } from '../../core/run/frame';
import type { Question } from '../../core/run/run';
import { Button } from '../common/Button';
import { dropRepeatedClick } from '../common/clicks';
import { Rich } from '../common/Rich';
import { useReply } from './reply';
import { useRunStore } from './run-context';

/** The user's turn, as a teacher or a learner. */
export function Prompt({ question, mentions }: { question: Question; mentions: Frame['mentions'] }) {
  const { key, text, choices, free } = question;
  const run = useRunStore();
  const { submit, refusal, field } = useReply((typed) => run.reply(key, typed));
  // Until the next question is on screen, a second answer would go to one that the user has not read.
  const answered = useRef<Question>(undefined);
  const choose = (choice: string) => {
    if (answered.current !== question) void run.reply(key, choice);
    answered.current = question;
  };
  return (
    <form className="status" onSubmit={submit} onClickCapture={dropRepeatedClick}>
      <span className="tag accent">your turn</span>{' '}
      <span role="alert">
        <Rich text={text} mentions={mentions} />
      </span>
      {choices.map((choice) => (
        <Button key={choice} className="choice" label={choice} onClick={() => choose(choice)} />
      ))}
      {free !== undefined && (
        <>
          {' '}
          <input aria-label="Your answer" placeholder={free} autoCapitalize="off" {...field} />
          <Button label="Answer" type="submit" />
        </>
      )}
      {refusal && (
        <span className="problem" role="alert">
          {' '}
          {refusal}
        </span>
      )}
    </form>
  );
}
