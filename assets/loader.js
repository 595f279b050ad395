// Starts the app and its workers, whether their WebAssembly is beside this page or packed inside it.

/** @param {string} id */
function bytesIn(id) {
  const text = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    bytes[index] = text.charCodeAt(index);
  }
  return bytes;
}

/** @type {Promise<unknown> | undefined} */
let unpackerStart;

/**
 * A file that this page links to, or has packed inside it.
 * @param {string} id
 * @returns {Promise<Response>}
 */
async function fetchPart(id) {
  const source = document.getElementById(id);
  if (source instanceof HTMLLinkElement) {
    return fetch(source.href);
  }
  unpackerStart ??= unpacker({ module_or_path: bytesIn("unpacker-wasm") });
  await unpackerStart;
  return new Response(unpacker.unpack(bytesIn(id)), { headers: { "content-type": "application/wasm" } });
}

/** @type {Promise<[string, WebAssembly.Module]> | undefined} */
let workerCode;

/** @returns {Promise<[string, WebAssembly.Module]>} */
async function loadWorkerCode() {
  const [script, wasm] = await Promise.all(["worker-script", "worker-wasm"].map(fetchPart));
  const start = ";onmessage = ({ data }) => wasm_bindgen.initSync({ module: data });";
  const module = await WebAssembly.compile(await wasm.arrayBuffer());
  return [URL.createObjectURL(new Blob([await script.text(), start], { type: "text/javascript" })), module];
}

/**
 * The app calls this. A classic script in a blob is the only kind of worker that runs from a disk
 * and in a sandboxed frame.
 * @returns {Promise<Worker>}
 */
// biome-ignore lint/correctness/noUnusedVariables: src/browser/worker.rs imports it.
async function startWorker() {
  workerCode ??= loadWorkerCode();
  const [script, module] = await workerCode.catch((error) => {
    workerCode = undefined;
    throw error;
  });
  const worker = new Worker(script);
  worker.postMessage(module);
  return worker;
}

/** @param {string} reason */
function explain(reason) {
  const notice = document.getElementById("starting");
  if (notice) {
    notice.setAttribute("role", "alert");
    notice.textContent = `Posttest could not start. ${reason}`;
  }
}

// A host page sees its frame load, and may speak, before the app is listening.
/** @type {MessageEvent[]} */
const earlyMessages = [];
/** @param {MessageEvent} event */
const keepMessage = (event) => earlyMessages.push(event);
addEventListener("message", keepMessage);

/** An embed and the single file have no use for a service worker, and a browser may refuse one. */
function keepForOffline() {
  if (parent === window && document.querySelector("link[rel=manifest]") && origin !== "null") {
    const workers = navigator.serviceWorker;
    workers?.register("service-worker.js").catch(() => undefined);
    // The service worker answers once it has every page.
    workers?.addEventListener("message", () => document.documentElement.setAttribute("data-offline", "ready"));
    /** @param {string} what */
    const keep = (what) => workers?.ready.then(({ active }) => active?.postMessage(`keep ${what}`));
    addEventListener("appinstalled", () => keep("everything"));
    // The other pages follow once the first screen has had the connection to itself.
    const keepRest = () => keep(matchMedia("(display-mode: standalone)").matches ? "everything" : "pages");
    setTimeout(keepRest, 3000);
  }
}

async function start() {
  if (typeof WebAssembly !== "object") {
    explain("It needs WebAssembly, which this browser has turned off. Try another browser.");
    return;
  }
  try {
    const bindings = document.getElementById("bindings");
    const initialise = bindings instanceof HTMLLinkElement ? (await import(bindings.href)).default : wasm_bindgen;
    await initialise({ module_or_path: fetchPart("wasm") });
    removeEventListener("message", keepMessage);
    for (const { data, source } of earlyMessages.splice(0)) {
      dispatchEvent(new MessageEvent("message", { data, source }));
    }
    keepForOffline();
  } catch (error) {
    // A page opened from a disk or in a sandboxed frame may not fetch, but the single file need not.
    if (origin === "null" && document.getElementById("wasm") instanceof HTMLLinkElement) {
      location.replace(`posttest.html${location.hash}`);
    } else {
      explain(`Its WebAssembly did not load. Check your connection, or try a newer browser. (${error})`);
    }
  }
}

// The script that defines wasm_bindgen has run by then, wherever it is on the page.
document.addEventListener("DOMContentLoaded", start);
