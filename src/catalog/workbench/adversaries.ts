import type { Criterion } from '../../core/judge/criteria';
import type { Entry } from '../../core/run/entry';
import goldNotBC from '../foundations/gold-not-bc/entry';
import binaryRec from '../functions/binary-rec-not-essentially-consistent/entry';
import confidentNotBC from '../functions/confident-not-bc/entry';
import tree from '../functions/bc-not-confident-tree/entry';
import cofinite from '../languages/cofinite-not-confident/entry';
import goldNotConservative from '../languages/gold-not-conservative/entry';
import type { Reading } from './classes';

/** A duel of the catalog, with the criteria that it defeats and the classes that contain its own. */
interface Adversary {
  id: string;
  entry: Entry;
  defeats: Criterion[];
  within: string[];
  values?: Record<string, string>;
}

const GOLD = ['finite sets and N', 'all r.e. sets'];
const BINARY = ['all 0/1-valued recursive functions', 'all recursive functions'];

const ADVERSARIES: Record<Reading, Adversary[]> = {
  set: [
    { id: 'gold-not-bc', entry: goldNotBC, defeats: ['Ex', 'Vac', 'BC'], within: GOLD },
    { id: 'gold-not-conservative', entry: goldNotConservative, defeats: ['conservative'], within: GOLD },
    {
      id: 'cofinite-not-confident',
      entry: cofinite,
      defeats: ['confident'],
      within: ['cofinite sets', 'all r.e. sets'],
    },
  ],
  function: [
    {
      id: 'confident-not-bc',
      entry: confidentNotBC,
      defeats: ['Ex', 'Vac', 'BC'],
      within: ['all recursive functions'],
    },
    {
      id: 'binary-rec-not-essentially-consistent',
      entry: binaryRec,
      defeats: ['Ex', 'consistent', 'class consistent', 'essentially consistent'],
      within: BINARY,
    },
    {
      id: 'bc-not-confident-tree',
      entry: tree,
      defeats: ['confident'],
      within: BINARY,
      values: { budget: 'rank' },
    },
  ],
};

export const adversariesFor = (reading: Reading, wanted: { aim: Criterion; class: string }): Adversary[] =>
  ADVERSARIES[reading].filter(
    ({ defeats, within }) => defeats.includes(wanted.aim) && within.includes(wanted.class),
  );
