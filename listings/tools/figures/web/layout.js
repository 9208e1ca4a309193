// What widgets.css can't work out by itself.
/* global element */
/* exported steady, fitToScreen */

/**
 * Keeps room for the longest of `texts`, so that nothing moves as `paragraph` changes.
 * @param {HTMLElement} paragraph @param {string[]} texts @param {string} title
 */
function steady(paragraph, texts, title = "") {
  const longest = [...new Set(texts)].sort((a, b) => b.length - a.length).slice(0, 20);
  const unseen = longest.map((text) => element("p", { class: "room", "data-text": text }));
  if (title) for (const each of [paragraph, ...unseen]) each.dataset.title = title;
  return element("div", { class: "steady" }, paragraph, ...unseen);
}

/**
 * Sizes the text of a stepper or a quiz, now and whenever its room changes.
 * @param {HTMLElement} box @param {AbortSignal} [signal] Ends its listening.
 */
function fitToScreen(box, signal) {
  box.classList.add("fitted");
  for (const svg of box.querySelectorAll("svg")) {
    const { width, height } = svg.viewBox.baseVal;
    const picture = /** @type {HTMLElement} */ (svg.parentElement);
    picture.style.cssText = `--width: ${width}; --height: ${height}`;
    // Text in a picture shrinks with it. The styles need the scale to make up for that.
    const observer = new ResizeObserver(([{ contentRect: room }]) => {
      const shown = svg.viewBox.baseVal;
      const scale = Math.min(room.width / shown.width, room.height / shown.height);
      if (scale) picture.style.setProperty("--scale", `${scale}`);
    });
    observer.observe(picture);
    signal?.addEventListener("abort", () => observer.disconnect());
  }

  // Full screen takes the largest text that fits: with whole listings if it can, and
  // otherwise with the running lines alone. If nothing fits, the picture shrinks and
  // a long frontier scrolls.
  const fit = () => {
    box.style.fontSize = "";
    box.classList.remove("stacked", "tight");
    box.classList.toggle("brief", box.matches(".pair"));
    if (document.fullscreenElement !== box) return;
    const style = getComputedStyle(box);
    const most = Math.floor(parseFloat(style.fontSize));
    const least = parseFloat(style.getPropertyValue("--least"));
    for (const layout of box.querySelector(".exam") ? ["", "stacked", "brief"] : ["", "brief"]) {
      for (const name of ["stacked", "brief"]) box.classList.toggle(name, name === layout);
      for (let size = most; size >= least; size -= 1) {
        box.style.fontSize = `${size}px`;
        if (box.scrollHeight <= box.clientHeight && hasRoomForTable(box, layout)) return;
      }
    }
    box.classList.toggle("tight", box.scrollHeight > box.clientHeight);
  };
  fit();
  box.addEventListener("fullscreenchange", fit, { signal });
  addEventListener("resize", fit, { signal });
}

/**
 * Whether a table shows all its columns, and doesn't make the picture less than life size.
 * @param {HTMLElement} box @param {string} layout
 */
function hasRoomForTable(box, layout) {
  const [table, svg] = [box.querySelector(".exam"), box.querySelector("svg")];
  if (!table || !svg) return true;
  const side = layout === "stacked" ? "height" : "width";
  const isSqueezed = svg.getBoundingClientRect()[side] < Number(svg.getAttribute(side));
  return table.scrollWidth <= table.clientWidth && (layout === "brief" || !isSqueezed);
}
