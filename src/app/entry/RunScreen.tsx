import { lazy, Suspense, useEffect, useRef } from 'react';
import type { ReactNode, SyntheticEvent } from 'react';
import { flushSync } from 'react-dom';
import { setControls, useControls } from '../../state/controls';
import { currentRoute, linkTo } from '../../state/navigation';
import { Dead } from '../common/Dead';
import { GlossaryContext, Rich } from '../common/Rich';
// The page's narrow layouts come after the proof's own rules, which they override.
import '../styles/proof.css';
import '../styles/entry.css';
import '../styles/bench.css';
import '../styles/stage.css';
import { showPanel } from './actions';
import { Charts } from './Charts';
import { Console } from './Console';
import { Findings } from './Findings';
import { Header } from './Header';
import { Inspector } from './Inspector';
import { useKeys } from './keys';
import { Narration } from './Narration';
import { Departures, Proof } from './Proof';
import { useBench, useRun, useRunStore, useShown, useTextCursor } from './run-context';
import { Status } from './Status';
import { Tape } from './Tape';
import { TextColumn } from './TextColumn';
import { Transport } from './Transport';
import { Watch } from './Watch';

const Bench = lazy(() => import('../setup/Bench'));
const Setup = lazy(() => import('../setup/Setup'));

function indexUnder(event: SyntheticEvent): number | undefined {
  const index = (event.target as Element).closest('[data-index]')?.getAttribute('data-index');
  return index ? Number(index) : undefined;
}

/** One rule dims every other hypothesis, so that hovering redraws nothing. */
function Spotlight() {
  const hovered = useControls((controls) => controls.hovered);
  return (
    hovered !== undefined && (
      <style>{`svg [data-index]:not([data-index="${hovered}"]){opacity:.2}.chip[data-index="${hovered}"]{background:var(--wash)}`}</style>
    )
  );
}

/** The handout's last line. Packing a link is left until it is printed. */
function PrintedLink() {
  const line = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const fill = () => void (line.current!.textContent = linkTo(currentRoute()));
    addEventListener('beforeprint', fill);
    return () => removeEventListener('beforeprint', fill);
  }, []);
  return <p className="permalink" ref={line} />;
}

/** The main loop's screen. `aside` stands above the proof or the bench. `editable` narrows the bench to those parameters. */
export function RunScreen({ aside, editable }: { aside?: ReactNode; editable?: readonly string[] }) {
  const run = useRunStore();
  const sheet = useRun((state) => state.sheet);
  const fatal = useRun((state) => (state.frame ? undefined : state.problems.find(({ key }) => !key)));
  const presenting = useControls((controls) => controls.presenting);
  const setupOpen = useControls((controls) => controls.setupOpen) && !presenting;
  const zoomed = useControls((controls) => controls.zoomed);
  const cursor = useTextCursor();
  const isReading = cursor !== undefined && cursor.id !== sheet?.script?.conclusion.id;
  const [hasProof, hasTape, hasFindings] = [useShown('proof'), useShown('tape'), useShown('findings')];
  const bench = useBench(editable);
  // The set-up covers the left column, so the console then moves to the right.
  const isEditing = bench !== undefined && !setupOpen;
  useKeys(run);
  useEffect(() => void (document.title = sheet ? `${sheet.title} · Limitlab` : 'Limitlab'), [sheet]);
  if (fatal) return <Dead message={fatal.message}>{aside}</Dead>;
  if (!sheet) return <p className="loading">Loading…</p>;
  const hover = (event: SyntheticEvent) => setControls({ hovered: indexUnder(event) });
  return (
    <GlossaryContext value={sheet.glossary}>
      <main
        className={`entry ${zoomed ? 'zoomed' : ''} ${isReading ? 'reading' : ''} ${hasProof ? '' : 'proofless'} ${bench ? 'benched' : ''}`}
        onPointerOver={hover}
        onPointerLeave={() => setControls({ hovered: undefined })}
        onFocus={hover}
        onClick={(event) => indexUnder(event) !== undefined && run.amend({ inspect: indexUnder(event) })}
      >
        <Spotlight />
        <Header sheet={sheet} />
        <p className="statement">
          <b>{sheet.sources[0]}.</b> <Rich text={sheet.statement} />
          {/* They lead to notes under the proof, which must be there first. */}
          <span onClickCapture={() => flushSync(() => showPanel(run, 'proof', true))}>
            <Departures sheet={sheet} />
          </span>
        </p>
        <TextColumn slide={aside}>
          {aside}
          {/* A handout has it even when it is put away. It comes back anew, and so scrolled to its line. */}
          <Proof key={String(hasProof)} sheet={sheet} />
          {bench && (
            <div className="bench">
              <Suspense>{!setupOpen && <Bench sheet={sheet} keys={bench} />}</Suspense>
            </div>
          )}
          {isEditing && <Console standing />}
          <Narration sheet={sheet} />
          {presenting && hasFindings && <Findings />}
          <Suspense>{setupOpen && <Setup sheet={sheet} />}</Suspense>
        </TextColumn>
        <div className="right">
          <Watch sheet={sheet} />
          {hasTape && <Tape />}
          <Status atHand={bench} />
          <Charts />
          {!presenting && hasFindings && <Findings />}
          {!isEditing && <Console />}
          <Inspector />
        </div>
        <Transport sheet={sheet} />
        <PrintedLink />
      </main>
    </GlossaryContext>
  );
}
