// Plays sounds and reads aloud.

const SETTINGS = ["muted", "reads_aloud"];
// Safari marks every voice as the default, also those that sing or bubble.
const NOVELTY = /^com\.apple\.(speech\.synthesis|eloquence)\./;
const sounds = new Map();
let audio;

export class Voice {
  lang = "en";
  #settings = {};
  #speaking = null;
  #waiting = null; // Of the sentences that come during another, only the latest is read.
  #maySpeak = false;

  constructor() {
    try {
      for (const name of SETTINGS) {
        this.#settings[name] = localStorage.getItem(`gobbitsch-${name}`) === "true";
      }
    } catch {} // A browser may forbid its storage.
  }

  get facts() {
    return { ...this.#settings, has_voice: Boolean(this.#localVoice()) };
  }

  remember(settings) {
    for (const name of SETTINGS) this.#settings[name] = settings[name];
    try {
      for (const name of SETTINGS) localStorage.setItem(`gobbitsch-${name}`, settings[name]);
    } catch {}
  }

  /** Browsers allow the first sound and the first speech only during a tap. */
  wake() {
    this.hush();
    if (!this.#maySpeak && this.#localVoice()) {
      this.#maySpeak = true;
      this.#say("");
    }
    if (this.#settings.muted) return;
    // Without this, an iPad's silent mode would mute the sounds.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  }

  async play({ sound, delay }, readWav) {
    if (audio?.state !== "running") return;
    if (!sounds.has(sound)) sounds.set(sound, audio.decodeAudioData(readWav()));
    const source = new AudioBufferSourceNode(audio, { buffer: await sounds.get(sound) });
    source.connect(audio.destination);
    source.start(audio.currentTime + delay);
  }

  speak(text) {
    this.#waiting = this.#speaking ? text : null;
    if (this.#speaking || !text || !this.#settings.reads_aloud || !this.#localVoice()) return;
    const sentence = this.#say(text);
    const next = () => {
      if (this.#speaking !== sentence) return;
      this.#speaking = null;
      this.speak(this.#waiting);
    };
    sentence.onend = next;
    sentence.onerror = next;
    this.#speaking = sentence;
  }

  hush() {
    if (!this.#speaking) return;
    this.#waiting = null;
    this.#speaking = null;
    speechSynthesis.cancel();
  }

  #say(text) {
    const sentence = new SpeechSynthesisUtterance(text);
    sentence.voice = this.#localVoice();
    sentence.lang = sentence.voice.lang;
    speechSynthesis.speak(sentence);
    return sentence;
  }

  /** A voice on this device. The others would send the children's names to a server. */
  #localVoice() {
    const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
      (voice) => voice.localService && voice.lang.toLowerCase().startsWith(this.lang),
    );
    const plain = voices.filter((voice) => !NOVELTY.test(voice.voiceURI));
    return plain.find((voice) => voice.default) ?? plain[0] ?? voices[0];
  }
}
