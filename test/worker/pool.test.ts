import { expect, it } from 'vitest';
import { threads } from '../../src/library/threads';
import { inBatch } from '../../src/worker/batch';
import { runJobs } from '../../src/worker/pool';

/** Workers that square a number after that many milliseconds, and obey three words. */
function crewOf(cores) {
  const crew = {
    cores,
    started: 0,
    open: 0,
    messages: 0,
    start(die) {
      crew.started++;
      crew.open++;
      const job = (input) =>
        new Promise((resolve, reject) => {
          if (input === 'throw') reject(new Error('Thrown.'));
          else if (input === 'die') die('no memory');
          else if (input === 0) resolve(0);
          else if (input !== 'hang') setTimeout(() => resolve(input * input), input);
        });
      const perform = (_kind, inputs) => {
        crew.messages++;
        return inBatch(inputs, job);
      };
      return { perform, close: () => crew.open-- };
    },
  };
  return crew;
}

it.each([1, 2, 9])(
  'keeps the order of the jobs with %i cores, and fails each bad job alone',
  async (cores) => {
    const [crew, counts] = [crewOf(cores), []];
    const results = await runJobs(crew, 'sweep', [20, 'die', 3, 'throw', 'die', 1], {
      onResult: (_result, _index, finished) => counts.push(finished),
    });
    const died = { error: 'Its worker died: no memory' };
    expect(results).toEqual([{ value: 400 }, died, { value: 9 }, { error: 'Thrown.' }, died, { value: 1 }]);
    expect(counts).toEqual([1, 2, 3, 4, 5, 6]);
    expect(crew.open).toBe(0);
  },
);

it('sends quick jobs in batches, and blames only the one that kills its worker', async () => {
  const crew = crewOf(2);
  const inputs = Array.from({ length: 2000 }, (_, i) => ({ 700: 'die', 900: 60, 901: 'throw' })[i] ?? 0);
  const results = await runJobs(crew, 'sweep', inputs);
  expect([...results.entries()].filter(([, result]) => result.value !== 0)).toEqual([
    [700, { error: 'Its worker died: no memory' }],
    [900, { value: 3600 }],
    [901, { error: 'Thrown.' }],
  ]);
  expect(crew.started).toBeLessThanOrEqual(4);
  expect(crew.messages).toBeLessThan(1000);
});

it('starts no more workers than there are jobs, and none once aborted', async () => {
  const crew = crewOf(8);
  await runJobs(crew, 'sweep', [1, 1, 1]);
  expect(await runJobs(crew, 'sweep', [1], { signal: AbortSignal.abort() })).toEqual([undefined]);
  expect(crew.started).toBe(3);
});

it('stops without waiting for a job, and keeps what has finished', async () => {
  const [crew, stop] = [crewOf(2), new AbortController()];
  const results = await runJobs(crew, 'sweep', ['hang', 2, 3, 4], {
    signal: stop.signal,
    onResult: (_result, _index, finished) => finished === 2 && stop.abort(),
  });
  expect(results).toEqual([undefined, { value: 4 }, { value: 9 }, undefined]);
  expect(crew.open).toBe(0);
});

it('works on threads', async () => {
  const inputs = [{ entry: 'gold-confident', stages: 7 }, { entry: 'nothing' }];
  expect(await runJobs(threads, 'sweep', inputs)).toMatchObject([
    { value: { stages: 7 } },
    { error: expect.stringContaining('There is no entry “nothing”') },
  ]);
});
