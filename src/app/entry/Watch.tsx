import { Gamepad2 } from 'lucide-react';
import { navigate } from '../../state/navigation';
import { fieldOf, START } from '../../state/run-state';
import type { Sheet } from '../../worker/protocol';
import { Button } from '../common/Button';
import { Rich } from '../common/Rich';
import { SetAsHomework } from '../homework/SetAsHomework';
import { useRun, useRunStore } from './run-context';

/** Other ways into this entry: to be its learner, or to carry the set-up on to another entry. */
function Offers({ sheet }: { sheet: Sheet }) {
  const { game, sequels = [] } = sheet;
  const run = useRunStore();
  const key = fieldOf(sheet, 'learner')?.key;
  const playing = useRun(({ place }) => game && key && place?.values?.[key]?.startsWith(game[key]));
  const play = () => {
    run.edit(game!, { at: START });
    run.move({ unit: 'stage', direction: 1, times: 200 });
  };
  const goOn = ({ entry, keys, stage }: (typeof sequels)[number]) => {
    const { place } = run.state;
    const values = keys.map((each) => [
      each,
      place!.values?.[each] ?? sheet.fields.find((field) => field.key === each)!.initial,
    ]);
    navigate({ page: 'entry', place: { entry, values: Object.fromEntries(values), at: { stage } } });
  };
  return (
    <>
      {game && !playing && <Button label="Be the learner" icon={Gamepad2} onClick={play} />}
      {sequels.map((sequel, i) => (
        <Button
          key={sequel.label}
          label={sequel.label}
          className={i === 0 ? 'primary' : undefined}
          onClick={() => goOn(sequel)}
        />
      ))}
      <SetAsHomework sheet={sheet} />
    </>
  );
}

/** What to watch for. A preset's words would be false of an edited run, and would give an exercise or a hidden step away. */
export function Watch({ sheet }: { sheet: Sheet }) {
  const edited = useRun(
    ({ place }) => Object.keys(place?.values ?? {}).length > 0 || place?.versus !== undefined,
  );
  const exercising = useRun(({ place }) => place?.exercise !== undefined);
  const veiled = useRun(({ frame }) => frame?.veiled);
  return (
    !exercising && (
      <p className="watch">
        {edited ? (
          `Your own set-up, starting from “${sheet.preset.name}”.`
        ) : (
          <span className={veiled ? 'about spoiler' : 'about'}>
            <Rich text={sheet.preset.about} />
          </span>
        )}
        <Offers sheet={sheet} />
      </p>
    )
  );
}
