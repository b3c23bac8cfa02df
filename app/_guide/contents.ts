import type { Element, ElementContent, Root } from 'hast';

function element(tagName: string, properties: Element['properties'], children: ElementContent[]): Element {
  return { type: 'element', tagName, properties, children };
}

/** A rehype plugin: lists the sections, in a `nav` after the title. Their headings must have ids already. */
export function withContents({ label }: { readonly label: string }): (tree: Root) => void {
  return (tree) => {
    const elements = tree.children.filter((node) => node.type === 'element');
    const items = elements
      .filter(({ tagName }) => tagName === 'h2')
      .map(({ properties, children }) => element('li', {}, [element('a', { href: `#${properties.id}` }, children)]));
    const contents = element('nav', { ariaLabel: label }, [element('ul', {}, items)]);
    tree.children.splice(tree.children.indexOf(elements[0]) + 1, 0, contents);
  };
}
