// The server renders every page. This script swaps parts of them in, so that focus and typed
// text stay put, and it adds the keys. It never builds HTML from a user's text.
"use strict";

const byId = (id) => document.getElementById(id);
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
const GONE = "The server does not answer. Is `pyfocl review` still running?";
const latest = { page: 0, search: 0, edit: 0 }; // so that a late answer is dropped
let queue = Promise.resolve();
let pending = 0;

function say(message, error = "") {
  byId("said").textContent = message;
  byId("refused").textContent = error;
}

// Keys pressed in a hurry take turns, so each acts on the rule that the one before led to.
function inTurn(task) {
  pending += 1;
  byId("main").setAttribute("aria-busy", "true");
  queue = queue
    .then(task)
    .catch((error) => say("", error instanceof TypeError ? GONE : error.message))
    .finally(() => {
      if (--pending === 0) byId("main").removeAttribute("aria-busy");
    });
}

async function post(url, form, button) {
  const body = new URLSearchParams(new FormData(form, button));
  const reply = await (await fetch(url, { method: "POST", body })).json();
  if (reply.error) throw new Error(reply.error);
  return reply;
}

async function load(url, ids = ["main"]) {
  const turn = ++latest.page;
  const html = await (await fetch(url)).text();
  if (turn !== latest.page) return;
  const page = new DOMParser().parseFromString(html, "text/html");
  if (!page.getElementById("main")) throw new Error(page.body.textContent.trim());
  if (!ids.every((id) => page.getElementById(id) && byId(id))) ids = ["main"];
  const focused = document.activeElement.id;
  const scrolled = byId("rules")?.scrollTop;
  for (const id of ids) byId(id).replaceChildren(...page.getElementById(id).childNodes);
  if (ids.includes("main") && scrolled) byId("rules")?.scrollTo(0, scrolled);
  if (ids.includes("detail")) byId("detail").scrollTo(0, 0);
  const moved = ids.includes("main") && new URL(url, location).href !== location.href;
  history[moved ? "pushState" : "replaceState"](null, "", url);
  settle(focused);
  return ids.map((id) => byId(id).querySelector("[data-announce]")?.textContent).find(Boolean);
}

function settle(focused) {
  const current = document.querySelector("main [aria-current=true]");
  const kept = byId(focused)?.matches("#rules a, #main") ? null : byId(focused);
  (document.querySelector("[data-focus]") || kept || current || byId("main")).focus();
  current?.scrollIntoView({ block: "nearest" });
  if (byId("editor")?.value) check();
}

function choose(link) {
  for (const other of document.querySelectorAll("#rules a")) {
    other.tabIndex = other === link ? 0 : -1;
    other.setAttribute("aria-current", other === link);
  }
  link.focus();
}

async function follow(link) {
  if (link.matches("#rules a")) choose(link);
  say((await load(link.href, link.dataset.swap.split(" "))) || "");
}

function step(by) {
  const links = [...document.querySelectorAll("#rules a")];
  const at = links.findIndex((link) => link.getAttribute("aria-current") === "true");
  const link = links[at + by] || byId(by > 0 ? "next" : "previous");
  return link && follow(link);
}

function address(form) {
  const filled = [...new FormData(form)].filter(([, value]) => value);
  return `${form.action}?${new URLSearchParams(filled)}`;
}

async function send(form, button) {
  if (!form.isConnected) return; // a second click on what the first has already replaced
  if (form.method === "get") {
    return say((await load(address(form), form.dataset.live?.split(" "))) || "");
  }
  say(button?.dataset.wait || "Saving…");
  const reply = await post(button?.getAttribute("formaction") || form.action, form, button);
  if (reply.html) {
    form.querySelector(".effect").innerHTML = reply.html;
    form.querySelector("[data-focus]")?.focus();
  } else {
    const next = new URL(reply.go || form.dataset.then || location.href, location);
    if (reply.rule && byId("rules")) next.searchParams.set("id", reply.rule);
    await load(next);
  }
  say(reply.message);
}

