// Building elements. Text only ever goes in as text, so no name can become markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], "style">>} [properties]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} onclick
 * @param {Partial<Omit<HTMLButtonElement, "style">>} [properties]
 */
export const button = (label, onclick, properties = {}) => el("button", { type: "button", onclick, ...properties }, label);

/** An SVG element. @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, String(value)));
  element.append(...children);
  return element;
}

/** @param {string} className @param {...(Child | Child[])} children */
export const box = (className, ...children) => el("div", { className }, ...children);

/** @param {string} text */
export const aside = (text) => el("p", { className: "faded" }, text);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} selector @param {ParentNode} [within] @returns {HTMLElement} */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page lacks ${selector}.`);
  return element;
}

/**
 * Buttons that each put a name into `chosen` or take it out.
 * @param {string[]} names
 * @param {Set<string>} chosen
 * @param {() => void} changed
 */
export const toggles = (names, chosen, changed) =>
  names.map((name) => {
    const toggle = button(name, () => {
      if (!chosen.delete(name)) chosen.add(name);
      toggle.ariaPressed = String(chosen.has(name));
      changed();
    });
    toggle.ariaPressed = String(chosen.has(name));
    return toggle;
  });

/** A share that is not certain, in whole percent, and never 0 or 100. @param {number} share */
export const percent = (share) => (share < 0.01 ? "<1" : share > 0.99 ? ">99" : String(Math.round(share * 100)));
