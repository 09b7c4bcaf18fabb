export { inFamily } from '../../foundations/lib/indexed-family';
export { FAMILIES as TELL_TALE_FAMILIES } from '../../foundations/tell-tales/families';
