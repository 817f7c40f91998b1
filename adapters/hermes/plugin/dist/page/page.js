/* Generated from adapters/monitor/browser. Do not edit. */

// main.tsx
import { render } from "/preact.js";

// app.tsx
import { useEffect as useEffect7, useLayoutEffect, useRef as useRef4 } from "/preact/hooks.js";

// data/route.ts
import { useEffect, useState } from "/preact/hooks.js";

// data/token.ts
var KEY = "teammates-token";
function takeToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token === null) return false;
  localStorage.setItem(KEY, token);
  history.replaceState(null, "", "/");
  return true;
}
function authorization() {
  return `Bearer ${encodeURIComponent(localStorage.getItem(KEY) ?? "")}`;
}

// data/route.ts
function href(view, params = {}) {
  const query = new URLSearchParams(Object.entries(params).filter(([, value]) => value !== ""));
  return query.size > 0 ? `#${view}?${query}` : `#${view}`;
}
function runHref(id) {
  return href("run", { id });
}
function useRoute() {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => takeToken() ? location.reload() : setHash(location.hash);
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const [view, query] = hash.slice(1).split("?");
  return { view: view || "now", params: new URLSearchParams(query) };
}

// data/use-team.ts
import { useEffect as useEffect2, useState as useState2 } from "/preact/hooks.js";

// data/request.ts
var ACTION_MS = 4e4;
var READ_MS = 15e3;
function get(path, signal) {
  return request(path, { signal: AbortSignal.any([signal, AbortSignal.timeout(READ_MS)]) });
}
function post(path, body) {
  return request(path, {
    method: "POST",
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(ACTION_MS)
  });
}
async function request(path, init) {
  try {
    const headers = { Authorization: authorization(), "Content-Type": "application/json" };
    const body = await (await fetch(path, { ...init, headers })).json();
    return body.ok === false ? body : { ok: true, value: body };
  } catch {
    return { ok: false, error: "unreachable", message: "The server does not answer." };
  }
}

