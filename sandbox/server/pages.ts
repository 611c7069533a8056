import { type Markup, markup } from "../common/html.ts";
import { SEATS } from "../common/protocol.ts";

function page(head: Markup, body: Markup): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Dominoes practice table</title>
<link rel="icon" href="icons/table.svg">
<style>@layer reset, variables, elements, blocks, applications, layouts, system, modules; @import "vendor/icons/css/all.min.css" layer(variables);
@font-face { font-family: Signika; font-weight: 300 700; src: url("vendor/font/signika-latin-wght-normal.woff2"); }
@font-face { font-family: Signika; font-weight: 300 700; src: url("vendor/font/signika-latin-ext-wght-normal.woff2"); unicode-range: U+0100-024F; }</style>
<link rel="stylesheet" href="table.css">
${head}
</head>
${body}
</html>`.text;
}

export function gamePage(): string {
  const scripts = ["vendor/pixi/pixi.min.js", "vendor/handlebars/handlebars.min.js", "table.js"];
  return page(
    markup`${scripts.map((src) => markup`<script defer src="${src}"></script>`)}`,
    markup`<body class="vtt game"></body>`,
  );
}

export function joinPage(active: string[]): string {
  const seats = Object.entries(SEATS).map(
    ([seat, user]) => markup`<li><a href="game?seat=${seat}" style="--user-color: ${user.color}">
      <i class="fa-solid ${user.role > 1 ? "fa-crown" : "fa-user"}" aria-hidden="true"></i>
      <strong>${user.name}</strong><span>${active.includes(user._id) ? "At the table" : "Free"}</span></a></li>`,
  );
  return page(
    markup``,
    markup`<body class="join theme-dark"><main>
      <img src="icons/table.svg" alt="" width="72" height="72">
      <h1>Take a seat</h1>
      <p>Each browser tab is one seat. Games need a Gamemaster at the table.</p>
      <ul>${seats}</ul>
      <p class="hint">This is the Dominoes practice table. It is not Foundry Virtual Tabletop.</p>
    </main></body>`,
  );
}
