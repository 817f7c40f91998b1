/* Generated from adapters/monitor/browser. Do not edit. */

// data/host.ts
var host = frameElement?.teammatesHost;
var { location, history } = host ? parent : window;
var fetch = host?.fetch ?? window.fetch;

// main.tsx
import { render } from "./preact.js";

// app.tsx
import { useEffect as useEffect15, useLayoutEffect as useLayoutEffect6, useRef as useRef14 } from "./preact/hooks.js";

// data/route.ts
import { useEffect, useState } from "./preact/hooks.js";

// data/token.ts
var KEY = "teammates-token";
var WANTED = "teammates-wanted";
var WANTED_MS = 36e5;
function takeToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token === null) return false;
  localStorage.setItem(KEY, token);
  const { hash = "", at = 0 } = JSON.parse(localStorage.getItem(WANTED) ?? "{}");
  history.replaceState(
    null,
    "",
    location.pathname + location.search + (Date.now() - at < WANTED_MS ? hash : "")
  );
  return true;
}
function setWanted(hash) {
  if (hash === null) localStorage.removeItem(WANTED);
  else localStorage.setItem(WANTED, JSON.stringify({ hash, at: Date.now() }));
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
function replaceRoute(target) {
  history.replaceState(history.state, "", target);
  dispatchEvent(new Event("hashchange"));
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
  return { hash, view: view || "now", params: new URLSearchParams(query) };
}

// data/team-context.ts
import { createContext } from "./preact.js";
var TeamContext = createContext(null);

// data/use-place.ts
import { useEffect as useEffect2, useLayoutEffect, useRef } from "./preact/hooks.js";
var RESTORE_MS = 1e4;
var INPUTS = ["wheel", "keydown", "pointerdown"];
function usePlace({ view, params }, main) {
  const entry = useRef(null);
  const page = [view, params.get("id"), params.get("before")].join();
  const lastPage = useRef(page);
  const stopRestoring = useRef();
  useEffect2(() => {
    history.scrollRestoration = "manual";
    const leave = () => sessionStorage.setItem(`place ${entry.current}`, JSON.stringify(placeNow()));
    const left = new AbortController();
    for (const event of ["popstate", "pagehide"]) addEventListener(event, leave, { signal: left.signal });
    return () => left.abort();
  }, []);
  useLayoutEffect(() => {
    const known = history.state?.entry;
    if (known === entry.current) return;
    entry.current = known ?? Math.random().toString(36).slice(2);
    if (!known) history.replaceState({ ...history.state, entry: entry.current }, "");
    const place = JSON.parse(sessionStorage.getItem(`place ${entry.current}`) ?? "null");
    if (lastPage.current !== page) {
      main.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    lastPage.current = page;
    stopRestoring.current?.();
    stopRestoring.current = place ? restore(place) : void 0;
  }, [page, params.toString()]);
}
function linksTo(href2) {
  return [...document.querySelectorAll("main a")].filter(
    (link) => link.getAttribute("href") === href2
  );
}
function placeNow() {
  const focused = document.activeElement;
  const href2 = focused?.closest("main a")?.getAttribute("href");
  return { top: scrollY, ...focused && href2 && { link: { href: href2, nth: linksTo(href2).indexOf(focused) } } };
}
function restore({ top, link }) {
  const over = new AbortController();
  const stop = () => over.abort();
  const signal = AbortSignal.any([over.signal, AbortSignal.timeout(RESTORE_MS)]);
  for (const event of INPUTS) addEventListener(event, stop, { signal, passive: true });
  let [isScrolled, isFocused] = [false, !link];
  const attempt = () => {
    if (signal.aborted) return;
    const links = link && !isFocused ? linksTo(link.href) : [];
    const target = links[link?.nth ?? 0] ?? links[0];
    target?.focus();
    if (target || !isScrolled) scrollTo(0, top);
    isFocused ||= target !== void 0;
    isScrolled ||= Math.abs(scrollY - top) < 1 && !document.querySelector("main .loading");
    if (isScrolled && isFocused) stop();
    else requestAnimationFrame(attempt);
  };
  attempt();
  return stop;
}

// data/use-team.ts
import { useEffect as useEffect3, useState as useState2 } from "./preact/hooks.js";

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
    const body = await (await fetch(`.${path}`, { ...init, headers })).json();
    return body.ok === false ? body : { ok: true, value: body };
  } catch {
    return { ok: false, error: "unreachable", message: "The server does not answer." };
  }
}

// data/use-team.ts
var RETRY_MS = 1e3;
function useTeam() {
  const [state, setState] = useState2({ team: null, failure: null });
  useEffect3(() => {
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

// history/history-view.tsx
import { useEffect as useEffect6, useRef as useRef5 } from "./preact/hooks.js";

// data/use-resource.ts
import { useEffect as useEffect4, useRef as useRef2, useState as useState3 } from "./preact/hooks.js";
function useResource(path) {
  const [read, setRead] = useState3(null);
  const [failure, setFailure] = useState3(null);
  const reload = useRef2(() => {
  });
  useEffect4(() => {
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
function ifAny(value) {
  return value ? count(value) : null;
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
function dayName(day) {
  return (/* @__PURE__ */ new Date(`${day}T12:00`)).toLocaleDateString([], { day: "numeric", month: "short" });
}
function counted(value, noun) {
  return `${count(value)} ${noun}${value === 1 ? "" : "s"}`;
}
function money(usd) {
  if (usd === null || usd === void 0) return UNKNOWN;
  const digits = usd > 0 && usd < 0.01 ? { maximumSignificantDigits: 2 } : {};
  return usd.toLocaleString("en", { style: "currency", currency: "USD", ...digits });
}

// parts/keys.ts
import { useLayoutEffect as useLayoutEffect2, useRef as useRef3 } from "./preact/hooks.js";
var STEPS = {
  ArrowDown: 1,
  ArrowUp: -1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY
};
function linksIn(list) {
  return [...list?.querySelectorAll("a") ?? []];
}
function moveFocus(list, step) {
  const links = linksIn(list);
  const at = links.indexOf(document.activeElement);
  links[at === -1 ? 0 : Math.max(0, Math.min(links.length - 1, at + step))]?.focus();
}
function useOneTabStop() {
  const ref = useRef3(null);
  const current = useRef3(null);
  function mark() {
    const links = linksIn(ref.current);
    const stop = links.find((link) => link === current.current) ?? links[0];
    for (const link of links) link.tabIndex = link === stop ? 0 : -1;
  }
  useLayoutEffect2(mark);
  return {
    ref,
    onFocusIn() {
      current.current = document.activeElement;
      mark();
    },
    onKeyDown(event) {
      const step = STEPS[event.key];
      if (!step || hasModifier(event)) return;
      event.preventDefault();
      moveFocus(ref.current, step);
    }
  };
}
function useShortcuts(shortcuts) {
  useLayoutEffect2(() => {
    function hear(event) {
      const shortcut = shortcuts[event.key];
      const isTyping = event.target instanceof Element && event.target.closest("input, select, textarea");
      if (!shortcut || isTyping || hasModifier(event)) return;
      event.preventDefault();
      shortcut();
    }
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  });
}
function hasModifier({ altKey, ctrlKey, metaKey }) {
  return altKey || ctrlKey || metaKey;
}

// parts/layout.tsx
import { Fragment } from "./preact.js";
import { useId } from "./preact/hooks.js";
import { jsx, jsxs } from "./preact/jsx-runtime.js";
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
  return /* @__PURE__ */ jsx("p", { class: "empty loading", role: "status", children: "Loading\u2026" });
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
function titleOf({ title, goal }) {
  return title === void 0 ? goal : `Review: ${title}`;
}
function sumOf(...parts) {
  const known = parts.filter((part) => typeof part === "number");
  return known.length > 0 ? known.reduce((sum, part) => sum + part) : null;
}
function tokensOf(used) {
  return sumOf(used.tokens_input, used.tokens_cache_read, used.tokens_cache_write, used.tokens_output);
}
function secondsOf(run, now) {
  if (isLive(run)) return now - run.created_at;
  return run.duration_seconds ?? (run.completed_at === null ? null : run.completed_at - run.created_at);
}

// parts/elapsed.tsx
import { useEffect as useEffect5, useState as useState4 } from "./preact/hooks.js";
import { Fragment as Fragment2, jsx as jsx2 } from "./preact/jsx-runtime.js";
var MAX_TICKS = 2;
function Elapsed({ run, now }) {
  const [ticked, setTicked] = useState4(now);
  const live = isLive(run);
  useEffect5(() => {
    if (!live) return;
    let ticks = 0;
    const timer = setInterval(() => setTicked(now + Math.min(++ticks, MAX_TICKS)), 1e3);
    return () => clearInterval(timer);
  }, [now, live]);
  return /* @__PURE__ */ jsx2(Fragment2, { children: duration(secondsOf(run, Math.max(now, ticked))) });
}

// parts/status.tsx
import { jsx as jsx3 } from "./preact/jsx-runtime.js";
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
import { Fragment as Fragment3, jsx as jsx4, jsxs as jsxs2 } from "./preact/jsx-runtime.js";
function RunTable({ runs, now, column, search = "" }) {
  return /* @__PURE__ */ jsx4("div", { class: "panel flush", ...useOneTabStop(), children: /* @__PURE__ */ jsxs2("table", { class: "runs", children: [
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
      /* @__PURE__ */ jsxs2("td", { class: "goal", children: [
        /* @__PURE__ */ jsx4("a", { class: "clamp", href: runHref(run.run_id), children: /* @__PURE__ */ jsx4(Marked, { text: titleOf(run), search }) }),
        run.match && run.match.passage !== titleOf(run) && /* @__PURE__ */ jsxs2("p", { class: "muted", children: [
          "In its ",
          run.match.in,
          ": ",
          /* @__PURE__ */ jsx4(Marked, { text: run.match.passage, search })
        ] })
      ] }),
      /* @__PURE__ */ jsx4("td", { class: "state", children: /* @__PURE__ */ jsx4(Status, { run }) }),
      /* @__PURE__ */ jsx4("td", { class: "extra", children: column.cell(run) }),
      /* @__PURE__ */ jsx4("td", { class: "figure", children: /* @__PURE__ */ jsx4(Elapsed, { run, now }) }),
      /* @__PURE__ */ jsx4("td", { class: "figure tokens", children: roughly(tokensOf(run)) })
    ] }, run.run_id)) })
  ] }) });
}
function Marked({ text, search }) {
  const found = new RegExp(search.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "iu").exec(text);
  if (!found?.[0]) return /* @__PURE__ */ jsx4(Fragment3, { children: text });
  return /* @__PURE__ */ jsxs2(Fragment3, { children: [
    text.slice(0, found.index),
    /* @__PURE__ */ jsx4("mark", { children: found[0] }),
    text.slice(found.index + found[0].length)
  ] });
}

// history/filter.ts
var FAILED = "failed,interrupted,unknown";
var STATUS_CHOICES = [
  ...["running", "waiting", "needs_input", "succeeded", "cancelled"].map(
    (status) => [status, STATUSES[status].label]
  ),
  [FAILED, "Failed"],
  ["failed", "Failed: with an error"],
  ["interrupted", "Failed: interrupted"],
  ["unknown", "Failed: outcome unknown"]
];
function filterOf(params) {
  const { search = "", teammate = "", status = "", from = "", to = "" } = Object.fromEntries(params);
  return { search, teammate, status, from, to };
}
function queryOf({ from, to, ...rest }, before) {
  const at = (day, time) => day && String(Date.parse(`${day}T${time}`) / 1e3);
  return new URLSearchParams({ ...rest, since: at(from, "00:00"), until: at(to, "24:00"), before });
}

// history/filters.tsx
import { useLayoutEffect as useLayoutEffect3, useRef as useRef4, useState as useState5 } from "./preact/hooks.js";
import { jsx as jsx5, jsxs as jsxs3 } from "./preact/jsx-runtime.js";
function Filters({ filter, teammates, show }) {
  const [typed, setTyped] = useState5(filter.search);
  useLayoutEffect3(() => setTyped(filter.search), [filter.search]);
  const field = (name) => ({
    value: filter[name],
    onChange: ({ target }) => show({ ...filter, search: typed, [name]: target.value }, false)
  });
  function submit(event) {
    event.preventDefault();
    show({ ...filter, search: typed }, true);
  }
  return /* @__PURE__ */ jsxs3("form", { class: "filters", onSubmit: submit, children: [
    /* @__PURE__ */ jsxs3("label", { class: "grow", children: [
      "Goal, result, error or id",
      /* @__PURE__ */ jsx5(
        "input",
        {
          type: "search",
          "aria-keyshortcuts": "/",
          value: typed,
          onInput: (event) => setTyped(event.currentTarget.value),
          onKeyDown: (event) => event.key === "Escape" && !typed && event.currentTarget.blur()
        }
      )
    ] }),
    /* @__PURE__ */ jsxs3("label", { children: [
      "Teammate",
      /* @__PURE__ */ jsxs3("select", { ...field("teammate"), children: [
        /* @__PURE__ */ jsx5("option", { value: "", children: "Anyone" }),
        teammates.map((name) => /* @__PURE__ */ jsx5("option", { value: name, children: name }, name))
      ] })
    ] }),
    /* @__PURE__ */ jsxs3("label", { children: [
      "Status",
      /* @__PURE__ */ jsxs3("select", { ...field("status"), children: [
        /* @__PURE__ */ jsx5("option", { value: "", children: "Any" }),
        STATUS_CHOICES.map(([value, words2]) => /* @__PURE__ */ jsx5("option", { value, children: words2 }, value))
      ] })
    ] }),
    /* @__PURE__ */ jsx5(Day, { label: "From", ...field("from") }),
    /* @__PURE__ */ jsx5(Day, { label: "To", ...field("to") }),
    /* @__PURE__ */ jsx5("button", { type: "submit", class: "button", children: "Search" })
  ] });
}
function Day({
  label,
  value,
  onChange
}) {
  const input = useRef4(null);
  useLayoutEffect3(() => {
    if (input.current && input.current.value !== value) input.current.value = value;
  }, [value]);
  return /* @__PURE__ */ jsxs3("label", { class: "day", children: [
    label,
    /* @__PURE__ */ jsx5("input", { type: "date", max: "2999-12-31", ref: input, onChange })
  ] });
}

// history/history-view.tsx
import { jsx as jsx6, jsxs as jsxs4 } from "./preact/jsx-runtime.js";
var STARTED = { title: "Started", cell: (run) => dateTime(run.created_at) };
function HistoryView({ team, params }) {
  const filter = filterOf(params);
  const before = params.get("before") ?? "";
  const page = useResource(`/api/runs?${queryOf(filter, before)}`);
  const filtered = Object.values(filter).some(Boolean);
  const current = new Map([...team.live, ...team.recent].map((run) => [run.run_id, run]));
  const runs = page.value?.runs.map((run) => ({ ...current.get(run.run_id) ?? run, match: run.match }));
  useEffect6(() => {
    const newestOfAll = !filtered && before === "";
    const stale = (id) => newestOfAll || !current.has(id) && !!runs?.some((run) => run.run_id === id);
    if (page.failure || (team.changed?.some(stale) ?? true)) page.reload();
  }, [team]);
  const tally = useRef5(null);
  function show(next, isSearch) {
    if (isSearch) tally.current?.focus();
    const target = href("history", next);
    if (target === location.hash) page.reload();
    else if (isSearch) location.hash = target;
    else replaceRoute(target);
  }
  const { newer = null, older = null, total = null } = page.value ?? {};
  const pageAt = (place) => href("history", { ...filter, before: place });
  const turnTo = (place) => {
    if (place !== null && !page.outdated) location.hash = pageAt(place);
  };
  useShortcuts({
    n: () => turnTo(older),
    p: () => turnTo(newer),
    j: () => moveFocus(document.querySelector(".runs"), 1),
    k: () => moveFocus(document.querySelector(".runs"), -1)
  });
  const names = new Set([...team.stats.map((entry) => entry.teammate), filter.teammate].filter(Boolean));
  return /* @__PURE__ */ jsxs4("div", { class: "stack", children: [
    /* @__PURE__ */ jsx6("h1", { children: "History" }),
    /* @__PURE__ */ jsx6(Filters, { filter, teammates: [...names], show }),
    page.failure && /* @__PURE__ */ jsx6(Notice, { tone: "bad", children: page.failure.message }),
    !page.value && !page.failure && /* @__PURE__ */ jsx6(Loading, {}),
    /* @__PURE__ */ jsxs4("div", { class: "spread muted", children: [
      /* @__PURE__ */ jsx6("p", { role: "status", class: "tally", tabIndex: -1, ref: tally, children: total !== null && !page.outdated && /* @__PURE__ */ jsx6("strong", { children: counted(total, filtered ? "matching run" : "run") }) }),
      /* @__PURE__ */ jsxs4("p", { class: "keys", children: [
        /* @__PURE__ */ jsx6("kbd", { children: "/" }),
        " search ",
        /* @__PURE__ */ jsx6("kbd", { children: "j" }),
        " ",
        /* @__PURE__ */ jsx6("kbd", { children: "k" }),
        " rows ",
        /* @__PURE__ */ jsx6("kbd", { children: "n" }),
        " older ",
        /* @__PURE__ */ jsx6("kbd", { children: "p" }),
        " newer"
      ] })
    ] }),
    /* @__PURE__ */ jsxs4("div", { "aria-busy": page.outdated, children: [
      runs?.length === 0 && /* @__PURE__ */ jsx6(Empty, { children: filtered || before ? "No run matches." : "No runs yet." }),
      runs?.[0] && /* @__PURE__ */ jsx6(RunTable, { runs, now: team.now, column: STARTED, search: filter.search })
    ] }),
    /* @__PURE__ */ jsxs4("nav", { class: "pages", "aria-label": "Pages", children: [
      newer && /* @__PURE__ */ jsx6("a", { class: "button", href: pageAt(""), children: "Newest" }),
      newer !== null && /* @__PURE__ */ jsx6("a", { class: "button", href: pageAt(newer), "aria-keyshortcuts": "p", children: "Newer" }),
      older && /* @__PURE__ */ jsx6("a", { class: "button", href: pageAt(older), "aria-keyshortcuts": "n", children: "Older" })
    ] })
  ] });
}

// now/lane.tsx
import { jsx as jsx7, jsxs as jsxs5 } from "./preact/jsx-runtime.js";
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
  return /* @__PURE__ */ jsx7(Section, { title: "Lane", aside: lane.omitted > 0 && `${count(lane.omitted)} more cards are on the board`, children: lane.cards.length === 0 ? /* @__PURE__ */ jsx7(Empty, { children: lane.problem ?? "The lane has no cards. Assign work or start a routine to make some." }) : /* @__PURE__ */ jsx7("div", { class: "lane", children: COLUMNS.map(({ title, tone, statuses }) => {
    const cards = lane.cards.filter((card) => statuses.includes(card.status));
    return /* @__PURE__ */ jsxs5("div", { class: "column", children: [
      /* @__PURE__ */ jsxs5("h3", { children: [
        /* @__PURE__ */ jsx7(Badge, { tone, children: title }),
        " ",
        /* @__PURE__ */ jsx7("span", { class: "muted", children: cards.length })
      ] }),
      /* @__PURE__ */ jsx7(Cards, { title, cards, all: lane.cards })
    ] }, title);
  }) }) });
}
function Cards({ title, cards, all }) {
  return /* @__PURE__ */ jsx7("ul", { "aria-label": title, ...useOneTabStop(), children: cards.map((card) => /* @__PURE__ */ jsx7(Card, { card, all }, `${card.board}/${card.id}`)) });
}
function Card({ card, all }) {
  const { run, title } = card;
  const about = [run?.teammate, gateOf(run) ?? REMARKS[card.status]].filter(Boolean).join(" \xB7 ");
  return /* @__PURE__ */ jsxs5("li", { class: "panel card", children: [
    run ? /* @__PURE__ */ jsx7("a", { href: runHref(run.run_id), children: title }) : /* @__PURE__ */ jsx7("span", { children: title }),
    about && /* @__PURE__ */ jsx7("p", { class: "muted", children: about }),
    card.parents.map((id) => {
      const parent2 = all.find((other) => other.id === id && other.board === card.board);
      return /* @__PURE__ */ jsxs5("p", { class: "muted parent", children: [
        parent2 && parent2.status !== "done" ? "Waits for" : "After",
        " ",
        /* @__PURE__ */ jsx7("em", { children: parent2?.title ?? id })
      ] }, id);
    })
  ] });
}

