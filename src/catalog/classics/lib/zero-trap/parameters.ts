export { isInClass, onTrapClass, TRAP_SHELF, trapSource } from '../../../functions/lib/zero-trap/parameters';
export { lastTable } from '../../../functions/lib/zero-trap/verdicts';
