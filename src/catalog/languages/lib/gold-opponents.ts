export { GOLD_OPPONENTS, GOLD_SHELF } from '../../foundations/lib/gold-opponents';
