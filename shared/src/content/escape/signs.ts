/** What the mountain's signs say, by id. */
export const LESSONS = {
  run: 'The only way out is up. Run with {forward} {left} {back} {right}, and press {jump} to cross a gap.',
  sprint: 'Hold {sprint} to sprint, and you will jump much further. A fall only sends you back to the last shrine.',
  hurdle: 'Press {jump} as you run at a log or a fence to hurdle it without losing speed.',
  vault: 'Low walls are no slower. Run straight at them and press {jump} to vault.',
  mantle:
    'Press {jump} at a ledge to pull yourself up. If a jump falls short, keep pushing and you will catch the edge.',
  climb: 'You can climb a wall nearly twice your height. Run at it and press {jump}.',
  wallJump: 'Jump at one wall, then press {jump} again to kick off it. Kick from side to side, all the way up.',
  wire: 'Aim at the ring and hold {wire} to swing. Let go once you are over the far side.',
  shallowShot: 'Even a low ring will carry you. Hold {wire} until you are across.',
  wireChain: 'Two rings. Let go of {wire} under the first, and fire again in the air.',
  patrol: 'You cannot fight these guards. Stay behind them and behind cover, or take the high stones on the left.',
  crystal: 'Throw crystals up the veined rock with {crystal}, and jump at the lowest. Push into the wall to climb.',
  leap: 'Hanging, press {jump} to leap: straight up if you push into the wall, or else the way that you push.',
  traverse: 'Throw a line of crystals along the wall, a body and a half apart. You can have six out at once.',
  shelf: 'A straw rope marks a lip that you can climb with no wall under it. Press {jump} below its edge.',
  raft: 'The stones drift here. Wait for one, and ride it.',
  ferry: 'Crystals hold in a drifting stone too. Throw one with {crystal}, hang on, and leap off at the far side.',
  bounce: 'The veins face away from you. Throw at the mushroom with {crystal}, then jump round the corner to the hold.',
  brute: 'The big one is slow, but its blow will throw you off the mountain.',
  finale: 'The gate is at the top. You will need all that you have learned.',
} as const;

export type LessonId = keyof typeof LESSONS;
