import type { Party, Policy, Role } from '../../../../shared/games/secret-hitler/types.ts';
import { grammarOf } from '../../../text/grammar.ts';

const { plural, list } = grammarOf('en');

const roles: Record<Role, string> = { liberal: 'Liberal', fascist: 'Fascist', hitler: 'Hitler' };
const policies: Record<Policy, string> = { liberal: 'Liberal', fascist: 'Fascist' };

function tiles(held: readonly Policy[]): string {
  return held.map((policy) => policies[policy]).join(', ');
}

export const en = {
  roles,
  policies,
  tiles,
  list,
  ja: 'Ja!',
  nein: 'Nein!',
  powers: { peek: 'Peek', investigate: 'Investigate', specialElection: 'Election', execute: 'Execute' },
  board: {
    title: 'The board',
    count: (enacted: number, needed: number): string => `${enacted} of ${needed}`,
    win: 'Victory',
    veto: 'Veto is open',
    hitlerZone: 'Beware Chancellor Hitler',
    tracker: 'Failed votes',
    draw: (count: number): string => `Draw ${count}`,
    discard: (count: number): string => `Discard ${count}`,
  },
  seats: {
    title: 'Seats, in turn order',
    president: 'President',
    chancellor: 'Chancellor',
    nominee: 'Nominee',
    termLimited: 'Term limit',
    notHitler: 'Not Hitler',
    dead: 'Executed',
    voted: 'Has voted',
    party: { liberal: 'Liberal', fascist: 'Fascist side' },
  },
  yourMove: {
    nominate: 'You are President. Choose a Chancellor from the seats.',
    discard: 'Discard one policy and pass on two. Do not speak.',
    enact: 'Enact one of these two. Do not speak.',
    answerVeto: 'The Chancellor wants to veto both policies. Do you agree? Do not speak.',
    investigate: 'Choose a player. You alone will see their party.',
    specialElection: 'Choose the next President.',
    execute: 'You must execute a player. Choose one.',
  },
  theirMove: {
    nominate: (name: string): string => `President ${name} is choosing a Chancellor.`,
    discard: (name: string): string => `President ${name} is discarding one of three policies.`,
    enact: (name: string): string => `Chancellor ${name} is choosing a policy to enact.`,
    answerVeto: (name: string): string => `President ${name} is deciding on the veto.`,
    investigate: (name: string): string => `President ${name} is choosing whom to investigate.`,
    specialElection: (name: string): string => `President ${name} is choosing the next President.`,
    execute: (name: string): string => `President ${name} is choosing whom to execute.`,
  },
  paused: 'Nobody can move until the host resumes.',
  sent: 'Your choice is on its way.',
  silence: {
    inSession: 'You must not speak until the policy is settled.',
    executed: 'You were executed, and must not speak until the game ends.',
  },
  vote: {
    ask: (president: string, chancellor: string): string =>
      `Elect President ${president} and Chancellor ${chancellor}?`,
    waitingFor: (names: readonly string[]): string =>
      names.length > 3
        ? plural(names.length, { other: '# players have yet to vote.' })
        : `Waiting for ${list(names)} to vote.`,
    mayChange: 'You can still change your ballot.',
    yes: 'Yes',
    no: 'No',
    hitlerWarning: 'If this Chancellor is Hitler, the Fascists win.',
    chaosWarning: 'If this fails too, the top policy is enacted unseen.',
  },
  target: {
    none: 'Tap a seat',
    confirm: {
      nominate: (name: string): string => `Nominate ${name}`,
      investigate: (name: string): string => `Investigate ${name}`,
      specialElection: (name: string): string => `Make ${name} President`,
      execute: (name: string): string => `Execute ${name}`,
    },
    barred: {
      self: (): string => 'You cannot choose yourself.',
      dead: (name: string): string => `${name} has been executed.`,
      termLimited: (name: string): string =>
        `${name} was in the last elected government, so cannot be Chancellor this time.`,
      investigated: (name: string): string => `${name} has been investigated, and nobody is twice.`,
    },
  },
  hand: {
    look: 'Look at the policies',
    covered: 'Covered policy',
    cover: 'Cover secrets',
    fate: {
      discard: { chosen: 'Discard', other: 'Pass on' },
      enact: { chosen: 'Enact', other: 'Discard' },
    },
    none: { discard: 'Tap the one to discard', enact: 'Tap the one to enact' },
    pass: (passed: readonly Policy[]): string => `Pass on ${passed.map((one) => policies[one]).join(' + ')}`,
    enact: (policy: Policy): string => `Enact the ${policies[policy]} policy`,
  },
  veto: {
    offer: 'Veto…',
    propose: 'Propose to veto both',
    agree: 'Agree',
    refuse: 'Refuse',
    none: 'Agree or refuse',
    confirmAgree: 'Discard both policies',
    confirmRefuse: 'Make the Chancellor enact one',
    spent: 'The veto was refused, and you may propose only one a hand.',
    counts: 'A veto counts as a failed vote.',
    chaos: 'A veto counts as the third failed vote: the top policy is enacted unseen.',
  },
  secrets: {
    title: 'Your secrets',
    show: 'My role',
    cover: 'Cover',
    lookFirst: 'Tap “My role” when nobody can see your screen.',
    learned: 'You have learned something. It is under “My role”.',
    youAre: { liberal: 'You are a Liberal', fascist: 'You are a Fascist', hitler: 'You are Hitler' },
    goal: {
      liberal: 'Enact five Liberal policies, or execute Hitler. You know nobody’s role.',
      fascist: 'Enact six Fascist policies, or elect Hitler Chancellor after three.',
      hitler: 'Seem Liberal, and get elected Chancellor after three Fascist policies.',
    },
    hitlerIs: (name: string): string => `${name} is Hitler.`,
    fascistsAre: (names: readonly string[]): string =>
      `${list(names)} ${plural(names.length, { one: 'is a Fascist.', other: 'are Fascists.' })}`,
    hitlerKnows: 'With five or six players, Hitler and the Fascist know each other.',
    hitlerBlind: 'With seven or more players, Hitler is not told who the Fascists are.',
    found: (name: string, party: Party): string => `${name} is in the ${roles[party]} party.`,
    peeked: (turn: number, seen: readonly Policy[]): string =>
      `Turn ${turn} peek, top first: ${tiles(seen)}.`,
  },
  claim: {
    open: 'Claim',
    title: 'Tell the table',
    rule: 'You may lie. Everyone sees your claim, and it cannot be changed.',
    ask: {
      hand: (turn: number): string => `What did you hold in turn ${turn}?`,
      peek: (turn: number): string => `What did you see in turn ${turn}, top first?`,
    },
    askParty: (name: string): string => `Which party is ${name} in?`,
    remind: 'Remind me',
    confirm: 'Make this claim',
  },
  statement: {
    open: 'Trust?',
    title: 'Whom do you trust?',
    rule: (aTurn: number, aGame: number): string =>
      `Everyone hears it, bots too, and you may lie. You have ${aTurn} a turn, and ${aGame} left in this game.`,
    reason: 'Give a reason, if you like',
    oneSided: 'This reason goes with only one of the two.',
    stances: { trust: 'I trust', suspect: 'I suspect' },
  },
  log: {
    title: 'The record',
    turn: (turn: number): string => `Turn ${turn}`,
    opens: {
      normal: (name: string): string => `${name} is President.`,
      special: (name: string): string => `${name} is President, by special election.`,
      resumed: (name: string): string => `${name} is President: the usual order resumes.`,
    },
    nominate: (name: string, target: string): string => `${name} nominates ${target}.`,
    elected: (president: string, chancellor: string, ja: number, nein: number): string =>
      `${president} and ${chancellor} are elected, ${ja} to ${nein}.`,
    rejected: (president: string, chancellor: string, ja: number, nein: number): string =>
      `${president} and ${chancellor} are rejected, ${ja} to ${nein}.`,
    notHitler: (name: string): string => `${name} is not Hitler.`,
    discard: (name: string): string => `${name} passes on two policies.`,
    proposeVeto: (name: string): string => `${name} proposes a veto.`,
    vetoAgreed: (name: string): string => `${name} agrees to the veto.`,
    vetoRefused: (name: string): string => `${name} refuses the veto.`,
    enact: (name: string, policy: Policy): string => `${name} enacts a ${policies[policy]} policy.`,
    tracker: (count: number, limit: number): string => `Failed votes: ${count} of ${limit}.`,
    reshuffle: 'The policies are reshuffled.',
    chaos: (policy: Policy): string => `Chaos! A ${policies[policy]} policy is enacted from the pile.`,
    peek: (name: string): string => `${name} peeks at the top three policies.`,
    investigate: (name: string, target: string): string => `${name} investigates ${target}.`,
    specialElection: (name: string, target: string): string =>
      `${name} calls a special election for ${target}.`,
    execute: (name: string, target: string): string => `${name} executes ${target}.`,
    trust: (name: string, target: string, reason: string): string => `${name} trusts ${target}: “${reason}”`,
    suspect: (name: string, target: string, reason: string): string =>
      `${name} suspects ${target}: “${reason}”`,
    reasons: {
      hunch: 'Call it a hunch.',
      policies: 'Look at their policies.',
      votes: 'Look at how they vote.',
      investigated: 'I have seen their party.',
      reported: 'I go by the investigation.',
      'not-hitler': 'At least they are not Hitler.',
      lied: 'I know that they lied.',
      conflict: 'Their story is disputed.',
      deck: 'Their claims do not fit the pile.',
    },
    claims: {
      hand: (name: string, turn: number): string => `${name} claims this hand for turn ${turn}:`,
      peek: (name: string, turn: number): string => `${name} claims this peek for turn ${turn}, top first:`,
    },
    claimsParty: (name: string, target: string): string => `${name} claims that ${target}’s party is:`,
  },
  why: {
    resumed: 'After a special election, the presidency goes to the player after the one who called it.',
    tie: 'A government needs more than half of the votes, so a tie fails.',
    notHitler: 'With three Fascist policies enacted, electing Hitler would have ended the game.',
    veto: 'An agreed veto counts as a failed vote, so it can bring chaos.',
    tracker: 'At three, the top policy is enacted unseen. Only an enacted policy resets the count.',
    reshuffle: 'Fewer than three were left, so they were shuffled together with the discards.',
    chaos: 'Three governments in a row failed. This policy grants no power, and term limits are cleared.',
    investigate: 'The President sees a party, not a role: Hitler shows as Fascist.',
    specialElection: 'It lasts one turn. Then the presidency goes to the player after the one who called it.',
    execute: 'Their role stays secret, unless they are Hitler: that ends the game.',
    forced: 'Time ran out, so a bot moved for them. Only to pick a tile does it use what they know.',
    standIn: 'They were away, so a bot played their seat, knowing what they knew.',
  },
  stamps: { elected: 'Elected', rejected: 'Rejected', chaos: 'Chaos', veto: 'Vetoed', execute: 'Executed' },
  votes: {
    open: 'Votes',
    title: 'Every vote',
    none: 'No election has closed yet.',
    turn: 'Turn',
    result: 'Policy',
    president: 'P',
    chancellor: 'C',
    key: 'P marks the President, and C the Chancellor. The newest vote comes first.',
  },
  end: {
    winners: { liberal: 'The Liberals win', fascist: 'The Fascists win' },
    how: {
      'liberal-policies': 'Five Liberal policies stand.',
      'hitler-executed': 'Hitler has been executed.',
      'fascist-policies': 'Six Fascist policies stand.',
      'hitler-elected': 'Hitler has been elected Chancellor.',
    },
    won: 'The game is over, and your side won.',
    lost: 'The game is over, and your side lost.',
    watched: 'The game is over.',
  },
  rules: {
    open: 'Rules',
    title: 'How to play',
    cast: (liberals: number, fascists: number): string =>
      `At this table: ${liberals} Liberals, ${plural(fascists, { one: '# Fascist', other: '# Fascists' })} and Hitler.`,
    chapters: [
      {
        title: 'Winning',
        body: 'Liberals win with five Liberal policies, or by executing Hitler. Fascists win with six Fascist policies, or by electing Hitler Chancellor once three stand.',
      },
      {
        title: 'A turn',
        body: 'The President nominates a Chancellor and everyone votes. If they win, the President draws three policies and discards one, and the Chancellor enacts one of the other two. Afterwards both may say what they held, and may lie.',
      },
      {
        title: 'Term limits',
        body: 'The last elected Chancellor cannot be nominated. Nor can the last elected President, while more than five are alive.',
      },
      {
        title: 'Veto',
        body: 'Once five Fascist policies stand, President and Chancellor may agree to discard both policies. That counts as a failed vote, and three in a row enact the top policy.',
      },
    ],
    pile: (liberal: number, fascist: number): string =>
      `The pile starts with ${liberal} Liberal and ${fascist} Fascist policies, so an honest government can have no choice.`,
    powersTitle: 'Powers on the Fascist track',
    powers: {
      peek: 'The President sees the next three policies.',
      investigate: 'The President sees one player’s party.',
      specialElection: 'The President picks the next President.',
      execute: 'The President puts a player out of the game.',
    },
  },
};
