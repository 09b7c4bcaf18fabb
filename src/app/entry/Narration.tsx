import type { Frame } from '../../core/run/frame';
import type { TextCursor } from '../../state/acts';
import { useControls } from '../../state/controls';
import { fragmentOf } from '../../state/permalink';
import type { Sheet } from '../../worker/protocol';
import { Rich } from '../common/Rich';
import { useRun, useTextCursor } from './run-context';

/** The words at the cursor, for a screen reader, and for a phone, where the proof is out of sight. */
function Recital({
  sheet: { script, proof },
  cursor: { id, paragraph },
}: {
  sheet: Sheet;
  cursor: TextCursor;
}) {
  const { setting, claims, conclusion } = script!;
  const number = claims.findIndex((claim) => claim.id === id) + 1;
  const line = proof.find(({ key }) => key === id);
  const [heading, text] =
    number > 0
      ? paragraph > 0
        ? [`Claim ${number}, why.`, claims[number - 1].why[paragraph - 1]]
        : [`Claim ${number}.`, claims[number - 1].text]
      : line
        ? ['Construction.', line.text]
        : id === conclusion.id
          ? ['Conclusion.', conclusion.text]
          : ['Setting.', setting.find((passage) => passage.id === id)!.text];
  return (
    <span className="recital">
      <b>{heading}</b> <Rich text={text} inert />{' '}
    </span>
  );
}

function Evidence({
  sheet,
  frame: { exhibit, position, mentions, sentence },
}: {
  sheet: Sheet;
  frame: Frame;
}) {
  const { id, state, text, preset } = exhibit!;
  const isLine = sheet.proof.some(({ key }) => key === id);
  if (state === 'running') return 'The run is still being made.';
  if (state === 'failed') return 'What this run shows of it could not be worked out.';
  if (state === 'absent') {
    const place = {
      entry: sheet.id,
      preset: preset === sheet.presets[0].name ? undefined : preset,
      claim: id,
    };
    return (
      <>
        {isLine ? 'This run never takes that line.' : 'This run does not show it.'}{' '}
        {preset && <a href={fragmentOf({ page: 'entry', place })}>See it in “{preset}”.</a>}
      </>
    );
  }
  return text || isLine ? (
    <>
      <span className="stage">
        {isLine ? `Stage ${position.stage}. ` : `In this run, at stage ${position.stage}. `}
      </span>
      <Rich text={text ?? sentence} mentions={mentions} />
    </>
  ) : (
    <span className="aside">The picture shows stage {position.stage} of this run.</span>
  );
}

/** The current line with its values filled in, or a passage's evidence. Screen readers hear it, except during fast play. */
export function Narration({ sheet }: { sheet: Sheet }) {
  const frame = useRun((state) => state.frame);
  const cursor = useTextCursor();
  const hurried = useControls((controls) => controls.playing && controls.speed > 1);
  return (
    <p className="narration" role="status" aria-live={hurried ? 'off' : 'polite'} aria-atomic tabIndex={0}>
      {cursor ? (
        <>
          <Recital sheet={sheet} cursor={cursor} />
          <span className={cursor.paragraph > 0 ? 'evidence repeated' : 'evidence'}>
            {frame?.exhibit?.id === cursor.id && <Evidence sheet={sheet} frame={frame} />}
          </span>
        </>
      ) : (
        <>
          <span className="stage">Stage {frame?.position.stage ?? 0}. </span>
          {frame && (
            <Rich
              text={frame.sentence || (frame.veiled ? '' : 'Nothing has happened yet.')}
              mentions={frame.mentions}
            />
          )}
          {frame?.veiled && <b className="question"> What comes next? Step on to see.</b>}
        </>
      )}
    </p>
  );
}