// data/use-team.ts
var RETRY_MS = 1e3;
function useTeam() {
  const [state, setState] = useState2({ team: null, failure: null });
  useEffect2(() => {
    let team = null;
    let following = new AbortController();
    async function follow(signal) {
      while (!signal.aborted) {
        const answer = await get(`/api/team?after=${team?.sequence ?? ""}`, signal);
        if (signal.aborted) return;
        if (answer.ok) team = answer.value;
        setState({ team, failure: answer.ok ? null : answer });
        if (!answer.ok) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    function restart() {
      following.abort();
      following = new AbortController();
      if (!document.hidden) void follow(following.signal);
    }
    restart();
    document.addEventListener("visibilitychange", restart);
    return () => {
      following.abort();
      document.removeEventListener("visibilitychange", restart);
    };
  }, []);
  return state;
}

// history-view.tsx
import { useEffect as useEffect5, useState as useState5 } from "/preact/hooks.js";

// data/use-resource.ts
import { useEffect as useEffect3, useRef, useState as useState3 } from "/preact/hooks.js";
function useResource(path) {
  const [read, setRead] = useState3(null);
  const [failure, setFailure] = useState3(null);
  const reload = useRef(() => {
  });
  useEffect3(() => {
    const left = new AbortController();
    let wanted = false;
    let busy = false;
    reload.current = async () => {
      wanted = true;
      while (wanted && !busy) {
        wanted = false;
        busy = true;
        const answer = await get(path, left.signal);
        if (left.signal.aborted) return;
        busy = false;
        if (answer.ok) setRead({ path, value: answer.value });
        setFailure(answer.ok ? null : answer);
      }
    };
    reload.current();
    return () => left.abort();
  }, [path]);
  return {
    value: read?.value ?? null,
    failure,
    outdated: read?.path !== path,
    reload: () => void reload.current()
  };
}

// parts/format.ts
var UNKNOWN = "\u2013";
var COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });
function count(value) {
  return value?.toLocaleString("en") ?? UNKNOWN;
}
function roughly(value) {
  return value === null ? UNKNOWN : COMPACT.format(value);
}
function duration(seconds) {
  if (seconds === null) return UNKNOWN;
  const whole = Math.max(0, Math.round(seconds));
  const [minutes, hours] = [Math.floor(whole / 60), Math.floor(whole / 3600)];
  if (minutes === 0) return `${whole}s`;
  if (hours === 0) return `${minutes}m ${whole % 60}s`;
  return hours < 48 ? `${hours}h ${minutes % 60}m` : `${Math.floor(hours / 24)}d`;
}
function ago(at, now) {
  const minutes = Math.floor((now - at) / 60);
  if (minutes < 1) return "just now";
  return `${minutes < 60 ? `${minutes} min` : duration(now - at)} ago`;
}
function clockTime(at) {
  return new Date(at * 1e3).toLocaleTimeString([], { timeStyle: "short" });
}
function dateTime(at) {
  return new Date(at * 1e3).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

// parts/layout.tsx
import { Fragment } from "/preact.js";
import { useId } from "/preact/hooks.js";
import { jsx, jsxs } from "/preact/jsx-runtime.js";
function Section(props) {
  const id = useId();
  return /* @__PURE__ */ jsxs("section", { "aria-labelledby": id, children: [
    /* @__PURE__ */ jsxs("div", { class: "section-head", children: [
      /* @__PURE__ */ jsx("h2", { id, children: props.title }),
      /* @__PURE__ */ jsx("div", { class: "muted", children: props.aside })
    ] }),
    props.children
  ] });
}
function Empty({ children }) {
  return /* @__PURE__ */ jsx("p", { class: "empty", children });
}
function Loading() {
  return /* @__PURE__ */ jsx("p", { class: "empty", role: "status", children: "Loading\u2026" });
}
function Notice({ tone, children }) {
  return /* @__PURE__ */ jsx("p", { class: `notice ${tone}`, role: tone === "bad" ? "alert" : "status", children });
}
function Verbatim({ text }) {
  return /* @__PURE__ */ jsx("pre", { class: "verbatim", children: text });
}
function Facts({ facts }) {
  const known = Object.entries(facts).filter(([, value]) => (value ?? "") !== "");
  return /* @__PURE__ */ jsx("dl", { class: "facts", children: known.map(([name, value]) => /* @__PURE__ */ jsxs(Fragment, { children: [
    /* @__PURE__ */ jsx("dt", { children: name }),
    /* @__PURE__ */ jsx("dd", { children: value })
  ] }, name)) });
}

// data/runs.ts
var GATE_STATES = {
  checking: "Its check is running",
  reviewing: "A teammate is reviewing it",
  approving: "Being approved",
  sending_back: "Being sent back"
};
function isLive({ status }) {
  return status === "running" || status === "queued" || status === "waiting";
}
var LAST_SAID = "The last thing that it said";
function fellShort(run) {
  return !isLive(run) && run.status !== "succeeded" && run.status !== "needs_input";
}
function summaryOf(run) {
  return run?.summary && fellShort(run) ? `${LAST_SAID}: ${run.summary}` : run?.summary;
}
function gateOf(run) {
  return GATE_STATES[run?.review?.state ?? ""];
}
function tokensOf({ tokens_input, tokens_output }) {
  return tokens_input === null && tokens_output === null ? null : (tokens_input ?? 0) + (tokens_output ?? 0);
}
function secondsOf(run, now) {
  if (isLive(run)) return now - run.created_at;
  return run.duration_seconds ?? (run.completed_at === null ? null : run.completed_at - run.created_at);
}
function questionOf({ summary }) {
  return summary?.replace(/^\s*QUESTION:\s*/, "") ?? "";
}

// parts/elapsed.tsx
import { useEffect as useEffect4, useState as useState4 } from "/preact/hooks.js";
import { Fragment as Fragment2, jsx as jsx2 } from "/preact/jsx-runtime.js";
var MAX_TICKS = 2;
function Elapsed({ run, now }) {
  const [ticked, setTicked] = useState4(now);
  const live = isLive(run);
  useEffect4(() => {
    if (!live) return;
    let ticks = 0;
    const timer = setInterval(() => setTicked(now + Math.min(++ticks, MAX_TICKS)), 1e3);
    return () => clearInterval(timer);
  }, [now, live]);
  return /* @__PURE__ */ jsx2(Fragment2, { children: duration(secondsOf(run, Math.max(now, ticked))) });
}

// parts/status.tsx
import { jsx as jsx3 } from "/preact/jsx-runtime.js";
var STATUSES = {
  running: { label: "Running", tone: "working" },
  queued: { label: "Queued", tone: "quiet" },
  waiting: { label: "Waiting to start", tone: "quiet" },
  needs_input: { label: "Asked a question", tone: "waiting" },
  succeeded: { label: "Succeeded", tone: "good" },
  failed: { label: "Failed", tone: "bad" },
  cancelled: { label: "Stopped", tone: "quiet" },
  interrupted: { label: "Interrupted", tone: "bad" },
  unknown: { label: "Outcome unknown", tone: "bad" }
};
function Badge({ tone, children }) {
  return /* @__PURE__ */ jsx3("span", { class: `badge ${tone}`, children });
}
function Status({ run }) {
  const { label, tone } = STATUSES[run.status];
  return /* @__PURE__ */ jsx3(Badge, { tone, children: label });
}

// parts/run-table.tsx
import { jsx as jsx4, jsxs as jsxs2 } from "/preact/jsx-runtime.js";
function RunTable({ runs, now, column }) {
  return /* @__PURE__ */ jsx4("div", { class: "panel flush", children: /* @__PURE__ */ jsxs2("table", { class: "runs", children: [
    /* @__PURE__ */ jsx4("thead", { children: /* @__PURE__ */ jsxs2("tr", { children: [
      /* @__PURE__ */ jsx4("th", { class: "who", children: "Teammate" }),
      /* @__PURE__ */ jsx4("th", { children: "Goal" }),
      /* @__PURE__ */ jsx4("th", { class: "state", children: "Status" }),
      /* @__PURE__ */ jsx4("th", { class: "extra", children: column.title }),
      /* @__PURE__ */ jsx4("th", { class: "figure", children: "Elapsed" }),
      /* @__PURE__ */ jsx4("th", { class: "figure", children: "Tokens" })
    ] }) }),
    /* @__PURE__ */ jsx4("tbody", { children: runs.map((run) => /* @__PURE__ */ jsxs2("tr", { children: [
      /* @__PURE__ */ jsx4("td", { class: "who", children: run.teammate }),
      /* @__PURE__ */ jsx4("td", { class: "goal", children: /* @__PURE__ */ jsx4("a", { class: "clamp", href: runHref(run.run_id), children: run.goal }) }),
      /* @__PURE__ */ jsx4("td", { class: "state", children: /* @__PURE__ */ jsx4(Status, { run }) }),
      /* @__PURE__ */ jsx4("td", { class: "extra", children: column.cell(run) }),
      /* @__PURE__ */ jsx4("td", { class: "figure", children: /* @__PURE__ */ jsx4(Elapsed, { run, now }) }),
      /* @__PURE__ */ jsx4("td", { class: "figure tokens", children: roughly(tokensOf(run)) })
    ] }, run.run_id)) })
  ] }) });
}

// history-view.tsx
import { jsx as jsx5, jsxs as jsxs3 } from "/preact/jsx-runtime.js";
var STARTED = { title: "Started", cell: (run) => dateTime(run.created_at) };
var FILTERS = Object.entries(STATUSES).filter(([status]) => status !== "queued");
function HistoryView({ team, params }) {
  const { search = "", teammate = "", status = "", before = "" } = Object.fromEntries(params);
  const filter = { search, teammate, status };
  const [typed, setTyped] = useState5(search);
  useEffect5(() => setTyped(search), [search]);
  const page = useResource(`/api/runs?${new URLSearchParams({ ...filter, before })}`);
  const filtered = search + teammate + status !== "";
  const current = new Map([...team.live, ...team.recent].map((run) => [run.run_id, run]));
  const runs = page.value?.runs.map((run) => current.get(run.run_id) ?? run);
  useEffect5(() => {
    const newestOfAll = !filtered && before === "";
    const stale = (id) => newestOfAll || !current.has(id) && !!runs?.some((run) => run.run_id === id);
    if (page.failure || (team.changed?.some(stale) ?? true)) page.reload();
  }, [team]);
  function show(change) {
    const target = href("history", { ...filter, search: typed, ...change });
    if (target === location.hash) page.reload();
    else location.hash = target;
  }
  function submit(event) {
    event.preventDefault();
    show({});
  }
  const names = new Set([...team.stats.map((entry) => entry.teammate), teammate].filter(Boolean));
  const older = page.value?.older;
  return /* @__PURE__ */ jsxs3("div", { class: "stack", children: [
    /* @__PURE__ */ jsx5("h1", { children: "History" }),
    /* @__PURE__ */ jsxs3("form", { class: "filters", onSubmit: submit, children: [
      /* @__PURE__ */ jsxs3("label", { class: "grow", children: [
        "Goal, summary or error",
        /* @__PURE__ */ jsx5("input", { type: "search", value: typed, onInput: (event) => setTyped(event.currentTarget.value) })
      ] }),
      /* @__PURE__ */ jsxs3("label", { children: [
        "Teammate",
        /* @__PURE__ */ jsxs3("select", { value: teammate, onChange: (event) => show({ teammate: event.currentTarget.value }), children: [
          /* @__PURE__ */ jsx5("option", { value: "", children: "Anyone" }),
          [...names].map((name) => /* @__PURE__ */ jsx5("option", { value: name, children: name }, name))
        ] })
      ] }),
      /* @__PURE__ */ jsxs3("label", { children: [
        "Status",
        /* @__PURE__ */ jsxs3("select", { value: status, onChange: (event) => show({ status: event.currentTarget.value }), children: [
          /* @__PURE__ */ jsx5("option", { value: "", children: "Any" }),
          FILTERS.map(([value, { label }]) => /* @__PURE__ */ jsx5("option", { value, children: label }, value))
        ] })
      ] }),
      /* @__PURE__ */ jsx5("button", { type: "submit", class: "button", children: "Search" })
    ] }),
    page.failure && /* @__PURE__ */ jsx5(Notice, { tone: "bad", children: page.failure.message }),
    !page.value && !page.failure && /* @__PURE__ */ jsx5(Loading, {}),
    /* @__PURE__ */ jsxs3("div", { "aria-busy": page.outdated, children: [
      runs?.length === 0 && /* @__PURE__ */ jsx5(Empty, { children: filtered || before ? "No run matches." : "No runs yet." }),
      runs?.[0] && /* @__PURE__ */ jsx5(RunTable, { runs, now: team.now, column: STARTED })
    ] }),
    /* @__PURE__ */ jsxs3("nav", { class: "pages", "aria-label": "Pages", children: [
      before && /* @__PURE__ */ jsx5("a", { class: "button", href: href("history", filter), children: "Newest" }),
      older && /* @__PURE__ */ jsx5("a", { class: "button", href: href("history", { ...filter, before: older }), children: "Older" })
    ] })
  ] });
}

// now/lane.tsx
import { jsx as jsx6, jsxs as jsxs4 } from "/preact/jsx-runtime.js";
var COLUMNS = [
  { title: "To do", tone: "quiet", statuses: ["todo", "scheduled", "ready"] },
  { title: "Running", tone: "working", statuses: ["running"] },
  { title: "Blocked", tone: "bad", statuses: ["blocked", "triage"] },
  { title: "Review", tone: "waiting", statuses: ["review"] },
  { title: "Done", tone: "good", statuses: ["done"] }
];
var REMARKS = {
  ready: "Ready to assign",
  scheduled: "Scheduled",
  triage: "In triage"
};
function Lane({ lane }) {
  return /* @__PURE__ */ jsx6(Section, { title: "Lane", aside: lane.omitted > 0 && `${count(lane.omitted)} more cards are on the board`, children: lane.cards.length === 0 ? /* @__PURE__ */ jsx6(Empty, { children: lane.problem ?? "The lane has no cards. Ask your agent for a chain of steps to make some." }) : /* @__PURE__ */ jsx6("div", { class: "lane", children: COLUMNS.map(({ title, tone, statuses }) => {
    const cards = lane.cards.filter((card) => statuses.includes(card.status));
    return /* @__PURE__ */ jsxs4("div", { class: "column", children: [
      /* @__PURE__ */ jsxs4("h3", { children: [
        /* @__PURE__ */ jsx6(Badge, { tone, children: title }),
        " ",
        /* @__PURE__ */ jsx6("span", { class: "muted", children: cards.length })
      ] }),
      /* @__PURE__ */ jsx6("ul", { "aria-label": title, children: cards.map((card) => /* @__PURE__ */ jsx6(Card, { card, all: lane.cards }, `${card.board}/${card.id}`)) })
    ] }, title);
  }) }) });
}
function Card({ card, all }) {
  const { run, title } = card;
  const about = [run?.teammate, gateOf(run) ?? REMARKS[card.status]].filter(Boolean).join(" \xB7 ");
  return /* @__PURE__ */ jsxs4("li", { class: "panel card", children: [
    run ? /* @__PURE__ */ jsx6("a", { href: runHref(run.run_id), children: title }) : /* @__PURE__ */ jsx6("span", { children: title }),
    about && /* @__PURE__ */ jsx6("p", { class: "muted", children: about }),
    card.parents.map((id) => {
      const parent = all.find((other) => other.id === id && other.board === card.board);
      return /* @__PURE__ */ jsxs4("p", { class: "muted parent", children: [
        parent && parent.status !== "done" ? "Waits for" : "After",
        " ",
        /* @__PURE__ */ jsx6("em", { children: parent?.title ?? id })
      ] }, id);
    })
  ] });
}

// now/timeline.tsx
import { useState as useState6 } from "/preact/hooks.js";
import { jsx as jsx7, jsxs as jsxs5 } from "/preact/jsx-runtime.js";
var SPANS = [
  { label: "15 min", seconds: 900 },
  { label: "1 hour", seconds: 3600 },
  { label: "6 hours", seconds: 21600 },
  { label: "24 hours", seconds: 86400 }
];
var TICKS = [1, 0.75, 0.5, 0.25];
function Timeline({ team: { now, live, recent, stats } }) {
  const [span, setSpan] = useState6(3600);
  const runs = new Map([...live, ...recent].map((run) => [run.run_id, run]));
  const bars = [...runs.values()].map((run) => ({
    run,
    from: run.created_at,
    to: isLive(run) ? now : run.completed_at ?? run.created_at
  })).filter(({ run, to }) => to >= now - span && run.status !== "waiting").sort((a, b) => a.from - b.from);
  const teammates = [...new Set(bars.map(({ run }) => run.teammate))].sort();
  const total = stats.reduce((sum, { runs: runs2 }) => sum + runs2, 0);
  const partial = total > recent.length && (recent.at(-1)?.created_at ?? 0) > now - span;
  const legend = Object.values(STATUSES).filter(
    (shown) => bars.some(({ run }) => STATUSES[run.status] === shown)
  );
  const choices = SPANS.map(({ label, seconds }) => /* @__PURE__ */ jsx7(
    "button",
    {
      type: "button",
      class: "choice",
      "aria-pressed": seconds === span,
      onClick: () => setSpan(seconds),
      children: label
    },
    label
  ));
  return /* @__PURE__ */ jsx7(Section, { title: "Timeline", aside: choices, children: bars.length === 0 ? /* @__PURE__ */ jsx7(Empty, { children: "Nobody ran in this time." }) : /* @__PURE__ */ jsxs5("div", { class: "panel timeline", children: [
    teammates.map((name) => /* @__PURE__ */ jsxs5("div", { class: "row", children: [
      /* @__PURE__ */ jsx7("span", { class: "who", children: name }),
      /* @__PURE__ */ jsx7(Track, { bars: bars.filter(({ run }) => run.teammate === name), start: now - span, span })
    ] }, name)),
    /* @__PURE__ */ jsx7("div", { class: "row", children: /* @__PURE__ */ jsxs5("div", { class: "axis muted", children: [
      TICKS.map((share) => /* @__PURE__ */ jsx7("span", { children: clockTime(now - span * share) }, share)),
      /* @__PURE__ */ jsx7("span", { children: "now" })
    ] }) }),
    /* @__PURE__ */ jsxs5("p", { class: "legend", children: [
      legend.map(({ label, tone }) => /* @__PURE__ */ jsx7(Badge, { tone, children: label }, label)),
      partial && /* @__PURE__ */ jsxs5("span", { class: "muted", children: [
        "Live runs and the newest ",
        recent.length,
        ". History has the rest."
      ] })
    ] })
  ] }) });
}
function Track({ bars, start, span }) {
  const percent = (at) => Math.max(0, 100 * (at - start) / span);
  const levelEnds = [];
  return /* @__PURE__ */ jsx7("div", { class: "track", children: bars.map(({ run, from, to }) => {
    const free = levelEnds.findIndex((end) => end <= from);
    const level = free === -1 ? levelEnds.length : free;
    levelEnds[level] = to;
    const { label, tone } = STATUSES[run.status];
    const title = `${label}, from ${clockTime(from)}: ${run.goal}`;
    const style = {
      gridRow: `${level + 1}`,
      marginRight: `${100 - percent(to)}%`,
      width: `${percent(to) - percent(from)}%`
    };
    return /* @__PURE__ */ jsx7("a", { class: `bar ${tone}`, style, href: runHref(run.run_id), title, children: /* @__PURE__ */ jsx7("span", { class: "unseen", children: title }) }, run.run_id);
  }) });
}

// parts/remarks.tsx
import { Fragment as Fragment3, jsx as jsx8, jsxs as jsxs6 } from "/preact/jsx-runtime.js";
var SEVERITY_TONES = { none: "good", nit: "quiet", blocker: "bad" };
function Remarks({ run }) {
  const { review, warnings = [], undelivered_steers: steers = [], work } = run;
  const notes = [
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...steers.map((steer) => `It never read this steer: ${steer}`)
  ];
  return /* @__PURE__ */ jsxs6(Fragment3, { children: [
    review?.severity && /* @__PURE__ */ jsxs6("div", { class: `notice ${SEVERITY_TONES[review.severity] ?? "waiting"}`, children: [
      /* @__PURE__ */ jsxs6("strong", { children: [
        "Reviewer's severity: ",
        review.severity
      ] }),
      /* @__PURE__ */ jsx8("ul", { class: "findings", "aria-label": "Findings", children: review.findings?.map((finding) => /* @__PURE__ */ jsx8("li", { children: finding }, finding)) })
    ] }),
    notes.map((note) => /* @__PURE__ */ jsx8(Notice, { tone: "waiting", children: note }, note)),
    work?.commit && /* @__PURE__ */ jsx8(Commit, { work, shownNote: review?.note }),
    work && !work.commit && /* @__PURE__ */ jsxs6(Notice, { tone: "waiting", children: [
      "Its changes are outside the working folder.",
      work.branch && `
Branch: ${work.branch}`,
      work.folder && `
Folder: ${work.folder}`
    ] })
  ] });
}
function Commit({ work, shownNote }) {
  const { branch, changes, merge, into, note } = work;
  const words2 = {
    waiting: `Goes into ${into} once it is approved`,
    queued: `Being merged into ${into}`,
    held: "Approved, and held",
    needs_person: "Needs a person",
    landed: `Landed on ${into}`,
    empty: "Nothing to merge",
    kept: "Left on its branch",
    discarded: "Discarded"
  };
  return /* @__PURE__ */ jsxs6(Fragment3, { children: [
    /* @__PURE__ */ jsx8(Facts, { facts: { Branch: branch, Changes: changes, Merge: merge && words2[merge] } }),
    note && note !== shownNote && /* @__PURE__ */ jsx8(Notice, { tone: "waiting", children: note })
  ] });
}

// now/waiting.tsx
import { jsx as jsx9, jsxs as jsxs7 } from "/preact/jsx-runtime.js";
var KINDS = {
  review: { label: "In Review", tone: "waiting", link: "Read and decide" },
  question: { label: "Question", tone: "waiting", link: "Answer" },
  blocked: { label: "Blocked", tone: "bad", link: "See what happened" }
};
function needsOf({ lane, questions, heldUp }) {
  const asking = new Set(questions.map((run) => run.run_id));
  const inReview = lane.cards.filter(({ status, run }) => status === "review" && !gateOf(run));
  const blocked = lane.cards.filter(
    ({ status, run }) => (status === "blocked" || status === "triage") && !asking.has(run?.run_id ?? "")
  );
  const unlisted = heldUp.filter(({ run_id }) => !inReview.some(({ run }) => run?.run_id === run_id));
  return [
    ...unlisted.map(
      (run) => ({ key: run.run_id, kind: "review", title: run.goal, text: summaryOf(run), run })
    ),
    ...inReview.map((card) => cardNeed(card, "review", card.run?.review?.note ?? summaryOf(card.run))),
    ...questions.map(
      (run) => ({ key: run.run_id, kind: "question", title: run.goal, text: questionOf(run), run })
    ),
    ...blocked.map((card) => cardNeed(card, "blocked", card.reason ?? card.run?.error))
  ];
}
function cardNeed({ board, id, title, run }, kind, text) {
  return { key: `${board}/${id}`, kind, title, text, run };
}
function Waiting({ team }) {
  const needs = needsOf(team);
  const unseen = team.lane.problem ? " Cards are not counted, since the lane cannot be shown." : "";
  return /* @__PURE__ */ jsxs7(Section, { title: "Waiting for you", children: [
    needs.length === 0 && /* @__PURE__ */ jsxs7(Empty, { children: [
      "Nothing is waiting for you.",
      unseen
    ] }),
    /* @__PURE__ */ jsx9("ul", { class: "needs", children: needs.map((need) => /* @__PURE__ */ jsx9(NeedCard, { need, now: team.now }, need.key)) })
  ] });
}
function NeedCard({ need: { kind, title, text, run }, now }) {
  const { label, tone, link } = KINDS[kind];
  return /* @__PURE__ */ jsxs7("li", { class: "panel need", children: [
    /* @__PURE__ */ jsxs7("div", { class: "spread", children: [
      /* @__PURE__ */ jsx9(Badge, { tone, children: label }),
      /* @__PURE__ */ jsx9("span", { class: "muted", children: run && `${run.teammate} \xB7 ${ago(run.completed_at ?? run.created_at, now)}` })
    ] }),
    /* @__PURE__ */ jsx9("h3", { class: "clamp", children: title }),
    /* @__PURE__ */ jsx9("p", { class: "clamp muted", children: text }),
    run && /* @__PURE__ */ jsx9(Remarks, { run }),
    run ? /* @__PURE__ */ jsx9("a", { class: "button", href: runHref(run.run_id), "aria-label": `${link}: ${title}`, children: link }) : /* @__PURE__ */ jsx9("p", { class: "muted", children: "The ledger has no run for this card. Open it on the board." })
  ] });
}

// now/now-view.tsx
import { Fragment as Fragment4, jsx as jsx10, jsxs as jsxs8 } from "/preact/jsx-runtime.js";
var CURRENT_TOOL = {
  title: "Current tool",
  cell: (run) => /* @__PURE__ */ jsx10("code", { children: run.progress?.tools.at(-1) ?? UNKNOWN })
};
function NowView({ team }) {
  const { live } = team;
  const unready = team.teammates.filter((one) => one.on_this_host?.can_launch === false);
  return /* @__PURE__ */ jsxs8(Fragment4, { children: [
    /* @__PURE__ */ jsx10("h1", { class: "unseen", children: "Now" }),
    team.problems.length + team.invalid.length + unready.length > 0 && /* @__PURE__ */ jsxs8(Notice, { tone: "waiting", children: [
      "The settings have a problem. ",
      /* @__PURE__ */ jsx10("a", { href: href("team"), children: "See what is wrong" })
    ] }),
    /* @__PURE__ */ jsx10(Waiting, { team }),
    /* @__PURE__ */ jsx10(Lane, { lane: team.lane }),
    /* @__PURE__ */ jsx10(Section, { title: "Live runs", aside: live.length > 0 && "Open a run to steer or stop it", children: live.length === 0 ? /* @__PURE__ */ jsx10(Empty, { children: "Nobody is working. A run appears here as soon as your agent assigns it." }) : /* @__PURE__ */ jsx10(RunTable, { runs: live, now: team.now, column: CURRENT_TOOL }) }),
    /* @__PURE__ */ jsx10(Timeline, { team })
  ] });
}

// run/run-view.tsx
import { useEffect as useEffect6, useRef as useRef3 } from "/preact/hooks.js";

// run/action-form.tsx
import { useId as useId2, useRef as useRef2, useState as useState7 } from "/preact/hooks.js";

// data/send-action.ts
function isUncertain({ type }, { error }) {
  return error === "unreachable" || type === "message" && ["no_answer", "ledger_busy"].includes(error);
}
async function sendAction(action) {
  const intent = JSON.stringify(action);
  const id = sessionStorage.getItem(intent) ?? crypto.randomUUID();
  sessionStorage.setItem(intent, id);
  const answer = await post(`/api/actions/${id}`, action);
  if (!answer.ok && isUncertain(action, answer))
    return {
      ...answer,
      message: `${answer.message} It is safe to send this again: it is applied only once.`
    };
  sessionStorage.removeItem(intent);
  return answer;
}

// run/action-form.tsx
import { Fragment as Fragment5, jsx as jsx11, jsxs as jsxs9 } from "/preact/jsx-runtime.js";
function ActionForm({ name, field, button, look, hint, done, closed, action }) {
  const [text, setText] = useState7(() => sessionStorage.getItem(name) ?? "");
  const [outcome, setOutcome] = useState7(null);
  const [sending, setSending] = useState7(false);
  const locked = useRef2(false);
  const id = useId2();
  function write(value) {
    sessionStorage.setItem(name, value);
    setText(value);
  }
  async function submit(event) {
    event.preventDefault();
    if (closed || locked.current || field?.required && text === "") return;
    locked.current = true;
    setSending(true);
    setOutcome(null);
    const sent = action(text);
    const answer = await sendAction(sent);
    if (answer.ok && sessionStorage.getItem(name) === text) write("");
    locked.current = answer.ok && sent.type !== "message";
    setSending(false);
    setOutcome({ answer, done });
  }
  const disabled = closed !== null || locked.current || field?.required === true && text === "";
  return /* @__PURE__ */ jsxs9("form", { class: closed && !text && !outcome && !sending ? "action idle" : "action", onSubmit: submit, children: [
    field && /* @__PURE__ */ jsxs9(Fragment5, { children: [
      /* @__PURE__ */ jsx11("label", { for: id, children: field.label }),
      /* @__PURE__ */ jsx11(
        "textarea",
        {
          id,
          rows: field.rows,
          value: text,
          onInput: (event) => write(event.currentTarget.value)
        }
      )
    ] }),
    /* @__PURE__ */ jsxs9("div", { class: "submit", children: [
      /* @__PURE__ */ jsx11("button", { type: "submit", class: `button ${look ?? ""}`, "aria-disabled": disabled, children: button }),
      /* @__PURE__ */ jsx11("span", { class: "muted", role: "status", children: sending ? "Sending\u2026" : outcome?.answer.ok && !text ? /* @__PURE__ */ jsx11("strong", { class: "good", children: outcome.done }) : closed ?? hint })
    ] }),
    outcome?.answer.ok === false && /* @__PURE__ */ jsx11(Notice, { tone: "bad", children: outcome.answer.message })
  ] });
}

// run/actions.tsx
import { jsx as jsx12, jsxs as jsxs10 } from "/preact/jsx-runtime.js";
function Actions({ detail, resultHash }) {
  const { run } = detail;
  const runId = run.run_id;
  const asks = run.status === "needs_input";
  const undecidable = whyUndecidable({ detail, resultHash });
  return /* @__PURE__ */ jsxs10("div", { class: "actions", children: [
    /* @__PURE__ */ jsx12(
      ActionForm,
      {
        name: `approve ${runId}`,
        button: "Approve",
        look: "primary",
        hint: run.work?.into ? `Merges this commit into ${run.work.into}, and completes the card.` : "Completes the card with the result above.",
        done: "Approved.",
        closed: whyNoApproval(detail, undecidable),
        action: () => ({ type: "approve", runId, resultHash })
      }
    ),
    /* @__PURE__ */ jsx12(
      ActionForm,
      {
        name: `changes ${runId}`,
        field: { label: "What should change?", required: true, rows: 3 },
        button: "Request changes",
        hint: `Sends the card back to ${run.teammate}.`,
        done: "Sent back. The new run is under Rounds.",
        closed: undecidable,
        action: (feedback) => ({ type: "request_changes", runId, resultHash, feedback })
      }
    ),
    /* @__PURE__ */ jsx12(
      ActionForm,
      {
        name: `message ${runId}`,
        field: { label: asks ? "Your answer" : `Message to ${run.teammate}`, required: true, rows: 3 },
        button: asks ? "Answer" : "Steer",
        look: "primary",
        hint: asks ? "Starts a new run that carries on." : "It reads this at its next step.",
        done: asks ? "Answered. The new run is under Rounds." : "Sent.",
        closed: whyDeaf(detail),
        action: (message) => ({ type: "message", runId, message })
      }
    ),
    /* @__PURE__ */ jsx12(
      ActionForm,
      {
        name: `stop ${runId}`,
        field: { label: "Reason to stop (optional)", required: false, rows: 1 },
        button: "Stop",
        look: "danger",
        hint: run.kanban_task ? "Ends the run, and blocks its card." : "Ends the run.",
        done: "Told to stop.",
        closed: isLive(run) ? null : "The run has ended.",
        action: (reason) => ({ type: "stop", runId, reason: reason.trim() || void 0 })
      }
    )
  ] });
}
function whyUndecidable({ detail: { run, card }, resultHash }) {
  if (run.kanban_outcome !== "review") return "This result is not in Review.";
  if (resultHash !== run.result_hash) return "The result has changed.";
  if (card?.run && card.run.run_id !== run.run_id) return "A newer run has this card.";
  if (card && card.status !== "review") return `The card is ${card.status}, not in Review.`;
  if (!card && ["approved", "sent_back", "moved"].includes(run.review?.state ?? ""))
    return "It has left Review.";
  const gate = gateOf(run);
  return gate ? `${gate}.` : null;
}
function whyNoApproval({ run: { work }, card }, undecidable) {
  if (work?.merge === "held") return "It is approved already.";
  return work?.merge === "needs_person" && card?.status === "done" ? null : undecidable;
}
function whyDeaf({ run, rounds }) {
  if (run.status !== "needs_input") {
    if (run.status === "running") return null;
    return isLive(run) ? "The run has not begun." : "The run has ended.";
  }
  const answered = rounds.some(
    (next) => next.previous_run_id === run.run_id && next.kind === "answer" && next.status !== "cancelled"
  );
  return answered ? "The question has been answered." : null;
}

// run/diff.tsx
import { useState as useState8 } from "/preact/hooks.js";
import { Fragment as Fragment6, jsx as jsx13, jsxs as jsxs11 } from "/preact/jsx-runtime.js";
function Diff({ runId }) {
  const [isOpen, setOpen] = useState8(false);
  return /* @__PURE__ */ jsxs11("details", { class: "panel", onToggle: (event) => setOpen(event.currentTarget.open), children: [
    /* @__PURE__ */ jsx13("summary", { children: "Diff" }),
    isOpen && /* @__PURE__ */ jsx13(PatchText, { runId })
  ] });
}
function PatchText({ runId }) {
  const { value, failure } = useResource(`/api/runs/${encodeURIComponent(runId)}/diff`);
  if (!value) return failure ? /* @__PURE__ */ jsx13(Notice, { tone: "bad", children: failure.message }) : /* @__PURE__ */ jsx13(Loading, {});
  return /* @__PURE__ */ jsxs11(Fragment6, { children: [
    value.isCut && /* @__PURE__ */ jsxs11(Notice, { tone: "waiting", children: [
      "This is only its start. For all of it, run ",
      /* @__PURE__ */ jsxs11("code", { children: [
        "teammates diff ",
        runId
      ] }),
      "."
    ] }),
    /* @__PURE__ */ jsx13(Verbatim, { text: value.patch || "It changed nothing." })
  ] });
}

// parts/tool-facts.ts
function toolFacts(toolsets, rules, given) {
  const tools = given ?? rules?.allow;
  return {
    Toolsets: toolsets?.join(", ") ?? "Those of its parent",
    [given ? "Tools it gets" : "Allowed tools"]: tools ? tools.join(", ") || "None" : "All of those toolsets' tools",
    "Denied tools": rules?.deny.join(", ") ?? ""
  };
}

// run/launch.tsx
import { jsx as jsx14, jsxs as jsxs12 } from "/preact/jsx-runtime.js";
function Launch({ launch }) {
  return /* @__PURE__ */ jsx14(Section, { title: "What it was given", aside: launch?.clipped.length === 0 && "Nothing was clipped", children: launch ? /* @__PURE__ */ jsxs12("div", { class: "panel stack", children: [
    launch.clipped.map(({ part, omitted }) => /* @__PURE__ */ jsxs12(Notice, { tone: "waiting", children: [
      "Clipped to fit: ",
      count(omitted),
      " characters of ",
      /* @__PURE__ */ jsx14("code", { children: part }),
      "."
    ] }, part)),
    /* @__PURE__ */ jsx14(Facts, { facts: toolFacts(launch.toolsets, launch.tools) }),
    /* @__PURE__ */ jsxs12("details", { children: [
      /* @__PURE__ */ jsx14("summary", { children: "Exact goal" }),
      /* @__PURE__ */ jsx14(Verbatim, { text: launch.goal })
    ] }),
    /* @__PURE__ */ jsxs12("details", { children: [
      /* @__PURE__ */ jsx14("summary", { children: "Exact context" }),
      launch.context ? /* @__PURE__ */ jsx14(Verbatim, { text: launch.context }) : /* @__PURE__ */ jsx14("p", { class: "muted", children: "It had none." })
    ] })
  ] }) : /* @__PURE__ */ jsx14(Empty, { children: "No launch is on record: the run has not begun, or was imported." }) });
}

// run/record.tsx
import { jsx as jsx15, jsxs as jsxs13 } from "/preact/jsx-runtime.js";
var KINDS2 = {
  review: "Review",
  rework: "Rework",
  retry: "Retry",
  answer: "After the answer"
};
function reviewOf(run) {
  if (run.review?.state === "approved") return `Approved by ${run.review.by}`;
  if (run.review?.state === "moved") return "Moved out of Review";
  return run.review?.state === "sent_back" ? "Sent back for changes" : gateOf(run);
}
function verdictOf({ summary }) {
  try {
    const { severity, findings = [] } = JSON.parse(summary ?? "");
    return severity ? [`Severity: ${severity}.`, ...findings].join(" ") : summary;
  } catch {
    return summary;
  }
}
function Rounds({ detail: { run, rounds } }) {
  return /* @__PURE__ */ jsx15(Section, { title: "Rounds", children: /* @__PURE__ */ jsx15("ol", { class: "panel flush rounds", children: rounds.map((round) => /* @__PURE__ */ jsxs13("li", { "aria-current": round.run_id === run.run_id, children: [
    /* @__PURE__ */ jsxs13("div", { class: "spread", children: [
      /* @__PURE__ */ jsx15("a", { href: runHref(round.run_id), children: KINDS2[round.kind ?? ""] ?? "First run" }),
      /* @__PURE__ */ jsx15(Status, { run: round })
    ] }),
    /* @__PURE__ */ jsx15("p", { class: "muted", children: [round.teammate, `${roughly(tokensOf(round))} tokens`, reviewOf(round)].filter(Boolean).join(" \xB7 ") }),
    round.kind === "review" && /* @__PURE__ */ jsx15("p", { class: "clamp", children: fellShort(round) ? summaryOf(round) : verdictOf(round) })
  ] }, round.run_id)) }) });
}
function Receipt({ run, now }) {
  const ifAny = (tokens) => tokens ? count(tokens) : null;
  const code = (text) => text ? /* @__PURE__ */ jsx15("code", { children: text }) : null;
  return /* @__PURE__ */ jsx15(Section, { title: "Receipt", children: /* @__PURE__ */ jsx15("div", { class: "panel", children: /* @__PURE__ */ jsx15(
    Facts,
    {
      facts: {
        Started: dateTime(run.created_at),
        Elapsed: /* @__PURE__ */ jsx15(Elapsed, { run, now }),
        "Model calls": count(run.api_calls),
        "Tokens in": count(run.tokens_input),
        "Tokens out": count(run.tokens_output),
        "Cache read": ifAny(run.tokens_cache_read),
        "Cache write": ifAny(run.tokens_cache_write),
        Reasoning: ifAny(run.tokens_reasoning),
        Model: run.model,
        Provider: run.provider,
        "Route asked": run.requested_route,
        "Effort asked": run.requested_effort,
        Unsupported: run.unsupported.join(", "),
        Run: code(run.run_id),
        Conversation: code(run.conversation),
        Card: code(run.kanban_task),
        Board: run.board,
        "Hand-off": run.kanban_outcome,
        "Role hash": code(run.role_hash),
        [fellShort(run) ? "Text hash" : "Result hash"]: code(run.result_hash)
      }
    }
  ) }) });
}

// run/run-view.tsx
import { Fragment as Fragment7, jsx as jsx16, jsxs as jsxs14 } from "/preact/jsx-runtime.js";
function RunView({ id, team }) {
  const { value: detail, failure, reload } = useResource(`/api/runs/${encodeURIComponent(id)}`);
  useEffect6(() => {
    if (failure || detail?.card_problem || concerns(team, detail)) reload();
  }, [team]);
  const card = team.lane.cards.find((one) => one.id === detail?.card?.id && one.board === detail.card.board);
  useEffect6(reload, [card?.status, card?.run?.run_id]);
  return /* @__PURE__ */ jsxs14(Fragment7, { children: [
    failure && /* @__PURE__ */ jsx16(Notice, { tone: "bad", children: failure.message }),
    detail ? /* @__PURE__ */ jsx16(Run, { detail, team }) : !failure && /* @__PURE__ */ jsx16(Loading, {})
  ] });
}
function concerns({ changed, recent }, detail) {
  if (!changed || !detail) return true;
  const rounds = new Set([detail.run, ...detail.rounds].map((run) => run.run_id));
  const added = recent.filter((run) => rounds.has(run.previous_run_id ?? "")).map((run) => run.run_id);
  return changed.some((id) => rounds.has(id) || added.includes(id));
}
function Run({ detail, team }) {
  const { run, card } = detail;
  const first = useRef3(detail);
  if (!first.current.result) first.current = detail;
  const shown = first.current;
  const newer = run.kanban_outcome && card?.run?.run_id !== run.run_id ? card?.run : null;
  return /* @__PURE__ */ jsxs14("div", { class: "run", children: [
    /* @__PURE__ */ jsxs14("header", { class: "stack", children: [
      /* @__PURE__ */ jsxs14("div", { class: "byline", children: [
        /* @__PURE__ */ jsx16(Status, { run }),
        /* @__PURE__ */ jsx16("strong", { children: run.teammate }),
        /* @__PURE__ */ jsx16("span", { class: "muted", children: [card && card.title !== run.goal && `Card: ${card.title}`, reviewOf(run)].filter(Boolean).join(" \xB7 ") })
      ] }),
      /* @__PURE__ */ jsx16("h1", { class: "clamp", children: run.goal })
    ] }),
    /* @__PURE__ */ jsxs14("div", { class: "stack wide", children: [
      run.error && /* @__PURE__ */ jsx16(Notice, { tone: "bad", children: run.error }),
      !isLive(run) && /* @__PURE__ */ jsx16(Result, { detail: shown }),
      /* @__PURE__ */ jsx16(OtherText, { title: "What it wrote before that", text: detail.earlier_text }),
      /* @__PURE__ */ jsx16(OtherText, { title: "What it delivered after it was taken for dead", text: detail.late_text }),
      run.review?.note && /* @__PURE__ */ jsx16(Notice, { tone: "waiting", children: run.review.note }),
      run.review?.retry_run_id && /* @__PURE__ */ jsxs14(Notice, { tone: "waiting", children: [
        /* @__PURE__ */ jsx16("a", { href: runHref(run.review.retry_run_id), children: "Its review" }),
        " gave no verdict. Retry",
        " ",
        /* @__PURE__ */ jsx16("code", { children: run.review.retry_run_id }),
        " to have this result judged again."
      ] }),
      shown.run.result_hash !== run.result_hash && /* @__PURE__ */ jsx16(Notice, { tone: "waiting", children: "The ledger now has another result for this run. Reload to read it." }),
      detail.card_problem && /* @__PURE__ */ jsx16(Notice, { tone: "bad", children: detail.card_problem }),
      newer && /* @__PURE__ */ jsxs14(Notice, { tone: "waiting", children: [
        "This is no longer the card's newest run. ",
        /* @__PURE__ */ jsx16("a", { href: runHref(newer.run_id), children: "Open the newest" })
      ] }),
      /* @__PURE__ */ jsx16(Remarks, { run }),
      run.work?.commit && /* @__PURE__ */ jsx16(Diff, { runId: run.run_id }),
      /* @__PURE__ */ jsx16(Actions, { detail, resultHash: shown.run.result_hash }),
      run.progress && /* @__PURE__ */ jsx16(Progress, { progress: run.progress, live: isLive(run) }),
      /* @__PURE__ */ jsx16(Launch, { launch: detail.launch })
    ] }),
    /* @__PURE__ */ jsxs14("div", { class: "stack wide", children: [
      detail.rounds.length > 1 && /* @__PURE__ */ jsx16(Rounds, { detail }),
      /* @__PURE__ */ jsx16(Receipt, { run, now: team.now })
    ] })
  ] });
}
function Result({ detail: { run, result } }) {
  return /* @__PURE__ */ jsx16(
    Section,
    {
      title: run.status === "needs_input" ? "Question" : fellShort(run) ? LAST_SAID : "Result",
      aside: result && `${count(run.summary_chars)} characters, as written`,
      children: result ? /* @__PURE__ */ jsxs14("div", { class: "panel stack", children: [
        /* @__PURE__ */ jsx16(Verbatim, { text: result.text }),
        result.truncated && /* @__PURE__ */ jsx16(Notice, { tone: "waiting", children: "The end of this text was not kept in the ledger." })
      ] }) : /* @__PURE__ */ jsx16(Empty, { children: "The run left no text." })
    }
  );
}
function OtherText({ title, text }) {
  if (!text) return null;
  return /* @__PURE__ */ jsx16(Section, { title, children: /* @__PURE__ */ jsx16("div", { class: "panel", children: /* @__PURE__ */ jsx16(Verbatim, { text }) }) });
}
function Progress({
  progress,
  live
}) {
  return /* @__PURE__ */ jsx16(Section, { title: live ? "So far" : "How far it came", children: /* @__PURE__ */ jsxs14("div", { class: "panel stack", children: [
    /* @__PURE__ */ jsx16(Facts, { facts: { "Latest tools": toolTrail(progress.tools) || "None" } }),
    progress.latest_text && /* @__PURE__ */ jsx16(Verbatim, { text: progress.latest_text })
  ] }) });
}
function toolTrail(tools) {
  const streaks = [];
  for (const tool of tools) {
    const last = streaks.at(-1);
    if (last?.tool === tool) last.times++;
    else streaks.push({ tool, times: 1 });
  }
  return streaks.map(({ tool, times }) => times > 1 ? `${tool} \xD7${times}` : tool).join(" \u2192 ");
}

// team-view.tsx
import { Fragment as Fragment8, jsx as jsx17, jsxs as jsxs15 } from "/preact/jsx-runtime.js";
function TeamView({ team }) {
  const names = /* @__PURE__ */ new Set([
    ...team.teammates.map(({ name }) => name),
    ...team.stats.map((one) => one.teammate)
  ]);
  return /* @__PURE__ */ jsxs15("div", { class: "stack", children: [
    /* @__PURE__ */ jsx17("h1", { children: "Team" }),
    team.problems.map((problem) => /* @__PURE__ */ jsx17(Notice, { tone: "bad", children: problem }, problem)),
    team.invalid.map(({ name, source, errors }) => /* @__PURE__ */ jsxs15(Notice, { tone: "bad", children: [
      /* @__PURE__ */ jsx17("strong", { children: name }),
      " (",
      source,
      ") cannot be given work:",
      errors.map((error) => `
\u2022 ${error}`)
    ] }, `${source}/${name}`)),
    names.size === 0 && /* @__PURE__ */ jsx17(Empty, { children: "There are no teammates yet. Add some to the roster, and they appear here." }),
    /* @__PURE__ */ jsx17("div", { class: "teammates", children: [...names].map((name) => /* @__PURE__ */ jsx17(Teammate, { name, team }, name)) })
  ] });
}
function Teammate({ name, team }) {
  const teammate = team.teammates.find((one) => one.name === name);
  const stats = team.stats.find((one) => one.teammate === name);
  const working = team.live.filter((run) => run.teammate === name).length;
  return /* @__PURE__ */ jsxs15("article", { class: "panel stack", "aria-label": name, children: [
    /* @__PURE__ */ jsxs15("div", { children: [
      /* @__PURE__ */ jsxs15("div", { class: "spread", children: [
        /* @__PURE__ */ jsx17("h2", { children: name }),
        teammate?.on_this_host?.can_launch === false && /* @__PURE__ */ jsx17(Badge, { tone: "bad", children: "Cannot launch" }),
        working > 0 && /* @__PURE__ */ jsxs15(Badge, { tone: "working", children: [
          working,
          " live"
        ] })
      ] }),
      /* @__PURE__ */ jsx17("p", { class: "muted", children: teammate ? words(teammate.definition.description) : "Known only from its runs." })
    ] }),
    stats ? /* @__PURE__ */ jsx17(TrackRecord, { stats, now: team.now }) : /* @__PURE__ */ jsx17("p", { class: "muted", children: "No runs yet." }),
    teammate && /* @__PURE__ */ jsx17(Definition, { teammate })
  ] });
}
function TrackRecord({ stats, now }) {
  const figures = {
    Succeeded: count(stats.succeeded),
    Failed: count(stats.failed),
    Stopped: count(stats.cancelled),
    "Median time": duration(stats.medianDurationSeconds),
    "Tokens in": roughly(stats.tokensInput),
    "Tokens out": roughly(stats.tokensOutput)
  };
  return /* @__PURE__ */ jsxs15("div", { class: "record", children: [
    /* @__PURE__ */ jsx17("dl", { children: Object.entries(figures).map(([name, value]) => /* @__PURE__ */ jsxs15("div", { children: [
      /* @__PURE__ */ jsx17("dt", { children: name }),
      /* @__PURE__ */ jsx17("dd", { children: value })
    ] }, name)) }),
    /* @__PURE__ */ jsxs15("p", { class: "muted", children: [
      /* @__PURE__ */ jsxs15("a", { href: href("history", { teammate: stats.teammate }), children: [
        count(stats.runs),
        " ",
        stats.runs === 1 ? "run" : "runs"
      ] }),
      ", the last ",
      ago(stats.lastRunAt, now)
    ] })
  ] });
}
function Definition({ teammate }) {
  const { description, instructions, toolsets, tools, ...rest } = teammate.definition;
  const here = teammate.on_this_host;
  const others = Object.entries(rest).map(([key, value]) => [
    key.replaceAll("_", " "),
    key === "output_schema" ? JSON.stringify(value) : words(value)
  ]);
  return /* @__PURE__ */ jsxs15(Fragment8, { children: [
    here?.problems.map((problem) => /* @__PURE__ */ jsx17(Notice, { tone: "bad", children: problem }, problem)),
    [.../* @__PURE__ */ new Set([...teammate.warnings, ...here?.warnings ?? []])].map((warning) => /* @__PURE__ */ jsx17(Notice, { tone: "waiting", children: warning }, warning)),
    /* @__PURE__ */ jsx17(
      Facts,
      {
        facts: {
          ...toolFacts(
            Array.isArray(toolsets) ? toolsets : null,
            teammate.tools,
            here?.can_launch === false ? [] : here?.tools
          ),
          "Runs on": here?.model,
          ...Object.fromEntries(others),
          "Defined in": teammate.source,
          "Role hash": /* @__PURE__ */ jsx17("code", { children: teammate.role_hash })
        }
      }
    ),
    Boolean(instructions) && /* @__PURE__ */ jsxs15("details", { children: [
      /* @__PURE__ */ jsx17("summary", { children: "Instructions" }),
      /* @__PURE__ */ jsx17(Verbatim, { text: words(instructions) })
    ] })
  ] });
}
function words(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value ?? "");
  return Object.entries(value).map(([key, inner]) => `${key}: ${words(inner)}`).join(", ");
}

