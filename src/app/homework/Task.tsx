import { GLOSSARY } from '../../catalog/glossary';
import { GlossaryContext } from '../common/Rich';
import { Note } from '../tour/Note';

export const Task = ({ text }: { text: string }) => (
  <GlossaryContext value={GLOSSARY}>
    <p className="task">
      <Note text={text} />
    </p>
  </GlossaryContext>
);
