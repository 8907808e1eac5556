import { expect, it, onTestFinished } from 'vitest';
import { bakeForTests } from '#server/sim/testing.ts';
import { CAMPAIGN } from '#shared/content/campaign.ts';
import { STAGES } from '#shared/content/stages.ts';
import { Party } from './party.ts';

const levels = {};
for (const stage of CAMPAIGN) levels[stage] = await bakeForTests(STAGES[stage].createLevel());

function campaigners() {
  const party = new Party({ levels, dev: false, creatorIdentity: 'a', password: '', stage: 'defense', seed: 1 });
  onTestFinished(() => party.free());
  const leader = party.join({ id: 'a', identity: 'a', name: 'A', inputs: { next: () => undefined } });
  const goOn = (outcome?) => {
    if (outcome) party.world.phase = outcome;
    party.command(leader, { type: 'start' });
    party.command(leader, { type: 'loaded', stage: party.world.settings.stage });
    party.step();
    return `${party.world.settings.stage} ${party.world.phase}`;
  };
  party.command(leader, { type: 'configure', settings: { campaign: true } });
  return { party, leader, goOn };
}

it('leads from Escape through Hunt to Defense with one click each, and repeats a stage that is lost', () => {
  const { goOn } = campaigners();
  expect([goOn(), goOn('won'), goOn('lost'), goOn('won'), goOn('lost'), goOn('won')]).toEqual([
    'escape running',
    'hunt running',
    'hunt running',
    'defense day',
    'defense day',
    'escape running',
  ]);
});

it('is left by picking a stage', () => {
  const { party, leader, goOn } = campaigners();
  party.command(leader, { type: 'configure', settings: { stage: 'hunt' } });
  expect([goOn(), goOn('won'), party.settings.campaign]).toEqual(['hunt running', 'hunt running', false]);
});