// parts/remarks.tsx
import { Fragment as Fragment4, jsx as jsx8, jsxs as jsxs6 } from "./preact/jsx-runtime.js";
var SEVERITY_TONES = { none: "good", nit: "quiet", blocker: "bad" };
var FOR_A_MODEL = " teammate_check gives that as earlier_text.";
function Remarks({ run }) {
  const { review, warnings = [], undelivered_steers: steers = [], work } = run;
  const notes = [
    ...warnings.map((warning) => `Warning: ${warning.replace(FOR_A_MODEL, "")}`),
    ...steers.map((steer) => `It never read this steer: ${steer}`)
  ];
  return /* @__PURE__ */ jsxs6(Fragment4, { children: [
    run.gate && /* @__PURE__ */ jsxs6(Notice, { tone: run.gate === "act" ? "good" : "waiting", children: [
      "Gate: ",
      run.gate,
      ". ",
      !review?.note?.includes(run.gate_note ?? "") && run.gate_note
    ] }),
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
Folder: ${work.folder}`,
      work.machine && `
Machine: ${work.machine}`
    ] })
  ] });
}
function mergeWords({ merge, into }) {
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
  return merge && words2[merge];
}
function Commit({ work, shownNote }) {
  const { branch, changes, note } = work;
  return /* @__PURE__ */ jsxs6(Fragment4, { children: [
    /* @__PURE__ */ jsx8(Facts, { facts: { Branch: branch, Changes: changes, Merge: mergeWords(work) } }),
    note && note !== shownNote && /* @__PURE__ */ jsx8(Notice, { tone: "waiting", children: note })
  ] });
}

// now/merge-queue.tsx
import { jsx as jsx9, jsxs as jsxs7 } from "./preact/jsx-runtime.js";
var TONES = { queued: "working", held: "waiting", needs_person: "bad" };
function MergeQueue({ merges }) {
  if (merges.length === 0) return null;
  return /* @__PURE__ */ jsx9(Section, { title: "Merge queue", aside: "Approved work lands one commit at a time", children: /* @__PURE__ */ jsx9("ul", { class: "panel flush merges", children: merges.map(({ run_id, goal, teammate, work }) => /* @__PURE__ */ jsxs7("li", { children: [
    /* @__PURE__ */ jsxs7("div", { class: "spread", children: [
      /* @__PURE__ */ jsx9("a", { class: "clamp target", href: runHref(run_id), children: goal }),
      /* @__PURE__ */ jsx9(Badge, { tone: TONES[work?.merge ?? ""] ?? "quiet", children: work && mergeWords(work) })
    ] }),
    /* @__PURE__ */ jsxs7("p", { class: "muted", children: [
      teammate,
      " \xB7 ",
      /* @__PURE__ */ jsx9("code", { children: work?.branch }),
      " \u2192 ",
      /* @__PURE__ */ jsx9("code", { children: work?.into }),
      " \xB7 ",
      work?.changes
    ] }),
    work?.note && /* @__PURE__ */ jsx9("p", { children: work.note })
  ] }, run_id)) }) });
}

// parts/choices.tsx
import { jsx as jsx10 } from "./preact/jsx-runtime.js";
function Choices({ label, choices, chosen, choose }) {
  return /* @__PURE__ */ jsx10("fieldset", { class: "choices", "aria-label": label, children: choices.map(([value, words2]) => /* @__PURE__ */ jsx10(
    "button",
    {
      type: "button",
      class: "choice",
      "aria-pressed": value === chosen,
      onClick: () => choose(value),
      children: words2
    },
    value
  )) });
}

// now/timeline.tsx
import { jsx as jsx11, jsxs as jsxs8 } from "./preact/jsx-runtime.js";
var SPANS = [
  ["900", "15 min"],
  ["3600", "1 hour"],
  ["21600", "6 hours"],
  ["86400", "24 hours"]
];
var TICKS = [1, 0.75, 0.5, 0.25];
function Timeline({ team, params }) {
  const { now, live, recent, stats } = team;
  const chosen = SPANS.find(([seconds]) => seconds === params.get("span"))?.[0] ?? "3600";
  const span = Number(chosen);
  const oneTabStop = useOneTabStop();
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
  const choose = (span2) => replaceRoute(href("now", { ...Object.fromEntries(params), span: span2 }));
  const choices = /* @__PURE__ */ jsx11(Choices, { label: "Span", choices: SPANS, chosen, choose });
  return /* @__PURE__ */ jsx11(Section, { title: "Timeline", aside: choices, children: bars.length === 0 ? /* @__PURE__ */ jsx11(Empty, { children: "Nobody ran in this time." }) : /* @__PURE__ */ jsxs8("div", { class: "panel timeline", ...oneTabStop, children: [
    teammates.map((name) => /* @__PURE__ */ jsxs8("div", { class: "row", children: [
      /* @__PURE__ */ jsx11("span", { class: "who", children: name }),
      /* @__PURE__ */ jsx11(Track, { bars: bars.filter(({ run }) => run.teammate === name), start: now - span, span })
    ] }, name)),
    /* @__PURE__ */ jsx11("div", { class: "row", children: /* @__PURE__ */ jsxs8("div", { class: "axis muted", children: [
      TICKS.map((share) => /* @__PURE__ */ jsx11("span", { children: clockTime(now - span * share) }, share)),
      /* @__PURE__ */ jsx11("span", { children: "now" })
    ] }) }),
    /* @__PURE__ */ jsxs8("p", { class: "legend", children: [
      legend.map(({ label, tone }) => /* @__PURE__ */ jsx11(Badge, { tone, children: label }, label)),
      partial && /* @__PURE__ */ jsxs8("span", { class: "muted", children: [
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
  return /* @__PURE__ */ jsx11("div", { class: "track", children: bars.map(({ run, from, to }) => {
    const free = levelEnds.findIndex((end) => end <= from);
    const level = free === -1 ? levelEnds.length : free;
    levelEnds[level] = to;
    const { label, tone } = STATUSES[run.status];
    const title = `${label}, from ${clockTime(from)}: ${titleOf(run)}`;
    const style = {
      gridRow: `${level + 1}`,
      marginRight: `${100 - percent(to)}%`,
      width: `${percent(to) - percent(from)}%`
    };
    return /* @__PURE__ */ jsx11("a", { class: `bar ${tone}`, style, href: runHref(run.run_id), title, children: /* @__PURE__ */ jsx11("span", { class: "unseen", children: title }) }, run.run_id);
  }) });
}

// now/waiting.tsx
import { useEffect as useEffect7, useState as useState7 } from "./preact/hooks.js";

// work/need-buttons.tsx
import { useLayoutEffect as useLayoutEffect4, useRef as useRef7 } from "./preact/hooks.js";

// data/use-send.ts
import { useRef as useRef6, useState as useState6 } from "./preact/hooks.js";

// data/send-action.ts
function isUncertain({ type }, { error }) {
  return error === "unreachable" || type === "message" && ["no_answer", "ledger_busy"].includes(error);
}
function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}
async function sendAction(action) {
  const intent = JSON.stringify(action);
  const id = sessionStorage.getItem(intent) ?? newId();
  sessionStorage.setItem(intent, id);
  const answer = await post(`/api/actions/${id}`, action);
  if (!answer.ok && isUncertain(action, answer))
    return {
      ...answer,
      message: `${answer.message} It is safe to send this again: it is applied only once.`
    };
  if (answer.ok || action.type !== "assign" && action.type !== "start_routine")
    sessionStorage.removeItem(intent);
  return answer;
}

// data/use-send.ts
function useSend() {
  const [state, setState] = useState6({ sending: false, failure: null });
  const locked = useRef6(false);
  return {
    ...state,
    async send(action) {
      if (locked.current) return null;
      locked.current = true;
      setState({ sending: true, failure: null });
      const answer = await sendAction(action);
      locked.current = false;
      setState({ sending: false, failure: answer.ok ? null : answer });
      return answer.ok ? answer.value : null;
    }
  };
}

// work/obstacles.tsx
import { useContext } from "./preact/hooks.js";
import { Fragment as Fragment5, jsx as jsx12, jsxs as jsxs9 } from "./preact/jsx-runtime.js";
var LEADS = {
  no_service: "New work will wait.",
  paused: "New work will wait.",
  process_gone: "No new run can start from this page.",
  over_budget: "No new run can start.",
  cannot_launch: "No new run can start."
};
function refuses(obstacles) {
  return obstacles.some((obstacle) => obstacle.refuses);
}
function Obstacles({ obstacles, instead }) {
  const shown = refuses(obstacles) ? obstacles.filter((obstacle) => obstacle.refuses) : obstacles;
  return /* @__PURE__ */ jsx12(Fragment5, { children: shown.map(({ kind, message, commands, refuses: refuses2 }) => {
    const all = kind === "no_service" && instead ? [instead] : commands;
    const isOtherWay = kind === "no_service" || kind === "process_gone";
    return /* @__PURE__ */ jsxs9("div", { class: `notice obstacle ${refuses2 ? "bad" : "waiting"}`, role: "status", children: [
      /* @__PURE__ */ jsxs9("p", { children: [
        /* @__PURE__ */ jsx12("strong", { children: LEADS[kind] }),
        " ",
        /* @__PURE__ */ jsx12(WithCode, { text: message }),
        all.length > 0 && (isOtherWay ? " Or do it in a terminal:" : " In a terminal:")
      ] }),
      /* @__PURE__ */ jsx12(Commands, { commands: all })
    ] }, message);
  }) });
}
function Commands({ commands }) {
  const name = useContext(TeamContext)?.command;
  return /* @__PURE__ */ jsx12(Fragment5, { children: commands.map((words2) => /* @__PURE__ */ jsxs9("code", { class: "command", children: [
    name,
    " ",
    words2
  ] }, words2)) });
}
function WithCode({ text }) {
  return /* @__PURE__ */ jsx12(Fragment5, { children: text.split("`").map((part, index) => index % 2 ? /* @__PURE__ */ jsx12("code", { children: part }, part) : part) });
}

// work/need-buttons.tsx
import { Fragment as Fragment6, jsx as jsx13, jsxs as jsxs10 } from "./preact/jsx-runtime.js";
function NeedButtons({ title, prospect, itemId, onDone, children }) {
  const { send, sending, failure } = useSend();
  const runId = prospect?.retry_run_id;
  const isRefused = refuses(prospect?.obstacles ?? []);
  const retry = runId === prospect?.run.run_id && prospect?.run.status !== "succeeded" ? "Retry" : "Review again";
  async function sendRetry(runId2, askedAt) {
    const reply = isRefused ? null : await send({ type: "retry", runId: runId2 });
    if (!reply) return;
    const words2 = reply.status === "waiting" ? "Queued. It starts when there is room." : "Started again.";
    onDone({ words: words2, runId: String(reply.run_id), askedAt });
  }
  async function sendDismiss(itemId2, askedAt) {
    if (await send({ type: "dismiss", itemId: itemId2 }))
      onDone({ words: "Dismissed. Its run or card stays as it is.", askedAt });
  }
  return /* @__PURE__ */ jsxs10(Fragment6, { children: [
    /* @__PURE__ */ jsxs10("div", { class: "buttons", children: [
      children,
      runId && /* @__PURE__ */ jsx13(
        "button",
        {
          type: "button",
          class: "button",
          "aria-label": title && `${retry}: ${title}`,
          "aria-disabled": sending || isRefused,
          onClick: (click) => sendRetry(runId, click.timeStamp),
          children: retry
        }
      ),
      itemId && /* @__PURE__ */ jsx13(
        "button",
        {
          type: "button",
          class: "button plain",
          "aria-label": title && `Dismiss: ${title}`,
          "aria-disabled": sending,
          onClick: (click) => sendDismiss(itemId, click.timeStamp),
          children: "Dismiss"
        }
      )
    ] }),
    failure && /* @__PURE__ */ jsx13(Notice, { tone: "bad", children: failure.message })
  ] });
}
function DoneNotice({ done }) {
  const notice = useRef7(null);
  useLayoutEffect4(() => notice.current?.focus({ preventScroll: true }), [done]);
  return /* @__PURE__ */ jsxs10("p", { class: "notice good done", role: "status", tabIndex: -1, ref: notice, children: [
    done.words,
    " ",
    done.runId && /* @__PURE__ */ jsx13("a", { href: runHref(done.runId), children: "Open the run" })
  ] });
}

// now/waiting.tsx
import { jsx as jsx14, jsxs as jsxs11 } from "./preact/jsx-runtime.js";
var KINDS = {
  review: { label: "In Review", tone: "waiting", link: "Read and decide" },
  question: { label: "Question", tone: "waiting", link: "Answer" },
  failure: { label: "Did not finish", tone: "bad" },
  chain: { label: "Chain", tone: "waiting" },
  card: { label: "Card", tone: "waiting" },
  routine: { label: "Routine", tone: "bad" },
  service: { label: "Team", tone: "bad" },
  message: { label: "Message", tone: "bad" }
};
var SHOWN_AT_FIRST = 6;
function Waiting({ team, showsAll }) {
  const { items, total, problems } = team.inbox;
  const [done, setDone] = useState7(null);
  const [dealtWith, setDealtWith] = useState7([]);
  useEffect7(() => setDealtWith((ids) => ids.filter((id) => items.some((item) => item.id === id))), [items]);
  const open = items.filter(({ id }) => !dealtWith.includes(id));
  const shown = showsAll ? open : open.slice(0, SHOWN_AT_FIRST);
  return /* @__PURE__ */ jsx14(Section, { title: "Waiting for you", children: /* @__PURE__ */ jsxs11("div", { class: "stack", children: [
    problems.map((problem) => /* @__PURE__ */ jsxs11(Notice, { tone: "bad", children: [
      "This list may lack items. ",
      problem
    ] }, problem)),
    done && /* @__PURE__ */ jsx14(DoneNotice, { done }),
    open.length + problems.length === 0 && /* @__PURE__ */ jsx14(Empty, { children: "Nothing is waiting for you." }),
    open.length > 0 && /* @__PURE__ */ jsx14("ul", { class: "needs", children: shown.map((need) => /* @__PURE__ */ jsx14(
      NeedCard,
      {
        need,
        now: team.now,
        onDone: (next) => {
          setDone((last) => last && last.askedAt > next.askedAt ? last : next);
          setDealtWith((ids) => [...ids, need.id]);
        }
      },
      need.id
    )) }),
    shown.length < open.length && /* @__PURE__ */ jsx14("p", { children: /* @__PURE__ */ jsxs11("a", { class: "button", href: href("now", { inbox: "all" }), children: [
      "Show ",
      count(open.length - shown.length),
      " more"
    ] }) }),
    showsAll && total > items.length && /* @__PURE__ */ jsxs11("div", { class: "muted", children: [
      "These are the first ",
      items.length,
      " of ",
      count(total),
      ". To list them all:",
      /* @__PURE__ */ jsx14(Commands, { commands: ["inbox"] })
    ] })
  ] }) });
}
function NeedCard({ need, now, onDone }) {
  const { id, kind, heading, text, run_id, prospect } = need;
  const { label, tone, link = "See what happened" } = KINDS[kind];
  const run = prospect?.run;
  const title = need.title || heading;
  const isAboutSpend = need.commands.join() === "stats";
  const obstacles = kind === "review" && !prospect?.retry_run_id ? [] : prospect?.obstacles ?? [];
  return /* @__PURE__ */ jsxs11("li", { class: "panel need", children: [
    /* @__PURE__ */ jsxs11("div", { class: "spread", children: [
      /* @__PURE__ */ jsx14(Badge, { tone, children: label }),
      /* @__PURE__ */ jsx14("span", { class: "muted", children: run && ago(run.completed_at ?? run.created_at, now) })
    ] }),
    /* @__PURE__ */ jsxs11("div", { children: [
      /* @__PURE__ */ jsx14("h3", { class: "clamp", children: title }),
      need.title && /* @__PURE__ */ jsx14("p", { class: "muted", children: heading })
    ] }),
    /* @__PURE__ */ jsx14("p", { class: run_id ? "clamp said" : "said", children: kind === "question" ? text.replace(/^\s*QUESTION:\s*/, "") : text }),
    run && /* @__PURE__ */ jsx14(Remarks, { run }),
    /* @__PURE__ */ jsx14(Obstacles, { obstacles }),
    !run_id && !isAboutSpend && /* @__PURE__ */ jsx14(Commands, { commands: need.commands }),
    /* @__PURE__ */ jsxs11(NeedButtons, { title, prospect, itemId: id, onDone, children: [
      run_id && /* @__PURE__ */ jsx14("a", { class: "button", href: runHref(run_id), "aria-label": `${link}: ${title}`, children: link }),
      isAboutSpend && /* @__PURE__ */ jsx14("a", { class: "button", href: href("spend"), children: "See the budgets" })
    ] })
  ] });
}

// now/now-view.tsx
import { Fragment as Fragment7, jsx as jsx15, jsxs as jsxs12 } from "./preact/jsx-runtime.js";
var CURRENT_TOOL = {
  title: "Current tool",
  cell: (run) => /* @__PURE__ */ jsx15("code", { children: run.progress?.tools.at(-1) ?? UNKNOWN })
};
function NowView({ team, params }) {
  const { live } = team;
  const unready = team.teammates.filter((one) => one.on_this_host?.can_launch === false);
  return /* @__PURE__ */ jsxs12(Fragment7, { children: [
    /* @__PURE__ */ jsx15("h1", { class: "unseen", children: "Now" }),
    team.problems.length + team.invalid.length + unready.length > 0 && /* @__PURE__ */ jsxs12(Notice, { tone: "waiting", children: [
      "The settings have a problem. ",
      /* @__PURE__ */ jsx15("a", { href: href("team"), children: "See what is wrong" })
    ] }),
    /* @__PURE__ */ jsx15(Waiting, { team, showsAll: params.has("inbox") }),
    /* @__PURE__ */ jsx15(Lane, { lane: team.lane }),
    /* @__PURE__ */ jsx15(MergeQueue, { merges: team.merges }),
    /* @__PURE__ */ jsx15(Section, { title: "Live runs", aside: live.length > 0 && "Open a run to steer or stop it", children: live.length === 0 ? /* @__PURE__ */ jsx15(Empty, { children: "Nobody is working. A run appears here as soon as it is assigned." }) : /* @__PURE__ */ jsx15(RunTable, { runs: live, now: team.now, column: CURRENT_TOOL }) }),
    /* @__PURE__ */ jsx15(Timeline, { team, params })
  ] });
}

// run/run-view.tsx
import { useEffect as useEffect11, useMemo as useMemo4, useRef as useRef13 } from "./preact/hooks.js";

// diff/changes.tsx
import { useRef as useRef10 } from "./preact/hooks.js";

// data/use-stored.ts
import { useCallback, useState as useState8 } from "./preact/hooks.js";
function useStored(name, empty) {
  const read = () => {
    try {
      return JSON.parse(sessionStorage.getItem(name) ?? "null") ?? empty;
    } catch {
      return empty;
    }
  };
  const [value, setValue] = useState8(read);
  const update = useCallback(
    (change) => {
      const next = change(read());
      sessionStorage.setItem(name, JSON.stringify(next));
      setValue(next);
    },
    [name]
  );
  return [value, update];
}

// run/jump.ts
function jumpTo(place) {
  place?.scrollIntoView({ block: "start" });
  place?.focus({ preventScroll: true });
}

// run/paths.ts
function runPath(id, below = "") {
  return `/api/runs/${encodeURIComponent(id)}${below}`;
}

// diff/file.tsx
import { useContext as useContext2 } from "./preact/hooks.js";

// diff/lines.tsx
import { Fragment as Fragment9 } from "./preact.js";
import { useMemo as useMemo2, useRef as useRef9, useState as useState9 } from "./preact/hooks.js";

// markdown/highlight.tsx
import hljs from "./highlight.js";
import { useMemo } from "./preact/hooks.js";

// ../../../packages/text/src/code-points.ts
var SURROGATE_PAIRS = /[\uD800-\uDBFF][\uDC00-\uDFFF]/g;
function length(text) {
  return text.length - (text.match(SURROGATE_PAIRS)?.length ?? 0);
}
function slice(text, start, end = Number.POSITIVE_INFINITY) {
  const from = advance(text, 0, start);
  return text.slice(from, advance(text, from, end - start));
}
function cut(text, max) {
  return text.length <= max ? text : slice(text, 0, max);
}
function advance(text, from, codePoints) {
  if (codePoints >= text.length - from) return text.length;
  let index = from;
  for (let seen = 0; seen < codePoints && index < text.length; seen++) {
    index += (text.codePointAt(index) ?? 0) > 65535 ? 2 : 1;
  }
  return index;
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
import { options } from "./preact.js";
var SHOWN_ATTRIBUTES = ["title", "aria-label"];
var INVISIBLE = new RegExp(
  [
    /(?!(?<=\p{Emoji})\ufe0f(?<![\d#*]\ufe0f(?!\u20e3)))/u,
    /(?!(?<=\p{Extended_Pictographic}\ufe0f?|\p{Emoji_Modifier})\u200d\p{Extended_Pictographic})/u,
    /(?!(?<=[\u0600-\u0dff])[\u200c\u200d])/u,
    /\p{Default_Ignorable_Code_Point}/u
  ].map(({ source }) => source).join(""),
  "gu"
);
function visibleText(text) {
  return printableText(text).replace(INVISIBLE, (character) => {
    const hex = Number(character.codePointAt(0)).toString(16);
    return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex.padStart(4, "0")}`;
  });
}
function escapeAllText() {
  const next = options.vnode;
  options.vnode = (node) => {
    const drawn = node;
    if (typeof drawn.props === "string") drawn.props = visibleText(drawn.props);
    else if (typeof node.type === "string") escapeAttributes(node.props);
    next?.(node);
  };
}
function escapeAttributes(props) {
  for (const name of SHOWN_ATTRIBUTES)
    if (typeof props[name] === "string") props[name] = visibleText(props[name]);
}

// markdown/highlight.tsx
import { Fragment as Fragment8, jsx as jsx16 } from "./preact/jsx-runtime.js";
var MAX_CHARS = 2e4;
var LONG_LINE = /^.{1000}/m;
var ENTITIES = {
  "&amp;": "&",
  "&lt;": "<",
  "&gt;": ">",
  "&quot;": '"',
  "&#x27;": "'"
};
function highlight(code, language) {
  if (code.length > MAX_CHARS || LONG_LINE.test(code) || !hljs.getLanguage(language)) return [{ text: code }];
  const { value } = hljs.highlight(code, { language, ignoreIllegals: true });
  const scopes = [];
  const pieces = [];
  for (const [part, scope] of value.matchAll(/<span class="([^" ]*)[^"]*">|<\/span>|[^<]+/g)) {
    if (scope !== void 0) scopes.push(scope);
    else if (part === "</span>") scopes.pop();
    else
      pieces.push({
        text: part.replace(/&[#\w]+;/g, (name) => ENTITIES[name] ?? name),
        scope: scopes.at(-1)
      });
  }
  return pieces.map(({ text }) => text).join("") === code ? pieces : [{ text: code }];
}
function Pieces({ pieces }) {
  return /* @__PURE__ */ jsx16(Fragment8, { children: pieces.map(({ text, scope }) => scope ? /* @__PURE__ */ jsx16("span", { class: scope, children: text }) : text) });
}
function Code({ code, language }) {
  const pieces = useMemo(() => highlight(visibleText(code), language), [code, language]);
  return /* @__PURE__ */ jsx16("pre", { class: "code", children: /* @__PURE__ */ jsx16(Pieces, { pieces }) });
}
function isJson(text) {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}

// diff/comment-box.tsx
import { useLayoutEffect as useLayoutEffect5, useRef as useRef8 } from "./preact/hooks.js";

// diff/comments.ts
var FEEDBACK_CHARS = 4e3;
var QUOTE_CHARS = 160;
function useComments(card) {
  const [all, update] = useStored(`comments ${card}`, []);
  return {
    all,
    write: (comment) => update(
      (now) => now.some((one) => isAt(one, comment)) ? now.map((one) => isAt(one, comment) ? comment : one) : [...now, comment]
    ),
    remove: (isGone) => update((now) => now.filter((one) => !isGone(one)))
  };
}
function quoteOf(line) {
  const text = line.trim();
  return length(text) > QUOTE_CHARS ? `${cut(text, QUOTE_CHARS)}\u2026` : text;
}
function keyOf({ runId, path, line, isRemoved, quote }) {
  return JSON.stringify([runId, path, line, isRemoved, quote]);
}
function isAt(one, other) {
  return keyOf(one) === keyOf(other);
}
function nameOf(place, runId) {
  const round = place.runId === runId ? "" : " of an earlier round";
  return `${place.path}, ${place.isRemoved ? "removed line" : "line"} ${place.line}${round}`;
}
function wordComment(comment, runId) {
  return [`${nameOf(comment, runId)}:`, `> ${comment.quote}`, comment.text.trim()].join("\n");
}
function composeFeedback(note, comments, runId) {
  const feedback = { text: note.trim(), sent: [], held: [] };
  for (const comment of comments.filter(({ text }) => text.trim())) {
    const worded = wordComment(comment, runId);
    const longer = feedback.text ? `${feedback.text}

${worded}` : worded;
    const fits = length(longer) <= FEEDBACK_CHARS;
    if (fits) feedback.text = longer;
    (fits ? feedback.sent : feedback.held).push(comment);
  }
  return feedback;
}

// diff/comment-box.tsx
import { jsx as jsx17, jsxs as jsxs13 } from "./preact/jsx-runtime.js";
function CommentBox({ comment, comments, takesFocus, onFocus }) {
  const box = useRef8(null);
  useLayoutEffect5(() => {
    if (takesFocus) box.current?.querySelector("textarea")?.focus();
  }, [takesFocus]);
  function remove() {
    box.current?.previousElementSibling?.querySelector(".add-comment")?.focus();
    comments.remove((one) => keyOf(one) === keyOf(comment));
  }
  return /* @__PURE__ */ jsxs13("div", { class: "line-comment", ref: box, children: [
    /* @__PURE__ */ jsx17(
      "textarea",
      {
        rows: 2,
        "aria-label": `Your comment on ${nameOf(comment, comment.runId)}`,
        placeholder: "What should change here?",
        value: comment.text,
        onFocus,
        onInput: (event) => comments.write({ ...comment, text: event.currentTarget.value }),
        onKeyDown: (event) => event.key === "Escape" && !comment.text && remove()
      }
    ),
    /* @__PURE__ */ jsxs13("div", { class: "spread", children: [
      /* @__PURE__ */ jsx17("span", { class: "muted", children: "Kept as you type. It goes with Request changes." }),
      /* @__PURE__ */ jsx17("button", { type: "button", class: "button", onClick: remove, children: "Delete" })
    ] })
  ] });
}

// diff/rows.ts
var MOST_CHANGED = 0.7;
var LINES_AT_ONCE = 150;
function rowsOf({ oldStart, newStart, lines }, limit, language) {
  let [oldLine, newLine] = [oldStart, newStart];
  const rows = lines.slice(0, limit).map((line) => {
    const [sign = " ", text] = [line[0], line.slice(1)];
    return {
      sign,
      text,
      oldLine: sign === " " || sign === "-" ? oldLine++ : null,
      newLine: sign === " " || sign === "+" ? newLine++ : null,
      pieces: [{ text }]
    };
  });
  colour(
    rows.filter((row) => row.oldLine !== null),
    language
  );
  colour(
    rows.filter((row) => row.newLine !== null),
    language
  );
  for (const { index, 1: removed = "", 2: added = "" } of rows.map(({ sign }) => sign).join("").matchAll(/(-+)(\++)/g))
    for (let at = index; at < index + Math.min(removed.length, added.length); at++)
      markChange(rows[at], rows[at + removed.length]);
  return rows;
}
function colour(side, language) {
  for (let from = 0; from < side.length; from += LINES_AT_ONCE)
    colourTogether(side.slice(from, from + LINES_AT_ONCE), language);
}
function colourTogether(rows, language) {
  const lines = [[]];
  const code = rows.map(({ text }) => visibleText(text).replace(/\\u000d$/, "\u240D")).join("\n");
  for (const { text, scope } of highlight(code, language))
    for (const [index, part] of text.split("\n").entries()) {
      if (index > 0) lines.push([]);
      if (part) lines.at(-1)?.push({ text: part, scope });
    }
  for (const [index, row] of rows.entries()) row.pieces = lines[index] ?? [];
}
function markChange(before, after) {
  const [old = [], now = []] = [before, after].map(
    ({ pieces }) => pieces.map(({ text }) => text).join("").match(/[\p{L}\p{N}_]+|\s+|[^\p{ASCII}]+|./gu) ?? []
  );
  const shorter = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === now[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === now.at(-1 - end)) end++;
  if (start + end < shorter * (1 - MOST_CHANGED)) return;
  const offset = (words2, index) => words2.slice(0, index).join("").length;
  before.pieces = marked(before.pieces, offset(old, start), offset(old, old.length - end));
  after.pieces = marked(after.pieces, offset(now, start), offset(now, now.length - end));
}
function marked(pieces, from, to) {
  let at = 0;
  return pieces.flatMap(({ text, scope }) => {
    const [start, end] = [Math.max(0, from - at), Math.max(0, to - at)];
    at += text.length;
    return [
      { text: text.slice(0, start), scope },
      { text: text.slice(start, end), scope: "changed" },
      { text: text.slice(end), scope }
    ].filter((piece) => piece.text);
  });
}

// diff/lines.tsx
import { jsx as jsx18, jsxs as jsxs14 } from "./preact/jsx-runtime.js";
var KINDS2 = { "+": "added", "-": "removed", "\\": "remark" };
function Lines({ runId, path, hunks, limit, comments }) {
  const parts = useMemo2(() => {
    const language = path.split(/[./]/).at(-1) ?? "";
    let room = limit;
    return hunks.flatMap((hunk) => {
      const rows = room > 0 ? rowsOf(hunk, room, language) : [];
      room -= rows.length;
      return rows.length > 0 ? [{ heading: hunk.heading, rows }] : [];
    });
  }, [hunks, limit, path]);
  const [opened, setOpened] = useState9(null);
  const here = comments?.all.filter((one) => one.runId === runId && one.path === path) ?? [];
  const latest = useRef9({ comments, here });
  latest.current = { comments, here };
  const placeOf = (row) => ({
    runId,
    path,
    line: row.newLine ?? row.oldLine ?? 0,
    isRemoved: row.newLine === null,
    quote: quoteOf(row.text)
  });
  function comment(row) {
    const place = placeOf(row);
    const known = latest.current.here.find((one) => keyOf(one) === keyOf(place));
    latest.current.comments?.write(known ?? { ...place, text: "" });
    setOpened(keyOf(place));
  }
  const drawn = useMemo2(
    () => parts.map(
      ({ rows }, hunk) => rows.map((row, index) => /* @__PURE__ */ jsx18(
        Line,
        {
          row,
          isFirst: hunk + index === 0,
          comment: comments && row.sign !== "\\" ? () => comment(row) : null
        }
      ))
    ),
    [parts, comments === null]
  );
  const commentOn = (row) => here.find((one) => one.line === (row.newLine ?? row.oldLine) && keyOf(one) === keyOf(placeOf(row)));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the buttons inside it.
    /* @__PURE__ */ jsx18("div", { class: "lines", onKeyDown: moveAmongLines, children: parts.map(({ heading, rows }, hunk) => /* @__PURE__ */ jsxs14(Fragment9, { children: [
      /* @__PURE__ */ jsx18("div", { class: "hunk", children: heading }),
      rows.map((row, index) => {
        const made = commentOn(row);
        return /* @__PURE__ */ jsxs14(Fragment9, { children: [
          drawn[hunk]?.[index],
          made && comments && /* @__PURE__ */ jsx18(
            CommentBox,
            {
              comment: made,
              comments,
              takesFocus: opened === keyOf(made),
              onFocus: () => setOpened(null)
            }
          )
        ] }, index);
      })
    ] }, hunk)) })
  );
}
function Line({
  row,
  isFirst,
  comment
}) {
  const label = `Comment on ${row.newLine === null ? `removed line ${row.oldLine}` : `line ${row.newLine}`}`;
  return (
    // A tap gives the line the focus, and on a phone that brings out its button.
    /* @__PURE__ */ jsxs14("div", { class: `line ${KINDS2[row.sign] ?? ""}`, tabIndex: comment ? -1 : void 0, children: [
      /* @__PURE__ */ jsx18("span", { class: "number old", children: row.oldLine }),
      /* @__PURE__ */ jsx18("span", { class: "number new", children: row.newLine }),
      /* @__PURE__ */ jsx18("span", { class: "sign", children: row.sign }),
      /* @__PURE__ */ jsx18("code", { children: /* @__PURE__ */ jsx18(Pieces, { pieces: row.pieces }) }),
      comment && /* @__PURE__ */ jsx18(
        "button",
        {
          type: "button",
          class: "add-comment",
          "aria-label": label,
          tabIndex: isFirst ? 0 : -1,
          onClick: comment
        }
      )
    ] })
  );
}
function moveAmongLines(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const buttons = step ? [...event.currentTarget.querySelectorAll(".add-comment")] : [];
  const from = buttons.indexOf(event.target);
  const next = step && from >= 0 && buttons[from + step];
  if (!next) return;
  event.preventDefault();
  for (const button of buttons) if (button.tabIndex === 0) button.tabIndex = -1;
  next.tabIndex = 0;
  next.focus();
}

// diff/file.tsx
import { Fragment as Fragment10, jsx as jsx19, jsxs as jsxs15 } from "./preact/jsx-runtime.js";
var MORE_LINES = 1e3;
var STATUSES2 = { added: "New", deleted: "Deleted", renamed: "Renamed", modified: "" };
var MODES = {
  100644: "a plain file",
  100755: "executable",
  12e4: "a symbolic link",
  16e4: "a submodule"
};
function linesIn({ hunks }) {
  return (hunks ?? []).reduce((total, { lines }) => total + lines.length, 0);
}
function FileChange({ runId, file, name, share, comments }) {
  const [asked, setAsked] = useStored(`lines ${name}`, 0);
  const limit = share + asked;
  const left = linesIn(file) - limit;
  const remark = remarkOn(file, `${useContext2(TeamContext)?.command} diff ${runId}`);
  return /* @__PURE__ */ jsxs15("details", { class: `panel flush file ${file.isText ? "prose" : ""}`, open: true, children: [
    /* @__PURE__ */ jsx19("summary", { children: /* @__PURE__ */ jsx19(FileName, { file }) }),
    remark && /* @__PURE__ */ jsx19("p", { class: "file-remark muted", children: remark }),
    file.hunks && limit > 0 && /* @__PURE__ */ jsx19(Lines, { runId, path: file.path, hunks: file.hunks, limit, comments }),
    left > 0 && /* @__PURE__ */ jsxs15("div", { class: "toolbar more", children: [
      /* @__PURE__ */ jsxs15("span", { class: "muted", children: [
        count(left),
        " ",
        limit > 0 && "more ",
        left === 1 ? "line is" : "lines are",
        " not shown."
      ] }),
      /* @__PURE__ */ jsxs15("div", { class: "tools", children: [
        left > MORE_LINES && /* @__PURE__ */ jsxs15("button", { type: "button", class: "button", onClick: () => setAsked((now) => now + MORE_LINES), children: [
          "Show ",
          count(MORE_LINES)
        ] }),
        /* @__PURE__ */ jsx19("button", { type: "button", class: "button", onClick: () => setAsked((now) => now + left), children: "Show all" })
      ] })
    ] })
  ] });
}
function FileName({ file }) {
  return /* @__PURE__ */ jsxs15(Fragment10, { children: [
    /* @__PURE__ */ jsx19("code", { class: "path", children: file.from ? `${file.from} \u2192 ${file.path}` : file.path }),
    /* @__PURE__ */ jsx19("span", { class: "muted", children: STATUSES2[file.status] }),
    file.added !== null && /* @__PURE__ */ jsx19(Counts, { files: [file] })
  ] });
}
function Counts({ files }) {
  const sum = (name) => count(files.reduce((total, file) => total + (file[name] ?? 0), 0));
  return /* @__PURE__ */ jsxs15("span", { class: "counts", children: [
    /* @__PURE__ */ jsxs15("span", { class: "good", children: [
      "+",
      sum("added")
    ] }),
    " ",
    /* @__PURE__ */ jsxs15("span", { class: "bad", children: [
      "\u2212",
      sum("removed")
    ] })
  ] });
}
function remarkOn({ hunks, added, status, modes, isText }, command) {
  const mode = modes?.to && (modes.from || modes.to !== "100644") && `It is now ${MODES[modes.to] ?? modes.to}.`;
  const content = () => {
    if (hunks?.length) return false;
    if (isText) return "The two texts differ too much to compare.";
    if (!hunks)
      return `${added === null ? "A binary file, or one that holds a NUL. It is too" : "Too"} large to show here: run ${command}`;
    if (added === null) return "A binary file.";
    return status === "added" || status === "deleted" ? "An empty file." : "Its content is the same.";
  };
  return [content(), mode].filter(Boolean).join(" ");
}

// diff/changes.tsx
import { Fragment as Fragment11, jsx as jsx20, jsxs as jsxs16 } from "./preact/jsx-runtime.js";
var VIEWS = [
  ["all", "All changes"],
  ["since", "Since the last round"]
];
var FIRST = { lines: 300, linesOfFile: 150, files: 25 };
function lastRoundOf({ run, rounds }) {
  if (run.status !== "succeeded" || run.kind === "review") return void 0;
  const before = (later) => rounds.find((one) => one.run_id === later.previous_run_id);
  let earlier = before(run);
  while (earlier && earlier.status !== "succeeded") earlier = before(earlier);
  return earlier;
}
function Changes({ detail, comments }) {
  const { run_id: runId, work } = detail.run;
  const last = lastRoundOf(detail);
  const [view, setView] = useStored(`changes view ${runId}`, "all");
  const since = `?since=${encodeURIComponent(last?.run_id ?? "")}`;
  const canCompare = Boolean(work?.commit && last?.work?.commit);
  const isSince = canCompare && view !== "all";
  const path = runPath(runId, work?.commit ? `/files${isSince ? since : ""}` : `/text-changes${since}`);
  const none = work?.commit && !isSince ? "It changed no file." : "Nothing changed since the last round.";
  return /* @__PURE__ */ jsx20(Section, { title: work?.commit ? "Changes" : "Changes since the last round", children: /* @__PURE__ */ jsxs16("div", { class: "stack", children: [
    canCompare && /* @__PURE__ */ jsx20(
      Choices,
      {
        label: "Changes to show",
        choices: VIEWS,
        chosen: view,
        choose: (next) => setView(() => next)
      }
    ),
    /* @__PURE__ */ jsx20(Files, { path, runId, none, comments }, path)
  ] }) });
}
function Files({ path, runId, none, comments }) {
  const { value: files, failure, reload } = useResource(path);
  const [extent, setExtent] = useStored(`extent ${path}`, "start");
  const list = useRef10(null);
  if (!files && !failure) return /* @__PURE__ */ jsx20(Loading, {});
  if (!files)
    return /* @__PURE__ */ jsxs16(Fragment11, { children: [
      /* @__PURE__ */ jsxs16(Notice, { tone: "bad", children: [
        "The changes cannot be read. ",
        failure?.message
      ] }),
      /* @__PURE__ */ jsx20("button", { type: "button", class: "button", onClick: reload, children: "Try again" })
    ] });
  if (files.length === 0) return /* @__PURE__ */ jsx20(Empty, { children: none });
  const shown = extent === "start" ? files.slice(0, FIRST.files) : files;
  const shares = extent === "lines" ? files.map(linesIn) : sharesOf(shown);
  const lines = files.reduce((total, file) => total + linesIn(file), 0);
  const hasFolded = shares.reduce((total, share) => total + share, 0) < lines;
  const renamed = files.filter(({ from }) => from).length;
  const rest = shown.length < files.length && /* @__PURE__ */ jsxs16("button", { type: "button", class: "button", onClick: () => setExtent(() => "files"), children: [
    "Show all ",
    count(files.length),
    " files"
  ] });
  return /* @__PURE__ */ jsxs16(Fragment11, { children: [
    files.length > 1 && /* @__PURE__ */ jsxs16("details", { class: "panel flush file-list", open: true, children: [
      /* @__PURE__ */ jsxs16("summary", { children: [
        count(files.length),
        " files",
        renamed > 0 && `, ${count(renamed)} renamed`,
        " ",
        /* @__PURE__ */ jsx20(Counts, { files })
      ] }),
      /* @__PURE__ */ jsx20("ol", { "aria-label": "Files", children: shown.map((file, index) => /* @__PURE__ */ jsx20("li", { children: /* @__PURE__ */ jsx20("button", { type: "button", class: "bare", onClick: () => reveal(list.current?.children[index]), children: /* @__PURE__ */ jsx20(FileName, { file }) }) }, file.path)) }),
      (rest || hasFolded) && /* @__PURE__ */ jsxs16("div", { class: "toolbar more", children: [
        rest,
        hasFolded && /* @__PURE__ */ jsxs16("button", { type: "button", class: "button", onClick: () => setExtent(() => "lines"), children: [
          "Show all ",
          count(lines),
          " lines"
        ] })
      ] })
    ] }),
    /* @__PURE__ */ jsx20("div", { class: "stack", ref: list, children: shown.map((file, index) => /* @__PURE__ */ jsx20(
      FileChange,
      {
        name: `${path} ${file.path}`,
        runId,
        file,
        share: shares[index] ?? 0,
        comments
      },
      file.path
    )) }),
    rest
  ] });
}
function reveal(file) {
  if (!(file instanceof HTMLDetailsElement)) return;
  file.open = true;
  jumpTo(file);
  file.querySelector("summary")?.focus({ preventScroll: true });
}
function sharesOf(files) {
  const shares = files.map(() => 0);
  let room = FIRST.lines;
  for (const [index, lines] of [...files.map(linesIn).entries()].sort(([, a], [, b]) => a - b)) {
    shares[index] = Math.min(lines, FIRST.linesOfFile, room);
    room -= shares[index];
  }
  return shares;
}

// steps/entries.ts
function entriesOf(steps) {
  const entries = [];
  const waiting = /* @__PURE__ */ new Map();
  for (const step of steps) {
    const key = pairOf(step);
    const asked = step.type === "tool_result" || step.type === "steer_read" ? waiting.get(key)?.shift() : null;
    if (asked) {
      Object.assign(asked, step.type === "tool_result" ? { result: step } : { wasRead: true });
      continue;
    }
    const entry = { step, ...step.type === "tool_result" && { result: step } };
    entries.push(entry);
    if (step.type === "tool_call" || step.type === "steer")
      waiting.set(key, [...waiting.get(key) ?? [], entry]);
  }
  return entries;
}
function pairOf(step) {
  if ("call_id" in step) return JSON.stringify([step.call_id, step.tool, step.by_subagent]);
  return "message" in step ? JSON.stringify(step.message) : "";
}
function hasFailed({ step, result }) {
  return result?.failed === true || step.type === "model" && Boolean(step.error);
}

// steps/transcript.tsx
import { useState as useState11 } from "./preact/hooks.js";

// steps/entry.tsx
import { useState as useState10 } from "./preact/hooks.js";

// run/figures.ts
function tokens(of) {
  const all = tokensOf(of);
  return all === null ? "tokens unknown" : `${roughly(all)} tokens`;
}
function cost(usd, isGuess = false) {
  if (usd === null || usd === void 0) return "cost unknown";
  return `${isGuess ? "about " : ""}${money(usd)}`;
}
function totalCost(runs) {
  const known = runs.flatMap(({ cost_usd }) => cost_usd ?? []);
  if (known.length === 0) return cost(null);
  const sum = cost(
    known.reduce((total, one) => total + one),
    runs.some((run) => run.cost_estimated)
  );
  return known.length < runs.length ? `at least ${sum}` : sum;
}

// steps/entry.tsx
import { Fragment as Fragment12, jsx as jsx21, jsxs as jsxs17 } from "./preact/jsx-runtime.js";
var SOURCES = { prices: "Your prices setting", provider: "The provider", library: "The price library" };
function StepEntry({ runId, entry, isLive: isLive2 }) {
  const { step, result } = entry;
  const whole = (of) => of.isCut ? /* @__PURE__ */ jsx21(Fetched, { runId, number: of.number }) : /* @__PURE__ */ jsx21(Body, { step: of });
  const failed = hasFailed(entry) && /* @__PURE__ */ jsx21(Badge, { tone: "bad", children: "Failed" });
  const by = step.by_subagent && "subagent";
  if (step.type === "model") {
    const figures = [by, tokens(step), cost(step.cost_usd, step.estimated), took(step.seconds)];
    return /* @__PURE__ */ jsx21(
      Fold,
      {
        kind: failed ? "model failed" : "model",
        name: "Model",
        gist: step.error || step.text,
        mark: failed,
        figures,
        children: whole(step)
      }
    );
  }
  if (step.type === "tool_call" || step.type === "tool_result") {
    const open = !result && /* @__PURE__ */ jsx21(Badge, { tone: isLive2 ? "working" : "waiting", children: isLive2 ? "Running" : "No result" });
    return /* @__PURE__ */ jsxs17(
      Fold,
      {
        kind: failed ? "call failed" : "call",
        name: step.tool,
        gist: step.type === "tool_call" ? step.arguments : "",
        error: result?.failed ? result.result : void 0,
        mark: failed || open,
        figures: [by, took(result?.seconds ?? null)],
        children: [
          step.type === "tool_call" && whole(step),
          result && whole(result)
        ]
      }
    );
  }
  const isSteer = step.type === "steer" || step.type === "steer_read";
  const text = isSteer ? step.message : step.type === "note" ? step.text : JSON.stringify(step);
  return /* @__PURE__ */ jsx21(
    Fold,
    {
      kind: "remark",
      name: isSteer ? "Steer" : "Note",
      gist: text,
      mark: (entry.wasRead || step.type === "steer_read") && /* @__PURE__ */ jsx21(Badge, { tone: "good", children: "Read" }),
      figures: [],
      children: step.type === "note" ? whole(step) : /* @__PURE__ */ jsx21(Text, { label: "Text", text })
    }
  );
}
function took(seconds) {
  if (!seconds) return null;
  return seconds < 1 ? `${Math.ceil(seconds * 1e3)} ms` : duration(seconds);
}
function Fold({ kind, name, gist, error, mark, figures, children }) {
  const [isOpen, setOpen] = useState10(false);
  return /* @__PURE__ */ jsxs17("details", { class: `step ${kind}`, onToggle: (event) => setOpen(event.currentTarget.open), children: [
    /* @__PURE__ */ jsxs17("summary", { children: [
      /* @__PURE__ */ jsx21("span", { class: "step-name", children: name }),
      /* @__PURE__ */ jsx21("span", { class: "gist", children: gist }),
      /* @__PURE__ */ jsxs17("span", { class: "step-figures", children: [
        mark,
        " ",
        /* @__PURE__ */ jsx21("span", { class: "muted", children: figures.filter(Boolean).join(" \xB7 ") })
      ] }),
      error && /* @__PURE__ */ jsx21("span", { class: "step-error clamp", children: error })
    ] }),
    isOpen && /* @__PURE__ */ jsx21("div", { class: "stack step-body", children })
  ] });
}
function Fetched({ runId, number }) {
  const { value, failure } = useResource(runPath(runId, `/steps/${number}`));
  if (value) return /* @__PURE__ */ jsx21(Body, { step: value });
  return failure ? /* @__PURE__ */ jsx21(Notice, { tone: "bad", children: failure.message }) : /* @__PURE__ */ jsx21(Loading, {});
}
function Body({ step }) {
  if (step.type === "tool_call") return /* @__PURE__ */ jsx21(Text, { label: "Input", text: step.arguments });
  if (step.type === "tool_result")
    return /* @__PURE__ */ jsx21(Text, { label: step.failed ? "Error" : "Output", text: step.result });
  if (step.type === "note") return /* @__PURE__ */ jsx21(Text, { label: "Text", text: step.text });
  return step.type === "model" ? /* @__PURE__ */ jsx21(ModelBody, { step }) : null;
}
function ModelBody({ step }) {
  return /* @__PURE__ */ jsxs17(Fragment12, { children: [
    step.error && /* @__PURE__ */ jsx21(Text, { label: "Error", text: step.error }),
    step.reasoning && /* @__PURE__ */ jsx21(Text, { label: "Reasoning", text: step.reasoning }),
    step.text && /* @__PURE__ */ jsx21(Text, { label: "It said", text: step.text }),
    /* @__PURE__ */ jsx21(
      Facts,
      {
        facts: {
          Model: step.model,
          Calls: ifAny(step.calls),
          "Tokens in": count(step.tokens_input),
          "Cache read": ifAny(step.tokens_cache_read),
          "Cache write": ifAny(step.tokens_cache_write),
          "Tokens out": count(step.tokens_output),
          "Priced by": step.cost_source && SOURCES[step.cost_source],
          Counts: step.estimated && "A guess: the provider gave none"
        }
      }
    )
  ] });
}
function Text({ label, text }) {
  return /* @__PURE__ */ jsxs17("div", { class: "fence", children: [
    /* @__PURE__ */ jsx21("div", { class: "muted", children: text ? label : `${label}: none` }),
    text && /* @__PURE__ */ jsx21(Code, { code: text, language: isJson(text) ? "json" : "" })
  ] });
}

// steps/transcript.tsx
import { jsx as jsx22, jsxs as jsxs18 } from "./preact/jsx-runtime.js";
var VIEWS2 = [
  ["all", "All"],
  ["failed", "Failed"]
];
var FIRST_ENTRIES = 30;
var MORE_ENTRIES = 200;
function Transcript({ runId, isLive: isLive2, entries, failure }) {
  const [view, setView] = useState11("all");
  const failed = entries?.filter(hasFailed) ?? [];
  const calls = entries?.filter(({ step }) => step.type === "tool_call").length ?? 0;
  const tally = `${counted(calls, "tool call")}${failed.length > 0 ? ` \xB7 ${count(failed.length)} failed` : ""}`;
  return /* @__PURE__ */ jsx22(Section, { title: "Steps", aside: entries && tally, children: /* @__PURE__ */ jsxs18("div", { class: "stack", children: [
    failure && /* @__PURE__ */ jsxs18(Notice, { tone: "waiting", children: [
      "The newest steps cannot be read. ",
      failure.message
    ] }),
    failed.length > 0 && /* @__PURE__ */ jsx22(Choices, { label: "Steps to show", choices: VIEWS2, chosen: view, choose: setView }),
    entries ? /* @__PURE__ */ jsx22(Entries, { runId, isLive: isLive2, entries: view === "all" ? entries : failed }, view) : !failure && /* @__PURE__ */ jsx22(Loading, {})
  ] }) });
}
function Entries({
  runId,
  isLive: isLive2,
  entries
}) {
  const [from, setFrom] = useState11(Math.max(0, entries.length - FIRST_ENTRIES));
  return /* @__PURE__ */ jsxs18("div", { class: "panel flush", children: [
    from > 0 && /* @__PURE__ */ jsxs18("div", { class: "toolbar", children: [
      /* @__PURE__ */ jsxs18("span", { class: "muted", children: [
        count(from),
        " earlier"
      ] }),
      /* @__PURE__ */ jsxs18("div", { class: "tools", children: [
        from > MORE_ENTRIES && /* @__PURE__ */ jsxs18("button", { type: "button", class: "button", onClick: () => setFrom(from - MORE_ENTRIES), children: [
          "Show ",
          MORE_ENTRIES,
          " more"
        ] }),
        /* @__PURE__ */ jsx22("button", { type: "button", class: "button", onClick: () => setFrom(0), children: "Show all" })
      ] })
    ] }),
    /* @__PURE__ */ jsx22("ol", { class: "steps", children: entries.slice(from).map((entry) => /* @__PURE__ */ jsx22("li", { children: /* @__PURE__ */ jsx22(StepEntry, { runId, entry, isLive: isLive2 }) }, entry.step.number)) })
  ] });
}

// steps/use-steps.ts
import { useEffect as useEffect8, useState as useState12 } from "./preact/hooks.js";
function useSteps(runId, count2, beat) {
  const [steps, setSteps] = useState12({ all: count2 === 0 ? [] : null, failure: null });
  const [reader] = useState12(() => ({
    known: [],
    count: count2,
    isBusy: false,
    left: new AbortController()
  }));
  useEffect8(() => () => reader.left.abort(), []);
  useEffect8(() => {
    reader.count = count2;
    if (!reader.isBusy && reader.known.length < count2) void readOn();
  }, [count2, beat]);
  async function readOn() {
    reader.isBusy = true;
    for (let isBehind = true; isBehind; ) {
      const after = reader.known.at(-1)?.number ?? 0;
      const answer = await get(runPath(runId, `/steps?after=${after}`), reader.left.signal);
      if (!answer.ok) {
        setSteps(({ all }) => ({ all, failure: answer }));
        break;
      }
      reader.known = [...reader.known, ...answer.value];
      isBehind = answer.value.length > 0 && reader.known.length < reader.count;
      if (!isBehind) setSteps({ all: reader.known, failure: null });
    }
    reader.isBusy = false;
  }
  return steps;
}

// work/carry-on.tsx
import { useContext as useContext3, useEffect as useEffect9, useState as useState13 } from "./preact/hooks.js";
import { jsx as jsx23, jsxs as jsxs19 } from "./preact/jsx-runtime.js";
function CarryOn({ runId }) {
  const team = useContext3(TeamContext);
  const { value: prospect, reload } = useResource(`/api/prospects/${encodeURIComponent(runId)}`);
  useEffect9(reload, [team]);
  const [done, setDone] = useState13(null);
  const item = done ? void 0 : team?.inbox.items.find(({ id, kind }) => id === runId && kind === "failure");
  const open = done?.runId ? null : prospect;
  if (!done && !item && !open?.retry_run_id && !open?.obstacles.length) return null;
  return /* @__PURE__ */ jsxs19("div", { class: "stack carry-on", children: [
    /* @__PURE__ */ jsx23(Obstacles, { obstacles: open?.obstacles ?? [] }),
    done && /* @__PURE__ */ jsx23(DoneNotice, { done }),
    /* @__PURE__ */ jsx23(NeedButtons, { prospect: open, itemId: item?.id, onDone: setDone })
  ] });
}

// run/action-form.tsx
import { useEffect as useEffect10, useId as useId2, useRef as useRef11, useState as useState14 } from "./preact/hooks.js";
import { Fragment as Fragment13, jsx as jsx24, jsxs as jsxs20 } from "./preact/jsx-runtime.js";
function ActionForm(props) {
  const { name, field, button, look, hint, done, closed, hasHappened, flaw, extra, action, onDone } = props;
  const [unconfirmed, setUnconfirmed] = useStored(`unconfirmed ${name}`, null);
  const [text, setText] = useState14(() => sessionStorage.getItem(name) ?? "");
  const [outcome, setOutcome] = useState14(null);
  const [sending, setSending] = useState14(false);
  const locked = useRef11(false);
  const id = useId2();
  function write(value) {
    sessionStorage.setItem(name, value);
    setText(value);
  }
  async function send(sent) {
    if (locked.current) return;
    locked.current = true;
    setSending(true);
    setOutcome(null);
    const answer = await sendAction(sent.action);
    if (answer.ok && sessionStorage.getItem(name) === sent.text) write("");
    if (answer.ok) onDone?.(sent.action);
    locked.current = answer.ok && sent.action.type !== "message";
    setUnconfirmed(() => !answer.ok && answer.error === "unreachable" ? sent : null);
    setSending(false);
    setOutcome({ answer, done });
  }
  const toConfirm = closed ? unconfirmed : null;
  useEffect10(() => {
    if (toConfirm && hasHappened) void send(toConfirm);
  }, [toConfirm !== null, hasHappened]);
  const problem = flaw?.(text) ?? null;
  const isEmpty = field?.required === true && text === "";
  const disabled = locked.current || !toConfirm && (closed !== null || isEmpty || problem !== null);
  function submit(event) {
    event.preventDefault();
    if (!disabled) void send(toConfirm ?? { action: action(text), text });
  }
  return /* @__PURE__ */ jsxs20("form", { class: closed && !text && !outcome && !sending ? "action idle" : "action", onSubmit: submit, children: [
    field && /* @__PURE__ */ jsxs20(Fragment13, { children: [
      /* @__PURE__ */ jsx24("label", { for: id, children: field.label }),
      /* @__PURE__ */ jsx24(
        "textarea",
        {
          id,
          rows: field.rows,
          value: text,
          onInput: (event) => write(event.currentTarget.value)
        }
      )
    ] }),
    extra?.(text),
    /* @__PURE__ */ jsxs20("div", { class: "submit", children: [
      /* @__PURE__ */ jsx24("button", { type: "submit", class: `button ${look ?? ""}`, "aria-disabled": disabled, children: button }),
      /* @__PURE__ */ jsx24("span", { class: "muted", role: "status", children: sending ? "Sending\u2026" : outcome?.answer.ok && !text ? /* @__PURE__ */ jsx24("strong", { class: "good", children: outcome.done }) : toConfirm ? "Its reply was lost. Send it again to confirm it." : closed ?? problem ?? hint })
    ] }),
    outcome?.answer.ok === false && /* @__PURE__ */ jsx24(Notice, { tone: "bad", children: outcome.answer.message })
  ] });
}

// run/request-changes.tsx
import { Fragment as Fragment14, jsx as jsx25, jsxs as jsxs21 } from "./preact/jsx-runtime.js";
function RequestChanges({ run, resultHash, closed, comments }) {
  const runId = run.run_id;
  const compose = (note) => composeFeedback(note, comments.all, runId);
  return /* @__PURE__ */ jsx25(
    ActionForm,
    {
      name: `changes ${runId}`,
      field: { label: "What should change?", required: compose("").sent.length === 0, rows: 3 },
      button: "Request changes",
      hint: `Sends the card back to ${run.teammate}.`,
      done: "Sent back. The new run is under Rounds.",
      closed,
      hasHappened: run.review?.state === "sent_back",
      flaw: (note) => {
        const over = length(note.trim()) - FEEDBACK_CHARS;
        return over > 0 ? `That is ${count(over)} characters over the limit of ${count(FEEDBACK_CHARS)}.` : null;
      },
      extra: (note) => /* @__PURE__ */ jsx25(Pending, { runId, feedback: compose(note), comments, isClosed: closed !== null }),
      action: (note) => ({ type: "request_changes", runId, resultHash, feedback: compose(note).text }),
      onDone: (sent) => comments.remove(
        (one) => !one.text.trim() || "feedback" in sent && sent.feedback.includes(wordComment(one, runId))
      )
    }
  );
}
function Pending({ runId, feedback: { text, held }, comments, isClosed }) {
  const listed = comments.all.filter((one) => one.text.trim() || one.runId !== runId);
  if (listed.length === 0) return null;
  return /* @__PURE__ */ jsxs21(Fragment14, { children: [
    /* @__PURE__ */ jsx25("ol", { class: "pending", "aria-label": "Your comments", children: listed.map((comment) => /* @__PURE__ */ jsxs21("li", { children: [
      /* @__PURE__ */ jsxs21("div", { class: "spread", children: [
        /* @__PURE__ */ jsx25("strong", { children: nameOf(comment, runId) }),
        (isClosed || held.includes(comment)) && /* @__PURE__ */ jsx25(Badge, { tone: "waiting", children: "Kept for the next round" })
      ] }),
      /* @__PURE__ */ jsx25("code", { class: "muted", children: comment.quote }),
      comment.runId === runId ? /* @__PURE__ */ jsxs21("div", { class: "spread", children: [
        /* @__PURE__ */ jsx25("p", { children: comment.text }),
        /* @__PURE__ */ jsx25(
          "button",
          {
            type: "button",
            class: "button",
            onClick: () => comments.remove((one) => isAt(one, comment)),
            children: "Delete"
          }
        )
      ] }) : /* @__PURE__ */ jsx25(CommentBox, { comment, comments })
    ] }, keyOf(comment))) }),
    !isClosed && held.length > 0 && /* @__PURE__ */ jsxs21(Notice, { tone: "waiting", children: [
      "Feedback holds ",
      count(FEEDBACK_CHARS),
      " characters, so ",
      held.length,
      " of these will not go now. Shorten some, or send the rest with the next round."
    ] }),
    !isClosed && /* @__PURE__ */ jsxs21("p", { class: "muted", children: [
      count(length(text)),
      " of ",
      count(FEEDBACK_CHARS),
      " characters. Approve sends no comments."
    ] })
  ] });
}

// run/actions.tsx
import { jsx as jsx26, jsxs as jsxs22 } from "./preact/jsx-runtime.js";
function Actions({ detail, resultHash, comments }) {
  const { run } = detail;
  const runId = run.run_id;
  const asks = run.status === "needs_input";
  const undecidable = whyUndecidable({ detail, resultHash });
  return /* @__PURE__ */ jsxs22("div", { class: "actions", children: [
    /* @__PURE__ */ jsx26(CarryOn, { runId }),
    /* @__PURE__ */ jsx26(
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
    /* @__PURE__ */ jsx26(RequestChanges, { run, resultHash, closed: undecidable, comments }),
    /* @__PURE__ */ jsx26(
      ActionForm,
      {
        name: `message ${runId}`,
        field: { label: asks ? "Your answer" : `Message to ${run.teammate}`, required: true, rows: 3 },
        button: asks ? "Answer" : "Steer",
        look: "primary",
        hint: asks ? "Starts a new run that carries on." : "It reads this at its next step.",
        done: asks ? "Answered. The new run is under Rounds." : "Sent.",
        closed: whyDeaf(detail),
        action: (message) => ({ type: "message", runId, message, steerOnly: !asks })
      }
    ),
    /* @__PURE__ */ jsx26(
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
function whyNoApproval({ run, card }, undecidable) {
  const { work, gate, review } = run;
  if (work?.merge === "held") return "It is approved already.";
  const waits = work?.merge === "needs_person" || gate === "escalate" && review?.state === "needs_review";
  return waits && card?.status === "done" ? null : undecidable;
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

// run/record.tsx
import { jsx as jsx27, jsxs as jsxs23 } from "./preact/jsx-runtime.js";
var KINDS3 = {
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
function kindOf({ kind }) {
  return KINDS3[kind ?? ""] ?? "First run";
}
function gistOf(review, verdicts) {
  const verdict = verdicts.find(({ run_id }) => run_id === review.run_id);
  return verdict ? [`Severity: ${verdict.severity}.`, ...verdict.findings].join(" ") : summaryOf(review);
}
function Rounds({ detail: { run, rounds, verdicts = [] } }) {
  return /* @__PURE__ */ jsx27(Section, { title: "Rounds", children: /* @__PURE__ */ jsx27("ol", { class: "panel flush rounds", children: rounds.map((round) => /* @__PURE__ */ jsxs23("li", { "aria-current": round.run_id === run.run_id, children: [
    /* @__PURE__ */ jsxs23("div", { class: "spread", children: [
      /* @__PURE__ */ jsx27("a", { href: runHref(round.run_id), children: kindOf(round) }),
      /* @__PURE__ */ jsx27(Status, { run: round })
    ] }),
    /* @__PURE__ */ jsx27("p", { class: "muted", children: [round.teammate, tokens(round), cost(round.cost_usd, round.cost_estimated), reviewOf(round)].filter(Boolean).join(" \xB7 ") }),
    round.kind === "review" && /* @__PURE__ */ jsx27("p", { class: "clamp", children: gistOf(round, verdicts) })
  ] }, round.run_id)) }) });
}
function Receipt({ run, now }) {
  const code = (text) => text ? /* @__PURE__ */ jsx27("code", { children: text }) : null;
  return /* @__PURE__ */ jsx27(Section, { title: "Receipt", children: /* @__PURE__ */ jsx27("div", { class: "panel", children: /* @__PURE__ */ jsx27(
    Facts,
    {
      facts: {
        Started: dateTime(run.created_at),
        Elapsed: /* @__PURE__ */ jsx27(Elapsed, { run, now }),
        "Model calls": count(run.api_calls),
        "Tokens in": count(run.tokens_input),
        "Tokens out": count(run.tokens_output),
        "Cache read": ifAny(run.tokens_cache_read),
        "Cache write": ifAny(run.tokens_cache_write),
        Reasoning: ifAny(run.tokens_reasoning),
        Cost: typeof run.cost_usd === "number" ? cost(run.cost_usd, run.cost_estimated) : "Unknown",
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

// run/evidence.tsx
import { Fragment as Fragment15, jsx as jsx28, jsxs as jsxs24 } from "./preact/jsx-runtime.js";
function Evidence({ detail, entries }) {
  const { run, rounds, check, feedback = [], verdicts = [] } = detail;
  const clean = !run.review?.severity && verdicts.some((one) => one.judged_run_id === run.run_id && one.severity === "none");
  const steers = entries.filter(({ step }) => step.type === "steer");
  const unlisted = run.undelivered_steers?.filter(
    (text) => !steers.some(({ step }) => "message" in step && step.message === text)
  );
  const failed = entries.filter(hasFailed).length;
  const spent = [cost(run.cost_usd, run.cost_estimated), tokens(run)];
  if (rounds.length > 1 && rounds.some(({ cost_usd }) => typeof cost_usd === "number"))
    spent.push(`${totalCost(rounds)} over all ${rounds.length} runs`);
  return /* @__PURE__ */ jsxs24(Fragment15, { children: [
    /* @__PURE__ */ jsx28(
      Facts,
      {
        facts: {
          Check: check ? /* @__PURE__ */ jsx28(Check, { check }) : run.review?.state === "checking" ? /* @__PURE__ */ jsx28(Badge, { tone: "working", children: "Running" }) : null,
          Reviewer: clean ? /* @__PURE__ */ jsx28(Badge, { tone: "good", children: "Found nothing" }) : null,
          Feedback: feedback.length > 0 ? /* @__PURE__ */ jsx28(Feedback, { detail }) : null,
          Steers: steers.length > 0 ? /* @__PURE__ */ jsx28(Steers, { run, steers }) : null,
          "Failed calls": failed > 0 ? `${count(failed)}, marked under Steps` : null,
          Spent: spent.join(" \xB7 ")
        }
      }
    ),
    /* @__PURE__ */ jsx28(Remarks, { run: { ...run, undelivered_steers: unlisted } })
  ] });
}
function Findings({ verdict: { severity, findings } }) {
  return /* @__PURE__ */ jsxs24("div", { class: "panel stack", children: [
    /* @__PURE__ */ jsxs24("strong", { children: [
      "Its verdict: ",
      severity
    ] }),
    findings.length > 0 && /* @__PURE__ */ jsx28("ul", { class: "findings", children: findings.map((finding) => /* @__PURE__ */ jsx28("li", { children: finding }, finding)) })
  ] });
}
function Check({
  check: { command, passed, output }
}) {
  return /* @__PURE__ */ jsxs24(Fragment15, { children: [
    /* @__PURE__ */ jsx28(Badge, { tone: passed ? "good" : "bad", children: passed ? "Passed" : "Failed" }),
    " ",
    /* @__PURE__ */ jsx28("code", { children: command.join(" ") }),
    output !== null && /* @__PURE__ */ jsxs24("details", { open: !passed, children: [
      /* @__PURE__ */ jsx28("summary", { children: "Its output" }),
      /* @__PURE__ */ jsx28(Verbatim, { text: output })
    ] })
  ] });
}
function Feedback({ detail: { run, rounds, feedback = [] } }) {
  const order = rounds.map(({ run_id }) => run_id);
  return /* @__PURE__ */ jsx28("ol", { class: "told", children: feedback.map(({ run_id, text }) => {
    const round = rounds.find((one) => one.run_id === run_id);
    const isOwn = run_id === run.run_id;
    const isLater = order.indexOf(run_id) > order.indexOf(run.run_id);
    return /* @__PURE__ */ jsx28("li", { children: /* @__PURE__ */ jsxs24("details", { open: isOwn || round?.previous_run_id === run.run_id, children: [
      /* @__PURE__ */ jsx28("summary", { children: isOwn ? "What this run was told" : `What ${isLater ? "a later" : "an earlier"} run was told` }),
      /* @__PURE__ */ jsx28("blockquote", { children: text }),
      round && !isOwn && /* @__PURE__ */ jsxs24("a", { class: "target", href: runHref(run_id), children: [
        kindOf(round),
        ": open that run"
      ] })
    ] }) }, run_id);
  }) });
}
function Steers({ run, steers }) {
  return /* @__PURE__ */ jsx28("ol", { class: "told", children: steers.map(({ step, wasRead }) => {
    const message = "message" in step ? step.message : "";
    const unread = isLive(run) ? "Not read yet" : run.undelivered_steers?.includes(message) ? "Never read" : "Not known to be read";
    return /* @__PURE__ */ jsxs24("li", { children: [
      /* @__PURE__ */ jsx28(Badge, { tone: wasRead ? "good" : "waiting", children: wasRead ? "Read" : unread }),
      /* @__PURE__ */ jsx28("blockquote", { children: message })
    ] }, step.number);
  }) });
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
import { jsx as jsx29, jsxs as jsxs25 } from "./preact/jsx-runtime.js";
var RESUMED = {
  transcript: "It went on from its earlier messages. The context below is only what was added to them.",
  digest: "It did not have its earlier messages. Its context has a digest of that work in their place."
};
function Launch({ detail: { launch, run } }) {
  return /* @__PURE__ */ jsx29(Section, { title: "What it was given", aside: launch?.clipped.length === 0 && "Nothing was clipped", children: launch ? /* @__PURE__ */ jsxs25("div", { class: "panel stack", children: [
    launch.clipped.map(({ part, omitted }) => /* @__PURE__ */ jsxs25(Notice, { tone: "waiting", children: [
      "Clipped to fit: ",
      count(omitted),
      " characters of ",
      /* @__PURE__ */ jsx29("code", { children: part }),
      "."
    ] }, part)),
    run.resumed && /* @__PURE__ */ jsx29("p", { children: RESUMED[run.resumed] }),
    /* @__PURE__ */ jsx29(Facts, { facts: toolFacts(launch.toolsets, launch.tools) }),
    /* @__PURE__ */ jsxs25("details", { children: [
      /* @__PURE__ */ jsx29("summary", { children: "Exact goal" }),
      /* @__PURE__ */ jsx29(Verbatim, { text: launch.goal })
    ] }),
    /* @__PURE__ */ jsxs25("details", { children: [
      /* @__PURE__ */ jsx29("summary", { children: "Exact context" }),
      launch.context ? /* @__PURE__ */ jsx29(Verbatim, { text: launch.context }) : /* @__PURE__ */ jsx29("p", { class: "muted", children: "It had none." })
    ] }),
    launch.earlier?.map(({ run_id, goal, context }) => /* @__PURE__ */ jsxs25("details", { children: [
      /* @__PURE__ */ jsxs25("summary", { children: [
        "Carried over from ",
        /* @__PURE__ */ jsx29("code", { children: run_id })
      ] }),
      /* @__PURE__ */ jsxs25("div", { class: "stack", children: [
        /* @__PURE__ */ jsx29(Verbatim, { text: goal }),
        context && /* @__PURE__ */ jsx29(Verbatim, { text: context }),
        /* @__PURE__ */ jsx29("a", { class: "target", href: runHref(run_id), children: "That run's steps and result" })
      ] })
    ] }, run_id))
  ] }) : /* @__PURE__ */ jsx29(Empty, { children: "No launch is on record: the run has not begun, or was imported." }) });
}

// run/notices.tsx
import { Fragment as Fragment16, jsx as jsx30, jsxs as jsxs26 } from "./preact/jsx-runtime.js";
function Notices({ detail, shownHash }) {
  const { run, card, result } = detail;
  const newer = run.kanban_outcome && card?.run?.run_id !== run.run_id ? card?.run : null;
  return /* @__PURE__ */ jsxs26(Fragment16, { children: [
    run.review?.note && /* @__PURE__ */ jsx30(Notice, { tone: "waiting", children: run.review.note }),
    run.review?.retry_run_id && /* @__PURE__ */ jsxs26(Notice, { tone: "waiting", children: [
      /* @__PURE__ */ jsx30("a", { href: runHref(run.review.retry_run_id), children: "Its review" }),
      " gave no verdict. Retry",
      " ",
      /* @__PURE__ */ jsx30("code", { children: run.review.retry_run_id }),
      " to have this result judged again."
    ] }),
    result?.truncated && /* @__PURE__ */ jsx30(Notice, { tone: "waiting", children: "Only the start of its text was kept." }),
    shownHash !== run.result_hash && /* @__PURE__ */ jsx30(Notice, { tone: "waiting", children: "The ledger now has another result for this run. Reload to read it." }),
    detail.card_problem && /* @__PURE__ */ jsx30(Notice, { tone: "bad", children: detail.card_problem }),
    newer && /* @__PURE__ */ jsxs26(Notice, { tone: "waiting", children: [
      "This is no longer the card's newest run. ",
      /* @__PURE__ */ jsx30("a", { href: runHref(newer.run_id), children: "Open the newest" })
    ] })
  ] });
}

// run/progress.tsx
import { jsx as jsx31, jsxs as jsxs27 } from "./preact/jsx-runtime.js";
function Progress({
  progress,
  live
}) {
  return /* @__PURE__ */ jsx31(Section, { title: live ? "So far" : "How far it came", children: /* @__PURE__ */ jsxs27("div", { class: "panel stack", children: [
    /* @__PURE__ */ jsx31(Facts, { facts: { "Latest tools": toolTrail(progress.tools) || "None" } }),
    progress.latest_text && /* @__PURE__ */ jsx31(Verbatim, { text: progress.latest_text })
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

// run/result.tsx
import { useRef as useRef12, useState as useState15 } from "./preact/hooks.js";

// markdown/markdown.tsx
import { h } from "./preact.js";
import { useMemo as useMemo3 } from "./preact/hooks.js";

// markdown/parse.ts
import markdownIt from "./markdown-it.js";
var parser = markdownIt({ html: false, linkify: true, breaks: true }).disable(["reference", "entity"]);
parser.validateLink = () => true;
parser.normalizeLink = (url) => url;
parser.normalizeLinkText = (url) => url;
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
var MARKS = /[\s!-/:-@[-`{-~]/g;
function parseMarkdown(text) {
  const source = visibleText(text);
  const lines = source.split(/\r?\n/);
  const branches = branchesOf(parser.parse(source, {}));
  return branches.map((branch, index) => {
    const from = index === 0 ? 0 : branch.token.map?.[0];
    const own = lines.slice(from, branches[index + 1]?.token.map?.[0]).join("\n");
    return { source: own.trimEnd(), branch: weight(carried(branch)) === weight(own) ? branch : null };
  });
}
function branchesOf(tokens2) {
  const top = [];
  const open = [top];
  for (const token of tokens2) {
    if (token.nesting < 0) {
      open.pop();
      continue;
    }
    const branch = { token, children: branchesOf(token.children ?? []) };
    open.at(-1)?.push(branch);
    if (token.nesting > 0) open.push(branch.children);
  }
  return top;
}
function carried({ token, children }) {
  const inner = token.children || token.nesting > 0 ? children.map(carried).join("") : token.content;
  if (isBareLink(token)) return inner;
  return [token.info, inner, ...["href", "src", "title"].map((name) => token.attrGet(name) ?? "")].join("");
}
function weight(text) {
  return text.replace(MARKS, "").length;
}
function isBareLink({ type, info }) {
  return type === "link_open" && info === "auto";
}
function wordsOf({ token, children }) {
  return children.length > 0 ? children.map(wordsOf).join("") : token.content;
}

// markdown/markdown.tsx
import { Fragment as Fragment17, jsx as jsx32, jsxs as jsxs28 } from "./preact/jsx-runtime.js";
var LINKED_SCHEMES = ["http:", "https:", "mailto:"];
var PLAIN_TAGS = ["p", "blockquote", "ul", "ol", "em", "strong", "s", "thead", "tbody", "tr", "hr"];
var TOP_LEVEL = 3;
function useMarkdown(text) {
  return useMemo3(() => {
    if (isJson(text)) return { drawn: /* @__PURE__ */ jsx32(Code, { code: text, language: "json" }), headings: [] };
    const blocks = parseMarkdown(text);
    const headings = headingsOf(blocks);
    const drawn = blocks.map(({ source, branch }) => {
      if (!branch) return /* @__PURE__ */ jsx32("pre", { class: "verbatim", children: source });
      const heading = headings.get(branch);
      if (!heading) return draw(branch);
      const props = { class: `heading depth-${heading.depth}`, tabIndex: -1, "data-heading": heading.index };
      return h(`h${Math.min(TOP_LEVEL + heading.depth, 6)}`, props, branch.children.map(draw));
    });
    return { drawn: /* @__PURE__ */ jsx32("div", { class: "markdown", children: drawn }), headings: [...headings.values()] };
  }, [text]);
}
function headingsOf(blocks) {
  const headings = /* @__PURE__ */ new Map();
  let above = [];
  for (const { branch } of blocks) {
    if (branch?.token.type !== "heading_open" || !wordsOf(branch)) continue;
    const { tag } = branch.token;
    above = [...above.filter((level) => level < tag), tag];
    headings.set(branch, { text: wordsOf(branch), depth: above.length - 1, index: headings.size });
  }
  return headings;
}
function draw({ token, children }) {
  const inner = children.map(draw);
  const attribute = (name) => String(token.attrGet(name) ?? "");
  switch (token.type) {
    case "inline":
      return inner;
    case "softbreak":
    case "hardbreak":
      return /* @__PURE__ */ jsx32("br", {});
    case "code_inline":
      return /* @__PURE__ */ jsx32("code", { children: token.content });
    case "fence":
    case "code_block":
      return /* @__PURE__ */ jsxs28("div", { class: "fence", children: [
        token.info.trim() && /* @__PURE__ */ jsx32("div", { class: "muted", children: token.info }),
        /* @__PURE__ */ jsx32(Code, { code: token.content.replace(/\n$/, ""), language: token.info.trim().split(/\s/)[0] ?? "" })
      ] });
    case "link_open":
      if (isBareLink(token)) return /* @__PURE__ */ jsx32(Target, { url: attribute("href") });
      return /* @__PURE__ */ jsxs28(Fragment17, { children: [
        inner,
        " ",
        /* @__PURE__ */ jsx32(Aside, { url: attribute("href"), title: attribute("title") })
      ] });
    case "image":
      return /* @__PURE__ */ jsxs28(Fragment17, { children: [
        /* @__PURE__ */ jsx32("span", { class: "muted", children: "Image, not loaded:" }),
        " ",
        inner,
        " ",
        /* @__PURE__ */ jsx32(Aside, { url: attribute("src"), title: attribute("title") })
      ] });
    case "heading_open":
      return /* @__PURE__ */ jsx32("p", { class: "heading", children: inner });
    case "list_item_open":
      return /* @__PURE__ */ jsx32("li", { value: token.info ? Number(token.info) : void 0, children: inner });
    case "table_open":
      return (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        /* @__PURE__ */ jsx32("div", { class: "sideways", tabIndex: 0, children: /* @__PURE__ */ jsx32("table", { children: inner }) })
      );
    case "th_open":
    case "td_open":
      return h(token.tag, { class: attribute("style").replace("text-align:", "align-") }, inner);
    default:
      if (token.hidden) return inner;
      return PLAIN_TAGS.includes(token.tag) ? h(token.tag, {}, inner) : [token.content, inner];
  }
}
function Aside({ url, title }) {
  return /* @__PURE__ */ jsxs28("span", { class: "address", children: [
    "(",
    /* @__PURE__ */ jsx32(Target, { url }),
    title && ` \u201C${title}\u201D`,
    ")"
  ] });
}
function Target({ url }) {
  const parsed = URL.canParse(url) ? new URL(url) : null;
  if (!parsed || !LINKED_SCHEMES.includes(parsed.protocol) || parsed.username || parsed.password)
    return /* @__PURE__ */ jsx32(Fragment17, { children: url });
  const link = /* @__PURE__ */ jsx32("a", { href: parsed.href, target: "_blank", rel: "noopener noreferrer", children: parsed.href });
  return [url, `${url}/`].includes(parsed.href) ? link : /* @__PURE__ */ jsxs28(Fragment17, { children: [
    url,
    " \u2192 ",
    link
  ] });
}

// run/result.tsx
import { jsx as jsx33, jsxs as jsxs29 } from "./preact/jsx-runtime.js";
var VIEWS3 = [
  ["formatted", "Formatted"],
  ["written", "As written"]
];
var OUTLINE = { headings: 3, chars: 1500, depths: 3 };
var COPIED_MS = 2e3;
function Result({ detail: { run, result } }) {
  const title = run.status === "needs_input" ? "Question" : fellShort(run) ? LAST_SAID : "Result";
  if (!result?.text)
    return /* @__PURE__ */ jsx33(Section, { title, children: /* @__PURE__ */ jsx33(Empty, { children: "The run left no text." }) });
  const size = `${count(run.summary_chars)} characters`;
  return /* @__PURE__ */ jsx33(Section, { title, aside: result.truncated ? "Only its start" : size, children: /* @__PURE__ */ jsxs29("div", { class: "stack", children: [
    result.truncated && /* @__PURE__ */ jsxs29(Notice, { tone: "waiting", children: [
      "This is not the whole text. The ledger kept its first ",
      count([...result.text].length),
      " characters, and the rest is lost."
    ] }),
    /* @__PURE__ */ jsx33(Reader, { text: result.text, name: result.truncated ? `${run.run_id}-start` : run.run_id }),
    result.truncated && /* @__PURE__ */ jsx33("p", { class: "muted", children: "The text was cut here." })
  ] }) });
}
function Reader({ text, name }) {
  const [view, setView] = useStored(`view ${name}`, "formatted");
  const { drawn, headings } = useMarkdown(text);
  const body = useRef12(null);
  const isFormatted = view === "formatted";
  return /* @__PURE__ */ jsxs29("div", { class: "panel flush reader", children: [
    /* @__PURE__ */ jsxs29("div", { class: "toolbar", children: [
      /* @__PURE__ */ jsx33(Choices, { label: "View", choices: VIEWS3, chosen: view, choose: (next) => setView(() => next) }),
      /* @__PURE__ */ jsxs29("div", { class: "tools", children: [
        /* @__PURE__ */ jsx33(Copy, { text }),
        /* @__PURE__ */ jsx33("button", { type: "button", class: "button", onClick: () => download(text, `${name}.md`), children: "Download" })
      ] })
    ] }),
    isFormatted && headings.length >= OUTLINE.headings && text.length >= OUTLINE.chars && /* @__PURE__ */ jsx33(
      Outline,
      {
        headings,
        open: (index) => jumpTo(body.current?.querySelector(`[data-heading="${index}"]`))
      }
    ),
    /* @__PURE__ */ jsx33("div", { class: "reader-body", ref: body, children: isFormatted ? drawn : /* @__PURE__ */ jsx33(Verbatim, { text }) })
  ] });
}
function Outline({ headings, open }) {
  return /* @__PURE__ */ jsxs29("details", { class: "outline", children: [
    /* @__PURE__ */ jsx33("summary", { children: "Outline" }),
    /* @__PURE__ */ jsx33("ol", { children: headings.map(
      ({ text, depth }, index) => depth < OUTLINE.depths && /* @__PURE__ */ jsx33("li", { class: `depth-${depth}`, children: /* @__PURE__ */ jsx33("button", { type: "button", class: "bare", onClick: () => open(index), children: text }) }, index)
    ) })
  ] });
}
function Copy({ text }) {
  const [outcome, setOutcome] = useState15(null);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      setOutcome("Not allowed");
    }
    setTimeout(() => setOutcome(null), COPIED_MS);
  }
  return /* @__PURE__ */ jsx33("button", { type: "button", class: "button", "aria-live": "polite", onClick: copy, children: outcome ?? "Copy" });
}
function download(text, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/markdown" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 6e4);
}

// run/run-view.tsx
import { Fragment as Fragment18, jsx as jsx34, jsxs as jsxs30 } from "./preact/jsx-runtime.js";
function RunView({ id, team }) {
  const { value: detail, failure, reload } = useResource(runPath(id));
  useEffect11(() => {
    if (failure || detail?.card_problem || detail && isLive(detail.run) || concerns(team, detail)) reload();
  }, [team]);
  const card = team.lane.cards.find((one) => one.id === detail?.card?.id && one.board === detail.card.board);
  useEffect11(reload, [card?.status, card?.run?.run_id]);
  return /* @__PURE__ */ jsxs30(Fragment18, { children: [
    failure && /* @__PURE__ */ jsx34(Notice, { tone: "bad", children: failure.message }),
    detail ? /* @__PURE__ */ jsx34(Run, { detail, team }) : !failure && /* @__PURE__ */ jsx34(Loading, {})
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
  const id = run.run_id;
  const live = isLive(run);
  const first = useRef13(detail);
  if (!first.current.result) first.current = detail;
  const shown = first.current;
  const steps = useSteps(id, detail.step_count ?? 0, team);
  const entries = useMemo4(() => steps.all && entriesOf(steps.all), [steps.all]);
  const comments = useComments(`${run.board} ${run.kanban_task ?? id}`);
  const takesComments = run.kanban_outcome === "review" && card?.status !== "done" && card?.status !== "archived";
  const verdict = detail.verdicts?.find(({ run_id }) => run_id === id);
  const awaitsDecision = run.kanban_outcome === "review" && card?.status === "review" && card.run?.run_id === id;
  const decision = awaitsDecision ? "Decide" : live || run.status === "needs_input" ? "Act" : "Outcome";
  const labels = {
    Result: run.status === "needs_input" ? "Question" : fellShort(run) ? "Text" : "Result",
    Decision: decision
  };
  const parts = {
    Result: !live && /* @__PURE__ */ jsxs30(Fragment18, { children: [
      verdict && /* @__PURE__ */ jsx34(Findings, { verdict }),
      /* @__PURE__ */ jsx34(Result, { detail: shown }),
      /* @__PURE__ */ jsx34(OtherText, { title: "What it wrote before that", name: `${id}-earlier`, text: detail.earlier_text }),
      /* @__PURE__ */ jsx34(
        OtherText,
        {
          title: "What it delivered after it was taken for dead",
          name: `${id}-late`,
          text: detail.late_text
        }
      )
    ] }),
    Changes: (run.work?.commit || lastRoundOf(detail)) && /* @__PURE__ */ jsx34(Changes, { detail, comments: takesComments ? comments : null }),
    Decision: /* @__PURE__ */ jsx34(Section, { title: decision, children: /* @__PURE__ */ jsxs30("div", { class: "panel stack decision", children: [
      /* @__PURE__ */ jsx34(Notices, { detail, shownHash: shown.run.result_hash }),
      /* @__PURE__ */ jsx34(Evidence, { detail, entries: entries ?? [] }),
      /* @__PURE__ */ jsx34(Actions, { detail, resultHash: shown.run.result_hash, comments })
    ] }) }),
    Steps: Boolean(run.progress || detail.step_count) && /* @__PURE__ */ jsxs30(Fragment18, { children: [
      run.progress && /* @__PURE__ */ jsx34(Progress, { progress: run.progress, live }),
      Boolean(detail.step_count) && /* @__PURE__ */ jsx34(Transcript, { runId: id, isLive: live, entries, failure: steps.failure })
    ] }),
    Given: /* @__PURE__ */ jsx34(Launch, { detail })
  };
  const present = Object.entries(parts).filter(([, part]) => part);
  const view = useRef13(null);
  return /* @__PURE__ */ jsxs30("div", { class: "run", ref: view, children: [
    /* @__PURE__ */ jsx34(Heading, { detail }),
    /* @__PURE__ */ jsx34("nav", { class: "jumps", "aria-label": "Parts of this run", children: present.map(([name]) => /* @__PURE__ */ jsx34(
      "button",
      {
        type: "button",
        class: "bare",
        onClick: () => jumpTo(view.current?.querySelector(`[data-part=${name}]`)),
        children: labels[name] ?? name
      },
      name
    )) }),
    /* @__PURE__ */ jsxs30("div", { class: "stack parts", children: [
      run.error && /* @__PURE__ */ jsx34(Notice, { tone: "bad", children: run.error }),
      present.map(([name, part]) => /* @__PURE__ */ jsx34("div", { class: "stack wide", "data-part": name, tabIndex: -1, children: part }, name))
    ] }),
    /* @__PURE__ */ jsxs30("div", { class: "stack wide", children: [
      detail.rounds.length > 1 && /* @__PURE__ */ jsx34(Rounds, { detail }),
      /* @__PURE__ */ jsx34(Receipt, { run, now: team.now })
    ] })
  ] });
}
function Heading({ detail: { run, card, rounds } }) {
  const judged = run.kind === "review" && rounds.find((one) => one.run_id === run.previous_run_id);
  const cardTitle = !judged && card && card.title !== run.goal && `Card: ${card.title}`;
  return /* @__PURE__ */ jsxs30("header", { class: "stack", children: [
    /* @__PURE__ */ jsxs30("div", { class: "byline", children: [
      /* @__PURE__ */ jsx34(Status, { run }),
      /* @__PURE__ */ jsx34("strong", { children: run.teammate }),
      /* @__PURE__ */ jsx34("span", { class: "muted", children: [cardTitle, reviewOf(run)].filter(Boolean).join(" \xB7 ") })
    ] }),
    /* @__PURE__ */ jsx34("h1", { class: "clamp", children: judged ? `Review: ${card?.title ?? judged.goal}` : run.goal })
  ] });
}
function OtherText({
  title,
  name,
  text
}) {
  if (!text) return null;
  return /* @__PURE__ */ jsx34(Section, { title, children: /* @__PURE__ */ jsx34(Reader, { text, name }) });
}

// spend/spend-view.tsx
import { useEffect as useEffect12 } from "./preact/hooks.js";

// spend/budgets.tsx
import { jsx as jsx35, jsxs as jsxs31 } from "./preact/jsx-runtime.js";
var PERIODS = { day: "today", week: "this week", month: "this month" };
function Budgets({ budgets }) {
  return /* @__PURE__ */ jsx35(Section, { title: "Budgets", aside: budgets.length > 0 && "They count the calls whose cost is known", children: budgets.length === 0 ? /* @__PURE__ */ jsx35(Empty, { children: "There is no budget for a day, week or month. Set \u201Cbudget\u201D for the team, or for a teammate." }) : /* @__PURE__ */ jsx35("ul", { class: "budgets", children: budgets.map((budget) => /* @__PURE__ */ jsx35(Budget, { budget }, `${budget.teammate}/${budget.period}`)) }) });
}
function Budget({
  budget: { teammate, period, usd, spent_usd, until }
}) {
  const isSpent = spent_usd >= usd;
  return /* @__PURE__ */ jsxs31("li", { class: `panel budget ${isSpent ? "bad" : "working"}`, children: [
    /* @__PURE__ */ jsxs31("div", { class: "spread", children: [
      /* @__PURE__ */ jsxs31("h3", { children: [
        teammate ?? "The team",
        ", ",
        PERIODS[period]
      ] }),
      isSpent && /* @__PURE__ */ jsx35(Badge, { tone: "bad", children: "Spent" })
    ] }),
    /* @__PURE__ */ jsx35("div", { class: "gauge", children: /* @__PURE__ */ jsx35("div", { class: "used", style: { width: `${isSpent ? 100 : 100 * spent_usd / usd}%` } }) }),
    /* @__PURE__ */ jsxs31("p", { children: [
      /* @__PURE__ */ jsx35("strong", { children: money(spent_usd) }),
      " of ",
      money(usd)
    ] }),
    until !== null && /* @__PURE__ */ jsxs31("p", { class: "muted", children: [
      "Starts again on ",
      dateTime(until)
    ] })
  ] });
}

// spend/totals.ts
function totalOf(rows) {
  const sum = (part) => rows.reduce((total, row) => total + (part(row) ?? 0), 0);
  return {
    calls: sum((row) => row.calls),
    cost: sum((row) => row.cost_usd),
    tokens: sum(tokensOf),
    unpriced: sum((row) => row.unpriced_calls),
    estimated: sum((row) => row.estimated_calls)
  };
}
function amount(value, measure) {
  return measure === "cost" ? money(value) : roughly(value);
}
function inWords(total, measure) {
  if (total.calls === 0) return "";
  const figure = amount(total[measure], measure);
  if (measure === "cost" && total.unpriced >= total.calls && total.cost === 0) return "Unknown";
  if (measure === "cost" && total.unpriced > 0) return `${figure} + unknown`;
  return total.estimated > 0 ? `About ${figure}` : figure;
}
function caveatsOf({ unpriced, estimated }) {
  return [
    unpriced > 0 && `The cost of ${counted(unpriced, "model call")} is unknown. To count such calls, give their model a price under \u201Cprices\u201D in the settings.`,
    estimated > 0 && `The tokens of ${counted(estimated, "model call")} are a guess, since the provider gave no count.`
  ].filter((caveat) => caveat !== false);
}
function spendersOf(rows, measure) {
  const names = [...new Set(rows.map((row) => row.teammate ?? ""))].sort();
  const spent = new Map(
    names.map((name) => [name, totalOf(rows.filter((row) => row.teammate === name))[measure]])
  );
  return names.sort((a, b) => (spent.get(b) ?? 0) - (spent.get(a) ?? 0));
}

// spend/chart.tsx
import { jsx as jsx36, jsxs as jsxs32 } from "./preact/jsx-runtime.js";
var PATTERNS = 6;
function seriesOf(rows, measure) {
  const names = spendersOf(rows, measure);
  const own = names.length > PATTERNS ? names.slice(0, PATTERNS - 1) : names;
  const rest = rows.filter((row) => !own.includes(row.teammate ?? ""));
  return [
    ...own.map((name) => ({ name, rows: rows.filter((row) => row.teammate === name) })),
    ...rest.length > 0 ? [{ name: `${names.length - own.length} others`, rows: rest }] : []
  ];
}
function ceilingOf(most) {
  const unit = 10 ** Math.floor(Math.log10(most));
  return unit * ([1, 2, 3, 4, 6, 8].find((times) => times * unit >= most) ?? 10);
}
function Chart({ spend, measure }) {
  const { days, rows, budgets } = spend;
  const series = seriesOf(rows, measure);
  const on = (day, some) => some.filter((row) => row.day === day);
  const most = Math.max(...days.map((day) => totalOf(on(day, rows))[measure]));
  const daily = budgets.find(({ teammate, period }) => teammate === null && period === "day")?.usd;
  const limit = measure === "cost" && daily !== void 0 && daily <= most * 3 ? daily : null;
  const top = ceilingOf(Math.max(most, limit ?? 0) || 1);
  const share = (value) => `${100 * value / top}%`;
  const hasUnknown = measure === "cost" && totalOf(rows).unpriced > 0;
  const ticks = [.../* @__PURE__ */ new Set([0, days.length - 1 >> 1, days.length - 1])].map((index) => days[index] ?? "");
  return /* @__PURE__ */ jsxs32("div", { class: "chart", children: [
    /* @__PURE__ */ jsx36("div", { class: "scale muted", "aria-hidden": "true", children: most > 0 && [top, top / 2, 0].map((value) => /* @__PURE__ */ jsx36("span", { children: amount(value, measure) }, value)) }),
    /* @__PURE__ */ jsxs32(
      "div",
      {
        class: "plot",
        role: "img",
        "aria-label": `A chart of ${measure} by day and teammate. The table \u201CBy day\u201D has its figures.`,
        children: [
          days.map((day) => {
            const total = totalOf(on(day, rows));
            const parts = series.map(({ name, rows: rows2 }) => ({ name, ...totalOf(on(day, rows2)) }));
            const lines = parts.flatMap(
              (part) => part.calls > 0 ? `${part.name}: ${inWords(part, measure)}` : []
            );
            return /* @__PURE__ */ jsxs32(
              "div",
              {
                class: "day",
                title: [`${dayName(day)}: ${inWords(total, measure) || "no calls"}`, ...lines].join("\n"),
                children: [
                  parts.map(
                    (part, index) => part[measure] > 0 && /* @__PURE__ */ jsx36("div", { class: `series-${index}`, style: { height: share(part[measure]) } }, part.name)
                  ),
                  hasUnknown && total.unpriced > 0 && /* @__PURE__ */ jsx36("span", { class: "unknown", children: "?" })
                ]
              },
              day
            );
          }),
          limit !== null && /* @__PURE__ */ jsx36("div", { class: "limit", style: { bottom: share(limit) } })
        ]
      }
    ),
    /* @__PURE__ */ jsx36("div", { class: "days muted", "aria-hidden": "true", children: ticks.map((day) => /* @__PURE__ */ jsx36("span", { children: dayName(day) }, day)) }),
    /* @__PURE__ */ jsxs32("ul", { class: "legend muted", "aria-label": "Legend", children: [
      series.map(({ name, rows: rows2 }, index) => /* @__PURE__ */ jsxs32("li", { children: [
        /* @__PURE__ */ jsx36("span", { class: `swatch series-${index}` }),
        " ",
        name,
        " ",
        /* @__PURE__ */ jsx36("strong", { children: inWords(totalOf(rows2), measure) })
      ] }, name)),
      hasUnknown && /* @__PURE__ */ jsxs32("li", { children: [
        /* @__PURE__ */ jsx36("span", { class: "unknown", children: "?" }),
        " Has calls of unknown cost"
      ] }),
      limit !== null && /* @__PURE__ */ jsxs32("li", { children: [
        /* @__PURE__ */ jsx36("span", { class: "swatch limit" }),
        " The team's budget, ",
        money(limit),
        " a day"
      ] })
    ] })
  ] });
}

// spend/spend-view.tsx
import { Fragment as Fragment19, jsx as jsx37, jsxs as jsxs33 } from "./preact/jsx-runtime.js";
var SPANS2 = ["7", "30", "90"].map((days) => [days, `${days} days`]);
var MEASURES = [
  ["cost", "Cost"],
  ["tokens", "Tokens"]
];
var QUARTER_SECONDS = 900;
function SpendView({ team, params }) {
  const days = params.get("days") ?? "30";
  const measure = params.get("measure") === "tokens" ? "tokens" : "cost";
  const until = String(team.now - team.now % QUARTER_SECONDS);
  const {
    value: spend,
    failure,
    reload
  } = useResource(`/api/spend?${new URLSearchParams({ days, until })}`);
  useEffect12(reload, [team]);
  const show = (change) => replaceRoute(href("spend", { days, measure, ...change }));
  return /* @__PURE__ */ jsxs33(Fragment19, { children: [
    /* @__PURE__ */ jsxs33("div", { class: "stack", children: [
      /* @__PURE__ */ jsxs33("div", { class: "spread", children: [
        /* @__PURE__ */ jsx37("h1", { children: "Spend" }),
        /* @__PURE__ */ jsxs33("div", { class: "spread muted", children: [
          /* @__PURE__ */ jsx37(
            Choices,
            {
              label: "Measure",
              choices: MEASURES,
              chosen: measure,
              choose: (measure2) => show({ measure: measure2 })
            }
          ),
          /* @__PURE__ */ jsx37(Choices, { label: "Span", choices: SPANS2, chosen: days, choose: (days2) => show({ days: days2 }) })
        ] })
      ] }),
      failure && /* @__PURE__ */ jsx37(Notice, { tone: "bad", children: failure.message }),
      spend ? /* @__PURE__ */ jsx37(Summary, { spend, measure }) : !failure && /* @__PURE__ */ jsx37(Loading, {})
    ] }),
    spend && /* @__PURE__ */ jsx37(Budgets, { budgets: spend.budgets }),
    spend?.rows[0] && /* @__PURE__ */ jsx37(ByDay, { spend, measure })
  ] });
}
function Summary({ spend, measure }) {
  const total = totalOf(spend.rows);
  const span = counted(spend.days.length, "day");
  if (total.calls === 0) return /* @__PURE__ */ jsxs33(Empty, { children: [
    "No model call was recorded in the last ",
    span,
    "."
  ] });
  return /* @__PURE__ */ jsxs33("div", { class: "panel stack", children: [
    /* @__PURE__ */ jsxs33("p", { children: [
      /* @__PURE__ */ jsx37("strong", { class: "total", children: inWords(total, measure) }),
      " ",
      /* @__PURE__ */ jsxs33("span", { class: "muted", children: [
        measure === "tokens" && "tokens, cached ones included, ",
        "for ",
        counted(total.calls, "model call"),
        " ",
        "in the last ",
        span
      ] })
    ] }),
    /* @__PURE__ */ jsx37(Chart, { spend, measure }),
    caveatsOf(total).map((caveat) => /* @__PURE__ */ jsx37("p", { class: "muted", children: caveat }, caveat))
  ] });
}
function ByDay({ spend: { days, rows }, measure }) {
  const names = spendersOf(rows, measure);
  const line = (label, some) => /* @__PURE__ */ jsxs33("tr", { children: [
    /* @__PURE__ */ jsx37("th", { scope: "row", children: label }),
    /* @__PURE__ */ jsx37("td", { children: inWords(totalOf(some), measure) }),
    names.map((name) => /* @__PURE__ */ jsx37("td", { children: inWords(totalOf(some.filter((row) => row.teammate === name)), measure) }, name))
  ] }, label);
  return /* @__PURE__ */ jsx37(Section, { title: "By day", aside: "Days are those of the team's machine", children: /* @__PURE__ */ jsx37("div", { class: "panel flush figures", tabIndex: 0, children: /* @__PURE__ */ jsxs33("table", { "aria-label": "By day", children: [
    /* @__PURE__ */ jsx37("thead", { children: /* @__PURE__ */ jsxs33("tr", { children: [
      /* @__PURE__ */ jsx37("th", { scope: "col", children: "Day" }),
      /* @__PURE__ */ jsx37("th", { scope: "col", children: "Everyone" }),
      names.map((name) => /* @__PURE__ */ jsx37("th", { scope: "col", children: name }, name))
    ] }) }),
    /* @__PURE__ */ jsx37("tbody", { children: days.toReversed().map((day) => {
      const some = rows.filter((row) => row.day === day);
      return some.length > 0 && line(dayName(day), some);
    }) }),
    /* @__PURE__ */ jsx37("tfoot", { children: line("Total", rows) })
  ] }) }) });
}

// team-view.tsx
import { Fragment as Fragment20, jsx as jsx38, jsxs as jsxs34 } from "./preact/jsx-runtime.js";
function TeamView({ team }) {
  const names = /* @__PURE__ */ new Set([
    ...team.teammates.map(({ name }) => name),
    ...team.stats.map((one) => one.teammate)
  ]);
  return /* @__PURE__ */ jsxs34("div", { class: "stack", children: [
    /* @__PURE__ */ jsx38("h1", { children: "Team" }),
    team.problems.map((problem) => /* @__PURE__ */ jsx38(Notice, { tone: "bad", children: problem }, problem)),
    team.invalid.map(({ name, source, errors }) => /* @__PURE__ */ jsxs34(Notice, { tone: "bad", children: [
      /* @__PURE__ */ jsx38("strong", { children: name }),
      " (",
      source,
      ") cannot be given work:",
      errors.map((error) => `
\u2022 ${error}`)
    ] }, `${source}/${name}`)),
    names.size === 0 && /* @__PURE__ */ jsx38(Empty, { children: "There are no teammates yet. Add some to the roster, and they appear here." }),
    /* @__PURE__ */ jsx38("div", { class: "teammates", children: [...names].map((name) => /* @__PURE__ */ jsx38(Teammate, { name, team }, name)) })
  ] });
}
function Teammate({ name, team }) {
  const teammate = team.teammates.find((one) => one.name === name);
  const stats = team.stats.find((one) => one.teammate === name);
  const working = team.live.filter((run) => run.teammate === name).length;
  return /* @__PURE__ */ jsxs34("article", { class: "panel stack", "aria-label": name, children: [
    /* @__PURE__ */ jsxs34("div", { children: [
      /* @__PURE__ */ jsxs34("div", { class: "spread", children: [
        /* @__PURE__ */ jsx38("h2", { children: name }),
        teammate?.on_this_host?.can_launch === false && /* @__PURE__ */ jsx38(Badge, { tone: "bad", children: "Cannot launch" }),
        working > 0 && /* @__PURE__ */ jsxs34(Badge, { tone: "working", children: [
          working,
          " live"
        ] })
      ] }),
      /* @__PURE__ */ jsx38("p", { class: "muted", children: teammate ? words(teammate.definition.description) : "Known only from its runs." })
    ] }),
    stats ? /* @__PURE__ */ jsx38(TrackRecord, { stats, now: team.now }) : /* @__PURE__ */ jsx38("p", { class: "muted", children: "No runs yet." }),
    teammate && /* @__PURE__ */ jsx38(Definition, { teammate })
  ] });
}
function TrackRecord({ stats, now }) {
  const runs = (status, words2, total) => /* @__PURE__ */ jsx38(
    "a",
    {
      class: "target",
      href: href("history", { teammate: stats.teammate, status }),
      "aria-label": `${count(total)} ${words2}`,
      children: count(total)
    }
  );
  const figures = {
    Succeeded: runs("succeeded", "succeeded", stats.succeeded),
    Failed: runs(FAILED, "failed", stats.failed),
    Stopped: runs("cancelled", "stopped", stats.cancelled),
    "Median time": duration(stats.medianDurationSeconds),
    "Tokens in": roughly(sumOf(stats.tokensInput, stats.tokensCacheRead, stats.tokensCacheWrite)),
    "Tokens out": roughly(stats.tokensOutput)
  };
  return /* @__PURE__ */ jsxs34("div", { class: "record", children: [
    /* @__PURE__ */ jsx38("dl", { children: Object.entries(figures).map(([name, value]) => /* @__PURE__ */ jsxs34("div", { children: [
      /* @__PURE__ */ jsx38("dt", { children: name }),
      /* @__PURE__ */ jsx38("dd", { children: value })
    ] }, name)) }),
    /* @__PURE__ */ jsxs34("p", { class: "muted", children: [
      /* @__PURE__ */ jsx38("a", { class: "target", href: href("history", { teammate: stats.teammate }), children: counted(stats.runs, "run") }),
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
  return /* @__PURE__ */ jsxs34(Fragment20, { children: [
    here?.problems.map((problem) => /* @__PURE__ */ jsx38(Notice, { tone: "bad", children: problem }, problem)),
    [.../* @__PURE__ */ new Set([...teammate.warnings, ...here?.warnings ?? []])].map((warning) => /* @__PURE__ */ jsx38(Notice, { tone: "waiting", children: warning }, warning)),
    /* @__PURE__ */ jsx38(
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
          "Role hash": /* @__PURE__ */ jsx38("code", { children: teammate.role_hash })
        }
      }
    ),
    Boolean(instructions) && /* @__PURE__ */ jsxs34("details", { children: [
      /* @__PURE__ */ jsx38("summary", { children: "Instructions" }),
      /* @__PURE__ */ jsx38(Verbatim, { text: words(instructions) })
    ] })
  ] });
}
function words(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value ?? "");
  return Object.entries(value).map(([key, inner]) => `${key}: ${words(inner)}`).join(", ");
}

// work/assign-view.tsx
import { useEffect as useEffect13, useState as useState16 } from "./preact/hooks.js";
import { jsx as jsx39, jsxs as jsxs35 } from "./preact/jsx-runtime.js";
function AssignView({ team, params }) {
  const chosen = team.teammates.find(({ name }) => name === params.get("teammate")) ?? team.teammates[0];
  return /* @__PURE__ */ jsxs35("div", { class: "stack narrow", children: [
    /* @__PURE__ */ jsx39("h1", { children: "Assign work" }),
    chosen ? /* @__PURE__ */ jsx39(AssignForm, { team, teammate: chosen.name, about: String(chosen.definition.description ?? "") }) : /* @__PURE__ */ jsx39(Empty, { children: "No teammate is known here. Add one to the settings, and open the page with those settings." })
  ] });
}
function AssignForm({
  team,
  teammate,
  about
}) {
  const [draft, setDraft] = useStored("assign", {});
  const { title = "", body = "" } = draft;
  const { send, sending, failure } = useSend();
  const [added, setAdded] = useState16(null);
  const ahead = useResource(`/api/obstacles?${new URLSearchParams({ teammate })}`);
  useEffect13(ahead.reload, [team]);
  const obstacles = ahead.outdated ? [] : ahead.value?.obstacles ?? [];
  const isClosed = refuses(obstacles) || title.trim() === "";
  async function submit(event) {
    event.preventDefault();
    if (isClosed) return;
    setAdded(null);
    if (!await send({ type: "assign", teammate, title, body })) return;
    setDraft(() => ({}));
    setAdded(`\u201C${title}\u201D is in the lane for ${teammate}.`);
  }
  return /* @__PURE__ */ jsxs35("form", { class: "panel stack", onSubmit: submit, children: [
    /* @__PURE__ */ jsxs35("label", { children: [
      "Teammate",
      /* @__PURE__ */ jsx39(
        "select",
        {
          value: teammate,
          onChange: (event) => replaceRoute(href("assign", { teammate: event.currentTarget.value })),
          children: team.teammates.map(({ name }) => /* @__PURE__ */ jsx39("option", { value: name, children: name }, name))
        }
      )
    ] }),
    about && /* @__PURE__ */ jsx39("p", { class: "muted about", children: about }),
    /* @__PURE__ */ jsxs35("label", { children: [
      "What to do",
      /* @__PURE__ */ jsx39(
        "input",
        {
          value: title,
          onInput: (event) => setDraft(() => ({ ...draft, title: event.currentTarget.value }))
        }
      )
    ] }),
    /* @__PURE__ */ jsxs35("label", { children: [
      "Details (optional)",
      /* @__PURE__ */ jsx39(
        "textarea",
        {
          rows: 6,
          value: body,
          onInput: (event) => setDraft(() => ({ ...draft, body: event.currentTarget.value }))
        }
      )
    ] }),
    /* @__PURE__ */ jsx39(Obstacles, { obstacles, instead: `run ${teammate} GOAL` }),
    /* @__PURE__ */ jsxs35("div", { class: "submit", children: [
      /* @__PURE__ */ jsx39("button", { type: "submit", class: "button primary", "aria-disabled": isClosed || sending, children: "Assign" }),
      /* @__PURE__ */ jsx39("span", { class: "muted", children: sending ? "Sending\u2026" : "Adds a card, which a service starts. Its result comes to Review." })
    ] }),
    failure && /* @__PURE__ */ jsx39(Notice, { tone: "bad", children: failure.message }),
    added && /* @__PURE__ */ jsxs35(Notice, { tone: "good", children: [
      added,
      " ",
      /* @__PURE__ */ jsx39("a", { href: href("now"), children: "See the lane" })
    ] })
  ] });
}

// work/routines-view.tsx
import { useEffect as useEffect14, useState as useState17 } from "./preact/hooks.js";
import { jsx as jsx40, jsxs as jsxs36 } from "./preact/jsx-runtime.js";
function RoutinesView({ team }) {
  const { value, failure, reload } = useResource("/api/routines");
  useEffect14(reload, [team]);
  return /* @__PURE__ */ jsxs36("div", { class: "stack", children: [
    /* @__PURE__ */ jsx40("h1", { children: "Routines" }),
    failure && /* @__PURE__ */ jsx40(Notice, { tone: "bad", children: failure.message }),
    team.problems.length > 0 && /* @__PURE__ */ jsxs36(Notice, { tone: "waiting", children: [
      "The settings have a problem, so a routine may be missing.",
      " ",
      /* @__PURE__ */ jsx40("a", { href: href("team"), children: "See what is wrong" })
    ] }),
    !value && !failure && /* @__PURE__ */ jsx40(Loading, {}),
    value?.routines.length === 0 && /* @__PURE__ */ jsx40(Empty, { children: "There are no routines. Save a chain under \u201Croutines\u201D in the settings, and it appears here." }),
    /* @__PURE__ */ jsx40("div", { class: "teammates", children: value?.routines.map((routine) => /* @__PURE__ */ jsx40(RoutineCard, { routine, team }, routine.name)) })
  ] });
}
function RoutineCard({ routine, team }) {
  const { name, description, teammates, schedule, paused, skips } = routine;
  return /* @__PURE__ */ jsxs36("article", { class: "panel stack", "aria-label": name, children: [
    /* @__PURE__ */ jsxs36("div", { children: [
      /* @__PURE__ */ jsxs36("div", { class: "spread", children: [
        /* @__PURE__ */ jsx40("h2", { children: name }),
        paused && /* @__PURE__ */ jsx40(Badge, { tone: "waiting", children: "Paused" })
      ] }),
      /* @__PURE__ */ jsx40("p", { class: "muted", children: description })
    ] }),
    /* @__PURE__ */ jsx40(
      Facts,
      {
        facts: {
          Steps: teammates.join(", "),
          Schedule: schedule ? /* @__PURE__ */ jsx40("code", { children: [schedule.cron, schedule.timezone].filter(Boolean).join(", ") }) : "None",
          "Last firing": schedule && lastFiring(routine),
          "Next firing": schedule && nextFiring(routine, team),
          Skipped: skips > 0 ? count(skips) : null
        }
      }
    ),
    /* @__PURE__ */ jsx40(StartForm, { routine })
  ] });
}
function lastFiring({ last_firing: last }) {
  if (!last) return "Never";
  const { at, chain_id, skipped, error } = last;
  if (skipped) return `${dateTime(at)}, skipped. ${skipped}`;
  return `${dateTime(at)}, ${error ? `failed. ${error}` : chain_id ? "started" : "starting"}`;
}
function nextFiring({ paused, next_firing: next }, { service }) {
  if (paused) return "None while it is paused";
  if (next === null) return "Never";
  if (service?.running.length === 0) return `${dateTime(next)}, if a service is running`;
  return service?.paused ? `${dateTime(next)}, if the service is resumed` : dateTime(next);
}
function StartForm({ routine: { name, inputs, obstacles } }) {
  const [draft, setDraft] = useStored(`routine ${name}`, {});
  const { send, sending, failure } = useSend();
  const [isStarted, setStarted] = useState17(false);
  const typed = (input) => Object.hasOwn(draft, input) && draft[input] || "";
  const required = inputs.filter((input) => input.default === null);
  async function submit(event) {
    event.preventDefault();
    if (refuses(obstacles) || isStarted) return;
    const given = Object.fromEntries(inputs.map((input) => [input.name, typed(input.name)]));
    if (!await send({ type: "start_routine", routine: name, inputs: given })) return;
    setDraft(() => ({}));
    setStarted(true);
  }
  function write(input, text) {
    setDraft(() => ({ ...draft, [input]: text }));
    setStarted(false);
  }
  return /* @__PURE__ */ jsxs36("form", { class: "stack start", onSubmit: submit, children: [
    inputs.map((input) => /* @__PURE__ */ jsxs36("label", { children: [
      /* @__PURE__ */ jsxs36("span", { children: [
        input.name,
        input.default !== null && " (optional)",
        " ",
        /* @__PURE__ */ jsx40("span", { class: "muted", children: input.description })
      ] }),
      /* @__PURE__ */ jsx40(
        "textarea",
        {
          rows: 1,
          required: input.default === null && !isStarted,
          placeholder: input.default ?? void 0,
          value: typed(input.name),
          onInput: (event) => write(input.name, event.currentTarget.value)
        }
      )
    ] }, input.name)),
    /* @__PURE__ */ jsx40(
      Obstacles,
      {
        obstacles,
        instead: ["start", name, ...required.map((input) => `--input ${input.name}=TEXT`)].join(" ")
      }
    ),
    /* @__PURE__ */ jsx40("div", { class: "submit", children: /* @__PURE__ */ jsx40("button", { type: "submit", class: "button", "aria-disabled": sending || isStarted || refuses(obstacles), children: "Start now" }) }),
    failure && /* @__PURE__ */ jsx40(Notice, { tone: "bad", children: failure.message }),
    isStarted && /* @__PURE__ */ jsxs36(Notice, { tone: "good", children: [
      "Its cards are in the lane. ",
      /* @__PURE__ */ jsx40("a", { href: href("now"), children: "See the lane" })
    ] })
  ] });
}

// app.tsx
import { Fragment as Fragment21, jsx as jsx41, jsxs as jsxs37 } from "./preact/jsx-runtime.js";
var TABS = [
  { view: "now", label: "Now" },
  { view: "history", label: "History" },
  { view: "team", label: "Team" },
  { view: "routines", label: "Routines" },
  { view: "spend", label: "Spend" }
];
var HEADLINES = {
  wrong_token: "This page needs its link",
  unreachable: "Not connected"
};
function App() {
  const route = useRoute();
  const { team, failure } = useTeam();
  const waiting = team?.inbox.total ?? 0;
  useEffect15(() => {
    document.title = waiting > 0 ? `(${waiting}) Teammates` : "Teammates";
  }, [waiting]);
  useEffect15(() => {
    if (failure || team) setWanted(failure && route.hash);
  }, [failure, team === null, route.hash]);
  const main = useRef14(null);
  usePlace(route, main);
  useSearchKey(route, main);
  return /* @__PURE__ */ jsxs37(Fragment21, { children: [
    /* @__PURE__ */ jsx41("header", { class: "top", children: /* @__PURE__ */ jsxs37("div", { class: "bounds", children: [
      /* @__PURE__ */ jsxs37("span", { class: "brand", children: [
        /* @__PURE__ */ jsx41("img", { src: "./icon.svg", alt: "" }),
        " ",
        /* @__PURE__ */ jsx41("span", { children: "Teammates" })
      ] }),
      /* @__PURE__ */ jsx41("nav", { "aria-label": "Views", children: TABS.map(({ view, label }) => /* @__PURE__ */ jsxs37("a", { href: href(view), "aria-current": route.view === view && "page", children: [
        label,
        view === "now" && waiting > 0 && /* @__PURE__ */ jsxs37("span", { class: "pill", children: [
          waiting,
          /* @__PURE__ */ jsx41("span", { class: "unseen", children: " waiting for you" })
        ] })
      ] }, view)) }),
      failure ? /* @__PURE__ */ jsx41(Badge, { tone: "bad", children: "Not live" }) : /* @__PURE__ */ jsx41(Badge, { tone: team ? "good" : "quiet", children: team ? "Live" : "Connecting" }),
      /* @__PURE__ */ jsx41("a", { class: "button", href: href("assign"), "aria-current": route.view === "assign" && "page", children: "Assign work" })
    ] }) }),
    team && failure && /* @__PURE__ */ jsx41("div", { class: "bounds banner", children: /* @__PURE__ */ jsxs37(Notice, { tone: "bad", children: [
      failure.message,
      " This is the team as it was at ",
      clockTime(team.now),
      ". ",
      retrying(failure)
    ] }) }),
    /* @__PURE__ */ jsx41("main", { class: "bounds", ref: main, tabIndex: -1, children: team ? /* @__PURE__ */ jsx41(TeamContext.Provider, { value: team, children: /* @__PURE__ */ jsx41(View, { route, team }) }) : failure ? /* @__PURE__ */ jsx41(Unavailable, { failure }) : /* @__PURE__ */ jsx41(Loading, {}) })
  ] });
}
function View({ route: { view, params }, team }) {
  const id = params.get("id");
  if (view === "run" && id) return /* @__PURE__ */ jsx41(RunView, { id, team }, id);
  if (view === "history") return /* @__PURE__ */ jsx41(HistoryView, { team, params });
  if (view === "routines") return /* @__PURE__ */ jsx41(RoutinesView, { team });
  if (view === "spend") return /* @__PURE__ */ jsx41(SpendView, { team, params });
  if (view === "assign") return /* @__PURE__ */ jsx41(AssignView, { team, params });
  return view === "team" ? /* @__PURE__ */ jsx41(TeamView, { team }) : /* @__PURE__ */ jsx41(NowView, { team, params });
}
function useSearchKey({ view }, main) {
  const isWanted = useRef14(false);
  const focus = () => main.current?.querySelector("[type=search]")?.focus();
  useLayoutEffect6(() => {
    if (isWanted.current) focus();
    isWanted.current = false;
  }, [view]);
  useShortcuts({
    "/"() {
      isWanted.current = view !== "history";
      if (isWanted.current) location.hash = href("history");
      else focus();
    }
  });
}
function Unavailable({ failure }) {
  return /* @__PURE__ */ jsxs37("div", { class: "panel stack unavailable", role: "alert", children: [
    /* @__PURE__ */ jsx41("h1", { children: HEADLINES[failure.error] ?? "The team cannot be read" }),
    /* @__PURE__ */ jsxs37("p", { class: "muted", children: [
      failure.message,
      " ",
      retrying(failure)
    ] })
  ] });
}
function retrying({ error }) {
  return error === "wrong_token" ? "" : "The page keeps trying.";
}

// main.tsx
import { jsx as jsx42 } from "./preact/jsx-runtime.js";
escapeAllText();
takeToken();
document.body.replaceChildren();
render(/* @__PURE__ */ jsx42(App, {}), document.body);
