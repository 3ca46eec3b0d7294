// Views are plain data. `render` patches the DOM to match them, so focus, scroll and typing survive.

/**
 * @typedef {object} View
 * @property {string} tag
 * @property {Props} props
 * @property {Child[]} children
 *
 * @typedef {{key: string, inputs: unknown[], make: () => View}} Memo
 * @typedef {View | Memo | string | number | false | null | undefined | Children} Child
 * @typedef {Array<Child>} Children
 *
 * @typedef {Record<string, any>} Props Attributes by name, and besides them:
 *   `key` tells an element from its siblings, `on...` is a handler, `style` maps CSS properties to values,
 *   `value` is a field's text, and `whenShown` is called with the element once it is in the document.
 *
 * @typedef {{node: Element | Text, view: View | string, inputs?: unknown[], children: Map<string, Drawn>}} Drawn
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {Map<string, Drawn>} */
const NO_CHILDREN = new Map();

/** @type {WeakMap<Element, Map<string, Drawn>>} */
const drawnIn = new WeakMap();

/** @param {string} tag @param {Props} [props] @param {...Child} children @returns {View} */
export const h = (tag, props = {}, ...children) => ({ tag, props, children });

/**
 * A view that is made again only when one of `inputs` is another value.
 * @param {string} key @param {unknown[]} inputs @param {() => View} make @returns {Memo}
 */
export const memo = (key, inputs, make) => ({ key, inputs, make });

/** @param {Element} parent @param {Child} content */
export function render(parent, content) {
  /** @type {(() => void)[]} */
  const afterwards = [];
  drawnIn.set(parent, patchChildren(parent, drawnIn.get(parent) ?? NO_CHILDREN, [content], afterwards));
  for (const callback of afterwards) callback();
}

/**
 * A child without a key goes by its place, which stays the same when a sibling is left out.
 * @param {Child[]} children @param {string} [path] @param {Map<string, View | Memo | string>} [found]
 */
function byKey(children, path = "", found = new Map()) {
  children.forEach((child, index) => {
    const place = `${path}${index}.`;
    if (child === false || child === null || child === undefined || child === "") return;
    if (Array.isArray(child)) byKey(child, place, found);
    else if (typeof child !== "object") found.set(place, String(child));
    else if ("make" in child) found.set(`${path} memo ${child.key}`, child);
    else if (child.props.key === undefined) found.set(place + child.tag, child);
    else found.set(`${path} ${child.tag} ${child.props.key}`, child);
  });
  return found;
}

/**
 * @param {Element} parent @param {Map<string, Drawn>} old @param {Child[]} children
 * @param {(() => void)[]} afterwards
 */
function patchChildren(parent, old, children, afterwards) {
  const wanted = byKey(children);
  for (const [key, { node }] of old) {
    if (!wanted.has(key)) node.remove();
  }
  /** @type {Map<string, Drawn>} */
  const drawn = new Map();
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const patched = patch(parent, old.get(key), child, afterwards);
    drawn.set(key, patched);
    if (patched.node === next) next = next.nextSibling;
    else place(parent, patched.node, next, afterwards);
  }
  return drawn;
}

/** @param {Element} parent @param {Node} node @param {Node | null} next @param {(() => void)[]} afterwards */
function place(parent, node, next, afterwards) {
  // An element loses the focus when it moves.
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && node.contains(focused)) afterwards.push(() => focused.focus());
  parent.insertBefore(node, next);
}

/**
 * @param {Element} parent @param {Drawn | undefined} old @param {View | Memo | string} child
 * @param {(() => void)[]} afterwards @returns {Drawn}
 */
function patch(parent, old, child, afterwards) {
  if (typeof child === "string") {
    if (old?.view === child) return old;
    const node = old?.node ?? new Text();
    node.nodeValue = child;
    return { node, view: child, children: NO_CHILDREN };
  }
  if ("make" in child) {
    if (old && child.inputs.every((input, index) => input === old.inputs?.[index])) return old;
    return { ...patch(parent, old, child.make(), afterwards), inputs: child.inputs };
  }
  if (old?.view === child) return old;
  const element = /** @type {HTMLElement} */ (old?.node ?? create(parent, child.tag));
  patchProps(element, typeof old?.view === "object" ? old.view.props : {}, child.props);
  const children = patchChildren(element, old?.children ?? NO_CHILDREN, child.children, afterwards);
  if (!old && child.props.whenShown) afterwards.push(() => child.props.whenShown(element));
  return { node: element, view: child, children };
}

/** @param {Element} parent @param {string} tag */
function create(parent, tag) {
  const isDrawing = tag === "svg" || parent.namespaceURI === SVG;
  return isDrawing ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** @param {HTMLElement} element @param {Props} old @param {Props} props */
function patchProps(element, old, props) {
  for (const name in old) {
    if (!(name in props)) setProp(element, name, undefined, old[name]);
  }
  for (const name in props) {
    if (props[name] !== old[name] || name === "value") setProp(element, name, props[name], old[name]);
  }
}

/** @param {HTMLElement} element @param {string} name @param {any} value @param {any} old */
function setProp(element, name, value, old) {
  if (name === "key" || name === "whenShown") return;
  if (name.startsWith("on")) {
    Reflect.set(element, name, value || null);
  } else if (name === "value") {
    // Setting the same text again would move the caret.
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value ?? "");
  } else if (name === "style") {
    // The page's security policy forbids a `style` attribute.
    for (const property in { ...old, ...value }) {
      if (value?.[property] !== old?.[property]) element.style.setProperty(property, value?.[property] ?? "");
    }
  } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
    setProp(element, name, value ? "" : null, old);
  } else if (value === undefined || value === null) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, String(value));
  }
}
