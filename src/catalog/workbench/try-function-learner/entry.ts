import { tryEntry } from '../lib/try-entry';

export default tryEntry('function');
