import { Redo2, Undo2 } from 'lucide-react';
import { Button } from '../common/Button';
import { useRun, useRunStore } from '../entry/run-context';

export function UndoButtons() {
  const run = useRunStore();
  const canUndo = useRun((state) => state.past.length > 0);
  const canRedo = useRun((state) => state.future.length > 0);
  return (
    <>
      <Button
        label="Undo"
        icon={Undo2}
        terse
        shortcut="Ctrl+Z"
        disabled={!canUndo}
        onClick={() => run.undo()}
      />
      <Button
        label="Redo"
        icon={Redo2}
        terse
        shortcut="Ctrl+Y"
        disabled={!canRedo}
        onClick={() => run.redo()}
      />
    </>
  );
}
