import type { Root } from 'hast';

/**
 * A rehype plugin. A translated heading ends in `<a id="english-anchor"></a>`, so that links are the same in every
 * language, wherever the Markdown is read. This makes that the heading's own id.
 */
export function withWrittenAnchors(): (tree: Root) => void {
  return (tree) => {
    for (const node of tree.children) {
      if (node.type !== 'element' || !/^h\d$/.test(node.tagName)) continue;
      const html = node.children
        .map((child) => ('value' in child && child.type !== 'text' ? child.value : ''))
        .join('');
      const id = /<a id="([^"]+)">/.exec(html)?.[1];
      if (id) node.properties.id = id;
    }
  };
}
