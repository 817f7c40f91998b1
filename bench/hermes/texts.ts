const BRIEF_CHARS = 288;
const RESULT_CHARS = 1260;
const FILE_CHARS = 1260;

const REQUEST = [
  "We plan to move the billing service to the new database next month.",
  "Read the code and the last three incident reports, and list what could go wrong for customers.",
  "Rank the risks, say how sure you are of each, and name the file that shows it.",
  "Do not change anything yet.",
];

const FINDINGS = [
  "The largest risk is the nightly export, which reads every open invoice in one transaction and holds it for about forty minutes.",
  "On the new database that would block the schema change, and payments would queue behind it.",
  "I am fairly sure of this, because the incident in March began the same way.",
  "Second, amounts are stored as floating-point numbers in two older tables, so a straight copy would round some totals differently.",
  "I found 212 rows in the sample where the difference reaches a cent.",
  "Third, the retry loop assumes that a failed write was not applied, which is no longer true after a timeout.",
  "A customer could then be charged twice, although the provider's own checks should catch most such cases.",
  "The remaining points are minor: two indexes are unused, and one report sorts names by a rule that the new server lacks.",
  "I could not check how the staging copy differs from production, since I had no access to its settings.",
  "My advice is to split the export into batches first, then convert the amounts, and only then move the traffic.",
  "Each of these steps can be undone on its own, and none needs the service to stop.",
  "The work should take about a week, most of it in testing against last quarter's invoices.",
];

const GUIDANCE = [
  "Begin by restating the question in one sentence, so that a misunderstanding shows early.",
  "Prefer the source code to its documentation, and the documentation to anyone's memory of it.",
  "Give the file and line for every claim, and say plainly when you are guessing.",
  "Keep what you saw apart from what you conclude, because the reader may weigh it differently.",
  "When two sources disagree, report both and say which you trust and why.",
  "Put the most important finding first, and leave out whatever would not change a decision.",
  "Treat customer data as confidential: describe its shape, but never quote it.",
  "If a task turns out larger than it looked, finish the most useful part and list the rest.",
  "Write for an engineer who knows the field but has not seen this service before.",
  "Use the team's own words for things, and explain an abbreviation the first time it appears.",
  "Before you answer, look once more for the case that would prove you wrong.",
  "End with the next step that you recommend, who should take it, and what it will cost.",
];

const SUBJECTS = ["invoices", "refunds", "subscriptions", "tax reports", "payouts", "reminders"];

/** One piece of work: what is asked, and what the child answers. */
export interface Job {
  title: string;
  brief: string;
  result: string;
}

export const JOBS: Job[] = SUBJECTS.map((subject) => ({
  title: `Assess ${subject}`,
  brief: prose(`Your subject is ${subject}.`, REQUEST, BRIEF_CHARS),
  result: prose(`Here is what I found about ${subject}.`, FINDINGS, RESULT_CHARS),
}));

export const USER_MESSAGE = "Have the risks of the billing migration assessed, and tell me what was found.";
export const FINAL_ANSWER = "Split the nightly export and convert the amounts before moving the traffic.";

/** A gate's own goal begins with the same words. */
export const REVIEW_OPENING = "Review the result";
export const VERDICT = '{"severity": "none", "findings": []}';
export const REVIEW_GOAL = `${REVIEW_OPENING} in your context. Answer with JSON alone: a severity and your findings.`;

/** A specialist's standing brief. */
export function instructionsFor(name: string, chars: number): string {
  return chars > 0 ? prose(`Work as the billing team's ${name}.`, GUIDANCE, chars) : "";
}

/** One of the files that a child reads. */
export function fileText(number: number): string {
  return prose(`Report ${number}.`, FINDINGS, FILE_CHARS);
}

/** Exactly `chars` characters. A sentence costs as many tokens the second time as the first. */
function prose(opening: string, sentences: string[], chars: number): string {
  const text = opening.padEnd(chars - 1, ` ${sentences.join(" ")}`);
  return `${text}.`;
}
