/** Chooses a voice. One that is not local would send each line, with its names, to another host. */

/** Apple's joke voices and its oldest ones, and eSpeak's variants, which have a plus in the name. */
const ODD = new RegExp(
  "\\+|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|" +
    "Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|" +
    "Zarvox)\\b",
);
const FINE = /premium|enhanced/i;

/** Android writes "es_MX". @param {string} tag */
const tidy = (tag) => tag.toLowerCase().replaceAll("_", "-");

/**
 * @param {string} language
 * @returns {SpeechSynthesisVoice | null}
 */
export function bestVoice(language) {
  const accents = navigator.languages.map(tidy);
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) =>
    (ODD.test(voice.name) ? 0 : 8) +
    (accents.includes(tidy(voice.lang)) ? 4 : 0) +
    (FINE.test(`${voice.name} ${voice.voiceURI}`) ? 2 : 0) +
    Number(voice.default);
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService === true && tidy(voice.lang).split("-")[0] === language,
  );
  return voices.sort((one, other) => merit(other) - merit(one))[0] ?? null;
}
