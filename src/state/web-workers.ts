import type { Crew } from '../worker/pool';
import { connect } from './connection';

/** The pool's workers in a browser. They run the lab's script, so the one-file copy holds it only once. */
export const webWorkers: Crew = {
  cores: navigator.hardwareConcurrency || 2,
  start(onDeath) {
    const { lab, close } = connect(() => onDeath('it crashed, or could not be loaded'));
    return { perform: (kind, inputs) => lab.perform(kind, inputs), close };
  },
};
