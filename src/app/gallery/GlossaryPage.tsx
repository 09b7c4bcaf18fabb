import { GLOSSARY } from '../../catalog/glossary';
import { Definitions } from '../common/Definitions';
import { PageFrame } from '../common/PageFrame';
import { GlossaryContext } from '../common/Rich';

const TERMS = Object.values(GLOSSARY).sort(([a], [b]) => a.localeCompare(b, 'en'));

export default function GlossaryPage() {
  return (
    <PageFrame title="Glossary">
      <GlossaryContext value={GLOSSARY}>
        <Definitions className="glossary" terms={TERMS} />
      </GlossaryContext>
    </PageFrame>
  );
}
