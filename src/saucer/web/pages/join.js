/** @import { Page } from "../types.js" */

import { form, submitButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { guideSays } from "../core/notice.js";
import { Refused } from "../core/refused.js";
import { callApi } from "../net/api.js";

/** @type {Page} */
export default async function (main, code = "") {
  const entry = codeForm(code, (url) => location.replace(url));
  main.append(h("h1", say("app.join.title")), guideSays(say("app.join.how")), entry);
  if (code) entry.requestSubmit();
}

/**
 * @param {string} [code]
 * @param {(url: string) => void} [go]
 */
export function codeForm(code = "", go = (url) => location.assign(url)) {
  const problem = h("p", { id: "code-problem", class: "problem", role: "alert" });
  const input = h("input", {
    value: code,
    required: true,
    maxlength: 16,
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    placeholder: say("app.join.code"),
    "aria-label": say("app.join.code"),
    "aria-describedby": problem.id,
  });
  input.addEventListener("input", () => {
    input.removeAttribute("aria-invalid");
    problem.replaceChildren();
  });
  async function join() {
    try {
      const found = await callApi("find", { code: input.value, classes: true });
      if (input.isConnected) go(found.class ? `#/pupil/${found.class}` : `#/room/${found.room}`);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      problem.textContent = error.message;
      input.setAttribute("aria-invalid", "true");
      input.focus();
    }
  }
  const submit = submitButton(say("app.join.button"), { icon: "play", kind: "primary" });
  return form(join, { class: "code-form" }, input, submit, problem);
}
