// Two soft notes. Browsers keep a page silent until someone has clicked or typed in it.

const NOTES_HZ = [660, 880];
const NOTE_SECONDS = 0.16;

/** @type {AudioContext | undefined} */
let audio;

/** @returns {Promise<void>} settles only once the browser allows sound */
export function wakeSound() {
  audio ??= new AudioContext();
  return audio.resume();
}

export function canChime() {
  return audio?.state === "running";
}

export function chime() {
  if (!audio) return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
