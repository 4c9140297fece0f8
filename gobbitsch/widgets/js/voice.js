// Plays sounds, reads aloud, and is the live region for screen readers.

const SETTINGS = ["muted", "reads_aloud"];
let audio;

// Each device keeps its own settings. A browser may forbid that.
function remembered(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(`gobbitsch-${name}`, value);
    return localStorage.getItem(`gobbitsch-${name}`) === "true";
  } catch {
    return false;
  }
}

async function play(wav, delay) {
  if (audio?.state !== "running") return;
  const bytes = wav.buffer.slice(wav.byteOffset, wav.byteOffset + wav.byteLength);
  const source = new AudioBufferSourceNode(audio, { buffer: await audio.decodeAudioData(bytes) });
  source.connect(audio.destination);
  source.start(audio.currentTime + delay);
}

// Other voices would send the children's names to a server.
function localVoice(lang) {
  const voices = (window.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && voice.lang.toLowerCase().startsWith(lang));
  return voices.find((voice) => voice.default) ?? voices[0];
}

export default {
  render({ model, el }) {
    const ending = new AbortController();
    const until = { signal: ending.signal, capture: true };
    let waiting = null; // of the sentences that come during another, only the latest is read
    let speaking = null;

    function speak(text) {
      const voice = localVoice(model.get("lang"));
      waiting = speaking ? text : null;
      if (speaking || !voice || !text) return;
      const sentence = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
      sentence.onend = sentence.onerror = () => {
        if (speaking === sentence) { speaking = null; speak(waiting); }
      };
      speechSynthesis.speak(speaking = sentence);
    }

    function hush() {
      waiting = speaking = null;
      window.speechSynthesis?.cancel();
    }

    function lookForVoice() {
      model.set("has_voice", Boolean(localVoice(model.get("lang"))));
      model.save_changes();
    }

    document.addEventListener("click", ({ target }) => {
      if (!el.closest(".gob")?.contains(target) || !target.closest("button")) return;
      (audio ??= new AudioContext()).resume(); // browsers allow that only during a click
      if (speaking) hush();
    }, until);
    window.speechSynthesis?.addEventListener("voiceschanged", lookForVoice, until);

    el.classList.add("gob-live");
    el.setAttribute("role", "status");
    el.setAttribute("aria-live", "polite");
    model.on("msg:custom", ({ sound, delay, announce, say }, buffers) => {
      if (sound) play(buffers[0], delay);
      if (announce) el.replaceChildren(announce);
      if (say) speak(say);
    });
    for (const name of SETTINGS) {
      model.set(name, remembered(name));
      model.on(`change:${name}`, () => remembered(name, model.get(name)));
    }
    lookForVoice();
    return () => { ending.abort(); if (speaking) hush(); };
  },
};
