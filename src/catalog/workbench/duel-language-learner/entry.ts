import { duelEntry } from '../lib/duel-entry';

export default duelEntry('set');