// app.tsx
import { Fragment as Fragment9, jsx as jsx18, jsxs as jsxs16 } from "/preact/jsx-runtime.js";
var TABS = [
  { view: "now", label: "Now" },
  { view: "history", label: "History" },
  { view: "team", label: "Team" }
];
var HEADLINES = {
  wrong_token: "This page needs its link",
  unreachable: "Not connected"
};
function App() {
  const route = useRoute();
  const { team, failure } = useTeam();
  const waiting = team ? needsOf(team).length : 0;
  useEffect7(() => {
    document.title = waiting > 0 ? `(${waiting}) Teammates` : "Teammates";
  }, [waiting]);
  const main = useRef4(null);
  const place = [route.view, route.params.get("id"), route.params.get("before")].join();
  const lastPlace = useRef4(place);
  useLayoutEffect(() => {
    if (lastPlace.current === place) return;
    lastPlace.current = place;
    main.current?.focus();
    scrollTo(0, 0);
  }, [place]);
  return /* @__PURE__ */ jsxs16(Fragment9, { children: [
    /* @__PURE__ */ jsx18("header", { class: "top", children: /* @__PURE__ */ jsxs16("div", { class: "bounds", children: [
      /* @__PURE__ */ jsxs16("span", { class: "brand", children: [
        /* @__PURE__ */ jsx18("img", { src: "/icon.svg", alt: "" }),
        " ",
        /* @__PURE__ */ jsx18("span", { children: "Teammates" })
      ] }),
      /* @__PURE__ */ jsx18("nav", { "aria-label": "Views", children: TABS.map(({ view, label }) => /* @__PURE__ */ jsxs16("a", { href: href(view), "aria-current": route.view === view && "page", children: [
        label,
        view === "now" && waiting > 0 && /* @__PURE__ */ jsxs16("span", { class: "pill", children: [
          waiting,
          /* @__PURE__ */ jsx18("span", { class: "unseen", children: " waiting for you" })
        ] })
      ] }, view)) }),
      failure ? /* @__PURE__ */ jsx18(Badge, { tone: "bad", children: "Not live" }) : /* @__PURE__ */ jsx18(Badge, { tone: team ? "good" : "quiet", children: team ? "Live" : "Connecting" })
    ] }) }),
    team && failure && /* @__PURE__ */ jsx18("div", { class: "bounds banner", children: /* @__PURE__ */ jsxs16(Notice, { tone: "bad", children: [
      failure.message,
      " This is the team as it was at ",
      clockTime(team.now),
      ". ",
      retrying(failure)
    ] }) }),
    /* @__PURE__ */ jsx18("main", { class: "bounds", ref: main, tabIndex: -1, children: team ? /* @__PURE__ */ jsx18(View, { route, team }) : failure ? /* @__PURE__ */ jsx18(Unavailable, { failure }) : /* @__PURE__ */ jsx18(Loading, {}) })
  ] });
}
function View({ route: { view, params }, team }) {
  const id = params.get("id");
  if (view === "run" && id) return /* @__PURE__ */ jsx18(RunView, { id, team }, id);
  if (view === "history") return /* @__PURE__ */ jsx18(HistoryView, { team, params });
  return view === "team" ? /* @__PURE__ */ jsx18(TeamView, { team }) : /* @__PURE__ */ jsx18(NowView, { team });
}
function Unavailable({ failure }) {
  return /* @__PURE__ */ jsxs16("div", { class: "panel stack unavailable", role: "alert", children: [
    /* @__PURE__ */ jsx18("h1", { children: HEADLINES[failure.error] ?? "The team cannot be read" }),
    /* @__PURE__ */ jsxs16("p", { class: "muted", children: [
      failure.message,
      " ",
      retrying(failure)
    ] })
  ] });
}
function retrying({ error }) {
  return error === "wrong_token" ? "" : "The page keeps trying.";
}

// ../../../packages/text/src/printable.ts
var UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
function printable(text) {
  return text.replace(UNPRINTABLE, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
function printableText(text) {
  const parts = text.split(/(\r?\n|\t)/);
  return parts.map((part, index) => index % 2 === 0 ? printable(part) : part).join("");
}

// parts/escapes.ts
import { options } from "/preact.js";
var SHOWN_ATTRIBUTES = ["title", "aria-label"];
function escapeAllText() {
  const next = options.vnode;
  options.vnode = (node) => {
    const drawn = node;
    if (typeof drawn.props === "string") drawn.props = printableText(drawn.props);
    else if (typeof node.type === "string") escapeAttributes(node.props);
    next?.(node);
  };
}
function escapeAttributes(props) {
  for (const name of SHOWN_ATTRIBUTES)
    if (typeof props[name] === "string") props[name] = printableText(props[name]);
}

// main.tsx
import { jsx as jsx19 } from "/preact/jsx-runtime.js";
escapeAllText();
takeToken();
document.body.replaceChildren();
render(/* @__PURE__ */ jsx19(App, {}), document.body);
