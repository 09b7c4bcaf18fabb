// A target that joins the shelf, and may describe itself.
export { shelfTarget, shelfWithTarget, shelvedSource } from '../../../functions/lib/shelf-target';
