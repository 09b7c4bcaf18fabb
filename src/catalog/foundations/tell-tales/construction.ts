import { Conjectures, outputLanes, Variable } from '../../../kit/charts';
import type { GridView, Run, Viewer } from '../../../kit/charts';
import { TEXT_ENDS, textSource, type TextPlan } from '../../../kit/entry';
import { pairNat, upTo, type GrowingSet, type Term, type Work } from '../../../kit/mathematics';
import { EX } from '../../../kit/verdicts';
import { subscript } from '../../../kit/words';
import { qualifies, TellTaleMind, type Verdict } from './learner';
import { premises, type Standing } from './premise';
import { proof } from './proof';

/** Their places on the shelf. */
const [FAMILY, TELL_TALES] = [0, 1];
const [ROWS, PLACES] = [9, 19];

const reason = ({ lacks, awaits }: Verdict) =>
  lacks !== undefined ? `lacks ${lacks}` : awaits !== undefined ? `waits for ${awaits}` : 'chosen';

function sandwich(standings: Variable<Standing>, content: GrowingSet): Viewer {
  return (look) => {
    const { seen = 0, verdicts = [] } = standings.at(look.step) ?? {};
    const isSeen = (x: number) => (content.positions.get(x) ?? Infinity) < seen;
    const data = upTo(PLACES)
      .filter(isSeen)
      .map((column): GridView['cells'][0] => ({
        row: 0,
        column,
        text: '●',
        paint: { tone: 'ink' },
        style: 'plain',
      }));
    const later = upTo(ROWS - verdicts.length).map((k): Verdict => ({
      i: verdicts.length + k,
      tellTale: [],
    }));
    const cells = [...verdicts, ...later].flatMap(({ i, lacks, tellTale }, k) =>
      upTo(PLACES).flatMap((x): GridView['cells'] => {
        const place = { row: k + 1, column: x };
        if (x === lacks) return [{ ...place, text: '✕', paint: { tone: 'bad' }, style: 'solid' }];
        if (tellTale.includes(x))
          return [{ ...place, text: 'T', paint: { tone: isSeen(x) ? 'good' : 'warn' }, style: 'solid' }];
        const isMember = look.observer.value(FAMILY, Number(pairNat(i, x)));
        if (isMember === undefined) return [{ ...place, text: '?', paint: { tone: 'warn' }, style: 'frame' }];
        return isMember ? [{ ...place, text: '●', paint: { tone: 'grey' }, style: 'tint' }] : [];
      }),
    );
    const rows = verdicts.map((verdict) => ({
      label: `L${subscript(verdict.i)}`,
      note: reason(verdict),
      marked: qualifies(verdict),
    }));
    return {
      kind: 'grid',
      rowAxis: 'x =',
      columns: upTo(PLACES).map((x) => ({ label: String(x), marked: isSeen(x) })),
      rows: [
        { label: 'data', marked: true },
        ...rows,
        ...later.map(({ i }) => ({ label: `L${subscript(i)}`, note: 'not reached' })),
      ],
      cells: [...data, ...cells],
      key: [
        { label: 'tell-tale, seen', tone: 'good', glyph: 'box' },
        { label: 'tell-tale, not seen', tone: 'warn', glyph: 'box' },
        { label: 'a datum that the set lacks', tone: 'bad', glyph: 'box' },
      ],
    };
  };
}

export function* construct(run: Run, values: { target: Term; text: TextPlan }): Work<string> {
  const source = textSource('set', values.text, values.target);
  const nextDatum = run.read(source);
  const mind = new TellTaleMind(run.machine, FAMILY, TELL_TALES);
  const [outputs, standings] = [new Conjectures(run), new Variable<Standing>(run)];
  run.show(
    {
      title: 'Too small, perhaps too large, or chosen',
      caption: 'Data rule out the sets that are too small. Tell-tales hold back those that may be too large.',
      view: sandwich(standings, mind.content),
    },
    {
      title: 'Conjectures against time',
      caption: 'An Ex learner ends in one lane.',
      view: outputLanes(outputs),
    },
  );
  const claim = premises(standings, source, mind.content, TELL_TALES);
  run.check(outputs, source, [EX], claim);
  for (const premise of claim.assumes) run.watch(premise);

  const told: string[] = [];
  for (let previous; ; yield run.endStage()) {
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    yield run.at(proof.read, datum);

    const index = yield* mind.next(datum);
    const verdicts = mind.verdicts.slice(-ROWS);
    standings.set({ seen: mind.content.size, verdicts, guess: index });
    for (const verdict of verdicts) {
      const { i, lacks, awaits } = verdict;
      if (told[i] === reason(verdict)) continue;
      told[i] = reason(verdict);
      if (lacks !== undefined) yield run.at(proof.small, i, lacks);
      else if (awaits !== undefined) yield run.at(proof.large, i, awaits);
    }
    outputs.add(index);
    if (index !== previous) run.flag();
    previous = index;
    yield run.at(proof.output, index, verdicts.some(qualifies));
  }
}
