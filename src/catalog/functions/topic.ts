import { dropsADemand, eachAsksLess, type Topic } from '../../kit/topic';

export default {
  title: 'Functions',
  about:
    'Confident, consistent and iterative partial learning of recursive functions, from section 4 of the same thesis.',
  paper: 'Gao 2012',
  order: 3,
  reading: 'function',
  map: {
    title: 'Functions',
    criteria: [
      'Fin',
      'NUM',
      'Ex',
      'Ex¹',
      'Ex*',
      'Vac',
      'BC',
      'BC*',
      'Part',
      'ConfPart',
      'ConsPart',
      'ClassConsPart',
      'EssConsPart',
      'ItPart',
      'ItEx',
      'ConfEx',
      'ConsEx',
      'ClassConsEx',
    ],
    byDefinition: [
      eachAsksLess('Fin', 'Ex', 'Vac', 'BC', 'BC*'),
      eachAsksLess('Ex', 'Ex¹', 'Ex*', 'BC*'),
      eachAsksLess('ConsPart', 'ClassConsPart', 'EssConsPart', 'Part'),
      eachAsksLess('ConsEx', 'ClassConsEx', 'Ex'),
      dropsADemand('ConfEx', 'Ex'),
      dropsADemand('ItEx', 'Ex'),
      dropsADemand('ConfPart', 'Part'),
      dropsADemand('ItPart', 'Part'),
      ...['Cons', 'ClassCons', 'Conf', 'It'].map((demand) => ({
        criteria: [`${demand}Ex`, `${demand}Part`],
        reason: 'An index that is output from some point on is the only one that recurs.',
      })),
    ],
    opensOn: ['EssConsPart', 'ConfPart'],
  },
} satisfies Topic;
