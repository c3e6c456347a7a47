import { download } from "../ui/download";

const STYLES = ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linejoin"];
const TEXT_STYLES = [
  ...STYLES,
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
  "dominant-baseline",
];

/** Offers a drawing for download, with the page's styles written into it. */
export function saveSvg(svg: SVGSVGElement, filename: string): void {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("path, circle, text");
  svg.querySelectorAll("path, circle, text").forEach((original, index) => {
    const style = getComputedStyle(original);
    for (const name of original.tagName === "text" ? TEXT_STYLES : STYLES) {
      copies[index]?.setAttribute(name, style.getPropertyValue(name));
    }
  });

  const { x, y, width, height } = svg.viewBox.baseVal;
  const paper = document.createElementNS(svg.namespaceURI, "path");
  paper.setAttribute("d", `M${x} ${y}h${width}v${height}h${-width}z`);
  paper.setAttribute("fill", getComputedStyle(svg).getPropertyValue("--paper"));
  copy.prepend(paper);
  copy.removeAttribute("style");
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));

  const file = new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
  download(filename, file);
}
