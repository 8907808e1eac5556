/** Every reason for which the game says no, in the words that the player reads. */
export const REFUSALS = {
  taken: 'Something is already built there',
  blocked: 'Something is in the way',
  unsupported: 'Needs support',
  outOfBounds: 'Outside the building area',
  tooFar: 'Too far away',
  cannotAfford: 'Not enough materials',
  tooManyPieces: 'The fort has reached its piece limit',
  noPiece: 'That piece is gone',
  undamaged: 'Nothing to repair',
  bestMaterial: 'Already the best material',
  notYours: 'Only its builder or the leader can dismantle it',
  noPlayer: 'That player is not here',
  noCheckpoint: 'That checkpoint is gone',
  purseFull: 'Their purse is full',
  down: 'You are down',
  tooSoon: 'Not so fast',
  wrongPhase: 'Not now',
  abilityOff: 'Not in this stage',
  notLeader: 'Only the leader can do that',
  devOnly: 'Only on a server in dev mode',
  malformed: 'The server did not understand that',
} as const;

export type Refusal = keyof typeof REFUSALS;
