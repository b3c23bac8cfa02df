/** Plain enough for an old phone: no nesting, no `light-dark()`, and the system's fonts. */
export const STYLE = `
:root{color-scheme:light dark;--paper:#fffaee;--ink:#2c2118;--soft:#655441;--line:#dfd0ae;--link:#125a75;--tint:#f3ead2}
@media screen and (prefers-color-scheme:dark){
:root{--paper:#131c22;--ink:#f1e8d4;--soft:#b5b3a6;--line:#3b4d58;--link:#8fd0e6;--tint:#1f2d36}
}
*{box-sizing:border-box}
html{-webkit-text-size-adjust:100%;text-size-adjust:100%}
body{max-width:46rem;margin:0 auto;padding:1rem .9rem 4.5rem;background:var(--paper);color:var(--ink);font:1rem/1.5 system-ui,sans-serif;overflow-wrap:break-word}
:lang(ko){word-break:keep-all}
h1,h2,h3{font-family:Georgia,serif;line-height:1.2}
h1:lang(ko),h2:lang(ko),h3:lang(ko){font-family:inherit}
h1{margin:.5rem 0;font-size:1.9rem}
h2{margin:2rem 0 .6rem;padding-bottom:.2rem;border-bottom:2px solid #eeb453;font-size:1.45rem}
h3,h4,h5,h6{margin:1.3rem 0 .4rem;font-size:1rem}
h3{font-size:1.2rem}
p,ul,ol,table,details{margin:.5rem 0}
ul,ol{padding-left:1.5rem}
a{color:var(--link)}
:target{scroll-margin-top:.5rem}
:target:not(section):not(nav){background:var(--tint)}
nav ul{margin:0;padding:0;columns:9.5rem;list-style:none}
nav a{display:block;padding:.4rem 0;line-height:1.25;break-inside:avoid}
table{width:100%;border-collapse:collapse;font-size:.94rem}
th,td{padding:.3rem .4rem .3rem 0;border-bottom:1px solid var(--line);text-align:left;vertical-align:top}
.long{overflow-wrap:anywhere}
summary{padding:.35rem 0;color:var(--link);font-weight:600;cursor:pointer}
footer{margin-top:2.5rem;border-top:1px solid var(--line)}
footer,.soft,.note{color:var(--soft);font-size:.92rem}
.note{padding-left:.7rem;border-left:2px solid var(--line)}
.notice,.example{padding:.15rem .75rem;border-radius:.45rem;background:var(--tint)}
.flag{padding:0 .35em;border:1px solid;border-radius:.6em;color:var(--soft);font-size:.8rem;font-weight:400;text-decoration:none;white-space:nowrap}
.tally{display:flex;flex-wrap:wrap;gap:.2rem 1.1rem;padding:0;list-style:none}
.figure{width:1.6em;height:1.6em;margin-right:.25em;vertical-align:middle}
.board{overflow-x:auto}
.board svg{display:block;width:100%}
.example svg{display:block;width:100%;max-width:22rem;max-height:17rem;margin:.4rem 0}
.sprites{position:absolute;width:0;height:0}
.up{position:fixed;right:.8rem;bottom:.8rem;padding:.6rem 1rem;border:1px solid var(--soft);border-radius:2rem;background:var(--paper);font-weight:600;text-decoration:none}
@media print{.up{display:none}body{background:none}}
`;
