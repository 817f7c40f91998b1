// What a reviewer says in words, beside its JSON. A false alarm here costs one correction round.

const MARKS = String.raw`[\s"'\\*_\x60]{0,8}`;
/** In JSON, whole or broken, in YAML or in prose. The format that we asked for, if it is echoed, names none. */
const STATED_SEVERITY = new RegExp(String.raw`severity${MARKS}(?:[:=：]|is\b)${MARKS}(\p{L}+\|?)`, "giu");
const STATED_VERDICT = new RegExp(
  String.raw`(?:verdict|decision|recommendation|conclusion|assessment)${MARKS}(?:[:=：—–-]|is\b|\n)[^\p{L}]{0,12}(\p{L}+(?:[ _]\p{L}+)?)`,
  "giu",
);
const AGAINST =
  /^(?:block|fail|reject|den(?:y|ied)|unverif|no(?:$|[ _]go)|not\b|not_|do[ _]not|request|changes|needs|revise)/i;
const IN_FAVOUR = /^(?:pass|approve|accept|lgtm|none|nit|concern)/i;
const OBJECTIONS = [
  /\bblockers?\b|\bblocking (?:issue|bug|problem|defect|finding)|\bunverifiable\b/gi,
  /\b(?:I|we)(?:['’]m| am| must| have to| would| will)? (?:block|reject|disagree)/gi,
  /\b(?:must|should|has to) be (?:blocked|rejected|sent back|fixed before)/gi,
  /(?:\bnot|n['’]t|cannot) (?:be )?(?:approve|agree|accept(?:able|ed| this| it)|merged?\b|ship|ready (?:to|for)|safe to)/gi,
  /\brequest(?:ing)?[ _]changes|\bchanges[ _](?:are )?(?:requested|required)|\bneeds[ _](?:changes|rework)/gi,
  /\b(?:FAIL(?:ED)?|BLOCK(?:ED)?|REJECT(?:ED)?)\b/g,
  /^[^\p{L}\n]{0,8}(?:fail(?:ed)?|block(?:ed)?|reject(?:ed)?)(?:[.:!*]|$)/gimu,
  /\b(?:approved?|pass(?:ed)?)["']?\s?:\s?false/gi,
];
const DENIED_BEFORE = /(?:\b(?:no|not|non|none|nothing|without|zero|0|nor)|n['’]t)[ -](?:[a-z]+ ){0,3}$/i;
const DENIED_AFTER =
  /^[*_]*:[*_ ]*(?:none|0|\[\])|^[^.,;\n]{0,60}\b(?:is|are|was|were|been) (?:now )?(?:fixed|resolved|addressed|gone)\b/i;
const NEARBY_CHARS = 100;

/** Each word that the text gives as a severity, in lower case. */
export function statedSeverities(text: string): string[] {
  const words = [...text.matchAll(STATED_SEVERITY)].map(([, word = ""]) => word.toLowerCase());
  return words.filter((word) => !word.endsWith("|"));
}

/** Which ways the lines such as "Verdict: PASS" point, with their first words. */
export function statedVerdicts(text: string): { words: string[]; against: boolean; inFavour: boolean } {
  const said = [...text.matchAll(STATED_VERDICT)].map(([, words = ""]) => words.toLowerCase());
  return {
    words: said.map((words) => words.split(/[ _]/, 1)[0] ?? ""),
    against: said.some((words) => AGAINST.test(words)),
    inFavour: said.some((words) => IN_FAVOUR.test(words)),
  };
}

/** Whether the text speaks against approval. "No blockers" and "the blocker is fixed" do not. */
export function objects(text: string): boolean {
  const matches = OBJECTIONS.flatMap((pattern) => [...text.matchAll(pattern)]);
  return matches.some(({ index, 0: words }) => {
    const end = index + words.length;
    const [before, after] = [
      text.slice(Math.max(0, index - NEARBY_CHARS), index),
      text.slice(end, end + NEARBY_CHARS),
    ];
    return !DENIED_BEFORE.test(before) && !DENIED_AFTER.test(after);
  });
}

/** Whether the words around a piece of JSON show it as someone else's, or take it back. */
export function isQuoted(before: string, after: string): boolean {
  const leadIn = before
    .replace(/(?:```|~~~)\w*\s*$/, "")
    .trimEnd()
    .slice(-NEARBY_CHARS);
  const lastSentence = leadIn.split(/[.!?]\s|\n/).at(-1) ?? "";
  return (
    /^\s*>/.test(before.slice(before.lastIndexOf("\n") + 1)) ||
    /\b(?:claim|say|said|wr[io]te|quot|example|e\.g|suggest|propos|tells?|told|asks?|self-)/i.test(
      lastSentence,
    ) ||
    /^\W*(?:but|however|yet|wait|actually|no,)|\b(?:that|this|which|it)(?: is|['’]s) (?:wrong|false|incorrect|not)\b/i.test(
      after,
    )
  );
}
