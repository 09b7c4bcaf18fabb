import { breakerOf } from '../lib/breaker';

export default breakerOf('set');
