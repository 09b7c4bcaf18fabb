import { trialOf } from '../lib/trial';

export default trialOf('function');
