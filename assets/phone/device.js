// What the phone itself can do on plain HTTP: stay lit, call its owner, and make room for its keyboard.
import { $, element, make, recall } from "./dom.js";

const CHIME = [659, 784, 1047];
const NOTE_SECONDS = 0.11;
const LOW_HEIGHT = 420;
// WebKit stays lit only for a video with sound, which would stop the guest's music. Every browser on an iPhone is WebKit.
const VIDEO_KEEPS_SCREEN_ON = !navigator.vendor.startsWith("Apple");
/** @type {AudioContext | undefined} */
let audio;
let wanted = false;

export const soundIsOn = () => recall("sound") !== "off";

export function callOwner() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([60, 60, 60]);
  const steady = matchMedia("(prefers-reduced-motion)").matches;
  $("flash").animate({ opacity: steady ? [1, 1] : [0, 1, 0, 1, 0] }, 1200);
  if (audio?.state !== "running" || !soundIsOn()) return;
  for (const [index, frequency] of CHIME.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  }
}

// Wake Lock needs HTTPS, but most browsers also keep the screen on for a video that is playing.
export function stayAwake(on = wanted) {
  wanted = on;
  if (!VIDEO_KEEPS_SCREEN_ON) return;
  const video = element("awake", HTMLVideoElement);
  if (!on) return video.pause();
  if (!video.srcObject) {
    const canvas = make("canvas", { width: 16, height: 16 });
    const paint = () => canvas.getContext("2d")?.fillRect(0, 0, 16, 16);
    paint();
    video.srcObject = canvas.captureStream?.();
    setInterval(paint, 1000);
  }
  if (video.paused) video.play().catch(() => {});
}

// Sound and video may start only after a tap, and again after the phone has slept.
addEventListener("click", () => {
  if (soundIsOn()) {
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  }
  stayAwake();
});
document.addEventListener("visibilitychange", () => stayAwake());

// Safari lays its keyboard over the page, and says only here how much is left.
function fitAboveKeyboard() {
  if (!visualViewport) return;
  const { height, offsetTop, scale } = visualViewport;
  const room = scale > 1.01 ? { top: "", height: "" } : { top: `${offsetTop}px`, height: `${height}px` };
  Object.assign($("play").style, room);
  $("play").classList.toggle("typing", document.activeElement === $("cue") && height * scale < LOW_HEIGHT);
}
for (const kind of ["resize", "scroll"]) visualViewport?.addEventListener(kind, fitAboveKeyboard);
