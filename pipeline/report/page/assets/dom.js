// The report's scripts are joined into one module, in the order that the template gives.

/** A new element. Strings among the children become text, never markup. */
function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

const thousands = (number) => number.toLocaleString("en");

/** Wires up a pager, and returns the function that gives it a new list to page through. */
function paged(pager, pageSize, show) {
  const [status, previous, next] = pager.children;
  let items = [];
  let start = 0;
  function turnTo(first) {
    start = first;
    const end = Math.min(start + pageSize, items.length);
    status.textContent = items.length
      ? `${thousands(start + 1)}–${thousands(end)} of ${thousands(items.length)}`
      : "No puzzle matches";
    previous.disabled = start === 0;
    next.disabled = end === items.length;
    previous.hidden = next.hidden = items.length <= pageSize;
    show(items.slice(start, end));
  }
  previous.addEventListener("click", () => turnTo(start - pageSize));
  next.addEventListener("click", () => turnTo(start + pageSize));
  return (list) => {
    items = list;
    turnTo(0);
  };
}
