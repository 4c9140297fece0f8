// Runs before all else, as a part of the document. It says so if the browser is too old, and starts
// the page again if it doesn't load. Any browser must understand this file, so it uses nothing new.

var PATIENCE = 20000; // ms for the rest of the document
var FAILURES = "gobbitsch-failures";
var html = document.documentElement;
var timer;

function isNewEnough() {
  // These bytes are a module with one function, whose only local variable is a vector.
  // biome-ignore format: bytes
  var vectors = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];
  try {
    return (
      WebAssembly.validate(new Uint8Array(vectors)) &&
      "Tag" in WebAssembly &&
      "DecompressionStream" in window &&
      CSS.supports("selector(:has(a))") &&
      CSS.supports("container-type", "inline-size")
    );
  } catch (_error) {
    return false;
  }
}

/** Each failure in a row doubles the pause, so that a broken site doesn't reload all the time. */
function nextPause() {
  var failures = 2;
  try {
    failures = Number(sessionStorage.getItem(FAILURES));
    sessionStorage.setItem(FAILURES, failures + 1);
  } catch (_error) {} // A browser may forbid its storage.
  return 1000 * Math.min(60, 3 << Math.min(failures, 5));
}

/** A reload without a network would end on the browser's own error page, which tries nothing. */
function reloadOnceItLoads() {
  var request = new XMLHttpRequest();
  request.open("GET", location.pathname);
  request.timeout = 3 * PATIENCE;
  request.onloadend = function reloadOrWait() {
    if (html.className !== "gob-failed") return;
    if (request.status === 200) location.reload();
    else fail();
  };
  request.send();
}

function fail() {
  html.className = "gob-failed";
  clearTimeout(timer);
  timer = setTimeout(reloadOnceItLoads, nextPause());
}

function begin() {
  clearTimeout(timer);
  html.className = "";
}

function succeed() {
  try {
    sessionStorage.removeItem(FAILURES);
  } catch (_error) {}
}

function tryAgain(event) {
  if (event.target.className === "gob-again") location.reload();
}

if (location.protocol === "file:") html.className = "gob-no-host";
else if (isNewEnough()) {
  html.className = "";
  timer = setTimeout(fail, PATIENCE);
  window.gobbitschBoot = { begin: begin, fail: fail, succeed: succeed };
  addEventListener("click", tryAgain);
}
