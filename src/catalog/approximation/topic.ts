import { eachAsksLess, type Topic } from '../../kit/topic';

export default {
  title: 'Approximation',
  about:
    'After Gao, Stephan and Zilles, “Combining Models of Approximation with Partial Learning”. We had its introduction and some proofs, so most statements are rebuilt. Its conditions for combining BC* with partial learning, and its conservative variants, were not available to us and are missing here.',
  paper: 'Gao, Stephan and Zilles 2015',
  order: 4,
  reading: 'set',
  map: {
    title: 'Approximation of languages',
    criteria: ['BC', 'BC^k', 'BC*', 'Approx', 'WeakApprox', 'FinApprox', 'Part'],
    byDefinition: [
      { criteria: ['BC', 'BC^k', 'BC*'], reason: 'Each allows more errors.' },
      eachAsksLess('BC', 'Approx', 'WeakApprox', 'FinApprox'),
    ],
    opensOn: ['WeakApprox', 'Approx'],
  },
} satisfies Topic;
