import { dropsADemand, eachAsksLess, type Topic } from '../../kit/topic';

export default {
  title: 'Languages',
  about:
    'Partial, confident and conservative learning of r.e. sets, from sections 2 and 3 of Gao’s thesis “Variants of Partial Learning in Inductive Inference” (2012).',
  paper: 'Gao 2012',
  order: 2,
  reading: 'set',
  map: {
    title: 'Languages',
    criteria: [
      'Fin',
      'Ex',
      'Ex¹',
      'Ex*',
      'Vac',
      'BC',
      'BC*',
      'Part',
      'ConfPart',
      'ConsvPart',
      'confident BC',
      'Ex[K]',
      'Ex[K′]',
    ],
    byDefinition: [
      eachAsksLess('Fin', 'Ex', 'Vac', 'BC', 'BC*'),
      eachAsksLess('Ex', 'Ex¹', 'Ex*', 'BC*'),
      dropsADemand('ConfPart', 'Part'),
      dropsADemand('ConsvPart', 'Part'),
      dropsADemand('confident BC', 'BC'),
      { criteria: ['Ex', 'Ex[K]', 'Ex[K′]'], reason: 'A stronger oracle can stand in for a weaker one.' },
    ],
    opensOn: ['BC', 'ConfPart'],
  },
} satisfies Topic;