// An edit is read at once, and tried on the examples when the typing stops. Only then can it be saved.
async function check() {
  const turn = ++latest.edit;
  const [editor, verdict, save] = ["editor", "verdict", "save"].map(byId);
  const form = editor.form;
  const effect = form.querySelector(".effect");
  const stale = () => turn !== latest.edit || !editor.isConnected;
  const judge = (text, faulty) => {
    verdict.textContent = text;
    verdict.className = faulty ? "error" : "";
    editor.setAttribute("aria-invalid", faulty);
  };
  save.disabled = true;
  effect.textContent = "";
  try {
    await pause(150);
    if (stale()) return;
    const { wording } = await post(form.dataset.check, form);
    if (stale()) return;
    judge(wording, false);
    effect.textContent = "Trying it on the stored examples…";
    await pause(400);
    if (stale()) return;
    const reply = await post(form.dataset.preview, form);
    if (stale()) return;
    effect.innerHTML = reply.html;
    save.disabled = false;
    say(reply.message);
  } catch (error) {
    if (stale()) return;
    effect.textContent = "";
    judge(error instanceof TypeError ? GONE : error.message, true);
  }
}

function press(key) {
  // It waited its turn, and an earlier key has since opened a field that it was meant for.
  if (document.activeElement.matches("input, textarea")) return;
  if (key === "j" || key === "k") return step(key === "j" ? 1 : -1);
  const selector = `[data-key="${CSS.escape(key)}"]`;
  const item = document.activeElement.closest(".item");
  const target = item?.querySelector(selector) || document.querySelector(selector);
  if (target?.matches("input, textarea")) return target.select(), target.focus();
  if (target?.dataset.swap) return follow(target);
  if (target?.type === "submit") {
    return (target.formNoValidate || target.form.reportValidity()) && send(target.form, target);
  }
  target?.click();
}

function keyInField(event) {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    const button = event.target.form.querySelector("button");
    if (button?.disabled) say("It can be saved once it has been checked and tried.");
    else button?.click();
  } else if (event.key === "Escape") {
    event.preventDefault();
    if (event.target.id === "editor") byId("cancel").click();
    else (document.querySelector("main [aria-current=true]") || byId("main")).focus();
  }
}

document.addEventListener("keydown", (event) => {
  if (event.isComposing || byId("keys").open) return;
  if (event.target.matches("input, textarea, select")) return keyInField(event);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = event.target.matches("#rules a") && { ArrowDown: "j", ArrowUp: "k" }[event.key];
  const key = arrow || (byId("shortcuts").checked && event.key);
  // A held key must not decide rule after rule, nor a stray one throw away an edit.
  if (!/^[jkarenu/?1-5]$/.test(key) || (byId("editor") && key !== "?")) return;
  event.preventDefault();
  if (!event.repeat || (/[jk]/.test(key) && !pending)) inTurn(() => press(key));
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-swap]");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    inTurn(() => follow(link));
  } else if (event.target.closest("#help")) {
    byId("keys").showModal();
  }
});

document.addEventListener("submit", (event) => {
  if (event.target.method === "dialog") return;
  event.preventDefault();
  inTurn(() => send(event.target, event.submitter));
});

document.addEventListener("input", async ({ target }) => {
  if (target.id === "editor") return check();
  if (target.id === "shortcuts") return sessionStorage.setItem("shortcuts", target.checked);
  if (!target.form?.dataset.live) return;
  const turn = ++latest.search;
  inTurn(async () => {
    if (turn === latest.search) await pause(120);
    if (turn === latest.search) await send(target.form);
  });
});

addEventListener("popstate", () => inTurn(() => load(location.href)));
byId("shortcuts").checked = sessionStorage.getItem("shortcuts") !== "false";
if (byId("editor")) settle("editor");
