import { termFor } from '../../catalog/glossary';
import { Definitions } from '../common/Definitions';

/** The glossary's definitions of the chosen criteria. */
export function Meanings({ domain, criteria }: { domain: string; criteria: string[] }) {
  const terms = new Map(
    criteria.flatMap((criterion) => {
      const term = termFor(criterion, domain);
      return term ? [term] : [];
    }),
  );
  return <Definitions className="meanings" terms={[...terms]} />;
}
