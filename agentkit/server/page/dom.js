export const byId = (id) => document.getElementById(id);

// Children are nodes or plain strings, so no text is ever read as markup.
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}
