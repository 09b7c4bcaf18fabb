import { breakEntry } from '../lib/break-entry';

export default breakEntry('function');
