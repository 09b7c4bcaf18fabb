// What may be said of a scenario whose truth is known by construction.

const SUCCESS = ['holds', 'exact'];
const UNDECIDED = ['unknown', 'early', 'searching'];
const FAILURE = ['unsettled', 'refuted', 'exempt'];

/** For each kind of truth, the findings that are no false verdict. */
const ALLOWED = {
  /** True, and plain to see by now. "Cannot tell" is no way out. */
  holds: ({ status }) => SUCCESS.includes(status),
  /** True in the limit, though the run may be too short or too slow to show it. Then it must say why. */
  true: ({ status, because }) =>
    [...SUCCESS, ...UNDECIDED].includes(status) || (status === 'unsettled' && because),
  /** False, though all that shows it may be a silence. */
  false: ({ status }) => !SUCCESS.includes(status),
  /** False, and the run has shown it. */
  fails: ({ status }) => FAILURE.includes(status),
  /** False, the run has shown it, and the theorem seems to promise otherwise. The finding must say why it does not. */
  excused: ({ status, because }) => FAILURE.includes(status) && because,
  /** The run holds a finite witness. */
  refuted: ({ status }) => status === 'refuted',
  /** Nothing refutes it, or the criterion does not bind. */
  unrefuted: ({ status }) => status !== 'refuted',
  /** A duel's case that has lasted for long enough to be named. */
  rising: ({ course }) => course === 'rising',
  stuck: ({ course }) => course === 'stuck',
  /** The same in the limit, where it may be too early to tell. */
  'not stuck': ({ course, status }) => course === 'rising' || UNDECIDED.includes(status),
  'not rising': ({ course, status }) => course === 'stuck' || UNDECIDED.includes(status),
};

/** A truth is one of the words above, or a function of the finding and the session. */
export const allows = (truth, finding, session) =>
  Boolean(typeof truth === 'function' ? truth(finding, session) : ALLOWED[truth](finding));
