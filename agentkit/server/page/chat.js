import { byId, element } from "./dom.js";
import { inspect } from "./inspector.js";

const input = byId("message");
const turns = byId("turns");
let queue = Promise.resolve();
let unanswered = null;

// Not crypto.randomUUID, which a page served over plain HTTP lacks.
function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function call(path, body) {
  const headers = { "Content-Type": "application/json" };
  if (sessionStorage.token) headers.Authorization = `Bearer ${sessionStorage.token}`;
  const options = { method: body ? "POST" : "GET", headers, body: body && JSON.stringify(body) };
  const response = await fetch(path, options).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  const data = await response.json().catch(() => ({}));
  if (response.ok) return data;
  let problem = data.error ?? `The server answered ${response.status}.`;
  if (response.status === 401) {
    problem = sessionStorage.token ? "That token is wrong." : "This server needs its token.";
    sessionStorage.removeItem("token");
    setLocked(true);
  }
  throw Object.assign(new Error(problem), { status: response.status });
}

function setLocked(isLocked) {
  byId("unlock").hidden = !isLocked;
  byId("composer").hidden = isLocked;
  (isLocked ? byId("token") : input).focus();
}

function report(problem) {
  byId("problem").textContent = problem;
  byId("problem").hidden = !problem;
}

// One thing at a time, so that messages arrive in the order in which they were typed.
function enqueue(task) {
  queue = queue.then(task).catch((error) => report(error.message));
}

function scrollToEnd() {
  byId("log").scrollTop = byId("log").scrollHeight;
}

function addMessage(text) {
  const waiting = element("p", { className: "bot waiting", ariaHidden: "true" }, "…");
  const exchange = element("div", {}, element("p", { className: "user", dir: "auto" }, text), waiting);
  turns.append(exchange);
  scrollToEnd();
  return exchange;
}

function addReply(exchange, turn) {
  const className = turn.booking ? "bot booked" : "bot";
  const reply = element("button", { className, type: "button", dir: "auto" }, turn.reply);
  reply.onclick = () => choose(reply, turn);
  exchange.lastChild.replaceWith(reply);
  choose(reply, turn);
  scrollToEnd();
}

// The replies are one tab stop, and the arrow keys move among them.
function choose(reply, turn) {
  const earlier = turns.querySelector("[aria-current]");
  if (earlier) Object.assign(earlier, { ariaCurrent: null, tabIndex: -1 });
  Object.assign(reply, { ariaCurrent: "true", tabIndex: 0 });
  inspect(turn);
}

turns.onkeydown = (event) => {
  const replies = [...turns.querySelectorAll("button")];
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const next = replies[replies.indexOf(event.target) + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.click();
};

async function send(text, exchange, conversation) {
  // Sent again after a failure, a message keeps its id, so it cannot be answered twice.
  const id = unanswered?.text === text ? unanswered.id : randomId();
  try {
    const turn = await call("api/messages", { text, conversation, message_id: id, inspect: true });
    unanswered = null;
    if (exchange.isConnected) addReply(exchange, turn);
  } catch (error) {
    unanswered = { text, id };
    exchange.remove();
    input.value = [input.value, text].filter(Boolean).join(" ");
    throw error;
  }
}

async function restore(conversation) {
  const restored = [];
  while (conversation) {
    const path = `api/conversations/${conversation}?inspect=true&after=${restored.length}`;
    const page = await call(path).catch((error) => {
      if (error.status !== 404) throw error;
    });
    if (!page?.turns.length) break;
    restored.push(...page.turns);
  }
  if (conversation !== sessionStorage.conversation) return;
  const typedMeanwhile = [...turns.querySelectorAll("div:has(> .waiting)")];
  turns.replaceChildren();
  for (const turn of restored) addReply(addMessage(turn.message), turn);
  turns.append(...typedMeanwhile);
}

function start() {
  const { conversation } = sessionStorage;
  enqueue(async () => {
    const bot = await call("api/bot");
    document.title = `${bot.name} · agentkit`;
    byId("name").textContent = bot.name;
    byId("welcome").textContent = bot.skills ? `I can ${bot.skills}.` : "";
    await restore(conversation);
  });
}

byId("composer").onsubmit = (event) => {
  event.preventDefault();
  const text = input.value.trim();
  input.value = "";
  input.focus();
  if (!text) return;
  report("");
  const conversation = (sessionStorage.conversation ??= randomId());
  const exchange = addMessage(text);
  enqueue(() => send(text, exchange, conversation));
};

byId("unlock").onsubmit = (event) => {
  event.preventDefault();
  sessionStorage.token = byId("token").value.trim().replace(/[^!-~]/g, "?");
  byId("token").value = "";
  report("");
  setLocked(false);
  start();
};

byId("restart").onclick = () => {
  sessionStorage.removeItem("conversation");
  turns.replaceChildren();
  inspect(null);
  report("");
  input.focus();
};

// A phone's keyboard shrinks the log, which would hide the last reply.
new ResizeObserver(scrollToEnd).observe(byId("log"));
start();
