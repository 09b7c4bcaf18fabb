import { Gamepad2 } from 'lucide-react';
import { navigate } from '../../state/navigation';
import { fieldOf, START } from '../../state/run-state';
import type { Sheet } from '../../worker/protocol';
import { Button } from '../common/Button';
import { Rich } from '../common/Rich';
import { useRun, useRunStore } from './run-context';

/** Other ways into this entry: to be its learner, or to carry the set-up on to another entry. */
function Offers({ sheet }: { sheet: Sheet }) {
  const { playable, sequel } = sheet;
  const run = useRunStore();
  const learner = fieldOf(sheet, 'learner');
  const playing = useRun(({ place }) => learner && place?.values?.[learner.key]?.startsWith(playable ?? ''));
  const play = () => {
    const { key, when } = learner!;
    // The learner may take part only under one choice, such as the adversary's half of a proof.
    run.edit({ [key]: playable!, ...(when && { [when.key]: when.is[0] }) }, { at: START });
    run.move({ unit: 'stage', direction: 1, times: 200 });
  };
  const goOn = () => {
    const { place } = run.state;
    const values = sequel!.keys.map((key) => [
      key,
      place!.values?.[key] ?? sheet.fields.find((field) => field.key === key)!.initial,
    ]);
    navigate({
      page: 'entry',
      place: { entry: sequel!.entry, values: Object.fromEntries(values), at: { stage: sequel!.stage } },
    });
  };
  return (
    <>
      {playable && !playing && <Button label="Be the learner" icon={Gamepad2} onClick={play} />}
      {sequel && <Button label={sequel.label} className="primary" onClick={goOn} />}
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
