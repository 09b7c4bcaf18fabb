import { useState } from 'react';
import { titleOf } from '../../core/machine/provisional';
import type { Frame } from '../../core/run/frame';
import type { Quiz } from '../../core/run/quiz';
import { asPlainText } from '../../core/trace/rich-text';
import { setControls } from '../../state/controls';
import { Button } from '../common/Button';
import { Powers } from '../common/Rich';
import { useRunStore } from './run-context';

/** Lets one person answer the question that a hidden step puts to the class. A right answer shows the step. */
export function Guess({
  quiz: { question, choices, right },
  mentions,
}: {
  quiz: Quiz;
  mentions: Frame['mentions'];
}) {
  const run = useRunStore();
  const [tried, setTried] = useState<number[]>([]);
  const choose = (i: number) => {
    setControls({ notice: i === right ? 'Yes: that is what happens.' : 'No. Follow the proof once more.' });
    if (i === right) run.move({ unit: 'line', direction: 1, times: 1 });
    else setTried([...tried, i]);
  };
  const labels = choices.map((choice) =>
    asPlainText(choice, (index) => titleOf(index, mentions[index].name)),
  );
  return (
    <div className="status" role="group" aria-label={question}>
      <span className="tag accent">predict</span> {question}
      {labels.map((label, i) => (
        <Button
          key={i}
          className="choice"
          label={label}
          disabled={tried.includes(i)}
          onClick={() => choose(i)}
        >
          <Powers text={label} />
        </Button>
      ))}
    </div>
  );
}
