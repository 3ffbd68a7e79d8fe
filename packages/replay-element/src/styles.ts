/** A page's own rules for the element win over those for `:host`. Boards are measured in cells, and fill what they are given. */
export const STYLES = `
:host {
  display: block;
  position: relative;
  box-sizing: border-box;
  max-width: 720px;
  min-height: 240px;
  width: 100%;
  aspect-ratio: 8 / 7;
  border-radius: 10px;
  background: #0c0e16;
  color: #f0f2fa;
  accent-color: #d3f55b;
  font: 16px / 1.4 system-ui, sans-serif;
  font-variant-numeric: tabular-nums;
}
:host([hidden]) { display: none }

.stage {
  position: absolute;
  inset: 8px 8px 48px;
  display: flex;
  align-items: center;
  justify-content: space-evenly;
  container-type: size;
  direction: ltr;
}
figure {
  --cell: min((100cqh - 1.6em) / 21.8, 100cqw / var(--seats) / 13.8);
  display: grid;
  grid-template:
    "name name" 1.6em
    "well hold" calc(var(--cell) * 4.6)
    "well next" calc(var(--cell) * 17.2) / calc(var(--cell) * 10.6) calc(var(--cell) * 2.6);
  column-gap: calc(var(--cell) * 0.2);
  margin: 0;
}
figcaption {
  grid-area: name;
  overflow: hidden;
  font-weight: 700;
  text-align: center;
  text-overflow: ellipsis;
  white-space: nowrap;
}
figure div { position: relative }
.well { grid-area: well }
.hold { grid-area: hold; height: calc(var(--cell) * 1.95); margin-top: calc(var(--cell) * 1.5); border-radius: 4px; outline: 1px solid #2e3449 }
.next { grid-area: next; height: calc(var(--cell) * 9.75) }

.outcome {
  position: absolute;
  inset: 0;
  width: fit-content;
  max-width: 80%;
  height: fit-content;
  margin: auto;
  font-size: 1.4em;
  font-weight: 800;
  text-align: center;
  overflow-wrap: anywhere;
}
.outcome:not(:empty) {
  padding: 0.5em 0.9em;
  border: 1px solid #2e3449;
  border-radius: 10px;
  background: #161a27;
  color: #f0f2fa;
}

.controls {
  position: absolute;
  inset: auto 12px 4px 4px;
  display: flex;
  gap: 8px;
  align-items: center;
  font-size: 14px;
  white-space: nowrap;
  direction: ltr;
}
button {
  flex: none;
  width: 44px;
  height: 44px;
  padding: 13px;
  border: 0;
  border-radius: 10px;
  background: none;
  color: inherit;
  cursor: pointer;
  touch-action: manipulation;
}
button::before { content: ""; display: block; height: 100%; background: currentcolor }
.play::before { clip-path: polygon(10% 0, 100% 50%, 10% 100%) }
.pause::before { clip-path: polygon(10% 0, 40% 0, 40% 100%, 60% 100%, 60% 0, 90% 0, 90% 100%, 10% 100%) }
input { flex: 1; min-width: 0; height: 44px; margin: 0; background: none; cursor: pointer; touch-action: pan-y }
:focus-visible { outline: 2px solid currentcolor; outline-offset: -2px }
input:focus-visible { color: inherit }

.note {
  position: absolute;
  inset: 0;
  display: grid;
  gap: 8px;
  place-content: center;
  margin: 0;
  padding: 16px;
  overflow: hidden;
  text-align: center;
  overflow-wrap: anywhere;
}
small { opacity: 0.8 }

@media (forced-colors: active) {
  button::before { forced-color-adjust: none; background: ButtonText }
}
`;
