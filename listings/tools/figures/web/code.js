// A stepper's listing, coloured by the highlighter that mdBook brings. A lone file has none.
/* global element */
/* exported codeView */

/** One child for each line. @param {string[]} lines @param {Change[]} frames */
function codeView(lines, frames) {
  const { hljs } = /** @type {any} */ (window);
  const view = element("div", { class: "code hljs", role: "group", "aria-label": "Code" });
  let columns = 0;
  lines.forEach((line, number) => {
    // Half the indent leaves more room. A long line wraps under its own beginning.
    const indent = (line.length - line.trimStart().length) / 2;
    const div = element("div", { style: `--indent: ${indent}ch` });
    const text = line.trim() || " ";
    if (hljs) div.innerHTML = hljs.highlight("rust", text, true).value;
    else div.textContent = text;
    div.classList.toggle(
      "runs",
      frames.some((frame) => frame.line === number),
    );
    view.append(div);
    columns = Math.max(columns, line.length - indent);
  });
  view.style.setProperty("--columns", `${columns}`);
  view.style.setProperty("--lines", `${lines.length}`);
  return view;
}
