import {
  ChartColumn,
  CircleHelp,
  Download,
  Link,
  ListOrdered,
  ListPlus,
  QrCode,
  SunMoon,
} from 'lucide-react';
import { setControls, useControls } from '../../state/controls';
import type { Dialog } from '../../state/controls';
import { isEmbedded, navigate } from '../../state/navigation';
import { PANEL_NAMES, PANELS } from '../../state/panels';
import { fieldOf } from '../../state/run-state';
import { switchTheme } from '../../state/theme';
import { Menu, MenuItem } from '../common/Menu';
import { copyLink } from '../share/link';
import { sweepFrom } from '../sweep/start';
import { addStopHere, showPanel, switchGuessing } from './actions';
import { useRun, useRunStore } from './run-context';

const opens = (dialog: Dialog) => () => setControls({ dialog });

export function Menus() {
  const run = useRunStore();
  const presenting = useControls((controls) => controls.presenting);
  const guessing = useControls((controls) => controls.guessing);
  const hide = useRun((state) => state.place?.hide);
  const hasBench = useRun(({ sheet, place }) => sheet?.bench && !place?.exercise) && !presenting;
  const canSweep = useRun(({ sheet }) => fieldOf(sheet, 'text') !== undefined) && !isEmbedded && !presenting;
  const sweep = () => navigate({ page: 'sweep', setup: sweepFrom(run.state.sheet!, run.state.place!) });
  const has = {
    side: useRun(({ frame, ran }) => (frame?.charts.length ?? 0) > 1 && !ran?.versus) && !presenting,
    findings: true,
    proof: true,
    tape: useRun(({ frame }) => frame?.tape !== undefined),
  };
  return (
    <>
      {!isEmbedded && (
        <Menu label="Share">
          <MenuItem label="Copy link" icon={Link} act={() => copyLink('this step')} />
          <MenuItem label="Share, with a QR code" icon={QrCode} shortcut="Q" act={opens('share')} />
          <MenuItem label="Export" icon={Download} shortcut="X" act={opens('export')} />
        </Menu>
      )}
      {!isEmbedded && !presenting && (
        <Menu label="Tour">
          <MenuItem label="Add stop" icon={ListPlus} shortcut="A" act={() => addStopHere(run)} />
          <MenuItem label="Your tour" icon={ListOrdered} act={opens('tour')} />
        </Menu>
      )}
      <Menu label="View">
        {PANELS.filter((panel) => has[panel]).map((panel) => {
          const isShown = !hide?.includes(panel);
          return (
            <MenuItem
              key={panel}
              label={panel === 'proof' && hasBench ? 'Editor' : PANEL_NAMES[panel]}
              on={isShown}
              act={() => showPanel(run, panel, !isShown)}
            />
          );
        })}
        <hr />
        {canSweep && <MenuItem label="Sweep over seeds" icon={ChartColumn} act={sweep} />}
        <MenuItem label="Hide the next conjecture" shortcut="H" on={guessing} act={switchGuessing} />
        <MenuItem label="Light or dark" icon={SunMoon} shortcut="D" act={switchTheme} />
        <MenuItem label="Keys" icon={CircleHelp} shortcut="?" act={opens('keys')} />
      </Menu>
    </>
  );
}
